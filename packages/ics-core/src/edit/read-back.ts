import { type Calendar, fileOf } from "../model/calendar.js";
import type { NearestQuery } from "../model/occurrences/collect.js";
import { asOccurrences, Instance } from "../model/occurrences/instance.js";
import { UTC, type Zone } from "../time/zone.js";
import type { EventEdit } from "./event-edit.js";
import { editFailed } from "./file-edit.js";
import type { EditResult } from "./options.js";
import { instancesNear } from "./target.js";
import type { Times } from "./time-style.js";

/** This many occurrences on each side of a split are compared. */
const SAMPLE = 200;

function occurrencesOf(calendar: Calendar, uids: readonly string[], query: NearestQuery): Instance[] {
  const records = [...new Set(uids)].flatMap((uid) => fileOf(calendar).byUid.find(uid));
  return instancesNear(records, query);
}

/**
 * Sets the result's `event` to the occurrence with these times, and fails if there is none. Without `times`, it takes
 * the first.
 */
export function withEvent(result: EditResult, zone: Zone, times?: Times, likelyKey?: number): EditResult {
  const viewer = times?.style.isDate ? UTC : zone;
  const find = (at: Zone, fromMs: number, count: number): Instance[] =>
    occurrencesOf(result.calendar, [result.uid], { zone: at, fromMs, direction: "forward", count });
  const fits = ({ startMs, allDay }: Instance): boolean => startMs === times?.startMs && allDay === times.style.isDate;
  let [event] = times ? [] : find(zone, Number.NEGATIVE_INFINITY, 1);
  if (times) {
    const candidates = find(viewer, times.startMs, 20).filter(fits);
    // Several occurrences of a series may have been moved to one time.
    const found =
      candidates.find((one) => Instance.keyOf(one) === likelyKey) ??
      candidates.find((one) => Instance.keyOf(one) === times.startMs) ??
      candidates[0];
    if (!found) throw editFailed("the event would not read back at the time that was asked for");
    const [record, key] = [Instance.recordOf(found), Instance.keyOf(found)];
    const place = (ms: number): number => (viewer === zone ? ms : zone.toInstant(ms));
    event = new Instance(record, place(found.startMs), place(found.endMs), zone, key);
  }
  return event ? { ...result, event: asOccurrences([event])[0] } : result;
}

/** Refuses a split that would change an occurrence, as one of several interleaved rules can. */
export function checkSplit(edit: EventEdit, after: Calendar, newUid: string, atMs: number): void {
  const { zone } = edit.context;
  const sample = (calendar: Calendar, names: readonly string[]): string =>
    (["backward", "forward"] as const)
      .flatMap((direction) => occurrencesOf(calendar, names, { zone, fromMs: atMs, direction, count: SAMPLE }))
      .map(({ startMs, endMs }) => `${startMs} ${endMs}`)
      .sort()
      .join();
  if (sample(edit.calendar, [edit.uid]) !== sample(after, [edit.uid, newUid]))
    throw editFailed("the series cannot be split there without changing its dates");
}

export function warnOfBusy(result: EditResult, asked: boolean | undefined): EditResult {
  if (asked === undefined || !result.event || result.event.busy === asked) return result;
  const warning = `It still counts as ${asked ? "free" : "busy"}: the calendar's settings, its status or your answer to it come first.`;
  return { ...result, warnings: [...result.warnings, warning] };
}
