import { oneLine } from "ics-core/internal";
import { truncate, widthOf } from "../terminal/width.js";
import type { View } from "./view.js";

type Style = (text: string) => string;

/** Text, or text and its style. */
export type Cell = string | readonly [text: string, style: Style];

/** A wider cell does not widen its column. It only pushes the rest of its own row to the right. */
const MAX_ALIGNED_WIDTH = 40;

/** A cell's text on one line, and how it looks when it is cut to some room. */
interface Shown {
  text: string;
  width: number;
  cuts?: Map<number, Shown>;
}

const shownOf = (text: string): Shown => ({ text, width: widthOf(text) });

function fitted(whole: Shown, room: number): Shown {
  if (whole.width <= room) return whole;
  whole.cuts ??= new Map();
  const cut = whole.cuts.get(room) ?? shownOf(truncate(whole.text, room));
  whole.cuts.set(room, cut);
  return cut;
}

/** Lines up rows of cells. It removes control characters, so a cell may hold text from a calendar. */
export function table(rows: readonly (readonly Cell[])[], maxWidth = Number.POSITIVE_INFINITY): string[] {
  // A series repeats its title in every row, so each text is measured once.
  const known = new Map<string, Shown>();
  function measured(cell: Cell): Shown {
    const text = typeof cell === "string" ? cell : cell[0];
    if (!known.has(text)) known.set(text, shownOf(oneLine(text)));
    return known.get(text) as Shown;
  }
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      const { width } = measured(cell);
      widths[column] = Math.max(widths[column] ?? 0, width > MAX_ALIGNED_WIDTH ? 1 : width);
    });
  }
  return rows.map((row) => {
    let line = "";
    let used = 0;
    row.forEach((cell, column) => {
      if (widths[column] === 0) return;
      const { text, width } = fitted(measured(cell), maxWidth - used);
      const padding = Math.max(0, (widths[column] ?? 0) - width) + 2;
      line += (text && typeof cell !== "string" ? cell[1](text) : text) + " ".repeat(padding);
      used += width + padding;
    });
    return line.trimEnd();
  });
}

/** A label and its values, of which the empty ones are left out. */
export type Field = readonly [label: string, values: readonly (string | undefined)[]];

/** An indented table with a line for each value, and each label beside its first value. */
export function fieldLines(fields: readonly Field[], { colors }: View): string[] {
  const rows = fields.flatMap(([label, values]) =>
    values.filter(Boolean).map((value = "", index): Cell[] => [[index === 0 ? label : "", colors.dim], value]),
  );
  return indented(table(rows));
}

export function indented(lines: readonly string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** `1 event`, `2,000 events`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}
