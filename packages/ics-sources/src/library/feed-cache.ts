import type { Calendar, IcsError } from "ics-core";
import { CACHE_NAMES, checkNames, FETCH_NAMES, READ_NAMES } from "ics-core/internal";
import type { Feed } from "../feed/feed.js";
import {
  type FetchOptions,
  limitsOf,
  type RequestOptions,
  reportIncomplete,
  requestSettings,
} from "./load-calendar.js";

/** An app may load any number of links. Beyond this many feeds, the least recently used one is dropped from memory. */
const MAX_FEEDS = 1_000;

/** The options of {@link createFeedCache}. */
export interface FeedCacheOptions extends FetchOptions {
  /** How long a copy answers without asking the server. Defaults to 10 minutes; 0 asks on every call. */
  ttlMs?: number | undefined;
  /** How old a copy may be and still answer during an outage. Defaults to 7 days; 0 never answers from one. */
  maxStaleMs?: number | undefined;
  /** A folder in which copies outlive the process. Without it they stay in memory. */
  cacheDir?: string | undefined;
}

/** The options of {@link FeedCache.load}. */
export interface FeedLoadOptions extends RequestOptions {
  /** Asks the server whatever the age of the copy, and rejects rather than answer from it. */
  fresh?: boolean | undefined;
}

/** A feed's calendar, and how far to trust it. */
export interface CachedFeed {
  calendar: Calendar;
  /** When the server last confirmed it. */
  fetchedAt: Date;
  /** Present when the server failed and an older copy answers: why it failed. */
  stale?: IcsError;
}

/** Keeps a copy of each feed that it loads. */
export interface FeedCache {
  /** Rejects as `loadCalendar` does when the server fails and no copy is young enough to answer. */
  load(url: string | URL, options?: FeedLoadOptions): Promise<CachedFeed>;
}

/**
 * Makes a cache of feeds. Calls at the same moment share one download, an unchanged feed is neither downloaded nor
 * parsed again, `Retry-After` is obeyed, and an outage is bridged from the last good copy.
 */
export function createFeedCache(cacheOptions: FeedCacheOptions = {}): FeedCache {
  checkNames(cacheOptions, FETCH_NAMES, CACHE_NAMES);
  const { fetch, cacheDir } = cacheOptions;
  const shared = { ...limitsOf(cacheOptions), fetch, cacheDir, env: process.env, clock: (): number => Date.now() };
  const feeds = new Map<string, Feed>();
  return {
    async load(url, options = {}) {
      checkNames(options, FETCH_NAMES, READ_NAMES);
      const { Feed } = await import("../feed/feed.js");
      const request = requestSettings(options);
      const key = JSON.stringify([String(url), request, request.optionsFor(request.id)]);
      const feed = feeds.get(key) ?? new Feed(String(url), { ...shared, ...request });
      feeds.delete(key);
      feeds.set(key, feed);
      const [oldest] = feeds.keys();
      if (feeds.size > MAX_FEEDS && oldest !== undefined) feeds.delete(oldest);

      const reading = await feed.read(options);
      reportIncomplete(reading, options.onError);
      const { calendar, fetchedAt = Date.now(), error, staleSince } = reading;
      return { calendar, fetchedAt: new Date(fetchedAt), ...(error && staleSince !== undefined && { stale: error }) };
    },
  };
}
