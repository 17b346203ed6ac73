import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { open, readdir, readFile, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../digest.js";
import { writeFileAtomic } from "../disk/write.js";

const HEADER = Buffer.from("ics-cache 1\n");
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const FILE_NAME = /^[\da-f]{32}\.[\w-]+$/;
const UNUSED_MS = 90 * 86_400_000;

/** A folder is pruned once in a process, by its first save. */
const prunedFolders = new Set<string>();

/** A cache file. The cache is a convenience, so neither method ever rejects. */
export interface SealedFile<Facts> {
  /** Nothing when the file is missing, damaged or of another format. */
  load(): Promise<{ facts: Facts; body: Buffer } | undefined>;
  save(facts: Facts, body?: Uint8Array): Promise<void>;
}

/**
 * A private cache file that is named and encrypted by digests of `secret`. However a server repeats the secret in what
 * it sends, the file does not give it away, and a damaged file is noticed.
 */
export function sealedFile<Facts>(folder: string, secret: string, extension: string): SealedFile<Facts> {
  const path = join(folder, `${digest("cache name", secret).slice(0, 32)}.${extension}`);
  const key = Buffer.from(digest(`cache key ${extension}`, secret), "hex");
  return {
    async load() {
      try {
        const file = await readFile(path);
        if (!file.subarray(0, HEADER.length).equals(HEADER)) return undefined;
        const start = HEADER.length + NONCE_BYTES;
        const decipher = createDecipheriv("aes-256-gcm", key, file.subarray(HEADER.length, start));
        decipher.setAuthTag(file.subarray(-TAG_BYTES));
        const plain = decipher.update(file.subarray(start, -TAG_BYTES));
        decipher.final();
        // The file's time says when it was last of use.
        await utimes(path, new Date(), new Date()).catch(() => {});
        const lineEnd = plain.indexOf("\n");
        return { facts: JSON.parse(plain.toString("utf8", 0, lineEnd)), body: plain.subarray(lineEnd + 1) };
      } catch {
        return undefined;
      }
    },
    async save(facts, body = new Uint8Array()) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv("aes-256-gcm", key, nonce);
      const sealed = [cipher.update(`${JSON.stringify(facts)}\n`), cipher.update(body), cipher.final()];
      const file = Buffer.concat([HEADER, nonce, ...sealed, cipher.getAuthTag()]);
      await writeFileAtomic(path, file, { mode: 0o600 }).catch(() => {});
      await prune(folder).catch(() => {});
    },
  };
}

/** Deletes the copies of calendars that nobody reads any more. The folder may hold other programs' files too. */
async function prune(folder: string): Promise<void> {
  if (prunedFolders.has(folder)) return;
  prunedFolders.add(folder);
  const paths = (await readdir(folder)).filter((name) => FILE_NAME.test(name)).map((name) => join(folder, name));
  for (const path of paths) if (await isAbandoned(path).catch(() => false)) await rm(path, { force: true });
}

async function isAbandoned(path: string): Promise<boolean> {
  const stats = await stat(path);
  if (!stats.isFile() || Date.now() - stats.mtimeMs < UNUSED_MS) return false;
  const file = await open(path);
  try {
    return (await file.read(Buffer.alloc(HEADER.length))).buffer.equals(HEADER);
  } finally {
    await file.close();
  }
}
