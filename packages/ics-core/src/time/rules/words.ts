import { invalidArgument } from "../../base/ics-error.js";
import { quote } from "../../base/text.js";
import { formatBasic, weekdayNamed } from "../format.js";
import { WEEKDAY_CODES } from "./rule.js";

const UNITS = new Map([
  ["DAILY", "day"],
  ["WEEKLY", "week"],
  ["MONTHLY", "month"],
  ["YEARLY", "year"],
]);
export const WEEKDAYS = new Map(
  ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].map((day) => [day.slice(0, 2).toUpperCase(), day]),
);
export const ORDINALS = new Map([
  ["1", "first"],
  ["2", "second"],
  ["3", "third"],
  ["4", "fourth"],
  ["-1", "last"],
]);
const SKIPS = new Map([
  ["OMIT", ""],
  ["BACKWARD", ", earlier when that date does not exist"],
  ["FORWARD", ", later when that date does not exist"],
]);

/** The everyday rules in words, such as `every 2 weeks on Mon, Thu`. Any other stays as it is written. */
export function ruleInWords(rrule: string): string {
  const parts = rrule
    .toUpperCase()
    .split(";")
    .map((part) => part.split("="));
  const {
    FREQ = "",
    INTERVAL = "1",
    BYDAY,
    BYMONTHDAY,
    COUNT,
    RSCALE,
    SKIP = "OMIT",
    WKST = "MO",
    ...others
  }: Record<string, string | undefined> = Object.fromEntries(parts);
  const unit = UNITS.get(FREQ);
  const on = onWhichDays(FREQ, BYDAY, BYMONTHDAY);
  const isPlain = Object.keys(others).length === 0 && /^[1-9]\d*$/.test(INTERVAL) && /^[1-9]\d*$/.test(COUNT ?? "1");
  const scale = inWhichCalendar(RSCALE, SKIP);
  if (!unit || on === undefined || scale === undefined || !isPlain || rrule.includes("\n"))
    return rrule.replaceAll("\n", " and ");
  const every = INTERVAL === "1" ? unit : `${INTERVAL} ${unit}s`;
  const weeks = FREQ === "WEEKLY" && INTERVAL !== "1" ? whenWeeksBegin(WKST, BYDAY) : "";
  return `every ${every}${on}${weeks}${scale}${COUNT ? `, ${COUNT} in all` : ""}`;
}

/** The first day of the week changes which days an interval skips only when it falls between two of them. */
export function whenWeeksBegin(weekStart: string, byDay = ""): string {
  const sides = byDay.split(",").map((day) => WEEKDAY_CODES.indexOf(day) < WEEKDAY_CODES.indexOf(weekStart));
  return new Set(sides).size > 1 ? `, weeks begin on ${WEEKDAYS.get(weekStart)}` : "";
}

export function inWhichCalendar(name: string | undefined, skip: string): string | undefined {
  if (name === undefined) return skip === "OMIT" ? "" : undefined;
  const moves = SKIPS.get(skip);
  const calendar = name === "GREGORIAN" ? "" : ` in the ${name[0]}${name.slice(1).toLowerCase()} calendar`;
  return moves === undefined || !/^[A-Z][A-Z\d-]*$/.test(name) ? undefined : calendar + moves;
}

function onWhichDays(frequency: string, byDay: string | undefined, byMonthDay: string | undefined): string | undefined {
  if (byMonthDay !== undefined) {
    return frequency === "MONTHLY" && !byDay && /^\d+$/.test(byMonthDay) ? ` on day ${byMonthDay}` : undefined;
  }
  if (byDay === undefined) return "";
  const days = byDay.split(",").map((day) => {
    const name = WEEKDAYS.get(day.slice(-2));
    const ordinal = ORDINALS.get(day.slice(0, -2));
    if (day.length === 2) return frequency === "WEEKLY" ? name : undefined;
    return frequency === "MONTHLY" && name && ordinal ? `the ${ordinal} ${name}` : undefined;
  });
  return days.includes(undefined) ? undefined : ` on ${days.join(", ")}`;
}

const SHORT_FORMS: readonly [RegExp, string][] = [
  [/^daily\b/, "every day"],
  [/^(week|month|year)ly\b/, "every $1"],
  [/^annually\b/, "every year"],
  [/^fortnightly\b/, "every 2 weeks"],
  [/^quarterly\b/, "every 3 months"],
  [/^every other /, "every 2 "],
  [/^(?:every |on )?(?=weekday|weekend)/, "every week on "],
  [/^every (2 )?(?=mon(?!th)|tue|wed|thu|fri|sat|sun)/, "every $1week on "],
  [/^every (?=(?:first|second|third|fourth|last) )(.+) of (?:the|each|every) month/, "every month on $1"],
];
const WORDS = new RegExp(
  "^every (?:(?<interval>[1-9]\\d*) )?(?<unit>day|week|month|year)s?(?: on (?<days>.+?))??" +
    "(?:, weeks begin on (?<weekStart>[a-z]+))?(?: in the (?<scale>[a-z][a-z\\d-]*) calendar)?" +
    "(?<skip>, (?:earlier|later) when that date does not exist)?(?:,? (?:for )?(?<count>[1-9]\\d*) (?:in all|times))?$",
);
const DAY_GROUPS = new Map([
  ["weekday", "MO,TU,WE,TH,FR"],
  ["weekend", "SA,SU"],
]);
const MOST_CHARS = 1000;

function keyOf(map: ReadonlyMap<string, string>, value: string | undefined): string | undefined {
  return [...map].find((entry) => entry[1] === value)?.[0];
}

/**
 * The rule that words such as `weekly`, `every weekday` or those of {@link ruleInWords} stand for. A rule that is
 * already written as one stays as it is.
 */
export function ruleFromWords(text: string): string {
  if (/\bFREQ=/i.test(text)) return text;
  const typed = text.trim().toLowerCase().replace(/\s+/g, " ");
  const words = SHORT_FORMS.reduce((sofar, [short, long]) => sofar.replace(short, long), typed);
  const match = words.length > MOST_CHARS ? null : WORDS.exec(words);
  const { interval, unit, days, weekStart, scale, skip, count } = match?.groups ?? {};
  const frequency = keyOf(UNITS, unit);
  const parts = [
    ...(scale || skip ? [`RSCALE=${(scale ?? "gregorian").toUpperCase()}`] : []),
    frequency && `FREQ=${frequency}`,
    ...(interval ? [`INTERVAL=${interval}`] : []),
    ...(days ? [daysPart(frequency, days)] : []),
    ...(weekStart ? [weekdayCode(weekStart)?.replace(/^/, "WKST=")] : []),
    ...(skip ? [`SKIP=${keyOf(SKIPS, skip)}`] : []),
    ...(count ? [`COUNT=${count}`] : []),
  ];
  if (!parts.includes(undefined)) return parts.join(";");
  throw invalidArgument(
    `${quote(text)} is not a way to repeat that is understood. Use daily, weekly, monthly, yearly, "every weekday", ` +
      '"every 2 weeks on Mon, Thu", "every month on day 15", "every month on the last Fri" or a rule such as FREQ=WEEKLY.',
  );
}

function weekdayCode(word: string): string | undefined {
  return WEEKDAY_CODES[weekdayNamed(word.replace(/days$/, "day"))];
}

/** The BYDAY or BYMONTHDAY for the words after "on". */
function daysPart(frequency: string | undefined, words: string): string | undefined {
  const [, monthDay] = /^(?:day|the) (\d+)(?:st|nd|rd|th)?$/.exec(words) ?? [];
  if (frequency === "MONTHLY" && monthDay) return `BYMONTHDAY=${monthDay}`;
  if (frequency === "MONTHLY" && /^(?:the )?last day$/.test(words)) return "BYMONTHDAY=-1";
  const days = words.split(/,? and |, ?/).map((day) => {
    if (frequency === "WEEKLY") return DAY_GROUPS.get(day.replace(/s$/, "")) ?? weekdayCode(day);
    const [, which, name = ""] = /^(?:the )?(\w+) (\w+)$/.exec(day) ?? [];
    const [ordinal, code] = [keyOf(ORDINALS, which), weekdayCode(name)];
    return frequency === "MONTHLY" && ordinal && code ? ordinal + code : undefined;
  });
  return days.includes(undefined) ? undefined : `BYDAY=${days.join(",")}`;
}

/** The rule with this end in place of its own. `until` is an ISO date, which is included, or a time with an offset. */
export function ruleEndingAt(rrule: string, end: { until: string } | { count: number }): string {
  const kept = rrule.split(";").filter((part) => part.trim() !== "" && !/^\s*(?:COUNT|UNTIL)=/i.test(part));
  if ("count" in end) return [...kept, `COUNT=${end.count}`].join(";");
  return [...kept, `UNTIL=${formatBasic(Date.parse(end.until), end.until.includes("T") ? "utc" : "date")}`].join(";");
}
