import { withinShare } from "../../base/budget.js";
import { type IcsError, icsError } from "../../base/ics-error.js";
import { groupBy } from "../../base/lists.js";
import { quote } from "../../base/text.js";
import { budgeted } from "../../model/allowance.js";
import { type Calendar, fileOf } from "../../model/calendar.js";
import type { CalendarFile } from "../../model/calendar-file.js";
import { isCopyBy } from "../../model/copy-uid.js";
import type { Problem } from "../../model/problems.js";
import { namedZone } from "../../time/named-zones.js";
import { resolveWindow, type Window } from "../../time/window.js";
import { Flaws, isUnreadable } from "../flaws.js";
import { changeOf, type DatedChange, shortened } from "./event-change.js";
import {
  isOver,
  originalTimeOf,
  REMEMBERED_UIDS,
  type SeenEvent,
  type SeenOccurrence,
  signatureOf,
  touches,
  type WatchMemory,
} from "./memory.js";
import {
  type CurrentEvent,
  type CurrentOccurrence,
  occurrencesByUid,
  pairOccurrences,
  seriesStartOf,
  type Windows,
  wasComing,
} from "./pairing.js";

/** The problems beyond those whose codes are remembered. A code counts as often as it is there. */
function problemsSince(codes: readonly string[], problems: readonly Problem[]): Problem[] {
  const known = groupBy(codes, (code) => code);
  return problems.filter(({ code }) => !known.get(code)?.pop());
}

/** The problem that may be the real cause of an event's changes. One that the event had before does not count. */
function causeOfChanges({ uid, flaws: codes = [] }: SeenEvent, flaws: Flaws, isFound: boolean): Problem | undefined {
  if (isFound) return problemsSince(codes, flaws.of(uid))[0];
  return flaws.of(uid)[0] ?? problemsSince(codes, flaws.of())[0];
}

function remembered({ instance, ...time }: CurrentOccurrence, eventTitle: string, fate?: "moved"): SeenOccurrence {
  const title = shortened(instance.title);
  return { ...time, occurrence: instance.occurrence, title: title === eventTitle ? undefined : title, fate };
}

/** The moves and cancellations of one event, and what to remember of it. */
function compareEvent(
  calendarId: string,
  seen: SeenEvent,
  current: CurrentEvent,
  windows: Windows,
): { changes: DatedChange[]; event: SeenEvent } {
  const { before, now } = windows;
  const { zone } = now;
  const title = shortened(current.inWindow[0]?.instance.title ?? seen.title);
  const changes: DatedChange[] = [];
  const occurrences: SeenOccurrence[] = [];
  const pairs = pairOccurrences(seen, current, windows);

  for (const old of seen.occurrences) {
    const present = pairs.get(old);
    const isInWindow = present !== undefined && touches(present, now);
    const isOfInterest = isInWindow || touches(old, now) || isOver(old, now) || old.fate === "moved";
    if (isOver(old, now) && (!present || isOver(present, now))) {
      if (old.key === "") occurrences.push(old);
    } else if (!present) {
      const subject = { calendarId, uid: seen.uid, title: old.title ?? seen.title, occurrence: old.occurrence };
      if (isOfInterest && old.fate !== "cancelled")
        changes.push(changeOf("cancelled", subject, { time: old, old }, zone));
      occurrences.push({ ...old, fate: "cancelled" });
    } else {
      const isMoved = isOfInterest && signatureOf(old, zone) !== signatureOf(present, zone);
      if (isMoved) changes.push(changeOf("moved", present.instance, { time: present, old }, zone));
      occurrences.push(remembered(present, title, isMoved || old.fate === "moved" ? "moved" : undefined));
    }
  }

  const pairedKeys = new Set([...pairs.values()].map(({ key }) => key));
  for (const present of current.inWindow) {
    if (pairedKeys.has(present.key)) continue;
    // A new override within the last window was moved in from outside it. One beyond that window may always have been
    // there.
    const old = seen.seriesStart && touches(present, before) ? originalTimeOf(present.instance, zone) : undefined;
    const isMoved = old !== undefined && signatureOf(old, zone) !== signatureOf(present, zone);
    if (isMoved) changes.push(changeOf("moved", present.instance, { time: present, old }, zone));
    occurrences.push(remembered(present, title));
  }
  occurrences.sort((a, b) => a.start - b.start);
  return { changes, event: { uid: seen.uid, title, seriesStart: seriesStartOf(current.records), occurrences } };
}

export interface ChangeQuery {
  nowMs: number;
  days: number;
  timeZone: string;
  /** Whole events may be missing from the calendar, so one that is not there is remembered as it was. */
  isPartial?: boolean | undefined;
  /** The user's mirrors. Their copies are remembered, but are no news, since the originals are. */
  mirrorIds?: readonly string[] | undefined;
}

export interface Comparison {
  changes: DatedChange[];
  /** What to compare with next time. */
  memory: WatchMemory;
  /** By uid, the events that could not be compared. They are remembered as they were. */
  skipped: Map<string, IcsError>;
}

/** Compares a calendar's next days with a memory. Without one it finds no changes, and makes the first. */
export function findChanges(calendar: Calendar, memory: WatchMemory | undefined, query: ChangeQuery): Comparison {
  const now = resolveWindow({ start: new Date(query.nowMs), days: query.days, timeZone: query.timeZone });
  let comparison: Comparison | undefined;
  // A watch compares its calendars under one budget, of which one calendar must leave some to the others.
  budgeted([calendar], now, () =>
    withinShare(3 / 4, () => {
      comparison = changesIn(fileOf(calendar), memory, now, query);
    }),
  );
  if (comparison) return comparison;
  const message = "Comparing the calendar takes more work than one call may do. Watch fewer days, or leave it out.";
  throw icsError("too_much_work", message, { calendarId: calendar.id });
}

function changesIn(file: CalendarFile, memory: WatchMemory | undefined, now: Window, query: ChangeQuery): Comparison {
  const windows = { now, before: memory ? { ...memory.window, zone: namedZone(memory.timeZone) } : now };
  const { byUid, overflows: skipped } = occurrencesByUid(file, now);
  const [flaws, flawsInWindow] = [new Flaws(file), new Flaws(file, now)];
  const known = new Set(memory?.events.map(({ uid }) => uid));
  const changes: DatedChange[][] = [];
  const [past, present]: [SeenEvent[], SeenEvent[]] = [[], []];

  // Such a problem may hide occurrences even when all the remembered ones are still there, or are over.
  const newlyUnreadable = ({ uid, flaws: codes }: SeenEvent): Problem | undefined =>
    known.has(uid) ? flawsInWindow.of(uid).find((it) => isUnreadable(it) && !codes?.includes(it.code)) : undefined;

  const compare = (seen: SeenEvent): void => {
    const { uid } = seen;
    const current = { records: file.byUid.find(uid), inWindow: byUid.get(uid) ?? [] };
    const isWithheld = query.isPartial && current.records.length === 0;
    const found = skipped.has(uid) || isWithheld ? undefined : compareEvent(file.id, seen, current, windows);
    const cause = found?.changes.length ? causeOfChanges(seen, flaws, current.records.length > 0) : undefined;
    const problem = found && (cause ?? newlyUnreadable(seen));
    if (problem && !flaws.isAccepted(uid)) {
      const sentence = `The event ${quote(seen.title)} can no longer be read, so its changes are unknown.`;
      skipped.set(uid, flaws.errorFor(problem, sentence));
    }
    if (found && !problem) changes.push(found.changes);
    const codes = [...flaws.of(uid), ...flaws.of()].map(({ code }) => code);
    const event = found && !problem ? { ...found.event, flaws: codes.length > 0 ? codes : undefined } : seen;
    const isPresent = skipped.has(uid) || problem || event.occurrences.some((occurrence) => !isOver(occurrence, now));
    (isPresent ? present : past).push(event);
  };

  for (const seen of memory?.events ?? []) {
    const { uid, occurrences } = seen;
    const mayBeComing =
      occurrences.some((old) => wasComing(old, windows)) || (seen.seriesStart && newlyUnreadable(seen));
    if (byUid.has(uid) || skipped.has(uid) || mayBeComing) compare(seen);
    else past.push(seen);
  }
  for (const [uid, [first]] of byUid) {
    if (known.has(uid)) continue;
    if (memory && first) changes.push([changeOf("new", first.instance, { time: first }, now.zone)]);
    compare({ uid, title: "", occurrences: [] });
  }
  // An event that arrives unreadable may be news. One that was so at the first comparison is not.
  const unreadable = memory?.unreadable ?? flaws.uids.filter((uid) => flaws.of(uid).some(isUnreadable));
  const excused = new Set(unreadable);
  for (const uid of flawsInWindow.uids) {
    const problem = flawsInWindow.of(uid).find(isUnreadable);
    if (!problem || known.has(uid) || byUid.has(uid) || excused.has(uid) || flaws.isAccepted(uid)) continue;
    skipped.set(uid, flaws.errorFor(problem, `The event with the uid ${quote(uid)} cannot be read, and may be new.`));
  }

  const events = [...past.slice(Math.max(0, past.length + present.length - REMEMBERED_UIDS)), ...present];
  const window = { startMs: now.startMs, endMs: now.endMs };
  const isCopy = isCopyBy(query.mirrorIds ?? []);
  const news = changes.flat().filter(({ change }) => !isCopy(change.uid));
  return { changes: news, memory: { timeZone: now.zone.id, window, events, unreadable }, skipped };
}
