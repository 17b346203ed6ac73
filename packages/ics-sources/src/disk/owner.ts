import { readFileSync, readlinkSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { digest } from "../digest.js";
import { systemCode } from "./file-error.js";

const TAG = /^(\d+)-([\da-f]{12})-[\da-z]+$/;
const SCRATCH = /^\.ics-(.+)\.tmp$/;

let machine: string | undefined;

/** Identifies this machine and its namespace of process ids. Containers may share a host name but have separate ids. */
function thisMachine(): string {
  machine ??= digest("machine", `${hostname()} ${orEmpty(() => readlinkSync("/proc/self/ns/pid"))}`).slice(0, 12);
  return machine;
}

function orEmpty(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}

/** A name that is never used twice and says which process made it. */
export function newOwnerTag(): string {
  return `${process.pid}-${thisMachine()}-${Date.now().toString(36)}${Math.random().toString(36).slice(2)}`;
}

/** Whether the process that made this tag is known to have ended. */
export function ownerIsGone(tag: string): boolean {
  const [, pid, madeOn] = TAG.exec(tag) ?? [];
  if (madeOn !== thisMachine()) return false;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    return systemCode(error) === "ESRCH";
  }
  // A killed process keeps its id until its parent collects it.
  return /\) Z [^)]*$/.test(orEmpty(() => readFileSync(`/proc/${pid}/stat`, "latin1")));
}

/** A hidden, unused name beside `path`, and so on the same file system. */
export function scratchBeside(path: string): string {
  return join(dirname(path), `.ics-${newOwnerTag()}.tmp`);
}

/** Removes the scratch files that killed writers left beside `path`. */
export async function sweepBeside(path: string): Promise<void> {
  const folder = dirname(path);
  for (const name of await readdir(folder).catch(() => [])) {
    const tag = SCRATCH.exec(name)?.[1];
    if (tag && ownerIsGone(tag)) await rm(join(folder, name), { recursive: true, force: true }).catch(() => {});
  }
}
