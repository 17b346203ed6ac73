import { withinShare } from "../base/budget.js";
import { type ErrorHandler, icsError, invalidArgument, reportOrThrow } from "../base/ics-error.js";
import { groupBy } from "../base/lists.js";
import { checkNames } from "../base/misnomers.js";
import { TASK_QUERY_NAMES, VIEW_NAMES } from "../base/option-names.js";
import { quote } from "../base/text.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, fileOf, filesOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { entriesByUid } from "../model/part.js";
import { deadlineOf, type TaskItem, tasksWithUid } from "../model/task.js";
import { readMoment, type TimeInput } from "../time/arguments.js";
import { DAY } from "../time/civil.js";
import { formatDate, formatInstant } from "../time/format.js";
import { instantOf, type TimeValue } from "../time/values.js";
import { resolveView, type ViewQuery } from "../time/window.js";
import { UTC } from "../time/zone.js";
import { wordsTest } from "./words.js";

/** A to-do, as plain JSON. Its times are dates, or times with the viewer's offset. */
export interface Task {
  calendar_id: string;
  uid: string;
  title: string;
  done: boolean;
  /** Of a repeating task, `due` and `start` are those of its next open instance. */
  due?: string;
  start?: string;
  /** Set when it is open, and was due before `now`. A date is due until its day is over. */
  overdue?: true;
  /** From 1, the highest, to 9. */
  priority?: number;
  description?: string;
  categories?: string[];
  rrule?: string;
  parent_uid?: string;
  /** When it was done. */
  completed?: string;
  /** Set when it counts as done because it was called off. */
  cancelled?: true;
  /** What could not be read in it, or had to be guessed. */
  problem?: string;
  /** For an edit's `ifVersion`. */
  version: string;
}

/** Which tasks to list. */
export interface TaskQuery extends ViewQuery {
  /** Defaults to `open`. */
  status?: "open" | "done" | "all" | undefined;
  /** Only those that are due by then. A date is included whole; a time is exclusive. */
  dueBefore?: TimeInput | undefined;
  /** Words that must all be in the title, description or categories. Case and accents are ignored. */
  query?: string | undefined;
  /** Receives the error of a calendar whose tasks take too much work, and are then listed in part. */
  onError?: ErrorHandler | undefined;
}

export function problemOf({ main, findings, anchor }: TaskItem): string | undefined {
  const [unread] = main.unreadDates;
  if (unread) return `${unread} ${quote(main.text(unread))} cannot be read.`;
  if (!anchor && main.text("RRULE") !== "") return "Its rule is ignored, since it has no date to count from.";
  return findings.list.find((finding) => finding.unread)?.reason;
}

interface Listed {
  task: Task;
  due: TimeValue | undefined;
  deadlineMs: number;
}

export function listedTask(item: TaskItem, nowMs: number | undefined): Listed {
  const { main, viewer, open } = item;
  const { record, start, due } = open ?? item.current;
  const written = (time: TimeValue | undefined): string | undefined =>
    time && (time.isDate ? formatDate(time.wall) : formatInstant(instantOf(time, viewer), viewer));
  const deadlineMs = due ? deadlineOf(due, viewer) : Number.MAX_VALUE;
  const { categories } = record;
  const optional = {
    due: written(due),
    start: written(start),
    overdue: open && nowMs !== undefined && deadlineMs < nowMs,
    priority: record.priority,
    description: record.text("DESCRIPTION"),
    categories: categories.length > 0 && categories,
    rrule: item.schedule?.ruleTexts[0],
    parent_uid: main.parentUid,
    completed: !open && written(record.time("COMPLETED")),
    cancelled: !open && record.cancelled,
    problem: problemOf(item),
  };
  const task = {
    calendar_id: main.file.id,
    uid: item.uid,
    title: record.text("SUMMARY") || main.text("SUMMARY"),
    done: !open,
    ...Object.fromEntries(Object.entries(optional).filter(([, value]) => value)),
    version: item.version,
  };
  return { task, due, deadlineMs };
}

const NO_PRIORITY = 10;

function tooMuchWork({ id }: CalendarFile): ReturnType<typeof icsError> {
  const message = "Its tasks take more work than one call may do, so some are missing. Split the calendar.";
  return icsError("too_much_work", message, { calendarId: id });
}

/**
 * The tasks of these calendars, by due time and then priority. Those without a due time come last.
 *
 * @example
 * const thisWeek = getTasks([home], { dueBefore: "this week", timeZone: "Europe/Berlin", now: new Date() });
 */
export function getTasks(calendars: readonly Calendar[], query: TaskQuery = {}): Task[] {
  checkNames(query, VIEW_NAMES, TASK_QUERY_NAMES);
  return findTasks(calendars, query).tasks;
}

/** As {@link getTasks}, with the tasks that have a problem, whatever `dueBefore` says: their due time may be unread. */
export function findTasks(calendars: readonly Calendar[], query: TaskQuery): { tasks: Task[]; withProblem: Task[] } {
  const context = resolveView(query);
  const { zone, nowMs } = context;
  const { status = "open", onError } = query;
  if (!["open", "done", "all"].includes(status)) throw invalidArgument('status must be "open", "done" or "all".');
  const bound = query.dueBefore === undefined ? undefined : readMoment(query.dueBefore, context);
  const endMs = bound && (bound.days > 0 ? zone.toInstant(bound.wall + bound.days * DAY) : bound.ms);
  const hasWords = wordsTest(query.query ?? "");
  const isDue = ({ due }: Listed): boolean =>
    endMs === undefined || (due !== undefined && instantOf(due, zone) < endMs);
  const isWanted = ({ task }: Listed): boolean =>
    (status === "all" || task.done === (status === "done")) &&
    hasWords([task.title, task.description, ...(task.categories ?? [])].join("\n"));
  return budgeted(calendars, undefined, () => {
    const found: Listed[] = [];
    const files = filesOf(calendars);
    const bytes = files.reduce((sum, file) => sum + file.bytes.length, 0);
    for (const file of files) {
      // Each calendar has a share of the budget, so that a costly one cannot hide the tasks of the others.
      const isWhole = withinShare(0.2 / files.length + (0.7 * file.bytes.length) / bytes, () => {
        for (const uid of entriesByUid(file).keys())
          found.push(
            ...tasksWithUid(file, uid, zone)
              .map((item) => listedTask(item, nowMs))
              .filter(isWanted),
          );
      });
      if (!isWhole) reportOrThrow(tooMuchWork(file), onError);
    }
    const rank = ({ task }: Listed): number => task.priority ?? NO_PRIORITY;
    found.sort((a, b) => a.deadlineMs - b.deadlineMs || rank(a) - rank(b));
    return {
      tasks: found.filter(isDue).map(({ task }) => task),
      withProblem: found.map(({ task }) => task).filter(({ problem }) => problem),
    };
  });
}

/** How many tasks name this one as their parent. It expands no rule, and counts only as far as the budget goes. */
export function countSubtasks(calendar: Calendar, parentUid: string): number {
  const file = fileOf(calendar);
  let count = 0;
  budgeted([calendar], undefined, () =>
    withinShare(0.9, () => {
      for (const uid of entriesByUid(file).keys())
        if (uid !== parentUid && tasksWithUid(file, uid, UTC)[0]?.main.parentUid === parentUid) count++;
    }),
  );
  return count;
}

/**
 * The same tasks with each subtask after its parent. A family of tasks stands where its first member did, which is its
 * `lead`, so that an urgent subtask is not buried. A circle of parents is cut open.
 */
export function nestTasks<Each extends Pick<Task, "calendar_id" | "uid"> & { parent_uid?: string | undefined }>(
  tasks: readonly Each[],
): { task: Each; depth: number; lead: Each }[] {
  const keyOf = ({ calendar_id }: Each, uid: string | undefined): string => JSON.stringify([calendar_id, uid]);
  const byKey = groupBy(tasks, (task) => keyOf(task, task.uid));
  const children = groupBy(tasks, (task) => keyOf(task, task.parent_uid));
  const nested = new Map<Each, { task: Each; depth: number; lead: Each }>();
  for (const lead of tasks) {
    const line = new Set<Each>();
    for (
      let it: Each | undefined = lead;
      it && !line.has(it) && !nested.has(it);
      it = byKey.get(keyOf(it, it.parent_uid))?.[0]
    )
      line.add(it);
    const stack = [...line].slice(-1).map((task) => ({ task, depth: 0, lead }));
    for (let next = stack.pop(); next; next = stack.pop()) {
      const { task, depth } = next;
      if (nested.has(task)) continue;
      nested.set(task, next);
      for (const child of children.get(keyOf(task, task.uid))?.toReversed() ?? [])
        stack.push({ task: child, depth: depth + 1, lead });
      children.delete(keyOf(task, task.uid));
    }
  }
  return [...nested.values()];
}
