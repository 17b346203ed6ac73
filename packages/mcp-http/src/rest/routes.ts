import type { FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { didYouMean } from "ics-core/internal";
import { isWrite, type Operation, runOperation, toFailure, toIcsError } from "ics-operations";
import { callContextOf, isOffered, type ServerContext } from "ics-operations/mcp";
import type { Gate, Terms } from "../access/gate.js";
import { MAX_BODY_BYTES, type Refusal, refuseAsFailure, refusingErrors } from "../access/refusals.js";
import { noteForLog } from "../request-log.js";
import { openApiDocument } from "./openapi.js";
import { statusOf } from "./status.js";

export const REST_TERMS: Terms = { refuse: refuseAsFailure, methods: "GET, POST", admitsOwnPages: true };

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const NOT_JSON = "The body must be one JSON object that holds the arguments. Send {} for none.";
const IN_BODY = { status: 400, message: "A POST takes its arguments in the JSON body, not in the address." };

/** `/api/NAME` for each operation, and the document that describes them. */
export function restRoutes(operations: readonly Operation[], context: ServerContext, gate: Gate): RouteOptions[] {
  const offered = operations.filter((operation) => isOffered(operation, context));
  let document: object | undefined;

  function onRequest(refusalOf: (request: FastifyRequest) => Refusal | undefined): RouteOptions["onRequest"] {
    return (request, reply, done) => {
      reply.headers({ "cache-control": "no-store", "x-content-type-options": "nosniff" });
      if (!gate.admits(request, reply, REST_TERMS)) return;
      const refusal = refusalOf(request);
      if (refusal) refuseAsFailure(reply, refusal);
      else done();
    };
  }

  function unknownOperation({ params }: FastifyRequest): Refusal {
    const names = offered.map(({ name }) => name);
    const advice = didYouMean((params as { "*": string })["*"], names) || " openapi.json lists them.";
    return { status: 404, message: `There is no such operation.${advice}` };
  }

  const routeOf = (url: string, options: Pick<RouteOptions, "onRequest" | "handler">): RouteOptions => {
    // An app that mounts the plugin has its own log, which by default would hold the URL and so the arguments.
    const logSerializers = { req: ({ method, ip }: FastifyRequest) => ({ method, url, remoteAddress: ip }) };
    const errorHandler = refusingErrors(refuseAsFailure, NOT_JSON);
    return {
      method: METHODS,
      url,
      bodyLimit: MAX_BODY_BYTES,
      errorHandler,
      logSerializers,
      ...options,
    } as RouteOptions;
  };

  return [
    ...operations.map((operation) =>
      routeOf(`/api/${operation.name}`, {
        onRequest: onRequest((request) => misuseOf(operation, request)),
        handler: (request, reply) => answer(operation, context, request, reply),
      }),
    ),
    routeOf("/api/*", { onRequest: onRequest(unknownOperation), handler() {} }),
    {
      method: "GET",
      url: "/api/openapi.json",
      handler(request, reply) {
        if (!gate.admits(request, reply, { ...REST_TERMS, isPublic: true })) return;
        document ??= openApiDocument(offered, context);
        reply.send(document);
      },
    },
  ];
}

/** Refuses a method that the operation does not take, and above all a GET that would change something. */
function misuseOf(operation: Operation, { method, query }: FastifyRequest): Refusal | undefined {
  const given = query as Record<string, unknown>;
  // A dry_run in the address of a POST would be ignored, and the write carried out.
  if (method === "POST") return Object.keys(given).length > 0 ? IN_BODY : undefined;
  const asksToWrite = operation.writingArguments?.some((name) => (given[name] ?? "false") !== "false");
  const mayGet = !isWrite(operation) && !asksToWrite;
  if (mayGet && (method === "GET" || method === "HEAD")) return undefined;
  const message = mayGet ? "Use GET or POST." : "This call changes something. Use POST, with a JSON body.";
  return { status: 405, message, headers: { allow: mayGet ? "GET, POST" : "POST" } };
}

async function answer(
  operation: Operation,
  context: ServerContext,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  try {
    const input = request.method === "POST" ? request.body : request.query;
    const result = await runOperation(operation, input, callContextOf(context));
    noteForLog(request, { complete: result.complete });
    return reply.send(result);
  } catch (thrown) {
    const error = toIcsError(thrown);
    noteForLog(request, { error: error.code });
    return reply.code(statusOf(error, context.workspace)).send(toFailure(error));
  }
}
