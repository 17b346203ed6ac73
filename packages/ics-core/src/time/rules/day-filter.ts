import { spend } from "../../base/budget.js";
import { dayOfDate, modulo, weekdayOf } from "../civil.js";
import { countsMonths, type Rule, type WeekdayNumber } from "./rule.js";
import { daysWithSkip, movesYearDays } from "./skip.js";

const EVERY_WEEKDAY = 0b1111111;

/** These 28 years hold every combination of leap year and first weekday, so a rule that misses them never fires. */
export const CYCLE_START = dayOfDate(2001, 1, 1);
export const CYCLE_DAYS = 28 * 365 + 7;

/** Whether `list` names the `position` (from 1) among `length` things, counted from either end. */
function listsPosition(list: readonly number[], position: number, length: number): boolean {
  return list.includes(position) || list.includes(position - length - 1);
}

/** How far it is to the next day of the month that `list` names, or else to the next month. */
function daysUntil(list: readonly number[], monthDay: number, monthLength: number): number {
  let next = monthLength + 1;
  for (const named of list) {
    const day = named > 0 ? named : monthLength + 1 + named;
    if (day >= monthDay && day < next) next = day;
  }
  return next - monthDay;
}

function isInWeeks(day: number, weeks: readonly number[], { weekStart, scale }: Rule): boolean {
  // A week belongs to the year that holds its fourth day.
  const fourth = day - modulo(weekdayOf(day) - weekStart, 7) + 3;
  const { year } = scale.dateOfDay(fourth);
  const week = Math.floor((fourth - scale.firstDayOfYear(year)) / 7) + 1;
  return listsPosition(weeks, week, week + Math.floor((scale.firstDayOfYear(year + 1) - 1 - fourth) / 7));
}

/** Google writes a birthday as a yearly rule with only its day of the month. By RFC 5545 that would fire monthly. */
function isAnniversary(rule: Rule, startDay: number): boolean {
  if (rule.frequency !== "YEARLY" || rule.byMonthDay?.length !== 1) return false;
  const { byMonth, byDay, byYearDay, byWeekNo, bySetPos, byHour, byMinute, bySecond } = rule;
  const hasOtherPart = byMonth ?? byDay ?? byYearDay ?? byWeekNo ?? bySetPos ?? byHour ?? byMinute ?? bySecond;
  return !hasOtherPart && rule.byMonthDay[0] === rule.scale.dateOfDay(startDay).day;
}

/** Picks the days that a rule's BY parts allow, with what they leave open taken from the start. */
export class DayFilter {
  /** The weekdays that it may allow. Bit 0 is Monday. */
  private readonly weekdayBits: number = EVERY_WEEKDAY;
  readonly months: readonly number[] | undefined;
  readonly monthDays: readonly number[] | undefined;
  /** BYDAY, when it has ordinals such as `2TU`. */
  private readonly ordinals: readonly WeekdayNumber[] | undefined;
  /** False when the weekday alone decides. */
  readonly needsDate: boolean;
  /** What looking at one day costs. */
  private readonly steps: number;

  constructor(
    private readonly rule: Rule,
    startDay: number,
  ) {
    const { frequency, byDay, byWeekNo, scale } = rule;
    this.months = rule.byMonth;
    this.monthDays = rule.byMonthDay;
    const countsOrdinals = countsMonths(rule);
    if (byDay) {
      this.weekdayBits = byDay.reduce((bits, { weekday }) => bits | (1 << weekday), 0);
      if (countsOrdinals && byDay.some(({ ordinal }) => ordinal !== 0)) this.ordinals = byDay;
    } else if (!rule.byMonthDay && !rule.byYearDay) {
      if (frequency === "WEEKLY" || (countsOrdinals && byWeekNo)) this.weekdayBits = 1 << weekdayOf(startDay);
      else if (countsOrdinals) {
        const { month, day } = scale.dateOfDay(startDay);
        this.monthDays = [day];
        if (frequency === "YEARLY") this.months ??= [month];
      }
    }
    if (isAnniversary(rule, startDay)) this.months = [scale.dateOfDay(startDay).month];
    this.needsDate = Boolean(this.months ?? this.monthDays ?? this.ordinals ?? rule.byYearDay ?? byWeekNo);
    const listed = (this.monthDays?.length ?? 0) + (this.ordinals?.length ?? 0) + (rule.byYearDay?.length ?? 0);
    this.steps = this.needsDate ? (byWeekNo ? 2 : 0.7) + listed / 40 : 0.1;
  }

  /** The first allowed day from `from` to `last`; a day after `last` when there is none. */
  next(from: number, last: number): number {
    let day = from;
    while (day <= last) {
      spend(this.steps);
      const skip = this.daysToSkip(day);
      if (skip === 0) break;
      day += skip;
    }
    return day;
  }

  /** The first day from `from` on whose weekday is allowed. */
  nextWeekday(from: number): number {
    const ahead = (this.weekdayBits | (this.weekdayBits << 7)) >> weekdayOf(from);
    return from + 31 - Math.clz32(ahead & -ahead);
  }

  /** The days that one whole period gives, ascending. SKIP may move some of them out of it. */
  daysOf(first: number, last: number): number[] {
    const { rule } = this;
    if (rule.skip && countsMonths(rule)) {
      return daysWithSkip(rule, this, first, last).filter((day) => {
        spend(this.steps);
        if ((this.weekdayBits & (1 << weekdayOf(day))) === 0) return false;
        const { year, month, day: monthDay } = rule.scale.dateOfDay(day);
        return this.allowsPlace(day, year, monthDay, rule.scale.daysInMonth(year, month));
      });
    }
    const days: number[] = [];
    for (let day = this.next(first, last); day <= last; day = this.next(day + 1, last)) days.push(day);
    return days;
  }

  /** False for a rule such as 30 February. */
  allowsAnyDay(): boolean {
    return this.next(CYCLE_START, CYCLE_START + CYCLE_DAYS) <= CYCLE_START + CYCLE_DAYS;
  }

  /** 0 when the day is allowed; else a number of days, from this one on, that are not. */
  private daysToSkip(day: number): number {
    const toWeekday = this.nextWeekday(day) - day;
    if (toWeekday > 0 || !this.needsDate) return toWeekday;

    const { scale } = this.rule;
    const { year, month, day: monthDay } = scale.dateOfDay(day);
    const monthLength = scale.daysInMonth(year, month);
    if (this.months && !this.months.includes(month)) return monthLength - monthDay + 1;
    const toMonthDay = this.monthDays ? daysUntil(this.monthDays, monthDay, monthLength) : 0;
    if (toMonthDay > 0) return toMonthDay;
    return this.allowsPlace(day, year, monthDay, monthLength) ? 0 : 1;
  }

  /** Whether BYYEARDAY, BYWEEKNO and the ordinals of BYDAY allow the day. */
  private allowsPlace(day: number, year: number, monthDay: number, monthLength: number): boolean {
    const { byYearDay, byWeekNo, byMonth, frequency, scale } = this.rule;
    if (!byYearDay && !byWeekNo && !this.ordinals) return true;
    const inMonth = frequency === "MONTHLY" || byMonth !== undefined;
    if (inMonth && !byYearDay && !byWeekNo) return this.allowsOrdinal(day, monthDay, monthLength);
    const newYear = scale.firstDayOfYear(year);
    const yearDay = day - newYear + 1;
    const yearLength = scale.firstDayOfYear(year + 1) - newYear;
    if (byYearDay && !listsPosition(byYearDay, yearDay, yearLength) && !movesYearDays(this.rule)) return false;
    if (byWeekNo && !isInWeeks(day, byWeekNo, this.rule)) return false;
    return inMonth ? this.allowsOrdinal(day, monthDay, monthLength) : this.allowsOrdinal(day, yearDay, yearLength);
  }

  /** Whether the ordinals of BYDAY allow the day, which is at `position` in a month or year of `length` days. */
  private allowsOrdinal(day: number, position: number, length: number): boolean {
    if (!this.ordinals) return true;
    const weekday = weekdayOf(day);
    const fromStart = Math.ceil(position / 7);
    const fromEnd = -1 - Math.floor((length - position) / 7);
    for (const { weekday: wanted, ordinal } of this.ordinals) {
      if (wanted === weekday && (ordinal === 0 || ordinal === fromStart || ordinal === fromEnd)) return true;
    }
    return false;
  }
}
