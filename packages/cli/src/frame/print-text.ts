import type { Envelope } from "ics-operations";
import { colorsFor } from "../terminal/colors.js";
import { printDocument, printLines, printNotes } from "../terminal/output.js";
import { noticesOf } from "../text/notices.js";
import { viewOf } from "../text/view.js";
import type { Values } from "./command.js";
import type { Render } from "./present.js";

export function printText<Result extends Envelope>(result: Result, values: Values, render: Render<Result>): void {
  const view = viewOf(values);
  const text = render(result, view);
  if (Array.isArray(text)) printLines(text);
  else printDocument(text.document);
  printNotes(noticesOf(result, { ...view, colors: colorsFor(process.stderr) }));
}
