import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { calendarText, cutOffText, failure, readFirst, settings, tempFolder, titlesOf } from "../testing/calendars.js";
import { answers, SECRET, startFeedServer } from "../testing/feed-server.js";
import { program } from "../testing/processes.js";
import { keepFresh, openFeed } from "./open-feed.js";

const [OLD, NEW] = [calendarText("Old"), calendarText("New")];
const START = Date.UTC(2027, 2, 8);
const [TTL_MS, MAX_STALE_MS] = [60_000, 600_000];

async function feed(answer = answers.calendar(OLD), shared = {}) {
  const server = await startFeedServer(answer);
  const time = { now: START };
  const open = (own = {}) =>
    openFeed(
      server.url,
      settings({ ttlMs: TTL_MS, maxStaleMs: MAX_STALE_MS, clock: () => time.now, ...shared, ...own }),
    );
  const source = open();
  return { server, time, open, source, read: (options?) => readFirst(source, options) };
}

test("50 calls on a cold cache share one fetch and one parse", async () => {
  const { server, read } = await feed(undefined, { cacheDir: tempFolder() });
  const readings = await Promise.all(Array.from({ length: 50 }, () => read()));
  expect([server.requests.length, new Set(readings.map(({ calendar }) => calendar)).size]).toEqual([1, 1]);
});

test("a 206 reply is cut off however whole it looks, and never becomes the copy", async () => {
  const partial = (_request, response) => response.writeHead(206, { etag: '"part"' }).end(NEW);
  const { server, time, read } = await feed(partial);
  const first = await read();
  expect([titlesOf(first), first.error.code]).toEqual([["New"], "truncated"]);
  server.answer = answers.calendar(OLD);
  expect((await read()).error).toBeUndefined();
  server.answer = partial;
  time.now += TTL_MS;
  const bridged = await read();
  expect([titlesOf(bridged), bridged.error.code, bridged.staleSince]).toEqual([["Old"], "truncated", START]);
});

test.each(["BEGIN:VCAL", "BEGIN:VCALENDAR\r\n"])(
  "a feed whose second VCALENDAR stops at %j is cut off",
  async (rest) => {
    const { read } = await feed(answers.calendar(NEW + rest));
    const reading = await read();
    expect([titlesOf(reading), reading.error.code]).toEqual([["New"], "truncated"]);
  },
);

test("a copy answers until it expires, or the clock goes back", async () => {
  const { server, time, read } = await feed();
  await read();
  server.answer = answers.calendar(NEW);
  time.now += TTL_MS - 1;
  expect([titlesOf(await read()), (await read()).fetchedAt]).toEqual([["Old"], START]);
  time.now += 1;
  expect(titlesOf(await read())).toEqual(["New"]);
  time.now = START;
  await read();
  expect(server.requests).toHaveLength(3);
});

test.each([
  [{ etag: '"v1"' }, 304],
  [{ "last-modified": "Mon, 01 Mar 2027 10:00:00 GMT" }, 304],
  [{}, 200],
])("with %j an unchanged feed answers %i and is not parsed again", async (headers, status) => {
  const { server, time, read } = await feed(answers.calendar(OLD, headers), { ttlMs: 0 });
  const { calendar } = await read();
  time.now += 5;
  const again = await read();
  expect(again.calendar).toBe(calendar);
  expect([again.fetchedAt, server.statuses]).toEqual([START + 5, [200, status]]);
});

test.each([
  ["server_error", answers.status(500)],
  ["calendar_not_found", answers.status(404)],
  ["too_many_redirects", answers.status(302, { location: "/again" })],
  ["not_a_calendar", answers.loginPage()],
  ["truncated", answers.calendar(cutOffText("Half"), { etag: '"v2"' })],
])("%s is bridged from the copy and marked, until the server recovers", async (code, answer) => {
  const { server, time, read } = await feed();
  await read();
  server.answer = answer;
  time.now += TTL_MS;
  const stale = await read();
  expect([titlesOf(stale), stale.error.code, stale.staleSince]).toEqual([["Old"], code, START]);
  server.answer = answers.calendar(NEW, { etag: '"v2"' });
  const recovered = await read();
  expect([titlesOf(recovered), recovered.error, recovered.staleSince]).toEqual([["New"], undefined, undefined]);
});

test.each([
  ["unauthorized", 401],
  ["forbidden", 403],

  ["calendar_gone", 410],
])("a withdrawn link (%s) is not answered from the copy", async (code, status) => {
  const { server, time, read } = await feed();
  await read();
  server.answer = answers.status(status);
  time.now += TTL_MS;
  expect((await failure(read())).code).toBe(code);
});

test("a copy answers neither a fresh read nor past its greatest age", async () => {
  const { server, time, read } = await feed();
  await read();
  server.answer = answers.status(500);
  expect((await failure(read({ fresh: true }))).code).toBe("server_error");
  expect((await read()).error).toBeUndefined();
  time.now += MAX_STALE_MS;
  expect((await failure(read())).code).toBe("server_error");
});

test.each([
  [429, { "retry-after": "120" }],
  [503, { "retry-after": "Mon, 01 Mar 2027 10:02:00 GMT", date: "Mon, 01 Mar 2027 10:00:00 GMT" }],
])("after %i with %j, no process asks again until then", async (status, headers) => {
  const { server, time, read, open } = await feed(answers.status(status, headers), { cacheDir: tempFolder() });
  const { code } = await failure(read());
  server.answer = answers.calendar(NEW);
  time.now += 119_000;
  for (const attempt of [() => read(), () => read({ fresh: true }), () => readFirst(open())]) {
    expect(await failure(attempt())).toMatchObject({
      code,
      class: "transient",
      message: expect.stringContaining(" 1 s"),
    });
  }
  expect(server.requests).toHaveLength(1);
  time.now += 1000;
  expect(titlesOf(await read())).toEqual(["New"]);
});

describe("on disk", () => {
  test("a copy serves the next process, is revalidated, and works offline", async () => {
    const { server, time, read, open } = await feed(answers.calendar(OLD, { etag: '"1"' }), { cacheDir: tempFolder() });
    await read();
    expect(titlesOf(await readFirst(open()))).toEqual(["Old"]);
    time.now += TTL_MS;
    expect(titlesOf(await readFirst(open()))).toEqual(["Old"]);
    expect(server.statuses).toEqual([200, 304]);
    await server.close();
    time.now += TTL_MS;
    const offline = await readFirst(open());
    expect([titlesOf(offline), offline.staleSince]).toEqual([["Old"], START + TTL_MS]);
  });

  test("refresh passes over the copy and replaces it, and other credentials never see it", async () => {
    const { server, read, open } = await feed(undefined, { cacheDir: tempFolder() });
    await read();
    server.answer = answers.calendar(NEW);
    expect(titlesOf(await readFirst(open({ refresh: true })))).toEqual(["New"]);
    server.answer = answers.status(401);
    expect(titlesOf(await readFirst(open()))).toEqual(["New"]);
    expect((await failure(readFirst(open({ headers: { authorization: "Bearer b" } })))).code).toBe("unauthorized");
  });

  test("files are private and versioned, and hold no part of the link", async () => {
    const cacheDir = join(tempFolder(), "cache");
    const { server, read, source } = await feed(answers.calendar(calendarText(SECRET), { etag: `"${SECRET}"` }), {
      cacheDir,
    });
    await read();
    server.answer = answers.status(429, { "retry-after": "5" });
    await failure(read({ fresh: true }));
    expect(readdirSync(cacheDir)).toHaveLength(2);
    for (const name of readdirSync(cacheDir)) {
      const content = readFileSync(join(cacheDir, name), "latin1");
      expect([statSync(join(cacheDir, name)).mode & 0o777, content.split("\n")[0]]).toEqual([0o600, "ics-cache 1"]);
      for (const secret of [SECRET, "127.0.0.1", source.fingerprint]) expect(name + content).not.toContain(secret);
    }
  });

  test.each([
    ["cut off", (content) => content.slice(0, -40)],
    ["emptied", () => ""],
    ["of a later format", (content) => content.replace("ics-cache 1", "ics-cache 2")],
  ])("a copy that is %s is fetched again", async (_name, spoil) => {
    const cacheDir = tempFolder();
    const { server, read, open } = await feed(undefined, { cacheDir });
    await read();
    const path = join(cacheDir, readdirSync(cacheDir)[0]);
    writeFileSync(path, spoil(readFileSync(path, "latin1")), "latin1");
    server.answer = answers.calendar(NEW);
    expect(titlesOf(await readFirst(open()))).toEqual(["New"]);
  });

  test("a cache folder that cannot be written is harmless", async () => {
    const { server, read } = await feed(undefined, { cacheDir: join(tempFolder({ file: "" }), "file/cache") });
    expect([titlesOf(await read()), (await read()).error, server.requests.length]).toEqual([["Old"], undefined, 1]);
  });
});

describe("keeping fresh", () => {
  test("fetches at once and again unasked", async () => {
    const { server, source, read } = await feed(undefined, { ttlMs: 200 });
    onTestFinished(source.keepFresh());
    await expect.poll(() => server.requests.length, { timeout: 20_000 }).toBeGreaterThan(0);
    server.answer = answers.calendar(NEW);
    // The feed's clock stands still, so a read never fetches by itself.
    await expect.poll(async () => titlesOf(await read()), { timeout: 20_000 }).toEqual(["New"]);
  });

  test("comes before the copy expires, sooner after a failure, and never once stopped", async () => {
    vi.useFakeTimers({ now: 0 });
    onTestFinished(() => void vi.useRealTimers());
    const seconds = [];
    const renew = async () => ![2, 3].includes(seconds.push(Date.now() / 1000));
    const stop = keepFresh(renew, { ttlMs: 600_000, timeoutMs: 20_000 });
    await vi.advanceTimersByTimeAsync(1_100_000);
    stop();
    await vi.advanceTimersByTimeAsync(1_100_000);
    expect(seconds).toEqual([0, 540, 545, 555, 1095]);
  });

  test("lets the process end in the middle of a fetch that hangs", async () => {
    const server = await startFeedServer(answers.hang());
    const run = await program(`
      import { openFeed } from "ics-sources/internal";
      const stop = openFeed(process.argv[2], { id: "a", optionsFor: () => ({}), ttlMs: 1e6, timeoutMs: 1e6, clock: Date.now }).keepFresh();
      process.stdin.on("end", stop).resume();`);
    const { child, exited } = run([server.url]);
    await expect.poll(() => server.requests.length, { timeout: 20_000 }).toBe(1);
    child.stdin.end();
    expect(await exited).toEqual([0, null]);
  });
});
