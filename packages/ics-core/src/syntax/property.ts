import { lineEnd, unfold } from "./lines.js";
import { decodeQuotedPrintable } from "./quoted-printable.js";

/** One content line. Names are in upper case; `value` has its escapes, and quoted-printable is decoded. */
export interface Property {
  name: string;
  parameters: ReadonlyMap<string, string>;
  value: string;
  /** The line's bytes, folds included, without its closing line break. */
  start: number;
  end: number;
}

const NO_PARAMETERS: ReadonlyMap<string, string> = new Map();
const NAME = /[\w.-]*/y;
const PARAMETER_NAME = /;([^=;:]*)=?/y;
const QUOTED = /"([^"]*)"(?:,"[^"]*"){0,1000}(?=[;:])/y;
const UNQUOTED = /([^;:]*)/y;
/** Producers leave `(UTC+01:00) Berlin` unquoted, so before a date, a TZID runs on past its colons. */
const UNQUOTED_TZID = /([^;]{0,200}?)(?=(?:;[^:]*)?:\s*\d{4}-?\d\d-?\d\d)/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Decodes the escapes of RFC 6868 in a parameter's value. */
function decodeCarets(text: string): string {
  return text.replace(/\^([n'^])/g, (_, mark: string) => (mark === "n" ? "\n" : mark === "'" ? '"' : "^"));
}

/**
 * Reads the content line at `start`; undefined when it is no `NAME:value` line. `start` may also be the end of a name
 * that the caller knows, and `name` is then empty.
 */
export function readProperty(bytes: Uint8Array, start: number, end = lineEnd(bytes, start)): Property | undefined {
  const text = unfold(bytes, start, end);
  const name = matchAt(NAME, text, 0)?.[0] ?? "";
  let at = name.length;
  let parameters: Map<string, string> | undefined;
  while (text[at] === ";") {
    const [written, rawKey = ""] = matchAt(PARAMETER_NAME, text, at) as RegExpExecArray;
    const key = rawKey.trim().toUpperCase();
    at += written.length;
    const [rawValue, value = ""] = (matchAt(QUOTED, text, at) ??
      (key === "TZID" && !parameters?.has(key) ? matchAt(UNQUOTED_TZID, text, at) : null) ??
      matchAt(UNQUOTED, text, at)) as RegExpExecArray;
    at += rawValue.length;
    parameters ??= new Map();
    parameters.set(key, value.includes("^") ? decodeCarets(value) : value);
  }
  if (text[at] !== ":") return undefined;
  const value = (parameters && decodeQuotedPrintable(bytes.subarray(start, end), parameters)) ?? text.slice(at + 1);
  return { name: name.toUpperCase(), parameters: parameters ?? NO_PARAMETERS, value, start, end };
}

/** The value, as written, of the line whose name ends at `nameEnd`; empty for offset 0, which stands for no line. */
export function valueAt(bytes: Uint8Array, nameEnd: number): string {
  if (nameEnd === 0) return "";
  if (bytes[nameEnd] === 58) return unfold(bytes, nameEnd + 1, lineEnd(bytes, nameEnd));
  return readProperty(bytes, nameEnd)?.value ?? "";
}

/** A value that is a keyword, such as `CANCELLED`, however it is cased or padded. */
export function keywordOf(value: string | undefined): string {
  return value?.trim().toUpperCase() ?? "";
}

/** The text that a TEXT value stands for. A backslash that escapes nothing stays, as in a Windows path. */
export function unescapeText(value: string): string {
  if (!value.includes("\\")) return value;
  return value.replace(/\\([\\;,nN])/g, (_, char: string) => (char === "n" || char === "N" ? "\n" : char));
}

/** The texts in a comma-separated TEXT value. */
export function splitTextList(value: string): string[] {
  const items = [""];
  for (const [piece] of value.matchAll(/\\.?|,|[^\\,]+/gs)) {
    if (piece === ",") items.push("");
    else items[items.length - 1] += piece;
  }
  return items.map((item) => unescapeText(item).trim()).filter(Boolean);
}
