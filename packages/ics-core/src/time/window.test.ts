import { expect, test } from "vitest";
import { Temporal } from "../index.js";
import { codeOf } from "../testing/calendars.js";
import { parseMinutes } from "./arguments.js";
import { DAY, dateOfDay, dayOfDate } from "./civil.js";
import { formatInstant } from "./format.js";
import { resolveDateTime, resolveWindow } from "./window.js";

// A Friday, two days before the clocks go forward.
const VIEW = { now: "2027-03-26T10:30", timeZone: "Europe/Berlin" };

test.each([
  ["2027-03-08", "2027-03-08"],
  ["2027-03-08 14:00", "2027-03-08T14:00:00+01:00"],
  ["2027-03-08T14:00Z", "2027-03-08T15:00:00+01:00"],
  ["2027-03-08T14:00-05:00", "2027-03-08T20:00:00+01:00"],
  ["2027-03-08T14:00[Asia/Tokyo]", "2027-03-08T06:00:00+01:00"],
  ["2027-03-28T02:30", "2027-03-28T03:30:00+02:00"],
  ["2027-10-31T02:30", "2027-10-31T02:30:00+02:00"],
  ["now", "2027-03-26T10:30:00+01:00"],
  ["Yesterday", "2027-03-25"],
  ["friday", "2027-03-26"],
  ["next friday", "2027-04-02"],
  ["next monday", "2027-03-29"],
  ["last friday", "2027-03-19"],
  ["mon 14:00", "2027-03-29T14:00:00+02:00"],
  ["tomorrow at 12am", "2027-03-27T00:00:00+01:00"],
  ["this week", "2027-03-22"],
  ["+3d", "2027-03-29T10:30:00+02:00"],
  ["-2w", "2027-03-12T10:30:00+01:00"],
  ["+90m", "2027-03-26T12:00:00+01:00"],
])("%s is %s", (value, resolved) => expect(resolveDateTime(value, VIEW).resolved).toBe(resolved));

test.each([
  ["03/04/2027", /ambiguous.*2027-03-08/],
  ["2027-02-30", /no date or time that exists/],
  ["friday 25:00", /not a time that is understood/],
  ["+9999999w", /years 1 to 9999/],
])("%s is refused", (value, message) => expect(() => resolveDateTime(value, VIEW)).toThrow(message));

test.each([
  [{}, "03-26T00:00", "04-02T00:00"],
  [{ start: "now", days: 3 }, "03-26T10:30", "03-29T00:00"],
  [{ start: "monday", end: "friday" }, "03-29T00:00", "04-03T00:00"],
  [{ start: "next month" }, "04-01T00:00", "05-01T00:00"],
  [{ end: "next week" }, "03-26T00:00", "04-05T00:00"],
  [
    { start: Temporal.PlainDate.from("2027-03-08"), end: Temporal.PlainDate.from("2027-03-08") },
    "03-08T00:00",
    "03-09T00:00",
  ],
  [
    { start: new Date("2027-03-08T08:00Z"), end: Temporal.ZonedDateTime.from("2027-03-08T09:00[America/Lima]") },
    "03-08T09:00",
    "03-08T15:00",
  ],
])("the window %j", (query, start, end) => {
  const { startMs, endMs, zone } = resolveWindow({ ...VIEW, ...query });
  expect([startMs, endMs].map((ms) => formatInstant(ms, zone).slice(5, 16))).toEqual([start, end]);
});

test.each([
  [{ start: "today" }, "invalid_argument"],
  [{ start: "2027-03-08", end: "2027-03-07" }, "invalid_argument"],
  [{ start: "2027-03-08", end: "2027-03-09", days: 2 }, "invalid_argument"],
  [{ start: new Date(Number.NaN) }, "invalid_argument"],
  [{ start: "2027-03-08", days: 1e300 }, "window_too_long"],
  [{ start: "2027-03-08", end: "2037-03-09" }, "window_too_long"],
  [{ start: "2027-03-08", end: "2037-03-08" }, undefined],
])("the window %j gives %s", (query, code) => expect(codeOf(() => resolveWindow(query))).toBe(code));

test("date arithmetic agrees with Date", () => {
  const wrong = [];
  for (let day = dayOfDate(1, 1, 1); day < dayOfDate(10_000, 1, 1); day += day > -40_000 && day < 60_000 ? 1 : 73) {
    const [date, ours] = [new Date(day * DAY), dateOfDay(day)];
    const same =
      ours.year === date.getUTCFullYear() && ours.month === date.getUTCMonth() + 1 && ours.day === date.getUTCDate();
    if (!same || dayOfDate(ours.year, ours.month, ours.day) !== day) wrong.push(day);
  }
  expect(wrong).toEqual([]);
});

test("lengths of time", () => {
  expect(["45m", "1h30m", "1.5h", "90", "2 hours", "1d"].map(parseMinutes)).toEqual([45, 90, 90, 90, 120, 1440]);
  expect(["", "soon", "1 30", "-5m"].map((text) => codeOf(() => parseMinutes(text)))).toEqual(
    Array(4).fill("invalid_argument"),
  );
});
