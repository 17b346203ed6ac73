import { IcsError } from "ics-core";
import { untilAborted } from "../http/request.js";

interface Run<Value> {
  result: Promise<Value>;
  controller: AbortController;
  callers: number;
}

/**
 * Runs `work` one at a time, and lets callers share a run, which is aborted only when all of them have left. A run that
 * has begun may miss a write that a newcomer knows of, so newcomers share the next run unless `mayJoinLate` is set.
 */
export function shareRuns<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  mayJoinLate: boolean,
): (signal?: AbortSignal) => Promise<Value> {
  let joinable: Run<Value> | undefined;
  let running: Promise<Value> | undefined;

  async function runInTurn(signal: AbortSignal): Promise<Value> {
    const failure = await running?.then(
      () => undefined,
      (error: unknown) => error,
    );
    if (!mayJoinLate) joinable = undefined;
    // Those who waited for a silent server do not wait a second deadline for it.
    if (failure instanceof IcsError && failure.code === "timeout") throw failure;
    running = work(signal).finally(() => {
      running = undefined;
    });
    return running;
  }

  return async (signal) => {
    signal?.throwIfAborted();
    if (!joinable) {
      const controller = new AbortController();
      joinable = { result: runInTurn(controller.signal), controller, callers: 0 };
    }
    const run = joinable;
    run.callers++;
    try {
      return await untilAborted(run.result, signal);
    } finally {
      if (--run.callers === 0) {
        if (joinable === run) joinable = undefined;
        run.controller.abort();
      }
    }
  };
}
