import type { IcsError } from "ics-core";
import { CHANGE_KINDS, didYouMean, icsError, invalidArgument, oneLine, quote } from "ics-core/internal";
import { checkChangesOperation, deliveringChanges, type ResultOf, runOperation } from "ics-operations";
import type { Command, ExitCode, Values } from "../frame/command.js";
import { openContext } from "../frame/context.js";
import { exitCodeOf, type Input, inFlagTerms, inputFrom } from "../frame/operation-command.js";
import { parseLength, pauseOf, repeatUntilStopped } from "../frame/repeat.js";
import { wholeNumber } from "../frame/shared-flags.js";
import { jsonLine, printJson, printNotes } from "../terminal/output.js";
import { runShell, type ShellFailure } from "../terminal/shell.js";

const DEFAULT_EXEC_TIMEOUT = "5m";

export const watchCommand: Command = {
  details:
    "It compares the next days with what it saw last time, and prints nothing when there is no news, so it suits cron. " +
    "The first run is a silent baseline.",
  flags: [
    { name: "name", value: "NAME", input: "name", help: "Which watch; each has its own memory (default: default)" },
    { name: "days", short: "d", value: "N", input: "days", read: wholeNumber, help: "How far to look (default: 7)" },
    { name: "kinds", value: "LIST", repeatable: true, help: "Any of new,moved,cancelled (default: new)" },
    { name: "exec", value: "COMMAND", help: "Give news to this command, as JSON on its standard input" },
    {
      name: "exec-timeout",
      value: "LENGTH",
      help: `End that command after this long (default: ${DEFAULT_EXEC_TIMEOUT})`,
    },
    { name: "every", value: "LENGTH", help: "Keep running, and look again after this long, such as 10m" },
    { name: "dry-run", help: "Look without recording, so the news comes again" },
    { name: "reset", help: "Forget what was seen, and take a new baseline" },
  ],
  examples: [
    "ics watch",
    "ics watch --name team --calendar work --days 14 --kinds new,moved,cancelled",
    "ics watch --dry-run",
    "ics watch --every 10m --exec ./notify.sh",
  ],
  run: (values) =>
    watch(values).catch((error: unknown) => {
      throw values.has("json") ? error : inFlagTerms(error, watchCommand);
    }),
};

function kindOf(text: string): string {
  const kind = CHANGE_KINDS.find((known) => known === text.trim());
  if (kind) return kind;
  throw invalidArgument(
    `--kinds takes ${CHANGE_KINDS.join(", ")}, not ${quote(text)}.${didYouMean(text, CHANGE_KINDS)}`,
  );
}

function inputOf(values: Values): Input {
  const clash = values.has("dry-run") && ["reset", "every"].find((name) => values.has(name));
  if (clash) throw invalidArgument(`--${clash} needs runs that record. Leave out --dry-run or --${clash}.`);
  if (values.text("exec")?.trim() === "") throw invalidArgument("The --exec command is empty. Is a variable unset?");
  if (values.has("exec-timeout") && !values.has("exec")) throw invalidArgument("--exec-timeout needs --exec.");
  return {
    ...inputFrom(checkChangesOperation, watchCommand, values),
    kinds: values.list("kinds").flatMap((list) => list.split(",").map(kindOf)),
    record: !values.has("dry-run"),
    reset: values.has("reset"),
  };
}

async function watch(values: Values): Promise<ExitCode> {
  const input = inputOf(values);
  const pauseMs = pauseOf(values);
  const timeoutMs = parseLength("--exec-timeout", values.text("exec-timeout") ?? DEFAULT_EXEC_TIMEOUT);
  const operation = deliveringChanges((news) => deliver(news, values, timeoutMs));
  const context = await openContext(values);
  if (pauseMs === undefined) {
    const result = await runOperation(operation, input, context);
    if (values.has("json")) printJson(result);
    return exitCodeOf(result);
  }
  return repeatUntilStopped(pauseMs, values, context, async (current) => {
    await runOperation(operation, input, current);
    input.reset = false;
  });
}

type News = ResultOf<typeof checkChangesOperation>;

/** Rejects when the text cannot be written, so that news which nobody received is not recorded as delivered. */
function printOrFail(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error) => {
      if (error) reject(icsError("output_closed", "The news could not be printed, so nothing was recorded."));
      else resolve();
    });
  });
}

function execFailure(failure: ShellFailure, values: Values): IcsError {
  const limit = values.text("exec-timeout") ?? DEFAULT_EXEC_TIMEOUT;
  const what = failure === "timeout" ? `was ended, because it ran longer than --exec-timeout ${limit}` : failure.reason;
  // The message does not quote the command, which may hold a webhook's secret.
  const message = `The --exec command ${what}. Nothing was recorded, so the news will be delivered again.`;
  return icsError("exec_failed", message);
}

/** Gives news to the `--exec` command, or else prints it. A single run under `--json` prints its result afterwards. */
async function deliver(news: News, values: Values, timeoutMs: number): Promise<void> {
  const command = values.text("exec");
  const isJson = values.has("json");
  if (command !== undefined) {
    const output = isJson ? process.stderr : process.stdout;
    const failure = await runShell(command, { input: `${jsonLine(news)}\n`, output, timeoutMs });
    if (failure) throw execFailure(failure, values);
  } else if (!isJson) {
    await printOrFail(news.message);
    printNotes((news.warnings ?? []).map((warning) => `warning: ${oneLine(warning)}`));
  }
  if (isJson && values.has("every")) await printOrFail(jsonLine(news));
}
