import { invalidArgument } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import { type Attendee, parseAttendee } from "../model/attendee.js";
import { isFreeInOutlook } from "../model/event-record.js";
import { escapeText } from "../syntax/content-line.js";
import { splitTextList } from "../syntax/property.js";
import {
  addAttendees,
  addressOf,
  allowMail,
  droppedWarning,
  organizerWarning,
  removeAttendees,
  type Sender,
} from "./attendees.js";
import { type Draft, newLine } from "./draft.js";
import type { EventFields } from "./options.js";
import { type OtherAlarms, remindersUpdate } from "./reminders.js";

const OUTLOOK_STATUS = "X-MICROSOFT-CDO-BUSYSTATUS";
const ATTENDEE_LINES = ["ATTENDEE", "ORGANIZER"];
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
  warnings?(draft: Draft): (string | undefined)[];
  /** Set when it is no new version of a meeting, as a reminder is not. */
  keepsSequence?: boolean;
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

function attendeesIn(name: string, list: readonly string[]): Attendee[] {
  if (!Array.isArray(list)) throw invalidArgument(`${name} must be a list, such as ["ana@example.com"].`);
  return list.map((text) => parseAttendee(checkedText("attendee", text)));
}

const addressesOf = (attendees: readonly Attendee[]): Set<string> =>
  new Set(attendees.map(({ email }) => email.toLowerCase()));

function attendeeUpdate(attendees: readonly string[], sender: Sender): FieldUpdate {
  const wanted = attendeesIn("attendees", attendees);
  const addresses = addressesOf(wanted);
  return {
    name: "attendees",
    lines: ATTENDEE_LINES,
    read: (draft) => draft.all("ATTENDEE").map(addressOf).sort().join(),
    write(draft): void {
      addAttendees(draft, wanted, sender);
      removeAttendees(draft, (address) => !addresses.has(address));
      if (sender.notifies) allowMail(draft, sender);
    },
    warnings: (draft) => [droppedWarning(draft, addresses), wanted[0] && organizerWarning(draft, sender)],
  };
}

/** Adds and removes some attendees in every occurrence, whoever else it has. With none, it only lets mail go out. */
export function guestListUpdate(add: readonly string[], remove: readonly string[], sender: Sender): FieldUpdate {
  const added = attendeesIn("addAttendees", add);
  const removed = addressesOf(attendeesIn("removeAttendees", remove));
  const both = added.find(({ email }) => removed.has(email.toLowerCase()));
  if (both) throw invalidArgument(`${quote(both.email)} is both added and removed. Give it once.`);
  return {
    name: "attendees",
    lines: ATTENDEE_LINES,
    // A higher SEQUENCE would outdate the answers that the other guests have yet to send.
    keepsSequence: added.length > 0 && removed.size === 0,
    read: () => "",
    write(draft): void {
      addAttendees(draft, added, sender);
      removeAttendees(draft, (address) => removed.has(address));
      if (sender.notifies) allowMail(draft, sender);
    },
    warnings(draft): (string | undefined)[] {
      const listed = new Set(draft.all("ATTENDEE").map(addressOf));
      const absent = [...removed].filter((address) => !listed.has(address));
      return [
        ...absent.map((it) => `${quote(it)} was not among the attendees.`),
        added[0] && organizerWarning(draft, sender),
      ];
    },
  };
}

export function categoriesUpdate(categories: readonly string[]): FieldUpdate {
  if (!Array.isArray(categories)) throw invalidArgument('categories must be a list, such as ["Travel"].');
  const wanted = [...new Set(categories.map((text) => checkedText("category", text).trim()).filter(Boolean))];
  const read = (draft: Draft): string =>
    JSON.stringify(draft.all("CATEGORIES").flatMap(({ value }) => splitTextList(value)));
  return {
    name: "categories",
    lines: ["CATEGORIES"],
    keepsSequence: true,
    read,
    write(draft): void {
      if (read(draft) === JSON.stringify(wanted)) return;
      if (wanted.length === 0) draft.remove("CATEGORIES");
      else draft.set(newLine("CATEGORIES", {}, wanted.map(escapeText).join()));
    },
  };
}

function urlUpdate(input: string): FieldUpdate {
  const url = checkedText("url", input).trim();
  if (url !== "" && !/^[a-z][a-z\d+.-]*:\S+$/i.test(url))
    throw invalidArgument("url must be a whole link without spaces, such as https://example.com/agenda.");
  return {
    name: "url",
    lines: ["URL"],
    read: (draft) => draft.text("URL"),
    write: (draft) => (url === "" ? draft.remove("URL") : draft.set(newLine("URL", {}, url))),
  };
}

export function busyUpdate(busy: boolean): FieldUpdate {
  if (typeof busy !== "boolean") throw invalidArgument("busy must be true or false.");
  return {
    name: "busy state",
    lines: BUSY_LINES,
    keepsSequence: true,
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
  const { title, description, location, attendees, busy, reminderMinutes, categories, url } = fields;
  const changes: FieldUpdate[] = [];
  if (title !== undefined) changes.push(textUpdate("title", "SUMMARY", title));
  if (description !== undefined) changes.push(textUpdate("description", "DESCRIPTION", description, "X-ALT-DESC"));
  if (location !== undefined) changes.push(textUpdate("location", "LOCATION", location, "X-APPLE-STRUCTURED-LOCATION"));
  if (busy !== undefined) changes.push(busyUpdate(busy));
  if (attendees !== undefined) changes.push(attendeeUpdate(attendees, sender));
  if (categories !== undefined) changes.push(categoriesUpdate(categories));
  if (url !== undefined) changes.push(urlUpdate(url));
  if (reminderMinutes !== undefined) changes.push(remindersUpdate(reminderMinutes, otherAlarms));
  return changes;
}

/** What the user should know about writing these changes to a draft. */
export function warningsOf(changes: readonly FieldUpdate[], draft: Draft): string[] {
  return changes.flatMap((change) => change.warnings?.(draft) ?? []).filter((warning) => warning !== undefined);
}
