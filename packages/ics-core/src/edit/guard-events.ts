import { quote } from "../base/text.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { differingKeys, type Meaning } from "../model/meaning.js";
import { plainLines } from "../model/spelling.js";
import { decodeText } from "../syntax/encoding.js";
import { UTC } from "../time/zone.js";
import { editFailed } from "./file-edit.js";
import { notEditable } from "./file-format.js";
import type { Comparison, Subject } from "./guard.js";
import { listEvents, shownRecord } from "./hidden-events.js";
import { ALL_KEYS, keyOfOverride } from "./target.js";
import { ALL_DAY_FLAG, type Times } from "./time-style.js";

/** The stamps of a version, and the times, which are judged by the occurrences that they give. */
const UNCOMPARED = [
  ...["UID", "DTSTAMP", "SEQUENCE", "LAST-MODIFIED"],
  ...["DTSTART", "DTEND", "DURATION", ALL_DAY_FLAG, "RECURRENCE-ID", "RRULE", "EXRULE", "RDATE", "EXDATE"],
];
const UNCOMPARED_LINE = /* @__PURE__ */ new RegExp(`^(?:${UNCOMPARED.join("|")})[;:].*[\\r\\n]+`, "gm");

/** What a VEVENT says, apart from its times, its stamps and the `ignored` lines. */
export function otherLinesOf(record: EventRecord, ignored: readonly string[]): Meaning {
  const event = record.decode();
  const counts = ({ name }: { name: string }): boolean => !UNCOMPARED.includes(name) && !ignored.includes(name);
  return plainLines({ ...event, properties: event.properties.filter(counts), children: event.children.filter(counts) });
}

/** The names of the lines, other than times, that differ in meaning. */
function differingLines(old: EventRecord, edited: EventRecord, ignored: readonly string[]): string[] {
  // Most lines are copied, and comparing their text is much quicker than comparing their meaning.
  const textOf = ({ file, span }: EventRecord): string =>
    decodeText(file.bytes.subarray(span.start, span.end)).replace(UNCOMPARED_LINE, "");
  if (textOf(old) === textOf(edited)) return [];
  return differingKeys(otherLinesOf(old, ignored), otherLinesOf(edited, ignored));
}

function wouldAlso(verb: string, before: CalendarFile, row: number): Error {
  return editFailed(`it would also ${verb} ${listEvents(before, [row])}`);
}

/** Whether the VEVENT stands only for occurrences that the edit is for. */
function isMeant({ records, asked: { keys }, viewer }: Comparison, record: EventRecord): boolean {
  if (!records.has(record)) return false;
  if (keys === ALL_KEYS || !record.recurrenceId) return keys === ALL_KEYS;
  const key = keyOfOverride(record, viewer);
  return key >= keys[0] && key <= keys[1];
}

function checkRemoved(comparison: Comparison, record: EventRecord): void {
  const { before, records, asked } = comparison;
  // A cancelled override holds no occurrence. If one comes back without it, the check of the occurrences notices.
  if (record.cancelled && record.recurrenceId && records.has(record)) return;
  const mayGo = asked.effect === "remove" || asked.effect === "replace";
  if (!mayGo || !isMeant(comparison, record)) throw wouldAlso("remove", before, record.row);
}

function checkRewritten(comparison: Comparison, row: number, newRow: number): void {
  const { before, after, records, viewer, asked } = comparison;
  if (!after.eventRows.has(newRow)) throw wouldAlso("damage", before, row);
  const [old, edited] = [before.eventRows.record(row), after.eventRows.record(newRow)];
  const meant = isMeant(comparison, old);
  const [name] = differingLines(old, edited, meant ? (asked.lines ?? []) : []);
  if (name !== undefined) throw wouldAlso(`change ${quote(name)} of`, before, row);
  const times = asked.times?.get(row);
  const isAt = ({ style, startMs, lengthMs }: Times): boolean =>
    edited.timing.isDate === style.isDate &&
    edited.timing.intervalFrom(style.isDate ? UTC : viewer).startMs === startMs + Math.min(0, lengthMs);
  if (times && !isAt(times)) throw wouldAlso("misplace", before, row);
  // The start of a series moves when it is cut, so a master is judged by its occurrences.
  if ((meant && asked.effect !== "keep") || (old.series?.master === old && records.has(old))) return;
  const [was, is] = [old, edited].map(({ timing }) => timing.intervalFrom(viewer));
  if (was?.startMs !== is?.startMs || was?.endMs !== is?.endMs) throw wouldAlso("move", before, row);
}

/** Checks every VEVENT of the old file. Returns the rows of those that are removed without having been shown. */
export function checkEvents(comparison: Comparison): number[] {
  const { before, after, edit, newRows, viewer, asked } = comparison;
  const hidden: number[] = [];
  newRows.forEach((newRow, row) => {
    if (newRow === -1) {
      const record = shownRecord(before, row, viewer);
      if (record) checkRemoved(comparison, record);
      // A cancelled override may hold a note. So it is named when a new rule lacks its date.
      if (!record || (record.cancelled && record.recurrenceId && asked.effect === "replace")) hidden.push(row);
    } else if (edit.isRewritten(row)) checkRewritten(comparison, row, newRow);
    else if (before.outline.events.lengthOf(row) !== after.outline.events.lengthOf(newRow))
      throw wouldAlso("change", before, row);
  });
  return hidden;
}

/**
 * Checks that what was shown with the edited uids still is, and that nothing outdated comes back. Returns the rows of
 * the hidden overrides that a new rule brings into view.
 */
export function checkVisibility(comparison: Comparison, { uids, newUids }: Subject): number[] {
  const { before, after, newRows, viewer, asked } = comparison;
  for (const { row, cancelled } of recordsOf(before, uids)) {
    const newRow = newRows[row] as number;
    if (newRow !== -1 && !cancelled && shownRecord(before, row, viewer) && !shownRecord(after, newRow, viewer))
      throw wouldAlso("hide", before, row);
  }

  const oldRows = new Int32Array(after.outline.events.size).fill(-1);
  newRows.forEach((newRow, row) => {
    if (newRow !== -1) oldRows[newRow] = row;
  });
  return recordsOf(after, [...uids, ...newUids]).flatMap((edited) => {
    const row = oldRows[edited.row] as number;
    if (row === -1 && after.sectionOf(edited).method === "CANCEL") {
      const next = "Use another calendar, or remove that line.";
      throw notEditable(`The file has METHOD:CANCEL, so an event that is added to it counts as cancelled. ${next}`);
    }
    if (row === -1 || edited.cancelled) return [];
    if (shownRecord(before, row, viewer) || !shownRecord(after, edited.row, viewer)) return [];
    const meant = before.eventRows.has(row) && isMeant(comparison, before.eventRows.record(row));
    if (meant && asked.effect === "restore") return [];
    if (meant && asked.effect === "replace") return row;
    throw wouldAlso("bring back the outdated", before, row);
  });
}

export function recordsOf(file: CalendarFile, uids: readonly string[]): EventRecord[] {
  return [...new Set(uids)].flatMap((uid) => file.byUid.find(uid));
}
