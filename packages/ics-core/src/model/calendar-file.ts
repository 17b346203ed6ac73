import { groupBy, lowerBound } from "../base/lists.js";
import { type Component, propertiesOf, readComponent } from "../syntax/component.js";
import type { Input } from "../syntax/encoding.js";
import { Name } from "../syntax/indexing/cursor.js";
import type { Outline, Section } from "../syntax/indexing/outline.js";
import { keywordOf, unescapeText, valueAt } from "../syntax/property.js";
import type { Interval } from "../time/civil.js";
import type { Rule } from "../time/rules/rule.js";
import { FileZones } from "../time/vtimezone/tzid.js";
import { bareAddress } from "./attendee.js";
import type { CalendarOptions } from "./calendar.js";
import type { EventRecord } from "./event-record.js";
import { EventRows } from "./event-rows.js";
import { IntervalIndex } from "./interval-index.js";
import { TimeReader } from "./time-reader.js";
import { Timing } from "./timing.js";
import { UidIndex } from "./uid-index.js";

const FEW_LOOKUPS = 50;

/** The inside of a `Calendar`: the bytes, and the indexes into them. */
export class CalendarFile {
  readonly id: string;
  readonly bytes: Uint8Array;
  /** The owner's addresses, in lower case. */
  readonly me: ReadonlySet<string>;
  readonly zones: FileZones;
  readonly eventRows: EventRows;
  readonly byUid: UidIndex;
  /** The periods of VFREEBUSY components that block time. */
  readonly busyPeriods: Timing[] = [];
  /** The rules that were read so far, or why one cannot be read. */
  readonly rulesByText = new Map<string, Rule | string>();
  private readonly byTime: IntervalIndex;
  /** `firstRows` and `timeReaders` have one entry for each VCALENDAR. */
  private readonly firstRows: number[];
  private readonly timeReaders: TimeReader[];
  private knownRows: Map<string, number[]> | undefined = undefined;
  private lookups = 0;

  constructor(
    readonly input: Input,
    readonly outline: Outline,
    readonly options: CalendarOptions,
  ) {
    const { sections, findings } = outline;
    this.id = options.id ?? "calendar";
    this.bytes = input.bytes;
    this.me = new Set(options.me?.map((address) => bareAddress(address).toLowerCase()));
    this.zones = new FileZones(this.bytes, sections);
    this.firstRows = sections.map(({ firstRow }) => firstRow);
    this.timeReaders = sections.map((section) => new TimeReader(this.bytes, section, this.zones, findings));
    this.eventRows = new EventRows(this);
    for (let index = 0; index < sections.length; index++) this.readSection(index);
    this.byUid = new UidIndex(this);
    // THISANDFUTURE overrides widen the bounds of their series, so they must join it before it is indexed by time.
    this.byUid.current(this.eventRows.rangeOverrideRows);
    this.byTime = new IntervalIndex(this.eventRows.rows, this.eventRows.allBounds());
  }

  /** Every event that has a place in time, outdated ones too, in the order of the file. */
  get placed(): EventRecord[] {
    this.byUid.settleAll();
    return this.eventRows.rows.map((row) => this.eventRows.record(row));
  }

  /** The current events: single events, masters and overrides, without outdated versions. */
  get records(): EventRecord[] {
    return this.byUid.current(this.eventRows.rows);
  }

  /** The current events that may have an instance in the window. */
  recordsNear({ startMs, endMs }: Interval): EventRecord[] {
    return this.byUid.current(this.byTime.overlapping(startMs, endMs));
  }

  /** The UID of a row as written, which is empty when the event has none. */
  writtenUid(row: number): string {
    return unescapeText(valueAt(this.bytes, this.outline.events.cell(row, Name.UID))).trim();
  }

  /** The uid of a row, which is derived if none is written. Empty when it has neither that nor a place in time. */
  uidAt(row: number): string {
    return this.writtenUid(row) || (this.eventRows.has(row) ? this.eventRows.record(row).uid : "");
  }

  /** One entry of `rowsByUid`. An edit asks for only a few, which are found without decoding every uid. */
  rowsOf(uid: string): readonly number[] {
    const isAllPlaced = this.eventRows.rows.length === this.outline.events.size;
    if (this.knownRows || !isAllPlaced || ++this.lookups > FEW_LOOKUPS) return this.rowsByUid.get(uid) ?? [];
    const rows = this.byUid.rowsLike(uid).filter((row) => this.uidAt(row) === uid);
    return rows.sort((a, b) => a - b);
  }

  /** The rows of each uid's VEVENTs, of outdated and unreadable ones too. */
  get rowsByUid(): ReadonlyMap<string, readonly number[]> {
    if (this.knownRows) return this.knownRows;

    const rows = Array.from({ length: this.outline.events.size }, (_, row) => row);
    this.knownRows = groupBy(rows, (row) => this.uidAt(row));
    this.knownRows.delete("");
    return this.knownRows;
  }

  /** The VEVENTs with this uid that have no place in time, and so no record. */
  unplaced(uid: string): Component[] {
    const { outline, eventRows } = this;
    const rows = eventRows.rows.length === outline.events.size ? undefined : this.rowsByUid.get(uid);
    return (rows ?? []).flatMap((row) =>
      eventRows.has(row) ? [] : readComponent(this.bytes, outline.events.span(row)),
    );
  }

  sectionOf({ row }: EventRecord): Section {
    return this.outline.sections[this.sectionIndexOf(row)] as Section;
  }

  timesOf(row: number): TimeReader {
    return this.timeReaders[this.sectionIndexOf(row)] as TimeReader;
  }

  sectionIndexOf(row: number): number {
    return lowerBound(this.firstRows, row + 1) - 1;
  }

  private readSection(index: number): void {
    const section = this.outline.sections[index] as Section;
    const times = this.timeReaders[index] as TimeReader;
    const endRow = this.firstRows[index + 1] ?? this.outline.events.size;
    for (let row = section.firstRow; row < endRow; row++) this.eventRows.add(row, times);
    for (const span of section.freeBusy) {
      for (const line of propertiesOf(readComponent(this.bytes, span), "FREEBUSY")) {
        if (keywordOf(line.parameters.get("FBTYPE")) === "FREE") continue;
        for (const { start, end, duration } of times.listOf(line))
          this.busyPeriods.push(new Timing(start, end, duration));
      }
    }
  }
}
