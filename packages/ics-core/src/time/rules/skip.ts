import { spend } from "../../base/budget.js";
import { type Rule, sortedSet } from "./rule.js";

// RFC 7529 applies SKIP twice: to a month that the year lacks, and then to a day that the month lacks.

/** The months and days of the month that a rule names or takes from its start. Undefined stands for all. */
export interface NamedDates {
  readonly months: readonly number[] | undefined;
  readonly monthDays: readonly number[] | undefined;
}

const EVERY_DAY = Array.from({ length: 31 }, (_, index) => index + 1);

/** The counts of the named months from `first` to `last`, and of those that stand in for a missing leap month. */
function monthsWithSkip(
  { scale, skip, frequency }: Rule,
  { months }: NamedDates,
  first: number,
  last: number,
): number[] {
  const firstCount = scale.monthCountOf(first);
  const counts = Array.from({ length: scale.monthCountOf(last) - firstCount + 1 }, (_, index) => firstCount + index);
  if (!months) return counts;
  const present = counts.map((count) => scale.dateOfDay(scale.firstDayOfMonth(count)).month);
  return months.flatMap((month) => {
    if (present.includes(month)) return firstCount + present.indexOf(month);
    // In a monthly rule BYMONTH only limits, so it makes no month that could be missing.
    if (frequency !== "YEARLY") return [];
    return firstCount + present.indexOf(Math.floor(month)) + (skip === "FORWARD" ? 1 : 0);
  });
}

/** The day that `position` names from `start` until `end`, counted from either side. A missing one is moved. */
function dayWithSkip({ skip }: Rule, position: number, start: number, end: number): number {
  const [earliest, latest] = skip === "FORWARD" ? [start, end] : [start - 1, end - 1];
  return Math.min(Math.max(position > 0 ? start + position - 1 : end + position, earliest), latest);
}

/** Whether BYYEARDAY alone names the dates. RFC 7529 is silent on a missing day 366, which libical moves too. */
export function movesYearDays({ skip, frequency, byYearDay, byMonth, byMonthDay }: Rule): boolean {
  return Boolean(skip && frequency === "YEARLY" && byYearDay && !byMonth && !byMonthDay);
}

/** The named dates of the month or year from `first` to `last`, ascending and each once, with missing ones moved. */
export function daysWithSkip(rule: Rule, named: NamedDates, first: number, last: number): number[] {
  const { scale, byYearDay = [] } = rule;
  spend((rule.frequency === "YEARLY" ? 40 : 15) + 2 * byYearDay.length);
  if (movesYearDays(rule)) return sortedSet(byYearDay.map((day) => dayWithSkip(rule, day, first, last + 1)));
  const days: number[] = [];
  for (const count of monthsWithSkip(rule, named, first, last)) {
    const [start, end] = [scale.firstDayOfMonth(count), scale.firstDayOfMonth(count + 1)];
    const monthDays = named.monthDays ?? EVERY_DAY.slice(0, end - start);
    spend(2 + 2 * monthDays.length);
    for (const monthDay of monthDays) days.push(dayWithSkip(rule, monthDay, start, end));
  }
  return sortedSet(days);
}
