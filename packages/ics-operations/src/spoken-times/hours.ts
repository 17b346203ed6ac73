import { MONTH } from "./days.js";

type Half = "am" | "pm";

/** A time of day as it was typed. */
interface Clock {
  hour: number;
  /** With its colon, or empty. */
  minutes: string;
  half: Half | undefined;
  /** Set when it may be in either half of the day, as `3` may and `15`, `03` and `3pm` may not. */
  isOpen: boolean;
}

const CLOCK = "(\\d\\d?(?::\\d\\d)?(?: ?[ap]m)?)";
const RANGE = new RegExp(`(?:^| )(?:at |from )?${CLOCK}(?: ?[-–—] ?| (?:to|until|till) )${CLOCK}(?=$| (?!${MONTH}))`);
/** A number alone is an hour only where it cannot be a day of the month. */
const SINGLE = new RegExp(
  `(?:(?:^| )at |(?<=today|tomorrow|yesterday|morning|afternoon|evening|night) |(?:^| )(?=\\d+ o['’]?clock))${CLOCK}(?: o['’]?clock)?(?=$| (?!${MONTH}|[-–—]|to |until |till ))`,
);
/** Without am or pm, these hours are those of the working day. 6, 7 and 8 are as likely in the evening. */
const USUAL_HALVES: Readonly<Record<Half, readonly number[]>> = { am: [9, 10, 11], pm: [12, 1, 2, 3, 4, 5] };
const HALVES: readonly Half[] = ["am", "pm"];
const FIRST_EVENING_HOUR = 5;

function clockOf(text: string): Clock {
  const [, digits = "", minutes = "", half] = /^(\d+)(:\d\d)? ?([ap]m)?$/.exec(text) ?? [];
  const isOpen = !half && /^(?:[1-9]|1[0-2])$/.test(digits);
  return { hour: Number(digits), minutes, half: half as Half | undefined, isOpen };
}

function minuteOfDay({ hour, minutes, half }: Clock): number {
  return (half ? (hour % 12) + (half === "pm" ? 12 : 0) : hour) * 60 + Number(minutes.slice(1));
}

function written({ hour, minutes, half }: Clock): string {
  return half ? `${hour}${minutes}${half}` : `${String(hour).padStart(2, "0")}${minutes || ":00"}`;
}

const inHalves = (clock: Clock, halves: readonly Half[]): Clock[] => halves.map((half) => ({ ...clock, half }));

/** How many minutes after one time of day the clock next shows another. */
const minutesBetween = (from: Clock, to: Clock): number => (minuteOfDay(to) - minuteOfDay(from) + 1440) % 1440 || 1440;

function shortest(clocks: Clock[], lengthOf: (clock: Clock) => number): Clock[] {
  return clocks.toSorted((a, b) => lengthOf(a) - lengthOf(b)).slice(0, 1);
}

/** What a start may mean, given the words about its day and the end, if there is one. */
function startsOf(start: Clock, day: string, end?: Clock): Clock[] {
  if (!start.isOpen) return [start];
  if (/morning/.test(day)) return inHalves(start, ["am"]);
  if (/afternoon/.test(day)) return inHalves(start, ["pm"]);
  // "friday night at 1" may be on Saturday.
  if (/evening|night/.test(day)) return start.hour % 12 < FIRST_EVENING_HOUR ? [] : inHalves(start, ["pm"]);
  const isUntilMidnight = end?.hour === 24 && !start.minutes;
  if (end && (end.half || isUntilMidnight)) return shortest(inHalves(start, HALVES), (it) => minutesBetween(it, end));
  // ics-core reads 3:30 on the 24-hour clock, and so does a range in which both ends have minutes.
  if ((start.minutes && (!end || end.minutes)) || (end && !end.isOpen)) return [start];
  const usual = HALVES.filter((half) => USUAL_HALVES[half].includes(start.hour));
  return inHalves(start, usual.length > 0 ? usual : HALVES);
}

/** An end without am or pm is the first such time after the start, as in `9-5`. */
function endsOf(end: Clock, start: Clock): Clock[] {
  const isOn24HourClock = !start.half && start.hour > 12;
  if (!end.isOpen || (end.minutes && !start.half && (end.hour >= 10 || isOn24HourClock))) return [end];
  const first = shortest(inHalves(end, HALVES), (it) => minutesBetween(start, it));
  return isOn24HourClock && first[0]?.half === "pm" ? inHalves(end, ["pm", "am"]) : first;
}

/**
 * The ways to read the hours in lower-case words, each with its half of the day made plain: `tue 9-10` is `tue 9am-10am`.
 * There are several when the words are ambiguous.
 */
export function withPlainHours(text: string): string[] {
  const match = RANGE.exec(text) ?? SINGLE.exec(text);
  if (!match) return [text];
  const [whole, first = "", last] = match;
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + whole.length)];
  const [start, day] = [clockOf(first), (before + after).trim()];
  if (last === undefined) return startsOf(start, day).map((it) => `${before} ${written(it)}${after}`.trim());
  // With no other words, 03-04 is more likely a date.
  if (/^(?:0\d-\d+|\d+-0\d)$/.test(text)) return [];
  const end = clockOf(last);
  return startsOf(start, day, end).flatMap((from) =>
    endsOf(end, from).flatMap((to) => {
      const onOneDay = `${day} ${written(from)}-${written(to)}`.trim();
      // In "10pm to 2am tomorrow", the day may be that of either end.
      const mayEndOnDay = after !== "" && minuteOfDay(to) <= minuteOfDay(from);
      return mayEndOnDay ? [onOneDay, `${before || "today"} ${written(from)} to${after} ${written(to)}`] : onOneDay;
    }),
  );
}
