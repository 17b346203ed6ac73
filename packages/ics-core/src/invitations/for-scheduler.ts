import { askAgain, keepFromReplying } from "../edit/attendees.js";
import { newLine } from "../edit/draft.js";
import { EventEdit } from "../edit/event-edit.js";
import { FileEdit } from "../edit/file-edit.js";
import { keyLine, overrideFor } from "../edit/one-occurrence.js";
import { parseCalendar } from "../model/calendar.js";
import type { Item } from "../model/item.js";
import { differingKeys, sharedMeaningOf } from "../model/meaning.js";
import { formatKey } from "../model/series.js";
import { UTC } from "../time/zone.js";
import { Meeting } from "./meeting.js";

// What a server that schedules (RFC 6638) has to be sent, so that everybody's calendars end up as a change means it.

function resultOf(item: Item, edit: FileEdit): Item {
  return edit.changed ? { ...item, bytes: edit.finish().bytes } : item;
}

/** The item with or without the mark that keeps a server from answering its organizer. It is the same if it is so already. */
export function withQuietOrganizer(item: Item, isQuiet: boolean): Item {
  const edit = new FileEdit(parseCalendar(item.bytes));
  for (const row of edit.rowsOf(item.uid)) keepFromReplying(edit.draft(row), isQuiet);
  return resultOf(item, edit);
}

/** Cyrus gives a guest's copy a second TRANSP with each update, and then refuses to take that copy back. */
export function withOneTransparency(item: Item): Item {
  const edit = new FileEdit(parseCalendar(item.bytes));
  for (const draft of edit.rowsOf(item.uid).map((row) => edit.draft(row)))
    for (const line of draft.all("TRANSP").slice(1)) draft.replace(line);
  return resultOf(item, edit);
}

/** A guest's copy with an EXDATE for each cancelled occurrence. Cyrus declines a cancelled override once the mark is gone. */
export function withoutCancelledOverrides(item: Item): Item {
  const meeting = Meeting.of(item);
  const series = meeting?.main.series;
  if (!meeting || !series || meeting.main.cancelled) return item;
  const edit = new EventEdit(parseCalendar(item.bytes), { uid: item.uid, now: new Date(0) });
  for (const [key, { cancelled, recurrenceId, row }] of meeting.records) {
    if (key === "master" || !cancelled || recurrenceId?.following) continue;
    edit.draft(series.master.row).add(keyLine(edit, "EXDATE", series, key));
    edit.remove(row);
  }
  return resultOf(item, edit);
}

/**
 * A new version of my own series, written so that no guest keeps an override that it has lost. Cyrus never takes one
 * out of a guest's copy. So an override whose instance stays is replaced by one that says what the series says, and
 * the others are outdated by the SEQUENCE.
 */
export function withoutStaleOverrides(before: Item, after: Item): Item {
  const [old, fresh] = [Meeting.of(before), Meeting.of(after)];
  const [was = {}, is = {}] = [before, after].map(sharedMeaningOf);
  const differing = differingKeys(was, is);
  if (!old?.main.series || !fresh?.records.has("master") || differing.length === 0) return after;
  const edit = new EventEdit(parseCalendar(after.bytes), { uid: after.uid, now: new Date(0) });
  const { series } = edit.found.main;
  const starts = series?.startsFrom(UTC);
  const changed = new Set(differing.map((key) => key.split("@")[1]));
  for (const [key, record] of old.records) {
    if (key === "master" || fresh.records.has(key) || !changed.has(formatKey(record, key, UTC))) continue;
    if (series && starts?.has(key) && !starts.isExcluded(starts.wallOf(key), key))
      edit.add(overrideFor(edit, series, key).draft, series.master.row);
  }
  // A guest's numbers may be one higher than mine, since Cyrus raises them in a first invitation.
  const rise = Math.max(0, old.sequence + 2 - fresh.main.sequence);
  for (const draft of new Set([...edit.touched, ...edit.rowsOf(after.uid).map((row) => edit.draft(row))]))
    draft.set(newLine("SEQUENCE", {}, `${(Number.parseInt(draft.text("SEQUENCE"), 10) || 0) + rise}`));
  return resultOf(after, edit);
}

function lastStartOf({ main }: Meeting): number {
  return Math.max(...(main.series?.schedule.rules.map((rule) => rule.finalWall()) ?? []), main.timing.wall);
}

/** My own meeting without the answers that were for other times. A server resets them in the guests' copies alone. */
export function withoutOldAnswers(before: Item | undefined, after: Item, me: ReadonlySet<string>): Item {
  const [old, fresh] = [Meeting.of(before), Meeting.of(after)];
  if (!fresh || after.isImported) return after;
  const [was = {}, is = {}] = [before, after].map(sharedMeaningOf);
  const differs = (...keys: string[]): boolean => keys.some((key) => was[key] !== is[key]);
  const isMoved = !old || differs("start", "end");
  const hasGrown =
    differs("timezone", "extra_dates") ||
    (differs("rrule") && old !== undefined && lastStartOf(fresh) >= lastStartOf(old)) ||
    old?.skipped.some((key) => !fresh.skipped.includes(key) && fresh.main.series?.startsFrom(UTC).has(key));
  const edit = new FileEdit(parseCalendar(after.bytes));
  for (const [key, record] of fresh.records) {
    const at = key === "master" ? undefined : formatKey(record, key, UTC);
    const isNewTime = isMoved || (at ? differs(`start@${at}`, `end@${at}`, `except@${at}`) : hasGrown);
    if (isNewTime) askAgain(edit.draft(record.row), me);
  }
  return resultOf(after, edit);
}
