import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import type { IcsError } from "ics-core";
import { CHANGE_KINDS, didYouMean, icsError, invalidArgument, oneLine, parseMinutes, quote } from "ics-core/internal";
import {
  checkChangesOperation,
  deliveringChanges,
  isUsageError,
  type ResultOf,
  runOperation,
  toFailure,
} from "ics-operations";
import type { Command, ExitCode, Values } from "../frame/command.js";
import { openContext } from "../frame/context.js";
import { exitCodeOf, type Input, inFlagTerms, inputFrom } from "../frame/operation-command.js";
import { wholeNumber } from "../frame/shared-flags.js";
import { printJson, printLines, printNotes, terminalSafeJson } from "../terminal/output.js";

export const watchCommand: Command = {
  details:
    "It compares the next days with what it saw last time, and prints nothing when there is no news, so it suits cron. " +
    "The first run is a silent baseline.",
  flags: [
    { name: "name", value: "NAME", input: "name", help: "Which watch; each has its own memory (default: default)" },
    { name: "days", short: "d", value: "N", input: "days", read: wholeNumber, help: "How far to look (default: 7)" },
    { name: "kinds", value: "LIST", repeatable: true, help: "Any of new,moved,cancelled (default: new)" },
    { name: "exec", value: "COMMAND", help: "Give news to this command, as JSON on its standard input" },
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
  return {
    ...inputFrom(checkChangesOperation, watchCommand, values),
    kinds: values.list("kinds").flatMap((list) => list.split(",").map(kindOf)),
    record: !values.has("dry-run"),
    reset: values.has("reset"),
  };
}

async function watch(values: Values): Promise<ExitCode> {
  const input = inputOf(values);
  const every = values.text("every");
  const pauseMs = every === undefined ? undefined : parseInterval(every);
  const operation = deliveringChanges((news) => deliver(news, values));
  const context = await openContext(values);
  if (pauseMs === undefined) {
    const result = await runOperation(operation, input, context);
    if (values.has("json")) printJson(result);
    return exitCodeOf(result);
  }

  const offsetMs = values.has("now") ? context.nowMs - Date.now() : 0;
  await repeatUntilStopped(pauseMs, async () => {
    try {
      await runOperation(operation, input, { ...context, nowMs: Date.now() + offsetMs });
      input.reset = false;
    } catch (error) {
      const failure = toFailure(error);
      if (isUsageError(error) || failure.error.code === "output_closed") throw error;
      if (values.has("json")) printLines([jsonLine(failure)]);
      else printNotes([`error: ${failure.error.message}`]);
    }
  });
  return 0;
}

const MAX_INTERVAL_MS = 7 * 86_400_000;
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** The milliseconds in `30s`, `10m` or `1h30m`. */
function parseInterval(text: string): number {
  const seconds = /^(\d+)s$/i.exec(text)?.[1];
  const intervalMs = seconds === undefined ? parseMinutes(text) * 60_000 : Number(seconds) * 1000;
  if (intervalMs > 0 && intervalMs <= MAX_INTERVAL_MS) return intervalMs;
  throw invalidArgument("--every must be from 1s to 7d, such as 10m.");
}

/** Runs `work` now and after every pause. A signal lets the current run finish, and a second one does not. */
async function repeatUntilStopped(pauseMs: number, work: () => Promise<void>): Promise<void> {
  const stopping = new AbortController();
  const stop = (): void => {
    for (const name of STOP_SIGNALS) process.off(name, stop);
    stopping.abort();
  };
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    while (!stopping.signal.aborted) {
      await work();
      await sleep(pauseMs, undefined, { signal: stopping.signal }).catch(() => {});
    }
  } finally {
    stop();
  }
}

type News = ResultOf<typeof checkChangesOperation>;

/** JSON on one line. A line break inside a string is escaped, so every real one is layout. */
function jsonLine(value: unknown): string {
  return terminalSafeJson(value).replace(/\n */g, "");
}

/** Rejects when the text cannot be written, so that news which nobody received is not recorded as delivered. */
function printOrFail(text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${text}\n`, (error) => {
      if (error) reject(icsError("output_closed", "The news could not be printed, so nothing was recorded."));
      else resolve();
    });
  });
}

/** Gives news to the `--exec` command, or else prints it. A single run under `--json` prints its result afterwards. */
async function deliver(news: News, values: Values): Promise<void> {
  const command = values.text("exec");
  const isJson = values.has("json");
  if (command !== undefined) {
    await execWithInput(command, `${jsonLine(news)}\n`, isJson ? process.stderr : process.stdout);
  } else if (!isJson) {
    await printOrFail(news.message);
    printNotes((news.warnings ?? []).map((warning) => `warning: ${oneLine(warning)}`));
  }
  if (isJson && values.has("every")) await printOrFail(jsonLine(news));
}

function execFailure(what: string): IcsError {
  // The message does not quote the command, which may hold a webhook's secret.
  const message = `The --exec command ${what}. Nothing was recorded, so the news will be delivered again.`;
  return icsError("exec_failed", message);
}

/** Runs a shell command. Calendar text goes only to its standard input, where no shell interprets it. */
function execWithInput(command: string, input: string, output: NodeJS.WriteStream): Promise<void> {
  return new Promise((resolve, reject) => {
    const child = spawn(command, { shell: true, stdio: ["pipe", output, "inherit"] });
    child.on("error", (error: NodeJS.ErrnoException) => reject(execFailure(`could not be started (${error.code})`)));
    child.on("exit", (code, signal) => {
      if (code === 0) resolve();
      else reject(execFailure(signal ? `was ended by ${signal}` : `exited with ${code}`));
    });
    // A command may succeed without reading its input.
    child.stdin.on("error", () => {}).end(input);
  });
}
