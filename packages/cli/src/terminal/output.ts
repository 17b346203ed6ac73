import { withoutControls } from "ics-core/internal";
import { progress } from "./progress.js";

const ignore = (): void => {};

/** Lets `ics agenda | head -1` end quietly. The command runs on, so a write is never left half done. */
export function tolerateClosedPipes(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") return;
    process.exitCode = 1;
    printNotes([`error: The output could not be written (${error.code}).`]);
  });
}

/** Prints lines as they are, so text from a calendar must already have been through `oneLine`. */
export function printLines(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

/** Prints to standard error, under the same rule as {@link printLines}. */
export function printNotes(lines: readonly string[]): void {
  progress.stop();
  if (lines.length === 0) return;
  if (process.stderr.listenerCount("error") === 0) process.stderr.on("error", ignore);
  process.stderr.write(`${lines.join("\n")}\n`);
}

/** Indented JSON that also escapes DEL, the C1 controls and direction overrides, which a terminal would obey. */
export function terminalSafeJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** JSON on one line. A line break inside a string is escaped, so every real one is layout. */
export function jsonLine(value: unknown): string {
  return terminalSafeJson(value).replace(/\n */g, "");
}

export function printJson(value: unknown): void {
  // Adding the line break to a large result would copy all of it.
  process.stdout.write(terminalSafeJson(value));
  process.stdout.write("\n");
}

/** Prints a document without its control characters, but with its CRLFs, which .ics and CSV need. */
export function printDocument(text: string): void {
  const document = text.split("\r\n").map(withoutControls).join("\r\n");
  process.stdout.write(document === "" || document.endsWith("\n") ? document : `${document}\n`);
}

/** The width to draw in: `COLUMNS`, else the terminal's, else 80. */
export function terminalColumns(): number {
  const asked = Number(process.env.COLUMNS);
  return Number.isInteger(asked) && asked > 0 ? Math.min(asked, 1000) : process.stdout.columns || 80;
}
