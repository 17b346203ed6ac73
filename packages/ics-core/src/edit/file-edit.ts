import ICAL from "ical.js";
import { IcsError, icsError } from "../base/ics-error.js";
import { type Calendar, calendarOf, fileOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { CalendarText } from "../model/item.js";
import { type Part, partsOf } from "../model/part.js";
import { readComponent, type Span } from "../syntax/component.js";
import { decodeText, readInput } from "../syntax/encoding.js";
import type { Outline } from "../syntax/indexing/outline.js";
import { lineNumbers } from "../syntax/lines.js";
import { parseTimeText } from "../time/values.js";
import { normalizeTzid } from "../time/vtimezone/tzid.js";
import { Draft } from "./draft.js";
import { applySplices, FileFormat, notEditable, type Splice } from "./file-format.js";
import { type NeededZone, ZoneUpkeep } from "./zone-upkeep.js";

/** The outcome of changing VEVENTs, whatever they mean. */
export interface SplicedCalendar extends CalendarText {
  changed: boolean;
  warnings: string[];
}

export function editFailed(what: string): IcsError {
  return icsError("edit_failed", `The edit was not made, because ${what}. Make this change in a calendar app.`);
}

function checkWithIcalJs(text: string): void {
  const read = (component: ICAL.Component): void => {
    for (const property of component.getAllProperties()) property.getValues();
    component.getAllSubcomponents().forEach(read);
  };
  try {
    // ical.js does not know the months of RFC 7529, such as 5L and 13.
    const known = text.replaceAll("\r\n ", "").replace(/^(?:R|EX)RULE:.*RSCALE=.*\r\n/gm, "");
    read(new ICAL.Component(ICAL.parse(known)));
  } catch {
    throw editFailed("a second parser rejects the lines that it would write");
  }
}

/** The components of an item from another text, with CRLF. */
export interface ItemText {
  text: string;
  eventCount: number;
  /** The VTIMEZONEs that it uses, by TZID. They are written where the file has none. */
  zones: ReadonlyMap<string, string>;
}

/** Changes to the items of one file: to its VEVENTs by their rows, and to its tasks by their parts. Every other byte is copied. */
export class FileEdit {
  readonly file: CalendarFile;
  private readonly drafts = new Map<number, Draft>();
  private readonly removed = new Set<number>();
  private readonly added: { draft: Draft; afterRow: number | undefined }[] = [];
  /** The TZIDs of the events that are edited. No VTIMEZONE is added for these, even if the file lacks one. */
  private readonly knownTzids = new Set<string>();
  private readonly removedEntries: Part[] = [];
  private readonly entryDrafts = new Map<Part, Draft>();
  private readonly addedEntries: Draft[] = [];
  private readonly brought: { item: ItemText; at: number; sectionIndex: number }[] = [];

  constructor(readonly calendar: Calendar) {
    this.file = fileOf(calendar);
    const { outline, input } = this.file;
    if (outline.truncated) {
      const message = "The calendar is cut off, and an edit would hide that. Download or export it again.";
      throw icsError("truncated", message, { calendarId: calendar.id });
    }
    if (input.transcodedFrom && decodeText(input.bytes).includes("\ufffd"))
      throw notEditable("The file has damaged UTF-16, which an edit could not keep. Convert it to UTF-8 first.");
  }

  /** Every VEVENT with this uid: outdated and unreadable ones too. */
  rowsOf(uid: string): readonly number[] {
    return this.file.rowsOf(uid);
  }

  /** The draft of this row. Every call for a row returns the same one. */
  draft(row: number): Draft {
    const draft = this.drafts.get(row) ?? this.draftAt(this.file.outline.events.span(row), "event");
    this.drafts.set(row, draft);
    return draft;
  }

  /** Whether any component has this uid. */
  has(uid: string): boolean {
    return partsOf(this.file, uid).length > 0;
  }

  /** The draft of a task's component. Every call for it returns the same one. */
  entryDraft(part: Part): Draft {
    const draft = this.entryDrafts.get(part) ?? this.draftAt(part, "task");
    this.entryDrafts.set(part, draft);
    return draft;
  }

  addEntry(draft: Draft): void {
    this.addedEntries.push(draft);
  }

  removeEntry(part: Part): void {
    this.removedEntries.push(part);
  }

  remove(row: number): void {
    this.removed.add(row);
  }

  isRemoved(row: number): boolean {
    return this.removed.has(row);
  }

  isRewritten(row: number): boolean {
    return this.drafts.get(row)?.changed === true && !this.removed.has(row);
  }

  /** Adds an event after another, or at the end of the last VCALENDAR. */
  add(draft: Draft, afterRow?: number): void {
    this.added.push({ draft, afterRow });
  }

  /** Puts an item in the place of all that has its uid, or else at the end of the last VCALENDAR. */
  replace(uid: string, item: ItemText | undefined): void {
    const parts = partsOf(this.file, uid);
    for (const part of parts) {
      if (part.row === undefined) this.removeEntry(part);
      else this.remove(part.row);
    }
    if (!item) return;
    const old: Part | undefined = parts[0];
    const sectionIndex = old ? this.file.outline.sections.indexOf(old.section) : this.sectionIndexOf(undefined);
    this.brought.push({ item, at: old?.start ?? this.placeAfter(undefined), sectionIndex });
  }

  /** The drafts that will be written. */
  get touched(): Draft[] {
    return this.placed.map(([, draft]) => draft);
  }

  private get rewrittenEntries(): [Part, Draft][] {
    return [...this.entryDrafts].filter(([part, draft]) => draft.changed && !this.removedEntries.includes(part));
  }

  /** The drafts that will be written, each with the index of its VCALENDAR. */
  private get placed(): (readonly [number, Draft])[] {
    return [
      ...this.rewritten.map(([row, draft]) => [this.sectionIndexOf(row), draft] as const),
      ...this.added.map(({ afterRow, draft }) => [this.sectionIndexOf(afterRow), draft] as const),
      ...this.rewrittenEntries.map(
        ([part, draft]) => [this.file.outline.sections.indexOf(part.section), draft] as const,
      ),
      ...this.addedEntries.map((draft) => [this.sectionIndexOf(undefined), draft] as const),
    ];
  }

  get changed(): boolean {
    return this.removed.size + this.removedEntries.length + this.brought.length + this.touched.length > 0;
  }

  /**
   * Writes the drafts into the bytes, updates the VTIMEZONEs, and checks the result with our parser and with ical.js.
   */
  finish(): SplicedCalendar {
    const { file, calendar } = this;
    const { events, sections } = file.outline;
    const format = new FileFormat(
      file.input,
      sections[this.sectionIndexOf(undefined)]?.start ?? sections[0]?.start ?? 0,
    );
    if (!this.changed) return { bytes: format.stored(file.bytes.slice()), calendar, changed: false, warnings: [] };

    const gone = [...this.removed].map((row) => events.span(row)).concat(this.removedEntries);
    const splices: Splice[] = gone.map(({ start, end }) => ({ start, end, bytes: new Uint8Array() }));
    for (const { item, at } of this.brought) splices.push({ start: at, end: at, bytes: format.encode(item.text) });
    const followed = new Set(this.added.map(({ afterRow }) => afterRow));
    for (const [row, draft] of this.rewritten)
      splices.push({ ...events.span(row), bytes: draft.render(format, followed.has(row)) });
    for (const [{ start, end }, draft] of this.rewrittenEntries)
      splices.push({ start, end, bytes: draft.render(format, false) });
    for (const { draft, afterRow } of [
      ...this.added,
      ...this.addedEntries.map((draft) => ({ draft, afterRow: undefined })),
    ]) {
      const at = this.placeAfter(afterRow);
      splices.push({ start: at, end: at, bytes: draft.render(format, true) });
    }
    const spliced = applySplices(file.bytes, splices);
    const zones = new ZoneUpkeep(file, spliced, format);
    const needed = this.neededZones();
    const touched = [
      ...[...this.removed, ...this.drafts.keys()].map((row) => this.sectionIndexOf(row)),
      ...this.removedEntries.map(({ section }) => sections.indexOf(section)),
      ...this.placed.map(([sectionIndex]) => sectionIndex),
      ...this.brought.map(({ sectionIndex }) => sectionIndex),
    ];
    for (const index of new Set(touched)) {
      zones.updateSection(
        index,
        needed.filter(({ sectionIndex }) => sectionIndex === index),
      );
    }

    // Of lines that differ only in their dates, one is enough for the check.
    const lines = new Map<string, string>();
    for (const draft of this.touched) for (const line of draft.written) lines.set(line.replace(/\d{8}/g, ""), line);
    const written = `${zones.written.join("")}BEGIN:VEVENT\r\n${[...lines.values()].join("")}END:VEVENT\r\n`;
    checkWithIcalJs(`BEGIN:VCALENDAR\r\n${written}END:VCALENDAR\r\n`);
    const bytes = format.stored(zones.result());
    // Most edits change no zone, and then these very bytes have just been scanned.
    const edited = this.parseAgain(bytes, bytes === spliced ? zones.outline : undefined);
    return { bytes, calendar: edited, changed: true, warnings: zones.warnings };
  }

  /** The row that each of the file's VEVENTs has after the edit, or -1 when it is removed. */
  newRows(): Int32Array {
    const { events } = this.file.outline;
    const places = this.added.map(({ afterRow }) => this.placeAfter(afterRow)).sort((a, b) => a - b);
    const newRows = new Int32Array(events.size);
    const firstRowsAfter = places.map((place) => events.firstRowFrom(place));
    for (let row = 0, kept = 0, inserted = 0; row < newRows.length; row++) {
      while (inserted < places.length && (firstRowsAfter[inserted] as number) <= row) inserted++;
      newRows[row] = this.removed.has(row) ? -1 : kept++ + inserted;
    }
    return newRows;
  }

  get rewritten(): [number, Draft][] {
    return [...this.drafts].filter(([row]) => this.isRewritten(row));
  }

  private draftAt(span: Span, noun: string): Draft {
    const { bytes } = this.file;
    const whole = readComponent(bytes, span);
    const lastPart = Math.max(whole.start, whole.properties.at(-1)?.end ?? 0, whole.children.at(-1)?.end ?? 0);
    if (!/^END:/im.test(decodeText(bytes.subarray(lastPart, whole.end)))) {
      const [line] = lineNumbers(bytes, [whole.start]);
      throw notEditable(`The ${noun} at line ${line}, or a part of it, has no END line. Add that line first.`);
    }
    const draft = Draft.of(bytes, whole);
    for (const tzid of draft.tzids) this.knownTzids.add(tzid);
    return draft;
  }

  private sectionIndexOf(row: number | undefined): number {
    if (row !== undefined) return this.file.sectionIndexOf(row);
    return this.file.outline.sections.findLastIndex(({ closingLine }) => closingLine !== undefined);
  }

  private placeAfter(afterRow: number | undefined): number {
    const { events, sections } = this.file.outline;
    const span = afterRow === undefined ? undefined : events.span(afterRow);
    // An event outside any VCALENDAR may end the file without a line break. Nothing can then follow it.
    const endsFile = span?.end === this.file.bytes.length && !this.isRewritten(afterRow as number);
    const at = span ? (endsFile ? span.start : span.end) : sections[this.sectionIndexOf(undefined)]?.closingLine;
    if (at !== undefined) return at;
    throw notEditable("The file has no VCALENDAR to add to. Put it between BEGIN:VCALENDAR and END:VCALENDAR first.");
  }

  private neededZones(): NeededZone[] {
    const brought = new Map<string, NeededZone>();
    for (const { item, sectionIndex } of this.brought)
      for (const [tzid, definition] of item.zones)
        brought.set(`${sectionIndex} ${tzid}`, { sectionIndex, tzid, definition });
    const drafted = this.placed.flatMap(([sectionIndex, draft]) =>
      draft.tzids
        .filter((tzid) => !this.knownTzids.has(tzid))
        .map(normalizeTzid)
        .map((tzid) => ({
          tzid,
          sectionIndex,
          fromWall: parseTimeText(draft.text("DTSTART") || draft.text("DUE"))?.wall ?? 0,
          repeats: draft.first("RRULE") !== undefined,
        })),
    );
    return [...brought.values(), ...drafted];
  }

  private parseAgain(bytes: Uint8Array, scanned: Outline | undefined): Calendar {
    const { outline, options } = this.file;
    const brought = this.brought.reduce((count, { item }) => count + item.eventCount, 0);
    const expected = outline.events.size - this.removed.size + this.added.length + brought;
    try {
      const calendar = calendarOf(readInput(bytes), options, scanned);
      if (fileOf(calendar).outline.events.size === expected) return calendar;
    } catch (error) {
      if (!(error instanceof IcsError)) throw error;
    }
    throw editFailed("the file would no longer read as a calendar with all of its events");
  }
}
