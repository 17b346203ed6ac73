import { isOverBudget, withinShare } from "../base/budget.js";
import { type ErrorHandler, icsError, reportOrThrow } from "../base/ics-error.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, fileOf } from "../model/calendar.js";
import type { EventRecord } from "../model/event-record.js";
import { boundsOf } from "../model/event-rows.js";
import { groupEvents } from "../model/identity.js";
import { type NearestQuery, nearestInstances } from "../model/occurrences/collect.js";
import type { Instance } from "../model/occurrences/instance.js";
import { LAST_WALL } from "../time/civil.js";
import { formatDate } from "../time/format.js";
import { UTC, type Zone } from "../time/zone.js";

export interface CalendarSummary {
  /** Single events and series, each once. */
  events: number;
  series: number;
  /** The first and last day of its events. A series without an end counts with its first instance. */
  first?: string;
  last?: string;
  /** Whether a series has no end. */
  endless: boolean;
  /** The TZIDs in use, as written. */
  zones: string[];
}

function isEndless({ series }: EventRecord): boolean {
  return series?.schedule.rules.some((rule) => rule.finalWall() === LAST_WALL) ?? false;
}

/** The earliest start, or the latest end. Only events that can still beat the best so far are looked at. */
function outermostTime(
  events: readonly EventRecord[][],
  zone: Zone,
  direction: NearestQuery["direction"],
): number | undefined {
  const sign = direction === "forward" ? 1 : -1;
  const rank = ({ startMs, endMs }: { startMs: number; endMs: number }): number =>
    sign > 0 ? startMs : -Math.max(startMs, endMs - 1);
  const candidates = events
    .map((records) => ({
      records,
      bound: records.reduce((least, record) => Math.min(least, rank(boundsOf(record))), Infinity),
    }))
    .sort((a, b) => a.bound - b.bound);
  let best = Number.POSITIVE_INFINITY;
  for (const { records, bound } of candidates) {
    if (bound >= best) break;
    const side = records.some(isEndless) ? "forward" : direction;
    const fromMs = side === "forward" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
    const [instance]: Instance[] = nearestInstances(records, {
      zone,
      fromMs,
      direction: side,
      count: 1,
      // A series with too many instances is passed over, but one that is stopped for its cost may hold the answer.
      onError: (error) => {
        if (isOverBudget(error)) throw error;
      },
    });
    if (instance) best = Math.min(best, rank(instance));
  }
  return Number.isFinite(best) ? sign * best : undefined;
}

/** When the span of its events takes too much work, `onError` is told, and the summary has no `first` or `last`. */
export function summarizeCalendar(calendar: Calendar, zone: Zone, onError?: ErrorHandler): CalendarSummary {
  return budgeted([calendar], undefined, () => summaryOf(calendar, zone, onError));
}

function summaryOf(calendar: Calendar, zone: Zone, onError: ErrorHandler | undefined): CalendarSummary {
  const file = fileOf(calendar);
  const { records } = file;
  const events = groupEvents(records);
  const masters = events.map(([first]) => first as EventRecord);
  const usesUtc = records.some(({ timing }) => timing.zone === UTC);
  const summary: CalendarSummary = {
    events: events.length,
    series: masters.filter(({ series, recurrenceId }) => series?.repeats ?? recurrenceId).length,
    endless: false,
    zones: [...new Set([...file.zones.used, ...(usesUtc ? ["UTC"] : [])])].sort(),
  };
  const hasSpan = withinShare(3 / 4, () => {
    // Every series is asked, since that makes the bounds of those with a COUNT exact.
    for (const master of masters) if (isEndless(master)) summary.endless = true;
    const [firstMs, lastMs] = [outermostTime(events, zone, "forward"), outermostTime(events, zone, "backward")];
    if (firstMs !== undefined) summary.first = formatDate(zone.toWall(firstMs));
    if (lastMs !== undefined) summary.last = formatDate(zone.toWall(lastMs));
  });
  if (!hasSpan) {
    const message = "Finding its first and last day takes more work than one call may do. Ask for an agenda instead.";
    reportOrThrow(icsError("too_much_work", message, { calendarId: file.id }), onError);
  }
  return summary;
}

/** How many tasks and journal entries a calendar holds, which go when it is deleted. */
export function countOtherEntries(calendar: Calendar): number {
  const entries = fileOf(calendar).outline.sections.flatMap((section) => section.entries);
  return entries.filter(({ name }) => name === "VTODO" || name === "VJOURNAL").length;
}
