import { lastDayUntil } from "../time/local-midnight.js";
import { isSubDaily } from "../time/rules/pattern.js";
import { Recurrence } from "../time/rules/recurrence.js";
import type { Rule } from "../time/rules/rule.js";
import type { TimeValue } from "../time/values.js";
import type { Zone } from "../time/zone.js";
import type { ListedTime } from "./time-reader.js";

/** Limits the rules of one event, because each instance is checked against all of them. */
export const MOST_RULES = 20;

/** The rules and date lists of a master. */
export interface Schedule {
  /** The RRULEs that could be read, as written. */
  ruleTexts: string[];
  rules: Recurrence[];
  exclusionRules: Recurrence[];
  extraDates: ListedTime[];
  excludedDates: TimeValue[];
  /** Whether two of its starts can fall on one instant, if only across a clock change. */
  mayRepeat: boolean;
  /** In an all-day series, the zone whose midnights its UTC times are likely to be. */
  producer?: Zone | undefined;
  /** When the series' TZID is unknown, its rules in the viewer's zone, which is the only one to compare a UTC UNTIL in. */
  rulesIn?: ((viewer: Zone) => Recurrence[]) | undefined;
}

export function emptySchedule(): Schedule {
  return { ruleTexts: [], rules: [], exclusionRules: [], extraDates: [], excludedDates: [], mayRepeat: false };
}

/** Turns the UTC UNTIL of an all-day series into the day that it names. */
export function endOnDay(rule: Rule, start: TimeValue, producer: Zone | undefined): void {
  const { until } = rule;
  if (until?.form !== "utc" || until.offsetMs !== undefined) return;
  const isInstance = (day: number): boolean =>
    new Recurrence({ ...rule, until: undefined, count: undefined }, start).includes(day);
  rule.until = { wall: lastDayUntil(until.wall, { producer, isInstance }), form: "date" };
}

/** Adds an RRULE, which is written as `text`. Without a text, the rule is an EXRULE. */
export function addRule(schedule: Schedule, start: TimeValue, written: Rule, text: string | undefined): Recurrence {
  // Other series may have the same rule, so its end is changed in a copy.
  const rule = start.isDate ? { ...written } : written;
  if (start.isDate) endOnDay(rule, start, schedule.producer);
  const recurrence = new Recurrence(rule, start, text !== undefined);
  if (text === undefined) {
    schedule.exclusionRules.push(recurrence);
    return recurrence;
  }
  schedule.ruleTexts.push(text);
  schedule.rules.push(recurrence);
  schedule.mayRepeat ||=
    schedule.rules.length > 1 || isSubDaily(rule.frequency) || Boolean(rule.byHour ?? rule.byMinute);
  return recurrence;
}
