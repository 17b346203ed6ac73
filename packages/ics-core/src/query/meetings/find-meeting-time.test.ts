import { describe, expect, test } from "vitest";
import { findMeetingTime, parseCalendar } from "../../index.js";
import { calendarOf, codeOf, wrap } from "../../testing/calendars.js";

const MONDAY = { start: "2027-03-08", days: 1, timeZone: "UTC" };
const busy = (...events) => [calendarOf(...events.map((lines, index) => `UID:${index}|${lines}`))];
const at = (start, length) => `DTSTART:202703${start}00Z|DURATION:${length}`;
const short = (slot) => slot.toJSON().start.slice(8, 16);
const ranked = (participants, query = {}) => findMeetingTime(participants, { ...MONDAY, ...query }).slots.map(short);
const starts = (participants, query = {}) => ranked(participants, query).sort();

describe("zones", () => {
  const pair = [{ name: "me" }, { name: "ana", timeZone: "America/New_York" }];

  test.each([
    ["2027-03-08", ["08T15:00", "08T16:00"]],
    ["2027-03-15", ["15T14:00", "15T15:00", "15T16:00"]],
    ["2027-03-29", ["29T15:00", "29T16:00"]],
  ])("New York and Berlin share the right hours on %s", (start, expected) => {
    expect(starts(pair, { start, timeZone: "Europe/Berlin", durationMinutes: 60, stepMinutes: 60 })).toEqual(expected);
  });

  test("local has each person's own time and weekday", () => {
    const people = [
      { name: "la", timeZone: "America/Los_Angeles", workingHours: "16:00-17:00" },
      { name: "adelaide", timeZone: "Australia/Adelaide" },
    ];
    const { slots } = findMeetingTime(people, { ...MONDAY, start: "2027-03-09", durationMinutes: 60 });
    expect(JSON.parse(JSON.stringify(slots))).toEqual([
      {
        start: "2027-03-09T00:00:00Z",
        end: "2027-03-09T01:00:00Z",
        weekday: "Tue",
        minutes: 60,
        local: [
          {
            name: "la",
            timezone: "America/Los_Angeles",
            start: "2027-03-08T16:00:00-08:00",
            end: "2027-03-08T17:00:00-08:00",
            weekday: "Mon",
          },
          {
            name: "adelaide",
            timezone: "Australia/Adelaide",
            start: "2027-03-09T10:30:00+10:30",
            end: "2027-03-09T11:30:00+10:30",
            weekday: "Tue",
          },
        ],
      },
    ]);
  });

  test("a day off is a day in its owner's zone", () => {
    const calendars = busy("DTSTART:20270309|TRANSP:OPAQUE");
    const tokyo = { name: "t", calendars, timeZone: "Asia/Tokyo", workingHours: "00:00-24:00" };
    expect(starts([tokyo], { durationMinutes: 60 }).at(-1)).toBe("08T14:00");
  });
});

describe("busy time", () => {
  const me = (...events) => [{ name: "me", calendars: busy(...events), workingHours: "09:00-13:00" }];
  const HALF_HOURS = { stepMinutes: 30 };

  test("travel to and from an event is busy, and the buffer lies outside it", () => {
    const travel = "X-APPLE-TRAVEL-DURATION;VALUE=DURATION:PT1H|X-APPLE-TRAVEL-RETURN-DURATION:PT30M";
    const people = me(`${at("08T1100", "PT30M")}|${travel}`);
    expect(starts(people, HALF_HOURS)).toEqual(["08T09:00", "08T09:30", "08T12:00", "08T12:30"]);
    expect(starts(people, { ...HALF_HOURS, bufferMinutes: 5 })).toEqual(["08T09:00", "08T12:30"]);
  });

  test("travel to an event after the window counts, and travel to a free one does not", () => {
    const trip = `${at("09T0600", "PT1H")}|X-APPLE-TRAVEL-DURATION:PT20H30M`;
    expect(starts(me(trip), HALF_HOURS)).toEqual(["08T09:00"]);
    expect(starts(me(`${trip}|TRANSP:TRANSPARENT`), HALF_HOURS)).toHaveLength(8);
  });

  test("VFREEBUSY periods and notice are respected", () => {
    const calendars = [parseCalendar(wrap("BEGIN:VFREEBUSY\r\nFREEBUSY:20270308T120000Z/PT5H\r\nEND:VFREEBUSY\r\n"))];
    const query = { now: "2027-03-08T10:05:00Z", minNoticeMinutes: 60 };
    expect(starts([{ name: "me", calendars }], query)).toEqual(["08T11:15", "08T11:30"]);
  });

  test("a flooding series never looks free", () => {
    const calendars = busy(`${at("08T0000", "PT1S")}|RRULE:FREQ=SECONDLY`);
    const errors = [];
    const query = { ...MONDAY, onError: (error) => errors.push(error.code) };
    expect(codeOf(() => findMeetingTime([{ name: "a", calendars }], query))).toBe("too_many_instances");
    const { slots } = findMeetingTime([{ name: "me" }, { name: "a", calendars, optional: true }], query);
    expect([slots[0].local.map(({ name }) => name), errors]).toEqual([["me"], ["too_many_instances"]]);
  });
});

describe("ranking", () => {
  test("the first slots are on different days, and then an hour apart", () => {
    expect(ranked([{ name: "me" }], { days: 3, limit: 5 })).toEqual([
      "08T10:00",
      "09T10:00",
      "10T10:00",
      "08T11:00",
      "09T11:00",
    ]);
  });

  test("the worst-off person's hour goes before the earliest start", () => {
    const people = [{ name: "me" }, { name: "ana", timeZone: "America/New_York", workingHours: "06:00-14:00" }];
    expect(ranked(people, { limit: 3 })).toEqual(["08T15:00", "08T14:00", "08T16:00"]);
  });

  test("optional people go before the hour and the day, but not before the spacing", () => {
    const ben = { name: "ben", optional: true, workingHours: "tue 16:00-17:00" };
    const { slots } = findMeetingTime([{ name: "me" }, ben], { ...MONDAY, days: 2, limit: 2 });
    expect(slots.map((slot) => [short(slot), slot.local[1].unavailable])).toEqual([
      ["09T16:00", undefined],
      ["08T10:00", "outside_hours"],
    ]);
  });
});

describe("when nothing fits", () => {
  test("the closest times say who blocks them", () => {
    const people = [
      { name: "me", calendars: busy(at("08T0900", "PT5H"), at("08T1500", "PT2H")) },
      { name: "ana", calendars: busy(at("08T1445", "PT15M")) },
      { name: "ben", optional: true, workingDays: "sun" },
    ];
    const { slots, nearMisses, reason } = findMeetingTime(people, { ...MONDAY, durationMinutes: 60 });
    expect([slots, reason]).toEqual([[], "Somebody is busy at every time that the working hours allow."]);
    expect(nearMisses.map((miss) => [short(miss), miss.toJSON().blocked_by])).toEqual([
      ["08T13:45", [{ name: "me", reason: "busy" }]],
      ["08T10:00", [{ name: "me", reason: "busy" }]],
      ["08T11:00", [{ name: "me", reason: "busy" }]],
    ]);
  });

  test.each([
    [{ timeZone: "America/Los_Angeles" }, {}, "The working hours do not overlap."],
    [{ workingHours: "16:40-20:00" }, {}, "The working hours overlap for 20 minutes, and 30 are needed."],
    [{ workingHours: "10:05-10:40" }, {}, "No start on the 15-minute step"],
    [{ workingDays: "tue" }, {}, "The window has no working hours left for ana."],
    [{}, { now: "2027-03-08T18:00:00Z" }, "The window has no working hours left."],
    [{}, { now: "2027-03-08T08:00:00Z", minNoticeMinutes: 5000 }, "The window has no working hours left."],
  ])("the reason is given for %j and %j", (ana, query, reason) => {
    expect(findMeetingTime([{ name: "me" }, { name: "ana", ...ana }], { ...MONDAY, ...query }).reason).toContain(
      reason,
    );
  });
});

test.each([
  [[], {}, "invalid_argument"],
  [[calendarOf()], {}, "invalid_argument"],
  [[{ name: "a", optional: true }], {}, "invalid_argument"],
  [[{ name: "a" }], { stepMinutes: 0 }, "invalid_argument"],
  [[{ name: "a" }], { limit: 0 }, "invalid_argument"],
  [[{ name: "a", timeZone: "Mars/Olympus" }], {}, "unknown_zone"],
  [[{ name: "a" }], { days: 400 }, "window_too_long"],
])("%j with %j is refused", (participants, query, code) => {
  expect(codeOf(() => findMeetingTime(participants, { ...MONDAY, ...query }))).toBe(code);
});
