import { describe, expect, test } from "vitest";
import { calendarText, eventText, setUp, titlesOf } from "../testing/calls.js";

const WORK = calendarText(
  eventText("standup", "20270301T100000", "RRULE:FREQ=WEEKLY;BYDAY=MO,WE", "EXDATE;TZID=Europe/Berlin:20270310T100000"),
  eventText("review", "20270308T103000", "SUMMARY:Café review", "LOCATION:Room 4", "ATTENDEE:mailto:ana@example.com"),
  eventText("off", "20270309T100000", "SUMMARY:Old review", "STATUS:CANCELLED"),
);

function open(settings = "", text = WORK) {
  return setUp({ "ics.yaml": `${settings}\ncalendars: [{ id: work, path: work.ics }]`, "work.ics": text });
}

const timesOf = ({ slots }) => slots.map(({ start, end }) => `${start.slice(8, 16)}-${end.slice(11, 16)}`);

test("get_events gives the window that it used, in the zone that was asked for", async () => {
  const { call } = await open();
  const result = await call("get_events", { start: "2027-03-08", end: "2027-03-10", tz: "UTC" });
  expect(result).toMatchObject({
    now: "2027-03-08T07:00:00Z",
    timezone: "UTC",
    complete: true,
    errors: [],
    window: { start: "2027-03-08T00:00:00Z", end: "2027-03-11T00:00:00Z" },
    events: [{ start: "2027-03-08T09:00:00Z", occurrence: "2027-03-08T09:00:00Z" }, { title: "Café review" }],
    total: 2,
  });
  expect(result).not.toHaveProperty("warnings");
});

test("an empty bound or zone is one that was left out", async () => {
  const { call } = await open();
  expect(await call("get_events", { start: "", end: "", days: 1, tz: "" })).toEqual(
    await call("get_events", { days: 1 }),
  );
});

test("a skipped event is a warning and a problem, and a flooding series an error", async () => {
  const flood = eventText("flood", "20270308T000000", "RRULE:FREQ=SECONDLY");
  const { call } = await open("", calendarText(eventText("bad", "soon"), flood, eventText("fine", "20270309T100000")));
  const result = await call("get_events");
  expect(result).toMatchObject({ complete: false, errors: [{ calendar_id: "work" }], events: [{ title: "fine" }] });
  expect(result.warnings).toEqual([expect.stringMatching(/^work, line \d+: /)]);
  expect((await call("calendar_overview")).calendars).toMatchObject([
    { id: "work", series: 1, endless: true, zones: ["Europe/Berlin"], problems: [{ uid: "bad" }], problems_total: 1 },
  ]);
});

test("search_events passes on every term", async () => {
  const { call } = await open();
  for (const input of [{ query: "CAFE" }, { regex: "rev.ew" }, { attendee: "ana" }, { location: "room" }]) {
    expect(titlesOf(await call("search_events", input))).toEqual(["Café review"]);
  }
  expect((await call("search_events", { query: "review", include_cancelled: true })).total).toBe(2);
  const series = await call("search_events", { query: "standup", series: true });
  expect(series.events).toMatchObject([{ rrule: "FREQ=WEEKLY;BYDAY=MO,WE" }]);
  expect(series).not.toHaveProperty("window");
  await expect(call("search_events", { query: " " })).rejects.toThrow("Say what to search for");
});

test("read_event and next_occurrences find a series by uid", async () => {
  const { call } = await open();
  expect((await call("read_event", { uid: "standup" })).event).toMatchObject({
    rrule: "FREQ=WEEKLY;BYDAY=MO,WE",
    exceptions: [{ kind: "excluded" }],
  });
  const { events } = await call("next_occurrences", { uid: "standup", count: 2 });
  expect(events.map(({ start }) => start.slice(0, 10))).toEqual(["2027-03-08", "2027-03-15"]);
  for (const name of ["read_event", "next_occurrences"]) {
    await expect(call(name, { uid: "stand" })).rejects.toMatchObject({ code: "not_found" });
  }
});

test("find_conflicts lists the events of each overlap", async () => {
  const { call } = await open();
  const { conflicts } = await call("find_conflicts");
  expect(conflicts).toMatchObject([{ start: "2027-03-08T10:30:00+01:00", minutes: 30 }]);
  expect(titlesOf(conflicts[0])).toEqual(["standup", "Café review"]);
});

describe("find_free_time", () => {
  test("keeps the buffer and the notice", async () => {
    const { call } = await open();
    const result = await call("find_free_time", { days: 1, buffer_minutes: 10, min_notice_minutes: 75 });
    expect(timesOf(result)).toEqual(["08T09:15-09:50", "08T11:40-17:00"]);
  });

  test("reads configured hours in the configured zone, and given ones in tz", async () => {
    const { call } = await open("working_hours: 12:00-16:00");
    const tuesday = { start: "2027-03-09", days: 1, tz: "UTC" };
    expect(timesOf(await call("find_free_time", tuesday))).toEqual(["09T11:00-15:00"]);
    expect(timesOf(await call("find_free_time", { ...tuesday, working_hours: "12:00-16:00" }))).toEqual([
      "09T12:00-16:00",
    ]);
  });

  test("lets given hours with days overrule the configured days", async () => {
    const { call } = await open("working_days: tue");
    expect(timesOf(await call("find_free_time"))).toEqual(["09T09:00-17:00"]);
    expect(timesOf(await call("find_free_time", { working_hours: "sat 10:00-12:00" }))).toEqual(["13T10:00-12:00"]);
  });

  test("with no slot, says why and gives the next", async () => {
    const { call } = await open();
    expect(await call("find_free_time", { start: "saturday", days: 2 })).toMatchObject({
      slots: [],
      reason: expect.any(String),
      next_slot: { start: "2027-03-15T09:00:00+01:00" },
    });
  });

  test("refuses more than a year", async () => {
    const { call } = await open();
    await expect(call("find_free_time", { days: 400 })).rejects.toMatchObject({ code: "window_too_long" });
  });
});

describe("an event that was skipped or guessed", () => {
  const MESSY = calendarText(
    eventText("rule", "20270315T100000", "RRULE:FREQ=WHAT"),
    eventText("no-time", "2027030xT100000"),
  );

  test.each(["read_event", "next_occurrences"])("is owned up to by %s", async (name) => {
    const { call } = await open("", MESSY);
    expect((await call(name, { uid: "rule" })).warnings).toEqual([expect.stringMatching(/^work, line 8: .*FREQ=WHAT/)]);
    await expect(call(name, { uid: "no-time" })).rejects.toMatchObject({
      code: "not_found",
      message: expect.stringMatching(/^That event is broken\..*work, line 13: DTSTART/),
    });
  });

  test("makes the answer incomplete when it may touch next_slot", async () => {
    const { call } = await open("", calendarText(eventText("rule", "20270315T060000", "RRULE:FREQ=WHAT")));
    expect(await call("find_free_time", { start: "2027-03-13", days: 1 })).toMatchObject({
      next_slot: { start: "2027-03-15T09:00:00+01:00" },
      complete: false,
      errors: [{ code: "unreadable_event", message: expect.stringContaining("FREQ=WHAT") }],
    });
  });
});
