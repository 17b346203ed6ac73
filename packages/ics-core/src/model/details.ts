import { type Component, propertiesOf, propertyOf } from "../syntax/component.js";
import { splitTextList, unescapeText } from "../syntax/property.js";
import { DAY } from "../time/civil.js";
import { parseDuration } from "../time/values.js";
import { type Attendee, type AttendeeResponse, isUnanswered, ownResponse, readAttendee } from "./attendee.js";
import type { EventRecord } from "./event-record.js";

/** The property that marks an event as done. Its value is the UTC time at which that happened. */
export const DONE_PROPERTY = "X-ICS-DONE";

/** What an event says besides its title and its times. */
export interface Details {
  description: string | undefined;
  location: string | undefined;
  organizer: Attendee | undefined;
  attendees: readonly Attendee[];
  categories: readonly string[];
  url: string | undefined;
  meetingUrl: string | undefined;
  status: string | undefined;
  /** The answer of the calendar's owner. */
  response: AttendeeResponse | undefined;
  /** Somebody else has invited the owner, who has not answered, and it is not cancelled. */
  unanswered: boolean;
  done: boolean;
}

/** `me` holds the owner's addresses in lower case. */
export function readDetails(event: Component, me: ReadonlySet<string>, isCancelled: boolean): Details {
  const text = (name: string): string | undefined => {
    const value = unescapeText(propertyOf(event, name)?.value ?? "");
    return value.trim() === "" ? undefined : value;
  };
  const [description, location, url] = [text("DESCRIPTION"), text("LOCATION"), text("URL")?.trim()];
  const organizerLine = propertyOf(event, "ORGANIZER");
  const organizer = organizerLine && readAttendee(organizerLine);
  const attendees = Object.freeze(propertiesOf(event, "ATTENDEE").map(readAttendee));
  const status = isCancelled ? "cancelled" : text("STATUS")?.trim().toLowerCase();
  return {
    description,
    location,
    organizer,
    attendees,
    categories: Object.freeze(propertiesOf(event, "CATEGORIES").flatMap(({ value }) => splitTextList(value))),
    url,
    meetingUrl: findMeetingUrl(event, [location, url, description]),
    status,
    response: ownResponse(attendees, me),
    unanswered: !isCancelled && isUnanswered(organizer, attendees, me),
    done: status === "completed" || propertyOf(event, DONE_PROPERTY) !== undefined,
  };
}

const CONFERENCE_PROPERTIES = new Set([
  "CONFERENCE",
  "X-GOOGLE-CONFERENCE",
  "X-MICROSOFT-SKYPETEAMSMEETINGURL",
  "X-MICROSOFT-ONLINEMEETINGEXTERNALLINK",
]);

const LINK = /https?:\/\/[^\s<>"'\p{C}]{1,2000}/giu;

/** The links that join a call. The path matters, because invitations also link to a service's help pages. */
const JOIN_PATHS = [
  "(?:zoom\\.us|zoomgov\\.com|zoom\\.com)/(?:j|my|w|s)/",
  "meet\\.google\\.com/",
  "teams\\.(?:microsoft\\.com|microsoft\\.us|live\\.com)/(?:l/meetup-join|meet)/",
  "webex\\.com/(?:meet/|join/|[\\w-]+/j\\.php)",
  "(?:meet\\.jit\\.si|whereby\\.com|meet\\.goto\\.com|chime\\.aws)/",
  "gotomeeting\\.com/join/",
  "facetime\\.apple\\.com/join",
];
const JOIN_LINK = new RegExp(`^https://(?:[\\w-]+\\.)*(?:${JOIN_PATHS.join("|")}).`, "i");

function linksIn(text: string): string[] {
  return (text.match(LINK) ?? []).map((link) => link.replace(/[.,;:!?)\]]{1,5}$/, ""));
}

/** The link that joins the event's call: from a conference property, else the first known service in `texts`. */
function findMeetingUrl(event: Component, texts: readonly (string | undefined)[]): string | undefined {
  for (const { name, value } of event.properties) {
    const [link] = CONFERENCE_PROPERTIES.has(name) ? linksIn(unescapeText(value)) : [];
    if (link) return link;
  }
  return texts.flatMap((text) => (text ? linksIn(text) : [])).find((link) => JOIN_LINK.test(link));
}

/** Apple's travel times: to the event, and back from it. */
export const TRAVEL_PROPERTIES = ["X-APPLE-TRAVEL-DURATION", "X-APPLE-TRAVEL-RETURN-DURATION"] as const;
/** A longer journey counts as this, which bounds how far outside its window a search has to look. */
export const LONGEST_TRAVEL_MS = DAY;

export interface Travel {
  beforeMs: number;
  afterMs: number;
}

const known = new WeakMap<EventRecord, Travel>();

function readTravel(record: EventRecord): Travel {
  const event = record.decode();
  const [beforeMs = 0, afterMs = 0] = TRAVEL_PROPERTIES.map((name) => {
    const duration = parseDuration(propertyOf(event, name)?.value ?? "");
    return duration && Math.min(Math.abs(duration.days * DAY + duration.ms), LONGEST_TRAVEL_MS);
  });
  return { beforeMs, afterMs };
}

export function travelOf(record: EventRecord): Travel {
  let travel = known.get(record);
  if (!travel) {
    travel = readTravel(record);
    known.set(record, travel);
  }
  return travel;
}
