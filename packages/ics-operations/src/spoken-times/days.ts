import {
  DAY,
  dateOfDay,
  dayOfWall,
  daysInMonth,
  formatDate,
  formatWeekday,
  invalidArgument,
  midnightOf,
  quote,
  wallOfDate,
  weekdayNamed,
  weekdayOf,
} from "ics-core/internal";
import { readNamedDate, readRelativeDay } from "./chrono.js";
import { readOwnForm, type SpokenContext } from "./own-forms.js";

/** A run of whole days. */
export interface Days {
  /** The first midnight. */
  wall: number;
  days: number;
}

// biome-ignore format: a short list
const MONTHS = ["january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december"];
/** A pattern for a month's name, in full or short. */
export const MONTH = `(?:sept|${MONTHS.map((name) => `${name}|${name.slice(0, 3)}`).join("|")})\\b`;
/** A date without a year may be this far in the past. Beyond it, the next such date is meant. */
const RECENT_MS = 92 * DAY;
/** Any date, 29 February too, comes again within this many years. */
const MOST_YEARS = 8;
const STEPS: Readonly<Record<string, number>> = { last: -1, this: 0, next: 1 };

/** The month (1 is January) that a name, or three letters or more of one, stands for; else 0. */
function monthNamed(word: string): number {
  return word.length < 3 ? 0 : MONTHS.findIndex((name) => name.startsWith(word)) + 1;
}

function todayOf({ zone, nowMs }: SpokenContext): number {
  return midnightOf(zone.toWall(nowMs));
}

const yearOf = (wall: number): number => dateOfDay(dayOfWall(wall)).year;

/** Chooses the year of days that were named without one. */
function inLikelyYear(inYear: (year: number) => Days, context: SpokenContext): Days | undefined {
  const { endsAt, weekdaysFrom, looksAhead } = context;
  const from = endsAt ?? midnightOf(weekdaysFrom ?? todayOf(context) - (looksAhead ? 0 : RECENT_MS));
  for (let step = 0; step <= MOST_YEARS; step++) {
    const found = inYear(yearOf(from) + (endsAt === undefined ? step : -step));
    if (endsAt === undefined ? found.wall + found.days * DAY > from : found.wall <= from) return found;
  }
  return undefined;
}

/** `february`, `feb 2028`, `next march` or `last may`. */
function readMonth(text: string, context: SpokenContext): Days | undefined {
  const [, word, name = "", year] = /^(?:(in|last|this|next) )?([a-z]+)(?: (\d{4}))?$/.exec(text) ?? [];
  const month = monthNamed(name);
  if (month === 0) return undefined;
  const inYear = (it: number): Days => ({ wall: wallOfDate(it, month, 1), days: daysInMonth(it, month) });
  if (word === undefined || word === "in") return year ? inYear(Number(year)) : inLikelyYear(inYear, context);
  if (year) return undefined;
  const today = dateOfDay(dayOfWall(todayOf(context)));
  const step = STEPS[word] ?? 0;
  return inYear(today.year + ((month - today.month) * step > 0 ? 0 : step));
}

function readYear(text: string, context: SpokenContext): Days | undefined {
  const [, word] = /^(last|this|next) year$/.exec(text) ?? [];
  if (!word) return undefined;
  const year = yearOf(todayOf(context)) + (STEPS[word] ?? 0);
  const wall = wallOfDate(year, 1, 1);
  return { wall, days: (wallOfDate(year + 1, 1, 1) - wall) / DAY };
}

/** `this weekend`, `friday next week` or `next week friday`. Weeks run from Monday, as in ics-core. */
function readPartOfWeek(text: string, context: SpokenContext): Days | undefined {
  const words = text.replace(/^(\w+ week) (?:on )?(\w+)$/, "$2 $1").replace(/^weekend$/, "this weekend");
  const [, name, which, weekend] = /^(?:(\w+) (?:of )?)?(last|this|next) week(end)?$/.exec(words) ?? [];
  const monday = which && readOwnForm(`${which} week`, context)?.wall;
  if (typeof monday !== "number") return undefined;
  if (weekend) return name ? undefined : { wall: monday + 5 * DAY, days: 2 };
  const weekday = weekdayNamed(name ?? "");
  return weekday === -1 ? undefined : { wall: monday + weekday * DAY, days: 1 };
}

/** `end of february` or `start of next month`. The end of a week is left out, since it may be Friday or Sunday. */
async function readEdge(text: string, context: SpokenContext): Promise<Days | undefined> {
  const [, edge, rest = ""] = /^(start|beginning|end|last day) of (.+)$/.exec(text) ?? [];
  const whole = edge && (await readWithoutWeekday(rest.replace(/^(?:the )?(?=month$|year$)/, "this "), context));
  if (!whole || whole.days <= 7) return undefined;
  return { wall: whole.wall + (edge === "end" || edge === "last day" ? whole.days - 1 : 0) * DAY, days: 1 };
}

/** `15th` is the next day with that number. */
function readDayOfMonth(text: string, context: SpokenContext): Days | undefined {
  const day = Number(/^([1-9]|[12]\d|3[01])(?:st|nd|rd|th)$/.exec(text)?.[1]);
  if (!day) return undefined;
  const { endsAt, weekdaysFrom } = context;
  let wall = midnightOf(endsAt ?? weekdaysFrom ?? todayOf(context));
  while (dateOfDay(dayOfWall(wall)).day !== day) wall += endsAt === undefined ? DAY : -DAY;
  return { wall, days: 1 };
}

/** `next 3 days` begins today, and `last 2 weeks` ends today. */
async function readDaysFromToday(text: string, context: SpokenContext): Promise<Days | undefined> {
  const [, word, length] = /^(next|coming|last|past) (\w+ (?:day|week|month|year)s)$/.exec(text) ?? [];
  const [today, isAhead] = [todayOf(context), word === "next" || word === "coming"];
  const other =
    word === undefined ? undefined : await readRelativeDay(isAhead ? `in ${length}` : `${length} ago`, today);
  return other === undefined ? undefined : { wall: isAhead ? today : other + DAY, days: Math.abs(other - today) / DAY };
}

/** `in 3 days`, `a week from friday` or `day before march 15`. */
async function readDistantDay(text: string, context: SpokenContext): Promise<Days | undefined> {
  const [, count = "1 ", unit, word, rest = ""] =
    /^(\w+ )?((?:day|week|month|year)s?) (from|after|before) (?!now$)(.+)$/.exec(text) ?? [];
  const from = unit ? await readDays(rest, context) : { wall: todayOf(context), days: 1 };
  const distance = word === "before" ? `${count}${unit} ago` : `in ${count}${unit}`;
  const wall = from?.days === 1 ? await readRelativeDay(unit ? distance : text, from.wall) : undefined;
  return wall === undefined ? undefined : { wall, days: 1 };
}

async function readDate(text: string, context: SpokenContext): Promise<Days | undefined> {
  const date = text.match(/[a-z]+/g)?.some(monthNamed) ? await readNamedDate(text) : undefined;
  if (!date) return undefined;
  const inYear = (year: number): Days => ({ wall: wallOfDate(year, date.month, date.day), days: 1 });
  return date.year === undefined ? inLikelyYear(inYear, context) : inYear(date.year);
}

async function readWithoutWeekday(text: string, context: SpokenContext): Promise<Days | undefined> {
  const words = text.replace(/^(?:on )?(?:the )?/, "");
  const found =
    readOwnForm(words, context) ??
    readMonth(words, context) ??
    readYear(words, context) ??
    readPartOfWeek(words, context) ??
    (await readEdge(words, context)) ??
    readDayOfMonth(words, context) ??
    (await readDaysFromToday(words, context)) ??
    (await readDistantDay(words, context)) ??
    (await readDate(words, context));
  return found?.days && !Number.isNaN(found.wall) ? found : undefined;
}

/** The days that lower-case words without a time of day name. Throws when a weekday contradicts its date. */
export async function readDays(text: string, context: SpokenContext): Promise<Days | undefined> {
  const whole = await readWithoutWeekday(text, context);
  const [, name = "", rest = ""] = /^(?:on )?([a-z]+) (.+)$/.exec(text) ?? [];
  const weekday = weekdayNamed(name);
  if (whole || weekday === -1) return whole;
  // The weekday has no say in the year. One that is off by a day would always fit the year before or after.
  const date = await readWithoutWeekday(rest, { ...context, looksAhead: false });
  if (date?.days !== 1) return undefined;
  if (weekdayOf(dayOfWall(date.wall)) === weekday) return date;
  throw invalidArgument(
    `The weekday in ${quote(text)} contradicts the date: ${formatDate(date.wall)} is a ${formatWeekday(date.wall)}. ` +
      "Correct one of them, or give the year that you mean.",
  );
}
