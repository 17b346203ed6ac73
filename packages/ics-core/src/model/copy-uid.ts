import { spend } from "../base/budget.js";
import { shortHash } from "../base/text.js";
import type { Interval } from "../time/civil.js";

// A mirror's copy has the uid `MIRROR-EVENT-OCCURRENCE[-GENERATION]@mirror.ics`. The parts are hashes, so the uid tells
// whose copy it is, and of what, without repeating any text. Calendars hold these uids, so the recipe must not change.

const ENDING = "@mirror.ics";
const COPY_UID = /^([\da-f]{8})-([\da-f]{16})-([\da-f]{16})(?:-\d+)?@mirror\.ics$/;

/** The hashes that name an original. */
export interface OriginalName {
  /** The same for all occurrences of a series. */
  event: string;
  /** Stays the same when the occurrence moves. */
  occurrence: string;
}

/** What the uid of a copy says. */
export interface CopyName extends OriginalName {
  mirror: string;
}

export const mirrorHash = (mirrorId: string): string => shortHash(mirrorId).slice(0, 8);

export function eventHash(uidOrRef: string): string {
  spend(4 + uidOrRef.length / 10);
  return shortHash(uidOrRef);
}

/** `originalStart` is empty for a single event. */
export function originalName(uidOrRef: string, originalStart: string): OriginalName {
  return { event: eventHash(uidOrRef), occurrence: shortHash(`${uidOrRef}\n${originalStart}`) };
}

/** A busy period of a VFREEBUSY has nothing but its times to be known by. */
export function nameOfPeriod({ startMs, endMs }: Interval): OriginalName {
  return originalName("", `${startMs}/${endMs}`);
}

/** A later `generation` is for an original whose earlier copy has to stay as it is. */
export function copyUid({ mirror, event, occurrence }: CopyName, generation: number): string {
  return `${mirror}-${event}-${occurrence}${generation > 0 ? `-${generation}` : ""}${ENDING}`;
}

/** Undefined unless the uid is that of a copy. */
export function readCopyUid(uid: string): CopyName | undefined {
  const parts = uid.endsWith(ENDING) ? COPY_UID.exec(uid) : null;
  if (!parts) return undefined;
  const [, mirror = "", event = "", occurrence = ""] = parts;
  return { mirror, event, occurrence };
}

/** A test for the uids of the copies that these mirrors have made. */
export function isCopyBy(mirrorIds: readonly string[]): (uid: string) => boolean {
  const mirrors = new Set<string | undefined>(mirrorIds.map(mirrorHash));
  return (uid) => mirrors.has(readCopyUid(uid)?.mirror);
}
