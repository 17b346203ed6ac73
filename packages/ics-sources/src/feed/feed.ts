import { type Calendar, type ErrorClass, IcsError } from "ics-core";
import type { ErrorCode } from "ics-core/internal";
import { isEavesdroppable } from "../http/request.js";
import { forCalendar, parseReading, sameBytes, withCalendarId } from "../reading.js";
import { datedReading, Replica, type ReplicaReadOptions } from "../replica/replica.js";
import type { Copy } from "../replica/saved-copy.js";
import { type SealedFile, sealedFile } from "../replica/sealed.js";
import type { Reading, SourceSettings } from "../store.js";
import { dependsOnCharset } from "./charset.js";
import { type Download, download, type Validators } from "./download.js";
import { type FeedLink, parseFeedLink } from "./link.js";

/** A wrong `Retry-After` must not silence a feed for good. */
const MAX_PAUSE_MS = 86_400_000;

export interface FeedSettings extends SourceSettings {
  /** How long a copy answers without asking the server. */
  ttlMs: number;
  /** Sent to the link's own origin only. */
  headers?: Record<string, string> | undefined;
}

/**
 * The last whole calendar that the server sent. One that was loaded from disk is parsed only when it is needed for an
 * answer.
 */
interface Body {
  bytes: Buffer;
  calendar?: Calendar | undefined;
}

/** A refusal, remembered for as long as its `Retry-After` asks. */
interface Pause {
  since: number;
  until: number;
  error: { code: ErrorCode; class: ErrorClass; message: string };
}

/** A download that broke off. Its complete events are used when the replica cannot answer. */
class CutOff extends IcsError {
  constructor(
    readonly calendar: Calendar,
    readonly fetchedAt: number,
  ) {
    const message = "The feed was cut off before its end, so events may be missing. Try again later.";
    super("truncated", message, { class: "transient", calendarId: calendar.id });
  }
}

/** One feed and its replica. */
export class Feed {
  readonly #link: FeedLink;
  readonly #settings: FeedSettings;
  readonly #replica: Replica<Body, object>;
  readonly #pauseFile: SealedFile<Pause> | undefined;
  #pause: Promise<Pause | undefined> | undefined;

  constructor(link: string, settings: FeedSettings) {
    this.#link = parseFeedLink(link, settings.headers);
    this.#settings = settings;
    const { cacheDir, ttlMs, maxBytes } = settings;
    const secret = JSON.stringify([this.#link.url.href, Object.entries(this.#link.headers).sort()]);
    this.#pauseFile = cacheDir === undefined ? undefined : sealedFile(cacheDir, secret, "pause");
    this.#replica = new Replica<Body, object>(
      {
        secret,
        ttlMs,
        notFoundMayPass: true,
        extensions: ["feed", "feed-progress"],
        encode: ({ bytes }) => ({ facts: {}, body: bytes }),
        decode: (_, bytes) => (bytes.length <= maxBytes ? { bytes } : undefined),
        changesSince: (old, signal) => this.#changesSince(old, signal),
      },
      settings,
    );
  }

  async read(options: ReplicaReadOptions = {}): Promise<Reading> {
    const reading = await forCalendar(this.#settings.id, () => this.#answer(options));
    const { url, headers } = this.#link;
    const hasSecret = Object.keys(headers).some((name) => !/^(?:user-agent$|accept)/.test(name));
    if (!hasSecret || !isEavesdroppable(url)) return reading;
    const secret = headers.authorization ? "password is" : "headers are";
    return { ...reading, warnings: [`The feed's ${secret} sent over plain http. Use an https:// link.`] };
  }

  async #answer(options: ReplicaReadOptions): Promise<Reading> {
    try {
      const answer = await this.#replica.read(options);
      answer.value.calendar ??= parseReading(answer.value.bytes, this.#settings.id, this.#settings).calendar;
      return datedReading({ calendar: answer.value.calendar }, answer);
    } catch (error) {
      if (!(error instanceof CutOff)) throw error;
      const { calendar, fetchedAt } = error;
      return { calendar, fetchedAt, error: withCalendarId(error, calendar.id) };
    }
  }

  async #changesSince(old: Copy<Body> | undefined, signal: AbortSignal): Promise<Omit<Copy<Body>, "confirmedAt">> {
    await this.#obeyPause(old);
    const answer = await download(this.#link, validatorsOf(old), { ...this.#settings, signal });
    if (answer.outcome === "refused") throw await this.#noteRefusal(answer);
    if (answer.outcome === "unchanged") return old as Copy<Body>;
    const { bytes, cutOff, validators } = answer;
    const isSame = old && !cutOff && sameBytes(old.value.bytes, bytes);
    const value = isSame ? old.value : { bytes, calendar: parseDownload(answer, this.#settings) };
    return { value, syncToken: JSON.stringify({ ...validators, isDecoded: true }) };
  }

  async #obeyPause(old: Copy<Body> | undefined): Promise<void> {
    if (!this.#settings.refresh) this.#pause ??= this.#pauseFile?.load().then((file) => file?.facts);
    const [pause, nowMs] = [await this.#pause, this.#settings.clock()];
    // A download after the refusal shows that the pause is over.
    if (!pause || (old && old.confirmedAt > pause.since)) return;
    if (pause.since <= nowMs && nowMs < pause.until) throw pausedError(pause, nowMs);
  }

  async #noteRefusal({ error, retryAfterMs }: Download & { outcome: "refused" }): Promise<IcsError> {
    if (retryAfterMs === undefined) return error;
    const since = this.#settings.clock();
    const pause = { since, until: since + Math.min(retryAfterMs, MAX_PAUSE_MS), error: error.toJSON() };
    this.#pause = Promise.resolve(pause);
    await this.#pauseFile?.save(pause);
    return pausedError(pause, since);
  }
}

/** A copy that an earlier release saved without heeding its charset has none, so that no 304 confirms it. */
function validatorsOf(copy: Copy<Body> | undefined): Validators {
  const { isDecoded, ...validators } = JSON.parse(copy?.syncToken ?? "{}");
  return copy && !isDecoded && dependsOnCharset(copy.value.bytes) ? {} : validators;
}

function pausedError({ error, until }: Pause, nowMs: number): IcsError {
  const message = `${error.message} It asks to be left alone for ${Math.ceil((until - nowMs) / 1000)} s.`;
  return new IcsError(error.code, message, { class: error.class });
}

/** Parses a downloaded feed. Its error messages speak of a link, where the parser's speak of a file. */
function parseDownload({ bytes, cutOff }: Download & { outcome: "body" }, settings: FeedSettings): Calendar {
  let reading: Reading;
  try {
    reading = parseReading(bytes, settings.id, settings);
  } catch (error) {
    if (!(error instanceof IcsError) || error.code !== "not_a_calendar") throw error;
    const isPage = /<(?:!doctype|html|head|body)/i.test(bytes.toString("latin1", 0, 2000));
    const found =
      bytes.length === 0 ? "an empty answer" : isPage ? "a web page, perhaps to sign in," : "something else";
    const message = `The feed's server sent ${found} instead of a calendar. Use the iCal (.ics) link from the calendar's settings.`;
    throw cutOff ?? new IcsError(error.code, message, { class: error.class });
  }
  if (reading.error || cutOff) throw new CutOff(reading.calendar, settings.clock());
  return reading.calendar;
}
