import { fileOf } from "../model/calendar.js";
import { asOccurrences } from "../model/occurrences/as-occurrences.js";
import { Instance } from "../model/occurrences/instance.js";
import { UTC, type Zone } from "../time/zone.js";
import { editFailed } from "./file-edit.js";
import type { EditResult } from "./options.js";
import { instancesNear } from "./target.js";
import type { Times } from "./time-style.js";

/**
 * Sets the result's `event` to the occurrence with these times, and fails if there is none. Without `times`, it takes
 * the first.
 */
export function withEvent(result: EditResult, zone: Zone, times?: Times, likelyKey?: number): EditResult {
  const viewer = times?.style.isDate ? UTC : zone;
  const find = (at: Zone, fromMs: number, count: number): Instance[] =>
    instancesNear(fileOf(result.calendar).byUid.find(result.uid), { zone: at, fromMs, direction: "forward", count });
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

export function warnOfBusy(result: EditResult, asked: boolean | undefined): EditResult {
  if (asked === undefined || !result.event || result.event.busy === asked) return result;
  const warning = `It still counts as ${asked ? "free" : "busy"}: the calendar's settings, its status or your answer to it come first.`;
  return { ...result, warnings: [...result.warnings, warning] };
}
