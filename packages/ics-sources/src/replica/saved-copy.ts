import { randomUUID } from "node:crypto";
import { type SealedFile, sealedFile } from "./sealed.js";

const FORMAT = 2;

/** What a provider had at one sync. Its value never changes. */
export interface Copy<Value> {
  value: Value;
  /** What the provider needs to tell the changes since. */
  syncToken: string | undefined;
  confirmedAt: number;
}

/** How a provider's value is kept on disk. */
export interface DiskFormat<Value, Facts> {
  /** Names and encrypts the files, and tells them from those of any other calendar or user. */
  secret: string;
  extensions: [contents: string, progress: string];
  encode(value: Value): { facts: Facts; body?: Uint8Array };
  /** Undefined when the copy is of no use, for example because it is over the size limit. */
  decode(facts: Facts, body: Buffer): Value | undefined;
}

/** How far the contents of one `revision` are known to be current. */
interface Progress extends Omit<Copy<unknown>, "value"> {
  format: number;
  revision: string;
}

/** In format 1, each provider had its own names for the progress, and a feed's token was two fields. */
interface FirstProgress extends Partial<Progress> {
  edition?: string;
  fetchedAt?: number;
  listedAt?: number;
  etag?: string;
  lastModified?: string;
}

function upgraded(stored: FirstProgress): Progress {
  const { format = 1, revision, edition, syncToken, etag, lastModified, confirmedAt, fetchedAt, listedAt } = stored;
  return {
    format,
    revision: revision ?? edition ?? `${fetchedAt}`,
    syncToken: etag || lastModified ? JSON.stringify({ etag, lastModified }) : syncToken,
    confirmedAt: confirmedAt ?? fetchedAt ?? listedAt ?? 0,
  };
}

/**
 * A copy in the cache folder. Its progress has a small file of its own, so that a sync without news rewrites no events.
 * Processes may overwrite each other's files, so progress counts only for the revision that it names.
 */
export class SavedCopy<Value, Facts> {
  readonly #format: DiskFormat<Value, Facts>;
  readonly #contents: SealedFile<Facts & FirstProgress>;
  readonly #progress: SealedFile<FirstProgress>;
  #saved: { value: Value; revision: string } | undefined;

  constructor(folder: string, format: DiskFormat<Value, Facts>) {
    this.#format = format;
    this.#contents = sealedFile(folder, format.secret, format.extensions[0]);
    this.#progress = sealedFile(folder, format.secret, format.extensions[1]);
  }

  async load(): Promise<Copy<Value> | undefined> {
    const [contents, progress] = await Promise.all([this.#contents.load(), this.#progress.load()]);
    if (!contents) return undefined;
    const [first, later] = [upgraded(contents.facts), progress && upgraded(progress.facts)];
    const value = first.format > FORMAT ? undefined : this.#format.decode(contents.facts, contents.body);
    if (value === undefined) return undefined;
    this.#saved = { value, revision: first.revision };
    const { syncToken, confirmedAt } = later?.revision === first.revision ? later : first;
    return { value, syncToken, confirmedAt };
  }

  async save({ value, ...progress }: Copy<Value>): Promise<void> {
    if (this.#saved?.value === value) {
      return this.#progress.save({ format: FORMAT, revision: this.#saved.revision, ...progress });
    }
    const revision = randomUUID();
    this.#saved = { value, revision };
    const { facts, body } = this.#format.encode(value);
    await this.#contents.save({ ...facts, format: FORMAT, revision, ...progress }, body);
  }
}
