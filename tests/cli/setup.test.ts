import { existsSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { answers, startFeedServer } from "../../packages/ics-sources/src/testing/feed-server.js";
import { sandbox } from "../testing/cli.js";
import { configured, HOME, SECRET, serveFeed, WORK } from "./testing/calendars.js";

test("the first ics add makes a private configuration and says where", async () => {
  const { url } = await serveFeed(WORK);
  const box = sandbox(["--now", "2027-03-08T08:00"]);
  const file = `${box.home}/.config/ics/ics.yaml`;
  const added = await box.ics(["add", "work", "-", "--description", "Meetings", "--me", "me@example.com"], {
    input: Buffer.from(`\ufeff${url}\r\n`, "utf16le"),
    env: { TZ: "Europe/Berlin" },
  });
  expect(added).toMatchObject({ code: 0, stderr: "", stdout: expect.stringContaining(`Added work to ${file}`) });
  expect(added.stdout).not.toContain(SECRET);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(box.read(file)).toMatch(/Europe\/Berlin[\s\S]*Meetings[\s\S]*me@example\.com/);
  expect((await box.ics(["agenda"])).stdout).toContain("09:30–09:45  Standup");
});

test("a feed's headers reach its server, and no output, state or other server", async () => {
  const [feed, other] = [await startFeedServer(answers.calendar(WORK)), await startFeedServer(answers.calendar(WORK))];
  const box = sandbox(["--now", "2027-03-08T08:00"]);
  box.write("ics.yaml", `calendars:\n  - { id: work, url: "${feed.url}", headers: { X-Key: "\${ICS_KEY}" } }\n`);
  const script = `ics agenda; ics check --json; ics calendars --json; ics watch; ics add work ${feed.origin}/b --replace`;
  const env = { ICS_KEY: "key-1234567" };
  const runs = [await box.shell(script, { env }), await box.ics(["add", "work", other.url, "--replace"], { env })];
  expect(new Set(feed.requests.map(({ headers }) => headers["x-key"]))).toEqual(new Set([env.ICS_KEY]));
  expect(other.requests.map(({ headers }) => headers["x-key"])).toEqual([undefined]);
  expect(runs[1].stderr).toContain("The headers of work were for its old server");
  expect(JSON.stringify(runs)).not.toContain(env.ICS_KEY);
  expect((await box.run("grep", ["-r", env.ICS_KEY, box.root])).code).toBe(1);
});

test("ics add tries a feed with its headers, and stores them", async () => {
  const feed = await startFeedServer(answers.calendar(WORK));
  const box = sandbox();
  const env = { ICS_KEY: "key-1234567" };
  const headers = ["--header", "User-Agent: Mozilla/5.0 (X11, Linux)", "--header", `X-Key: \${ICS_KEY}`];
  expect(await box.ics(["add", "work", feed.url, ...headers], { env })).toMatchObject({ code: 0, stderr: "" });
  expect((await box.ics(["check"], { env })).code).toBe(0);
  const sent = { headers: { "user-agent": "Mozilla/5.0 (X11, Linux)", "x-key": env.ICS_KEY } };
  expect(feed.requests).toMatchObject([sent, sent]);
  expect(box.read(`${box.home}/.config/ics/ics.yaml`)).not.toContain(env.ICS_KEY);
  const wrong = await box.ics(["add", "other", feed.url, "--header", "Bearer s3cret"], { env });
  expect(wrong).toMatchObject({ code: 2, stderr: expect.not.stringContaining("s3cret") });
});

test("a file that is added says where changes go, and --in-place lets it take any number", async () => {
  const box = sandbox(["--now", "2027-03-08T08:00"]);
  box.write("family.ics", HOME);
  expect((await box.ics(["add", "family", "family.ics"])).stdout).toContain("--replace --in-place");
  expect((await box.ics(["calendars"])).stdout).toContain("writes a copy");
  await box.ics(["add", "family", "family.ics", "--replace", "--in-place"]);
  expect((await box.ics(["calendars"])).stdout).toContain("writable");
  for (const title of ["Swim", "Piano"]) await box.ics(["create", title, "--start", "2027-03-12T16:00"]);
  expect(box.read("family.ics")).toMatch(/Swim.*Piano/s);
});

test("a second change to a file that writes a copy keeps the first, and names the setting", async () => {
  const box = configured();
  box.write("ics.yaml", `${box.read("ics.yaml")}default_calendar: home\n`);
  expect((await box.ics(["calendars"])).stdout).toMatch(/home +file +default, writes a copy.*write: in_place/s);
  expect((await box.ics(["create", "Swim", "friday"])).stdout).toMatch(/^Not applied.*write: in_place/s);
  const copy = box.read("home.ics.new");
  expect(await box.ics(["create", "Piano", "friday"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Nothing was written.*--in-place or set "write: in_place"/),
  });
  expect([box.read("home.ics"), box.read("home.ics.new")]).toEqual([HOME, copy]);
});

test("an unset variable fails only the calendar that needs it", async () => {
  const feed = await serveFeed(WORK);
  const box = configured(`{ id: team, url: "\${ICS_TEAM_URL}" }`);
  const env = { ICS_TEAM_URL: feed.url };
  await box.ics(["watch"], { env });
  const errors = [{ calendar_id: "team", code: "invalid_config", message: expect.stringContaining("ICS_TEAM_URL") }];
  const { code, json } = await box.ics(["agenda", "--json"]);
  expect([code, json.events[0].title, json]).toMatchObject([1, "Standup", { complete: false, errors }]);
  expect((await box.ics(["agenda", "--calendar", "home"])).code).toBe(0);
  expect(await box.ics(["check"])).toMatchObject({ code: 2, stdout: expect.stringMatching(/✓ +home.*✗ +team/s) });
  expect((await box.ics(["check", "--calendar", "home"])).code).toBe(0);
  expect((await box.ics(["watch", "--json"])).json.errors).toMatchObject(errors);
  expect((await box.ics(["watch", "--json"], { env })).json).toMatchObject({ complete: true, changes: [] });
  expect((await box.ics(["mcp", "--print-config"])).json.mcpServers.ics.env.ICS_TEAM_URL).toBe("FILL IN");
});

test("ics remove undoes ics add, and comments stay", async () => {
  const box = configured();
  const before = `# Mine\n${box.read("ics.yaml")}`;
  box.write("ics.yaml", before);
  box.write("club.ics", HOME);
  expect((await box.ics(["add", "club", "club.ics"])).code).toBe(0);
  expect(await box.ics(["add", "club", "work.ics"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--replace"),
  });
  expect((await box.ics(["add", "club", "work.ics", "--replace"])).stdout).toContain("Replaced club");
  expect((await box.ics(["remove", "club"])).stdout).toContain("Removed club");
  expect(box.read("ics.yaml")).toBe(before);
});

test("a calendar that fails is not added", async () => {
  const { url } = await serveFeed("<html>Sign in</html>");
  const box = sandbox();
  const { code, stderr } = await box.ics(["add", "work", url]);
  expect(code).toBe(1);
  expect(stderr).toContain("Nothing was added");
  expect(stderr).not.toContain(SECRET);
  expect(existsSync(`${box.home}/.config/ics/ics.yaml`)).toBe(false);
});

test("ics add does not prompt without a terminal", async () => {
  expect(await sandbox().ics(["add", "work"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("standard input"),
  });
});

test("ics check gives a line to each calendar, and exits with 0, 1 or 2", async () => {
  const well = await configured().ics(["check"]);
  expect(well.stdout.split("\n").slice(1)).toEqual([
    "✓  work  file  10 events in the next 30 days",
    "✓  home  file  2 events in the next 30 days",
    "",
  ]);
  expect(well.code).toBe(0);
  expect(await configured("{ id: team, path: gone.ics }").ics(["check"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/✓ {2}work[\s\S]*✗ {2}team/),
    stderr: expect.stringContaining("gone.ics"),
  });
  expect(await configured("{ id: team, pth: a.ics }").ics(["check"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"path"'),
  });
});
