import { type EventContent, type Item, type ItemContent, meaningOfItem } from "ics-core/internal";
import type { GoogleCalendar } from "./event.js";
import { cannotStore, isReminder, MOST_REMINDERS, readItemsForGoogle } from "./from-icalendar.js";

/** The lines that Google has a field for, or whose loss is told apart. */
const ACCOUNTED_FOR =
  /^(?:[a-z]|X-ICS-|X-MICROSOFT-CDO-|(?:SUMMARY|DESCRIPTION|LOCATION|STATUS|TRANSP|CLASS|RDATE|RRULE|ATTENDEE|ORGANIZER|VALARM|VEVENT)$)/;

/** Whether the item or any of its overrides is private. Google then hides the whole series, which is the safe side. */
export function isPrivate(item: Item): boolean {
  return Object.entries(meaningOfItem(item) ?? {}).some(
    ([key, value]) => /^CLASS(?:@|$)/.test(key) && !/\bPUBLIC\b/i.test(String(value)),
  );
}

/**
 * What Google can hold of an item from elsewhere, and the names of what it cannot. Other guests are left out, because
 * Google puts an event in its guests' calendars even when it is told to mail nobody.
 */
export function readImported(
  item: Item,
  calendar: GoogleCalendar,
  me: readonly string[],
): { content: ItemContent; losses: string[] } {
  const losses = new Set<string>();
  const fit = (event: EventContent): EventContent => {
    const attendees = event.attendees.filter(({ email }) => me.some((it) => it.toLowerCase() === email.toLowerCase()));
    const wanted = event.alarms.filter(({ isAppDefault }) => !isAppDefault);
    const alarms = wanted.filter(isReminder).slice(0, MOST_REMINDERS);
    if (attendees.length < event.attendees.length) losses.add("the guests");
    if (alarms.length < wanted.length) losses.add("some reminders");
    return { ...event, attendees, alarms };
  };
  const content = readItemsForGoogle(item.bytes, calendar, fit).get(item.uid);
  if (!content) throw cannotStore("tasks or notes", "Import them into a file or a CalDAV calendar.");
  for (const key of Object.keys(meaningOfItem(item) ?? {})) {
    const [name = ""] = key.split("@");
    if (!ACCOUNTED_FOR.test(name)) losses.add(name);
  }
  return { content, losses: [...losses] };
}
