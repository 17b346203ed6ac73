import { quote } from "../../base/text.js";
import { decodeSpan, decodeText } from "../encoding.js";
import { isBreak, isFoldMark, nextBreak } from "../lines.js";
import { readProperty, valueAt } from "../property.js";
import { Name } from "./cursor.js";
import type { Outline, Unread } from "./outline.js";

// Hand-written templates damage files in ways that would silently lose busy time. These functions report such damage.

const LETTER_B = 98;
/** A line is judged by this many of its first bytes. */
const HEAD_BYTES = 160;

/** A property whose loss would free time, with what that leaves unread and a pattern for its value. */
interface Vital {
  name: string;
  unread: Unread;
  value: string;
}

const VITAL: readonly Vital[] = [
  { name: "DTEND", unread: "end", value: "\\d{8}" },
  { name: "DTSTART", unread: "start", value: "\\d{8}" },
  { name: "DURATION", unread: "end", value: "PT?\\d" },
  { name: "RRULE", unread: "rule", value: "FREQ=" },
  { name: "RDATE", unread: "dates", value: "\\d{8}" },
  { name: "RECURRENCE-ID", unread: "id", value: "\\d{8}" },
  { name: "TRANSP", unread: "busy", value: "OPAQUE" },
  { name: "FREEBUSY", unread: "dates", value: "\\d{8}" },
];
const ANY_VALUE = new RegExp([...new Set(VITAL.map(({ value }) => value))].join("|"), "i");

/** Matches a line that has the property's kind of value after a name with at most one typing mistake. */
function patternOf({ name, value }: Vital): RegExp {
  const mistakes = [...name].flatMap((letter, at) => {
    const [before, after] = [name.slice(0, at), name.slice(at + 1)];
    return [`${before}.?${after}`, `${before}.${letter}${after}`, before + after.slice(0, 1) + letter + after.slice(1)];
  });
  // Some producers add a DATE of their own, which is one letter away from RDATE.
  return new RegExp(`^(?!DATE[:;])(?:${name}|(?:${mistakes.join("|")})[:;]).*${value}`, "i");
}

let patterns: RegExp[] | undefined;

/** The property that a line was meant to be, if it is one whose loss would free time. */
export function meantProperty(line: string): { name: string; unread: Unread } | undefined {
  patterns ??= VITAL.map(patternOf);
  // A line in upper case needs no value that fits, if it is a name that is cut short or runs on into its value.
  const written = /^[A-Z\d-]+(?=[:;]|$)/.exec(line)?.[0];
  const shortened = written?.slice(0, -1);
  // Most lines have no value of a vital kind, and are spared the long patterns.
  const hasValue = ANY_VALUE.test(line);
  for (let index = 0; index < VITAL.length; index++) {
    const { name, unread } = VITAL[index] as Vital;
    const isNamed = name === written || name === shortened || name.startsWith(line || ":");
    if (isNamed || (hasValue && patterns[index]?.test(line))) return { name, unread };
  }
  return undefined;
}

function headOf(bytes: Uint8Array, lineStart: number): string {
  return decodeSpan(bytes, lineStart, Math.min(nextBreak(bytes, lineStart), lineStart + HEAD_BYTES));
}

/** Reports a line with an unknown name, or without the form `NAME:value`, that was meant to place an event. */
export function noteMisspeltLine(bytes: Uint8Array, { innermost, events, findings }: Outline, start: number): boolean {
  if (innermost !== "VEVENT" && innermost !== "VFREEBUSY") return false;
  const head = headOf(bytes, start);
  const meant = meantProperty(head);
  if (!meant || (meant.name === "FREEBUSY") !== (innermost === "VFREEBUSY")) return false;
  if (meant.name === "FREEBUSY" && readProperty(bytes, start)?.name === meant.name) return false;
  // Without its id an override would pass for a newer master, and displace the whole series.
  if (meant.unread === "id") events.record(Name["RECURRENCE-ID"], start);
  const reason = `The line ${quote(head)} may be a damaged ${meant.name}.`;
  findings.add(start, "unreadable_line", "event", reason, { unread: meant.unread });
  return true;
}

/** Reports a line that is not `NAME:value`. */
export function noteUnreadableLine(bytes: Uint8Array, outline: Outline, lineStart: number): void {
  if (outline.innermost === undefined || noteMisspeltLine(bytes, outline, lineStart)) return;
  outline.findings.add(
    lineStart,
    "unreadable_line",
    "nothing",
    "The line is not of the form NAME:value, and is skipped.",
  );
}

/** Reports a line that no alarm has, and that is in one because the alarm's END is missing or damaged. */
export function noteLineInAlarm(bytes: Uint8Array, { findings }: Outline, lineStart: number): void {
  const meant = meantProperty(headOf(bytes, lineStart));
  if (!meant) return;
  const reason = `The ${meant.name} is in a VALARM, and is skipped. An END:VALARM may be missing.`;
  findings.add(lineStart, "unreadable_line", "event", reason, { unread: meant.unread });
}

/** Reports a second DTSTART, which means that two events have run together, unless it repeats the first one. */
export function noteSecondStart(bytes: Uint8Array, { events, findings }: Outline, nameEnd: number): void {
  const firstEnd = events.cell(events.size - 1, Name.DTSTART);
  // Only nearby lines are compared, because decoding a huge first line again for each later one would be slow.
  const isShort = nameEnd - firstEnd < 1000;
  if (isShort && valueAt(bytes, firstEnd) === valueAt(bytes, nameEnd)) return;
  const reason = "The event has a second DTSTART, which is skipped. An END:VEVENT and a BEGIN:VEVENT may be damaged.";
  findings.add(nameEnd, "second_start", "anywhere", reason, { unread: "structure" });
}

/**
 * Reports an indented BEGIN:VEVENT in the line from `start` to `end`. Parsers read it as a continuation of that line.
 */
export function noteIndentedEvent(bytes: Uint8Array, { findings }: Outline, start: number, end: number): void {
  for (let at = nextBreak(bytes, start); at < end; at = nextBreak(bytes, at)) {
    while (isBreak(bytes[at]) || isFoldMark(bytes[at])) at++;
    if (at >= end || ((bytes[at] as number) | 32) !== LETTER_B) continue;
    if (!/^BEGIN:(?:VEVENT|VFREEBUSY)\s/i.test(decodeText(bytes.subarray(at, at + 16)))) continue;
    const reason =
      "Indented lines continue the line before them, so the events here are skipped. Remove the indentation.";
    findings.add(at, "indented_event", "anywhere", reason, { unread: "structure", span: { start: at, end } });
    return;
  }
}
