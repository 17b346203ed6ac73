import { type IcsError, parseCalendar } from "ics-core";
import {
  describeItems,
  type EventContent,
  type ItemContent,
  icsError,
  quote,
  writeCalendarText,
} from "ics-core/internal";
import { calendarZone, type GoogleCalendar, type GoogleEvent } from "./event.js";
import { checkRoom } from "./private-properties.js";
import { headOf, writeEvent } from "./vevent.js";

export const MOST_REMINDERS = 5;
const LONGEST_REMINDER_MINUTES = 40_320;

export function cannotStore(what: string, advice: string): IcsError {
  return icsError("unsupported_by_provider", `Google Calendar cannot store ${what}. ${advice}`);
}

export function isReminder({ anchor, minutesBefore: minutes }: EventContent["alarms"][number]): boolean {
  return anchor === "start" && Number.isInteger(minutes) && minutes >= 0 && minutes <= LONGEST_REMINDER_MINUTES;
}

function checkEvent({ alarms, marks }: EventContent): void {
  if (alarms.length > MOST_REMINDERS || !alarms.every(isReminder)) {
    const advice = `Give at most ${MOST_REMINDERS}, each from 0 to ${LONGEST_REMINDER_MINUTES} minutes (four weeks) before the start.`;
    const mails = alarms.some(({ action }) => action === "email")
      ? " Its mail reminders count too, until you clear the reminders."
      : "";
    throw cannotStore("these reminders", advice + mails);
  }
  checkRoom(marks);
}

function checkItem({ master, overrides, omitted }: ItemContent): void {
  if (omitted.copies) throw cannotStore("two events with one uid", "Give each its own.");
  if (master?.status === "cancelled") throw cannotStore("a cancelled event", "Delete it instead.");
  if (omitted.range) throw cannotStore("an override with RANGE=THISANDFUTURE", "Split the series instead.");
  for (const event of [master, ...overrides.values()]) if (event) checkEvent(event);
  if (omitted.zone !== undefined)
    throw cannotStore(`a series in the zone ${quote(omitted.zone)}`, "Use an IANA zone such as Europe/Berlin.");
}

/** The item with its master and each of its overrides changed. */
export function withEachEvent(item: ItemContent, change: (event: EventContent) => EventContent): ItemContent {
  const overrides = new Map([...item.overrides].map(([start, event]) => [start, change(event)]));
  return { ...item, master: item.master && change(item.master), overrides };
}

/** The items of an iCalendar text, by uid. Whatever Google could not hold is refused here, before any request. */
export function readItemsForGoogle(
  bytes: Uint8Array,
  calendar: GoogleCalendar,
  fit?: (event: EventContent) => EventContent,
): Map<string, ItemContent> {
  const parsed = parseCalendar(bytes);
  // An event that the parser skips would otherwise be taken for a deleted one.
  if (parsed.problems.some(({ code }) => code === "missing_start" || code === "unreadable_start"))
    throw cannotStore("an event without a start", "Give it one.");
  const items = describeItems(parsed, calendarZone(calendar));
  if (fit) for (const [uid, item] of items) items.set(uid, withEachEvent(item, fit));
  items.forEach(checkItem);
  return items;
}

/**
 * The content of a stored event after it is written as iCalendar. Edits are compared with this, and not with Google's
 * JSON, so that whatever iCalendar cannot express exactly is left alone. An event without a start has no content.
 */
export function storedContent(event: GoogleEvent, calendar: GoogleCalendar): ItemContent {
  const parsed = parseCalendar(writeCalendarText(headOf(calendar), writeEvent(event, "stored", calendar)));
  return describeItems(parsed, calendarZone(calendar)).get("stored") ?? NO_CONTENT;
}

const NO_CONTENT: ItemContent = {
  uid: "",
  master: undefined,
  rules: [],
  excluded: new Set(),
  overrides: new Map(),
  omitted: { copies: false, range: false, zone: undefined },
  generates: () => false,
  plainInstance: () => undefined,
};
