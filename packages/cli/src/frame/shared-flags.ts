import { invalidArgument, parseMinutes, quote } from "ics-core/internal";
import { type CallContext, resolveTime } from "ics-operations";
import type { Flag, Positional, Values } from "./command.js";
import type { Input } from "./operation-command.js";

/** Reads the value of a flag that counts something. */
export function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw invalidArgument(`${quote(text)} is not a whole number, such as 3.`);
}

/** `--from`, `--to` and `--days`. */
export const WINDOW_FLAGS: readonly Flag[] = [
  { name: "from", value: "TIME", input: "start", complete: "times", help: "When to start" },
  { name: "to", value: "TIME", input: "end", complete: "times", help: "When to end; a date is included" },
  { name: "days", short: "d", value: "N", input: "days", read: wholeNumber, help: "How many days, counting the first" },
];

/** A flag that takes `45m`, `1h30m` or a number of minutes. */
export function minutesFlag(name: string, input: string, help: string): Flag {
  return { name, value: "LENGTH", input, read: parseMinutes, help };
}

export const VIEW_FLAG: Flag = {
  name: "view",
  value: "live|declared",
  input: "view",
  choices: ["live", "declared"],
  help: "Read the calendars, or what calendars/*.yaml declares",
};

export const UID: Positional = {
  name: "uid",
  input: "uid",
  names: "events",
  help: "Words of its title, its ref or its uid",
};

/** The time in `ics agenda tomorrow`. A command that takes it passes {@link withWhen} as its `prepare`. */
export const WHEN: Positional = {
  name: "when",
  optional: true,
  rest: "text",
  complete: "times",
  help: "Such as tomorrow, next week, february or thursday afternoon",
};

/** Turns {@link WHEN} into a window. With `--to` or `--days`, it only sets the start. */
export async function withWhen(input: Input, values: Values, context: CallContext): Promise<Input> {
  const when = values.text("when");
  if (when === undefined) return input;
  if (values.has("from")) throw invalidArgument(`Give either ${quote(when)} or --from, not both.`);
  const hasLength = values.has("to") || values.has("days") || (await resolveTime(when, values.text("tz"), context)).end;
  return { ...input, start: when, ...(hasLength ? {} : { days: 1 }) };
}
