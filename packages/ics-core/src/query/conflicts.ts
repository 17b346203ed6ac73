import { spend } from "../base/budget.js";
import type { ErrorHandler } from "../base/ics-error.js";
import { lowerBound } from "../base/lists.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, fileOf, filesOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { nameOfPeriod, readCopyUid } from "../model/copy-uid.js";
import type { EventRecord } from "../model/event-record.js";
import { reportHoles } from "../model/holes/report.js";
import type { ConflictJson } from "../model/json.js";
import { instancesIn, nearestInstances } from "../model/occurrences/collect.js";
import { asOccurrences, type Instance } from "../model/occurrences/instance.js";
import type { Occurrence } from "../model/occurrences/occurrence.js";
import { DAY, type Interval } from "../time/civil.js";
import { resolveView, resolveWindow, type ViewQuery, type Window, type WindowQuery } from "../time/window.js";
import type { Zone } from "../time/zone.js";
import { isMirrorOf, withoutCopies } from "./copies.js";
import { findEvent } from "./event.js";
import { busyPeriodsIn } from "./free-time.js";
import { type Slot, ZonedSlot } from "./slot.js";

/** The arguments of {@link findConflicts}. By default only busy, timed events conflict. */
export interface ConflictQuery extends WindowQuery {
  /** Counts all-day events too, busy or free, unless the owner declined them. */
  includeAllDay?: boolean | undefined;
  /** Counts free and declined events too. */
  includeFree?: boolean | undefined;
}

/** A stretch throughout which at least two events run. */
export interface Conflict extends Slot {
  readonly events: readonly Occurrence[];
  toJSON(): ConflictJson;
}

export class Overlap extends ZonedSlot implements Conflict {
  constructor(
    { startMs, endMs }: Interval,
    zone: Zone,
    readonly events: readonly Occurrence[],
  ) {
    super(startMs, endMs, zone);
  }

  override toJSON(): ConflictJson {
    return { ...super.toJSON(), events: this.events.map((event) => event.toJSON()) };
  }
}

/**
 * Where events overlap, in order. Events that merely touch do not, and neither does one meeting seen in two calendars,
 * nor an event and a mirror's copy of it.
 *
 * @throws {@link IcsError} `window_too_long`, and without `onError` also `too_many_instances`.
 */
export function findConflicts(calendars: readonly Calendar[], query: ConflictQuery): Conflict[] {
  const [files, window] = [filesOf(calendars), resolveWindow(query)];
  return budgeted(calendars, window, () => conflictsIn(files, window, query));
}

function conflictsIn(files: readonly CalendarFile[], window: Window, query: ConflictQuery): Conflict[] {
  const { includeAllDay = false, includeFree = false, onError } = query;
  const accepts = (record: EventRecord): boolean => {
    if (record.cancelled) return false;
    if (!record.timing.isDate) return includeFree || record.busy;
    return includeAllDay && (includeFree || record.details.response !== "declined");
  };

  reportHoles(files, window, onError, accepts);
  const overlaps: (Interval & { events: Instance[] })[] = [];
  // Outside an overlap at most one earlier event still runs: the one that ends last.
  let longest: Instance | undefined;
  for (const instance of withoutCopies(instancesIn(files, window, { accepts, onError }))) {
    if (instance.endMs === instance.startMs) continue;
    if (longest && instance.startMs < longest.endMs) {
      const endMs = Math.min(instance.endMs, longest.endMs);
      const open = overlaps.at(-1);
      if (open && instance.startMs < open.endMs) {
        open.endMs = Math.max(open.endMs, endMs);
        open.events.push(instance);
      } else overlaps.push({ startMs: instance.startMs, endMs, events: [longest, instance] });
    }
    if (!longest || instance.endMs > longest.endMs) longest = instance;
  }
  return overlaps.map((overlap) => new Overlap(overlap, window.zone, asOccurrences(overlap.events)));
}

const HORIZON_MS = 366 * DAY;
const MAX_INSTANCES = 1000;

/** An event as an edit left it. */
export interface EditedEvent {
  /** The part of its calendar that was edited, which may be all of it. */
  calendar: Calendar;
  /** Its uid or ref. */
  uid: string;
  /** Its uid or ref before the edit, which a split leaves to the earlier occurrences. */
  formerUid?: string | undefined;
  /** The one occurrence that was edited, or a single event. Otherwise the coming occurrences count, for a year. */
  only?: Occurrence | undefined;
}

type EventConflictQuery = ViewQuery & { onError?: ErrorHandler | undefined };

/**
 * Each overlap of a busy event with anything else that blocks time. `calendars` may be from before the edit or after
 * it: what they hold under the event's uids is passed over, and so are a mirror's copies of it.
 * A conflict with a VFREEBUSY period has one event.
 */
export function findEventConflicts(
  edited: EditedEvent,
  calendars: readonly Calendar[],
  query: EventConflictQuery,
): Conflict[] {
  return budgeted(calendars, undefined, () => conflictsOf(edited, calendars, query));
}

function conflictsOf(edited: EditedEvent, calendars: readonly Calendar[], query: EventConflictQuery): Conflict[] {
  const { zone, nowMs = Number.NEGATIVE_INFINITY } = resolveView(query);
  const { onError } = query;
  const { records } = findEvent([edited.calendar], edited);
  const coming = (): Occurrence[] =>
    asOccurrences(
      nearestInstances(records, { zone, fromMs: nowMs, direction: "forward", count: MAX_INSTANCES, onError }),
    );
  const instances = (edited.only ? [edited.only] : coming()).filter(({ busy }) => busy);
  const [first] = instances;
  if (!first) return [];
  const own = instances.filter(({ startMs }) => startMs < first.startMs + HORIZON_MS);
  const endMs = Math.min(Math.max(...own.map((instance) => instance.endMs)), first.startMs + 2 * HORIZON_MS);
  const window = { startMs: first.startMs, endMs, zone };

  const isEdited = ({ uid, ref = uid }: EventRecord): boolean => ref === edited.uid || ref === edited.formerUid;
  const idOf = ({ id }: Occurrence | Instance): string => {
    spend(20 + id.length / 10);
    return id;
  };
  const ownIds = new Set(own.map(idOf));
  const files = filesOf(calendars);
  const isMirrored = isMirrorOf([edited.uid, edited.formerUid ?? edited.uid]);
  const isOther = (record: EventRecord): boolean =>
    record.busy && !isEdited(record) && !isMirrored(record.ref ?? record.uid);
  reportHoles(files, window, onError, isOther);
  const blocking: Instance[] = [
    ...instancesIn(files, window, { accepts: isOther, onError }),
    ...instancesIn([fileOf(edited.calendar)], window, {
      accepts: (record) => record.busy && isEdited(record),
      onError,
    }).filter((instance) => !ownIds.has(idOf(instance))),
  ];
  const others = asOccurrences(withoutCopies(blocking.sort((a, b) => a.startMs - b.startMs)));
  const periods = files.flatMap((file) => busyPeriodsIn(file, window));

  // `own` is sorted by start, so the latest end so far tells where its overlaps with anything begin.
  let latestMs = Number.NEGATIVE_INFINITY;
  const latestEnds = own.map((instance) => {
    latestMs = Math.max(latestMs, instance.endMs);
    return latestMs;
  });
  const conflicts = own.map((): Conflict[] => []);
  const note = (other: Interval, events: Occurrence[]): void => {
    for (let i = lowerBound(latestEnds, other.startMs); i < own.length; i++) {
      const instance = own[i] as Occurrence;
      if (instance.startMs >= other.endMs) break;
      const [startMs, endMs] = [Math.max(instance.startMs, other.startMs), Math.min(instance.endMs, other.endMs)];
      spend(startMs < endMs ? 15 : 1);
      if (startMs < endMs) conflicts[i]?.push(new Overlap({ startMs, endMs }, zone, [instance, ...events]));
    }
  };
  const periodNames = new Set<string | undefined>(periods.map((period) => nameOfPeriod(period).occurrence));
  for (const other of others) if (!periodNames.has(readCopyUid(other.uid)?.occurrence)) note(other, [other]);
  for (const period of periods) note(period, []);
  return conflicts.flat().sort((a, b) => a.startMs - b.startMs);
}
