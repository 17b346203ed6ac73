import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import {
  CHECKOUT,
  expectHttpServer,
  expectStdioServer,
  expectWorkingCli,
  INSTALL_TIMEOUT_MS,
  project,
  run,
  scratchFolders,
} from "./testing/scratch.js";

const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));
const tool = (name: string) => join(CHECKOUT, "node_modules/.bin", name);
const PACKAGES = readdirSync(join(CHECKOUT, "packages"))
  .map((folder) => ({
    folder,
    ...readJson(CHECKOUT, "packages", folder, "package.json"),
  }))
  .filter((manifest) => !manifest.private);
const newFolder = scratchFolders();

describe("the tarballs", { timeout: INSTALL_TIMEOUT_MS }, () => {
  const tarballs: Record<string, string> = {};
  let consumer: string;

  beforeAll(async () => {
    // They hold the checkout's own build, which `npm run test:full` has just made with its type declarations.
    const { packageManager } = readJson(CHECKOUT, "package.json");
    const packed = newFolder();
    for (const { folder, name, version } of PACKAGES) {
      await run(join(CHECKOUT, "packages", folder), [
        "npx",
        "--yes",
        packageManager,
        "pack",
        "--pack-destination",
        packed,
      ]);
      tarballs[name] = join(packed, `${name}-${version}.tgz`);
    }
    // The overrides keep npm from asking the registry for any of our names.
    const dependencies = Object.fromEntries(Object.entries(tarballs).map(([name, path]) => [name, `file:${path}`]));
    consumer = project(newFolder(), { dependencies, overrides: dependencies });
    await run(consumer, ["npm", "install", "--no-audit", "--ignore-scripts"]);
  }, INSTALL_TIMEOUT_MS);

  test.each(PACKAGES)("$name is clean under publint and attw, and came from its tarball", async ({ name, main }) => {
    await run(consumer, [tool("publint"), "--strict", tarballs[name]]);
    const profile = main ? "strict" : "esm-only";
    await run(consumer, [tool("attw"), tarballs[name], "--no-definitely-typed", "--profile", profile]);
    const copies = Object.entries(readJson(consumer, "package-lock.json").packages).filter(([path]) =>
      path.endsWith(`node_modules/${name}`),
    );
    expect(copies.map(([, { resolved }]) => resolved)).toEqual([expect.stringMatching(/^file:/)]);
    expect(readdirSync(join(consumer, "node_modules", name))).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
  });

  test("every bin works", async () => {
    const bin = (name: string) => join(consumer, "node_modules/.bin", name);
    await expectWorkingCli(bin("ics"));
    await expectStdioServer(bin("ics-mcp-stdio"));
    await expectHttpServer(bin("ics-mcp-http"));
  });

  test("the CLI's installs alone, with the licences of what it bundles", async () => {
    const folder = project(newFolder());
    await run(folder, ["npm", "install", "--no-audit", "--offline", tarballs["ics-cli"]]);
    await expectWorkingCli(join(folder, "node_modules/.bin/ics"));
    const notices = readFileSync(join(folder, "node_modules/ics-cli/dist/THIRD-PARTY-NOTICES.txt"), "utf8");
    expect(notices).toMatch(/^ical\.js \S+ \(MPL-2\.0\)\nSource: \S+\n\nMozilla Public License/m);
  });

  test("import, require and tsc find ics-core and ics-sources", async () => {
    const use = `
      const calendar = core.parseCalendar("BEGIN:VCALENDAR\\nBEGIN:VEVENT\\nUID:a\\nSUMMARY:Found\\nDTSTART:20270308T100000Z\\nEND:VEVENT\\nEND:VCALENDAR\\n");
      const [event] = core.getOccurrences([calendar], { start: "2027-03-08", end: "2027-03-08", timeZone: "UTC" });
      console.log(event.title, typeof sources.loadCalendar);
      // @ts-expect-error Untyped imports would let this pass.
      event.nothing;
      // @ts-expect-error
      event.component().nothing;`;
    for (const name of ["imports.mts", "requires.cts"]) {
      writeFileSync(
        join(consumer, name),
        `import * as core from "ics-core"; import * as sources from "ics-sources";${use}`,
      );
    }
    const flags = ["--strict", "--module", "node16", "--target", "es2022"];
    await run(consumer, [tool("tsc"), ...flags, "imports.mts", "requires.cts"]);
    expect(readFileSync(join(consumer, "requires.cjs"), "utf8")).toContain('require("ics-core")');
    for (const name of ["imports.mjs", "requires.cjs"]) {
      expect(await run(consumer, [process.execPath, name])).toBe("Found function\n");
    }
  });
});
