import type { ParsedResult } from "chrono-node/en";
import { DAY, dateOfDay, dayOfWall, wallOfDate } from "ics-core/internal";

// chrono-node finds a time anywhere in a text, guesses what is missing, and counts in the zone of the process. So it is
// asked only for dates and distances, from a noon in that zone, and an answer counts only when it covers the whole text.

type Components = ParsedResult["start"];

/** A leap year has every date, and no zone changes its clocks in the weeks around this one. */
const PLAIN_DAY = wallOfDate(2024, 1, 15);
const MOST_DISTANCE_MS = 14 * DAY;

async function parseWhole(text: string, today: number): Promise<Components | undefined> {
  // Most words never get here, so they do not pay for loading the library.
  const { casual } = await import("chrono-node/en");
  const { year, month, day } = dateOfDay(dayOfWall(today));
  const [result] = casual.parse(text, new Date(year, month - 1, day, 12));
  return result?.text === text && !result.end ? result.start : undefined;
}

function dateOf(found: Components): number {
  return wallOfDate(found.get("year") ?? 0, found.get("month") ?? 0, found.get("day") ?? 0);
}

function isRelative(found: Components): boolean {
  return found.tags().has("result/relativeDate");
}

/** The date in `march 15`, `15th of march` or `15 mar 2027`. */
export async function readNamedDate(
  text: string,
): Promise<{ year: number | undefined; month: number; day: number } | undefined> {
  const found = await parseWhole(text, PLAIN_DAY);
  if (!found?.isCertain("day") || found.isCertain("hour") || found.isCertain("weekday") || isRelative(found))
    return undefined;
  const year = found.isCertain("year") ? (found.get("year") ?? 0) : undefined;
  // chrono-node takes the 10 of "march 15 10" for the year 2010.
  if (year !== undefined && !text.includes(String(year))) return undefined;
  return { year, month: found.get("month") ?? 0, day: found.get("day") ?? 0 };
}

/** chrono-node also reads "next 3 days" and "within a week" as one day, though they mean all the days up to it. */
const DISTANCE = /^in | (?:ago|later|from (?:now|today|tomorrow)|after tomorrow|before yesterday)$/;

/** The midnight of `in 3 days` or `2 weeks ago`, as a wall time. */
export async function readRelativeDay(text: string, today: number): Promise<number | undefined> {
  const found = DISTANCE.test(text) ? await parseWhole(text, today) : undefined;
  if (!found || !isRelative(found) || found.isCertain("hour")) return undefined;
  const [wall, day] = [dateOf(found), found.get("day") ?? 0];
  if (Number.isNaN(wall)) return undefined;
  // chrono-node takes a month after 31 January for 3 March. People mean the end of February.
  const overflows =
    !/day|week|half|\./.test(text) && /month|year|quarter/.test(text) && day !== dateOfDay(dayOfWall(today)).day;
  return overflows ? wall - day * DAY : wall;
}

/** The milliseconds from now to `in 2 hours` or `half an hour ago`. */
export async function readDistance(text: string): Promise<number | undefined> {
  const found =
    DISTANCE.test(text) && !/\bat\b|:|\d ?[ap]m\b/.test(text) ? await parseWhole(text, PLAIN_DAY) : undefined;
  if (!found?.tags().has("result/relativeDateAndTime")) return undefined;
  const distanceMs = found.date().getTime() - new Date(2024, 0, 15, 12).getTime();
  return Math.abs(distanceMs) <= MOST_DISTANCE_MS ? distanceMs : undefined;
}
