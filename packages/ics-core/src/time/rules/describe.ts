import { DAY, midnightOf, SECOND } from "../civil.js";
import { formatDate, formatWall } from "../format.js";
import { lastDayUntil } from "../local-midnight.js";
import type { WrittenTime } from "../values.js";
import type { Zone } from "../zone.js";
import { type Rule, type RuleParts, readRule, textOfParts, WEEKDAY_CODES, type WeekdayNumber } from "./rule.js";
import { GREGORIAN, monthText } from "./scale.js";
import { inWhichCalendar, ORDINALS, ruleInWords, WEEKDAYS, whenWeeksBegin } from "./words.js";

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** `first`, `21st`, `last` or `second to last`. */
function ordinal(place: number): string {
  if (place < -1) return `${ordinal(-place)} to last`;
  const suffix = place % 100 > 10 && place % 100 < 14 ? undefined : ["th", "st", "nd", "rd"][place % 10];
  return ORDINALS.get(`${place}`) ?? `${place}${suffix ?? "th"}`;
}

function weekdayText({ weekday, ordinal: place }: WeekdayNumber): string {
  const name = WEEKDAYS.get(WEEKDAY_CODES[weekday] as string) as string;
  return place === 0 ? name : `the ${ordinal(place)} ${name}`;
}

/** Places that count from the start come before those that count from the end. */
const places = (list: readonly number[]): string =>
  [...list.filter((place) => place > 0), ...list.filter((place) => place < 0)].map(ordinal).join(", ");

function timesText({ byHour, byMinute, bySecond }: Rule): string {
  const two = (value: number): string => `${value}`.padStart(2, "0");
  if (byHour && byMinute && !bySecond && byHour.length * byMinute.length <= 6)
    return ` at ${byHour.flatMap((hour) => byMinute.map((minute) => `${two(hour)}:${two(minute)}`)).join(", ")}`;
  const lists = Object.entries({ hour: byHour, minute: byMinute, second: bySecond });
  return lists.map(([unit, list]) => (list ? ` at ${unit} ${list.join(", ")}` : "")).join("");
}

/** A rule that is beyond the everyday wording, a part at a time. Its end is left out. */
function partByPart(rule: Rule, parts: RuleParts): string {
  const { frequency, interval, byMonth, byWeekNo, byYearDay, byMonthDay, byDay, bySetPos } = rule;
  const unit = frequency === "DAILY" ? "day" : frequency.slice(0, -2).toLowerCase();
  const month = (one: number): string => (rule.scale === GREGORIAN ? `${MONTHS[one - 1]}` : `month ${monthText(one)}`);
  return [
    `every ${interval === 1 ? unit : `${interval} ${unit}s`}`,
    byMonth && ` in ${byMonth.map(month).join(", ")}`,
    byWeekNo && ` in the ${places(byWeekNo)} week`,
    byYearDay && ` on the ${places(byYearDay)} day of the year`,
    byMonthDay && ` on the ${places(byMonthDay)} day${frequency === "MONTHLY" || byMonth ? "" : " of the month"}`,
    byDay && `${byMonthDay || byYearDay ? " if it is" : " on"} ${byDay.map(weekdayText).join(", ")}`,
    timesText(rule),
    bySetPos && `, only the ${places(bySetPos)} of each ${unit}`,
    frequency === "WEEKLY" && interval > 1 ? whenWeeksBegin(parts.get("WKST") ?? "MO", parts.get("BYDAY")) : "",
    inWhichCalendar(parts.get("RSCALE"), rule.skip ?? "OMIT"),
  ].join("");
}

function untilText({ wall, form }: WrittenTime, zone: Zone | undefined): string {
  if (!zone || form === "date") return formatDate(form === "utc" ? lastDayUntil(wall) : wall);
  const local = form === "utc" ? zone.toWall(wall) : wall;
  if (local === midnightOf(local) + DAY - SECOND) return formatDate(local);
  return formatWall(local).replace("T", " ").replace(/:00$/, "");
}

/**
 * Any readable rule in English, for people to read. Unlike the everyday wording, which it builds on, it cannot always be
 * read back as a rule. `zone` is that of its start, and a date has none.
 */
export function describeRule(parts: RuleParts, zone: Zone | undefined): string {
  const rule = readRule(textOfParts(parts)) as Rule;
  const endless = textOfParts(new Map([...parts].filter(([name]) => name !== "COUNT" && name !== "UNTIL")));
  const everyday = ruleInWords(endless);
  return [
    everyday === endless ? partByPart(rule, parts) : everyday,
    ...(rule.count === undefined ? [] : [`${rule.count} in all`]),
    ...(rule.until ? [`until ${untilText(rule.until, zone)}`] : []),
  ].join(", ");
}
