import { expect, test } from "vitest";
import { getOccurrences } from "../../index.js";
import { calendarOf, YEAR_2027 } from "../../testing/calendars.js";

test("an answer of several pieces is whole and in order", () => {
  const daily = (_, i: number) => `UID:${i}|DTSTART:20270101T09000${i % 3}Z|DURATION:PT${60 - i}M|RRULE:FREQ=DAILY`;
  const found = getOccurrences([calendarOf(...Array.from({ length: 50 }, daily))], YEAR_2027);
  const ids = found.map(({ id }) => id);
  expect(new Set(ids).size).toBe(50 * 365);
  expect(found.toSorted((a, b) => a.startMs - b.startMs || a.endMs - b.endMs).map(({ id }) => id)).toEqual(ids);
});
