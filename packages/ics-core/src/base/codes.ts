/** What helps: trying later (`transient`), reading again (`conflict`), signing in (`auth`) or other input (`fatal`). */
export type ErrorClass = "transient" | "conflict" | "auth" | "fatal";

/** The code of every error that our packages raise, with the class that it has unless the caller gives another. */
export const USUAL_CLASS = {
  address_changed: "fatal",
  ambiguous_calendar: "fatal",
  ambiguous_uid: "fatal",
  api_disabled: "fatal",
  bad_redirect: "fatal",
  bad_request: "fatal",
  calendar_exists: "fatal",
  calendar_gone: "fatal",
  calendar_missing: "fatal",
  calendar_not_found: "fatal",
  calendars_unreadable: "fatal",
  cancelled: "fatal",
  cannot_listen: "fatal",
  confirmation_required: "fatal",
  declared_elsewhere: "fatal",
  edit_failed: "fatal",
  empty_folder: "fatal",
  empty_source: "fatal",
  empty_zip: "fatal",
  export_too_large: "fatal",
  file_exists: "fatal",
  file_not_found: "fatal",
  internal_error: "fatal",
  invalid_argument: "fatal",
  invalid_config: "fatal",
  invalid_rule: "fatal",
  invalid_url: "fatal",
  invalid_zip: "fatal",
  link_loop: "fatal",
  mail_refused: "fatal",
  nesting_too_deep: "fatal",
  no_calendars: "fatal",
  not_a_calendar: "fatal",
  not_a_file: "fatal",
  not_an_account: "fatal",
  not_caldav: "fatal",
  not_deletable: "fatal",
  not_downloaded: "fatal",
  not_editable: "fatal",
  not_found: "fatal",
  not_invited: "fatal",
  would_invite: "fatal",
  not_one_calendar: "fatal",
  not_organizer: "fatal",
  occurrence_not_found: "fatal",
  output_closed: "fatal",
  outside_folder: "fatal",
  permission_denied: "fatal",
  port_unavailable: "fatal",
  read_only: "fatal",
  scope_required: "fatal",
  several_calendars: "fatal",
  skipped_time: "fatal",
  split_incomplete: "fatal",
  state_corrupt: "fatal",
  state_too_new: "fatal",
  state_unreadable: "fatal",
  state_unwritable: "fatal",
  storage_full: "fatal",
  tls_error: "fatal",
  too_large: "fatal",
  too_many_instances: "fatal",
  too_many_occurrences: "fatal",
  too_many_redirects: "fatal",
  too_much_work: "fatal",
  uid_reserved: "fatal",
  unencodable_text: "fatal",
  unexpected_status: "fatal",
  unknown_calendar: "fatal",
  unknown_operation: "fatal",
  unknown_zone: "fatal",
  unreadable_event: "fatal",
  unreadable_object: "fatal",
  unsupported_by_provider: "fatal",
  unsupported_zip: "fatal",
  unusable_etag: "fatal",
  window_too_long: "fatal",
  write_rejected: "fatal",

  bad_response: "transient",
  connection_lost: "transient",
  connection_refused: "transient",
  disk_full: "transient",
  exec_failed: "transient",
  file_busy: "transient",
  host_not_found: "transient",
  invalid_response: "transient",
  network_error: "transient",
  outcome_unknown: "transient",
  quota_exceeded: "transient",
  rate_limited: "transient",
  read_failed: "transient",
  server_error: "transient",
  timeout: "transient",
  truncated: "transient",
  write_failed: "transient",

  conflict: "conflict",
  locked: "conflict",
  stale_cursor: "conflict",
  stale_plan: "conflict",
  uid_exists: "conflict",
  unknown_digest: "conflict",
  version_mismatch: "conflict",

  access_denied: "auth",
  bad_credentials_file: "auth",
  forbidden: "auth",
  not_signed_in: "auth",
  other_origin: "auth",
  sign_in_timeout: "auth",
  token_expired: "auth",
  unauthorized: "auth",
} as const satisfies Record<string, ErrorClass>;

export type KnownErrorCode = keyof typeof USUAL_CLASS;

/** The code of every problem that reading a file can find. */
export type KnownProblemCode =
  | "duplicate"
  | "end_before_start"
  | "ignored_rule_part"
  | "indented_event"
  | "missing_end"
  | "missing_start"
  | "missing_uid"
  | "outside_calendar"
  | "second_start"
  | "shared_uid"
  | "superseded"
  | "unknown_zone"
  | "unmatched_end"
  | "unreadable_date"
  | "unreadable_end"
  | "unreadable_line"
  | "unreadable_recurrence_id"
  | "unreadable_rule"
  | "unreadable_start"
  | "until_before_start"
  | "vcalendar";

/**
 * The types of codes. In the published declarations a code is any string, because users may raise errors of their own.
 * In this repository `codes.check.ts` narrows the types to the known codes, so that a misspelt one does not compile.
 */
export interface CodeTypes {
  [kind: string]: string;
}

export type ErrorCode = CodeTypes["error"];
export type ProblemCode = CodeTypes["problem"];
