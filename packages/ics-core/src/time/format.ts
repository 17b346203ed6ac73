import { invalidArgument } from "../base/ics-error.js";
import { dateOfDay, dayOfWall, FIRST_WALL, HOUR, LAST_WALL, MINUTE, midnightOf, SECOND, weekdayOf } from "./civil.js";
import type { WrittenTime } from "./values.js";
import { UTC, type Zone } from "./zone.js";

const WEEKDAY_NAMES = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const WEEKDAY_LABELS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MOST_REMEMBERED = 1000;

const two = (value: number): string => (value < 10 ? `0${value}` : `${value}`);

/** The events of a list share their dates, times and offsets, and joining digits costs more than looking them up. */
function memoized(format: (value: number) => string): (value: number) => string {
  const known = new Map<number, string>();
  return (value) => {
    let text = known.get(value);
    if (text === undefined) {
      if (known.size === MOST_REMEMBERED) known.clear();
      text = format(value);
      known.set(value, text);
    }
    return text;
  };
}

const dateText = /* @__PURE__ */ memoized((days) => {
  const { year, month, day } = dateOfDay(days);
  return `${String(year).padStart(4, "0")}-${two(month)}-${two(day)}`;
});
const timeText = /* @__PURE__ */ memoized((seconds) => `T${formatClock(seconds * SECOND)}:${two(seconds % 60)}`);

/** The weekday (0 is Monday) that a lower-case name, or three letters or more of one, stands for; else -1. */
export function weekdayNamed(word: string): number {
  return word.length < 3 ? -1 : WEEKDAY_NAMES.findIndex((name) => name.startsWith(word));
}

/** `Mon` */
export function formatWeekday(wall: number): string {
  return WEEKDAY_LABELS[weekdayOf(dayOfWall(wall))] as string;
}

/** `2027-03-08` */
export function formatDate(wall: number): string {
  return dateText(dayOfWall(wall));
}

function formatClock(ms: number): string {
  return `${two(Math.floor(ms / HOUR))}:${two(Math.floor(ms / MINUTE) % 60)}`;
}

/** `2027-03-08T14:00:00` */
export function formatWall(wall: number): string {
  return formatDate(wall) + timeText(Math.floor((wall - midnightOf(wall)) / SECOND));
}

/** `+01:00` */
export const formatOffset = /* @__PURE__ */ memoized(
  (offsetMs) => `${offsetMs < 0 ? "-" : "+"}${formatClock(Math.abs(offsetMs))}`,
);

/** `2027-03-08T14:00:00+01:00`, with `Z` in UTC. */
export function formatInstant(epochMs: number, zone: Zone): string {
  // RFC 3339 has no seconds in an offset, which local mean time had. Rounding both parts keeps the instant.
  const offsetMs = Math.round(zone.offsetMsAt(epochMs) / MINUTE) * MINUTE;
  return formatWall(epochMs + offsetMs) + (zone.id === "UTC" ? "Z" : formatOffset(offsetMs));
}

/** `2027-03-08` for a date's wall time, and else the instant as `formatInstant` gives it. */
export function formatDateOrInstant(ms: number, isDate: boolean, zone: Zone = UTC): string {
  return isDate ? formatDate(ms) : formatInstant(ms, zone);
}

/** `20270308`, `20270308T140000` or `20270308T140000Z`. For `utc`, pass the instant. */
export function formatBasic(wall: number, form: WrittenTime["form"]): string {
  if (!(wall >= FIRST_WALL && wall <= LAST_WALL))
    throw invalidArgument("That time is not in the years 1 to 9999. Give one that is.");
  const text = formatWall(wall).replace(/[-:]/g, "");
  return form === "date" ? text.slice(0, 8) : form === "utc" ? `${text}Z` : text;
}
