import fc from "fast-check";
import { expect, test } from "vitest";
import { ruleParts, ruleText } from "../../testing/random-rules.js";
import { DAY, HOUR, SECOND } from "../civil.js";
import { Recurrence } from "./recurrence.js";
import { readRule } from "./rule.js";

const anyStart = fc.nat(400 * 86_400).map((seconds) => Date.UTC(1950, 0, 1) + seconds * SECOND);
const recurrenceOf = (parts, wall, startCounts = false) =>
  new Recurrence(readRule(ruleText(parts)), { wall, zone: undefined, isDate: false }, startCounts);

function wallsOf(recurrence, fromWall, toWall, most = Number.POSITIVE_INFINITY) {
  const walls = [];
  recurrence.forEach(fromWall, toWall, (wall) => walls.push(wall) < most);
  return walls;
}

test("COUNT ends a rule where walking it from its start does, whatever was asked before", () => {
  const rules = ruleParts("HOURLY", "DAILY", "WEEKLY", "MONTHLY");
  const count = fc.integer({ min: 2, max: 600 });
  const property = fc.property(rules, anyStart, count, fc.nat(3000), fc.boolean(), (parts, start, COUNT, days, own) => {
    const end = start + 30 * 365 * DAY;
    const walked = wallsOf(recurrenceOf(parts, start), start + Number(own), end, COUNT - Number(own));
    const counted = recurrenceOf({ ...parts, COUNT }, start, own);
    for (const from of [start + 1 + days * DAY, Math.max(start + 1, (walked.at(-1) ?? start) - 3 * DAY)]) {
      const to = Math.min(end, from + 60 * DAY);
      expect(wallsOf(counted, from, to)).toEqual(walked.filter((wall) => wall >= from && wall <= to));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("COUNT is counted out over thousands of years", () => {
  const start = Date.UTC(1000, 0, 1, 9);
  expect(recurrenceOf({ FREQ: "DAILY", COUNT: 2_000_000 }, start).finalWall()).toBe(start + 1_999_999 * DAY);
});

test("a plain rule lists its start and the instances that it visits", () => {
  const rules = ruleParts("DAILY", "WEEKLY", "MONTHLY", "YEARLY");
  const days = fc.integer({ min: -40, max: 800 });
  const ends = fc.constantFrom({}, { COUNT: 1 }, { COUNT: 9 }, { UNTIL: "20270308T090000" });
  const property = fc.property(rules, ends, anyStart, days, (all, end, start, day) => {
    const parts = Object.entries(all).filter(([name]) => !/^BY(?:HOUR|MINUTE|SECOND|SETPOS)$/.test(name));
    const [listed, visited] = [0, 1].map(() => recurrenceOf({ ...Object.fromEntries(parts), ...end }, start, true));
    const [from, to] = [start + day * DAY, start + (day + 400) * DAY - HOUR];
    const first = from <= start && !visited.endsBeforeStart ? [start] : [];
    const walls: number[] = [];
    expect(listed.isPlain).toBe(true);
    expect(listed.listInto(walls, from, to)).toBe(walls.length);
    expect(walls).toEqual([...first, ...wallsOf(visited, Math.max(from, start + 1), to)]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
