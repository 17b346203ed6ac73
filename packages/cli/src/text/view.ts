import type { Values } from "../frame/command.js";
import { type Colors, colorsFor } from "../terminal/colors.js";
import { terminalColumns } from "../terminal/output.js";
import type { Clock } from "./wall-time.js";

/** How a result is to be shown. */
export interface View {
  colors: Colors;
  clock: Clock;
  /** The width of the terminal, or 80. */
  columns: number;
  /** Where to cut a line of a list. A pipe gets whole lines, however long. */
  maxLineWidth: number;
  values: Values;
}

export function viewOf(values: Values): View {
  const columns = terminalColumns();
  return {
    colors: colorsFor(process.stdout),
    clock: values.text("clock") === "12" ? "12" : "24",
    columns,
    maxLineWidth: process.stdout.isTTY ? columns : Number.POSITIVE_INFINITY,
    values,
  };
}
