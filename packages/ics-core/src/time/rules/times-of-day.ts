import { modulo } from "../civil.js";
import type { Frequency, Rule } from "./rule.js";

const DAY_SECONDS = 86_400;
const UNIT_SECONDS: Partial<Record<Frequency, number>> = { SECONDLY: 1, MINUTELY: 60, HOURLY: 3600 };
const NONE: readonly number[] = [];
const MIDNIGHT: readonly number[] = [0];

/** The seconds after midnight, ascending, at which a rule fires on a day that it allows. */
export type TimesOfDay = (day: number) => readonly number[];

/** Stands for a rule whose BY parts allow no time of day. */
export const NEVER: TimesOfDay = () => NONE;

export function isSubDaily(frequency: Frequency): boolean {
  return UNIT_SECONDS[frequency] !== undefined;
}

/** The ascending indexes that BYSETPOS picks from a set of `size`. */
export function pickedIndexes(positions: readonly number[], size: number): number[] {
  const indexes = positions.map((position) => (position > 0 ? position - 1 : size + position));
  return [...new Set(indexes)].filter((index) => index >= 0 && index < size).sort((a, b) => a - b);
}

/** The seconds into one unit (a day, hour, minute or second) that the finer BY parts expand to. */
function offsetsWithin(unit: number, rule: Rule, startSecond: number): readonly number[] {
  if (!rule.byHour && !rule.byMinute && !rule.bySecond) return [startSecond % unit];
  const hours = unit > 3600 ? (rule.byHour ?? [Math.floor(startSecond / 3600)]) : MIDNIGHT;
  const minutes = unit > 60 ? (rule.byMinute ?? [Math.floor(startSecond / 60) % 60]) : MIDNIGHT;
  const seconds = unit > 1 ? (rule.bySecond?.filter((second) => second < 60) ?? [startSecond % 60]) : MIDNIGHT;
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
    times = [];
    for (let second = phase; second < DAY_SECONDS; second += step) {
      if (allowsUnit(unit, rule, second)) for (const offset of offsets) times.push(second + offset);
    }
    byPhase.set(phase, times);
    return times;
  };
}

/** BYSETPOS is applied here when the rule's period is a day or less. */
export function timesOfDay(rule: Rule, startWall: number, isDate: boolean): TimesOfDay {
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
