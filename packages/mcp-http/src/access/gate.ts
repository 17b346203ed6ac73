import type { FastifyReply, FastifyRequest } from "fastify";
import { icsError } from "ics-core/internal";
import { type Config, MIN_TOKEN_CHARS, secretMatcher } from "ics-operations";
import { type Refusal, refuseAsRpc } from "./refusals.js";
import { hostMatcher, isLoopbackOrigin, originMatcher } from "./sites.js";

const CHALLENGE = { "www-authenticate": 'Bearer realm="ics"' };
const FOREIGN_HOST = {
  status: 403,
  message: "This server does not answer to the name in the Host header. Add it to allowed_hosts.",
};
const FOREIGN_ORIGIN = {
  status: 403,
  message: "This server does not answer pages of that Origin. Add it to allowed_origins.",
};
const NO_TOKEN = { status: 401, message: 'Send the header "Authorization: Bearer TOKEN".', headers: CHALLENGE };
const WRONG_TOKEN = { status: 401, message: "The bearer token is not this server's.", headers: CHALLENGE };

/** How the checks differ from one route to another. */
export interface Terms {
  /** Answers a refused request in the route's own format. */
  refuse(reply: FastifyReply, refusal: Refusal): void;
  /** What a preflight allows. Defaults to POST. */
  methods?: string;
  /** Whether the pages that this server hands out may call it, under whichever of its names. */
  admitsOwnPages?: boolean;
  /** Whether it needs no token. */
  isPublic?: boolean;
}

/** Checks the host, origin and token. It reads only headers, so a refused request's body is never parsed. */
export class Gate {
  readonly #isToken: (candidate: Uint8Array) => boolean;
  readonly #isOwnHost: (header: string) => boolean;
  readonly #isListedOrigin: (header: string) => boolean;
  readonly #failures = new FailedSignIns();

  /** Throws `invalid_config` when the token is missing or short, or a listed host or origin is malformed. */
  constructor(config: Pick<Config, "authToken" | "allowedHosts" | "allowedOrigins">) {
    // A token from a file or a secret store often ends in a line break, which no header can hold.
    const token = config.authToken?.trim() ?? "";
    if (token.length < MIN_TOKEN_CHARS) {
      throw icsError(
        "invalid_config",
        `The HTTP server needs a token of ${MIN_TOKEN_CHARS} characters or more. Make one with "openssl rand -hex 32", ` +
          "and set ICS_AUTH_TOKEN, or auth_token in the configuration.",
      );
    }
    this.#isToken = secretMatcher(token);
    this.#isOwnHost = hostMatcher(config.allowedHosts);
    this.#isListedOrigin = originMatcher(config.allowedOrigins);
  }

  /** Whether the request may go on. If not, it has been answered. */
  admits(request: FastifyRequest, reply: FastifyReply, terms: Terms = { refuse: refuseAsRpc }): boolean {
    const foreign = this.#checkSite(request, terms);
    if (!foreign && this.#answerPreflight(request, reply, terms)) return false;
    const refusal = foreign ?? (terms.isPublic ? undefined : this.#checkToken(request));
    if (refusal) terms.refuse(reply, refusal);
    return !refusal;
  }

  #checkSite({ headers }: FastifyRequest, { admitsOwnPages }: Terms): Refusal | undefined {
    // Not `request.host`: behind a trusted proxy that is a header which a page can set.
    const host = String(headers.host ?? headers[":authority"] ?? "");
    if (!this.#isOwnHost(host)) return FOREIGN_HOST;
    const { origin } = headers;
    if (origin === undefined || isLoopbackOrigin(origin) || this.#isListedOrigin(origin)) return undefined;
    // A proxy may rewrite Host. The browser's own header then tells that the page came from here.
    const isOwnPage = origin.replace(/^https?:\/\//, "") === host || headers["sec-fetch-site"] === "same-origin";
    return admitsOwnPages && isOwnPage ? undefined : FOREIGN_ORIGIN;
  }

  /** Adds CORS headers for a listed origin, and returns whether it answered a preflight, which has no token. */
  #answerPreflight({ method, headers }: FastifyRequest, reply: FastifyReply, { methods = "POST" }: Terms): boolean {
    if (headers.origin === undefined || !this.#isListedOrigin(headers.origin)) return false;
    reply.headers({ "access-control-allow-origin": headers.origin, vary: "Origin" });
    if (method !== "OPTIONS" || headers["access-control-request-method"] === undefined) return false;
    reply.headers({
      "access-control-allow-methods": methods,
      "access-control-allow-headers": headers["access-control-request-headers"] ?? "",
      "access-control-max-age": "600",
    });
    reply.code(204).send();
    return true;
  }

  #checkToken(request: FastifyRequest): Refusal | undefined {
    const token = bearerToken(request.headers.authorization ?? "");
    if (!token) return NO_TOKEN;
    if (this.#isToken(token)) return undefined;
    const waitSeconds = this.#failures.record(request.ip, performance.now());
    if (waitSeconds === undefined) return WRONG_TOKEN;
    const message = "Too many wrong tokens came from this address. The right one is still accepted.";
    return { status: 429, message, headers: { "retry-after": String(waitSeconds) } };
  }
}

/** The token of an `Authorization` header, as the bytes that were sent. */
function bearerToken(header: string): Uint8Array | undefined {
  const token = /^bearer +(\S.*)$/i.exec(header)?.[1];
  return token === undefined ? undefined : Buffer.from(token, "latin1");
}

const WINDOW_MS = 60_000;
const MAX_FAILURES = 20;
const MAX_ADDRESSES = 10_000;

/** Counts wrong tokens by address, a minute at a time, in bounded memory. */
export class FailedSignIns {
  readonly #counts = new Map<string, number>();
  #windowEndMs = 0;

  /** Counts a failure. When the address has had too many, returns the seconds until the counts are reset. */
  record(address: string, nowMs: number): number | undefined {
    if (nowMs >= this.#windowEndMs) {
      this.#counts.clear();
      this.#windowEndMs = nowMs + WINDOW_MS;
    }
    const waitSeconds = Math.ceil((this.#windowEndMs - nowMs) / 1000);
    const count = (this.#counts.get(address) ?? 0) + 1;
    if (count === 1 && this.#counts.size >= MAX_ADDRESSES) return waitSeconds;
    this.#counts.set(address, count);
    return count > MAX_FAILURES ? waitSeconds : undefined;
  }
}
