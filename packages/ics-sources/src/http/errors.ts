// Nothing here repeats what a server or `fetch` said, nor keeps it as a cause: either may hold the address.

import { IcsError } from "ics-core";
import { type ErrorCode, icsError } from "ics-core/internal";
import { systemCode } from "../disk/file-error.js";

type Failure = readonly [code: ErrorCode, explanation: string];

const BY_STATUS: Record<number, Failure> = {
  400: ["bad_request", "rejected the request. Check the address."],
  401: ["unauthorized", "wants a sign-in, or refused the one given. Check the user name and password or token."],
  403: ["forbidden", "refused access. Check that the calendar is still shared with you."],
  404: ["calendar_not_found", "has nothing at that address. Copy it again from the calendar's settings."],
  408: ["timeout", "gave up waiting for the request. Try again."],
  410: ["calendar_gone", "says that the address was withdrawn. Get a new one from the calendar's settings."],
  412: ["conflict", "has a newer version. Read it again and repeat the change."],
  429: ["rate_limited", "is being asked too often. Try again later."],
};
const SERVER_ERROR: Failure = ["server_error", "has a problem of its own. Try again later."];
const OTHER_STATUS: Failure = ["unexpected_status", "gave an unexpected answer. Check the address."];

const BY_CAUSE: readonly (readonly [RegExp, Failure])[] = [
  [/^ENOTFOUND|^EAI_/, ["host_not_found", "was not found by name. Check your connection and the address."]],
  [/^ECONNREFUSED/, ["connection_refused", "refused the connection. Check that it is up, and the port."]],
  [/TIMEOUT|^ETIMEDOUT/, ["timeout", "did not answer in time. Check your connection and try again."]],
  [
    /^ECONNRESET|^EPIPE|^UND_ERR_SOCKET|CONTENT_LENGTH_MISMATCH/,
    ["connection_lost", "broke off the connection. Try again."],
  ],
  [
    /CERT|^ERR_TLS|^ERR_SSL|^UNABLE_TO_/,
    [
      "tls_error",
      "could not be reached securely. Check that it speaks https; for a private certificate, set NODE_EXTRA_CA_CERTS.",
    ],
  ],
  [/^Z_|^ERR__ERROR_|^HPE_/, ["bad_response", "sent a garbled answer. Try again later."]],
];
const UNREACHABLE: Failure = ["network_error", "could not be reached. Check your connection and the address."];

function named([code, explanation]: Failure, subject: string, detail: string | undefined): IcsError {
  const message = `${subject} ${detail ? explanation.replace(". ", ` (${detail}). `) : explanation}`;
  return icsError(code, message);
}

/** The error for an unexpected HTTP status. */
export class StatusError extends IcsError {
  constructor(
    { code, message, class: errorClass }: IcsError,
    readonly status: number,
    /** What the reply's `Retry-After` asks for. */
    readonly waitMs: number | undefined,
  ) {
    super(code, message, { class: errorClass });
  }
}

/** `subject` begins the message: "The feed's server". */
export function statusError(status: number, subject: string, waitMs?: number): IcsError {
  const failure = BY_STATUS[status] ?? (status >= 500 ? SERVER_ERROR : OTHER_STATUS);
  return new StatusError(named(failure, subject, `HTTP ${status}`), status, waitMs);
}

/** Turns what `fetch` threw into an `IcsError`. */
export function networkError(error: unknown, subject: string): IcsError {
  let code: string | undefined;
  for (let cause = error, depth = 0; cause instanceof Error && depth < 5; cause = cause.cause, depth++) {
    code = systemCode(cause)?.match(/^[A-Z\d_]+$/)?.[0] ?? code;
  }
  return named(BY_CAUSE.find(([pattern]) => pattern.test(code ?? ""))?.[1] ?? UNREACHABLE, subject, code);
}

export function timedOut(subject: string, timeoutMs: number): IcsError {
  return icsError(
    "timeout",
    `${subject} did not finish answering within ${timeoutMs / 1000} s. Try again, or raise fetch_timeout_seconds (timeoutMs in the library).`,
  );
}

export function forbiddenHeader(): IcsError {
  return icsError("invalid_argument", "A header holds a line break or another forbidden character. Remove it.");
}

/** The wait that a `Retry-After` header asks for, in seconds or as a date. */
export function retryAfterMs(headers: Headers, nowMs: number): number | undefined {
  const value = headers.get("retry-after")?.trim() ?? "";
  // A date is measured on the server's own clock where it gives one.
  const sentAt = Date.parse(headers.get("date") ?? "") || nowMs;
  const waitMs = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - sentAt;
  return waitMs > 0 ? waitMs : undefined;
}
