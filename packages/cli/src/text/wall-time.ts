// Results give times as wall time in the viewer's zone (2027-03-08T14:00:00+01:00), so showing them needs no zone.

const DAY_MS = 86_400_000;
const WEEKDAYS = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"];
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

export const DAY_MINUTES = 1440;

export type Clock = "12" | "24";

/** The day of a date or a time, counted from 1 January 1970. */
export function dayOf(time: string): number {
  return Date.parse(time.slice(0, 10)) / DAY_MS;
}

/** The minute of the day on the wall clock; 0 for a date. */
export function minuteOf(time: string): number {
  return Number(time.slice(11, 13)) * 60 + Number(time.slice(14, 16));
}

export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function mondayOf(day: number): number {
  return day - ((new Date(day * DAY_MS).getUTCDay() + 6) % 7);
}

export function weekdayName(day: number): string {
  return WEEKDAYS[new Date(day * DAY_MS).getUTCDay()] ?? "";
}

export function dayOfMonth(day: number): number {
  return new Date(day * DAY_MS).getUTCDate();
}

/** `Mon 8 Mar 2027`, without the year when `sameYearAs` is a day of it. */
export function dayName(day: number, sameYearAs?: number): string {
  const date = new Date(day * DAY_MS);
  const year = date.getUTCFullYear();
  const isImplied = sameYearAs !== undefined && new Date(sameYearAs * DAY_MS).getUTCFullYear() === year;
  return `${weekdayName(day)} ${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}${isImplied ? "" : ` ${year}`}`;
}

/** `Mon 8 Mar – Sun 14 Mar 2027`. */
export function dayRange(first: number, last: number): string {
  return first === last ? dayName(first) : `${dayName(first, last)} – ${dayName(last)}`;
}

/** `14:05` or `2:05pm`. The end of a day is `24:00`. */
export function clockTime(minute: number, clock: Clock): string {
  const hour = Math.floor(minute / 60);
  const minutes = String(minute % 60).padStart(2, "0");
  if (clock === "24") return `${String(hour).padStart(2, "0")}:${minutes}`;
  return `${hour % 12 || 12}:${minutes}${hour % 24 < 12 ? "am" : "pm"}`;
}

/** `45m`, `1h 30m` or `2d 4h`. */
export function duration(minutes: number): string {
  const whole = Math.round(minutes);
  const parts = [
    [Math.floor(whole / DAY_MINUTES), "d"],
    [Math.floor(whole / 60) % 24, "h"],
    [whole % 60, "m"],
  ] as const;
  const shown = parts.filter(([count]) => count > 0).map(([count, unit]) => `${count}${unit}`);
  return shown.join(" ") || "0m";
}

/** A stretch of time as results give it. When its ends are dates, `end` is its last day. */
export interface Span {
  start: string;
  end: string;
}

/** The last day that a span touches. One that ends at midnight does not touch the day that begins then. */
export function lastDayOf({ start, end }: Span): number {
  const endsAtMidnight = end.includes("T") && minuteOf(end) === 0;
  return Math.max(dayOf(start), dayOf(end) - (endsAtMidnight ? 1 : 0));
}

/** The part of a timed span that falls on one day, in minutes of that day. */
export function minutesOn(day: number, { start, end }: Span): [from: number, to: number] {
  return [dayOf(start) < day ? 0 : minuteOf(start), dayOf(end) > day ? DAY_MINUTES : minuteOf(end)];
}

/** `09:00–10:30`, or `22:00–Tue 9 Mar 06:00` when it runs into another day. */
export function timeRange(span: Span, clock: Clock): string {
  const day = dayOf(span.start);
  const [from, to] = minutesOn(day, span);
  if (span.start === span.end) return clockTime(from, clock);
  const end =
    lastDayOf(span) === day
      ? clockTime(to, clock)
      : `${dayName(dayOf(span.end), day)} ${clockTime(minuteOf(span.end), clock)}`;
  // Without this, 02:30–02:15 would look like a mistake.
  const clocksChange = lastDayOf(span) === day && span.start.slice(19) !== span.end.slice(19);
  return `${clockTime(from, clock)}–${end}${clocksChange ? " (clocks change)" : ""}`;
}

/** `Mon 8 Mar 2027 09:00–10:30`, or the days of an all-day span. */
export function dateAndTime(span: Span, clock: Clock): string {
  if (!span.start.includes("T")) return dayRange(dayOf(span.start), dayOf(span.end));
  return `${dayName(dayOf(span.start))} ${timeRange(span, clock)}`;
}

/** `Mon 8 Mar 2027 09:00`, or only the day for a date. */
export function moment(time: string, clock: Clock): string {
  return dateAndTime({ start: time, end: time }, clock);
}

/** The time of a span that is listed under its first day. */
export function timeOfDay(span: Span, clock: Clock): string {
  if (span.start.includes("T")) return timeRange(span, clock);
  return span.start === span.end ? "all day" : `until ${dayName(dayOf(span.end), dayOf(span.start))}`;
}

/** The time range of a span in another zone. It begins with the weekday when that differs from the one `here`. */
export function timeRangeElsewhere(there: Span, here: Span, clock: Clock): string {
  const weekday = dayOf(there.start) === dayOf(here.start) ? "" : `${weekdayName(dayOf(there.start))} `;
  return weekday + timeRange(there, clock);
}
