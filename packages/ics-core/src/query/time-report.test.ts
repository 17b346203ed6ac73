import { expect, test } from "vitest";
import { parseCalendar } from "../model/calendar.js";
import { reportTime } from "./time-report.js";

const calendarOf = (id, ...events) => {
  const lines = events.flatMap((event) => ["BEGIN:VEVENT", ...event.split("|"), "END:VEVENT"]);
  return parseCalendar(["BEGIN:VCALENDAR", ...lines, "END:VCALENDAR", ""].join("\r\n"), { id, me: ["me@example.com"] });
};
const at = (start, hours) => `DTSTART:202703${start}0000Z|DURATION:PT${hours}H`;
const guest = (address, answer = "ACCEPTED") => `ATTENDEE;PARTSTAT=${answer}:mailto:${address}`;
const REVIEW = `UID:a|SUMMARY:Review|${at("08T09", 2)}|CATEGORIES:Team,team|ORGANIZER;CN=Ana:mailto:ana@example.com|${guest("ANA@example.com")}|${guest("me@example.com")}|${guest("bo@example.com")}|${guest("cy@other.test", "DECLINED")}`;
const CALENDARS = [
  calendarOf(
    "work",
    REVIEW,
    `UID:b|SUMMARY:review|${at("08T10", 2)}|${guest("ana@example.com")}|${guest("di@other.test")}`,
    `UID:declined|${at("09T09", 1)}|${guest("me@example.com", "DECLINED")}`,
    `UID:free|${at("09T11", 1)}|TRANSP:TRANSPARENT`,
    `UID:cancelled|${at("09T13", 1)}|STATUS:CANCELLED`,
    "UID:day|DTSTART;VALUE=DATE:20270310|TRANSP:OPAQUE",
  ),
  calendarOf("xtra", REVIEW, `UID:night|SUMMARY:Train|${at("14T23", 2)}`, `UID:early|SUMMARY:Train|${at("07T22", 3)}`),
];
const report = (groupBy, more = {}) => {
  const { rows, totalMinutes } = reportTime(CALENDARS, { start: "2027-03-08", days: 21, groupBy, ...more });
  return [
    totalMinutes / 60,
    ...rows.map(({ key, name, minutes, count }) => `${name ?? key} ${minutes / 60}h ${count}`),
  ];
};

test.each([
  ["calendar", ["work 3h 2", "xtra 3h 2"]],
  ["title", ["Review 3h 2", "Train 3h 2"]],
  ["category", ["(none) 5h 3", "Team 2h 1"]],
  ["attendee", ["Ana 3h 2", "bo@example.com 2h 1", "di@other.test 2h 1"]],
  ["domain", ["example.com 3h 2", "other.test 2h 1"]],
  ["week", ["2027-03-08 5h 4", "2027-03-15 1h 1", "2027-03-22 0h 0"]],
])("by %s, overlaps and copies count once, and only busy time within the window", (groupBy, rows) => {
  expect(report(groupBy)).toEqual([6, ...rows]);
});

test("a query narrows the total too", () => {
  expect(report("calendar", { query: "train" })).toEqual([3, "xtra 3h 2"]);
});
