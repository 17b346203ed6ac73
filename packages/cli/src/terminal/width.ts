import stringWidth from "fast-string-width";

let segmenter: Intl.Segmenter | undefined;

/** Latin letters and our own punctuation, which take a cell each and need no segmenter. */
const NARROW = /^[\u0020-\u007e\u00a0-\u00ac\u00ae-\u02ff–…↻]*$/;
const INVISIBLE = /[\u200b\u200c\u200e\u200f\u2060\ufeff]/g;
/** Marks take no room, and normalizing a run of them takes the square of its length. */
const LONG_RUN_OF_MARKS = /(\p{M}{30})\p{M}+/gu;

/** How many terminal cells unstyled text takes. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  return stringWidth(text.replace(LONG_RUN_OF_MARKS, "$1").normalize().replace(INVISIBLE, ""));
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

function* graphemes(text: string): Iterable<string> {
  segmenter ??= new Intl.Segmenter("en");
  for (const { segment } of segmenter.segment(text)) yield segment;
}

/** The longest start of the text that fits, never cut inside a character. */
function head(text: string, width: number): string {
  if (NARROW.test(text)) return text.slice(0, Math.max(0, width));
  let kept = "";
  let used = 0;
  // Segmenting costs time for the whole string at each step, and no line needs more than this.
  for (const grapheme of graphemes(text.slice(0, 32 * (width + 1)))) {
    used += widthOf(grapheme);
    if (used > width) break;
    kept += grapheme;
  }
  return kept;
}

/** Shortens the text to the width, with an ellipsis when something is lost. */
export function truncate(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  return width < 1 ? "" : `${head(text, width - 1).trimEnd()}…`;
}

/** Breaks one line of text into at most `maxLines`, at spaces where it can. The last is truncated. */
export function wrap(text: string, width: number, maxLines = Number.POSITIVE_INFINITY): string[] {
  const lines: string[] = [];
  let rest = text.trim();
  while (rest !== "" && lines.length < maxLines - 1) {
    const fitting = head(rest, width);
    if (fitting === "") break;
    const endsAtWord = fitting === rest || rest[fitting.length] === " ";
    const space = fitting.lastIndexOf(" ");
    const line = endsAtWord || space <= 0 ? fitting : fitting.slice(0, space);
    lines.push(line.trimEnd());
    rest = rest.slice(line.length).trimStart();
  }
  return rest === "" ? lines : [...lines, truncate(rest, width)];
}
