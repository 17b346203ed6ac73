// For the other packages of this repository only. Anything here may change in any release.

export { Budget, isOverBudget, spend } from "./base/budget.js";
export type { ErrorCode } from "./base/codes.js";
export { type ErrorMessage, icsError, invalidArgument, reportOrThrow } from "./base/ics-error.js";
export { groupBy } from "./base/lists.js";
export { checkNames } from "./base/misnomers.js";
export { CACHE_NAMES, FETCH_NAMES, READ_NAMES } from "./base/option-names.js";
export {
  cut,
  didYouMean,
  listSome,
  nearest,
  oneLine,
  plainText,
  quote,
  shortHash,
  withoutControls,
} from "./base/text.js";
export { type MirrorAction, planMirror } from "./compare/mirror/plan-mirror.js";
export { type DeclaredEvent, readDeclaration } from "./compare/plan/declaration.js";
export type { Recorded } from "./compare/plan/ownership.js";
export { type PlannedAction, planTarget, type TargetPlan } from "./compare/plan/plan-target.js";
export {
  type Action,
  type DeclaredWriteOptions,
  declaredView,
  firstOutdated,
  writeDeclared,
} from "./compare/plan/write-declared.js";
export {
  isStoredAsSent,
  isUntouchedSince,
  lossesOf,
  type Progress,
  progressOf,
  unwrittenOccurrences,
} from "./compare/progress.js";
export { CHANGE_KINDS, type EventChange } from "./compare/watch/event-change.js";
export { findChanges } from "./compare/watch/find-changes.js";
export type { WatchMemory } from "./compare/watch/memory.js";
export { applyChanges, earlierVersion } from "./edit/changes.js";
export { checkParent, getTask } from "./edit/task-edits.js";
export { checkPlaced } from "./edit/unread-lines.js";
export { writeCalendarText } from "./export/calendar-text.js";
export { csvCell } from "./export/markdown-and-csv.js";
export { withQuietOrganizer } from "./invitations/for-scheduler.js";
export {
  MeetingChange,
  type Message,
  type Scheduling,
  type Telling,
  type TellingOptions,
  tellingOfCalendar,
} from "./invitations/policy.js";
export { messageInWords } from "./invitations/words.js";
export { allowanceOf } from "./model/allowance.js";
export { bareAddress } from "./model/attendee.js";
export { addressesOf, bytesOf, optionsOf } from "./model/calendar.js";
export { describeItems, type EventContent, type ItemContent } from "./model/content.js";
export { problemsTouching, problemsWithTimes } from "./model/holes/warnings.js";
export {
  type CalendarText,
  type Change,
  changesBetween,
  eventUidsOf,
  type Item,
  itemOf,
  uidsOf,
} from "./model/item.js";
export { changedFields, isSameItem, meaningOfItem } from "./model/meaning.js";
export { methodOf, topicOf, withMethod } from "./model/message.js";
export { shortRef } from "./model/short-ref.js";
export { countTasks, hasTask, isTaskList } from "./model/task.js";
export { findEvent, hasEvent, versionOf } from "./query/event.js";
export { explainNoFreeTime } from "./query/free-time.js";
export { findInvitations, mayHideInvitations } from "./query/invitations.js";
export { ruleAndEndInWords } from "./query/rule/everyday-words.js";
export { searchWindow } from "./query/search.js";
export { countOtherEntries, summarizeCalendar } from "./query/summary.js";
export { countSubtasks, findTasks, nestTasks } from "./query/tasks.js";
export { REPORT_GROUPS, reportTime } from "./query/time-report.js";
export { titleTest } from "./query/words.js";
export { parseWorkingTime } from "./query/working-time.js";
export { findEventConflicts } from "./query/write-conflicts.js";
export { BLANK_CALENDAR, contentLine, textLine } from "./syntax/content-line.js";
export { decodeFile, decodeText, readInput } from "./syntax/encoding.js";
export { commonEnds, countLineFeeds } from "./syntax/lines.js";
export { type Moment, parseMinutes, readMoment, type TimeContext } from "./time/arguments.js";
export { ALL_TIME, DAY, dateOfDay, dayOfWall, daysInMonth, midnightOf, wallOfDate, weekdayOf } from "./time/civil.js";
export { formatDate, formatInstant, formatWall, formatWeekday, weekdayNamed } from "./time/format.js";
export { namedZone } from "./time/named-zones.js";
export { ruleEndingAt, ruleFromWords } from "./time/rules/words.js";
export { resolveTzid } from "./time/vtimezone/tzid.js";
export { resolveDateTime, resolveInstant, resolveWindow, type Window } from "./time/window.js";
export { writeBackup } from "./transfer/backup.js";
export { findImportConflicts } from "./transfer/conflicts.js";
export { type ImportAction, type ImportPlan, planImport } from "./transfer/import.js";
export type { Skipped } from "./transfer/incoming.js";
