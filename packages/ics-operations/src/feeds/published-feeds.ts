import { createHash, timingSafeEqual } from "node:crypto";
import { type Calendar, exportAgenda } from "ics-core";
import { resolveWindow } from "ics-core/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { FeedConfig } from "../configuration/config.js";
import { failureOf, hasHoles, requireReadable } from "../workspace/chosen-calendar.js";
import type { Workspace } from "../workspace/workspace.js";

/** A feed as it is now. */
export interface FeedDocument {
  bytes: Buffer;
  /** A digest of the bytes, and so the same on every server and after a restart. */
  version: string;
}

const sha256 = (data: string | Buffer): Buffer => createHash("sha256").update(data).digest();

/** One source of `feeds`. */
export class PublishedFeed {
  readonly #config: FeedConfig;
  readonly #workspace: Workspace;
  readonly #key: Buffer;
  /** Sources give the same `Calendar` for as long as it is unchanged, so a poll seldom has to write the feed again. */
  #last: { calendars: Calendar[]; startMs: number; document: FeedDocument } | undefined;

  constructor(config: FeedConfig, workspace: Workspace) {
    this.#config = config;
    this.#workspace = workspace;
    this.#key = sha256(`${config.id}/${config.token}`);
  }

  get id(): string {
    return this.#config.id;
  }

  /** Whether this is its id and token. The time taken tells neither which is wrong nor by how much. */
  opensWith(id: string, token: string): boolean {
    return timingSafeEqual(sha256(`${id}/${token}`), this.#key);
  }

  /** Its days from today. Rejects with an `IcsError` rather than leave anything out; an older copy will do. */
  async read(nowMs: number): Promise<FeedDocument> {
    try {
      const allChosen = await this.#workspace.read(this.#config.calendars, { nowMs });
      if (allChosen.some(hasHoles)) throw failureOf(allChosen.filter(hasHoles));
      return this.#write(requireReadable(allChosen), nowMs);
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

    const bytes = Buffer.from(exportAgenda(calendars, { ...query, format: "ics", busyOnly }));
    const document = { bytes, version: sha256(bytes).toString("base64url") };
    this.#last = { calendars, startMs, document };
    return document;
  }
}

/** The feeds of the configuration. */
export function publishedFeeds(workspace: Workspace): PublishedFeed[] {
  return workspace.config.feeds.map((config) => new PublishedFeed(config, workspace));
}
