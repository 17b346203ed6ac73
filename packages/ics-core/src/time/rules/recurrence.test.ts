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

test("the quick look never rules out an instance", () => {
  const rules = ruleParts("HOURLY", "DAILY", "WEEKLY", "MONTHLY", "YEARLY");
  const property = fc.property(rules, anyStart, (parts, start) => {
    const recurrence = recurrenceOf(parts, start);
    for (const wall of wallsOf(recurrence, start, start + 800 * DAY, 10)) {
      expect([recurrence.mayFire(wall, wall), recurrence.mayFire(wall - DAY, wall + HOUR)]).toEqual([true, true]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("the quick look rules out the other weekdays and hours", () => {
  const monday = Date.UTC(2027, 2, 8, 9);
  const weekly = recurrenceOf({ FREQ: "WEEKLY" }, monday);
  expect(weekly.mayFire(monday + 1, monday + 7 * DAY - 1)).toBe(false);
});
