import { type ErrorClass, IcsError } from "ics-core";
import { type ErrorCode, icsError, oneLine } from "ics-core/internal";

/** What every transport gives in place of a result. */
export interface Failure {
  error: { code: ErrorCode; class: ErrorClass; message: string };
}

const USAGE_CODES: readonly ErrorCode[] = [
  "invalid_argument",
  "unknown_zone",
  "window_too_long",
  "invalid_config",
  "unknown_calendar",
  "no_calendars",
  "unknown_operation",
];

/**
 * Turns anything that was thrown into an `IcsError`. Other errors lose their links and their cause, which may hold
 * secrets.
 */
export function toIcsError(error: unknown): IcsError {
  if (error instanceof IcsError) return error;
  const text = oneLine(error instanceof Error ? error.message : String(error)).slice(0, 500);
  const reason = text.replace(/\S*:\/\/\S*/g, "[link]");
  return icsError("internal_error", `Something went wrong inside ics (${reason}). Please report it as a bug.`);
}

/** Anything that was thrown, as `{ error: { code, class, message } }`. */
export function toFailure(error: unknown): Failure {
  return { error: toIcsError(error).toJSON() };
}

/** Whether the arguments or the configuration are at fault, rather than a calendar. */
export function isUsageError(error: unknown): boolean {
  return error instanceof IcsError && USAGE_CODES.includes(error.code);
}
