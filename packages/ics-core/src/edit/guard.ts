import { listSome, quote, shortHash } from "../base/text.js";
import { fileOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { contentOf } from "../model/identity.js";
import { differingKeys, type Meaning } from "../model/meaning.js";
import { instancesOf } from "../model/occurrences/collect.js";
import { Instance, oncePerEvent } from "../model/occurrences/instance.js";
import type { Series } from "../model/series.js";
import { plainLines, sortedLines } from "../model/spelling.js";
import { decodeText } from "../syntax/encoding.js";
import { Name } from "../syntax/indexing/cursor.js";
import type { Section } from "../syntax/indexing/outline.js";
import { lineNumbers } from "../syntax/lines.js";
import { unescapeText, valueAt } from "../syntax/property.js";
import { DAY, dayOfDate } from "../time/civil.js";
import { formatDate, formatInstant } from "../time/format.js";
import { keyOfTime } from "../time/values.js";
import { UTC, type Zone } from "../time/zone.js";
import { editFailed, type FileEdit, type SplicedCalendar } from "./file-edit.js";
import { notEditable } from "./file-format.js";
import { ALL_KEYS, isEditable, type KeyRange, keyOfOverride } from "./target.js";
import { ALL_DAY_FLAG, type Times } from "./time-style.js";

/** What the user asked of an event. */
export interface Asked {
  keys: KeyRange;
  /** What becomes of those occurrences. With `replace` they get a new schedule, which may lack some of them. */
  effect: "keep" | "retime" | "replace" | "remove" | "restore";
  /** The names of their other lines that may change. */
  lines?: readonly string[];
  /** The times that the VEVENTs in these rows are to have. */
  times?: ReadonlyMap<number, Times>;
}

/** The events that an edit is about. */
export interface Subject {
  /** Their uids as the file has them. */
  uids: readonly string[];
  /** Their current VEVENTs. A new event has none. */
  records: readonly EventRecord[];
  /** Their uids after the edit. A split has two. */
  newUids: readonly string[];
  viewer: Zone;
}

/** The stamps of a version, and the times, which are judged by the occurrences that they give. */
const UNCOMPARED = [
  ...["UID", "DTSTAMP", "SEQUENCE", "LAST-MODIFIED"],
  ...["DTSTART", "DTEND", "DURATION", ALL_DAY_FLAG, "RECURRENCE-ID", "RRULE", "EXRULE", "RDATE", "EXDATE"],
];
const UNCOMPARED_LINE = /* @__PURE__ */ new RegExp(`^(?:${UNCOMPARED.join("|")})[;:].*[\\r\\n]+`, "gm");
/** About this many instances are compared after a series' start, and on each side of the occurrence that was named. */
const SAMPLE = 200;
const LONGEST_REACH_MS = 30 * 366 * DAY;
const MOST_NAMED = 5;

/** The record of a row, unless its VEVENT is outdated, has no place in time, or is an override that does not count. */
function shownRecord(file: CalendarFile, row: number, viewer: Zone): EventRecord | undefined {
  const [record] = file.eventRows.has(row) ? file.byUid.current([row]) : [];
  if (!record?.recurrenceId || !record.series) return record;
  return record.series.overridesFrom(viewer).keys.has(record) ? record : undefined;
}

function otherLinesOf(record: EventRecord, ignored: readonly string[]): Meaning {
  const event = record.decode();
  const counts = ({ name }: { name: string }): boolean => !UNCOMPARED.includes(name) && !ignored.includes(name);
  return plainLines({ ...event, properties: event.properties.filter(counts), children: event.children.filter(counts) });
}

/** The names of the lines, other than times, that differ in meaning. */
function differingLines(old: EventRecord, edited: EventRecord, ignored: readonly string[]): string[] {
  // Most lines are copied, and comparing their text is much quicker than comparing their meaning.
  const textOf = ({ file, span }: EventRecord): string =>
    decodeText(file.bytes.subarray(span.start, span.end)).replace(UNCOMPARED_LINE, "");
  if (textOf(old) === textOf(edited)) return [];
  return differingKeys(otherLinesOf(old, ignored), otherLinesOf(edited, ignored));
}

/** Names VEVENTs by title, date and line. */
function listEvents(file: CalendarFile, rows: readonly number[]): string {
  const { events } = file.outline;
  const named = rows.toSorted((a, b) => a - b);
  const lines = lineNumbers(
    file.bytes,
    named.slice(0, MOST_NAMED).map((row) => events.span(row).start),
  );
  const describe = (row: number, index: number): string => {
    if (index >= MOST_NAMED) return "";
    const title = unescapeText(valueAt(file.bytes, events.cell(row, Name.SUMMARY)));
    const when = file.eventRows.has(row) ? formatDate(file.eventRows.record(row).timing.wall) : "no readable start";
    return `${quote(title)} (${when}, line ${lines[index]})`;
  };
  return listSome(named.map(describe), MOST_NAMED);
}

/** Leaves out the rows that only repeat a VEVENT that is shown. */
function withoutCopies(file: CalendarFile, rows: readonly number[], { records, viewer }: Subject): number[] {
  const recordOf = (row: number): EventRecord | undefined =>
    file.eventRows.has(row) ? file.eventRows.record(row) : undefined;
  const walls = new Set(rows.map((row) => recordOf(row)?.timing.wall));
  const alike = records.filter(({ row, timing }) => walls.has(timing.wall) && shownRecord(file, row, viewer));
  const contents = new Set(alike.map(contentOf));
  return rows.filter((row) => {
    const record = recordOf(row);
    return !record || !contents.has(contentOf(record));
  });
}

/** Compares a file with the result of an edit of it, as a reader sees the two. */
class Guard {
  private readonly before: CalendarFile;
  private readonly after: CalendarFile;
  /** The new row of each old one, or -1. */
  private readonly newRows: Int32Array;
  private readonly records: ReadonlySet<EventRecord>;

  constructor(
    private readonly edit: FileEdit,
    result: SplicedCalendar,
    private readonly subject: Subject,
    private readonly asked: Asked,
  ) {
    [this.before, this.after] = [edit.file, fileOf(result.calendar)];
    this.newRows = edit.newRows();
    this.records = new Set(subject.records);
  }

  /** Tasks, journal entries, busy periods, and what the zones of other events mean. */
  checkSurroundings(): void {
    const { before, after } = this;
    const sizes = ({ outline }: CalendarFile): string =>
      outline.sections
        .map(({ otherEntries, freeBusy }) => [...otherEntries, ...freeBusy].map(({ start, end }) => end - start))
        .join(";");
    if (sizes(before) !== sizes(after)) throw editFailed("it would also change a task, a note or a busy period");

    for (const tzid of [...before.zones.used].filter((one) => after.zones.used.has(one))) {
      const [was, is] = [before, after].map(
        ({ zones, outline }) => zones.resolve(tzid, outline.sections[0] as Section).zone,
      );
      const offsets = (zone: Zone | undefined): string =>
        [1, 7].map((month) => zone?.offsetMsAt(dayOfDate(2020, month, 1) * DAY)).join();
      if (was !== is && offsets(was) !== offsets(is))
        throw editFailed(`it would change what the zone ${quote(tzid)} means for other events`);
    }
  }

  /** Every VEVENT of the old file. Returns the rows of those that were removed without having been shown. */
  checkEvents(): number[] {
    const { before, after, edit, newRows } = this;
    const hidden: number[] = [];
    newRows.forEach((newRow, row) => {
      if (newRow === -1) {
        if (!this.checkRemoved(row)) hidden.push(row);
      } else if (edit.isRewritten(row)) this.checkRewritten(row, newRow);
      else if (lengthOf(before, row) !== lengthOf(after, newRow)) throw this.wouldAlso("change", row);
    });
    return withoutCopies(before, hidden, this.subject);
  }

  /** What was shown with these uids still is. Returns the rows of the hidden VEVENTs that come into view. */
  checkVisibility(): number[] {
    const { before, after, newRows, subject, asked } = this;
    for (const old of subject.uids.flatMap((uid) => before.byUid.find(uid))) {
      const newRow = newRows[old.row] as number;
      if (newRow === -1 || old.cancelled || shownRecord(after, newRow, subject.viewer)) continue;
      if (shownRecord(before, old.row, subject.viewer)) throw this.wouldAlso("hide", old.row);
    }

    const oldRows = new Int32Array(after.outline.events.size).fill(-1);
    newRows.forEach((newRow, row) => {
      if (newRow !== -1) oldRows[newRow] = row;
    });
    return this.editedRecords([...subject.uids, ...subject.newUids]).flatMap((edited) => {
      const row = oldRows[edited.row] as number;
      if (row === -1 && after.sectionOf(edited).method === "CANCEL") {
        const next = "Use another calendar, or remove that line.";
        throw notEditable(`The file has METHOD:CANCEL, so an event that is added to it counts as cancelled. ${next}`);
      }
      if (
        row === -1 ||
        edited.cancelled ||
        shownRecord(before, row, subject.viewer) ||
        !shownRecord(after, edited.row, subject.viewer)
      )
        return [];
      const isMeant = before.eventRows.has(row) && this.isMeant(before.eventRows.record(row));
      if (isMeant && asked.effect === "restore") return [];
      if (isMeant && asked.effect === "replace") return row;
      throw this.wouldAlso("bring back the outdated", row);
    });
  }

  /** The occurrences around the series' start and around the one that was named. */
  checkOccurrences(): void {
    const { subject, asked } = this;
    const [main] = subject.records;
    if (!main || (asked.keys === ALL_KEYS && asked.effect !== "keep")) return;
    const edited = this.editedRecords(subject.newUids);
    const firstMs = (main.series?.master ?? main).timing.intervalFrom(subject.viewer).startMs;
    const reachMs = reachOf(main, subject.viewer);
    for (const middleMs of new Set([firstMs, ...asked.keys.filter(Number.isFinite)])) {
      const [was, is] = [subject.records, edited].map((records) =>
        this.sample(records, middleMs - reachMs, middleMs + reachMs, records === edited),
      );
      if (!was || !is) continue;
      const index = (was.length > is.length ? was : is).findIndex((_, at) => was[at]?.text !== is[at]?.text);
      if (index === -1) continue;
      const startMs = Math.min(was[index]?.startMs ?? Infinity, is[index]?.startMs ?? Infinity);
      throw editFailed(`it would also change what the event has at ${formatInstant(startMs, subject.viewer)}`);
    }
  }

  /** A series that moves as a whole keeps its number of occurrences. */
  checkCount(): void {
    const { subject, asked } = this;
    if (asked.keys !== ALL_KEYS || asked.effect !== "retime") return;
    const [old, edited] = [subject.records, this.editedRecords(subject.newUids)].map(([main]) => main?.series);
    // Two occurrences on one day become one when they become all-day.
    if (!old || !edited || old.master.timing.isDate !== edited.master.timing.isDate) return;
    const [was, is] = [countOf(old, subject.viewer), countOf(edited, subject.viewer)];
    if (was !== undefined && is !== undefined && was !== is)
      throw editFailed(`the series would have ${is} occurrences in place of ${was}`);
  }

  /** What must stay of the occurrences in a window, sorted. Undefined when there are too many to list. */
  private sample(
    records: readonly EventRecord[],
    startMs: number,
    endMs: number,
    isAfter: boolean,
  ): { startMs: number; text: string }[] | undefined {
    const { keys, effect, lines = [] } = this.asked;
    let isWhole = true;
    const onError = (): void => {
      isWhole = false;
    };
    const found = instancesOf(records, { startMs, endMs, zone: this.subject.viewer }, { accepts: isEditable, onError });
    const textOf = (ignored: readonly string[]) =>
      oncePerEvent((record) => shortHash(sortedLines(Object.values(otherLinesOf(record, ignored)))));
    const [whole, unasked] = [textOf([]), textOf(lines)];
    const rows = found.flatMap((instance) => {
      const key = Instance.keyOf(instance) ?? keyOfTime(Instance.recordOf(instance).timing, this.subject.viewer);
      const isMeant = key >= keys[0] && key <= keys[1];
      // An occurrence that was to be removed stays in the list afterwards, where it has no match.
      if (isMeant && effect !== "keep" && !(effect === "remove" && isAfter)) return [];
      const fields = (isMeant ? unasked : whole)(instance);
      return { startMs: instance.startMs, text: `${instance.startMs} ${instance.endMs} ${instance.allDay} ${fields}` };
    });
    return isWhole ? rows.sort((a, b) => a.startMs - b.startMs || (a.text < b.text ? -1 : 1)) : undefined;
  }

  /** Returns whether the VEVENT was shown. */
  private checkRemoved(row: number): boolean {
    const { before, subject, asked } = this;
    const record = shownRecord(before, row, subject.viewer);
    if (!record) return false;
    const mayGo = asked.effect === "remove" || asked.effect === "replace";
    const isNeeded = !record.cancelled || !record.recurrenceId || !this.records.has(record);
    if (isNeeded && !(mayGo && this.isMeant(record))) throw this.wouldAlso("remove", row);
    return true;
  }

  private checkRewritten(row: number, newRow: number): void {
    const { before, after, subject, asked } = this;
    if (!after.eventRows.has(newRow)) throw this.wouldAlso("damage", row);
    const [old, edited] = [before.eventRows.record(row), after.eventRows.record(newRow)];
    const isMeant = this.isMeant(old);
    const [name] = differingLines(old, edited, isMeant ? (asked.lines ?? []) : []);
    if (name !== undefined) throw this.wouldAlso(`change ${quote(name)} of`, row);
    const times = asked.times?.get(row);
    const isAt = ({ style, startMs, lengthMs }: Times): boolean =>
      edited.timing.isDate === style.isDate &&
      edited.timing.intervalFrom(style.isDate ? UTC : subject.viewer).startMs === startMs + Math.min(0, lengthMs);
    if (times && !isAt(times)) throw this.wouldAlso("misplace", row);
    // The start of a series moves when it is cut, so a master is judged by its occurrences.
    if ((isMeant && asked.effect !== "keep") || (old.series?.master === old && this.records.has(old))) return;
    const [was, is] = [old, edited].map(({ timing }) => JSON.stringify(timing.intervalFrom(subject.viewer)));
    if (was !== is) throw this.wouldAlso("move", row);
  }

  /** Whether the VEVENT stands only for occurrences that the edit is for. */
  private isMeant(record: EventRecord): boolean {
    const { keys } = this.asked;
    if (!this.records.has(record)) return false;
    if (keys === ALL_KEYS || !record.recurrenceId) return keys === ALL_KEYS;
    const key = keyOfOverride(record, this.subject.viewer);
    return key >= keys[0] && key <= keys[1];
  }

  private editedRecords(uids: readonly string[]): EventRecord[] {
    return [...new Set(uids)].flatMap((uid) => this.after.byUid.find(uid));
  }

  private wouldAlso(verb: string, row: number): Error {
    return editFailed(`it would also ${verb} ${listEvents(this.before, [row])}`);
  }
}

function lengthOf({ outline }: CalendarFile, row: number): number {
  const { start, end } = outline.events.span(row);
  return end - start;
}

/** The time that a series takes for its first instances. */
function reachOf({ series }: EventRecord, viewer: Zone): number {
  if (!series) return LONGEST_REACH_MS;
  const { wall } = series.master.timing;
  let [count, reachMs] = [0, 0];
  const hasFewer = series.startsFrom(viewer).forEach(wall, wall + LONGEST_REACH_MS, (other) => {
    reachMs = Math.max(reachMs, other - wall);
    return ++count < SAMPLE;
  });
  return hasFewer ? LONGEST_REACH_MS : reachMs;
}

/** How many of a series' instances are not excluded. Undefined for a long series. */
function countOf(series: Series, viewer: Zone): number | undefined {
  const { wall } = series.master.timing;
  const starts = series.startsFrom(viewer);
  let [all, count] = [0, 0];
  const isShort = starts.forEach(wall - LONGEST_REACH_MS, wall + LONGEST_REACH_MS, (other, key) => {
    if (!starts.isExcluded(other, key)) count++;
    return ++all < 5 * SAMPLE && other < wall + LONGEST_REACH_MS / 2;
  });
  return isShort ? count : undefined;
}

/**
 * Writes an edit, reads the result back, and refuses it unless only what was asked for has changed in meaning. Its
 * warnings name the hidden VEVENTs that it removes or brings into view.
 */
export function finishGuarded(edit: FileEdit, subject: Subject, asked: Asked): SplicedCalendar {
  const result = edit.finish();
  if (!result.changed) return result;
  const guard = new Guard(edit, result, subject, asked);
  guard.checkSurroundings();
  const [removed, revealed] = [guard.checkEvents(), guard.checkVisibility()];
  guard.checkOccurrences();
  guard.checkCount();
  const note = (text: string, rows: readonly number[]): string[] =>
    rows.length > 0 ? [`${text}: ${listEvents(edit.file, rows)}.`] : [];
  const warnings = [
    ...note("These entries with the same uid were not shown, and are removed too", removed),
    ...note("These changed occurrences were not shown, and now are", revealed),
  ];
  return { ...result, warnings: [...result.warnings, ...warnings] };
}
