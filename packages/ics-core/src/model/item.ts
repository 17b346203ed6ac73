import { readComponent, type Span } from "../syntax/component.js";
import { CALENDAR_HEAD } from "../syntax/content-line.js";
import type { Section } from "../syntax/indexing/outline.js";
import { commonEnds, isBreak, joinBytes, portableText, skipBreaks, unfoldText } from "../syntax/lines.js";
import { tzidsIn } from "../time/vtimezone/tzid.js";
import { type Calendar, fileOf } from "./calendar.js";
import type { CalendarFile } from "./calendar-file.js";
import { entriesByUid, type Part, partsOf } from "./part.js";

/** Everything in a calendar with one UID: an event, a series with its overrides, or a task. */
export interface Item {
  uid: string;
  /** A whole VCALENDAR, with the VTIMEZONEs that the item uses. */
  bytes: Uint8Array;
  /** What its provider keeps beside the text, such as Google's colours, as JSON. Only that provider reads it. */
  native?: unknown;
  /** The part of that which people add, in a form that can be compared. Absent when there is none. */
  extras?: string | undefined;
  /** Set when it comes from elsewhere. A provider then keeps what it can of it, where it would refuse an edit. */
  isImported?: true;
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

/** The uids of a calendar's events. */
export function eventUidsOf(calendar: Calendar): string[] {
  return [...fileOf(calendar).rowsByUid.keys()];
}

/** The uids of all its items. */
export function uidsOf(calendar: Calendar): string[] {
  const entries = entriesByUid(fileOf(calendar));
  return entries.size === 0 ? eventUidsOf(calendar) : [...new Set([...eventUidsOf(calendar), ...entries.keys()])];
}

function copyOf(bytes: Uint8Array, { start, end }: Span): Uint8Array[] {
  const part = bytes.subarray(start, skipBreaks(bytes, end));
  return isBreak(part.at(-1)) ? [part] : [part, ascii("\r\n")];
}

/** The BEGIN line and the properties of a VCALENDAR, and its END line. A METHOD stays only if it cancels the events. */
export function frameOf(
  { bytes, outline }: CalendarFile,
  { start, closingLine, firstRow, entries, method }: Section,
): [Uint8Array, Uint8Array] {
  // The properties come before the events, and reading all events for each item would be slow.
  const end = Math.min(
    closingLine ?? start,
    firstRow < outline.events.size ? outline.events.span(firstRow).start : (entries[0]?.start ?? Infinity),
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
  const { bytes } = file;
  const parts = partsOf(file, uid);
  if (!parts[0]) return undefined;
  const zones = new Map<string, Span>();
  for (const part of parts) {
    for (const tzid of tzidsIn(unfoldText(portableText(bytes, part)))) {
      const definition = file.zones.definitionOf(tzid, part.section);
      if (definition) zones.set(tzid.toLowerCase(), definition);
    }
  }
  const [head, tail] = frameOf(file, parts[0].section);
  const spans = [...zones.values(), ...parts];
  return { uid, bytes: joinBytes([head, ...spans.flatMap((span) => copyOf(bytes, span)), tail]) };
}

/** The uids of the items that a change of the bytes from `start` to `end` may have changed, in the order of the file. */
function uidsWithin(file: CalendarFile, start: number, end: number): string[] {
  const { events, findings } = file.outline;
  // A derived uid is numbered among its likes, wherever they are.
  const isDerived = findings.list.some(({ code }) => code === "missing_uid");
  // The events on either side are taken too, since a line may have joined them or left them.
  const first = isDerived ? 0 : Math.max(0, events.firstRowFrom(start) - 1);
  const last = Math.min(events.size - 1, isDerived ? events.size : events.firstRowFrom(end) + 1);
  const uids = new Set(Array.from({ length: last - first + 1 }, (_, index) => file.uidAt(first + index)));
  uids.delete("");
  const firstRowOf = (uid: string): number => file.rowsOf(uid)[0] as number;
  return [...[...uids].sort((a, b) => firstRowOf(a) - firstRowOf(b)), ...entriesByUid(file).keys()];
}

/** The items whose bytes differ between a calendar and the result of an edit of it. */
export function changesBetween(before: Calendar, after: Calendar): Change[] {
  const [old, edited] = [fileOf(before), fileOf(after)];
  const isSamePart = (a: Part, b: Part): boolean => {
    let left = a.end - a.start;
    if (left !== b.end - b.start) return false;
    while (left > 0 && old.bytes[a.end - left] === edited.bytes[b.end - left]) left--;
    return left === 0;
  };
  const isChanged = (uid: string): boolean => {
    const [a, b] = [partsOf(old, uid), partsOf(edited, uid)];
    return a.length !== b.length || a.some((part, index) => !isSamePart(part, b[index] as Part));
  };
  const { head, tail } = commonEnds(old.bytes, edited.bytes);
  return [...new Set([old, edited].flatMap((file) => uidsWithin(file, head, file.bytes.length - tail)))]
    .filter(isChanged)
    .map((uid) => ({ uid, before: itemOf(before, uid), after: itemOf(after, uid) }));
}
