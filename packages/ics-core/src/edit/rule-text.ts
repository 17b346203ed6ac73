import { type IcsError, icsError } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import { endOnDay } from "../model/schedule.js";
import { addYears, DAY, dayOfWall, LAST_WALL, midnightOf, SECOND } from "../time/civil.js";
import { formatBasic, formatDate, formatWall, formatWeekday } from "../time/format.js";
import { DayFilter } from "../time/rules/day-filter.js";
import { isSubDaily } from "../time/rules/pattern.js";
import { Recurrence } from "../time/rules/recurrence.js";
import { countsMonths, type Rule, type RuleParts, readRule, rulePartsOf, textOfParts } from "../time/rules/rule.js";
import { monthText } from "../time/rules/scale.js";
import { parseTimeText } from "../time/values.js";
import type { TimeStyle, Times } from "./time-style.js";

type Start = Pick<Times, "style" | "wall">;

export function ruleOf(text: string): Rule | undefined {
  const rule = readRule(text);
  return typeof rule === "string" ? undefined : rule;
}

export function recurrenceOf(rule: Rule, { style, wall }: Start, startCounts = true): Recurrence {
  const zone = style.isDate || (style.followsViewer && !style.tzid) ? undefined : style.zone;
  const [read, start] = [{ ...rule }, { wall, zone, isDate: style.isDate }];
  if (style.isDate) endOnDay(read, start, style.producer);
  return new Recurrence(read, start, startCounts);
}

export const withoutEnd = (rule: Rule): Rule => ({ ...rule, count: undefined, until: undefined });

/** The first `count` instances from `fromWall` to `toWall`. */
export function wallsOf(recurrence: Recurrence, fromWall: number, count: number, toWall = LAST_WALL): number[] {
  const walls: number[] = [];
  recurrence.forEach(fromWall, toWall, (wall) => walls.push(wall) < count);
  return walls;
}

/** The last instance up to `toWall`, not before `firstWall`. */
export function lastWallOf(recurrence: Recurrence, firstWall: number, toWall: number): number | undefined {
  let last: number | undefined;
  for (
    let spanMs = DAY, end = Math.min(toWall, recurrence.lastWall);
    last === undefined && end >= firstWall;
    spanMs *= 4
  ) {
    recurrence.forEach(end - spanMs, end, (wall) => {
      last = wall;
      return true;
    });
    end -= spanMs;
  }
  return last;
}

/** UNTIL as RFC 5545 wants it: a date for dates, a local time for floating times, and else UTC. */
function untilText({ isDate, form, tzid, followsViewer }: TimeStyle, wall: number, instantMs: number): string {
  if (isDate) return formatBasic(Math.min(wall, LAST_WALL), "date");
  // In an unknown zone, a UTC time would end the series at another instance for each viewer.
  const floats = form === "local" && (!tzid || followsViewer === true);
  return formatBasic(Math.min(floats ? wall : instantMs, LAST_WALL), floats ? "local" : "utc");
}

/** Ends a rule with the instance at `lastWall`. The end of that day is safest with readers that get zones wrong. */
export function endRule(parts: RuleParts, style: TimeStyle, lastWall: number, nextWall: number | undefined): void {
  const dayEnd = midnightOf(lastWall) + DAY - SECOND;
  const { zone } = style;
  const isCrowded =
    nextWall !== undefined && (nextWall <= dayEnd || zone.toInstant(nextWall) <= zone.toInstant(dayEnd));
  const wall = isCrowded ? lastWall : dayEnd;
  parts.delete("COUNT");
  parts.set("UNTIL", untilText(style, wall, zone.toInstant(wall)));
}

function invalidRule(text: string, why: string): IcsError {
  return icsError("invalid_rule", `The rule ${quote(text)} ${why}.`);
}

/** This many instances must agree: over five years of a monthly rule, and a year of a daily one. */
export const SAMPLE = 400;

/**
 * The rule that goes on unchanged when its series begins at a later instance. SKIP may have moved that instance, so
 * the date that the rule took from its old start is then spelt out.
 */
export function ruleFrom(text: string, old: Start, wall: number): string {
  const rule = ruleOf(text);
  if (!rule || !countsMonths(rule)) return text;
  const parts = rulePartsOf(text);
  const [before, after] = [new DayFilter(rule, dayOfWall(old.wall)), new DayFilter(rule, dayOfWall(wall))];
  // From a start on its day of the month, a yearly rule that fired every month would be read as a birthday.
  if (!before.months && after.months) return textOfParts(parts.set("BYMONTH", "1,2,3,4,5,6,7,8,9,10,11,12"));
  if (!rule.skip) return text;
  const isMoved = `${before.months} ${before.monthDays}` !== `${after.months} ${after.monthDays}`;
  if (isMoved && before.months) parts.set("BYMONTH", before.months.map(monthText).join());
  if (isMoved && before.monthDays) parts.set("BYMONTHDAY", before.monthDays.join());
  const spelt = isMoved ? textOfParts(parts) : text;
  const later = (one: Rule, start: Start): string =>
    wallsOf(recurrenceOf(withoutEnd(one), start), wall + 1, SAMPLE, addYears(wall, 60)).join();
  if (later(rule, old) === later(ruleOf(spelt) as Rule, { ...old, wall })) return spelt;
  throw invalidRule(
    text,
    `cannot go on from ${formatDate(wall)}, which stands in for a date that does not exist. Choose another occurrence`,
  );
}

/** What RFC 5545 3.3.10 forbids, since readers differ on it. */
function whyForbidden(rule: Rule, parts: RuleParts, isDate: boolean): string | undefined {
  const { frequency } = rule;
  if (/^(?:BACK|FOR)WARD$/.test(parts.get("SKIP") ?? "") && !rule.skip)
    return "SKIP needs RSCALE, such as RSCALE=GREGORIAN";
  if (rule.ignored.length > 0) return `${quote(rule.ignored.join(";"))} is not understood`;
  if (rule.count !== undefined && rule.until) return "it has both COUNT and UNTIL";
  if (isDate && (isSubDaily(frequency) || rule.byHour || rule.byMinute || rule.bySecond))
    return "an all-day event has no times of day";
  if (rule.byWeekNo && frequency !== "YEARLY") return "BYWEEKNO needs FREQ=YEARLY";
  if (rule.byYearDay && frequency !== "YEARLY" && !isSubDaily(frequency)) return "BYYEARDAY needs FREQ=YEARLY";
  if (rule.byMonthDay && frequency === "WEEKLY") return "BYMONTHDAY does not go with FREQ=WEEKLY";
  if (rule.byDay?.some(({ ordinal }) => ordinal !== 0) && (!countsMonths(rule) || rule.byWeekNo))
    return "a numbered BYDAY needs FREQ=MONTHLY or YEARLY";
  const filters = [...parts.keys()].filter((name) => name.startsWith("BY"));
  return rule.bySetPos && filters.length === 1 ? "BYSETPOS needs another BY part" : undefined;
}

function checkFit(text: string, rule: Rule, start: Start): void {
  const { wall, style } = start;
  const describe = (at: number): string => `${formatWeekday(at)} ${style.isDate ? formatDate(at) : formatWall(at)}`;
  if (recurrenceOf(rule, start).endsBeforeStart)
    throw invalidRule(text, `ends before its start, ${describe(wall)}. Give a later UNTIL`);
  // INTERVAL is ignored here, because the series could start in any period.
  const everyPeriod = recurrenceOf({ ...withoutEnd(rule), interval: 1 }, start, false);
  const [fit] = wallsOf(everyPeriod, wall, 1, addYears(wall, 400));
  if (fit === undefined) throw invalidRule(text, "has no dates at all. Check its BY parts");
  const what = dayOfWall(fit) === dayOfWall(wall) ? "time" : "date";
  if (fit !== wall)
    throw invalidRule(
      text,
      `does not fit the start, ${describe(wall)}. The first ${what} that fits is ${describe(fit)}`,
    );
}

/** A user's rule as it is to be written. It must be valid and must generate its start. */
export function checkedRule(text: string, start: Start): string {
  const example = "Use a rule such as FREQ=WEEKLY;BYDAY=MO,WE;COUNT=10";
  if (/DTSTART/i.test(text)) throw invalidRule(text, "holds a DTSTART. Give only its RRULE, and the start beside it");
  const parts = rulePartsOf(text);
  const rule = readRule(text.trim());
  if (typeof rule === "string") throw invalidRule(text, `cannot be read: ${rule}. ${example}`);
  const isRepeated = text.split("=").length - 1 !== parts.size;
  const why = isRepeated ? "a part is empty or is given twice" : whyForbidden(rule, parts, start.style.isDate);
  if (why) throw invalidRule(text, `is not valid: ${why}. ${example}`);

  const { until } = rule;
  if (until) {
    const { zone, isDate } = start.style;
    const utcWall = isDate ? until.wall + (until.offsetMs ?? 0) : zone.toWall(until.wall);
    const wall = until.form === "date" ? until.wall + DAY - SECOND : until.form === "utc" ? utcWall : until.wall;
    parts.set("UNTIL", untilText(start.style, wall, until.form === "utc" ? until.wall : zone.toInstant(wall)));
  }
  checkFit(text, { ...rule, until: parseTimeText(parts.get("UNTIL") ?? "") }, start);
  return textOfParts(parts);
}
