import { groupBy } from "../base/lists.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, fileOf } from "../model/calendar.js";
import { boundsOf } from "../model/event-rows.js";
import { asOccurrences } from "../model/occurrences/as-occurrences.js";
import { instancesOf } from "../model/occurrences/collect.js";
import type { Conflict } from "../query/conflicts.js";
import { type EventConflictQuery, HORIZON_MS, overlapsOf } from "../query/write-conflicts.js";
import { FIRST_WALL, LAST_WALL } from "../time/civil.js";
import { resolveView } from "../time/window.js";
import type { ImportAction } from "./import.js";

/**
 * Each overlap of an imported busy event with anything else that blocks time, in the year from the first coming one.
 * Imported events do not conflict with each other: a conference has parallel tracks.
 */
export function findImportConflicts(
  actions: readonly ImportAction[],
  calendars: readonly Calendar[],
  query: EventConflictQuery,
): Conflict[] {
  const { zone, nowMs = FIRST_WALL } = resolveView(query);
  const bySource = groupBy(actions, ({ origin }) => origin.calendar);
  const coming = [...bySource].flatMap(([source, taken]) => {
    const rows = new Set(taken.flatMap(({ origin }) => origin.rows));
    return fileOf(source)
      .recordsNear({ startMs: nowMs, endMs: LAST_WALL })
      .filter(({ row }) => rows.has(row));
  });
  const firstMs = coming.reduce((first, record) => Math.min(first, boundsOf(record).startMs), LAST_WALL);
  const startMs = Math.max(nowMs, firstMs);
  const window = { startMs, endMs: Math.min(startMs + HORIZON_MS, LAST_WALL), zone };
  if (coming.length === 0) return [];
  return budgeted([...calendars, ...bySource.keys()], undefined, () => {
    const own = asOccurrences(instancesOf(coming, window, { accepts: ({ busy }) => busy, onError: query.onError }));
    if (!own[0]) return [];
    const span = {
      startMs: Math.max(startMs, own[0].startMs),
      endMs: own.reduce((last, it) => Math.max(last, it.endMs), 0),
    };
    const within = { ...span, endMs: Math.min(span.endMs, window.endMs), zone };
    return overlapsOf({ own, names: actions.map(({ uid }) => uid), window: within }, calendars, query.onError);
  });
}
