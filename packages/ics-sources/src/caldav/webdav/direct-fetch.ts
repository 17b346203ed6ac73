import * as http from "node:http";
import { pipeline, type Readable } from "node:stream";
import { constants, createGunzip } from "node:zlib";
import { systemCode } from "../../disk/file-error.js";
import { isSogo } from "./sogo.js";

const POOL = { keepAlive: true, maxSockets: 6 };
const READS = new Set(["GET", "OPTIONS", "PROPFIND", "REPORT"]);

type Transport = { request: typeof http.request; agent: http.Agent };

export function isRead(method: string): boolean {
  return READS.has(method);
}

/**
 * The part of `fetch` that `withDeadline` uses, on connections of its own. The global `fetch` uses the environment's
 * proxy when NODE_USE_ENV_PROXY is set, and credentials must not go there.
 */
export function createDirectFetch(): typeof fetch {
  const plain: Transport = { request: http.request, agent: new http.Agent(POOL) };
  let secure: Promise<Transport> | undefined;
  const transportFor = async ({ protocol }: URL): Promise<Transport> => {
    if (protocol === "http:") return plain;
    secure ??= import("node:https").then(({ request, Agent }) => ({ request, agent: new Agent(POOL) }));
    return secure;
  };
  return async (input, init = {}) => {
    const url = new URL(String(input));
    const message = await exchange(await transportFor(url), url, init);
    const headers = new Headers(
      Object.entries(message.headers).map(([name, value]): [string, string] => [name, String(value)]),
    );
    return { status: message.statusCode, headers, body: decoded(message) } as unknown as Response;
  };
}

function exchange(transport: Transport, url: URL, init: RequestInit): Promise<http.IncomingMessage> {
  const { method = "GET", signal } = init;
  const headers = Object.fromEntries(new Headers(init.headers));
  // A proxy that compresses an object weakens the ETag in its header. The ETags inside XML come to no harm.
  headers["accept-encoding"] = method === "PROPFIND" || method === "REPORT" ? "gzip" : "identity";
  // SOGo closes connections without notice. A read is then repeated, but a write must not be, so it gets a new one.
  const agent = isSogo(url) && !isRead(method) ? false : transport.agent;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    let isAnswered = false;
    const request = transport.request(url, { method, headers, agent }, (message) => {
      isAnswered = true;
      resolve(message);
    });
    const abort = (): void => void request.destroy();
    signal?.addEventListener("abort", abort);
    request.on("close", () => signal?.removeEventListener("abort", abort));
    request.on("error", (error) => {
      // The server may close an idle connection just as it is used again.
      const wasIdle = !isAnswered && request.reusedSocket && /^(?:ECONNRESET|EPIPE)$/.test(systemCode(error) ?? "");
      if (wasIdle && isRead(method)) resolve(exchange(transport, url, init));
      else reject(error);
    });
    // With a string as the body, Node would write the headers as UTF-8 too.
    request.end(init.body ? Buffer.from(init.body as string) : undefined);
  });
}

function decoded(message: http.IncomingMessage): Readable {
  if (message.headers["content-encoding"]?.toLowerCase() !== "gzip") return message;
  // A 204 may be called gzip too, and has no body to unpack.
  return pipeline(message, createGunzip({ finishFlush: constants.Z_SYNC_FLUSH }), () => {});
}
