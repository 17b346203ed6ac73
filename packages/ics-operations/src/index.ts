export { hideLinks } from "ics-sources/internal";
export { findOperation, operations } from "./catalogue/catalogue.js";
export { type Failure, isUsageError, toFailure, toIcsError } from "./catalogue/failure.js";
export { AGENT_LIMITS, type Limits, NO_LIMITS } from "./catalogue/limits.js";
export {
  type CallContext,
  type CommitProgress,
  defineOperation,
  isWrite,
  type Operation,
} from "./catalogue/operation.js";
export { type ResultOf, runOperation } from "./catalogue/run-operation.js";
export type { CalendarConfig, Config, Environment, FeedConfig, PersonConfig } from "./configuration/config.js";
export { MIN_TOKEN_CHARS, sourceIdOf } from "./configuration/config.js";
export { configJsonSchema, declaredJsonSchema } from "./configuration/json-schema.js";
export {
  planApplyOperation,
  planPreviewOperation,
  stateDriftOperation,
  stateRefreshOperation,
} from "./declared/operations.js";
export { type PublishedFeed, publishedFeeds, secretMatcher } from "./feeds/published-feeds.js";
export { listHistoryOperation, undoChangeOperation } from "./history/operations.js";
export { findMeetingTimeOperation } from "./meetings/find-meeting-time.js";
export { syncMirrorsOperation } from "./mirror/sync-mirrors.js";
export { exportAgendaOperation } from "./reading/export-agenda.js";
export { type Candidate, findByTitle } from "./reading/find-by-title.js";
export { findConflictsOperation } from "./reading/find-conflicts.js";
export { findFreeTimeOperation } from "./reading/find-free-time.js";
export { getEventsOperation } from "./reading/get-events.js";
export { calendarOverviewOperation, listCalendarsOperation } from "./reading/list-calendars.js";
export { listInvitationsOperation } from "./reading/list-invitations.js";
export { nextOccurrencesOperation, readEventOperation } from "./reading/read-event.js";
export { resolveDatetimeOperation } from "./reading/resolve-datetime.js";
export { searchEventsOperation } from "./reading/search-events.js";
export { timeReportOperation } from "./reading/time-report.js";
export type { CalendarError, Envelope } from "./results/envelope.js";
export type { ListedEvent } from "./results/event.js";
export {
  type AddCalendarOptions,
  type AddCalendarResult,
  addCalendar,
  type RemoveCalendarOptions,
  type RemoveCalendarResult,
  removeCalendar,
} from "./setup/add-and-remove.js";
export { type CheckedCalendar, type CheckResult, checkCalendars } from "./setup/check-calendars.js";
export { authorizeGoogle } from "./setup/google-sign-in.js";
export type { Questions } from "./setup/questions.js";
export { resolveTime } from "./spoken-times/time-arguments.js";
export { type ListedTask, listTasksOperation } from "./tasks/list-tasks.js";
export {
  createTaskOperation,
  deleteTaskOperation,
  type TaskWriteResult,
  updateTaskOperation,
} from "./tasks/task-operations.js";
export { type BackupResult, backUpCalendars } from "./transfer/backup.js";
export { type ImportResult, importEventsOperation, importLocationOperation } from "./transfer/import-operation.js";
export { checkChangesOperation, deliveringChanges } from "./watch/check-changes.js";
export {
  type FetchEvent,
  knownCalendarIds,
  openWorkspace,
  type Workspace,
  type WorkspaceOptions,
} from "./workspace/workspace.js";
export { createCalendarOperation, deleteCalendarOperation } from "./writing/calendar-operations.js";
export {
  createEventOperation,
  deleteEventOperation,
  excludeOccurrenceOperation,
  markDoneOperation,
  moveOccurrenceOperation,
  respondToEventOperation,
  updateEventOperation,
} from "./writing/event-operations.js";
export { checkMessageFile, saveMessages } from "./writing/save-messages.js";
export type { WriteResult } from "./writing/write-result.js";
