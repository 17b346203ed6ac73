import { spend } from "../../base/budget.js";
import { dayOfWall, modulo, weekdayOf } from "../civil.js";
import type { TimeValue } from "../values.js";
import { CYCLE_DAYS, CYCLE_START, DayFilter } from "./day-filter.js";
import { countsMonths, type Frequency, hasPlainDates, type Rule, sortedSet } from "./rule.js";
import type { Scale } from "./scale.js";

const DAY_SECONDS = 86_400;
const UNIT_SECONDS: Partial<Record<Frequency, number>> = { SECONDLY: 1, MINUTELY: 60, HOURLY: 3600 };
const LONGEST_SKIP_DAYS = 31;
const NONE: readonly number[] = [];
const MIDNIGHT: readonly number[] = [0];

/** The seconds after midnight, ascending, at which a rule fires on a day that it allows. */
export type TimesOfDay = (day: number) => readonly number[];

/** Stands for a rule whose BY parts allow no time of day. */
const NEVER: TimesOfDay = () => NONE;

export function isSubDaily(frequency: Frequency): boolean {
  return UNIT_SECONDS[frequency] !== undefined;
}

/** The ascending indexes that BYSETPOS picks from a set of `size`. */
function pickedIndexes(positions: readonly number[], size: number): number[] {
  spend(8 + 2 * positions.length);
  const indexes = positions.map((position) => (position > 0 ? position - 1 : size + position));
  return [...new Set(indexes)].filter((index) => index >= 0 && index < size).sort((a, b) => a - b);
}

/** The seconds into one unit (a day, hour, minute or second) that the finer BY parts expand to. */
function offsetsWithin(unit: number, rule: Rule, startSecond: number): readonly number[] {
  if (!rule.byHour && !rule.byMinute && !rule.bySecond) return [startSecond % unit];
  const hours = unit > 3600 ? (rule.byHour ?? [Math.floor(startSecond / 3600)]) : MIDNIGHT;
  const minutes = unit > 60 ? (rule.byMinute ?? [Math.floor(startSecond / 60) % 60]) : MIDNIGHT;
  const seconds = unit > 1 ? (rule.bySecond?.filter((second) => second < 60) ?? [startSecond % 60]) : MIDNIGHT;
  spend(3 * hours.length * minutes.length * seconds.length);
  return hours.flatMap((hour) => minutes.flatMap((minute) => seconds.map((s) => hour * 3600 + minute * 60 + s)));
}

/** Whether the coarser BY parts, which only limit, allow the unit that begins at `second`. */
function allowsUnit(unit: number, { byHour, byMinute, bySecond }: Rule, second: number): boolean {
  if (byHour && !byHour.includes(Math.floor(second / 3600))) return false;
  if (unit <= 60 && byMinute && !byMinute.includes(Math.floor(second / 60) % 60)) return false;
  return unit > 1 || !bySecond || bySecond.includes(second % 60);
}

function subDailyTimes(rule: Rule, unit: number, offsets: readonly number[], startEpochSecond: number): TimesOfDay {
  const step = unit * rule.interval;
  const firstUnit = startEpochSecond - modulo(startEpochSecond, unit);
  // Days differ only in where the first step lands. All those phases together hold each second at most once.
  const byPhase = new Map<number, number[]>();
  return (day) => {
    const phase = modulo(firstUnit - day * DAY_SECONDS, step);
    if (phase >= DAY_SECONDS) return NONE;
    let times = byPhase.get(phase);
    if (times) return times;
    spend(5 + Math.ceil((DAY_SECONDS - phase) / step) * (0.5 + offsets.length / 2));
    times = [];
    for (let second = phase; second < DAY_SECONDS; second += step) {
      if (allowsUnit(unit, rule, second)) for (const offset of offsets) times.push(second + offset);
    }
    byPhase.set(phase, times);
    return times;
  };
}

/** BYSETPOS is applied here when the rule's period is a day or less. */
function timesOfDay(rule: Rule, startWall: number, isDate: boolean): TimesOfDay {
  const startEpochSecond = Math.floor(startWall / 1000);
  const unit = UNIT_SECONDS[rule.frequency] ?? DAY_SECONDS;
  const all =
    isDate && unit === DAY_SECONDS ? MIDNIGHT : offsetsWithin(unit, rule, modulo(startEpochSecond, DAY_SECONDS));
  const positions = unit < DAY_SECONDS || rule.frequency === "DAILY" ? rule.bySetPos : undefined;
  const offsets = positions ? pickedIndexes(positions, all.length).map((index) => all[index] as number) : all;
  if (offsets.length === 0) return NEVER;
  if (unit === DAY_SECONDS) return () => offsets;
  const times = subDailyTimes(rule, unit, offsets, startEpochSecond);
  return isDate ? (day) => (times(day).length > 0 ? MIDNIGHT : NONE) : times;
}

/** The rule fires no more often than this on any day. */
export function mostPerDay({ frequency, interval, byHour, byMinute, bySecond }: Rule): number {
  const unit = UNIT_SECONDS[frequency] ?? DAY_SECONDS;
  const sizeOf = (list: readonly number[] | undefined, seconds: number): number =>
    unit > seconds && list ? list.length : 1;
  return Math.ceil(DAY_SECONDS / (unit * interval)) * sizeOf(byHour, 3600) * sizeOf(byMinute, 60) * sizeOf(bySecond, 1);
}

/**
 * The days, weeks, months or years in which a rule fires, numbered from the one that holds its start. Arithmetic finds
 * the period of any day, which is what lets a rule jump to a window.
 */
export class Periods {
  private readonly unit: "day" | "month" | "year";
  private readonly scale: Scale;
  private readonly length: number;
  private readonly step: number;
  private readonly origin: number;

  constructor({ frequency, interval, weekStart, scale }: Rule, startDay: number) {
    this.unit = frequency === "YEARLY" ? "year" : frequency === "MONTHLY" ? "month" : "day";
    this.scale = scale;
    this.length = frequency === "WEEKLY" ? 7 : 1;
    // No step needs to reach past the year 9999, and this keeps the arithmetic in small integers.
    this.step = isSubDaily(frequency) ? 1 : this.length * Math.min(interval, 4_000_000);
    this.origin = this.unitOf(startDay) - modulo(weekdayOf(startDay) - weekStart, this.length);
  }

  /** The last period that begins on or before the day. */
  at(day: number): number {
    return Math.floor((this.unitOf(day) - this.origin) / this.step);
  }

  firstDay(period: number): number {
    return this.dayOf(this.origin + period * this.step);
  }

  lastDay(period: number): number {
    return this.dayOf(this.origin + period * this.step + this.length) - 1;
  }

  /** For a day after the start: the day itself if a period holds it, else the first day of the next period. */
  firstDayFrom(day: number): number {
    const { step, length } = this;
    if (step === length) return day;
    const unit = this.unitOf(day);
    const into = (unit - this.origin) % step;
    return into < length ? day : this.dayOf(unit + step - into);
  }

  private unitOf(day: number): number {
    if (this.unit === "day") return day;
    return this.unit === "month" ? this.scale.monthCountOf(day) : this.scale.dateOfDay(day).year;
  }

  private dayOf(unit: number): number {
    if (this.unit === "day") return unit;
    return this.unit === "month" ? this.scale.firstDayOfMonth(unit) : this.scale.firstDayOfYear(unit);
  }
}

/** Takes one day with its seconds after midnight, and returns whether to go on. */
type DayVisitor = (day: number, seconds: readonly number[]) => boolean;

/** The days and times on which a rule fires, without regard to its start, COUNT or UNTIL. */
export class Pattern {
  private readonly periods: Periods;
  private readonly days: DayFilter;
  private readonly times: TimesOfDay;
  /** BYSETPOS, when it picks among several days. */
  private readonly positions: readonly number[] | undefined;
  private possible: boolean | undefined = undefined;
  /**
   * The last period that BYSETPOS was applied to. An EXRULE asks about the same period once for each instance in it.
   */
  private lastPick: { first: number; picked: Map<number, number[]> } | undefined = undefined;

  constructor(
    private readonly rule: Rule,
    start: TimeValue,
  ) {
    const startDay = dayOfWall(start.wall);
    this.periods = new Periods(rule, startDay);
    this.days = new DayFilter(rule, startDay);
    this.times = timesOfDay(rule, start.wall, start.isDate);
    this.positions = rule.frequency === "DAILY" || isSubDaily(rule.frequency) ? undefined : rule.bySetPos;
  }

  /**
   * The number of days after which the pattern repeats. Infinite when it goes by dates, whose months and years differ
   * in length.
   */
  get cycleDays(): number {
    return this.days.needsDate || countsMonths(this.rule) ? Number.POSITIVE_INFINITY : 7 * this.rule.interval;
  }

  /**
   * The first day from `fromDay`, which is after the start, to `toDay`; a later day when there is none. It does not
   * apply BYSETPOS or SKIP.
   */
  nextDay(fromDay: number, toDay: number): number {
    const { days, periods } = this;
    for (let day = fromDay; ; ) {
      const allowed = days.needsDate ? days.next(day, toDay) : days.nextWeekday(day);
      if (allowed > toDay) return allowed;
      day = periods.firstDayFrom(allowed);
      if (day === allowed || day > toDay) return day;
    }
  }

  /** Visits the days from `fromDay` to `toDay`, both included. False when the visitor stopped it. */
  forEachDay(fromDay: number, toDay: number, visit: DayVisitor): boolean {
    const { periods, days, positions } = this;
    if (this.times === NEVER || (toDay - fromDay > CYCLE_DAYS && !this.canFire())) return true;
    if (this.rule.skip && countsMonths(this.rule)) return this.forEachDayWithSkip(fromDay, toDay, visit);
    const stepsPerPeriod = countsMonths(this.rule) ? 3 : 0.5;
    for (let period = periods.at(fromDay); ; period++) {
      spend(stepsPerPeriod);
      const first = periods.firstDay(period);
      if (first > toDay) return true;
      const last = periods.lastDay(period);
      if (last < fromDay) continue;
      if (positions) {
        for (const [day, seconds] of this.pick(positions, first, last)) {
          spend(0.3);
          if (day >= fromDay && day <= toDay && !visit(day, seconds)) return false;
        }
        continue;
      }
      const end = Math.min(last, toDay);
      for (let day = days.next(Math.max(first, fromDay), end); day <= end; day = days.next(day + 1, end)) {
        if (!visit(day, this.times(day))) return false;
      }
    }
  }

  /**
   * SKIP may move a date to the day before its period, or up to a month after it. It may land on a date of the
   * neighbouring period, so each day waits until no later period can give it.
   */
  private forEachDayWithSkip(fromDay: number, toDay: number, visit: DayVisitor): boolean {
    const { periods, days, positions } = this;
    const waiting = new Map<number, readonly number[]>();
    for (let period = Math.max(0, periods.at(fromDay - LONGEST_SKIP_DAYS)); ; period++) {
      const first = periods.firstDay(period);
      for (const [day, seconds] of [...waiting].sort(([a], [b]) => a - b)) {
        if (day >= first - 1) break;
        waiting.delete(day);
        if (!visit(day, seconds)) return false;
      }
      if (first - 1 > toDay) return true;
      const last = periods.lastDay(period);
      const found = positions
        ? this.pick(positions, first, last)
        : days.daysOf(first, last).map((day) => [day, this.times(day)] as const);
      for (const [day, seconds] of found) {
        spend(3);
        if (day < fromDay || day > toDay) continue;
        const other = waiting.get(day);
        waiting.set(day, other && positions ? sortedSet([...other, ...seconds]) : seconds);
      }
    }
  }

  /** False for a rule such as 30 February, or the sixth Monday of a month. */
  private canFire(): boolean {
    // Other scales have no short cycle: a leap month may stay away for centuries.
    if (!hasPlainDates(this.rule)) return true;
    this.possible ??= this.positions ? this.picksAnyDay(this.positions) : this.days.allowsAnyDay();
    return this.possible;
  }

  private picksAnyDay(positions: readonly number[]): boolean {
    const periods = new Periods({ ...this.rule, interval: 1 }, CYCLE_START);
    for (let period = 0; periods.firstDay(period) <= CYCLE_START + CYCLE_DAYS; period++) {
      if (this.pick(positions, periods.firstDay(period), periods.lastDay(period)).size > 0) return true;
    }
    return false;
  }

  /** Applies BYSETPOS to one whole period, whatever part of it was asked for. */
  private pick(positions: readonly number[], first: number, last: number): Map<number, number[]> {
    if (this.lastPick?.first === first) return this.lastPick.picked;
    const allowed = this.days.daysOf(first, last);
    const seconds = this.times(first);
    const picked = new Map<number, number[]>();
    for (const index of pickedIndexes(positions, allowed.length * seconds.length)) {
      const day = allowed[Math.floor(index / seconds.length)] as number;
      const ofDay = picked.get(day) ?? [];
      ofDay.push(seconds[index % seconds.length] as number);
      picked.set(day, ofDay);
    }
    this.lastPick = { first, picked };
    return picked;
  }
}
