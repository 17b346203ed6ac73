import { once } from "node:events";
import { chmodSync, lstatSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseCalendar } from "ics-core";
import { describe, expect, test } from "vitest";
import { calendarText, failure, outcomes, settings, tempFolder } from "../testing/calendars.js";
import { program } from "../testing/processes.js";
import { openPath } from "./open-path.js";

const OLD = calendarText("Old");
const NEW = calendarText("New");
const text = (...path) => readFileSync(join(...path), "utf8");
const modeOf = (path) => statSync(path).mode & 0o777;

async function opened(path) {
  const source = openPath(path, settings());
  const writer = await (await source.stores())[0].open();
  const file = { bytes: Buffer.from(NEW), calendar: parseCalendar(NEW) };
  return {
    source,
    writer,
    save: ({ inPlace = false, ...copy } = {}) => writer.apply([], { file, copy: inPlace ? undefined : copy }),
  };
}

function home() {
  const root = tempFolder({ "in/home.ics": OLD, "out/other.ics": OLD });
  return { root, folder: join(root, "in"), path: join(root, "in/home.ics") };
}

describe("in place", () => {
  test.each([0o600, 0o666])("replaces the file, keeps mode %i and leaves nothing behind", async (mode) => {
    const { folder, path } = home();
    chmodSync(path, mode);
    const { source, save } = await opened(path);
    expect(await outcomes(source)).toEqual({ cal: ["Old"] });
    expect(await save({ inPlace: true })).toEqual({ writtenTo: path, warnings: [] });
    expect([await outcomes(source), modeOf(path), readdirSync(folder)]).toEqual([{ cal: ["New"] }, mode, ["home.ics"]]);
  });

  test("writes through a link inside the folder", async () => {
    const folder = tempFolder({ ".store/data": OLD });
    symlinkSync(".store/data", join(folder, "home.ics"));
    await (await opened(folder)).save({ inPlace: true });
    expect([text(folder, ".store/data"), lstatSync(join(folder, "home.ics")).isSymbolicLink()]).toEqual([NEW, true]);
  });

  test("does not follow a link to outside that took the file's place", async () => {
    const { root, folder, path } = home();
    const { save } = await opened(folder);
    rmSync(path);
    symlinkSync("../out/other.ics", path);
    expect((await failure(save({ inPlace: true }))).code).toBe("outside_folder");
    expect(text(root, "out/other.ics")).toBe(OLD);
  });

  test("is a conflict after a foreign change or deletion", async () => {
    const { folder, path } = home();
    const { save } = await opened(path);
    writeFileSync(path, calendarText("Odd"));
    expect((await failure(save({ inPlace: true }))).class).toBe("conflict");
    expect(text(path)).toBe(calendarText("Odd"));
    rmSync(path);
    expect((await failure(save({ inPlace: true }))).class).toBe("conflict");
    expect(readdirSync(folder)).toEqual([]);
  });

  test("is refused for a file that its user made read-only", async () => {
    const { root, folder, path } = home();
    const run = await program(`
      import { openPath } from "ics-sources/internal";
      const [store] = await openPath(process.argv[2], { id: "a", optionsFor: () => ({}), maxBytes: 1e6 }).stores();
      const writer = await store.open();
      if (process.getuid() === 0) process.setuid(65534);
      console.log(await writer.apply([], { file: { bytes: Buffer.from("new") } }).catch((error) => error.code));`);
    chmodSync(root, 0o777);
    chmodSync(folder, 0o777);
    chmodSync(path, 0o444);
    expect([await run([path]).nextLine(), text(path)]).toEqual(["permission_denied", OLD]);
  });
});

describe("a copy", () => {
  test("goes to FILE.new, as private as the file, and only once", async () => {
    const { path } = home();
    chmodSync(path, 0o600);
    const { save } = await opened(path);
    expect(await save()).toEqual({ writtenTo: `${path}.new`, warnings: [] });
    expect([text(path), text(`${path}.new`), modeOf(`${path}.new`)]).toEqual([OLD, NEW, 0o600]);
    expect(await failure(save())).toMatchObject({ code: "file_exists", message: expect.stringContaining("in_place") });
  });

  test("goes to the output file", async () => {
    const { folder, path } = home();
    const result = await (await opened(folder)).save({ outputFile: "drafts/next.ics" });
    expect(result).toMatchObject({ writtenTo: join(folder, "drafts/next.ics") });
    expect(result.warnings).toEqual([expect.stringContaining("calendar of its own")]);
    expect([text(path), text(result.writtenTo)]).toEqual([OLD, NEW]);
  });

  test.each([
    ["home.ics", "file_exists"],
    ["dangling.ics", "file_exists"],

    ["../out/new.ics", "outside_folder"],
    ["exit/new.ics", "outside_folder"],
    ["exit/deeper/new.ics", "outside_folder"],
  ])("to %s is refused as %s", async (outputFile, code) => {
    const { root, folder, path } = home();
    symlinkSync("../out", join(folder, "exit"));
    symlinkSync("../out/new.ics", join(folder, "dangling.ics"));
    expect((await failure((await opened(path)).save({ outputFile }))).code).toBe(code);
    expect([readdirSync(join(root, "out")), text(path)]).toEqual([["other.ics"], OLD]);
  });

  test("goes anywhere only when it was typed and the calendar is in no configured folder, and replaces nothing", async () => {
    const { root, folder, path } = home();
    const { save } = await opened(path);
    const [fresh, taken] = ["out/new.ics", "out/other.ics"].map((name) => join(root, name));
    const typed = (outputFile) => ({ outputFile, typedPath: outputFile });
    expect((await failure((await opened(folder)).save(typed(fresh)))).code).toBe("outside_folder");
    expect(await save(typed(fresh))).toEqual({ writtenTo: fresh, warnings: [] });
    expect((await failure(save(typed(taken)))).code).toBe("file_exists");
    expect([text(fresh), text(taken)]).toEqual([NEW, OLD]);
  });
});

describe("calendars in a folder", () => {
  test("are made, listed and deleted", async () => {
    const folder = tempFolder();
    const source = openPath(folder, settings());
    const store = await source.calendars.create("Büro; team, offsite");
    expect((await store.read()).calendar.name).toBe("Büro; team, offsite");
    expect(await outcomes(source)).toEqual({ [store.id]: [] });
    expect(store.id).toBe("cal/büro-team-offsite");
    await (await store.open()).deletion.run();
    expect(readdirSync(folder)).toEqual([]);
  });

  test("keep a long name whole, in lines of legal length", async () => {
    const folder = tempFolder();
    const name = "会議, ".repeat(14).trim();
    const store = await openPath(folder, settings()).calendars.create(name);
    expect((await store.read()).calendar.name).toBe(name);
    const lines = text(folder, readdirSync(folder)[0]).split("\r\n");
    expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  });

  test.each([
    ["HOME", "calendar_exists"],
    ["../up", "invalid_argument"],
    ["a\nBEGIN:VEVENT", "invalid_argument"],
    ["..", "invalid_argument"],
  ])("cannot be named %j", async (name, code) => {
    const folder = tempFolder({ "Home.ical": OLD });
    expect((await failure(openPath(folder, settings()).calendars.create(name))).code).toBe(code);
    expect(readdirSync(folder)).toEqual(["Home.ical"]);
  });

  test("cannot be deleted when the file was named itself", async () => {
    expect((await opened(home().path)).writer.deletion).toBeUndefined();
  });

  test.each([
    [0o644, 0o644, 0],
    [0o640, 0o600, 1],
  ])("are restored byte for byte, and mode %i opens them to nobody new", async (mode, restored, warnings) => {
    const { folder, path } = home();
    chmodSync(path, mode);
    const { source, writer } = await opened(folder);
    const backup = await writer.deletion.backUp();
    await writer.deletion.run();
    expect((await source.calendars.restore(backup)).warnings).toHaveLength(warnings);
    expect([text(path), modeOf(path)]).toEqual([OLD, restored]);
    writeFileSync(path, NEW);
    expect([(await failure(source.calendars.restore(backup))).class, text(path)]).toEqual(["conflict", NEW]);
  });

  test("that were links are restored as links", async () => {
    const folder = tempFolder({ ".store/data": OLD });
    symlinkSync(".store/data", join(folder, "home.ics"));
    const { source, writer } = await opened(folder);
    const backup = await writer.deletion.backUp();
    await writer.deletion.run();
    await source.calendars.restore(backup);
    expect([text(folder, "home.ics"), lstatSync(join(folder, "home.ics")).isSymbolicLink()]).toEqual([OLD, true]);
  });
});

describe("processes", () => {
  const PRELUDE = `
    import { once } from "node:events";
    import { openPath } from "ics-sources/internal";
    const [path, name] = process.argv.slice(2);
    const [store] = await openPath(path, { id: "a", optionsFor: () => ({}), maxBytes: 1e8 }).stores();`;

  test("of 20 that race, each lands whole or gets a conflict, and no change is lost", async () => {
    const { folder, path } = home();
    const run = await program(`${PRELUDE}
      let writer = await store.open();
      console.log("ready");
      await once(process.stdin, "data");
      const attempt = () => writer
        .apply([], { file: { bytes: Buffer.concat([writer.file.bytes, Buffer.from(name + "\\n")]) } })
        .then(() => "landed", (error) => error.class);
      let outcome = await attempt();
      console.log(outcome);
      await once(process.stdin, "data");
      while (outcome === "conflict") {
        writer = await store.open();
        outcome = await attempt();
      }
      console.log(outcome);`);
    const names = Array.from({ length: 20 }, (_, index) => `writer-${index}`);
    const writers = names.map((name) => run([path, name]));
    const nextLines = () => Promise.all(writers.map(({ nextLine }) => nextLine()));
    await nextLines();
    for (const { child } of writers) child.stdin.write("go");
    const first = await nextLines();
    expect(first.toSorted()).toEqual([...Array(19).fill("conflict"), "landed"]);
    expect(text(path)).toBe(`${OLD}${names[first.indexOf("landed")]}\n`);

    for (const { child } of writers) child.stdin.end("again");
    expect(await nextLines()).toEqual(Array(20).fill("landed"));
    expect(text(path).slice(OLD.length).trim().split("\n").sort()).toEqual(names.toSorted());
    expect(readdirSync(folder)).toEqual(["home.ics"]);
  });

  test("one killed at any moment leaves a whole file, and the next writer clears up after it", async () => {
    const { folder, path } = home();
    const run = await program(`${PRELUDE}
      const writer = await store.open();
      for (let round = 0; ; round++) {
        await writer.apply([], { file: { bytes: Buffer.from(${JSON.stringify(OLD)} + "ab"[round % 2].repeat(500_000)) } });
        if (round === 0) console.log("writing");
      }`);
    for (let delayMs = 0; delayMs < 30; delayMs += 3) {
      const { child, nextLine } = run([path]);
      expect(await nextLine()).toBe("writing");
      await new Promise((resume) => setTimeout(resume, delayMs));
      child.kill("SIGKILL");
      await once(child, "exit");
      expect(["a", "b"].some((letter) => text(path) === OLD + letter.repeat(500_000))).toBe(true);
      await (await opened(path)).save({ inPlace: true });
      expect([text(path), readdirSync(folder)]).toEqual([NEW, ["home.ics"]]);
    }
  });
});
