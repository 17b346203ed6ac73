import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { getOccurrences } from "ics-core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  calendarText,
  cutOffText,
  failure,
  outcomes,
  readFirst,
  settings,
  tempFolder,
  titlesOf,
} from "../testing/calendars.js";
import { program } from "../testing/processes.js";
import { openPath } from "./open-path.js";

const oneFile = (content, overrides = {}) => {
  const path = join(tempFolder({ "home.ics": content }), "home.ics");
  return { path, source: openPath(path, settings(overrides)) };
};

describe("a file", () => {
  test("is one calendar, read with the source's id and options", async () => {
    const { source } = oneFile(calendarText("Dentist"), { optionsFor: () => ({ busy: "never" }) });
    const { calendar } = await readFirst(source);
    expect([source.kind, calendar.id, source.createCalendar]).toEqual(["file", "cal", undefined]);
    const events = getOccurrences([calendar], { start: "2027-03-08", timeZone: "UTC" });
    expect(events.map(({ title, busy }) => [title, busy])).toEqual([["Dentist", false]]);
  });

  test.each([
    ["just written", 0],
    ["long settled", 60_000],
  ])("%s, is parsed once until its bytes change, even with size and time kept", async (_name, laterMs) => {
    const { path, source } = oneFile(calendarText("AAA"));
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + laterMs });
    onTestFinished(() => void vi.useRealTimers());
    const first = await readFirst(source);
    expect((await readFirst(source)).calendar).toBe(first.calendar);
    const { atime, mtime } = statSync(path);
    if (laterMs) await new Promise((resume) => setTimeout(resume, 30));
    writeFileSync(path, calendarText("BBB"));
    utimesSync(path, atime, mtime);
    expect(titlesOf(await readFirst(source))).toEqual(["BBB"]);
  });

  test("that is missing fails on read, and answers once it is there", async () => {
    const path = join(tempFolder(), "later.ics");
    const source = openPath(path, settings());
    expect(await failure(readFirst(source))).toMatchObject({
      code: "file_not_found",
      class: "fatal",
      calendarId: "cal",
    });
    writeFileSync(path, calendarText("Here"));
    expect(await outcomes(source)).toEqual({ cal: ["Here"] });
  });

  test.each(["htps://example.com/s3cret.ics", "calendar.example.com/s3cret/basic.ics"])(
    "named by the mistyped link %s does not repeat it",
    async (link) => {
      const { message } = await failure(readFirst(openPath(link, settings())));
      expect(message).toContain("https://");
      expect(message).not.toContain("s3cret");
    },
  );

  test("that is cut off keeps its whole events and says so on every read", async () => {
    const { source } = oneFile(cutOffText("Kept"));
    for (const reading of [await readFirst(source), await readFirst(source)]) {
      expect([titlesOf(reading), reading.error.code]).toEqual([["Kept"], "truncated"]);
    }
  });

  test.each([
    ["", "not_a_calendar"],
    ["<html>Sign in</html>", "not_a_calendar"],
    [calendarText("x".repeat(2000)), "too_large"],
  ])("with bad content %# is an error", async (content, code) => {
    expect(await outcomes(oneFile(content, { maxBytes: 1000 }).source)).toEqual({ cal: code });
  });

  test.skipIf(process.platform === "win32")("may be a pipe, as a shell's <(…) gives", async () => {
    const path = join(tempFolder(), "pipe");
    execFileSync("mkfifo", [path]);
    const source = openPath(path, settings());
    const [first] = await Promise.all([outcomes(source), writeFile(path, calendarText("Piped"))]);
    expect([first, await outcomes(source)]).toEqual([{ cal: ["Piped"] }, { cal: ["Piped"] }]);
  });

  test("has a fingerprint that follows its path", () => {
    const [a, again, b] = ["a.ics", "./a.ics", "b.ics"].map((path) => openPath(path, settings()).fingerprint);
    expect(a).toMatch(/^[\da-f]{32}$/);
    expect([again === a, b === a]).toEqual([true, false]);
  });
});

describe("a folder", () => {
  test("lists calendars at any depth, skips clutter, and loses nothing to a bad one", async () => {
    const folder = tempFolder({
      "home.ics": calendarText("Home"),
      "home.ical": calendarText("Twin"),
      "work/2027/Team.ICS": calendarText("Team"),
      "broken.ics": "<html>",
      "home.ics.new": calendarText("Copy"),
      "._home.ics": "resource fork",
      ".git/old.ics": calendarText("Old"),
      "notes.txt": "",
    });
    const source = openPath(folder, settings());
    expect(source.kind).toBe("folder");
    expect(await outcomes(source)).toEqual({
      "cal/broken": "not_a_calendar",
      "cal/home": ["Home"],
      "cal/home.ical": ["Twin"],
      "cal/work/2027/Team": ["Team"],
    });
  });

  test("sees files come and go, and does not parse the others again", async () => {
    const folder = tempFolder({ "a.ics": calendarText("A"), "b.ics": calendarText("B") });
    const source = openPath(folder, settings());
    const { calendar } = await readFirst(source);
    rmSync(join(folder, "b.ics"));
    writeFileSync(join(folder, "c.ics"), calendarText("C"));
    expect(await outcomes(source)).toEqual({ "cal/a": ["A"], "cal/c": ["C"] });
    expect((await readFirst(source)).calendar).toBe(calendar);
  });

  test("without calendars is an error", async () => {
    const source = openPath(tempFolder({ "notes.txt": "" }), settings());
    expect(await failure(source.stores())).toMatchObject({ code: "empty_folder", calendarId: "cal" });
  });

  test("follows links inside it once, and none that lead out", async () => {
    const root = tempFolder({
      "in/real.ics": calendarText("Real"),
      "in/.store/data": calendarText("Stored"),
      "in-secret/secret.ics": calendarText("Secret"),
    });
    const links = {
      "alias.ics": "real.ics",
      "stored.ics": ".store/data",
      again: ".",
      "loop.ics": "loop.ics",
      "dangling.ics": "gone.data",
      "file.ics": "../in-secret/secret.ics",
      folder: join(root, "in-secret"),
      "notes.txt": "../in-secret/secret.ics",
      usb: join(root, "unmounted/calendars"),
      "me@example.com": "gone",
      "README.md": "gone.md",
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, "in", name));
    symlinkSync("in", join(root, "configured"));
    expect(await outcomes(openPath(join(root, "configured"), settings()))).toEqual({
      "cal/real": ["Real"],
      "cal/stored": ["Stored"],
      "cal/loop": "link_loop",
      "cal/dangling": "file_not_found",
      "cal/file": "outside_folder",
      "cal/folder": "outside_folder",
      "cal/usb": "file_not_found",
      "cal/me@example.com": "file_not_found",
    });
  });

  test("refuses a store whose subfolder became a link to outside after the listing", async () => {
    const root = tempFolder({ "in/sub/a.ics": calendarText("A"), "out/a.ics": calendarText("Secret") });
    const [store] = await openPath(join(root, "in"), settings()).stores();
    rmSync(join(root, "in/sub"), { recursive: true });
    symlinkSync("../out", join(root, "in/sub"));
    expect((await failure(store.read())).code).toBe("outside_folder");
    expect((await failure(store.open())).code).toBe("outside_folder");
  });

  test.skipIf(process.platform === "win32")("does not wait on a pipe in it", async () => {
    const folder = tempFolder();
    execFileSync("mkfifo", [join(folder, "pipe.ics")]);
    mkdirSync(join(folder, "empty.ics"));
    expect(await outcomes(openPath(folder, settings()))).toEqual({ "cal/pipe": "not_a_file" });
  });

  test("reads hundreds of files at once", async () => {
    const files = Array.from({ length: 300 }, (_, index) => [`${index}.ics`, calendarText(`E${index}`)]);
    const found = await outcomes(openPath(tempFolder(Object.fromEntries(files)), settings()));
    expect(found).toEqual(Object.fromEntries(files.map((_, index) => [`cal/${index}`, [`E${index}`]])));
  });
});

test("standard input is read once, capped, and an error when empty", async () => {
  const run = await program(`
    import { openStdin } from "ics-sources/internal";
    const [store] = await openStdin({ id: "stdin", optionsFor: () => ({}), maxBytes: 1000 }).stores();
    const read = () => store.read().then(({ calendar }) => calendar.id, (error) => error.code);
    console.log(await read(), await read());`);
  for (const [input, outcome] of [
    [calendarText("A"), "stdin"],
    ["", "not_a_calendar"],
    [calendarText("x".repeat(1000)), "too_large"],
  ]) {
    const { child, nextLine } = run();
    child.stdin.end(input);
    expect(await nextLine()).toBe(`${outcome} ${outcome}`);
  }
});

test("a file that macOS has moved to iCloud Drive is missing, not absent", async () => {
  const folder = tempFolder({ "home.ics": calendarText("Run"), ".work.ics.icloud": "bplist00", ".a.pdf.icloud": "" });
  expect(await outcomes(openPath(folder, settings()))).toEqual({ "cal/home": ["Run"], "cal/work": "not_downloaded" });
});
