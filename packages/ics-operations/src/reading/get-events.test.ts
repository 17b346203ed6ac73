import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AGENT, calendarText, eventText, setUp, titlesOf } from "../testing/calls.js";

test("a repeated question follows every calendar, the zone and the paging", async () => {
  const files = { "a.ics": calendarText(eventText("A", "20270308T100000")), "b.ics": calendarText() };
  const { cwd, call } = await setUp(files, { sources: ["a.ics", "b.ics"] });
  const ask = (input = {}) =>
    call("get_events", { start: "2027-03-08T00:00Z", end: "2027-03-09T00:00Z", ...input }, AGENT);
  expect(titlesOf(await ask())).toEqual(["A"]);

  writeFileSync(join(cwd, "b.ics"), calendarText(eventText("B", "20270308T120000")));
  expect(titlesOf(await ask())).toEqual(["A", "B"]);
  expect(titlesOf(await ask({ calendar_ids: ["a"] }))).toEqual(["A"]);
  expect(titlesOf(await ask({ limit: 1 }))).toEqual(["A"]);
  expect((await ask({ tz: "UTC" })).events[0].start).toBe("2027-03-08T09:00:00Z");
});

test("a flooding series is reported", async () => {
  const flood = calendarText(eventText("Tick", "20270301T000000", "RRULE:FREQ=SECONDLY"));
  const { call } = await setUp({ "a.ics": flood }, { sources: ["a.ics"] });
  expect((await call("get_events", {}, AGENT)).errors).toMatchObject([{ code: "too_many_instances" }]);
});
