import { groupBy, oneLine } from "ics-core/internal";
import { type GoogleEvent, isLive, type OriginalStart, originalStartOf } from "./event.js";
import { aliasedUid } from "./private-properties.js";

/** The stored events that share one uid. A single event is a master without exceptions. */
export interface GoogleSeries {
  uid: string;
  /** Absent for invitations to single instances. */
  master: GoogleEvent | undefined;
  /** The exceptions by original start, including cancelled ones. */
  exceptions: Map<OriginalStart, GoogleEvent>;
}

/** The exceptions of the series with this id, whether or not it is live. */
export function googleExceptionsOf(events: Iterable<GoogleEvent>, seriesId: string): GoogleSeries["exceptions"] {
  const exceptions: GoogleSeries["exceptions"] = new Map();
  for (const event of events) {
    const start = event.recurringEventId === seriesId ? originalStartOf(event.originalStartTime) : undefined;
    if (start !== undefined && !hasLiveException(exceptions, start)) exceptions.set(start, event);
  }
  return exceptions;
}

export function hasLiveException(exceptions: GoogleSeries["exceptions"], start: OriginalStart): boolean {
  const exception = exceptions.get(start);
  return exception !== undefined && isLive(exception);
}

function seriesIdOf({ id, recurringEventId, originalStartTime }: GoogleEvent): string {
  return recurringEventId !== undefined && originalStartOf(originalStartTime) ? recurringEventId : id;
}

/** A calendar's events by uid, without what was deleted. The order in which Google listed them does not matter. */
export function groupGoogleEvents(events: Iterable<GoogleEvent>): Map<string, GoogleSeries> {
  const inOrder = [...events].sort((a, b) => (a.id < b.id ? -1 : 1));
  const byUid = new Map<string, GoogleSeries>();
  for (const [id, members] of groupBy(inOrder, seriesIdOf)) {
    const master = members.find((event) => event.id === id && isLive(event));
    const named = master ?? members.find(isLive);
    if (!named) continue;
    const given = oneLine(aliasedUid(named) ?? named.iCalUID ?? "");
    // Imported events can share a uid, and the engine would take one for an outdated version of the other.
    let uid = given === "" || byUid.has(given) ? `${oneLine(id)}@google.com` : given;
    while (byUid.has(uid)) uid = `_${uid}`;
    byUid.set(uid, { uid, master, exceptions: googleExceptionsOf(members, id) });
  }
  return byUid;
}

/** The addresses under which the calendar's owner is invited to its events. */
export function googleOwnAddresses(events: Iterable<GoogleEvent>): string[] {
  const addresses = new Set<string>();
  // On a secondary calendar, the organizer of my own meetings is the calendar itself.
  for (const { attendees = [], organizer = {} } of events)
    for (const { self, email } of [...attendees, organizer]) if (self && email) addresses.add(email);
  return [...addresses];
}
