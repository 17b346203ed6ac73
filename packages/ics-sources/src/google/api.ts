import type { IcsError } from "ics-core";
import type { Credentials } from "./credentials.js";
import type { Endpoints } from "./endpoints.js";
import { badResponse, replyError } from "./errors.js";
import { objectOf, textOf } from "./json.js";
import type { GoogleBody, GoogleEvent } from "./mapping/event.js";
import type { Exchange, Reply } from "./retry.js";
import { requestTokens } from "./tokens.js";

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

  /** The events in a reply that should list some. Nothing else passes for an empty list. */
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
