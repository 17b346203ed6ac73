import {
  DAY,
  FIRST_WALL,
  formatBasic,
  formatDateOrInstant,
  formatInstant,
  ianaZone,
  LAST_WALL,
  resolveTzid,
  UTC,
  type Zone,
} from "ics-core/internal";

// The parts of Google Calendar's API v3 that ics reads or writes.

/** A `date`, or a `dateTime` with an offset. `timeZone` is the zone in which a series repeats. */
export interface GoogleTime {
  date?: string;
  dateTime?: string;
  timeZone?: string;
}

export interface GooglePerson {
  email?: string;
  displayName?: string;
  /** Whether this is the calendar that holds the event. */
  self?: boolean;
}

export interface GoogleAttendee extends GooglePerson {
  optional?: boolean;
  resource?: boolean;
  responseStatus?: string;
}

export interface GoogleReminder {
  method?: string;
  minutes?: number;
}

/** A single event, a series, or with `recurringEventId` one instance. A cancelled one may have little but its `id`. */
export interface GoogleEvent {
  id: string;
  etag?: string;
  iCalUID?: string;
  status?: string;
  eventType?: string;
  created?: string;
  updated?: string;
  sequence?: number;
  summary?: string;
  description?: string;
  location?: string;
  start?: GoogleTime;
  end?: GoogleTime;
  recurrence?: string[];
  recurringEventId?: string;
  originalStartTime?: GoogleTime;
  transparency?: string;
  visibility?: string;
  organizer?: GooglePerson;
  attendees?: GoogleAttendee[];
  attendeesOmitted?: boolean;
  reminders?: { useDefault?: boolean; overrides?: GoogleReminder[] };
  hangoutLink?: string;
  conferenceData?: { createRequest?: unknown; entryPoints?: { entryPointType?: string; uri?: string }[] };
  source?: { url?: string };
  extendedProperties?: { private?: Record<string, string>; shared?: Record<string, string> };
  workingLocationProperties?: {
    type?: string;
    officeLocation?: { label?: string };
    customLocation?: { label?: string };
  };
}

/** The body of an insert, update or patch. In a patch, `null` clears a field. */
export type GoogleBody = Record<string, unknown>;

/** What a listing of events says about their calendar. */
export interface GoogleCalendar {
  summary?: string | undefined;
  timeZone?: string | undefined;
  accessRole?: string | undefined;
  defaultReminders?: GoogleReminder[] | undefined;
}

export function isLive(event: GoogleEvent): boolean {
  return event.status !== "cancelled";
}

/** Names an instance by its original start: `2027-03-08`, or `2027-03-08T08:00:00Z`. */
export type OriginalStart = string;

/** The parameters and the value of a line such as DTSTART. */
export type TimeParts = [parameters: Record<string, string>, value: string];

export function calendarZone({ timeZone }: GoogleCalendar): Zone {
  return (timeZone && resolveTzid(timeZone).zone) || UTC;
}

/** The instant, or a date's midnight in UTC. NaN when there is none that iCalendar can hold. */
export function msOf(time: GoogleTime | undefined): number {
  const text = time?.date ?? time?.dateTime ?? "";
  const ms = /^\d{4}-\d\d-\d\d(?:$|T.*(?:Z|[+-]\d\d:\d\d)$)/i.test(text) ? Date.parse(text) : Number.NaN;
  return ms >= FIRST_WALL + DAY && ms <= LAST_WALL - DAY ? ms : Number.NaN;
}

export function originalStartOf(time: GoogleTime | undefined): OriginalStart | undefined {
  const ms = msOf(time);
  return Number.isNaN(ms) ? undefined : formatDateOrInstant(ms, time?.date !== undefined);
}

export function timeOfOriginalStart(start: OriginalStart, timeZone: string | undefined): GoogleTime {
  return start.includes("T") ? { dateTime: start, timeZone } : { date: start };
}

/** An instant in one spelling, so that times can be compared as text. Google knows only IANA zones. */
export function timeAt(ms: number, zone: Zone): GoogleTime {
  const known = ianaZone(zone.id) ?? UTC;
  return { dateTime: formatInstant(ms, known), timeZone: known.id };
}

/**
 * Google gives a time with the offset of the calendar's zone, and iCalendar wants it on the clock of the event's own.
 * The second run of a repeated hour is written in UTC, except where a rule depends on the zone (`keepsZone`).
 */
export function timeParts(time: GoogleTime | undefined, fallback: Zone, keepsZone = false): TimeParts | undefined {
  const ms = msOf(time);
  if (!time || Number.isNaN(ms)) return undefined;
  if (time.date !== undefined) return [{ VALUE: "DATE" }, formatBasic(ms, "date")];
  const tzid = time.timeZone || fallback.id;
  const known = resolveTzid(tzid).zone;
  // The engine reads an unknown zone as the calendar's, and reports the guess.
  const zone = known ?? fallback;
  const wall = zone.toWall(ms);
  const isExact = known !== undefined && zone.toInstant(wall) === ms;
  if (known === UTC || !(isExact || keepsZone)) return [{}, formatBasic(ms, "utc")];
  return [{ TZID: tzid }, formatBasic(wall, "local")];
}
