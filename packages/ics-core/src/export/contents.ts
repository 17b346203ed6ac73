import type { ErrorHandler } from "../base/ics-error.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { instancesIn } from "../model/occurrences/collect.js";
import { Instance } from "../model/occurrences/instance.js";
import { withoutCopies } from "../query/conflicts.js";
import { busyIntervals, busyPeriodsIn } from "../query/free-time.js";
import { type Interval, SECOND } from "../time/civil.js";
import { clipIntervals, mergeIntervals } from "../time/intervals.js";
import type { Window } from "../time/window.js";

/** The window's instances, sorted. Of a meeting that several calendars hold, one copy stays: a busy one, if any is. */
export function mergedInstances(files: readonly CalendarFile[], window: Window, onError?: ErrorHandler): Instance[] {
  const all = instancesIn(files, window, { onError });
  if (files.length < 2) return all;
  const busyFirst = all.toSorted((a, b) => a.startMs - b.startMs || Number(b.busy) - Number(a.busy));
  return withoutCopies(busyFirst).sort(Instance.compare);
}

function asBlocks(intervals: readonly Interval[], { startMs, endMs }: Interval): Interval[] {
  // No format has fractions of a second, which a window that starts now does.
  const bounds = { startMs: Math.floor(startMs / SECOND) * SECOND, endMs: Math.ceil(endMs / SECOND) * SECOND };
  return clipIntervals(mergeIntervals(intervals), bounds);
}

/** All busy time in the window. It holds only times, so an export that is written from it cannot reveal any text. */
export function busyBlocks(files: readonly CalendarFile[], window: Window, onError?: ErrorHandler): Interval[] {
  return asBlocks(busyIntervals(files, window, onError), window);
}

/** The busy time that comes from VFREEBUSY components, and so is in no instance. */
export function periodBlocks(files: readonly CalendarFile[], window: Window): Interval[] {
  return asBlocks(
    files.flatMap((file) => busyPeriodsIn(file, window)),
    window,
  );
}

/** Works out once what all instances of one VEVENT share. */
export function oncePerEvent<Value>(work: (record: EventRecord) => Value): (instance: Instance) => Value {
  const known = new Map<EventRecord, Value>();
  return (instance) => {
    const record = Instance.recordOf(instance);
    if (!known.has(record)) known.set(record, work(record));
    return known.get(record) as Value;
  };
}
