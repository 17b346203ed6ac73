import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseCalendar } from "ics-core";
import { namedZone, summarizeCalendar } from "ics-core/internal";
import { describe, expect, test } from "vitest";
import { hasCaldavServer } from "../testing/caldav-servers.js";
import { CORPUS, hasCorpus } from "../testing/requirements.js";
import { sized } from "../testing/sizes.js";
import { caldavBackend, fileBackend } from "../writes/testing/backends.js";
import { occurrencesIn, startTransfers } from "./testing/transfers.js";

const OWN = fileURLToPath(new URL("../../packages/ics-core/src/conformance", import.meta.url));
const FOLDERS = [join(OWN, "quirks"), join(OWN, "reports"), ...(hasCorpus() ? [CORPUS] : [])];

/** The windows of the file's cases, and its first two years as seen from a zone that few files use. */
function windowsOf(path: string, cases): object[] {
  const { first = "2027-01-01" } = summarizeCalendar(parseCalendar(readFileSync(path)), namedZone("UTC"));
  const own = cases.map(({ from, to, tz }) => ({ start: from, end: `${to}T00:00`, timeZone: tz }));
  return [{ start: first, days: 730, timeZone: "America/St_Johns" }, ...own];
}

/** Every file that parses, with the windows to compare it in. */
const FILES = FOLDERS.flatMap((folder) => {
  const cases = readFileSync(join(folder, "cases.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    /^(?!faults).*\.ics$/.test(name),
  );
  return names.sort().flatMap((name) => {
    const path = join(folder, name);
    try {
      parseCalendar(readFileSync(path));
    } catch {
      return [];
    }
    return {
      name,
      path,
      windows: () =>
        windowsOf(
          path,
          cases.filter(({ file }) => file === name),
        ),
    };
  });
}).filter((_, index) => index % sized({ quick: 20, full: 1 }) === 0);

/** Why a text may hold something that is no event to import. */
const NO_EVENT = /^Line \d+: |METHOD:|cancels an event that is not in/;

function roundTrips(makeBackend, reasons: RegExp) {
  test.for(FILES)("$name", { timeout: 600_000 }, async ({ path, windows }) => {
    const { importPath, backupPath, backend } = await startTransfers(makeBackend);
    const { skipped, warnings } = await importPath(path);
    for (const { reason } of skipped) expect(reason).toMatch(reasons);
    const left = skipped.flatMap(({ uid, reason }) => (reason.startsWith("Line") ? [] : uid));
    // Radicale fills in a zone that nobody defined if any object that it has seen had one of that name.
    const guessed = warnings?.some((warning) => warning.includes("drops or changes start"))
      ? parseCalendar(readFileSync(path)).problems.flatMap(({ code, uid }) => (code === "unknown_zone" ? uid : []))
      : [];
    const expected = occurrencesIn(path, windows(), [...left, ...guessed]);
    const backup = await backupPath();
    expect(occurrencesIn(backup, windows(), guessed)).toEqual(expected);

    const stored = await backend.stored();
    for (const again of [path, backup]) expect(await importPath(again)).toMatchObject({ applied: false });
    expect(await backend.stored()).toEqual(stored);

    const restored = await startTransfers(fileBackend);
    await restored.importPath(backup);
    expect(occurrencesIn(restored.box.path("cal.ics"), windows(), guessed)).toEqual(expected);
  });
}

describe("a file keeps the occurrences of", () => roundTrips(fileBackend, NO_EVENT));

describe.skipIf(!hasCaldavServer("radicale"))("Radicale keeps, or refuses, the occurrences of", () =>
  roundTrips(caldavBackend("radicale"), new RegExp(`${NO_EVENT.source}|^The CalDAV server `)),
);
