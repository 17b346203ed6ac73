import { describe, expect, test } from "vitest";
import { deleteEvent, excludeOccurrence, markDone, moveOccurrence, updateEvent } from "../index.js";
import { calendarOf, codeOf } from "../testing/calendars.js";
import { AT, agenda, BERLIN, linesOf, mondays, override } from "./testing/edits.js";

const S = { ...AT, uid: "s" };
const FOUR = "RRULE:FREQ=WEEKLY;COUNT=4";
const update = (calendar, fields) => updateEvent(calendar, { ...S, ...fields });
const starts = (result) => agenda(result).map((row) => row.slice(0, 11));

describe("naming an occurrence", () => {
  test("one that the series lacks is refused with the nearest", () => {
    expect(() => excludeOccurrence(mondays(FOUR), { ...S, occurrence: "2027-04-06" })).toThrow(
      '"S" has no occurrence on 2027-04-06. The nearest are 2027-03-29T09:00:00+02:00, 2027-04-05T09:00:00+02:00.',
    );
  });

  test("a whole series is retimed, deleted or done only on purpose", () => {
    const edits = [
      [updateEvent, { start: "2027-03-15T10:00" }],
      [deleteEvent, {}],
      [deleteEvent, { scope: "following" }],
      [markDone, {}],
      [moveOccurrence, { newStart: "2027-03-16" }],
    ];
    for (const [edit, fields] of edits)
      expect(codeOf(() => edit(mondays(FOUR), { ...S, ...fields }))).toBe("scope_required");
  });

  test("a day with several is ambiguous", () => {
    expect(() => markDone(mondays("RRULE:FREQ=DAILY;BYHOUR=9,15"), { ...S, occurrence: "2027-03-16" })).toThrow(
      "several",
    );
  });

  test("moving one twice leaves one override, by its old date or its new one", () => {
    const once = moveOccurrence(mondays(FOUR), { ...S, occurrence: "2027-03-22", newStart: "2027-03-30" });
    const twice = moveOccurrence(once.calendar, { ...S, occurrence: "2027-03-30", newStart: "2027-03-23T11:00" });
    expect(agenda(once)).toContain("03-30 09:00-10:00 S");
    expect(linesOf(twice, /^(?:RECURRENCE|SEQUENCE)/)).toEqual([`RECURRENCE-ID${BERLIN}20270322T090000`, "SEQUENCE:2"]);
    expect(twice.event.toJSON()).toMatchObject({
      start: "2027-03-23T11:00:00+01:00",
      occurrence: "2027-03-22T09:00:00+01:00",
    });
  });

  test("what is so already changes nothing", () => {
    const one = { ...S, occurrence: "2027-03-22" };
    for (const scope of ["this", "following", "all"])
      expect(update(mondays(FOUR), { ...one, scope, title: "S", start: "2027-03-22T09:00" }).changed).toBe(false);
    for (const edit of [markDone, excludeOccurrence])
      expect(edit(edit(mondays(FOUR), one).calendar, one).changed).toBe(false);
  });
});

describe("all", () => {
  test.each([
    ["FREQ=WEEKLY;BYDAY=MO,WE;UNTIL=20270324T080000Z", "03-16", "FREQ=WEEKLY;BYDAY=TU,TH;UNTIL=20270325T225959Z"],
    ["FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,SU", "03-16", "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,MO;WKST=TU"],
    ["FREQ=MONTHLY;BYDAY=3MO", "03-11", "FREQ=MONTHLY;BYDAY=2TH"],
    ["FREQ=MONTHLY;BYDAY=MO;BYSETPOS=3", "03-30", "FREQ=MONTHLY;BYDAY=TU;BYSETPOS=-1"],
    ["FREQ=YEARLY;BYMONTH=3;BYMONTHDAY=15", "04-02", "FREQ=YEARLY;BYMONTH=4;BYMONTHDAY=2"],
    ["FREQ=DAILY;BYHOUR=9,15", "03-15", "FREQ=DAILY;BYHOUR=10,16"],
  ])("%s, moved to %s, is %s", (rule, day, moved) => {
    const result = update(mondays(`RRULE:${rule}`), { scope: "all", start: `2027-${day}T10:00` });
    expect(linesOf(result, /^RRULE/)).toEqual([`RRULE:${moved}`]);
  });

  test.each([
    ["FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR", "03-16"],
    ["FREQ=MONTHLY", "03-31"],
  ])("%s, moved to %s, needs a rule", (rule, day) => {
    expect(codeOf(() => update(mondays(`RRULE:${rule}`), { scope: "all", start: `2027-${day}T09:00` }))).toBe(
      "invalid_rule",
    );
  });

  test("the exceptions of a monthly series stay in their months", () => {
    const calendar = mondays(
      "RRULE:FREQ=MONTHLY;BYDAY=3MO;UNTIL=20270621T070000Z|EXDATE:20270419T070000Z",
      override("0517", "0517T0900", "May"),
    );
    const result = update(calendar, { scope: "all", occurrence: "2027-06-21", start: "2027-06-16T10:00" });
    expect(agenda(result)).toEqual(["03-17 10:00-11:00 S", "05-19 10:00-11:00 May", "06-16 10:00-11:00 S"]);
  });

  test("RDATEs, periods and dates as EXDATE move along", () => {
    const calendar = mondays(`${FOUR}|EXDATE;VALUE=DATE:20270322,20270405|RDATE;VALUE=PERIOD:20270401T120000Z/PT2H`);
    const result = update(calendar, { scope: "all", start: "2027-03-16T09:30" });
    expect(agenda(result)).toEqual(["03-16 09:30-10:30 S", "03-30 09:30-10:30 S", "04-02 14:30-16:30 S"]);
  });

  test("an exception on a time that a clock change skips stays attached", () => {
    const calendar = calendarOf(
      `UID:s|DTSTART${BERLIN}20270327T023000|RRULE:FREQ=DAILY;COUNT=3|EXDATE:20270328T013000Z`,
    );
    expect(starts(update(calendar, { scope: "all", start: "2027-03-27T08:00" }))).toEqual([
      "03-27 08:00",
      "03-29 08:00",
    ]);
  });

  test("a series becomes all-day and timed again, busy throughout", () => {
    const calendar = mondays(
      `RRULE:FREQ=WEEKLY;UNTIL=20270405T070000Z|EXDATE${BERLIN}20270322T090000`,
      override("0329", "0329T0900", "X"),
    );
    const dates = update(calendar, { scope: "all", start: "2027-03-15" });
    expect([agenda(dates), dates.event.busy]).toEqual([["03-15 S", "03-29 X", "04-05 S"], true]);
    expect(linesOf(dates, /^(?:RRULE|EXDATE|REC)/)).toEqual([
      "RRULE:FREQ=WEEKLY;UNTIL=20270405",
      "EXDATE;VALUE=DATE:20270322",
      "RECURRENCE-ID;VALUE=DATE:20270329",
    ]);
    expect(agenda(update(dates.calendar, { scope: "all", start: "2027-03-15T09:00" }))).toEqual(agenda({ calendar }));
  });

  test("with a new rule, exceptions keep their dates, and a lost one is named", () => {
    const calendar = mondays(`${FOUR}|EXDATE${BERLIN}20270322T090000`, override("0405", "0406T0900"));
    const result = update(calendar, {
      scope: "all",
      start: "2027-03-15T10:00",
      rrule: "FREQ=WEEKLY;BYDAY=MO,FR;COUNT=4",
    });
    expect(starts(result)).toEqual(["03-15 10:00", "03-19 10:00", "03-26 10:00"]);
    expect(result.warnings[0]).toContain("2027-04-05T09:00:00+02:00");
  });

  test("an empty rule leaves one event, and a rule makes a series of one", () => {
    const single = update(mondays(`${FOUR}|RDATE:20270501T090000Z`, override("0322", "0323T0900")), {
      scope: "all",
      rrule: "",
    });
    expect(starts(single)).toEqual(["03-15 09:00"]);
    expect(starts(update(single.calendar, { rrule: "FREQ=DAILY;COUNT=2" }))).toEqual(["03-15 09:00", "03-16 09:00"]);
  });

  test("without its rule, a series is the occurrence that was named", () => {
    const calendar = mondays(FOUR, override("0322", "0323T0900"));
    const only = update(calendar, { scope: "all", occurrence: "2027-03-29", start: "2027-03-30T11:00", rrule: "" });
    expect(starts(only)).toEqual(["03-30 11:00"]);
    expect(starts(update(calendar, { scope: "following", occurrence: "2027-03-22", rrule: "" }))).toEqual([
      "03-15 09:00",
      "03-23 09:00",
    ]);
  });

  test("an override that matches no instance neither vanishes nor comes back", () => {
    const calendar = mondays(
      "RRULE:FREQ=WEEKLY;COUNT=1|SEQUENCE:1",
      `${override("0316", "0320T0900", "Old")}`,
      `${override("0317", "0321T0900", "Shown")}|SEQUENCE:1`,
    );
    expect(agenda(update(calendar, { title: "T" }))).toEqual(["03-15 09:00-10:00 T", "03-21 09:00-10:00 Shown"]);
    expect(starts(update(calendar, { scope: "all", start: "2027-03-16T09:00" }))).toEqual([
      "03-16 09:00",
      "03-21 09:00",
    ]);
  });
});

describe("following", () => {
  test("COUNT is shared out, excluded instances included, and each exception goes to its half", () => {
    const calendar = mondays(
      `RRULE:FREQ=WEEKLY;COUNT=6|EXDATE${BERLIN}20270322T090000,20270405T090000|RDATE${BERLIN}20270317T090000,20270407T090000`,
      override("0412", "0310T0900"),
    );
    const result = update(calendar, { scope: "following", occurrence: "2027-03-29", title: "T" });
    expect(linesOf(result, /^(?:RRULE|EXDATE|RDATE)/).map((line) => line.replace(BERLIN, " "))).toEqual([
      "RRULE:FREQ=WEEKLY;UNTIL=20270322T225959Z",
      "EXDATE 20270322T090000",
      "RDATE 20270317T090000",
      "RRULE:FREQ=WEEKLY;COUNT=4",
      "EXDATE 20270405T090000",
      "RDATE 20270407T090000",
    ]);
    expect(agenda(result).map((row) => row.slice(0, 5) + row.at(-1))).toEqual([
      "03-10T",
      "03-15S",
      "03-17S",
      "03-29T",
      "04-07T",
      "04-19T",
    ]);
    expect(result.uid).not.toBe("s");
  });

  test("from the first occurrence, the series keeps its uid", () => {
    const result = update(mondays(`${FOUR}|EXDATE${BERLIN}20270315T090000`), {
      scope: "following",
      occurrence: "2027-03-22",
      title: "T",
    });
    expect([linesOf(result, /^UID/), agenda(result).length]).toEqual([["UID:s"], 3]);
  });

  test("interleaved rules that a split would upset are refused", () => {
    const calendar = mondays("RRULE:FREQ=DAILY;INTERVAL=2|RRULE:FREQ=DAILY;INTERVAL=3");
    expect(codeOf(() => update(calendar, { scope: "following", occurrence: "2027-03-17", title: "T" }))).toBe(
      "edit_failed",
    );
  });

  test("a series with no occurrence left is removed", () => {
    expect(linesOf(deleteEvent(mondays(FOUR), { ...S, scope: "following", occurrence: "2027-03-15" }), /^UID/)).toEqual(
      [],
    );
    expect(
      linesOf(excludeOccurrence(mondays("RRULE:FREQ=DAILY;COUNT=1"), { ...S, occurrence: "2027-03-15" }), /^UID/),
    ).toEqual([]);
  });
});

describe("THISANDFUTURE", () => {
  const range = override("0322", "0322T1400", "R", ";RANGE=THISANDFUTURE");
  const rows = (result) =>
    agenda(result)
      .map((row) => row.slice(6, 11) + row.at(-1))
      .join(" ");

  test.each([
    [{ occurrence: "2027-03-22", title: "T" }, "09:00S 14:00T 14:00R 14:00R"],
    [{ occurrence: "2027-03-29", title: "T" }, "09:00S 14:00R 14:00T 14:00R"],
    [{ occurrence: "2027-03-22", scope: "following", start: "2027-03-22T15:00" }, "09:00S 15:00R 15:00R 15:00R"],
    [{ occurrence: "2027-03-29", scope: "following", start: "2027-03-29T15:00" }, "09:00S 14:00R 15:00R 15:00R"],
    [{ scope: "all", start: "2027-03-15T10:00" }, "10:00S 15:00R 15:00R 15:00R"],
    [{ title: "T" }, "09:00T 14:00T 14:00T 14:00T"],
  ])("%j", (fields, expected) => {
    expect(rows(update(mondays(FOUR, range), fields))).toBe(expected);
  });

  test("a split at an occurrence with an override of its own keeps the range", () => {
    const calendar = mondays(FOUR, range, override("0329", "0329T1100", "X"));
    expect(rows(update(calendar, { occurrence: "2027-03-29", scope: "following", start: "2027-03-29T16:00" }))).toBe(
      "09:00S 14:00R 16:00X 16:00R",
    );
  });

  test("excluding its own occurrence keeps the later ones", () => {
    expect(rows(excludeOccurrence(mondays(FOUR, range), { ...S, occurrence: "2027-03-22" }))).toBe(
      "09:00S 14:00R 14:00R",
    );
  });
});

test.each([
  [";TZID=Eastern Standard Time:", "20270315T090000", "20270322T080000", "20270316T035959Z"],
  [":", "20270315T090000", "20270322T130000", "20270315T235959"],
  [":", "20270315T090000Z", "20270322T120000Z", "20270315T235959Z"],
])("a series written %s%s keeps that form", (zone, start, moved, until) => {
  const calendar = calendarOf(`UID:s|DTSTART${zone}${start}|DURATION:PT1H|${FOUR}`);
  const result = update(calendar, { scope: "following", occurrence: "2027-03-22", start: "2027-03-22T13:00" });
  expect(linesOf(result, /^DTSTART|UNTIL/)).toEqual([
    `DTSTART${zone}${start}`,
    `RRULE:FREQ=WEEKLY;UNTIL=${until}`,
    `DTSTART${zone}${moved}`,
  ]);
});

test("overrides without a master are edited one by one or together", () => {
  const calendar = calendarOf(
    override("0315", "0315T0900"),
    override("0322", "0322T0900"),
    `${override("0322", "0323T0900")}|SEQUENCE:1`,
  );
  expect(starts(excludeOccurrence(calendar, { ...S, occurrence: "2027-03-22" }))).toEqual(["03-15 09:00"]);
  expect(starts(update(calendar, { scope: "all", start: "2027-03-15T10:00" }))).toEqual(["03-15 10:00", "03-23 10:00"]);
  expect(codeOf(() => deleteEvent(calendar, S))).toBe("scope_required");
});
