import { describe, expect, test } from "vitest";
import { getOccurrences } from "../index.js";
import { calendarOf, codeOf, spans, YEAR_2027 } from "../testing/calendars.js";

const BERLIN = { ...YEAR_2027, timeZone: "Europe/Berlin" };
const starts = (...events) => spans(calendarOf(...events), BERLIN).map((span) => span.slice(5, span.indexOf("/")));
const WEEKLY = "UID:a|DTSTART;TZID=Europe/Berlin:20270315T090000|DURATION:PT1H|RRULE:FREQ=WEEKLY;COUNT=4";

test.each([
  [
    "a start off the rule uses up one of COUNT",
    "DTSTART:20270302|RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=2",
    ["03-02", "03-08"],
  ],
  ["UNTIL before the start leaves nothing", "DTSTART:20270302|RRULE:FREQ=DAILY;UNTIL=20270301", []],
  [
    "Exchange's UNTIL includes the next date",
    "DTSTART:20270301|RRULE:FREQ=DAILY;UNTIL=20270301T183000Z",
    ["03-01", "03-02"],
  ],
  ["any other UTC UNTIL counts by its date", "DTSTART:20270301|RRULE:FREQ=DAILY;UNTIL=20270301T235959Z", ["03-01"]],
  ["EXRULE applies", "DTSTART:20270305|RRULE:FREQ=DAILY;COUNT=4|EXRULE:FREQ=WEEKLY;BYDAY=SA,SU", ["03-05", "03-08"]],
  [
    "plain and numbered weekdays unite",
    "DTSTART:20270322|RRULE:FREQ=MONTHLY;BYDAY=MO,-1FR;COUNT=3",
    ["03-22", "03-26", "03-29"],
  ],
  ["months without the day are skipped", "DTSTART:20270131|RRULE:FREQ=MONTHLY;COUNT=3", ["01-31", "03-31", "05-31"]],
  ["a date ignores BYHOUR", "DTSTART:20270301|RRULE:FREQ=DAILY;BYHOUR=1,2;COUNT=2", ["03-01", "03-02"]],
  ["COUNT is counted from long ago", "DTSTART:19500101T120000Z|RRULE:FREQ=DAILY;COUNT=28125", ["01-01T13:00+01:00"]],
  [
    "a huge INTERVAL gives the start alone",
    "DTSTART:20270301|RRULE:FREQ=YEARLY;INTERVAL=99999999999999999999",
    ["03-01"],
  ],
  [
    "an hourly series has one instance where the clock skips",
    "DTSTART;TZID=Europe/Berlin:20270328T010000|RRULE:FREQ=HOURLY;COUNT=4",
    ["03-28T01:00+01:00", "03-28T03:00+02:00", "03-28T04:00+02:00"],
  ],
])("%s", (_, lines, expected) => expect(starts(`UID:a|${lines}`)).toEqual(expected));

test("DTEND gives an elapsed length, and days in a DURATION follow the clock", () => {
  const start = "UID:a|DTSTART;TZID=Europe/Berlin:20270320T120000|RRULE:FREQ=WEEKLY;COUNT=2";
  const secondEnd = (end) => spans(calendarOf(`${start}|${end}`), BERLIN)[1].split("/")[1];
  expect(secondEnd("DTEND;TZID=Europe/Berlin:20270321T120000")).toBe("2027-03-28T13:00+02:00");
  expect(secondEnd("DURATION:P1D")).toBe("2027-03-28T12:00+02:00");
});

test("a floating series follows each viewer, under one id", () => {
  const calendar = calendarOf("UID:a|DTSTART:20270301T090000|RRULE:FREQ=DAILY;COUNT=2|EXDATE:20270301T090000");
  const seen = ["Asia/Tokyo", "America/Lima"].flatMap((timeZone) =>
    getOccurrences([calendar], { ...YEAR_2027, timeZone }),
  );
  expect(seen.map(({ occurrence }) => occurrence)).toEqual(["2027-03-02T09:00:00+09:00", "2027-03-02T09:00:00-05:00"]);
  expect(seen[0].id).toBe(seen[1].id);
});

describe("overrides", () => {
  test("THISANDFUTURE moves the later instances on the wall clock, across a clock change", () => {
    const moved = "UID:a|RECURRENCE-ID;RANGE=THISANDFUTURE:20270322T080000Z|DTSTART;TZID=Europe/Berlin:20270328T100000";
    expect(starts(WEEKLY, moved)).toEqual([
      "03-15T09:00+01:00",
      "03-28T10:00+02:00",
      "04-04T10:00+02:00",
      "04-11T10:00+02:00",
    ]);
  });

  test("a cancellation needs no start, and can hold for the future", () => {
    expect(starts(WEEKLY, "UID:a|RECURRENCE-ID;RANGE=THISANDFUTURE:20270322T080000Z|STATUS:CANCELLED")).toEqual([
      "03-15T09:00+01:00",
    ]);
  });

  test("a moved instance keeps its id and its original start", () => {
    const second = (...events) => getOccurrences([calendarOf(WEEKLY, ...events)], BERLIN)[1];
    const moved = second("UID:a|RECURRENCE-ID;VALUE=DATE:20270322|DTSTART:20270323T080000Z");
    expect([moved.id, moved.occurrence, moved.start.day]).toEqual([second().id, "2027-03-22T09:00:00+01:00", 23]);
  });

  test("one that matches no instance is dropped only when it is older than the master", () => {
    const stray = "UID:a|RECURRENCE-ID:20270601T080000Z|DTSTART:20270601T080000Z";
    expect([starts(WEEKLY, stray).length, starts(`${WEEKLY}|SEQUENCE:1`, stray).length]).toEqual([5, 4]);
  });

  test("an unreadable RECURRENCE-ID does not displace the series", () => {
    expect(starts(WEEKLY, "UID:a|SEQUENCE:3|RECURRENCE-ID:soon|DTSTART:20270601T080000Z")).toHaveLength(5);
  });
});

describe("limits", () => {
  const flood = "UID:flood|DTSTART:20200101T000000Z|RRULE:FREQ=SECONDLY";

  test.each([flood, `${flood}|EXRULE:FREQ=SECONDLY`, `${flood};COUNT=999999999`])(
    "%s is refused, and the rest answers",
    (lines) => {
      const calendar = calendarOf(lines, WEEKLY);
      const errors = [];
      expect(codeOf(() => spans(calendar))).toBe("too_many_instances");
      expect(spans(calendar, { ...YEAR_2027, onError: (error) => errors.push(error.message) })).toHaveLength(4);
      expect(errors).toEqual([expect.stringMatching(/"flood".*100,000/)]);
    },
  );

  test("exactly 100,000 instances are allowed", () => {
    expect(getOccurrences([calendarOf(flood)], { start: "2027-01-01", end: "2027-01-02T03:46:40" })).toHaveLength(
      100_000,
    );
  });
});
