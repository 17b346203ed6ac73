import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fastify } from "fastify";
import { expect, onTestFinished, test, vi } from "vitest";
import { calendarText, eventText } from "../../ics-operations/src/testing/calls.js";
import { scratch, serve } from "../../ics-operations/src/testing/scratch.js";
import { icsMcp } from "./plugin.js";
import { startHttpServer } from "./server.js";

const SERVER_TOKEN = "server-token-0123456789";
const BUSY_TOKEN = "busy-token-0123456789";
const FULL_TOKEN = `full+token=${"0123456789".repeat(12)}`;
const [BUSY, FULL] = [`/feeds/busy/${BUSY_TOKEN}.ics`, `/feeds/full/${FULL_TOKEN}.ics`];
const DENTIST = calendarText(eventText("dentist", "20270309T100000", "SUMMARY:Dentist"));

function files(work = "path: work.ics") {
  const config = `
timezone: Europe/Berlin
auth_token: ${SERVER_TOKEN}
cache_ttl_seconds: 0
calendars: [{ id: work, ${work} }, { id: home, path: home.ics }]
feeds:
  - { id: busy, busy_only: true, days: 7, token: "${BUSY_TOKEN}" }
  - { id: full, calendars: [home], token: "${FULL_TOKEN}" }
`;
  return scratch({
    "ics.yaml": config,
    "work.ics": calendarText(eventText("review", "20270310T100000")),
    "home.ics": DENTIST,
  });
}

async function start(work?: string) {
  const setTime = (time) => vi.setSystemTime(time);
  setTime("2027-03-08T07:00:00Z");
  onTestFinished(() => void vi.useRealTimers());
  const { cwd, env } = files(work);
  const lines = [];
  const server = await startHttpServer({ cwd, env, port: "0", log: { write: (line) => lines.push(line) } });
  onTestFinished(() => server.close());
  return {
    setTime,
    get: (path, init?) => fetch(new URL(path, server.url), init),
    write: (name, text) => writeFileSync(join(cwd, name), text),
    log: () => lines.join(""),
  };
}

test("a link opens its feed, with its own calendars and detail", async () => {
  const { get } = await start();
  const [busy, full] = await Promise.all([get(BUSY), get(FULL)]);
  expect(busy.headers.get("content-type")).toBe("text/calendar; charset=utf-8");
  expect((await busy.text()).match(/^SUMMARY.*/gm)).toEqual(["SUMMARY:Busy", "SUMMARY:Busy"]);
  expect((await full.text()).match(/^SUMMARY.*/gm)).toEqual(["SUMMARY:Dentist"]);
  expect((await get(BUSY, { method: "HEAD" })).headers.get("etag")).toBe(busy.headers.get("etag"));
});

test("the ETag holds until what the feed shows changes", async () => {
  const { get, write, setTime } = await start();
  const etag = (await get(BUSY)).headers.get("etag");
  const poll = async (tags = etag) => (await get(BUSY, { headers: { "if-none-match": tags } })).status;
  expect([await poll(), await poll(`"old", W/${etag}`), await poll('"old"')]).toEqual([304, 304, 200]);

  setTime("2027-03-09T20:00:00Z");
  write("home.ics", DENTIST.replace("Dentist", "Another reason"));
  expect(await poll()).toBe(304);
  write("home.ics", DENTIST.replace("T100000", "T110000"));
  expect(await poll()).toBe(200);
  write("home.ics", DENTIST);
  expect(await poll()).toBe(304);
  setTime("2027-03-09T23:00:00Z");
  expect(await poll()).toBe(200);
});

test("a token opens its feed alone, every wrong link gets the same 404, and no token is logged", async () => {
  const { get, log } = await start();
  const answers = new Set();
  for (const path of [
    `full/${BUSY_TOKEN}.ics`,
    `busy/${SERVER_TOKEN}.ics`,
    `busy/${BUSY_TOKEN}x.ics`,
    `busy/${BUSY_TOKEN}`,
    `other/${BUSY_TOKEN}.ics`,
    "busy/.ics",
    "",
  ]) {
    const response = await get(`/feeds/${path}`);
    answers.add(`${response.status} ${await response.text()}`);
  }
  expect([...answers]).toEqual(["404 There is no such feed. Check the link.\n"]);
  expect((await get("/mcp", { method: "POST", headers: { authorization: `Bearer ${BUSY_TOKEN}` } })).status).toBe(401);
  await Promise.all([get(BUSY), get(BUSY, { method: "POST" }), get(`/feed/busy/${BUSY_TOKEN}.ics`), get(`${BUSY}%`)]);
  expect(log()).toContain('"feed":"busy"');
  expect(log()).not.toContain("0123456789");
});

test.each([
  ["a login page", "<html>", "not_a_calendar"],
  ["cut off", DENTIST.slice(0, -30), "truncated"],
  ["unreadable in one rule", DENTIST.replace("DURATION", "RRULE:FREQ=WEEKLY;BYDAY=MON\r\n$&"), "unreadable_event"],
  ["flooding", calendarText(eventText("Secret", "20270308T000000", "RRULE:FREQ=SECONDLY")), "too_many_instances"],
])("a calendar that is %s gives 503, and only for its feeds", async (_, text, code) => {
  const { get, write, log } = await start();
  const etag = (await get(BUSY)).headers.get("etag");
  write("work.ics", text);
  const response = await get(BUSY, { headers: { "if-none-match": etag } });
  expect([response.status, response.headers.get("retry-after")]).toEqual([503, "300"]);
  expect(await response.text()).not.toMatch(/work|Secret|VCALENDAR/);
  expect((await get(FULL)).status).toBe(200);
  expect(log()).toContain(`"error":"${code}","calendar":"work"`);
});

test("an older copy bridges an outage, until it is too old", async () => {
  let isDown = false;
  const origin = await serve((_, response) =>
    response.writeHead(isDown ? 500 : 200).end(DENTIST.replace("09T", "11T")),
  );
  const { get, setTime } = await start(`url: "${origin}"`);
  const before = await (await get(BUSY)).text();
  isDown = true;
  expect(await (await get(BUSY)).text()).toBe(before);
  setTime("2027-03-20T07:00:00Z");
  expect((await get(BUSY)).status).toBe(503);
});

test("the token stays out of the log of an app that mounts the plugin", async () => {
  const lines = [];
  const app = fastify({ logger: { stream: { write: (line) => lines.push(line) } } });
  onTestFinished(() => app.close());
  await app.register(icsMcp, { prefix: "/calendar", config: join(files().cwd, "ics.yaml") });
  expect((await app.inject(`/calendar${BUSY}`)).statusCode).toBe(200);
  expect((await app.inject(`/calendar${BUSY}x`)).statusCode).toBe(404);
  expect(lines.join("")).toContain("/feeds/*");
  expect(lines.join("")).not.toContain(BUSY_TOKEN);
});
