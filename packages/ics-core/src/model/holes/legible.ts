import { ALL_TIME, DAY, dayOfDate, HOUR, type Interval, wallOfDate } from "../../time/civil.js";
import { Recurrence } from "../../time/rules/recurrence.js";
import { readRule, rulePartsOf } from "../../time/rules/rule.js";
import { parseDuration, parseTimeText } from "../../time/values.js";

// What can still be told from values that may be damaged. Each function gives bounds that hold the value which was
// meant, in wall time, and an infinite bound where nothing is legible.

/** A whole date, before a time that may be damaged or may have lost its `T`. */
const DATE = /^(\d{4})-?(\d\d)-?(\d\d)(?:\d{4}|\d{6})?(?!\d)/;
/** A year by itself, as in `8 March 2027`, or at the front of a damaged date. */
const YEAR = /^((?:19|20)\d\d)(\d{0,5})(?!\d)|(?<!\d)((?:19|20)\d\d)(?!\d)/;

/** The time itself, else its day, else its year. */
export function legibleTime(value: string): Interval {
  // A misplaced colon leaves parameters in front of the time.
  const text = value.trim().replace(/^\D*[:=]/, "");
  const time = parseTimeText(text);
  if (time && time.form !== "date") return { startMs: time.wall, endMs: time.wall };
  // Two dates have run together.
  if (/\d{8}.+\d{8}/s.test(text.slice(0, 100))) return ALL_TIME;
  const date = DATE.exec(text);
  const midnight = date ? wallOfDate(Number(date[1]), Number(date[2]), Number(date[3])) : Number.NaN;
  if (Number.isNaN(midnight)) return legibleYears(text);
  // Timetables count on past midnight, so that 25:30 is on the next day.
  const hours = Number(/[T ](\d\d)/i.exec(text)?.[1] ?? 0);
  return { startMs: midnight, endMs: midnight + Math.max(DAY, (hours + 1) * HOUR) };
}

const isDate = (digits: string): boolean => parseTimeText(digits) !== undefined;

function legibleYears(text: string): Interval {
  const [, leading, rest = "", lone] = YEAR.exec(text.replace(/T\d.*/is, "")) ?? [];
  // When a date has a digit too many or too few, and its month and day are in order, the fault is in its year.
  if (rest.length > 2 && isDate(`2000${`${leading}${rest}`.slice(-4)}`)) return ALL_TIME;
  const year = Number(leading ?? lone);
  if (Number.isNaN(year)) return ALL_TIME;
  // The year's last digit may have changed places with the month's first.
  const swapped = text.replace(/^(\d{3})(\d)(\d)(\d{3}).*/s, "$1$3$2$4");
  const other = rest.length === 4 && isDate(swapped) ? Number(swapped.slice(0, 4)) : year;
  const newYear = (of: number): number => dayOfDate(of, 1, 1) * DAY;
  return { startMs: newYear(Math.min(year, other)), endMs: newYear(Math.max(year, other) + 1) };
}

/** The longest that a DURATION may be. */
export function legibleLengthMs(value: string): number {
  const duration = parseDuration(value);
  if (duration) return Math.abs(duration.days * DAY + duration.ms);
  const text = value.trim().toUpperCase();
  const [, count, unit] = /^P(\d+)([YM])$/.exec(text) ?? [];
  if (unit) return Number(count) * (unit === "Y" ? 366 : 31) * DAY;
  if (!/^PT[^WD]*$/.test(text)) return Number.POSITIVE_INFINITY;
  // Its numbers are hours at most. One that is cut short may have had more digits, which a week leaves room for.
  return (text.match(/\d+/g) ?? []).reduce((ms, number) => ms + Number(number) * HOUR, 7 * DAY);
}

/** The most days from one instance to the next, for each INTERVAL, of a rule that goes only by weekdays. */
const LONGEST_GAP_DAYS: Readonly<Record<string, number>> = { DAILY: 7, WEEKLY: 7, MONTHLY: 124 };

/** The latest that the last instance of a rule may start, when the first starts at `startWall` or before. */
export function legibleLastStart(value: string, startWall: number): number {
  const rule = readRule(value);
  const parts = rulePartsOf(value);
  const until = /UNTIL=([^;]+)/i.exec(value)?.[1];
  if (until) return legibleTime(until).endMs + DAY;
  if (!parts.has("COUNT") || !Number.isFinite(startWall)) return Number.POSITIVE_INFINITY;
  if (typeof rule !== "string" && rule.ignored.length === 0)
    return new Recurrence(rule, { wall: startWall, zone: undefined, isDate: false }, true).finalWall() + DAY;
  const goesByWeekdays = value
    .split(";")
    .every((part) => /^(?:(?:FREQ|INTERVAL|COUNT|WKST|BYDAY)=[^=]*)?$/i.test(part));
  const gapDays = goesByWeekdays ? LONGEST_GAP_DAYS[parts.get("FREQ") ?? ""] : undefined;
  const spanMs = Number(gapDays) * Number(parts.get("INTERVAL") ?? 1) * Number(parts.get("COUNT")) * DAY;
  return spanMs > 0 ? startWall + spanMs : Number.POSITIVE_INFINITY;
}
