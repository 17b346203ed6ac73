import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { IcsError } from "ics-core";
import type { PublishedFeed } from "ics-operations";
import { noteForLog } from "./request-log.js";

/** A wildcard, so that every mistyped link gets the same answer and a token may be of any length. */
const ROUTE = "/feeds/*";
const FEED_PATH = /^([^/]+)\/([^/]+)\.ics$/;
const HEADERS = {
  "cache-control": "private, no-cache",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
};
const RETRY_AFTER_SECONDS = 300;

/** Whether the client has this version. A weak tag counts, because a compressing proxy weakens tags. */
export function isKnown(etag: string, ifNoneMatch = ""): boolean {
  return ifNoneMatch.split(",").some((tag) => [etag, `W/${etag}`, "*"].includes(tag.trim()));
}

/** `GET /feeds/ID/TOKEN.ics`. Calendar apps send no headers of ours, so the link alone lets them in. */
export function feedRoute(feeds: readonly PublishedFeed[], clock: () => number): RouteOptions {
  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    const [, id = "", token = ""] = FEED_PATH.exec((request.params as { "*": string })["*"]) ?? [];
    const feed = feeds.find((one) => one.opensWith(id, token));
    reply.headers(HEADERS);
    if (!feed) return reply.code(404).send("There is no such feed. Check the link.\n");
    try {
      const { bytes, version } = await feed.read(clock());
      const etag = `"${version}"`;
      noteForLog(request, { feed: feed.id });
      reply.header("etag", etag);
      if (isKnown(etag, request.headers["if-none-match"])) return reply.code(304).send();
      return reply.type("text/calendar; charset=utf-8").send(bytes);
    } catch (error) {
      if (!(error instanceof IcsError)) throw error;
      // The error's message is neither sent nor logged, since it may name a calendar or an event.
      noteForLog(request, { feed: feed.id, error: error.code, calendar: error.calendarId });
      reply.code(503).header("retry-after", RETRY_AFTER_SECONDS);
      return reply.send("The feed would be incomplete just now. Try again later.\n");
    }
  }
  // An app that mounts the plugin has its own log, which by default would hold the URL and so the token.
  const logSerializers = { req: ({ method, ip }: FastifyRequest) => ({ method, url: ROUTE, remoteAddress: ip }) };
  const route = { method: ["GET", "HEAD"], url: ROUTE, logSerializers, handler };
  return route;
}
