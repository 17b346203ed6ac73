import { changedFields, type EventContent, type ItemContent } from "ics-core/internal";
import { conferenceFor } from "./conference.js";
import {
  type GoogleAttendee,
  type GoogleBody,
  type GoogleCalendar,
  type GoogleEvent,
  timeOfOriginalStart,
  timeParts,
} from "./event.js";
import { cannotStore, storedContent, withEachEvent } from "./from-icalendar.js";
import { aliasOf, checkRoom, foreignProperties, markKeysOf, markProperties } from "./private-properties.js";

/** What the later part of a split series takes over from the earlier, although its iCalendar text does not show it. */
const INHERITED = [
  "colorId",
  "visibility",
  "source",
  "attachments",
  "guestsCanInviteOthers",
  "guestsCanModify",
  "guestsCanSeeOtherGuests",
  "outOfOfficeProperties",
  "focusTimeProperties",
  "workingLocationProperties",
];
const CREATABLE_TYPES = ["outOfOffice", "focusTime", "workingLocation"];

/** Google replaces the guest list whole, so each guest is sent with what else it knows about them. */
function attendeesFor({ attendees }: EventContent, stored: GoogleEvent | undefined): GoogleAttendee[] {
  const known = stored?.attendees ?? [];
  const wanted = attendees.map(({ email, name, optional, response, comment }) => ({
    ...known.find((guest) => guest.email?.toLowerCase() === email.toLowerCase()),
    email,
    displayName: name,
    optional,
    comment,
    responseStatus:
      response === "accepted" || response === "declined" || response === "tentative" ? response : "needsAction",
  }));
  return [...wanted, ...known.filter(({ email }) => !email)];
}

/** Of a guest list that Google shows only in part, it takes nothing but my own answer. */
function answerOnly(content: EventContent, stored: GoogleEvent): GoogleBody {
  const [wanted, shown = []] = [attendeesFor(content, stored), stored.attendees];
  const isSameList =
    wanted.length === shown.length && wanted.every(({ email }) => shown.some((it) => it.email === email));
  if (!isSameList) throw cannotStore("a guest list that it shows only in part", "Change it in Google.");
  return { attendees: wanted.filter(({ self }) => self), attendeesOmitted: true };
}

function remindersFor({ alarms }: EventContent): GoogleEvent["reminders"] {
  const overrides = alarms
    .map(({ action, minutesBefore }) => ({ method: action === "email" ? "email" : "popup", minutes: minutesBefore }))
    .sort((a, b) => a.minutes - b.minutes || a.method.localeCompare(b.method));
  return { useDefault: false, overrides };
}

const transparencyOf = ({ busy }: EventContent): string => (busy ? "opaque" : "transparent");

function patchOfField(field: keyof EventContent, content: EventContent, stored: GoogleEvent): GoogleBody {
  switch (field) {
    case "title":
      return { summary: content.title };
    case "busy":
      return { transparency: transparencyOf(content) };
    case "start":
    case "end":
      // Google merges nested objects in a patch, so the other form of the time has to be cleared.
      return { [field]: { date: null, dateTime: null, timeZone: null, ...content[field] } };
    case "attendees":
      return stored.attendeesOmitted ? answerOnly(content, stored) : { attendees: attendeesFor(content, stored) };
    case "alarms":
      return { reminders: remindersFor(content) };
    case "marks": {
      if (stored.eventType === "birthday")
        throw cannotStore("a done mark or any other mark on a birthday", "Make an ordinary event, and mark that.");
      checkRoom(content.marks, stored);
      const cleared = Object.fromEntries(markKeysOf(stored).map((key) => [key, null]));
      return { extendedProperties: { private: { ...cleared, ...markProperties(content.marks) } } };
    }
    default:
      return { [field]: content[field] };
  }
}

/** The patch that gives a stored event these fields, and touches no other. */
export function googlePatchOf(
  fields: readonly (keyof EventContent)[],
  content: EventContent,
  stored: GoogleEvent,
): GoogleBody {
  return Object.assign({}, ...fields.map((field) => patchOfField(field, content, stored)));
}

export function withPrivate(body: GoogleBody, properties: Record<string, string | null>): GoogleBody {
  const old = body.extendedProperties as GoogleEvent["extendedProperties"];
  return { ...body, extendedProperties: { ...old, private: { ...old?.private, ...properties } } };
}

export function recurrenceLines({ master, rules, excluded }: ItemContent): string[] {
  if (rules.length === 0) return [];
  const lines = [...excluded].sort().flatMap((start) => {
    const parts = timeParts(timeOfOriginalStart(start, master?.start.timeZone), {});
    return parts
      ? `${["EXDATE", ...Object.entries(parts[0]).map((pair) => pair.join("="))].join(";")}:${parts[1]}`
      : [];
  });
  return [...rules, ...lines];
}

/** A stored series may repeat by the hour, when Google has imported it, but the API takes no such rule. */
export function recurrenceToSend(want: ItemContent): string[] {
  if (want.rules.some((rule) => /FREQ=(?:HOURLY|MINUTELY|SECONDLY)/i.test(rule)))
    throw cannotStore("a rule that repeats by the hour, minute or second", "Make a daily series for each time of day.");
  return recurrenceLines(want);
}

function inheritedFrom(origin: GoogleEvent, content: EventContent, calendar: GoogleCalendar): GoogleBody {
  const body: GoogleBody = Object.fromEntries(Object.entries(origin).filter(([key]) => INHERITED.includes(key)));
  if (CREATABLE_TYPES.includes(origin.eventType ?? "")) body.eventType = origin.eventType;
  if (!changedFields(storedContent(origin, calendar).master, content).includes("alarms"))
    body.reminders = origin.reminders;
  return body;
}

/** The body that creates a series, without its uid or id. `origin` is the series that it was split from. */
export function googleInsertBody(want: ItemContent, calendar: GoogleCalendar, origin?: GoogleEvent): GoogleBody {
  const content = want.master;
  if (!content) throw cannotStore("an override without its series", "Add the series first.");
  const { title, description, location, status, start, end, marks } = content;
  checkRoom(marks, origin);
  const body: GoogleBody = {
    summary: title,
    description,
    location,
    status,
    transparency: transparencyOf(content),
    start,
    end,
    attendees: attendeesFor(content, origin),
    recurrence: recurrenceToSend(want),
    reminders: remindersFor(content),
    extendedProperties: {
      private: { ...foreignProperties(origin), ...markProperties(marks) },
      shared: origin?.extendedProperties?.shared,
    },
    conferenceData: origin && conferenceFor(want.uid, origin),
    ...(origin && inheritedFrom(origin, content, calendar)),
  };
  const isEmpty = (value: unknown): boolean => value === "" || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(body).filter(([, value]) => !isEmpty(value)));
}

/**
 * Adds the uid to the body of a new event. Generations after 0 use an alias, for a uid that Google keeps for a deleted
 * event.
 */
export function googleNamedBody(body: GoogleBody, uid: string, generation: number): GoogleBody | undefined {
  if (generation === 0) return { ...body, iCalUID: uid };
  const alias = aliasOf(uid, generation);
  return alias && withPrivate({ ...body, id: alias.id }, alias.properties);
}

/**
 * Removes the other guests when the later part of somebody else's meeting becomes the user's own event. Otherwise
 * Google would invite them all again in the user's name. It returns undefined when there is nobody to remove.
 */
export function withoutOtherGuests(want: ItemContent, origin: GoogleEvent): ItemContent | undefined {
  const isMe = ({ email }: GoogleAttendee): boolean =>
    origin.attendees?.some((it) => it.self && it.email === email) ?? false;
  if (!want.master || origin.organizer?.self || want.master.attendees.every(isMe)) return undefined;
  return withEachEvent(want, (content) => ({ ...content, attendees: content.attendees.filter(isMe) }));
}
