import { DAY, HOUR, MINUTE, SECOND, timeOfDay, wallOfDate } from "./civil.js";
import { parseOffset, type Zone } from "./zone.js";

/** A DATE or DATE-TIME before its TZID is applied. */
export interface WrittenTime {
  wall: number;
  form: "date" | "local" | "utc";
  /** RFC 5545 forbids a time with an offset, such as `+0100`. It has the form `utc`, and this is what was taken off. */
  offsetMs?: number;
}

/** A DATE or DATE-TIME. Without a zone it is read in the viewer's, as every date is. */
export interface TimeValue {
  wall: number;
  zone: Zone | undefined;
  isDate: boolean;
  /** Set when the time has no zone of its own, so that `zone` is only the file's X-WR-TIMEZONE. */
  floats?: boolean | undefined;
}

/** A DURATION: days count on the wall clock, the rest is elapsed time. */
export interface Duration {
  days: number;
  ms: number;
}

export function instantOf(time: TimeValue, viewer: Zone): number {
  return (time.zone ?? viewer).toInstant(time.wall);
}

/** The key of an instance that has no master: its instant, or for a date its wall time. */
export function keyOfTime(time: TimeValue, viewer: Zone): number {
  return time.isDate ? time.wall : instantOf(time, viewer);
}

const TIME = /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d)(?:\.\d+)?)?([+-]\d\d(?::?\d\d)?$)?)?(Z?)$/i;
const DURATION = /^([+-]?)P(?:(\d+)W)?(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?$/i;
const LONGEST_MS = 10_000 * 366 * DAY;

/** The value's form decides its type, whatever VALUE says: eight digits are a date, even with a stray `Z`. */
export function parseTimeText(text: string): WrittenTime | undefined {
  const match = TIME.exec(text.trim());
  if (!match) return undefined;
  const wall =
    wallOfDate(Number(match[1]), Number(match[2]), Number(match[3])) +
    timeOfDay(Number(match[4] ?? 0), Number(match[5] ?? 0), Number(match[6] ?? 0));
  const offsetMs = match[7] ? parseOffset(match[7]) : 0;
  if (Number.isNaN(wall - offsetMs)) return undefined;
  if (match[7]) return { wall: wall - offsetMs, form: "utc", offsetMs };
  return { wall, form: match[4] === undefined ? "date" : match[8] ? "utc" : "local" };
}

export function parseDuration(text: string): Duration | undefined {
  const match = DURATION.exec(text.trim());
  // Without a T, an M would be months, which a DURATION cannot hold.
  if (!match || !/\d/.test(text) || (match[5] && !/[TH]/i.test(text))) return undefined;
  const part = (group: number): number => Number(match[group] ?? 0);
  const days = part(2) * 7 + part(3);
  const ms = part(4) * HOUR + part(5) * MINUTE + part(6) * SECOND;
  if (days * DAY + ms > LONGEST_MS) return undefined;
  return match[1] === "-" ? { days: 0 - days, ms: 0 - ms } : { days, ms };
}
