import { type IcsError, icsError, invalidArgument } from "../base/ics-error.js";
import { lowerBound } from "../base/lists.js";
import { quote } from "../base/text.js";
import type { EventRecord, RecurrenceId } from "../model/event-record.js";
import { instancesOf, type NearestQuery, nearestInstances } from "../model/occurrences/collect.js";
import { Instance } from "../model/occurrences/instance.js";
import { formatKey, overridesInView, type Segment, type Series } from "../model/series.js";
import type { Starts } from "../model/starts.js";
import { readMoment, type TimeInput } from "../time/arguments.js";
import { DAY, midnightOf } from "../time/civil.js";
import { formatDate, formatInstant } from "../time/format.js";
import { keyOfTime } from "../time/values.js";
import type { Zone } from "../time/zone.js";
import type { EventEdit } from "./event-edit.js";
import type { DeleteEventOptions, EditScope } from "./options.js";

const MOST_LISTED = 4;

/** The keys of the first and the last occurrence that an edit is for. */
export type KeyRange = readonly [from: number, to: number];

export const ALL_KEYS: KeyRange = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];

/** One occurrence of a series. */
export interface Target {
  key: number;
  /** Its current override, if it has one. */
  override: EventRecord | undefined;
  /** Whether it is excluded or cancelled. */
  isSkipped: boolean;
}

export function keyOfOverride(record: EventRecord, viewer: Zone): number {
  const id = record.recurrenceId as RecurrenceId;
  return record.series?.startsFrom(viewer).keyOfId(id) ?? keyOfTime(id, viewer);
}

/** The wall time that the series gives an instance, even when a clock change skips it. */
export function wallOfKey(starts: Starts, key: number): number {
  let found = starts.wallOf(key);
  starts.forEach(starts.zone.earliestWall(key), starts.zone.latestWall(key), (wall, other) => {
    if (other === key) found = wall;
    return other !== key;
  });
  return found;
}

const segmentStarts = new WeakMap<readonly Segment[], number[]>();

/** The master or THISANDFUTURE override that governs the instance, ignoring any override of that instance. */
export function segmentAt(series: Series, key: number, viewer: Zone): Segment {
  const { segments } = series.overridesFrom(viewer);
  const afterKeys = segmentStarts.get(segments) ?? segments.map(({ afterKey }) => afterKey);
  segmentStarts.set(segments, afterKeys);
  return segments[lowerBound(afterKeys, key) - 1] as Segment;
}

/** The overrides of the edited event that are shown, with their keys. */
export function visibleOverrides({ master, found, context }: EventEdit): ReadonlyMap<EventRecord, number> {
  return overridesInView(master, found.records, context.zone);
}

/** Whether a record's occurrences count for an edit. Those of a cancelled master do, since it can still be edited. */
export const isEditable = (record: EventRecord): boolean => !record.cancelled || !record.recurrenceId;

/** The occurrences nearest to an instant. */
export function instancesNear(records: readonly EventRecord[], walk: Omit<NearestQuery, "accepts">): Instance[] {
  return nearestInstances(records, { ...walk, accepts: isEditable });
}

export function firstInstances({ found, context }: EventEdit, count: number): Instance[] {
  return instancesNear(found.records, {
    zone: context.zone,
    fromMs: Number.NEGATIVE_INFINITY,
    direction: "forward",
    count,
  });
}

/** Whether the event repeats. A rule that we cannot read counts, because other programs may expand it. */
export function isSeries(edit: EventEdit): boolean {
  const { master } = edit;
  if (edit.unread.mayRepeat) return true;
  if (!master) return edit.found.records.length > 1;
  return master.series?.repeats === true || firstInstances(edit, 2).length > 1;
}

/** The occurrences whose keys are in a half-open range. */
function targetsBetween(edit: EventEdit, fromKey: number, toKey: number): Target[] {
  const { master, context } = edit;
  const targets = new Map<number, Target>();
  const series = master?.series;
  const starts = series?.startsFrom(context.zone);
  starts?.forEach(starts.zone.earliestWall(fromKey), starts.zone.latestWall(toKey), (wall, key) => {
    if (key < fromKey || key >= toKey) return true;
    const { record } = segmentAt(series as Series, key, context.zone);
    targets.set(key, {
      key,
      override: undefined,
      isSkipped: starts.isExcluded(wall, key) || (record !== master && record.cancelled),
    });
    return targets.size < 1000;
  });
  if (master && !series) {
    const key = keyOfTime(master.timing, context.zone);
    if (key >= fromKey && key < toKey) targets.set(key, { key, override: undefined, isSkipped: false });
  }
  for (const [override, key] of visibleOverrides(edit)) {
    if (key >= fromKey && key < toKey) targets.set(key, { key, override, isSkipped: override.cancelled });
  }
  return [...targets.values()].sort((a, b) => a.key - b.key);
}

export function targetAt(edit: EventEdit, key: number): Target | undefined {
  return targetsBetween(edit, key, key + 1)[0];
}

function describe(instance: Instance): string {
  const { occurrence, start } = instance.toJSON();
  return occurrence === undefined || occurrence === start ? start : `${occurrence} (moved to ${start})`;
}

export function noSuchOccurrence({ found, context, unread }: EventEdit, what: string, nearMs: number): IcsError {
  // The occurrence may be in a line that we could not read.
  unread.checkInstances();
  const walk = { zone: context.zone, fromMs: nearMs, count: 2 };
  const before = instancesNear(found.records, { ...walk, direction: "backward" }).reverse();
  const near = [...before, ...instancesNear(found.records, { ...walk, direction: "forward" })].map(describe);
  const advice = near.length > 0 ? `The nearest are ${near.join(", ")}.` : "It has none at all.";
  return icsError("occurrence_not_found", `${quote(found.main.title)} has no occurrence ${what}. ${advice}`);
}

/** The occurrences that were moved to this day from another. */
function movedTo(edit: EventEdit, startMs: number, endMs: number): Target[] {
  return instancesOf(edit.found.records, { startMs, endMs, zone: edit.context.zone })
    .filter((instance) => instance.startMs >= startMs && Instance.keyOf(instance) !== undefined)
    .flatMap((instance) => targetAt(edit, Instance.keyOf(instance) as number) ?? []);
}

/**
 * The occurrence that a user names. `skipped` says how to treat one that is excluded or cancelled: to refuse it, to
 * accept it when the day has no other, or to prefer it to the day's others.
 */
export function findTarget(
  edit: EventEdit,
  occurrence: TimeInput,
  skipped: "refuse" | "accept" | "prefer" = "refuse",
): Target {
  const { zone, assumed } = edit.context;
  const { main } = edit.found;
  const moment = readMoment(occurrence, edit.context);
  if (moment.days > 1)
    throw invalidArgument("An occurrence is named by its date or its start, not by a week or a month.");
  assumed.push(...moment.assumed);
  const day = midnightOf(moment.wall);
  const [dayStartMs, dayEndMs] = [zone.toInstant(day), zone.toInstant(day + DAY)];
  // Without a master, some overrides may name a day and others a time.
  const namesDay = ({ override }: Target): boolean => (edit.master?.timing ?? override?.recurrenceId)?.isDate === true;
  const [fromMs, toMs] = moment.days ? [dayStartMs, dayEndMs] : [moment.ms, moment.ms + 1];
  const timed = targetsBetween(edit, fromMs, toMs).filter((one) => !namesDay(one));
  const allDay = moment.days || timed.length === 0 ? targetsBetween(edit, day, day + 1).filter(namesDay) : [];
  const named = [...allDay, ...timed];
  const preferred = named.filter(({ isSkipped }) => isSkipped === (skipped === "prefer"));
  const candidates = named.length === 0 && moment.days ? movedTo(edit, dayStartMs, dayEndMs) : preferred;
  if (candidates.length > 1) {
    const keys = candidates.slice(0, MOST_LISTED).map(({ key }) => formatKey(main, key, zone));
    const more = candidates.length > MOST_LISTED ? " or a later one" : "";
    throw invalidArgument(`There are several occurrences on ${formatDate(day)}. Give one: ${keys.join(", ")}${more}.`);
  }
  const target = candidates[0] ?? (skipped === "refuse" ? undefined : named[0]);
  if (!target)
    throw noSuchOccurrence(
      edit,
      moment.days ? `on ${formatDate(day)}` : `at ${formatInstant(moment.ms, zone)}`,
      moment.ms,
    );
  if (named.length === 0)
    assumed.push(`the occurrence is that of ${formatKey(main, target.key, zone)}, which was moved`);
  return target;
}

/** The scope of an edit of a series. `verb` is set for a change that must not reach all of it by accident. */
export function scopeOf(
  edit: EventEdit,
  { scope, occurrence }: DeleteEventOptions,
  verb: string | undefined,
): EditScope {
  if (scope !== undefined && !["this", "following", "all"].includes(scope))
    throw invalidArgument('scope must be "this", "following" or "all".');
  if (!isSeries(edit)) return "all";
  const { assumed } = edit.context;
  const title = quote(edit.found.main.title);
  if (occurrence !== undefined) {
    if (scope === undefined) assumed.push("only this occurrence is meant");
    return scope ?? "this";
  }
  if (scope !== undefined && scope !== "all")
    throw icsError("scope_required", `The scope "${scope}" needs an occurrence of ${title}. Give its date.`);
  if (scope === undefined && verb !== undefined)
    throw icsError(
      "scope_required",
      `${title} is a series. Give an occurrence, or the scope "all" to ${verb} every one.`,
    );
  if (scope === undefined) assumed.push("the whole series is meant");
  return "all";
}

/** The keys of the occurrences that a scope reaches. */
export function keysInScope(scope: EditScope, target: Target | undefined): KeyRange {
  if (!target || scope === "all") return ALL_KEYS;
  return [target.key, scope === "this" ? target.key : Number.POSITIVE_INFINITY];
}
