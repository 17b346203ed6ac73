import { expect, test } from "vitest";
import { COMMANDS } from "../../packages/cli/src/commands/list.js";
import { finished, sandbox } from "../testing/cli.js";
import { at, calendar, configured, SECRET } from "./testing/calendars.js";

test.each([
  ["agneda", "Did you mean `ics agenda`?"],
  ["ls", "Did you mean `ics agenda`?"],
  ["work.ics", "Did you mean `ics agenda --source FILE`?"],
  ["free --duraton 1h", "Did you mean --duration?"],
  ["agenda --start monday", "Did you mean --from?"],
  ["--jsno agenda", "Did you mean --json?"],
  ["--days 3 agenda", "after the command"],
  ["agenda --tz Europe/Berln", "Europe/Berlin"],
  ["free --show-tz Amerika/New_York", "America/New_York"],
  ["agenda --calendar wrok", 'Did you mean "work"?'],
  ["export --format markdwon", 'Did you mean "markdown"?'],
  ["call get_event", 'Did you mean "get_events"?'],
  ["call get_events {days:3}", "one JSON object"],
  ["agenda --days three", '--days: "three" is not a whole number'],
  ["agenda --days 0", "--days must be at least 1."],
  ["meet --days 0 --limit 0", "--days must be at least 1. --limit must be at least 1."],
  ["free --duration 0", "--duration"],
  ["watch --name A/B", "--name must be made of"],
  ["agenda --from --json", "--from needs a value"],
  ["agenda --uids=no", "--uids takes no value."],
  ["agenda --from 03/04/2027", "ambiguous"],
  ["agenda --days 5000", "10 years"],
  ["show", "needs UID"],
  ["show a b", 'has no use for "b"'],
  ["search", "Say what to search for"],
  ["remove work --demo", "does not take --demo"],
])("ics %s is bad usage: %s", async (line, advice) => {
  const { code, stdout, stderr } = await configured().ics(line.split(" "));
  expect(/--json|^call/.test(line) ? JSON.parse(stdout).error.message : stderr).toContain(advice);
  expect(code).toBe(2);
});

test("a failure under --json is on standard output, alone", async () => {
  const { code, json, stderr } = await configured().ics(["show", "nothing", "--json"]);
  expect({ code, stderr, json }).toMatchObject({
    code: 1,
    stderr: "",
    json: { error: { code: "not_found", class: "fatal" } },
  });
});

test.each([
  "LINK",
  "agenda LINK",
  "check LINK",
  "agenda --url=LINK",
  "agenda --tz LINK",
  "agenda --calendar LINK",
  "agenda --config LINK",
  "agenda --days LINK --json",
  "export --format LINK",
  "show LINK",
  "add LINK",
  "add LINK work",
  "remove LINK",
  "call LINK",
  'call get_events {"start":"LINK"}',
])("ics %s does not echo the link", async (line) => {
  const link = `http://127.0.0.1:9/${SECRET}/${"x".repeat(200)}.ics`;
  const { code, stdout, stderr } = await configured().ics(line.replace("LINK", link).split(" "));
  expect(code).not.toBe(0);
  expect(stdout + stderr).toContain("error");
  expect(stdout + stderr).not.toContain(SECRET);
});

test("help lists every command, within 80 columns", async () => {
  const { code, stdout } = await sandbox().ics(["--help"]);
  expect(code).toBe(0);
  for (const { name } of COMMANDS) expect(stdout).toContain(`\n  ${name}  `);
  expect(stdout).not.toMatch(/.{81}/);
});

test.each(COMMANDS.map(({ name }) => name))("ics help %s has examples", async (name) => {
  const { code, stdout } = await sandbox().ics(["help", ...name.split(" ")]);
  expect(code).toBe(0);
  expect(stdout).toMatch(new RegExp(`Examples:\n.*ics ${name}`));
});

test("with no calendars, ics says how to add one", async () => {
  const box = sandbox();
  expect(await box.ics([])).toMatchObject({ code: 0, stdout: expect.stringContaining("ics add work") });
  expect(await box.ics(["free"])).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("ics add") });
});

test("a reader that leaves early, as head does, ends it quietly", async () => {
  const box = sandbox(["--now", "2027-03-08"]);
  box.write(
    "busy.ics",
    calendar(`UID:a|SUMMARY:${"Long ".repeat(200)}|${at("0308T0900", "0308T1000")}|RRULE:FREQ=DAILY`),
  );
  const child = box.start(["agenda", "--source", "busy.ics", "--days", "2000"]);
  child.stdout.once("data", () => child.stdout.destroy());
  const { code, stdout, stderr } = await finished(child);
  expect(stdout.length).toBeLessThan(1_000_000);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
});
