// Nothing here repeats Google's own wording, which may quote an event or a token.

import type { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import { statusError } from "../http/errors.js";
import type { Reply } from "./retry.js";

export const SUBJECT = "Google";

/** The `reason` of an error reply, such as `rateLimitExceeded`. */
function reasonOf({ json }: Pick<Reply, "json">): string {
  const errors = objectOf(json?.error)?.errors;
  const reason = Array.isArray(errors) ? objectOf(errors[0])?.reason : undefined;
  return typeof reason === "string" && /^[A-Za-z]{1,60}$/.test(reason) ? reason : "";
}

export function isRateLimit(reply: Pick<Reply, "json" | "status">): boolean {
  return reply.status === 429 || (reply.status === 403 && /^(?:userR|r)ateLimitExceeded$/.test(reasonOf(reply)));
}

export function badResponse(): IcsError {
  const message = "Google's answer was not what its API promises. Check for a proxy or a sign-in page, and try again.";
  return icsError("bad_response", message);
}

export function conflict(): IcsError {
  const message =
    "The event was changed in Google meanwhile, and that change was kept. Read it again and repeat yours.";
  return icsError("conflict", message);
}

export function readOnly(): IcsError {
  return icsError("read_only", "This Google calendar is shared with you for reading only. Ask its owner for more.");
}

function forbidden(reason: string, remedy: string): IcsError | undefined {
  switch (reason) {
    case "quotaExceeded":
    case "dailyLimitExceeded": {
      const message = "Google's usage limit for this account is reached. Try again in a few hours.";
      return icsError("quota_exceeded", message);
    }
    case "accessNotConfigured": {
      const message = "The Google Calendar API is off in your OAuth client's project. Enable it in the Cloud console.";
      return icsError("api_disabled", message);
    }
    case "insufficientPermissions":
      return icsError("forbidden", `The sign-in to Google does not allow this. ${remedy}`);
    case "requiredAccessLevel":
      return readOnly();
    case "forbiddenForNonOrganizer":
      return icsError("not_organizer", "Google lets only the organizer change that. Ask them to.");
    default:
      return undefined;
  }
}

/** Makes the error for a failed reply. `remedy` says how to sign in again. */
export function replyError(reply: Reply, remedy: string): IcsError {
  const { status } = reply;
  const reason = reasonOf(reply);
  if (isRateLimit(reply)) return statusError(429, SUBJECT, reply.waitMs);
  if (status === 401) return icsError("unauthorized", `Google refused the sign-in. ${remedy}`);
  if (status === 404) {
    return icsError(
      "calendar_not_found",
      "Google has no such calendar for this account. Use primary, or the Calendar ID from the calendar's settings.",
    );
  }
  if (status === 400 && reason === "eventTypeRestriction") {
    const message =
      "Google does not allow this change to a birthday or another special kind of event. Try it in Google's own app.";
    return icsError("unsupported_by_provider", message);
  }
  if (status === 400) {
    const detail = reason ? `HTTP 400, ${reason}` : "HTTP 400";
    return icsError("bad_request", `Google rejected the request (${detail}). Check the times, rule and guests.`);
  }
  return (status === 403 && forbidden(reason, remedy)) || statusError(status, SUBJECT, reply.waitMs);
}

export type JsonObject = Record<string, unknown>;

export function objectOf(value: unknown): JsonObject | undefined {
  return typeof value === "object" && value !== null && !Array.isArray(value) ? (value as JsonObject) : undefined;
}

/** Undefined for anything but text that is not blank. */
export function textOf(value: unknown): string | undefined {
  return (typeof value === "string" && value.trim()) || undefined;
}

/** Never throws, since a syntax error would quote the text, and that may hold a token. */
export function parseObject(text: string): JsonObject | undefined {
  try {
    return objectOf(JSON.parse(text));
  } catch {
    return undefined;
  }
}
