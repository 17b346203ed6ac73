import { spend } from "../../base/budget.js";
import { type ErrorHandler, icsError } from "../../base/ics-error.js";
import { groupBy, lowerBound } from "../../base/lists.js";
import { cut, oneLine, shortHash } from "../../base/text.js";
import type { Span } from "../../syntax/component.js";
import { Name } from "../../syntax/indexing/cursor.js";
import { type Finding, REST, type Section } from "../../syntax/indexing/outline.js";
import { lineNumbers } from "../../syntax/lines.js";
import { unescapeText, valueAt } from "../../syntax/property.js";
import { ALL_TIME, type Interval } from "../../time/civil.js";
import { parseDuration, parseTimeText } from "../../time/values.js";
import type { Window } from "../../time/window.js";
import type { Zone } from "../../time/zone.js";
import type { CalendarFile } from "../calendar-file.js";
import { EventRecord } from "../event-record.js";
import { saysDate } from "../event-rows.js";
import { Timing } from "../timing.js";
import { Doubt, type LooseLine, looseLines } from "./doubt.js";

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

function holeInRow(file: CalendarFile, row: number, all: readonly Finding[], viewer: Zone): Hole[] {
  const record = currentRecord(file, row);
  // Findings of one kind have the same effect, and an event may have thousands.
  const kinds = [...groupBy(all, ({ unread, code }) => `${unread} ${code}`).values()];
  const findings = record ? kinds.filter(([first]) => hidesTime(file, row, first as Finding)).flat() : [];
  if (!record || findings.length === 0) return [];
  const lines = looseLines(file.bytes, record.span);
  const doubt = doubtOf(new Doubt(file, file.sectionOf(record), lines, viewer), findings);
  const isBusyInDoubt = findings.some(
    ({ unread }) => unread === "structure" || unread === "busy" || (unread === "start" && file.eventRows.has(row)),
  );
  const isFree = isBusyInDoubt && !findings.some(({ unread }) => unread === "structure") && saysFree(record);
  return [{ uid: record.uid || uidOf(lines), findings, record: isBusyInDoubt && !isFree ? undefined : record, doubt }];
}

const saysFree = (record: EventRecord): boolean => record.cancelled || record.keyword(Name.TRANSP) === "TRANSPARENT";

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
  return [
    ...groupBy(
      suspect.toSorted((a, b) => a.offset - b.offset),
      placeOf,
    ),
  ].flatMap(([place, group]) => {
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

/** A calendar's further holes are counted, so that a file of junk does not flood an answer. */
const MOST_NAMED = 10;

function describe({ uid, findings }: Hole, line: number | undefined): string {
  const name = JSON.stringify(cut(oneLine(uid), 500));
  const cause = `may take time in this window, and cannot be placed. Line ${line}: ${findings[0]?.reason}`;
  if (uid === "") return `Some events ${cause} Mend the calendar.`;
  return `The event ${name} ${cause} Mend the event, or accept the gap with ignore: [${name}] on its calendar.`;
}

/** Tells `onError` of each hole that may take time in the window. `accepts` says which events count. */
export function reportHoles(
  files: readonly CalendarFile[],
  window: Window,
  onError: ErrorHandler | undefined,
  accepts: (record: EventRecord) => boolean = (record) => record.busy,
): void {
  if (!onError) return;
  for (const file of files) {
    const { ignore, busy } = file.options;
    const holes = holesOf(file, window.zone).filter(
      (hole) =>
        touches(hole, window) && !ignore?.includes(hole.uid) && (hole.record ? accepts(hole.record) : busy !== "never"),
    );
    const named = holes.slice(0, MOST_NAMED);
    const lines = lineNumbers(
      file.bytes,
      named.map(({ findings }) => findings[0]?.offset ?? 0),
    );
    const messages = named.map((hole, index) => describe(hole, lines[index]));
    if (holes.length > MOST_NAMED)
      messages.push(`${holes.length - MOST_NAMED} more events cannot be placed. The overview lists their problems.`);
    for (const message of messages) onError(icsError("unreadable_event", message, { calendarId: file.id }));
  }
}
