import type { IcsError } from "ics-core";

/** The time between reminders. It is a little under a day, so that a daily run sends one even when it starts early. */
const REMINDER_MS = 23 * 3_600_000;

/** A fault concerns reading a calendar, its saved state, or some of its events. Each area recovers independently. */
export const FAULT_AREAS = ["read", "state", "events"] as const;

export interface FaultPlace {
  calendarId: string;
  area: (typeof FAULT_AREAS)[number];
}

export interface Fault extends FaultPlace {
  /** Identifies the fault across runs. The message cannot, because it may hold a count or a waiting time. */
  cause: string;
  error: IcsError;
}

export interface ToldFault extends FaultPlace {
  cause: string;
  sinceMs: number;
  toldMs: number;
}

/** What one run found. A place that is in none of the lists was not checked. */
export interface Findings {
  faults: Fault[];
  sound: FaultPlace[];
  /** Places that are no longer watched. Their faults are forgotten without a report. */
  dropped: FaultPlace[];
}

export type FaultNews =
  | { kind: "fault"; fault: Fault }
  | { kind: "reminder"; fault: Fault; sinceMs: number }
  | { kind: "recovery"; place: FaultPlace };

export function faultOf(place: FaultPlace, error: IcsError, uid = ""): Fault {
  return { ...place, cause: `${error.code} ${uid}`.trim(), error };
}

export function isAt({ calendarId, area }: FaultPlace): (other: FaultPlace) => boolean {
  return (other) => other.calendarId === calendarId && other.area === area;
}

/**
 * Decides which faults to report, and which to remember as reported. A cause is remembered until its place recovers, so
 * that a server that alternates between two faults is not reported on every run.
 */
export function reviewFaults(
  told: readonly ToldFault[],
  { faults, sound, dropped }: Findings,
  nowMs: number,
): { news: FaultNews[]; told: ToldFault[] } {
  const news: FaultNews[] = [];
  const ended = [...sound, ...dropped];
  const kept = told.filter((old) => !ended.some(isAt(old))).map((old) => ({ ...old }));
  for (const fault of faults) {
    const { calendarId, area, cause } = fault;
    const old = kept.find((other) => other.cause === cause && isAt(fault)(other));
    if (!old) {
      news.push({ kind: "fault", fault });
      kept.push({ calendarId, area, cause, sinceMs: nowMs, toldMs: nowMs });
    } else if (Math.abs(nowMs - old.toldMs) >= REMINDER_MS) {
      // The distance counts in both directions, so that a clock that was once far ahead does not silence the reminders.
      news.push({ kind: "reminder", fault, sinceMs: old.sinceMs });
      old.toldMs = nowMs;
    }
  }
  for (const place of sound) if (told.some(isAt(place))) news.push({ kind: "recovery", place });
  return { news, told: kept };
}
