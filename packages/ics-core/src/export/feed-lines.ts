import { oneLine, plainText } from "../base/text.js";
import type { Attendee } from "../model/attendee.js";
import { DONE_PROPERTY, TRAVEL_PROPERTIES, travelOf } from "../model/details.js";
import type { EventRecord } from "../model/event-record.js";
import { type Component, propertyOf } from "../syntax/component.js";
import { contentLine, escapeText, textLine } from "../syntax/content-line.js";
import { keywordOf } from "../syntax/property.js";
import { FIRST_WALL, type Interval, LAST_WALL, MINUTE } from "../time/civil.js";
import { formatBasic } from "../time/format.js";
import { parseTimeText } from "../time/values.js";

/** The DTSTAMP where no true one is known. The time of the export would make every download differ from the last. */
export const NO_STAMP = "DTSTAMP:19700101T000000Z\r\n";

export const safeTextLine = (name: string, text = ""): string => textLine(name, plainText(text));

/** Clamps a time to the years that iCalendar can write, since an event may last beyond them. */
export function writable(ms: number): number {
  return Math.min(Math.max(ms, FIRST_WALL), LAST_WALL);
}

export const utcText = (ms: number): string => formatBasic(writable(ms), "utc");

export const periodText = ({ startMs, endMs }: Interval): string => `${utcText(startMs)}/${utcText(endMs)}`;

export const utcTimes = ({ startMs, endMs }: Interval): string =>
  `DTSTART:${utcText(startMs)}\r\nDTEND:${utcText(endMs)}\r\n`;

/** Only web links are written to the properties that apps open on a click. */
const WEB_LINK = /^https?:\/\/[^\s\p{C}]+$/iu;
const ADDRESS = /^[^\s\p{C}@]+@[^\s\p{C}@]+$/u;

/** The first of these properties that holds a time, as a line named `name`. */
function timeLine(name: string, event: Component, sources: readonly string[]): string | undefined {
  const time = sources.map((source) => parseTimeText(propertyOf(event, source)?.value ?? "")).find(Boolean);
  return time && `${name}:${utcText(time.wall)}\r\n`;
}

function keywordLine(name: string, event: Component, known: readonly string[]): string {
  const keyword = keywordOf(propertyOf(event, name)?.value);
  return known.includes(keyword) ? `${name}:${keyword}\r\n` : "";
}

function linkLine(name: string, parameters: Record<string, string>, link = ""): string {
  return WEB_LINK.test(link) ? contentLine(name, parameters, link) : "";
}

function personLine(property: "ORGANIZER" | "ATTENDEE", { email, name, response, optional }: Attendee): string {
  const hasAddress = ADDRESS.test(email);
  // Readers disagree on a backslash in a parameter: some take it to escape the colon that follows.
  const shownName = oneLine(name ?? (hasAddress ? "" : email)).replaceAll("\\", "");
  const parameters = {
    ...(shownName ? { CN: shownName } : {}),
    ...(response && property === "ATTENDEE" ? { PARTSTAT: response.toUpperCase() } : {}),
    ...(optional && property === "ATTENDEE" ? { ROLE: "OPT-PARTICIPANT" } : {}),
  };
  return contentLine(property, parameters, hasAddress ? `mailto:${email}` : "invalid:nomail");
}

function travelLines(record: EventRecord): string[] {
  const { beforeMs, afterMs } = travelOf(record);
  return TRAVEL_PROPERTIES.map((name, index) => {
    const minutes = Math.ceil((index === 0 ? beforeMs : afterMs) / MINUTE);
    return minutes > 0 ? contentLine(name, { VALUE: "DURATION" }, `PT${minutes}M`) : "";
  });
}

/** Everything in a VEVENT but its uid and times. Each line is written anew, so a broken source gives a valid event. */
export function eventLines(record: EventRecord): string {
  const event = record.decode();
  const { location, description, organizer, attendees, categories, url, meetingUrl, done } = record.details;
  const categoryList = categories.map((category) => escapeText(plainText(category))).join(",");
  return [
    // The event's own DTSTAMP is not used, because providers renew it on every download.
    timeLine("DTSTAMP", event, ["LAST-MODIFIED", "CREATED"]) ?? NO_STAMP,
    record.sequence > 0 && record.sequence < 2 ** 31 ? `SEQUENCE:${record.sequence}\r\n` : "",
    safeTextLine("SUMMARY", record.title),
    safeTextLine("LOCATION", location),
    safeTextLine("DESCRIPTION", description),
    `TRANSP:${record.busy ? "OPAQUE" : "TRANSPARENT"}\r\n`,
    keywordLine("STATUS", event, ["TENTATIVE", "CONFIRMED"]),
    keywordLine("CLASS", event, ["PRIVATE", "CONFIDENTIAL"]),
    categoryList && contentLine("CATEGORIES", {}, categoryList),
    linkLine("URL", {}, url),
    linkLine("CONFERENCE", { VALUE: "URI" }, meetingUrl),
    organizer ? personLine("ORGANIZER", organizer) : "",
    ...attendees.map((attendee) => personLine("ATTENDEE", attendee)),
    ...travelLines(record),
    done ? (timeLine(DONE_PROPERTY, event, [DONE_PROPERTY]) ?? `${DONE_PROPERTY}:${utcText(0)}\r\n`) : "",
  ].join("");
}
