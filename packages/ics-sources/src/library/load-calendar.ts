import { fileURLToPath } from "node:url";
import type { Calendar, CalendarOptions, ErrorHandler } from "ics-core";
import { checkNames, FETCH_NAMES, icsError, invalidArgument, READ_NAMES, reportOrThrow } from "ics-core/internal";
import type { FeedSettings } from "../feed/feed.js";
import { isFeedLink } from "../feed/link.js";
import { forbiddenHeader } from "../http/errors.js";
import { untilAborted } from "../http/request.js";
import { openPath } from "../local/open-path.js";
import { DEFAULT_LIMITS } from "../reading.js";
import type { Reading, SourceSettings } from "../store.js";

/** How to fetch. */
export interface FetchOptions {
  /** Replaces the global `fetch`. It is called with `redirect: "manual"`, and `HTTPS_PROXY` is then left to it. */
  fetch?: typeof fetch | undefined;
  /** The deadline for a download, redirects and body included. Defaults to 20 seconds. */
  timeoutMs?: number | undefined;
  /** The cap on a calendar, counted after decompression. Defaults to 200 MB. */
  maxBytes?: number | undefined;
}

/** How to ask for one calendar and read it. */
export interface RequestOptions extends CalendarOptions {
  /** Sent to the link's own origin, and to no other that it redirects to. Only a User-Agent goes on, among Outlook's hosts. */
  headers?: RequestInit["headers"] | undefined;
  /** Ends the wait. The promise then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
}

type Limits = { [Name in keyof typeof DEFAULT_LIMITS]?: number | undefined };

export function limitsOf(options: Limits): typeof DEFAULT_LIMITS {
  const limit = (name: keyof Limits): number => {
    const value = options[name] ?? DEFAULT_LIMITS[name];
    if (typeof value === "number" && value >= 0) return value;
    throw invalidArgument(`${name} must be a number that is not negative. Give one, or leave it out.`);
  };
  return {
    maxBytes: limit("maxBytes"),
    timeoutMs: limit("timeoutMs"),
    maxStaleMs: limit("maxStaleMs"),
    ttlMs: limit("ttlMs"),
  };
}

export function requestSettings(options: RequestOptions): Pick<FeedSettings, "id" | "optionsFor" | "headers"> {
  const { id = "calendar", me, busy, allDay, ignore } = options;
  try {
    const headers = options.headers && Object.fromEntries(new Headers(options.headers));
    return { id, optionsFor: () => ({ me, busy, allDay, ignore }), headers };
  } catch {
    throw forbiddenHeader();
  }
}

/** Passes the error of a cut-off calendar to `onError`, or throws it when the caller gave no handler. */
export function reportIncomplete({ error, staleSince }: Reading, onError: ErrorHandler | undefined): void {
  if (error && staleSince === undefined) reportOrThrow(error, onError);
}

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
  checkNames(options, FETCH_NAMES, READ_NAMES);
  const { signal, fetch } = options;
  signal?.throwIfAborted();
  const location = String(urlOrPath);
  const settings = { ...limitsOf(options), ...requestSettings(options), clock: Date.now, fetch, env: process.env };
  const reading = isFeedLink(location)
    ? await new (await import("../feed/feed.js")).Feed(location, settings).read({ signal })
    : await untilAborted(readPath(location, settings), signal);
  reportIncomplete(reading, options.onError);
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
