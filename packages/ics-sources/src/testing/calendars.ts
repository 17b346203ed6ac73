import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { getOccurrences, IcsError } from "ics-core";
import { onTestFinished } from "vitest";
import { DEFAULT_LIMITS } from "../reading.js";

/** A calendar with one event for each title, on 8 March 2027, a minute apart. */
export function calendarText(...titles: string[]) {
  const events = titles.flatMap((title, index) => [
    "BEGIN:VEVENT",
    `UID:event-${index}@example.com`,
    "DTSTAMP:20270101T000000Z",
    `DTSTART:20270308T09${String(index).padStart(2, "0")}00Z`,
    "DURATION:PT1H",
    `SUMMARY:${title}`,
    "END:VEVENT",
  ]);
  return ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//ics//tests//EN", ...events, "END:VCALENDAR", ""].join("\r\n");
}

/** The same, ending in the middle of one more event. */
export const cutOffText = (...titles: string[]) => calendarText(...titles, "Lost").replace(/SUMMARY:Lost.*/s, "SUMM");

export const titlesOf = ({ calendar }) =>
  getOccurrences([calendar], { start: "2027-03-08", days: 1, timeZone: "UTC" }).map(({ title }) => title);

export const settings = (overrides = {}) => ({
  id: "cal",
  optionsFor: () => ({}),
  clock: Date.now,
  ...DEFAULT_LIMITS,
  ...overrides,
});

/** A folder that holds `files` and is removed after the test. */
export function tempFolder(files: Record<string, string | Uint8Array> = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ics-sources-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const readFirst = async (source, options?) => (await source.stores())[0].read(options);

/** Each store's titles, or the code of its failure. */
export async function outcomes(source) {
  const outcome = async (store) => [store.id, await store.read().then(titlesOf, (error) => error.code)];
  return Object.fromEntries(await Promise.all((await source.stores()).map(outcome)));
}

/** The `IcsError` that `work` rejects with. */
export async function failure(work: Promise<unknown>) {
  const error = await work.then(
    () => new Error("Expected a failure."),
    (thrown) => thrown,
  );
  if (error instanceof IcsError) return error;
  throw error;
}
