import { expect, test } from "vitest";
import * as ics from "../index.js";
import { calendarOf, wrap } from "../testing/calendars.js";

const NOW = { now: "2027-03-08T08:00Z" };
const NEW = { title: "T", start: "2027-03-09T10:00" };
const calendar = ics.createTask(
  calendarOf(
    "UID:s|SUMMARY:S|DTSTART:20270308T090000Z|RRULE:FREQ=DAILY|ORGANIZER:mailto:o@example.com|ATTENDEE:mailto:me@example.com",
  ),
  { ...NOW, uid: "t", title: "T" },
).calendar;
const mine = ics.parseCalendar(ics.markDone(calendar, { ...NOW, uid: "s", occurrence: "2027-03-08" }).bytes, {
  me: ["me@example.com"],
});
const ONE = { uid: "s", occurrence: "2027-03-10" };

const read =
  (call, own = {}) =>
  (more) =>
    call([mine], { ...NOW, ...own, ...more });
const edit = (call, own) => (more) => call(mine, { ...NOW, ...own, ...more });

/** A good call of every public function, with more options. */
const calls = {
  parseCalendar: (more) => ics.parseCalendar(wrap(), more),
  parseRule: (more) => ics.parseRule("DTSTART:20270308\nRRULE:FREQ=DAILY", more),
  writeCalendar: (more) => ics.writeCalendar({}, { ...NOW, ...more }),
  getOccurrences: read(ics.getOccurrences),
  getEvents: read(ics.getEvents),
  getEvent: read(ics.getEvent, { uid: "s" }),
  getNextOccurrences: read(ics.getNextOccurrences, { uid: "s" }),
  searchEvents: read(ics.searchEvents, { location: "a" }),
  findFreeTime: read(ics.findFreeTime),
  findConflicts: read(ics.findConflicts),
  findMeetingTime: (more) => ics.findMeetingTime([{ name: "a" }], { ...NOW, ...more }),
  exportAgenda: read(ics.exportAgenda, { format: "csv" }),
  getTasks: read(ics.getTasks),
  createEvent: edit(ics.createEvent, NEW),
  updateEvent: edit(ics.updateEvent, { uid: "s", location: "a" }),
  deleteEvent: edit(ics.deleteEvent, ONE),
  excludeOccurrence: edit(ics.excludeOccurrence, ONE),
  moveOccurrence: edit(ics.moveOccurrence, { ...ONE, newStart: "11:00" }),
  markDone: edit(ics.markDone, ONE),
  respondToEvent: edit(ics.respondToEvent, { uid: "s", response: "accepted" }),
  createTask: edit(ics.createTask, { title: "T" }),
  updateTask: edit(ics.updateTask, { uid: "t", title: "U" }),
  deleteTask: edit(ics.deleteTask, { uid: "t" }),
};
const parts = {
  calendar: (more) => ics.writeCalendar(more, NOW),
  event: (more) => parts.calendar({ events: [{ ...NEW, ...more }] }),
  participant: (more) => ics.findMeetingTime([{ name: "a", ...more }], NOW),
};

test("every public function checks its options", () => {
  const functions = Object.keys(ics).filter((name) => /^[a-z]/.test(name) && name !== "decodeFile");
  expect(Object.keys(calls).sort()).toEqual(functions.sort());
  for (const [name, call] of Object.entries(calls))
    expect(() => call({ timezone: "Asia/Tokyo", on_error: () => {} }), name).toThrow(/is called (?:timeZone|onError)/);
});

test("other keys are harmless, as are the options of other functions", () => {
  const own = { userId: 7, from: "shop@example.com", to: "Lisbon", name: "x", label: "y", duration: null, timeout: 5 };
  const others = {
    id: "work",
    me: ["me@example.com"],
    allDay: "busy",
    limit: 3,
    attendee: "me",
    status: "all",
    days: 2,
  };
  for (const [name, call] of Object.entries(calls)) expect(() => call({ ...own, ...others }), name).not.toThrow();
});

test("a wrong name is harmless beside the right one", () => {
  expect(
    calls.findFreeTime({ days: 1, duration: "PT90M", durationMinutes: 90, tz: "x", timeZone: "UTC" }),
  ).toHaveLength(1);
});

test.each([
  ["getOccurrences", { from: new Date(0) }, "start"],
  ["getEvents", { to: "2027-03-09" }, "end"],
  ["getOccurrences", { include_cancelled: true }, "includeCancelled"],
  ["searchEvents", { q: "a" }, "query"],
  ["getEvent", { calendar_id: "work" }, "calendarId"],
  ["getNextOccurrences", { after: "tomorrow" }, "start"],
  ["findFreeTime", { duration: 90 }, "durationMinutes"],
  ["findFreeTime", { hours: "10-12" }, "workingHours"],
  ["findMeetingTime", { buffer: 5 }, "bufferMinutes"],
  ["participant", { tz: "Asia/Tokyo" }, "timeZone"],
  ["exportAgenda", { busy_only: true }, "busyOnly"],
  ["getTasks", { includeDone: true }, "status"],
  ["createEvent", { duration: 90 }, "durationMinutes"],
  ["createEvent", { all_day: true }, "allDay"],
  ["createEvent", { class: "PRIVATE" }, "properties"],
  ["updateEvent", { summary: "a" }, "title"],
  ["updateEvent", { recurrenceId: "2027-03-10" }, "occurrence"],
  ["moveOccurrence", { end: "12:00" }, "newEnd"],
  ["deleteEvent", { notify: true }, "notifyAttendees"],
  ["createTask", { dueDate: "2027-03-09" }, "due"],
  ["writeCalendar", { method: "REQUEST" }, "first argument"],
  ["writeCalendar", { refreshMinutes: 5 }, "first argument"],
  ["writeCalendar", { notify: false }, "notifyAttendees"],
  ["createEvent", { rrule: "FREQ=DAILY", until: "2027-04-01" }, "UNTIL="],
  ["createTask", { completed: new Date(0) }, "done"],
  ["event", { rrule: "FREQ=DAILY", count: 3 }, "COUNT="],
  ["event", { attendee: "a@example.com" }, "attendees"],
  ["event", { rdate: ["2027-04-01"] }, "an event for each"],
  ["calendar", { ttl: 3600 }, "refreshMinutes"],
  ["event", { id: 7 }, "uid"],
  ["event", { repeating: { freq: "DAILY" } }, "rrule"],
  ["event", { x: [{ key: "X-A", value: "b" }] }, "properties"],
  ["event", { floating: true }, "timeZone"],
  ["event", { alarms: [{ type: "display", trigger: 600 }] }, "action"],
  ["event", { alarms: [{ trigger: 600 }] }, "minutesBefore"],
  ["event", { attendees: [{ email: "a@example.com", status: "ACCEPTED" }] }, "response"],
])("%s with %j points to %s", (name, options, right) => {
  expect(() => (calls[name] ?? parts[name])(options)).toThrow(right);
});
