import { access, constants, lstat, readlink, unlink } from "node:fs/promises";
import { basename, dirname, join, relative, resolve } from "node:path";
import { applyChanges, type CalendarText, type Change, type Item, icsError, itemOf, oneLine } from "ics-core/internal";
import { resolveInside } from "../disk/confine.js";
import { fileExists, onDisk, systemCode } from "../disk/file-error.js";
import { withLock } from "../disk/lock.js";
import { portableMode } from "../disk/permissions.js";
import { holdsBytes } from "../disk/read.js";
import { createNewFile, writeFileAtomic } from "../disk/write.js";
import type { Applied, ApplyOptions, Backup, CopyPlace, Writer } from "../store.js";
import { type FilePlace, locate } from "./file-store.js";

interface CalendarFile extends FilePlace {
  /** Its real path when it was opened. */
  location: string;
  maxBytes: number;
}

/** Writes one calendar file, on condition that its bytes are still those that were read. */
export class FileWriter implements Writer {
  readonly deletion: Writer["deletion"];

  constructor(
    readonly place: string,
    private readonly where: CalendarFile,
    public file: CalendarText,
  ) {
    this.deletion =
      where.folder === undefined ? undefined : { backUp: () => this.#backUp(), run: () => this.#delete() };
  }

  textFor(): CalendarText {
    return this.file;
  }

  get(uid: string): Item | undefined {
    return itemOf(this.file.calendar, uid);
  }

  async apply(changes: readonly Change[], { file: edited, copy }: ApplyOptions = {}): Promise<Applied> {
    const { path, location } = this.where;
    const { bytes, calendar } = edited ?? applyChanges(this.file.calendar, changes);
    // A file that is replaced has its bytes compared just before that, and reading a large one twice is slow.
    await this.#checkUnchanged({ comparesBytes: copy !== undefined });
    if (copy) return saveCopy(this.where, bytes, copy);
    // A rename asks only the folder's permission, and would pass over a file that was made read-only.
    await onDisk(path, "write", () => access(location, constants.W_OK));
    // The lock keeps our own writers apart. Other programs ignore it, so the file is checked as late as can be.
    const beforeReplace = (): Promise<void> => this.#checkUnchanged();
    const warnings = await withLock(location, () => writeFileAtomic(location, bytes, { beforeReplace }));
    this.file = { bytes, calendar };
    return { writtenTo: path, warnings };
  }

  async #backUp(): Promise<Backup> {
    const { path, location, folder = "" } = this.where;
    const { mode, isNarrower } = await onDisk(path, "read", () => portableMode(location));
    // Of a symbolic link, only the link is deleted, and so only the link is made again.
    const linksTo = await readlink(path).catch(() => "");
    const properties = { mode: mode.toString(8), linksTo, ...(isNarrower && { wasMoreOpen: "yes" }) };
    return { place: relative(folder, path), properties, contents: [{ name: basename(path), bytes: this.file.bytes }] };
  }

  #delete(): Promise<void> {
    const { path, location, folder = "" } = this.where;
    return withLock(location, async () => {
      await this.#checkUnchanged();
      const entry = await entryInside(folder, path);
      await onDisk(path, "write", () => unlink(entry));
    });
  }

  async #checkUnchanged({ comparesBytes } = { comparesBytes: true }): Promise<void> {
    const { path, location, maxBytes } = this.where;
    try {
      const isInPlace = (await locate(this.where)) === location;
      if (isInPlace && !comparesBytes) return;
      if (isInPlace && (await holdsBytes(location, maxBytes, this.file.bytes))) return;
    } catch (error) {
      if (systemCode(error) !== "file_not_found") throw error;
    }
    const message = `Somebody else changed ${oneLine(path)} after it was read, so nothing was written. Read it again and repeat the change.`;
    throw icsError("conflict", message);
  }
}

/** The directory entry itself, with the links of its folders followed and its own link, if it is one, not. */
export async function entryInside(folder: string, path: string): Promise<string> {
  return join(await resolveInside(folder, dirname(path)), basename(path));
}

/** The copy's path as it is reported, and the directory entry to make. */
async function placeCopy(
  file: CalendarFile,
  { outputFile, typedPath }: CopyPlace,
): Promise<{ path: string; entry: string }> {
  const folder = file.folder ?? dirname(file.path);
  const inside = async (path: string): Promise<{ path: string; entry: string }> => ({
    path,
    entry: await entryInside(folder, path),
  });
  if (outputFile === undefined) return inside(`${file.path}.new`);

  if (typedPath === undefined) return inside(resolve(folder, outputFile));
  if (file.folder === undefined) return { path: typedPath, entry: typedPath };
  return inside(typedPath).catch((error: unknown) => {
    if (systemCode(error) !== "outside_folder" || outputFile.startsWith("~")) throw error;
    return inside(resolve(folder, outputFile));
  });
}

async function saveCopy(file: CalendarFile, bytes: Uint8Array, options: CopyPlace): Promise<Applied> {
  const { path, entry } = await placeCopy(file, options);
  const taken = fileExists(path, (nameOf) =>
    options.outputFile === undefined
      ? "Nothing was written: a change to this calendar goes to that copy, which may hold an earlier one. " +
        `To change the calendar itself, pass ${nameOf("in_place")} or set "write: in_place" on it in ics.yaml. ` +
        `For another copy, move that one away or name another ${nameOf("output_file")}.`
      : `Move it away, name another ${nameOf("output_file")}, or change the calendar itself with ${nameOf("in_place")}.`,
  );
  if (await lstat(entry).catch(() => undefined)) throw taken;
  const warnings = await createNewFile(entry, bytes, { copyOf: file.location }).catch((error: unknown) => {
    throw systemCode(error) === "file_exists" ? taken : error;
  });
  if (options.outputFile !== undefined && file.folder !== undefined) {
    warnings.push(
      `${oneLine(path)} is in the calendar folder, so it is read as a calendar of its own until you move it.`,
    );
  }
  return { writtenTo: path, warnings };
}
