import { spend } from "../../base/budget.js";
import { groupBy, lowerBound } from "../../base/lists.js";
import { shortHash } from "../../base/text.js";
import type { Span } from "../../syntax/component.js";
import { Name } from "../../syntax/indexing/cursor.js";
import { type Finding, REST, type Section, type Unread } from "../../syntax/indexing/outline.js";
import { unescapeText, valueAt } from "../../syntax/property.js";
import { ALL_TIME, type Interval } from "../../time/civil.js";
import { parseDuration, parseTimeText } from "../../time/values.js";
import type { Zone } from "../../time/zone.js";
import type { CalendarFile } from "../calendar-file.js";
import { EventRecord } from "../event-record.js";
import { saysDate } from "../event-rows.js";
import { Timing } from "../timing.js";
import { Doubt } from "./doubt.js";
import { type LooseLine, looseLines } from "./loose-lines.js";

/** An event that may take time and cannot be placed, because its start, end, duration or rule is unreadable. */
export interface Hole {
  uid: string;
  /** What is wrong with it, in the order of the file. */
  findings: Finding[];
  /** Tells whether the event is busy. Undefined when that is in doubt too. */
  record: EventRecord | undefined;
  /** The stretches of time that it may take. */
  doubt: Interval[];
}

/** What judging an event costs, besides reading its lines and times. */
const STEPS_PER_HOLE = 200;
const TIME_LINES = new Set(["DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "FREEBUSY"]);

/** Whether a finding in an event may hide some of its time. */
function hidesTime(file: CalendarFile, row: number, { unread, code }: Finding): boolean {
  const { bytes, outline, eventRows } = file;
  const value = (name: number): string => valueAt(bytes, outline.events.cell(row, name));
  const record = eventRows.has(row) ? eventRows.record(row) : undefined;
  const has = (name: number): boolean => outline.events.cell(row, name) !== 0;
  switch (unread) {
    case undefined:
      // In a timed event without an end, any line that cannot be read may be that end.
      return code === "unreadable_line" && record?.timing.isDate === false && !has(Name.DTEND) && !has(Name.DURATION);
    case "start":
      return !record || code === "unreadable_start";
    case "end":
      if (has(Name.DTEND) && parseTimeText(value(Name.DTEND))) return code === "unreadable_end";
      return !parseDuration(value(Name.DURATION));
    case "id":
      // A THISANDFUTURE override that matches no instance fails to move the later ones.
      if (record?.recurrenceId?.following) return true;
      // Any other is shown, unless it is older than its master.
      return record !== undefined && record.sequence < (record.series?.master.sequence ?? 0);
    case "busy":
      return record?.timing.isDate === true;
    default:
      return unread !== "exclusions";
  }
}

/** A record for an event without a place in time, which is good for everything but its times. */
function standIn(file: CalendarFile, row: number): EventRecord {
  const lines = [Name.DTSTART, Name.DTEND].map((name) => file.outline.events.cell(row, name)).filter(Boolean);
  const isDate = (line: number): boolean =>
    saysDate(file.bytes, line) || parseTimeText(valueAt(file.bytes, line))?.form === "date";
  // An all-day event is free by default, so any time of day counts against it being one.
  const hasTimeOfDay = (line: number): boolean => /\d[T ][0:]*[1-9]/i.test(valueAt(file.bytes, line));
  const start = { wall: 0, zone: undefined, isDate: lines.some(isDate) && !lines.some(hasTimeOfDay) };
  const timing = new Timing(start, undefined, undefined);
  return new EventRecord(file, row, timing, undefined);
}

/** The event of a row, unless a newer one with its uid has replaced it. */
function currentRecord(file: CalendarFile, row: number): EventRecord | undefined {
  if (file.eventRows.has(row)) return file.byUid.current([row])[0];
  const record = standIn(file, row);
  if (record.value(Name["RECURRENCE-ID"]) !== "") return record;
  const [newest] = file.byUid.find(record.uid);
  return newest && !newest.recurrenceId && newest.sequence > record.sequence ? undefined : record;
}

/** The uid that the lines give, or else one derived from them, so that every hole can be ignored. */
function uidOf(lines: readonly LooseLine[]): string {
  const written = unescapeText(lines.find(({ name }) => name === "UID")?.value ?? "").trim();
  const lasting = lines.filter(({ name }) => TIME_LINES.has(name) || name === "SUMMARY");
  return written || `derived-${shortHash(JSON.stringify(lasting)).slice(0, 12)}`;
}

function doubtOf(doubt: Doubt, findings: readonly Finding[]): Interval[] {
  if (findings.some(({ unread }) => unread !== "dates")) return [doubt.whole];
  return doubt.unreadDates(findings.some(({ code }) => code === "unreadable_line"));
}

/** Whether the damage may make a busy event look free. */
function isBusyInDoubt(record: EventRecord, findings: readonly Finding[], isPlaced: boolean): boolean {
  const has = (part: Unread): boolean => findings.some(({ unread }) => unread === part);
  // Where two events have run together, the TRANSP or STATUS may be the other one's.
  if (has("structure")) return true;
  if (record.cancelled || record.keyword(Name.TRANSP) === "TRANSPARENT") return false;
  // An event that is placed although its start is damaged may have been taken for an all-day one.
  return has("busy") || (has("start") && isPlaced);
}

function holeInRow(file: CalendarFile, row: number, all: readonly Finding[], viewer: Zone): Hole[] {
  spend(STEPS_PER_HOLE);
  const record = currentRecord(file, row);
  // Findings of one kind have the same effect, and an event may have thousands.
  const kinds = [...groupBy(all, ({ unread, code }) => `${unread} ${code}`).values()];
  const findings = record ? kinds.filter(([first]) => hidesTime(file, row, first as Finding)).flat() : [];
  if (!record || findings.length === 0) return [];
  const lines = looseLines(file.bytes, record.span);
  const doubt = doubtOf(new Doubt(file, file.sectionOf(record), lines, viewer), findings);
  const isBusyKnown = !isBusyInDoubt(record, findings, file.eventRows.has(row));
  return [{ uid: record.uid || uidOf(lines), findings, record: isBusyKnown ? record : undefined, doubt }];
}

/** The hole that lines outside any event make: those of a VFREEBUSY, or of an event whose BEGIN is lost. */
function holeInSpan(file: CalendarFile, span: Span, findings: Finding[], viewer: Zone): Hole[] {
  if (span === REST) return [{ uid: "", findings, record: undefined, doubt: [ALL_TIME] }];
  const lines = looseLines(file.bytes, span, findings[0]?.code === "indented_event");
  if (!lines.some(({ name }) => TIME_LINES.has(name))) return [];
  const { sections } = file.outline;
  spend(sections.length / 10);
  const section = sections.findLast(({ start }) => start <= span.start) as Section;
  return [
    {
      uid: uidOf(lines),
      findings,
      record: undefined,
      doubt: doubtOf(new Doubt(file, section, lines, viewer), findings),
    },
  ];
}

function findHoles(file: CalendarFile, viewer: Zone): Hole[] {
  const { events, findings, sections } = file.outline;
  const suspect = findings.list.filter(({ unread, code }) => unread ?? code === "unreadable_line");
  const freeBusy = suspect.length > 0 ? sections.flatMap((section) => section.freeBusy) : [];
  const freeBusyEnds = freeBusy.map(({ end }) => end);
  const placeOf = ({ span, offset, unread }: Finding): Span | number | undefined =>
    span ?? events.rowAt(offset) ?? (unread && freeBusy[lowerBound(freeBusyEnds, offset)]);
  const inOrder = suspect.toSorted((a, b) => a.offset - b.offset);
  return [...groupBy(inOrder, placeOf)].flatMap(([place, group]) => {
    if (place === undefined) return [];
    return typeof place === "number" ? holeInRow(file, place, group, viewer) : holeInSpan(file, place, group, viewer);
  });
}

const known = new WeakMap<CalendarFile, { viewer: Zone; holes: Hole[] }>();

/** All the holes of a file, ignored ones too. The viewer's zone places their floating times. */
export function holesOf(file: CalendarFile, viewer: Zone): readonly Hole[] {
  let found = known.get(file);
  if (found?.viewer !== viewer) {
    found = { viewer, holes: findHoles(file, viewer) };
    known.set(file, found);
  }
  return found.holes;
}

export function touches({ doubt }: Hole, window: Interval): boolean {
  return doubt.some(({ startMs, endMs }) => startMs < window.endMs && endMs > window.startMs);
}
