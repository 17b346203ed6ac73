import { invalidArgument } from "ics-core/internal";
import { createTaskOperation, deleteTaskOperation, listTasksOperation, updateTaskOperation } from "ics-operations";
import type { Flag, Positional } from "../../frame/command.js";
import { operationCommand } from "../../frame/operation-command.js";
import { REPEAT_FLAGS } from "../edit/repeat-flags.js";
import { EVENT_FLAGS, itemCommand, withEventFields } from "../edit/write-command.js";
import { tasksText, taskWriteText } from "./text.js";

const TASK_UID: Positional = { name: "uid", input: "uid", names: "tasks", help: "Words of its title, or its uid" };
const PRIORITIES: Readonly<Record<string, number>> = { high: 1, medium: 5, low: 9, none: 0, "": 0 };

function readPriority(text: string): number {
  if (/^\d$/.test(text)) return Number(text);
  if (Object.hasOwn(PRIORITIES, text)) return PRIORITIES[text] as number;
  throw invalidArgument("Use high, medium, low, none, or a number from 1, the highest, to 9.");
}

// biome-ignore format: a line for each flag
const TASK_FLAGS: readonly Flag[] = [
  ...EVENT_FLAGS.filter(({ name }) => name === "title"),
  { name: "due", value: "TIME", input: "due", complete: "times", help: "The day or time by which it is to be done" },
  { name: "start", value: "TIME", input: "start", complete: "times", help: "When work on it can begin" },
  { name: "priority", short: "p", value: "LEVEL", input: "priority", read: readPriority, help: "high, medium, low, or 1 (the highest) to 9" },
  { name: "parent", value: "UID", input: "parent_uid", names: "tasks", help: "Make it a subtask of this task" },
  ...EVENT_FLAGS.filter(({ name }) => ["description", "category", "reminder"].includes(name)),
  ...REPEAT_FLAGS,
];

export const tasksCommand = operationCommand({
  operation: listTasksOperation,
  details: "Overdue tasks come first, then each day's. A repeating task, marked ↻, shows once, at its next open time.",
  positionals: [
    { name: "words", optional: true, rest: "text", input: "query", help: "In the title, description or categories" },
  ],
  // biome-ignore format: a line for each flag
  flags: [
    { name: "due-before", value: "TIME", input: "due_before", complete: "times", help: "Only those due by then; a date is included" },
    { name: "status", value: "open|done|all", input: "status", choices: ["open", "done", "all"], help: "Which to list (default: open)" },
    { name: "uids", help: "Show each task's uid, which other commands take" },
  ],
  examples: ["ics tasks", 'ics tasks --due-before "this week"', "ics tasks rent --status all --uids"],
  text: tasksText,
});

export const tasksAddCommand = itemCommand({
  operation: createTaskOperation,
  details: "It goes to your only task list, else to default_calendar or the only calendar that can hold it.",
  positionals: [
    { name: "title", input: "title", optional: true, help: "In quotes if it has spaces" },
    { name: "due", input: "due", optional: true, rest: "text", complete: "times", help: "Such as friday" },
  ],
  flags: [...TASK_FLAGS, { name: "uid", value: "UID", input: "uid", help: "Your own uid, so a retry is harmless" }],
  examples: [
    'ics tasks add "Send the report" friday --priority high',
    "ics tasks add Rent 2027-04-01 --repeat monthly",
  ],
  prepare(input, values, context) {
    if (input.title) return withEventFields(input, values, context);
    throw invalidArgument('`ics tasks add` needs a title. For example: ics tasks add "Send the report" friday');
  },
  text: (result, view) => taskWriteText(result, ["add", "Added"], view),
});

export const tasksUpdateCommand = itemCommand({
  operation: updateTaskOperation,
  details: 'What you leave out stays, and "" clears a field.',
  positionals: [TASK_UID],
  flags: [...TASK_FLAGS, { name: "reopen", input: "done", read: () => false, help: "It is to be done after all" }],
  examples: ["ics tasks update report --due monday", "ics tasks update report --reopen"],
  prepare: withEventFields,
  text: (result, view) =>
    taskWriteText(result, view.values.has("reopen") ? ["reopen", "Reopened"] : ["update", "Updated"], view),
});

export const tasksDoneCommand = itemCommand({
  operation: updateTaskOperation,
  details: "A repeating task moves on to its next time. `ics tasks update --reopen` and `ics undo` take it back.",
  positionals: [TASK_UID],
  examples: ["ics tasks done report"],
  prepare: (input) => ({ ...input, done: true }),
  text: (result, view) => taskWriteText(result, ["complete", "Completed"], view),
});

export const tasksDeleteCommand = itemCommand({
  operation: deleteTaskOperation,
  details: "Its subtasks stay.",
  positionals: [TASK_UID],
  examples: ["ics tasks delete report"],
  text: (result, view) => taskWriteText(result, ["delete", "Deleted"], view),
});
