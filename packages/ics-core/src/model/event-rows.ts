import type { ProblemCode } from "../base/codes.js";
import { lowerBound } from "../base/lists.js";
import { quote } from "../base/text.js";
import { Name } from "../syntax/indexing/cursor.js";
import type { Unread } from "../syntax/indexing/outline.js";
import { isBreak } from "../syntax/lines.js";
import { keywordOf, readProperty, valueAt } from "../syntax/property.js";
import { DAY, type Interval, MINUTE, midnightOf, modulo } from "../time/civil.js";
import { type Duration, parseDuration, type TimeValue } from "../time/values.js";
import type { CalendarFile } from "./calendar-file.js";
import { EventRecord, type RecurrenceId } from "./event-record.js";
import { plainUntil, readSchedule } from "./read-schedule.js";
import { Series } from "./series.js";
import type { TimeReader } from "./time-reader.js";
import { Timing } from "./timing.js";

const [SEMICOLON, LETTER_T, LETTER_V] = [59, 84, 86];

/** Covers the zones of a start, an end, an UNTIL and a viewer, and an UNTIL that stands for its whole day. */
const SERIES_MARGIN_MS = 6 * DAY;

/** Instants between which all of the record's instances lie, whatever the viewer's zone. */
export function boundsOf(record: EventRecord): Interval {
  const { timing, series } = record;
  const walls = series?.master === record ? series.wallBounds() : undefined;
  return {
    startMs: (walls ? walls.startMs : timing.wall - timing.longestReversalMs) - DAY,
    endMs: (walls ? walls.endMs : timing.wall + timing.longestMs) + DAY,
  };
}

/** Whether an unfolded RECURRENCE-ID line has a parameter that is not TZID or VALUE, going by its first letter. */
function mayHaveRange(bytes: Uint8Array, nameEnd: number): boolean {
  for (let at = nameEnd; !isBreak(bytes[at]); at++) {
    if (bytes[at] === SEMICOLON && bytes[at + 1] !== LETTER_T && bytes[at + 1] !== LETTER_V) return true;
  }
  return false;
}

/**
 * The records of a file, by row. Most events are plain: they have well-formed times, and one instance or a well-formed
 * rule with an UNTIL. Those get no record until somebody asks, only their bounds.
 */
export class EventRows {
  /** The rows that have a place in time, ascending. */
  readonly rows: number[] = [];
  /** Those of them that are THISANDFUTURE overrides. */
  readonly rangeOverrideRows: number[] = [];
  private readonly records: (EventRecord | undefined)[];
  private readonly bounds: Float64Array;

  constructor(private readonly file: CalendarFile) {
    const { size } = file.outline.events;
    this.records = new Array(size);
    this.bounds = new Float64Array(size * 2);
  }

  add(row: number, times: TimeReader): void {
    if (this.addPlain(row, times) || this.place(row, times)) this.rows.push(row);
  }

  has(row: number): boolean {
    return this.rows[lowerBound(this.rows, row)] === row;
  }

  /** The record of one of `rows`. */
  record(row: number): EventRecord {
    return this.records[row] ?? (this.place(row, this.file.timesOf(row)) as EventRecord);
  }

  /** The start and the end of each row's bounds. */
  allBounds(): Float64Array {
    const { bounds } = this;
    this.records.forEach((record, row) => {
      if (!record) return;
      const { startMs, endMs } = boundsOf(record);
      bounds[row * 2] = startMs;
      bounds[row * 2 + 1] = endMs;
    });
    return bounds;
  }

  /**
   * Records the bounds of a plain event, or returns false. A plain event has no problem to report, so its record can
   * wait.
   */
  private addPlain(row: number, times: TimeReader): boolean {
    const { events } = this.file.outline;
    const startLine = events.cell(row, Name.DTSTART);
    const endLine = events.cell(row, Name.DTEND);
    if (startLine === 0 || endLine === 0) return false;
    const lines = events.repeatLines.get(row);
    const untilWall = lines ? plainUntil(this.file, lines, times) : 0;
    if (Number.isNaN(untilWall)) return false;
    const idLine = events.cell(row, Name["RECURRENCE-ID"]);
    if (idLine !== 0 && (Number.isNaN(times.plainWall(idLine)) || mayHaveRange(this.file.bytes, idLine))) return false;
    const startWall = times.plainWall(startLine);
    const startsOnDate = times.wasDate;
    const endWall = times.plainWall(endLine);
    if (!(startWall <= endWall) || times.wasDate !== startsOnDate) return false;
    if (lines) return idLine === 0 && this.addPlainSeries(row, startWall, endWall, untilWall);
    this.bounds[row * 2] = startWall - DAY;
    // An all-day event lasts a day even when it ends as it starts.
    this.bounds[row * 2 + 1] = endWall + 2 * DAY;
    return true;
  }

  private addPlainSeries(row: number, startWall: number, endWall: number, untilWall: number): boolean {
    if (untilWall < startWall + SERIES_MARGIN_MS) return false;
    this.bounds[row * 2] = startWall - SERIES_MARGIN_MS;
    this.bounds[row * 2 + 1] = untilWall + endWall - startWall + SERIES_MARGIN_MS;
    return true;
  }

  private place(row: number, times: TimeReader): EventRecord | undefined {
    const record = new RecordReader(this.file, times).place(row);
    const { file } = this;
    const { events, findings } = file.outline;
    const lines = record && !record.recurrenceId && events.repeatLines.get(row);
    if (lines) {
      const startLine = events.cell(row, Name.DTSTART);
      record.series = new Series(
        record,
        readSchedule({ file, timing: record.timing, startLine, lines, findings }, times),
      );
    }
    if (record?.recurrenceId?.following) this.rangeOverrideRows.push(row);
    this.records[row] = record;
    return record;
  }
}

const COLON = 58;

function isMidnight(time: TimeValue): boolean {
  return time.wall === midnightOf(time.wall);
}

/** Whether the line whose name ends at `nameEnd` has `VALUE=DATE`. */
export function saysDate(bytes: Uint8Array, nameEnd: number): boolean {
  return bytes[nameEnd] === SEMICOLON && keywordOf(readProperty(bytes, nameEnd)?.parameters.get("VALUE")) === "DATE";
}

/** Turns the rows of the event table into records, and notes what had to be skipped or guessed. */
export class RecordReader {
  constructor(
    private readonly file: CalendarFile,
    private readonly times: TimeReader,
  ) {}

  /** Undefined for an event that has no place in time. */
  place(row: number): EventRecord | undefined {
    const { events } = this.file.outline;
    const startLine = events.cell(row, Name.DTSTART);
    const idLine = events.cell(row, Name["RECURRENCE-ID"]);
    const start = startLine === 0 ? undefined : this.times.one(startLine);
    const recurrenceId = idLine === 0 ? undefined : this.readRecurrenceId(idLine, start);
    if (start) return new EventRecord(this.file, row, this.readTiming(row, start), recurrenceId);

    // A notice that an instance is cancelled needs no time of its own.
    const notice = recurrenceId && new EventRecord(this.file, row, this.readTiming(row, recurrenceId), recurrenceId);
    if (notice?.cancelled) return notice;
    if (startLine !== 0) this.unreadable(startLine, "unreadable_start", "DTSTART", "The event is skipped.", "start");
    else this.note(events.span(row).start, "missing_start", "The event has no DTSTART, and is skipped.", "start");
    return undefined;
  }

  private readTiming(row: number, start: TimeValue): Timing {
    const { outline } = this.file;
    const endLine = outline.events.cell(row, Name.DTEND);
    const end = endLine === 0 ? undefined : this.times.one(endLine);
    if (endLine !== 0 && !end) this.unreadable(endLine, "unreadable_end", "DTEND", "It is ignored.", "end");
    const duration = end ? undefined : this.readDuration(outline.events.cell(row, Name.DURATION));
    if (start.isDate ? !end?.isDate : end?.isDate) this.checkLostTime(row, start, end, duration);

    const spansMidnights =
      !start.isDate && isMidnight(start) && (end ? isMidnight(end) : (duration?.ms ?? 0) % DAY === 0);
    const isAllDay = spansMidnights && this.saysAllDay(row);
    const timing = new Timing(isAllDay ? { wall: start.wall, zone: undefined, isDate: true } : start, end, duration);
    if (timing.wall !== start.wall) {
      const line = endLine || outline.events.cell(row, Name.DURATION);
      this.note(line, "end_before_start", "The event ends before it starts, so the two times are swapped.");
    }
    return timing;
  }

  /** A bare date beside a time of day is likely a time that has lost its second half. */
  private checkLostTime(
    row: number,
    start: TimeValue,
    end: TimeValue | undefined,
    duration: Duration | undefined,
  ): void {
    const timeMs = modulo((start.isDate ? (end?.wall ?? duration?.ms ?? 0) : start.wall) + MINUTE, DAY);
    const name = start.isDate ? "DTSTART" : "DTEND";
    const line = this.file.outline.events.cell(row, Name[name]);
    // Producers end a day at midnight or just before it.
    if (timeMs <= MINUTE || line === 0 || saysDate(this.file.bytes, line)) return;
    const reason = `${name} ${quote(valueAt(this.file.bytes, line))} has no time of day, although the event does.`;
    if (start.isDate) this.note(line, "unreadable_start", reason, "start");
    else this.note(line, "unreadable_end", reason, "end");
  }

  private saysAllDay(row: number): boolean {
    const { bytes, outline } = this.file;
    const outlookFlag = valueAt(bytes, outline.events.cell(row, Name["X-MICROSOFT-CDO-ALLDAYEVENT"]));
    return keywordOf(outlookFlag) === "TRUE" || saysDate(bytes, outline.events.cell(row, Name.DTSTART));
  }

  private readDuration(line: number): Duration | undefined {
    const duration = line === 0 ? undefined : parseDuration(valueAt(this.file.bytes, line));
    if (line !== 0 && !duration) this.unreadable(line, "unreadable_end", "DURATION", "It is ignored.", "end");
    return duration;
  }

  private readRecurrenceId(line: number, start: TimeValue | undefined): RecurrenceId | undefined {
    const { bytes } = this.file;
    const written = this.times.one(line);
    if (!written && readProperty(bytes, line)?.value.trim() === "") return undefined;
    // Without its id the override would pass for a newer master, and displace the whole series.
    if (!written)
      this.unreadable(line, "unreadable_recurrence_id", "RECURRENCE-ID", "The start stands in for it.", "id");
    const time = written ?? start;
    const range = bytes[line] === COLON ? undefined : readProperty(bytes, line)?.parameters.get("RANGE");
    const following = keywordOf(range) === "THISANDFUTURE";
    return time && { wall: time.wall, zone: time.zone, isDate: time.isDate, floats: time.floats, following };
  }

  private unreadable(line: number, code: ProblemCode, name: string, consequence: string, unread: Unread): void {
    this.note(line, code, `${name} ${quote(valueAt(this.file.bytes, line))} cannot be read. ${consequence}`, unread);
  }

  private note(offset: number, code: ProblemCode, reason: string, unread?: Unread): void {
    this.file.outline.findings.add(offset, code, "event", reason, { unread });
  }
}
