import { type IcsError, invalidArgument } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { EDIT_NAMES, OCCURRENCE_NAMES, VIEW_NAMES } from "../base/option-names.js";
import { quote } from "../base/text.js";
import type { Calendar } from "../model/calendar.js";
import type { EventRecord } from "../model/event-record.js";
import { formatKey, type Series } from "../model/series.js";
import type { TimeInput } from "../time/arguments.js";
import { DAY, dayOfWall } from "../time/civil.js";
import type { TimeValue } from "../time/values.js";
import type { Zone } from "../time/zone.js";
import { meetingWarnings } from "./attendees.js";
import { Draft } from "./draft.js";
import { budgeted, EventEdit } from "./event-edit.js";
import { notEditable } from "./file-format.js";
import { excludeOne, keyLine, overrideFor, plannedTimes, restateRange } from "./one-occurrence.js";
import type { DeleteEventOptions, EditResult, ExcludeOccurrenceOptions } from "./options.js";
import { withEvent } from "./read-back.js";
import { dropFollowing, hasEarlier } from "./split.js";
import {
  ALL_KEYS,
  findTarget,
  firstInstances,
  isSeries,
  keyOfOverride,
  keysInScope,
  noSuchOccurrence,
  scopeOf,
  segmentAt,
  wallOfKey,
} from "./target.js";
import { reviseDates, type Times } from "./time-style.js";

/** Restoring one instance of a day that is excluded whole takes an EXDATE for each of the others. */
const MOST_PER_DAY = 1440;

function cannotRestore(edit: EventEdit, key: number, why: string): IcsError {
  const { main } = edit.found;
  return notEditable(
    `The occurrence ${formatKey(main, key, edit.context.zone)} of ${quote(main.title)} cannot be restored: ${why}.`,
  );
}

/** The keys of all that a date in EXDATE hides on this day: the instances, and overrides that match no instance. */
function keysOnDay(series: Series, day: number, viewer: Zone): number[] {
  const starts = series.startsFrom(viewer);
  const keys = new Set(
    [...series.overridesFrom(viewer).byKey.keys()].filter((key) => dayOfWall(starts.wallOf(key)) === day),
  );
  starts.forEach(day * DAY, (day + 1) * DAY - 1, (_, key) => keys.add(key).size <= MOST_PER_DAY);
  return [...keys].sort((a, b) => a - b);
}

/** Takes the instance out of the master's EXDATEs. Every other instance that they name stays excluded. */
function dropExdates(edit: EventEdit, series: Series, key: number): void {
  const { master, schedule } = series;
  const starts = series.startsFrom(edit.context.zone);
  const wall = wallOfKey(starts, key);
  if (schedule.exclusionRules.some((rule) => rule.includes(wall)))
    throw cannotRestore(edit, key, "the series' EXRULE excludes it. Create a single event at that time instead");

  const draft = edit.draftOf(master);
  const isItsDay = (time: TimeValue): boolean => time.isDate && dayOfWall(time.wall) === dayOfWall(wall);
  const namesIt = (time: TimeValue): boolean => (time.isDate ? isItsDay(time) : starts.keyOf(time) === key);
  reviseDates(draft, master, "EXDATE", ({ start }) => (namesIt(start) ? "drop" : "keep"));
  if (master.timing.isDate || !schedule.excludedDates.some(isItsDay)) return;

  const keys = keysOnDay(series, dayOfWall(wall), edit.context.zone);
  if (keys.length > MOST_PER_DAY)
    throw cannotRestore(
      edit,
      key,
      "its whole day is excluded, and has over 1,440 occurrences. Create a single event instead",
    );
  const listed = new Set(schedule.excludedDates.flatMap((time) => (time.isDate ? [] : starts.keyOf(time))));
  for (const other of keys) if (other !== key && !listed.has(other)) draft.add(keyLine(edit, "EXDATE", series, other));
}

/** Brings an instance back, and gives its times. Unless it has a live override, it is as its series makes it. */
function restoreInSeries(edit: EventEdit, series: Series, key: number): Times {
  const viewer = edit.context.zone;
  const { byKey, segments } = series.overridesFrom(viewer);
  dropExdates(edit, series, key);
  const master = edit.draftOf(series.master);
  // Guests take the occurrence back only from a series with a higher SEQUENCE.
  master.changed = true;

  const override = byKey.get(key);
  if (override && !override.cancelled) return edit.timesOf(override);
  // A cancelled override often holds little but its status, so it is removed rather than revived.
  if (override?.recurrenceId?.following) restateRange(edit, series, key + 1);
  for (const record of edit.overrides) if (keyOfOverride(record, viewer) === key) edit.remove(record.row);

  const live = segments.findLast(
    ({ afterKey, record }) => afterKey < key && (record === series.master || !record.cancelled),
  );
  // Where "this and all following" were cancelled, only an override of its own brings one instance back.
  if (live !== segmentAt(series, key, viewer)) edit.add(overrideFor(edit, series, key, live).draft, series.master.row);
  return plannedTimes(edit, series, key, live);
}

/** Without a master, the cancelled override is all that the calendar knows of the occurrence. */
function restoreOrphan(edit: EventEdit, override: EventRecord, key: number): Times {
  const draft = edit.draftOf(override);
  if (!draft.first("DTSTART"))
    throw cannotRestore(edit, key, "the calendar holds only its cancellation. Ask the organizer to invite you again");
  draft.remove("STATUS");
  return edit.timesOf(override);
}

/** Brings back an occurrence that an EXDATE or a cancelled override skips. No other occurrence changes. */
function restoreOccurrence(edit: EventEdit, occurrence: TimeInput): EditResult {
  const { context, master, found } = edit;
  const { key, override, isSkipped } = findTarget(edit, occurrence, "prefer");
  edit.unread.checkInstances(key);
  const series = master?.series;
  let times: Times;
  if (!isSkipped) {
    context.warnings.push("That occurrence is not skipped.");
    times = series && !override ? plannedTimes(edit, series, key) : edit.timesOf(override ?? found.main);
  } else {
    if (series && !series.startsFrom(context.zone).has(key))
      throw noSuchOccurrence(edit, `at ${formatKey(found.main, key, context.zone)}`, key);
    context.warnings.push(...meetingWarnings(Draft.of(edit.file.bytes, found.main.decode()), edit.sender));
    times = series ? restoreInSeries(edit, series, key) : restoreOrphan(edit, override as EventRecord, key);
  }
  return withEvent(edit.save({ keys: [key, key], effect: "restore", lines: ["STATUS"] }), context.zone, times, key);
}

function remove(edit: EventEdit, options: DeleteEventOptions): EditResult {
  const { context, sender, found } = edit;
  const scope = scopeOf(edit, options, "delete");
  const target =
    options.occurrence === undefined
      ? undefined
      : findTarget(edit, options.occurrence, scope === "this" ? "accept" : "refuse");
  const keys = keysInScope(scope, target);
  if (target && scope !== "all") edit.unread.checkInstances(scope === "this" ? target.key : undefined);
  if (target?.isSkipped) {
    context.warnings.push("That occurrence had been removed already.");
    return edit.save({ keys, effect: "keep" });
  }

  context.warnings.push(...meetingWarnings(Draft.of(edit.file.bytes, found.main.decode()), sender));
  if (!target || scope === "all") edit.removeAll();
  else if (scope === "this" ? firstInstances(edit, 2).length < 2 : !hasEarlier(edit, target.key)) {
    edit.unread.checkInstances();
    // Servers refuse a series without an occurrence.
    context.warnings.push("No occurrence was left, so the whole series is removed.");
    edit.removeAll();
  } else {
    if (scope === "this") excludeOne(edit, target);
    else dropFollowing(edit, target.key);
    return edit.save({ keys, effect: "remove" });
  }
  return edit.save({ keys: ALL_KEYS, effect: "remove" });
}

function excludeOrRestore(edit: EventEdit, options: ExcludeOccurrenceOptions): EditResult {
  const { occurrence, restore = false } = options;
  if (typeof restore !== "boolean") throw invalidArgument("restore must be true or false.");
  if (occurrence === undefined)
    throw invalidArgument(`Give the occurrence to ${restore ? "restore" : "exclude"}, such as 2027-03-08.`);
  if (restore) return restoreOccurrence(edit, occurrence);
  if (edit.master && !isSeries(edit))
    throw invalidArgument(
      `${quote(edit.master.title)} does not repeat, so it has no occurrence to exclude. Delete it instead.`,
    );
  return remove(edit, { ...options, scope: "this" });
}

/**
 * Deletes an event, one occurrence of a series, that and the following ones, or with `scope: "all"` the whole series.
 *
 * @throws {@link IcsError} `not_found`, `occurrence_not_found`, `scope_required`, `not_editable` when it depends on a
 * line that cannot be read, and `version_mismatch` with class `conflict`.
 */
export function deleteEvent(calendar: Calendar, options: DeleteEventOptions): EditResult {
  checkNames(options, VIEW_NAMES, EDIT_NAMES, OCCURRENCE_NAMES);
  return budgeted(calendar, () => remove(new EventEdit(calendar, options), options));
}

/**
 * Takes one occurrence out of a series, or with `restore: true` brings a skipped one back. Doing either again changes
 * nothing.
 *
 * @throws {@link IcsError} as {@link deleteEvent} does, and `not_editable` for an occurrence that cannot be restored.
 */
export function excludeOccurrence(calendar: Calendar, options: ExcludeOccurrenceOptions): EditResult {
  checkNames(options, VIEW_NAMES, EDIT_NAMES, OCCURRENCE_NAMES);
  return budgeted(calendar, () => excludeOrRestore(new EventEdit(calendar, options), options));
}
