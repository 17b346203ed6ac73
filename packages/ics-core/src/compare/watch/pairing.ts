import { isOverBudget, spend } from "../../base/budget.js";
import type { IcsError } from "../../base/ics-error.js";
import { groupBy, lowerBound } from "../../base/lists.js";
import type { CalendarFile } from "../../model/calendar-file.js";
import type { EventRecord } from "../../model/event-record.js";
import { boundsOf } from "../../model/event-rows.js";
import { Collector, instancesOf } from "../../model/occurrences/collect.js";
import { Instance } from "../../model/occurrences/instance.js";
import { DAY, dayOfWall } from "../../time/civil.js";
import type { Window } from "../../time/window.js";
import type { Zone } from "../../time/zone.js";
import {
  intervalOf,
  isOver,
  originalTimeOf,
  type SeenEvent,
  type SeenOccurrence,
  type SeenTime,
  signatureOf,
  timeOf,
  touches,
} from "./memory.js";

/** How far a whole series may move and still be recognised. */
const SERIES_REACH_MS = 32 * DAY;

/** An occurrence that is in the calendar now. */
export interface CurrentOccurrence extends SeenTime, Pick<SeenOccurrence, "key"> {
  instance: Instance;
}

function currentOccurrenceOf(instance: Instance, zone: Zone): CurrentOccurrence {
  // The steps also cover comparing it, and writing it to the state.
  spend(150 + (instance.uid.length + Math.min(instance.title.length, 20_000)) / 4);
  const key = instance.id.slice(`${instance.calendarId}/${instance.uid}`.length);
  return { key, ...timeOf(instance, zone), instance };
}

/** The window's occurrences by uid, each list sorted, and the series that have too many to list. */
export function occurrencesByUid(
  file: CalendarFile,
  window: Window,
): { byUid: Map<string, CurrentOccurrence[]>; overflows: Map<string, IcsError> } {
  const overflows = new Map<string, IcsError>();
  let uid = "";
  const collector = new Collector(window, { onError: (error) => overflows.set(uid, error) });
  for (const record of file.recordsNear(window)) {
    uid = record.uid;
    collector.add(record);
  }
  const occurrences = collector.found.sorted().map((instance) => currentOccurrenceOf(instance, window.zone));
  return { byUid: groupBy(occurrences, ({ instance }) => instance.uid), overflows };
}

/**
 * The occurrences that the missing ones in `sought` may have become: any single event or override, and a rule's nearby
 * instances.
 */
function occurrencesAround(
  records: readonly EventRecord[],
  sought: readonly SeenTime[],
  zone: Zone,
): CurrentOccurrence[] {
  const startMs = sought.reduce((least, { start }) => Math.min(least, start), Number.POSITIVE_INFINITY);
  const endMs = sought.reduce((most, { end }) => Math.max(most, end), Number.NEGATIVE_INFINITY);
  const instancesFrom = (record: EventRecord): Instance[] => {
    if (record.recurrenceId || !record.series?.repeats) return instancesOf([record], { ...boundsOf(record), zone });
    for (const reachMs of sought.length > 0 ? [SERIES_REACH_MS, DAY, 0] : []) {
      const overflows: IcsError[] = [];
      const window = { startMs: startMs - reachMs, endMs: endMs + reachMs, zone };
      const found = instancesOf([record], window, { onError: (error) => overflows.push(error) });
      // Without its instances the series would look cancelled.
      if (overflows.some(isOverBudget)) throw overflows[0];
      if (overflows.length === 0) return found;
    }
    return [];
  };
  return records
    .flatMap(instancesFrom)
    .sort(Instance.compare)
    .map((instance) => currentOccurrenceOf(instance, zone));
}

export function seriesStartOf(records: readonly EventRecord[]): string | undefined {
  const timing = records.find((record) => record.series?.repeats && !record.recurrenceId)?.timing;
  return timing && `${timing.wall} ${timing.isDate ? "date" : (timing.zone?.id ?? "floating")}`;
}

/** The two windows of a comparison, each in its own zone. */
export interface Windows {
  before: Window;
  now: Window;
}

/** Whether it was still to come at either comparison. */
export function wasComing(time: SeenTime, { before, now }: Windows): boolean {
  return !isOver(time, before) || !isOver(time, now);
}

/** One event as the calendar has it now. */
export interface CurrentEvent {
  records: readonly EventRecord[];
  inWindow: readonly CurrentOccurrence[];
}

class Pairing {
  readonly pairs = new Map<SeenOccurrence, CurrentOccurrence>();
  readonly #takenKeys = new Set<string>();

  lost(seen: readonly SeenOccurrence[]): SeenOccurrence[] {
    return seen.filter((occurrence) => !this.pairs.has(occurrence));
  }

  /**
   * Pairs the occurrences for which `nameOf` is equal. It starts from the last, because earlier ones of today may be
   * over and forgotten.
   */
  by(
    nameOf: (item: SeenOccurrence | CurrentOccurrence) => string | number,
    seen: readonly SeenOccurrence[],
    candidates: readonly CurrentOccurrence[],
  ): void {
    const groups = groupBy(this.#free(candidates), nameOf);
    for (const occurrence of this.lost(seen).reverse()) this.#add(occurrence, groups.get(nameOf(occurrence))?.pop());
  }

  byNearest(
    startOf: (time: SeenTime) => number,
    seen: readonly SeenOccurrence[],
    sorted: readonly CurrentOccurrence[],
  ): void {
    const free = this.#free(sorted);
    const starts = free.map(startOf);
    for (const occurrence of this.lost(seen)) {
      const start = startOf(occurrence);
      const next = lowerBound(starts, start);
      const [earlier = Number.NEGATIVE_INFINITY, later = Number.POSITIVE_INFINITY] = [starts[next - 1], starts[next]];
      const index = start - earlier < later - start ? next - 1 : next;
      spend(starts.length / 100);
      starts.splice(index, 1);
      this.#add(occurrence, free.splice(index, 1)[0]);
    }
  }

  #free(candidates: readonly CurrentOccurrence[]): CurrentOccurrence[] {
    return candidates.filter(({ key }) => !this.#takenKeys.has(key));
  }

  #add(occurrence: SeenOccurrence, present: CurrentOccurrence | undefined): void {
    if (!present) return;
    this.pairs.set(occurrence, present);
    this.#takenKeys.add(present.key);
  }
}

/** What each remembered occurrence has become. One that is not over and has no partner is gone. */
export function pairOccurrences(
  seen: SeenEvent,
  { records, inWindow }: CurrentEvent,
  windows: Windows,
): Map<SeenOccurrence, CurrentOccurrence> {
  const { before, now } = windows;
  const { zone } = now;
  const pairing = new Pairing();
  pairing.by(({ key }) => key, seen.occurrences, inWindow);
  const missing = pairing.lost(seen.occurrences).filter((old) => old.fate !== "cancelled" && wasComing(old, windows));
  if (missing.length === 0) return pairing.pairs;

  const expected = missing.filter((old) => !isOver(old, now));
  const around = occurrencesAround(records, expected, zone);
  pairing.by(({ key }) => key, seen.occurrences, around);
  // Keys come from the series' start, so after the series has moved, occurrences can only be paired by their times.
  const isRetimed = pairing.pairs.size === 0 && seen.seriesStart !== seriesStartOf(records);
  pairing.by((time) => signatureOf(time, zone), seen.occurrences, around);

  // Only an occurrence within the last window can be a moved one. Otherwise next week's would be paired with one that
  // was cancelled.
  const isFresh = (present: CurrentOccurrence): boolean => touches(present, before);
  const regular = around.filter(({ instance }) => !originalTimeOf(instance, zone));
  const startOf = (time: SeenTime): number => intervalOf(time, zone).startMs;
  pairing.by((time) => dayOfWall(zone.toWall(startOf(time))), expected, isRetimed ? regular : regular.filter(isFresh));
  const hasNewDays = isRetimed && pairing.pairs.size === 0;
  const coming = regular.filter((present) => !isOver(present, now) && (hasNewDays || isFresh(present)));
  pairing.byNearest(startOf, expected, coming);
  return pairing.pairs;
}
