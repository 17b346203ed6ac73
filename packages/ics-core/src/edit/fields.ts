import { invalidArgument } from "../base/ics-error.js";
import { readAlarm } from "../model/alarm.js";
import { parseAttendee } from "../model/attendee.js";
import { isFreeInOutlook } from "../model/event-record.js";
import { propertyOf } from "../syntax/component.js";
import { contentLine, escapeText } from "../syntax/content-line.js";
import { keywordOf } from "../syntax/property.js";
import { minutesToMs } from "../time/arguments.js";
import { DAY, MINUTE } from "../time/civil.js";
import { addressOf, type Sender, writeAttendees } from "./attendees.js";
import { type Draft, type Line, newBlock, newLine } from "./draft.js";
import type { EventFields } from "./options.js";
import { durationText } from "./time-style.js";

const OUTLOOK_STATUS = "X-MICROSOFT-CDO-BUSYSTATUS";

/** A change to one field that is not a time. */
export interface FieldChange {
  name: string;
  /** What a draft says now, in a form that can be compared. */
  read(draft: Draft): string;
  write(draft: Draft): void;
}

/** Text with plain line breaks. Any other control character, and half of a surrogate pair, is refused. */
export function checkedText(name: string, text: unknown): string {
  if (typeof text !== "string") throw invalidArgument(`The ${name} must be text.`);
  const [bad] = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u.exec(text) ?? [];
  if (bad === undefined) return text.replace(/\r\n?/g, "\n");
  const code = bad.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
  throw invalidArgument(`The ${name} holds the control character U+${code}, which a calendar cannot store. Remove it.`);
}

/** `copies` say the same in another form, and apps prefer them, so they must not outlive the text. */
function textChange(name: string, property: string, input: string, ...copies: string[]): FieldChange {
  const text = checkedText(name, input);
  return {
    name,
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

function attendeeChange(attendees: readonly string[], sender: Sender): FieldChange {
  if (!Array.isArray(attendees)) throw invalidArgument('attendees must be a list, such as ["ana@example.com"].');
  const wanted = attendees.map((text) => parseAttendee(checkedText("attendee", text)));
  return {
    name: "attendees",
    read: (draft) => draft.all("ATTENDEE").map(addressOf).sort().join(),
    write: (draft) => writeAttendees(draft, wanted, sender),
  };
}

export function busyChange(busy: boolean): FieldChange {
  if (typeof busy !== "boolean") throw invalidArgument("busy must be true or false.");
  return {
    name: "busy state",
    read: (draft) => `${draft.keyword("TRANSP") || "OPAQUE"} ${draft.keyword(OUTLOOK_STATUS)}`,
    write(draft): void {
      draft.set(newLine("TRANSP", {}, busy ? "OPAQUE" : "TRANSPARENT"));
      const status = draft.keyword(OUTLOOK_STATUS);
      if (status && busy === isFreeInOutlook(status)) draft.set(newLine(OUTLOOK_STATUS, {}, busy ? "BUSY" : "FREE"));
    },
  };
}

const leadOf = ({ child }: Line): number => {
  const alarm = child && readAlarm(child);
  return alarm?.anchor === "start" ? alarm.minutesBefore * MINUTE : Number.NaN;
};

/** Whether a reminder is set for a date and time, rather than relative to the event. Apple's ACTION:NONE is no reminder. */
export function hasFixedReminder(draft: Draft): boolean {
  const keyword = ({ child }: Line, name: string): string => keywordOf(child && propertyOf(child, name)?.value);
  return draft
    .all("VALARM")
    .some((alarm) => /^\d/.test(keyword(alarm, "TRIGGER")) && keyword(alarm, "ACTION") !== "NONE");
}

function reminderChange(minutes: number | readonly number[] | ""): FieldChange {
  const list: readonly number[] = minutes === "" ? [] : Array.isArray(minutes) ? minutes : [minutes];
  const leads = new Set(list.map((one) => Math.round(minutesToMs("reminder", one, 0) / MINUTE) * MINUTE));
  return {
    name: "reminders",
    read: (draft) => draft.all("VALARM").map(leadOf).sort().join(),
    write(draft): void {
      const missing = new Set(leads);
      for (const alarm of draft.all("VALARM")) if (!missing.delete(leadOf(alarm))) draft.replace(alarm);
      for (const leadMs of missing) {
        const trigger = contentLine("TRIGGER", {}, `-${durationText(leadMs, leadMs > 0 && leadMs % DAY === 0)}`);
        draft.add(
          newBlock("VALARM", `BEGIN:VALARM\r\nACTION:DISPLAY\r\nDESCRIPTION:Reminder\r\n${trigger}END:VALARM\r\n`),
        );
      }
    },
  };
}

/** The changes that are asked for, checked. */
export function fieldChanges(fields: EventFields, sender: Sender): FieldChange[] {
  const { title, description, location, attendees, busy, reminderMinutes } = fields;
  const changes: FieldChange[] = [];
  if (title !== undefined) changes.push(textChange("title", "SUMMARY", title));
  if (description !== undefined) changes.push(textChange("description", "DESCRIPTION", description, "X-ALT-DESC"));
  if (location !== undefined) changes.push(textChange("location", "LOCATION", location, "X-APPLE-STRUCTURED-LOCATION"));
  if (busy !== undefined) changes.push(busyChange(busy));
  if (attendees !== undefined) changes.push(attendeeChange(attendees, sender));
  if (reminderMinutes !== undefined) changes.push(reminderChange(reminderMinutes));
  return changes;
}
