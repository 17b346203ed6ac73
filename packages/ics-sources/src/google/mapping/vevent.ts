import { contentLine, oneLine, textLine, type writeCalendarText } from "ics-core/internal";
import {
  type GoogleAttendee,
  type GoogleCalendar,
  type GoogleEvent,
  type GoogleReminder,
  type TimeParts,
  timeParts,
} from "./event.js";
import { markLines } from "./private-properties.js";

const RECURRENCE_LINE = /^(?:RRULE|EXRULE|RDATE|EXDATE)[;:]/i;
const PARTSTATS = new Set(["ACCEPTED", "DECLINED", "TENTATIVE"]);
const TYPE_NAMES = new Map([
  ["workingLocation", "Working location"],
  ["outOfOffice", "Out of office"],
  ["focusTime", "Focus time"],
  ["birthday", "Birthday"],
]);

export function partsLine(name: string, parts: TimeParts | undefined): string {
  return parts ? contentLine(name, ...parts) : "";
}

const stampLine = (name: string, dateTime: string | undefined): string => partsLine(name, timeParts({ dateTime }, {}));

function personLine(name: string, person: GoogleAttendee | undefined): string {
  if (!person?.email) return "";
  const parameters: Record<string, string> = {};
  const response = person.responseStatus?.toUpperCase() ?? "";
  if (person.displayName) parameters.CN = person.displayName;
  if (person.resource) parameters.CUTYPE = "RESOURCE";
  if (person.optional) parameters.ROLE = "OPT-PARTICIPANT";
  if (name === "ATTENDEE") {
    parameters.PARTSTAT = PARTSTATS.has(response) ? response : "NEEDS-ACTION";
    if (person.comment) parameters["X-RESPONSE-COMMENT"] = person.comment;
    // Only Google itself may send for this event, so a server that gets a copy of this text must not.
    parameters["SCHEDULE-AGENT"] = "CLIENT";
  }
  return contentLine(name, parameters, `mailto:${person.email}`);
}

function alarm({ method, minutes }: GoogleReminder): string {
  const action = method === "email" ? "ACTION:EMAIL\r\nSUMMARY:Reminder" : "ACTION:DISPLAY";
  const trigger = `TRIGGER:-PT${Math.abs(Math.round(Number(minutes))) || 0}M`;
  return `BEGIN:VALARM\r\n${action}\r\nDESCRIPTION:Reminder\r\n${trigger}\r\nEND:VALARM\r\n`;
}

/** The calendar's default reminders are those of timed events. The API does not give the all-day ones. */
function remindersOf({ reminders, start }: GoogleEvent, calendar: GoogleCalendar): GoogleReminder[] {
  if (!reminders?.useDefault) return reminders?.overrides ?? [];
  return start?.dateTime ? (calendar.defaultReminders ?? []) : [];
}

function titleOf(event: GoogleEvent, calendar: GoogleCalendar): string | undefined {
  if (event.summary) return event.summary;
  const place = event.workingLocationProperties;
  const label = place?.type === "homeOffice" ? "Home" : (place?.officeLocation ?? place?.customLocation)?.label;
  const isHidden = calendar.accessRole === "freeBusyReader" || (!event.organizer && event.visibility === "private");
  return label ?? TYPE_NAMES.get(event.eventType ?? "") ?? (isHidden ? "Busy" : undefined);
}

/**
 * In Google an all-day event blocks its days unless it says otherwise. The engine takes it to be free, so TRANSP is
 * written out.
 */
function transparencyLine({ eventType, transparency, start }: GoogleEvent): string {
  const isFree = transparency === "transparent" || eventType === "workingLocation" || eventType === "birthday";
  return isFree ? "TRANSP:TRANSPARENT\r\n" : start?.date ? "TRANSP:OPAQUE\r\n" : "";
}

function conferenceLink({ conferenceData, hangoutLink }: GoogleEvent): string | undefined {
  return conferenceData?.entryPoints?.find(({ entryPointType }) => entryPointType === "video")?.uri ?? hangoutLink;
}

/** One event as a VEVENT. `extraLines` place it in its series. */
export function writeEvent(event: GoogleEvent, uid: string, calendar: GoogleCalendar, extraLines = ""): string {
  const { start, end, recurrence = [], attendees = [], organizer } = event;
  const rules = recurrence.flatMap((text) => text.split(/[\r\n]+/)).filter((line) => RECURRENCE_LINE.test(line));
  const link = conferenceLink(event);
  return [
    "BEGIN:VEVENT\r\n",
    textLine("UID", uid),
    stampLine("DTSTAMP", event.updated) || stampLine("DTSTAMP", "1970-01-01T00:00:00Z"),
    stampLine("CREATED", event.created),
    `SEQUENCE:${Math.trunc(Number(event.sequence)) || 0}\r\n`,
    partsLine("DTSTART", timeParts(start, calendar, rules.length > 0)),
    partsLine("DTEND", timeParts(end && { timeZone: start?.timeZone, ...end }, calendar)),
    ...rules.map((line) => `${oneLine(line)}\r\n`),
    extraLines,
    textLine("SUMMARY", titleOf(event, calendar)),
    textLine("DESCRIPTION", event.description),
    textLine("LOCATION", event.location),
    event.status === "tentative" ? "STATUS:TENTATIVE\r\n" : "",
    transparencyLine(event),
    /^(?:private|confidential)$/.test(event.visibility ?? "") ? "CLASS:PRIVATE\r\n" : "",
    textLine("CATEGORIES", TYPE_NAMES.get(event.eventType ?? "")),
    event.source?.url ? contentLine("URL", {}, event.source.url) : "",
    textLine("X-GOOGLE-CONFERENCE", link),
    // Google names an organizer for every event, while in iCalendar one makes it a meeting.
    attendees.length > 0 ? personLine("ORGANIZER", organizer) : "",
    ...attendees.map((attendee) => personLine("ATTENDEE", attendee)),
    markLines(event),
    ...remindersOf(event, calendar).map(alarm),
    "END:VEVENT\r\n",
  ].join("");
}

export function headOf({ summary, timeZone }: GoogleCalendar): Parameters<typeof writeCalendarText>[0] {
  return { name: summary, timeZone };
}
