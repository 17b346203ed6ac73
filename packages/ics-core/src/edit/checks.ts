import { invalidArgument } from "../base/ics-error.js";

/** Text with plain line breaks. Any other control character, and half of a surrogate pair, is refused. */
export function checkedText(name: string, text: unknown): string {
  if (typeof text !== "string") throw invalidArgument(`The ${name} must be text.`);
  if (/^[ -~]*$/.test(text)) return text;
  const [bad] = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u.exec(text) ?? [];
  if (bad === undefined) return text.replace(/\r\n?/g, "\n");
  const code = bad.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  throw invalidArgument(`The ${name} holds the control character U+${code}, which a calendar cannot store. Remove it.`);
}

export function checkedUid(uid: string): string {
  if (checkedText("uid", uid) === uid.trim() && /^[^\n\t]+$/.test(uid)) return uid;
  throw invalidArgument("A uid must be one line of text, with no space at either end. Leave it out to get a new one.");
}

export function checkedList<Entry>(name: string, list: readonly Entry[], example: string): readonly Entry[] {
  if (Array.isArray(list)) return list;
  throw invalidArgument(`${name} must be a list, such as [${example}].`);
}

export function checkedObject<Value>(what: string, value: Value, example: string): Value {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw invalidArgument(`${what} must be an object, such as { ${example} }.`);
}

export function checkedFlag(name: string, flag: boolean): boolean {
  if (typeof flag === "boolean") return flag;
  throw invalidArgument(`${name} must be true or false.`);
}

/** One of some words, given in any case, as the keyword that a file has for it. */
export function checkedKeyword(name: string, word: unknown, words: readonly string[]): string {
  if (typeof word === "string" && words.includes(word.toLowerCase())) return word.toUpperCase();
  throw invalidArgument(`${name} must be one of ${words.join(", ")}.`);
}

/** Whether a field was given. A database row has null for a value that it lacks. */
export function isGiven<Value>(value: Value): value is NonNullable<Value> {
  return value !== undefined && value !== null;
}

/** A copy without the nulls that a database row has for missing values. */
export function withoutNulls<Item extends object>(item: Item): Item {
  if (!Object.values(item).includes(null)) return item;
  return Object.fromEntries(Object.entries(item).filter(([, value]) => value !== null)) as Item;
}
