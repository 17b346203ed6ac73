import { type Attendee, IcsError, parseCalendar } from "ics-core";
import {
  type Alarm,
  alarmsOf,
  type Component,
  DAY,
  type EventRecord,
  fileOf,
  formatDate,
  formatDateOrInstant,
  ianaZone,
  keyOfTime,
  parameterText,
  propertyOf,
  quote,
  type RecurrenceId,
  UTC,
  unescapeText,
  type Zone,
} from "ics-core/internal";
import {
  calendarZone,
  type GoogleAttendee,
  type GoogleCalendar,
  type GoogleEvent,
  type GoogleReminder,
  type GoogleTime,
  msOf,
  type OriginalStart,
  timeAt,
} from "./event.js";
import { checkRoom, encodeMarks } from "./private-properties.js";
import { wrapInCalendar, writeEvent } from "./vevent.js";

/** What a VEVENT says about the fields that ics writes to Google, in one spelling so that two can be compared. */
export interface Draft {
  summary: string;
  description: string;
  location: string;
  status: string;
  transparency: string;
  start: GoogleTime;
  end: GoogleTime;
  attendees: GoogleAttendee[];
  /** `minutes` is NaN for an alarm that is not set from the start. */
  reminders: Required<GoogleReminder>[];
  marks: string;
}

export type Field = keyof Draft;

export function changedFields(before: Draft | undefined, after: Draft): Field[] {
  const fields = Object.keys(after) as Field[];
  return fields.filter((field) => JSON.stringify(before?.[field]) !== JSON.stringify(after[field]));
}

function attendeeOf({ email, name, optional, response }: Attendee): GoogleAttendee {
  const isAnswer = response === "accepted" || response === "declined" || response === "tentative";
  return { email, displayName: name, optional, responseStatus: isAnswer ? response : "needsAction" };
}

function reminderOf({ action, anchor, minutesBefore }: Alarm): Required<GoogleReminder> {
  return { method: action === "email" ? "email" : "popup", minutes: anchor === "start" ? minutesBefore : Number.NaN };
}

function timesOf({ timing }: EventRecord, event: Component, floating: Zone): Pick<Draft, "start" | "end"> {
  const { startMs, endMs } = timing.intervalFrom(timing.isDate ? UTC : floating);
  if (timing.isDate) return { start: { date: formatDate(startMs) }, end: { date: formatDate(endMs) } };
  const zone = timing.zone ?? floating;
  const endZone = ianaZone(propertyOf(event, "DTEND")?.parameters.get("TZID") ?? "") ?? zone;
  return { start: timeAt(startMs, zone), end: timeAt(endMs, endZone) };
}

/** `floating` is the zone of times that have none. */
export function draftOf(record: EventRecord, floating: Zone): Draft {
  const event = record.decode();
  const text = (name: string): string => unescapeText(propertyOf(event, name)?.value ?? "");
  return {
    summary: text("SUMMARY"),
    description: text("DESCRIPTION"),
    location: text("LOCATION"),
    status: record.cancelled ? "cancelled" : record.details.status === "tentative" ? "tentative" : "confirmed",
    transparency: record.busy ? "opaque" : "transparent",
    ...timesOf(record, event, floating),
    attendees: record.details.attendees.map(attendeeOf),
    reminders: alarmsOf(event)
      .map(reminderOf)
      .sort((a, b) => a.minutes - b.minutes || a.method.localeCompare(b.method)),
    marks: encodeMarks(event.properties),
  };
}

/** An instance as its series makes it. */
export function plainInstance(master: Draft, start: OriginalStart): Draft {
  const shiftMs = Date.parse(start) - msOf(master.start);
  const shifted = (time: GoogleTime): GoogleTime =>
    time.date === undefined
      ? timeAt(msOf(time) + shiftMs, ianaZone(time.timeZone ?? "") ?? UTC)
      : { date: formatDate(msOf(time) + shiftMs) };
  return { ...master, start: shifted(master.start), end: shifted(master.end) };
}

/** All that a document says about one uid. A single event is a master without rules. */
export interface SeriesDraft {
  uid: string;
  /** Absent for invitations to single instances. */
  master: Draft | undefined;
  /** The RRULE, EXRULE and RDATE lines. */
  rules: string[];
  excluded: Set<OriginalStart>;
  overrides: Map<OriginalStart, Draft>;
  /** Whether the rules give this start, be it excluded or not. */
  generates(start: OriginalStart): boolean;
}

function ruleLines(master: EventRecord): string[] {
  return master
    .decode()
    .properties.filter(({ name }) => name === "RRULE" || name === "EXRULE" || name === "RDATE")
    .map(
      ({ name, parameters, value }) => `${name}${[...parameters].map((it) => parameterText(...it)).join("")}:${value}`,
    );
}

function overridesOf(
  records: readonly EventRecord[],
  master: EventRecord | undefined,
  zone: Zone,
): [EventRecord, OriginalStart][] {
  if (master?.series) {
    const { keys } = master.series.overridesFrom(zone);
    return [...keys].map(([record, key]) => [record, formatDateOrInstant(key, master.timing.isDate)]);
  }
  return records.flatMap((record) => {
    const id: RecurrenceId | undefined = record.recurrenceId;
    return id ? [[record, formatDateOrInstant(keyOfTime(id, zone), id.isDate)]] : [];
  });
}

/** `records` are the master and the overrides of one uid. */
export function seriesDraftOf(uid: string, records: readonly EventRecord[], zone: Zone): SeriesDraft {
  const master = records.find((record) => !record.recurrenceId);
  const isDate = master?.timing.isDate ?? false;
  const starts = master?.series?.repeats ? master.series.startsFrom(zone) : undefined;
  const excluded = new Set<OriginalStart>();
  const exclude = (key: number): boolean => Boolean(excluded.add(formatDateOrInstant(key, isDate)));
  for (const time of master?.series?.schedule.excludedDates ?? []) {
    if (time.isDate && !isDate) starts?.forEach(time.wall, time.wall + DAY - 1, (_, key) => exclude(key));
    else if (starts) exclude(starts.keyOf(time));
  }
  const overrides = new Map<OriginalStart, Draft>();
  for (const [record, start] of overridesOf(records, master, zone)) {
    if (record.cancelled) excluded.add(start);
    else overrides.set(start, draftOf(record, zone));
  }
  return {
    uid,
    master: master && draftOf(master, zone),
    rules: master && starts ? ruleLines(master) : [],
    excluded,
    overrides,
    generates: (start) => start.includes("T") !== isDate && starts !== undefined && starts.has(Date.parse(start)),
  };
}

/**
 * One stored event, seen as a document would show it. Comparing with this, and not with the event itself, leaves alone
 * whatever iCalendar cannot say exactly.
 */
export function storedDraft(event: GoogleEvent, calendar: GoogleCalendar): SeriesDraft {
  const { records } = fileOf(parseCalendar(wrapInCalendar(writeEvent(event, "stored", calendar), calendar)));
  return seriesDraftOf("stored", records, calendarZone(calendar));
}

const MOST_REMINDERS = 5;
const LONGEST_REMINDER_MINUTES = 40_320;

export function cannotStore(what: string, advice: string): IcsError {
  return new IcsError("unsupported_by_provider", `Google Calendar cannot store ${what}. ${advice}`);
}

function checkRecords(records: readonly EventRecord[]): void {
  const masters = records.filter((record) => !record.recurrenceId);
  if (masters.length > 1) throw cannotStore("two events with one uid", "Give each its own.");
  if (masters[0]?.cancelled) throw cannotStore("a cancelled event", "Delete it instead.");
  if (records.some((record) => record.recurrenceId?.following)) {
    throw cannotStore("an override with RANGE=THISANDFUTURE", "Split the series instead.");
  }
}

function checkDraft({ reminders, marks }: Draft): void {
  const fits = ({ minutes }: Draft["reminders"][number]): boolean =>
    Number.isInteger(minutes) && minutes >= 0 && minutes <= LONGEST_REMINDER_MINUTES;
  if (reminders.length > MOST_REMINDERS || !reminders.every(fits)) {
    const advice = `Give at most ${MOST_REMINDERS}, each from 0 to ${LONGEST_REMINDER_MINUTES} minutes (four weeks) before the start.`;
    const hasMail = reminders.some(({ method }) => method === "email");
    throw cannotStore(
      "these reminders",
      hasMail ? `${advice} Its mail reminders count too, until you clear the reminders.` : advice,
    );
  }
  checkRoom(marks);
}

/** What an edited document asks for, by uid. Whatever Google could not hold is refused here, before any call. */
export function readGoogleDocument(bytes: Uint8Array, calendar: GoogleCalendar): Map<string, SeriesDraft> {
  const file = fileOf(parseCalendar(bytes));
  // A skipped event would otherwise pass for a deleted one.
  if (file.placed.length < file.outline.events.size) throw cannotStore("an event without a start", "Give it one.");
  const drafts = new Map<string, SeriesDraft>();
  for (const uid of new Set(file.records.map((record) => record.uid))) {
    const records = file.byUid.find(uid);
    checkRecords(records);
    const series = seriesDraftOf(uid, records, calendarZone(calendar));
    for (const draft of [series.master, ...series.overrides.values()]) if (draft) checkDraft(draft);
    const zone = records.find((record) => !record.recurrenceId)?.timing.zone;
    if (series.rules.length > 0 && zone && !ianaZone(zone.id)) {
      throw cannotStore(`a series in the zone ${quote(zone.id)}`, "Use an IANA zone such as Europe/Berlin.");
    }
    drafts.set(uid, series);
  }
  return drafts;
}
