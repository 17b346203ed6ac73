import { computed, signal } from "@preact/signals";
import { addDays, dayOf, formatter, fromDate, toDate } from "./times.js";

export const VIEWS = ["day", "week", "month", "list"] as const;
export type View = (typeof VIEWS)[number];

export const isNarrow = (): boolean => matchMedia("(max-width: 599px)").matches;
export const defaultView = (): View => (isNarrow() ? "list" : "week");

export const view = signal<View>(defaultView());
/** A day that is on show. Until the server has told the time, there may be none. */
export const date = signal<string | undefined>(undefined);
/** Absent for the configured zone. */
export const chosenZone = signal<string | undefined>(undefined);
/** The weekday that a week begins on, where Sunday is 0. */
export const firstDay = signal(1);

function startOfWeek(day: string): string {
  return addDays(day, -((toDate(day).getUTCDay() - firstDay.value + 7) % 7));
}

function startOfMonth(day: string, monthsLater: number): string {
  const first = toDate(day);
  first.setUTCMonth(first.getUTCMonth() + monthsLater, 1);
  return dayOf(fromDate(first));
}

/** The first and the last day on show. */
export const shownDays = computed((): { start: string; end: string } | undefined => {
  const day = date.value;
  if (day === undefined) return undefined;
  if (view.value === "day") return { start: day, end: day };
  const [first, last] = view.value === "month" ? [startOfMonth(day, 0), addDays(startOfMonth(day, 1), -1)] : [day, day];
  return { start: startOfWeek(first), end: addDays(startOfWeek(last), 6) };
});

const MONTH = formatter({ month: "long", year: "numeric" });
const DAYS = formatter({ day: "numeric", month: "short", year: "numeric" });

export const heading = computed((): string => {
  if (!date.value || !shownDays.value) return "Calendar";
  const { start, end } = shownDays.value;
  return view.value === "month" ? MONTH.format(toDate(date.value)) : DAYS.formatRange(toDate(start), toDate(end));
});

/** Goes to the next day, week or month, or to the one before. */
export function step(by: 1 | -1): void {
  const day = date.value;
  if (day === undefined) return;
  date.value = view.value === "month" ? startOfMonth(day, by) : addDays(day, view.value === "day" ? by : 7 * by);
}
