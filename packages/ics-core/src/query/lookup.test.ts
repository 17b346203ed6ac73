import { inspect } from "node:util";
import { expect, test } from "vitest";
import { getEvent, getNextOccurrences, getOccurrences } from "../index.js";
import { calendarOf, codeOf, YEAR_2027 } from "../testing/calendars.js";
import { UTC } from "../time/zone.js";
import { summarizeCalendar } from "./summary.js";

const MASTER = [
  "UID:a|SUMMARY:Sync|DTSTAMP:20270101T000000Z|DTSTART;TZID=Europe/Berlin:20270301T090000|DURATION:PT30M",
  "RRULE:FREQ=WEEKLY;COUNT=4|EXDATE:20270308T080000Z|CATEGORIES:Work,A\\,B|GEO:nonsense|X-ROOM:4",
  "DESCRIPTION:Help: https://zoom.us/help\\nJoin <https://eu.zoom.us/j/123?pwd=x>.|ORGANIZER;CN=\"Lead: ^'A^'\":mailto:lead@example.com",
  "BEGIN:VALARM|ACTION:DISPLAY|DESCRIPTION:Soon|TRIGGER:-PT15M|END:VALARM",
].join("|");
const MOVED = "UID:a|SUMMARY:Late sync|RECURRENCE-ID:20270315T080000Z|DTSTART:20270330T080000Z";
const calendar = calendarOf(MASTER, MOVED);
const next = (lines, query = {}) =>
  getNextOccurrences([calendarOf(...lines)], { uid: "a", now: "2027-03-02", count: 2, ...query }).map(
    (found) => found.toJSON().start,
  );

test("an event in full", () => {
  expect(getEvent([calendar], { uid: "a" })).toMatchObject({
    start: "2027-03-01T08:00:00Z",
    organizer: { name: 'Lead: "A"', email: "lead@example.com" },
    meeting_url: "https://eu.zoom.us/j/123?pwd=x",
    categories: ["Work", "A,B"],
    alarms: [{ action: "display", trigger: "-PT15M", minutes_before: 15 }],
    rrule: "FREQ=WEEKLY;COUNT=4",
    as_written: { start: "20270301T090000", duration: "PT30M", timezone: "Europe/Berlin" },
    exceptions: [
      { occurrence: "2027-03-08T08:00:00Z", kind: "excluded" },
      { occurrence: "2027-03-15T08:00:00Z", kind: "changed", title: "Late sync", start: "2027-03-30T08:00:00Z" },
    ],
  });
});

test("the version follows the content, and not the DTSTAMP, the folding or the order", () => {
  const version = (...events) => getEvent([calendarOf(...events)], { uid: "a" }).version;
  expect(version(MOVED, MASTER.replace("20270101", "20270102").replace("Sync", "Sy| nc"))).toBe(version(MASTER, MOVED));
  expect(version(MASTER, MOVED.replace("Late", "Later"))).not.toBe(version(MASTER, MOVED));
});

test("an occurrence prints as an event, and gives its ical.js component", () => {
  const [first] = getOccurrences([calendar], YEAR_2027);
  expect(inspect(first)).toContain("title: 'Sync'");
  expect(first.component().getFirstPropertyValue("x-room")).toBe("4");
  expect(first.component().getFirstSubcomponent("valarm").getFirstPropertyValue("description")).toBe("Soon");
});

test("next occurrences come in order, however far apart or dense they are", () => {
  expect(next([MASTER, MOVED], { count: 5 })).toEqual(["2027-03-22T08:00:00Z", "2027-03-30T08:00:00Z"]);
  expect(next(["UID:a|DTSTART:20160229|RRULE:FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=29;BYDAY=MO"])).toEqual([
    "2044-02-29",
    "2072-02-29",
  ]);
  expect(next(["UID:a|DTSTART:20500101T000000Z|RRULE:FREQ=SECONDLY"])).toEqual([
    "2050-01-01T00:00:00Z",
    "2050-01-01T00:00:01Z",
  ]);
  expect(next(["UID:a|DTSTART:20270130|RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30"])).toEqual([]);
  expect(codeOf(() => next(["UID:a|DTSTART:20270101T000000Z|RRULE:FREQ=SECONDLY|EXRULE:FREQ=SECONDLY"]))).toBe(
    "too_many_instances",
  );
});

test("a summary counts a series once, and spans its instances", () => {
  expect(summarizeCalendar(calendarOf(MASTER, MOVED, "UID:b|DTSTART:20261224|DTEND:20261227"), UTC)).toEqual({
    events: 2,
    series: 1,
    first: "2026-12-24",
    last: "2027-03-30",
    endless: false,
    zones: ["Europe/Berlin", "UTC"],
  });
});

test("an occurrence is read by its original start or date, wherever it has been moved to", () => {
  const read = (occurrence) => getEvent([calendar], { uid: "a", occurrence, timeZone: "Europe/Berlin" });
  const { version, rrule } = read(undefined);
  expect(read("2027-03-22")).toMatchObject({ title: "Sync", start: "2027-03-22T09:00:00+01:00", version, rrule });
  for (const name of ["2027-03-15", "2027-03-15T09:00", "2027-03-15T08:00:00Z"]) {
    expect(read(name)).toMatchObject({ title: "Late sync", start: "2027-03-30T10:00:00+02:00", version });
  }
  for (const name of ["2027-03-08", "2027-03-30", "2027-03-22T10:00"])
    expect(codeOf(() => read(name))).toBe("occurrence_not_found");
});

test.each([
  ["UID:a|DTSTART;VALUE=DATE:20270301|RRULE:FREQ=DAILY"],
  ["UID:a|DTSTART:20270301T233000|RRULE:FREQ=DAILY"],
  [
    "UID:a|DTSTART;TZID=Europe/Berlin:20270301T023000|RRULE:FREQ=DAILY",
    "UID:a|RECURRENCE-ID;RANGE=THISANDFUTURE;TZID=Europe/Berlin:20270305T023000|DTSTART;TZID=Europe/Berlin:20270315T120000",
  ],
  ["UID:a|RECURRENCE-ID:20270305T100000Z|DTSTART:20270320T100000Z"],
])("every listed occurrence of %s can be read by its name", (...events) => {
  const calendars = [calendarOf(...events)];
  for (const timeZone of ["Pacific/Auckland", "America/Los_Angeles"]) {
    const listed = getOccurrences(calendars, { start: "2027-03-01", days: 45, timeZone }).map((one) => one.toJSON());
    expect(listed.length).toBeGreaterThan(0);
    for (const one of listed)
      expect(getEvent(calendars, { uid: "a", occurrence: one.occurrence, timeZone })).toMatchObject(one);
  }
});
