import { foldLine } from "./content-line.js";
import { decodeSpan, decodeText, wellFormedText } from "./encoding.js";

const LF = 10;
const CR = 13;
export const EQUALS = 61;

export function isBreak(byte: number | undefined): boolean {
  return byte === LF || byte === CR;
}

/** Whether a line that begins with this byte continues the one before it. */
export function isFoldMark(byte: number | undefined): boolean {
  return byte === 32 || byte === 9;
}

/** Skips a run of line breaks. Blank lines are ignored, even inside a fold, because CR CR LF files are common. */
export function skipBreaks(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && isBreak(bytes[at])) at++;
  return at;
}

/** Skips the byte order mark that begins a file, and each part of files that were joined. */
export function skipByteOrderMark(bytes: Uint8Array, at: number): number {
  return bytes[at] === 0xef && bytes[at + 1] === 0xbb && bytes[at + 2] === 0xbf ? at + 3 : at;
}

/** The next line break, folded or not, or the end of the input. */
export function nextBreak(bytes: Uint8Array, from: number): number {
  let at = from;
  while (at < bytes.length && !isBreak(bytes[at])) at++;
  return at;
}

/** Where the content line that holds `from` ends: before its closing line break. */
export function lineEnd(bytes: Uint8Array, from: number): number {
  for (let at = from; ; ) {
    const end = nextBreak(bytes, at);
    at = skipBreaks(bytes, end);
    if (at === bytes.length) return end;
    if (isFoldMark(bytes[at])) continue;
    if (bytes[end - 1] !== EQUALS || !isSoftBreak(bytes, from, at)) return end;
  }
}

/** How far into a line its parameters are looked for, and how much of the next line is looked at. */
const HEAD_BYTES = 120;

/**
 * Whether the line at `next` continues quoted-printable text, whose lines end in `=` and are not indented. A line that
 * looks like a property does not, so that a stray `=` cannot hide an event's times.
 */
function isSoftBreak(bytes: Uint8Array, from: number, next: number): boolean {
  const headAt = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + HEAD_BYTES));
  return /^[^:]*QUOTED-PRINTABLE/i.test(headAt(from)) && !/^[A-Z][A-Z-]{2,}[:;]/.test(headAt(next));
}

/** The text of part of one content line. It is unfolded before it is decoded, since a fold may split a character. */
export function unfold(bytes: Uint8Array, start: number, end: number): string {
  if (nextBreak(bytes, start) >= end) return decodeSpan(bytes, start, end);
  const joined = new Uint8Array(end - start);
  let length = 0;
  for (let at = start; at < end; at++) {
    const byte = bytes[at] as number;
    if (isBreak(byte)) at = skipBreaks(bytes, at);
    else joined[length++] = byte;
  }
  return decodeText(joined.subarray(0, length));
}

/** Whether every line ends in CRLF, and none is empty. A pattern would take several times as long to find that out. */
function hasOnlyCrlf(text: string): boolean {
  let start = 0;
  while (start < text.length) {
    const end = text.indexOf("\r", start);
    if (end <= start || text.indexOf("\n", start) !== end + 1) return false;
    start = end + 2;
  }
  return true;
}

/** Whole lines as text with CRLF, whatever their encoding and line ends. */
export function portableText(bytes: Uint8Array, { start, end }: { start: number; end: number }): string {
  let text = wellFormedText(bytes.subarray(start, end));
  if (text === undefined) {
    text = "";
    // A line that is not UTF-8 is folded anew, since it may only be a fold that splits one of its characters.
    for (let at = start; at < end; at = skipBreaks(bytes, lineEnd(bytes, at))) {
      const line = bytes.subarray(at, lineEnd(bytes, at));
      text += `${wellFormedText(line) ?? foldLine(unfold(line, 0, line.length))}\r\n`;
    }
  }
  return hasOnlyCrlf(text) ? text : `${text}\n`.replace(/[\r\n]+/g, "\r\n");
}

/** Text with CRLF, without its folds. */
export function unfoldText(text: string): string {
  return text.replace(/\r\n[ \t]/g, "");
}

/** The line numbers, from 1, of ascending offsets. */
export function lineNumbers(bytes: Uint8Array, offsets: readonly number[]): number[] {
  let line = 1;
  let at = 0;
  return offsets.map((offset) => {
    for (; at < offset; at++) if (bytes[at] === LF || (bytes[at] === CR && bytes[at + 1] !== LF)) line++;
    return line;
  });
}

const viewOf = ({ buffer, byteOffset, length }: Uint8Array): DataView => new DataView(buffer, byteOffset, length);

/** The number of LF bytes before `end`. */
export function countLineFeeds(bytes: Uint8Array, end: number): number {
  const words = viewOf(bytes);
  let count = 0;
  let at = 0;
  for (; at + 4 <= end; at += 4) {
    // This leaves the top bit of each byte that is an LF, and the multiplication adds those bits up.
    const word = words.getInt32(at, true) ^ 0x0a0a0a0a;
    const marks = ~(((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word | 0x7f7f7f7f);
    count += Math.imul(marks >>> 7, 0x01010101) >>> 24;
  }
  for (; at < end; at++) if (bytes[at] === LF) count++;
  return count;
}

/** How many bytes two texts have in common at their starts, and how many of the rest at their ends. */
export function commonEnds(a: Uint8Array, b: Uint8Array): { head: number; tail: number } {
  const shorter = Math.min(a.length, b.length);
  const head = commonHead(a, b, shorter);
  return { head, tail: commonTail(a, b, shorter - head) };
}

function commonHead(a: Uint8Array, b: Uint8Array, most: number): number {
  const [wordsOfA, wordsOfB] = [viewOf(a), viewOf(b)];
  let count = 0;
  while (count + 4 <= most && wordsOfA.getInt32(count, true) === wordsOfB.getInt32(count, true)) count += 4;
  while (count < most && a[count] === b[count]) count++;
  return count;
}

function commonTail(a: Uint8Array, b: Uint8Array, most: number): number {
  const [wordsOfA, wordsOfB] = [viewOf(a), viewOf(b)];
  const [lastOfA, lastOfB] = [a.length - 4, b.length - 4];
  let count = 0;
  while (count + 4 <= most && wordsOfA.getInt32(lastOfA - count, true) === wordsOfB.getInt32(lastOfB - count, true))
    count += 4;
  while (count < most && a[a.length - 1 - count] === b[b.length - 1 - count]) count++;
  return count;
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
