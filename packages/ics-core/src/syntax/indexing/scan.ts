import { componentNamedBy } from "../component.js";
import { decodeText } from "../encoding.js";
import { isBreak, isFoldMark, skipByteOrderMark } from "../lines.js";
import { keywordOf, readProperty, valueAt } from "../property.js";
import { Cursor, Name, NO_NAME, OTHER_NAME } from "./cursor.js";
import { noteIndentedEvent, noteLineInAlarm, noteMisspeltLine, noteSecondStart, noteUnreadableLine } from "./damage.js";
import { Outline } from "./outline.js";
import { readPlainLines } from "./plain-lines.js";

const [HYPHEN, COLON, SEMICOLON, LETTER_X] = [45, 58, 59, 120];
/** A BEGIN or END line of this many bytes or fewer is too short to hide an indented event. */
const PLAIN_BOUNDARY_BYTES = 20;

const IN_ALARMS = new Set<number>([Name.UID, Name.SUMMARY, Name.DESCRIPTION, Name.DURATION]);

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
  if (component === undefined) noteUnreadableLine(bytes, outline, lineStart);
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

/** Whether the line's name begins with `X-`. */
function isExtension(bytes: Uint8Array, lineStart: number): boolean {
  return ((bytes[lineStart] as number) | 32) === LETTER_X && bytes[lineStart + 1] === HYPHEN;
}

function readLine(bytes: Uint8Array, cursor: Cursor, outline: Outline): void {
  const lineStart = cursor.at;
  const name = cursor.readName();
  const nameEnd = cursor.at;
  const delimiter = nameEnd < bytes.length ? bytes[nameEnd] : 0;
  if (name === NO_NAME || (delimiter !== COLON && delimiter !== SEMICOLON)) {
    cursor.at = skipByteOrderMark(bytes, lineStart);
    if (cursor.at > lineStart) return;
    noteUnreadableLine(bytes, outline, lineStart);
  } else if (name <= Name.EXDATE) {
    if (outline.innermost === "VEVENT") {
      if (!outline.events.record(name, nameEnd) && name === Name.DTSTART) noteSecondStart(bytes, outline, nameEnd);
      cursor.skipLine();
      return;
    }
    if (!IN_ALARMS.has(name) && outline.isInAlarmOfEvent) noteLineInAlarm(bytes, outline, lineStart);
  } else if (name === Name.BEGIN || name === Name.END) {
    readBoundary(bytes, cursor, outline, name === Name.BEGIN, lineStart);
    return;
  } else if (outline.innermost === "VCALENDAR") readCalendarLine(bytes, outline, name, nameEnd);
  else if (name === OTHER_NAME && !isExtension(bytes, lineStart)) noteMisspeltLine(bytes, outline, lineStart);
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
  while (cursor.at < bytes.length) {
    readLine(bytes, cursor, outline);
    if (outline.innermost === "VEVENT") cursor.at = readPlainLines(bytes, cursor.words, cursor.at, outline);
  }
  outline.cutOff();
  outline.truncated ||= stopsInFirstLine(bytes);
  return outline;
}
