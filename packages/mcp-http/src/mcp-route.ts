import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import type { McpService } from "ics-operations/mcp";
import type { Gate } from "./access/gate.js";
import { MAX_BODY_BYTES, refuseAsRpc, refusingErrors } from "./access/refusals.js";
import { noteForLog } from "./request-log.js";

const ACCEPTS_JSON = /application\/(?:json|\*)|\*\/\*/i;

const NOT_POST = { status: 405, message: "This server is stateless: use POST.", headers: { allow: "POST" } };
const NOT_ACCEPTABLE = { status: 406, message: "Answers are JSON. Put application/json in the Accept header." };
const NOT_JSON = { status: 400, message: "The body must be one JSON-RPC message." };

/** Streamable HTTP without sessions: each POST gets a server of its own and a JSON answer. */
export function mcpRoute(url: string, service: McpService, gate: Gate): RouteOptions {
  return {
    method: ["POST", "GET", "DELETE", "PUT", "PATCH", "OPTIONS"],
    url,
    bodyLimit: MAX_BODY_BYTES,
    onRequest(request, reply, done) {
      if (!gate.admits(request, reply)) return;
      if (request.method !== "POST") refuseAsRpc(reply, NOT_POST);
      else if (!ACCEPTS_JSON.test(request.headers.accept ?? "*/*")) refuseAsRpc(reply, NOT_ACCEPTABLE);
      else done();
    },
    handler: (request, reply) => answer(service, request, reply),
    errorHandler: refusingErrors(refuseAsRpc, NOT_JSON.message),
  };
}

async function answer(service: McpService, request: FastifyRequest, reply: FastifyReply): Promise<FastifyReply> {
  if (Array.isArray(request.body) && request.body.length === 0) {
    refuseAsRpc(reply, NOT_JSON);
    return reply;
  }
  const server = service.createServer((report) => noteForLog(request, report));
  // A cancellation could only reach a call in the same batch, which would then never be answered.
  server.removeNotificationHandler("notifications/cancelled");
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  const response = await transport.handleRequest(webRequestOf(request), { parsedBody: request.body ?? null });
  reply.code(response.status).header("cache-control", "no-store");
  return response.body ? reply.type("application/json; charset=utf-8").send(await response.text()) : reply.send();
}

/** A request with only the headers that the SDK's transport reads, so the SDK never sees the token. */
function webRequestOf({ headers }: FastifyRequest): Request {
  const version = headers["mcp-protocol-version"];
  return new Request("http://localhost/", {
    method: "POST",
    headers: {
      // No answer is a stream, so a client need not accept one.
      accept: "application/json, text/event-stream",
      "content-type": headers["content-type"] ?? "",
      ...(version && { "mcp-protocol-version": String(version) }),
    },
  });
}
