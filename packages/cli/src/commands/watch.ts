import { CHANGE_KINDS, didYouMean, invalidArgument, quote } from "ics-core/internal";
import { checkChangesOperation, deliveringChanges, isUsageError, runOperation, toFailure } from "ics-operations";
import type { Command, ExitCode, Values } from "../frame/command.js";
import { openContext } from "../frame/context.js";
import { exitCodeOf } from "../frame/exit-code.js";
import { type Input, inFlagTerms, inputFrom } from "../frame/input.js";
import { wholeNumber } from "../frame/shared-flags.js";
import { printJson, printLines, printNotes } from "../terminal/output.js";
import { deliver, jsonLine } from "../watch/delivery.js";
import { parseInterval, repeatUntilStopped } from "../watch/repeat.js";

export const command: Command = {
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
      throw values.has("json") ? error : inFlagTerms(error, command);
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
    ...inputFrom(checkChangesOperation, command, values),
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
