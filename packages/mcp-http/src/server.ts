import type { AddressInfo } from "node:net";
import { type FastifyInstance, type FastifyReply, type FastifyRequest, fastify } from "fastify";
import { icsError, invalidArgument } from "ics-core/internal";
import type { Config, Operation } from "ics-operations";
import { openServerContext, type ServerOptions } from "ics-operations/mcp";
import { Gate } from "./access/gate.js";
import { refuseAsRpc } from "./access/refusals.js";
import { proxyTrust } from "./access/sites.js";
import { addRoutes } from "./plugin.js";
import { RequestLog } from "./request-log.js";

export interface HttpServerOptions extends ServerOptions {
  /** `--host` */
  host?: string | undefined;
  /** `--port`, as it was typed. */
  port?: string | undefined;
  /** Takes the log, a JSON line at a time. Defaults to standard error. */
  log?: { write(line: string): void } | undefined;
  /** The operations to serve in place of the catalogue, for tests and the benchmark. */
  operations?: readonly Operation[] | undefined;
}

export interface HttpServer {
  /** The URL that its clients are given. */
  url: string;
  /** Stops listening, and resolves when the running calls are answered. */
  close(): Promise<void>;
}

const HEALTH_PATH = "/health";
/** How long a request may take to arrive. Its answer may take longer. */
const REQUEST_TIMEOUT_MS = 30_000;
const GRACE_AFTER_FETCH_MS = 5_000;

/** Serves until SIGTERM or SIGINT, and then finishes the running calls. */
export function serveHttp(options: HttpServerOptions): Promise<void> {
  return untilSignal(() => startHttpServer(options));
}

/** Starts a server, and closes it on SIGTERM or SIGINT. A second signal ends the process at once. */
export async function untilSignal(start: () => Promise<HttpServer>): Promise<void> {
  // The server keeps answering when the program that reads its log has gone.
  process.stderr.on("error", () => {});
  const signalled = new Promise<void>((resolve) => {
    function stop(): void {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    }
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
  const server = await start();
  await signalled;
  await server.close();
}

/** Resolves once it listens. Rejects with an `IcsError`. */
export async function startHttpServer(options: HttpServerOptions): Promise<HttpServer> {
  const context = await openServerContext({ ...options, diskCache: false, onFetch: undefined });
  const { config, sources } = context.workspace;
  const { path, allowWrites } = config;
  const address = addressOf(options, config);
  if (path === HEALTH_PATH) throw icsError("invalid_config", `path cannot be ${HEALTH_PATH}. Use /mcp.`);
  const gate = new Gate({ ...config, allowedHosts: [...config.allowedHosts, hostInUrl(address.host)] });
  const app = createApp(config, gate, { log: options.log ?? process.stderr, whereTo: `MCP is served at ${path}.` });
  addRoutes(app, { context, gate, path, allowWrites, operations: options.operations, web: true });
  const server = await listen(app, address, path);
  if (path !== "/") app.log.info(`The calendar page is at ${new URL("/", server.url)}, and REST at /api/docs`);
  if (sources.length === 0) app.log.warn('No calendars are configured. Add one with "ics add ID URL-OR-PATH".');
  return server;
}

/** Resolves once the app listens, with the URL of `path`. Rejects with `cannot_listen`. */
export async function listen(app: FastifyInstance, address: Address, path: string): Promise<HttpServer> {
  try {
    await app.listen({ ...address, listenTextResolver: (origin) => `Listening at ${origin}${path}` });
  } catch (error) {
    await app.close();
    throw listenError(error, address);
  }
  return {
    url: `http://${hostInUrl(address.host)}:${(app.server.address() as AddressInfo).port}${path}`,
    async close() {
      app.log.info("Stopping once the running calls are answered");
      await app.close();
    },
  };
}

/** An app with our limits and log. `whereTo` is the advice for a request to an unknown route. */
export function createApp(
  config: Config,
  gate: Gate,
  { log: stream, whereTo }: { log: HttpServerOptions["log"]; whereTo: string },
): FastifyInstance {
  function refuseUnknownRoute(request: FastifyRequest, reply: FastifyReply): void {
    if (!gate.admits(request, reply)) return;
    refuseAsRpc(reply, { status: 404, message: `There is no such route. ${whereTo}` });
  }
  const app = fastify({
    logger: stream !== undefined && { stream, base: null, formatters: { level: (level) => ({ level }) } },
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

/** Where a server listens. */
interface Address {
  host: string;
  port: number;
}

const NOT_THIS_MACHINE = "That is no address of this machine. Use 127.0.0.1, or 0.0.0.0 for all of them.";
const ADVICE: Record<string, string> = {
  EADDRINUSE: "Another program listens there. Stop it, or choose another --port.",
  EACCES: "This user may not use that port. Choose a --port above 1023.",
};

/** The address from the flags, else from the configuration. Throws `invalid_argument`. */
export function addressOf(flags: { host?: string | undefined; port?: string | undefined }, config: Address): Address {
  const { host = config.host, port = String(config.port) } = flags;
  // An empty host is refused. It may come from an unset variable, and Node would listen on every address.
  if (!/^(?:[\w.-]+|\[?[\da-f.]*:[\da-f.]*:[\da-f:.]*(?:%\w+)?\]?)$/i.test(host)) {
    throw invalidArgument("The host must be an address or a name, such as 127.0.0.1, with no scheme or port.");
  }
  if (!/^\d+$/.test(port) || Number(port) > 65_535) throw invalidArgument("--port must be a number from 0 to 65535.");
  return { host: host.replace(/^\[|\]$/g, ""), port: Number(port) };
}

/** The host as a URL or a `Host` header holds it. */
function hostInUrl(host: string): string {
  return host.includes(":") ? `[${host.replace(/%.*/, "")}]` : host;
}

/** Turns the system's failure to listen into an error with advice. */
function listenError(error: unknown, { host, port }: Address): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code === undefined || syscall === undefined) return error;
  const advice = ADVICE[code] ?? NOT_THIS_MACHINE;
  return icsError("cannot_listen", `The server cannot listen on ${hostInUrl(host)}:${port} (${code}). ${advice}`);
}

/**
 * Makes `app.close()` wait for the running requests, up to `graceMs`, and then drop every connection. Left alone, it
 * would also wait for clients to hang up the connections that they keep alive.
 */
function drainOnClose(app: FastifyInstance, graceMs: number): void {
  let running = 0;
  let isClosing = false;
  const dropConnections = (): void => app.server.closeAllConnections();
  function finish(): void {
    if (--running === 0 && isClosing) dropConnections();
  }
  app.server.on("request", (_request, response) => {
    running++;
    response.once("close", finish);
  });
  app.addHook("preClose", async () => {
    isClosing = true;
    if (running === 0) dropConnections();
    setTimeout(dropConnections, graceMs).unref();
  });
}
