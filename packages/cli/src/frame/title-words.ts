import type { IcsError } from "ics-core";
import { icsError, oneLine, quote } from "ics-core/internal";
import { type Candidate, findByTitle } from "ics-operations";
import { askToChoose, canPrompt } from "../terminal/input.js";
import { SERIES_MARK, titleOf } from "../text/events.js";
import { table } from "../text/table.js";
import { moment } from "../text/wall-time.js";
import type { Parameter, Values } from "./command.js";
import { type CommandContext, chosenCalendars } from "./context.js";
import type { Input } from "./operation-command.js";

const MOST_NAMED = 10;
const MOST_OFFERED = 200;

function cellsOf({ title, repeats, time, calendarId }: Candidate, values: Values): string[] {
  const when = time ? moment(time, values.text("clock") === "12" ? "12" : "24") : "";
  return [titleOf({ title }) + (repeats ? ` ${SERIES_MARK}` : ""), when, calendarId];
}

async function choose(
  words: string,
  candidates: readonly Candidate[],
  noun: string,
  values: Values,
): Promise<Candidate> {
  const [only] = candidates;
  if (only && candidates.length === 1) return only;
  if (!only) throw icsError("not_found", `No ${noun} has the uid ${quote(words)}, or those words in its title.`);
  if (canPrompt() && !values.has("json")) {
    const offered = candidates.slice(0, MOST_OFFERED);
    const names = table(offered.map((it) => cellsOf(it, values)));
    return askToChoose(
      `Which ${noun}?`,
      offered.map((value, index) => ({ name: names[index] ?? "", value })),
    );
  }
  const named = candidates
    .slice(0, MOST_NAMED)
    .map((it) => `${it.ref} (${cellsOf(it, values).filter(Boolean).join(", ")})`);
  if (candidates.length > MOST_NAMED) named.push("and more");
  const message = `${candidates.length} ${noun}s match ${quote(words)}. Give more words, or one of these: ${named.join("; ")}.`;
  throw icsError("ambiguous_uid", oneLine(message));
}

/** The input with uids in place of words from titles. When it has no such words, `notFound` stands. */
export async function withUids(
  input: Input,
  { parameters, values, notFound }: { parameters: readonly Parameter[]; values: Values; notFound: IcsError },
  context: CommandContext,
): Promise<Input> {
  const uids: Input = {};
  for (const { names: holding, input: key = "" } of parameters) {
    const words = input[key];
    if (!holding || typeof words !== "string") continue;
    const occurrence = typeof input.occurrence === "string" ? input.occurrence : undefined;
    const request = { words, holding, occurrence, isDone: input.done === false, tz: values.text("tz") };
    const matches = await findByTitle({ ...request, calendarIds: chosenCalendars(values) }, context);
    if (matches?.assumed) context.assumed.push(matches.assumed);
    if (matches)
      uids[key] = (await choose(words, matches.candidates, holding === "tasks" ? "task" : "event", values)).uid;
  }
  if (Object.keys(uids).length === 0) throw notFound;
  return { ...input, ...uids };
}
