import type { ArrayChange } from "diff";
import { commonEnds, countLineFeeds, decodeText, oneLine, readInput } from "ics-core/internal";

/** Neighbouring components that were all kept, all removed or all added. */
type Run = Pick<ArrayChange<string>, "value"> & Partial<ArrayChange<string>>;

const CONTEXT_LINES = 3;
/** So many components hold the context, even if each is one line. */
const EDGE = CONTEXT_LINES + 1;
/**
 * The time of a comparison can grow with the square of the number of edits. Past this many changed components, or after
 * this long on their lines, the patch simply replaces the old text with the new.
 */
const MAX_EDITS = 1000;
const TIMEOUT_MS = 500;
const EVENT = "\nBEGIN:VEVENT";

/**
 * A unified diff of two calendars, or "" when they are the same. Whole components are compared first, and only the
 * changed ones are compared line by line, which keeps a large file quick.
 */
export async function unifiedDiff(name: string, before: Uint8Array, after: Uint8Array): Promise<string> {
  const { diffArrays, structuredPatch, formatPatch, FILE_HEADERS_ONLY } = await import("diff");
  const { old, fresh, firstLine } = changedPart(bufferOf(before), bufferOf(after));
  const label = oneLine(name);
  const runs: Run[] | undefined = diffArrays(old, fresh, { maxEditLength: MAX_EDITS });
  if (!runs) return replacement(label, old, fresh, firstLine);
  const options = { context: CONTEXT_LINES };
  const patch =
    structuredPatch(label, label, ...excerpts(runs, firstLine, true), undefined, undefined, {
      ...options,
      timeout: TIMEOUT_MS,
    }) ?? structuredPatch(label, label, ...excerpts(runs, firstLine, false), undefined, undefined, options);
  for (const hunk of patch.hunks) {
    const [, oldStart, newStart] = /^ (\d+),(\d+)\|/.exec(hunk.lines[0] ?? "") ?? [];
    if (oldStart) [hunk.oldStart, hunk.newStart] = [Number(oldStart), Number(newStart)];
    hunk.lines = hunk.lines.map((line) => decodeText(Buffer.from(line.replace(/^(.)[^|]*\|/, "$1"), "latin1")));
  }
  return patch.hunks.length > 0 ? formatPatch(patch, FILE_HEADERS_ONLY) : "";
}

/** One hunk that replaces all from the first changed component to the last, with one component around it as context. */
function replacement(label: string, old: readonly string[], fresh: readonly string[], firstLine: number): string {
  const shorter = Math.min(old.length, fresh.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === fresh[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const line = firstLine + countLines(old.slice(0, Math.max(0, head - 1)).join(""));
  const [above, below] = [marked(" ", old[head - 1]), marked(" ", old[old.length - tail])];
  const removed = marked("-", old.slice(head, old.length - tail).join(""));
  const added = marked("+", fresh.slice(head, fresh.length - tail).join(""));
  const range = ({ count }: { count: number }): string => `${line},${above.count + count + below.count}`;
  const body = [above, removed, added, below].map(({ text }) => text).join("");
  return `--- ${label}\n+++ ${label}\n@@ -${range(removed)} +${range(added)} @@\n${body}`;
}

/** Lines of a hunk, each after its mark. */
function marked(mark: string, raw = ""): { text: string; count: number } {
  if (raw === "") return { text: "", count: 0 };
  const isEnded = raw.endsWith("\n");
  const lines = decodeText(Buffer.from(isEnded ? raw.slice(0, -1) : raw, "latin1"));
  const text = `${mark}${lines.replaceAll("\n", `\n${mark}`)}\n${isEnded ? "" : "\\ No newline at end of file\n"}`;
  return { text, count: countLines(lines) + 1 };
}

function bufferOf(input: Uint8Array): Buffer {
  const { buffer, byteOffset, byteLength } = readInput(input).bytes;
  return Buffer.from(buffer, byteOffset, byteLength);
}

/** The components of both files from a few events before their first difference to a few after their last. */
function changedPart(before: Buffer, after: Buffer): { old: string[]; fresh: string[]; firstLine: number } {
  const { head, tail } = commonEnds(before, after);
  let [start, end] = [head, before.length - tail];
  for (let kept = 0; kept <= EDGE + 1; kept++) {
    start = start > 0 ? before.lastIndexOf(EVENT, start - 1) : -1;
    end = end === -1 ? -1 : before.indexOf(EVENT, end + 1);
  }
  const cutTail = end === -1 ? 0 : before.length - end - 1;
  const cut = (bytes: Buffer): string[] => componentsOf(bytes.toString("latin1", start + 1, bytes.length - cutTail));
  return { old: cut(before), fresh: cut(after), firstLine: 1 + countLineFeeds(before, start + 1) };
}

/** Cuts a text with one character for each byte before each component. */
function componentsOf(raw: string): string[] {
  const text = raw.includes("\n") ? raw : raw.replaceAll("\r", "\n");
  const starts = [0, ...Array.from(text.matchAll(/\n(?:BEGIN:V(?!ALARM)|END:VCALENDAR)/gi), ({ index }) => index + 1)];
  return starts.map((start, at) => text.slice(start, starts[at + 1]));
}

/**
 * The old and the new text without the middle of long unchanged runs. Each line gets a prefix that ends in `|`, so that
 * it matches only lines of the same place. An unchanged line's prefix is its old and new line number.
 */
function excerpts(runs: readonly Run[], firstLine: number, matchesChangedLines: boolean): [string, string] {
  let [old, fresh] = ["", ""];
  let [oldLine, newLine, place] = [firstLine, firstLine, 0];
  for (const { value, added, removed } of runs) {
    // Only the edges of an unchanged run are cut into lines, since it may be most of a large file.
    const hidden = added || removed ? [] : value.slice(EDGE, -EDGE);
    const shown = hidden.length > 0 ? [...value.slice(0, EDGE), ...value.slice(-EDGE)] : value;
    const lines = shown.join("").match(/[^\n]*\n|[^\n]+/g) ?? [];
    const hiddenLines = hidden.reduce((sum, text) => sum + countLines(text), 0);
    if (!matchesChangedLines || !(added || removed)) place++;
    for (const [at, line] of lines.entries()) {
      if (removed) old += `${place}|${line}`;
      else if (added) fresh += `${place}|${line}`;
      // One line more than the context is kept, so that the hunks on either side of a gap stay apart.
      else if (at <= CONTEXT_LINES || at >= lines.length - CONTEXT_LINES) {
        const offset = at <= CONTEXT_LINES ? at : at + hiddenLines;
        const numbered = `${oldLine + offset},${newLine + offset}|${line}`;
        [old, fresh] = [old + numbered, fresh + numbered];
      }
    }
    if (!added) oldLine += lines.length + hiddenLines;
    if (!removed) newLine += lines.length + hiddenLines;
  }
  return [old, fresh];
}

function countLines(text: string): number {
  let lines = 0;
  for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}
