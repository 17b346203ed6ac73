import { contentLine } from "../../syntax/content-line.js";
import {
  DAY,
  dateOfDay,
  dayOfDate,
  dayOfWall,
  daysInMonth,
  FIRST_WALL,
  MINUTE,
  midnightOf,
  modulo,
  SECOND,
  weekdayOf,
} from "../civil.js";
import { formatBasic } from "../format.js";
import { namedZone } from "../named-zones.js";
import { WEEKDAY_CODES } from "../rules/rule.js";
import type { Zone } from "../zone.js";

/** No zone has changed its clocks twice within this time. */
const STEP_MS = 6 * DAY;
/** Within this many years a date falls on every weekday, which is enough to identify a yearly rule. */
const PATTERN_YEARS = 14;

export interface ClockChange {
  /** What the clock shows as it is changed. */
  wall: number;
  fromMs: number;
  toMs: number;
}

/** A change that comes back every year. */
export interface YearlyChange {
  /** The changes that it accounts for, latest first. */
  changes: ClockChange[];
  /** Two rules when its seven possible days straddle the end of a month. */
  rules: { firstWall: number; text: string }[];
}

const yearOf = (wall: number): number => dateOfDay(dayOfWall(wall)).year;

export function clockChanges(zone: Zone, startMs: number, endMs: number): ClockChange[] {
  const changes: ClockChange[] = [];
  for (let at = Math.floor(startMs / DAY) * DAY; at < endMs; at += STEP_MS) {
    let [low, high] = [at, at + STEP_MS];
    const [fromMs, toMs] = [zone.offsetMsAt(low), zone.offsetMsAt(high)];
    if (fromMs === toMs) continue;
    while (high - low > SECOND) {
      const middle = low + Math.floor((high - low) / 2 / SECOND) * SECOND;
      if (zone.offsetMsAt(middle) === fromMs) low = middle;
      else high = middle;
    }
    if (high < endMs) changes.push({ wall: high + fromMs, fromMs, toMs });
  }
  return changes;
}

function ruleText(month: number, days: readonly number[], weekday: number): string {
  const [first = 1] = days;
  const code = WEEKDAY_CODES[weekday];
  const head = `FREQ=YEARLY;BYMONTH=${month}`;
  if (days.length === 7 && first % 7 === 1) return `${head};BYDAY=${(first + 6) / 7}${code}`;
  if (days.length === 7 && month !== 2 && first + 6 === daysInMonth(1, month)) return `${head};BYDAY=-1${code}`;
  return `${head};BYMONTHDAY=${days.join(",")};BYDAY=${code}`;
}

/** The rules for the weekday of `first` within the seven days from `lowest`, counted from the first of `month`. */
function rulesFor(first: ClockChange, month: number, lowest: number): YearlyChange["rules"] {
  const weekday = weekdayOf(dayOfWall(first.wall));
  const firstYear = yearOf(first.wall);
  const dates = Array.from({ length: 7 }, (_, i) => dateOfDay(dayOfDate(firstYear, month, 1) + lowest + i));
  return [...new Set(dates.map((date) => date.month))].map((ruleMonth) => {
    const days = dates.filter((date) => date.month === ruleMonth).map(({ day }) => day);
    for (let year = firstYear; ; year++) {
      const day = days.map((date) => dayOfDate(year, ruleMonth, date)).find((one) => weekdayOf(one) === weekday);
      if (day !== undefined)
        return { firstWall: day * DAY + modulo(first.wall, DAY), text: ruleText(ruleMonth, days, weekday) };
    }
  });
}

/** Follows `last` back through the years, for as long as it is the same weekday within the same seven dates. */
function yearlyChange(last: ClockChange, all: readonly ClockChange[]): YearlyChange | undefined {
  const { year: lastYear, month } = dateOfDay(dayOfWall(last.wall));
  const alike = all.filter(
    ({ wall, fromMs, toMs }) => fromMs === last.fromMs && toMs === last.toMs && (last.wall - wall) % (7 * DAY) === 0,
  );
  const placeOf = ({ wall }: ClockChange, year: number): number => dayOfWall(wall) - dayOfDate(year, month, 1);
  const changes = [last];
  let lowest = placeOf(last, lastYear);
  let highest = lowest;
  for (let year = lastYear - 1; ; year--) {
    const change = alike.find((one) => placeOf(one, year) >= highest - 6 && placeOf(one, year) <= lowest + 6);
    if (!change) break;
    changes.push(change);
    [lowest, highest] = [Math.min(lowest, placeOf(change, year)), Math.max(highest, placeOf(change, year))];
  }
  if (highest - lowest < 6) return undefined;
  return { changes, rules: rulesFor(changes.at(-1) as ClockChange, month, lowest) };
}

/** The tz database has no change before this year. */
const FIRST_YEAR = 1840;
/** It lists Morocco's and Palestine's changes one by one up to this year. After it, every zone follows a pattern. */
const LAST_LISTED_YEAR = 2087;
const YEAR_MS = 366 * DAY;

const newYear = (year: number): number => dayOfDate(year, 1, 1) * DAY;

function offsetText(offsetMs: number): string {
  const digits = formatBasic(Math.abs(offsetMs), "local").slice(9, offsetMs % MINUTE === 0 ? 13 : 15);
  return (offsetMs < 0 ? "-" : "+") + digits;
}

/** A STANDARD or DAYLIGHT block, by its first change. */
interface Observance extends ClockChange {
  isDaylight: boolean;
  lines: string[];
}

function observanceText({ wall, fromMs, toMs, isDaylight, lines }: Observance): string {
  const name = isDaylight ? "DAYLIGHT" : "STANDARD";
  const offsets = `TZOFFSETFROM:${offsetText(fromMs)}\r\nTZOFFSETTO:${offsetText(toMs)}\r\n`;
  return `BEGIN:${name}\r\nDTSTART:${formatBasic(wall, "local")}\r\n${offsets}${lines.join("")}END:${name}\r\n`;
}

/** One block for each pair of offsets. Some readers skip a DTSTART beside RDATEs, or all but one date of an RDATE. */
function listedObservances(listed: readonly ClockChange[], all: readonly ClockChange[]): Observance[] {
  const blocks = new Map<string, Observance>();
  for (const change of listed) {
    const { wall, fromMs, toMs } = change;
    const next = all[all.indexOf(change) + 1];
    const isDaylight = toMs > fromMs && (!next || (next.toMs < toMs && next.wall - wall < YEAR_MS));
    const key = `${fromMs} ${toMs} ${isDaylight}`;
    const block = blocks.get(key) ?? { ...change, isDaylight, lines: [] };
    block.lines.push(`RDATE:${formatBasic(wall, "local")}\r\n`);
    blocks.set(key, block);
  }
  return [...blocks.values()].map((block) => (block.lines.length > 1 ? block : { ...block, lines: [] }));
}

/** A VTIMEZONE that is right from `fromMs` to `toMs`, or for ever. Its TZID is the name as given. */
export function writeTimeZone(ianaName: string, fromMs: number, toMs = Number.POSITIVE_INFINITY): string {
  return defineZone(namedZone(ianaName), contentLine("TZID", {}, ianaName), fromMs, toMs);
}

/** Like `writeTimeZone`, for any zone. `head` holds the TZID line and any other properties. */
export function defineZone(zone: Zone, head: string, fromMs: number, toMs = Number.POSITIVE_INFINITY): string {
  const startMs = Math.max(FIRST_WALL, midnightOf(fromMs) - 2 * DAY);
  const patternYear = Math.max(yearOf(startMs), FIRST_YEAR) + PATTERN_YEARS;
  const neededYear = toMs < newYear(LAST_LISTED_YEAR) ? yearOf(toMs) + 1 : LAST_LISTED_YEAR + PATTERN_YEARS;
  const lastYear = Math.min(Math.max(patternYear, neededYear), 9999);
  const found = clockChanges(zone, Math.max(startMs - YEAR_MS, newYear(FIRST_YEAR)), newYear(lastYear + 1));
  const inForce = found.findLastIndex((change) => change.wall - change.fromMs <= startMs);
  const changes = found.slice(Math.max(0, inForce));

  const yearly = changes.flatMap((last) => (yearOf(last.wall) === lastYear && yearlyChange(last, changes)) || []);
  const ruled = new Set(yearly.flatMap((pattern) => pattern.changes));
  const listed = changes.filter((change) => !ruled.has(change));
  const blocks = listedObservances(listed, changes);
  for (const pattern of yearly) {
    const change = pattern.changes[0] as ClockChange;
    for (const { firstWall, text } of pattern.rules) {
      const lines = [contentLine("RRULE", {}, text)];
      blocks.push({ ...change, wall: firstWall, isDaylight: change.toMs > change.fromMs, lines });
    }
  }
  if (inForce === -1) {
    const offsetMs = zone.offsetMsAt(startMs);
    blocks.push({ wall: startMs, fromMs: offsetMs, toMs: offsetMs, isDaylight: false, lines: [] });
  }
  const body = blocks.sort((a, b) => a.wall - b.wall).map(observanceText);
  return `BEGIN:VTIMEZONE\r\n${head}${body.join("")}END:VTIMEZONE\r\n`;
}
