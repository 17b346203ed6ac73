import { describe, expect, test } from "vitest";
import { sandbox } from "../testing/cli.js";
import { at, calendar, configured, SECRET, serveFeed, WORK } from "./testing/calendars.js";

const team = ({ url }) => `{ id: team, url: "${url}" }`;

describe("a calendar that cannot be read", () => {
  test.each([
    ["a login page", "<!doctype html><title>Sign in</title>"],
    ["an empty body", ""],
    ["a cut-off download", WORK.slice(0, -60)],
    ["a 404", (_, response) => response.writeHead(404).end()],
    ["a timeout", () => {}],
  ])("for %s is named above the free time, on standard output", async (_, answer) => {
    const box = configured(team(await serveFeed(answer)));
    box.write("ics.yaml", `${box.read("ics.yaml")}fetch_timeout_seconds: 1\n`);
    const { code, stdout, stderr } = await box.ics(["free", "--days", "1"]);
    expect(stdout).toMatch(/^Incomplete: calendar "team" is missing[\s\S]*09:45–14:00/);
    expect(stderr).toMatch(/^error: team: /);
    expect(code).toBe(1);
    expect(stdout + stderr).not.toContain(SECRET);
  });

  test.each(["free --format text", "free saturday", "week", "now", "conflicts", "agenda", "search review"])(
    "is named in the first line of ics %s",
    async (line) => {
      const { code, stdout } = await configured("{ id: team, path: gone.ics }").ics(line.split(" "));
      expect(stdout.split("\n")[0]).toContain('calendar "team" is missing');
      expect(code).toBe(1);
    },
  );

  test("is in the JSON, with nothing on standard error", async () => {
    const { code, json, stderr } = await configured("{ id: team, path: gone.ics }").ics(["free", "--json"]);
    expect({ code, stderr, json }).toMatchObject({
      code: 1,
      stderr: "",
      json: { complete: false, errors: [{ calendar_id: "team" }] },
    });
  });

  test("gives no free time at all when it is the only one", async () => {
    const { url } = await serveFeed("<html></html>");
    expect(await sandbox().ics(["free", "--source", url])).toMatchObject({ code: 1, stdout: "" });
  });

  test("is answered for by a saved copy, which --refresh passes over and an outage marks", async () => {
    let isUp = true;
    const feed = await serveFeed((_, response) => (isUp ? response.end(WORK) : response.writeHead(500).end()));
    const box = configured(team(feed));
    for (const _ of [1, 2]) expect((await box.ics(["free"])).code).toBe(0);
    expect(feed.requests).toBe(1);
    expect((await box.ics(["free", "--refresh"])).code).toBe(0);
    expect(feed.requests).toBe(2);

    isUp = false;
    box.write("ics.yaml", `${box.read("ics.yaml")}cache_ttl_seconds: 0\n`);
    const { code, stdout, stderr } = await box.ics(["free"]);
    expect(stdout).toMatch(/^Incomplete: calendar "team" is out of date/);
    expect(stderr).toContain("The copy from");
    expect(code).toBe(1);
  });
});

test("one broken event is a warning, a hole in free time and a listed problem, and costs no other", async () => {
  const box = configured("{ id: team, path: team.ics }");
  box.write(
    "team.ics",
    calendar("UID:bad|SUMMARY:Broken|DTSTART:soon", `UID:good|SUMMARY:Whole|${at("0308T1100", "0308T1200")}`),
  );
  expect(await box.ics(["agenda"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Whole"),
    stderr: expect.stringMatching(/^warning: team, line \d+/),
  });
  expect(await box.ics(["free"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Incomplete: calendar "team" has an unreadable event/),
    stderr: expect.stringContaining('ignore: ["bad"]'),
  });
  expect((await box.ics(["overview", "-c", "team"])).stdout).toMatch(/1 problem:\n +line \d+/);
});

describe("a stranger's text", () => {
  const CONTROLS = "\u001b[2J\u001b]0;x\u0007\u009b31m\u007f\u202e";
  const event = (uid) =>
    [
      `UID:${uid}|SUMMARY:Loud${CONTROLS}\\ntitle|LOCATION:${CONTROLS}x|DESCRIPTION:a${CONTROLS}\\nb|CATEGORIES:${CONTROLS}x`,
      `ATTENDEE;CN=${CONTROLS.replace(";", "")}:mailto:a@example.com|CONFERENCE:https://meet.example.com/${CONTROLS}`,
      `DTSTART;TZID=Mars\u009b\u001b:20270308T090000|DURATION:PT1H|RRULE:FREQ=DAILY`,
    ].join("|");
  const FILE = calendar(event("a"), event(`b${CONTROLS}`)).replace("VERSION", `X-WR-CALNAME:${CONTROLS}x\r\nVERSION`);

  function run(line: string) {
    const box = sandbox(["--now", "2027-03-08T08:00"]);
    return box.ics([...line.split(" "), "--source", box.write("loud\u001b.ics", FILE)]);
  }

  test.each([
    "agenda --uids",
    "week",
    "now",
    "search loud",
    "show a",
    "next a",
    "conflicts",
    "overview",
    "calendars",
    "check",
    "agenda --json",
    "export --format markdown",
    "export --format csv",
    "export --format ics",
  ])("sends no control character through ics %s", async (line) => {
    const { code, stdout, stderr } = await run(line);
    expect(code).toBe(0);
    expect(stdout).toMatch(/loud/i);
    expect((stdout + stderr).replace(/\r?\n/g, "")).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test("is whole in JSON once that is parsed", async () => {
    expect((await run("show a --json")).json.event.title).toContain("\u009b31m");
  });
});

test("--now does not age a feed's copy", async () => {
  const box = sandbox(["--now", "2999-01-01"]);
  const { url } = await serveFeed(WORK);
  expect((await box.ics(["calendars", "--source", url])).stdout).toMatch(/^feed +feed +read-only +ok\n/);
});

test("the first line names a few of many faulty calendars, and a flooding one as partly there", async () => {
  const box = configured("{ id: old, path: old }");
  for (const name of "abcdef") box.write(`old/${name}.ics`, "");
  expect((await box.ics(["free"])).stdout).toMatch(/^Incomplete: .*"old\/c" is missing, and 3 more have faults, so /);
  box.write("flood.ics", calendar(`UID:f|${at("0308T0900", "0308T0901")}|RRULE:FREQ=SECONDLY`));
  expect((await box.ics(["free", "-s", "flood.ics"])).stdout).toMatch(
    /^Incomplete: calendar "flood" is missing in part/,
  );
});

test("a file:// address that names no file is bad usage", async () => {
  expect(await sandbox().ics(["agenda", "--source", "file:///a%2Fb"])).toMatchObject({ code: 2, stdout: "" });
});
