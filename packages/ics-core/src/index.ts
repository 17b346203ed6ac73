export { Temporal } from "@js-temporal/polyfill";
export type { ErrorClass } from "./base/codes.js";
export {
  type ErrorHandler,
  IcsError,
  type IcsErrorOptions,
} from "./base/ics-error.js";
export { respondToEvent } from "./edit/answer.js";
export { createEvent } from "./edit/create-event.js";
export { deleteEvent, excludeOccurrence } from "./edit/delete-event.js";
export type {
  AlarmFields,
  CreateEventOptions,
  CreateTaskOptions,
  DeleteEventOptions,
  DeleteTaskOptions,
  EditOptions,
  EditResult,
  EditScope,
  EventFields,
  ExcludeOccurrenceOptions,
  Guest,
  MoveOccurrenceOptions,
  Person,
  RespondOptions,
  TargetOptions,
  TaskEditResult,
  TaskFields,
  UpdateEventOptions,
  UpdateTaskOptions,
} from "./edit/options.js";
export { createTask, deleteTask, updateTask } from "./edit/task-edits.js";
export { markDone, moveOccurrence, updateEvent } from "./edit/update-event.js";
export { type ExportQuery, exportAgenda } from "./export/export-agenda.js";
export {
  type CalendarFields,
  type EventToWrite,
  type TaskToWrite,
  type WriteOptions,
  writeCalendar,
} from "./export/write-calendar.js";
export type { Attendee, AttendeeResponse } from "./model/attendee.js";
export type { Calendar, CalendarOptions } from "./model/calendar.js";
export { parseCalendar } from "./model/calendar.js";
export type { AlarmJson, ConflictJson, EventDetailsJson, EventJson, ExceptionJson, SlotJson } from "./model/json.js";
export type {
  AllDayOccurrence,
  EventComponent,
  EventProperty,
  Occurrence,
  TimedOccurrence,
} from "./model/occurrences/occurrence.js";
export type { Problem } from "./model/problems.js";
export { getEvents, type OccurrenceQuery } from "./query/agenda.js";
export { type Conflict, type ConflictQuery, findConflicts } from "./query/conflicts.js";
export type { EventQuery } from "./query/event.js";
export { getEvent } from "./query/event.js";
export { type FreeTimeQuery, findFreeTime } from "./query/free-time.js";
export { findMeetingTime } from "./query/meetings/find-meeting-time.js";
export type {
  Blocker,
  LocalTime,
  MeetingQuery,
  MeetingSlot,
  MeetingSlotJson,
  MeetingTimes,
  NearMiss,
  Obstacle,
  Participant,
} from "./query/meetings/meeting.js";
export { getNextOccurrences, getOccurrences, type NextQuery } from "./query/occurrences.js";
export { type ParsedRule, parseRule, type RuleInstance } from "./query/rule/parse-rule.js";
export type { RuleOptions } from "./query/rule/rule-lines.js";
export { type SearchQuery, searchEvents } from "./query/search.js";
export type { Slot } from "./query/slot.js";
export { getTasks, type Task, type TaskQuery } from "./query/tasks.js";
export type { TimeInput } from "./time/arguments.js";
export type { WindowQuery } from "./time/window.js";
