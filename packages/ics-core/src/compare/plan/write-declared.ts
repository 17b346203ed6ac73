import { allowMail, type Sender } from "../../edit/attendees.js";
import { Draft, type Line, newLine } from "../../edit/draft.js";
import { fieldUpdates } from "../../edit/fields.js";
import { FileEdit, type SplicedCalendar } from "../../edit/file-edit.js";
import { finishGuarded } from "../../edit/guard.js";
import { ALL_KEYS } from "../../edit/target.js";
import { startingAt, timeLine, writeTimes } from "../../edit/time-style.js";
import { setUid } from "../../edit/uid.js";
import { type Calendar, type CalendarOptions, fileOf, parseCalendar } from "../../model/calendar.js";
import type { EventRecord } from "../../model/event-record.js";
import { essentialsOf, isSameMeaning, type Meaning, meaningOf } from "../../model/meaning.js";
import { BLANK_CALENDAR } from "../../syntax/content-line.js";
import { formatBasic, formatDateOrInstant } from "../../time/format.js";
import { UTC } from "../../time/zone.js";
import { Flaws, isUnreadable } from "../flaws.js";
import { type DeclaredContent, type DeclaredEvent, hasOccurrenceAt } from "./declaration.js";

const SCHEDULE_LINES = ["RRULE", "EXRULE", "RDATE", "EXDATE", "RECURRENCE-ID"];

/** What one uid is to hold. Without `event`, it is deleted. */
export interface DeclaredWrite {
  uid: string;
  event?: DeclaredEvent | undefined;
  /** The line that says who made the event. */
  mark?: Line | undefined;
}

/** A write that a plan or a mirror has decided on. */
export interface Action extends DeclaredWrite {
  kind: "create" | "update" | "delete";
  /** What the uid holds now. The action must not be carried out once this has changed. */
  live: Meaning | undefined;
}

export interface DeclaredWriteOptions {
  nowMs: number;
  notifyAttendees?: boolean | undefined;
}

function writeContent(draft: Draft, { times, fields }: DeclaredContent, sender: Sender): Draft {
  draft.remove(...SCHEDULE_LINES);
  if (/^CANCEL/.test(draft.keyword("STATUS"))) draft.remove("STATUS");
  writeTimes(draft, times, { source: undefined, viewer: times.style.zone, keepsLength: false });
  for (const change of fieldUpdates(fields, sender, { otherAlarms: "remove" })) change.write(draft);
  if (sender.notifies) allowMail(draft, sender);
  return draft;
}

/**
 * The live overrides to build on, by the wall time of their occurrence: those that are declared, and those that change
 * nothing declared and so exist for something else, such as a guest's answer or a done mark.
 */
function overridesToKeep(
  edit: FileEdit,
  master: EventRecord | undefined,
  event: DeclaredEvent,
): Map<number, EventRecord> {
  const kept = new Map<number, EventRecord>();
  if (!master?.series || event.rule === undefined) return kept;
  const { isDate, zone } = event.times.style;
  const keys = Object.keys(essentialsOf(meaningOf(edit.calendar, master.uid)) ?? {});
  for (const [record, key] of master.series.overridesFrom(UTC).keys) {
    const wall = zone.toWall(key);
    const isPlain = !keys.some((name) => name.endsWith(`@${formatDateOrInstant(key, master.timing.isDate)}`));
    if (isDate === master.timing.isDate && (event.overrides.has(wall) || (isPlain && hasOccurrenceAt(event, wall))))
      kept.set(wall, record);
  }
  return kept;
}

/** Starts from the live lines, so that whatever cannot be declared stays: answers, categories, a meeting link. */
function draftsOf(edit: FileEdit, uid: string, event: DeclaredEvent, sender: Sender): Draft[] {
  const live = edit.file.byUid.find(uid).find(({ recurrenceId }) => !recurrenceId);
  const master = live ? edit.draft(live.row).copy() : Draft.empty();
  setUid(master, uid);
  writeContent(master, event, sender);
  const { style } = event.times;
  const kept = overridesToKeep(edit, live, event);
  const walls = [...new Set([...event.overrides.keys(), ...kept.keys()])].sort((a, b) => a - b);
  const overrides = walls.map((wall) => {
    const record = kept.get(wall);
    const draft = (record ? edit.draft(record.row) : master).copy();
    const plain = { times: startingAt(event.times, wall), fields: event.fields };
    writeContent(draft, event.overrides.get(wall) ?? plain, sender).add(timeLine("RECURRENCE-ID", style, wall));
    return draft;
  });
  if (event.rule !== undefined) master.add(newLine("RRULE", {}, event.rule));
  for (const wall of event.excluded) master.add(timeLine("EXDATE", style, wall));
  return [master, ...overrides];
}

/** Makes each uid hold what is declared, in one pass over the file. Every other byte is kept. */
export function writeDeclared(
  calendar: Calendar,
  writes: readonly DeclaredWrite[],
  { nowMs, notifyAttendees }: DeclaredWriteOptions,
): SplicedCalendar {
  const edit = new FileEdit(calendar);
  const sender = { me: edit.file.me, notifies: notifyAttendees === true };
  const stamp = formatBasic(nowMs, "utc");
  for (const { uid, event, mark } of writes) {
    const rows = edit.rowsOf(uid);
    const sequence = Math.max(-1, ...edit.file.byUid.find(uid).map((record) => record.sequence)) + 1;
    for (const draft of event ? draftsOf(edit, uid, event, sender) : []) {
      draft.set(newLine("DTSTAMP", {}, stamp));
      if (sequence > 0) draft.set(newLine("SEQUENCE", {}, `${sequence}`));
      if (draft.first("LAST-MODIFIED")) draft.set(newLine("LAST-MODIFIED", {}, stamp));
      if (mark) draft.set(mark);
      edit.add(draft, rows[0]);
    }
    for (const row of rows) edit.remove(row);
  }
  const uids = writes.map(({ uid }) => uid);
  const subject = { uids, records: uids.flatMap((uid) => edit.file.byUid.find(uid)), newUids: uids, viewer: UTC };
  return finishGuarded(edit, subject, { keys: ALL_KEYS, effect: "replace" });
}

/** The declared side as a calendar of its own, in which each event's uid is its id. */
export function declaredView(events: readonly DeclaredEvent[], options: CalendarOptions): Calendar {
  const writes = events.map((event) => ({ uid: event.id, event }));
  return writeDeclared(parseCalendar(BLANK_CALENDAR, options), writes, { nowMs: 0 }).calendar;
}

/** The first action whose item somebody has changed in `live` since it was planned. */
export function firstOutdated<One extends Action>(actions: readonly One[], live: Calendar): One | undefined {
  const flaws = new Flaws(fileOf(live));
  return actions.find(
    (it) => flaws.of(it.uid).some(isUnreadable) || !isSameMeaning(essentialsOf(meaningOf(live, it.uid)), it.live),
  );
}
