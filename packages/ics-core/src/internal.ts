// For the other packages of this repository only. Anything here may change in any release.
export { invalidArgument } from "./base/ics-error.js";
export { groupBy } from "./base/lists.js";
export { cut, didYouMean, digest, nearest, oneLine, quote, withoutControls } from "./base/text.js";
export { type Critic, type DeclaredEvent, readDeclaration } from "./compare/plan/declaration.js";
export { type Difference, differenceIn } from "./compare/plan/differences.js";
export type { Recorded } from "./compare/plan/ownership.js";
export { type Drift, type PlannedAction, planTarget, type TargetPlan } from "./compare/plan/plan-target.js";
export { type DeclaredWriteOptions, declaredView, writeDeclared } from "./compare/plan/write-declared.js";
export { isSameItem, isStoredAsSent, type Progress, progressOf, unwrittenOccurrences } from "./compare/progress.js";
export { CHANGE_KINDS, type ChangeKind, type DatedChange, type EventChange } from "./compare/watch/event-change.js";
export { type ChangeQuery, findChanges, soleUidOf, watchWindow } from "./compare/watch/find-changes.js";
export type { WatchMemory } from "./compare/watch/memory.js";
export { applyChanges, earlierVersion } from "./edit/changes.js";
export type { SplicedCalendar } from "./edit/file-edit.js";
export { NO_STAMP } from "./export/feed-lines.js";
export { type Alarm, alarmsOf } from "./model/alarm.js";
export { fileOf, optionsOf, problemsTouching } from "./model/calendar.js";
export { EventRecord, type RecurrenceId } from "./model/event-record.js";
export { type CalendarText, type Change, changesBetween, type Item, itemOf, uidsOf } from "./model/item.js";
export { essentialsOf, isSameMeaning, type Meaning, meaningOf } from "./model/meaning.js";
export { findEventConflicts } from "./query/conflicts.js";
export { hasEvent } from "./query/event.js";
export { explainNoFreeTime } from "./query/free-time.js";
export { searchWindow } from "./query/search.js";
export { type CalendarSummary, countOtherEntries, summarizeCalendar } from "./query/summary.js";
export { parseWorkingTime } from "./query/working-time.js";
export { type Component, propertyOf } from "./syntax/component.js";
export {
  BLANK_CALENDAR,
  CALENDAR_HEAD,
  contentLine,
  escapeText,
  foldLine,
  parameterText,
} from "./syntax/content-line.js";
export { decodeText, readInput } from "./syntax/encoding.js";
export { type Property, unescapeText } from "./syntax/property.js";
export { parseMinutes, readMoment } from "./time/arguments.js";
export { DAY, FIRST_WALL, LAST_WALL } from "./time/civil.js";
export { formatBasic, formatDate, formatDateOrInstant, formatInstant } from "./time/format.js";
export { ianaZone, namedZone } from "./time/named-zones.js";
export { keyOfTime } from "./time/values.js";
export { resolveTzid } from "./time/vtimezone/tzid.js";
export { writeTimeZone } from "./time/vtimezone/write-zone.js";
export { resolveDateTime, resolveInstant, resolveWindow, type Window } from "./time/window.js";
export { UTC, Zone } from "./time/zone.js";
