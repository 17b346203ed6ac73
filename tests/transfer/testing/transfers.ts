import { readFileSync } from "node:fs";
import { getOccurrences, parseCalendar } from "ics-core";
import { backUpCalendars, importLocationOperation, runOperation } from "ics-operations";
import { NOW_MS, SHELL } from "../../../packages/ics-operations/src/testing/calls.js";
import type { BackendFactory } from "../../writes/testing/backends.js";
import { startOn } from "../../writes/testing/start.js";

/** An empty calendar `cal` at a provider, with the shell's import and backup. */
export async function startTransfers(makeBackend: BackendFactory, ...events: object[]) {
  const started = await startOn(makeBackend, ...events);
  const context = { workspace: started.workspace, nowMs: NOW_MS, ...SHELL };
  const backUp = () => backUpCalendars({ folder: started.box.path("backups"), calendarIds: ["cal"] }, context);
  return {
    ...started,
    importText: (text: string, input = {}) => started.call("import_events", { text, calendar_id: "cal", ...input }),
    importPath: (path: string, input = {}) =>
      runOperation(importLocationOperation, { text: path, calendar_id: "cal", ...input }, context),
    backUp,
    /** The path of a new backup of `cal`. */
    backupPath: async () => (await backUp()).backups[0].path,
  };
}

/** `start end title` of each occurrence in a file, without those of some uids. */
export function occurrencesIn(path: string, windows: object[], without: string[] = []): string[] {
  const calendar = parseCalendar(readFileSync(path));
  return windows.flatMap((window) =>
    getOccurrences([calendar], { ...window, onError: () => {} })
      .filter(({ uid, ref }) => !without.includes(uid) && !without.includes(ref?.replace(/#(?=[^#]*$)/, "-")))
      .map((occurrence) => occurrence.toJSON())
      .map(({ start, end, title }) => `${start} ${end} ${title.trim()}`)
      .sort(),
  );
}
