import { invalidArgument } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import {
  DAY,
  dateOfDay,
  dayOfWall,
  FIRST_WALL,
  firstDayOfMonth,
  HOUR,
  LAST_WALL,
  MINUTE,
  midnightOf,
  modulo,
  timeOfDay,
  wallOfDate,
  weekdayOf,
} from "./civil.js";
import { formatDate, formatInstant, formatWall, weekdayNamed } from "./format.js";
import { namedZone, offsetZone } from "./named-zones.js";
import { parseOffset, type Zone } from "./zone.js";

/** A ZonedDateTime, Instant, PlainDate or PlainDateTime of any Temporal implementation. */
export interface TemporalValue {
  readonly [Symbol.toStringTag]: `Temporal.${"ZonedDateTime" | "Instant" | "PlainDate" | "PlainDateTime"}`;
  toString(): string;
}

/** A time: an instant as a `Date`, a Temporal value, or text such as `2027-03-08T14:00`, `friday` or `+3d`. */
export type TimeInput = string | Date | TemporalValue;

export interface TimeContext {
  zone: Zone;
  nowMs: number | undefined;
  /** The wall time that weekday names count from, when that is not now. */
  weekdaysFrom?: number | undefined;
  /** A wall time on the day that a bare time of day means. Defaults to `weekdaysFrom`, else to now. */
  bareTimesOn?: number | undefined;
}

/** A parsed time argument. */
export interface Moment {
  /** The instant; for whole days, of the first midnight. */
  ms: number;
  /** In the context's zone. It is as written, so a clock change may skip it. */
  wall: number;
  /** How many whole days it names: 1 for a date, 7 for a week, 0 for a point in time. */
  days: number;
  /** Set when a clock change skips or repeats the written time. */
  ambiguity?: "skipped" | "repeated" | undefined;
  /** The defaults that were filled in, as sentences for the user. */
  assumed: string[];
}

const FORMS =
  "Use 2027-03-08, 2027-03-08T14:00 (with an offset, Z or [Zone] if you like), now, today, tomorrow, yesterday, " +
  "friday, next monday, friday 14:00, 3pm, this week, next week, next month, +3d, -2w or +90m.";
const ISO =
  /^(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d?):?(\d\d)(?::?(\d\d)(?:[.,](\d{1,9}))?)?)? ?(Z|[+-]\d\d(?::?\d\d){0,2})?(?:\[!?([^\]=]+)\])?(?:\[!?u-ca=[\w-]+\])?$/i;
const CLOCK = /^(?:(.*?) )??(?:at )?(\d\d?)(?::(\d\d)(?::(\d\d))? ?(am|pm)?| ?(am|pm))$/;
const NAMED_DAYS = new Map([
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
]);
const STEPS = new Map([
  ["last", -1],
  ["this", 0],
  ["next", 1],
]);

function nowOf({ nowMs }: TimeContext, text: string): number {
  if (nowMs === undefined)
    throw invalidArgument(`${quote(text)} depends on the current time. Pass now, such as new Date().`);
  return nowMs;
}

function atInstant(ms: number, { zone }: TimeContext): Moment {
  const inRange = ms >= FIRST_WALL - DAY && ms <= LAST_WALL + DAY;
  if (!inRange) throw invalidArgument("That time is not in the years 1 to 9999. Give one that is.");
  return { ms, wall: zone.toWall(ms), days: 0, assumed: [] };
}

function wholeDays(wall: number, days: number, { zone }: TimeContext): Moment {
  return { ms: zone.toInstant(wall), wall, days, assumed: [] };
}

function atWall(wall: number, zone: Zone): Moment {
  const [ms, ambiguity] = [zone.toInstant(wall), zone.ambiguityOf(wall)];
  const assumed = [`the zone is ${zone.id}`];
  if (ambiguity)
    assumed.push(`${formatWall(wall)} is ${ambiguity} by a clock change, and is read as ${formatInstant(ms, zone)}`);
  return { ms, wall, days: 0, ambiguity, assumed };
}

function readIso(match: RegExpExecArray, context: TimeContext): Moment {
  const [text, year, month, day, hour, minute, second = "0", fraction = "0", offset, zoneName] = match;
  const midnight = wallOfDate(Number(year), Number(month), Number(day));
  const clock = hour === undefined ? 0 : timeOfDay(Number(hour), Number(minute), Number(second));
  const wall = midnight + clock + Number(fraction.padEnd(3, "0").slice(0, 3));
  const offsetMs = offset === undefined || /z/i.test(offset) ? 0 : parseOffset(offset);
  if (Number.isNaN(wall + offsetMs)) throw invalidArgument(`${quote(text)} is no date or time that exists. ${FORMS}`);
  const zone = zoneName === undefined ? undefined : namedZone(zoneName);
  if (offset !== undefined) return atInstant(wall - offsetMs, context);
  if (!zone) return hour === undefined ? wholeDays(wall, 1, context) : atWall(wall, context.zone);
  const there = atWall(wall, zone);
  return { ...atInstant(there.ms, context), ambiguity: there.ambiguity, assumed: there.assumed.slice(1) };
}

/** `+3d` and `-2w` keep the time on the clock; `+90m` and `+2h` are elapsed time. */
function readRelative(text: string, context: TimeContext): Moment | undefined {
  const [, amount, unit] = /^([+-]\d{1,7}) ?(m|min|h|d|w)$/.exec(text) ?? [];
  if (unit === undefined) return undefined;
  const nowMs = nowOf(context, text);
  if (unit !== "d" && unit !== "w") return atInstant(nowMs + Number(amount) * (unit === "h" ? HOUR : MINUTE), context);
  const { wall } = atInstant(nowMs + Number(amount) * (unit === "w" ? 7 : 1) * DAY, context);
  const sameClock = context.zone.toWall(nowMs) + Math.round((wall - context.zone.toWall(nowMs)) / DAY) * DAY;
  return atInstant(context.zone.toInstant(sameClock), context);
}

function readDays(text: string, context: TimeContext): Moment | undefined {
  const today = (): number => dayOfWall(context.zone.toWall(nowOf(context, text)));
  const named = NAMED_DAYS.get(text);
  if (named !== undefined) return wholeDays((today() + named) * DAY, 1, context);

  const [, qualifier, word = ""] = /^(?:(last|this|next) )?([a-z]+)$/.exec(text) ?? [];
  const step = STEPS.get(qualifier ?? "this") as number;
  if (qualifier && word === "week") {
    const week = wholeDays((today() - weekdayOf(today()) + 7 * step) * DAY, 7, context);
    return { ...week, assumed: ["a week runs from Monday to Sunday"] };
  }
  if (qualifier && word === "month") {
    const { year, month } = dateOfDay(today());
    const count = year * 12 + month - 1 + step;
    return wholeDays(firstDayOfMonth(count) * DAY, firstDayOfMonth(count + 1) - firstDayOfMonth(count), context);
  }
  const weekday = weekdayNamed(word);
  if (weekday === -1) return undefined;
  const countsFromStart = step === 0 && context.weekdaysFrom !== undefined;
  const from = countsFromStart ? dayOfWall(context.weekdaysFrom as number) : today() + (step < 0 ? -7 : step);
  const wall = (from + modulo(weekday - weekdayOf(from), 7)) * DAY;
  return { ...wholeDays(wall, 1, context), assumed: [`"${text}" is ${formatDate(wall)}`] };
}

/** `friday 14:00`, `tomorrow at 9am`, or a bare time, which is today's. */
function readDayAndClock(text: string, context: TimeContext): Moment | undefined {
  const [, dayText, hourText, minute = "0", second = "0", half1, half2] = CLOCK.exec(text) ?? [];
  if (hourText === undefined) return undefined;
  const [half, hour] = [half1 ?? half2, Number(hourText)];
  const clock = timeOfDay(half ? (hour % 12) + (half === "pm" ? 12 : 0) : hour, Number(minute), Number(second));
  const sameWall = context.bareTimesOn ?? context.weekdaysFrom;
  const sameDay = sameWall === undefined ? "today" : formatDate(sameWall);
  const iso = ISO.exec(dayText ?? sameDay);
  const day = iso ? readIso(iso, context) : readDays(dayText ?? sameDay, context);
  if (day?.days !== 1 || Number.isNaN(clock) || (half && hour > 12)) return undefined;
  const moment = atWall(midnightOf(day.wall) + clock, context.zone);
  const assumedDay = dayText === undefined ? [`the day is ${formatDate(day.wall)}`] : day.assumed;
  return { ...moment, assumed: [...assumedDay, ...moment.assumed] };
}

function textOf(input: TimeInput): string {
  if (typeof input === "string") return input;
  if (Object.prototype.toString.call(input).startsWith("[object Temporal.")) return input.toString();
  throw invalidArgument("A time must be a string, a valid Date or a Temporal value.");
}

/** Parses a time argument. A time without an offset is wall time in the context's zone. */
export function readMoment(input: TimeInput, context: TimeContext): Moment {
  const isDate = Object.prototype.toString.call(input) === "[object Date]";
  if (isDate && !Number.isNaN(Number(input))) return atInstant(Number(input), context);
  const written = textOf(input).slice(0, 200).trim().replace(/\s+/g, " ");
  const iso = ISO.exec(written);
  if (iso) return readIso(iso, context);

  const text = written.toLowerCase();
  if (text === "now") return atInstant(nowOf(context, text), context);
  const moment = readRelative(text, context) ?? readDays(text, context) ?? readDayAndClock(text, context);
  if (moment) return moment;
  const isAmbiguous = /^\d\d?[/.-]\d\d?[/.-]\d{2,4}\b/.test(text);
  const problem = isAmbiguous
    ? "is ambiguous: the day or the month may come first"
    : "is not a time that is understood";
  throw invalidArgument(`${quote(written)} ${problem}. ${FORMS}`);
}

/** The zone that a time names itself, as a ZonedDateTime does. */
export function zoneNamedIn(input: TimeInput | undefined): Zone | undefined {
  const text = input === undefined || input instanceof Date ? "" : String(input);
  const name = text.includes("[") ? ISO.exec(text.trim())?.[9] : undefined;
  return name === undefined ? undefined : namedZone(name);
}

/** The fixed zone of a time that is written with an offset. Its days differ from those of UTC, which a rule must follow. */
export function offsetZoneIn(input: TimeInput | undefined): Zone | undefined {
  const offsetMs = parseOffset((typeof input === "string" && ISO.exec(input.trim())?.[8]) || "");
  return Number.isNaN(offsetMs) ? undefined : offsetZone(offsetMs);
}

const LENGTH = /^(?:(\d+)d(?:ays?)?)?(?:(\d+(?:\.\d+)?)h(?:ours?|rs?)?)?(?:(\d+)(?:m(?:in(?:ute)?s?)?)?)?$/;

/** The minutes in a length such as `45m`, `1h30m`, `1.5h`, `2d` or `90`. */
export function parseMinutes(text: string): number {
  const match = LENGTH.exec(text.toLowerCase().replace(/(?<!\d) +| +(?!\d)/g, ""));
  if (!match?.[0])
    throw invalidArgument(`${quote(text)} is not a length of time. Use a form such as 45m, 2h or 1h30m.`);
  return Math.round(Number(match[1] ?? 0) * 1440 + Number(match[2] ?? 0) * 60 + Number(match[3] ?? 0));
}

const MOST_MINUTES = 366 * 1440;

/** An argument in minutes, checked, as milliseconds. */
export function minutesToMs(name: string, minutes: number, least: number): number {
  if (typeof minutes === "number" && minutes >= least && minutes <= MOST_MINUTES) return Math.round(minutes * MINUTE);
  throw invalidArgument(`The ${name} must be a number of minutes from ${least} to ${MOST_MINUTES}.`);
}
