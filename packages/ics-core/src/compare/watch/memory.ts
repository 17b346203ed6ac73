import { Instance } from "../../model/occurrences/instance.js";
import type { Interval } from "../../time/civil.js";
import { formatDate, formatInstant } from "../../time/format.js";
import type { Window } from "../../time/window.js";
import type { Zone } from "../../time/zone.js";

/** How many uids a memory keeps, unless more than that are still to come. */
export const REMEMBERED_UIDS = 5000;

/** When an occurrence is, in terms that are the same for every viewer. */
export interface SeenTime {
  /** With `instant`, `start` and `end` are epoch milliseconds. Otherwise they are wall times. */
  form: "instant" | "floating" | "date";
  start: number;
  /** Exclusive. */
  end: number;
}

export interface SeenOccurrence extends SeenTime {
  /** Identifies the occurrence among those with its uid. */
  key: string;
  /** In a series, its original start. */
  occurrence?: string | undefined;
  /** Present when it differs from the event's. */
  title?: string | undefined;
  /** What was last reported about it. An occurrence that was moved is still followed outside the window. */
  fate?: "moved" | "cancelled" | undefined;
}

export interface SeenEvent {
  uid: string;
  title: string;
  /** The DTSTART of a series. When it changes, the whole series may have moved. */
  seriesStart?: string | undefined;
  /** The codes of the problems that the event had when it was read. */
  flaws?: string[] | undefined;
  /** The occurrences that are not over. A single event is kept after its end too, in case it is postponed later. */
  occurrences: SeenOccurrence[];
}

/** What a watch has seen of one calendar. It is plain JSON. */
export interface WatchMemory {
  timeZone: string;
  /** The window of the last comparison. */
  window: Interval;
  /** From the one seen longest ago to the latest. */
  events: SeenEvent[];
  /** The uids that could not be read at the first comparison. */
  unreadable?: string[] | undefined;
}

export function timeOf(instance: Instance, zone: Zone): SeenTime {
  const { timing } = Instance.recordOf(instance);
  const { startMs, endMs } = instance;
  if (timing.zone && !timing.isDate) return { form: "instant", start: startMs, end: endMs };
  return { form: timing.isDate ? "date" : "floating", start: zone.toWall(startMs), end: zone.toWall(endMs) };
}

/** Where the instance would be without its override. Undefined for one that has no override. */
export function originalTimeOf(instance: Instance, zone: Zone): SeenTime | undefined {
  const { recurrenceId, series, timing: own } = Instance.recordOf(instance);
  const key = Instance.keyOf(instance);
  if (!recurrenceId || key === undefined) return undefined;
  const timing = series?.master.timing ?? own;
  const { startMs, endMs } = timing.intervalFrom(zone);
  if (!(series ? timing : recurrenceId).isDate) return { form: "instant", start: key, end: key + endMs - startMs };
  return { form: "date", start: key, end: key + zone.toWall(endMs) - zone.toWall(startMs) };
}

export function intervalOf({ form, start, end }: SeenTime, zone: Zone): Interval {
  if (form === "instant") return { startMs: start, endMs: end };
  return { startMs: zone.toInstant(start), endMs: zone.toInstant(end) };
}

export function isOver(time: SeenTime, window: Window): boolean {
  const { startMs, endMs } = intervalOf(time, window.zone);
  return endMs <= window.startMs && startMs < window.startMs;
}

export function touches(time: SeenTime, window: Window): boolean {
  return intervalOf(time, window.zone).startMs < window.endMs && !isOver(time, window);
}

/** Equal for two times exactly when the viewer sees no difference between them. */
export function signatureOf(time: SeenTime, zone: Zone): string {
  const { startMs, endMs } = intervalOf(time, zone);
  return `${time.form === "date"} ${startMs} ${endMs}`;
}

/** As results give times: an all-day event has dates, and ends on its last day. */
export function formatTime(time: SeenTime, zone: Zone): { start: string; end: string } {
  const { startMs, endMs } = intervalOf(time, zone);
  if (time.form !== "date") return { start: formatInstant(startMs, zone), end: formatInstant(endMs, zone) };
  return { start: formatDate(time.start), end: formatDate(zone.toWall(Math.max(startMs, endMs - 1))) };
}
