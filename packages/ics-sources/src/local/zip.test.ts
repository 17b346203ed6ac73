import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { calendarText, failure, outcomes, readFirst, settings, tempFolder } from "../testing/calendars.js";
import { openPath } from "./open-path.js";

const zip = (files, level = 6) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])), { level }),
  );
const open = (bytes, overrides = {}, name = "export.zip") =>
  openPath(join(tempFolder({ [name]: bytes }), name), settings(overrides));
const firstDirectoryEntry = (bytes) => bytes.indexOf("PK\x01\x02", 0, "latin1");

test("a Google export gives a read-only store for each calendar", async () => {
  const source = open(
    zip({
      "me@example.com.ics": calendarText("Mine"),
      "Büro_c1@group.calendar.google.com.ics": calendarText("Office"),
    }),
  );
  expect(await outcomes(source)).toEqual({
    "cal/me@example.com": ["Mine"],
    "cal/Büro_c1@group.calendar.google.com": ["Office"],
  });
  expect([source.kind, source.calendars, (await source.stores())[0].open]).toEqual(["zip", undefined, undefined]);
});

test("a Takeout archive loses its common folders and clutter, whatever the zip is called", async () => {
  const bytes = zip({
    "Takeout/archive_browser.html": "<html>",
    "Takeout/Calendar/Work.ics": calendarText("Work"),
    "__MACOSX/Takeout/Calendar/._Work.ics": "resource fork",
  });
  expect(await outcomes(open(bytes, {}, "download"))).toEqual({ "cal/Work": ["Work"] });
});

test("odd names stay harmless and distinct", async () => {
  const bytes = zip({ "a.ics": calendarText("1"), "../a.ics": calendarText("2"), "\u001b[2Jb.ics": calendarText("3") });
  expect(await outcomes(open(bytes))).toEqual({ "cal/a": ["1"], "cal/a.ics": ["2"], "cal/[2Jb": ["3"] });
});

test("a replaced zip is seen, and an unchanged one is not parsed again", async () => {
  const path = join(tempFolder({ "x.zip": zip({ "a.ics": calendarText("Old") }) }), "x.zip");
  const source = openPath(path, settings());
  expect((await readFirst(source)).calendar).toBe((await readFirst(source)).calendar);
  writeFileSync(path, zip({ "a.ics": calendarText("New") }));
  expect(await outcomes(source)).toEqual({ "cal/a": ["New"] });
});

test.each([
  ["a flipped byte", "invalid_zip", (bytes) => bytes.write("X", bytes.indexOf("First"))],
  ["an unusual compression", "unsupported_zip", (bytes) => bytes.writeUInt16LE(12, firstDirectoryEntry(bytes) + 10)],
])("a store with %s does not cost the others", async (_name, code, spoil) => {
  const bytes = zip({ "a.ics": calendarText("First"), "b.ics": calendarText("Second"), "c.ics": "" }, 0);
  spoil(bytes);
  expect(await outcomes(open(bytes))).toEqual({ "cal/a": code, "cal/b": ["Second"], "cal/c": "not_a_calendar" });
});

test("a bomb is refused, whether or not it admits its size", async () => {
  const bytes = zip({ "bomb.ics": Buffer.alloc(8_000_000), "ok.ics": calendarText("Fine") });
  expect(await outcomes(open(bytes, { maxBytes: 100_000 }))).toEqual({ "cal/bomb": "too_large", "cal/ok": ["Fine"] });
  bytes.writeUInt32LE(500, firstDirectoryEntry(bytes) + 24);
  expect(await outcomes(open(bytes, { maxBytes: 100_000 }))).toEqual({ "cal/bomb": "invalid_zip", "cal/ok": ["Fine"] });
});

test.each([
  [
    "stores that add up past the cap",
    "too_large",
    zip({ "a.ics": Buffer.alloc(60_000), "b.ics": Buffer.alloc(60_000) }),
  ],
  ["no files", "empty_zip", zip({})],
  ["no calendars", "empty_zip", zip({ "contacts.vcf": "" })],
  ["its end missing", "invalid_zip", zip({ "a.ics": calendarText("A") }).subarray(0, -30)],
  ["a web page in its place", "invalid_zip", "<html>Sign in</html>"],
])("a zip with %s is an error", async (_name, code, bytes) => {
  expect(await failure(open(bytes, { maxBytes: 100_000 }).stores())).toMatchObject({ code, class: "fatal" });
});
