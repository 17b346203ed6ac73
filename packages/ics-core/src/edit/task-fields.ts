import { invalidArgument } from "../base/ics-error.js";
import { namesParent } from "../model/task.js";
import { escapeText } from "../syntax/content-line.js";
import { formatBasic } from "../time/format.js";
import { type Draft, newLine } from "./draft.js";
import { checkedText, type FieldUpdate, fieldUpdates, warningsOf } from "./fields.js";
import type { TaskFields } from "./options.js";
import { remindersUpdate } from "./reminders.js";
import type { EditContext } from "./requested-times.js";
import { checkedRule } from "./rule-text.js";
import type { Points } from "./task-times.js";

function priorityUpdate(priority: number): FieldUpdate {
  if (!Number.isInteger(priority) || priority < 0 || priority > 9)
    throw invalidArgument("priority must be a whole number from 1, the highest, to 9. 0 clears it.");
  return {
    name: "priority",
    lines: ["PRIORITY"],
    read: (draft) => draft.text("PRIORITY"),
    write: (draft) => (priority === 0 ? draft.remove("PRIORITY") : draft.set(newLine("PRIORITY", {}, `${priority}`))),
  };
}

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

/** Writes the fields that are neither a time nor a rule. */
export function writeFields(draft: Draft, fields: TaskFields, { start, due }: Points, { warnings }: EditContext): void {
  const { title, description, categories, priority, parentUid, reminderMinutes: minutes } = fields;
  if (title !== undefined && checkedText("title", title).trim() === "") throw invalidArgument("A task needs a title.");
  const changes = fieldUpdates({ title, description, categories }, { me: new Set(), notifies: false });
  if (priority !== undefined) changes.push(priorityUpdate(priority));
  if (parentUid !== undefined) changes.push(parentUpdate(parentUid));
  if (minutes !== undefined) changes.push(remindersUpdate(minutes, "keep", due ? "end" : "start"));
  if (!start && !due && minutes !== undefined && minutes !== "" && [minutes].flat().length > 0)
    throw invalidArgument("A reminder needs a time to count from. Give the task a due time.");
  warnings.push(...warningsOf(changes, draft));
  for (const change of changes) change.write(draft);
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
