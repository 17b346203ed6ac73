import { spend } from "../base/budget.js";
import { invalidArgument } from "../base/ics-error.js";
import { budgeted } from "../model/allowance.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import type { EventRecord } from "../model/event-record.js";
import { instancesIn } from "../model/occurrences/collect.js";
import { oncePerEvent } from "../model/occurrences/instance.js";
import { DAY, dayOfWall, type Interval, MINUTE, weekdayOf } from "../time/civil.js";
import { formatDate } from "../time/format.js";
import { clipIntervals, mergeIntervals } from "../time/intervals.js";
import { resolveWindow, type Window, type WindowQuery } from "../time/window.js";
import { withoutCopies } from "./copies.js";
import { hasWords } from "./words.js";

export const REPORT_GROUPS = ["calendar", "category", "title", "attendee", "domain", "week"] as const;

export interface ReportQuery extends WindowQuery {
  groupBy: (typeof REPORT_GROUPS)[number];
  /** Counts only the events that have these words, as in a search. */
  query?: string | undefined;
}

export interface ReportRow {
  key: string;
  /** Of an attendee. */
  name?: string;
  minutes: number;
  /** How many occurrences. */
  count: number;
}

/** A row that an event counts in. Keys that differ only in case are one row. */
type Key = Pick<ReportRow, "key" | "name">;

/** The others who come: the organizer, and the guests who have not declined. */
function peopleOf({ details: { organizer, attendees }, file }: EventRecord): Key[] {
  return [...attendees.filter(({ response }) => response !== "declined"), ...(organizer ? [organizer] : [])]
    .map(({ email, name }) => ({ key: email.toLowerCase(), ...(name && name !== email && { name }) }))
    .filter(({ key }) => key.includes("@") && !file.me.has(key));
}

const KEYS: Record<Exclude<ReportQuery["groupBy"], "week">, (record: EventRecord) => Key[]> = {
  calendar: ({ file }) => [{ key: file.id }],
  category: ({ details: { categories } }) => (categories.length > 0 ? categories : ["(none)"]).map((key) => ({ key })),
  title: ({ title }) => [{ key: title.trim() || "(no title)" }],
  attendee: peopleOf,
  domain: (record) => peopleOf(record).map(({ key }) => ({ key: key.slice(key.lastIndexOf("@") + 1) })),
};

function distinct(keys: readonly Key[]): Map<string, Key> {
  const byId = new Map<string, Key>();
  for (const key of keys) byId.set(key.key.toLowerCase(), { ...key, ...byId.get(key.key.toLowerCase()) });
  return byId;
}

function minutesOf(intervals: readonly Interval[]): number {
  return Math.round(mergeIntervals(intervals).reduce((sum, { startMs, endMs }) => sum + endMs - startMs, 0) / MINUTE);
}

/** A row for every week of the window, named by its Monday. */
function weekRows(intervals: readonly Interval[], { startMs, endMs, zone }: Window): ReportRow[] {
  const rows: ReportRow[] = [];
  const firstDay = dayOfWall(zone.toWall(startMs));
  for (let wall = (firstDay - weekdayOf(firstDay)) * DAY; zone.toInstant(wall) < endMs; wall += 7 * DAY) {
    spend(intervals.length / 10);
    const week = { startMs: zone.toInstant(wall), endMs: zone.toInstant(wall + 7 * DAY) };
    const own = clipIntervals(intervals, week);
    rows.push({ key: formatDate(wall), minutes: minutesOf(own), count: own.length });
  }
  return rows;
}

/**
 * Where the busy time of a window goes. Time that overlaps counts once, in each row and in the total, so the rows may add
 * up to more than the total. Declined, free and all-day events do not count.
 */
export function reportTime(
  calendars: readonly Calendar[],
  query: ReportQuery,
): { rows: ReportRow[]; totalMinutes: number } {
  const [files, window] = [filesOf(calendars), resolveWindow(query)];
  const { groupBy, onError } = query;
  if (!REPORT_GROUPS.includes(groupBy)) throw invalidArgument(`groupBy must be one of ${REPORT_GROUPS.join(", ")}.`);
  const matches = query.query?.trim() ? hasWords(query.query) : undefined;
  const accepts = (record: EventRecord): boolean =>
    record.busy &&
    !record.timing.isDate &&
    (record.file.me.size === 0 || record.details.response !== "declined") &&
    (matches?.(record) ?? true);
  return budgeted(calendars, window, () => {
    const instances = withoutCopies(instancesIn(files, window, { accepts, onError }));
    const all = clipIntervals(instances, window);
    if (groupBy === "week") return { rows: weekRows(all, window), totalMinutes: minutesOf(all) };
    const keysOf = oncePerEvent((record) => distinct(KEYS[groupBy](record)));
    const groups = new Map<string, Key & { intervals: Interval[] }>();
    for (const instance of instances) {
      for (const interval of clipIntervals([instance], window)) {
        for (const [id, key] of keysOf(instance)) {
          spend(3);
          const group = groups.get(id) ?? { ...key, intervals: [] };
          if (key.name) group.name ??= key.name;
          group.intervals.push(interval);
          groups.set(id, group);
        }
      }
    }
    const rows = [...groups.values()].map(({ intervals, ...key }) => ({
      ...key,
      minutes: minutesOf(intervals),
      count: intervals.length,
    }));
    return {
      rows: rows.sort((a, b) => b.minutes - a.minutes || (a.key < b.key ? -1 : 1)),
      totalMinutes: minutesOf(all),
    };
  });
}
