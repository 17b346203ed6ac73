import { spend } from "../base/budget.js";
import { type IcsError, icsError, invalidArgument } from "../base/ics-error.js";
import { escapeRegExp, foldText } from "../base/text.js";
import type { EventRecord } from "../model/event-record.js";
import { Name } from "../syntax/indexing/cursor.js";

export const LONGEST_TERM = 1000;
const MOST_WORDS = 100;

export function tooMuchText(): IcsError {
  const message =
    "The search takes more work than one call may do on this much text. " +
    "Use fewer words or a simpler regex, or ask for a shorter window.";
  return icsError("too_much_work", message);
}

export function folded(text: string): string {
  spend(2 + text.length / 3, tooMuchText);
  return foldText(text);
}

/** It is charged as though every place in the text nearly matched. */
export function contains(text: string, part: string): boolean {
  spend(1 + (text.length * (8 + part.length)) / 150, tooMuchText);
  return text.includes(part);
}

function wordsOf(query: string): string[] {
  const words = [...new Set(foldText(query).split(/\s+/))].filter(Boolean);
  if (words.length <= MOST_WORDS) return words;
  throw invalidArgument(`The query has over ${MOST_WORDS} words, which is the limit. Give the few that matter.`);
}

/** A test of whether a text has all the words of a query. Any text has those of an empty one. */
export function wordsTest(query: string): (text: string) => boolean {
  if (typeof query !== "string" || query.length > LONGEST_TERM)
    throw invalidArgument("query must be text of at most 1,000 characters.");
  const words = wordsOf(query);
  return (written) => {
    const text = words.length > 0 ? folded(written) : "";
    return words.every((word) => contains(text, word));
  };
}

const foldedTexts = new WeakMap<EventRecord, string>();

export function fieldsOf(record: EventRecord): string[] {
  return [record.title, record.text(Name.DESCRIPTION), record.text(Name.LOCATION)];
}

/** A test of whether an event has all the words in its title, description or location. */
export function hasWords(query: string): (record: EventRecord) => boolean {
  const words = wordsOf(query);
  return (record) => {
    let text = foldedTexts.get(record);
    if (text === undefined) {
      text = folded(fieldsOf(record).join("\n"));
      foldedTexts.set(record, text);
    }
    return words.every((word) => contains(text, word));
  };
}

/** A test of whether each of the words begins a word of a title. So `bud` finds "Budget", and `get` does not. */
export function titleTest(query: string): (title: string) => boolean {
  const starts = wordsOf(query).map((word) => new RegExp(`(?<![a-z\\d])${escapeRegExp(word)}`));
  return (title) => starts.every((start) => start.test(foldText(title)));
}
