import { inspect } from "node:util";
import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { calendarText, cutOffText, failure, readFirst, settings, titlesOf } from "../testing/calendars.js";
import { answers, SECRET, startFeedServer } from "../testing/feed-server.js";
import { isFeedLink } from "./link.js";
import { openFeed } from "./open-feed.js";

const GOOD = calendarText("Review");
const read = (url, overrides = {}) => readFirst(openFeed(url, settings(overrides)));

test("links are told from paths", () => {
  expect(["https://a/b", "http://a", "WEBCAL://a", " webcals://a"].every(isFeedLink)).toBe(true);
  expect(["a.ics", "C:\\a.ics", "http.ics", "-"].some(isFeedLink)).toBe(false);
});

test.each([
  ["gzip", gzipSync],
  ["deflate", deflateSync],
])("a feed is asked for by name and read through %s", async (encoding, compress) => {
  const server = await startFeedServer(answers.calendar(compress(GOOD), { "content-encoding": encoding }));
  expect(titlesOf(await read(server.url))).toEqual(["Review"]);
  expect(server.requests[0].headers["user-agent"]).toMatch(/^ics-sources/);
  expect(server.requests[0].headers["accept-encoding"]).toContain(encoding);
});

test("webcal is fetched over https, and never falls back to http", async () => {
  const server = await startFeedServer(answers.calendar(GOOD));
  expect((await failure(read(server.url.replace("http", "webcal")))).code).toBe("tls_error");
  expect(server.requests).toEqual([]);
});

test("credentials follow a redirect within the origin, and no further", async () => {
  const other = await startFeedServer(answers.calendar(GOOD));
  const server = await startFeedServer((request, response) =>
    answers.redirect(request.url === "/moved" ? other.url : "/moved")(request, response),
  );
  const reading = await read(server.url.replace("//", "//me%40example.com:p%3Aß@"), { headers: { "X-Key": "k" } });
  expect([titlesOf(reading), reading.warnings]).toEqual([["Review"], undefined]);
  const sent = ({ headers }) => [headers.authorization, headers["x-key"]];
  const signedIn = [`Basic ${Buffer.from("me@example.com:p:ß").toString("base64")}`, "k"];
  expect(server.requests.map(sent)).toEqual([signedIn, signedIn]);
  expect(other.requests.map(sent)).toEqual([[undefined, undefined]]);
});

test("a refused Microsoft link points to headers, and a User-Agent follows only among Microsoft's hosts", async () => {
  const sent: unknown[] = [];
  const hops = ["https://outlook.office365.com/a.ics", "https://elsewhere.test/a.ics"];
  const fetch = async (url, { headers }) => {
    sent.push([headers.get("user-agent").split(" ")[0], headers.get("x-key")]);
    const location = hops[hops.indexOf(url) + 1];
    return new Response("", location ? { status: 302, headers: { location } } : { status: 500 });
  };
  const link = "https://outlook.office.com/a.ics";
  const given = await failure(read(link, { fetch, headers: { "User-Agent": "Browser", "X-Key": "k" } }));
  expect(sent).toEqual([
    ["Browser", "k"],
    ["Browser", null],
    ["ics-sources", null],
  ]);
  expect(given.message).not.toContain("headers");
  expect((await failure(read(link, { fetch }))).message).toContain("headers: { User-Agent:");
  expect((await failure(read(hops[1], { fetch }))).message).not.toContain("Microsoft");
});

test("a password over plain http beyond loopback draws a warning", async () => {
  const reading = await read("http://me:pw@calendar.test/a.ics", { fetch: async () => new Response(GOOD) });
  expect(reading.warnings).toEqual([expect.stringContaining("plain http")]);
});

describe("failures", () => {
  function expectNamed(error, code, errorClass) {
    expect(error).toMatchObject({ code, class: errorClass, calendarId: "cal" });
    expect(inspect(error, { depth: null })).not.toMatch(new RegExp(`${SECRET}|127\\.0\\.0\\.1`));
  }
  const gzipped = (bytes) => answers.calendar(bytes, { "content-encoding": "gzip" });

  test.each([
    ["400", answers.status(400), "bad_request", "fatal"],
    ["401", answers.status(401), "unauthorized", "auth"],
    ["403", answers.status(403), "forbidden", "auth"],
    ["404", answers.status(404), "calendar_not_found", "fatal"],
    ["410", answers.status(410), "calendar_gone", "fatal"],
    ["429", answers.status(429), "rate_limited", "transient"],
    ["500", answers.status(500), "server_error", "transient"],
    ["an unasked 304", answers.status(304), "unexpected_status", "fatal"],
    ["a login page", answers.loginPage(), "not_a_calendar", "fatal"],
    ["an empty body", answers.calendar(""), "not_a_calendar", "fatal"],
    ["a hang", answers.hang(), "timeout", "transient"],
    ["a slow drip", answers.drip(), "timeout", "transient"],
    ["a hang-up", answers.hangUp(), "connection_lost", "transient"],
    ["a break before the calendar begins", answers.brokenOff("BEG"), "connection_lost", "transient"],
    ["a redirect loop", answers.redirectLoop(), "too_many_redirects", "fatal"],
    ["a redirect off the web", answers.redirect("data:text/calendar,x"), "bad_redirect", "fatal"],
    ["an endless body", answers.endless(), "too_large", "fatal"],
    ["a gzip bomb", gzipped(gzipSync(Buffer.alloc(20_000_000))), "too_large", "fatal"],
    ["garbled gzip", gzipped("not gzip"), "bad_response", "transient"],
  ])("%s is named, holds no link, and is not remembered", async (_name, answer, code, errorClass) => {
    const server = await startFeedServer(answer);
    const limits = settings({ maxBytes: 1_000_000, ...(code === "timeout" && { timeoutMs: 200 }) });
    const source = openFeed(server.url, limits);
    expectNamed(await failure(readFirst(source)), code, errorClass);
    server.answer = answers.calendar(GOOD);
    limits.timeoutMs = 20_000;
    expect(titlesOf(await readFirst(source))).toEqual(["Review"]);
  });

  test("a closed port, a bad link and a bad header are named too", async () => {
    const server = await startFeedServer(answers.hang());
    await server.close();
    expectNamed(await failure(read(server.url)), "connection_refused", "transient");
    expectNamed(await failure(read(`https://[${SECRET}`)), "invalid_url", "fatal");
    expectNamed(await failure(read(server.url, { headers: { a: `${SECRET}\nb` } })), "invalid_argument", "fatal");
  });

  test("a fetch of the caller's can neither leak the link nor outlast the deadline", async () => {
    const url = `https://calendar.test/${SECRET}`;
    const cause = Object.assign(new Error(url), { code: "ENOTFOUND" });
    const leaky = () => Promise.reject(new TypeError(url, { cause }));
    expectNamed(await failure(read(url, { fetch: leaky })), "host_not_found", "transient");
    expectNamed(
      await failure(read(url, { fetch: () => new Promise(() => {}), timeoutMs: 10 })),
      "timeout",
      "transient",
    );
  });

  test.each([
    ["file", answers.calendar(cutOffText("Kept"))],
    ["connection", answers.brokenOff(cutOffText("Kept"))],
    ["connection after a first calendar", answers.brokenOff(calendarText("Kept"))],
  ])("a cut-off %s gives its whole events with an error, and is not kept", async (_name, answer) => {
    const server = await startFeedServer(answer);
    const source = openFeed(server.url, settings());
    const reading = await readFirst(source);
    expect([titlesOf(reading), reading.staleSince]).toEqual([["Kept"], undefined]);
    expectNamed(reading.error, "truncated", "transient");
    server.answer = answers.calendar(GOOD);
    expect(titlesOf(await readFirst(source))).toEqual(["Review"]);
  });
});

test("a feed that repeats its link, however folded, does not give it away", async () => {
  const server = await startFeedServer(answers.hang());
  const url = `${server.url}?only=a,b`;
  const folded = url.replace(",", "\\,").replace(/.{7}/g, "$&\r\n ");
  const body = calendarText(`Café: ${folded}.`, `${url}c`).replace("VERSION", `X-WR-CALNAME:${url}\r\nVERSION`);
  server.answer = answers.calendar(body);
  const reading = await read(url);
  expect(reading.calendar.name).toBe("http://feed-link.invalid");
  expect(titlesOf(reading)).toEqual(["Café: http://feed-link.invalid.", `${url}c`]);
});

test.each([
  ["in UTF-16", (url) => url, "utf16le", "http://feed-link.invalid"],
  ["inside another link", encodeURIComponent, "utf8", "http%3A%2F%2Ffeed-link.invalid"],
  [
    "on another host",
    (url) => `//p23.example.com${new URL(url).pathname}`,
    "utf8",
    "//p23.example.com/feed-link.invalid",
  ],
])("a link that is repeated %s is hidden too", async (_, spell, encoding, hidden) => {
  const server = await startFeedServer(answers.hang());
  const url = server.url.replace("basic", "me%40example.com");
  server.answer = answers.calendar(Buffer.from(`\ufeff${calendarText(`Café ${spell(url)}`)}`, encoding));
  expect(titlesOf(await read(url))).toEqual([`Café ${hidden}`]);
});

test("a short path is no secret, and other hosts keep theirs", async () => {
  const server = await startFeedServer(answers.calendar(calendarText("https://example.com/events")));
  expect(titlesOf(await read(`${server.origin}/events`))).toEqual(["https://example.com/events"]);
});
