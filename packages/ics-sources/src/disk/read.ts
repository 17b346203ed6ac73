import { type BigIntStats, constants } from "node:fs";
import { type FileHandle, open, stat } from "node:fs/promises";
import { oneLine } from "ics-core/internal";
import { sameBytes, tooLarge } from "../reading.js";
import { notAFile, onDisk } from "./file-error.js";

/** A folder may hold a file for each of thousands of events, and they are all asked for at once. */
const MAX_OPEN_FILES = 32;
/** File times tick as slowly as every two seconds, so a younger file can change again and keep its times. */
const SETTLE_MS = 2_500;
const PIECE_BYTES = 2 ** 21;

let openFiles = 0;
const waiting: (() => void)[] = [];

/** Reads an ordinary file at its real path. A link or a pipe that has taken its place is refused. */
export function readRealFile(path: string, maxBytes: number): Promise<Buffer> {
  return withRealFile(path, maxBytes, (file) => file.readFile());
}

/** Whether `readRealFile` would give these bytes. It reads piece by piece, which spares a large file a second copy. */
export function holdsBytes(path: string, maxBytes: number, bytes: Uint8Array): Promise<boolean> {
  return withRealFile(path, maxBytes, async (file) => {
    const piece = Buffer.allocUnsafe(Math.min(PIECE_BYTES, bytes.length + 1));
    for (let at = 0; ; ) {
      const { bytesRead } = await file.read(piece, 0, piece.length, at);
      if (bytesRead === 0) return at === bytes.length;
      if (!sameBytes(piece.subarray(0, bytesRead), bytes.subarray(at, at + bytesRead))) return false;
      at += bytesRead;
    }
  });
}

async function withRealFile<T>(path: string, maxBytes: number, read: (file: FileHandle) => Promise<T>): Promise<T> {
  if (openFiles < MAX_OPEN_FILES) openFiles++;
  else await new Promise<void>((resume) => waiting.push(resume));
  try {
    return await onDisk(path, "read", async () => {
      const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
      try {
        const stats = await file.stat();
        if (!stats.isFile()) throw notAFile(path);
        if (stats.size > maxBytes) throw tooLarge(oneLine(path), maxBytes);
        return await read(file);
      } finally {
        await file.close();
      }
    });
  } finally {
    const next = waiting.pop();
    if (next) next();
    else openFiles--;
  }
}

function signatureOf(stats: BigIntStats): string | undefined {
  if (Date.now() - Number(stats.ctimeMs) < SETTLE_MS) return undefined;
  return [stats.dev, stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join();
}

/** Gives `decode` of a file's present bytes, and decodes again only when they have changed. */
export function cachedFile<T>(maxBytes: number, decode: (bytes: Buffer) => Promise<T>): (path: string) => Promise<T> {
  let last: { signature: string | undefined; bytes: Buffer; value: Promise<T> } | undefined;
  return async (path) => {
    const signature = signatureOf(await onDisk(path, "read", () => stat(path, { bigint: true })));
    if (signature !== undefined && signature === last?.signature) return last.value;
    const bytes = await readRealFile(path, maxBytes);
    last = last && sameBytes(last.bytes, bytes) ? { ...last, signature } : { signature, bytes, value: decode(bytes) };
    return last.value;
  };
}
