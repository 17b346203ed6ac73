import type { AddressInfo } from "node:net";
import { type FastifyInstance, type FastifyReply, type FastifyRequest, fastify } from "fastify";
import { IcsError } from "ics-core";
import type { Config, Operation } from "ics-operations";
import { openServerContext, type ServerOptions } from "ics-operations/mcp";
import { Gate } from "./access/gate.js";
import { proxyTrust } from "./access/proxies.js";
import { addressOf, hostInUrl, listenError } from "./address.js";
import { drainOnClose } from "./drain.js";
import { refuse } from "./refusal.js";
import { RequestLog } from "./request-log.js";
import { addRoutes } from "./routes.js";

export interface HttpServerOptions extends ServerOptions {
  /** `--host` */
  host?: string | undefined;
  /** `--port`, as it was typed. */
  port?: string | undefined;
  /** Takes the log, a JSON line at a time. Defaults to standard error. */
  log?: { write(line: string): void } | undefined;
  /** In place of the catalogue, for tests and the benchmark. */
  operations?: readonly Operation[] | undefined;
}

export interface HttpServer {
  /** Of the MCP route. */
  url: string;
  /** Stops listening, and resolves when the running calls are answered. */
  close(): Promise<void>;
}

const HEALTH_PATH = "/health";
/** For a request to arrive, not for its answer. */
const REQUEST_TIMEOUT_MS = 30_000;
const GRACE_AFTER_FETCH_MS = 5_000;

/** Serves until SIGTERM or SIGINT, and then finishes the running calls. A second signal ends the process at once. */
export async function serveHttp(options: HttpServerOptions): Promise<void> {
  // A log reader that went away is no reason to stop answering.
  process.stderr.on("error", () => {});
  const signalled = new Promise<void>((resolve) => {
    function stop(): void {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    }
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
  const server = await startHttpServer(options);
  await signalled;
  await server.close();
}

/** Resolves once it listens. Rejects with an `IcsError`. */
export async function startHttpServer(options: HttpServerOptions): Promise<HttpServer> {
  const context = await openServerContext({ ...options, diskCache: false, onFetch: undefined });
  const { config, sources } = context.workspace;
  const address = addressOf(options, config);
  if (config.path === HEALTH_PATH) throw new IcsError("invalid_config", `path cannot be ${HEALTH_PATH}. Use /mcp.`);
  const gate = new Gate({ ...config, allowedHosts: [...config.allowedHosts, hostInUrl(address.host)] });
  const app = createApp(config, gate, options.log ?? process.stderr);
  addRoutes(app, { context, gate, path: config.path, allowWrites: config.allowWrites, operations: options.operations });
  try {
    await app.listen({ ...address, listenTextResolver: (origin) => `Listening at ${origin}${config.path}` });
  } catch (error) {
    await app.close();
    throw listenError(error, address);
  }
  if (sources.length === 0) app.log.warn('No calendars are configured. Add one with "ics add ID URL-OR-PATH".');
  return {
    url: `http://${hostInUrl(address.host)}:${(app.server.address() as AddressInfo).port}${config.path}`,
    async close() {
      app.log.info("Stopping once the running calls are answered");
      await app.close();
    },
  };
}

function createApp(config: Config, gate: Gate, stream: NonNullable<HttpServerOptions["log"]>): FastifyInstance {
  function refuseUnknownRoute(request: FastifyRequest, reply: FastifyReply): void {
    if (!gate.admits(request, reply)) return;
    refuse(reply, { status: 404, message: `There is no such route. MCP is served at ${config.path}.` });
  }
  const app = fastify({
    logger: { stream, base: null, formatters: { level: (level) => ({ level }) } },
    logController: new RequestLog(),
    trustProxy: proxyTrust(config.trustProxy),
    requestTimeout: REQUEST_TIMEOUT_MS,
    // Node takes the longer of its two timeouts for the body, and by default looks only every 30 seconds.
    http: { headersTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 1000 },
    // Fastify's own answer to a malformed URL quotes it.
    frameworkErrors: (_error, request, reply) => refuseUnknownRoute(request, reply),
  });
  // A not-found handler would run only after the body was read.
  app.addHook("onRequest", (request, reply, done) => (request.is404 ? refuseUnknownRoute(request, reply) : done()));
  app.get(HEALTH_PATH, { logLevel: "warn" }, async () => ({ status: "ok" }));
  drainOnClose(app, config.fetchTimeoutSeconds * 1000 + GRACE_AFTER_FETCH_MS);
  return app;
}
