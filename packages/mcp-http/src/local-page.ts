import { randomBytes } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RouteOptions } from "fastify";
import { openServerContext, type ServerOptions } from "ics-operations/mcp";
import { Gate } from "./access/gate.js";
import { refuseAsFailure } from "./access/refusals.js";
import { addRoutes } from "./plugin.js";
import { REST_TERMS } from "./rest/routes.js";
import { addressOf, createApp, type HttpServer, listen, untilSignal } from "./server.js";

export interface LocalPageOptions extends ServerOptions {
  /** `--port`, as it was typed. Defaults to any free one. */
  port?: string | undefined;
  /** Told of the two links that sign in: one that works for the whole run, and one that works once. */
  onListening(links: { lasting: string; once: string }): void;
}

const newSecret = (): string => randomBytes(24).toString("base64url");
const gateFor = (authToken: string): Gate => new Gate({ authToken, allowedHosts: [], allowedOrigins: [] });

/** Serves the calendar page on loopback, under a token made for this run, until SIGTERM or SIGINT. */
export async function serveLocalPage(options: LocalPageOptions): Promise<void> {
  const demoFolder = options.demo ? await mkdtemp(join(tmpdir(), "ics-demo-")) : undefined;
  try {
    await untilSignal(() => start({ ...options, demoFolder }));
  } finally {
    if (demoFolder) await rm(demoFolder, { recursive: true, force: true });
  }
}

async function start(options: LocalPageOptions): Promise<HttpServer> {
  const address = addressOf({ port: options.port }, { host: "127.0.0.1", port: 0 });
  const context = await openServerContext({ ...options, onFetch: undefined });
  const [token, code] = [newSecret(), newSecret()];
  const gate = gateFor(token);
  const config = { ...context.workspace.config, trustProxy: false };
  const app = createApp(config, gate, { log: undefined, whereTo: "The calendar is at /." });
  addRoutes(app, { context, gate, path: undefined, allowWrites: true, web: true });
  app.route(signInRoute(gateFor(code), token));
  const server = await listen(app, address, "/");
  options.onListening({ lasting: `${server.url}#token=${token}`, once: `${server.url}#code=${code}` });
  return server;
}

/**
 * Trades a code for the token, once. The browser is started with a code, because other users of the machine can read
 * its command line.
 */
function signInRoute(gate: Gate, token: string): RouteOptions {
  let isUsed = false;
  return {
    method: "POST",
    url: "/sign-in",
    onRequest(request, reply, done) {
      if (gate.admits(request, reply, REST_TERMS)) done();
    },
    handler(_request, reply) {
      if (isUsed) refuseAsFailure(reply, { status: 401, message: "That link has been used." });
      else reply.header("cache-control", "no-store").send({ token });
      isUsed = true;
    },
  };
}
