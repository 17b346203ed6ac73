import { buffer } from "node:stream/consumers";
import { startFeedServer } from "../../../packages/ics-sources/src/testing/feed-server.js";
import type { BackendFactory } from "./backends.js";

const PASSED = ["authorization", "content-type", "depth", "if-match", "if-none-match"];
const failure = (status: number) => new Response("Bad gateway", { status, headers: { "retry-after": "0" } });

/** What a gateway may do with a request. Without a reply, it breaks the connection. */
export const FAULTS = {
  dropped: () => undefined,
  repeated: async (forward) => forward().then(forward),
  "landed, but answered with an error": async (forward, status) => forward().then(() => failure(status)),
  "landed, but not answered": async (forward) => forward().then(() => undefined),
  "answered by a login page": () => new Response("Please sign in"),
  "answered by an empty page": () => new Response(""),
  refused: (_, status) => failure(status),
};

/** Puts a gateway on loopback in front of a provider. Its `rule` gets the number of each request since `requests` was emptied. */
export function behindGateway(makeBackend: BackendFactory): BackendFactory {
  return async (box) => {
    const backend = await makeBackend(box);
    const target = backend.env?.ICS_GOOGLE_ENDPOINT ?? new URL(backend.entry.caldav.url).origin;
    const gateway = { requests: [] as string[], rule: undefined };
    const { origin } = await startFeedServer(async (request, response) => {
      const { method, url, headers } = request;
      const body = await buffer(request);
      const forward = () =>
        fetch(target + url, {
          method,
          body: body.length > 0 ? body : undefined,
          redirect: "manual",
          headers: PASSED.flatMap((name) => (headers[name] ? [[name, headers[name]]] : [])),
        });
      const isSync = body.includes("sync-collection") || (method === "GET" && /events\?(?!.*iCalUID)/.test(url));
      const index = gateway.requests.push(isSync ? "sync" : method) - 1;
      const reply = await (gateway.rule ? gateway.rule(index, forward) : forward());
      if (!reply) return void request.socket.destroy();
      const returned = [...reply.headers].filter(([name]) =>
        /^(?:content-type|etag|location|dav|www-authenticate|retry-after)$/.test(name),
      );
      response.writeHead(reply.status, Object.fromEntries(returned)).end(Buffer.from(await reply.arrayBuffer()));
    });
    const { stored, ...addresses } = backend;
    return { ...JSON.parse(JSON.stringify(addresses).replaceAll(target, origin)), stored, gateway };
  };
}
