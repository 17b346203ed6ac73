import { invalidArgument } from "ics-core/internal";
import type { createEventOperation, Operation, WriteResult } from "ics-operations";
import type { Verb } from "../text/write.js";
import type { Command, Flag, Positional } from "./command.js";
import { isFinishedWrite } from "./exit-code.js";
import { type OperationCommand, operationCommand } from "./operation-command.js";

type WriteOperation = Operation<Operation["input"], (typeof createEventOperation)["output"]>;

interface WriteCommand extends Omit<OperationCommand<WriteOperation>, "text" | "refine"> {
  verb: Verb;
}

// biome-ignore format: a line for each flag
const WRITE_FLAGS: readonly Flag[] = [
  { name: "calendar", short: "c", value: "ID", repeatable: true, complete: "calendars", help: "The calendar to change" },
  { name: "dry-run", short: "n", input: "dry_run", help: "Show the change and write nothing" },
  { name: "in-place", short: "i", input: "in_place", help: "Change a file itself, instead of writing FILE.new" },
  { name: "output", short: "o", value: "FILE", input: "output_file", complete: "files", help: "Write the changed file to this new .ics file" },
  { name: "if-version", value: "VERSION", input: "if_version", help: "Fail if the event has changed since `ics show` gave this" },
  { name: "notify", input: "notify_attendees", help: "Let the server mail the guests" },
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
export function writeCommand({ verb, flags = [], ...definition }: WriteCommand): Command {
  const command = (refine?: (result: WriteResult) => WriteResult): Command =>
    operationCommand({
      ...definition,
      flags: [...flags, ...WRITE_FLAGS],
      refine,
      text: async () => ({ render: (await import("../text/write.js")).renderer(verb) }),
    });
  return {
    ...command(),
    run(values) {
      const twice = definition.positionals?.find(({ name }) => values.list(name).length > 1);
      if (twice) throw invalidArgument(`The ${twice.name} is given twice. Keep the words or --${twice.name}.`);
      return command(values.has("json") ? undefined : forPeople).run(values);
    },
  };
}

/** Under a write that went through, unreadable calendars are shown as warnings and not as errors. */
function forPeople(result: WriteResult): WriteResult {
  if (!isFinishedWrite(result)) return result;
  const unread = result.errors.map(({ calendar_id, message }) => `${calendar_id}: ${message}`);
  return { ...result, errors: [], warnings: [...(result.warnings ?? []), ...unread] };
}
