import { expect, test } from "vitest";
import { getNextOccurrences, parseCalendar } from "../index.js";
import { calendarOf, spanOf, wrap } from "../testing/calendars.js";
import { findEventConflicts } from "./write-conflicts.js";

const NOW = { now: "2027-03-08T00:00Z" };
const at = (uid, start, more = "") => `UID:${uid}|SUMMARY:${uid}|DTSTART:${start}00Z|DURATION:PT1H${more}`;
const WEEKLY = at("weekly", "20270301T1000", "|RRULE:FREQ=WEEKLY");
const found = (edited, calendars) =>
  findEventConflicts(edited, calendars, NOW).map(
    (conflict) => `${spanOf(conflict.toJSON())} ${conflict.events.map(({ title }) => title)}`,
  );

test("a series conflicts over its coming year, with whatever blocks time", () => {
  const others = calendarOf(
    at("past", "20270301T1000"),
    at("touching", "20270308T1100"),
    at("free", "20270308T1000", "|TRANSP:TRANSPARENT"),
    at("cancelled", "20270308T1000", "|STATUS:CANCELLED"),
    at("dentist", "20270315T1030"),
    "UID:birthday|DTSTART;VALUE=DATE:20270322",
    "UID:away|SUMMARY:away|DTSTART;VALUE=DATE:20270329|TRANSP:OPAQUE",
    at("far", "20280403T1000"),
  );
  const periods = parseCalendar(wrap("BEGIN:VFREEBUSY\r\nFREEBUSY:20270405T090000Z/PT90M\r\nEND:VFREEBUSY\r\n"));
  expect(found({ calendar: calendarOf(WEEKLY), uid: "weekly" }, [others, periods])).toEqual([
    "2027-03-15T10:30Z/2027-03-15T11:00Z weekly,dentist",
    "2027-03-29T10:00Z/2027-03-29T11:00Z weekly,away",
    "2027-04-05T10:00Z/2027-04-05T10:30Z weekly",
  ]);
});

test("an event does not conflict with what it was, and a meeting in two calendars counts once", () => {
  const edited = { calendar: calendarOf(at("later", "20270308T1030")), uid: "later", formerUid: "weekly" };
  const copy = () => calendarOf(WEEKLY, at("later", "20270308T1000"), at("review", "20270308T1100"));
  expect(found(edited, [copy(), copy()])).toEqual(["2027-03-08T11:00Z/2027-03-08T11:30Z later,review"]);
});

test("a moved occurrence conflicts with its own series", () => {
  const calendar = calendarOf(WEEKLY, at("weekly", "20270315T0930", "|RECURRENCE-ID:20270308T100000Z"));
  const [only] = getNextOccurrences([calendar], { uid: "weekly", ...NOW });
  expect(found({ calendar, uid: "weekly", only }, [calendar])).toEqual([
    "2027-03-15T10:00Z/2027-03-15T10:30Z weekly,weekly",
  ]);
});

test("a free event conflicts with nothing", () => {
  const calendar = calendarOf(at("note", "20270308T1000", "|TRANSP:TRANSPARENT"));
  expect(found({ calendar, uid: "note" }, [calendarOf(WEEKLY)])).toEqual([]);
});
