import { spend } from "../base/budget.js";
import { type ErrorHandler, IcsError, invalidArgument } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { FREE_TIME_NAMES, HOURS_NAMES, SLOT_NAMES, VIEW_NAMES, WINDOW_NAMES } from "../base/option-names.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { LONGEST_TRAVEL_MS, travelOf } from "../model/details.js";
import type { EventRecord } from "../model/event-record.js";
import { reportHoles } from "../model/holes/report.js";
import { instancesIn } from "../model/occurrences/collect.js";
import { Instance } from "../model/occurrences/instance.js";
import { minutesToMs, readMoment, type TimeInput } from "../time/arguments.js";
import { DAY, type Interval, MINUTE, midnightOf, modulo } from "../time/civil.js";
import { mergeIntervals, subtractIntervals } from "../time/intervals.js";
import { namedZone } from "../time/named-zones.js";
import { resolveWindow, type Window, type WindowQuery } from "../time/window.js";
import type { Zone } from "../time/zone.js";
import { type Slot, ZonedSlot } from "./slot.js";
import { parseWorkingTime, type WorkingTime, workingIntervals } from "./working-time.js";

const isBusy = (record: EventRecord): boolean => record.busy;

/** The periods of a calendar's VFREEBUSY components that overlap the window. */
export function busyPeriodsIn(file: CalendarFile, window: Window): Interval[] {
  if (file.options.busy === "never") return [];
  spend(2 * file.busyPeriods.length);
  return file.busyPeriods
    .map((period) => period.intervalFrom(window.zone))
    .filter(({ startMs, endMs }) => startMs < window.endMs && endMs > window.startMs);
}

/** The busy occurrences that touch the window with their travel, which is counted in. */
export function busyWithTravel(files: readonly CalendarFile[], window: Window, onError?: ErrorHandler): Interval[] {
  const wide = { ...window, startMs: window.startMs - LONGEST_TRAVEL_MS, endMs: window.endMs + LONGEST_TRAVEL_MS };
  return instancesIn(files, wide, { accepts: isBusy, onError }).map((instance) => {
    const { beforeMs, afterMs } = travelOf(Instance.recordOf(instance));
    return { startMs: instance.startMs - beforeMs, endMs: instance.endMs + afterMs };
  });
}

/** Whatever blocks time in the window: busy occurrences and VFREEBUSY periods, neither merged nor clipped. */
export function busyIntervals(
  files: readonly CalendarFile[],
  window: Window,
  onError?: ErrorHandler,
  includesTravel = false,
): Interval[] {
  const instances: Interval[] = includesTravel
    ? busyWithTravel(files, window, onError)
    : instancesIn(files, window, { accepts: isBusy, onError });
  reportHoles(files, window, onError);
  return instances
    .concat(...files.map((file) => busyPeriodsIn(file, window)))
    .filter(({ startMs, endMs }) => endMs > startMs);
}

/** The arguments of {@link findFreeTime}. A window that holds `now` starts there. */
export interface FreeTimeQuery extends WindowQuery {
  /** The shortest slot worth giving. Defaults to 30. */
  durationMinutes?: number | undefined;
  /** Kept clear before and after everything busy. */
  bufferMinutes?: number | undefined;
  /** Kept clear after `now`. */
  minNoticeMinutes?: number | undefined;
  /** `09:00-17:00` (the default), `09:00-12:00,13:00-17:00` or `mon-thu 09:00-17:00; fri 09:00-13:00`. */
  workingHours?: string | undefined;
  /** `mon-fri` (the default), or a list such as `mon,wed,sat-sun`. */
  workingDays?: string | undefined;
  /** The zone of the working hours. Defaults to `timeZone`. */
  workingHoursZone?: string | undefined;
  /** Busy time that is in no calendar, such as an app's own bookings. An `end` that is a date includes that day. */
  extraBusy?: readonly { start: TimeInput; end: TimeInput }[] | undefined;
  /** Gives every slot of exactly the duration that starts on a multiple of this, instead of whole free blocks. */
  stepMinutes?: number | undefined;
  /** Counts Apple's travel time before and after an event as busy. */
  includeTravel?: boolean | undefined;
}

/** A query, checked and in milliseconds. */
export interface Search {
  files: CalendarFile[];
  window: Window;
  durationMs: number;
  bufferMs: number;
  noticeMs: number;
  working: WorkingTime;
  workingZone: Zone;
  extraBusy: Interval[];
  includesTravel: boolean;
}

function readExtraBusy({ extraBusy = [] }: FreeTimeQuery, { zone, nowMs }: Window): Interval[] {
  if (!Array.isArray(extraBusy) || !extraBusy.every((booking) => booking?.start && booking.end))
    throw invalidArgument("extraBusy must be a list of bookings, such as [{ start, end }].");
  return extraBusy.map((booking) => {
    const [start, end] = [readMoment(booking.start, { zone, nowMs }), readMoment(booking.end, { zone, nowMs })];
    const endMs = end.days > 0 ? zone.toInstant(end.wall + end.days * DAY) : end.ms;
    if (endMs < start.ms)
      throw invalidArgument("A booking in extraBusy ends before it starts. Swap its start and end.");
    return { startMs: start.ms, endMs };
  });
}

export function prepareSearch(calendars: readonly Calendar[], query: FreeTimeQuery): Search {
  const window = resolveWindow(query, { maxYears: 1 });
  const noticeMs = minutesToMs("notice", query.minNoticeMinutes ?? 0, 0);
  if (noticeMs > 0 && window.nowMs === undefined)
    throw invalidArgument("Notice counts from the current time. Pass now.");
  return {
    files: filesOf(calendars),
    window,
    durationMs: minutesToMs("duration", query.durationMinutes ?? 30, 1),
    bufferMs: minutesToMs("buffer", query.bufferMinutes ?? 0, 0),
    noticeMs,
    working: parseWorkingTime(query.workingHours, query.workingDays),
    workingZone: query.workingHoursZone === undefined ? window.zone : namedZone(query.workingHoursZone),
    extraBusy: readExtraBusy(query, window).filter(({ startMs, endMs }) => endMs > startMs),
    includesTravel: query.includeTravel === true,
  };
}

/** The part of a window that can still be booked. A window that lies wholly in the past is returned as it is. */
export function bookablePart(window: Window, noticeMs: number): Window {
  const { nowMs } = window;
  if (nowMs === undefined || nowMs >= window.endMs) return window;
  return { ...window, startMs: Math.max(window.startMs, Math.ceil((nowMs + noticeMs) / MINUTE) * MINUTE) };
}

/** The starts within a free block that fall on the step, counted on the clock from midnight, and leave room. */
export function alignedStarts(block: Interval, durationMs: number, stepMs: number, zone: Zone): number[] {
  const starts: number[] = [];
  for (let at = block.startMs; at + durationMs <= block.endMs; ) {
    const wall = zone.toWall(at);
    const sinceMidnight = wall - midnightOf(wall);
    const past = modulo(sinceMidnight, stepMs);
    if (past === 0) starts.push(at);
    const ahead = Math.min(stepMs - past, DAY - sinceMidnight);
    // Across a clock change the grid shifts, so it is approached a minute at a time.
    at += zone.toWall(at + ahead) === wall + ahead ? ahead : MINUTE - modulo(at, MINUTE);
  }
  return starts;
}

function freeBlocks(search: Search, window: Window, onError: ErrorHandler | undefined): Interval[] {
  const { bufferMs, durationMs } = search;
  const padded = ({ startMs, endMs }: Interval): Interval => ({ startMs: startMs - bufferMs, endMs: endMs + bufferMs });
  if (window.startMs >= window.endMs) return [];
  const busy = busyIntervals(search.files, { ...window, ...padded(window) }, onError, search.includesTravel).concat(
    search.extraBusy,
  );
  const open = workingIntervals(search.working, search.workingZone, window);
  return subtractIntervals(open, mergeIntervals(busy.map(padded))).filter(
    ({ startMs, endMs }) => endMs - startMs >= durationMs,
  );
}

/**
 * The free blocks within working hours that are long enough, each as long as it can be.
 *
 * An unreadable event that may take time in the window is never thrown. Pass `onError` to hear of it as
 * `unreadable_event`, which means that some of these blocks may not be free.
 *
 * @throws {@link IcsError} `window_too_long` beyond one year, and without `onError` also `too_many_instances`.
 * @example
 * findFreeTime([work], { start: "2027-03-08", days: 5, timeZone: "Europe/Berlin", durationMinutes: 45 });
 */
export function findFreeTime(calendars: readonly Calendar[], query: FreeTimeQuery): Slot[] {
  checkNames(query, VIEW_NAMES, WINDOW_NAMES, SLOT_NAMES, HOURS_NAMES, FREE_TIME_NAMES);
  const search = prepareSearch(calendars, query);
  const { zone } = search.window;
  const bookable = bookablePart(search.window, search.noticeMs);
  const blocks = budgeted(calendars, search.window, () => freeBlocks(search, bookable, query.onError));
  if (query.stepMinutes === undefined) return blocks.map(({ startMs, endMs }) => new ZonedSlot(startMs, endMs, zone));
  const stepMs = minutesToMs("step", query.stepMinutes, 1);
  return blocks
    .flatMap((block) => alignedStarts(block, search.durationMs, stepMs, zone))
    .map((startMs) => new ZonedSlot(startMs, startMs + search.durationMs, zone));
}

function whyNoSlot(search: Search, onError: ErrorHandler | undefined): string {
  const { window, working, workingZone, noticeMs, durationMs } = search;
  const bookable = bookablePart(window, noticeMs);
  const open = (part: Window): Interval[] =>
    part.startMs < part.endMs ? workingIntervals(working, workingZone, part) : [];
  if (open(window).length === 0) return "The window holds no working hours.";
  if (open(bookablePart(window, 0)).length === 0) return "The window's working hours are over.";
  if (open(bookable).length === 0) return "The window's working hours end before the notice does.";
  const blocks = freeBlocks({ ...search, durationMs: 1 }, bookable, onError);
  const longestMs = blocks.reduce((most, { startMs, endMs }) => Math.max(most, endMs - startMs), 0);
  if (longestMs < MINUTE) return "All working hours in the window are taken.";
  if (longestMs >= durationMs) return "No free block has room after a start on the step.";
  return `The longest free block is ${Math.floor(longestMs / MINUTE)} minutes, and ${durationMs / MINUTE} are needed.`;
}

function nextSlot(search: Search, onError: ErrorHandler | undefined): Slot | undefined {
  const { window, durationMs, noticeMs } = search;
  // A block that begins too late for the window may go on after it.
  const earliestMs = bookablePart({ ...window, endMs: Number.POSITIVE_INFINITY }, noticeMs).startMs;
  const startMs = Math.max(earliestMs, window.endMs - durationMs);
  for (const days of [8, 60, 366]) {
    const endMs = startMs + days * DAY;
    const [block] = freeBlocks(search, { ...window, startMs, endMs }, undefined);
    if (!block || (block.endMs === endMs && days < 366)) continue;
    const around = { ...window, startMs: block.startMs - search.bufferMs, endMs: block.endMs + search.bufferMs };
    reportHoles(search.files, around, onError);
    return new ZonedSlot(block.startMs, block.endMs, window.zone);
  }
  return undefined;
}

/** Why a query has no slot, and the first one within a year after its window. */
export function explainNoFreeTime(
  calendars: readonly Calendar[],
  query: FreeTimeQuery,
): { reason: string; nextSlot?: Slot } {
  const search = prepareSearch(calendars, query);
  return budgeted(calendars, search.window, () => {
    const reason = whyNoSlot(search, query.onError);
    try {
      const slot = nextSlot(search, query.onError);
      return slot ? { reason, nextSlot: slot } : { reason };
    } catch (error) {
      // When the longer window goes over a limit, later time is unknown, so no slot is offered.
      if (error instanceof IcsError) return { reason };
      throw error;
    }
  });
}
