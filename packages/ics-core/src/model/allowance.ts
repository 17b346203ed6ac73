import { allowanceFor, withinBudget } from "../base/budget.js";
import { DAY, type Interval } from "../time/civil.js";
import { type Calendar, filesOf } from "./calendar.js";

/** The longest that a search's default window gets. No call has a longer one. */
export const DEFAULT_SEARCH_DAYS = 398;

/** The steps that a call may spend on these calendars. A window longer than `defaultDays` raises them. */
export function allowanceOf(calendars: readonly Calendar[], window?: Interval, defaultDays = 7): number {
  const bytes = filesOf(calendars).reduce((sum, file) => sum + file.bytes.length, 0);
  return allowanceFor(bytes, window ? (window.endMs - window.startMs) / (defaultDays * DAY) : 1);
}

/** Runs a query of these calendars under its budget. */
export function budgeted<Result>(
  calendars: readonly Calendar[],
  window: Interval | undefined,
  work: () => Result,
): Result {
  return withinBudget(allowanceOf(calendars, window), work);
}
