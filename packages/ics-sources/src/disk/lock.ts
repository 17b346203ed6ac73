// A lock is a folder that holds one file, named for its holder. It is taken by renaming a ready-made folder into place,
// which fails while one with a file in it is there. A dead holder is evicted by its own name, so two processes that
// both evict it can never remove each other's lock, as they can where a lock is judged by its age and then removed.

import { mkdir, readdir, rename, rm, rmdir, stat, utimes, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { icsError, oneLine } from "ics-core/internal";
import { realLocation } from "./confine.js";
import { onDisk, systemCode } from "./file-error.js";
import { newOwnerTag, ownerIsGone, scratchBeside } from "./owner.js";

const HEARTBEAT_MS = 2_000;
/**
 * A holder whose process cannot be seen, such as one on another machine, counts as dead after this long without a
 * heartbeat.
 */
const SILENCE_MS = 30_000;
const MAX_WAIT_MS = SILENCE_MS + 10_000;
const TAKEN = new Set(["ENOTEMPTY", "EEXIST", ...(process.platform === "win32" ? ["EPERM"] : [])]);

export interface LockOptions {
  /** Whether to wait, up to 40 seconds, for another holder. Defaults to true. */
  wait?: boolean | undefined;
}

/**
 * Runs `work` while holding the lock on `path`, which need not exist. The lock excludes other processes too. Rejects
 * with `locked` (class `conflict`) when somebody else keeps it. The lock of a killed process is taken over at once.
 */
export async function withLock<T>(path: string, work: () => Promise<T> | T, options: LockOptions = {}): Promise<T> {
  const holder = await onDisk(path, "write", () => acquire(path, options.wait ?? true));
  const heartbeat = setInterval(() => utimes(holder, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS).unref();
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    await rm(holder, { force: true }).catch(() => {});
    await rmdir(dirname(holder)).catch(() => {});
  }
}

async function acquire(path: string, wait: boolean): Promise<string> {
  const target = await realLocation(resolve(path));
  const lock = join(dirname(target), `.${basename(target)}.lock`);
  const deadline = performance.now() + MAX_WAIT_MS;
  for (;;) {
    const holder = await take(lock);
    if (holder) return holder;
    const vacant = await evictDead(lock);
    if ((!vacant && !wait) || performance.now() > deadline) {
      throw icsError("locked", `Another run is changing ${oneLine(path)}. Try again when it has finished.`);
    }
    if (!vacant) await new Promise((resume) => setTimeout(resume, 10 + Math.random() * 40));
  }
}

async function take(lock: string): Promise<string | undefined> {
  const tag = newOwnerTag();
  const ready = scratchBeside(lock);
  await mkdir(ready, { recursive: true });
  try {
    await writeFile(join(ready, tag), "");
    await rename(ready, lock);
    return join(lock, tag);
  } catch (error) {
    await rm(ready, { recursive: true, force: true });
    if (TAKEN.has(systemCode(error) ?? "")) return undefined;
    throw error;
  }
}

/** Removes the lock if its holder is dead, and resolves to whether it is free now. */
async function evictDead(lock: string): Promise<boolean> {
  try {
    for (const tag of await readdir(lock)) {
      const holder = join(lock, tag);
      if (!ownerIsGone(tag) && Date.now() - (await stat(holder)).mtimeMs < SILENCE_MS) return false;
      await rm(holder);
    }
    await rmdir(lock);
    return true;
  } catch (error) {
    if (systemCode(error) === "ENOENT") return true;
    if (TAKEN.has(systemCode(error) ?? "")) return false;
    throw error;
  }
}
