import { IcsError, icsError } from "./ics-error.js";

/**
 * What a call may spend on up to 1 MB of calendars in its default window. A step is about a tenth of a microsecond of
 * work, so that a loop over numbers costs one step for each turn, and a call to `Intl` costs dozens.
 */
export const BASE_STEPS = 8_000_000;
const BASE_BYTES = 1_000_000;

interface Meter {
  spent: number;
  /** Infinite outside a budget. */
  allowance: number;
}

/** Core calls never await, so one meter serves them all. It is shared by the ESM and CommonJS builds. */
const shared = globalThis as { [key: symbol]: Meter | undefined };
const METER = Symbol.for("ics-core.meter");
const meter: Meter = shared[METER] ?? { spent: 0, allowance: Number.POSITIVE_INFINITY };
shared[METER] = meter;

/** The steps allowed for calendars of this size, in a window that is `windows` times as long as the default one. */
export function allowanceFor(bytes: number, windows = 1): number {
  return BASE_STEPS * Math.max(1, bytes / BASE_BYTES) * Math.sqrt(Math.max(1, windows));
}

/**
 * Counts work, and throws `too_much_work` when the budget is used up. Outside a budget it never throws. Whatever keeps
 * a result must be in order whenever it calls this.
 */
export function spend(steps: number): void {
  meter.spent += steps;
  if (meter.spent > meter.allowance) throw tooMuchWork();
}

function tooMuchWork(): IcsError {
  return icsError("too_much_work", "This takes more work than one call may do. Ask for a shorter window.");
}

/** Whether this is the refusal of {@link spend}, which code that tolerates bad input must pass on. */
export function isOverBudget(error: unknown): error is IcsError {
  return error instanceof IcsError && error.code === "too_much_work";
}

/** Runs synchronous work under a budget. Nested calls share the outer one, whose allowance is the largest of theirs. */
export function withinBudget<Result>(allowance: number, work: () => Result): Result {
  if (Number.isFinite(meter.allowance)) {
    meter.allowance = Math.max(meter.allowance, allowance);
    return work();
  }
  meter.spent = 0;
  meter.allowance = allowance;
  try {
    return work();
  } finally {
    meter.allowance = Number.POSITIVE_INFINITY;
  }
}

/** The steps of the latest call, or of the running one so far. */
export function stepsSpent(): number {
  return meter.spent;
}
