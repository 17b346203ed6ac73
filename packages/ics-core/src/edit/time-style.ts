import { groupBy } from "../base/lists.js";
import type { EventRecord } from "../model/event-record.js";
import { type ListedTime, TimeReader } from "../model/time-reader.js";
import { Findings } from "../syntax/indexing/outline.js";
import { DAY, HOUR, MINUTE, midnightOf, SECOND } from "../time/civil.js";
import { formatBasic } from "../time/format.js";
import { isOffsetZone } from "../time/named-zones.js";
import { parseDuration, parseTimeText, type TimeValue, type WrittenTime } from "../time/values.js";
import { UTC, type Zone } from "../time/zone.js";
import { type Draft, type Line, newLine } from "./draft.js";
import { tzidOf } from "./zone-upkeep.js";

const ALL_DAY_FLAG = "X-MICROSOFT-CDO-ALLDAYEVENT";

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

/** Reads one value of a line of the record, as the engine does. */
function readTime(record: EventRecord, { name, parameters }: Line, value: string): ListedTime | undefined {
  const { file } = record;
  const reader = new TimeReader(file.bytes, file.sectionOf(record), file.zones, new Findings());
  return reader.listOf({ name, parameters, value, start: 0, end: 0 })[0];
}

function styleOf(line: Line | undefined, time: TimeValue, viewer: Zone): TimeStyle {
  const written = parseTimeText(line?.value ?? "");
  // A new time gets no offset. A TZID says the same, and keeps the wall times that a rule runs on.
  if (written?.offsetMs !== undefined) {
    if (time.isDate) return DATE_STYLE;
    if (time.zone === UTC || isOffsetZone(time.zone)) return zonedStyle(time.zone ?? UTC);
  }
  const form = written?.offsetMs === undefined ? (written?.form ?? "date") : "local";
  const tzid = (form === "local" && line?.parameters.get("TZID")) || undefined;
  return {
    form,
    tzid,
    isDate: time.isDate,
    zone: time.isDate ? UTC : (time.zone ?? viewer),
    followsViewer: !time.zone,
  };
}

/** The record's own times. */
export function timesOf(record: EventRecord, draft: Draft, viewer: Zone): Times {
  const style = styleOf(draft.first("DTSTART") ?? draft.first("RECURRENCE-ID"), record.timing, viewer);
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
function endStyleOf(draft: Draft, { style }: Times, source: EventRecord | undefined, viewer: Zone): TimeStyle {
  const line = draft.first("DTEND");
  const end = source && line && !style.isDate && !source.timing.isDate ? readTime(source, line, line.value) : undefined;
  const own = end && styleOf(line, end.start, viewer);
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
  for (const line of draft.all(name)) {
    const values = line.value.split(/\\?,/);
    const edits = values.map((value): ValueEdit => {
      const time = readTime(master, line, value);
      return time ? editOf(time) : "keep";
    });
    if (edits.every((edit) => edit === "keep")) continue;

    const left = edits.flatMap((edit, index) => {
      const item = edit === "keep" ? { ...line, value: values[index] as string } : edit;
      return item === "drop" || item.value.trim() === "" ? [] : item;
    });
    const groups = groupBy(left, ({ parameters }) => [...parameters].join());
    const lines = [...groups.values()].map((items) => {
      const parameters = Object.fromEntries((items[0] as Line).parameters);
      const joined = newLine(name, parameters, items.map(({ value }) => value).join());
      return { ...joined, amended: edits.includes("keep") };
    });
    draft.replace(line, ...lines);
  }
}
