import { type CivilDate, dateOfDay, dayOfDate, daysInMonth, firstDayOfMonth } from "../civil.js";
import { IntlScale, type ScaleFacts } from "./intl-scale.js";

/**
 * The arithmetic of a calendar system, which RFC 7529 calls a scale. A leap month has the number of the month before it
 * and a half, so `5L` is 5.5. The numbers of years and the counts of months serve only to be compared.
 */
export interface Scale {
  /** Its one name in RSCALE, among any aliases. */
  readonly name: string;
  /** Whether any of its years has this month. */
  hasMonth(month: number): boolean;
  dateOfDay(day: number): CivilDate;
  /** The number of days in a month that the year has. */
  daysInMonth(year: number, month: number): number;
  firstDayOfYear(year: number): number;
  /** Counts the months up to the one that holds the day. */
  monthCountOf(day: number): number;
  firstDayOfMonth(monthCount: number): number;
}

export const GREGORIAN: Scale = {
  name: "GREGORIAN",
  hasMonth: (month) => Number.isInteger(month) && month <= 12,
  dateOfDay,
  daysInMonth,
  firstDayOfYear: (year) => dayOfDate(year, 1, 1),
  monthCountOf(day) {
    const { year, month } = dateOfDay(day);
    return year * 12 + month - 1;
  },
  firstDayOfMonth,
};

const [SUN_DAYS, MOON_DAYS] = [365.2422, 29.530588];
const CHINESE: ScaleFacts = { yearDays: SUN_DAYS, monthDays: MOON_DAYS, months: 12, leapMonth: "any" };
const COPTIC: ScaleFacts = { yearDays: 365.25, monthDays: 365.25 / 13, months: 13 };
const ISLAMIC: ScaleFacts = { yearDays: 12 * MOON_DAYS, monthDays: MOON_DAYS, months: 12 };
const SOLAR: ScaleFacts = { yearDays: SUN_DAYS, monthDays: SUN_DAYS / 12, months: 12 };

/** The calendars of Temporal and CLDR whose months are not the Gregorian ones. */
const FACTS = new Map<string, ScaleFacts>([
  ["CHINESE", CHINESE],
  ["DANGI", CHINESE],
  ["HEBREW", { yearDays: 365.2468, monthDays: MOON_DAYS, months: 12, leapMonth: 5.5 }],
  ["COPTIC", COPTIC],
  ["ETHIOPIC", COPTIC],
  ["ISLAMIC", ISLAMIC],
  ["ISLAMIC-CIVIL", ISLAMIC],
  ["ISLAMIC-RGSA", ISLAMIC],
  ["ISLAMIC-TBLA", ISLAMIC],
  ["ISLAMIC-UMALQURA", ISLAMIC],
  ["INDIAN", SOLAR],
  ["PERSIAN", SOLAR],
]);

/** Other names in CLDR, and the calendars that differ from another only in how they number the years. */
const ALIASES = new Map([
  ...["GREGORY", "ISO8601", "BUDDHIST", "JAPANESE", "ROC"].map((name) => [name, "GREGORIAN"] as const),
  ["ETHIOAA", "ETHIOPIC"],
  ["ETHIOPIC-AMETE-ALEM", "ETHIOPIC"],
  ["ISLAMICC", "ISLAMIC-CIVIL"],
]);

const scales = new Map([["GREGORIAN", GREGORIAN]]);

/** The scale for a value of RSCALE in upper case. Undefined when it is unknown, to us or to the runtime. */
export function scaleNamed(written: string): Scale | undefined {
  const name = ALIASES.get(written) ?? written;
  const facts = scales.has(name) ? undefined : FACTS.get(name);
  if (facts && Intl.supportedValuesOf("calendar").includes(name.toLowerCase()))
    scales.set(name, new IntlScale(name, facts));
  return scales.get(name);
}

/** A month as BYMONTH has it. */
export function monthText(month: number): string {
  return Number.isInteger(month) ? `${month}` : `${Math.floor(month)}L`;
}
