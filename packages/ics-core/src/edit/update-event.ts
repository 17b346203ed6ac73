import { icsError, invalidArgument } from "../base/ics-error.js";
import { checkNames, plainOptions } from "../base/misnomers.js";
import {
  EDIT_NAMES,
  EVENT_NAMES,
  FIELD_NAMES,
  MOVE_NAMES,
  OCCURRENCE_NAMES,
  UPDATE_NAMES,
  VIEW_NAMES,
} from "../base/option-names.js";
import { quote } from "../base/text.js";
import { alarmJson, alarmsOf } from "../model/alarm.js";
import type { Calendar } from "../model/calendar.js";
import { DONE_PROPERTY } from "../model/details.js";
import type { EventRecord } from "../model/event-record.js";
import { Instance } from "../model/occurrences/instance.js";
import type { Series } from "../model/series.js";
import { formatBasic } from "../time/format.js";
import { meetingWarnings } from "./attendees.js";
import { checkedText, isGiven } from "./checks.js";
import { newLine } from "./draft.js";
import { budgeted, EventEdit } from "./event-edit.js";
import { BUSY_LINES, type FieldUpdate, fieldUpdates, statusOf, warningsOf } from "./fields.js";
import { editFailed } from "./file-edit.js";
import type { Asked } from "./guard.js";
import { guestListUpdate } from "./guest-fields.js";
import { checkedSequence } from "./new-item.js";
import { plannedTimes } from "./one-occurrence.js";
import type {
  DeleteEventOptions,
  EditResult,
  MoveOccurrenceOptions,
  TargetOptions,
  UpdateEventOptions,
} from "./options.js";
import { warnOfBusy, withEvent } from "./read-back.js";
import { hasFixedReminder } from "./reminders.js";
import { allDayOf, asksForTimes, checkKeepsAllDay, withAllDay } from "./requested-times.js";
import { type Revision, reviseAll, reviseEach, reviseOne, reviseRecord } from "./revise.js";
import { hasSeriesLists, withSeriesLists } from "./series-lists.js";
import { splitSeries } from "./split.js";
import {
  ALL_KEYS,
  findTarget,
  firstInstances,
  isSeries,
  type KeyRange,
  keysInScope,
  scopeOf,
  type Target,
  targetAt,
  visibleOverrides,
} from "./target.js";
import type { Times } from "./time-style.js";

function askedOf(revision: Revision, keys: KeyRange): Asked {
  const timesEffect = revision.start !== undefined ? "retime" : asksForTimes(revision) ? "resize" : "keep";
  const effect = revision.statusEffect ?? (revision.rrule !== undefined ? "replace" : timesEffect);
  // An event that changes between all-day and timed may be marked busy.
  const lines = [
    ...revision.fields.flatMap((field) => field.lines),
    ...(revision.start === undefined ? [] : BUSY_LINES),
  ];
  const keepsSequence = effect === "keep" && revision.fields.every((it) => it.keepsSequence);
  return { keys, effect, lines, keepsSequence, leastSequence: revision.leastSequence };
}

/** Splits the series without changing an occurrence, and then changes all of the second half. */
function reviseFollowing(edit: EventEdit, series: Series, target: Target, revision: Revision): EditResult {
  const { context, sender } = edit;
  const planned = target.override?.recurrenceId?.following ? undefined : plannedTimes(edit, series, target.key);
  const uid = splitSeries(edit, series, target.key);
  const { calendar, warnings } = edit.save({ keys: [target.key, target.key], effect: "keep" }, uid);

  const now = new Date(context.nowMs);
  const tail = new EventEdit(calendar, { uid, now, notifyAttendees: sender.notifies }, context);
  const reference = targetAt(tail, target.key);
  if (!tail.master || !reference) throw editFailed("the series cannot be split at that occurrence");
  const times = reviseAll(tail, tail.master, { ...reference, planned }, revision);
  const asked = askedOf(revision, ALL_KEYS);
  context.warnings.push(...warnings);
  if (tail.changed && asked.effect === "remove") return tail.save(asked);
  if (tail.changed) return withEvent(tail.save(asked), context.zone, times, target.key);
  const untouched = new EventEdit(edit.calendar, { uid: edit.uid, now }, { ...context, warnings: [] });
  return withEvent(untouched.save(asked), context.zone, times, target.key);
}

/** A series that loses its rule keeps its first occurrence, which is not its start when that was excluded. */
function firstRemaining(edit: EventEdit, master: EventRecord, { rrule, start }: Revision): Target | undefined {
  if (rrule?.trim() !== "" || start !== undefined || !targetAt(edit, edit.ruleTimesOf(master).startMs)?.isSkipped)
    return undefined;
  const [key] = firstInstances(edit, 1).map(Instance.keyOf);
  return key === undefined ? undefined : targetAt(edit, key);
}

function reviseInPlace(
  edit: EventEdit,
  scope: string,
  target: Target | undefined,
  revision: Revision,
): Times | undefined {
  const { master, found } = edit;
  if (target && scope === "this") return reviseOne(edit, target, revision);
  if (!master) {
    if (asksForTimes(revision)) edit.unread.checkInstances();
    const fromKey = target && scope === "following" ? target.key : Number.NEGATIVE_INFINITY;
    const records = [...visibleOverrides(edit)].flatMap(([record, key]) => (key >= fromKey ? record : []));
    return reviseEach(edit, records, target?.override ?? found.main, revision);
  }
  if (isSeries(edit) || revision.rrule?.trim())
    return reviseAll(edit, master, target ?? firstRemaining(edit, master, revision), revision);
  // A single event may be hidden behind an override of its one instance.
  const [shown = master] = master.series ? firstInstances(edit, 1).map(Instance.recordOf) : [];
  return reviseRecord(edit, shown, revision);
}

export function applyRevision(edit: EventEdit, options: DeleteEventOptions, revision: Revision): EditResult {
  const { context, master } = edit;
  const scope = scopeOf(edit, options, asksForTimes(revision) || revision.rrule !== undefined ? "retime" : undefined);
  const target = options.occurrence === undefined ? undefined : findTarget(edit, options.occurrence);
  if (scope === "following") edit.unread.checkInstances();
  const event = edit.draftOf(target?.override ?? edit.found.main);
  const warnings = revision.isAnswer ? [] : meetingWarnings(event, edit.sender);
  if (
    revision.start !== undefined &&
    hasFixedReminder(event) &&
    !revision.fields.some(({ name }) => name === "reminders")
  )
    warnings.push(
      "A reminder is set for a fixed time, and does not move with the event. Clear the reminders, then set them anew.",
    );
  const fieldWarnings = warningsOf(revision.fields, event);
  let result: EditResult;
  if (target && scope === "following" && master?.series)
    result = reviseFollowing(edit, master.series, target, revision);
  else {
    const times = reviseInPlace(edit, scope, target, revision);
    result = edit.save(askedOf(revision, keysInScope(scope, target)));
    if (revision.statusEffect !== "remove" || !isSeries(edit))
      result = withEvent(result, context.zone, times, target?.key);
  }
  return { ...result, warnings: [...(result.changed ? warnings : []), ...fieldWarnings, ...result.warnings] };
}

function revisionOf({ found, context, sender }: EventEdit, options: UpdateEventOptions): Revision {
  const { main } = found;
  const { occurrence, sequence } = options;
  checkKeepsAllDay(options, main.timing.isDate);
  // A program may hand back all that `getEvent` gave. What the event says already is then not written to its overrides.
  const ifNew = <Value>(value: Value, current: unknown): Value | undefined =>
    value && occurrence === undefined && JSON.stringify(value) === JSON.stringify(current) ? undefined : value;
  const status = ifNew(options.status, main.details.status);
  const url = ifNew(options.url, main.details.url);
  const organizer = ifNew(options.organizer, main.details.organizer);
  const alarms = options.alarms && ifNew(options.alarms, alarmsOf(main.decode()).map(alarmJson));
  const word = statusOf(status);
  return {
    ...withAllDay(options, context),
    rrule: options.rrule === undefined ? undefined : checkedText("rule", options.rrule),
    fields: fieldUpdates({ ...options, status, url, organizer, alarms }, sender),
    statusEffect: word === "CANCELLED" ? "remove" : word !== undefined && main.cancelled ? "replace" : undefined,
    leastSequence: isGiven(sequence) ? checkedSequence(sequence) : 0,
  };
}

function update(edit: EventEdit, options: UpdateEventOptions): EditResult {
  const revision = revisionOf(edit, options);
  const { attendees, addAttendees, removeAttendees, status, url, organizer, alarms, properties } = options;
  const changesGuests = addAttendees !== undefined || removeAttendees !== undefined;
  if (changesGuests && attendees !== undefined)
    throw invalidArgument("Give the whole list of attendees, or those to add and remove, not both.");
  const isEmpty =
    revision.fields.length === 0 && revision.rrule === undefined && !asksForTimes(revision) && !changesGuests;
  const isAsAsked =
    hasSeriesLists(options) || [status, url, organizer, alarms, allDayOf(options), properties].some(isGiven);
  if (isEmpty && !isAsAsked && !(edit.sender.notifies && edit.found.main.details.attendees.length > 0))
    throw invalidArgument("Nothing to change was given. Give a field, such as a title or a start.");
  const guests =
    isEmpty || changesGuests ? [guestListUpdate(addAttendees ?? [], removeAttendees ?? [], edit.sender)] : [];
  return warnOfBusy(
    applyRevision(edit, options, { ...revision, fields: [...revision.fields, ...guests] }),
    options.busy,
  );
}

/**
 * Changes an event, one occurrence of a series, that and the following ones, or all. `following` splits the series, and
 * the result's `uid` is then the new one. When a series moves, its rule and its exceptions move along. An occurrence
 * keeps whatever was changed for it alone.
 *
 * @throws {@link IcsError} `not_found`, `occurrence_not_found`, `scope_required`, `invalid_rule`, `skipped_time`,
 * `not_editable` when it depends on a line that cannot be read, and `version_mismatch` with class `conflict`.
 */
export function updateEvent(calendar: Calendar, given: UpdateEventOptions): EditResult {
  const options = plainOptions(given, VIEW_NAMES, EDIT_NAMES, OCCURRENCE_NAMES, FIELD_NAMES, EVENT_NAMES, UPDATE_NAMES);
  const result = budgeted(calendar, () => update(new EventEdit(calendar, options), options));
  return hasSeriesLists(options) ? withSeriesLists(result, options, updateEvent) : result;
}

function checkNamesOne(edit: EventEdit, { occurrence }: TargetOptions): DeleteEventOptions["scope"] {
  if (occurrence !== undefined || !isSeries(edit)) return "this";
  throw icsError("scope_required", `${quote(edit.found.main.title)} is a series. Give the date of an occurrence.`);
}

/**
 * Moves a single event, or one occurrence of a series. It keeps its length and its own zone.
 *
 * @throws {@link IcsError} as {@link updateEvent} does.
 */
export function moveOccurrence(calendar: Calendar, options: MoveOccurrenceOptions): EditResult {
  checkNames(options, VIEW_NAMES, EDIT_NAMES, OCCURRENCE_NAMES, MOVE_NAMES);
  return budgeted(calendar, () => {
    const edit = new EventEdit(calendar, options);
    const { newStart: start, newEnd: end } = options;
    if (start === undefined) throw invalidArgument("A move needs a new start, such as 2027-03-08T14:00.");
    const revision = { start, end, keepsClock: end === undefined, rrule: undefined, fields: [] };
    return applyRevision(edit, { ...options, scope: checkNamesOne(edit, options) }, revision);
  });
}

/**
 * Records that an event, or one occurrence of a series, was done at `now`. Marking it again changes nothing.
 *
 * @throws {@link IcsError} as {@link updateEvent} does.
 */
export function markDone(calendar: Calendar, options: TargetOptions): EditResult {
  checkNames(options, VIEW_NAMES, EDIT_NAMES, OCCURRENCE_NAMES);
  return budgeted(calendar, () => {
    const edit = new EventEdit(calendar, options);
    const done: FieldUpdate = {
      name: "done",
      lines: [DONE_PROPERTY],
      keepsSequence: true,
      read: (draft) => draft.text(DONE_PROPERTY),
      write(draft): void {
        if (!draft.first(DONE_PROPERTY)) draft.add(newLine(DONE_PROPERTY, {}, formatBasic(edit.context.nowMs, "utc")));
      },
    };
    return applyRevision(
      edit,
      { ...options, scope: checkNamesOne(edit, options) },
      { rrule: undefined, fields: [done] },
    );
  });
}
