import { shortHash } from "../base/text.js";
import { escapeText } from "../syntax/content-line.js";
import { checkedUid, isGiven } from "./checks.js";
import { type Draft, newLine } from "./draft.js";

export const setUid = (draft: Draft, uid: string): void => draft.set(newLine("UID", {}, escapeText(uid)));

/** A uid that follows from the seed, since the library has no randomness. Each attempt gives another. */
export function derivedUid(seed: string, attempt: number): string {
  const hex = shortHash(`${attempt} ${seed}`) + shortHash(`${seed} ${attempt}`);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20)}`;
}

/** A uid that the file does not have, and that other files are unlikely to. */
export function freshUid(file: { has(uid: string): boolean }, seed: string): string {
  for (let attempt = 0; ; attempt++) {
    const uid = derivedUid(seed, attempt);
    if (!file.has(uid)) return uid;
  }
}

/** Gives the drafts of a new item their uid. Unless one is `given`, it is derived from all of their text. */
export function nameDrafts(
  drafts: readonly Draft[],
  given: string | undefined,
  derive: (text: string) => string,
): string {
  const uid = isGiven(given) ? checkedUid(given) : derive(drafts.join(""));
  for (const draft of drafts) setUid(draft, uid);
  return uid;
}
