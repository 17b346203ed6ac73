import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { optionsOf } from "ics-core/internal";
import { expect, test } from "vitest";
import * as library from "../index.js";
import { calendarText, cutOffText, failure, tempFolder, titlesOf } from "../testing/calendars.js";
import { answers, startFeedServer } from "../testing/feed-server.js";
import { program } from "../testing/processes.js";

const { createFeedCache, loadCalendar } = library;
const GOOD = calendarText("Review");

test("the main entry offers two functions", () => {
  expect(Object.keys(library).sort()).toEqual(["createFeedCache", "loadCalendar"]);
});

test("loadCalendar reads a link, a path, a file URL and a folder of one", async () => {
  const server = await startFeedServer(answers.calendar(GOOD));
  const folder = tempFolder({ "a.ics": GOOD });
  const path = join(folder, "a.ics");
  for (const location of [server.url, new URL(server.url), path, pathToFileURL(path), folder]) {
    const calendar = await loadCalendar(location, { id: "work", headers: new Headers({ "X-Key": "k" }) });
    expect([calendar.id, titlesOf({ calendar })]).toEqual([location === folder ? "work/a" : "work", ["Review"]]);
  }
  expect(server.requests.map(({ headers }) => headers["x-key"])).toEqual(["k", "k"]);
});

test("ignore reaches the parser, and a cache tells one list from another", async () => {
  const { url } = await startFeedServer(answers.calendar(GOOD));
  const cache = createFeedCache();
  for (const options of [{ ignore: ["a"] }, { ignore: ["b"] }]) {
    for (const location of [url, tempFolder({ "a.ics": GOOD })])
      expect(optionsOf(await loadCalendar(location, options))).toMatchObject(options);
    expect(optionsOf((await cache.load(url, options)).calendar)).toMatchObject(options);
  }
});

test("bad arguments are named", async () => {
  expect((await failure(loadCalendar(tempFolder({ "a.ics": GOOD, "b.ics": GOOD })))).code).toBe("several_calendars");
  expect((await failure(loadCalendar(undefined))).code).toBe("invalid_argument");
  expect((await failure(loadCalendar("a.ics", { maxBytes: Number.NaN }))).code).toBe("invalid_argument");
  expect((await failure(createFeedCache().load("a.ics"))).code).toBe("invalid_url");
});

test("a cut-off calendar is thrown, unless onError hears of it", async () => {
  const { url } = await startFeedServer(answers.calendar(cutOffText("Kept")));
  expect((await failure(loadCalendar(url))).code).toBe("truncated");
  expect((await failure(createFeedCache().load(url))).code).toBe("truncated");
  const codes = [];
  const calendar = await loadCalendar(url, { onError: ({ code }) => codes.push(code) });
  expect([titlesOf({ calendar }), codes]).toEqual([["Kept"], ["truncated"]]);
});

test("a signal ends the wait and closes the connection", async () => {
  const controller = new AbortController();
  const server = await startFeedServer(() => controller.abort(new Error("enough")));
  await expect(loadCalendar(server.url, { signal: controller.signal })).rejects.toThrow("enough");
  await expect.poll(() => server.requests[0].socket.destroyed, { timeout: 10_000 }).toBe(true);
});

test("a caller who leaves a shared download does not end it for the others", async () => {
  const controller = new AbortController();
  const server = await startFeedServer((request, response) => {
    controller.abort(new Error("enough"));
    setTimeout(answers.calendar(GOOD), 20, request, response);
  });
  const cache = createFeedCache();
  const [left, stayed] = await Promise.allSettled([
    cache.load(server.url, { signal: controller.signal }),
    cache.load(server.url),
  ]);
  expect([left.reason.message, titlesOf(stayed.value), server.requests.length]).toEqual(["enough", ["Review"], 1]);
});

test("the cache marks a stale answer, and refuses one to a fresh load", async () => {
  const server = await startFeedServer(answers.calendar(GOOD));
  const cache = createFeedCache({ ttlMs: 0 });
  const first = await cache.load(server.url);
  expect(first.stale).toBeUndefined();
  server.answer = answers.status(500);
  const second = await cache.load(server.url);
  expect([titlesOf(second), second.stale.code, second.fetchedAt]).toEqual([
    ["Review"],
    "server_error",
    first.fetchedAt,
  ]);
  expect((await failure(cache.load(server.url, { fresh: true }))).code).toBe("server_error");
});

const README = readFileSync(new URL("../../README.md", import.meta.url), "utf8");

test.each([...README.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code))(
  "README example %$ prints what it says",
  async (code) => {
    const server = await startFeedServer(answers.calendar(GOOD));
    const cwd = tempFolder({ "home.ics": calendarText("Dentist").replace("T090000Z", "T150000Z") });
    const { nextLine, exited } = (await program(code))([], { cwd, env: { FEED_URL: server.url } });
    for (const [, line] of code.matchAll(/^\/\/ (.*)$/gm)) expect(await nextLine()).toBe(line);
    expect([await nextLine(), await exited]).toEqual([undefined, [0, null]]);
  },
);

test("an option under a wrong name is refused with the right one", async () => {
  await expect(loadCalendar("examples/work.ics", { timeout: 5000 })).rejects.toThrow("timeoutMs");
  expect(() => createFeedCache({ ttl: 0 })).toThrow("ttlMs");
});
