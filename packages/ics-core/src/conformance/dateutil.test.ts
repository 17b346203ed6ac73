import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hasPythonModule, PYTHON } from "../../../../tests/testing/requirements.js";
import { sized } from "../../../../tests/testing/sizes.js";
import { basic, ruleParts, ruleText } from "../testing/random-rules.js";
import { DAY, LAST_WALL } from "../time/civil.js";
import { Recurrence } from "../time/rules/recurrence.js";
import { readRule } from "../time/rules/rule.js";

const RULES = sized({ quick: 500, full: 5000 });
const INSTANCES = 25;

const PEER = `
import itertools, json, sys
from datetime import datetime
from dateutil.rrule import rrulestr
def expand(start, rule):
    dates = rrulestr(rule, dtstart=datetime.strptime(start, "%Y%m%dT%H%M%S"))
    return [date.strftime("%Y%m%dT%H%M%S") for date in itertools.islice(dates, ${INSTANCES})]
json.dump([expand(*case) for case in json.load(sys.stdin)], sys.stdout)
`;

function expand(rule, wall, from = wall, to = LAST_WALL, most = INSTANCES) {
  const found = [];
  const start = { wall, zone: undefined, isDate: false };
  new Recurrence(readRule(rule), start).forEach(from, to, (instance) => found.push(instance) < most);
  return found;
}

/** Where the notes of the rule vectors show dateutil to depart from RFC 5545. */
function isKnownToDiffer({ FREQ, BYWEEKNO, BYDAY, BYSETPOS, BYMONTH, BYMONTHDAY }) {
  // We read a yearly rule with only its start's day of the month as Google does, once a year.
  if (FREQ === "YEARLY" && !BYMONTH && !BYDAY && /^\d+$/.test(BYMONTHDAY)) return true;
  // It also misnumbers the days that a year's first and last week have in the neighbouring year.
  if (BYWEEKNO) return !BYDAY || /5[23]/.test(BYWEEKNO);
  return FREQ === "WEEKLY" && BYSETPOS !== undefined;
}

function draw() {
  const shapes = fc.tuple(
    ruleParts("YEARLY", "YEARLY", "MONTHLY", "MONTHLY", "WEEKLY", "DAILY", "HOURLY", "MINUTELY", "SECONDLY"),
    fc.integer({ min: Date.UTC(1990, 0) / 1000, max: Date.UTC(2040, 0) / 1000 }),
    fc.constantFrom("endless", "COUNT", "UNTIL"),
    fc.integer({ min: 1, max: INSTANCES - 1 }),
  );
  const cases = [];
  for (const [parts, seconds, ending, count] of fc.sample(shapes, { seed: 5545, numRuns: RULES * 2, unbiased: true })) {
    if (isKnownToDiffer(parts) || cases.length === RULES) continue;
    // The first instance becomes DTSTART. dateutil walks, so a rule must recur soon enough for its frequency.
    const horizon = DAY * ({ SECONDLY: 40, MINUTELY: 200, HOURLY: 3000, DAILY: 8000 }[parts.FREQ] ?? 40_000);
    const [start] = expand(ruleText(parts), seconds * 1000, undefined, seconds * 1000 + horizon, 1);
    const walls = start ? expand(ruleText(parts), start, start, start + horizon, INSTANCES + 1) : [];
    if (walls.length <= INSTANCES) continue;
    const end = { endless: {}, COUNT: { COUNT: count }, UNTIL: { UNTIL: basic(walls[count] - (count % 2) * 1000) } }[
      ending
    ];
    cases.push({ start, rule: ruleText({ ...parts, ...end }) });
  }
  return cases;
}

test.skipIf(!hasPythonModule("dateutil"))(`${RULES} random rules agree with dateutil`, { timeout: 600_000 }, () => {
  const cases = draw();
  expect(cases).toHaveLength(RULES);
  const input = JSON.stringify(cases.map(({ start, rule }) => [basic(start), rule]));
  const expected = JSON.parse(execFileSync(PYTHON, ["-c", PEER], { input, maxBuffer: 1e8, encoding: "utf8" }));

  cases.forEach(({ start, rule }, index) => {
    const label = `${basic(start)} ${rule}`;
    const walls = expand(rule, start);
    expect(expected[index][0], label).toBe(basic(start));
    expect(walls.map(basic), label).toEqual(expected[index]);
    // Jumping into the middle gives the same as walking there.
    const half = walls.length >> 1;
    expect(expand(rule, start, walls[half], walls.at(-1)).map(basic), label).toEqual(expected[index].slice(half));
  });
});
