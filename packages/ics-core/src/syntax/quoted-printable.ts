import { decodeText } from "./encoding.js";

const ENCODING = "QUOTED-PRINTABLE";
/** A soft line break, a fold, or one byte in hex. A break between `=` and two hex digits is a fold, not a soft break. */
const ESCAPE = /=(?:[\r\n]+[ \t])?([\dA-F])(?:[\r\n]+[ \t])?([\dA-F])|=[\r\n]+\t?|=$|[\r\n]+[ \t]/gi;

/** Undefined for a charset that the runtime does not know. */
function decoderFor(charset: string): InstanceType<typeof TextDecoder> | undefined {
  try {
    return new TextDecoder(charset);
  } catch {
    return undefined;
  }
}

/**
 * The value of a quoted-printable line, which vCalendar had and some producers still write. It also takes the encoding
 * out of `parameters`, so that they describe the returned value. Undefined for any other line.
 */
export function decodeQuotedPrintable(line: Uint8Array, parameters: Map<string, string>): string | undefined {
  if (parameters.get("ENCODING")?.trim().toUpperCase() !== ENCODING && !parameters.has(ENCODING)) return undefined;
  const decoder = decoderFor(parameters.get("CHARSET") ?? "utf-8");
  for (const name of ["ENCODING", ENCODING, "CHARSET"]) parameters.delete(name);
  const written = Array.from(line, (byte) => String.fromCharCode(byte)).join("");
  const unescaped = written
    .replace(/^[^:"]*(?:"[^"]*"[^:"]*){0,20}:/, "")
    .replace(ESCAPE, (_, high?: string, low?: string) =>
      high ? String.fromCharCode(Number.parseInt(high + low, 16)) : "",
    );
  const bytes = Uint8Array.from(unescaped, (char) => char.charCodeAt(0));
  // Our own decoding tells these two apart, whichever of them the line claims to be.
  const isUsual = !decoder || decoder.encoding === "utf-8" || decoder.encoding === "windows-1252";
  return (isUsual ? decodeText(bytes) : decoder.decode(bytes)).replace(/\r\n?|\n/g, "\\n");
}
