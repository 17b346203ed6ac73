import { createHash, timingSafeEqual } from "node:crypto";
import { type Calendar, exportAgenda, type IcsError } from "ics-core";
import { reportOrThrow, resolveWindow } from "ics-core/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { FeedConfig } from "../configuration/config.js";
import { failureOf, lacksEvents, requireReadable } from "../workspace/choose-calendars.js";
import type { Workspace } from "../workspace/workspace.js";

/** A feed as it is now. */
export interface FeedDocument {
  bytes: Buffer;
  /** A digest of the bytes, and so the same on every server and after a restart. */
  version: string;
}

const sha256 = (data: Uint8Array | string): Buffer => createHash("sha256").update(data).digest();

/** Compares with the secret in constant time, which reveals neither its length nor how much was guessed. */
export function secretMatcher(secret: string): (candidate: Uint8Array | string) => boolean {
  const expected = sha256(secret);
  return (candidate) => timingSafeEqual(sha256(candidate), expected);
}

/** One entry of `feeds` in the configuration. */
export class PublishedFeed {
  readonly #config: FeedConfig;
  readonly #workspace: Workspace;
  readonly #isKey: (candidate: string) => boolean;
  /** Sources give the same `Calendar` for as long as it is unchanged, so a poll seldom has to write the feed again. */
  #last: { calendars: Calendar[]; startMs: number; document: FeedDocument } | undefined;

  constructor(config: FeedConfig, workspace: Workspace) {
    this.#config = config;
    this.#workspace = workspace;
    this.#isKey = secretMatcher(`${config.id}/${config.token}`);
  }

  get id(): string {
    return this.#config.id;
  }

  /** Whether the id and token are this feed's. The time taken does not reveal which is wrong, or by how much. */
  opensWith(id: string, token: string): boolean {
    return this.#isKey(`${id}/${token}`);
  }

  /**
   * Writes the feed for its days from today. It rejects with an `IcsError` when events may be missing, but accepts a
   * stale replica.
   */
  async read(nowMs: number): Promise<FeedDocument> {
    try {
      const calendars = await this.#workspace.read(this.#config.calendars, { nowMs });
      if (calendars.some(lacksEvents)) throw failureOf(calendars.filter(lacksEvents));
      return this.#write(requireReadable(calendars), nowMs);
    } catch (error) {
      throw toIcsError(error);
    }
  }

  #write(calendars: Calendar[], nowMs: number): FeedDocument {
    const { days, busyOnly } = this.#config;
    const query = { days, timeZone: this.#workspace.timezone, now: new Date(nowMs) };
    const { startMs } = resolveWindow(query);
    const last = this.#last;
    const isSame = (known: Calendar[]): boolean =>
      known.length === calendars.length && known.every((calendar, index) => calendar === calendars[index]);
    if (last?.startMs === startMs && isSame(last.calendars)) return last.document;

    // A subscriber sees no errors, so a hole in busy time must stop the feed.
    const onError = (error: IcsError): void => reportOrThrow(error, undefined);
    const bytes = Buffer.from(exportAgenda(calendars, { ...query, format: "ics", busyOnly, onError }));
    const document = { bytes, version: sha256(bytes).toString("base64url") };
    this.#last = { calendars, startMs, document };
    return document;
  }
}

/** The feeds of the configuration. */
export function publishedFeeds(workspace: Workspace): PublishedFeed[] {
  return workspace.config.feeds.map((config) => new PublishedFeed(config, workspace));
}
