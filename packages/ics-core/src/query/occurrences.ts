import { withinBudget } from "../base/budget.js";
import { type ErrorHandler, invalidArgument } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { LOOKUP_NAMES, NEXT_NAMES, VIEW_NAMES } from "../base/option-names.js";
import { allowanceOf } from "../model/allowance.js";
import type { Calendar } from "../model/calendar.js";
import { asOccurrences } from "../model/occurrences/as-occurrences.js";
import { nearestInstances } from "../model/occurrences/collect.js";
import type { Occurrence } from "../model/occurrences/occurrence.js";
import { readMoment, type TimeInput } from "../time/arguments.js";
import { resolveView } from "../time/window.js";
import { instancesFor, type OccurrenceQuery } from "./agenda.js";
import { type EventQuery, findEvent } from "./event.js";

/**
 * Every occurrence that overlaps the window, sorted by start.
 *
 * @throws {@link IcsError} `window_too_long`, and without `onError` also `too_many_instances`.
 * @example
 * getOccurrences([work], { start: "2027-03-08", end: "2027-03-14", timeZone: "Europe/Berlin" });
 */
export function getOccurrences(calendars: readonly Calendar[], query: OccurrenceQuery): Occurrence[] {
  return asOccurrences(instancesFor(calendars, query));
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
  checkNames(query, VIEW_NAMES, LOOKUP_NAMES, NEXT_NAMES);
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
