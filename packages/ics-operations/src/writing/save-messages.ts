import { stat } from "node:fs/promises";
import { dirname } from "node:path";
import { invalidArgument, type Message, oneLine } from "ics-core/internal";
import { composeMail, writeFileAtomic } from "ics-sources/internal";
import type { CallContext } from "../catalogue/operation.js";
import { mailOf } from "../commit/mail.js";
import { quoteId } from "../configuration/config.js";
import { resolvePath } from "../configuration/places.js";
import { sourceHolding } from "../workspace/output-file.js";

const ENDING = /\.(?:eml|ics)$/i;

/** Refuses a place where messages could not be saved. Call it before the write, after which that would be too late. */
export async function checkMessageFile(typed: string, context: CallContext): Promise<void> {
  const path = resolvePath(context.workspace.cwd, typed, {});
  if (!ENDING.test(path))
    throw invalidArgument("The file for the message must end in .eml or .ics. Give another name.");
  const holder = await sourceHolding(path, context);
  if (holder !== undefined)
    throw invalidArgument(`${oneLine(path)} belongs to the calendar ${quoteId(holder)}. Save the message elsewhere.`);
  if (!(await stat(dirname(path)).catch(() => undefined))?.isDirectory())
    throw invalidArgument(`There is no folder ${oneLine(dirname(path))} for the message. Make it first.`);
}

/** Saves messages as mails or as iCalendar, by the file's ending. The second goes to `NAME-2`, and so on. */
export async function saveMessages(
  messages: readonly Message[],
  typed: string,
  { workspace }: CallContext,
): Promise<string[]> {
  const first = resolvePath(workspace.cwd, typed, {});
  const paths: string[] = [];
  for (const [index, message] of messages.entries()) {
    const path = index === 0 ? first : first.replace(ENDING, `-${index + 1}$&`);
    await writeFileAtomic(path, /\.eml$/i.test(path) ? await composeMail(mailOf(message)) : message.text);
    paths.push(path);
  }
  return paths;
}
