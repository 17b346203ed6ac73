import { expect, test } from "vitest";
import { excludeOccurrence } from "../index.js";
import { calendarOf, codeOf } from "../testing/calendars.js";
import { AT, agenda, BERLIN, linesOf, mondays, override } from "./testing/edits.js";

const RULE = "RRULE:FREQ=WEEKLY;COUNT=4";
const SKIP = `EXDATE${BERLIN}20270322T090000`;
const cancelled = (day: string, range = "") => `UID:s|RECURRENCE-ID${range}${BERLIN}2027${day}T090000|STATUS:CANCELLED`;
const restore = (calendar, occurrence: string) =>
  excludeOccurrence(calendar, { ...AT, uid: "s", occurrence, restore: true });
const days = (result): string =>
  agenda(result)
    .map((line) => line.slice(0, 5))
    .join(" ");

test.each([
  ["an EXDATE", [SKIP]],
  ["an EXDATE in a list, in UTC", ["EXDATE:20270322T080000Z,20270301T080000Z"]],
  ["a date", ["EXDATE;VALUE=DATE:20270322"]],
  ["several EXDATEs", [`${SKIP}|${SKIP},20270322T090000|EXDATE:20270322T080000Z|EXDATE:20270322`]],
  ["a cancelled override", ["X-A:1", cancelled("0322")]],
  ["a cancelled override that outdates a moved one", ["X-A:1", override("0322", "0323T1000"), cancelled("0322")]],
  ["both", [SKIP, cancelled("0322")]],
])("an occurrence that is skipped by %s comes back, and no other", (_, [lines, ...others]) => {
  const result = restore(mondays(`${RULE}|EXDATE${BERLIN}20270329T090000|${lines}`, ...others), "2027-03-22");
  expect(agenda(result)).toEqual(["03-15 09:00-10:00 S", "03-22 09:00-10:00 S", "04-05 09:00-10:00 S"]);
  expect([result.event.occurrence, linesOf(result, /SEQUENCE/)]).toEqual(["2027-03-22T09:00:00+01:00", ["SEQUENCE:1"]]);
  const again = restore(result.calendar, "2027-03-22");
  expect([again.changed, again.bytes, again.event.id]).toEqual([false, result.bytes, result.event.id]);
});

test("an override that an EXDATE hid comes back with its changes", () => {
  const { event } = restore(mondays(`${RULE}|${SKIP}`, override("0322", "0323T1400", "Moved")), "2027-03-22");
  expect(event.toJSON()).toMatchObject({ title: "Moved", start: "2027-03-23T14:00:00+01:00" });
});

test("of a day that is excluded whole, the other occurrences stay skipped", () => {
  const calendar = mondays(
    "RRULE:FREQ=DAILY;BYHOUR=9,12,15;COUNT=4|EXDATE;VALUE=DATE:20270315",
    override("0315", "0315T2000").replace("T090000", "T100000"),
  );
  expect(() => restore(calendar, "2027-03-15")).toThrow("There are several occurrences on 2027-03-15.");
  expect(agenda(restore(calendar, "2027-03-15T12:00"))).toEqual(["03-15 12:00-13:00 S", "03-16 09:00-10:00 S"]);
});

test("a date names the one skipped occurrence of its day", () => {
  const calendar = mondays(`RRULE:FREQ=DAILY;BYHOUR=9,12;COUNT=2|EXDATE${BERLIN}20270315T120000`);
  expect(agenda(restore(calendar, "2027-03-15"))).toEqual(["03-15 09:00-10:00 S", "03-15 12:00-13:00 S"]);
});

test("a day of an all-day series comes back", () => {
  const calendar = calendarOf(
    `UID:s|DTSTART;VALUE=DATE:20270315|${RULE}|EXDATE:20270322,20270329|${SKIP.replace("T09", "T00")}`,
  );
  expect(days(restore(calendar, "2027-03-22"))).toBe("03-15 03-22 04-05");
});

test.each(["03-22", "03-29"])("%s comes back alone from a cancellation of all following", (day) => {
  const result = restore(mondays(RULE, cancelled("0322", ";RANGE=THISANDFUTURE")), `2027-${day}`);
  expect(agenda(result)).toEqual(["03-15 09:00-10:00 S", `${day} 09:00-10:00 S`]);
});

test("without a master, the override loses its status", () => {
  const calendar = calendarOf(`${override("0322", "0322T1100")}|STATUS:CANCELLED`, cancelled("0329"));
  expect(agenda(restore(calendar, "2027-03-22"))).toEqual(["03-22 11:00-12:00 S"]);
  expect(() => restore(calendar, "2027-03-29")).toThrow("the calendar holds only its cancellation");
});

test("an occurrence that the series never had is not found, even when it is listed as skipped", () => {
  const calendar = mondays(`${RULE}|EXDATE${BERLIN}20270323T090000`, cancelled("0324"));
  for (const day of ["2027-03-23", "2027-03-24", "2027-03-25"])
    expect(codeOf(() => restore(calendar, day))).toBe("occurrence_not_found");
});

test("an occurrence that an EXRULE excludes is refused", () => {
  const attempt = () => restore(mondays(`${RULE}|EXRULE:FREQ=MONTHLY;BYMONTHDAY=22`), "2027-03-22");
  expect(codeOf(attempt)).toBe("not_editable");
  expect(attempt).toThrow(
    `The occurrence 2027-03-22T09:00:00+01:00 of "S" cannot be restored: the series' EXRULE excludes it.`,
  );
});
