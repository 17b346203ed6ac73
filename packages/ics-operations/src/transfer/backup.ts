import { mkdir, readFile, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type Calendar, parseCalendar } from "ics-core";
import {
  bytesOf,
  groupBy,
  icsError,
  invalidArgument,
  oneLine,
  shortHash,
  uidsOf,
  writeBackup,
} from "ics-core/internal";
import { onDisk, writeFileAtomic } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import { quoteId } from "../configuration/config.js";
import { Answer } from "../results/answer.js";
import type { Envelope } from "../results/envelope.js";
import type { ChosenCalendar } from "../workspace/choose-calendars.js";
import { sourceHolding } from "../workspace/output-file.js";

export interface BackupOptions {
  folder: string;
  /** Defaults to all of mine. */
  calendarIds?: string[] | undefined;
  tz?: string | undefined;
}

export interface BackupResult extends Envelope {
  folder: string;
  /** The calendars that were backed up. The others are in `errors`. */
  backups: { calendar_id: string; path: string; items: number; changed: boolean }[];
}

const OWNER_ONLY = 0o600;
const LONGEST_NAME = 60;

/** `dav/home` becomes `dav.home.ics`. A name that a disk could not hold, or tell from another, gets a hash of the id. */
function fileNames(ids: readonly string[]): Map<string, string> {
  const dotted = (id: string): string => id.normalize("NFC").replaceAll("/", ".");
  const alike = groupBy(ids, (id) => dotted(id).toLowerCase());
  return new Map(
    ids.map((id) => {
      const safe = [...dotted(id).replace(/^\.|[^\p{L}\p{N} .@_-]/gu, "_")].slice(0, LONGEST_NAME).join("");
      const isClear = safe === dotted(id) && alike.get(safe.toLowerCase())?.length === 1;
      return [id, `${isClear ? safe : `${safe}-${shortHash(id).slice(0, 6)}`}.ics`];
    }),
  );
}

function parsedIfWhole(bytes: Buffer | undefined): Calendar | undefined {
  try {
    return bytes && parseCalendar(bytes);
  } catch {
    return undefined;
  }
}

/** Resolves to whether the file's bytes have changed. */
async function writeOne({ source, store }: ChosenCalendar, calendar: Calendar, path: string): Promise<boolean> {
  const previous = await readFile(path).catch(() => undefined);
  // A file is its own best backup, while a provider may send the same calendar in other bytes each time.
  const bytes = source.isRemote
    ? writeBackup(calendar, store?.name ?? calendar.name, parsedIfWhole(previous))
    : bytesOf(calendar);
  const isSame = previous?.equals(bytes) === true;
  if (!isSame || ((await stat(path)).mode & 0o777) !== OWNER_ONLY)
    await writeFileAtomic(path, bytes, { mode: OWNER_ONLY });
  return !isSame;
}

/** Writes each calendar to a file of its own. One that cannot be read whole, from its provider, keeps its old file. */
export async function backUpCalendars(options: BackupOptions, context: CallContext): Promise<BackupResult> {
  const { workspace, nowMs } = context;
  if (options.folder.trim() === "") throw invalidArgument("The folder's path is empty. Is a variable unset?");
  const answer = new Answer(context, options.tz);
  const folder = resolve(workspace.cwd, options.folder);
  const holder = await sourceHolding(folder, context);
  if (holder !== undefined) {
    throw invalidArgument(
      `${oneLine(folder)} belongs to ${quoteId(holder)}, where each backup would be read as one more calendar. Name another folder.`,
    );
  }
  const chosen = await workspace.read(options.calendarIds, { fresh: true, holding: "any", nowMs, call: answer });
  answer.record(chosen);
  await onDisk(folder, "write", () => mkdir(folder, { recursive: true, mode: 0o700 }));
  const names = fileNames(chosen.map(({ id }) => id));
  const backups: BackupResult["backups"] = [];
  for (const one of chosen) {
    const { id, reading, error } = one;
    if (!reading || error) continue;
    const path = join(folder, names.get(id) as string);
    try {
      const owner = await sourceHolding(path, context);
      if (owner !== undefined)
        throw icsError(
          "file_exists",
          `${oneLine(path)} is the calendar ${quoteId(owner)} itself. Name another folder.`,
        );
      const changed = await writeOne(one, reading.calendar, path);
      backups.push({ calendar_id: id, path, items: uidsOf(reading.calendar).length, changed });
    } catch (thrown) {
      answer.report(id, toIcsError(thrown));
    }
  }
  return answer.finish({ folder, backups });
}
