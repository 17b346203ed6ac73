import { nestTasks, oneLine } from "ics-core/internal";
import type { ListedTask, listTasksOperation, TaskWriteResult } from "ics-operations";
import type { Result } from "../../frame/operation-command.js";
import { dayHeading, SERIES_MARK, titleOf } from "../../text/events.js";
import { ruleText } from "../../text/rule.js";
import { type Cell, counted, fieldLines, indented, table } from "../../text/table.js";
import { incompleteLines, type View } from "../../text/view.js";
import { type Clock, clockTime, dayName, dayOf, minuteOf, moment } from "../../text/wall-time.js";
import { itemWriteText, type Verb } from "../edit/text.js";

/** Deeper subtasks are indented no further. */
const MOST_DEPTH = 6;

/** RFC 5545 has three levels: 1 to 4, 5, and 6 to 9. */
function levelOf({ priority }: ListedTask): string {
  return priority === undefined ? "" : priority < 5 ? "high" : priority === 5 ? "medium" : "low";
}

/** The time of day at which a task is due, if it has one. */
export function dueTime({ due }: ListedTask, clock: Clock): string {
  return due?.includes("T") ? clockTime(minuteOf(due), clock) : "";
}

export function dueDayAndTime(task: ListedTask, today: number, clock: Clock): string {
  return task.due ? `${dayName(dayOf(task.due), today)} ${dueTime(task, clock)}`.trim() : "";
}

/** A task's box and title, and its priority. */
export function taskCells(task: ListedTask, { colors }: View, depth = 0): [Cell, Cell] {
  const marks = [task.rrule && SERIES_MARK, task.cancelled && "(cancelled)"].filter(Boolean);
  // A table trims its cells, so the depth is drawn.
  const branch = depth > 0 ? `${"· ".repeat(Math.min(depth, MOST_DEPTH) - 1)}└ ` : "";
  const title = [`${branch}[${task.done ? "x" : " "}]`, titleOf(task), ...marks].join(" ");
  const level = levelOf(task);
  return [task.done ? [title, colors.dim] : title, [level, level === "high" && !task.done ? colors.red : colors.dim]];
}

export function tasksText(result: Result<typeof listTasksOperation>, view: View): string[] {
  const { tasks } = result;
  const { colors, clock, values } = view;
  const today = dayOf(result.now);
  const headingOf = ({ done, overdue, due }: ListedTask): string => {
    if (overdue) return colors.bold(colors.red("Overdue"));
    return due && !done ? dayHeading(dayOf(due), today, view) : colors.bold(done ? "Done" : "No due date");
  };
  const showsCalendars = new Set(tasks.map((task) => task.calendar_id)).size > 1;
  const headings: string[] = [];
  const rows = nestTasks(tasks.toSorted((a, b) => Number(a.done) - Number(b.done))).map(
    ({ task, depth, lead }): Cell[] => {
      const heading = headingOf(lead);
      headings.push(heading);
      const isUnderItsDay = !task.overdue && !task.done && heading === headingOf(task);
      const when = isUnderItsDay ? dueTime(task, clock) : dueDayAndTime(task, today, clock);
      const [title, level] = taskCells(task, view, depth);
      return [
        title,
        task.overdue ? [when, colors.red] : when,
        level,
        [showsCalendars ? task.calendar_id : "", colors.dim],
        [values.has("uids") ? task.uid : (task.categories?.join(", ") ?? ""), colors.dim],
      ];
    },
  );
  const lines = indented(table(rows, values.has("uids") ? undefined : view.maxLineWidth - 2));
  const status = values.text("status") ?? "open";
  const noun = status === "all" ? "task" : `${status} task`;
  const overdue = tasks.filter((task) => task.overdue).length;
  const parts = [
    tasks.length === 0 ? `No ${noun}s` : counted(tasks.length, noun),
    values.has("words") ? ` with "${values.text("words")}"` : "",
    values.has("due-before") ? ` due by ${values.text("due-before")}` : "",
    overdue > 0 ? `, ${overdue} overdue` : "",
  ];
  return [
    ...incompleteLines(result, "there may be more", view),
    oneLine(parts.join("")),
    ...lines.flatMap((line, index) =>
      headings[index] === headings[index - 1] ? line : ["", headings[index] ?? "", line],
    ),
  ];
}

export function taskWriteText(result: TaskWriteResult, verb: Verb, view: View): string[] {
  const { task, deleted, timezone, assumed } = result;
  const when = (time: string | undefined): string | undefined =>
    time && moment(time, view.clock) + (time.includes("T") ? ` (${timezone})` : "");
  const hasMovedOn = verb[0] === "complete" && task?.done === false;
  const fields = fieldLines(
    [
      ["Starts", [when(task?.start)]],
      [hasMovedOn ? "Next due" : "Due", [when(task?.due)]],
      ["Repeats", [task?.rrule && ruleText(task.rrule, task.start ?? task.due, timezone)]],
      ["Priority", [task && levelOf(task)]],
      ["Parent", [task?.parent_uid]],
      ["Uid", [(task ?? deleted)?.uid]],
      ["Assumed", assumed],
    ],
    view,
  );
  const subject = `the task "${titleOf(task ?? deleted ?? { title: "" })}"`;
  return itemWriteText(result, { verb, subject, sections: [fields] }, view);
}
