import { invalidArgument } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { AGENDA_NAMES, VIEW_NAMES, WINDOW_NAMES } from "../base/option-names.js";
import { budgeted } from "../model/allowance.js";
import type { AttendeeResponse } from "../model/attendee.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import type { EventRecord } from "../model/event-record.js";
import type { EventJson } from "../model/json.js";
import { instancesIn } from "../model/occurrences/collect.js";
import type { Instance } from "../model/occurrences/instance.js";
import { resolveWindow, type WindowQuery } from "../time/window.js";

/** The arguments of `getOccurrences` and `getEvents`. */
export interface OccurrenceQuery extends WindowQuery {
  /** Also gives cancelled events, which are never busy. */
  includeCancelled?: boolean | undefined;
  /** Only the events to which the owner has given this answer. `needs-action` means none yet. It needs `me`. */
  response?: AttendeeResponse | undefined;
}

const RESPONSES = ["accepted", "declined", "tentative", "delegated", "needs-action"];

/** Which events a query is about. Undefined for all that are not cancelled. */
export function selectorOf({
  includeCancelled,
  response,
}: OccurrenceQuery): ((record: EventRecord) => boolean) | undefined {
  if (response === undefined) return includeCancelled ? (): boolean => true : undefined;
  if (!RESPONSES.includes(response)) throw invalidArgument(`response must be one of ${RESPONSES.join(", ")}.`);
  return ({ cancelled, details }) =>
    (includeCancelled || !cancelled) && (details.unanswered ? "needs-action" : details.response) === response;
}

/** The instances that a query asks for, sorted. */
export function instancesFor(calendars: readonly Calendar[], query: OccurrenceQuery): Instance[] {
  checkNames(query, VIEW_NAMES, WINDOW_NAMES, AGENDA_NAMES);
  const [files, window] = [filesOf(calendars), resolveWindow(query)];
  const accepts = selectorOf(query);
  return budgeted(calendars, window, () => instancesIn(files, window, { accepts, onError: query.onError }));
}

/**
 * What `getOccurrences` gives, as plain data. It needs neither Temporal nor ical.js, so a bundle that reads with it is
 * far smaller.
 *
 * @example
 * getEvents([work], { start: "2027-03-08", days: 1 }); // [{ title: "Standup", start: "2027-03-08T08:30:00Z", … }]
 */
export function getEvents(calendars: readonly Calendar[], query: OccurrenceQuery): EventJson[] {
  return instancesFor(calendars, query).map((instance) => instance.toJSON());
}
