import { IcsError } from "ics-core";
import type { ErrorCode } from "ics-core/internal";
import { withCalendarId } from "../reading.js";
import type { CallOptions, Reading, ReadOptions, SourceSettings } from "../store.js";
import { type Copy, type DiskFormat, SavedCopy } from "./saved-copy.js";
import { shareRuns } from "./share-runs.js";

/** What a remote provider supplies to a replica. */
export interface Provider<Value, Facts> extends DiskFormat<Value, Facts> {
  /** How long a copy answers without asking. Without it, every read asks. */
  ttlMs?: number;
  /** Set where any web server may answer, whose 404 often means only that a site is being rebuilt. */
  notFoundMayPass?: boolean;
  /** Fetches what changed since `old`. When nothing did, the value is the very same object. */
  changesSince(old: Copy<Value> | undefined, signal: AbortSignal): Promise<Omit<Copy<Value>, "confirmedAt">>;
}

export interface ReplicaReadOptions extends ReadOptions {
  signal?: AbortSignal | undefined;
}

/** A copy, and the failure of the provider when it answers in its place. */
export interface ReplicaAnswer<Value> extends Copy<Value> {
  outage?: IcsError;
}

export const NEVER_CONFIRMED = Number.MIN_SAFE_INTEGER;
const CALENDAR_IS_GONE: readonly ErrorCode[] = ["calendar_not_found", "calendar_gone", "not_caldav"];

/** Any failure is an outage, unless the provider says that the access was withdrawn or that the calendar is gone. */
export function isOutage(error: unknown): error is IcsError {
  return error instanceof IcsError && error.class !== "auth" && !CALENDAR_IS_GONE.includes(error.code);
}

/** Our copy of something remote. It keeps the copy on disk, shares requests, and answers from the copy in an outage. */
export class Replica<Value, Facts = unknown> {
  readonly #provider: Provider<Value, Facts>;
  readonly #settings: SourceSettings;
  readonly #saved: SavedCopy<Value, Facts> | undefined;
  readonly #sharedSync: (signal?: AbortSignal) => Promise<Copy<Value>>;
  #syncsByCall = new WeakMap<object, Promise<Copy<Value>>>();
  #loading: Promise<void> | undefined;
  #copy: Copy<Value> | undefined;

  constructor(provider: Provider<Value, Facts>, settings: SourceSettings) {
    this.#provider = provider;
    this.#settings = settings;
    this.#saved = settings.cacheDir === undefined ? undefined : new SavedCopy(settings.cacheDir, provider);
    // Where a copy may be minutes old anyway, a request that has just begun is recent enough.
    this.#sharedSync = shareRuns((signal) => this.#fetch(signal), provider.ttlMs !== undefined);
  }

  /** What is known so far, without asking the provider or the disk. */
  get latest(): Value | undefined {
    return this.#copy?.value;
  }

  /** The copy as the provider has confirmed it during this call. */
  sync({ call, signal }: CallOptions & ReplicaReadOptions = {}): Promise<Copy<Value>> {
    const sync = (call && this.#syncsByCall.get(call)) ?? this.#sharedSync(signal);
    if (call) this.#syncsByCall.set(call, sync);
    return sync;
  }

  async read(options: ReplicaReadOptions = {}): Promise<ReplicaAnswer<Value>> {
    await this.#load();
    options.signal?.throwIfAborted();
    if (this.#copy && !options.fresh) {
      const ageMs = this.#settings.clock() - this.#copy.confirmedAt;
      if (ageMs >= 0 && ageMs < (this.#provider.ttlMs ?? 0)) return this.#copy;
    }
    return this.sync(options).catch((error: unknown) => this.answerDespite(error, options));
  }

  /** Answers from the last copy if `error` is an outage and the copy is young enough. Otherwise rejects with `error`. */
  async answerDespite(error: unknown, { fresh, signal }: ReplicaReadOptions): Promise<ReplicaAnswer<Value>> {
    await this.#load();
    const { clock, maxStaleMs, id } = this.#settings;
    const copy = fresh || signal?.aborted ? undefined : this.#copy;
    const mayPass = (failure: IcsError): boolean =>
      (failure.code === "calendar_not_found" && this.#provider.notFoundMayPass === true) || isOutage(failure);
    if (!copy || !(error instanceof IcsError) || !mayPass(error) || clock() - copy.confirmedAt >= maxStaleMs)
      throw error;
    return { ...copy, outage: withCalendarId(error, id) };
  }

  /** Runs a write. No sync from before its end is shared afterwards, since it may not show the write. */
  async whileWriting<Result>(write: () => Promise<Result>): Promise<Result> {
    try {
      return await write();
    } finally {
      this.#syncsByCall = new WeakMap();
    }
  }

  /** Keeps a value that spares the next sync some downloads, but is not whole and so never answers. */
  async keepUnconfirmed(value: Value): Promise<void> {
    await this.#keep({ value, syncToken: undefined, confirmedAt: NEVER_CONFIRMED });
  }

  #load(): Promise<void> {
    this.#loading ??= (async () => {
      if (!this.#settings.refresh) this.#copy = await this.#saved?.load();
    })();
    return this.#loading;
  }

  async #fetch(signal: AbortSignal): Promise<Copy<Value>> {
    await this.#load();
    const confirmedAt = this.#settings.clock();
    return this.#keep({ ...(await this.#provider.changesSince(this.#copy, signal)), confirmedAt });
  }

  async #keep(copy: Copy<Value>): Promise<Copy<Value>> {
    this.#copy = copy;
    await this.#saved?.save(copy);
    return copy;
  }
}

/** The reading of a replica's answer, with the time of the copy and the reason why an older one answers. */
export function datedReading(parsed: Reading, { confirmedAt, outage }: ReplicaAnswer<unknown>): Reading {
  if (!outage) return { ...parsed, fetchedAt: confirmedAt };
  const warnings = parsed.error ? [...(parsed.warnings ?? []), parsed.error.message] : parsed.warnings;
  return { ...parsed, warnings, fetchedAt: confirmedAt, error: outage, staleSince: confirmedAt };
}
