import { shortHash } from "ics-core/internal";
import type { GoogleEvent } from "./event.js";
import { aliasedUid } from "./private-properties.js";

const MEET = "hangoutsMeet";

/** Google warns that a Meet link on a second event can lock guests out, or show the call to the wrong people. */
function hasMeetOfAnother(origin: GoogleEvent, uid: string): boolean {
  const isMeet = origin.conferenceData?.conferenceSolution?.key?.type === MEET;
  return isMeet && (aliasedUid(origin) ?? origin.iCalUID) !== uid;
}

/** The call of the new event `uid`, which continues or restores `origin`. */
export function conferenceFor(uid: string, origin: GoogleEvent): GoogleEvent["conferenceData"] {
  if (!hasMeetOfAnother(origin, uid))
    return origin.conferenceData && { ...origin.conferenceData, createRequest: undefined };
  // In a new call for somebody else's meeting, the user would be alone.
  if (!origin.organizer?.self) return undefined;
  return { createRequest: { requestId: shortHash(uid), conferenceSolutionKey: { type: MEET } } };
}

/** Says when `conferenceFor` does not keep the link. */
export function conferenceWarnings(uid: string, origin: GoogleEvent | undefined): string[] {
  if (!origin || !hasMeetOfAnother(origin, uid)) return [];
  const outcome = origin.organizer?.self ? "gets a new one" : "has none. Take it from the earlier part";
  return [`A Meet link belongs to one event, so the later part of the series ${outcome}.`];
}
