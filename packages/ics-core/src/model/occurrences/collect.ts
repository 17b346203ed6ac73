import { isOverBudget, spend, withinShare } from "../../base/budget.js";
import { type ErrorHandler, type IcsError, icsError, reportOrThrow } from "../../base/ics-error.js";
import { quote } from "../../base/text.js";
import { DAY } from "../../time/civil.js";
import type { Recurrence } from "../../time/rules/recurrence.js";
import { keyOfTime } from "../../time/values.js";
import type { Window } from "../../time/window.js";
import type { Zone } from "../../time/zone.js";
import type { CalendarFile } from "../calendar-file.js";
import type { EventRecord } from "../event-record.js";
import { boundsOf } from "../event-rows.js";
import type { Segment, Series } from "../series.js";
import type { StartVisitor } from "../starts.js";
import type { Instance } from "./instance.js";
import { InstanceList } from "./instance-list.js";

const MAX_SERIES_INSTANCES = 100_000;
/** Keeps memory and time bounded when there are many series, each at or under its own limit. */
const MAX_QUERY_INSTANCES = 5_000_000;
/** When the budget runs out after this many instances, their number is named as the cause. */
const CROWDED_INSTANCES = 1_000_000;
/** The parts of a call's budget that one series, and one calendar among several, may use before it is left out. */
const SERIES_SHARE = 1 / 4;
const CALENDAR_SHARE = 3 / 4;
/** What sorting an instance and making its object costs. */
const INSTANCE_STEPS = 6;
const LONGEST_PLAIN_MS = 11 * 366 * DAY;

/** Which events a query wants, and who is told when a series has too many instances or takes too much work. */
export interface Selection {
  /** Defaults to all that are not cancelled. A series that it rejects is not expanded. */
  accepts?: ((record: EventRecord) => boolean) | undefined;
  onError?: ErrorHandler | undefined;
}

export const isLive = (record: EventRecord): boolean => !record.cancelled;

function tooManyInstances(master: EventRecord): IcsError {
  const message =
    `The series ${quote(master.title)} (uid ${quote(master.uid)}) has over 100,000 instances in this window, ` +
    "which is the limit. Ask for a shorter window.";
  return icsError("too_many_instances", message, { calendarId: master.file.id });
}

function tooManyOccurrences(): IcsError {
  const message = "The window holds more occurrences than one call may work out. Ask for a shorter window.";
  return icsError("too_many_occurrences", message);
}

function tooMuchWork({ title, uid, file }: EventRecord): IcsError {
  const message =
    `The calendar ${quote(file.id)} takes more work than one call may do. Its costliest series is ${quote(title)} ` +
    `(uid ${quote(uid)}). Ask for a shorter window, simplify that series, or leave the calendar out.`;
  return icsError("too_much_work", message, { calendarId: file.id });
}

function seriesTooCostly({ title, uid, file }: EventRecord): IcsError {
  const message =
    `The series ${quote(title)} (uid ${quote(uid)}) takes more work than one series may. ` +
    "Ask for a shorter window, or simplify its rules and exceptions.";
  return icsError("too_much_work", message, { calendarId: file.id });
}

function calendarTooCostly({ id }: CalendarFile): IcsError {
  const message = "The calendar takes too much work, and is left out. Ask for it alone, or for a shorter window.";
  return icsError("too_much_work", message, { calendarId: id });
}

/** Works on one series within its share of the budget. False when it was stopped, which is then reported. */
function withinSeriesShare(master: EventRecord, onError: ErrorHandler | undefined, work: () => void): boolean {
  const isDone = withinShare(SERIES_SHARE, work, () => tooMuchWork(master));
  if (!isDone) reportOrThrow(seriesTooCostly(master), onError);
  return isDone;
}

/** Gathers the instances that overlap one window. */
export class Collector {
  readonly found: InstanceList;
  /** How many instances in the window were excluded or replaced. */
  passedOver = 0;
  private readonly accepts: (record: EventRecord) => boolean;
  /** How many more instances the series being expanded may have. Excluded ones count, since they cost the same. */
  private allowance = 0;
  /** The instances worked out so far, kept or not. Each counts once for every rule of its series. */
  worked = 0;
  /** The starts of the plain series being expanded. NaN makes it an array for large numbers from the first. */
  private readonly walls = new Array<number>(32).fill(Number.NaN);

  /** With `startsOnly`, instances that began before the window are not wanted, and so are not worked out. */
  constructor(
    private readonly window: Window,
    private readonly selection: Selection,
    private readonly startsOnly = false,
  ) {
    this.found = new InstanceList(window);
    this.accepts = selection.accepts ?? isLive;
  }

  addEach(records: readonly EventRecord[]): void {
    for (let i = 0; i < records.length; i++) this.add(records[i] as EventRecord);
  }

  add(record: EventRecord): void {
    const { found } = this;
    const { series } = record;
    const before = found.length;
    if (series?.master !== record) this.addSingle(record);
    else if (!withinSeriesShare(record, this.selection.onError, () => this.addSeries(series))) found.length = before;
    if (this.worked > MAX_QUERY_INSTANCES) throw tooManyOccurrences();
    spend(2 + (found.length - before) * INSTANCE_STEPS);
  }

  private overlaps(startMs: number, endMs: number): boolean {
    const { window } = this;
    return startMs < window.endMs && ((endMs > window.startMs && !this.startsOnly) || startMs >= window.startMs);
  }

  private addSingle(record: EventRecord): void {
    const { timing, series, recurrenceId } = record;
    const viewer = this.window.zone;
    const { startMs, endMs } = timing.intervalFrom(viewer);
    if (!this.overlaps(startMs, endMs) || !this.accepts(record)) return;

    let key: number | undefined;
    if (series) {
      key = series.overridesFrom(viewer).keys.get(record);
      if (key === undefined) return;
    } else if (recurrenceId) key = keyOfTime(recurrenceId, viewer);
    this.worked++;
    this.found.push(record, startMs, endMs, key);
  }

  /**
   * Adds a series by its plain rule, and does nothing else for one that has no start near the window. False when the
   * stretch is so long that the limits of `addSegments` are needed.
   */
  private addPlainSeries(series: Series, rule: Recurrence): boolean {
    const { window, found, walls } = this;
    const { master } = series;
    const { timing } = master;
    // No zone is a day away from UTC.
    const fromWall = window.startMs - DAY - (this.startsOnly ? 0 : timing.longestMs);
    const toWall = window.endMs + DAY + timing.longestReversalMs;
    if (toWall - fromWall > LONGEST_PLAIN_MS) return false;
    const count = rule.listInto(walls, fromWall, toWall);
    if (count === 0 || !this.accepts(master)) return true;

    const viewer = window.zone;
    const zone = timing.zone ?? viewer;
    const hasExceptions = series.overrides.length + series.schedule.excludedDates.length > 0;
    for (let i = 0; i < count; i++) {
      const wall = walls[i] as number;
      const writtenStartMs = zone.toInstant(wall);
      const writtenEndMs = timing.endOf(wall, writtenStartMs, zone, viewer);
      const startMs = Math.min(writtenStartMs, writtenEndMs);
      const endMs = Math.max(writtenStartMs, writtenEndMs);
      if (!this.overlaps(startMs, endMs)) continue;
      const key = timing.isDate ? wall : writtenStartMs;
      this.worked++;
      if (hasExceptions && series.lacks(wall, key, viewer)) this.passedOver++;
      else found.push(master, startMs, endMs, key);
    }
    return true;
  }

  private addSeries(series: Series): void {
    if (!series.plainRule || !this.addPlainSeries(series, series.plainRule)) this.addSegments(series);
  }

  private addSegments(series: Series): void {
    const before = this.found.length;
    this.allowance = MAX_SERIES_INSTANCES;
    for (const segment of series.overridesFrom(this.window.zone).segments) {
      spend(1);
      if (!this.accepts(segment.record) || this.addSegment(series, segment)) continue;
      this.found.length = before;
      reportOrThrow(tooManyInstances(series.master), this.selection.onError);
      break;
    }
    const { rules, exclusionRules } = series.schedule;
    this.worked += (MAX_SERIES_INSTANCES - this.allowance) * Math.max(1, rules.length + exclusionRules.length);
  }

  /** False when the series has too many instances. */
  private addSegment(series: Series, segment: Segment): boolean {
    const { window } = this;
    const { record, afterKey, beforeKey, shiftMs } = segment;
    const zone = segment.zone ?? window.zone;
    const starts = series.startsFrom(window.zone);
    spend(4);
    const lengthMs = record.timing.lengthFrom(window.zone);
    let fromWall = zone.earliestWall(window.startMs - (this.startsOnly ? 0 : Math.max(0, lengthMs))) - shiftMs;
    let toWall = zone.latestWall(window.endMs - Math.min(0, lengthMs)) - shiftMs;
    if (Number.isFinite(afterKey)) fromWall = Math.max(fromWall, starts.zone.earliestWall(afterKey));
    if (Number.isFinite(beforeKey)) toWall = Math.min(toWall, starts.zone.latestWall(beforeKey));
    const periodReachMs = record === series.master ? series.longestPeriodMs : 0;
    return starts.forEach(fromWall, toWall, this.visitorFor(series, segment), periodReachMs);
  }

  private visitorFor(series: Series, { record, afterKey, beforeKey, shiftMs, zone: ownZone }: Segment): StartVisitor {
    const { window, found } = this;
    const viewer = window.zone;
    const zone: Zone = ownZone ?? viewer;
    const isMaster = record === series.master;
    const isKeyed = series.repeats || !isMaster;
    const { timing } = record;
    return (wall, key, period) => {
      if (key <= afterKey || key >= beforeKey) return true;
      const writtenStartMs = isMaster && !timing.isDate ? key : zone.toInstant(wall + shiftMs);
      const writtenEndMs = (period && isMaster ? period : timing).endOf(wall + shiftMs, writtenStartMs, zone, viewer);
      const startMs = Math.min(writtenStartMs, writtenEndMs);
      const endMs = Math.max(writtenStartMs, writtenEndMs);
      if (!this.overlaps(startMs, endMs)) return true;
      if (--this.allowance < 0) return false;
      if (series.lacks(wall, key, viewer)) this.passedOver++;
      else found.push(record, startMs, endMs, isKeyed ? key : undefined);
      return true;
    };
  }
}

/** The instances of these records that overlap the window, sorted. */
export function instancesOf(records: readonly EventRecord[], window: Window, selection: Selection = {}): Instance[] {
  const collector = new Collector(window, selection);
  collector.addEach(records);
  return collector.found.sorted();
}

/**
 * The instances in these calendars that overlap the window, sorted. Given `onError`, a calendar that takes too much
 * work is left out, so that the others answer.
 */
export function instancesIn(files: readonly CalendarFile[], window: Window, selection: Selection = {}): Instance[] {
  const collector = new Collector(window, selection);
  const onError = files.length > 1 ? selection.onError : undefined;
  try {
    for (const file of files) {
      const before = collector.found.length;
      const addAll = (): void => {
        collector.addEach(file.recordsNear(window));
      };
      if (!onError) addAll();
      else if (!withinShare(CALENDAR_SHARE, addAll)) {
        collector.found.length = before;
        onError(calendarTooCostly(file));
      }
    }
  } catch (error) {
    throw isOverBudget(error) && collector.worked > CROWDED_INSTANCES ? tooManyOccurrences() : error;
  }
  return collector.found.sorted();
}

const GROWTH = 8;
/** After a series has had too many instances in this many ever shorter windows, the search gives up. */
const MOST_OVERFLOWS = 12;

/** Where to look for instances when there is no window. */
export interface NearestQuery extends Selection {
  zone: Zone;
  /** Forward: instances that start at or after this. Backward: those that start before it. */
  fromMs: number;
  direction: "forward" | "backward";
  count: number;
}

/** The nearest instances of one event's records, nearest first. It asks for ever longer windows until it has enough. */
export function nearestInstances(records: readonly EventRecord[], walk: NearestQuery): Instance[] {
  let found: Instance[] = [];
  withinSeriesShare(records[0] as EventRecord, walk.onError, () => {
    found = walkToNearest(records, walk);
  });
  return found;
}

function walkToNearest(records: readonly EventRecord[], walk: NearestQuery): Instance[] {
  const { zone, count, accepts, onError } = walk;
  const forward = walk.direction === "forward";
  let [firstMs, lastMs] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const { startMs, endMs } of records.map(boundsOf))
    [firstMs, lastMs] = [Math.min(firstMs, startMs), Math.max(lastMs, endMs)];
  if (forward) firstMs = Math.max(firstMs, walk.fromMs);
  else lastMs = Math.min(lastMs, walk.fromMs);

  let found: Instance[] = [];
  for (let spanMs = 8 * DAY, overflows = 0, passedOver = 0; firstMs < lastMs && found.length < count; ) {
    const startMs = forward ? firstMs : Math.max(firstMs, lastMs - spanMs);
    const endMs = forward ? Math.min(lastMs, firstMs + spanMs) : lastMs;
    const overflowsBefore = overflows;
    spend(20);
    const collector = new Collector({ startMs, endMs, zone }, { accepts, onError: () => overflows++ }, true);
    collector.addEach(records);
    // An EXRULE may remove every instance until the year 9999.
    passedOver += collector.passedOver;
    if (overflows > MOST_OVERFLOWS || passedOver >= MAX_SERIES_INSTANCES) {
      reportOrThrow(tooManyInstances(records[0] as EventRecord), onError);
      break;
    }
    if (overflows > overflowsBefore) {
      spanMs = Math.ceil((endMs - startMs) / GROWTH ** 2);
      continue;
    }
    spanMs *= collector.found.length + collector.passedOver > 1000 ? 1 : GROWTH;
    const starting = collector.found.sorted();
    found = found.concat(forward ? starting : starting.reverse());
    if (forward) firstMs = endMs;
    else lastMs = startMs;
  }
  return found.slice(0, count);
}
