import { setTimeout as sleep } from "node:timers/promises";
import { invalidArgument, parseMinutes } from "ics-core/internal";
import { type CallContext, isUsageError, toFailure } from "ics-operations";
import { jsonLine, printLines, printNotes } from "../terminal/output.js";
import type { ExitCode, Values } from "./command.js";

const MAX_LENGTH_MS = 7 * 86_400_000;
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

/** The milliseconds in a flag's `30s`, `10m` or `1h30m`. */
export function parseLength(flag: string, text: string): number {
  const seconds = /^(\d+)s$/i.exec(text)?.[1];
  const lengthMs = seconds === undefined ? parseMinutes(text) * 60_000 : Number(seconds) * 1000;
  if (lengthMs > 0 && lengthMs <= MAX_LENGTH_MS) return lengthMs;
  throw invalidArgument(`${flag} must be from 1s to 7d, such as 10m.`);
}

/** The milliseconds of `--every`, if it is given. */
export function pauseOf(values: Values): number | undefined {
  const every = values.text("every");
  return every === undefined ? undefined : parseLength("--every", every);
}

/**
 * Runs `work` now and after every pause, each time with the current time. A failed run is printed, and the next one
 * still follows. A signal lets the current run finish, and a second one does not.
 */
export async function repeatUntilStopped(
  pauseMs: number,
  values: Values,
  context: CallContext,
  work: (current: CallContext) => Promise<void>,
): Promise<ExitCode> {
  const offsetMs = values.has("now") ? context.nowMs - Date.now() : 0;
  const stopping = new AbortController();
  const stop = (): void => {
    for (const name of STOP_SIGNALS) process.off(name, stop);
    stopping.abort();
  };
  for (const name of STOP_SIGNALS) process.on(name, stop);
  try {
    while (!stopping.signal.aborted) {
      await work({ ...context, nowMs: Date.now() + offsetMs }).catch((error) => printOrRethrow(error, values));
      await sleep(pauseMs, undefined, { signal: stopping.signal }).catch(() => {});
    }
  } finally {
    stop();
  }
  return 0;
}

/** Prints the failure of one run, unless no later run can do better. */
function printOrRethrow(error: unknown, values: Values): void {
  const failure = toFailure(error);
  if (isUsageError(error) || failure.error.code === "output_closed") throw error;
  if (values.has("json")) printLines([jsonLine(failure)]);
  else printNotes([`error: ${failure.error.message}`]);
}
