import {
  chmodSync,
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { describe, expect, test } from "vitest";
import { sandbox } from "../testing/cli.js";
import { WORK } from "./testing/calendars.js";

/** The source files behind the chunks that a run loads. V8's coverage lists the chunks, and each names its sources. */
async function sourcesLoadedBy(line: string): Promise<string> {
  const box = sandbox();
  box.write("work.ics", WORK);
  expect((await box.ics(line.split(" "), { env: { NODE_V8_COVERAGE: box.path("coverage") } })).code).toBe(0);
  const [report] = readdirSync(box.path("coverage"));
  const chunks = JSON.parse(box.read(`coverage/${report}`)).result.filter(({ url }) => url.startsWith("file:"));
  return chunks.flatMap(({ url }) => readFileSync(new URL(url), "utf8").match(/^\/\/ \S+$/gm) ?? []).join("\n");
}

test("ics agenda --json loads no other command, no text and none of their libraries", async () => {
  const sources = await sourcesLoadedBy("agenda friday --json --source work.ics");
  expect(sources).toContain("commands/agenda/commands.ts");
  expect(sources).not.toMatch(
    /commands\/free|find-free-time|agenda\/text|week-grid|picocolors|chrono|jsbi|ical\.js|re2js|\/yaml\/|fastify|nodemailer|postal-mime|undici|modelcontextprotocol/,
  );
});

test.for([
  ["thursday afternoon", false],
  ["february", false],
  ["tue 14:00-15:00", false],
  ["15 march", true],
])("whether ics agenda %s loads chrono-node is %s", async ([words, loads]) => {
  expect((await sourcesLoadedBy(`agenda ${words} --source work.ics`)).includes("chrono-node")).toBe(loads);
});

test("ics --help loads no operation", async () => {
  const sources = await sourcesLoadedBy("--help");
  expect(sources).toContain("frame/help.ts");
  expect(sources).not.toMatch(/ics-operations|zod|ical\.js/);
});

describe.skipIf(process.platform === "win32")("the code cache", () => {
  /** A sandbox with a cache of its own. `files` tells each file that was written anew from its earlier version. */
  function withOwnCache() {
    const box = sandbox();
    const folder = `${box.home}/.cache/ics-code`;
    const run = async (ICS_CODE_CACHE = "") => {
      const { code, stdout, stderr } = await box.ics(["--version"], { env: { ICS_CODE_CACHE } });
      expect({ code, stdout, stderr }).toEqual({ code: 0, stdout: expect.stringMatching(/^\d+\.\d+/), stderr: "" });
    };
    const paths = () => readdirSync(folder).map((name) => `${folder}/${name}`);
    return { box, folder, run, paths, files: () => paths().map((path) => `${path} ${statSync(path).ino}`) };
  }

  test("is written once, for its owner alone, and again when V8 rejects it", async () => {
    const { folder, run, paths, files } = withOwnCache();
    await run();
    const first = files();
    expect(first).not.toEqual([]);
    for (const path of [folder, ...paths()]) expect(statSync(path).mode & 0o077).toBe(0);
    await run();
    expect(files()).toEqual(first);
    for (const path of paths()) writeFileSync(path, "junk");
    await run();
    for (const path of paths()) expect(statSync(path).size).toBeGreaterThan(100);
  });

  test("drops its own old files, and no others", async () => {
    const { folder, run } = withOwnCache();
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const old = ["earlier.v8-code", "notes.txt"].map((name) => `${folder}/${name}`);
    for (const path of old) {
      writeFileSync(path, "");
      utimesSync(path, 0, 0);
    }
    await run();
    expect(old.map(existsSync)).toEqual([false, true]);
  });

  const opened = {
    "it is open to others": (folder: string) => chmodSync(folder, 0o1777),
    "a folder above it is": (folder: string) => chmodSync(`${folder}/../..`, 0o775),
    ...(process.geteuid?.() === 0 && {
      "it is another user's": (folder: string) => chownSync(folder, 12_345, 0),
      "a folder above it is another user's": (folder: string) => chownSync(`${folder}/..`, 12_345, 0),
    }),
  };
  test.each(Object.entries(opened))("is not used when %s", async (_, open) => {
    const { folder, run, paths } = withOwnCache();
    await run();
    // Any run that read this would replace it.
    for (const path of paths()) writeFileSync(path, "junk");
    open(folder);
    await run();
    for (const path of paths()) expect(readFileSync(path, "utf8")).toBe("junk");
  });

  test("is left out when it is off, or its folder cannot be made", async () => {
    const { box, run } = withOwnCache();
    await run("off");
    await run(`${box.write("file", "")}/code`);
    expect([readdirSync(box.home), readdirSync(box.cwd)]).toEqual([[], ["file"]]);
  });
});
