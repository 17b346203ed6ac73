import {
  DAY,
  formatDate,
  formatInstant,
  formatWall,
  formatWeekday,
  invalidArgument,
  midnightOf,
  namedZone,
  quote,
  readMoment,
  weekdayNamed,
} from "ics-core/internal";
import { readDistance } from "./chrono.js";
import { MONTH, readDays } from "./days.js";
import { withPlainHours } from "./hours.js";
import { readOwnForm, type SpokenContext } from "./own-forms.js";

/** A spoken time, in forms that ics-core reads. */
export interface SpokenTime {
  start: string;
  /** Set for a stretch of time. A date is its last day. */
  end?: string | undefined;
  /** A `range` has both ends spelt out, and a `part of day` has hours that are only customary. */
  kind: "time" | "days" | "part of day" | "range";
  /** Set when no day was named: `start` and `end` as times of day. */
  clocks?: { start: string; end?: string } | undefined;
}

const PARTS_OF_DAY: Readonly<Record<string, readonly [from: string, to: string]>> = {
  morning: ["06:00", "12:00"],
  afternoon: ["12:00", "18:00"],
  evening: ["18:00", "24:00"],
  night: ["18:00", "24:00"],
};
const CLOCK = /(?:^| )(?:at |from )?(\d\d?(?::\d\d){1,2}(?: ?[ap]m)?|\d\d? ?[ap]m)(?= |$)/;
const PART_OF_DAY = /(?:^| )(?:in the |at )?(morning|afternoon|evening|night)$/;
/** The forms of ics-core that are an instant, as in "now to +2h". */
const EXACT = /^(?:now$|[+-]\d|[\d-]{10}t.*(?:z|[+-]\d\d:\d\d)$)/;
const SEPARATOR = / ?[-–—] ?| (?:to|until|till|through) /g;
const ZONE = / \(?([A-Z][A-Za-z]+(?:\/[\w+-]+)+|UTC)\)?$/;
const DAY_OF_MONTH = "(?:the )?(\\d\\d?(?:st|nd|rd|th)?)";
const DAYS = `${DAY_OF_MONTH} ?(?:[-–—]|to|until|till|through) ?${DAY_OF_MONTH}`;
const MOST_CHARS = 200;

const SPELLINGS: readonly [RegExp, string][] = [
  [/,? all day$| \((?:clocks change|yesterday|today|tomorrow)\)$|^from |(?<=[a-z])\./g, ""],
  [/, ?/g, " "],
  [/\b(?:12 ?)?(?:noon|midday)\b/g, "12:00pm"],
  [/\bmidnight\b/g, "24:00"],
  [/\btonight\b/, "today night"],
  [/\blast night\b/, "yesterday night"],
  [/\bthis (?=morning|afternoon|evening)/, "today "],
  [/\btmrw?\b/, "tomorrow"],
  [/^between (.+) and /, "$1 to "],
  // The two days of "15-17 march" and "march 15-17" share their month.
  [new RegExp(`^${DAYS} (?:of )?(${MONTH})`), "$1 $3 to $2 $3"],
  [new RegExp(`^(${MONTH}) ${DAYS}(?=$| \\d{4}$)`), "$1 $2 to $1 $3"],
];

function withoutMatch(text: string, pattern: RegExp): [rest: string, match: string | undefined] {
  return [text.replace(pattern, "").trim(), pattern.exec(text)?.[1]];
}

/** One end of a range, or a time that is no range. */
async function readSingle(text: string, context: SpokenContext): Promise<SpokenTime | undefined> {
  const distanceMs = await readDistance(text);
  const exact = EXACT.test(text) ? readOwnForm(text, context)?.ms : undefined;
  const ms = distanceMs === undefined ? exact : context.nowMs + distanceMs;
  if (ms !== undefined) return { kind: "time", start: formatInstant(ms, context.zone) };
  const [withoutClock, clock] = withoutMatch(text, CLOCK);
  const [dayText, partName] = withoutMatch(withoutClock, PART_OF_DAY);
  const part = PARTS_OF_DAY[partName ?? ""];
  const lacksDay = dayText === "";
  const sameDay = context.weekdaysFrom === undefined ? "today" : formatDate(context.weekdaysFrom);
  const found = await readDays(lacksDay ? sameDay : dayText, context);
  if (!found || text === "") return undefined;
  const date = formatDate(found.wall);
  if (!clock && !part) {
    const end = found.days > 1 ? formatDate(found.wall + (found.days - 1) * DAY) : undefined;
    return { kind: "days", start: date, end };
  }
  if (found.days > 1) return undefined;
  const wallAt = (time: string): number => readOwnForm(`${date} ${time}`, context)?.wall ?? Number.NaN;
  if (part && !clock) return { kind: "part of day", start: `${date}T${part[0]}`, end: `${date}T${part[1]}` };
  const wall = wallAt(clock ?? "");
  // "friday evening 07:00" contradicts itself, and "friday night 1am" may be on Saturday. "evening 5pm" is plain.
  const isInHalf = clock?.endsWith(partName === "morning" ? "am" : "pm");
  const isOutside = part && !isInHalf && (wall < wallAt(part[0]) || wall > wallAt(part[1]));
  if (Number.isNaN(wall) || isOutside) return undefined;
  return { kind: "time", start: formatWall(wall), clocks: clock && lacksDay ? { start: clock } : undefined };
}

function wallOf(time: string, context: SpokenContext): number {
  return readMoment(time, context).wall;
}

async function readRange(firstText: string, lastText: string, context: SpokenContext): Promise<SpokenTime | undefined> {
  const datedEnd = /\b\d{4}\b/.test(lastText) ? await readSingle(lastText, context) : undefined;
  const endsAt = datedEnd && wallOf(datedEnd.start, context);
  const first = await readSingle(firstText, { ...context, endsAt });
  if (!first) return undefined;
  const startWall = wallOf(first.start, context);
  const last = datedEnd ?? (await readSingle(lastText, { ...context, weekdaysFrom: startWall }));
  if (!last) return undefined;
  let end = last.end ?? last.start;
  // "22:00-06:00" runs into the next day, and so does "12:00am-12:00am".
  const endWall = wallOf(end, context);
  if (last.clocks && (endWall < startWall || endWall === midnightOf(startWall))) end = formatWall(endWall + DAY);
  const { ms, days } = readMoment(end, context);
  if (ms + days * DAY <= readMoment(first.start, context).ms)
    throw invalidArgument(`${quote(`${firstText} to ${lastText}`)} ends no later than it starts. Give a later end.`);
  const isVague = first.kind === "part of day" || last.kind === "part of day";
  const clocks = first.clocks && last.clocks && { start: first.clocks.start, end: last.clocks.start };
  return { kind: isVague ? "part of day" : "range", start: first.start, end, clocks };
}

async function readWords(text: string, context: SpokenContext): Promise<SpokenTime | undefined> {
  let found = await readSingle(text, context);
  for (const { index, 0: separator } of text.matchAll(SEPARATOR))
    found ??= await readRange(text.slice(0, index), text.slice(index + separator.length), context);
  return found;
}

/** After "(clocks change)", an end in the repeated hour is in its second pass, on the day of the start. */
function acrossClockChange(time: SpokenTime, context: SpokenContext): SpokenTime {
  if (!time.end) return time;
  const wall = midnightOf(wallOf(time.start, context)) + (wallOf(time.end, context) % DAY);
  const { zone } = context;
  if (zone.ambiguityOf(wall) !== "repeated") return time;
  return { ...time, end: formatInstant(wall - zone.offsetMsAt(wall + DAY), zone) };
}

/** Reads a time as people type it, and as the CLI prints it. Throws unless all of the text is understood. */
export async function readSpoken(typed: string, given: SpokenContext): Promise<SpokenTime> {
  const [written, zoneName] = withoutMatch(typed.trim().replace(/\s+/g, " "), ZONE);
  const context = zoneName ? { ...given, zone: namedZone(zoneName) } : given;
  const text = SPELLINGS.reduce((sofar, [from, to]) => sofar.replace(from, to), written.toLowerCase());
  const spellings = typed.length > MOST_CHARS ? [] : withPlainHours(text);
  const [found, other] = (await Promise.all(spellings.map((it) => readWords(it, context)))).flatMap((it) => it ?? []);
  if (other) throw ambiguous(typed, spellings);
  if (!found) throw notUnderstood(typed);
  const time = written.endsWith("(clocks change)") ? acrossClockChange(found, context) : found;
  if (context.zone.id === given.zone.id) return time;
  const inZone = (it: string): string => (it.includes("T") ? `${it}[${context.zone.id}]` : it);
  return { kind: time.kind, start: inZone(time.start), end: time.end && inZone(time.end) };
}

function ambiguous(typed: string, spellings: readonly string[]): Error {
  return invalidArgument(`${quote(typed)} is ambiguous. Write ${spellings.map(quote).join(" or ")}.`);
}

const ENDINGS: Readonly<Record<string, string>> = { 1: "st", 2: "nd", 3: "rd", 21: "st", 22: "nd", 23: "rd" };

function notUnderstood(typed: string): Error {
  const [, name = "", number = ""] = /^([a-z]+) (1?\d|2[0-3])$/.exec(typed.trim().toLowerCase()) ?? [];
  if (weekdayNamed(name) !== -1)
    return ambiguous(typed, [`${name} at ${number}`, `${name} the ${number}${ENDINGS[number] ?? "th"}`]);
  const problem = /(?<![\d:-])\d\d?(?:[/.]\d\d?[/.]|-\d\d?-)\d|\d\/\d/.test(typed)
    ? "is ambiguous: the day or the month may come first"
    : "is not a time that is understood";
  return invalidArgument(
    `${quote(typed)} ${problem}. Use a form such as 2027-03-08, 2027-03-08T14:00, 15 March, friday 14:00, tomorrow 3pm, ` +
      "in 2 hours, +3d, next week, february, thursday afternoon or tue 14:00-15:00.",
  );
}

/** A time of ics-core as `assumed` gives it: `Mon 2027-03-15 15:00`. */
export function inWords(time: string, context: SpokenContext): string {
  const { wall, days } = readMoment(time, context);
  return `${formatWeekday(wall)} ${days > 0 ? formatDate(wall) : formatWall(wall).slice(0, 16).replace("T", " ")}`;
}
