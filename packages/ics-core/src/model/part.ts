import { groupBy } from "../base/lists.js";
import { shortHash } from "../base/text.js";
import { type Component, propertyOf, readComponent, type Span } from "../syntax/component.js";
import { Findings, type Section } from "../syntax/indexing/outline.js";
import { unescapeText } from "../syntax/property.js";
import type { CalendarFile } from "./calendar-file.js";
import { TimeReader } from "./time-reader.js";

/** One component of an item, where it stands in its file: a VEVENT, or an *entry* such as a task. */
export interface Part extends Span {
  name: string;
  section: Section;
  /** Only a VEVENT has one. */
  row: number | undefined;
}

export function partAt(file: CalendarFile, row: number): Part {
  const { start, end } = file.outline.events.span(row);
  return { start, end, name: "VEVENT", section: file.outline.sections[file.sectionIndexOf(row)] as Section, row };
}

const timeReaders = new WeakMap<Section, TimeReader>();

/** Reads the times of a VCALENDAR as the engine does, without adding to the file's problems. */
export function timeReaderOf(file: CalendarFile, section: Section): TimeReader {
  const reader = timeReaders.get(section) ?? new TimeReader(file.bytes, section, file.zones, new Findings());
  timeReaders.set(section, reader);
  return reader;
}

const textOf = (entry: Component, name: string): string => unescapeText(propertyOf(entry, name)?.value ?? "").trim();

/** A short name for an entry, made from its times and title, so that it stays the same in a new download. */
export function stableNameOf(entry: Component): string {
  const texts = ["DTSTART", "DUE", "SUMMARY"].map((name) => textOf(entry, name));
  return shortHash([entry.name, ...texts].join("\n")).slice(0, 12);
}

const knownEntries = new WeakMap<CalendarFile, Map<string, Part[]>>();

/** The entries with each uid. One that has no uid gets a derived one. */
export function entriesByUid(file: CalendarFile): ReadonlyMap<string, readonly Part[]> {
  const known = knownEntries.get(file);
  if (known) return known;
  const parts = file.outline.sections.flatMap((section) =>
    section.entries.map((entry): Part => ({ ...entry, section, row: undefined })),
  );
  const byUid = groupBy(parts, (part) => {
    const entry = readComponent(file.bytes, part);
    return textOf(entry, "UID") || `derived-${stableNameOf(entry)}`;
  });
  knownEntries.set(file, byUid);
  return byUid;
}

/** Every component with this uid, outdated and unreadable ones too. The VEVENTs come first. */
export function partsOf(file: CalendarFile, uid: string): Part[] {
  const events = file.rowsOf(uid).map((row) => partAt(file, row));
  const entries = entriesByUid(file).get(uid);
  return entries ? [...events, ...entries] : events;
}
