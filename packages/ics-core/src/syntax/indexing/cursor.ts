import { EQUALS, isBreak, isFoldMark, lineEnd, skipBreaks } from "../lines.js";

/**
 * The names that the indexing pass knows. Those up to `LAST_COLUMN` occur once in an event, and double as the columns
 * of the event table. Those from `RRULE` to `EXDATE` may occur many times.
 */
export const Name = {
  UID: 0,
  DTSTART: 1,
  DTEND: 2,
  DURATION: 3,
  "RECURRENCE-ID": 4,
  SEQUENCE: 5,
  STATUS: 6,
  SUMMARY: 7,
  DESCRIPTION: 8,
  LOCATION: 9,
  TRANSP: 10,
  "X-MICROSOFT-CDO-BUSYSTATUS": 11,
  "X-MICROSOFT-CDO-ALLDAYEVENT": 12,
  RRULE: 13,
  EXRULE: 14,
  RDATE: 15,
  EXDATE: 16,
  "X-WR-TIMEZONE": 17,
  "X-WR-CALNAME": 18,
  NAME: 19,
  BEGIN: 20,
  END: 21,
  VCALENDAR: 22,
  VEVENT: 23,
  VALARM: 24,
  METHOD: 25,
  VERSION: 26,
} as const;

/** Common names that the pass has no use for. Knowing them spares it the check for a misspelt name on most lines. */
const COMMON_NAMES = ["DTSTAMP", "CREATED", "LAST-MODIFIED", "ORGANIZER", "ATTENDEE", "CLASS", "CATEGORIES", "URL"];
export const COMMON_NAME = 27;

export const LAST_COLUMN = Name["X-MICROSOFT-CDO-ALLDAYEVENT"];
/** Any other name. */
export const OTHER_NAME = 28;
/** No name at all. */
export const NO_NAME = 29;

/** A number from 1 to 31 for each byte that a name may hold, the same for both cases; 0 for the rest. */
const LETTERS = new Uint8Array(256);
for (let letter = 1; letter <= 26; letter++) LETTERS[64 + letter] = LETTERS[96 + letter] = letter;
for (const char of "0123456789_.") LETTERS[char.charCodeAt(0)] = 28;
LETTERS["-".charCodeAt(0)] = 27;

// A trie recognises a name with one table look-up for each byte, without making a string. State 0 means an unknown
// name.
const FIRST_STATE = 1;
const MOST_STATES = 320;
const NEXT_STATE = new Uint16Array(MOST_STATES * 32);
const NAME_OF_STATE = new Uint8Array(MOST_STATES).fill(OTHER_NAME);
NAME_OF_STATE[FIRST_STATE] = NO_NAME;

let states = FIRST_STATE;
for (const [text, name] of [...Object.entries(Name), ...COMMON_NAMES.map((text) => [text, COMMON_NAME] as const)]) {
  let state = FIRST_STATE;
  for (let i = 0; i < text.length; i++) {
    const edge = state * 32 + (LETTERS[text.charCodeAt(i)] as number);
    NEXT_STATE[edge] ||= ++states;
    state = NEXT_STATE[edge] as number;
  }
  NAME_OF_STATE[state] = name;
}

export const TRIE = { letters: LETTERS, nextState: NEXT_STATE, nameOfState: NAME_OF_STATE, firstState: FIRST_STATE };

/** Walks content lines without decoding them. */
export class Cursor {
  at = 0;
  readonly words: DataView;

  constructor(private readonly bytes: Uint8Array) {
    this.words = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  }

  /** Reads a name, folded or not, and stops after it. Gives a `Name`, or a higher number for any other. */
  readName(): number {
    const { bytes } = this;
    let { at } = this;
    let state = FIRST_STATE;
    for (; at < bytes.length; at++) {
      const byte = bytes[at] as number;
      const letter = LETTERS[byte] as number;
      if (letter !== 0) {
        state = NEXT_STATE[(state << 5) | letter] as number;
        continue;
      }
      if (byte > 13 || !isBreak(byte)) break;
      const next = skipBreaks(bytes, at);
      if (next === bytes.length || !isFoldMark(bytes[next])) break;
      at = next;
    }
    this.at = at;
    return NAME_OF_STATE[state] as number;
  }

  /** Moves to the start of the next content line. */
  skipLine(): void {
    const { bytes, words } = this;
    const { length } = bytes;
    const lastWord = length - 4;
    let { at } = this;
    let end = at;
    // The tests for CR, LF, space and tab are spelt out, because function calls are slow until the runtime optimizes
    // this loop.
    let byte = 0;
    do {
      // Four bytes at a time, until one of them is below 14, as CR and LF are.
      for (; at <= lastWord; at += 4) {
        const word = words.getInt32(at, true);
        if ((((word - 0x0e0e0e0e) | 0) & ~word & 0x80808080) !== 0) break;
      }
      for (; at < length; at++) {
        byte = bytes[at] as number;
        if (byte === 13 || byte === 10) break;
      }
      end = at;
      for (; at < length; at++) {
        byte = bytes[at] as number;
        if (byte !== 13 && byte !== 10) break;
      }
    } while (at < length && (byte === 32 || byte === 9));
    // Quoted-printable text may go on after a line that ends in `=`.
    this.at = bytes[end - 1] === EQUALS ? skipBreaks(bytes, lineEnd(bytes, this.at)) : at;
  }
}
