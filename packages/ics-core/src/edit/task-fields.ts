import { invalidArgument } from "../base/ics-error.js";
import { namesParent } from "../model/task.js";
import { escapeText } from "../syntax/content-line.js";
import { formatBasic } from "../time/format.js";
import { checkedFlag, checkedText } from "./checks.js";
import { type Draft, newLine } from "./draft.js";
import { type FieldUpdate, fieldUpdates, statusOf, warningsOf } from "./fields.js";
import type { Setting } from "./new-item.js";
import type { TaskFields } from "./options.js";
import { checkedRule } from "./rule-text.js";
import type { Points } from "./task-times.js";

function parentUpdate(input: string): FieldUpdate {
  const value = escapeText(checkedText("parent's uid", input).trim());
  const read = (draft: Draft): string => draft.all("RELATED-TO").find(namesParent)?.value ?? "";
  return {
    name: "parent",
    lines: ["RELATED-TO"],
    read,
    write(draft): void {
      if (read(draft) === value) return;
      draft.replaceEach("RELATED-TO", (line) => (namesParent(line) ? [] : [line]));
      if (value !== "") draft.add(newLine("RELATED-TO", { RELTYPE: "PARENT" }, value));
    },
  };
}

const STATUSES = ["needs-action", "in-process", "completed", "cancelled", "open", "done"];

/** Whether the task is to be done or open, and the STATUS to write besides. `done` comes before the words of `getTasks`. */
export function progressOf({ done, status }: TaskFields): { done: boolean | undefined; status: string | undefined } {
  const word = statusOf(status, STATUSES) || undefined;
  const isDone = word === undefined ? undefined : /^(?:DONE|COMPLETED)$/.test(word);
  if (done !== undefined) return { done: checkedFlag("done", done), status: undefined };
  return word === "IN-PROCESS" || word === "CANCELLED"
    ? { done: undefined, status: word }
    : { done: isDone, status: undefined };
}

/** Writes the fields that are neither a time nor a rule. */
export function writeFields(draft: Draft, fields: TaskFields, { start, due }: Points, setting: Setting): void {
  const { title, description, location, categories, url, priority, properties, parentUid } = fields;
  const { organizer, attendees, alarms, reminderMinutes: minutes } = fields;
  if (title !== undefined && checkedText("title", title).trim() === "") throw invalidArgument("A task needs a title.");
  const shared = { title, description, location, categories, url, priority, properties, organizer, attendees, alarms };
  const anchor = due ? "end" : "start";
  const changes = fieldUpdates({ ...shared, reminderMinutes: minutes }, setting.sender, { anchor });
  if (parentUid !== undefined) changes.push(parentUpdate(parentUid));
  const hasMinutes = minutes !== undefined && minutes !== "" && [minutes].flat().length > 0;
  if (!start && !due && (hasMinutes || alarms?.some(({ at }) => !at)))
    throw invalidArgument("A reminder needs a time to count from. Give the task a due time.");
  setting.context.warnings.push(...warningsOf(changes, draft));
  for (const change of changes) change.write(draft);
  const { status } = progressOf(fields);
  if (status === undefined) return;
  if (draft.first("COMPLETED")) markOpen(draft);
  draft.set(newLine("STATUS", {}, status));
}

export function writeRule(draft: Draft, rrule: string | undefined, { start, due }: Points): void {
  const text = rrule === undefined ? undefined : checkedText("rule", rrule).trim();
  const anchor = start ?? due;
  if (text === "") draft.remove("RRULE", "RDATE", "EXDATE", "EXRULE");
  else if (!anchor && (text || draft.first("RRULE")))
    throw invalidArgument("A repeating task needs a due time or a start. Give one, or clear the rule.");
  else if (anchor && text) draft.set(newLine("RRULE", {}, checkedRule(text, anchor)));
}

export function markCompleted(draft: Draft, nowMs: number): void {
  draft.set(newLine("STATUS", {}, "COMPLETED"));
  draft.set(newLine("PERCENT-COMPLETE", {}, "100"));
  draft.set(newLine("COMPLETED", {}, formatBasic(nowMs, "utc")));
}

export function markOpen(draft: Draft): void {
  if (draft.first("STATUS")) draft.set(newLine("STATUS", {}, "NEEDS-ACTION"));
  draft.remove("COMPLETED", "PERCENT-COMPLETE");
}
