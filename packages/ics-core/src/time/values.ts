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

const TIME = /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d)(?:\.\d+)?)?([+-]\d\d(?::?\d\d)?$)?|T:*)?(Z?)$/i;

/** The value's form decides its type, whatever VALUE says: eight digits are a date, even with a `Z` or an empty time. */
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

const LONGEST_MS = 10_000 * 366 * DAY;
const amount = (unit: string): string => `(?:(\\d+(?:[.,]\\d+)?)${unit})?`;
/** RFC 5545's form, with the `T` anywhere or nowhere, with fractions, and with ISO 8601's years and months if they are 0. */
const LETTERED = new RegExp(
  `^P?(?:0+Y)?(?:0+M(?=\\d+[WD]|T))?T?${amount("W")}${amount("D")}T?${amount("H")}${amount("M")}${amount("S")}$`,
);
const UNIT_WORD = /(?:(W)(?:EEK|K)|(D)AY|(H)(?:OU)?R|(M)IN(?:UTE)?|(S)EC(?:OND)?)S?(?![A-Z]),?/g;
/** What stands around or between the amounts and says nothing. A space between two digits is not among it. */
const FILLER = /^"|[";]$|\bAND\b|(?<!\d) +| +(?!\d)/g;
const CLOCK = /^(?:PT)?(\d+):([0-5]\d)(?::([0-5]\d))?$/;

/** Respells `1:30`, `1h30` and `1 hour and 30 minutes` with one letter after each amount. */
function lettered(text: string): string {
  const clock = CLOCK.exec(text);
  if (clock) return `${clock[1]}H${clock[2]}M${clock[3] ?? 0}S`;
  const letters = text.replace(UNIT_WORD, "$1$2$3$4$5").replace(FILLER, "");
  // Two digits after the hours are minutes. Any other number without a unit may have been cut short.
  return /H[0-5]\d$/.test(letters) ? `${letters}M` : letters;
}

/** Reads a duration whose meaning is plain: `PT1H30M`, and also `PT1D`, `P90M0S`, `PT1.5H`, `01:30` or `90 minutes`. */
export function parseDuration(written: string): Duration | undefined {
  const signed = written.trim().toUpperCase();
  // A longer text is no duration, and the patterns would be slow to say so.
  if (signed.length > 100) return undefined;
  const text = signed.replace(/^(P?T?)[+-]/, "$1");
  // Without a T or another unit before it, the M of `P1M` may be months.
  if (!/\d/.test(text) || /^P[\d.,]+M$/.test(text.replace(FILLER, ""))) return undefined;
  const match = LETTERED.exec(lettered(text));
  if (!match) return undefined;
  const part = (group: number): number => Number(match[group]?.replace(",", ".") ?? 0);
  const exactDays = part(1) * 7 + part(2);
  const days = Math.floor(exactDays);
  const exactMs = (exactDays - days) * DAY + part(3) * HOUR + part(4) * MINUTE + part(5) * SECOND;
  const ms = Math.round(exactMs / SECOND) * SECOND;
  if (days * DAY + ms > LONGEST_MS) return undefined;
  return signed.includes("-") ? { days: 0 - days, ms: 0 - ms } : { days, ms };
}
