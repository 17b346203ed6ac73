import { icsError } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import {
  addYears,
  DAY,
  dayOfWall,
  HOUR,
  LAST_WALL,
  MINUTE,
  midnightOf,
  modulo,
  SECOND,
  weekdayOf,
} from "../time/civil.js";
import { formatDate } from "../time/format.js";
import { isSubDaily } from "../time/rules/pattern.js";
import type { Recurrence } from "../time/rules/recurrence.js";
import {
  countsMonths,
  hasPlainDates,
  type Rule,
  type RuleParts,
  rulePartsOf,
  textOfParts,
  WEEKDAY_CODES,
} from "../time/rules/rule.js";
import { GREGORIAN, monthText } from "../time/rules/scale.js";
import { endRule, lastWallOf, recurrenceOf, ruleOf, SAMPLE, wallsOf, withoutEnd } from "./rule-text.js";
import type { TimeStyle, Times } from "./time-style.js";

/** In a monthly rule, an instance lands within this of where a fixed shift would put it. */
const DRIFT_MS = 14 * DAY;
const CLOCK_PARTS = [
  ["BYHOUR", HOUR, 24],
  ["BYMINUTE", MINUTE, 60],
  ["BYSECOND", SECOND, 60],
] as const;

/** A series moves so that what was at one wall time is at another. */
export interface Move {
  /** The master's times before. */
  old: Times;
  style: TimeStyle;
  fromWall: number;
  toWall: number;
}

/** Where a fixed shift puts a wall time. */
export function shifted({ style, fromWall, toWall }: Move, wall: number): number {
  return style.isDate ? midnightOf(wall) + toWall - midnightOf(fromWall) : wall + toWall - fromWall;
}

function mapList(parts: RuleParts, name: string, change: (item: string) => string | number): void {
  const items = parts.get(name)?.split(",").filter(Boolean);
  if (items) parts.set(name, items.map(change).join());
}

function shiftClock(parts: RuleParts, { style, fromWall, toWall }: Move): void {
  for (const [name, unitMs, range] of CLOCK_PARTS) {
    const steps = Math.floor(toWall / unitMs) - Math.floor(fromWall / unitMs);
    if (style.isDate) parts.delete(name);
    else mapList(parts, name, (item) => modulo(Number(item) + steps, range));
  }
}

/**
 * Whether the rule already has the new weekday, which makes a move ambiguous, as when a Monday-to-Friday series moves
 * by a day.
 */
function hasWeekdayAlready({ byDay }: Rule, fromDay: number, toDay: number): boolean {
  const weekdays = new Set(byDay?.map(({ weekday }) => weekday));
  return (toDay - fromDay) % 7 !== 0 && weekdays.size < 7 && weekdays.has(weekdayOf(toDay));
}

function shiftDays(parts: RuleParts, rule: Rule, fromDay: number, toDay: number): void {
  const days = toDay - fromDay;
  const { scale } = rule;
  const [from, to] = [scale.dateOfDay(fromDay), scale.dateOfDay(toDay)];
  const fromEnd = to.day - scale.daysInMonth(to.year, to.month) - 1;
  const rotate = (weekday: number): string => WEEKDAY_CODES[modulo(weekday + days, 7)] as string;
  const weekdays = new Set(rule.byDay?.map(({ weekday }) => weekday));

  const week = (old: number): number =>
    old < 0 && fromEnd >= -7 * -old ? Math.floor(fromEnd / 7) : to.day > 28 ? -1 : Math.ceil(to.day / 7);
  const [only] = rule.byDay?.length === 1 && countsMonths(rule) ? rule.byDay : [];
  if (only?.ordinal) parts.set("BYDAY", `${week(only.ordinal)}${rotate(only.weekday)}`);
  else if (weekdays.size < 7)
    mapList(parts, "BYDAY", (item) => item.slice(0, -2) + rotate(WEEKDAY_CODES.indexOf(item.slice(-2))));
  if (only && !only.ordinal && rule.bySetPos?.length === 1) mapList(parts, "BYSETPOS", (item) => week(Number(item)));

  if (rule.byMonthDay?.length === 1)
    mapList(parts, "BYMONTHDAY", (item) => (Number(item) < 0 && fromEnd >= -7 ? fromEnd : to.day));
  else mapList(parts, "BYMONTHDAY", (item) => Number(item) + days);
  // Where leap months come and go, months cannot be counted along, and only the moved one is known.
  const shiftMonth = (item: string): string | number =>
    scale === GREGORIAN
      ? modulo(Number(item) - 1 + to.month - from.month, 12) + 1
      : item === monthText(from.month)
        ? monthText(to.month)
        : item;
  if (countsMonths(rule)) mapList(parts, "BYMONTH", shiftMonth);

  // In a rule that skips weeks, days that were in the same week must stay in the same week, so WKST moves too.
  const laps = new Set([...weekdays].map((weekday) => Math.floor((modulo(weekday - rule.weekStart, 7) + days) / 7)));
  if (rule.frequency === "WEEKLY" && (rule.interval > 1 || rule.bySetPos) && laps.size > 1)
    parts.set("WKST", rotate(rule.weekStart));
}

function nearest(recurrence: Recurrence, wall: number): number | undefined {
  const near = wallsOf(recurrence, wall - DRIFT_MS, SAMPLE, wall + DRIFT_MS);
  return near.sort((a, b) => Math.abs(a - wall) - Math.abs(b - wall))[0];
}

/** One rule before and after a move, and which new instance each old one becomes. */
export class RulePair {
  readonly before: Recurrence;
  readonly after: Recurrence;
  private readonly drifts: boolean;
  /** With SKIP or leap months, a rule can keep every instance and still miss the day that was asked for. */
  private readonly mayMiss: boolean;

  constructor(
    oldRule: Rule,
    newRule: Rule,
    private readonly move: Move,
    readonly startWall: number,
  ) {
    this.before = recurrenceOf(withoutEnd(oldRule), move.old, false);
    this.after = recurrenceOf(withoutEnd(newRule), { style: move.style, wall: startWall }, false);
    this.drifts = countsMonths(newRule);
    this.mayMiss = !hasPlainDates(newRule);
  }

  follow(wall: number): number {
    if (wall === this.move.old.wall) return this.startWall;
    const moved = shifted(this.move, wall);
    return (this.drifts && this.before.includes(wall) ? nearest(this.after, moved) : undefined) ?? moved;
  }

  /** Whether the instances correspond one to one. */
  get corresponds(): boolean {
    const { old, fromWall, toWall } = this.move;
    const { wall } = old;
    if (this.mayMiss && this.before.includes(fromWall) && this.follow(fromWall) !== toWall) return false;
    const olds = wallsOf(this.before, wall + 1, SAMPLE, addYears(wall, 30));
    const news = olds.length > 0 ? wallsOf(this.after, this.startWall + 1, olds.length) : [];
    return olds.every((one, index) => this.follow(one) === news[index]);
  }
}

/** The new DTSTART. In a monthly rule it follows the pattern: the second Tuesday may become the second Wednesday. */
function newStartOf(oldRule: Rule, rule: Rule, move: Move): number {
  const { old, style, toWall } = move;
  const moved = shifted(move, old.wall);
  if (move.fromWall === old.wall || !countsMonths(rule)) return moved;
  if (!recurrenceOf(withoutEnd(oldRule), old, false).includes(old.wall)) return moved;
  // An instance that SKIP has moved does not show the series' own date, which a new time of day must keep.
  if (rule.skip && dayOfWall(move.fromWall) === dayOfWall(toWall)) return moved;
  const { month, day } = rule.scale.dateOfDay(dayOfWall(toWall));
  const probe: Rule = { ...withoutEnd(rule), interval: 1 };
  if (!rule.byDay && !rule.byMonthDay && !rule.byYearDay && !rule.byWeekNo) {
    probe.byMonthDay = [day];
    if (rule.frequency === "YEARLY") probe.byMonth ??= [month];
  }
  return nearest(recurrenceOf(probe, { style, wall: moved - DRIFT_MS }, false), moved) ?? moved;
}

/** Pairs an old rule with one that the user gave. */
export function pairRules(oldRule: Rule, rule: Rule, move: Move): RulePair {
  return new RulePair(oldRule, rule, move, newStartOf(oldRule, rule, move));
}

/** Moves UNTIL so that the series keeps its number of instances. It stays as written when that needs no move. */
function shiftUntil(parts: RuleParts, oldRule: Rule, rule: Rule, pair: RulePair, { old, style }: Move): void {
  if (!oldRule.until) return;
  const lastOf = (one: Rule, start: Pick<Times, "style" | "wall">): number | undefined =>
    lastWallOf(recurrenceOf({ ...one, count: undefined }, start), start.wall, LAST_WALL);
  const last = Math.min(pair.follow(lastOf(oldRule, old) ?? old.wall), LAST_WALL);
  const keepsForm = style.isDate === old.style.isDate;
  if (keepsForm && lastOf(rule, { style, wall: pair.startWall }) === last) return;
  const count = parts.get("COUNT");
  endRule(parts, style, last, wallsOf(pair.after, last + 1, 1)[0]);
  if (count) parts.set("COUNT", count);
}

/** The rule whose instances are those of `text`, moved. */
export function shiftRule(text: string, move: Move, startWall?: number): { text: string; pair: RulePair } {
  const [oldRule, parts] = [ruleOf(text), rulePartsOf(text)];
  const [fromDay, toDay] = [dayOfWall(move.fromWall), dayOfWall(move.toWall)];
  shiftClock(parts, move);
  if (oldRule && fromDay !== toDay) shiftDays(parts, oldRule, fromDay, toDay);
  if (oldRule && hasWeekdayAlready(oldRule, fromDay, toDay)) {
    const inZone = move.style.isDate ? "" : ` in ${quote(move.style.zone.id)}`;
    const message =
      `The rule ${quote(text)} has the weekday of ${formatDate(move.toWall)} already, so it is unclear whether its days should move. ` +
      `To change only the time of day, give a start on ${formatDate(move.fromWall)}${inZone}. ` +
      `To move every day along, add the rrule ${textOfParts(parts)}. To begin on the new day and keep the weekdays, add the old rrule.`;
    throw icsError("invalid_rule", message);
  }
  const rule = ruleOf(textOfParts(parts));
  if (oldRule && rule && !(move.style.isDate && !move.old.style.isDate && isSubDaily(rule.frequency))) {
    const pair = new RulePair(oldRule, rule, move, startWall ?? newStartOf(oldRule, rule, move));
    if (pair.corresponds) {
      shiftUntil(parts, oldRule, rule, pair, move);
      return { text: textOfParts(parts) === textOfParts(rulePartsOf(text)) ? text : textOfParts(parts), pair };
    }
  }
  const why = oldRule && countsMonths(oldRule) && fromDay !== toDay ? ", since months differ in their days" : "";
  const message =
    `With the new start, the rule ${quote(text)} would gain or lose occurrences${why}. ` +
    "Give the rrule that you want as well, which may be the same one.";
  throw icsError("invalid_rule", message);
}
