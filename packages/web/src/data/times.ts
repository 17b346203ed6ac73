// The view never converts between zones. The server gives times in the zone on show, and reads what it is sent in that
// zone. So a time here is a wall time, such as 2027-03-08T14:00, and a Date holds one as though it were UTC.

const DAY_MS = 86_400_000;

/** The view's own words are English, so dates are too. The browser still chooses their order and the clock. */
export const LOCALE = /^en(?:-[A-Z]{2})?$/.test(navigator.language) ? navigator.language : "en-GB";

/** A date, or a time without its seconds and offset. */
export const wallOf = (time: string): string => time.slice(0, 16);
export const dayOf = (time: string): string => time.slice(0, 10);
export const isDay = (time: string): boolean => !time.includes("T");
export const toDate = (time: string): Date => new Date(isDay(time) ? time : `${wallOf(time)}Z`);
export const fromDate = (date: Date): string => wallOf(date.toISOString());

export function addMinutes(time: string, minutes: number): string {
  return fromDate(new Date(toDate(time).getTime() + minutes * 60_000));
}

export function addDays(day: string, days: number): string {
  return dayOf(fromDate(new Date(toDate(day).getTime() + days * DAY_MS)));
}

export function minutesBetween(start: string, end: string): number {
  return (toDate(end).getTime() - toDate(start).getTime()) / 60_000;
}

export function formatter(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: "UTC" });
}

const DAY = formatter({ weekday: "short", day: "numeric", month: "short" });
const DAY_WITH_YEAR = formatter({ weekday: "short", day: "numeric", month: "short", year: "numeric" });
const CLOCK = formatter({ timeStyle: "short" });

export const clockText = (time: string): string => CLOCK.format(toDate(time));
export const dayText = (time: string): string => DAY.format(toDate(time));

/** A stretch of time. The end of an all-day one is its last day. */
export interface Span {
  start: string;
  end: string;
}

export function clocksText({ start, end }: Span): string {
  return start === end ? clockText(start) : `${clockText(start)} – ${clockText(end)}`;
}

/** Such as `Mon 8 Mar, 14:00 – 15:00`. */
export function spanText({ start, end }: Span, { withYear = false } = {}): string {
  const [first, last] = [start, end].map((time) => (withYear ? DAY_WITH_YEAR : DAY).format(toDate(time)));
  if (isDay(start)) return start === end ? `${first}` : `${first} – ${last}`;
  if (dayOf(start) === dayOf(end)) return `${first}, ${clocksText({ start, end })}`;
  return `${first}, ${clockText(start)} – ${last}, ${clockText(end)}`;
}
