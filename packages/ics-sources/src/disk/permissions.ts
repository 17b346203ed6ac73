// Node cannot read or write an access control list (ACL), so on Linux GNU `ls` looks for one and GNU `cp` copies it.
// A file's mode is not enough: where there is an ACL, the group's bits are the most that anybody named in it may do.

import type { Stats } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";

/** The existing file whose permissions a new file takes. */
export interface Original {
  /** Absolute. */
  path: string;
  stats: Stats;
  /** Whether the new file takes its place, and so keeps its owner too. Otherwise it is a copy that we may edit. */
  isReplaced: boolean;
}

/** A tool gets the new file as a descriptor, since somebody who may write to the folder could swap it by its name. */
const NEW_FILE = "/dev/fd/3";
const TOOL_TIMEOUT_MS = 10_000;

/**
 * Gives `file` the permissions of `original`, and never wider ones. The file must be private until then. When it had to
 * get fewer permissions than the original has, the result is the reason.
 */
export async function copyPermissions(original: Original, file: FileHandle): Promise<string | undefined> {
  const { path, stats, isReplaced } = original;
  const mode = isReplaced ? stats.mode & 0o7777 : (stats.mode & 0o666) | 0o200;
  // Only root may give a file away, and some file systems have neither owners nor permissions.
  await file.chown(isReplaced ? stats.uid : -1, stats.gid).catch(() => file.chown(-1, stats.gid).catch(() => {}));
  const sameGroup = (await file.stat()).gid === stats.gid;
  const limitTo = async (allowed: number, reason?: string): Promise<string | undefined> => {
    await file.chmod(mode & allowed).catch(() => {});
    return (mode & allowed) === mode ? undefined : reason;
  };

  const acls = await findAcls(path, file);
  const otherGroup = "this user is not in the file's group";
  if (acls?.original || acls?.file) {
    if (!sameGroup) return limitTo(0o700, otherGroup);
    if (await copyAcl(path, file)) return limitTo(0o7777);
    return limitTo(0o700, "its access control list could not be copied, which takes GNU cp");
  }
  if (!sameGroup) {
    // People move between "group" and "others", so each of the two keeps only what both had.
    const common = mode & (mode >> 3) & 0o7;
    return limitTo(0o700 | (common << 3) | common, otherGroup);
  }
  // An ACL that we cannot see adds no reader to a file that everybody may read.
  if (acls || mode & 0o004) return limitTo(0o7777);
  return limitTo(0o7707, "it may have an access control list, and looking for one takes GNU ls");
}

/** A mode for a later copy of this file that lets no new user read it, whichever group the copy gets. */
export async function portableMode(path: string): Promise<{ mode: number; isNarrower: boolean }> {
  const file = await open(path);
  try {
    const own = (await file.stat()).mode & 0o666;
    const common = (await findAcls(path, file))?.original ? 0 : own & (own >> 3) & 0o7;
    const mode = (own & 0o600) | (common << 3) | common;
    return { mode, isNarrower: mode !== own };
  } finally {
    await file.close();
  }
}

/** Which of the two has an ACL, or undefined when that cannot be told. A new file inherits its folder's default ACL. */
async function findAcls(path: string, file: FileHandle): Promise<{ original: boolean; file: boolean } | undefined> {
  if (process.platform !== "linux") return { original: false, file: false };
  // BusyBox's ls never shows an ACL. It refuses the long option, and so is not believed.
  const listing = await runTool("ls", ["-dnLU", "--quoting-style=escape", path, NEW_FILE], file);
  const [first, second] = listing?.split("\n") ?? [];
  return first && second ? { original: first[10] === "+", file: second[10] === "+" } : undefined;
}

/** Replaces the file's ACL with the original's, which may be none. Resolves to whether that worked. */
async function copyAcl(path: string, file: FileHandle): Promise<boolean> {
  if ((await runTool("cp", ["--attributes-only", "--preserve=mode", path, NEW_FILE], file)) === undefined) return false;
  // A cp that was built without ACLs copies the mode alone, and reports success.
  const acls = await findAcls(path, file);
  return acls !== undefined && acls.original === acls.file;
}

/** The program's output, or undefined when it is missing or fails. */
async function runTool(program: string, args: string[], file: FileHandle): Promise<string | undefined> {
  const { spawn } = await import("node:child_process");
  return new Promise<string | undefined>((resolve) => {
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH, LC_ALL: "C" },
      stdio: ["ignore", "pipe", "ignore", file.fd],
      // The `timeout` option would keep our process waiting after a program that is missing.
      signal: AbortSignal.timeout(TOOL_TIMEOUT_MS),
    });
    let output = "";
    child.on("error", () => resolve(undefined)).on("close", (code) => resolve(code === 0 ? output : undefined));
    child.stdout?.on("data", (chunk) => {
      output += chunk;
    });
  }).catch(() => undefined);
}
