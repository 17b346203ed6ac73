import { quote } from "../base/text.js";
import { fileOf } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import type { EventRecord } from "../model/event-record.js";
import type { Section } from "../syntax/indexing/outline.js";
import { DAY, dayOfDate } from "../time/civil.js";
import type { Zone } from "../time/zone.js";
import { editFailed, type FileEdit, type SplicedCalendar } from "./file-edit.js";
import { checkEvents, checkVisibility, recordsOf } from "./guard-events.js";
import { checkOccurrences } from "./guard-occurrences.js";
import { listEvents, withoutCopies } from "./hidden-events.js";
import type { KeyRange } from "./target.js";
import type { Times } from "./time-style.js";

/** What the user asked of an event. */
export interface Asked {
  keys: KeyRange;
  /** What becomes of those occurrences. With `replace` they get a new schedule, which may lack some of them. */
  effect: "keep" | "resize" | "retime" | "replace" | "remove" | "restore";
  /** The names of their other lines that may change. */
  lines?: readonly string[];
  /** Set when the change is no new version of a meeting, as a reminder or an answer is not. */
  keepsSequence?: boolean;
  /** The SEQUENCE that the changed VEVENTs are to have at least. */
  leastSequence?: number | undefined;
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

/** A file and the result of an edit of it. */
export interface Comparison {
  edit: FileEdit;
  before: CalendarFile;
  after: CalendarFile;
  /** The new row of each old one, or -1. */
  newRows: Int32Array;
  /** The current VEVENTs of the events that the edit is about. */
  records: ReadonlySet<EventRecord>;
  viewer: Zone;
  asked: Asked;
}

/** Checks the tasks, journal entries and busy periods, and what the zones of other events mean. */
function checkSurroundings({ before, after }: Comparison): void {
  const sizes = ({ outline }: CalendarFile): string =>
    outline.sections.map(({ entries }) => entries.map(({ start, end }) => end - start)).join(";");
  if (sizes(before) !== sizes(after)) throw editFailed("it would also change a task, a note or a busy period");
  checkZones(before, after);
}

export function checkZones(before: CalendarFile, after: CalendarFile): void {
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

/**
 * Writes an edit, reads the result back, and refuses it unless only what was asked for has changed in meaning. Its
 * warnings name the hidden VEVENTs that it removes or brings into view.
 */
export function finishGuarded(edit: FileEdit, subject: Subject, asked: Asked): SplicedCalendar {
  const result = edit.finish();
  if (!result.changed) return result;
  const { records, viewer } = subject;
  const [before, after] = [edit.file, fileOf(result.calendar)];
  const comparison = { edit, before, after, newRows: edit.newRows(), records: new Set(records), viewer, asked };
  checkSurroundings(comparison);
  const removed = withoutCopies(before, checkEvents(comparison), records, viewer);
  const revealed = checkVisibility(comparison, subject);
  checkOccurrences(subject, recordsOf(after, subject.newUids), asked);
  const note = (text: string, rows: readonly number[]): string[] =>
    rows.length > 0 ? [`${text}: ${listEvents(before, rows)}.`] : [];
  const warnings = [
    ...note("These entries with the same uid were not shown, and are removed too", removed),
    ...note("These changed occurrences were not shown, and now are", revealed),
  ];
  return { ...result, warnings: [...result.warnings, ...warnings] };
}
