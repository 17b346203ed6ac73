import { describe, expect, test } from "vitest";
import { createEvent, deleteEvent, excludeOccurrence, moveOccurrence, parseCalendar, updateEvent } from "../index.js";
import { calendarOf, codeOf, wrap } from "../testing/calendars.js";
import { newLine } from "./draft.js";
import { EventEdit } from "./event-edit.js";
import { ALL_KEYS } from "./target.js";
import { AT, agenda, BERLIN, linesOf, mondays, override, report, textOf } from "./testing/edits.js";

const S = { ...AT, uid: "s" };
const ALL = { ...S, scope: "all" as const };
const A = { ...AT, timeZone: "UTC", uid: "a@example.com" };
const WEEKLY = "RRULE:FREQ=WEEKLY;COUNT=3";
const SKIPS_22 = `${WEEKLY}|EXDATE${BERLIN}20270322T090000`;
const NEW = { ...AT, title: "New", start: "2027-03-09T12:00" };

describe("an edit that does more than was asked is refused", () => {
  const set = (row, name, value) => (edit) => edit.draft(row).set(newLine(name, {}, value));

  test.each([
    ['remove "Other"', "keep", (edit) => edit.remove(2)],
    ['remove "Moved"', "retime", (edit) => edit.remove(1)],
    ['change "LOCATION" of "S"', "keep", set(0, "LOCATION", "There")],
    ['change "SUMMARY" of "Other"', "keep", set(2, "SUMMARY", "T")],
    ['move "Moved"', "keep", set(1, "DURATION", "PT2H")],
    ["change what the event has at 2027-04-05T09:00", "keep", set(0, "RRULE", "FREQ=WEEKLY;COUNT=4")],
    ['hide "Moved"', "retime", set(0, "DTSTART", "20270315T070000Z")],
    ["change what the event has at 2027-03-22T13:00", "resize", set(1, "DTSTART", "20270322T120000Z")],
    ["have 2 occurrences in place of 3", "retime", set(0, "RRULE", "FREQ=WEEKLY;COUNT=2")],
  ])("when it would %s", (what, effect, change) => {
    const other = "UID:other|SUMMARY:Other|DTSTART:20270316T090000Z";
    const edit = new EventEdit(mondays(WEEKLY, override("0322", "0322T1400", "Moved"), other), S);
    change(edit);
    expect(() => edit.save({ keys: ALL_KEYS, effect, lines: ["SUMMARY"] })).toThrow(what);
  });

  test("when an outdated version would come back", () => {
    const edit = new EventEdit(report("faults/one-uid-counting-sequence"), A);
    edit.remove(2);
    expect(() => edit.save({ keys: ALL_KEYS, effect: "remove" })).toThrow('bring back the outdated "Glass"');
  });
});

describe("entries that are not shown", () => {
  test("are named when they are deleted with the event that has their uid", () => {
    expect(deleteEvent(report("faults/one-uid-counting-sequence"), A).warnings).toEqual([
      "These entries with the same uid were not shown, and are removed too: " +
        '"Paper" (2027-03-08, line 4), "Glass" (2027-03-15, line 12).',
    ]);
  });

  test("stay, and stay hidden, when that event is moved", () => {
    const moved = moveOccurrence(report("faults/one-uid-counting-sequence"), { ...A, newStart: "2027-03-23" });
    expect([agenda(moved), linesOf(moved, /^SUMMARY/).length]).toEqual([["03-23 Garden"], 3]);
  });

  test("are not named when they only repeat what is shown", () => {
    const copy = "UID:s|SUMMARY:S|DTSTART:20270315T090000Z";
    expect(deleteEvent(calendarOf(copy, copy), S).warnings).toEqual([]);
  });

  describe.each([
    ["of an excluded instance", SKIPS_22, [override("0322", "0322T1400", "Hidden")]],
    ["of no instance", `${WEEKLY}|SEQUENCE:2`, [override("0323", "0323T1400", "Hidden")]],
    ["that is cancelled", WEEKLY, [`${override("0322", "0322T0900", "Hidden")}|STATUS:CANCELLED`]],
    [
      "that is outdated",
      WEEKLY,
      [override("0322", "0322T1400", "Hidden"), `${override("0322", "0322T1500")}|SEQUENCE:1`],
    ],
  ])("an override %s", (_, lines, overrides) => {
    test.each([
      { ...ALL, start: "2027-03-15T11:00" },
      { ...ALL, start: "2027-03-16T09:00" },
      { ...ALL, durationMinutes: 30 },
      { ...ALL, rrule: "FREQ=DAILY;COUNT=20" },
      { ...ALL, rrule: "" },
      { ...ALL, title: "T" },
      { ...S, occurrence: "2027-03-15", scope: "following" as const, start: "2027-03-15T11:00" },
    ])("is kept or else named, and stays hidden, after %j", (options) => {
      const edited = updateEvent(mondays(lines, ...overrides), options);
      expect(edited.warnings.join().includes('"Hidden"')).toBe(!textOf(edited).includes("SUMMARY:Hidden"));
      expect(agenda(edited).join()).not.toContain("Hidden");
    });
  });
});

test.each(["2027-03-08", "2027-03-09"])(
  "a new place for %s moves nothing when the end comes before the start",
  (day) => {
    const calendar = report("faults/swapped-ends");
    for (const scope of ["this", "following", "all"] as const) {
      const edited = updateEvent(calendar, {
        ...AT,
        timeZone: "America/Los_Angeles",
        uid: "a",
        occurrence: day,
        scope,
        location: "There",
      });
      expect([agenda(edited), edited.event?.location]).toEqual([agenda({ calendar }), "There"]);
    }
  },
);

test.each(["VTODO", "VJOURNAL"])("a new event cannot have the uid of a %s", (name) => {
  const calendar = parseCalendar(wrap(`BEGIN:${name}\r\nUID:a\\,\r\n b\r\nEND:${name}\r\n`));
  expect(codeOf(() => createEvent(calendar, { ...NEW, uid: "a,b" }))).toBe("uid_exists");
  expect(createEvent(calendar, { ...NEW, uid: "a" }).changed).toBe(true);
});

describe("edits follow what a file means", () => {
  test("an override of an excluded instance stays in view however often its master changes", () => {
    let edited = { calendar: mondays(SKIPS_22, `${override("0322", "0322T1400", "Moved")}|SEQUENCE:1`) };
    edited = updateEvent(edited.calendar, { ...ALL, title: "T" });
    edited = excludeOccurrence(edited.calendar, { ...S, occurrence: "2027-03-29" });
    edited = updateEvent(edited.calendar, { ...ALL, start: "2027-03-15T11:00" });
    expect(agenda(edited)).toEqual(["03-15 11:00-12:00 T", "03-22 14:00-15:00 Moved"]);
    expect(agenda(excludeOccurrence(edited.calendar, { ...S, occurrence: "2027-03-22" }))).toEqual([
      "03-15 11:00-12:00 T",
    ]);
  });

  test("a quoted-printable line is kept whole, or replaced whole", () => {
    const title = "SUMMARY;ENCODING=QUOTED-PRINTABLE;CHARSET=UTF-8:Caf=C3=A9 =|am Markt";
    const calendar = calendarOf(`UID:s|${title}|DTSTART:20270315T080000Z|DURATION:PT1H|${WEEKLY}`);
    const moved = moveOccurrence(calendar, { ...S, occurrence: "2027-03-22", newStart: "2027-03-22T11:00" });
    expect(agenda(moved)[1]).toBe("03-22 11:00-12:00 Café am Markt");
    const renamed = updateEvent(calendar, { ...ALL, title: "1+1=20" });
    expect([agenda(renamed)[0], linesOf(renamed, /SUMMARY|Markt/)]).toEqual([
      "03-15 09:00-10:00 1+1=20",
      ["SUMMARY:1+1=20"],
    ]);
  });

  test("no event is added to a file whose METHOD would cancel it", () => {
    expect(() => createEvent(report("method-cancel-without-status"), NEW)).toThrow("The file has METHOD:CANCEL");
  });

  test.each([
    ["2027-03-09", ["03-09 S"]],
    ["2027-04-08", ["04-08 S"]],
    ["2027-05-31", ["05-31 S"]],
  ])("a yearly BYMONTHDAY series that is moved to %s still fires once a year", (start, expected) => {
    const calendar = calendarOf("UID:s|SUMMARY:S|DTSTART;VALUE=DATE:20250308|RRULE:FREQ=YEARLY;BYMONTHDAY=8");
    for (const scope of ["following", "all"] as const)
      expect(agenda(updateEvent(calendar, { ...S, occurrence: "2027-03-08", scope, start }))).toEqual(expected);
  });

  test("a yearly BYMONTHDAY series that fires every month goes on doing so when it is split", () => {
    const calendar = calendarOf("UID:s|SUMMARY:S|DTSTART;VALUE=DATE:20270315|RRULE:FREQ=YEARLY;BYMONTHDAY=8");
    const split = updateEvent(calendar, { ...S, occurrence: "2027-05-08", scope: "following", location: "There" });
    expect(agenda(split)).toEqual(agenda({ calendar }));
  });

  test("a start keeps a zone whose parameter is damaged", () => {
    const calendar = calendarOf("UID:s|SUMMARY:S|DTSTART;TID=Asia/Tokyo:20270315T170000|DTEND:20270315T180000");
    expect(agenda(updateEvent(calendar, { ...S, durationMinutes: 30 }))).toEqual(["03-15 09:00-09:30 S"]);
  });

  test("a new length leaves a floating range of a zoned series where it is", () => {
    const range = `UID:s|SUMMARY:R|RECURRENCE-ID;RANGE=THISANDFUTURE${BERLIN}20270322T090000|DTSTART:20270322T130000`;
    const edited = updateEvent(mondays(WEEKLY, range), { ...ALL, timeZone: "UTC", durationMinutes: 30 });
    expect(agenda(edited, "UTC")).toEqual(["03-15 08:00-08:30 S", "03-22 13:00-13:30 R", "03-29 11:00-11:30 R"]);
  });

  test("a yearly series with a range is split without a walk through the centuries", () => {
    const calendar = calendarOf(
      "UID:s|SUMMARY:S|DTSTART;VALUE=DATE:20270308|RRULE:FREQ=YEARLY;BYMONTHDAY=8|RDATE;VALUE=DATE:20270303",
      "UID:s|SUMMARY:R|RECURRENCE-ID;RANGE=THISANDFUTURE;VALUE=DATE:20270308|DTSTART;VALUE=DATE:20270308",
    );
    const split = updateEvent(calendar, { ...S, occurrence: "2027-03-08", scope: "following", title: "T" });
    expect(agenda(split)).toEqual(["03-03 S", "03-08 T"]);
  });

  test("of overrides without a master, one may name a day and another a time", () => {
    const day = "UID:s|RECURRENCE-ID;VALUE=DATE:20270315|DTSTART;VALUE=DATE:20270315|SUMMARY:Day";
    const calendar = calendarOf(day, override("0322", "0322T1400", "Time"));
    expect(agenda(deleteEvent(calendar, { ...S, occurrence: "2027-03-22T09:00" }))).toEqual(["03-15 Day"]);
    expect(agenda(deleteEvent(calendar, { ...S, occurrence: "2027-03-15" }))).toEqual(["03-22 14:00-15:00 Time"]);
  });
});
