import { fingerprintOf } from "../digest.js";
import { MAX_TIMER_MS } from "../http/request.js";
import { forCalendar } from "../reading.js";
import type { Source, Store } from "../store.js";
import type { Feed, FeedSettings } from "./feed.js";
import { webAddress } from "./link.js";

/** A feed with its cache. A link that is no valid address fails on read. */
export function openFeed(url: string, settings: FeedSettings): Source {
  const { id } = settings;
  let feed: Promise<Feed> | undefined;
  const read: Feed["read"] = (options) =>
    forCalendar(id, async () => {
      feed ??= import("./feed.js").then(({ Feed }) => new Feed(url, settings));
      return (await feed).read(options);
    });
  const store: Store = { id, kind: "feed", read };
  return {
    id,
    kind: "feed",
    get fingerprint(): string {
      return fingerprintOf(webAddress(url));
    },
    isRemote: true,
    whyReadOnly:
      "is a feed, which is read-only. Make the change in the app or service that publishes it, or add that account to the configuration as a CalDAV or Google calendar",
    stores: async () => [store],
    keepFresh: () => keepFresh(async (signal) => !(await read({ fresh: true, signal })).error, settings),
  };
}

const FIRST_RETRY_MS = 5_000;
const MIN_INTERVAL_MS = 100;

/**
 * Calls `renew` now, and again early enough for a slow answer to arrive before the copy expires. After a failure it
 * comes back sooner. It never keeps the process alive once the returned function is called.
 */
export function keepFresh(
  renew: (signal: AbortSignal) => Promise<boolean>,
  { ttlMs, timeoutMs }: { ttlMs: number; timeoutMs: number },
): () => void {
  const controller = new AbortController();
  const intervalMs = Math.max(ttlMs - Math.max(timeoutMs, ttlMs / 10), ttlMs / 2, MIN_INTERVAL_MS);
  let timer: NodeJS.Timeout | undefined;

  async function run(failures: number): Promise<void> {
    const renewed = await renew(controller.signal).catch(() => false);
    // With a `ttlMs` of 0 every call fetches, and the replica only serves during outages, so one fetch is enough.
    if (controller.signal.aborted || ttlMs === 0) return;
    const delayMs = renewed ? intervalMs : Math.min(FIRST_RETRY_MS * 2 ** failures, intervalMs);
    timer = setTimeout(run, Math.min(delayMs, MAX_TIMER_MS), renewed ? 0 : failures + 1).unref();
  }

  void run(0);
  return () => {
    clearTimeout(timer);
    controller.abort();
  };
}
