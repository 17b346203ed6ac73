import { expect, test } from "vitest";
import { calendarText, eventText, fault, setUp, titlesOf } from "../testing/calls.js";

const withCostly = (name) =>
  setUp({
    "costly.ics": fault(name),
    "mine.ics": calendarText(eventText("lunch", "20270308T120000")),
    "ics.yaml": "calendars: [{ id: costly, path: costly.ics }, { id: mine, path: mine.ics }]",
  });

const REFUSED = { code: "too_much_work", message: expect.stringMatching(/"costly".*costliest series is "s" \(uid "e/) };

test("many long counts are answered", async () => {
  const { call } = await withCostly("many-long-counts");
  expect(await call("get_events", { calendar_ids: ["costly"] })).toMatchObject({ complete: true, total: 401 });
});

test("many rules by the second are refused by name, and cost the other calendars nothing", async () => {
  const { call } = await withCostly("many-secondly");
  await expect(call("get_events", { calendar_ids: ["costly"] })).rejects.toMatchObject(REFUSED);

  const both = await call("get_events");
  expect(both).toMatchObject({ complete: false, errors: [{ calendar_id: "costly", code: "too_much_work" }] });
  expect(titlesOf(both)).toEqual(["lunch"]);
});

test("a calendar that was refused answers a shorter window as a new one does", async () => {
  const minute = { start: "2027-03-09T10:00", end: "2027-03-09T10:01", calendar_ids: ["costly"] };
  const [used, unused] = [await withCostly("many-secondly"), await withCostly("many-secondly")];
  await expect(used.call("get_events", { calendar_ids: ["costly"] })).rejects.toMatchObject(REFUSED);
  const expected = await unused.call("get_events", minute);
  expect(expected.total).toBeGreaterThan(0);
  expect(await used.call("get_events", minute)).toEqual(expected);
});

test("a search of many sparse rules is refused by name", async () => {
  const { call } = await withCostly("many-sparse-minutely");
  await expect(call("search_events", { query: "s", series: true })).rejects.toMatchObject(REFUSED);
});

test("the next occurrences of a series whose instances last 57 years are found", async () => {
  const { call } = await withCostly("instances-of-57-years");
  const { events } = await call("next_occurrences", { uid: "a@example.com", tz: "America/Los_Angeles" });
  expect(events.map(({ start }) => start.slice(0, 19))).toEqual(
    ["07", "08", "09", "10"].map((day) => `2027-03-${day}T23:59:59`),
  );
});

test.each([
  ["101 words", Array.from({ length: 101 }, (_, index) => `w${index}`).join(" "), /over 100 words/],
  ["1,001 characters", "a".repeat(1001), /1,000 characters/],
])("a query of %s is refused", async (_, query, message) => {
  const { call } = await withCostly("many-long-counts");
  await expect(call("search_events", { query })).rejects.toThrow(message);
});

test("looking up a uid is within the budget, when its overrides take long to match to a series", async () => {
  const events = (linesOf) =>
    Array.from({ length: 100 }, (_, i) => ["BEGIN:VEVENT", "UID:a", ...linesOf(i), "END:VEVENT"].join("\r\n"));
  const masters = events((i) => ["DTSTART:00010101T090000Z", `RRULE:FREQ=MONTHLY;COUNT=${90_000 + i}`]);
  const overrides = events((i) => [`RECURRENCE-ID:${9000 + i}0308T080000Z`, "DTSTART:20270308T090000Z"]);
  const { call } = await setUp({
    "a.ics": calendarText(...masters, ...overrides),
    "ics.yaml": "calendars: [{ id: a, path: a.ics }]",
  });
  await expect(call("read_event", { uid: "a" })).rejects.toMatchObject({ code: "too_much_work" });
});
