// Inner loops keep time as integers. An *instant* is epoch milliseconds. A *wall* time is what a clock shows, counted
// as though that clock were in UTC. A *day* is a wall date, counted from 1970-01-01.

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export interface CivilDate {
  year: number;
  month: number;
  day: number;
}

/** A half-open stretch of instants. */
export interface Interval {
  startMs: number;
  endMs: number;
}

export const ALL_TIME: Interval = { startMs: Number.NEGATIVE_INFINITY, endMs: Number.POSITIVE_INFINITY };

const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
const DAYS_BEFORE_1970 = 719_162;

export function modulo(value: number, divisor: number): number {
  return ((value % divisor) + divisor) % divisor;
}

function isLeapYear(year: number): boolean {
  return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}

function daysBeforeMonth(year: number, month: number): number {
  return (DAYS_BEFORE_MONTH[month - 1] as number) + (month > 2 && isLeapYear(year) ? 1 : 0);
}

export function daysInMonth(year: number, month: number): number {
  return daysBeforeMonth(year, month + 1) - daysBeforeMonth(year, month);
}

export function dayOfDate(year: number, month: number, day: number): number {
  const past = year - 1;
  const leapDays = (past >> 2) - Math.floor(past / 100) + Math.floor(past / 400);
  return past * 365 + leapDays - DAYS_BEFORE_1970 + daysBeforeMonth(year, month) + day - 1;
}

export function dateOfDay(day: number): CivilDate {
  // Dividing by the mean length of a year gives the right year or the one after it.
  let year = Math.floor((day + DAYS_BEFORE_1970 + 2) / 365.2425) + 1;
  let intoYear = day - dayOfDate(year, 1, 1);
  if (intoYear < 0) intoYear = day - dayOfDate(--year, 1, 1);
  let month = (intoYear >> 5) + 1;
  if (intoYear >= daysBeforeMonth(year, month + 1)) month++;
  return { year, month, day: intoYear - daysBeforeMonth(year, month) + 1 };
}

/** The first day of a month that is counted from January of year 0. */
export function firstDayOfMonth(monthCount: number): number {
  return dayOfDate(Math.floor(monthCount / 12), modulo(monthCount, 12) + 1, 1);
}

export function dayOfWall(wall: number): number {
  return Math.floor(wall / DAY);
}

/** The midnight that begins the day of a wall time. */
export function midnightOf(wall: number): number {
  return dayOfWall(wall) * DAY;
}

/** 0 is Monday. */
export function weekdayOf(day: number): number {
  // `modulo` also sees milliseconds, so the runtime would divide in floating point here, which is several times slower.
  return ((day % 7) + 10) % 7;
}

/** The wall time of midnight on that date, or NaN when there is no such date. */
export function wallOfDate(year: number, month: number, day: number): number {
  const exists = year >= 1 && month >= 1 && month <= 12 && day >= 1 && (day <= 28 || day <= daysInMonth(year, month));
  return exists ? dayOfDate(year, month, day) * DAY : Number.NaN;
}

/** Milliseconds since midnight, or NaN when no clock shows that. It takes 24:00, and reads a leap second as 59. */
export function timeOfDay(hour: number, minute: number, second: number): number {
  const ms = hour * HOUR + minute * MINUTE + Math.min(second, 59) * SECOND;
  return minute < 60 && second <= 60 && ms <= DAY ? ms : Number.NaN;
}

/** The same wall time some years later. 29 February becomes 1 March. */
export function addYears(wall: number, years: number): number {
  const { year, month, day } = dateOfDay(dayOfWall(wall));
  return dayOfDate(year + years, month, day) * DAY + modulo(wall, DAY);
}

/** iCalendar writes years with four digits, so nothing happens outside these. */
export const FIRST_WALL = dayOfDate(1, 1, 1) * DAY;
export const LAST_WALL = dayOfDate(10_000, 1, 1) * DAY - 1;
