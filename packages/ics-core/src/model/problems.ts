import { lowerBound } from "../base/lists.js";
import type { Reach } from "../syntax/indexing/outline.js";
import { lineNumbers } from "../syntax/lines.js";
import type { Interval } from "../time/civil.js";
import type { Problem } from "./calendar.js";
import type { CalendarFile } from "./calendar-file.js";
import type { EventRecord } from "./event-record.js";
import { boundsOf } from "./event-rows.js";

/** A problem, and the stretch of time in which it may make an answer wrong. */
interface LocatedProblem {
  problem: Problem;
  affected: Interval | undefined;
}

const ALL_TIME: Interval = { startMs: Number.NEGATIVE_INFINITY, endMs: Number.POSITIVE_INFINITY };
const located = new WeakMap<CalendarFile, LocatedProblem[]>();

function affectedTime(reach: Reach, record: EventRecord | undefined): Interval | undefined {
  if (reach === "nothing") return undefined;
  if (reach === "anywhere" || !record) return ALL_TIME;
  return reach === "onward" ? { ...boundsOf(record), endMs: ALL_TIME.endMs } : boundsOf(record);
}

function locate(file: CalendarFile): LocatedProblem[] {
  const { bytes, outline, eventRows, byUid } = file;
  byUid.settleAll();
  const findings = outline.findings.list.toSorted((a, b) => a.offset - b.offset);
  if (findings.length === 0) return [];
  const offsets = findings.map(({ offset }) => offset);
  const lines = lineNumbers(bytes, offsets);
  const seen = new Set<string>();
  return findings.flatMap(({ offset, code, reason, reach }, index) => {
    const row = outline.events.rowAt(offset);
    // An unknown zone is reported once for an event, although several of its lines may name it.
    if (row !== undefined && code === "unknown_zone" && seen.size === seen.add(`${row} ${reason}`).size) return [];
    const record =
      row !== undefined && eventRows.rows[lowerBound(eventRows.rows, row)] === row ? eventRows.record(row) : undefined;
    const uid = record?.uid ?? (row === undefined ? "" : file.writtenUid(row));
    const problem = Object.freeze({ line: lines[index] as number, ...(uid ? { uid } : {}), code, reason });
    return { problem, affected: affectedTime(reach, record) };
  });
}

/** The file's problems: all of them, or those that may make the answer for `window` wrong. */
export function problemsOf(file: CalendarFile, window?: Interval): Problem[] {
  if (window && file.outline.findings.list.every(({ reach }) => reach === "nothing")) return [];
  const all = located.get(file) ?? locate(file);
  located.set(file, all);
  return all
    .filter(
      ({ affected }) => !window || (affected && affected.startMs < window.endMs && affected.endMs > window.startMs),
    )
    .map(({ problem }) => problem);
}
