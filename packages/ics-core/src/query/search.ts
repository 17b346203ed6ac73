import { withinBudget } from "../base/budget.js";
import { checkNames } from "../base/misnomers.js";
import { AGENDA_NAMES, SEARCH_NAMES, VIEW_NAMES, WINDOW_NAMES } from "../base/option-names.js";
import { allowanceOf, DEFAULT_SEARCH_DAYS } from "../model/allowance.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { groupEvents } from "../model/identity.js";
import { asOccurrences } from "../model/occurrences/as-occurrences.js";
import { instancesIn, type NearestQuery, nearestInstances, type Selection } from "../model/occurrences/collect.js";
import { Instance } from "../model/occurrences/instance.js";
import type { Occurrence } from "../model/occurrences/occurrence.js";
import { readMoment } from "../time/arguments.js";
import { addYears, DAY, type Interval, midnightOf } from "../time/civil.js";
import { formatDate } from "../time/format.js";
import { resolveView, resolveWindow, type Window, type WindowQuery } from "../time/window.js";
import { type OccurrenceQuery, selectorOf } from "./agenda.js";
import { matcherFor, type SearchTerms } from "./search-terms.js";

/** The arguments of {@link searchEvents}. The window defaults to 30 days before `now` until a year after. */
export interface SearchQuery extends OccurrenceQuery, SearchTerms {
  /** Gives one row for each event or series: its next instance, else its last. Without a window, it covers all time. */
  series?: boolean | undefined;
}

export function searchWindow(query: WindowQuery): Window {
  const context = resolveView(query);
  const { start, end, days } = query;
  if (days !== undefined || (start === undefined && context.nowMs === undefined)) return resolveWindow(query);
  const first = readMoment(start ?? "today", context);
  if (start !== undefined && (end !== undefined || first.days > 1)) return resolveWindow(query);
  if (end === undefined) {
    const from = start ?? formatDate(first.wall - 30 * DAY);
    return resolveWindow({ ...query, start: from, end: formatDate(addYears(first.wall, 1)) });
  }
  // Only an end is given. When it is further back than the usual start, the year before it is meant.
  const last = readMoment(end, context);
  const usualWall = first.wall - 30 * DAY;
  const from = formatDate(last.wall > usualWall ? usualWall : midnightOf(addYears(last.wall, -1)));
  return resolveWindow({
    ...query,
    start: from,
    end: last.days > 0 ? formatDate(last.wall + (last.days - 1) * DAY) : new Date(last.ms),
  });
}

/** The instance that stands for an event within `bounds`: the next from `nowMs`, else the last before. */
function representative(
  records: EventRecord[],
  bounds: Interval,
  walk: Omit<NearestQuery, "direction" | "count">,
): Instance[] {
  const fromMs = Math.min(Math.max(walk.fromMs, bounds.startMs), bounds.endMs);
  for (const direction of ["forward", "backward"] as const) {
    const [instance] = nearestInstances(records, { ...walk, fromMs, direction, count: 1 });
    if (instance && instance.startMs < bounds.endMs && Math.max(instance.endMs - 1, instance.startMs) >= bounds.startMs)
      return [instance];
  }
  return [];
}

/** The walk to the nearest instance asks about the same events in every window that it tries. */
function remembering(accepts: (record: EventRecord) => boolean): (record: EventRecord) => boolean {
  const known = new Map<EventRecord, boolean>();
  return (record) => {
    if (!known.has(record)) known.set(record, accepts(record));
    return known.get(record) === true;
  };
}

function oneRowEach(files: readonly CalendarFile[], query: SearchQuery, selection: Selection): Instance[] {
  const { zone, nowMs } = resolveView(query);
  const hasWindow = (query.start ?? query.end ?? query.days) !== undefined;
  const bounds = hasWindow
    ? searchWindow(query)
    : { startMs: Number.NEGATIVE_INFINITY, endMs: Number.POSITIVE_INFINITY };
  const walk = { ...selection, zone, fromMs: nowMs ?? bounds.startMs };
  return files
    .flatMap((file) => groupEvents(file.records))
    .filter((records) => records.some((record) => selection.accepts?.(record)))
    .flatMap((records) => representative(records, bounds, walk))
    .sort(Instance.compare);
}

/**
 * The occurrences that match, sorted by start.
 *
 * @throws {@link IcsError} `invalid_argument` without a term, and what {@link getOccurrences} throws.
 * @example
 * searchEvents([work], { query: "budget review", now: new Date(), timeZone: "Europe/Berlin" });
 */
export function searchEvents(calendars: readonly Calendar[], query: SearchQuery): Occurrence[] {
  checkNames(query, VIEW_NAMES, WINDOW_NAMES, AGENDA_NAMES, SEARCH_NAMES);
  const files = filesOf(calendars);
  resolveView(query);
  const matches = matcherFor(query, query.response !== undefined);
  const isSelected = selectorOf(query) ?? (({ cancelled }: EventRecord): boolean => !cancelled);
  const accepts = (record: EventRecord): boolean => matches(record) && isSelected(record);
  const selection = { accepts: query.series ? remembering(accepts) : accepts, onError: query.onError };
  const window = query.series ? undefined : searchWindow(query);
  return withinBudget(allowanceOf(calendars, window, DEFAULT_SEARCH_DAYS), () =>
    asOccurrences(window ? instancesIn(files, window, selection) : oneRowEach(files, query, selection)),
  );
}
