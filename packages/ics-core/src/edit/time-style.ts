import { groupBy } from "../base/lists.js";
import type { EventRecord } from "../model/event-record.js";
import { timeReaderOf } from "../model/part.js";
import { type ListedTime, writtenTzid } from "../model/time-reader.js";
import { DAY, HOUR, MINUTE, midnightOf, SECOND } from "../time/civil.js";
import { formatBasic } from "../time/format.js";
import { isOffsetZone, tzidOf } from "../time/named-zones.js";
import { parseDuration, parseTimeText, type TimeValue, type WrittenTime } from "../time/values.js";
import { UTC, type Zone } from "../time/zone.js";
import { type Draft, type Line, newLine } from "./draft.js";

export const ALL_DAY_FLAG = "X-MICROSOFT-CDO-ALLDAYEVENT";

/** How an event writes its times. Outlook's all-day events are dates in the form of midnights. */
export interface TimeStyle {
  form: WrittenTime["form"];
  /** As written, whether or not it is known. Without one, a local time floats. */
  tzid: string | undefined;
  isDate: boolean;
  /** The zone of its wall times. For dates it is UTC, in which a wall time is its own instant. */
  zone: Zone;
  /** Set when `zone` is only the viewer's. */
  followsViewer?: boolean;
  /** In an all-day series, the zone whose midnight a UTC UNTIL is likely to be. */
  producer?: Zone | undefined;
}

/** When one event or occurrence is. */
export interface Times {
  style: TimeStyle;
  wall: number;
  startMs: number;
  lengthMs: number;
}

export const DATE_STYLE: TimeStyle = { form: "date", tzid: undefined, isDate: true, zone: UTC };
const UTC_STYLE: TimeStyle = { form: "utc", tzid: undefined, isDate: false, zone: UTC };

export function zonedStyle(zone: Zone): TimeStyle {
  return zone === UTC ? UTC_STYLE : { form: "local", tzid: tzidOf(zone), isDate: false, zone };
}

function readTime(record: EventRecord, { name, parameters }: Line, value: string): ListedTime | undefined {
  return timeReaderOf(record.file, record.file.sectionOf(record)).listOf({
    name,
    parameters,
    value,
    start: 0,
    end: 0,
  })[0];
}

export function styleOf(line: Line | undefined, time: TimeValue, viewer: Zone): TimeStyle {
  const written = parseTimeText(line?.value ?? "");
  // A new time gets no offset. A TZID says the same, and keeps the wall times that a rule runs on.
  if (written?.offsetMs !== undefined) {
    if (time.isDate) return DATE_STYLE;
    if (time.zone === UTC || isOffsetZone(time.zone)) return zonedStyle(time.zone ?? UTC);
  }
  if (time.isDate && line?.parameters.get("VALUE")?.toUpperCase() === "DATE") return DATE_STYLE;
  const form = written?.offsetMs === undefined ? (written?.form ?? "date") : "local";
  const tzid = (form === "local" && line && writtenTzid(line)) || undefined;
  return {
    form,
    tzid,
    isDate: time.isDate,
    zone: time.isDate ? UTC : (time.zone ?? viewer),
    followsViewer: !time.zone,
  };
}

/** The line that says which zone the start is in. A start without one has the zone of its end. */
function zonedLine(record: EventRecord, draft: Draft): Line | undefined {
  const { timing } = record;
  const [start, end] = [draft.first("DTSTART") ?? draft.first("RECURRENCE-ID"), draft.first("DTEND")];
  if (!start || !end || timing.isDate || !timing.zone) return start;
  if (start.parameters.has("TZID") && start.parameters.get("TZID") === end.parameters.get("TZID")) return start;
  const hasZone = (line: Line): boolean => {
    const time = readTime(record, line, line.value)?.start;
    return time?.zone !== undefined && !time.floats;
  };
  return !hasZone(start) && hasZone(end) ? end : start;
}

/** The record's own times. */
export function timesOf(record: EventRecord, draft: Draft, viewer: Zone): Times {
  const style = styleOf(zonedLine(record, draft), record.timing, viewer);
  const { startMs, endMs } = record.timing.intervalFrom(style.isDate ? UTC : viewer);
  // A single event has no rule that needs its wall time, and every reader knows UTC.
  if (!record.series && isOffsetZone(style.zone))
    return { style: UTC_STYLE, wall: startMs, startMs, lengthMs: endMs - startMs };
  const isSwapped = style.zone.toInstant(record.timing.wall) !== startMs;
  return {
    style,
    wall: isSwapped ? style.zone.toWall(startMs) : record.timing.wall,
    startMs,
    lengthMs: endMs - startMs,
  };
}

/**
 * A master's times as its rule sees them. Where its end is in another zone and comes first, the rule still runs on the
 * written start, and the length is negative.
 */
export function ruleTimesOf(master: EventRecord, draft: Draft, viewer: Zone): Times {
  const own = timesOf(master, draft, viewer);
  const times = { ...own, style: { ...own.style, producer: master.series?.schedule.producer } };
  const { wall } = master.timing;
  if (!master.series || times.wall === wall) return times;
  return startingAt({ ...times, lengthMs: -times.lengthMs }, wall);
}

export function startingAt(times: Times, wall: number): Times {
  const start = times.style.isDate ? midnightOf(wall) : wall;
  return { ...times, wall: start, startMs: times.style.zone.toInstant(start) };
}

/** A local time cannot name the second pass of a repeated hour, so that one is written in UTC. */
export function timeLine(name: string, style: TimeStyle, wall: number, instantMs = style.zone.toInstant(wall)): Line {
  const { form, tzid, zone } = style;
  if (zone.toInstant(wall) !== instantMs) return newLine(name, {}, formatBasic(instantMs, "utc"));
  return newLine(name, form === "date" ? { VALUE: "DATE" } : tzid ? { TZID: tzid } : {}, formatBasic(wall, form));
}

export function durationText(lengthMs: number, inDays: boolean): string {
  if (inDays) return `P${lengthMs / DAY}D`;
  const [hours, minutes, seconds] = [
    Math.floor(lengthMs / HOUR),
    Math.floor(lengthMs / MINUTE) % 60,
    (lengthMs / SECOND) % 60,
  ];
  return `PT${hours ? `${hours}H` : ""}${minutes || !hours || seconds ? `${minutes}M` : ""}${seconds ? `${seconds}S` : ""}`;
}

/** The style for DTEND. An end in a zone of its own, such as a flight's, keeps that zone. */
function endStyleOf(
  draft: Draft,
  { style, lengthMs }: Times,
  source: EventRecord | undefined,
  viewer: Zone,
): TimeStyle {
  const line = draft.first("DTEND");
  if (style.tzid && line?.parameters.get("TZID") === style.tzid && !line.value.endsWith("Z")) return style;
  const end = source && line && !style.isDate && !source.timing.isDate ? readTime(source, line, line.value) : undefined;
  // A start or an end without a zone would take that of the other.
  const isZoned = style.form === "utc" || (style.tzid !== undefined && !style.followsViewer);
  const own = isZoned && end?.start.zone && !end.start.floats ? styleOf(line, end.start, viewer) : undefined;
  if (own && lengthMs < 0) return own;
  return own?.tzid && !isOffsetZone(own.zone) && style.form !== "date" ? own : style;
}

/** The event that a draft was made from, and the viewer's zone. */
export interface TimeOrigin {
  source: EventRecord | undefined;
  viewer: Zone;
  /** Lets a DURATION stay as it is: its days are wall-clock days, which `lengthMs` cannot say. */
  keepsLength: boolean;
}

/** Writes the start, and the length in the way that the event gives it. */
export function writeTimes(draft: Draft, times: Times, { source, viewer, keepsLength }: TimeOrigin): void {
  const { style, wall, startMs, lengthMs } = times;
  const endStyle = endStyleOf(draft, times, source, viewer);
  const duration = draft.first("DTEND") ? undefined : parseDuration(draft.text("DURATION"));
  const isImplied = !draft.first("DTEND") && !draft.first("DURATION") && lengthMs === (style.isDate ? DAY : 0);
  draft.set(timeLine("DTSTART", style, wall, startMs));
  if (draft.first(ALL_DAY_FLAG) && style.isDate !== (draft.keyword(ALL_DAY_FLAG) === "TRUE"))
    draft.set(newLine(ALL_DAY_FLAG, {}, style.isDate ? "TRUE" : "FALSE"));
  if (keepsLength && (duration ? duration.days >= 0 && duration.ms >= 0 : isImplied)) return;
  if (duration) draft.set(newLine("DURATION", {}, durationText(lengthMs, style.isDate)));
  else {
    draft.set(timeLine("DTEND", endStyle, endStyle.zone.toWall(startMs + lengthMs), startMs + lengthMs));
    draft.remove("DURATION");
  }
}

/** What to do with one value of a list: keep it, drop it, or replace it with the value of this line. */
type ValueEdit = "keep" | "drop" | Line;

/** Goes through the values of a master's EXDATEs or RDATEs. A line whose values all stay keeps its bytes. */
export function reviseDates(
  draft: Draft,
  master: EventRecord,
  name: "EXDATE" | "RDATE",
  editOf: (time: ListedTime) => ValueEdit,
): void {
  draft.replaceEach(name, (line) => {
    const values = line.value.split(/\\?,/);
    const edits = values.map((value): ValueEdit => {
      const time = readTime(master, line, value);
      return time ? editOf(time) : "keep";
    });
    if (edits.every((edit) => edit === "keep")) return [line];

    const left = edits.flatMap((edit, index) => {
      const item = edit === "keep" ? { ...line, value: values[index] as string } : edit;
      return item === "drop" || item.value.trim() === "" ? [] : item;
    });
    const groups = groupBy(left, ({ parameters }) => [...parameters].join());
    return [...groups.values()].map((items) => {
      const parameters = Object.fromEntries((items[0] as Line).parameters);
      const joined = newLine(name, parameters, items.map(({ value }) => value).join());
      return { ...joined, amended: edits.includes("keep") };
    });
  });
}
