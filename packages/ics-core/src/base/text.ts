import { distance } from "fastest-levenshtein";

// biome-ignore lint/suspicious/noControlCharactersInRegex: removing them is the point
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

/** Removes control characters and direction overrides, which a terminal would act on. Tabs and line feeds stay. */
export function withoutControls(text: string): string {
  return text.replace(CONTROLS, "");
}

/** Untrusted text without control characters, and with every kind of line break as a line feed. */
export function plainText(text: string): string {
  return withoutControls(text.replace(/\r\n?|[\u2028\u2029]/g, "\n"));
}

/** Untrusted text as one line, without control characters. */
export function oneLine(text: string): string {
  return withoutControls(text.replace(/[\t\n\r\u2028\u2029]+/g, " ")).trim();
}

/** Untrusted text, shortened and in quotes, for use in a message. */
export function quote(text: string): string {
  return `"${oneLine(text.length > 100 ? `${text.slice(0, 100)}…` : text)}"`;
}

/** Shortens a text to `maxChars`, and then ends it with an ellipsis. */
export function cut(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  if (maxChars === 0) return "";
  // The cut must not leave half of a surrogate pair.
  return `${text.slice(0, maxChars - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Letters that Unicode does not decompose, but that people type without their stroke or ligature. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  "’": "'",
};

/** Normalizing takes quadratic time in a run of combining marks. No language has over 30 in a row (UAX #15). */
const LONG_RUN_OF_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;

/** The text without case or accents, for comparing. */
export function foldText(text: string): string {
  if (!/[\u0080-\uffff]/.test(text)) return text.toLowerCase();
  return text
    .replace(LONG_RUN_OF_MARKS, "$1")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036fßæœøłđıς’]/g, (letter) => PLAIN_LETTERS[letter] ?? "")
    .normalize("NFC");
}

/**
 * A stable 64-bit name for a text, in hex. It tells texts apart, and is not safe against a text that is made to
 * collide.
 */
export function shortHash(text: string): string {
  let high = 0x6a09e667;
  let low = 0x3c6ef372;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high + low, 0x85ebca77);
    high ^= high >>> 13;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

/** The candidate that `word` was most likely meant to be, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.slice(0, 100).toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const known = candidate.toLowerCase();
    const shorter = Math.min(typed.length, known.length);
    const isPart = shorter >= 3 && (known.includes(typed) || typed.includes(known));
    const plainEdits = distance(typed, known);
    // Two swapped letters count as one typing mistake.
    const isSwap = plainEdits === 2 && [...typed].sort().join() === [...known].sort().join();
    const edits = isSwap ? 1 : Math.min(plainEdits, isPart ? 2.5 : Number.POSITIVE_INFINITY);
    if (edits < bestDistance && edits < Math.max(typed.length, known.length)) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

/** ` Did you mean "x"?`, ready to append to a message, or nothing when no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const match = nearest(word, candidates);
  return match === undefined ? "" : ` Did you mean "${match}"?`;
}

/** The first few names, and how many are left out: `a, b and 3 more`. */
export function listSome(names: readonly string[], most: number): string {
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

/** The text as a part of a RegExp that matches just that text. */
export function escapeRegExp(text: string): string {
  return text.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
