import { describe, expect, test } from "vitest";
import { findConflicts, findFreeTime, getOccurrences, parseCalendar } from "../index.js";
import { calendarOf, codeOf, event, spanOf, wrap } from "../testing/calendars.js";
import { explainNoFreeTime } from "./free-time.js";

const MONDAY = { start: "2027-03-08", days: 1, timeZone: "Europe/Berlin" };
const at = (uid, from, to, more = "") => `UID:${uid}|DTSTART:20270308T${from}00|DTEND:20270308T${to}00${more}`;
const hours = (slots) => slots.map((slot) => spanOf(slot.toJSON()).replace(/[\d-]+T|[+-]\d\d:\d\d/g, ""));
const free = (calendar, query = {}) => hours(findFreeTime([calendar], { ...MONDAY, ...query }));

describe("free time", () => {
  const calendar = calendarOf(at("a", "0800", "0855"), at("b", "1200", "1300"), "UID:point|DTSTART:20270308T150000");

  test.each([
    [{}, ["09:00/12:00", "13:00/17:00"]],
    [{ bufferMinutes: 10 }, ["09:05/11:50", "13:10/17:00"]],
    [{ durationMinutes: 181 }, ["13:00/17:00"]],
    [{ now: "2027-03-08T13:20:10" }, ["13:21/17:00"]],
    [{ now: "2027-03-07T10:00", minNoticeMinutes: 1440 }, ["10:00/12:00", "13:00/17:00"]],
    [{ now: "2028-01-01" }, ["09:00/12:00", "13:00/17:00"]],
    [{ workingHours: "mon-thu 09:00-10:00, 16:00-18:00; fri 09:00-13:00" }, ["09:00/10:00", "16:00/18:00"]],
    [{ workingDays: "sat-sun" }, []],
    [{ workingHoursZone: "America/New_York" }, ["15:00/23:00"]],
    [{ extraBusy: [{ start: "2027-03-08T09:00", end: "2027-03-08T16:00" }] }, ["16:00/17:00"]],
    [{ stepMinutes: 60, durationMinutes: 150, bufferMinutes: 10 }, ["14:00/16:30"]],
  ])("%j", (query, expected) => expect(free(calendar, query)).toEqual(expected));

  test("days on which the clocks change are 23 and 25 hours long", () => {
    const minutes = (start) => findFreeTime([], { ...MONDAY, start, workingHours: "sun 00:00-24:00" })[0].minutes;
    expect([minutes("2027-03-28"), minutes("2027-10-31")]).toEqual([23 * 60, 25 * 60]);
  });

  test("steps follow the local clock in a zone with a broken offset", () => {
    expect(free(calendarOf(), { timeZone: "Asia/Kathmandu", workingHours: "09:10-11:30", stepMinutes: 60 })).toEqual([
      "10:00/10:30",
      "11:00/11:30",
    ]);
  });

  test("VFREEBUSY blocks time without being an occurrence", () => {
    const periods =
      "FREEBUSY:20270308T080000Z/PT1H,20270308T100000Z/20270308T150000Z\nFREEBUSY;FBTYPE=FREE:20270308T150000Z/PT1H";
    const published = parseCalendar(wrap(`BEGIN:VFREEBUSY\n${periods}\nEND:VFREEBUSY\n`));
    expect([free(published), getOccurrences([published], MONDAY)]).toEqual([["10:00/11:00", "16:00/17:00"], []]);
  });

  test("without a slot there is a reason, and the next slot", () => {
    const { reason, nextSlot } = explainNoFreeTime([calendar], {
      timeZone: "Europe/Berlin",
      now: "2027-03-05T19:00",
      days: 3,
    });
    expect([reason, spanOf(nextSlot.toJSON())]).toEqual([
      "The window's working hours are over.",
      "2027-03-08T09:00+01:00/2027-03-08T12:00+01:00",
    ]);
    expect(explainNoFreeTime([calendar], { ...MONDAY, durationMinutes: 300 }).reason).toMatch(/240 minutes, and 300/);
  });

  test.each([
    [{ days: 400 }, "window_too_long"],
    [{ workingHours: "9-5" }, "invalid_argument"],
    [{ workingDays: "mon-fry" }, "invalid_argument"],
    [{ durationMinutes: Number.NaN }, "invalid_argument"],
    [{ minNoticeMinutes: 5 }, "invalid_argument"],
  ])("%j is refused", (query, code) => expect(codeOf(() => free(calendar, query))).toBe(code));
});

test.each([
  ["DTSTART:20270308T090000|ATTENDEE;PARTSTAT=DECLINED:MAILTO:Me@example.com", {}, false],
  ["DTSTART:20270308T090000|ATTENDEE;PARTSTAT=DECLINED:mailto:me@example.com", { busy: "always" }, true],
  ["DTSTART:20270308T090000|X-MICROSOFT-CDO-BUSYSTATUS:WORKINGELSEWHERE|TRANSP:OPAQUE", {}, false],
  ["DTSTART:20270308T090000", { busy: "never" }, false],
  ["DTSTART:20270308T090000", { allDay: "free" }, true],
  ["DTSTART:20270308", {}, false],
  ["DTSTART:20270308|TRANSP:OPAQUE", {}, true],
  ["DTSTART:20270308|X-MICROSOFT-CDO-BUSYSTATUS:FREE", { allDay: "busy" }, true],
  ["DTSTART:20270308|ATTENDEE;PARTSTAT=DECLINED:mailto:me@example.com", { allDay: "busy" }, false],
])("%s with %j: busy is %s", (lines, options, busy) => {
  const calendar = parseCalendar(wrap(event(lines)), { me: ["me@example.com"], ...options });
  expect(getOccurrences([calendar], MONDAY)[0].busy).toBe(busy);
});

describe("conflicts", () => {
  const calendar = calendarOf(
    ...[
      at("a", "0900", "1000"),
      at("b", "0930", "1200"),
      at("c", "1100", "1130"),
      at("d", "1115", "1200"),
      at("e", "1200", "1300"),
    ],
    at("free", "1230", "1245", "|TRANSP:TRANSPARENT"),
    "UID:holiday|DTSTART:20270308",
  );
  const groups = (calendars, query = {}) =>
    findConflicts(calendars, { ...MONDAY, ...query }).map(({ events }) => events.map(({ uid }) => uid).join());

  test("are the stretches in which two or more busy events run", () => {
    expect(groups([calendar])).toEqual(["a,b", "b,c,d"]);
    expect(hours(findConflicts([calendar], MONDAY))).toEqual(["09:30/10:00", "11:00/12:00"]);
  });

  test("take in free and all-day events when asked", () => {
    expect(groups([calendar], { includeFree: true }).at(-1)).toBe("e,free");
    expect(groups([calendar], { includeAllDay: true })[0]).toBe("holiday,a,b,c,d");
  });

  test("leave out one meeting seen in two calendars", () => {
    const copy = (id) => parseCalendar(wrap(event(at("a", "0900", "1000"))), { id });
    expect(groups([copy("work"), copy("home")])).toEqual([]);
  });
});
