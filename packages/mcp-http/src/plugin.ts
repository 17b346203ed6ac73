import type { FastifyInstance } from "fastify";
import { type Config, type Operation, publishedFeeds } from "ics-operations";
import { createMcpService, openServerContext, type ServerContext } from "ics-operations/mcp";
import { Gate } from "./access/gate.js";
import { feedRoute } from "./feed-route.js";
import { mcpRoute } from "./mcp-route.js";

/** The options of {@link icsMcp}. What is left out comes from the environment and the configuration file. */
export interface IcsMcpOptions {
  /** The configuration file. By default it is found as the `ics` command finds it. */
  config?: string | undefined;
  /** Paths or feed links to serve in place of the configured calendars. */
  sources?: readonly string[] | undefined;
  /** Serves the bundled sample calendars. */
  demo?: boolean | undefined;
  /** The bearer token, of 16 characters or more. */
  authToken?: string | undefined;
  /** The route, under Fastify's `prefix`. Defaults to `/mcp`. */
  path?: string | undefined;
  /** Offers the tools that change calendars. Defaults to false. */
  allowWrites?: boolean | undefined;
  /** The names that clients reach the app by. `localhost` and bare addresses need no entry. */
  allowedHosts?: readonly string[] | undefined;
  /** The origins of pages that may call it. */
  allowedOrigins?: readonly string[] | undefined;
}

/**
 * A Fastify plugin that serves the calendar tools over MCP. Its checks apply to its own routes only. Registering it
 * fails when there is no token or the configuration is wrong.
 *
 * @example
 * await app.register(icsMcp, { prefix: "/calendar", config: "ics.yaml" });
 */
export async function icsMcp(app: FastifyInstance, options: IcsMcpOptions): Promise<void> {
  const { config: file, sources, demo } = options;
  const context = await openServerContext({ config: file, sources, demo, env: process.env, cwd: process.cwd() });
  const { config } = context.workspace;
  const gate = new Gate({
    authToken: options.authToken ?? config.authToken,
    allowedHosts: [...(options.allowedHosts ?? config.allowedHosts)],
    allowedOrigins: [...(options.allowedOrigins ?? config.allowedOrigins)],
  });
  const { path = config.path, allowWrites = config.allowWrites } = options;
  addRoutes(app, { context, gate, path, allowWrites });
}

/** What the routes are made from. */
export interface RouteSettings extends Pick<Config, "path" | "allowWrites"> {
  context: ServerContext;
  gate: Gate;
  /** The operations to serve in place of the catalogue. */
  operations?: readonly Operation[] | undefined;
}

/** Adds what the plugin and the server share, and keeps feeds fresh for as long as the app runs. */
export function addRoutes(app: FastifyInstance, settings: RouteSettings): void {
  const { context, gate, path, allowWrites, operations } = settings;
  const readOnly = context.readOnly === true || !allowWrites;
  const service = createMcpService({ ...context, readOnly, outputFiles: "none" }, operations);
  app.route(mcpRoute(path, service, gate));
  const feeds = publishedFeeds(context.workspace);
  if (feeds.length > 0) app.route(feedRoute(feeds, () => context.fixedNowMs ?? Date.now()));

  let stopRefreshing: (() => void) | undefined;
  app.addHook("onReady", async () => {
    stopRefreshing = context.workspace.keepFresh();
  });
  app.addHook("onClose", async () => stopRefreshing?.());
}
