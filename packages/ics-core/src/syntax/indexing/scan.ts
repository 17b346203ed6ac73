import { componentNamedBy } from "../component.js";
import { decodeText } from "../encoding.js";
import { isBreak, isFoldMark, nextBreak, skipByteOrderMark } from "../lines.js";
import { keywordOf, readProperty, valueAt } from "../property.js";
import { Cursor, Name, NO_NAME } from "./cursor.js";
import { Outline } from "./outline.js";

const COLON = 58;
const SEMICOLON = 59;
/** A BEGIN or END line of this many bytes or fewer is too short to hide an indented event. */
const PLAIN_BOUNDARY_BYTES = 20;

function skipLeadingSpace(bytes: Uint8Array): number {
  let at = skipByteOrderMark(bytes, 0);
  while (isBreak(bytes[at]) || isFoldMark(bytes[at])) at++;
  return at;
}

function readComponentName(bytes: Uint8Array, cursor: Cursor): string | undefined {
  const nameEnd = cursor.at++;
  const name = cursor.readName();
  if (name === Name.VEVENT) return "VEVENT";
  if (name === Name.VALARM) return "VALARM";
  if (name === Name.VCALENDAR) return "VCALENDAR";
  const property = readProperty(bytes, nameEnd);
  return property && componentNamedBy(property);
}

/** Follows the BEGIN or END line whose name the cursor has just read. */
function readBoundary(bytes: Uint8Array, cursor: Cursor, outline: Outline, isBegin: boolean, lineStart: number): void {
  const component = readComponentName(bytes, cursor);
  const stopsInName = cursor.at === bytes.length;
  cursor.skipLine();
  if (cursor.at - lineStart > PLAIN_BOUNDARY_BYTES) noteIndentedEvent(bytes, outline, lineStart, cursor.at);
  if (component === undefined) noteUnreadableLine(outline, lineStart);
  else if (isBegin) outline.begin(component, lineStart);
  // `END:VCAL` as the very last bytes means that the file is cut off, so it closes nothing.
  else if (!stopsInName || component === outline.innermost || !outline.innermost?.startsWith(component)) {
    outline.end(component, lineStart, cursor.at);
  }
}

function readCalendarLine(bytes: Uint8Array, { section, findings }: Outline, name: number, nameEnd: number): void {
  if (name === Name["X-WR-TIMEZONE"]) section.zoneLine ||= nameEnd;
  else if (name === Name["X-WR-CALNAME"] || name === Name.NAME) section.nameLine ||= nameEnd;
  else if (name === Name.METHOD) {
    const method = keywordOf(valueAt(bytes, nameEnd));
    section.method = (section.method ?? method) === method ? method : "";
  } else if (name === Name.VERSION && valueAt(bytes, nameEnd).trim() === "1.0") {
    const reason =
      "This is a vCalendar 1.0 file, which is only partly read: its rules, zone and TRANSP are not. Export it as iCalendar.";
    findings.add(nameEnd, "vcalendar", "anywhere", reason);
  }
}

function readLine(bytes: Uint8Array, cursor: Cursor, outline: Outline): void {
  const lineStart = cursor.at;
  const name = cursor.readName();
  const nameEnd = cursor.at;
  const delimiter = nameEnd < bytes.length ? bytes[nameEnd] : 0;
  if (name === NO_NAME || (delimiter !== COLON && delimiter !== SEMICOLON)) {
    cursor.at = skipByteOrderMark(bytes, lineStart);
    if (cursor.at > lineStart) return;
    noteUnreadableLine(outline, lineStart, name);
  } else if (name <= Name.EXDATE) {
    if (outline.innermost === "VEVENT") {
      if (!outline.events.record(name, nameEnd) && name === Name.DTSTART) noteSecondStart(bytes, outline, nameEnd);
      cursor.skipLine();
      return;
    }
  } else if (name === Name.BEGIN || name === Name.END) {
    readBoundary(bytes, cursor, outline, name === Name.BEGIN, lineStart);
    return;
  } else if (outline.innermost === "VCALENDAR") readCalendarLine(bytes, outline, name, nameEnd);
  cursor.skipLine();
  if (outline.innermost === "VCALENDAR") noteIndentedEvent(bytes, outline, lineStart, cursor.at);
}

const FIRST_LINE = "BEGIN:VCALENDAR";

/** Whether the input stops within the first line of a further VCALENDAR, before any component is open. */
function stopsInFirstLine(bytes: Uint8Array): boolean {
  const tail = decodeText(bytes.subarray(-2 * FIRST_LINE.length)).toUpperCase();
  const lastLine = /[\r\n]\ufeff?([A-Z:]+)\s*$/.exec(tail)?.[1];
  return lastLine !== undefined && FIRST_LINE.startsWith(lastLine);
}

/** Makes one pass over the bytes, and records where the components and their lines are. It decodes almost nothing. */
export function scan(bytes: Uint8Array): Outline {
  const outline = new Outline();
  const cursor = new Cursor(bytes);
  cursor.at = skipLeadingSpace(bytes);
  while (cursor.at < bytes.length) readLine(bytes, cursor, outline);
  outline.cutOff();
  outline.truncated ||= stopsInFirstLine(bytes);
  return outline;
}

// Hand-written templates damage files in ways that would silently lose busy time. The next functions report such
// damage.

const LETTER_B = 98;

/** Reports a line that is not `NAME:value`. `name` is the name that it begins with, when that is known. */
function noteUnreadableLine(outline: Outline, lineStart: number, name?: number): void {
  if (outline.innermost === undefined) return;
  const placesEvent = name === Name.DTEND || name === Name.RRULE || name === Name.RDATE;
  const reach = placesEvent && outline.innermost === "VEVENT" ? "onward" : "nothing";
  outline.findings.add(lineStart, "unreadable_line", reach, "The line is not of the form NAME:value, and is skipped.");
}

/** Reports a second DTSTART, which means that two events have run together, unless it repeats the first one. */
function noteSecondStart(bytes: Uint8Array, { events, findings }: Outline, nameEnd: number): void {
  const firstEnd = events.cell(events.size - 1, Name.DTSTART);
  // Only nearby lines are compared, because decoding a huge first line again for each later one would be slow.
  const isShort = nameEnd - firstEnd < 1000;
  if (isShort && valueAt(bytes, firstEnd) === valueAt(bytes, nameEnd)) return;
  const reason = "The event has a second DTSTART, which is skipped. An END:VEVENT and a BEGIN:VEVENT may be damaged.";
  findings.add(nameEnd, "second_start", "anywhere", reason);
}

/**
 * Reports an indented BEGIN:VEVENT in the line from `start` to `end`. Parsers read it as a continuation of that line.
 */
function noteIndentedEvent(bytes: Uint8Array, { findings }: Outline, start: number, end: number): void {
  for (let at = nextBreak(bytes, start); at < end; at = nextBreak(bytes, at)) {
    while (isBreak(bytes[at]) || isFoldMark(bytes[at])) at++;
    if (at >= end || ((bytes[at] as number) | 32) !== LETTER_B) continue;
    if (!/^BEGIN:(?:VEVENT|VFREEBUSY)\s/i.test(decodeText(bytes.subarray(at, at + 16)))) continue;
    const reason =
      "Indented lines continue the line before them, so the events here are skipped. Remove the indentation.";
    findings.add(at, "indented_event", "anywhere", reason);
    return;
  }
}
