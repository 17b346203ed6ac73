import { setTimeout as sleep } from "node:timers/promises";
import { IcsError } from "ics-core";
import { retryAfterMs } from "../http/errors.js";
import { type HttpLimits, type HttpRequest, withDeadline } from "../http/request.js";
import { isRateLimit, type JsonObject, parseObject, SUBJECT } from "./replies.js";

const MOST_RETRIES = 4;
const FIRST_WAIT_MS = 500;

export interface Reply {
  status: number;
  /** Absent when the body is no JSON object. */
  json: JsonObject | undefined;
  sizeBytes: number;
  /** An earlier try ended in a way that does not say whether Google carried it out. */
  mayBeRepeat: boolean;
  /** What its `Retry-After` asks for. */
  waitMs?: number | undefined;
}

/** Sends a request, and again after a rate limit, a server error or a broken connection. */
export type Exchange = (request: HttpRequest) => Promise<Reply>;

/** Doubles with each retry. The random part keeps clients that failed together from coming back together. */
export function backOffMs(retry: number, random = Math.random()): number {
  return FIRST_WAIT_MS * 2 ** retry * (1 + random / 2);
}

/** Runs any number of exchanges under one deadline. A wait that would pass it is not begun. */
export function withRetries<T>(
  { timeoutMs, maxBytes, env }: Pick<HttpLimits, "timeoutMs" | "maxBytes" | "env">,
  work: (exchange: Exchange) => Promise<T>,
): Promise<T> {
  const deadline = performance.now() + timeoutMs;
  return withDeadline({ subject: SUBJECT, timeoutMs, maxBytes, env }, (send) =>
    work(async (request) => {
      let mayBeRepeat = false;
      for (let retry = 0; ; retry++) {
        const response = await send(request).catch((error: unknown) => {
          // Most likely an idle connection was closed, so there is no need to wait.
          if (retry === 0 && error instanceof IcsError && error.code === "connection_lost") return undefined;
          throw error;
        });
        if (response) {
          const { status, bytes, headers } = response;
          const reply = { status, json: parseObject(bytes.toString()), sizeBytes: bytes.length, mayBeRepeat };
          if (!(status >= 500 || isRateLimit(reply))) return reply;
          const askedMs = retryAfterMs(headers, Date.now());
          const waitMs = headers.get("retry-after") === "0" ? 0 : (askedMs ?? backOffMs(retry));
          if (retry === MOST_RETRIES || performance.now() + waitMs >= deadline) return { ...reply, waitMs: askedMs };
          await sleep(waitMs);
        }
        mayBeRepeat ||= !response || response.status >= 500;
      }
    }),
  );
}
