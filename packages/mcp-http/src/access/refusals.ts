import { ErrorCode as RpcCode } from "@modelcontextprotocol/sdk/types.js";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { type ErrorCode, icsError } from "ics-core/internal";
import { toFailure } from "ics-operations";

/** Why a request is not served. The message never repeats the URL, the body or a token. */
export interface Refusal {
  status: number;
  message: string;
  headers?: Record<string, string>;
}

export const MAX_BODY_BYTES = 1_048_576;

const SERVER_ERROR = -32_000;
const RPC_CODES: Record<number, number> = { 400: RpcCode.ParseError, 500: RpcCode.InternalError };
const ERROR_CODES: Record<number, ErrorCode> = {
  401: "unauthorized",
  403: "forbidden",
  404: "unknown_operation",
  413: "too_large",
  429: "rate_limited",
  500: "internal_error",
};

/** Answers with a JSON-RPC error, which MCP clients show and people can read. */
export function refuseAsRpc(reply: FastifyReply, { status, message, headers = {} }: Refusal): void {
  const error = { code: RPC_CODES[status] ?? SERVER_ERROR, message };
  reply.code(status).headers(headers).send({ jsonrpc: "2.0", error, id: null });
}

/** Answers with the `{ error }` that a failed operation gives. */
export function refuseAsFailure(reply: FastifyReply, { status, message, headers = {} }: Refusal): void {
  const failure = toFailure(icsError(ERROR_CODES[status] ?? "invalid_argument", message));
  reply.code(status).headers(headers).send(failure);
}

const BODY_PROBLEMS: Record<number, string> = {
  413: `The body is over the limit of ${MAX_BODY_BYTES} bytes.`,
  415: "The Content-Type must be application/json.",
};

/** A route's error handler. It answers in our own words, because Fastify's messages may quote the request. */
export function refusingErrors(refuse: typeof refuseAsRpc, badBody: string) {
  return (error: FastifyError, request: FastifyRequest, reply: FastifyReply): void => {
    const status = error.statusCode ?? 500;
    if (status < 500) {
      // Fastify would hang up, and a client that is still sending would see a broken pipe in place of this answer.
      reply.header("connection", "keep-alive");
      request.raw.resume();
      refuse(reply, { status, message: BODY_PROBLEMS[status] ?? badBody });
      return;
    }
    request.log.error(toFailure(error).error.message);
    refuse(reply, { status: 500, message: "Something went wrong inside the server." });
  };
}
