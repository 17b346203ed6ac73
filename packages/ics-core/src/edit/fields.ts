import { invalidArgument } from "../base/ics-error.js";
import { parseAttendee } from "../model/attendee.js";
import { isFreeInOutlook } from "../model/event-record.js";
import { escapeText } from "../syntax/content-line.js";
import { addressOf, type Sender, writeAttendees } from "./attendees.js";
import { type Draft, newLine } from "./draft.js";
import type { EventFields } from "./options.js";
import { type OtherAlarms, remindersUpdate } from "./reminders.js";

const OUTLOOK_STATUS = "X-MICROSOFT-CDO-BUSYSTATUS";
export const BUSY_LINES = ["TRANSP", OUTLOOK_STATUS];

/** A change to one field that is not a time. */
export interface FieldUpdate {
  name: string;
  /** The names of the lines that it may write or remove. */
  lines: readonly string[];
  /** What a draft says now, in a form that can be compared. */
  read(draft: Draft): string;
  write(draft: Draft): void;
  /** What the user should know about writing it to this draft. */
  warning?(draft: Draft): string | undefined;
}

/** Text with plain line breaks. Any other control character, and half of a surrogate pair, is refused. */
export function checkedText(name: string, text: unknown): string {
  if (typeof text !== "string") throw invalidArgument(`The ${name} must be text.`);
  const [bad] = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u.exec(text) ?? [];
  if (bad === undefined) return text.replace(/\r\n?/g, "\n");
  const code = bad.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  throw invalidArgument(`The ${name} holds the control character U+${code}, which a calendar cannot store. Remove it.`);
}

/**
 * Sets a text property. `copies` are properties with the same text in another form. Apps prefer those, so they are
 * removed.
 */
function textUpdate(name: string, property: string, input: string, ...copies: string[]): FieldUpdate {
  const text = checkedText(name, input);
  return {
    name,
    lines: [property, ...copies],
    read: (draft) => draft.text(property),
    write(draft): void {
      if (draft.text(property) === text) return;
      const language = draft.first(property)?.parameters.get("LANGUAGE");
      if (text === "") draft.remove(property);
      else draft.set(newLine(property, language ? { LANGUAGE: language } : {}, escapeText(text)));
      draft.remove(...copies);
    },
  };
}

function attendeeUpdate(attendees: readonly string[], sender: Sender): FieldUpdate {
  if (!Array.isArray(attendees)) throw invalidArgument('attendees must be a list, such as ["ana@example.com"].');
  const wanted = attendees.map((text) => parseAttendee(checkedText("attendee", text)));
  return {
    name: "attendees",
    lines: ["ATTENDEE", "ORGANIZER"],
    read: (draft) => draft.all("ATTENDEE").map(addressOf).sort().join(),
    write: (draft) => writeAttendees(draft, wanted, sender),
  };
}

export function busyUpdate(busy: boolean): FieldUpdate {
  if (typeof busy !== "boolean") throw invalidArgument("busy must be true or false.");
  return {
    name: "busy state",
    lines: BUSY_LINES,
    read: (draft) => `${draft.keyword("TRANSP") || "OPAQUE"} ${draft.keyword(OUTLOOK_STATUS)}`,
    write(draft): void {
      draft.set(newLine("TRANSP", {}, busy ? "OPAQUE" : "TRANSPARENT"));
      const status = draft.keyword(OUTLOOK_STATUS);
      if (status && busy === isFreeInOutlook(status)) draft.set(newLine(OUTLOOK_STATUS, {}, busy ? "BUSY" : "FREE"));
    },
  };
}

/** The changes that are asked for, checked. */
export function fieldUpdates(fields: EventFields, sender: Sender, otherAlarms: OtherAlarms = "keep"): FieldUpdate[] {
  const { title, description, location, attendees, busy, reminderMinutes } = fields;
  const changes: FieldUpdate[] = [];
  if (title !== undefined) changes.push(textUpdate("title", "SUMMARY", title));
  if (description !== undefined) changes.push(textUpdate("description", "DESCRIPTION", description, "X-ALT-DESC"));
  if (location !== undefined) changes.push(textUpdate("location", "LOCATION", location, "X-APPLE-STRUCTURED-LOCATION"));
  if (busy !== undefined) changes.push(busyUpdate(busy));
  if (attendees !== undefined) changes.push(attendeeUpdate(attendees, sender));
  if (reminderMinutes !== undefined) changes.push(remindersUpdate(reminderMinutes, otherAlarms));
  return changes;
}
