import { expect, test } from "vitest";
import { createEvent, deleteEvent, getOccurrences, updateEvent } from "../index.js";
import { plainRule } from "../model/spelling.js";
import { calendarOf, codeOf } from "../testing/calendars.js";
import { AT, linesOf } from "./testing/edits.js";

const S = { ...AT, timeZone: "UTC", uid: "s" };
const seriesOf = (day: string, rule: string) =>
  calendarOf(`UID:s|SUMMARY:S|DTSTART:${day}T090000Z|DURATION:PT1H|RRULE:RSCALE=${rule}`);
const startsOf = ({ calendar }) =>
  getOccurrences([calendar], { start: "2024-01-01", end: "2032-12-31", timeZone: "UTC" }).map(({ startMs }) => startMs);
const dayOf = (ms: number) => new Date(ms).toISOString().slice(0, 10);

const SERIES = [
  ["20270131", "GREGORIAN;FREQ=MONTHLY;SKIP=BACKWARD;COUNT=8"],
  ["20270131", "GREGORIAN;FREQ=MONTHLY;SKIP=FORWARD;COUNT=8"],
  ["20240229", "GREGORIAN;FREQ=YEARLY;SKIP=FORWARD"],
  ["20240229", "GREGORIAN;FREQ=YEARLY;BYMONTHDAY=29;SKIP=BACKWARD"],
  ["20240217", "HEBREW;FREQ=YEARLY;SKIP=FORWARD"],
  ["20240217", "HEBREW;FREQ=YEARLY;BYMONTH=5L;BYMONTHDAY=8;SKIP=BACKWARD;UNTIL=20300101T000000Z"],
  ["20240917", "CHINESE;FREQ=YEARLY"],
  ["20240917", "CHINESE;FREQ=YEARLY;BYMONTH=8;BYMONTHDAY=15"],
];

test.each(SERIES)("from %s, %s keeps its days when it is split, ended or given another hour", (day, rule) => {
  const calendar = seriesOf(day, rule);
  const starts = startsOf({ calendar });
  for (const index of [1, 2]) {
    const occurrence = dayOf(starts[index]);
    const at = { ...S, occurrence, scope: "following" as const };
    expect(startsOf(updateEvent(calendar, { ...at, title: "T" }))).toEqual(starts);
    expect(startsOf(deleteEvent(calendar, at))).toEqual(starts.slice(0, index));
    for (const scope of ["following", "all"] as const) {
      const later = starts.map((ms, place) => (scope === "all" || place >= index ? ms + 3_600_000 : ms));
      expect(startsOf(updateEvent(calendar, { ...at, scope, start: `${occurrence}T10:00` }))).toEqual(later);
    }
  }
});

test.each(SERIES.slice(4))("from %s, %s moves by a day in its own calendar", (day, rule) => {
  const calendar = seriesOf(day, rule);
  const later = startsOf({ calendar }).map((ms) => ms + 86_400_000);
  const move = {
    ...S,
    scope: "all" as const,
    occurrence: dayOf(later[1] - 86_400_000),
    start: `${dayOf(later[1])}T09:00`,
  };
  expect(startsOf(updateEvent(calendar, move))).toEqual(later);
});

test("an edit that the rule cannot follow is refused", () => {
  const quarterly = seriesOf("20270131", "GREGORIAN;FREQ=MONTHLY;INTERVAL=3;SKIP=FORWARD");
  const split = { ...S, occurrence: "2027-05-01", scope: "following" as const, title: "T" };
  expect(codeOf(() => updateEvent(quarterly, split))).toBe("invalid_rule");
  const adar = seriesOf("20240217", "HEBREW;FREQ=YEARLY;BYMONTH=5L;BYMONTHDAY=8;SKIP=FORWARD");
  const move = { ...S, occurrence: "2025-03-08", scope: "all" as const, start: "2025-04-06T09:00" };
  expect(codeOf(() => updateEvent(adar, move))).toBe("invalid_rule");
});

test("an event is created with a leap month, if its start fits", () => {
  const create = (start: string, rrule: string) => createEvent(calendarOf(), { ...S, title: "S", start, rrule });
  const rule = "FREQ=YEARLY;RSCALE=HEBREW;BYMONTH=5L;BYMONTHDAY=8;SKIP=FORWARD;COUNT=2";
  const created = create("2027-02-15", rule);
  expect([linesOf(created, /^RRULE/), startsOf(created).map(dayOf)]).toEqual([
    [`RRULE:${rule}`],
    ["2027-02-15", "2028-03-06"],
  ]);
  expect(() => create("2027-02-08", rule)).toThrow("The first date that fits is Mon 2027-02-15");
  expect(() => create("2027-01-31", "FREQ=MONTHLY;SKIP=FORWARD")).toThrow("SKIP needs RSCALE");
});

test("an alias and a stated default do not change what a rule means", () => {
  expect(plainRule("rscale=islamicc;FREQ=YEARLY;SKIP=OMIT")).toBe(plainRule("FREQ=YEARLY;RSCALE=ISLAMIC-CIVIL"));
});
