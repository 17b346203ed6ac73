import { expect, test } from "vitest";
import { setUp } from "../testing/calls.js";

const WEEK_MS = 7 * 86_400_000;

test.each([
  ["1999-12-27", "Pacific/Auckland"],
  ["2027-03-08", "America/Los_Angeles"],
  ["2061-09-05", "Asia/Kolkata"],
])("every week of a cycle from %s in %s has a conflict, and free time on each weekday", async (monday, tz) => {
  const { call } = await setUp({ "ics.yaml": "broken: [" }, { demo: true });
  for (let week = 0; week < 12; week++) {
    const nowMs = Date.parse(monday) + week * WEEK_MS;
    const input = { start: new Date(nowMs).toISOString().slice(0, 10), tz, days: 7 };
    const context = { nowMs: nowMs - WEEK_MS };
    const free = await call(
      "find_free_time",
      { ...input, duration_minutes: 60, working_hours: "09:00-17:00" },
      context,
    );
    expect(new Set(free.slots.map(({ weekday }) => weekday))).toEqual(new Set(["Mon", "Tue", "Wed", "Thu", "Fri"]));
    expect((await call("find_conflicts", input, context)).total).toBe(1);
    const { events } = await call("get_events", input, context);
    expect(events.some((event) => event.all_day)).toBe(true);
    expect(events.some((event) => event.meeting_url)).toBe(true);
    expect(events.some((event) => !event.occurrence)).toBe(true);
  }
});

test("a week is the same whenever it is asked about", async () => {
  const { call } = await setUp({}, { demo: true });
  const weekSeenOn = async (date) =>
    (await call("get_events", { start: "2027-03-08" }, { nowMs: Date.parse(date) })).events;
  expect(await weekSeenOn("2027-01-01")).toEqual(await weekSeenOn("2027-05-15"));
});

test("the calendars are clean, and the colleagues have their own", async () => {
  const { call } = await setUp({}, { demo: true });
  const { calendars, people } = await call("list_calendars");
  expect(calendars.map(({ owner }) => owner)).toEqual(["me", "me", "ana", "ben", "cy"]);
  expect(new Set(people.map(({ timezone }) => timezone)).size).toBe(3);
  const overview = await call("calendar_overview", { calendar_ids: calendars.map(({ id }) => id) });
  expect(overview.calendars.flatMap(({ problems }) => problems)).toEqual([]);
  const { exceptions } = (await call("read_event", { uid: "standup@example.com" })).event;
  expect(new Set(exceptions.map(({ kind }) => kind))).toEqual(new Set(["changed", "excluded"]));
});

test("one invitation waits for an answer", async () => {
  const { call } = await setUp({}, { demo: true });
  const { events } = await call("get_events", { days: 14 });
  expect(events.filter((event) => event.unanswered).map(({ title }) => title)).toEqual(["Sprint planning"]);
});
