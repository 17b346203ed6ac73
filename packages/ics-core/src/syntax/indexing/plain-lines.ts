import { EQUALS } from "../lines.js";
import { COMMON_NAME, Name, TRIE } from "./cursor.js";
import type { EventTable } from "./event-table.js";
import type { Outline } from "./outline.js";

// Nearly all lines of a file are well-formed lines of an event, and most of the time of a parse is spent on them. They
// are read here, in loops that call almost nothing, since the runtime optimizes those soonest. A line that is in any
// way unusual is left to the `Cursor`.

const [LF, CR, SPACE, COLON, SEMICOLON] = [10, 13, 32, 58, 59];
/** Lines this near to the end of the input are left alone, so that no read passes it. */
const MARGIN = 32;

const END_OF_EVENT = "END:VEVENT\r\n";
const NEXT_EVENT = `${END_OF_EVENT}BEGIN:VEVENT\r\n`;

/** Records the lines of the open event from `from` on, and returns the start of the first that is not plain. */
function readProperties(bytes: Uint8Array, words: DataView, from: number, events: EventTable): number {
  const { letters, nextState, nameOfState, firstState } = TRIE;
  const lastOfEvent = Name.EXDATE;
  const limit = bytes.length - MARGIN;
  for (let lineStart = from, at = from; ; lineStart = at) {
    let state = firstState;
    for (; at < limit; at++) {
      const letter = letters[bytes[at] as number] as number;
      if (letter === 0) break;
      state = nextState[(state << 5) | letter] as number;
    }
    const name = nameOfState[state] as number;
    const nameEnd = at;
    if (at >= limit || (name > lastOfEvent && name !== COMMON_NAME)) return lineStart;
    if (bytes[at] !== COLON && bytes[at] !== SEMICOLON) return lineStart;
    do {
      // This finds the next byte that is below 14, as CR and LF are, four bytes at a time.
      let marks = 0;
      for (; at < limit; at += 4) {
        const word = words.getInt32(at, true);
        marks = ((word - 0x0e0e0e0e) | 0) & ~word & (0x80808080 | 0);
        if (marks !== 0) break;
      }
      if (marks === 0) return lineStart;
      at += 3 - (Math.clz32(marks ^ ((marks - 1) | 0)) >> 3);
      // Quoted-printable text may go on after a line that ends in `=`.
      if (bytes[at - 1] === EQUALS) return lineStart;
      if (bytes[at] === CR) at++;
      if (bytes[at++] !== LF) return lineStart;
    } while (bytes[at] === SPACE);
    if ((bytes[at] as number) < SPACE || (name <= lastOfEvent && !events.record(name, nameEnd))) return lineStart;
  }
}

function beginsNextEvent(bytes: Uint8Array, at: number): boolean {
  if (at >= bytes.length - MARGIN) return false;
  for (let i = 0; i < NEXT_EVENT.length; i++) if (bytes[at + i] !== NEXT_EVENT.charCodeAt(i)) return false;
  return (bytes[at + NEXT_EVENT.length] as number) > SPACE;
}

/** Reads the plain lines of the open event and of those right after it. Returns the start of the first other line. */
export function readPlainLines(bytes: Uint8Array, words: DataView, from: number, outline: Outline): number {
  let at = readProperties(bytes, words, from, outline.events);
  while (beginsNextEvent(bytes, at)) {
    outline.end("VEVENT", at, at + END_OF_EVENT.length);
    outline.begin("VEVENT", at + END_OF_EVENT.length);
    at = readProperties(bytes, words, at + NEXT_EVENT.length, outline.events);
  }
  return at;
}
