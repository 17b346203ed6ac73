import { describe, expect, test } from "vitest";
import { AT, agenda, linesOf } from "../edit/testing/edits.js";
import { deleteEvent, excludeOccurrence, getOccurrences, moveOccurrence, updateEvent } from "../index.js";
import { calendarOf, spans, YEAR_2027 } from "../testing/calendars.js";

const codesOf = (calendar) => calendar.problems.map(({ code }) => code);

describe("a time with an offset", () => {
  test.each([
    [":20270308T140000+0100", "13:00"],
    [":2027-03-08T14:00:00+01:00", "13:00"],
    [":2027-03-08T14:00:00.000-05:00", "19:00"],
    [":20270308T1400+0530", "08:30"],
    [":2027-03-08 14:00:00+02", "12:00"],
    [":20270308T140000+0000", "14:00"],
    [";TZID=Asia/Tokyo:20270308T140000+0100", "13:00"],
    [";TZID=Nowhere:20270308T140000+0100", "13:00"],
  ])("DTSTART%s is at %s UTC", (line, time) => {
    const calendar = calendarOf(`UID:a|DTSTART${line}`);
    expect(spans(calendar)).toEqual([`2027-03-08T${time}Z/2027-03-08T${time}Z`]);
    expect(calendar.problems).toEqual([]);
  });

  test.each(["20270308T140000+2500", "20270308T140000+0100Z", "20270308+0100"])("%s is no time", (value) => {
    expect(codesOf(calendarOf(`UID:a|DTSTART:${value}`))).toEqual(["unreadable_start"]);
  });

  test("may end at another offset", () => {
    const flight = calendarOf("UID:a|DTSTART:20270308T140000+0100|DTEND:20270308T130000-0800");
    expect(spans(flight)).toEqual(["2027-03-08T13:00Z/2027-03-08T21:00Z"]);
  });

  const MONDAYS = "20270322T003000+0100|DURATION:PT1H|SUMMARY:S|RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=3";

  test("keeps a series on its weekday and its offset, and says so", () => {
    const calendar = calendarOf(`UID:s|DTSTART:${MONDAYS}|EXDATE:20270329T013000+0200`);
    expect(agenda({ calendar })).toEqual(["03-22 00:30-01:30 S", "04-05 01:30-02:30 S"]);
    expect(codesOf(calendar)).toEqual(["unknown_zone"]);
  });

  test("lets a series follow a TZID that agrees", () => {
    const calendar = calendarOf(`UID:s|DTSTART;TZID=Europe/Berlin:${MONDAYS}`);
    expect(agenda({ calendar })).toEqual(["03-22 00:30-01:30 S", "03-29 00:30-01:30 S", "04-05 00:30-01:30 S"]);
    expect(calendar.problems).toEqual([]);
  });

  test.each([
    ["20270308T090000Z", "20270310T095959+0100", 2],
    ["20270308T090000Z", "20270310T100000+0100", 3],
    ["20270308T100000", "20270310T100000+0100", 3],
    ["20270308T100000", "20270310T235959-1100", 3],
    ["20270308", "20270310T235959-0500", 3],
    ["20270308", "20270310T000000+0900", 3],
  ])("ends a daily series from %s with UNTIL=%s after %i days", (start, until, days) => {
    expect(spans(calendarOf(`UID:s|DTSTART:${start}|RRULE:FREQ=DAILY;UNTIL=${until}`))).toHaveLength(days);
  });

  test("is written back in a form that RFC 5545 allows", () => {
    const calendar = calendarOf("UID:a|SUMMARY:A|DTSTART:20270308T140000+0100|DTEND:20270308T150000+0100");
    const moved = updateEvent(calendar, { ...AT, uid: "a", start: "2027-07-09T10:00" });
    expect(agenda(moved)).toEqual(["07-09 10:00-11:00 A"]);
    expect(linesOf(moved, /^DT(START|END)/)).toEqual(["DTSTART:20270709T080000Z", "DTEND:20270709T090000Z"]);
    expect(moved.calendar.problems).toEqual([]);
    const repeated = updateEvent(calendar, { ...AT, uid: "a", rrule: "FREQ=MONTHLY;COUNT=2" });
    expect(agenda(repeated)).toEqual(["03-08 14:00-15:00 A", "04-08 14:00-15:00 A"]);
    const both = updateEvent(moved.calendar, { ...AT, uid: "a", rrule: "FREQ=MONTHLY;INTERVAL=4;COUNT=2" });
    expect(agenda(both)).toEqual(["07-09 10:00-11:00 A", "11-09 10:00-11:00 A"]);
  });

  test.each(["20270310T100000+0100", "20270310T090000Z", "20270310T100000Z"])(
    "leaves a floating series with UNTIL=%s its days when it is retimed",
    (until) => {
      const calendar = calendarOf(`UID:s|DTSTART:20270308T100000|RRULE:FREQ=DAILY;UNTIL=${until}`);
      const days = (result) => agenda(result).map((line) => line.slice(0, 5));
      const later = updateEvent(calendar, { ...AT, uid: "s", scope: "all", start: "2027-03-08T11:00" });
      expect(days(later)).toEqual(days({ calendar }));
    },
  );

  test.each([
    ["20270308T140000+0100", "2027-03-08T13:00:00Z"],
    ["2027-03-08T14:00:00+01:00", "2027-03-08T13:00:00Z"],
    ["2027-03-08T14:00", "2027-03-08T14:00:00"],
    ["2027-03-08", "2027-03-08"],
  ])("reaches component() from %s as %s", (value, expected) => {
    const [found] = getOccurrences([calendarOf(`UID:a|DTSTART:${value}`)], YEAR_2027);
    expect(String(found.component().getFirstPropertyValue("dtstart"))).toBe(expected);
  });

  test.each([
    ["", "01:30-02:30"],
    [";TZID=Europe/Berlin", "00:30-01:30"],
  ])("leaves a series with DTSTART%s editable", (zone, summer) => {
    const calendar = calendarOf(`UID:s|DTSTART${zone}:${MONDAYS}`);
    const second = { ...AT, uid: "s", occurrence: "2027-03-29" };
    const [first, last] = ["03-22 00:30-01:30 S", `04-05 ${summer} S`];
    expect(agenda(excludeOccurrence(calendar, second))).toEqual([first, last]);
    const moved = moveOccurrence(calendar, { ...second, newStart: "2027-03-30T09:00" });
    expect(agenda(moved)).toEqual([first, "03-30 09:00-10:00 S", last]);
    const split = updateEvent(calendar, { ...second, scope: "following", title: "T" });
    expect(agenda(split)).toEqual([first, `03-29 ${summer} T`, `04-05 ${summer} T`]);
    expect(agenda(deleteEvent(calendar, { ...second, scope: "following" }))).toEqual([first]);
  });
});
