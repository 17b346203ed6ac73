import { UTC } from "ics-core/internal";
import {
  type GoogleAttendee,
  type GoogleBody,
  type GoogleCalendar,
  type GoogleEvent,
  timeOfOriginalStart,
  timeParts,
} from "./event.js";
import { cannotStore, changedFields, type Draft, type Field, type SeriesDraft, storedDraft } from "./from-icalendar.js";
import { aliasOf, checkRoom, foreignProperties, markKeysOf, markProperties } from "./private-properties.js";

/** What the later part of a split series takes over from the earlier, though no document shows it. */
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

/** The list is replaced whole, so each guest keeps what else Google knows about them. */
function attendeesFor(draft: Draft, stored: GoogleEvent | undefined): GoogleAttendee[] {
  const known = stored?.attendees ?? [];
  const wanted = draft.attendees.map((attendee) => ({
    ...known.find(({ email }) => email?.toLowerCase() === attendee.email?.toLowerCase()),
    ...attendee,
  }));
  return [...wanted, ...known.filter(({ email }) => !email)];
}

function patchOfField(field: Field, draft: Draft, stored: GoogleEvent): GoogleBody {
  switch (field) {
    case "start":
    case "end":
      // Objects are merged, so the other form of the time has to be cleared.
      return { [field]: { date: null, dateTime: null, timeZone: null, ...draft[field] } };
    case "attendees":
      if (stored.attendeesOmitted) throw cannotStore("a guest list that it shows only in part", "Change it in Google.");
      return { attendees: attendeesFor(draft, stored) };
    case "reminders":
      return { reminders: { useDefault: false, overrides: draft.reminders } };
    case "marks": {
      checkRoom(draft.marks, stored);
      const cleared = Object.fromEntries(markKeysOf(stored).map((key) => [key, null]));
      return { extendedProperties: { private: { ...cleared, ...markProperties(draft.marks) } } };
    }
    default:
      return { [field]: draft[field] };
  }
}

/** The patch that gives a stored event these fields of a draft, and touches no other. */
export function patchOf(fields: readonly Field[], draft: Draft, stored: GoogleEvent): GoogleBody {
  return Object.assign({}, ...fields.map((field) => patchOfField(field, draft, stored)));
}

export function withPrivate(body: GoogleBody, properties: Record<string, string | null>): GoogleBody {
  const old = body.extendedProperties as GoogleEvent["extendedProperties"];
  return { ...body, extendedProperties: { ...old, private: { ...old?.private, ...properties } } };
}

export function recurrenceOf({ master, rules, excluded }: SeriesDraft): string[] {
  if (rules.length === 0) return [];
  const lines = [...excluded].sort().flatMap((start) => {
    const parts = timeParts(timeOfOriginalStart(start, master?.start.timeZone), UTC);
    return parts
      ? `${["EXDATE", ...Object.entries(parts[0]).map((pair) => pair.join("="))].join(";")}:${parts[1]}`
      : [];
  });
  return [...rules, ...lines];
}

function inheritedFrom(origin: GoogleEvent, draft: Draft, calendar: GoogleCalendar): GoogleBody {
  const body: GoogleBody = Object.fromEntries(Object.entries(origin).filter(([key]) => INHERITED.includes(key)));
  if (CREATABLE_TYPES.includes(origin.eventType ?? "")) body.eventType = origin.eventType;
  if (origin.conferenceData) body.conferenceData = { ...origin.conferenceData, createRequest: undefined };
  if (!changedFields(storedDraft(origin, calendar).master, draft).includes("reminders"))
    body.reminders = origin.reminders;
  return body;
}

/** The body that creates a series, less its name. `origin` is the series that it was split from. */
export function googleInsertBody(want: SeriesDraft, calendar: GoogleCalendar, origin?: GoogleEvent): GoogleBody {
  const draft = want.master;
  if (!draft) throw cannotStore("an override without its series", "Add the series first.");
  const { marks, reminders, ...plain } = draft;
  checkRoom(marks, origin);
  const body: GoogleBody = {
    ...plain,
    attendees: attendeesFor(draft, origin),
    recurrence: recurrenceOf(want),
    reminders: { useDefault: false, overrides: reminders },
    extendedProperties: {
      private: { ...foreignProperties(origin), ...markProperties(marks) },
      shared: origin?.extendedProperties?.shared,
    },
    ...(origin && inheritedFrom(origin, draft, calendar)),
  };
  const isEmpty = (value: unknown): boolean => value === "" || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(body).filter(([, value]) => !isEmpty(value)));
}

/** Names a new event: by its uid in generation 0, and by an alias when Google holds on to that. */
export function googleNamedBody(body: GoogleBody, uid: string, generation: number): GoogleBody | undefined {
  if (generation === 0) return { ...body, iCalUID: uid };
  const alias = aliasOf(uid, generation);
  return alias && withPrivate({ ...body, id: alias.id }, alias.properties);
}

/**
 * The later part of somebody else's meeting becomes an event of my own. With its guests, it would invite them all anew
 * in my name. Undefined when there is nobody to leave out.
 */
export function withoutOtherGuests(want: SeriesDraft, origin: GoogleEvent): SeriesDraft | undefined {
  const isMe = ({ email }: GoogleAttendee): boolean =>
    origin.attendees?.some((it) => it.self && it.email === email) ?? false;
  if (!want.master || origin.organizer?.self || want.master.attendees.every(isMe)) return undefined;
  const alone = (draft: Draft): Draft => ({ ...draft, attendees: draft.attendees.filter(isMe) });
  const overrides = new Map([...want.overrides].map(([start, draft]) => [start, alone(draft)]));
  return { ...want, master: alone(want.master), overrides };
}
