import { expect, test } from "vitest";
import { moveOccurrence, updateEvent } from "../index.js";
import { calendarOf } from "../testing/calendars.js";
import { AT, agenda, mondays, override } from "./testing/edits.js";

const S = { ...AT, uid: "s" };
const starts = (result) => agenda(result).map((row) => row.slice(0, 11));

test("a time alone keeps the day that the event is on, while a weekday still counts from today", () => {
  const series = mondays("RRULE:FREQ=WEEKLY;COUNT=3", override("0329", "0330T0900"));
  const move = (occurrence, newStart) => starts(moveOccurrence(series, { ...S, occurrence, newStart }));
  expect(move("2027-03-22", "11:00")).toEqual(["03-15 09:00", "03-22 11:00", "03-30 09:00"]);
  expect(move("2027-03-29", "3pm").at(-1)).toBe("03-30 15:00");
  expect(move("2027-03-22", "tuesday 11:00")[0]).toBe("01-05 11:00");
  expect(starts(updateEvent(series, { ...S, scope: "all", start: "11:00" }))).toEqual([
    "03-15 11:00",
    "03-22 11:00",
    "03-30 09:00",
  ]);
});

test("each way out that is offered for a working week, moved by a day, does what it says", () => {
  const rule = "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR;COUNT=5";
  const moved = "FREQ=WEEKLY;BYDAY=TU,WE,TH,FR,SA;COUNT=5";
  const days = (start, rrule?) =>
    starts(updateEvent(mondays(`RRULE:${rule}`), { ...S, scope: "all", start, rrule }))
      .map((row) => row.slice(3, 5))
      .join(" ");
  expect(() => days("2027-03-16T10:00")).toThrow(
    `give a start on 2027-03-15 in "Europe/Berlin". To move every day along, add the rrule ${moved}.`,
  );
  expect(days("2027-03-15T10:00")).toBe("15 16 17 18 19");
  expect(days("2027-03-16T10:00", moved)).toBe("16 17 18 19 20");
  expect(days("2027-03-16T10:00", rule)).toBe("16 17 18 19 22");
});

const IN_UTC = "UID:s|SUMMARY:S|DTSTART:20270322T080000Z|DTEND:20270322T090000Z";

test.each([
  [undefined, "09:00-10:00"],
  ["11:00", "11:00-12:00"],
])(
  "a single event in UTC that gets a rule keeps its hour when the clocks change, with the start %s",
  (start, times) => {
    const result = updateEvent(calendarOf(IN_UTC), { ...S, start, rrule: "FREQ=WEEKLY;COUNT=2" });
    expect(agenda(result)).toEqual([`03-22 ${times} S`, `03-29 ${times} S`]);
    expect(result.assumed).toContain("the zone is Europe/Berlin");
  },
);

test("retiming a series that follows other clocks warns that the new time does not hold all year", () => {
  const retime = (calendar) => updateEvent(calendar, { ...S, scope: "all", start: "11:00" }).warnings;
  expect(retime(calendarOf(`${IN_UTC}|RRULE:FREQ=WEEKLY`))).toEqual([expect.stringContaining('clocks of "UTC"')]);
  expect(retime(mondays("RRULE:FREQ=WEEKLY"))).toEqual([]);
});

test("clearing the rule does not bring back an excluded first occurrence", () => {
  const lines = "RRULE:FREQ=WEEKLY|EXDATE:20270315T080000Z";
  const clear = (calendar) => starts(updateEvent(calendar, { ...S, scope: "all", rrule: "" }));
  expect(clear(mondays(lines))).toEqual(["03-22 09:00"]);
  expect(clear(mondays(lines, override("0322", "0323T1000")))).toEqual(["03-23 10:00"]);
});
