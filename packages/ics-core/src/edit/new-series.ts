import { invalidArgument } from "../base/ics-error.js";
import type { ExceptionJson } from "../model/json.js";
import { readMoment, type TimeInput } from "../time/arguments.js";
import { DAY, midnightOf } from "../time/civil.js";
import { formatDate, formatWall, formatWeekday } from "../time/format.js";
import type { Recurrence } from "../time/rules/recurrence.js";
import { checkedList } from "./checks.js";
import type { Draft } from "./draft.js";
import type { EditContext } from "./requested-times.js";
import { recurrenceOf, ruleOf, wallsOf } from "./rule-text.js";
import { type TimeStyle, type Times, timeLine } from "./time-style.js";

const MOST_PER_DAY = 1440;

type Start = Pick<Times, "style" | "wall">;

/** A series that is known only by its rule and its start, since no file has it yet. */
export interface NewSeries {
  recurrence: Recurrence;
  style: TimeStyle;
  context: EditContext;
}

export function newSeries(ruleText: string, start: Start | undefined, context: EditContext): NewSeries {
  const rule = ruleOf(ruleText);
  if (!rule || !start) throw invalidArgument("Exceptions and overrides are for a series. Give an rrule too.");
  return { recurrence: recurrenceOf(rule, start), style: start.style, context };
}

const shown = ({ style }: NewSeries, wall: number): string =>
  style.isDate ? formatDate(wall) : formatWall(wall).replace(/:00$/, "");

function wallOf(time: TimeInput, { style, context }: NewSeries): { wall: number; isDay: boolean } {
  const { ms, wall, days } = readMoment(time, context);
  if (days > 0 || style.isDate) return { wall: midnightOf(wall), isDay: true };
  return { wall: style.zone === context.zone ? wall : style.zone.toWall(ms), isDay: false };
}

/** The wall times at which the series starts on a date, or the one at a time. */
export function startsAt(time: TimeInput, series: NewSeries): number[] {
  const { wall, isDay } = wallOf(time, series);
  return wallsOf(series.recurrence, wall, MOST_PER_DAY, isDay ? wall + DAY - 1 : wall);
}

export function onlyStartAt(time: TimeInput, series: NewSeries): number {
  const [wall, second] = startsAt(time, series);
  if (wall !== undefined && second === undefined) return wall;
  if (wall !== undefined)
    throw invalidArgument(`That day has several occurrences. Give one, such as ${shown(series, wall)}.`);
  const [next] = wallsOf(series.recurrence, midnightOf(wallOf(time, series).wall), 1);
  const advice =
    next === undefined ? "It ends before that." : `The next is ${formatWeekday(next)} ${shown(series, next)}.`;
  throw invalidArgument(`The series has no occurrence then. ${advice}`);
}

/** Whether this is an exception as `getEvent` gives it. */
export function isReadException(entry: TimeInput | ExceptionJson): entry is ExceptionJson {
  return typeof entry === "object" && entry !== null && "kind" in entry;
}

/**
 * Makes these the only EXDATEs, and returns their wall times. A date without an occurrence is harmless, so that one list
 * of holidays serves every series. A time without one is a mistake.
 */
export function writeExceptions(
  master: Draft,
  exceptions: readonly (TimeInput | ExceptionJson)[],
  start: Start | undefined,
  context: EditContext,
): Set<number> {
  const walls = new Set<number>();
  let series: NewSeries | undefined;
  for (const entry of checkedList("exceptions", exceptions, '"2027-03-15"')) {
    if (isReadException(entry) && entry.kind === "changed") continue;
    series ??= newSeries(master.text("RRULE"), start, context);
    const time = isReadException(entry) ? entry.occurrence : entry;
    const isSure = isReadException(entry) || wallOf(time, series).isDay;
    for (const wall of isSure ? startsAt(time, series) : [onlyStartAt(time, series)]) walls.add(wall);
  }
  const lines = [...walls].sort((a, b) => a - b).map((wall) => timeLine("EXDATE", (start as Start).style, wall));
  const valuesOf = (list: typeof lines): string => list.map(({ value }) => value).join();
  if (valuesOf(lines) === valuesOf(master.all("EXDATE"))) return walls;
  master.remove("EXDATE");
  for (const line of lines) master.add(line);
  return walls;
}
