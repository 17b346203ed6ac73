import { spend } from "../../base/budget.js";
import { formatDate, formatInstant, formatWeekday } from "../../time/format.js";
import { UTC, type Zone } from "../../time/zone.js";
import type { Attendee, AttendeeResponse } from "../attendee.js";
import type { EventRecord } from "../event-record.js";
import type { EventJson } from "../json.js";
import { formatKey } from "../series.js";
import type { OccurrenceBase } from "./occurrence.js";

const LISTED_ATTENDEES = 5;

/**
 * The one implementation of `Occurrence`. Its inner workings are private, so that comparing or printing it is cheap.
 * `asOccurrences` adds the members that need a large library.
 */
export class Instance implements Omit<OccurrenceBase, "component"> {
  readonly #record: EventRecord;
  readonly #zone: Zone;
  /** The key, counted from the start. That is nearly always 0, which takes no memory of its own as an instant would. */
  readonly #keyShift: number | undefined;

  /** `key` names the instance within its series; a single event has none. */
  constructor(
    record: EventRecord,
    readonly startMs: number,
    readonly endMs: number,
    zone: Zone,
    key: number | undefined,
  ) {
    this.#record = record;
    this.#zone = zone;
    this.#keyShift = key === undefined ? undefined : key - startMs;
  }

  static recordOf(instance: Instance): EventRecord {
    return instance.#record;
  }

  static keyOf(instance: Instance): number | undefined {
    return instance.#keyShift === undefined ? undefined : instance.startMs + instance.#keyShift;
  }

  static zoneOf(instance: Instance): Zone {
    return instance.#zone;
  }

  /** The wall time of its last moment, which is on the last day of an all-day event. */
  static lastWallOf(instance: Instance): number {
    return instance.#zone.toWall(Math.max(instance.startMs, instance.endMs - 1));
  }

  /** By start, all-day first, then by end and by place in the file. */
  static compare(a: Instance, b: Instance): number {
    if (a.startMs !== b.startMs) return a.startMs < b.startMs ? -1 : 1;
    const first = a.#record;
    const second = b.#record;
    if (first.timing.isDate !== second.timing.isDate) return first.timing.isDate ? -1 : 1;
    if (a.endMs !== b.endMs) return a.endMs < b.endMs ? -1 : 1;
    if (first.file.id !== second.file.id) return first.file.id < second.file.id ? -1 : 1;
    return first.row - second.row;
  }

  get id(): string {
    const event = `${this.calendarId}/${this.ref ?? this.uid}`;
    const key = Instance.keyOf(this);
    if (key === undefined) return event;
    // A floating instance is named by its wall time, which is the same for every viewer.
    const original = this.#record.series?.master.timing ?? this.#record.recurrenceId;
    const floats = original && !original.isDate && !original.zone;
    return `${event}/${formatKey(this.#record, floats ? this.#zone.toWall(key) : key, UTC)}`;
  }

  get calendarId(): string {
    return this.#record.file.id;
  }

  get uid(): string {
    return this.#record.uid;
  }

  get ref(): string | undefined {
    return this.#record.ref;
  }

  get title(): string {
    return this.#record.title;
  }

  get allDay(): boolean {
    return this.#record.timing.isDate;
  }

  get busy(): boolean {
    return this.#record.busy;
  }

  get description(): string | undefined {
    return this.#record.details.description;
  }

  get location(): string | undefined {
    return this.#record.details.location;
  }

  get organizer(): Attendee | undefined {
    return this.#record.details.organizer;
  }

  get attendees(): readonly Attendee[] {
    return this.#record.details.attendees;
  }

  get categories(): readonly string[] {
    return this.#record.details.categories;
  }

  get url(): string | undefined {
    return this.#record.details.url;
  }

  get meetingUrl(): string | undefined {
    return this.#record.details.meetingUrl;
  }

  get status(): string | undefined {
    return this.#record.details.status;
  }

  get response(): AttendeeResponse | undefined {
    return this.#record.details.response;
  }

  get done(): boolean {
    return this.#record.details.done;
  }

  get occurrence(): string | undefined {
    const key = Instance.keyOf(this);
    return key === undefined ? undefined : formatKey(this.#record, key, this.#zone);
  }

  get rrule(): string | undefined {
    return this.#record.series?.schedule.ruleTexts.join("\n") || undefined;
  }

  toJSON(): EventJson {
    spend(30);
    const { allDay, startMs, endMs, occurrence, ref } = this;
    const startWall = this.#zone.toWall(startMs);
    const weekday = formatWeekday(startWall);
    const start = allDay ? formatDate(startWall) : formatInstant(startMs, this.#zone);
    const end = allDay ? formatDate(Instance.lastWallOf(this)) : formatInstant(endMs, this.#zone);
    const { location, description, organizer, attendees, meetingUrl, status, response, done } = this.#record.details;
    const json: EventJson = {
      calendar_id: this.calendarId,
      uid: this.uid,
      title: this.title,
      weekday,
      start,
      end,
      all_day: allDay,
      busy: this.busy,
    };
    if (ref) json.ref = ref;
    if (location) json.location = location;
    if (description) json.description = description;
    if (organizer) json.organizer = organizer;
    if (attendees.length > 0) json.attendees = attendees.slice(0, LISTED_ATTENDEES);
    if (attendees.length > LISTED_ATTENDEES) json.attendees_total = attendees.length;
    if (this.categories.length > 0) json.categories = [...this.categories];
    if (meetingUrl) json.meeting_url = meetingUrl;
    if (status) json.status = status;
    if (response) json.response = response;
    if (this.#record.details.unanswered) json.unanswered = true;
    if (done) json.done = true;
    if (occurrence) json.occurrence = occurrence;
    return json;
  }
}

/** Works out once what all instances of one VEVENT share. */
export function oncePerEvent<Value>(work: (record: EventRecord) => Value): (instance: Instance) => Value {
  const known = new Map<EventRecord, Value>();
  return (instance) => {
    const record = Instance.recordOf(instance);
    if (!known.has(record)) known.set(record, work(record));
    return known.get(record) as Value;
  };
}
