import { type IcsError, icsError } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import type { Span } from "../syntax/component.js";
import { decodeText, encodePooled, type Input, isUtf8, WINDOWS_1252_EXTRAS } from "../syntax/encoding.js";
import { joinBytes, nextBreak } from "../syntax/lines.js";

const [LF, CR] = [10, 13];
const NOT_ASCII = /[^\0-\x7f]/;

/** New bytes for a span. An empty span is an insertion. */
export interface Splice extends Span {
  bytes: Uint8Array;
}

/** Insertions at one place keep their order, and come before a span that begins there. */
export function applySplices(bytes: Uint8Array, splices: readonly Splice[]): Uint8Array {
  const parts: Uint8Array[] = [];
  let at = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    parts.push(bytes.subarray(at, splice.start), splice.bytes);
    at = splice.end;
  }
  return joinBytes([...parts, bytes.subarray(at)]);
}

export function notEditable(message: string): IcsError {
  return icsError("not_editable", message);
}

/**
 * Goes by the majority of the lines, because a file may mix the two encodings, or split a UTF-8 character with a fold.
 */
function isWindows1252(bytes: Uint8Array): boolean {
  if (isUtf8(bytes) || (bytes[0] === 0xef && bytes[1] === 0xbb)) return false;
  const unfolded = decodeText(bytes).replace(/[\r\n]+[ \t]/g, "");
  const lines = unfolded.match(/^.*[^\0-\x7f].*$/gm) ?? [];
  return lines.filter((line) => isUtf8(toWindows1252(line))).length * 2 < lines.length;
}

/** A character that Windows-1252 lacks becomes a question mark. */
function toWindows1252(text: string): Uint8Array {
  return Uint8Array.from(text, (char) => {
    const code = char.codePointAt(0) as number;
    const extra = code < 0x80 ? -1 : WINDOWS_1252_EXTRAS.indexOf(char);
    return extra !== -1 ? 0x80 + extra : code < 0x100 ? code : 63;
  });
}

/** How one file ends its lines and encodes its text. */
export class FileFormat {
  private readonly newline: string;
  private windows1252: boolean | undefined;

  /** `sampleAt` is an offset in a line that ends in the way of the file. */
  constructor(
    private readonly input: Input,
    sampleAt: number,
  ) {
    const { bytes } = input;
    const at = nextBreak(bytes, sampleAt);
    this.newline = bytes[at] === LF ? "\n" : bytes[at] === CR && !bytes.includes(LF, at) ? "\r" : "\r\n";
  }

  /** Converts lines that end in CRLF to this file's line ends and encoding. For a UTF-16 file the result is UTF-8. */
  encode(lines: string): Uint8Array {
    const text = this.newline === "\r\n" ? lines : lines.replaceAll("\r\n", this.newline);
    if (!NOT_ASCII.test(text)) return encodePooled(text);
    this.windows1252 ??= isWindows1252(this.input.bytes);
    if (!this.windows1252) return encodePooled(text);
    for (const line of lines.replaceAll("\r\n ", "").split("\r\n")) {
      if (decodeText(toWindows1252(line)) === line) continue;
      const lacking = [...line].find((char) => decodeText(toWindows1252(char)) !== char) ?? line;
      const message =
        `The file is in Windows-1252, which cannot hold ${quote(lacking)}. Convert it to UTF-8 first, ` +
        "for example with: iconv -f WINDOWS-1252 -t UTF-8 old.ics > new.ics";
      throw icsError("unencodable_text", message);
    }
    return toWindows1252(text);
  }

  /** Joins the file's own bytes and new lines. ASCII is copied in place, since an array for each line is slow to make. */
  join(sources: readonly (Uint8Array | string)[]): Uint8Array {
    const parts = sources.map((source) => {
      if (typeof source !== "string") return source;
      return NOT_ASCII.test(source) ? this.encode(source) : source.replaceAll("\r\n", this.newline);
    });
    const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
    let at = 0;
    for (const part of parts) {
      if (typeof part !== "string") joined.set(part, at);
      else for (let i = 0; i < part.length; i++) joined[at + i] = part.charCodeAt(i);
      at += part.length;
    }
    return joined;
  }

  /** Converts the bytes back to UTF-16 if the file was in that. */
  stored(bytes: Uint8Array): Uint8Array {
    const { transcodedFrom } = this.input;
    if (!transcodedFrom) return bytes;
    const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
    const stored = new DataView(new ArrayBuffer(text.length * 2));
    for (let i = 0; i < text.length; i++) stored.setUint16(i * 2, text.charCodeAt(i), transcodedFrom === "utf-16le");
    return new Uint8Array(stored.buffer);
  }
}
