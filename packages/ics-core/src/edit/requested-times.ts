import { icsError, invalidArgument } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import type { EventRecord } from "../model/event-record.js";
import { type Moment, minutesToMs, readMoment, type TimeContext, type TimeInput } from "../time/arguments.js";
import { DAY, HOUR, midnightOf, modulo, SECOND } from "../time/civil.js";
import { formatDate, formatInstant } from "../time/format.js";
import { resolveView } from "../time/window.js";
import { UTC } from "../time/zone.js";
import type { EventEdit } from "./event-edit.js";
import type { EditOptions, EventFields } from "./options.js";
import { DATE_STYLE, startingAt, type Times, zonedStyle } from "./time-style.js";

/** The zone and time of an edit, and the lists in which it collects notes for the user. */
export interface EditContext extends TimeContext {
  nowMs: number;
  assumed: string[];
  warnings: string[];
}

export interface TimeRequest extends Pick<EventFields, "start" | "end" | "durationMinutes"> {
  /** A date as the start of a timed event then means that day, at the time that the event has. */
  keepsClock?: boolean | undefined;
}

export interface NewTimes extends Times {
  keepsLength: boolean;
}

export function contextOf(options: EditOptions): EditContext {
  if (typeof options !== "object" || options === null) throw invalidArgument("Expected options, such as { uid, now }.");
  const { zone, nowMs } = resolveView(options);
  if (nowMs === undefined) throw invalidArgument("An edit records when it was made. Pass now, such as new Date().");
  return { zone, nowMs, assumed: [], warnings: [] };
}

const wholeSeconds = (ms: number): number => ms - modulo(ms, SECOND);

export function asksForTimes({ start, end, durationMinutes }: TimeRequest): boolean {
  return start !== undefined || end !== undefined || durationMinutes !== undefined;
}

export function asksForLength({ end, durationMinutes }: TimeRequest): boolean {
  return end !== undefined || durationMinutes !== undefined;
}

export function readEventTime(
  input: TimeInput,
  context: EditContext,
  anchors: Pick<TimeContext, "weekdaysFrom" | "bareTimesOn"> = {},
): Moment {
  const moment = readMoment(input, { zone: context.zone, nowMs: context.nowMs, ...anchors });
  if (moment.ambiguity === "skipped") {
    const message =
      `${quote(String(input))} does not exist: a clock change skips it. ` +
      `Give another time, such as ${formatInstant(moment.ms, context.zone)}.`;
    throw icsError("skipped_time", message);
  }
  context.assumed.push(...moment.assumed);
  if (moment.ambiguity === "repeated") {
    const first = formatInstant(moment.ms, context.zone);
    context.warnings.push(`A clock change repeats ${quote(String(input))}. The first is taken: ${first}.`);
  }
  return moment;
}

/** Databases give 0 and 1. The `allDay` of `parseCalendar` is a word, may be in the same object, and asks for nothing. */
export function allDayOf({ allDay }: EventFields): boolean | undefined {
  return typeof allDay === "boolean" || typeof allDay === "number" ? Boolean(allDay) : undefined;
}

/** Refuses a change between all-day and timed that does not say from when. */
export function checkKeepsAllDay(fields: EventFields, isDate: boolean): void {
  if (fields.start === undefined && allDayOf(fields) === !isDate)
    throw invalidArgument("To change allDay, give the start too.");
}

/**
 * The start and end with `allDay` applied: times become the days that they touch. An end at midnight belongs to the
 * day before.
 */
export function withAllDay(fields: EventFields, context: EditContext): TimeRequest {
  const { start, end, durationMinutes } = fields;
  const allDay = allDayOf(fields);
  if (allDay === undefined || start === undefined) return { start, end, durationMinutes };
  const first = readMoment(start, context);
  if (!allDay) {
    if (first.days === 0) return { start, end, durationMinutes };
    throw invalidArgument("The start is a date, and allDay is false. Give a start with a time.");
  }
  const last = end === undefined ? undefined : readMoment(end, { ...context, weekdaysFrom: first.wall });
  return {
    start: first.days === 0 ? formatDate(first.wall) : start,
    end: last?.days === 0 ? formatDate(last.wall === first.wall ? last.wall : last.wall - 1) : end,
    durationMinutes,
  };
}

/** The wall time at which the viewer sees it start. */
function seenWall({ style, wall, startMs }: Times, { zone }: EditContext): number {
  return style.isDate ? wall : zone.toWall(startMs);
}

function readStart(request: TimeRequest, current: Times | undefined, context: EditContext): Times {
  if (request.start === undefined && current) return current;
  let start = readEventTime(request.start as TimeInput, context, {
    bareTimesOn: current && seenWall(current, context),
  });
  if (start.days === 1 && request.keepsClock && current && !current.style.isDate) {
    const clock = formatInstant(modulo(seenWall(current, context), DAY), DATE_STYLE.zone).slice(10, 19);
    start = readEventTime(formatDate(start.wall) + clock, context);
    context.assumed.push("the time of day stays");
  }
  const isDate = start.days > 0;
  const kept = current?.style.isDate === isDate ? current : undefined;
  if (isDate) {
    const lengthMs = start.days > 1 ? start.days * DAY : (kept?.lengthMs ?? DAY);
    return startingAt({ style: kept?.style ?? DATE_STYLE, wall: 0, startMs: 0, lengthMs }, start.wall);
  }
  const style = kept?.style ?? zonedStyle(context.zone);
  const startMs = wholeSeconds(start.ms);
  if (kept?.startMs === startMs) return kept;
  context.assumed.push(
    style.zone === context.zone
      ? `the zone is ${context.zone.id}`
      : `the event keeps its zone, ${quote(style.zone.id)}`,
  );
  return { style, wall: style.zone.toWall(startMs), startMs, lengthMs: kept?.lengthMs ?? HOUR };
}

function readLength({ end, durationMinutes }: TimeRequest, times: Times, context: EditContext): number | undefined {
  const { isDate } = times.style;
  if (end !== undefined && durationMinutes !== undefined) throw invalidArgument("Give an end or a duration, not both.");
  if (durationMinutes !== undefined) {
    const lengthMs = wholeSeconds(minutesToMs("duration", durationMinutes, 1));
    if (!isDate || lengthMs % DAY === 0) return lengthMs;
    throw invalidArgument("An all-day event lasts whole days. Give a start with a time, or the last day as the end.");
  }
  if (end === undefined) return undefined;
  const moment = readEventTime(end, context, { weekdaysFrom: seenWall(times, context) });
  if (isDate !== moment.days > 0) {
    const forms = isDate ? "a date and the end a time" : "a time and the end a date";
    throw invalidArgument(`The start is ${forms}. Give two times, or two dates for an all-day event.`);
  }
  const lengthMs = (isDate ? midnightOf(moment.wall) + moment.days * DAY : wholeSeconds(moment.ms)) - times.startMs;
  if (lengthMs > 0) return lengthMs;
  const start = isDate ? formatDate(times.wall) : formatInstant(times.startMs, context.zone);
  throw invalidArgument(
    `The event would end ${isDate ? "before" : "no later than"} it starts (${start}). Give a later end.`,
  );
}

/** The times that are asked for. What is left open is taken from the `current` ones, else from the defaults. */
export function requestedTimes(request: TimeRequest, current: Times | undefined, context: EditContext): NewTimes {
  const times = readStart(request, current, context);
  const asked = readLength(request, times, context);
  const lengthMs = asked ?? times.lengthMs;
  const keepsKind = current?.style.isDate === times.style.isDate;
  if (asked === undefined && !keepsKind && lengthMs <= DAY)
    context.assumed.push(times.style.isDate ? "it lasts one day" : "it lasts 60 minutes");
  return { ...times, lengthMs, keepsLength: keepsKind && lengthMs === current.lengthMs };
}

export function isUnmoved(times: NewTimes, current: Times): boolean {
  return times.keepsLength && times.startMs === current.startMs;
}

/**
 * Refuses a series that starts in the second pass of a repeated hour, because a rule's wall time names only the first.
 */
export function checkSeriesStart({ style, wall, startMs }: Times): void {
  if (style.zone.toInstant(wall) === startMs) return;
  const start = formatInstant(startMs, style.zone);
  throw invalidArgument(
    `A series cannot start at ${start}, in the hour that a clock change repeats. Start on another day.`,
  );
}

/**
 * The times of a single event that is about to get a rule. Exports write single events in UTC, and a series in UTC
 * would
 * change its hour with the clocks, so such an event is rewritten in the viewer's zone.
 */
export function inZoneForSeries(edit: EventEdit, single: EventRecord): Times {
  const own = edit.timesOf(single);
  const { zone, assumed } = edit.context;
  if (own.style.isDate || own.style.zone !== UTC || zone === UTC) return own;
  const times = { ...own, style: zonedStyle(zone), wall: zone.toWall(own.startMs) };
  checkSeriesStart(times);
  edit.retime(single, times, true);
  assumed.push(`the zone is ${zone.id}`);
  return times;
}

/**
 * Warns when the series' zone changes its clocks on other days than the viewer's, so that its time shifts for the
 * viewer.
 */
export function warnOfOtherClocks({ style, startMs }: Times, { zone, warnings }: EditContext): void {
  const gaps = Array.from({ length: 53 }, (_, week) => startMs + week * 7 * DAY).map(
    (ms) => zone.toWall(ms) - style.zone.toWall(ms),
  );
  if (style.isDate || new Set(gaps).size === 1) return;
  warnings.push(
    `The series follows the clocks of ${quote(style.zone.id)}, so in some weeks of the year it is at another time in ${zone.id}.`,
  );
}
