import { invalidArgument } from "../base/ics-error.js";
import { isFreeInOutlook } from "../model/event-record.js";
import { escapeText } from "../syntax/content-line.js";
import { splitTextList } from "../syntax/property.js";
import { alarmsUpdate } from "./alarms.js";
import type { Sender } from "./attendees.js";
import { checkedFlag, checkedKeyword, checkedList, checkedText, isGiven } from "./checks.js";
import { type Draft, newLine } from "./draft.js";
import { attendeeUpdate, organizerUpdate } from "./guest-fields.js";
import type { EventFields } from "./options.js";
import { propertyUpdates } from "./own-properties.js";
import { type Anchor, type OtherAlarms, remindersUpdate } from "./reminders.js";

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
  warnings?(draft: Draft): (string | undefined)[];
  /** Set when it is no new version of a meeting, as a reminder is not. */
  keepsSequence?: boolean;
}

/**
 * Sets a text property. `copies` are properties with the same text in another form. Apps prefer those, so they are
 * removed.
 */
export function textUpdate(name: string, property: string, input: string, ...copies: string[]): FieldUpdate {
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

export function categoriesUpdate(categories: readonly string[]): FieldUpdate {
  const texts = checkedList("categories", categories, '"Travel"').map((text) => checkedText("category", text).trim());
  const wanted = [...new Set(texts)].filter(Boolean);
  const read = (draft: Draft): string =>
    JSON.stringify(draft.all("CATEGORIES").flatMap(({ value }) => splitTextList(value)));
  return {
    name: "categories",
    lines: ["CATEGORIES"],
    keepsSequence: true,
    read,
    write(draft): void {
      if (draft.first("CATEGORIES") && read(draft) === JSON.stringify(wanted)) return;
      if (wanted.length === 0) draft.remove("CATEGORIES");
      else draft.set(newLine("CATEGORIES", {}, wanted.map(escapeText).join()));
    },
  };
}

/** Sets a property whose value needs no escapes. An empty value removes it. */
export function valueUpdate(name: string, property: string, value: string): FieldUpdate {
  return {
    name,
    lines: [property],
    read: (draft) => draft.text(property),
    write: (draft) => (value === "" ? draft.remove(property) : draft.set(newLine(property, {}, value))),
  };
}

export function urlUpdate(input: string): FieldUpdate {
  const url = checkedText("url", input).trim();
  if (url !== "" && !/^[a-z][a-z\d+.-]*:\S+$/i.test(url))
    throw invalidArgument("url must be a whole link without spaces, such as https://example.com/agenda.");
  return valueUpdate("url", "URL", url);
}

function priorityUpdate(priority: number): FieldUpdate {
  if (!Number.isInteger(priority) || priority < 0 || priority > 9)
    throw invalidArgument("priority must be a whole number from 1, the highest, to 9. 0 clears it.");
  return valueUpdate("priority", "PRIORITY", priority === 0 ? "" : `${priority}`);
}

/** The STATUS that is asked for, or `""` for none. A `status` that is meant for `getTasks` asks for nothing. */
export function statusOf(
  status: string | undefined,
  words = ["confirmed", "tentative", "cancelled"],
): string | undefined {
  if (!isGiven(status) || (!words.includes(status) && ["open", "done", "all"].includes(status))) return undefined;
  return status === "" ? "" : checkedKeyword("status", status, words);
}

function statusUpdate(status: string): FieldUpdate {
  const update = valueUpdate("status", "STATUS", status);
  // A series is cancelled with all its occurrences, whatever status they were given.
  return status === "CANCELLED" ? { ...update, read: () => "" } : update;
}

export function busyUpdate(busy: boolean): FieldUpdate {
  checkedFlag("busy", busy);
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

/** How the reminders of an item are set. */
interface ReminderPolicy {
  otherAlarms?: OtherAlarms;
  anchor?: Anchor;
}

/** The changes that are asked for, checked. */
export function fieldUpdates(
  fields: EventFields,
  sender: Sender,
  { otherAlarms = "keep", anchor = "start" }: ReminderPolicy = {},
): FieldUpdate[] {
  const { title, description, location, organizer, attendees, busy, reminderMinutes, alarms } = fields;
  const { categories, url, priority, properties } = fields;
  const status = statusOf(fields.status);
  const changes: FieldUpdate[] = [];
  if (title !== undefined) changes.push(textUpdate("title", "SUMMARY", title));
  if (description !== undefined) changes.push(textUpdate("description", "DESCRIPTION", description, "X-ALT-DESC"));
  if (location !== undefined) changes.push(textUpdate("location", "LOCATION", location, "X-APPLE-STRUCTURED-LOCATION"));
  if (busy !== undefined) changes.push(busyUpdate(busy));
  if (status !== undefined) changes.push(statusUpdate(status));
  if (isGiven(organizer)) changes.push(organizerUpdate(organizer, sender));
  if (attendees !== undefined) changes.push(attendeeUpdate(attendees, sender, Boolean(organizer)));
  if (isGiven(categories)) changes.push(categoriesUpdate(categories));
  if (isGiven(url)) changes.push(urlUpdate(url));
  if (isGiven(priority)) changes.push(priorityUpdate(priority));
  if (isGiven(properties)) changes.push(...propertyUpdates(properties));
  if (isGiven(alarms)) changes.push(alarmsUpdate(fields, sender, anchor));
  if (reminderMinutes !== undefined) changes.push(remindersUpdate(reminderMinutes, otherAlarms, anchor));
  return changes;
}

/** What the user should know about writing these changes to a draft. */
export function warningsOf(changes: readonly FieldUpdate[], draft: Draft): string[] {
  const warnings: string[] = [];
  for (const change of changes)
    for (const warning of change.warnings?.(draft) ?? []) if (warning) warnings.push(warning);
  return warnings;
}
