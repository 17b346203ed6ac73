import { oneLine } from "ics-core/internal";
import { hideLinks, isUsageError, toFailure } from "ics-operations";
import { findCommand } from "../commands/list.js";
import { colorsFor } from "../terminal/colors.js";
import { printJson, printNotes } from "../terminal/output.js";
import type { ExitCode } from "./command.js";
import { splitArguments } from "./parse.js";

const LINK_ADVICE =
  " To read a link, put it after --source, or keep it with `ics add ID LINK`. It begins with https://.";

/** Prints what was thrown: on standard error, or as `{ error }` on standard output under `--json`. */
export function reportFailure(thrown: unknown, args: readonly string[]): ExitCode {
  const { error } = toFailure(thrown);
  const isUsage = isUsageError(thrown);
  const hidden = hideLinks(error.message, args);
  const message = hidden !== error.message && isUsage ? hidden + LINK_ADVICE : hidden;
  if (wantsJson(args)) {
    printJson({ error: { ...error, message } });
  } else {
    const lines = message.split("\n").map(oneLine);
    printNotes([`${colorsFor(process.stderr).red("error:")} ${lines.join("\n  ")}`]);
  }
  return isUsage ? 2 : 1;
}

/** Looks at the raw arguments, because the failure may be that they could not be parsed. */
function wantsJson(args: readonly string[]): boolean {
  const flags = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  return flags.includes("--json") || findCommand(splitArguments(args).words)?.name === "call";
}
