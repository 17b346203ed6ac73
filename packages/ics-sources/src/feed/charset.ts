import { isUtf8 } from "node:buffer";
import { MIMEType } from "node:util";
import { readInput } from "ics-core/internal";

/**
 * The parser reads these by itself, line by line, and so survives a server that names one and sends another. It also
 * knows the bytes 0x80 to 0x9F of Windows-1252, which the decoder of Node 20 takes for control characters.
 */
const READ_BY_PARSER = /^(?:utf-|windows-1252$)/;
const UTF8_MARK = "\xef\xbb\xbf";
const ESCAPE = 0x1b;
const FOLD = /(?:\r\n?|\n)[ \t]/g;
const CONTINUATION_LINES = /(?:(?:\r\n?|\n)[ \t][^\r\n]*)+/g;

/** Whether a declared charset could change the text. ISO-2022-JP has only ASCII bytes, and is told by its escapes. */
export function dependsOnCharset(bytes: Buffer): boolean {
  return !isUtf8(bytes) || bytes.includes(ESCAPE);
}

/**
 * A body as the parser can read it, given its `Content-Type`. Unicode stays as it is, because many servers put their
 * default charset on every file.
 */
export function withCharsetDecoded(bytes: Buffer, contentType: string | null): Buffer {
  const decoder = decoderFor(contentType ?? "");
  if (!decoder || READ_BY_PARSER.test(decoder.encoding) || readInput(bytes).transcodedFrom) return bytes;
  const text = bytes.toString("latin1");
  if (text.startsWith(UTF8_MARK)) return bytes;
  // A fold may cut a character in two. The folds move to the end of their line, so that line numbers stay right.
  const joined = text.replace(CONTINUATION_LINES, (lines) => lines.replace(FOLD, "") + lines.match(FOLD)?.join(""));
  const whole = Buffer.from(joined, "latin1");
  return dependsOnCharset(whole) ? Buffer.from(decoder.decode(whole)) : bytes;
}

/** Undefined when the header names no charset, or one that is not known. */
function decoderFor(contentType: string): InstanceType<typeof TextDecoder> | undefined {
  try {
    return new TextDecoder(new MIMEType(contentType).params.get("charset") ?? "");
  } catch {
    return undefined;
  }
}
