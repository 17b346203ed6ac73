import { groupBy } from "../base/lists.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import { partAt, timeReaderOf } from "../model/part.js";
import { propertiesOf, readComponent } from "../syntax/component.js";
import { Name } from "../syntax/indexing/cursor.js";
import type { Finding, Unread as Part } from "../syntax/indexing/outline.js";
import { readProperty, valueAt } from "../syntax/property.js";
import { keyOfTime } from "../time/values.js";
import type { Zone } from "../time/zone.js";
import type { Draft } from "./draft.js";
import { refusalFor, strayOf, type UnreadLine, unreadLinesOf, unreadZoneOf } from "./unread-lines.js";

const REPEATS: readonly Part[] = ["rule", "dates"];
const SCHEDULE: readonly Part[] = [...REPEATS, "exclusions"];
const PLACE: readonly Part[] = ["start", "id", "structure"];

/** What we could not read of one event or series. Each `check` refuses an edit that would build on it. */
export class Unread {
  /** The lines that the edit has removed, because the user gave new ones. */
  readonly replaced: (UnreadLine & { name: string })[] = [];
  private readonly byRow: Map<number, UnreadLine[]>;
  /** The rows of overrides and rival versions that have no place in time. */
  private readonly unplaced: number[];
  private readonly stray: Finding | undefined;
  private readonly zone: Finding | undefined;

  constructor(
    private readonly file: CalendarFile,
    private readonly main: EventRecord,
    records: readonly EventRecord[],
    private readonly viewer: Zone,
  ) {
    const rows = new Set(records.map(({ row }) => row));
    const isOutdated = (row: number): boolean =>
      !main.recurrenceId &&
      !this.idLineOf(row) &&
      (Number.parseInt(valueAt(file.bytes, file.outline.events.cell(row, Name.SEQUENCE)), 10) || 0) < main.sequence;
    const lines = unreadLinesOf(file, main.uid).filter(({ row }) =>
      file.eventRows.has(row) ? rows.has(row) : !isOutdated(row),
    );
    this.byRow = groupBy(lines, ({ row }) => row);
    this.unplaced = [...this.byRow.keys()].filter((row) => !rows.has(row));
    this.stray = strayOf(file, main.uid);
    this.zone = unreadZoneOf(file);
  }

  /** Whether the event may have occurrences that we do not see. */
  get mayRepeat(): boolean {
    if (this.stray || this.has(this.main, REPEATS)) return true;
    return this.unplaced.some((row) => this.main.recurrenceId || this.idLineOf(row));
  }

  /** Whether the edit replaces a rule that we could not read. The old instances are then unknown. */
  get replacesRule(): boolean {
    return this.replaced.some(({ unread }) => unread === "rule");
  }

  /** For an edit that builds on the start and length of one VEVENT. */
  checkTimes({ row, timing }: EventRecord): void {
    if (this.zone && !timing.isDate && !timing.zone) throw refusalFor(this.file, this.zone);
    this.refuse(row, [...PLACE, "end"]);
  }

  /** For an edit of the occurrence with this key, which a VEVENT without a readable start may have replaced. */
  checkRivals(key?: number): void {
    if (this.stray) throw refusalFor(this.file, this.stray);
    for (const row of this.unplaced) if (key === undefined || this.mayBeAt(row, key)) this.refuse(row, PLACE);
  }

  /** For an edit that builds on whether the series has the instance with this key. Without a key, on all of them. */
  checkInstances(key?: number): void {
    if (!this.main.recurrenceId) this.refuse(this.main.row, SCHEDULE);
    for (const row of this.byRow.keys()) if (this.file.eventRows.has(row)) this.refuse(row, PLACE);
    this.checkRivals(key);
  }

  /** For deleting a VEVENT, which may be two that have run together. */
  checkIsOneEvent(row: number): void {
    const lines = this.byRow.get(row)?.filter(({ unread }) => unread === "structure") ?? [];
    if (lines.length === 0) return;
    const event = readComponent(this.file.bytes, this.file.outline.events.span(row));
    const hasTwo = (name: string): boolean =>
      new Set(propertiesOf(event, name).map(({ value }) => value.trim())).size > 1;
    if (lines.some(({ span }) => span) || hasTwo("UID") || hasTwo("SUMMARY")) this.refuse(row, ["structure"]);
  }

  /** For saving a VEVENT. It must still have its unread lines, and all lines of an event that has run into it. */
  checkKept(row: number, draft: Draft): void {
    for (const line of this.byRow.get(row) ?? []) {
      const isLost = line.unread !== "busy" && !draft.lineAt(line.offset);
      if (isLost || (line.unread === "structure" && draft.hasLostLines)) throw refusalFor(this.file, line);
    }
  }

  /** Makes way for a new end. Returns whether the old one was unread. */
  replaceEnd(record: EventRecord, draft: Draft): boolean {
    return this.replace(record, draft, ["end"]);
  }

  /** Makes way for a new RRULE. An empty one takes the whole schedule along. */
  replaceRule(master: EventRecord, draft: Draft, rrule: string): void {
    if (rrule.trim() === "") this.replace(master, draft, SCHEDULE);
    else this.replace(master, draft, ["rule"], "EXRULE");
  }

  private replace({ row }: EventRecord, draft: Draft, parts: readonly Part[], exceptName?: string): boolean {
    const lines = this.byRow.get(row) ?? [];
    const isReplaced = ({ unread, offset }: UnreadLine): boolean =>
      parts.includes(unread) && (!exceptName || draft.lineAt(offset)?.name !== exceptName);
    const replaced = new Set(lines.filter(isReplaced));
    if (replaced.size === 0) return false;
    this.byRow.set(
      row,
      lines.filter((line) => !replaced.has(line)),
    );
    for (const found of replaced) {
      const line = draft.lineAt(found.offset);
      // A finding about the event as a whole points at its BEGIN line.
      const isLine = line && found.offset !== this.file.outline.events.span(row).start;
      if (isLine) draft.replace(line);
      this.replaced.push({ ...found, name: line?.name ?? "" });
    }
    return true;
  }

  private has({ row }: EventRecord, parts: readonly Part[]): boolean {
    return this.byRow.get(row)?.some(({ unread }) => parts.includes(unread)) ?? false;
  }

  private refuse(row: number, parts: readonly Part[]): void {
    const line = this.byRow.get(row)?.find(({ unread }) => parts.includes(unread));
    if (line) throw refusalFor(this.file, line);
  }

  private idLineOf(row: number): number {
    return this.file.outline.events.cell(row, Name["RECURRENCE-ID"]);
  }

  private mayBeAt(row: number, key: number): boolean {
    const { file, main, viewer } = this;
    const idLine = this.idLineOf(row);
    const id =
      idLine &&
      !readProperty(file.bytes, idLine)?.parameters.has("RANGE") &&
      timeReaderOf(file, partAt(file, row).section).one(idLine);
    return !id || key === (main.series?.startsFrom(viewer).keyOfId(id) ?? keyOfTime(id, viewer));
  }
}
