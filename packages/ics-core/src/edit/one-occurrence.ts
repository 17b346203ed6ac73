import type { EventRecord } from "../model/event-record.js";
import type { Series } from "../model/series.js";
import type { Timing } from "../model/timing.js";
import { DAY } from "../time/civil.js";
import { UTC } from "../time/zone.js";
import { amendLine, type Draft, type Line, newLine } from "./draft.js";
import type { EventEdit } from "./event-edit.js";
import { keyOfOverride, segmentAt, type Target, wallOfKey } from "./target.js";
import { startingAt, type Times, timeLine } from "./time-style.js";

const LONGEST_GAP_MS = 400 * 366 * DAY;

/** The EXDATE or RECURRENCE-ID that names an instance, in the form of the master's DTSTART. */
export function keyLine(edit: EventEdit, name: string, series: Series, key: number): Line {
  const wall = wallOfKey(series.startsFrom(edit.context.zone), key);
  return timeLine(name, edit.timesOf(series.master).style, wall, key);
}

export function withRange({ name, parameters, value }: Line): Line {
  return newLine(name, { ...Object.fromEntries(parameters), RANGE: "THISANDFUTURE" }, value);
}

/** The times that the series gives an instance, ignoring any override of that instance. */
export function plannedTimes(
  edit: EventEdit,
  series: Series,
  key: number,
  segment = segmentAt(series, key, edit.context.zone),
): Times & { isPeriod: boolean } {
  const viewer = edit.context.zone;
  const starts = series.startsFrom(viewer);
  const { record, shiftMs, zone: segmentZone } = segment;
  const isMaster = record === series.master;
  const wall = wallOfKey(starts, key) + shiftMs;
  let period: Timing | undefined;
  starts.forEach(wall, wall, (_, other, found) => {
    if (other === key && isMaster) period ??= found;
    return true;
  });
  const own = edit.timesOf(record);
  const isInMasterZone = !record.timing.isDate && !series.master.timing.isDate;
  const times = startingAt({ ...own, style: isInMasterZone ? edit.timesOf(series.master).style : own.style }, wall);
  const startMs = isMaster ? key : times.startMs;
  const zone = times.style.isDate ? UTC : (segmentZone ?? viewer);
  const endMs = (period ?? record.timing).endOf(times.wall, startMs, zone, viewer);
  // An end that comes before the start is swapped with it.
  const start =
    endMs < startMs ? { wall: times.style.zone.toWall(endMs), startMs: endMs } : { wall: times.wall, startMs };
  return { style: times.style, ...start, lengthMs: Math.abs(endMs - startMs), isPeriod: period !== undefined };
}

/** An override that says what the instance says now. It is not yet part of the edit. */
export function overrideFor(
  edit: EventEdit,
  series: Series,
  key: number,
  segment = segmentAt(series, key, edit.context.zone),
): { draft: Draft; source: EventRecord } {
  edit.unread.checkInstances(key);
  const source = segment.record;
  const draft = edit.draftOf(source).copy();
  const times = plannedTimes(edit, series, key, segment);
  draft.remove("RRULE", "EXRULE", "RDATE", "EXDATE");
  draft.set(keyLine(edit, "RECURRENCE-ID", series, key));
  edit.retime(source, times, !times.isPeriod, draft);
  draft.changed = false;
  return { draft, source };
}

/**
 * The first instance from `fromKey` on that has no override and is not excluded, unless a THISANDFUTURE comes first.
 */
function nextPlainKey(edit: EventEdit, series: Series, fromKey: number): number | undefined {
  const starts = series.startsFrom(edit.context.zone);
  const { byKey, segments } = series.overridesFrom(edit.context.zone);
  const limit = segments.find(({ afterKey }) => afterKey >= fromKey)?.afterKey ?? Number.POSITIVE_INFINITY;
  const fromWall = starts.zone.earliestWall(fromKey);
  for (let spanMs = DAY; spanMs < LONGEST_GAP_MS; spanMs *= 8) {
    let first = Number.POSITIVE_INFINITY;
    starts.forEach(fromWall, fromWall + spanMs, (wall, key) => {
      if (key >= fromKey && key < first && !byKey.has(key) && !starts.isExcluded(wall, key)) first = key;
      return true;
    });
    if (Number.isFinite(first)) return first < limit ? first : undefined;
  }
  return undefined;
}

/** Restates, at the next plain instance, the THISANDFUTURE override that is in force at `fromKey`. */
export function restateRange(edit: EventEdit, series: Series, fromKey: number): Draft | undefined {
  const { record } = segmentAt(series, fromKey, edit.context.zone);
  if (record === series.master) return undefined;
  edit.unread.checkInstances();
  const key = nextPlainKey(edit, series, fromKey);
  if (key === undefined) return undefined;
  const { draft } = overrideFor(edit, series, key);
  draft.set(withRange(keyLine(edit, "RECURRENCE-ID", series, key)));
  edit.add(draft, record.row);
  return draft;
}

/**
 * Removes RANGE=THISANDFUTURE from an override, and repeats it at the next instance so that the later ones stay as they
 * are.
 */
export function narrowToOne(edit: EventEdit, override: EventRecord, key: number, draft: Draft): void {
  const id = draft.first("RECURRENCE-ID");
  if (!id || !override.recurrenceId?.following || !override.series) return;
  restateRange(edit, override.series, key + 1);
  draft.replace(
    id,
    amendLine(id, (text) => text.replace(/;RANGE=[^;:]*/i, "")),
  );
}

export function excludeOne(edit: EventEdit, { key, override }: Target): void {
  const series = edit.master?.series;
  if (series && override?.recurrenceId?.following) restateRange(edit, series, key + 1);
  for (const record of edit.overrides) if (keyOfOverride(record, edit.context.zone) === key) edit.remove(record.row);
  const starts = series?.startsFrom(edit.context.zone);
  if (series && starts?.has(key) && !starts.isExcluded(wallOfKey(starts, key), key))
    edit.draftOf(series.master).add(keyLine(edit, "EXDATE", series, key));
}
