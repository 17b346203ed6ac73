import { spend } from "../base/budget.js";
import { oneLine, shortHash } from "../base/text.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import { Instance, oncePerEvent } from "../model/occurrences/instance.js";
import { CALENDAR_HEAD, contentLine } from "../syntax/content-line.js";
import { DAY, dayOfDate, type Interval } from "../time/civil.js";
import { formatBasic } from "../time/format.js";
import { ianaZone } from "../time/named-zones.js";
import { writeTimeZone } from "../time/vtimezone/write-zone.js";
import type { Window } from "../time/window.js";
import { UTC, type Zone } from "../time/zone.js";
import { eventLines, NO_STAMP, periodText, safeTextLine, utcText, utcTimes, writable } from "./feed-lines.js";

export interface FeedContents {
  calendars: readonly Calendar[];
  instances: readonly Instance[];
  /** Busy time from the VFREEBUSY components of the calendars. */
  periods: readonly Interval[];
  window: Window;
}

/** Readers disagree on zones outside these years: earlier offsets may have seconds, and many tables end in 2037. */
const ZONED_YEARS: Interval = { startMs: dayOfDate(1973, 1, 1) * DAY, endMs: dayOfDate(2038, 1, 1) * DAY };
const NAMED_CALENDARS = 3;

/** The event's own zone, or the viewer's if it floats. UTC wherever some reader could take the times differently. */
function zoneOf(instance: Instance, viewer: Zone): Zone {
  const { timing } = Instance.recordOf(instance);
  const zone = timing.zone ?? viewer;
  const isClear = (ms: number): boolean =>
    ms >= ZONED_YEARS.startMs && ms < ZONED_YEARS.endMs && !zone.ambiguityOf(zone.toWall(ms));
  return !timing.isDate && ianaZone(zone.id) === zone && isClear(instance.startMs) && isClear(instance.endMs)
    ? zone
    : UTC;
}

function timeLines(instance: Instance, viewer: Zone): string {
  const { startMs, endMs, allDay } = instance;
  const zone = zoneOf(instance, viewer);
  const line = (name: string, ms: number): string => {
    if (allDay) return contentLine(name, { VALUE: "DATE" }, formatBasic(writable(viewer.toWall(ms)), "date"));
    if (zone === UTC) return contentLine(name, {}, utcText(ms));
    return contentLine(name, { TZID: zone.id }, formatBasic(zone.toWall(ms), "local"));
  };
  return line("DTSTART", startMs) + (endMs > startMs ? line("DTEND", endMs) : "");
}

function timeZones({ instances, window }: FeedContents): string[] {
  const spans = new Map<string, Interval>();
  for (const instance of instances) {
    spend(8);
    const zone = zoneOf(instance, window.zone);
    if (zone === UTC) continue;
    const { startMs, endMs } = spans.get(zone.id) ?? instance;
    spans.set(zone.id, { startMs, endMs: Math.max(endMs, instance.endMs) });
  }
  return [...spans].map(([name, { startMs, endMs }]) => writeTimeZone(name, startMs, endMs));
}

/** Names each instance by its uid and original start, whatever the window and whichever other events there are. */
function uidNamer(calendars: readonly Calendar[]): (instance: Instance) => string {
  const files = filesOf(calendars).sort((a, b) => (a.id === b.id ? 0 : a.id < b.id ? -1 : 1));
  // Where calendars share a uid and disagree on its times, each version needs a uid of its own.
  const version = oncePerEvent(({ file, uid }) => {
    const earlier = files.slice(0, files.indexOf(file)).filter(({ byUid }) => byUid.find(uid).length > 0);
    return earlier.length === 0 ? "" : `~${earlier.length + 1}`;
  });
  const counts = new Map<string, number>();
  return (instance) => {
    const event = instance.ref ?? instance.uid;
    spend(2 * event.length);
    const originalStart = instance.id.slice(`${instance.calendarId}/${event}/`.length).replace(/[-:]/g, "");
    const uid = oneLine(event + (originalStart && `_${originalStart}`) + version(instance));
    const count = (counts.get(uid) ?? 0) + 1;
    counts.set(uid, count);
    return count === 1 ? uid : `${uid}#${count}`;
  };
}

function feedName(calendars: readonly Calendar[]): string {
  const names = calendars.slice(0, NAMED_CALENDARS).map(({ id, name }) => oneLine(name ?? id));
  return names.join(" + ") + (calendars.length > NAMED_CALENDARS ? " + …" : "");
}

/**
 * One VEVENT for each instance. Rules are left out because readers expand them differently, and run past the window.
 */
export function* eventFeed(contents: FeedContents): Iterable<string> {
  const { calendars, instances, periods, window } = contents;
  const [uidOf, linesOf] = [uidNamer(calendars), oncePerEvent(eventLines)];
  yield CALENDAR_HEAD + safeTextLine("X-WR-CALNAME", feedName(calendars));
  yield* timeZones(contents);
  for (const instance of instances) {
    spend(100);
    const head = safeTextLine("UID", uidOf(instance)) + timeLines(instance, window.zone);
    yield `BEGIN:VEVENT\r\n${head}${linesOf(instance)}END:VEVENT\r\n`;
  }
  // A VCALENDAR must hold a component.
  if (periods.length > 0 || instances.length === 0) yield* freeBusyComponent(periods, window);
  yield "END:VCALENDAR\r\n";
}

/** A VFREEBUSY which says that, within `window`, these blocks are busy. */
function* freeBusyComponent(blocks: readonly Interval[], window: Interval): Iterable<string> {
  const periods = blocks.map(periodText);
  const uid = `freebusy-${shortHash([periodText(window), ...periods].join())}`;
  yield `BEGIN:VFREEBUSY\r\nUID:${uid}\r\n${NO_STAMP}${utcTimes(window)}`;
  for (const period of periods) yield `FREEBUSY;FBTYPE=BUSY:${period}\r\n`;
  yield "END:VFREEBUSY\r\n";
}

export function* freeBusy(blocks: readonly Interval[], window: Interval): Iterable<string> {
  yield CALENDAR_HEAD;
  yield* freeBusyComponent(blocks, window);
  yield "END:VCALENDAR\r\n";
}

/**
 * An event for each block, since calendar apps show no VFREEBUSY. It is in UTC, so it does not tell the owner's zone.
 */
export function* busyFeed(blocks: readonly Interval[], window: Interval): Iterable<string> {
  yield `${CALENDAR_HEAD}X-WR-CALNAME:Busy\r\n`;
  for (const block of blocks) {
    const uid = `busy-${periodText(block).replace("/", "-")}`;
    yield `BEGIN:VEVENT\r\nUID:${uid}\r\n${NO_STAMP}${utcTimes(block)}SUMMARY:Busy\r\nTRANSP:OPAQUE\r\nEND:VEVENT\r\n`;
  }
  // A VCALENDAR must hold a component.
  if (blocks.length === 0) yield* freeBusyComponent([], window);
  yield "END:VCALENDAR\r\n";
}
