import { allowanceFor, withinBudget } from "../base/budget.js";
import type { ProblemCode } from "../base/codes.js";
import type { Finding } from "../syntax/indexing/outline.js";
import { lineNumbers } from "../syntax/lines.js";
import { ALL_TIME, type Interval } from "../time/civil.js";
import type { CalendarFile } from "./calendar-file.js";
import type { EventRecord } from "./event-record.js";
import { boundsOf } from "./event-rows.js";

/** Something in a file that was skipped or guessed. */
export interface Problem {
  /** Counted from 1. */
  readonly line: number;
  readonly uid?: string;
  /** A stable snake_case name, such as `unreadable_start` or `unknown_zone`. */
  readonly code: ProblemCode;
  readonly reason: string;
}

/** A problem, with the event that it is in if that has a place in time. */
export interface LocatedProblem {
  problem: Problem;
  finding: Finding;
  record: EventRecord | undefined;
  /** The stretch of time in which it may make an answer wrong, as far as its kind alone tells. */
  affected: Interval | undefined;
}

const located = new WeakMap<CalendarFile, LocatedProblem[]>();

function affectedTime({ reach }: Finding, record: EventRecord | undefined): Interval | undefined {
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
  return findings.flatMap((finding, index) => {
    const { offset, code, reason } = finding;
    const row = outline.events.rowAt(offset);
    // An unknown zone is reported once for an event, although several of its lines may name it.
    if (row !== undefined && code === "unknown_zone" && seen.size === seen.add(`${row} ${reason}`).size) return [];
    const record = row !== undefined && eventRows.has(row) ? eventRows.record(row) : undefined;
    const uid = record?.uid ?? (row === undefined ? "" : file.writtenUid(row));
    const problem = Object.freeze({ line: lines[index] as number, ...(uid ? { uid } : {}), code, reason });
    return { problem, finding, record, affected: affectedTime(finding, record) };
  });
}

export function locatedIn(file: CalendarFile): LocatedProblem[] {
  const all = located.get(file) ?? withinBudget(allowanceFor(file.bytes.length), () => locate(file));
  located.set(file, all);
  return all;
}

export function mayAffect({ affected }: LocatedProblem, window: Interval): boolean {
  return affected !== undefined && affected.startMs < window.endMs && affected.endMs > window.startMs;
}

/** The file's problems: all of them, or those whose kind may make an answer for `window` wrong. */
export function problemsOf(file: CalendarFile, window?: Interval): Problem[] {
  return locatedIn(file).flatMap((one) => (!window || mayAffect(one, window) ? one.problem : []));
}
