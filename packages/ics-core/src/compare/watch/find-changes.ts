import { type IcsError, icsError } from "../../base/ics-error.js";
import { oneLine, quote } from "../../base/text.js";
import { type Calendar, fileOf, type Problem, problemsOf } from "../../model/calendar.js";
import type { CalendarFile } from "../../model/calendar-file.js";
import { namedZone } from "../../time/named-zones.js";
import { resolveWindow } from "../../time/window.js";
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

/** The problems that hide an event, or put it at a guessed time. */
function isMisleading({ code }: Problem): boolean {
  return (
    code.startsWith("unreadable_") || code === "missing_start" || code === "unknown_zone" || code === "unmatched_end"
  );
}

/** A calendar's problems, as far as they can make an event look moved or cancelled. */
export class MisleadingProblems {
  readonly #byUid = new Map<string | undefined, Map<string, Problem>>();

  constructor(file: CalendarFile) {
    for (const problem of problemsOf(file, { startMs: Number.NEGATIVE_INFINITY, endMs: Number.POSITIVE_INFINITY })) {
      if (!isMisleading(problem)) continue;
      // An unmatched END may belong to an event that lost its BEGIN, so it is not counted for any one uid.
      const uid = problem.code === "unmatched_end" ? undefined : problem.uid;
      this.#byUid.set(uid, (this.#byUid.get(uid) ?? new Map()).set(problem.code, problem));
    }
  }

  codesOf(uid: string): string[] | undefined {
    const codes = [...this.#of(uid), ...this.#of(undefined)].map(({ code }) => code);
    return codes.length > 0 ? codes : undefined;
  }

  /** The problem that may be the real cause of these changes. A problem that the event had before does not count. */
  explain({ uid, flaws = [] }: SeenEvent, changes: readonly DatedChange[], isFound: boolean): Problem | undefined {
    if (changes.length === 0) return undefined;
    const isNew = ({ code }: Problem): boolean => !flaws.includes(code);
    const own = this.#of(uid).find((problem) => !isFound || isNew(problem));
    return own ?? (isFound ? undefined : this.#of(undefined).find(isNew));
  }

  #of(uid: string | undefined): Problem[] {
    return [...(this.#byUid.get(uid)?.values() ?? [])];
  }
}

function unreadableEvent({ title }: SeenEvent, { line, reason }: Problem, calendarId: string): IcsError {
  const message =
    `The event ${quote(title)} can no longer be read, so its changes are unknown. ` +
    `Line ${line}: ${oneLine(reason)} Repair it in the calendar.`;
  return icsError("unreadable_event", message, { calendarId });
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
  const file = fileOf(calendar);
  const now = resolveWindow({ start: new Date(query.nowMs), days: query.days, timeZone: query.timeZone });
  const windows = { now, before: memory ? { ...memory.window, zone: namedZone(memory.timeZone) } : now };
  const { byUid, overflows: skipped } = occurrencesByUid(file, now);
  const flaws = new MisleadingProblems(file);
  const changes: DatedChange[][] = [];
  const [past, present]: [SeenEvent[], SeenEvent[]] = [[], []];

  const compare = (seen: SeenEvent): void => {
    const { uid } = seen;
    const current = { records: file.byUid.find(uid), inWindow: byUid.get(uid) ?? [] };
    const isWithheld = query.isPartial && current.records.length === 0;
    const found = skipped.has(uid) || isWithheld ? undefined : compareEvent(file.id, seen, current, windows);
    const problem = found && flaws.explain(seen, found.changes, current.records.length > 0);
    if (problem) skipped.set(uid, unreadableEvent(seen, problem, file.id));
    if (found && !problem) changes.push(found.changes);
    const event = found && !problem ? { ...found.event, flaws: flaws.codesOf(uid) } : seen;
    const isPresent = skipped.has(uid) || event.occurrences.some((occurrence) => !isOver(occurrence, now));
    (isPresent ? present : past).push(event);
  };

  const known = new Set(memory?.events.map(({ uid }) => uid));
  for (const seen of memory?.events ?? []) {
    const { uid, occurrences } = seen;
    if (byUid.has(uid) || skipped.has(uid) || occurrences.some((old) => wasComing(old, windows))) compare(seen);
    else past.push(seen);
  }
  for (const [uid, [first]] of byUid) {
    if (known.has(uid)) continue;
    if (memory && first) changes.push([changeOf("new", first.instance, { time: first }, now.zone)]);
    compare({ uid, title: "", occurrences: [] });
  }

  const events = [...past.slice(Math.max(0, past.length + present.length - REMEMBERED_UIDS)), ...present];
  const window = { startMs: now.startMs, endMs: now.endMs };
  return { changes: changes.flat(), memory: { timeZone: now.zone.id, window, events }, skipped };
}
