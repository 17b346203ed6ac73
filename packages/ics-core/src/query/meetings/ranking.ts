import { DAY, dayOfWall, HOUR, type Interval, modulo } from "../../time/civil.js";
import type { Zone } from "../../time/zone.js";
import type { Timetable } from "./timetable.js";

/** The part of anybody's day that is not awkward at all. */
const EASY_FROM_MS = 10 * HOUR;
const EASY_UNTIL_MS = 16 * HOUR;
const LEAST_SPACING_MS = HOUR;

/** A possible start, with its drawbacks. In every field, a smaller number is better. */
export interface Candidate extends Interval {
  /** The required participants who cannot come. */
  blockers: number;
  /** The total time within the slot for which those participants are not available. */
  shortfallMs: number;
  /** The optional participants who cannot come. */
  absent: number;
  /** For the worst-off participant, by how many hours or parts of one it reaches out of the easy part of the day. */
  awkwardHours: number;
}

export function rate(slot: Interval, timetables: readonly Timetable[]): Candidate {
  const { startMs, endMs } = slot;
  const candidate = { startMs, endMs, blockers: 0, shortfallMs: 0, absent: 0, awkwardHours: 0 };
  for (const timetable of timetables) {
    const shortfallMs = timetable.shortfallMs(slot);
    if (shortfallMs > 0 && timetable.optional) {
      candidate.absent++;
      continue;
    }
    if (shortfallMs > 0) candidate.blockers++;
    candidate.shortfallMs += shortfallMs;
    const fromMs = modulo(timetable.zone.toWall(startMs), DAY);
    const outsideMs = Math.max(EASY_FROM_MS - fromMs, fromMs + endMs - startMs - EASY_UNTIL_MS);
    candidate.awkwardHours = Math.max(candidate.awkwardHours, Math.ceil(outsideMs / HOUR));
  }
  return candidate;
}

const byAttendance = (a: Candidate, b: Candidate): number =>
  a.blockers - b.blockers || a.shortfallMs - b.shortfallMs || a.absent - b.absent;

/** Splits ranked candidates into those that keep their distance from every better one that did, and the rest. */
function separateCrowded(ranked: readonly Candidate[]): { apart: Candidate[]; crowded: Candidate[] } {
  const [apart, crowded]: [Candidate[], Candidate[]] = [[], []];
  // Each stretch as long as the spacing holds at most one start that is apart.
  const starts = new Map<number, number>();
  for (const candidate of ranked) {
    const { startMs, endMs } = candidate;
    const spacingMs = Math.max(endMs - startMs, LEAST_SPACING_MS);
    const stretch = Math.floor(startMs / spacingMs);
    const isNear = (step: number): boolean => Math.abs((starts.get(stretch + step) ?? Infinity) - startMs) < spacingMs;
    const isCrowded = isNear(-1) || isNear(0) || isNear(1);
    if (!isCrowded) starts.set(stretch, startMs);
    (isCrowded ? crowded : apart).push(candidate);
  }
  return { apart, crowded };
}

/** Among ranked candidates that equally many can come to, every day's best goes before any day's second best. */
function spreadOverDays(ranked: readonly Candidate[], zone: Zone): Candidate[] {
  let counts = new Map<number, number>();
  const turns = ranked.map((candidate, index) => {
    if (byAttendance(candidate, ranked[index - 1] ?? candidate) !== 0) counts = new Map();
    const day = dayOfWall(zone.toWall(candidate.startMs));
    const turn = counts.get(day) ?? 0;
    counts.set(day, turn + 1);
    return { candidate, turn };
  });
  return turns.sort((a, b) => byAttendance(a.candidate, b.candidate) || a.turn - b.turn).map((it) => it.candidate);
}

/** Best first: by who can come, then by awkwardness, then by time. The first are spread over the days of `zone`. */
export function rank(candidates: readonly Candidate[], zone: Zone): { apart: Candidate[]; crowded: Candidate[] } {
  const { apart, crowded } = separateCrowded(
    candidates.toSorted((a, b) => byAttendance(a, b) || a.awkwardHours - b.awkwardHours || a.startMs - b.startMs),
  );
  return { apart: spreadOverDays(apart, zone), crowded };
}
