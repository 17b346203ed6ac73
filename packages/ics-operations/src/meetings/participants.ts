import { IcsError, type Participant } from "ics-core";
import type { Window } from "ics-core/internal";
import type { CallContext } from "../catalogue/operation.js";
import type { Answer } from "../results/answer.js";
import type { ChosenCalendar } from "../workspace/chosen-calendar.js";
import { failureOf, hasHoles } from "../workspace/chosen-calendar.js";
import { type Invitee, ME } from "./invitees.js";

interface Reading {
  invitee: Invitee;
  allChosen: ChosenCalendar[];
  /** Why their time is not known. */
  failure?: IcsError | undefined;
}

async function read(invitee: Invitee, { workspace, nowMs }: CallContext): Promise<Reading> {
  // No ids would mean all of mine.
  if (invitee.kind !== "me" && invitee.calendars.length === 0) return { invitee, allChosen: [] };
  try {
    const allChosen = await workspace.read(invitee.calendars, { nowMs });
    const [broken] = allChosen.filter(hasHoles);
    return { invitee, allChosen, failure: broken && failureOf([broken]) };
  } catch (error) {
    // One of a person's calendars may have gone from its folder or account.
    if (invitee.kind === "me" || !(error instanceof IcsError)) throw error;
    return { invitee, allChosen: [], failure: error };
  }
}

const whoseOf = (name: string): string => (name === ME ? "Your" : `${name}'s`);

function noSafeSlot(name: string, { code, message, class: errorClass, calendarId }: IcsError): IcsError {
  const cause = `${whoseOf(name)} time is not known, so no slot is safe. ${message}`;
  return new IcsError(code, cause, { class: errorClass, calendarId });
}

/** Runs the search. When one calendar stops it, as a series over the limit does, the error says whose it is. */
export function searchAmong<Found>(participants: readonly Participant[], search: () => Found): Found {
  try {
    return search();
  } catch (error) {
    if (!(error instanceof IcsError)) throw error;
    const owner = participants.find(({ calendars }) => calendars?.some(({ id }) => id === error.calendarId));
    throw owner ? noSafeSlot(owner.name, error) : error;
  }
}

/** Reads everybody's calendars side by side. Nobody looks free for want of one: it rejects, or does without them. */
export async function readParticipants(
  invitees: readonly Invitee[],
  window: Window,
  answer: Answer,
  context: CallContext,
): Promise<Participant[]> {
  const readings = await Promise.all(invitees.map((invitee) => read(invitee, context)));
  return readings.flatMap(({ invitee, allChosen, failure }) => {
    const { kind, name, optional, timezone, workingHours, workingDays } = invitee;
    const whose = whoseOf(name);
    if (failure && !optional) throw noSafeSlot(name, failure);
    answer.record(allChosen);
    if (failure) {
      if (allChosen.length === 0) answer.report(invitee.calendars.join(), failure);
      answer.warn(`${whose} time is not known, and is left out of the search.`);
      return [];
    }
    const calendars = allChosen.flatMap(({ reading }) => reading?.calendar ?? []);
    answer.warnOfProblems(calendars, window);
    if (kind !== "guest" && calendars.length === 0)
      answer.warn(`${whose} calendars are not configured, so only working hours count.`);
    return { name, calendars, timeZone: timezone, workingHours, workingDays, optional };
  });
}
