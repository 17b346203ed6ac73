import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

test("the benchmark runs on a tiny workload, and agrees with node-ical", { timeout: 600_000 }, async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    fileURLToPath(new URL("run.mjs", import.meta.url)),
    "--tiny",
  ]);
  const figure = String.raw`[\d.e+]+ ms ±\d+%`;
  const libical = process.env.ICS_REQUIRE_ALL === "1" ? figure : ".*";
  expect(stdout).toMatch(new RegExp(String.raw`warm year \| ${figure} \| ${figure} \| ${libical} \|`));
  expect(stdout).toMatch(
    new RegExp(String.raw`rrule-temporal \| ${figure} \| ${figure} \| [\d.]+× \| at least 10× \|`),
  );
  expect(stdout).toMatch(/from 1950, warm week \| \d/);
  expect(stdout).toMatch(/cold, all listed \| \d/);
  expect(stdout).toMatch(/while the feed changes \| 0 failed, \d+ downloads /);
  expect(stdout).toMatch(/into an empty file \| \d/);
  if (process.env.ICS_REQUIRE_ALL === "1") expect(stdout).toMatch(/another week, of [1-9][\d.]* blocks \| \d/);
  if (process.env.ICS_REQUIRE_ALL === "1") expect(stdout).toMatch(/20 items into Radicale .* 1 sync, 20 PUTs/);
  expect(stdout).toMatch(/Hostile calendars[^#]* \| [\d.]+ ms \| [\d.]+ MB \|/);
  expect(stdout).not.toMatch(/NaN|undefined|Infinity/);
});
