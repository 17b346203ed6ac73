// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is the configuration's own syntax
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch } from "../testing/scratch.js";
import { loadConfig } from "./load-config.js";

function load(yaml, variables = {}, options = {}) {
  const { cwd, env } = scratch({ "ics.yaml": yaml });
  return loadConfig({ cwd, env: { ...env, ...variables }, ...options });
}

test("the flag beats the variable, the nearest file and then the user's own", async () => {
  const { cwd, env } = scratch({
    "flag.yaml": "port: 1",
    "variable.yaml": "port: 2",
    "project/ics.yaml": "port: 3\ncalendars: [{ id: a, path: data/a.ics }]",
    "project/deep/er/keep": "",
    "home/.config/ics/ics.yaml": "port: 4",
  });
  const deep = join(cwd, "project/deep/er");
  const named = { ...env, ICS_CONFIG: join(cwd, "variable.yaml") };
  expect((await loadConfig({ cwd: deep, env: named, config: "../../../flag.yaml" })).port).toBe(1);
  expect((await loadConfig({ cwd: deep, env: named })).port).toBe(2);
  expect(await loadConfig({ cwd: deep, env })).toMatchObject({
    port: 3,
    stateDir: join(cwd, "project/.ics"),
    calendars: [{ location: { path: join(cwd, "project/data/a.ics") } }],
  });
  expect((await loadConfig({ cwd, env })).port).toBe(4);
  await expect(loadConfig({ cwd, env, config: "nope.yaml" })).rejects.toThrow("nope.yaml does not exist");
});

test("values stay as typed, and variables fill any of them", async () => {
  const config = await load(
    `port: \${ICS_PORT}
allow_writes: yes
trust_proxy: 2
me: me@example.com
working_days:
calendars:
  - { id: 2027, caldav: { url: "https://example.com/", username: no, password: 0123 }, description: "$\${HOME}" }
feeds:
  - { id: busy, token: "\${ICS_TOKEN}" }`,
    { ICS_PORT: "81", ICS_TOKEN: "${ICS_PORT}-0123456789" },
  );
  expect(config).toMatchObject({
    port: 81,
    allowWrites: true,
    trustProxy: 2,
    me: ["me@example.com"],
    workingDays: undefined,
    calendars: [{ id: "2027", description: "${HOME}", location: { username: "no", password: "0123" } }],
    feeds: [{ id: "busy", busyOnly: false, days: 60, token: "${ICS_PORT}-0123456789" }],
  });
});

test("only a file that was named may read other variables than ICS_ ones", async () => {
  const yaml = "host: ${OTHER}";
  await expect(load(yaml, { OTHER: "a" })).rejects.toThrow("may read only names that begin ICS_");
  expect((await load(yaml, { OTHER: "a" }, { config: "ics.yaml" })).host).toBe("a");
});

test.each([
  'url: "https://example.com/${ICS_NOPE}"',
  'url: "https://example.com/", headers: { X-Key: "${ICS_NOPE}" }',
  'path: "${ICS_NOPE}"',
  'path: b, me: ["${ICS_NOPE}"], busy: "${ICS_NOPE}", write: "${ICS_NOPE}"',
  'caldav: { url: "${ICS_NOPE}", username: me, password: "${ICS_NOPE}" }',
  'google: { calendar: primary, account: "${ICS_NOPE}" }',
])("an unset variable stops only its own entry: %s", async (keys) => {
  const { calendars } = await load(`calendars: [{ id: a, path: a }, { id: b, ${keys} }]`);
  expect(calendars.map(({ obstacle }) => obstacle?.error.message)).toEqual([
    undefined,
    expect.stringContaining("reads ICS_NOPE, which is not set"),
  ]);
});

test("the environment overrides the zone and the token", async () => {
  const yaml = "timezone: Europe/Berlin\nauth_token: aaaaaaaaaaaaaaaa";
  const variables = { ICS_TZ: "Asia/Tokyo", CAL_DEFAULT_TZ: "UTC", ICS_AUTH_TOKEN: "b".repeat(16) };
  expect(await load(yaml, variables)).toMatchObject({ timezone: "Asia/Tokyo", authToken: "b".repeat(16) });
  expect((await load(yaml, { CAL_DEFAULT_TZ: "UTC" })).timezone).toBe("UTC");
  await expect(load(yaml, { ICS_TZ: "Tokyo" })).rejects.toThrow(/ICS_TZ.*Asia\/Tokyo/);
  await expect(load(yaml, { ICS_AUTH_TOKEN: "short" })).rejects.toThrow("at least 16");
});

test("without a file, variables name a folder and an account", async () => {
  const { cwd, env } = scratch();
  const variables = { ICS_DIR: "cals", CALDAV_BASE_URL: "https://example.com", CALDAV_USER: "u", CALDAV_PASSWORD: "p" };
  expect((await loadConfig({ cwd, env: { ...env, ...variables } })).calendars).toEqual([
    { id: "cals", location: { kind: "path", path: join(cwd, "cals") } },
    { id: "caldav", location: { kind: "caldav", url: "https://example.com", username: "u", password: "p" } },
  ]);
});

test("sources replace the calendars, whose variables are then not needed, and keep the settings", async () => {
  const sources = ["a/Work.ics", "b/Work.ics", "-", "https://example.com/1", "webcal://example.com/2"];
  const config = await load('timezone: UTC\ncalendars: [{ id: a, url: "${ICS_UNSET}" }]', {}, { sources, dir: "d" });
  expect(config.timezone).toBe("UTC");
  expect(config.calendars.map(({ id }) => id)).toEqual(["d", "Work", "Work-2", "stdin", "feed", "feed-2"]);
});

test.each(["htps://example.com/s3cret", "example.com/s3cret.ics"])(
  "the mistyped link %s is not repeated",
  async (link) => {
    await expect(load("", {}, { sources: [link] })).rejects.toThrow(
      /^A calendar's link must begin https:\/\/, http:\/\/ or webcal:\/\/\.$/,
    );
  },
);

test("a file means the same however an editor saved it", async () => {
  const yaml = "calendars:\n  - id: a\n    description: Café €\n    url: https://example.com/a\n";
  const forms = [
    `\ufeff${yaml}`,
    yaml.replaceAll("\n", "\r\n"),
    yaml.replaceAll("\n", "\r"),
    Buffer.from(`\ufeff${yaml}`, "utf16le"),
    Buffer.from(yaml.replace("€", "\u0080"), "latin1"),
  ];
  const { calendars } = await load(yaml);
  expect(calendars[0].description).toBe("Café €");
  for (const form of forms) expect((await load(form)).calendars).toEqual(calendars);
});

test("anchors share settings", async () => {
  const config = await load("people:\n  a: &ny { timezone: America/New_York }\n  b: { <<: *ny, working_days: mon }");
  expect(config.people[1]).toMatchObject({ timezone: "America/New_York", workingDays: "mon" });
});

describe("a mistake is told by line and key, without secrets", () => {
  const entry = (text) => `timezone: UTC\ncalendars:\n  - { id: work, path: a.ics }\n  - ${text}`;
  const feed = (headers) => entry(`{ id: b, url: "https://example.com", headers: ${headers} }`);
  const dav = (text) => entry(`{ id: b, caldav: { url: "https://example.com", username: u, ${text} } }`);
  test.each([
    ["\ntimzone: UTC", 'line 2: the file has an unknown key "timzone". Did you mean "timezone"?'],
    ["timezone: Europe/Berln", 'Did you mean "Europe/Berlin"?'],
    ["working_hours: lunchtime", "line 1: working_hours is not valid."],
    ["smtp: { host: a.example, password: s3cret }", "smtp.username is required."],
    ["smtp: { host: 'smtps://me:s3cret@a.example' }", "smtp.host must be a name"],
    ["smtp: { host: a.example, from: Me <me@a.example> }", "smtp.from must be a bare email address."],
    ["port: s3cret", "line 1: port must be a number."],
    ["auth_token: s3cret", "auth_token must have at least 16 characters."],
    ["host: ${ICS_NOPE}", "line 1: host reads ICS_NOPE, which is not set"],
    ["auth_token: aaa${s3cret", "Write $${ for a literal one."],
    ["https://example.com/s3cret", "the file must be keys with values."],
    ["calendars:\n\t- url: https://example.com/s3cret", "line 2, column 1: this is not valid YAML. Indent with spaces"],
    ["```yaml\nport: 1\n```", "Remove the lines that begin with three backticks."],
    ["host:\u00a0a\nport: 1", "no-break spaces"],
    ["port: 1\nport: 2", "line 2, column 1: this is not valid YAML. A key appears twice."],
    ["auth_token: *s3cret", "line 1, column 13: this is not valid YAML."],
    ["auth_token: !s3cret", "this is not valid YAML."],
    ["calendars: &a [*a]", "contains itself"],
    [entry('{ id: b, url: "https://example.com/s3cret }'), "line 4"],
    [entry("{ id: b, url: https://example.com/a,s3cret }"), "line 4: calendars[1] has text that is no key"],
    [entry("{ id: b, ulr: https://example.com/s3cret }"), 'calendars[1] has an unknown key "ulr". Did you mean "url"?'],
    [entry("{ id: b, path: https://example.com/s3cret }"), "line 4: calendars[1].path is a link."],
    [entry("{ id: b, url: example.com/s3cret }"), "calendars[1].url must be a link"],
    [entry("{ id: https://example.com/s3cret }"), "calendars[1].id must be made of lower-case letters"],
    [feed("{ Cookie: a,s3cret }"), "calendars[1].headers has a name without a value."],
    [feed('{ "Bearer s3cret": a }'), "calendars[1].headers has a name that is not a header's name."],
    [feed('{ X-Key: "s3cret\\nHost: a" }'), "must be one line of ASCII text."],
    [feed("{ Host: s3cret }"), "belongs to the connection"],
    [feed("s3cret"), "calendars[1].headers must be"],
    [entry("{ id: b, path: a, headers: { X-Key: s3cret } }"), "headers are only for a feed"],
    [entry("{ path: a }"), "line 4: calendars[1].id is required."],
    [entry("{ id: b }"), "needs one of url, path, caldav and google."],
    [entry("{ id: b, path: a, url: https://example.com/s3cret }"), "must have only one of"],
    [entry("{ id: work, path: b }"), "line 4: calendars[1].id is already used on line 3."],
    [entry("{ id: b, path: b, write: inplace }"), 'Did you mean "in_place"?'],
    [dav("pasword: s3cret"), 'calendars[1].caldav has an unknown key "pasword". Did you mean "password"?'],
    [dav("password: a,secret"), "has text that is no key"],
    [dav("password_command: echo s3cret"), "password_command must be a list"],
    [dav("password: s3cret, password_command: [pass]"), "either password or password_command."],
    [entry('{ id: "${ICS_NOPE}", path: b }'), "calendars[1].id reads ICS_NOPE, which is not set"],
    [entry('{ id: b, url: "${ICS_NOPE}", busy: sometimes }'), "calendars[1].busy"],
    [dav("password: s3cret, token: s3cret"), "either token, or username and password."],
    [entry("{ id: b, path: b }\ndefault_calendar: wrok"), 'line 5: default_calendar names "wrok", which is not under'],
    [entry("{ id: b, path: b }\npeople:\n  ana:\n    calendars: https://example.com/s3cret"), "line 7: people.ana"],
    [entry("{ id: b, path: b }\npeople: { x: { calendars: b }, y: { calendars: b } }"), "A calendar has one owner."],
    ["people:\n  https://example.com/s3cret: {}", "line 2: people has a name that must be short"],
    ["auth_token: &t s3cret-s3cret-s3cret\nfeeds: [{ id: a, token: *t }]", "feeds[0].token is the server's token"],
  ])("%j", async (yaml, message) => {
    const error = await load(yaml).catch((thrown) => thrown);
    expect(error).toMatchObject({ code: "invalid_config", message: expect.stringContaining(message) });
    expect(error.message).toContain("ics.yaml, line ");
    expect(error.message).not.toMatch(/s[3e]cret/);
    expect(error.cause).toBeUndefined();
  });
});

test("nobody under people is named me", async () => {
  const yaml = "calendars: [{ id: work, path: work.ics }]\npeople:\n  me: { calendars: [work] }";
  await expect(load(yaml)).rejects.toThrow("line 3: people.me cannot be");
});
