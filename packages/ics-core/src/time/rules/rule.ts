import { quote } from "../../base/text.js";
import { parseTimeText, type WrittenTime } from "../values.js";
import { GREGORIAN, type Scale, scaleNamed } from "./scale.js";

const FREQUENCIES = ["SECONDLY", "MINUTELY", "HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY"] as const;
export type Frequency = (typeof FREQUENCIES)[number];

export const WEEKDAY_CODES = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

/** One value of BYDAY. Weekday 0 is Monday; ordinal 0 means every such day. */
export interface WeekdayNumber {
  weekday: number;
  ordinal: number;
}

/** An RRULE or EXRULE. Lists of numbers are sorted and hold no value twice. */
export interface Rule {
  frequency: Frequency;
  interval: number;
  weekStart: number;
  count: number | undefined;
  until: WrittenTime | undefined;
  bySecond: number[] | undefined;
  byMinute: number[] | undefined;
  byHour: number[] | undefined;
  byDay: WeekdayNumber[] | undefined;
  byMonthDay: number[] | undefined;
  byYearDay: number[] | undefined;
  byWeekNo: number[] | undefined;
  /** A leap month is numbered as in {@link Scale}. */
  byMonth: number[] | undefined;
  bySetPos: number[] | undefined;
  scale: Scale;
  /** Where a month or a day of the month goes when it does not exist. Undefined when it is left out. */
  skip: "BACKWARD" | "FORWARD" | undefined;
  /** The parts that are not understood, and so are ignored. */
  ignored: string[];
}

type NumberList = Exclude<keyof Rule & `by${string}`, "byDay">;

/**
 * The field of each list, its range, and how much wider that is in other scales, whose years may have 385 days. A range
 * that includes negatives excludes zero.
 */
const NUMBER_LISTS = new Map<string, [field: NumberList, min: number, max: number, wider?: number]>([
  ["BYSECOND", ["bySecond", 0, 60]],
  ["BYMINUTE", ["byMinute", 0, 59]],
  ["BYHOUR", ["byHour", 0, 23]],
  ["BYMONTHDAY", ["byMonthDay", -31, 31]],
  ["BYYEARDAY", ["byYearDay", -366, 366, 19]],
  ["BYWEEKNO", ["byWeekNo", -53, 53, 3]],
  ["BYSETPOS", ["bySetPos", -366, 366, 19]],
]);

/** Larger than the seconds in 10,000 years, and small enough to multiply exactly. */
const LARGEST_INTERVAL = 2 ** 39;

function parseInteger(text: string): number {
  return /^[+-]?\d+$/.test(text) ? Number(text) : Number.NaN;
}

function parseMonth(text: string): number {
  return text.endsWith("L") ? parseInteger(text.slice(0, -1)) + 0.5 : parseInteger(text);
}

export function sortedSet(numbers: number[]): number[] {
  return numbers.length > 1 ? [...new Set(numbers)].sort((a, b) => a - b) : numbers;
}

function itemsOf(value: string): string[] {
  return value.includes(",") ? [...new Set(value.split(","))].filter(Boolean) : [value];
}

function parseWeekday(text: string): WeekdayNumber {
  return { weekday: WEEKDAY_CODES.indexOf(text.slice(-2)), ordinal: parseInteger(text.slice(0, -2) || "0") };
}

/** Stores one `NAME=value` in the rule. False when it cannot be read. */
function readPart(rule: Rule, name: string, value: string): boolean {
  switch (name) {
    case "FREQ": {
      const frequency = FREQUENCIES.find((known) => known === value);
      if (frequency) rule.frequency = frequency;
      return frequency !== undefined;
    }
    case "INTERVAL":
    case "COUNT": {
      const number = parseInteger(value);
      if (number < 1) rule.ignored.push(`${name}=${value}`);
      else if (name === "COUNT") rule.count = number;
      else rule.interval = Math.min(number, LARGEST_INTERVAL);
      return !Number.isNaN(number);
    }
    case "UNTIL":
      rule.until = parseTimeText(value);
      return rule.until !== undefined;
    case "WKST":
      rule.weekStart = WEEKDAY_CODES.indexOf(value);
      return rule.weekStart !== -1;
    case "BYDAY": {
      const most = rule.scale === GREGORIAN ? 53 : 55;
      rule.byDay = itemsOf(value).map(parseWeekday);
      return rule.byDay.length > 0 && rule.byDay.every((day) => day.weekday !== -1 && Math.abs(day.ordinal) <= most);
    }
    case "BYMONTH":
      rule.byMonth = sortedSet(itemsOf(value).map(parseMonth));
      return rule.byMonth.length > 0 && rule.byMonth.every((month) => month >= 1 && rule.scale.hasMonth(month));
    case "RSCALE":
      return scaleNamed(value) === rule.scale;
  }
  const list = NUMBER_LISTS.get(name);
  if (!list) {
    if (!name.startsWith("X-") && !(name === "SKIP" && value === "OMIT")) rule.ignored.push(`${name}=${value}`);
    return true;
  }
  const [field, min, max, wider = 0] = list;
  const slack = rule.scale === GREGORIAN ? 0 : wider;
  const numbers = sortedSet(itemsOf(value).map(parseInteger));
  rule[field] = numbers;
  return numbers.length > 0 && numbers.every((it) => it >= min - slack && it <= max + slack && (it !== 0 || min === 0));
}

/** Reads a rule, or says in a few words why it cannot be read. Spaces, case and empty parts do not matter. */
export function readRule(text: string): Rule | string {
  const rule: Rule = {
    frequency: "YEARLY",
    interval: 1,
    weekStart: 0,
    count: undefined,
    until: undefined,
    bySecond: undefined,
    byMinute: undefined,
    byHour: undefined,
    byDay: undefined,
    byMonthDay: undefined,
    byYearDay: undefined,
    byWeekNo: undefined,
    byMonth: undefined,
    bySetPos: undefined,
    scale: GREGORIAN,
    skip: undefined,
    ignored: [],
  };
  let hasFrequency = false;
  // Some producers escape a rule's commas and semicolons as though it were text, or repeat its name.
  const parts = text.toUpperCase().replace(/[\s\\]+|^RRULE:/g, "");
  // RSCALE may stand anywhere, and decides what the other parts may say.
  const scaleName = parts.includes("RSCALE") ? /(?:^|;)RSCALE=([^;]+)/.exec(parts)?.[1] : undefined;
  if (scaleName) rule.scale = scaleNamed(scaleName) ?? GREGORIAN;
  for (const part of parts.split(";")) {
    if (scaleName && (part === "SKIP=BACKWARD" || part === "SKIP=FORWARD")) {
      rule.skip = part === "SKIP=FORWARD" ? "FORWARD" : "BACKWARD";
      continue;
    }
    const equals = part.indexOf("=");
    if (equals === part.length - 1) continue;
    const name = equals === -1 ? part : part.slice(0, equals);
    if (!readPart(rule, name, equals === -1 ? "" : part.slice(equals + 1))) return `${quote(part)} is not understood`;
    hasFrequency ||= name === "FREQ";
  }
  return hasFrequency ? rule : "it has no FREQ";
}

export function countsMonths({ frequency }: Pick<Rule, "frequency">): boolean {
  return frequency === "MONTHLY" || frequency === "YEARLY";
}

/** Whether it goes by the dates of RFC 5545: Gregorian ones, of which those that do not exist are left out. */
export function hasPlainDates({ scale, skip }: Rule): boolean {
  return scale === GREGORIAN && !skip;
}

/** A rule as `NAME=value` pairs, in the order in which they are written. */
export type RuleParts = Map<string, string>;

export function rulePartsOf(text: string): RuleParts {
  const parts = text
    .toUpperCase()
    .replace(/[\s\\]+/g, "")
    .replace(/^RRULE:/, "")
    .split(";");
  const pairs = parts.map((part) => part.split("=") as [string, string]).filter(([, value]) => value);
  return new Map(pairs.sort(([a], [b]) => Number(b === "FREQ") - Number(a === "FREQ")));
}

export const textOfParts = (parts: RuleParts): string => [...parts].map((pair) => pair.join("=")).join(";");
