import type { Envelope } from "ics-operations";
import { printJson } from "../terminal/output.js";
import type { View } from "../text/view.js";
import type { ExitCode, Values } from "./command.js";
import { exitCodeOf } from "./exit-code.js";

/** A result for people: styled lines in which a stranger's text is already harmless, or else a plain document. */
export type Render<Result> = (result: Result, view: View) => string[] | { document: string };

/** `() => import("../text/agenda.js")`, so that `--json` never loads it. */
export type LoadText<Result> = () => Promise<{ render: Render<Result> }>;

/** Prints a result as JSON, or as text with its errors and warnings on standard error. */
export async function present<Result extends Envelope>(
  result: Result,
  values: Values,
  loadText: LoadText<Result>,
): Promise<ExitCode> {
  if (values.has("json")) {
    printJson(result);
  } else {
    const [{ render }, { printText }] = await Promise.all([loadText(), import("./print-text.js")]);
    printText(result, values, render);
  }
  return exitCodeOf(result);
}
