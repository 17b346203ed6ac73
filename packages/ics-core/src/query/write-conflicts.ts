import { spend } from "../base/budget.js";
import type { ErrorHandler } from "../base/ics-error.js";
import { lowerBound } from "../base/lists.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, fileOf, filesOf } from "../model/calendar.js";
import { nameOfPeriod, readCopyUid } from "../model/copy-uid.js";
import type { EventRecord } from "../model/event-record.js";
import { reportHoles } from "../model/holes/report.js";
import { asOccurrences } from "../model/occurrences/as-occurrences.js";
import { instancesIn, nearestInstances } from "../model/occurrences/collect.js";
import type { Instance } from "../model/occurrences/instance.js";
import type { Occurrence } from "../model/occurrences/occurrence.js";
import { DAY, type Interval } from "../time/civil.js";
import { resolveView, type ViewQuery, type Window } from "../time/window.js";
import { type Conflict, Overlap } from "./conflicts.js";
import { isMirrorOf, withoutCopies } from "./copies.js";
import { findEvent } from "./event.js";
import { busyPeriodsIn } from "./free-time.js";

/** How far a write is checked, from its first coming occurrence. */
export const HORIZON_MS = 366 * DAY;
const MAX_INSTANCES = 1000;
/** What it costs to make, keep and sort one conflict. */
const OVERLAP_STEPS = 30;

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

export type EventConflictQuery = ViewQuery & { onError?: ErrorHandler | undefined };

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
  const siblings = instancesIn([fileOf(edited.calendar)], window, {
    accepts: (record) => record.busy && isEdited(record),
    onError,
  }).filter((instance) => !ownIds.has(idOf(instance)));
  const names = [edited.uid, edited.formerUid ?? edited.uid];
  return overlapsOf({ own, names, siblings, window }, calendars, onError);
}

/** The busy occurrences that a write makes. */
export interface Written {
  /** Sorted by start. */
  own: readonly Occurrence[];
  /** The uids or refs of their events. What the calendars hold under these is passed over. */
  names: readonly string[];
  /** Other occurrences of these events that block time. */
  siblings?: readonly Instance[];
  window: Window;
}

/** Each overlap of a written occurrence with anything else that blocks time. */
export function overlapsOf(
  { own, names, siblings = [], window }: Written,
  calendars: readonly Calendar[],
  onError: ErrorHandler | undefined,
): Conflict[] {
  const { zone } = window;
  const files = filesOf(calendars);
  const [written, isMirrored] = [new Set(names), isMirrorOf(names)];
  const isOther = (record: EventRecord): boolean => {
    const name = record.ref ?? record.uid;
    return record.busy && !written.has(name) && !isMirrored(name);
  };
  reportHoles(files, window, onError, isOther);
  const blocking = instancesIn(files, window, { accepts: isOther, onError }).concat(siblings);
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
      spend(startMs < endMs ? OVERLAP_STEPS : 1);
      if (startMs < endMs) conflicts[i]?.push(new Overlap({ startMs, endMs }, zone, [instance, ...events]));
    }
  };
  const periodNames = new Set<string | undefined>(periods.map((period) => nameOfPeriod(period).occurrence));
  for (const other of others) if (!periodNames.has(readCopyUid(other.uid)?.occurrence)) note(other, [other]);
  for (const period of periods) note(period, []);
  return conflicts.flat().sort((a, b) => a.startMs - b.startMs);
}
