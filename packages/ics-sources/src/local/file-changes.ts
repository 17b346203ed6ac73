import { access, constants, lstat, unlink } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { IcsError } from "ics-core";
import { invalidArgument, oneLine, quote } from "ics-core/internal";
import type { SaveOptions, SaveResult, StoredDocument } from "../contract.js";
import { digest } from "../digest.js";
import { resolveInside } from "../disk/confine.js";
import { fileExists, onDisk, systemCode } from "../disk/file-error.js";
import { withLock } from "../disk/lock.js";
import { readRealFile } from "../disk/read.js";
import { createNewFile, writeFileAtomic } from "../disk/write.js";
import type { FilePlace } from "./file-member.js";

interface CalendarFile extends FilePlace {
  maxBytes: number;
  locate(): Promise<string>;
}

export async function openFile(file: CalendarFile): Promise<StoredDocument> {
  const location = await file.locate();
  const bytes = await readRealFile(location, file.maxBytes);
  return { bytes, version: digest("file", bytes), location };
}

export async function saveFile(
  file: CalendarFile,
  document: StoredDocument,
  bytes: Uint8Array,
  options: SaveOptions,
): Promise<SaveResult> {
  // Whoever names an output file wants the calendar left alone, even one that is otherwise changed in place.
  const replace = options.inPlace === true && options.outputFile === undefined;
  const location = await unchangedLocation(file, document);
  if (!replace) return saveCopy(file, location, bytes, options);
  // A rename asks only the folder's permission, and would pass over a file that was made read-only.
  await onDisk(file.path, "write", () => access(location, constants.W_OK));
  // The lock keeps our own writers apart. Other programs ignore it, so the file is checked as late as can be.
  const beforeReplace = async (): Promise<void> => void (await unchangedLocation(file, document));
  const warnings = await withLock(location, () => writeFileAtomic(location, bytes, { beforeReplace }));
  return { applied: true, writtenTo: file.path, ...(warnings.length > 0 && { warnings }) };
}

export async function deleteFile(file: CalendarFile): Promise<void> {
  await withLock(await file.locate(), async () => {
    const entry = await entryInside(file.folder ?? dirname(file.path), file.path);
    await onDisk(file.path, "write", () => unlink(entry));
  });
}

async function unchangedLocation(file: CalendarFile, document: StoredDocument): Promise<string> {
  const now = await openFile(file).catch((error: unknown) => {
    if (systemCode(error) !== "file_not_found") throw error;
  });
  if (now?.location && now.location === document.location && now.version === document.version) return now.location;
  throw new IcsError(
    "conflict",
    `Somebody else changed ${oneLine(file.path)} after it was read, so nothing was written. Read it again and repeat the change.`,
    { class: "conflict" },
  );
}

/** The directory entry itself, with the links of its folders followed and its own link, if it is one, not. */
async function entryInside(folder: string, path: string): Promise<string> {
  return join(await resolveInside(folder, dirname(path)), basename(path));
}

/** The copy's path as it is reported, and the directory entry to make. */
async function placeCopy(
  file: CalendarFile,
  { outputFile, typedPath }: SaveOptions,
): Promise<{ path: string; entry: string }> {
  const folder = file.folder ?? dirname(file.path);
  const inside = async (path: string): Promise<{ path: string; entry: string }> => ({
    path,
    entry: await entryInside(folder, path),
  });
  if (outputFile === undefined) return inside(`${file.path}.new`);
  if (!/^[^\0]+\.ics$/i.test(outputFile)) {
    throw invalidArgument(`output_file must end in .ics, and ${quote(outputFile)} does not. Give another name.`);
  }
  if (typedPath === undefined) return inside(resolve(folder, outputFile));
  if (file.folder === undefined) return { path: typedPath, entry: typedPath };
  return inside(typedPath).catch((error: unknown) => {
    if (systemCode(error) !== "outside_folder" || outputFile.startsWith("~")) throw error;
    return inside(resolve(folder, outputFile));
  });
}

async function saveCopy(
  file: CalendarFile,
  location: string,
  bytes: Uint8Array,
  options: SaveOptions,
): Promise<SaveResult> {
  const { path, entry } = await placeCopy(file, options);
  const taken = fileExists(
    path,
    "Move it away, name another output_file, or change the calendar itself with in_place.",
  );
  if (await lstat(entry).catch(() => undefined)) throw taken;
  const warnings = await createNewFile(entry, bytes, { copyOf: location }).catch((error: unknown) => {
    throw systemCode(error) === "file_exists" ? taken : error;
  });
  if (options.outputFile !== undefined && file.folder !== undefined) {
    warnings.push(
      `${oneLine(path)} is in the calendar folder, so it is read as a calendar of its own until you move it.`,
    );
  }
  return { applied: false, writtenTo: path, ...(warnings.length > 0 && { warnings }) };
}
