import { oneLine } from "../base/text.js";
import type { EventRecord } from "../model/event-record.js";
import { type Instance, oncePerEvent } from "../model/occurrences/instance.js";
import { ZonedSlot } from "../query/slot.js";
import { dayOfWall, type Interval } from "../time/civil.js";
import { formatDate, formatWall, formatWeekday } from "../time/format.js";
import type { Window } from "../time/window.js";
import type { Zone } from "../time/zone.js";

type Listed = Interval & { allDay?: boolean };

/** Some Markdown dialects know no backslash before these. */
const ENTITIES: Readonly<Record<string, string>> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };
/** Inline markup, and what turns a bare address into a link. Block markup needs a line's start, which no text gets. */
const MARKUP = /[<>&\\`*_[\]{}~|$]|:(?=\/\/)|(?<=www)\./gi;

function escapeMarkdown(text: string): string {
  return oneLine(text).replace(MARKUP, (mark) => ENTITIES[mark] ?? `\\${mark}`);
}

const dayName = (wall: number): string => `${formatWeekday(wall)} ${formatDate(wall)}`;
const clock = (wall: number): string => formatWall(wall).slice(11, 16);

/** The times of an entry that is listed under `day`. Its ends name their days when those are others. */
function timesOf({ startMs, endMs, allDay }: Listed, day: number, zone: Zone): string {
  const [start, end, last] = [zone.toWall(startMs), zone.toWall(endMs), zone.toWall(Math.max(startMs, endMs - 1))];
  const [startsThatDay, endsThatDay] = [dayOfWall(start) === day, dayOfWall(last) === day];
  if (allDay) return endsThatDay ? "All day" : `All day until ${dayName(last)}`;
  if (startMs === endMs) return clock(start);
  const endClock = dayOfWall(end) === day ? clock(end) : "24:00";
  if (startsThatDay && endsThatDay) {
    return `${clock(start)}–${endClock}${end - start === endMs - startMs ? "" : " (clocks change)"}`;
  }
  const from = startsThatDay ? clock(start) : `${dayName(start)} ${clock(start)}`;
  return `${from} – ${endsThatDay ? endClock : `${dayName(end)} ${clock(end)}`}`;
}

function* byDay<Item extends Listed>(
  heading: string,
  entries: readonly Item[],
  { startMs, endMs, zone }: Window,
  describe: (entry: Item) => string,
): Iterable<string> {
  const days = new Set([startMs, endMs - 1].map((ms) => dayName(zone.toWall(ms))));
  yield `# ${heading}, ${[...days].join(" to ")} (${zone.id})\n`;
  let listedDay: number | undefined;
  for (const entry of entries) {
    const wall = zone.toWall(Math.max(entry.startMs, startMs));
    const day = dayOfWall(wall);
    if (day !== listedDay) yield `\n## ${dayName(wall)}\n\n`;
    listedDay = day;
    yield `- ${timesOf(entry, day, zone)} ${describe(entry)}\n`;
  }
}

function marksOf({ details, busy, timing }: EventRecord): string[] {
  const marks = details.done ? ["done"] : [];
  if (details.response === "declined") return [...marks, "declined"];
  if (details.status === "tentative" || details.response === "tentative") marks.push("tentative");
  // Only the unusual is marked: timed events are mostly busy, and all-day ones free.
  if (busy === timing.isDate) marks.push(busy ? "busy" : "free");
  return marks;
}

export function* eventsMarkdown(
  instances: readonly Instance[],
  window: Window,
  namesCalendars: boolean,
): Iterable<string> {
  const describe = oncePerEvent((record) => {
    const marks = marksOf(record).join(", ");
    const title = `**${escapeMarkdown(record.title) || "(no title)"}**${marks && ` (${marks})`}`;
    const more = [record.details.location ?? "", namesCalendars ? record.file.id : ""].map(escapeMarkdown);
    return [title, ...more].filter(Boolean).join(" · ");
  });
  yield* byDay("Agenda", instances, window, describe);
  if (instances.length === 0) yield "\nNo events.\n";
}

export function* busyMarkdown(blocks: readonly Interval[], window: Window): Iterable<string> {
  yield* byDay("Busy times", blocks, window, () => "Busy");
  if (blocks.length === 0) yield "\nNo busy time.\n";
}

/** Where a spreadsheet would begin a formula. In much of Europe it also begins a new cell after each semicolon. */
const FORMULA_START = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

export function csvCell(text = ""): string {
  const harmless = oneLine(text).replace(FORMULA_START, "$1'");
  return /[",;]/.test(harmless) ? `"${harmless.replaceAll('"', '""')}"` : harmless;
}

/** A header and one line for each instance. */
export function* eventsCsv(instances: readonly Instance[]): Iterable<string> {
  const textCells = oncePerEvent(({ title, details, file, uid }) =>
    [title, details.location, details.description, details.meetingUrl, file.id, uid].map(csvCell).join(","),
  );
  yield "start,end,weekday,all_day,busy,title,location,description,meeting_url,calendar_id,uid\r\n";
  for (const instance of instances) {
    const { start, end, weekday, all_day, busy } = instance.toJSON();
    yield `${start},${end},${weekday},${all_day},${busy},${textCells(instance)}\r\n`;
  }
}

export function* busyCsv(blocks: readonly Interval[], { zone }: Window): Iterable<string> {
  yield "start,end,weekday,minutes\r\n";
  for (const { startMs, endMs } of blocks) {
    const { start, end, weekday, minutes } = new ZonedSlot(startMs, endMs, zone).toJSON();
    yield `${start},${end},${weekday},${minutes}\r\n`;
  }
}
