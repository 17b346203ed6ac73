import { invalidArgument } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import { DAY, dayOfWall, type Interval, timeOfDay, weekdayOf } from "../time/civil.js";
import { weekdayNamed } from "../time/format.js";
import { clipIntervals, mergeIntervals } from "../time/intervals.js";
import type { Zone } from "../time/zone.js";

/** For each weekday from Monday, its hours as milliseconds after midnight. A night shift ends beyond 24 hours. */
export type WorkingTime = readonly (readonly Interval[])[];

const LONGEST_TEXT = 1000;
const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
const MONDAY_TO_FRIDAY = [0, 1, 2, 3, 4];
const DAY_GROUPS = new Map([
  ["all", EVERY_DAY],
  ["daily", EVERY_DAY],
  ["weekdays", MONDAY_TO_FRIDAY],
  ["weekend", [5, 6]],
]);

function normalize(text: unknown): string {
  if (typeof text !== "string")
    throw invalidArgument('Working hours and days are text, such as "09:00-17:00" and "mon-fri".');
  if (text.length > LONGEST_TEXT)
    throw invalidArgument("Working hours and days are limited to 1,000 characters. Give fewer ranges.");
  return text
    .toLowerCase()
    .replace(/[–—]/g, "-")
    .replace(/ ?([,;-]) ?/g, "$1")
    .trim();
}

function parseDays(text: string): number[] {
  return text.split(/[, ]+/).flatMap((item) => {
    const group = DAY_GROUPS.get(item);
    if (group) return group;
    const [first = -1, last = first, ...rest] = item.split("-").map(weekdayNamed);
    if (first === -1 || last === -1 || rest.length > 0) {
      throw invalidArgument(`${quote(item)} names no weekdays. Use a form such as mon-fri or mon,wed,sat-sun.`);
    }
    return EVERY_DAY.slice(0, ((last - first + 7) % 7) + 1).map((step) => (first + step) % 7);
  });
}

function parseHours(text: string): Interval {
  const [, fromHour, fromMinute = 0, toHour, toMinute = 0] =
    /^(\d\d?)(?::(\d\d))?-(\d\d?)(?::(\d\d))?$/.exec(text) ?? [];
  const startMs = timeOfDay(Number(fromHour), Number(fromMinute), 0);
  const endMs = timeOfDay(Number(toHour), Number(toMinute), 0);
  // `9-5` is far more likely a day in the office than a shift of twenty hours.
  const isTwelveHour = endMs < startMs && endMs > 0 && Number(fromHour) <= 12 && toHour?.length === 1;
  if (Number.isNaN(startMs + endMs) || startMs === DAY || startMs === endMs || isTwelveHour) {
    const forms = "09:00-17:00, 09:00-12:00,13:00-17:00 or mon-thu 09:00-17:00; fri 09:00-13:00";
    throw invalidArgument(`${quote(text)} is not a range of hours. Use 24-hour times, as in ${forms}.`);
  }
  return { startMs, endMs: endMs > startMs ? endMs : endMs + DAY };
}

/** Hours that name no days hold on `workingDays`, by default Monday to Friday. Given days also limit those that do. */
export function parseWorkingTime(workingHours = "09:00-17:00", workingDays?: string): WorkingTime {
  const allowed = workingDays === undefined ? undefined : parseDays(normalize(workingDays));
  const named: Interval[][] = EVERY_DAY.map(() => []);
  const usual: Interval[] = [];
  const parts = normalize(workingHours).split(";").filter(Boolean);
  for (const part of parts.length > 0 ? parts : [""]) {
    const firstDigit = Math.max(0, part.search(/\d/));
    const days = part.slice(0, firstDigit).replace(/[: ]+$/, "");
    const hours = part.slice(firstDigit).split(",").map(parseHours);
    if (days === "") usual.push(...hours);
    else for (const day of parseDays(days)) named[day]?.push(...hours);
  }
  return named.map((hours, day) => {
    if (hours.length > 0) return !allowed || allowed.includes(day) ? hours : [];
    return (allowed ?? MONDAY_TO_FRIDAY).includes(day) ? usual : [];
  });
}

/** The working hours within `bounds`, merged. They follow the clock, so a clock change shortens or lengthens them. */
export function workingIntervals(working: WorkingTime, zone: Zone, bounds: Interval): Interval[] {
  const intervals: Interval[] = [];
  const lastDay = dayOfWall(zone.toWall(bounds.endMs));
  for (let day = dayOfWall(zone.toWall(bounds.startMs)) - 1; day <= lastDay; day++) {
    for (const { startMs, endMs } of working[weekdayOf(day)] ?? []) {
      intervals.push({
        startMs: zone.firstInstantFrom(day * DAY + startMs),
        endMs: zone.firstInstantFrom(day * DAY + endMs),
      });
    }
  }
  return clipIntervals(mergeIntervals(intervals), bounds);
}
