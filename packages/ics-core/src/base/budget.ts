import { IcsError, icsError } from "./ics-error.js";

/**
 * What a call may spend on up to 1 MB of calendars in its default window. A step is about a tenth of a microsecond of
 * work, so that a loop over numbers costs one step for each turn, and a call to `Intl` costs over a dozen.
 */
export const BASE_STEPS = 8_000_000;
const BASE_BYTES = 1_000_000;

const OVER_BUDGET =
  "The calendars take more work than one call may do. Ask for a shorter window, or for fewer calendars.";

/** Makes the error for work that is over the budget. */
type Refusal = () => IcsError;

/** Core calls never await, so at most one budget is running. The ESM and CommonJS builds share it. */
interface Meter {
  running: Budget | undefined;
  lastSpent: number;
}

const shared = globalThis as { [key: symbol]: Meter | undefined };
const METER = Symbol.for("ics-core.meter");
const meter: Meter = shared[METER] ?? { running: undefined, lastSpent: 0 };
shared[METER] = meter;

/** The work that one call may do. A call that awaits keeps one, and runs each synchronous stretch in it. */
export class Budget {
  // Minus zero is stored as a fraction. A whole number would make the runtime discard its optimized code at the first
  // fraction of a step.
  spent = -0;
  allowance = -0;
  /** Where the innermost share ends. */
  shareEnd = Number.POSITIVE_INFINITY;
  /** The costliest share so far, which is named when the budget runs out. */
  costliest: { steps: number; refusal: Refusal } | undefined = undefined;

  /** Raises the allowance to at least this. */
  allow(steps: number): void {
    this.allowance = Math.max(this.allowance, steps);
  }

  run<Result>(work: () => Result): Result {
    const outer = meter.running;
    meter.running = this;
    try {
      return work();
    } catch (error) {
      meter.running = undefined;
      throw isOverBudget(error) && error.message === OVER_BUDGET ? (this.costliest?.refusal() ?? error) : error;
    } finally {
      meter.running = outer;
      meter.lastSpent = this.spent;
    }
  }
}

/** The steps allowed for calendars of this size, in a window that is `windows` times as long as the default one. */
export function allowanceFor(bytes: number, windows = 1): number {
  return BASE_STEPS * Math.max(1, bytes / BASE_BYTES) * Math.sqrt(Math.max(1, windows));
}

/** Runs synchronous work under a budget. Nested calls share the outer one, whose allowance is the largest of theirs. */
export function withinBudget<Result>(allowance: number, work: () => Result): Result {
  const budget = meter.running ?? new Budget();
  budget.allow(allowance);
  return budget === meter.running ? work() : budget.run(work);
}

/**
 * Counts work, and throws `too_much_work`, or what `refusal` gives, when the budget is used up. Outside a budget it
 * does nothing. Whatever keeps a result must be in order whenever it calls this.
 */
export function spend(steps: number, refusal?: Refusal): void {
  const budget = meter.running;
  if (!budget) return;
  budget.spent += steps;
  if (budget.spent > budget.allowance || budget.spent > budget.shareEnd)
    throw refusal?.() ?? icsError("too_much_work", OVER_BUDGET);
}

/** Whether this is the refusal of {@link spend}, which code that tolerates bad input must pass on. */
export function isOverBudget(error: unknown): error is IcsError {
  return error instanceof IcsError && error.code === "too_much_work";
}

/**
 * Runs a part of a call that may use only this fraction of the allowance. False when it was stopped for that, and the
 * rest of the call can go on. With `refusal`, the part is blamed if the call runs out and no other part cost more.
 */
export function withinShare(fraction: number, work: () => void, refusal?: Refusal): boolean {
  const budget = meter.running;
  if (!budget) {
    work();
    return true;
  }
  const { spent, shareEnd } = budget;
  budget.shareEnd = Math.min(shareEnd, spent + fraction * budget.allowance);
  try {
    work();
    return true;
  } catch (error) {
    if (isOverBudget(error) && budget.spent <= Math.min(shareEnd, budget.allowance)) return false;
    throw error;
  } finally {
    budget.shareEnd = shareEnd;
    const steps = budget.spent - spent;
    if (refusal && steps > (budget.costliest?.steps ?? 0)) budget.costliest = { steps, refusal };
  }
}

/** The steps of the running call so far, or else of the latest one. */
export function stepsSpent(): number {
  return meter.running?.spent ?? meter.lastSpent;
}
