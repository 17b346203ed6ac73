import { spend } from "../../base/budget.js";
import { type IcsError, icsError } from "../../base/ics-error.js";
import { lowerBound } from "../../base/lists.js";
import { type CivilDate, DAY } from "../civil.js";
import type { Scale } from "./scale.js";

/** What is known of a calendar without asking. The lengths are means, which place a year or a month roughly. */
export interface ScaleFacts {
  yearDays: number;
  monthDays: number;
  /** In a year without a leap month. */
  months: number;
  leapMonth?: number | "any";
}

interface Year {
  /** The first day of each month, and then that of the next year. */
  firstDays: number[];
  months: number[];
}

/** A day as `Intl` shows it. Only the day of the month is a number in every version of it. */
interface ShownDate {
  year: string;
  month: string;
  day: number;
}

/** Years are counted from the one that holds 1970-01-01. No date that can be written lies outside these. */
const [FIRST_YEAR, LAST_YEAR] = [-2040, 8290];
/** This many days after a month's first is always in the next month. */
const LONGEST_MONTH = 31;

/**
 * A scale whose months come from `Intl`, as Temporal's do, and are kept in a table for each year. Our Temporal,
 * `@js-temporal/polyfill` 0.5.1, throws with ICU 78 for Chinese, Korean, Coptic and Ethiopic dates. `temporal-polyfill`
 * gives the same dates as this, but a second Temporal would slow the start of every program.
 */
export class IntlScale implements Scale {
  private readonly years = new Map<number, Year>();
  private knownFormat: Intl.DateTimeFormat | undefined = undefined;
  private knownEpoch: number | undefined = undefined;

  constructor(
    readonly name: string,
    private readonly facts: ScaleFacts,
  ) {}

  hasMonth(month: number): boolean {
    const { months, leapMonth } = this.facts;
    return month < months + 1 && (Number.isInteger(month) || leapMonth === "any" || leapMonth === month);
  }

  dateOfDay(day: number): CivilDate {
    const year = this.yearOf(day);
    const { firstDays, months } = this.table(year);
    const index = lowerBound(firstDays, day + 1) - 1;
    return { year, month: months[index] as number, day: day - (firstDays[index] as number) + 1 };
  }

  daysInMonth(year: number, month: number): number {
    const { firstDays, months } = this.table(year);
    const index = months.indexOf(month);
    return (firstDays[index + 1] as number) - (firstDays[index] as number);
  }

  firstDayOfYear(year: number): number {
    // A huge INTERVAL reaches years in which nothing can happen, and an estimate does for those.
    if (year < FIRST_YEAR || year > LAST_YEAR) return this.roughNewYear(year);
    return this.table(year).firstDays[0] as number;
  }

  monthCountOf(day: number): number {
    const { firstDays } = this.table(this.yearOf(day));
    return this.countAt(firstDays[0] as number) + lowerBound(firstDays, day + 1) - 1;
  }

  firstDayOfMonth(monthCount: number): number {
    const roughDay = this.epoch + Math.round(monthCount * this.facts.monthDays);
    if (roughDay < this.roughNewYear(FIRST_YEAR) || roughDay > this.roughNewYear(LAST_YEAR)) return roughDay;
    for (let year = this.yearOf(roughDay); ; ) {
      const { firstDays } = this.table(year);
      const index = monthCount - this.countAt(firstDays[0] as number);
      if (index >= 0 && index < firstDays.length) return firstDays[index] as number;
      year += Math.sign(index);
    }
  }

  /** The first day of year 0. */
  private get epoch(): number {
    this.knownEpoch ??= this.newYearBefore(0);
    return this.knownEpoch;
  }

  private roughNewYear(year: number): number {
    return this.epoch + Math.round(year * this.facts.yearDays);
  }

  /** No new year is half a month away from where the mean length of a month puts it. */
  private countAt(newYear: number): number {
    return Math.round((newYear - this.epoch) / this.facts.monthDays);
  }

  private yearOf(day: number): number {
    spend(1);
    const year = Math.floor((day - this.epoch) / this.facts.yearDays);
    const { firstDays } = this.table(year);
    return day < (firstDays[0] as number) ? year - 1 : day < (firstDays.at(-1) as number) ? year : year + 1;
  }

  private table(year: number): Year {
    const table = this.years.get(year) ?? this.readYear(year);
    this.years.set(year, table);
    return table;
  }

  private readYear(year: number): Year {
    const { months: usual, leapMonth } = this.facts;
    let first = this.years.get(year - 1)?.firstDays.at(-1) ?? this.newYearBefore(this.roughNewYear(year) + 60);
    const firstDays = [first];
    const names: string[] = [];
    let date = this.show(first);
    for (const own = date.year; date.year === own && names.length <= usual; firstDays.push(first)) {
      names.push(date.month.replace(/\D/g, ""));
      date = this.show(first + LONGEST_MONTH);
      first += LONGEST_MONTH + 1 - date.day;
    }
    // A Chinese leap month repeats the number of the month before it.
    const repeated = names.findIndex((name, index) => name === names[index - 1]);
    const leap = names.length === usual ? undefined : leapMonth === "any" ? repeated + 0.5 : leapMonth;
    const months = Array.from({ length: usual }, (_, index) => index + 1);
    if (leap !== undefined && leap > 1) months.splice(Math.floor(leap), 0, leap);
    if (months.length !== names.length || Number.isNaN(first)) throw this.failure();
    return { firstDays, months };
  }

  /** The first day of the year that holds the day. */
  private newYearBefore(day: number): number {
    let date = this.show(day);
    let last = day;
    for (const own = date.year; date.year === own; date = this.show(last)) last -= date.day;
    return last + 1;
  }

  private show(day: number): ShownDate {
    // The Chinese calendar is computed from the courses of the sun and the moon, which takes ten times as long.
    spend(this.facts.leapMonth === "any" ? 450 : 45);
    const shown = { year: "", month: "", day: 0 };
    try {
      const fields = { year: "numeric", month: "numeric", day: "numeric" } as const;
      this.knownFormat ??= new Intl.DateTimeFormat("en", { calendar: this.name, timeZone: "UTC", ...fields });
      for (const { type, value } of this.knownFormat.formatToParts(day * DAY)) {
        if (type === "day") shown.day = Number(value);
        else if (type === "month") shown.month = value;
        else if (/year$/i.test(type)) shown.year = value;
      }
    } catch {
      throw this.failure();
    }
    if (shown.year === "" || !(shown.day >= 1 && shown.day <= LONGEST_MONTH)) throw this.failure();
    return shown;
  }

  private failure(): IcsError {
    const message = `A series has RSCALE=${this.name}, and this runtime cannot work out those dates. Use a newer version of it.`;
    return icsError("unreadable_event", message);
  }
}
