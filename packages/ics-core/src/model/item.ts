import { type Component, readComponent, type Span } from "../syntax/component.js";
import { CALENDAR_HEAD } from "../syntax/content-line.js";
import type { Section } from "../syntax/indexing/outline.js";
import { isBreak, joinBytes, skipBreaks } from "../syntax/lines.js";
import { normalizeTzid } from "../time/vtimezone/tzid.js";
import { type Calendar, fileOf } from "./calendar.js";
import type { CalendarFile } from "./calendar-file.js";

/** Everything in a calendar with one UID: an event, or a series with its overrides. */
export interface Item {
  uid: string;
  /** A whole VCALENDAR, with the VTIMEZONEs that the item uses. */
  bytes: Uint8Array;
  /** What its provider keeps beside the text, such as Google's colours, as JSON. Only that provider reads it. */
  native?: unknown;
  /** The part of that which people add, in a form that can be compared. Absent when there is none. */
  extras?: string | undefined;
}

/** One item before and after. A new item has no `before`, and a deleted one no `after`. */
export interface Change {
  uid: string;
  before?: Item | undefined;
  after?: Item | undefined;
}

/** A calendar together with the bytes that it was parsed from. */
export interface CalendarText {
  bytes: Uint8Array;
  calendar: Calendar;
}

const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

/** The TZIDs that a component and those in it refer to. */
function tzidsOf({ properties, children }: Component): string[] {
  const own = properties.flatMap(({ parameters }) => parameters.get("TZID") ?? []).map(normalizeTzid);
  return [...new Set([...own, ...children.flatMap(tzidsOf)])];
}

export function uidsOf(calendar: Calendar): string[] {
  return [...fileOf(calendar).rowsByUid.keys()];
}

function copyOf(bytes: Uint8Array, { start, end }: Span): Uint8Array[] {
  const part = bytes.subarray(start, skipBreaks(bytes, end));
  return isBreak(part.at(-1)) ? [part] : [part, ascii("\r\n")];
}

/** The BEGIN line and the properties of a VCALENDAR, and its END line. A METHOD stays only if it cancels the events. */
function frameOf(
  { bytes, outline }: CalendarFile,
  { start, closingLine, firstRow, method }: Section,
): [Uint8Array, Uint8Array] {
  // The properties come before the events, and reading all events for each item would be slow.
  const end = Math.min(
    closingLine ?? start,
    firstRow < outline.events.size ? outline.events.span(firstRow).start : Infinity,
  );
  const kept =
    end > start
      ? readComponent(bytes, { start, end }).properties.filter(({ name }) => name !== "METHOD" || method === "CANCEL")
      : [];
  const head = joinBytes(kept.flatMap((line) => copyOf(bytes, line)));
  if (kept.length === 0) return [ascii(CALENDAR_HEAD), ascii("END:VCALENDAR\r\n")];
  const newline = head.at(-1) === 13 ? "\r" : head.at(-2) === 13 ? "\r\n" : "\n";
  return [joinBytes([ascii(`BEGIN:VCALENDAR${newline}`), head]), ascii(`END:VCALENDAR${newline}`)];
}

/** The item with this uid, if there is one. Its lines keep their bytes, except that UTF-16 becomes UTF-8. */
export function itemOf(calendar: Calendar, uid: string): Item | undefined {
  const file = fileOf(calendar);
  const { bytes, outline } = file;
  const rows = file.rowsByUid.get(uid);
  if (!rows) return undefined;
  const sectionOf = (row: number): Section => outline.sections[file.sectionIndexOf(row)] as Section;
  const zones = new Map<string, Span>();
  for (const row of rows) {
    for (const tzid of tzidsOf(readComponent(bytes, outline.events.span(row)))) {
      const definition = file.zones.definitionOf(tzid, sectionOf(row));
      if (definition) zones.set(tzid.toLowerCase(), definition);
    }
  }
  const [head, tail] = frameOf(file, sectionOf(rows[0] as number));
  const spans = [...zones.values(), ...rows.map((row) => outline.events.span(row))];
  return { uid, bytes: joinBytes([head, ...spans.flatMap((span) => copyOf(bytes, span)), tail]) };
}

/** The items whose bytes differ between a calendar and the result of an edit of it. */
export function changesBetween(before: Calendar, after: Calendar): Change[] {
  const [old, edited] = [fileOf(before), fileOf(after)];
  const isSameEvent = (oldRow: number, editedRow: number): boolean => {
    const [a, b] = [old.outline.events.span(oldRow), edited.outline.events.span(editedRow)];
    let left = a.end - a.start;
    if (left !== b.end - b.start) return false;
    while (left > 0 && old.bytes[a.end - left] === edited.bytes[b.end - left]) left--;
    return left === 0;
  };
  const isChanged = (uid: string): boolean => {
    const [a = [], b = []] = [old.rowsByUid.get(uid), edited.rowsByUid.get(uid)];
    return a.length !== b.length || a.some((row, index) => !isSameEvent(row, b[index] as number));
  };
  return [...new Set([...uidsOf(before), ...uidsOf(after)])]
    .filter(isChanged)
    .map((uid) => ({ uid, before: itemOf(before, uid), after: itemOf(after, uid) }));
}
