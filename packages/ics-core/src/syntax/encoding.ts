/** The input with one byte for each ASCII character, which is all that the parser relies on. */
export interface Input {
  bytes: Uint8Array;
  /** Set when the input was UTF-16. `bytes` then holds it as UTF-8, byte order mark included. */
  transcodedFrom: "utf-16le" | "utf-16be" | undefined;
}

/** Bytes 0x80 to 0x9F, where Windows-1252 differs from the Latin-1 that some runtimes decode in its place. */
export const WINDOWS_1252_EXTRAS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

function detectUtf16(bytes: Uint8Array): Input["transcodedFrom"] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // A calendar begins in ASCII, where UTF-16 leaves every other byte zero.
  const [first, second, third, fourth] = bytes.subarray(0, 4);
  if (first && third && second === 0 && fourth === 0) return "utf-16le";
  return first === 0 && third === 0 && second && fourth ? "utf-16be" : undefined;
}

export function readInput(input: string | Uint8Array): Input {
  if (typeof input === "string") return { bytes: new TextEncoder().encode(input), transcodedFrom: undefined };
  // A plain view: the `subarray` of a Node Buffer is several times slower.
  const bytes = new Uint8Array(input.buffer, input.byteOffset, input.byteLength);
  const transcodedFrom = detectUtf16(bytes);
  if (!transcodedFrom) return { bytes, transcodedFrom };
  const text = new TextDecoder(transcodedFrom, { ignoreBOM: true }).decode(bytes);
  return { bytes: new TextEncoder().encode(text), transcodedFrom };
}

const POOL_BYTES = 262_144;
const encoder = new TextEncoder();
let pool = new Uint8Array();

/** UTF-8 in a buffer that is shared with other texts, because making a buffer costs more than filling a small one. */
export function encodePooled(text: string): Uint8Array {
  if (text.length * 3 > POOL_BYTES) return encoder.encode(text);
  if (text.length * 3 > pool.length) pool = new Uint8Array(POOL_BYTES);
  const bytes = pool.subarray(0, encoder.encodeInto(text, pool).written);
  pool = pool.subarray(bytes.length);
  return bytes;
}

export function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

/** The text of bytes that are UTF-8. Undefined for any others. */
export function wellFormedText(bytes: Uint8Array): string | undefined {
  const text = utf8.decode(bytes);
  return !text.includes("\ufffd") || isUtf8(bytes) ? text : undefined;
}

/** Decodes unfolded bytes as UTF-8, else as Windows-1252. Deciding line by line also reads files that mix the two. */
export function decodeText(bytes: Uint8Array): string {
  const text = wellFormedText(bytes);
  if (text !== undefined) return text;
  let decoded = "";
  for (let at = 0; at < bytes.length; at += 8192) decoded += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return decoded.replace(/[\u0080-\u009f]/g, (char) => WINDOWS_1252_EXTRAS.charAt(char.charCodeAt(0) - 0x80));
}

/** A whole file as a text that parses as its bytes do, for a caller that can pass on only text. */
export function decodeFile(input: Uint8Array): string {
  const { bytes } = readInput(input);
  const text = wellFormedText(bytes);
  if (text !== undefined) return text;
  // A fold may cut a character in two, so the lines are unfolded while each byte is still one character.
  const unfolded = Array.from(bytes, (byte) => String.fromCharCode(byte))
    .join("")
    .replace(/\r?\n[ \t]/g, "");
  return unfolded.replace(/.+/g, (line) => decodeText(Uint8Array.from(line, (char) => char.charCodeAt(0))));
}

/** Up to this length, a loop over ASCII is quicker than a call to the decoder. */
const SHORT_BYTES = 12;

/** The same for a part of the bytes. */
export function decodeSpan(bytes: Uint8Array, start: number, end: number): string {
  let text = "";
  let at = start;
  if (end - start <= SHORT_BYTES)
    while (at < end && (bytes[at] as number) < 0x80) text += String.fromCharCode(bytes[at++] as number);
  return at === end ? text : decodeText(bytes.subarray(start, end));
}
