import { join } from "node:path";
import { namedZone, shortHash, type WatchMemory } from "ics-core/internal";
import * as z from "zod";
import { type Config, ID_PATTERN } from "../configuration/config.js";
import { StateFile } from "../state/state-file.js";
import { FAULT_AREAS, type ToldFault } from "./faults.js";

// A watch's state is a folder with one file for each source, and one for the faults that were reported. A corrupt file
// therefore affects no other source, and need not be reported on every run.

export const RESET_ADVICE = "To start afresh, run the watch once with --reset.";

export interface CalendarState {
  id: string;
  isEventFile?: true | undefined;
  memory: WatchMemory;
}

/** What a watch remembers of one source of the configuration. */
export interface SourceState {
  address: string;
  calendars: CalendarState[];
}

export interface WatchFiles {
  faults: StateFile<{ faults: ToldFault[] }>;
  source(id: string): StateFile<SourceState>;
}

function isZone(name: string): boolean {
  try {
    return Boolean(namedZone(name));
  } catch {
    return false;
  }
}

function sourceStateSchema(): z.ZodType<SourceState> {
  const text = z.string().optional();
  const occurrence = z.object({
    key: z.string(),
    form: z.enum(["instant", "floating", "date"]),
    start: z.int(),
    end: z.int(),
    occurrence: text,
    title: text,
    fate: z.enum(["moved", "cancelled"]).optional(),
  });
  const event = z.object({
    uid: z.string(),
    title: z.string(),
    seriesStart: text,
    flaws: z.array(z.string()).optional(),
    occurrences: z.array(occurrence),
  });
  const memory = z.object({
    timeZone: z.string().refine(isZone),
    window: z.object({ startMs: z.int(), endMs: z.int() }),
    events: z.array(event),
    unreadable: z.array(z.string()).optional(),
  });
  const calendar = z.object({ id: z.string(), isEventFile: z.literal(true).optional(), memory });
  return z.object({ address: z.string(), calendars: z.array(calendar) });
}

function faultsSchema(): z.ZodType<{ faults: ToldFault[] }> {
  const fault = z.object({
    calendarId: z.string(),
    area: z.enum(FAULT_AREAS),
    cause: z.string(),
    sinceMs: z.int(),
    toldMs: z.int(),
  });
  return z.object({ faults: z.array(fault) });
}

/** `name` must match `ID_PATTERN`. */
export function watchFiles({ stateDir, isDemo }: Config, name: string): WatchFiles {
  // A run on the demo calendars must not overwrite the state of the user's own "work" or "home".

  const folder = join(stateDir, "watch", isDemo ? `${name}.demo` : name);
  const format = { version: 1, advice: RESET_ADVICE };
  const schema = sourceStateSchema();
  // With --source, an id may be any file's name, so an id that is not a safe name is hashed.
  const fileName = (id: string): string =>
    ID_PATTERN.test(id) ? `calendar-${id}.json` : `source-${shortHash(id)}.json`;
  return {
    faults: new StateFile(folder, "faults.json", { ...format, schema: faultsSchema() }),
    source: (id) => new StateFile(folder, fileName(id), { ...format, schema }),
  };
}
