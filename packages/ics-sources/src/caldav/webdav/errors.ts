import type { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import { retryAfterMs, statusError } from "../../http/errors.js";

export const SERVER = "The CalDAV server";

export function invalidResponse(what: string): IcsError {
  return icsError(
    "invalid_response",
    `${SERVER} sent ${what}. Try again; if it lasts, check that the address is the one for CalDAV.`,
  );
}

/** Makes the error for an unexpected HTTP status. */
export function refusal(status: number, headers?: Headers): IcsError {
  if (status < 300) return invalidResponse(`an ordinary page (HTTP ${status}) instead of a WebDAV answer`);
  if (status === 405) return notCaldav();
  return statusError(status, SERVER, headers && retryAfterMs(headers, Date.now()));
}

export function notCaldav(): IcsError {
  return icsError(
    "not_caldav",
    "No CalDAV account was found at that address. Copy the CalDAV address from your provider's settings, and check the user name.",
  );
}

export function otherOrigin({ origin }: URL): IcsError {
  return icsError(
    "other_origin",
    `${SERVER} points to ${origin}, but credentials and changes go only to the configured server. If you trust that one, configure its address instead.`,
  );
}
