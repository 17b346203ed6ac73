import { addressOf } from "../edit/attendees.js";
import { type Draft, newLine, withParameters } from "../edit/draft.js";
import { COMMENT_PARAMETER } from "../model/attendee.js";
import { CALENDAR_HEAD, escapeText } from "../syntax/content-line.js";
import { formatBasic } from "../time/format.js";
import { type Carried, revised } from "../transfer/carrier.js";

// The texts of iTIP messages, by RFC 5546 3.2.

export type Method = "REQUEST" | "CANCEL" | "REPLY";

/** What is my own business in an event, and goes to nobody. */
const PRIVATE_LINE = /^(?:VALARM|CATEGORIES|X-ICS-.*|X-MOZ-.*|REQUEST-STATUS)$/;
/** The lines that tell a cancellation or an answer what it is about. */
const NAMING_LINE = /^(?:|UID|RECURRENCE-ID|SEQUENCE|ORGANIZER|ATTENDEE|DTSTART|DTEND|DURATION|SUMMARY|LOCATION)$/;
/** Parameters that are between a client and its server, or that hold what a guest wrote to the organizer alone. */
const PRIVATE_PARAMETER = /^(?:SCHEDULE-.*|RECEIVED-.*|X-DTSTAMP|X-SEQUENCE|X-RESPONSE-COMMENT)$/;

function messageText(
  method: Method,
  parts: readonly Carried[],
  nowMs: number,
  change: (draft: Draft, index: number) => void,
): string {
  const zones = new Map(parts.flatMap((part) => part.zones).map(({ tzid, definition }) => [tzid, definition]));
  const texts = parts.map(
    (part, index) =>
      revised(part, (draft) => {
        draft.remove(
          ...draft.names.filter((name) => (method === "REQUEST" ? PRIVATE_LINE.test(name) : !NAMING_LINE.test(name))),
        );
        change(draft, index);
        draft.set(newLine("DTSTAMP", {}, formatBasic(nowMs, "utc")));
        if (!draft.first("SEQUENCE")) draft.add(newLine("SEQUENCE", {}, "0"));
        for (const name of ["ORGANIZER", "ATTENDEE"]) {
          draft.replaceEach(name, (line) => {
            const hidden = [...line.parameters.keys()].filter((key) => PRIVATE_PARAMETER.test(key));
            return [withParameters(line, Object.fromEntries(hidden.map((key) => [key, undefined])))];
          });
        }
      }).text,
  );
  return `${CALENDAR_HEAD}METHOD:${method}\r\n${[...zones.values(), ...texts].join("")}END:VCALENDAR\r\n`;
}

export function requestText(parts: readonly Carried[], nowMs: number): string {
  return messageText("REQUEST", parts, nowMs, (draft) => {
    if (!draft.first("SUMMARY")) draft.add(newLine("SUMMARY", {}, ""));
  });
}

/** With `isCalledOff` the meeting does not take place. Without it, only these guests are no longer invited. */
export function cancelText(
  parts: readonly Carried[],
  { to, sequence, isCalledOff }: { to: readonly string[]; sequence: number; isCalledOff: boolean },
  nowMs: number,
): string {
  return messageText("CANCEL", parts, nowMs, (draft) => {
    draft.replaceEach("ATTENDEE", (line) => (to.includes(addressOf(line)) ? [line] : []));
    draft.set(newLine("SEQUENCE", {}, `${sequence}`));
    if (isCalledOff) draft.set(newLine("STATUS", {}, "CANCELLED"));
  });
}

/** `partstats` has the answer for each part. */
export function replyText(
  parts: readonly Carried[],
  from: string,
  partstats: readonly string[],
  nowMs: number,
): string {
  return messageText("REPLY", parts, nowMs, (draft, index) => {
    const mine =
      draft.all("ATTENDEE").find((line) => addressOf(line) === from) ?? newLine("ATTENDEE", {}, `mailto:${from}`);
    const isAsWritten = mine.parameters.get("PARTSTAT") === partstats[index];
    const comment = isAsWritten ? mine.parameters.get(COMMENT_PARAMETER) : undefined;
    draft.remove("ATTENDEE");
    draft.add(withParameters(mine, { PARTSTAT: partstats[index], RSVP: undefined }));
    if (comment) draft.add(newLine("COMMENT", {}, escapeText(comment)));
  });
}
