import { expect, test } from "vitest";
import { loadCalendar } from "../library/load-calendar.js";
import { SavedCopy } from "../replica/saved-copy.js";
import { calendarText, readFirst, settings, tempFolder, titlesOf } from "../testing/calendars.js";
import { answers, startFeedServer } from "../testing/feed-server.js";
import { openFeed } from "./open-feed.js";

/** Each character of `title` is one byte. */
const body = (title: string) => Buffer.from(calendarText(title), "latin1");
const utf8 = (text: string) => Buffer.from(text).toString("latin1");
const serve = (bytes: Buffer, charset: string) =>
  answers.calendar(bytes, { "content-type": `text/calendar; charset=${charset}`, etag: '"1"' });
const CYRILLIC = body("\xce\xe1\xe5\xe4");

test.each([
  ["windows-1251", CYRILLIC, "Обед"],
  ['"KOI8-R"; method=PUBLISH', body("\xef\xc2\xc5\xc4"), "Обед"],
  ["iso-8859-15", body("5 \xa4"), "5 €"],
  ["gb2312", body("\xbb\xe1\xd2\xe9"), "会议"],
  ["Shift_JIS", body("\x95\x5c\\, \x89\r\n \xef\x8b\r\n \x63"), "表, 会議"],
  ["iso-2022-jp", body("\x1b$B2q5D\x1b(B"), "会議"],
  ["windows-1252", body("\x93Caf\xe9\x94 \x80"), "“Café” €"],
  ["iso-8859-1", body("\x93Caf\xe9\x94 \x80"), "“Café” €"],
  ["utf-8", body("Caf\xe9"), "Café"],
  ["utf-8", body("Caf\xc3\r\n \xa9"), "Café"],
  ["utf-16", body(utf8("Café")), "Café"],
  ["iso-8859-1", body(utf8("Café")), "Café"],
  ["windows-1251", body("Caf\xc3\r\n \xa9"), "Café"],
  ["windows-1251", Buffer.from(`\ufeff${calendarText("Café")}`, "utf16le"), "Café"],
  ["windows-1251", Buffer.concat([Buffer.from("\ufeff"), body("Caf\xe9")]), "Café"],
  ["klingon", body("Caf\xe9"), "Café"],
  ["", body("Caf\xe9"), "Café"],
])("case %#, declared as %s", async (charset, bytes, title) => {
  const { url } = await startFeedServer(serve(bytes, charset));
  const calendar = await loadCalendar(url);
  expect([titlesOf({ calendar }), calendar.problems]).toEqual([[title], []]);
});

test("problems keep their line numbers", async () => {
  const { url } = await startFeedServer(serve(body("\xce\r\n \xe1\r\n \xe5\r\nnonsense"), "windows-1251"));
  expect((await loadCalendar(url)).problems).toMatchObject([{ line: 12 }]);
});

test("the saved copy stays decoded through a 304", async () => {
  const server = await startFeedServer(serve(CYRILLIC, "windows-1251"));
  const options = settings({ cacheDir: tempFolder(), ttlMs: 0 });
  for (const _ of [1, 2]) expect(titlesOf(await readFirst(openFeed(server.url, options)))).toEqual(["Обед"]);
  expect(server.statuses).toEqual([200, 304]);
});

test("a copy that was saved undecoded is downloaded once more", async () => {
  const server = await startFeedServer(serve(CYRILLIC, "windows-1251"));
  const options = settings({ cacheDir: tempFolder(), ttlMs: 0 });
  await new SavedCopy(options.cacheDir, {
    secret: JSON.stringify([server.url, []]),
    extensions: ["feed", "feed-progress"],
    encode: (bytes: Buffer) => ({ facts: {}, body: bytes }),
    decode: (_, bytes) => bytes,
  }).save({ value: CYRILLIC, syncToken: JSON.stringify({ etag: '"1"' }), confirmedAt: Date.now() });
  expect(titlesOf(await readFirst(openFeed(server.url, { ...options, ttlMs: 60_000 })))).toEqual(["Îáåä"]);
  for (const _ of [1, 2]) expect(titlesOf(await readFirst(openFeed(server.url, options)))).toEqual(["Обед"]);
  expect(server.statuses).toEqual([200, 304]);
});
