import { invalidArgument } from "../base/ics-error.js";
import { listSome } from "../base/text.js";
import type { EventRecord } from "../model/event-record.js";
import { formatKey } from "../model/series.js";
import { dayOfWall } from "../time/civil.js";
import type { Draft } from "./draft.js";
import type { EventEdit } from "./event-edit.js";
import { busyUpdate, type FieldUpdate } from "./fields.js";
import { narrowToOne, overrideFor, plannedTimes } from "./one-occurrence.js";
import {
  asksForLength,
  asksForTimes,
  checkSeriesStart,
  type EditContext,
  inZoneForSeries,
  isUnmoved,
  type NewTimes,
  requestedTimes,
  type TimeRequest,
  warnOfOtherClocks,
} from "./requested-times.js";
import { reschedule } from "./reschedule.js";
import { segmentAt, type Target, visibleOverrides, wallOfKey } from "./target.js";
import { startingAt, type Times } from "./time-style.js";

/** Everything that an update asks for. */
export interface Revision extends TimeRequest {
  fields: readonly FieldUpdate[];
  rrule: string | undefined;
  /** Set when the end that is asked for takes the place of one that could not be read. */
  repairsEnd?: boolean;
  /** Set for an answer, which is a guest's to give. */
  isAnswer?: boolean;
  /** Set when a new status cancels the occurrences, or brings them back. */
  statusEffect?: "remove" | "replace" | undefined;
  leastSequence?: number;
}

/** Takes an unread end out of the record, when the revision gives a new one. */
function withEndRepaired(edit: EventEdit, record: EventRecord, revision: Revision): Revision {
  return { ...revision, repairsEnd: asksForLength(revision) && edit.unread.replaceEnd(record, edit.draftOf(record)) };
}

/**
 * The fields to write. An event that changes between all-day and timed is marked busy, unless it was free and becomes
 * all-day.
 */
function fieldsFor(
  edit: EventEdit,
  { fields }: Revision,
  source: EventRecord,
  from: Times,
  to: Times,
): readonly FieldUpdate[] {
  if (from.style.isDate === to.style.isDate || fields.some(({ name }) => name === "busy state")) return fields;
  if (to.style.isDate && !source.busy) return fields;
  edit.context.assumed.push("it is busy");
  return [...fields, busyUpdate(true)];
}

function revise(edit: EventEdit, source: EventRecord, draft: Draft, current: Times, revision: Revision): Times {
  const times = requestedTimes(revision, current, edit.context);
  if (revision.repairsEnd || !isUnmoved(times, current))
    edit.retime(source, times, times.keepsLength && !revision.repairsEnd, draft);
  for (const change of fieldsFor(edit, revision, source, current, times)) change.write(draft);
  return times;
}

/** Changes one VEVENT that stands for one occurrence, and gives its times. */
export function reviseRecord(edit: EventEdit, record: EventRecord, revision: Revision): Times {
  if (asksForTimes(revision)) edit.unread.checkRivals();
  return revise(edit, record, edit.draftOf(record), edit.timesOf(record), withEndRepaired(edit, record, revision));
}

/** Changes one occurrence of a series through its override, which is made if need be. Gives its times. */
export function reviseOne(edit: EventEdit, { key, override }: Target, revision: Revision): Times {
  if (revision.rrule !== undefined)
    throw invalidArgument('One occurrence has no rule of its own. Give the scope "following" or "all" to change it.');
  const series = edit.master?.series;
  if (override) {
    if (asksForTimes(revision)) edit.unread.checkRivals(key);
    const [draft, current] = [edit.draftOf(override), edit.timesOf(override)];
    // The later instances of a THISANDFUTURE override would keep the end that could not be read.
    const own = override.recurrenceId?.following ? revision : withEndRepaired(edit, override, revision);
    const trial = draft.copy();
    const times = revise(edit, override, trial, current, own);
    if (!trial.changed && !own.repairsEnd) return times;
    narrowToOne(edit, override, key, draft);
    return revise(edit, override, draft, current, own);
  }
  edit.unread.checkInstances(key);
  if (!series) return reviseRecord(edit, edit.found.main, revision);
  const { draft, source } = overrideFor(edit, series, key);
  const times = revise(edit, source, draft, plannedTimes(edit, series, key), revision);
  if (draft.changed) edit.add(draft, source.row);
  return times;
}

/** Writes fields to a whole series. An override gets a field only if it had the same value there as the series. */
function writeFields(edit: EventEdit, fields: readonly FieldUpdate[], named: EventRecord | undefined): void {
  const { master, context } = edit;
  const series = master?.series;
  const leaders = new Set(
    series?.overridesFrom(context.zone).segments.map(({ record }) => record) ?? (master ? [master] : []),
  );
  const followers = [...visibleOverrides(edit)].filter(
    ([record]) => !leaders.has(record) && !edit.isRemoved(record.row),
  );
  for (const change of fields) {
    const different: string[] = [];
    for (const [record, key] of followers) {
      const [draft, leader] = [edit.draftOf(record), series && segmentAt(series, key, context.zone).record];
      if (!leader || record === named || change.read(draft) === change.read(edit.draftOf(leader))) change.write(draft);
      else if (!record.cancelled && wouldChange(change, draft)) different.push(formatKey(record, key, context.zone));
    }
    for (const leader of leaders) change.write(edit.draftOf(leader));
    const listed = listSome(different, 5);
    if (listed) context.warnings.push(`These occurrences keep the ${change.name} that they were given: ${listed}.`);
  }
}

function wouldChange(change: FieldUpdate, draft: Draft): boolean {
  const trial = draft.copy();
  change.write(trial);
  return trial.changed;
}

function reportDays({ assumed, warnings }: EditContext, days: number, namesOccurrence: boolean): void {
  const distance = `${Math.abs(days)} ${Math.abs(days) === 1 ? "day" : "days"} ${days < 0 ? "earlier" : "later"}`;
  if (days !== 0) assumed.push(`the series moves ${distance}, exceptions and all`);
  if (namesOccurrence || Math.abs(days) < 7) return;
  warnings.push(
    `The start is that of the first occurrence, so the whole series is now ${distance}. ` +
      "To give the new start of a later occurrence instead, name that occurrence.",
  );
}

/** The occurrence that the user named when changing a whole series. The new times are given for this one. */
export interface Reference extends Target {
  /** Where the series puts it, when that is no longer what the file says. */
  planned?: Times | undefined;
}

/** Changes a master and its overrides. Gives the times of the `reference` occurrence, if it is sure to have them. */
export function reviseAll(
  edit: EventEdit,
  master: EventRecord,
  reference: Reference | undefined,
  revision: Revision,
): Times | undefined {
  const { context } = edit;
  const { series } = master;
  const { repairsEnd } = withEndRepaired(edit, master, revision);
  if (revision.rrule !== undefined) edit.unread.replaceRule(master, edit.draftOf(master), revision.rrule);
  if (revision.start !== undefined || revision.rrule !== undefined) edit.unread.checkInstances();
  else if (asksForLength(revision)) edit.unread.checkRivals();
  for (const record of asksForTimes(revision) ? edit.overrides : []) edit.unread.checkTimes(record);

  const first = !series && revision.rrule?.trim() ? inZoneForSeries(edit, master) : edit.timesOf(master);
  const old = series ? edit.ruleTimesOf(master) : first;
  const named = reference?.override;
  const isRange = named?.recurrenceId?.following === true;
  const planned =
    reference?.planned ??
    (series && reference ? (isRange ? edit.timesOf(named) : plannedTimes(edit, series, reference.key)) : first);
  const current = named ? edit.timesOf(named) : planned;
  if (!asksForTimes(revision) && revision.rrule === undefined) {
    writeFields(edit, revision.fields, named);
    return reference && current;
  }

  const asked = requestedTimes(revision, current, context);
  const style = asked.style.isDate === old.style.isDate ? old.style : asked.style;
  const wallOf = ({ style: own, wall, startMs }: Times): number =>
    own.isDate || own.zone === style.zone ? wall : style.zone.toWall(startMs);
  const movesSeries = revision.start !== undefined;
  if (movesSeries) checkSeriesStart({ ...asked, style, wall: wallOf(asked) });
  const fromWall = series && reference ? wallOfKey(series.startsFrom(context.zone), reference.key) : old.wall;
  const plannedWall =
    planned.style.isDate || planned.style.zone === old.style.zone
      ? planned.wall
      : old.style.zone.toWall(planned.startMs);
  const asksLength = asksForLength(revision);
  const keepsLength =
    (movesSeries ? style : old.style).isDate === old.style.isDate &&
    (!asksLength || (asked.keepsLength && !named && !repairsEnd));
  // A series whose end is written before its start is put the right way round when it gets new times.
  const swapMs = movesSeries || !keepsLength ? first.wall - old.wall : 0;
  const toWall = (movesSeries ? wallOf(asked) - (plannedWall - fromWall) : fromWall) + swapMs;
  const times: NewTimes = { ...asked, keepsLength };
  const move = { old: { ...old, lengthMs: first.lengthMs }, style: movesSeries ? style : old.style, fromWall, toWall };
  if (!movesSeries && current.style.isDate !== old.style.isDate && asksLength)
    throw invalidArgument(
      "That occurrence differs from its series in being all-day. Name another, or give a start too.",
    );

  reschedule(edit, master, { move, times, rrule: revision.rrule, named });
  writeFields(edit, fieldsFor(edit, revision, master, old, { ...old, style: move.style }), named);
  if (series?.repeats && movesSeries) warnOfOtherClocks({ ...asked, style }, context);
  if (series?.repeats) reportDays(context, dayOfWall(toWall) - dayOfWall(fromWall), reference !== undefined);
  return reference && revision.rrule === undefined ? asked : undefined;
}

/** Changes overrides that have no master: each moves as far as the `reference` does. */
export function reviseEach(
  edit: EventEdit,
  records: readonly EventRecord[],
  reference: EventRecord,
  revision: Revision,
): Times {
  if (revision.rrule !== undefined)
    throw invalidArgument(
      "The calendar has only single occurrences of this series, so its rule cannot be changed here.",
    );
  const current = edit.timesOf(reference);
  const asked = reviseRecord(edit, reference, revision);
  const isResized = asked.lengthMs !== current.lengthMs;
  for (const record of records.filter((other) => other !== reference)) {
    const own = edit.timesOf(record);
    const isAlike = own.style.isDate === current.style.isDate;
    const times = { ...own, style: asked.style.isDate === own.style.isDate ? own.style : asked.style };
    const moved = startingAt(
      { ...times, lengthMs: isResized ? asked.lengthMs : own.lengthMs },
      own.wall + asked.wall - current.wall,
    );
    if (isAlike && (isResized || asked.wall !== current.wall)) edit.retime(record, moved, !isResized);
    for (const change of revision.fields) change.write(edit.draftOf(record));
  }
  return asked;
}
