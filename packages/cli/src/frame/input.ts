import { IcsError } from "ics-core";
import { invalidArgument } from "ics-core/internal";
import type { Operation } from "ics-operations";
import type { Command, Flag, Parameter, Values } from "./command.js";
import { chosenCalendars } from "./context.js";

export type Input = Record<string, unknown>;

type Parameters = Pick<Command, "flags" | "positionals">;

/** An operation's arguments, from `--tz`, `--calendar` and every parameter that names its `input`. */
export function inputFrom(operation: Operation, { flags = [], positionals = [] }: Parameters, values: Values): Input {
  const input: Input = { tz: values.text("tz"), ...calendarInput(operation, values) };
  const fill = (parameter: Parameter, label: string, isList: boolean): void => {
    if (!parameter.input || !values.has(parameter.name)) return;
    const all = values.list(parameter.name).map((text) => readValue(parameter, label, text));
    input[parameter.input] = isList ? all : all.at(-1);
  };
  for (const positional of positionals) fill(positional, positional.name.toUpperCase(), positional.rest === "list");
  for (const flag of flags) fill(flag.value ? flag : asSwitch(flag), `--${flag.name}`, flag.repeatable === true);
  return input;
}

function asSwitch(flag: Flag): Flag {
  return { read: () => true, ...flag };
}

function readValue({ read }: Parameter, label: string, text: string): unknown {
  try {
    return read ? read(text) : text;
  } catch (error) {
    throw error instanceof IcsError ? new IcsError(error.code, `${label}: ${error.message}`) : error;
  }
}

function calendarInput(operation: Operation, values: Values): Input {
  const ids = chosenCalendars(values);
  if (!ids) return {};
  if ("calendar_ids" in operation.input.shape) return { calendar_ids: ids };
  if (!("calendar_id" in operation.input.shape)) return {};
  if (ids.length > 1) throw invalidArgument("This command works on one calendar. Give --calendar once.");
  return { calendar_id: ids[0] };
}

/** The same error in the shell's words: `--duration` where the operation says `duration_minutes`. */
export function inFlagTerms(error: unknown, { flags = [] }: Parameters): unknown {
  if (!(error instanceof IcsError)) return error;
  const names = new Map([
    ["calendar_id", "calendar"],
    ["calendar_ids", "calendar"],
  ]);
  for (const { input, name } of flags) if (input) names.set(input, name);
  // Quoted text is the user's own, and a lone word such as "end" is an argument only as a sentence's subject.
  const message = error.message.replace(
    /"[^"]*"|(?<![\w/.-])[a-z]+(?:_[a-z]+)+(?![\w/:-])|^[a-z]+(?= must | is required)/g,
    (word) => (names.has(word) ? `--${names.get(word)}` : word),
  );
  return new IcsError(error.code, message, { class: error.class, calendarId: error.calendarId });
}
