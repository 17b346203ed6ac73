import { allowanceFor, spend, withinBudget } from "../base/budget.js";
import { type IcsError, icsError, invalidArgument } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { LOOKUP_NAMES, OCCURRENCE_NAMES, VIEW_NAMES } from "../base/option-names.js";
import { quote, shortHash } from "../base/text.js";
import { alarmJson, alarmsOf } from "../model/alarm.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, fileOf, filesOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { contentOf } from "../model/identity.js";
import type { EventDetailsJson, EventJson, ExceptionJson } from "../model/json.js";
import { instancesOf } from "../model/occurrences/collect.js";
import { Instance } from "../model/occurrences/instance.js";
import { formatKey, overridesInView } from "../model/series.js";
import { namesOfShortRef } from "../model/short-ref.js";
import { type Component, propertyOf } from "../syntax/component.js";
import { readMoment, type TimeContext, type TimeInput } from "../time/arguments.js";
import { DAY, HOUR } from "../time/civil.js";
import { formatDate, formatInstant } from "../time/format.js";
import { resolveView, type ViewQuery } from "../time/window.js";
import type { Zone } from "../time/zone.js";

const LISTED_CANDIDATES = 10;

/** Names one event or series. */
export interface EventQuery extends ViewQuery {
  /** An exact uid, or a `ref`. */
  uid: string;
  /** Looks only in this calendar. Otherwise the first calendar that has the uid answers. */
  calendarId?: string | undefined;
}

/** Names the event to read, or one of its occurrences. */
export interface EventDetailsQuery extends EventQuery {
  /** The original start or date of an occurrence. The times, texts and guests are then that occurrence's. */
  occurrence?: TimeInput | undefined;
}

/** One event or series: its master if it has one, and its overrides. */
export interface FoundEvent {
  /** The master; of overrides without one, the earliest. */
  main: EventRecord;
  records: EventRecord[];
}

/** It has a budget even outside a query, since matching overrides to several masters expands their rules. */
function recordsNamed(file: CalendarFile, uidOrRef: string): EventRecord[] {
  return withinBudget(allowanceFor(file.bytes.length), () => {
    const records = file.byUid.find(uidOrRef);
    return records.length > 0 ? records : namesOfShortRef(file, uidOrRef).flatMap((name) => file.byUid.find(name));
  });
}

export function hasEvent(calendar: Calendar, uidOrRef: string): boolean {
  return recordsNamed(fileOf(calendar), uidOrRef).length > 0;
}

function ambiguous(uid: string, masters: readonly EventRecord[]): IcsError {
  const candidates = masters
    .slice(0, LISTED_CANDIDATES)
    .map(
      ({ ref, uid, title, timing }) => `${JSON.stringify(ref ?? uid)} (${quote(title)}, ${formatDate(timing.wall)})`,
    );
  if (masters.length > LISTED_CANDIDATES) candidates.push("and more, which a search lists");
  const message = `${masters.length} events share the uid ${quote(uid)}. Give the ref of one instead: ${candidates.join(", ")}.`;
  return icsError("ambiguous_uid", message, { calendarId: masters[0]?.file.id });
}

export function findEvent(calendars: readonly Calendar[], { uid, calendarId }: EventQuery): FoundEvent {
  if (typeof uid !== "string") throw invalidArgument("Pass the uid of an event, as getOccurrences gives it.");
  for (const file of filesOf(calendars)) {
    const records = calendarId === undefined || file.id === calendarId ? recordsNamed(file, uid) : [];
    if (records.length === 0) continue;
    const masters = records.filter(({ recurrenceId }) => !recurrenceId);
    if (masters.length > 1) throw ambiguous(uid, masters);
    return { main: masters[0] ?? records.reduce((a, b) => (b.timing.wall < a.timing.wall ? b : a)), records };
  }
  throw icsError(
    "not_found",
    `No event has the uid ${quote(uid)}. A uid must match exactly; search for the event to get it.`,
  );
}

/** Changes whenever the event or one of its overrides does, in whatever order they are stored. */
export function versionOf({ records }: FoundEvent): string {
  return shortHash(records.map(contentOf).sort().join("\n"));
}

/** The event at its own start and end, without expanding a series. */
function asWritten(record: EventRecord, viewer: Zone): EventJson {
  const { startMs, endMs } = record.timing.intervalFrom(viewer);
  return new Instance(record, startMs, endMs, viewer, undefined).toJSON();
}

function exceptionsOf({ main, records }: FoundEvent, viewer: Zone): ExceptionJson[] {
  const { series } = main;
  const overrides = overridesInView(main.recurrenceId ? undefined : main, records, viewer);
  const exceptions = new Map<number, ExceptionJson>();
  spend(15 * (series?.schedule.excludedDates.length ?? 0) + 50 * overrides.size);
  for (const time of series?.schedule.excludedDates ?? []) {
    const key = series?.startsFrom(viewer).keyOf(time) as number;
    exceptions.set(key, { occurrence: formatKey(main, key, viewer), kind: "excluded" });
  }
  for (const [record, key] of overrides) {
    const { title, start, end } = asWritten(record, viewer);
    exceptions.set(key, {
      occurrence: formatKey(record, key, viewer),
      ...(record.cancelled ? { kind: "cancelled" } : { kind: "changed", title, start, end }),
      ...(record.recurrenceId?.following ? { following: true } : {}),
    });
  }
  return [...exceptions].sort(([a], [b]) => a - b).map(([, exception]) => exception);
}

/** The occurrence with this original start or date, wherever it has been moved to. */
function instanceNamed({ main, records }: FoundEvent, occurrence: TimeInput, context: TimeContext): Instance {
  const { zone } = context;
  const { ms, wall, days } = readMoment(occurrence, context);
  const name = days ? formatDate(wall) : formatInstant(ms, zone);
  const shifts = new Set([0]);
  for (const [record, key] of overridesInView(main.recurrenceId ? undefined : main, records, zone)) {
    if (record.recurrenceId?.following || formatKey(record, key, zone).startsWith(name))
      shifts.add(record.timing.intervalFrom(zone).startMs - key);
  }
  // A date's key is its wall time, and a clock change may lie between the old start and the new one.
  const marginMs = days ? 2 * DAY : 2 * HOUR;
  for (const shift of shifts) {
    const near = instancesOf(records, { startMs: ms + shift - marginMs, endMs: ms + shift + marginMs, zone });
    const found = near.find((one) => (one.occurrence ?? one.toJSON().start).startsWith(name));
    if (found) return found;
  }
  throw icsError("occurrence_not_found", `${quote(main.title)} has no occurrence ${name}. List its next ones.`);
}

function writtenTimes(event: Component): EventDetailsJson["as_written"] {
  const [start, end, duration] = ["DTSTART", "DTEND", "DURATION"].map((name) => propertyOf(event, name));
  const timezone = start?.parameters.get("TZID");
  return {
    start: start?.value.trim() ?? "",
    ...(end ? { end: end.value.trim() } : {}),
    ...(duration ? { duration: duration.value.trim() } : {}),
    ...(timezone ? { timezone } : {}),
  };
}

/**
 * Everything about one event or series, as plain data: its attendees, alarms, rule and exceptions.
 *
 * @throws {@link IcsError} `not_found`, `occurrence_not_found`, or `ambiguous_uid` with the refs to choose from.
 */
export function getEvent(calendars: readonly Calendar[], query: EventDetailsQuery): EventDetailsJson {
  checkNames(query, VIEW_NAMES, LOOKUP_NAMES, OCCURRENCE_NAMES);
  return budgeted(calendars, undefined, () => detailsOf(calendars, query));
}

function detailsOf(calendars: readonly Calendar[], query: EventDetailsQuery): EventDetailsJson {
  const context = resolveView(query);
  const { zone } = context;
  const found = findEvent(calendars, query);
  const { main } = found;
  const instance = query.occurrence === undefined ? undefined : instanceNamed(found, query.occurrence, context);
  const record = instance ? Instance.recordOf(instance) : main;
  const event = record.decode();
  const { attendees_total: _, ...summary } = instance?.toJSON() ?? asWritten(main, zone);
  const json: EventDetailsJson = {
    ...summary,
    as_written: writtenTimes(event),
    sequence: record.sequence,
    version: versionOf(found),
  };

  const { attendees, categories, url } = record.details;
  const alarms = alarmsOf(event).map(alarmJson);
  const rrule = main.series?.schedule.ruleTexts.join("\n");
  const extraKeys = main.series?.startsFrom(zone).extraKeys ?? [];
  const exceptions = exceptionsOf(found, zone);
  if (attendees.length > 0) json.attendees = [...attendees];
  if (url) json.url = url;
  if (categories.length > 0) json.categories = [...categories];
  if (alarms.length > 0) json.alarms = alarms;
  if (rrule) json.rrule = rrule;
  if (extraKeys.length > 0) json.extra_dates = extraKeys.map((key) => formatKey(main, key, zone));
  if (exceptions.length > 0) json.exceptions = exceptions;
  return json;
}
