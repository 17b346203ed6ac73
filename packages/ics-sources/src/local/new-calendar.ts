import { lstat, readFile, symlink } from "node:fs/promises";
import { join, resolve } from "node:path";
import { IcsError } from "ics-core";
import { icsError, invalidArgument, oneLine, quote, writeCalendarText } from "ics-core/internal";
import { checkCalendarName, isCalendarName, placeTaken } from "../calendar-name.js";
import { onDisk } from "../disk/file-error.js";
import { createNewFile } from "../disk/write.js";
import { sameBytes } from "../reading.js";
import type { Backup, ItemKind } from "../store.js";
import { entryInside } from "./file-writer.js";

/** Makes an empty calendar in a folder, and returns the file's name: `team-offsite.ics` for "Team offsite". */
export async function createCalendarFile(
  folder: string,
  givenName: string,
  holding: ItemKind,
  isTaken: (fileName: string) => boolean,
): Promise<string> {
  if (/[/\\]/.test(givenName))
    throw invalidArgument(`${quote(givenName)} cannot name a calendar. Leave out the slash.`);
  const { name, slug } = checkCalendarName(givenName.trim().replace(/\.ics$/i, ""));
  const fileName = `${slug}.ics`;
  const exists = icsError(
    "calendar_exists",
    `${oneLine(folder)} already has a calendar like ${fileName}. Use that one, or choose another name.`,
  );
  if (isTaken(fileName)) throw exists;
  await createNewFile(join(folder, fileName), writeCalendarText({ name, isTaskList: holding === "tasks" })).catch(
    (error: unknown) => {
      throw error instanceof IcsError && error.code === "file_exists" ? exists : error;
    },
  );
  return fileName;
}

/** Restores a deleted file. A file that is already back with the same content is left alone. */
export async function restoreCalendarFile(folder: string, { place, properties, contents }: Backup): Promise<string[]> {
  const { linksTo, wasMoreOpen, mode = "600" } = properties;
  const bytes = contents[0]?.bytes ?? new Uint8Array();
  const path = await entryInside(folder, resolve(folder, place));
  if (!isCalendarName(path)) throw invalidArgument(`${quote(place)} is no name of a calendar file.`);
  const present = await readFile(path).catch(() => undefined);
  if (present && sameBytes(present, bytes)) return [];
  if (await lstat(path).catch(() => undefined)) throw placeTaken(place);
  if (linksTo) await onDisk(path, "write", () => symlink(linksTo, path));
  else await createNewFile(path, bytes, { mode: Number.parseInt(mode, 8) & 0o666 });
  return wasMoreOpen && !linksTo
    ? [`${oneLine(path)} is open to fewer users than before it was deleted. Check its permissions if others need it.`]
    : [];
}
