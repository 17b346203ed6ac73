import { listSome, quote } from "../base/text.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { contentOf } from "../model/identity.js";
import { Name } from "../syntax/indexing/cursor.js";
import { lineNumbers } from "../syntax/lines.js";
import { unescapeText, valueAt } from "../syntax/property.js";
import { formatDate } from "../time/format.js";
import type { Zone } from "../time/zone.js";

const MOST_NAMED = 5;

/** The record of a row, unless its VEVENT is outdated, has no place in time, or is an override that does not count. */
export function shownRecord(file: CalendarFile, row: number, viewer: Zone): EventRecord | undefined {
  const [record] = file.eventRows.has(row) ? file.byUid.current([row]) : [];
  if (!record?.recurrenceId || !record.series) return record;
  return record.series.overridesFrom(viewer).keys.has(record) ? record : undefined;
}

/** Names VEVENTs by title, date and line. */
export function listEvents(file: CalendarFile, rows: readonly number[]): string {
  const { events } = file.outline;
  const named = rows.toSorted((a, b) => a - b);
  const lines = lineNumbers(
    file.bytes,
    named.slice(0, MOST_NAMED).map((row) => events.span(row).start),
  );
  const describe = (row: number, index: number): string => {
    if (index >= MOST_NAMED) return "";
    const title = unescapeText(valueAt(file.bytes, events.cell(row, Name.SUMMARY)));
    const when = file.eventRows.has(row) ? formatDate(file.eventRows.record(row).timing.wall) : "no readable start";
    return `${quote(title)} (${when}, line ${lines[index]})`;
  };
  return listSome(named.map(describe), MOST_NAMED);
}

/** Leaves out the rows that only repeat one of the `records` that is shown. */
export function withoutCopies(
  file: CalendarFile,
  rows: readonly number[],
  records: readonly EventRecord[],
  viewer: Zone,
): number[] {
  const recordOf = (row: number): EventRecord | undefined =>
    file.eventRows.has(row) ? file.eventRows.record(row) : undefined;
  const listed = new Set(rows);
  const walls = new Set(rows.map((row) => recordOf(row)?.timing.wall));
  const alike = records.filter(
    ({ row, timing }) => walls.has(timing.wall) && !listed.has(row) && shownRecord(file, row, viewer),
  );
  const contents = new Set(alike.map(contentOf));
  return rows.filter((row) => {
    const record = recordOf(row);
    return !record || !contents.has(contentOf(record));
  });
}
