// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is the configuration's own syntax
import { chmodSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addCalendar, checkCalendars, openWorkspace, removeCalendar } from "../index.js";
import { calendarText, eventText, NOW_MS, setUp } from "../testing/calls.js";
import { scratch, serve } from "../testing/scratch.js";

const WEEKLY = calendarText(eventText("a", "20270308T100000", "RRULE:FREQ=WEEKLY"));

function project(yaml?: string) {
  const place = scratch({ "a.ics": WEEKLY, ...(yaml === undefined ? {} : { "ics.yaml": yaml }) });
  return {
    ...place,
    add: (options) => addCalendar({ ...place, nowMs: NOW_MS, id: "new", location: "a.ics", ...options }),
    text: () => readFileSync(join(place.cwd, "ics.yaml"), "utf8"),
  };
}

test("the first calendar makes a private configuration with the zone", async () => {
  const { cwd, env, add } = project();
  const link = `${await serve((_, response) => response.end(WEEKLY))}/s3cret?a=1,2#b`;
  const result = await add({ location: link, tz: "Asia/Tokyo", description: "costs ${5}: #1", me: ["a@example.com"] });
  const path = join(cwd, "home/.config/ics/ics.yaml");
  expect(result).toMatchObject({ config_file: path, created: true, calendars: [{ id: "new", events: 5 }] });
  expect(JSON.stringify(result)).not.toContain("s3cret");
  expect(statSync(path).mode & 0o777).toBe(0o600);
  await add({ id: "file" });
  expect((await openWorkspace({ cwd, env })).config).toMatchObject({
    timezone: "Asia/Tokyo",
    calendars: [
      { description: "costs ${5}: #1", me: ["a@example.com"], location: { url: link } },
      { location: { path: join(cwd, "a.ics") } },
    ],
  });
});

test.each([
  "# Mine\ntimezone: UTC        # aligned\nme: [me@example.com]\n\ncalendars:\n  # first\n  - { id: a, path: a.ics }    # one\n\n# last\nport: 0123\n",
  "calendars:\n- id: a   # one\n  path: 'a.ics'\n".replaceAll("\n", "\r\n"),
])("adding and removing leaves the file as it was (%#)", async (yaml) => {
  const { cwd, env, add, text } = project(yaml);
  await add({});
  expect((await openWorkspace({ cwd, env })).config.calendars.map(({ id }) => id)).toEqual(["a", "new"]);
  await removeCalendar({ cwd, env, id: "new" });
  expect(text()).toBe(yaml);
});

test.each(["", "# note\n", "calendars: # note\n", "calendars: [] # note\n", "---\n# note\n"])(
  "a calendar can be added to %j",
  async (yaml) => {
    const { cwd, env, add, text } = project(yaml);
    await add({});
    expect(text()).toContain("- id: new\n    path: a.ics\n");
    expect(text().includes("# note")).toBe(yaml !== "");
    await removeCalendar({ cwd, env, id: "new" });
    expect((await openWorkspace({ cwd, env })).config.calendars).toEqual([]);
  },
);

test("a calendar that cannot be read is not added", async () => {
  const { cwd, add } = project();
  const origin = await serve((_, response) => response.end("<html>Sign in</html>"));
  await expect(add({ location: `${origin}/s3cret` })).rejects.toMatchObject({ code: "not_a_calendar" });
  await expect(add({ location: "nope.ics" })).rejects.toThrow("Nothing was added.");
  await expect(add({ id: `${origin}/s3cret` })).rejects.toThrow(/^The id comes first[^/]*$/);
  expect(existsSync(join(cwd, "home"))).toBe(false);
});

test("an empty folder is added with a warning", async () => {
  const { cwd, add } = project("");
  mkdirSync(join(cwd, "empty"));
  expect(await add({ location: "empty" })).toMatchObject({ complete: true, warnings: ["new holds no calendars yet."] });
});

test("an id is replaced only when asked, and keeps its other keys", async () => {
  const { add, text } = project("calendars:\n  - { id: new, url: broken, busy: never } # note\n");
  await expect(add({})).rejects.toThrow("--replace");
  expect(await add({ replace: true })).toMatchObject({ replaced: true, created: false });
  expect(text()).toBe("calendars:\n  - { id: new, busy: never, path: a.ics } # note\n");
});

test("a link can stay in a variable; written out in a file that others can read, it draws a warning", async () => {
  const { cwd, env, add, text } = project("");
  chmodSync(join(cwd, "ics.yaml"), 0o644);
  env.ICS_LINK = await serve((_, response) => response.end(WEEKLY));
  expect((await add({ location: "${ICS_LINK}" })).warnings).toBeUndefined();
  expect(text()).toContain("url: ${ICS_LINK}");
  expect((await add({ id: "b", location: env.ICS_LINK })).warnings).toEqual([expect.stringContaining("chmod 600")]);
});

test("my address is asked for once, and each file whether to change it in place", async () => {
  const { cwd, env, add } = project("");
  const asked: string[] = [];
  const answering = (answer) => async (message) => asked.push(message) && answer;
  const ask = (inPlace) => ({ text: answering("me@example.com"), confirm: answering(inPlace) });
  expect(await add({ id: "yes", ask: ask(true) })).not.toHaveProperty("writes_copy");
  expect(await add({ id: "no", ask: ask(false) })).toMatchObject({ writes_copy: true });
  await add({ id: "told", ask: ask(true), write: "none" });
  expect(asked.map((message) => message.split(" ")[0])).toEqual(["Your", "Change", "Change"]);
  expect((await openWorkspace({ cwd, env })).config).toMatchObject({
    me: ["me@example.com"],
    calendars: [{ write: "in_place" }, { write: "copy" }, { write: "none" }],
  });
});

test("a file that is named like a mail address is a file", async () => {
  const place = scratch({ "me@mail.test": WEEKLY });
  const result = await addCalendar({ ...place, nowMs: NOW_MS, id: "new", location: "me@mail.test" });
  expect(result.calendars).toMatchObject([{ kind: "file", status: "ok" }]);
});

test("calendars added at the same moment all land", async () => {
  const { cwd, env, add } = project();
  await Promise.all(["a", "b", "c", "d"].map((id) => add({ id })));
  expect((await openWorkspace({ cwd, env })).config.calendars).toHaveLength(4);
});

test("removing refuses an unknown id, and one that is still named", async () => {
  const yaml = "calendars: [{ id: work, path: a.ics }]\npeople:\n  ana: { calendars: [work] }\n";
  const { cwd, env, text } = project(yaml);
  await expect(removeCalendar({ cwd, env, id: "wrok" })).rejects.toThrow('Did you mean "work"?');
  await expect(removeCalendar({ cwd, env, id: "work" })).rejects.toThrow("line 3: people.ana.calendars[0] still names");
  expect(text()).toBe(yaml);
});

test("checking asks the provider, whatever is cached, and covers other people", async () => {
  let status = 200;
  const origin = await serve((_, response) => response.writeHead(status).end(WEEKLY));
  const { workspace, call } = await setUp({
    "ics.yaml": `calendars: [{ id: a, url: "${origin}" }, { id: b, path: b }]\npeople: { x: { calendars: [b/x, b/y] } }`,
    "b/x.ics": WEEKLY,
  });
  await call("get_events");
  status = 404;
  expect(await checkCalendars(workspace, { nowMs: NOW_MS })).toMatchObject({
    complete: false,
    calendars: [
      { id: "a", status: "error" },
      { id: "b/x", status: "ok", events: 5 },
      { id: "b/y", status: "error" },
    ],
  });
});
