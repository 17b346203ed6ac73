import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hasPythonModule, PYTHON } from "../../../../tests/testing/requirements.js";
import { sized } from "../../../../tests/testing/sizes.js";
import { getOccurrences } from "../index.js";
import { textOf } from "./testing/edits.js";
import { HORIZON, play, scenarios } from "./testing/model.js";

const numRuns = Number(process.env.ICS_PROPERTY_RUNS ?? sized({ quick: 30, full: 100 }));

function rowsOf(calendar) {
  const found = getOccurrences([calendar], { start: "2027-01-01", end: `${HORIZON}T00:00`, timeZone: "UTC" });
  return found
    .map(({ startMs, endMs, allDay, uid, title, done }) => {
      const text = (ms) =>
        allDay ? new Date(ms).toISOString().slice(0, 10) : new Date(ms).toISOString().replace(".000", "");
      return `${text(startMs)} ${text(endMs)} ${uid} ${title} ${done}`;
    })
    .sort();
}

test("after any sequence of edits, the occurrences are the model's", { timeout: 60_000 + numRuns * 600 }, () => {
  const check = ({ calendar, expected }) => {
    expect(rowsOf(calendar)).toEqual(expected);
    expect(calendar.problems).toEqual([]);
  };
  fc.assert(
    fc.property(scenarios, (scenario) => void play(scenario, check)),
    { seed: 5545, numRuns },
  );
});

test.skipIf(!hasPythonModule("recurring_ical_events"))(
  "recurring-ical-events reads the same",
  { timeout: 60_000 + numRuns * 600 },
  () => {
    const runs = fc.sample(scenarios, { seed: 6638, numRuns: numRuns / 2 }).map((scenario) => play(scenario));
    const script = fileURLToPath(new URL("testing/read-occurrences.py", import.meta.url));
    const output = execFileSync(PYTHON, [script, HORIZON], { input: JSON.stringify(runs.map(textOf)), maxBuffer: 1e8 });
    const read = JSON.parse(output.toString());
    for (const [index, run] of runs.entries()) expect(read[index], textOf(run)).toEqual(run.expected);
  },
);
