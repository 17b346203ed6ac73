import { readdirSync, readFileSync, statSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { type Sandbox, sandbox } from "../testing/cli.js";
import { sized } from "../testing/sizes.js";
import { calendarWith, feedServer, heldFeed, LINK_SECRET } from "./testing/feed-server.js";
import { type Bin, NOW, session } from "./testing/servers.js";

const PATIENTLY = { timeout: 20_000 };

function boxFor(link: string, settings = "") {
  const box = sandbox(NOW);
  box.write("ics.yaml", `${settings}\ncalendars: [{ id: work, url: "${link}" }]`);
  return box;
}

function filesInHome(box: Sandbox) {
  const paths = readdirSync(box.home, { recursive: true }).map((name) => join(box.home, name));
  return paths.filter((path) => statSync(path).isFile());
}

const status =
  (code: number): RequestListener =>
  (request, response) =>
    response.writeHead(code).end(`Nothing at ${request.url}`);

function pouring(text: string, everyMs: number): RequestListener {
  return (_, response) => {
    response.write("BEGIN:VCALENDAR\r\n");
    const timer = setInterval(() => response.write(text), everyMs);
    response.on("close", () => clearInterval(timer));
  };
}

const FAULTS: [string, RequestListener, string][] = [
  ["404", status(404), "calendar_not_found"],
  ["500", status(500), "server_error"],
  ["429", status(429), "rate_limited"],
  ["a hang", () => {}, "timeout"],
  ["a slow drip", pouring("X", 50), "timeout"],
  ["a redirect loop", (request, response) => response.writeHead(302, { location: request.url }).end(), "redirect"],
  ["an endless body", pouring("X-PAD:x\r\n".repeat(5000), 1), "too_large"],
  ["a login page", (request, response) => response.end(`<html>Sign in to see ${request.url}`), "not_a_calendar"],
];

describe.each(sized<Bin[]>({ quick: ["ics mcp"], full: ["ics mcp", "ics serve"] }))("%s", (bin) => {
  test("fetches at start, and 50 simultaneous calls on the cold cache share that fetch", async () => {
    const { feed, release } = await heldFeed();
    const { call, client } = await session(boxFor(feed.link), bin, NOW);
    await expect.poll(() => feed.fetches, PATIENTLY).toBe(1);
    const calls = Array.from({ length: 50 }, () => call("get_events"));
    await client.ping();
    release();
    expect((await Promise.all(calls)).map(({ json }) => json.events[0].title)).toEqual(Array(50).fill("Review"));
    expect(feed.fetches).toBe(1);
  });

  test("fetches again before the copy expires, with no call, and an ETag spares the download", async () => {
    let unchanged = 0;
    const feed = await feedServer((request, response) => {
      if (request.headers["if-none-match"] !== '"v1"') response.setHeader("etag", '"v1"').end(calendarWith("Review"));
      else response.writeHead(304).end(() => unchanged++);
    });
    const { call } = await session(boxFor(feed.link, "cache_ttl_seconds: 1"), bin, NOW);
    await expect.poll(() => unchanged, PATIENTLY).toBeGreaterThan(1);
    expect((await call("get_events")).json).toMatchObject({ complete: true, events: [{ title: "Review" }] });
  });

  test("fails on each fault, bridges it once there is a copy, recovers, and keeps the link secret", async () => {
    const feed = await feedServer(status(500));
    const box = boxFor(feed.link, "cache_ttl_seconds: 0\nfetch_timeout_seconds: 1.5\nmax_feed_bytes: 100000");
    const { call, log } = await session(box, bin, NOW);
    const said: unknown[] = [];
    async function ask(name: string) {
      const { json } = await call(name);
      said.push(json);
      return json;
    }
    await expect.poll(() => feed.fetches, PATIENTLY).toBe(1);
    await ask("list_calendars");
    for (const [fault, answer, code] of FAULTS) {
      feed.answer = answer;
      expect((await ask("find_free_time")).error?.code, fault).toContain(code);
    }
    feed.answer = (_, response) => response.end(calendarWith("Review", `DESCRIPTION:Subscribe at ${feed.link}`));
    expect(await ask("get_events")).toMatchObject({ complete: true, events: [{ title: "Review" }] });

    const cutOff: RequestListener = (_, response) => response.end(calendarWith("Other").slice(0, -30));
    for (const [fault, answer, code] of [...FAULTS, ["a cut-off file", cutOff, "truncated"]]) {
      feed.answer = answer;
      expect(await ask("get_events"), fault).toMatchObject({
        complete: false,
        errors: [{ calendar_id: "work", code: expect.stringContaining(code), stale_since: expect.any(String) }],
        events: [{ title: "Review" }],
      });
    }
    expect((await ask("list_calendars")).calendars).toMatchObject([{ status: "stale" }]);
    feed.answer = (_, response) => response.end(calendarWith("Moved", `URL:${feed.link}`));
    expect(await ask("get_events")).toMatchObject({ complete: true, events: [{ title: "Moved" }] });

    const files = filesInHome(box);
    expect(files.length > 0).toBe(bin === "ics mcp");
    for (const path of files) expect(statSync(path).mode & 0o777).toBe(0o600);
    const kept = files.map((path) => [path, readFileSync(path, "latin1")]);
    expect(JSON.stringify([said, log(), kept])).not.toContain(LINK_SECRET);
  });

  test("leaves a server alone for as long as Retry-After asks", async () => {
    const feed = await feedServer((_, response) => response.writeHead(429, { "retry-after": "3600" }).end());
    const { call } = await session(boxFor(feed.link), bin, NOW);
    for (let count = 0; count < 3; count++) expect((await call("get_events")).json.error.class).toBe("transient");
    expect(feed.fetches).toBe(1);
  });
});

test("the stdio server's copy serves the next start and the CLI while the feed hangs, unless --refresh", async () => {
  const feed = await feedServer();
  const box = boxFor(feed.link);
  const first = await session(box, "ics mcp", NOW);
  await first.call("get_events");
  await first.client.close();
  feed.answer = () => {};
  const answered = { complete: true, events: [{ title: "Review" }] };
  expect((await (await session(box, "ics mcp", NOW)).call("get_events")).json).toMatchObject(answered);
  expect((await box.ics(["agenda", "--json"])).json).toMatchObject(answered);
  feed.answer = status(500);
  const refreshing = await session(box, "ics-mcp-stdio", [...NOW, "--refresh"]);
  expect((await refreshing.call("get_events")).json.error.code).toBe("server_error");
});
