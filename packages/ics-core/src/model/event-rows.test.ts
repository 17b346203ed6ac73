import { expect, test } from "vitest";
import { calendarOf, spans } from "../testing/calendars.js";
import { fileOf } from "./calendar.js";

const series = (lines: string) => `UID:a|DTSTART:20270301T090000Z|DTEND:20270301T100000Z|${lines}`;

test.each([
  ["RRULE:FREQ=WEEKLY;UNTIL=20270401T000000Z|EXDATE:20270308T090000Z", []],
  ["RRULE:FREQ=WEEKLY;UNTIL=20270201T000000Z", ["until_before_start"]],
  ["RRULE:FREQ=WEEKLY;UNTIL=20270431T000000Z", ["unreadable_rule"]],
  ["RRULE:FREQ=WEEKLY;UNTIL=20270401;BYDAY=XX", ["unreadable_rule"]],
  ["RRULE:FREQ=WEEKLY;BYDAY=MO,;UNTIL=20270401", ["ignored_rule_part"]],
  ["RRULE:FREQ=WEEKLY;UNTIL=20270401;BYMOON=1", ["ignored_rule_part"]],
  ["RRULE:FREQ=WEEKLY;UNTIL=20270401|EXDATE:soon", ["unreadable_date"]],
  ["RRULE:FREQ=WEEKLY;UNTIL=20270401|RRULE:often", ["unreadable_rule"]],
])("the problems of %s are known before a query comes near it", (lines, codes) => {
  expect(calendarOf(series(lines)).problems.map(({ code }) => code)).toEqual(codes);
});

test("a series that is read late is found up to the end of its last instance", () => {
  const late = "DTSTART;TZID=Pacific/Pago_Pago:20270301T230000|DTEND;TZID=Pacific/Pago_Pago:20270321T230000";
  const calendar = calendarOf(`UID:a|${late}|RRULE:FREQ=MONTHLY;UNTIL=20270501`);
  expect(spans(calendar, { start: "2027-05-22T09:00", days: 1 })).toEqual(["2027-05-02T10:00Z/2027-05-22T10:00Z"]);
});

test("the UNTIL of an all-day series does not change that of a timed one with the same rule", () => {
  const rule = "DURATION:P1D|RRULE:FREQ=DAILY;UNTIL=20270302T080000Z";
  const calendar = calendarOf(`UID:a|DTSTART;VALUE=DATE:20270301|${rule}`, `UID:b|DTSTART:20270301T090000Z|${rule}`);
  expect(spans(calendar).filter((span) => span.includes("T"))).toEqual(["2027-03-01T09:00Z/2027-03-02T09:00Z"]);
});

test("the rows of a uid are the same, whether they are looked up or listed", () => {
  const override = "UID:a|RECURRENCE-ID:20270308T090000Z|DTSTART:20270309T090000Z";
  const events = [
    series("RRULE:FREQ=WEEKLY"),
    "DTSTART:20270301",
    override,
    series("SEQUENCE:2"),
    "UID:é|DTSTART:20270301",
  ];
  const [listed, lookedUp] = [0, 1].map(() => fileOf(calendarOf(...events)));
  expect([...listed.rowsByUid.values()]).toEqual([[0, 2, 3], [1], [4]]);
  for (const [uid, rows] of listed.rowsByUid) expect(lookedUp.rowsOf(uid)).toEqual(rows);
  expect(lookedUp.rowsOf("b")).toEqual([]);
});
