import { readdir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { IcsError } from "ics-core";
import { type Change, icsError, oneLine, type Recorded } from "ics-core/internal";
import type { Backup } from "ics-sources/internal";
import * as z from "zod";
import { toIcsError } from "../catalogue/failure.js";
import type { Config } from "../configuration/config.js";
import { StateFile } from "../state/state-file.js";
import type { Delta } from "./delta.js";

const KEPT_MS = 30 * 86_400_000;
const MAX_BYTES = 50_000_000;
/** What even the smallest file takes on a disk. Counting it also limits the number of files. */
const BLOCK_BYTES = 4096;
/** The serial number orders the commits, whatever the clock says. */
const FILE_NAME = /^(\d+)-[\da-f]+\.json$/;

/** The calendar that a part of a commit went to. */
export type Place = z.infer<ReturnType<typeof placeSchema>>;

/** What the history says about one commit. */
export type CommitHead = Omit<z.infer<ReturnType<typeof entrySchema>>, "packed">;

type Packed = z.infer<ReturnType<typeof entrySchema>>["packed"];

/** A change as the journal holds it. Unless it `isConfirmed`, `after` is only what was sent, and may never have landed. */
export interface RecordedChange extends Change {
  isConfirmed?: boolean;
}

/** What a commit did to one calendar. */
export interface RecordedPart {
  place: Place;
  /** The hash of the writer's `place`. */
  placeHash?: string;
  changes: RecordedChange[];
  /** Turns the file, as long as it is as the commit left it, into the very bytes that it had. */
  fileDelta?: Delta | undefined;
  /** The whole calendar, when the commit deleted it. */
  deleted?: Backup | undefined;
  /** Those whom the server tells when that calendar is restored. */
  toldOfRestoring?: string[] | undefined;
  /** The digest of the whole calendar, when the commit made it. */
  made?: string | undefined;
}

/** What a commit changes in the record of a plan, by target and uid. */
export interface RecordChange {
  /** The name of the record's file. */
  name: string;
  events: { id: string; address: string; uid: string; before?: Recorded[string]; after?: Recorded[string] }[];
}

export interface CommitBody {
  parts: RecordedPart[];
  /** What the commit changed in a plan's record. */
  record?: RecordChange | undefined;
}

export interface JournalEntry extends CommitHead {
  body(): CommitBody;
}

function placeSchema() {
  // An address is a digest. Only a source that no configuration file names has its path here, to be found again.
  return z.object({ id: z.string(), address: z.string(), path: z.string().optional() });
}

function entrySchema() {
  return z.object({
    id: z.string(),
    timeMs: z.number(),
    operation: z.string(),
    summary: z.string(),
    places: z.array(placeSchema()),
    /** The id of the commit that this one takes back. */
    undoes: z.string().optional(),
    /** Whether the provider was allowed to mail the guests. */
    notified: z.boolean().optional(),
    /** False from the moment when the commit begins until all of it is known to be written. */
    isFinished: z.boolean(),
    /** The body as JSON, and the bytes that it points into. Each is compressed with Brotli, and in base64. */
    packed: z.object({ json: z.string(), bytes: z.string() }),
  });
}

/** A history has many files, and building a schema costs more than reading one. */
let builtSchema: ReturnType<typeof entrySchema> | undefined;

/** The bytes in a body, compressed, and the arrays that they were made from. */
interface PackedBytes {
  arrays: Uint8Array[];
  text: string;
}

/** Packs a body. `earlier` spares compressing the same bytes again, which may be all the items of a large import. */
function pack(body: CommitBody, earlier: PackedBytes | undefined): { json: string; bytes: PackedBytes } {
  const arrays: Uint8Array[] = [];
  let end = 0;
  // A replacer would be too late for a Buffer, which has turned into a list of numbers by then.
  function plain(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(plain);
    if (value instanceof Uint8Array) {
      arrays.push(value);
      end += value.length;
      return { $bytes: [end - value.length, end] };
    }
    const copy: Record<string, unknown> = { ...value };
    for (const key in copy) copy[key] = plain(copy[key]);
    return copy;
  }
  const json = JSON.stringify(plain(body));
  const isSame = earlier?.arrays.length === arrays.length && arrays.every((it, at) => it === earlier.arrays[at]);
  return { json: compress(json), bytes: isSame ? earlier : { arrays, text: compress(Buffer.concat(arrays)) } };
}

function compress(data: string | Buffer): string {
  return brotliCompressSync(data, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }).toString("base64");
}

function unpack(packed: Packed): CommitBody {
  const [json, bytes] = [packed.json, packed.bytes].map((text) => brotliDecompressSync(Buffer.from(text, "base64")));
  return JSON.parse(String(json), (_, value) => (value?.$bytes ? bytes?.subarray(...value.$bytes) : value));
}

/** The record of recent commits: a private file for each, in the folder `history` of `state_dir`. */
export class Journal {
  readonly #folder: string;
  readonly #names = new Map<string, string>();
  #lastBytes: PackedBytes | undefined;

  constructor({ stateDir }: Config) {
    this.#folder = join(stateDir, "history");
  }

  /** Writes a commit, or writes it again. Rejects with an `IcsError`. */
  async write(head: CommitHead, body: CommitBody): Promise<void> {
    const { json, bytes } = pack(body, this.#lastBytes);
    this.#lastBytes = bytes;
    const packed = { json, bytes: bytes.text };
    if (json.length + bytes.text.length > MAX_BYTES - BLOCK_BYTES) {
      throw icsError("too_large", `It is larger than the ${MAX_BYTES / 1e6} MB that the history keeps.`);
    }
    const name = this.#names.get(head.id) ?? `${((await this.#files())[0]?.serial ?? 0) + 1}-${head.id}.json`;
    const isFirst = !this.#names.has(head.id);
    this.#names.set(head.id, name);
    await this.#file(name).write({ ...head, packed });
    // The folder is often beside a configuration that is under version control.
    if (isFirst) await writeFile(join(this.#folder, ".gitignore"), "*\n", { flag: "wx", mode: 0o600 }).catch(() => {});
  }

  /** Forgets a commit that turned out to have written nothing. */
  async remove(id: string): Promise<void> {
    const name = this.#names.get(id);
    if (name) await rm(join(this.#folder, name), { force: true }).catch(() => {});
  }

  /** Deletes the commits that are too old, and then the oldest until the rest fit. */
  async prune(): Promise<void> {
    let bytes = 0;
    for (const { name, size, writtenMs } of await this.#files().catch(() => [])) {
      bytes += Math.max(size, BLOCK_BYTES);
      const isKept = bytes <= MAX_BYTES && Date.now() - writtenMs <= KEPT_MS;
      if (!isKept) await rm(join(this.#folder, name), { force: true }).catch(() => {});
    }
  }

  /** The commits of the last 30 days, newest first. One that cannot be read is its error. */
  async read(nowMs: number): Promise<(JournalEntry | IcsError)[]> {
    const entries: (JournalEntry | IcsError)[] = [];
    for (const { name, writtenMs } of await this.#files()) {
      const entry = await this.#file(name).read().catch(toIcsError);
      if (entry instanceof IcsError) entries.push(entry);
      // A commit that was made as if at an earlier time is as old as its file.
      else if (entry && nowMs - Math.max(writtenMs, entry.timeMs) <= KEPT_MS) {
        entries.push({ ...entry, body: () => this.#bodyOf(name, entry.packed) });
      }
    }
    return entries;
  }

  #bodyOf(name: string, packed: Packed): CommitBody {
    try {
      return unpack(packed);
    } catch {
      throw this.#file(name).corrupt("its changes are damaged");
    }
  }

  #file(name: string): StateFile<z.infer<ReturnType<typeof entrySchema>>> {
    builtSchema ??= entrySchema();
    const advice = "That change cannot be undone. Delete the file to go on.";
    return new StateFile(this.#folder, name, { version: 1, schema: builtSchema, advice });
  }

  /** The newest first. */
  async #files(): Promise<{ name: string; serial: number; size: number; writtenMs: number }[]> {
    const names = await readdir(this.#folder).catch(({ code }: NodeJS.ErrnoException) => {
      if (code === "ENOENT" || code === "ENOTDIR") return [];
      const message = `${oneLine(this.#folder)} cannot be read (${code}). Check state_dir and its permissions.`;
      throw icsError("state_unreadable", message);
    });
    const files = names.map(async (name) => {
      const serial = FILE_NAME.exec(name)?.[1];
      const stats = serial && (await stat(join(this.#folder, name)).catch(() => undefined));
      return stats ? [{ name, serial: Number(serial), size: stats.size, writtenMs: stats.mtimeMs }] : [];
    });
    return (await Promise.all(files)).flat().sort((a, b) => b.serial - a.serial || b.writtenMs - a.writtenMs);
  }
}
