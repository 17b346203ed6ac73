import { IcsError, type Participant } from "ics-core";
import { didYouMean, invalidArgument, namedZone, oneLine, type Window } from "ics-core/internal";
import type { CallContext } from "../catalogue/operation.js";
import { type Config, type PersonConfig, quoteId } from "../configuration/config.js";
import type { Answer } from "../results/answer.js";
import { type ChosenCalendar, calendarsRead, failureOf, lacksEvents } from "../workspace/choose-calendars.js";

/** Somebody who is asked to a meeting, before their calendars are read. */
export interface Invitee extends Omit<PersonConfig, "emails"> {
  kind: "me" | "person" | "guest";
  optional: boolean;
}

interface Invitation {
  people?: string[] | undefined;
  optional_people?: string[] | undefined;
  zones?: string[] | undefined;
  guest_hours?: string | undefined;
  include_me?: boolean | undefined;
  calendar_ids?: string[] | undefined;
}

const ME = "me";

function knownPeople({ people }: Config): string {
  if (people.length === 0) return "Nobody is listed under people in the configuration yet.";
  return oneLine(`The people are ${people.map(({ name }) => name).join(", ")}.`);
}

/**
 * Finds the person with this name or address, ignoring case. It returns undefined for the user's own name or address.
 */
function personNamed(name: string, config: Config): PersonConfig | undefined {
  const isMeant = (known: string): boolean => known.toLowerCase() === name.trim().toLowerCase();
  const person =
    config.people.find((one) => one.name === name) ??
    config.people.find((one) => isMeant(one.name) || one.emails.some(isMeant));
  if (person || [ME, ...config.me].some(isMeant)) return person;
  const names = config.people.map((one) => one.name);
  throw invalidArgument(`There is no person ${quoteId(name)}.${didYouMean(name, names)} ${knownPeople(config)}`);
}

/** Lists the user, the required people, the guests and the optional people, each once. */
export function inviteesOf(invitation: Invitation, config: Config): Invitee[] {
  const required = new Set(invitation.people?.map((name) => personNamed(name, config)));
  const optional = new Set(invitation.optional_people?.map((name) => personNamed(name, config)));
  const zones = new Set(invitation.zones?.map((zone) => namedZone(zone).id));
  const persons = (all: Iterable<PersonConfig | undefined>, isOptional: boolean): Invitee[] =>
    [...all].flatMap((person) =>
      person ? { ...person, timezone: person.timezone ?? config.timezone, kind: "person", optional: isOptional } : [],
    );
  const others: Invitee[] = [
    ...persons(required, false),
    ...[...zones].map(
      (zone): Invitee => ({
        kind: "guest",
        name: zone,
        timezone: zone,
        workingHours: invitation.guest_hours || undefined,
        calendars: [],
        optional: false,
      }),
    ),
    ...persons(
      [...optional].filter((person) => !required.has(person)),
      true,
    ),
  ];
  if (others.length === 0)
    throw invalidArgument(`Say whom to meet: name people, or give a guest's zone. ${knownPeople(config)}`);

  const [isRequired, isOptional] = [required.has(undefined), optional.has(undefined)];
  if (invitation.include_me === false && !isRequired && !isOptional) return others;
  const { timezone, workingHours, workingDays } = config;
  const me = { name: ME, calendars: invitation.calendar_ids ?? [], timezone, workingHours, workingDays };
  return [{ ...me, kind: "me", optional: isOptional && !isRequired }, ...others];
}

interface InviteeReading {
  invitee: Invitee;
  chosen: ChosenCalendar[];
  /** Why their time is not known. */
  failure?: IcsError | undefined;
}

async function read(invitee: Invitee, { workspace, nowMs }: CallContext): Promise<InviteeReading> {
  // Reading with an empty list of ids would read the user's own calendars.
  if (invitee.kind !== "me" && invitee.calendars.length === 0) return { invitee, chosen: [] };
  try {
    const chosen = await workspace.read(invitee.calendars, { nowMs });
    const [broken] = chosen.filter(lacksEvents);
    return { invitee, chosen, failure: broken && failureOf([broken]) };
  } catch (error) {
    // One of a person's calendars may have gone from its folder or account.
    if (invitee.kind === "me" || !(error instanceof IcsError)) throw error;
    return { invitee, chosen: [], failure: error };
  }
}

const whoseOf = (name: string): string => (name === ME ? "Your" : `${name}'s`);

function noSafeSlot(name: string, error: IcsError): IcsError {
  return new IcsError(error.code, `${whoseOf(name)} time is not known, so no slot is safe. ${error.message}`, error);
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

/**
 * Reads everybody's calendars in parallel. When a required person's calendar cannot be read, it rejects. An optional
 * person is left out instead, so nobody wrongly looks free.
 */
export async function readParticipants(
  invitees: readonly Invitee[],
  window: Window,
  answer: Answer,
  context: CallContext,
): Promise<Participant[]> {
  const readings = await Promise.all(invitees.map((invitee) => read(invitee, context)));
  return readings.flatMap(({ invitee, chosen, failure }) => {
    const { kind, name, optional, timezone, workingHours, workingDays } = invitee;
    const whose = whoseOf(name);
    if (failure && !optional) throw noSafeSlot(name, failure);
    answer.record(chosen);
    if (failure) {
      if (chosen.length === 0) answer.report(invitee.calendars.join(), failure);
      answer.warn(`${whose} time is not known, and is left out of the search.`);
      return [];
    }
    const calendars = calendarsRead(chosen);
    answer.warnOfProblems(calendars, window);
    if (kind !== "guest" && calendars.length === 0)
      answer.warn(`${whose} calendars are not configured, so only working hours count.`);
    return { name, calendars, timeZone: timezone, workingHours, workingDays, optional };
  });
}
