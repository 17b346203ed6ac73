import type { IcsError } from "ics-core";
import type { ErrorCode } from "ics-core/internal";
import type { Workspace } from "ics-operations";

/** The codes that decide the status by themselves. Every other fatal one tells of a calendar that cannot be read. */
// biome-ignore format: a status a line is easier to look up
const CODES_BY_STATUS: Record<number, readonly ErrorCode[]> = {
  400: [
    "ambiguous_calendar", "ambiguous_uid", "calendar_exists", "confirmation_required", "declared_elsewhere", "edit_failed",
    "export_too_large", "file_exists", "invalid_argument", "invalid_rule", "not_an_account", "not_deletable", "not_editable",
    "not_invited", "not_one_calendar", "not_organizer", "outside_folder", "scope_required", "several_calendars",
    "skipped_time", "too_many_instances", "too_many_occurrences", "too_much_work", "uid_reserved", "unencodable_text",
    "unknown_calendar", "unknown_zone", "unsupported_by_provider", "window_too_long", "would_invite",
  ],
  403: ["read_only"],
  404: ["not_found", "occurrence_not_found"],
  500: ["internal_error", "invalid_config", "state_corrupt", "state_too_new", "state_unreadable", "state_unwritable"],
  503: ["no_calendars"],
};

/** The HTTP status of a failed operation. */
export function statusOf(error: IcsError, { sources }: Workspace): number {
  if (error.class === "conflict") return 409;
  const [listed] = Object.entries(CODES_BY_STATUS).find(([, codes]) => codes.includes(error.code)) ?? [];
  // An event that may be in a calendar that is down or signed out has that failure's class, and is not known to be gone.
  const isUnsure = error.code === "not_found" && error.class !== "fatal";
  if (listed && !isUnsure) return Number(listed);
  // A calendar that is not a configured one came with the request, as the text of an import does.
  const sourceId = error.calendarId?.split("/")[0];
  if (sourceId && !sources.some(({ id }) => id === sourceId)) return 400;
  return error.class === "transient" ? 503 : 502;
}
