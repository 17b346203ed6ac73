import { DAY, HOUR, MINUTE, midnightOf, SECOND } from "./civil.js";
import type { Zone } from "./zone.js";

// Exchange and others name a day of an all-day series by their own midnight, written in UTC. Days are given here as the
// wall times of their midnights.

/** Every zone's offset is a multiple of this. */
const OFFSET_STEP_MS = 15 * MINUTE;
/** At this time in UTC, one day begins in Hawaii and the next in Kiritimati. Later midnights are mostly in the east. */
const DATE_LINE_MS = 10 * HOUR;

/** What is known about who wrote a time, and for which series. */
export interface MidnightHints {
  /** The zone that the file names as its own. */
  producer?: Zone | undefined;
  isInstance?: ((day: number) => boolean) | undefined;
}

/** The day that begins at this instant somewhere in the world. An instant that is nobody's midnight names its date. */
export function dayBegunAt(epochMs: number, { producer, isInstance }: MidnightHints = {}): number {
  const producersWall = producer?.toWall(epochMs);
  if (producersWall !== undefined && producersWall === midnightOf(producersWall)) return producersWall;
  const written = midnightOf(epochMs);
  const timeMs = epochMs - written;
  if (timeMs < DATE_LINE_MS || timeMs % OFFSET_STEP_MS !== 0) return written;
  const [likely, other] = timeMs === DATE_LINE_MS ? [written, written + DAY] : [written + DAY, written];
  return isInstance && !isInstance(likely) && isInstance(other) ? other : likely;
}

/** The last day that a UTC UNTIL allows. It is either that day's midnight, or the second before the next one. */
export function lastDayUntil(epochMs: number, hints: MidnightHints = {}): number {
  if ((epochMs + SECOND) % OFFSET_STEP_MS !== 0) return dayBegunAt(epochMs, hints);
  // Either day may be an instance here: the last one of this series, or the first one of the series that follows it.
  return dayBegunAt(epochMs + SECOND, { producer: hints.producer }) - DAY;
}
