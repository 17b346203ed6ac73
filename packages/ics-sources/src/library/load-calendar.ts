import { fileURLToPath } from "node:url";
import type { Calendar } from "ics-core";
import { icsError, invalidArgument } from "ics-core/internal";
import { isFeedLink } from "../feed/link.js";
import { untilAborted } from "../http/request.js";
import { openPath } from "../local/open-path.js";
import type { Reading, SourceSettings } from "../store.js";
import { type FetchOptions, limitsOf, type RequestOptions, reportHole, requestSettings } from "./options.js";

/** The options of {@link loadCalendar}. */
export interface LoadOptions extends FetchOptions, RequestOptions {}

/**
 * Reads one calendar from an `https://`, `http://` or `webcal://` link, or from a path or `file:` URL. A folder or zip
 * will do when it holds exactly one. Nothing is cached: see `createFeedCache`.
 *
 * Rejects with an `IcsError`, which never holds the link. A cut-off calendar is one too, unless `onError` is given.
 */
export async function loadCalendar(urlOrPath: string | URL, options: LoadOptions = {}): Promise<Calendar> {
  if (!(urlOrPath instanceof URL) && (typeof urlOrPath !== "string" || urlOrPath === "")) {
    throw invalidArgument("loadCalendar needs a link or a path. Pass one as a string or a URL.");
  }
  const { signal, fetch } = options;
  signal?.throwIfAborted();
  const location = String(urlOrPath);
  const settings = { ...limitsOf(options), ...requestSettings(options), clock: Date.now, fetch };
  const reading = isFeedLink(location)
    ? await new (await import("../feed/feed.js")).Feed(location, settings).read({ signal })
    : await untilAborted(readPath(location, settings), signal);
  reportHole(reading, options.onError);
  return reading.calendar;
}

async function readPath(location: string, settings: SourceSettings): Promise<Reading> {
  const path = /^file:\/\//i.test(location) ? fileURLToPath(location) : location;
  const [store, ...others] = await openPath(path, settings).stores();
  if (store && others.length === 0) return store.read();
  throw icsError(
    "several_calendars",
    `That folder or zip holds ${others.length + 1} calendars, and loadCalendar reads one. Load each .ics file by its own path.`,
  );
}
