import { type ErrorHandler, icsError, invalidArgument } from "../base/ics-error.js";
import { readMoment, type TimeContext, type TimeInput } from "./arguments.js";
import { addYears, DAY, type Interval, midnightOf } from "./civil.js";
import { formatDate, formatInstant, formatWeekday } from "./format.js";
import { namedZone } from "./named-zones.js";
import type { Zone } from "./zone.js";

/** The viewer's zone and the current time. */
export interface ViewQuery {
  /** The viewer's IANA zone, for results, for times without an offset and for floating events. Defaults to UTC. */
  timeZone?: string | undefined;
  /** The current time. The library has no clock, so relative times such as `today` need it. */
  now?: TimeInput | undefined;
}

/** A stretch of time to ask about. */
export interface WindowQuery extends ViewQuery {
  /** Defaults to the start of today. */
  start?: TimeInput | undefined;
  /** A date is included whole; a time is exclusive. */
  end?: TimeInput | undefined;
  /** Instead of `end`: the number of calendar days, counting the start's. Defaults to 7. */
  days?: number | undefined;
  /**
   * Receives the error of a series with too many instances, which is then left out. Queries about busy time also tell
   * it of each `unreadable_event` that may take time in the window.
   */
  onError?: ErrorHandler | undefined;
}

export interface Window extends Interval {
  zone: Zone;
  nowMs?: number | undefined;
}

export interface WindowLimits {
  defaultDays?: number;
  maxYears?: number;
  /** Takes in the instant of an `end` that is a time. */
  includesEnd?: boolean;
}

export function resolveView(query: ViewQuery): TimeContext {
  if (typeof query !== "object" || query === null)
    throw invalidArgument("Expected a query, such as { start, end, timeZone }.");
  const zone = namedZone(query.timeZone ?? "UTC");
  return { zone, nowMs: query.now === undefined ? undefined : readMoment(query.now, { zone, nowMs: undefined }).ms };
}

function checkDays({ days, end }: WindowQuery): void {
  if (days === undefined) return;
  if (end !== undefined) throw invalidArgument("Give an end or a number of days, not both.");
  if (!Number.isInteger(days) || days < 1) throw invalidArgument("days must be a whole number, 1 or more.");
}

export function resolveWindow(query: WindowQuery, limits: WindowLimits = {}): Window {
  return windowOf(query, resolveView(query), limits);
}

export function windowOf(query: WindowQuery, context: TimeContext, limits: WindowLimits): Window {
  const { defaultDays = 7, maxYears = 10, includesEnd = false } = limits;
  const { zone, nowMs } = context;
  checkDays(query);
  if (query.start === undefined && nowMs === undefined) {
    throw invalidArgument("The window has no start. Pass start, or now for a window that starts today.");
  }
  const start = readMoment(query.start ?? "today", context);
  const end = query.end === undefined ? undefined : readMoment(query.end, { ...context, weekdaysFrom: start.wall });
  const days = query.days ?? (start.days > 1 ? start.days : defaultDays);
  const endWall = end ? end.wall + end.days * DAY : midnightOf(start.wall) + days * DAY;
  // A last day on the start's anniversary is what people mean by "a year".
  if (endWall > midnightOf(addYears(start.wall, maxYears)) + DAY) {
    const limit = maxYears === 1 ? "1 year" : `${maxYears} years`;
    throw icsError("window_too_long", `The window is longer than ${limit}, which is the limit. Ask for a shorter one.`);
  }
  const endMs = end?.days === 0 ? end.ms + Number(includesEnd) : zone.toInstant(endWall);
  if (endMs <= start.ms) {
    const [from, to] = [formatInstant(start.ms, zone), formatInstant(endMs, zone)];
    throw invalidArgument(
      `The window ends (${to}) no later than it starts (${from}). Give a later end or an earlier start.`,
    );
  }
  return { startMs: start.ms, endMs, zone, nowMs };
}

/** The instant of a time argument; of a date, its first midnight. */
export function resolveInstant(value: TimeInput, query: ViewQuery): number {
  return readMoment(value, resolveView(query)).ms;
}

export interface ResolvedDateTime {
  /** A date, or a time with its offset. */
  resolved: string;
  weekday: string;
  assumed: string[];
  /** The last day of a week or month. */
  end?: string;
}

/** Resolves a time argument such as `friday` to an absolute date or time. */
export function resolveDateTime(value: string, query: ViewQuery): ResolvedDateTime {
  const context = resolveView(query);
  const { ms, wall, days, assumed } = readMoment(value, context);
  const resolved = days > 0 ? formatDate(wall) : formatInstant(ms, context.zone);
  const weekday = formatWeekday(days > 0 ? wall : context.zone.toWall(ms));
  return { resolved, weekday, assumed, ...(days > 1 ? { end: formatDate(wall + (days - 1) * DAY) } : {}) };
}
