import { IcsError } from "ics-core";
import { quote } from "ics-core/internal";
import { resolveTime } from "ics-operations";
import type { Command, Values } from "./command.js";
import type { CommandContext } from "./context.js";

type Parameters = Pick<Command, "flags" | "positionals">;

function seriesAdvice({ flags = [] }: Parameters): string | undefined {
  const has = (flag: string): boolean => flags.some(({ name }) => name === flag);
  if (!has("occurrence")) return undefined;
  return `For example: --occurrence friday${has("scope") ? ", or --scope all" : ""}.`;
}

/** In `ics move budget round friday`, the second word of the title is taken for the start of the time. */
async function quotingAdvice(
  { positionals: [title, time] = [] }: Parameters,
  values: Values,
  context: CommandContext,
): Promise<string | undefined> {
  if (!title || !(title.names || title.input === "title") || time?.complete !== "times") return undefined;
  const words = values.text(time.name) ?? "";
  const [first] = /^\p{L}\S*/u.exec(words) ?? [];
  if (!first) return undefined;
  const readings = await Promise.allSettled([first, words].map((it) => resolveTime(it, values.text("tz"), context)));
  if (readings.some(({ status }) => status === "fulfilled")) return undefined;
  return `If ${quote(first)} is part of the title, put the whole title in quotes.`;
}

/** The same error, followed by the next step where only the shell knows it. */
export async function withAdvice(
  error: unknown,
  command: Parameters,
  values: Values,
  context: CommandContext,
): Promise<unknown> {
  if (!(error instanceof IcsError)) return error;
  const advice =
    (error.code === "scope_required" && seriesAdvice(command)) ||
    (error.code === "invalid_argument" && (await quotingAdvice(command, values, context)));
  if (!advice) return error;
  return new IcsError(error.code, `${error.message} ${advice}`, { class: error.class, calendarId: error.calendarId });
}
