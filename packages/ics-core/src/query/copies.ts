import { spend } from "../base/budget.js";
import { groupBy } from "../base/lists.js";
import { type CopyName, eventHash, type OriginalName, originalName, readCopyUid } from "../model/copy-uid.js";
import { Instance, oncePerEvent } from "../model/occurrences/instance.js";
import type { Interval } from "../time/civil.js";

export function nameOfInstance(instance: Instance): OriginalName {
  const { uid, ref = uid, file } = Instance.recordOf(instance);
  return originalName(ref, instance.id.slice(`${file.id}/${ref}/`.length));
}

const overlap = (a: Interval, b: Interval): boolean => a.startMs < b.endMs && b.startMs < a.endMs;

/**
 * The copies by mirrors whose original is among the instances too, or another copy of it. A copy may be out of date, so
 * it need not have the times of its original.
 */
function spareCopies(instances: readonly Instance[], copies: ReadonlyMap<Instance, CopyName>): Set<Instance> {
  const copied = new Set([...copies.values()].map(({ event }) => event));
  const eventOf = oncePerEvent(({ uid, ref = uid }) => eventHash(ref));
  const originals = instances.filter((instance) => !copies.has(instance) && copied.has(eventOf(instance)));
  const occurrences = new Set(originals.map((instance) => nameOfInstance(instance).occurrence));
  const byEvent = groupBy(originals, eventOf);
  const seen = new Set<string>();
  const isSpare = (copy: Instance, { event, occurrence }: CopyName): boolean => {
    spend(20);
    if (occurrences.has(occurrence)) return true;
    // When a whole series moves, its occurrences get other original starts.
    const series = byEvent.get(event) ?? [];
    spend(series.length / 4);
    if (series.some((original) => overlap(original, copy))) return true;
    return seen.size === seen.add(`${event} ${copy.startMs} ${copy.endMs}`).size;
  };
  return new Set([...copies].flatMap(([copy, name]) => (isSpare(copy, name) ? copy : [])));
}

/**
 * Sorted instances, with each meeting kept once. Of the same uid at the same times in several calendars, the first
 * stays. Of an original and a mirror's copy, the original does.
 */
export function withoutCopies(instances: readonly Instance[]): Instance[] {
  const copies = new Map<Instance, CopyName>();
  let holders = new Map<string, unknown>();
  const kept = instances.filter((instance, index) => {
    if (instance.startMs !== instances[index - 1]?.startMs) holders = new Map();
    const { file, uid } = Instance.recordOf(instance);
    spend(4 + uid.length / 30);
    const name = readCopyUid(uid);
    if (name) copies.set(instance, name);
    const meeting = `${instance.endMs} ${uid}`;
    if (!holders.has(meeting)) holders.set(meeting, file);
    return holders.get(meeting) === file;
  });
  if (copies.size === 0) return kept;
  const spare = spareCopies(kept, copies);
  return kept.filter((instance) => !spare.has(instance));
}

/** A test for the uids or refs that stand for the same event as one of these: its copies, and a copy's original. */
export function isMirrorOf(uidsOrRefs: readonly string[]): (uidOrRef: string) => boolean {
  const eventOf = (uid: string): string => readCopyUid(uid)?.event ?? eventHash(uid);
  const hasCopy = uidsOrRefs.some(readCopyUid);
  // An import has thousands of uids, and most calendars have no copy that they would be hashed for.
  let events: Set<string> | undefined;
  return (uid) => {
    if (!hasCopy && !readCopyUid(uid)) return false;
    events ??= new Set(uidsOrRefs.map(eventOf));
    return events.has(eventOf(uid));
  };
}
