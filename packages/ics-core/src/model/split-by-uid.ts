import { type Component, readComponent, type Span } from "../syntax/component.js";
import { CALENDAR_HEAD } from "../syntax/content-line.js";
import { Name } from "../syntax/indexing/cursor.js";
import type { Section } from "../syntax/indexing/outline.js";
import { isBreak, joinBytes, skipBreaks } from "../syntax/lines.js";
import { unescapeText, valueAt } from "../syntax/property.js";
import { normalizeTzid } from "../time/vtimezone/tzid.js";
import { fileOf, parseCalendar } from "./calendar.js";
import type { CalendarFile } from "./calendar-file.js";

const ascii = (text: string): Uint8Array => new TextEncoder().encode(text);

/** The TZIDs that a component and those in it refer to. */
function tzidsOf({ properties, children }: Component): string[] {
  const own = properties.flatMap(({ parameters }) => parameters.get("TZID") ?? []).map(normalizeTzid);
  return [...new Set([...own, ...children.flatMap(tzidsOf)])];
}

/** The uid of each VEVENT, by row: of outdated and unreadable ones too, and derived where the engine derives one. */
export function uidsByRow({ bytes, outline, placed }: CalendarFile): string[] {
  const { events } = outline;
  const uids = new Array<string | undefined>(events.size).fill(undefined);
  for (const { row, uid } of placed) uids[row] = uid;
  return uids.map((uid, row) => uid ?? unescapeText(valueAt(bytes, events.cell(row, Name.UID))).trim());
}

function copyOf(bytes: Uint8Array, { start, end }: Span): Uint8Array[] {
  const part = bytes.subarray(start, skipBreaks(bytes, end));
  return isBreak(part.at(-1)) ? [part] : [part, ascii("\r\n")];
}

/** The BEGIN line and the properties of a VCALENDAR but METHOD, and its END line. */
function frameOf({ bytes }: CalendarFile, { start, closingLine }: Section): [Uint8Array, Uint8Array] {
  const calendar = closingLine === undefined ? undefined : readComponent(bytes, { start, end: closingLine });
  const kept = calendar?.properties.filter(({ name }) => name !== "METHOD") ?? [];
  const head = joinBytes(kept.flatMap((line) => copyOf(bytes, line)));
  if (kept.length === 0) return [ascii(CALENDAR_HEAD), ascii("END:VCALENDAR\r\n")];
  const newline = head.at(-1) === 13 ? "\r" : head.at(-2) === 13 ? "\r\n" : "\n";
  return [joinBytes([ascii(`BEGIN:VCALENDAR${newline}`), head]), ascii(`END:VCALENDAR${newline}`)];
}

/**
 * One whole VCALENDAR for each uid among the VEVENTs, in the order of the file, with the VTIMEZONEs that it uses and no
 * METHOD. Lines keep their bytes, except that UTF-16 becomes UTF-8.
 */
export function splitByUid(input: Uint8Array): Map<string, Uint8Array> {
  const file = fileOf(parseCalendar(input));
  const { bytes, outline } = file;
  const groups = new Map<string, { section: Section; zones: Map<string, Span>; events: Span[] }>();
  uidsByRow(file).forEach((uid, row) => {
    if (uid === "") return;
    const section = outline.sections.findLast(({ firstRow }) => firstRow <= row) as Section;
    const group = groups.get(uid) ?? { section, zones: new Map<string, Span>(), events: [] as Span[] };
    const span = outline.events.span(row);
    group.events.push(span);
    for (const tzid of tzidsOf(readComponent(bytes, span))) {
      const definition = file.zones.definitionOf(tzid, section);
      if (definition) group.zones.set(tzid.toLowerCase(), definition);
    }
    groups.set(uid, group);
  });

  const frames = new Map(outline.sections.map((section) => [section, frameOf(file, section)]));
  const objects = new Map<string, Uint8Array>();
  for (const [uid, { section, zones, events }] of groups) {
    const [head, tail] = frames.get(section) as [Uint8Array, Uint8Array];
    objects.set(uid, joinBytes([head, ...[...zones.values(), ...events].flatMap((span) => copyOf(bytes, span)), tail]));
  }
  return objects;
}
