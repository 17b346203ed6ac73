import { oneLine } from "ics-core/internal";
import { isUsageError, toFailure } from "ics-operations";
import { findCommand } from "../commands/list.js";
import { colorsFor } from "../terminal/colors.js";
import { printJson, printNotes } from "../terminal/output.js";
import type { ExitCode } from "./command.js";
import { splitArguments } from "./parse.js";

const LINK_ADVICE = " To read a link, put it after --source, or keep it with `ics add ID LINK`.";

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

const WITH_SCHEME = /[a-z][a-z\d+.-]{0,20}:\\?\/\\?\/(?:[^\s/]*@)?([^\s/\\?#:"']+)/gi;
const WITHOUT_SCHEME = /^(?:--[\w-]+=)?((?:[\w-]+\.)+(?:com|org|net|edu|io|[a-z]{2}))(?::\d+)?\/./i;

function hostsIn(arg: string): string[] {
  return [...arg.matchAll(WITH_SCHEME), WITHOUT_SCHEME.exec(arg)].flatMap((match) => match?.[1]?.toLowerCase() ?? []);
}

/**
 * Removes from a message every link that was typed in `args`. It goes by the host, because a message may have
 * shortened the link or made a path of it. A host on its own is no secret and stays.
 */
export function hideLinks(message: string, args: readonly string[]): string {
  const hosts = args.flatMap(hostsIn);
  const isLink = (word: string): boolean =>
    hosts.some((host) => {
      const at = word.toLowerCase().indexOf(host);
      return at >= 0 && (word[at - 1] === "@" || /^(?::\d+)?[/\\?#]./.test(word.slice(at + host.length)));
    });
  return message.replace(/[^\s"`]+/g, (word) => (isLink(word) ? "[link]" : word));
}
