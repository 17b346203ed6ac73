import { invalidArgument, parseMinutes } from "ics-core/internal";
import type { createEventOperation, Envelope, Operation } from "ics-operations";
import type { Command, Flag, Positional, Values } from "../../frame/command.js";
import type { CommandContext } from "../../frame/context.js";
import { type Input, isFinishedWrite, type OperationCommand, operationCommand } from "../../frame/operation-command.js";
import { minutesFlag } from "../../frame/shared-flags.js";
import { REPEAT_FLAGS, ruleOfFlags } from "./repeat-flags.js";
import { type Verb, writeText } from "./text.js";

type WriteOperation = Operation<Operation["input"], (typeof createEventOperation)["output"]>;

interface WriteCommand extends Omit<OperationCommand<WriteOperation>, "text" | "refine"> {
  verb: Verb | ((values: Values) => Verb);
}

// biome-ignore format: a line for each flag
export const WRITE_FLAGS: readonly Flag[] = [
  { name: "calendar", short: "c", value: "ID", repeatable: true, complete: "calendars", help: "The calendar to change" },
  { name: "dry-run", short: "n", input: "dry_run", help: "Show the change and write nothing" },
  { name: "in-place", short: "i", input: "in_place", help: "Change a file itself, instead of writing FILE.new" },
  { name: "output", short: "o", value: "FILE", input: "output_file", complete: "files", help: "Write the changed file to this new .ics file" },
  { name: "if-version", value: "VERSION", input: "if_version", help: "Fail if it has changed since it had this version" },
  { name: "notify", input: "notify_attendees", help: "Invite the guests, or tell them of the change" },
  { name: "save-message", value: "FILE", complete: "files", help: "Save what nobody has sent, as an .eml or .ics file" },
  { name: "patch", help: "Show the changed lines, as --dry-run does" },
];

const OCCURRENCE = {
  name: "occurrence",
  input: "occurrence",
  complete: "times",
  help: "One occurrence of a series: its date or its original start",
} as const;

export const OCCURRENCE_FLAG: Flag = { ...OCCURRENCE, value: "TIME" };
export const OCCURRENCE_WORDS: Positional = { ...OCCURRENCE, optional: true, rest: "text" };

export const SCOPE_FLAG: Flag = {
  name: "scope",
  value: "this|following|all",
  input: "scope",
  choices: ["this", "following", "all"],
  help: "That occurrence (the default), the later ones too, or the whole series",
};

/** A command that changes an event. */
export function writeCommand({ verb, ...definition }: WriteCommand): Command {
  return itemCommand({
    ...definition,
    text: (result, view) => writeText(result, typeof verb === "function" ? verb(view.values) : verb, view),
  });
}

/** A command that changes an event or a task. It gets those of the flags for writes that its operation takes. */
export function itemCommand<Of extends Operation>({
  flags = [],
  ...definition
}: Omit<OperationCommand<Of>, "refine">): Command {
  const { shape } = definition.operation.input;
  const takes = ({ name, input }: Flag): boolean =>
    name === "save-message" ? "notify_attendees" in shape || "notify_organizer" in shape : !input || input in shape;
  const command = operationCommand<Of>({
    ...definition,
    flags: [...flags, ...WRITE_FLAGS.filter(takes)],
    prepare(input, values, context) {
      context.hidesPatch = !["json", "patch", "dry-run"].some((name) => values.has(name));
      return definition.prepare?.(input, values, context) ?? input;
    },
    refine: (result, values) => (values.has("json") ? result : errorsAsWarnings(result)),
  });
  return {
    ...command,
    run(values) {
      const twice = definition.positionals?.find(({ name }) => values.list(name).length > 1);
      if (twice) throw invalidArgument(`The ${twice.name} is given twice. Keep the words or --${twice.name}.`);
      return command.run(values);
    },
  };
}

/** Under a write that went through, unreadable calendars are shown as warnings and not as errors. */
function errorsAsWarnings<Result extends Envelope>(result: Result): Result {
  if (!isFinishedWrite(result)) return result;
  const unread = result.errors.map(({ calendar_id, message }) => `${calendar_id}: ${message}`);
  return { ...result, errors: [], warnings: [...(result.warnings ?? []), ...unread] };
}

/** The flags that describe an event. A command that takes them calls {@link withEventFields} in its `prepare`. */
// biome-ignore format: a line for each flag
export const EVENT_FLAGS: readonly Flag[] = [
  { name: "title", value: "TEXT", input: "title", help: "What it is called" },
  { name: "start", value: "TIME", input: "start", complete: "times", help: "When it starts; a date makes it all-day" },
  { name: "end", value: "TIME", input: "end", complete: "times", help: "When it ends; of an all-day event, its last day" },
  minutesFlag("duration", "duration_minutes", "Instead of --end, such as 45m or 1h30m"),
  { name: "description", value: "TEXT", input: "description", help: "Notes" },
  { name: "location", value: "TEXT", input: "location", help: "Where it is" },
  { name: "attendee", value: "EMAIL", input: "attendees", repeatable: true, help: "A guest (repeatable)" },
  { name: "category", value: "NAME", input: "categories", repeatable: true, help: "A category (repeatable)" },
  { name: "url", value: "LINK", input: "url", help: "A link to more about it" },
  ...REPEAT_FLAGS,
  { name: "busy", input: "busy", help: "It blocks time" },
  { name: "free", help: "It does not block time" },
  { name: "reminder", value: "LENGTH", input: "reminder_minutes", repeatable: true, read: (text) => text && parseMinutes(text), help: "A reminder this long before it (repeatable)" },
];

/** Adds `--free` and the rule to the input, and reads `""` as an empty list of attendees or reminders. */
export async function withEventFields(input: Input, values: Values, context: CommandContext): Promise<Input> {
  if (values.has("busy") && values.has("free")) throw invalidArgument("Give --busy or --free, not both.");
  const list = (value: unknown): unknown => (Array.isArray(value) ? value.filter((item) => item !== "") : value);
  return {
    ...input,
    ...("attendees" in input && { attendees: list(input.attendees) }),
    rrule: await ruleOfFlags(values, context),
    categories: list(input.categories),
    reminder_minutes: list(input.reminder_minutes),
    ...(values.has("free") && { busy: false }),
  };
}
