import { groupBy } from "../base/lists.js";
import { type Draft, type Line, newLine } from "../edit/draft.js";
import { durationText } from "../edit/time-style.js";
import type { EventRecord } from "../model/event-record.js";
import { endOnDay } from "../model/schedule.js";
import { type ListedTime, type TimeReader, writtenTzid } from "../model/time-reader.js";
import { DAY, LAST_WALL, midnightOf } from "../time/civil.js";
import { formatBasic } from "../time/format.js";
import { readRule, rulePartsOf, textOfParts } from "../time/rules/rule.js";
import { type Duration, parseDuration, parseTimeText, type TimeValue } from "../time/values.js";
import { UTC, type Zone } from "../time/zone.js";

// We read many spellings of times that servers refuse and other programs misread, and some whose meaning depends on
// the rest of their file. A component that leaves its file gets them in the one spelling that RFC 5545 has.

const OWN_TIMES = ["DTSTART", "DTEND", "DUE"];
/** The lines that name an instance of a series. */
const INSTANCE_TIMES = ["RECURRENCE-ID", "EXDATE"];
const TIME_LINE =
  /\n(DTSTART|DTEND|DUE|RECURRENCE-ID|EXDATE|RDATE|DURATION|RRULE|X-MICROSOFT-CDO-ALLDAYEVENT)([;:].*)/gi;
const list = (value: string): string => `:${value}(?:,${value})*`;
const STANDARD_TIME = new RegExp(
  `^(?:;VALUE=DATE${list("\\d{8}")}|(?:;VALUE=DATE-TIME)?${list("\\d{8}T\\d{6}Z")}|;TZID=(?!UTC:)([^;:"]+|"[^"]+")${list("\\d{8}T\\d{6}")})$`,
);
const STANDARD_DURATION = /^[+-]?P(?:\d+W|(?=T?\d)(?:\d+D)?(?:T(?=\d)(?:\d+H)?(?:\d+M)?(?:\d+S)?)?)$/;
const STANDARD_RULE = /^:[A-Z]+=[\w,+-]+(?:;[A-Z]+=[\w,+-]+)*$/;
const MOST_PER_DAY = 1440;

/** What is needed to read the times of one component, and to write them for its target. */
export interface TimeContext {
  reader: TimeReader;
  /** The event, if it has a place in time. It is a function because most events are carried without being read. */
  record(): EventRecord | undefined;
  /** The TZID in the target. Undefined when the written one names no zone. */
  tzidFor(written: string): string | undefined;
  tzidOfZone(zone: Zone): string;
  /** The TZID for floating times, when they would be read in another zone in the target. */
  floatingTzid(): string | undefined;
}

const masterOf = (record: EventRecord | undefined): EventRecord | undefined => record?.series?.master;

/** Whether the times in unfolded text can go to the target as they are. */
export function hasStandardTimes(lines: string, context: TimeContext): boolean {
  TIME_LINE.lastIndex = 0;
  for (let line = TIME_LINE.exec(lines); line; line = TIME_LINE.exec(lines)) {
    const [name, rest] = [(line[1] as string).toUpperCase(), line[2] as string];
    if (name === "DURATION") {
      if (!STANDARD_DURATION.test(rest.slice(1))) return false;
    } else if (name === "RRULE") {
      if (!STANDARD_RULE.test(rest) || (/UNTIL=\d+T/.test(rest) && context.record()?.timing.isDate)) return false;
    } else if (name.startsWith("X-")) {
      if (/TRUE/i.test(rest)) return false;
    } else {
      const [match, tzid] = STANDARD_TIME.exec(rest) ?? [];
      const bare = tzid?.replaceAll('"', "");
      if (!match || (bare && context.tzidFor(bare) !== bare)) return false;
      const master = INSTANCE_TIMES.includes(name) ? masterOf(context.record()) : undefined;
      if (master && master.timing.isDate !== rest.startsWith(";VALUE=DATE:")) return false;
    }
  }
  return true;
}

/** How a time is written: a date, in UTC, with a TZID, or floating. */
interface Spelling {
  form: "date" | "utc" | "local";
  tzid?: string | undefined;
}

function spellingOf(time: TimeValue, line: Line, context: TimeContext): Spelling | undefined {
  if (time.isDate) return { form: "date" };
  if (time.floats || !time.zone) return undefined;
  if (time.zone === UTC) return { form: "utc" };
  const written = writtenTzid(line);
  const hasOffset = parseTimeText(line.value.split(/[\\,/]/)[0] ?? "")?.offsetMs !== undefined;
  return { form: "local", tzid: written && !hasOffset ? context.tzidFor(written) : context.tzidOfZone(time.zone) };
}

function durationValue({ days, ms }: Duration): string {
  const time = ms === 0 && days !== 0 ? "" : durationText(Math.abs(ms), false).slice(1);
  return `${days < 0 || ms < 0 ? "-" : ""}P${days === 0 ? "" : `${Math.abs(days)}D`}${time}`;
}

/** Writes the times of one component anew. A line with a value that cannot be read stays as it is. */
class TimeWriter {
  readonly #record: EventRecord | undefined;
  readonly #master: EventRecord | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly context: TimeContext,
  ) {
    this.#record = context.record();
    this.#master = masterOf(this.#record);
  }

  write(): void {
    const { draft, context } = this;
    const own = OWN_TIMES.flatMap((name) => draft.first(name) ?? []).flatMap((line) =>
      this.#timesIn(line).map(({ start }) => spellingOf(start, line, context)),
    );
    // A time without a zone takes that of the other end, and one that names an instance takes that of its series.
    const floating: Spelling = own.find((it) => it && it.form !== "date") ?? {
      form: "local",
      tzid: own.includes(undefined) ? context.floatingTzid() : undefined,
    };
    const zone = this.#master === this.#record ? undefined : this.#master?.timing.zone;
    const ofSeries: Spelling = !zone ? floating : zone === UTC ? { form: "utc" } : this.#zoned(zone);
    for (const name of OWN_TIMES) draft.replaceEach(name, (line) => this.#restate(line, floating));
    for (const name of [...INSTANCE_TIMES, "RDATE"]) draft.replaceEach(name, (line) => this.#restate(line, ofSeries));
    draft.replaceEach("DURATION", (line) => {
      const duration = STANDARD_DURATION.test(line.value) ? undefined : parseDuration(line.value);
      return [duration ? newLine("DURATION", {}, durationValue(duration)) : line];
    });
    draft.replaceEach("RRULE", (line) => (line.value.trim() === "" ? [] : [this.#rule(line)]));
  }

  #zoned(zone: Zone): Spelling {
    const master = this.#master as EventRecord;
    const floats = !master.decode().properties.some((line) => OWN_TIMES.includes(line.name) && writtenTzid(line));
    const tzid = this.context.tzidFor(zone.id) ?? this.context.tzidOfZone(zone);
    return { form: "local", tzid: floats ? this.context.floatingTzid() : tzid };
  }

  #timesIn({ name, parameters, value }: Line): ListedTime[] {
    const times = this.context.reader.listOf({ name, parameters, value, start: 0, end: 0 });
    const values = value.split(/\\?,/).filter((text) => text.trim() !== "");
    const isWhole = (time: ListedTime, index: number): boolean =>
      values[index]?.includes("/") === Boolean(time.end ?? time.duration);
    return times.length === values.length && times.every(isWhole) ? times : [];
  }

  #restate(line: Line, floating: Spelling): Line[] {
    if (line.value.trim() === "" && !OWN_TIMES.includes(line.name)) return [];
    const times = this.#timesIn(line);
    if (times.length === 0 || (times.length > 1 && !line.name.endsWith("DATE"))) return [line];
    // A zone that is unknown keeps its name, for somebody who knows it.
    const unknown = times[0]?.start.zone ? undefined : writtenTzid(line);
    const values = times.flatMap(({ start, end, duration }) =>
      this.#meant(start, line.name).map((time) => {
        const { form, tzid = form === "local" ? unknown : undefined } =
          spellingOf(time, line, this.context) ?? floating;
        const endWall = end && (form === "utc" && end.zone ? end.zone.toInstant(end.wall) : end.wall);
        const length = endWall === undefined ? duration && durationValue(duration) : formatBasic(endWall, form);
        const parameters = {
          ...Object.fromEntries([...line.parameters].filter(([name]) => /^(?:RANGE$|X-)/.test(name))),
          ...((form === "date" || length) && { VALUE: length ? "PERIOD" : "DATE" }),
          ...(tzid && { TZID: tzid }),
        };
        return { parameters, value: formatBasic(time.wall, form) + (length ? `/${length}` : "") };
      }),
    );
    return [...groupBy(values, ({ parameters }) => JSON.stringify(parameters)).values()].map((alike) =>
      newLine(line.name, alike[0]?.parameters ?? {}, alike.map(({ value }) => value).join()),
    );
  }

  /** The times that we take one to mean, where a date stands for a time or a time for a date. */
  #meant(time: TimeValue, name: string): TimeValue[] {
    const date = (wall: number): TimeValue[] => [{ wall: Math.min(wall, LAST_WALL), zone: undefined, isDate: true }];
    if (OWN_TIMES.includes(name)) {
      if (!this.#record?.timing.isDate || time.isDate) return [time];
      const { startMs, endMs } = this.#record.timing.intervalFrom(UTC);
      return date(name === "DTSTART" ? startMs : endMs);
    }
    const series = this.#master?.series;
    if (!series || series.master.timing.isDate === time.isDate) return [time];
    const starts = series.startsFrom(UTC);
    if (!time.isDate) return date(name === "RDATE" ? midnightOf(time.wall) : starts.keyOf(time));
    const keys = name === "EXDATE" ? [] : [starts.keyOf(time)];
    if (name === "EXDATE") starts.forEach(time.wall, time.wall + DAY - 1, (_, key) => keys.push(key) <= MOST_PER_DAY);
    if (keys.length > MOST_PER_DAY) return [time];
    return keys.map((key) => ({ wall: starts.wallOf(key), zone: undefined, isDate: false }));
  }

  #rule(line: Line): Line {
    const rule = readRule(line.value.trim());
    if (typeof rule === "string" || rule.ignored.length > 0) return line;
    const parts = rulePartsOf(line.value);
    const timing = this.#record?.timing;
    if (rule.until && timing?.isDate) {
      endOnDay(rule, timing, this.#record?.series?.schedule.producer);
      parts.set("UNTIL", formatBasic(rule.until.wall, "date"));
    } else if (STANDARD_RULE.test(`:${line.value}`)) return line;
    return newLine("RRULE", {}, textOfParts(parts));
  }
}

export function writeStandardTimes(draft: Draft, context: TimeContext): void {
  new TimeWriter(draft, context).write();
}
