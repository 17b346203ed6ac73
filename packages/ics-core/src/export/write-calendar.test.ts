import fc from "fast-check";
import ICAL from "ical.js";
import { expect, test } from "vitest";
import { AT, agenda, linesOf } from "../edit/testing/edits.js";
import {
  createEvent,
  createTask,
  getEvent,
  getOccurrences,
  getTasks,
  parseCalendar,
  Temporal,
  updateEvent,
  writeCalendar,
} from "../index.js";
import { calendarOf } from "../testing/calendars.js";

const EVENT = { title: "T", start: "2027-03-08T14:00" };
const WEEKLY = { ...EVENT, uid: "u", rrule: "FREQ=WEEKLY;COUNT=4" };

function write(calendar, options = {}) {
  const text = writeCalendar(calendar, { ...AT, ...options });
  return { text, bytes: new TextEncoder().encode(text), calendar: parseCalendar(text) };
}
const one = (fields) => write({ events: [{ ...EVENT, ...fields }] });

test("an invitation is written line for line", () => {
  const attendees = [
    "ana@example.com",
    { email: "r4@example.com", name: "Room 4", type: "room", role: "informed", rsvp: false },
  ];
  const event = {
    ...EVENT,
    uid: "b1",
    sequence: 2,
    organizer: "Shop <shop@example.com>",
    attendees,
    status: "confirmed",
  };
  expect(linesOf(write({ name: "Bookings", method: "REQUEST", refreshMinutes: 90, events: [event] }), /./)).toEqual([
    ...[
      "BEGIN:VCALENDAR",
      "VERSION:2.0",
      "METHOD:REQUEST",
      "PRODID:-//ics//EN",
      "NAME:Bookings",
      "X-WR-CALNAME:Bookings",
    ],
    ...["REFRESH-INTERVAL;VALUE=DURATION:PT1H30M", "X-PUBLISHED-TTL:PT1H30M"],
    ...["BEGIN:VEVENT", "UID:b1", "DTSTAMP:20270101T120000Z", "SEQUENCE:2"],
    ...["DTSTART;TZID=Europe/Berlin:20270308T140000", "DTEND;TZID=Europe/Berlin:20270308T150000"],
    ...["SUMMARY:T", "TRANSP:OPAQUE", "STATUS:CONFIRMED", "ORGANIZER;CN=Shop:mailto:shop@example.com"],
    "ATTENDEE;PARTSTAT=NEEDS-ACTION;RSVP=TRUE:mailto:ana@example.com",
    "ATTENDEE;CN=Room 4;PARTSTAT=NEEDS-ACTION;RSVP=FALSE;ROLE=NON-PARTICIPANT;CUTYPE=ROOM:mailto:r4@example.com",
    ...["END:VEVENT", "END:VCALENDAR"],
  ]);
});

test("a cancellation can be for one occurrence", () => {
  const events = [{ ...EVENT, uid: "u", sequence: 1, start: "2027-03-15T14:00", occurrence: "2027-03-15T14:00" }];
  expect(linesOf(write({ method: "CANCEL", events }), /^(?:STATUS|RECURRENCE)/)).toEqual([
    "RECURRENCE-ID;TZID=Europe/Berlin:20270315T140000",
    "STATUS:CANCELLED",
  ]);
});

test("exceptions and overrides are named by a date or a start, and a holiday without an occurrence is harmless", () => {
  const overrides = [
    { occurrence: "2027-03-29", start: "2027-03-30", title: "Late" },
    { occurrence: "2027-03-22T14:00", status: "cancelled" },
  ];
  expect(agenda(one({ ...WEEKLY, exceptions: [new Date("2027-03-08T13:00Z"), "2027-03-09"], overrides }))).toEqual([
    "03-15 14:00-15:00 T",
    "03-30 14:00-15:00 Late",
  ]);
});

test.each([
  [{ start: new Date("2027-03-07T23:00Z") }, "03-08 T"],
  [{ start: "2027-03-08T00:00", end: "2027-03-08T00:00" }, "03-08 T"],
  [{ start: "2027-03-08T00:00", end: "2027-03-10T00:00" }, "03-08..03-09 T"],
  [{ start: "2027-03-08T14:00", end: "2027-03-10T09:00" }, "03-08..03-10 T"],
  [{ start: "2027-03-08", end: "2027-03-10" }, "03-08..03-10 T"],
])("allDay makes %j %s", (times, shown) => {
  expect(agenda(one({ ...times, allDay: true }))).toEqual([shown]);
});

test("each zone is embedded once, and is right from the first event to the far future of a series", () => {
  const start = Temporal.ZonedDateTime.from("1995-10-01T12:00[Europe/London]");
  const { text } = write({
    events: [EVENT, EVENT, { title: "Old", start, rrule: "FREQ=YEARLY" }, { ...EVENT, timeZone: "+05:30" }],
  });
  expect(text.match(/^TZID:.*/gm)).toEqual(["TZID:Europe/Berlin", "TZID:Europe/London", "TZID:UTC+0530"]);
  const london = new ICAL.Component(ICAL.parse(text)).getTimeZoneByID("Europe/London");
  const offsetOn = (year, month, day) => london.utcOffset(new ICAL.Time({ year, month, day, hour: 12 }));
  expect([offsetOn(1995, 10, 21), offsetOn(1995, 10, 23), offsetOn(2150, 7, 1)]).toEqual([3600, 0, 3600]);
});

test("alarms and properties", () => {
  const alarms = [
    { minutesBefore: -5, from: "end", action: "audio" },
    { at: "2027-03-08T09:00+01:00", action: "email", description: "Go, now" },
  ];
  const conference = { value: "https://example.com/a,b", parameters: { value: "URI", LABEL: "Call: now" } };
  const properties = { "x-seats": 4, "X-TAG": ["a;b", "c"], GEO: "52.5;13.4", CONFERENCE: conference };
  const lines = linesOf(one({ organizer: "me@example.com", alarms, properties }), /./);
  expect(lines.slice(lines.indexOf("X-SEATS:4") + 1, -2)).toEqual([
    ...["X-TAG:a\\;b", "X-TAG:c", "GEO:52.5;13.4", 'CONFERENCE;VALUE=URI;LABEL="Call: now":https://example.com/a,b'],
    ...["BEGIN:VALARM", "ACTION:AUDIO", "TRIGGER;RELATED=END:PT5M", "END:VALARM"],
    ...["BEGIN:VALARM", "ACTION:EMAIL", "DESCRIPTION:Go\\, now", "SUMMARY:T", "ATTENDEE:mailto:me@example.com"],
    ...["TRIGGER;VALUE=DATE-TIME:20270308T080000Z", "END:VALARM"],
  ]);
});

test("a task takes the fields of an event, and is at its first open instance", () => {
  const task = {
    title: "Rent",
    due: "2027-03-01",
    rrule: "FREQ=MONTHLY",
    url: "https://example.com/",
    attendees: ["a@example.com"],
  };
  const lists = { exceptions: ["2027-03-01"], overrides: [{ occurrence: "2027-04-01", done: true }] };
  const result = write({
    tasks: [
      { ...task, ...lists },
      { title: "Half", status: "in-process" },
      { title: "Done", done: true },
    ],
  });
  expect(getTasks([result.calendar]).map(({ title, due }) => [title, due])).toEqual([
    ["Rent", "2027-05-01"],
    ["Half", undefined],
  ]);
  expect(linesOf(result, /^(?:STATUS|URL)/).map((line) => line.split(":")[1])).toEqual([
    "https",
    "NEEDS-ACTION",
    "https",
    "COMPLETED",
    "IN-PROCESS",
    "COMPLETED",
  ]);
});

test("what getEvent gives can be written again", () => {
  const fields = {
    ...WEEKLY,
    organizer: "Me <me@example.com>",
    attendees: [{ email: "a@example.com", optional: true, response: "declined", comment: "No" }],
    alarms: [{ minutesBefore: 10 }, { minutesBefore: 0, from: "end" }, { at: new Date(0), action: "audio" }],
    exceptions: ["2027-03-15"],
    overrides: [{ occurrence: "2027-03-22", start: "2027-03-22T16:00" }],
  };
  const read = ({ calendar }) => ({ ...getEvent([calendar], { ...AT, uid: "u" }), version: "" });
  expect(read(one(read(one(fields))))).toEqual(read(one(fields)));
});

test("a stranger's text stays text in every line and parameter", () => {
  const unit = fc.constantFrom(
    ...'an \t\n\\;,:"^=<>é😀\u2028',
    "\r\nEND:VEVENT\r\n",
    ";ROLE=CHAIR",
    "QUOTED-PRINTABLE",
  );
  const shapeOf = ([name, properties, children]) => [
    name,
    properties.map(([key, parameters]) => [key, Object.keys(parameters)]),
    children.map(shapeOf),
  ];
  const filled = (text) => {
    const person = { email: "a@example.com", name: text };
    const properties = { "X-A": { value: text, parameters: { "X-B": text } } };
    const shared = {
      title: text,
      description: text,
      location: text,
      categories: [text],
      organizer: person,
      properties,
    };
    const item = {
      ...shared,
      attendees: [{ ...person, comment: text }],
      alarms: [{ minutesBefore: 1, action: "email", title: text, description: text }],
    };
    const events = [{ ...WEEKLY, ...item, overrides: [{ ...shared, occurrence: "2027-03-15" }] }];
    const tasks = [{ ...item, due: "2027-03-08", parentUid: text }];
    return write({ name: text, description: text, prodId: text, properties, events, tasks }, { timeZone: "UTC" });
  };
  const plain = shapeOf(ICAL.parse(filled("a").text));
  const property = fc.property(fc.string({ unit, maxLength: 60, size: "max" }), (middle) => {
    const text = `a${middle}z`;
    const { text: written, calendar } = filled(text);
    const { title, categories, attendees } = getEvent([calendar], { uid: "u" });
    expect(shapeOf(ICAL.parse(written))).toEqual(plain);
    expect(calendar.problems).toEqual([]);
    expect([calendar.name, title, ...categories, attendees[0].comment]).toEqual(
      Array(4).fill(text.replaceAll("\r", "")),
    );
    expect(written.split("\r\n").filter((line) => Buffer.byteLength(line) > 75)).toEqual([]);
  });
  fc.assert(property, { seed: 17 });
});

test("different items made at the same time get different uids", () => {
  const fields = [
    {},
    { location: "A" },
    { location: "B" },
    { attendees: ["a@example.com"] },
    { description: "x" },
    { timeZone: "Asia/Tokyo" },
  ];
  const dates = [0, 1000].map((ms) => ({ start: new Date(ms) }));
  const uids = [...fields, ...dates].flatMap((some) => [
    createEvent(calendarOf(), { ...AT, ...EVENT, ...some }).uid,
    createTask(calendarOf(), { ...AT, ...EVENT, ...some }).uid,
    linesOf(one(some), /^UID/)[0].slice(4),
  ]);
  expect(new Set(uids).size).toBe(uids.length);
});

test("in a feed an event keeps its derived uid, and equal events get one each", () => {
  const uids = (calendar, now) => linesOf(write({ ...calendar, events: [EVENT, EVENT, EVENT] }, { now }), /^UID/);
  expect(new Set(uids({}, "2027-01-01")).size).toBe(3);
  expect(uids({}, "2027-02-02")).toEqual(uids({}, "2027-01-01"));
  expect(uids({ method: "REQUEST" }, "2027-02-02")).not.toEqual(uids({ method: "REQUEST" }, "2027-01-01"));
});

test("a derived uid stays when a time of the event happens to be now", () => {
  const uid = (now) => linesOf(write({ events: [EVENT] }, { now, timeZone: "UTC" }), /^UID/);
  expect(uid("2027-03-08T14:00Z")).toEqual(uid("2027-03-08T15:00Z"));
});

test("a cancellation needs the uid of what it cancels", () => {
  expect(() => write({ method: "CANCEL", events: [EVENT] })).toThrow("Give the uid that it had.");
});

test("the occurrence of an all-day event may be a Date", () => {
  const day = new Date("2027-03-15T00:00+01:00");
  expect(linesOf(one({ uid: "u", allDay: true, start: day, occurrence: day }), /^RECURRENCE-ID/)).toEqual([
    "RECURRENCE-ID;VALUE=DATE:20270315",
  ]);
});

test("the allDay of parseCalendar, in a shared object, changes nothing", () => {
  const event = { ...EVENT, uid: "u", start: "2027-03-15T14:00+01:00", occurrence: new Date("2027-03-15T13:00Z") };
  const textOf = (more) => write({ events: [{ ...event, ...more }] }, { timeZone: undefined }).text;
  expect(textOf({ allDay: "busy" })).toBe(textOf({}));
});

test("an override may have a sequence, nulls and a time in another zone", () => {
  const override = { occurrence: "2027-03-15", sequence: 4, location: null, start: "2027-03-15T17:00[Asia/Tokyo]" };
  expect(linesOf(one({ ...WEEKLY, sequence: 1, overrides: [override] }), /^(?:SEQUENCE|DTSTART;)/)).toEqual([
    ...["SEQUENCE:1", "DTSTART;TZID=Europe/Berlin:20270308T140000"],
    ...["SEQUENCE:4", "DTSTART;TZID=Europe/Berlin:20270315T090000"],
  ]);
});

test("without any zone, the days of a series and of an all-day event are those at the start's offset", () => {
  const start = "2027-03-01T00:30+01:00";
  const events = [
    { title: "A", start, allDay: true },
    { title: "M", start, rrule: "FREQ=MONTHLY" },
  ];
  const found = getOccurrences([write({ events }, { timeZone: undefined }).calendar], {
    start: "2027-02-01",
    days: 70,
    timeZone: "+01:00",
  });
  expect(found.map((event) => event.toJSON().start.slice(5, 16))).toEqual(["03-01", "03-01T00:30", "04-01T00:30"]);
});

test("notifyAttendees: false holds wherever it is given", () => {
  const [event, quiet] = [
    { ...EVENT, organizer: "o@example.com", attendees: ["a@example.com"] },
    { notifyAttendees: false },
  ];
  const { text } = write({ events: [event] }, quiet);
  expect(text).toContain("SCHEDULE-AGENT=CLIENT");
  expect(write({ events: [event], ...quiet }).text).toBe(text);
  expect(write({ events: [{ ...event, ...quiet }] }).text).toBe(text);
});

test("fields that are getters count, as those of an occurrence do", () => {
  const source = one({ uid: "u", location: "Room 4", categories: ["A"], status: "tentative" });
  expect(write({ events: getOccurrences([source.calendar], { start: "2027-03-08", ...AT }) }).text).toBe(source.text);

  const fields = { ...AT, ...WEEKLY, title: "New", location: "Hall", scope: "all" };
  const getters = Object.entries(fields).map(([name, value]) => [name, { get: () => value }]);
  const row = Object.create(Object.create(null, Object.fromEntries(getters)));
  for (const [edit, calendar] of [
    [createEvent, calendarOf()],
    [createTask, calendarOf()],
    [updateEvent, source.calendar],
  ])
    expect(edit(calendar, row).bytes).toEqual(edit(calendar, fields).bytes);
});

test("the nulls of a database row are missing values, and its 1 is true", () => {
  expect(agenda(one({ allDay: 1 }))).toEqual(["03-08 T"]);
  expect(one({ uid: null, end: null, description: null, attendees: null, rrule: null }).text).toBe(one({}).text);
});

test.each([
  [{ end: "2027-03-08T13:00" }, /^events\[1\] "T": The event would end/],
  [{ uid: "first" }, /earlier item has the uid "first"/],
  [{ start: "2027-03-08", allDay: false }, /allDay is false/],
  [{ status: "paid" }, /confirmed, tentative, cancelled/],
  [{ attendees: [{ email: "a@example.com", role: "boss" }] }, /required, optional, informed, chair/],
  [{ organizer: { name: "Shop" } }, /organizer's email must be text/],
  [{ exceptions: ["2027-03-15"] }, /Give an rrule too/],
  [{ ...WEEKLY, exceptions: ["2027-03-15T00:00"] }, /The next is Mon 2027-03-15T14:00/],
  [{ ...WEEKLY, overrides: [{ occurrence: "2027-03-16" }] }, /overrides\[0\]: The series has no occurrence/],
  [{ ...WEEKLY, exceptions: ["2027-03-15"], overrides: [{ occurrence: "2027-03-15" }] }, /Name it once/],
  [{ ...WEEKLY, overrides: [{ occurrence: "2027-03-15", allDay: true }] }, /give the start too/],
  [{ ...WEEKLY, overrides: [{ occurrence: "2027-03-15", start: "09:00", timeZone: "Asia/Tokyo" }] }, /in its times/],
  [{ uid: "u", occurrence: "2027-03-08" }, /with the time of day/],
  [{ alarms: [{}] }, /either minutesBefore or at/],
  [{ alarms: [{ at: "2027-03-08T09:00" }] }, /has no zone/],
  [{ alarms: [{ minutesBefore: 5, action: "email" }] }, /needs an address/],
  [{ alarms: [{ minutesBefore: 5 }], reminderMinutes: 5 }, /not both/],
  [{ properties: { END: "VEVENT" } }, /no property's name/],
  [{ properties: { "X-A:b\r\nX-C": "d" } }, /no property's name/],
  [{ properties: { "X-A": { value: "a", parameters: { "B:": "c" } } } }, /no iCalendar name/],
  [{ properties: { summary: "a" } }, /Use title/],
  [{ properties: { GEO: "here" } }, /52.52;13.405/],
  [{ rrule: "DTSTART:20270308T130000Z\nRRULE:FREQ=DAILY" }, /only its RRULE/],
  [{ due: "2027-03-09" }, /list tasks/],
  [{ sequence: -1 }, /whole number/],
])("%j is refused", (fields, message) => {
  expect(() =>
    write({
      events: [
        { ...EVENT, uid: "first" },
        { ...EVENT, ...fields },
      ],
    }),
  ).toThrow(message);
});
