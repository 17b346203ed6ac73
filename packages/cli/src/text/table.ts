import { oneLine } from "ics-core/internal";
import { truncate, widthOf } from "../terminal/width.js";
import type { View } from "./view.js";

type Style = (text: string) => string;

/** Text, or text and its style. */
export type Cell = string | readonly [text: string, style: Style];

/** A wider cell does not widen its column. It only pushes the rest of its own row to the right. */
const MAX_ALIGNED_WIDTH = 40;

/** Makes a function that cuts text to its room. It remembers, because a series repeats its title in every row. */
function textFitter(): (text: string, room: number) => { shown: string; width: number } {
  const known = new Map<string, { shown: string; width: number }>();
  return (text, room) => {
    const key = `${room} ${text}`;
    let fitted = known.get(key);
    if (!fitted) {
      const shown = Number.isFinite(room) ? truncate(text, room) : text;
      fitted = { shown, width: widthOf(shown) };
      known.set(key, fitted);
    }
    return fitted;
  };
}

/** Lines up rows of cells. It removes control characters, so a cell may hold text from a calendar. */
export function table(rows: readonly (readonly Cell[])[], maxWidth = Number.POSITIVE_INFINITY): string[] {
  const cleaned = rows.map((row) =>
    row.map((cell) => {
      const [text, style] = typeof cell === "string" ? [cell, String] : cell;
      return { text: oneLine(text), style };
    }),
  );
  const fit = textFitter();
  const widths: number[] = [];
  for (const row of cleaned) {
    for (const [column, { text }] of row.entries()) {
      const { width } = fit(text, Number.POSITIVE_INFINITY);
      widths[column] = Math.max(widths[column] ?? 0, width > MAX_ALIGNED_WIDTH ? 1 : width);
    }
  }
  return cleaned.map((row) => {
    let line = "";
    let used = 0;
    for (const [column, { text, style }] of row.entries()) {
      if (widths[column] === 0) continue;
      const { shown, width } = fit(text, maxWidth - used);
      const padding = Math.max(0, (widths[column] ?? 0) - width) + 2;
      line += (shown && style(shown)) + " ".repeat(padding);
      used += width + padding;
    }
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
