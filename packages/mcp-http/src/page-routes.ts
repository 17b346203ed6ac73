import { extname } from "node:path";
import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { shortHash } from "ics-core/internal";
import { type BuiltFiles, loadApiDocs, loadPage } from "ics-web";
import type { Gate } from "./access/gate.js";
import { isKnown } from "./feed-route.js";
import { REST_TERMS } from "./rest/routes.js";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};

const HEADERS = {
  "content-security-policy":
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-opener-policy": "same-origin",
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-cache",
};

/** A built page at `url`, and its other files in `folder`. They hold no data, so they need no token. */
function routesOf(url: string, folder: string, load: () => Promise<BuiltFiles>, gate: Gate): RouteOptions[] {
  const etags = new Map<string, string>();

  async function handler(request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
    if (!gate.admits(request, reply, { ...REST_TERMS, isPublic: true })) return reply;
    const { file = "index.html" } = request.params as { file?: string };
    const files = await load();
    const text = Object.hasOwn(files, file) ? files[file] : undefined;
    if (text === undefined) return reply.code(404).send("There is no such file.\n");
    const etag = etags.get(file) ?? `"${shortHash(text)}"`;
    etags.set(file, etag);
    reply.headers({ ...HEADERS, etag });
    if (isKnown(etag, request.headers["if-none-match"])) return reply.code(304).send();
    return reply.type(`${TYPES[extname(file)]}; charset=utf-8`).send(text);
  }

  return [
    { method: "GET", url, handler, prefixTrailingSlash: "slash" },
    { method: "GET", url: `${folder}/:file`, handler },
  ];
}

/** The calendar page. Its links are relative, so under a prefix its address must end in a slash. */
export function pageRoutes(gate: Gate, prefix: string): RouteOptions[] {
  const addSlash: RouteOptions = {
    method: "GET",
    url: "",
    handler: ({ url }, reply) => reply.redirect(url.replace(/^[^?]*\/([^/?]*)/, "./$1/")),
  };
  return [...routesOf("/", "/assets", loadPage, gate), ...(/[^/]$/.test(prefix) ? [addSlash] : [])];
}

/** The page on which the REST routes can be tried. */
export function apiDocsRoutes(gate: Gate): RouteOptions[] {
  return routesOf("/api/docs", "/api/docs", loadApiDocs, gate);
}
