import { checkNames } from "../base/misnomers.js";
import { CONFLICT_NAMES, VIEW_NAMES, WINDOW_NAMES } from "../base/option-names.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { reportHoles } from "../model/holes/report.js";
import type { ConflictJson } from "../model/json.js";
import { asOccurrences } from "../model/occurrences/as-occurrences.js";
import { instancesIn } from "../model/occurrences/collect.js";
import type { Instance } from "../model/occurrences/instance.js";
import type { Occurrence } from "../model/occurrences/occurrence.js";
import type { Interval } from "../time/civil.js";
import { resolveWindow, type Window, type WindowQuery } from "../time/window.js";
import type { Zone } from "../time/zone.js";
import { withoutCopies } from "./copies.js";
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
  checkNames(query, VIEW_NAMES, WINDOW_NAMES, CONFLICT_NAMES);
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
