import { didYouMean, icsError, quote } from "ics-core/internal";
import {
  planApplyOperation,
  planPreviewOperation,
  stateDriftOperation,
  stateRefreshOperation,
} from "../declared/operations.js";
import { listHistoryOperation, undoChangeOperation } from "../history/operations.js";
import { findMeetingTimeOperation } from "../meetings/find-meeting-time.js";
import { syncMirrorsOperation } from "../mirror/sync-mirrors.js";
import { exportAgendaOperation } from "../reading/export-agenda.js";
import { findConflictsOperation } from "../reading/find-conflicts.js";
import { findFreeTimeOperation } from "../reading/find-free-time.js";
import { getEventsOperation, showCalendarOperation } from "../reading/get-events.js";
import { calendarOverviewOperation, listCalendarsOperation } from "../reading/list-calendars.js";
import { nextOccurrencesOperation, readEventOperation } from "../reading/read-event.js";
import { resolveDatetimeOperation } from "../reading/resolve-datetime.js";
import { searchEventsOperation } from "../reading/search-events.js";
import { timeReportOperation } from "../reading/time-report.js";
import { listTasksOperation } from "../tasks/list-tasks.js";
import { createTaskOperation, deleteTaskOperation, updateTaskOperation } from "../tasks/task-operations.js";
import { importEventsOperation } from "../transfer/import-operation.js";
import { checkChangesOperation } from "../watch/check-changes.js";
import { createCalendarOperation, deleteCalendarOperation } from "../writing/calendar-operations.js";
import {
  createEventOperation,
  deleteEventOperation,
  excludeOccurrenceOperation,
  markDoneOperation,
  moveOccurrenceOperation,
  respondToEventOperation,
  updateEventOperation,
} from "../writing/event-operations.js";
import type { Operation } from "./operation.js";

/** Every operation, in the order in which tools are listed. */
export const operations: readonly Operation[] = [
  listCalendarsOperation,
  calendarOverviewOperation,
  getEventsOperation,
  showCalendarOperation,
  searchEventsOperation,
  readEventOperation,
  nextOccurrencesOperation,
  findFreeTimeOperation,
  findConflictsOperation,
  timeReportOperation,
  exportAgendaOperation,
  resolveDatetimeOperation,
  findMeetingTimeOperation,
  checkChangesOperation,
  listTasksOperation,
  createEventOperation,
  updateEventOperation,
  deleteEventOperation,
  moveOccurrenceOperation,
  excludeOccurrenceOperation,
  markDoneOperation,
  respondToEventOperation,
  createTaskOperation,
  updateTaskOperation,
  deleteTaskOperation,
  importEventsOperation,
  createCalendarOperation,
  deleteCalendarOperation,
  listHistoryOperation,
  undoChangeOperation,
  planPreviewOperation,
  planApplyOperation,
  stateDriftOperation,
  stateRefreshOperation,
  syncMirrorsOperation,
];

/** The operation of that name. Throws `unknown_operation`, with a suggestion. */
export function findOperation(name: string): Operation {
  const found = operations.find((operation) => operation.name === name);
  if (found) return found;
  const names = operations.map((operation) => operation.name);
  throw icsError(
    "unknown_operation",
    `There is no operation ${quote(name)}.${didYouMean(name, names) || ` The operations are ${names.join(", ")}.`}`,
  );
}
