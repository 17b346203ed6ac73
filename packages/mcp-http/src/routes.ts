import type { FastifyInstance } from "fastify";
import { type Config, type Operation, publishedFeeds } from "ics-operations";
import { createMcpService, type ServerContext } from "ics-operations/mcp";
import type { Gate } from "./access/gate.js";
import { feedRoute } from "./feeds/feed-route.js";
import { mcpRoute } from "./mcp-route.js";

/** What the routes are made from. */
export interface RouteSettings extends Pick<Config, "path" | "allowWrites"> {
  context: ServerContext;
  gate: Gate;
  /** In place of the catalogue. */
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
