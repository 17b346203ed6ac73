import { spend } from "../../base/budget.js";
import { type ErrorHandler, icsError } from "../../base/ics-error.js";
import { cut, plainText } from "../../base/text.js";
import { DATE_STYLE, type Times, zonedStyle } from "../../edit/time-style.js";
import type { CalendarFile } from "../../model/calendar-file.js";
import { nameOfPeriod, type OriginalName, readCopyUid } from "../../model/copy-uid.js";
import type { EventRecord } from "../../model/event-record.js";
import { reportHoles } from "../../model/holes/report.js";
import { instancesIn } from "../../model/occurrences/collect.js";
import { Instance } from "../../model/occurrences/instance.js";
import { nameOfInstance, withoutCopies } from "../../query/copies.js";
import { busyPeriodsIn } from "../../query/free-time.js";
import { propertyOf } from "../../syntax/component.js";
import { keywordOf } from "../../syntax/property.js";
import { DAY, FIRST_WALL, type Interval, LAST_WALL, midnightOf, SECOND } from "../../time/civil.js";
import type { Window } from "../../time/window.js";
import { UTC, type Zone } from "../../time/zone.js";
import type { DeclaredEvent } from "../plan/declaration.js";

/** What a mirror is to copy. */
export interface MirrorSettings {
  id: string;
  busyOnly: boolean;
  /** The title of a block, which is a copy without any text of its original. */
  title: string;
  days: number;
}

/** When a copy is, and whether it blocks that time. */
export interface Placement extends Interval {
  allDay: boolean;
  busy: boolean;
}

/** One event that the target should hold. */
export interface WantedCopy extends Placement {
  name: OriginalName;
  event: DeclaredEvent;
}

interface Texts {
  title: string;
  location?: string;
  description?: string;
}

/** Each copy is a request to a server, so a stranger's series that repeats by the minute must not be copied. */
const MOST_COPIES = 10_000;
/** Providers shorten longer texts in silence, and the copy would then look edited at every run. */
const MOST_LINE_CHARS = 1000;
const MOST_DESCRIPTION_CHARS = 8000;

/** RFC 5545 has any unknown class count as private. Apps often leave the class out of a series' overrides. */
function isPrivate(record: EventRecord): boolean {
  const classOf = (one: EventRecord): string => keywordOf(propertyOf(one.decode(), "CLASS")?.value);
  return [record, record.series?.master ?? record].some((one) => !["", "PUBLIC"].includes(classOf(one)));
}

/** What the copies of an event may say. Undefined when they are blocks. */
function textsOf(record: EventRecord, { busyOnly }: MirrorSettings): Texts | undefined {
  if (busyOnly || isPrivate(record)) return undefined;
  const text = (value: string | undefined, most: number): string => cut(plainText(value ?? "").trim(), most);
  return {
    title: text(record.title, MOST_LINE_CHARS),
    location: text(record.details.location, MOST_LINE_CHARS),
    description: text(record.details.description, MOST_DESCRIPTION_CHARS),
  };
}

/** Times are in UTC, which every app reads alike, and which does not tell where the owner is. */
function timesOf({ startMs, endMs, allDay }: Placement, zone: Zone): Times {
  const [first, last] = [FIRST_WALL + DAY, LAST_WALL + 1 - SECOND];
  const [start = 0, end = 0] = [startMs, endMs]
    .map((ms) => Math.min(Math.max(allDay ? zone.toWall(ms) : ms, first), last))
    .map((wall) => (allDay ? midnightOf(wall) : wall));
  return { style: allDay ? DATE_STYLE : zonedStyle(UTC), wall: start, startMs: start, lengthMs: end - start };
}

function wantedCopy(name: OriginalName, placement: Placement, texts: Texts, zone: Zone): WantedCopy {
  const { startMs, endMs, allDay, busy } = placement;
  const { title, location = "", description = "" } = texts;
  spend(100 + (title.length + location.length + description.length) / 10);
  const fields = { title, location, description, busy, attendees: [], reminderMinutes: [] };
  const single = { rule: undefined, excluded: [], overrides: new Map() };
  const event = { id: `${name.occurrence}/${startMs}/${endMs}`, times: timesOf(placement, zone), fields, ...single };
  return { name, startMs, endMs, allDay, busy, event };
}

/** The copies that the target should hold in the window. `onError` hears of whatever may be missing from them. */
export function wantedCopies(
  mirror: MirrorSettings,
  { sources, target }: { sources: readonly CalendarFile[]; target: CalendarFile },
  window: Window,
  onError: ErrorHandler,
): WantedCopy[] {
  const known = new Map<EventRecord, Texts | undefined>();
  const textsFor = (record: EventRecord): Texts | undefined => {
    if (!known.has(record)) known.set(record, textsOf(record, mirror));
    return known.get(record);
  };
  const accepts = (record: EventRecord): boolean => {
    if (record.cancelled || readCopyUid(record.uid)) return false;
    // A copy has no guests, so it could not show that the invitation was declined.
    return record.busy || (textsFor(record) !== undefined && record.details.response !== "declined");
  };
  const originals = instancesIn(sources, window, { accepts, onError });
  reportHoles(sources, window, onError, accepts, !mirror.busyOnly);
  const periods = sources.flatMap((file) => busyPeriodsIn(file, window));
  if (originals.length + periods.length > MOST_COPIES) {
    const message = "Its calendars have over 10,000 occurrences in the window, which is the limit. Give it fewer days.";
    throw icsError("too_many_occurrences", message);
  }

  // A fault in the target's own version of an event only means that the event is copied, which does no harm.
  const uids = new Set(originals.map(({ uid }) => uid));
  const held = instancesIn([target], window, { accepts: (it) => uids.has(it.uid) && !it.cancelled, onError: () => {} });
  const isHeld = (instance: Instance): boolean => Instance.recordOf(instance).file === target;
  const isBlock = (instance: Instance): boolean => textsFor(Instance.recordOf(instance)) === undefined;
  // Of several versions of a meeting the first stays: a busy one, then the target's own, then a private one.
  const rankOf = (it: Instance): number => (it.busy ? 0 : 3) + (isHeld(it) ? 0 : isBlock(it) ? 1 : 2);
  const ranked = [...held, ...originals].sort((a, b) => a.startMs - b.startMs || rankOf(a) - rankOf(b));

  const block = { title: mirror.title };
  const ofEvents = withoutCopies(ranked)
    .filter((it) => !isHeld(it) && (it.endMs > it.startMs || !isBlock(it)))
    .map((it) => wantedCopy(nameOfInstance(it), it, textsFor(Instance.recordOf(it)) ?? block, window.zone));
  const ofPeriods = periods
    .filter(({ startMs, endMs }) => endMs > startMs)
    .map((it) => wantedCopy(nameOfPeriod(it), { ...it, allDay: false, busy: true }, block, window.zone));
  const all = new Map([...ofEvents, ...ofPeriods].map((copy) => [copy.event.id, copy]));
  return [...all.values()];
}
