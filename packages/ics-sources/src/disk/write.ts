import { link, mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { oneLine } from "ics-core/internal";
import { realLocation } from "./confine.js";
import { fileExists, notAFile, onDisk, systemCode } from "./file-error.js";
import { scratchBeside, sweepBeside } from "./owner.js";
import { copyPermissions, type Original } from "./permissions.js";

export interface WriteOptions {
  /** The exact permissions. A folder that has to be made for a private file is private too. */
  mode?: number | undefined;
}

export interface ReplaceOptions extends WriteOptions {
  /** Runs just before the old file is replaced. If it throws, the old file is kept. */
  beforeReplace?: (() => Promise<void>) | undefined;
}

export interface CreateOptions extends WriteOptions {
  /** The path of the file that this one is a copy of. Without `mode`, the copy is as private as that file. */
  copyOf?: string | undefined;
}

/** Where a new file gets its permissions. With neither, it gets the usual ones of its folder. */
interface Access extends WriteOptions {
  original: Original | undefined;
}

const NO_HARD_LINKS = new Set(["EPERM", "ENOTSUP", "EOPNOTSUPP", "ENOSYS", "EISDIR", "EACCES"]);

/**
 * Replaces or makes a file so that a reader, or a crash, finds the old content or the new and never a mix. It writes
 * through a symbolic link, makes missing folders, and keeps the old file's owner and, without `mode`, its permissions.
 * Permissions that cannot be kept are narrowed. Resolves to the warnings that say so, which are for the user.
 */
export function writeFileAtomic(
  path: string,
  data: string | Uint8Array,
  { mode, beforeReplace }: ReplaceOptions = {},
): Promise<string[]> {
  return onDisk(path, "write", async () => {
    const target = await realLocation(resolve(path));
    const stats = await stat(target).catch(() => undefined);
    if (stats && !stats.isFile()) throw notAFile(path);
    const access = { mode, original: stats && { path: target, stats, isReplaced: true } };
    return withScratch(target, access, async (scratch) => {
      const narrowed = await writeDurably(scratch, data, access);
      await beforeReplace?.();
      await rename(scratch, target);
      return narrowed ? [narrowedWarning(path, "before", narrowed)] : [];
    });
  });
}

/**
 * Makes a file that appears whole, and any missing folder. Rejects with `file_exists` when anything has that name.
 * Resolves to warnings, as `writeFileAtomic` does.
 */
export async function createNewFile(
  path: string,
  data: string | Uint8Array,
  { mode, copyOf }: CreateOptions = {},
): Promise<string[]> {
  const access = { mode, original: copyOf === undefined ? undefined : await originalOfCopy(copyOf) };
  return onDisk(path, "write", () =>
    withScratch(path, access, async (scratch) => {
      let narrowed = await writeDurably(scratch, data, access);
      try {
        await link(scratch, path).catch(async (error: unknown) => {
          if (!NO_HARD_LINKS.has(systemCode(error) ?? "")) throw error;
          narrowed = await writeDurably(path, data, access);
        });
      } catch (error) {
        throw systemCode(error) === "EEXIST" ? fileExists(path) : error;
      }
      return narrowed ? [narrowedWarning(path, "the original", narrowed)] : [];
    }),
  );
}

async function originalOfCopy(path: string): Promise<Original> {
  return { path: resolve(path), stats: await onDisk(path, "read", () => stat(path)), isReplaced: false };
}

function narrowedWarning(path: string, than: string, reason: string): string {
  return `${oneLine(path)} is open to fewer users than ${than}, because ${reason}. Check its permissions if others need it.`;
}

async function withScratch<T>(path: string, access: Access, publish: (scratch: string) => Promise<T>): Promise<T> {
  const mode = access.mode ?? access.original?.stats.mode;
  const isPrivate = mode !== undefined && (mode & 0o077) === 0;
  await mkdir(dirname(path), { recursive: true, mode: isPrivate ? 0o700 : 0o777 });
  await sweepBeside(path);
  const scratch = scratchBeside(path);
  const result = await publish(scratch).finally(() => rm(scratch, { force: true }).catch(() => {}));
  await syncFolder(dirname(path));
  return result;
}

/** When the file got fewer permissions than its original has, the result is the reason. */
async function writeDurably(path: string, data: string | Uint8Array, access: Access): Promise<string | undefined> {
  const { mode, original } = access;
  // The file starts private, because whoever opens it now can go on reading after its permissions have changed.
  const file = await open(path, "wx", mode ?? (original ? 0o600 : 0o666));
  try {
    let narrowed: string | undefined;
    if (mode !== undefined) {
      // Only root may give a file away, and some file systems have neither owners nor permissions.
      if (original?.isReplaced) await file.chown(original.stats.uid, original.stats.gid).catch(() => {});
      await file.chmod(mode).catch(() => {});
    } else if (original) {
      narrowed = await copyPermissions(original, file);
    }
    await file.writeFile(data);
    await file.sync();
    return narrowed;
  } finally {
    await file.close();
  }
}

/** Makes a new name outlast a power cut, on the systems that can. */
async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder, "r").catch(() => undefined);
  await handle?.sync().catch(() => {});
  await handle?.close();
}
