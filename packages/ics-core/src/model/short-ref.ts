import { groupBy } from "../base/lists.js";
import { shortHash } from "../base/text.js";
import type { CalendarFile } from "./calendar-file.js";

const LENGTH = 12;
const SHORT_REF = /^[\da-f]{12}$/;

/** A short name for an event, which is the same in every calendar and after every edit. Users keep these, so it must not change. */
export function shortRef({ uid, ref }: { uid: string; ref?: string | undefined }): string {
  return shortHash(ref ?? uid).slice(0, LENGTH);
}

const known = new WeakMap<CalendarFile, Map<string, string[]>>();

/** The uids or long refs that a short ref stands for. There are several only when their hashes collide. */
export function namesOfShortRef(file: CalendarFile, text: string): readonly string[] {
  if (!SHORT_REF.test(text)) return [];
  let names = known.get(file);
  if (!names) {
    const all = new Set(file.records.map(({ uid, ref }) => ref ?? uid));
    names = groupBy([...all], (uid) => shortRef({ uid }));
    known.set(file, names);
  }
  return names.get(text) ?? [];
}
