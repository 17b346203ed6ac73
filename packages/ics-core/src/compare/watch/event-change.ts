import { cut } from "../../base/text.js";
import { formatWeekday } from "../../time/format.js";
import type { Zone } from "../../time/zone.js";
import { formatTime, intervalOf, type SeenTime } from "./memory.js";

export const CHANGE_KINDS = ["new", "moved", "cancelled"] as const;
export type ChangeKind = (typeof CHANGE_KINDS)[number];

const MAX_TEXT_CHARS = 200;

/**
 * An occurrence that is new, moved or cancelled since the last comparison. Its times are the new ones, or for
 * `cancelled` those that it had.
 */
export interface EventChange {
  kind: ChangeKind;
  calendar_id: string;
  uid: string;
  title: string;
  weekday: string;
  start: string;
  end: string;
  all_day: boolean;
  old_start?: string;
  old_end?: string;
  occurrence?: string;
  location?: string;
  rrule?: string;
}

/** The fields that an `EventChange` takes from its event. */
export interface Subject {
  calendarId: string;
  uid: string;
  title: string;
  occurrence?: string | undefined;
  location?: string | undefined;
  rrule?: string | undefined;
}

/** A change with the instant that it is sorted by. */
export interface DatedChange {
  atMs: number;
  change: EventChange;
}

/** Shortens an event's text, so that the watch's state and its notifications stay small. */
export function shortened(text: string): string {
  return cut(text, MAX_TEXT_CHARS);
}

export function changeOf(
  kind: ChangeKind,
  { calendarId, uid, title, occurrence, location, rrule }: Subject,
  times: { time: SeenTime; old?: SeenTime },
  zone: Zone,
): DatedChange {
  const { startMs } = intervalOf(times.time, zone);
  const old = times.old && formatTime(times.old, zone);
  const change: EventChange = {
    kind,
    calendar_id: calendarId,
    uid,
    title: shortened(title),
    weekday: formatWeekday(zone.toWall(startMs)),
    ...formatTime(times.time, zone),
    all_day: times.time.form === "date",
    ...(old && { old_start: old.start, old_end: old.end }),
    ...(occurrence && { occurrence }),
    ...(location && { location: shortened(location) }),
    ...(rrule && { rrule: shortened(rrule) }),
  };
  return { atMs: Math.min(startMs, intervalOf(times.old ?? times.time, zone).startMs), change };
}
