import { invalidArgument } from "../base/ics-error.js";
import { quote } from "../base/text.js";

const MOST_OCTETS = 75;
const LINE_BREAKS = /\r\n?|\n/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a content line may hold none of these
const CONTROLS = /[\u0000-\u0008\u000a-\u001f\u007f]/g;

/** Text as a TEXT value. Every kind of line break becomes `\n`. */
export function escapeText(text: string): string {
  return text.replace(/[\\;,]/g, "\\$&").replace(LINE_BREAKS, "\\n");
}

function checkedName(name: string): string {
  if (/^[A-Za-z0-9-]+$/.test(name)) return name;
  throw invalidArgument(`${quote(name)} is no iCalendar name. Use letters, digits and hyphens.`);
}

/** `;NAME=value`, with RFC 6868 for what quotes cannot hold. */
export function parameterText(name: string, value: string): string {
  const encoded = value.replaceAll("^", "^^").replaceAll('"', "^'").replace(LINE_BREAKS, "^n").replace(CONTROLS, "");
  // Some readers take a backslash before the next separator for an escape, so that one is quoted too.
  return `;${checkedName(name)}=${/[;:,\\]/.test(encoded) ? `"${encoded}"` : encoded}`;
}

function octetsOf(char: string): number {
  const code = char.codePointAt(0) as number;
  return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

/** Folds one line between characters, and ends it. */
export function foldLine(line: string): string {
  // Text that is built up a character at a time takes many times its size in memory, so whole pieces are cut out.
  let folded = "";
  let [from, at, octets] = [0, 0, 0];
  for (const char of line) {
    const size = octetsOf(char);
    if (octets + size > MOST_OCTETS) {
      folded += `${line.slice(from, at)}\r\n `;
      [from, octets] = [at, 1];
    }
    at += char.length;
    octets += size;
  }
  return `${folded}${line.slice(from)}\r\n`;
}

/**
 * One folded line that ends in CRLF. Pass text through `escapeText` first. Whatever the value holds, it stays one line:
 * a line break is written `\n`, and other control characters are dropped.
 */
export function contentLine(name: string, parameters: Readonly<Record<string, string>>, value: string): string {
  const written = Object.entries(parameters).map(([key, text]) => parameterText(key, text));
  return foldLine(`${checkedName(name)}${written.join("")}:${value.replace(LINE_BREAKS, "\\n").replace(CONTROLS, "")}`);
}

/** A line with a TEXT value, or nothing when the text is empty. */
export function textLine(name: string, text: string | undefined): string {
  return text ? contentLine(name, {}, escapeText(text)) : "";
}

export const PRODUCT_ID = "-//ics//EN";
export const CALENDAR_HEAD = `BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:${PRODUCT_ID}\r\n`;
export const BLANK_CALENDAR = `${CALENDAR_HEAD}END:VCALENDAR\r\n`;
