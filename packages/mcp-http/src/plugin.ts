import type { FastifyInstance } from "fastify";
import { type Config, operations as catalogue, type Operation, publishedFeeds } from "ics-operations";
import { createMcpService, openServerContext, type ServerContext } from "ics-operations/mcp";
import { loadApp } from "ics-web";
import { Gate } from "./access/gate.js";
import { feedRoute } from "./feed-route.js";
import { mcpRoute } from "./mcp-route.js";
import { apiDocsRoutes, pageRoutes } from "./page-routes.js";
import { restRoutes } from "./rest/routes.js";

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
  /** Also serves the operations as REST routes under `/api`, with their OpenAPI document. Defaults to false. */
  rest?: boolean | undefined;
  /** Also serves the calendar page at `/`, and the REST routes that it calls. Defaults to false. */
  web?: boolean | undefined;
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
  const { path = config.path, allowWrites = config.allowWrites, rest, web } = options;
  addRoutes(app, { context, gate, path, allowWrites, rest, web });
}

/** What the routes are made from. */
export interface RouteSettings extends Pick<Config, "allowWrites">, Pick<IcsMcpOptions, "rest" | "web"> {
  /** Where MCP is served. Without it, neither MCP nor the published feeds are. */
  path: string | undefined;
  context: ServerContext;
  gate: Gate;
  /** The operations to serve in place of the catalogue. */
  operations?: readonly Operation[] | undefined;
}

/** Adds what the plugin and the server share, and keeps feeds fresh for as long as the app runs. */
export function addRoutes(app: FastifyInstance, settings: RouteSettings): void {
  const { gate, path, allowWrites, operations = catalogue, web, rest } = settings;
  const readOnly = settings.context.readOnly === true || !allowWrites;
  const context: ServerContext = { ...settings.context, readOnly, outputFiles: "none", loadApp };
  if (path !== undefined) {
    app.route(mcpRoute(path, createMcpService(context, operations), gate));
    const feeds = publishedFeeds(context.workspace);
    if (feeds.length > 0) app.route(feedRoute(feeds, () => context.fixedNowMs ?? Date.now()));
  }
  const routes = [
    ...(rest || web ? [...restRoutes(operations, context, gate), ...apiDocsRoutes(gate)] : []),
    ...(web ? pageRoutes(gate, app.prefix) : []),
  ];
  // Clients rely on the configured path, so MCP keeps it when another route has the same address.
  for (const route of routes) if ((route.url || "/") !== path) app.route(route);

  let stopRefreshing: (() => void) | undefined;
  app.addHook("onReady", async () => {
    stopRefreshing = context.workspace.keepFresh();
  });
  app.addHook("onClose", async () => stopRefreshing?.());
}
