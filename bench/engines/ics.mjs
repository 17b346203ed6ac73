// The built package, through its public entry.
import * as ics from "../../packages/ics-core/dist/index.js";
import { TIME_ZONE } from "../windows.mjs";

const queryOf = ({ from, to }) => ({ start: from, end: to, timeZone: TIME_ZONE });
const PEOPLE_ZONES = ["Europe/Berlin", "Europe/London", "America/New_York", "Europe/Helsinki"];

export const parse = (bytes, id) => ics.parseCalendar(bytes, { id });
export const endMsOf = ({ endMs }) => endMs;

export function list(calendars, window, visit) {
  for (const one of ics.getOccurrences(calendars, queryOf(window))) visit(one.title, one.startMs, one);
}

export function search(calendars, window, visit) {
  const query = { ...queryOf(window), query: "budget cafe" };
  for (const one of ics.searchEvents(calendars, query)) visit(one.title, one.startMs, one);
}

export function tasks(calendars, window, visit) {
  for (const { title } of ics.getTasks(calendars, { status: "all", now: window.from, timeZone: TIME_ZONE }))
    visit(title, 0);
}

export function free(calendars, window, visit) {
  const query = { ...queryOf(window), workingHours: "06:00-22:00" };
  for (const { minutes, startMs } of ics.findFreeTime(calendars, query)) visit(`${minutes}`, startMs);
}

/** A calendar a person. Three are required, so that there are slots for the others to rank. */
export function meet(calendars, window, visit) {
  const people = calendars.map((calendar, index) => ({
    name: calendar.id,
    calendars: [calendar],
    timeZone: PEOPLE_ZONES[index % PEOPLE_ZONES.length],
    optional: index >= 3,
  }));
  const { slots } = ics.findMeetingTime(people, { ...queryOf(window), durationMinutes: 45, limit: 10 });
  for (const slot of slots) visit(JSON.stringify(slot), slot.startMs);
}

export const write = (events) => ics.writeCalendar({ name: "Bookings", events }, { now: new Date(), timeZone: "UTC" });
