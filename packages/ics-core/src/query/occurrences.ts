import { withinBudget } from "../base/budget.js";
import { type ErrorHandler, invalidArgument } from "../base/ics-error.js";
import { allowanceOf, budgeted } from "../model/allowance.js";
import type { AttendeeResponse } from "../model/attendee.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import type { EventRecord } from "../model/event-record.js";
import { instancesIn, nearestInstances } from "../model/occurrences/collect.js";
import { asOccurrences } from "../model/occurrences/instance.js";
import type { Occurrence } from "../model/occurrences/occurrence.js";
import { readMoment, type TimeInput } from "../time/arguments.js";
import { resolveView, resolveWindow, type WindowQuery } from "../time/window.js";
import { type EventQuery, findEvent } from "./event.js";

/** The arguments of {@link getOccurrences}. */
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

/**
 * Every occurrence that overlaps the window, sorted by start.
 *
 * @throws {@link IcsError} `window_too_long`, and without `onError` also `too_many_instances`.
 * @example
 * getOccurrences([work], { start: "2027-03-08", end: "2027-03-14", timeZone: "Europe/Berlin" });
 */
export function getOccurrences(calendars: readonly Calendar[], query: OccurrenceQuery): Occurrence[] {
  const [files, window] = [filesOf(calendars), resolveWindow(query)];
  const accepts = selectorOf(query);
  return budgeted(calendars, window, () =>
    asOccurrences(instancesIn(files, window, { accepts, onError: query.onError })),
  );
}

/** The arguments of {@link getNextOccurrences}. */
export interface NextQuery extends EventQuery {
  /** Defaults to 5. */
  count?: number | undefined;
  /** Defaults to `now`. */
  start?: TimeInput | undefined;
  /** Receives the error of a series that is too dense to search. */
  onError?: ErrorHandler | undefined;
}

/**
 * The occurrences of one event or series that begin at or after `start`, however far ahead they are.
 *
 * @throws {@link IcsError} `not_found`, or `ambiguous_uid` with the refs to choose from.
 */
export function getNextOccurrences(calendars: readonly Calendar[], query: NextQuery): Occurrence[] {
  const context = resolveView(query);
  const { count = 5, onError } = query;
  if (!Number.isInteger(count) || count < 1 || count > 100_000)
    throw invalidArgument((nameOf) => `${nameOf("count")} must be a whole number from 1 to 100,000.`);
  const fromMs = readMoment(query.start ?? "now", context).ms;
  const walk = { zone: context.zone, fromMs, direction: "forward", count, onError } as const;
  // Asking for very many is like asking for a longer window.
  const allowance = allowanceOf(calendars) * Math.max(1, count / 10_000);
  return withinBudget(allowance, () => asOccurrences(nearestInstances(findEvent(calendars, query).records, walk)));
}
