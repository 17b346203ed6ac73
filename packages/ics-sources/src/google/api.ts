import type { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import { tooLarge } from "../reading.js";
import type { Credentials } from "./credentials.js";
import type { GoogleBody, GoogleCalendar, GoogleEvent } from "./mapping/event.js";
import { type Endpoints, requestTokens } from "./oauth.js";
import { badResponse, objectOf, replyError, textOf } from "./replies.js";
import type { Exchange, Reply } from "./retry.js";

/** An access token is renewed this long before it ends. */
const TOKEN_MARGIN_MS = 60_000;

export interface ApiRequest {
  method?: "POST" | "PATCH" | "PUT" | "DELETE";
  /** What follows `/events`, in segments. */
  path?: readonly string[];
  query?: Record<string, string>;
  body?: GoogleBody | undefined;
  ifMatch?: string | undefined;
}

export function isSuccess({ status }: Reply): boolean {
  return status === 200 || status === 204;
}

function toEvent(value: unknown): GoogleEvent {
  if (!textOf(objectOf(value)?.id)) throw badResponse();
  return value as GoogleEvent;
}

/** The `events` methods for one calendar of one account. The access token never leaves memory. */
export class EventsApi {
  readonly #endpoints: Endpoints;
  readonly #credentials: Credentials;
  readonly #calendar: string;
  #access: { token: string; endsAt: number } | undefined;

  constructor(endpoints: Endpoints, credentials: Credentials, calendar: string) {
    this.#endpoints = endpoints;
    this.#credentials = credentials;
    this.#calendar = calendar;
  }

  /** Resolves to the reply whatever its status. */
  async call(exchange: Exchange, { method, path = [], query, body, ifMatch }: ApiRequest): Promise<Reply> {
    const segments = ["calendars", this.#calendar, "events", ...path].map(encodeURIComponent);
    const url = new URL(`${this.#endpoints.api}/${segments.join("/")}?${new URLSearchParams(query)}`);
    const send = async (): Promise<Reply> => {
      const headers: Record<string, string> = { authorization: `Bearer ${await this.#token(exchange)}` };
      // Google compresses only for a user agent that says so.
      headers["user-agent"] = "ics-sources (gzip)";
      if (body) headers["content-type"] = "application/json";
      if (ifMatch !== undefined) headers["if-match"] = ifMatch;
      return exchange({ url, method, headers, body: body && JSON.stringify(body) });
    };
    const first = await send();
    if (first.status !== 401) return first;
    this.#access = undefined;
    const second = await send();
    return { ...second, mayBeRepeat: first.mayBeRepeat || second.mayBeRepeat };
  }

  errorOf(reply: Reply): IcsError {
    return replyError(reply, this.#credentials.remedy);
  }

  /** The event in a reply that should hold one. */
  eventOf(reply: Reply): GoogleEvent {
    if (!isSuccess(reply)) throw this.errorOf(reply);
    return toEvent(reply.json);
  }

  /**
   * The events in a list reply. A reply that is not a list of events is an error, so it never looks like an empty
   * calendar.
   */
  itemsOf(reply: Reply): GoogleEvent[] {
    if (!isSuccess(reply)) throw this.errorOf(reply);
    const { kind, items = [] } = reply.json ?? {};
    if (kind !== "calendar#events" || !Array.isArray(items)) throw badResponse();
    return items.map(toEvent);
  }

  async #token(exchange: Exchange): Promise<string> {
    if (this.#access && Date.now() < this.#access.endsAt) return this.#access.token;
    const grant = { grant_type: "refresh_token", refresh_token: this.#credentials.refreshToken };
    const { accessToken, lifetimeMs } = await requestTokens(exchange, this.#endpoints, this.#credentials, grant);
    this.#access = { token: accessToken, endsAt: Date.now() + lifetimeMs - TOKEN_MARGIN_MS };
    return accessToken;
  }
}

/** The same in every request, as a sync token demands. Series come unexpanded, for the engine to expand. */
const CONSTANT_QUERY = { maxResults: "2500", showDeleted: "true" };

export interface Listing {
  events: GoogleEvent[];
  calendar: GoogleCalendar;
  syncToken: string | undefined;
}

/** Every page of one `events.list`. Undefined when Google has forgotten the sync token in `query`. */
export async function listEvents(
  api: EventsApi,
  exchange: Exchange,
  query: Record<string, string>,
  maxBytes: number,
): Promise<Listing | undefined> {
  const events: GoogleEvent[] = [];
  const pageTokens = new Set<string>();
  let sizeBytes = 0;
  for (let page = {}; ; ) {
    const reply = await api.call(exchange, { query: { ...CONSTANT_QUERY, ...query, ...page } });
    if (reply.status === 410 && query.syncToken !== undefined) return undefined;
    events.push(...api.itemsOf(reply));
    sizeBytes += reply.sizeBytes;
    if (sizeBytes > maxBytes) throw tooLarge("The Google calendar", maxBytes);
    const { nextPageToken, nextSyncToken, summary, timeZone, accessRole, defaultReminders } = reply.json ?? {};
    if (accessRole === "none") {
      throw icsError("forbidden", "This Google calendar is not shared with you. Ask its owner.");
    }
    const pageToken = textOf(nextPageToken);
    if (pageToken === undefined) {
      const calendar = { summary, timeZone, accessRole, defaultReminders } as GoogleCalendar;
      return { events, calendar, syncToken: textOf(nextSyncToken) };
    }
    if (pageTokens.has(pageToken)) throw badResponse();
    pageTokens.add(pageToken);
    page = { pageToken };
  }
}
