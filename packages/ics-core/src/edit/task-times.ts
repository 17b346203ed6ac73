import { invalidArgument } from "../base/ics-error.js";
import type { TaskItem, TaskTimes } from "../model/task.js";
import type { TimeInput } from "../time/arguments.js";
import { DAY, MINUTE, midnightOf, modulo, SECOND } from "../time/civil.js";
import { formatDateOrInstant } from "../time/format.js";
import { rulePartsOf, textOfParts } from "../time/rules/rule.js";
import type { TimeValue } from "../time/values.js";
import type { Zone } from "../time/zone.js";
import { type Draft, newLine } from "./draft.js";
import type { TaskFields } from "./options.js";
import { type EditContext, readEventTime } from "./requested-times.js";
import { ruleFrom } from "./rule-text.js";
import { DATE_STYLE, styleOf, type Times, timeLine, zonedStyle } from "./time-style.js";

/** A start or a due time, with the way in which it is written. */
export type Point = Omit<Times, "lengthMs">;

export interface Points {
  start: Point | undefined;
  due: Point | undefined;
}

const LINES = { start: "DTSTART", due: "DUE" } as const;

/** These times, written as the draft writes its own. */
export function pointsOf({ start, due }: TaskTimes, draft: Draft, viewer: Zone): Points {
  const point = (time: TimeValue | undefined, name: string): Point | undefined => {
    if (!time) return undefined;
    const line = draft.first(name) ?? draft.first("DTSTART") ?? draft.first("DUE");
    const style = time.isDate ? DATE_STYLE : line ? styleOf(line, time, viewer) : zonedStyle(time.zone ?? viewer);
    return { style, wall: time.wall, startMs: style.zone.toInstant(time.wall) };
  };
  return { start: point(start, LINES.start), due: point(due, LINES.due) };
}

function timed(ms: number, beside: Point | undefined, { zone }: EditContext): Point {
  const style = beside && !beside.style.isDate ? beside.style : zonedStyle(zone);
  return { style, wall: style.zone.toWall(ms), startMs: ms };
}

function readPoint(name: keyof Points, input: TimeInput, current: Point | undefined, context: EditContext): Point {
  const bareTimesOn = current && (current.style.isDate ? current.wall : context.zone.toWall(current.startMs));
  const { ms, wall, days } = readEventTime(input, context, { bareTimesOn });
  if (days === 0) return timed(ms - modulo(ms, SECOND), current, context);
  const day = midnightOf(wall) + (name === "due" ? (days - 1) * DAY : 0);
  return { style: DATE_STYLE, wall: day, startMs: day };
}

/** The times that are asked for. One that is left out stays, and `""` clears one. */
export function requestedPoints(fields: Pick<TaskFields, keyof Points>, current: Points, context: EditContext): Points {
  const read = (name: keyof Points): Point | undefined => {
    const input = fields[name];
    if (input === undefined) return current[name];
    return input === "" ? undefined : readPoint(name, input, current[name], context);
  };
  let [start, due] = [read("start"), read("due")];
  if (!start || !due) return { start, due };
  // RFC 5545 wants two dates or two times, and some servers refuse anything else.
  if (start.style.isDate && !due.style.isDate) {
    start = timed(context.zone.toInstant(start.wall), due, context);
    context.assumed.push("it starts at 00:00, since it is due at a time");
  } else if (due.style.isDate && !start.style.isDate) {
    due = timed(context.zone.toInstant(due.wall + DAY - MINUTE), start, context);
    context.assumed.push("it is due at 23:59, since it starts at a time");
  }
  if (due.startMs >= start.startMs) return { start, due };
  const begin = formatDateOrInstant(start.startMs, start.style.isDate, context.zone);
  throw invalidArgument(`The task would be due before it starts (${begin}). Give an earlier start too, or clear it.`);
}

export function writePoints(draft: Draft, points: Points): void {
  for (const name of ["start", "due"] as const) {
    const point = points[name];
    if (point) draft.set(timeLine(LINES[name], point.style, point.wall, point.startMs));
    else draft.remove(LINES[name]);
  }
  draft.remove("DURATION");
}

/**
 * Makes the instance at `wall` the first of a repeating task, by moving its dates and lowering COUNT. That is the one form
 * which all task apps read. Returns false for a list of dates or several rules, which another start would change.
 */
export function startAt(item: TaskItem, draft: Draft, wall: number): boolean {
  const { schedule, anchor, viewer } = item;
  const [text, rule] = [schedule?.ruleTexts[0], schedule?.rules[0]];
  if (!anchor || wall === anchor.wall) return true;
  if (!schedule || !text || !rule || draft.all("RRULE").length > 1 || draft.first("RDATE") || draft.first("EXRULE"))
    return false;
  const old = pointsOf(item.timesAt(anchor.wall), draft, viewer);
  const parts = rulePartsOf(ruleFrom(text, (old.start ?? old.due) as Point, wall));
  if (Number(parts.get("COUNT")) > 0) {
    let passed = 1;
    rule.forEach(anchor.wall + 1, wall - 1, () => ++passed > 0);
    parts.set("COUNT", `${Number(parts.get("COUNT")) - passed}`);
  }
  if (textOfParts(parts) !== textOfParts(rulePartsOf(text)))
    draft.set({ ...newLine("RRULE", {}, textOfParts(parts)), amended: true });
  const moved = pointsOf(item.timesAt(wall), draft, viewer);
  for (const name of ["start", "due"] as const) {
    const point = moved[name];
    if (point && draft.first(LINES[name])) draft.set(timeLine(LINES[name], point.style, point.wall));
  }
  return true;
}
