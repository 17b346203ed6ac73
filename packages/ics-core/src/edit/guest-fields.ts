import { invalidArgument } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { GUEST_NAMES, PERSON_NAMES } from "../base/option-names.js";
import { quote } from "../base/text.js";
import { COMMENT_PARAMETER, parseAttendee, RESPONSES } from "../model/attendee.js";
import {
  addAttendees,
  addressOf,
  allowMail,
  droppedWarning,
  type Invitee,
  keepFromInviting,
  organizerWarning,
  removeAttendees,
  type Sender,
} from "./attendees.js";
import { checkedFlag, checkedKeyword, checkedList, checkedObject, checkedText, isGiven } from "./checks.js";
import { newLine, withParameters } from "./draft.js";
import type { FieldUpdate } from "./fields.js";
import type { Guest, Person } from "./options.js";

const ATTENDEE_LINES = ["ATTENDEE", "ORGANIZER"];
const KINDS = ["individual", "group", "resource", "room", "unknown"];
const ROLES: Readonly<Record<string, string>> = {
  required: "REQ-PARTICIPANT",
  optional: "OPT-PARTICIPANT",
  informed: "NON-PARTICIPANT",
  chair: "CHAIR",
};

/** The ROLE for one of our words. The standard's own words are taken too. */
function roleOf(role: string): string {
  if (Object.values(ROLES).includes(role)) return role;
  return ROLES[checkedKeyword("A guest's role", role, Object.keys(ROLES)).toLowerCase()] as string;
}

function readPerson(what: string, person: string | Person): Invitee {
  if (typeof person === "string") return parseAttendee(checkedText(what, person));
  checkNames(checkedObject(`An ${what} that is not text`, person, 'email: "ana@example.com"'), PERSON_NAMES);
  const { email, name: inAddress } = parseAttendee(checkedText(`${what}'s email`, person.email));
  const name = isGiven(person.name) ? checkedText(`${what}'s name`, person.name).trim() : inAddress;
  return name ? { email, name, parameters: { CN: name } } : { email };
}

function readGuest(guest: string | Guest): Invitee {
  const person = readPerson("attendee", guest);
  if (typeof guest === "string") return person;
  checkNames(guest, GUEST_NAMES);
  const { optional, role = optional ? "optional" : undefined, response, rsvp, type, comment } = guest;
  const parameters = { ...person.parameters };
  if (isGiven(role)) parameters.ROLE = roleOf(role);
  if (isGiven(type)) parameters.CUTYPE = checkedKeyword("A guest's type", type, KINDS);
  if (isGiven(response)) parameters.PARTSTAT = checkedKeyword("A guest's response", response, RESPONSES);
  if (isGiven(rsvp)) parameters.RSVP = checkedFlag("rsvp", rsvp) ? "TRUE" : "FALSE";
  if (comment) parameters[COMMENT_PARAMETER] = checkedText("guest's comment", comment);
  return { ...person, parameters };
}

export function guestsIn(name: string, list: readonly (string | Guest)[]): Invitee[] {
  return checkedList(name, list, '"ana@example.com"').map(readGuest);
}

const addressesOf = (guests: readonly Invitee[]): Set<string> =>
  new Set(guests.map(({ email }) => email.toLowerCase()));

export function organizerUpdate(input: string | Person, { notifies }: Sender): FieldUpdate {
  const person = input === "" ? undefined : readPerson("organizer", input);
  return {
    name: "organizer",
    lines: ATTENDEE_LINES,
    read: (draft) => draft.all("ORGANIZER").map(addressOf).join(),
    write(draft): void {
      const old = draft.first("ORGANIZER");
      const parameters: Record<string, string> = person?.name ? { CN: person.name } : {};
      if (!person) draft.remove("ORGANIZER");
      else if (old && addressOf(old) === person.email.toLowerCase())
        draft.replace(old, withParameters(old, parameters));
      else draft.set(newLine("ORGANIZER", parameters, `mailto:${person.email}`));
      // Without an organizer no server has invited anybody, and with one it would invite them all.
      if (person && !old && !notifies) keepFromInviting(draft);
    },
  };
}

/** With `getsOrganizer`, another field of the same edit names the organizer. */
export function attendeeUpdate(list: readonly (string | Guest)[], sender: Sender, getsOrganizer: boolean): FieldUpdate {
  const wanted = guestsIn("attendees", list);
  return {
    name: "attendees",
    lines: ATTENDEE_LINES,
    read: (draft) => draft.all("ATTENDEE").map(addressOf).sort().join(),
    write(draft): void {
      const hadGuests = draft.first("ATTENDEE") !== undefined;
      addAttendees(draft, wanted, sender);
      if (hadGuests) {
        const addresses = addressesOf(wanted);
        removeAttendees(draft, (address) => !addresses.has(address));
      }
      if (sender.notifies) allowMail(draft, sender);
    },
    warnings: (draft) => [
      draft.first("ATTENDEE") && droppedWarning(draft, addressesOf(wanted)),
      wanted.length > 0 && !getsOrganizer ? organizerWarning(draft, sender) : undefined,
    ],
  };
}

/** Adds and removes some attendees in every occurrence, whoever else it has. With none, it only lets mail go out. */
export function guestListUpdate(
  add: readonly (string | Guest)[],
  remove: readonly (string | Person)[],
  sender: Sender,
): FieldUpdate {
  const added = guestsIn("addAttendees", add);
  const removed = addressesOf(guestsIn("removeAttendees", remove));
  const both = added.find(({ email }) => removed.has(email.toLowerCase()));
  if (both) throw invalidArgument(`${quote(both.email)} is both added and removed. Give it once.`);
  return {
    name: "attendees",
    lines: ATTENDEE_LINES,
    // A higher SEQUENCE would outdate the answers that the other guests have yet to send.
    keepsSequence: added.length > 0 && removed.size === 0,
    read: () => "",
    write(draft): void {
      addAttendees(draft, added, sender);
      removeAttendees(draft, (address) => removed.has(address));
      if (sender.notifies) allowMail(draft, sender);
    },
    warnings(draft): (string | undefined)[] {
      const listed = new Set(draft.all("ATTENDEE").map(addressOf));
      const absent = [...removed].filter((address) => !listed.has(address));
      return [
        ...absent.map((it) => `${quote(it)} was not among the attendees.`),
        added[0] && organizerWarning(draft, sender),
      ];
    },
  };
}
