import { namedZone, resolveTzid } from "ics-core/internal";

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
  comment?: string | undefined;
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
  colorId?: string;
  attachments?: object[];
  visibility?: string;
  organizer?: GooglePerson;
  attendees?: GoogleAttendee[];
  attendeesOmitted?: boolean;
  reminders?: { useDefault?: boolean; overrides?: GoogleReminder[] };
  hangoutLink?: string;
  conferenceData?: {
    createRequest?: unknown;
    conferenceSolution?: { key?: { type?: string } };
    entryPoints?: { entryPointType?: string; uri?: string }[];
  };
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

export function timeOfOriginalStart(start: OriginalStart, timeZone: string | undefined): GoogleTime {
  return start.includes("T") ? { dateTime: start, timeZone } : { date: start };
}

export function calendarZone({ timeZone }: GoogleCalendar): ReturnType<typeof namedZone> {
  return (timeZone && resolveTzid(timeZone).zone) || namedZone("UTC");
}

/** iCalendar has the years 1 to 9999. A day's margin keeps a time within them in every zone. */
const [FIRST_MS, END_MS] = [Date.parse("0001-01-02"), Date.parse("9999-12-31")];

/** The instant, or a date's midnight in UTC. NaN when the time is missing, or iCalendar cannot hold it. */
export function msOf(time: GoogleTime | undefined): number {
  const text = time?.date ?? time?.dateTime ?? "";
  const ms = /^\d{4}-\d\d-\d\d(?:$|T.*(?:Z|[+-]\d\d:\d\d)$)/i.test(text) ? Date.parse(text) : Number.NaN;
  return ms >= FIRST_MS && ms < END_MS ? ms : Number.NaN;
}

export function originalStartOf(time: GoogleTime | undefined): OriginalStart | undefined {
  const ms = msOf(time);
  if (Number.isNaN(ms)) return undefined;
  const text = new Date(ms).toISOString();
  return time?.date === undefined ? `${text.slice(0, 19)}Z` : text.slice(0, 10);
}

/** The parameters and the value of a line such as DTSTART. */
export type TimeParts = [parameters: Record<string, string>, value: string];

/**
 * Google gives a time with the offset of the calendar's zone, and iCalendar wants it on the clock of the event's own.
 * The second run of a repeated hour is written in UTC, except where a rule depends on the zone (`keepsZone`).
 */
export function timeParts(
  time: GoogleTime | undefined,
  calendar: GoogleCalendar,
  keepsZone = false,
): TimeParts | undefined {
  const ms = msOf(time);
  if (!time || Number.isNaN(ms)) return undefined;
  const digits = (wall: number): string => new Date(wall).toISOString().slice(0, 19).replace(/[-:]/g, "");
  if (time.date !== undefined) return [{ VALUE: "DATE" }, digits(ms).slice(0, 8)];
  const tzid = time.timeZone || calendarZone(calendar).id;
  const known = resolveTzid(tzid).zone;
  // The engine reads an unknown zone as the calendar's, and reports the guess.
  const wall = (known ?? calendarZone(calendar)).toWall(ms);
  if (known?.id === "UTC" || !(known?.toInstant(wall) === ms || keepsZone)) return [{}, `${digits(ms)}Z`];
  return [{ TZID: tzid }, digits(wall)];
}
