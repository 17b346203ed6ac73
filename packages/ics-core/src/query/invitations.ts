import type { ErrorHandler } from "../base/ics-error.js";
import { groupBy } from "../base/lists.js";
import { budgeted } from "../model/allowance.js";
import { isNoAnswer } from "../model/attendee.js";
import { type Calendar, filesOf } from "../model/calendar.js";
import type { EventRecord } from "../model/event-record.js";
import { reportHoles } from "../model/holes/report.js";
import { asOccurrences } from "../model/occurrences/as-occurrences.js";
import { instancesIn } from "../model/occurrences/collect.js";
import { Instance } from "../model/occurrences/instance.js";
import type { Occurrence } from "../model/occurrences/occurrence.js";
import { resolveWindow, type Window, type WindowQuery } from "../time/window.js";
import type { Conflict } from "./conflicts.js";
import { isMirrorOf, withoutCopies } from "./copies.js";
import { overlapsOf } from "./write-conflicts.js";

/** What one answer settles: an event, a series, or one occurrence of a series that is answered otherwise. */
export interface Invitation {
  /** Its unanswered occurrences in the window, in order. */
  occurrences: [Occurrence, ...Occurrence[]];
  isSeries: boolean;
  /** Each begins with one of `occurrences`. */
  conflicts: Conflict[];
}

/** The invitations that the calendars' owner has not answered, by their first occurrence in the window. */
export function findInvitations(calendars: readonly Calendar[], query: WindowQuery): Invitation[] {
  const window = resolveWindow(query);
  return budgeted(calendars, window, () => invitationsIn(calendars, window, query.onError));
}

const isOpen = (record: EventRecord): boolean => record.file.me.size > 0 && record.details.unanswered;
const nameOf = ({ uid, ref = uid }: Occurrence): string => ref;

/** The master of the instance's series, when the series as a whole is unanswered. */
function openSeriesOf(instance: Instance): EventRecord | undefined {
  const master = Instance.recordOf(instance).series?.master;
  return master && instance.occurrence !== undefined && isOpen(master) ? master : undefined;
}

function invitationsIn(
  calendars: readonly Calendar[],
  window: Window,
  onError: ErrorHandler | undefined,
): Invitation[] {
  const files = filesOf(calendars);
  reportHoles(files, window, onError, isOpen, true);
  const instances = withoutCopies(instancesIn(files, window, { accepts: isOpen, onError }));
  const own = asOccurrences(instances).filter(({ busy }) => busy);
  const endMs = own.reduce((latest, instance) => Math.max(latest, instance.endMs), window.startMs);
  const span = { ...window, startMs: Math.max(window.startMs, own[0]?.startMs ?? 0), endMs };
  // One pass serves all invitations. They may conflict with each other, so each one's own overlaps are dropped later.
  const overlaps = own.length === 0 ? [] : overlapsOf({ own, names: [], window: span }, calendars, onError);
  const overlapsByOccurrence = groupBy(overlaps, ({ events }) => events[0]);

  return [...groupBy(instances, (instance) => openSeriesOf(instance) ?? instance)].map(([subject, group]) => {
    const occurrences = asOccurrences(group) as Invitation["occurrences"];
    const name = nameOf(occurrences[0]);
    const isCopy = isMirrorOf([name]);
    const conflicts = occurrences
      .flatMap((occurrence) => overlapsByOccurrence.get(occurrence) ?? [])
      .filter(({ events: [, other] }) => !other || (nameOf(other) !== name && !isCopy(nameOf(other))));
    return { occurrences, isSeries: !(subject instanceof Instance), conflicts };
  });
}

/** Whether the calendar has meetings in the window, and no address by which to tell its owner among their guests. */
export function mayHideInvitations(calendar: Calendar, query: WindowQuery): boolean {
  const [files, window] = [filesOf([calendar]).filter(({ me }) => me.size === 0), resolveWindow(query)];
  const accepts = ({ cancelled, details }: EventRecord): boolean =>
    !cancelled && details.organizer !== undefined && details.attendees.some(({ response }) => isNoAnswer(response));
  return budgeted([calendar], window, () => instancesIn(files, window, { accepts, onError: query.onError }).length > 0);
}
