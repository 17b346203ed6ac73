import type { CalendarOptions, ErrorHandler } from "ics-core";
import { invalidArgument } from "ics-core/internal";
import type { FeedSettings } from "../feed/feed.js";
import { forbiddenHeader } from "../http/errors.js";
import { DEFAULT_LIMITS } from "../reading.js";
import type { Reading } from "../store.js";

/** How to fetch. */
export interface FetchOptions {
  /** Replaces the global `fetch`. It is called with `redirect: "manual"`. */
  fetch?: typeof fetch | undefined;
  /** The deadline for a download, redirects and body included. Defaults to 20 seconds. */
  timeoutMs?: number | undefined;
  /** The cap on a calendar, counted after decompression. Defaults to 200 MB. */
  maxBytes?: number | undefined;
}

/** How to ask for one calendar and read it. */
export interface RequestOptions extends CalendarOptions {
  /** Sent to the link's own origin, and to no other that it redirects to. */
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
  const { id = "calendar", me, busy, allDay } = options;
  try {
    const headers = options.headers && Object.fromEntries(new Headers(options.headers));
    return { id, optionsFor: () => ({ me, busy, allDay }), headers };
  } catch {
    throw forbiddenHeader();
  }
}

/** A calendar with a hole is returned only to a caller who asked to hear of it. */
export function reportHole({ error, staleSince }: Reading, onError: ErrorHandler | undefined): void {
  if (!error || staleSince !== undefined) return;
  if (!onError) throw error;
  onError(error);
}
