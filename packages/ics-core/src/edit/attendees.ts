import { listSome, quote } from "../base/text.js";
import { emailOf } from "../model/attendee.js";
import { keywordOf, type Property } from "../syntax/property.js";
import { type Draft, type Line, newLine, withParameters } from "./draft.js";

/** On a guest, `CLIENT` says that nobody has invited them. On the organizer, it keeps a server from sending my answer. */
const AGENT = "SCHEDULE-AGENT";
const MOST_NAMED = 20;

/** Who edits, and whether mail may be sent in their name. */
export interface Sender {
  me: ReadonlySet<string>;
  notifies: boolean;
}

/** Somebody to put on an event. */
export interface Invitee {
  email: string;
  name?: string;
  /** What was said about them in so many words. It is also written when they are on the list already. */
  parameters?: Record<string, string>;
}

export function addressOf(line: Pick<Property, "value" | "parameters">): string {
  return emailOf(line).toLowerCase();
}

/** Whether the line tells a server to send this person nothing (RFC 6638). */
export function isUnscheduled({ parameters }: Pick<Property, "parameters">): boolean {
  return /^(?:CLIENT|NONE)$/.test(keywordOf(parameters.get(AGENT)));
}

/** Whether somebody else organizes the event. Without any address of mine, that is not known. */
export function isOthers(draft: Draft, me: ReadonlySet<string>): boolean {
  const organizer = draft.first("ORGANIZER");
  return organizer !== undefined && me.size > 0 && !me.has(addressOf(organizer));
}

export function guestsOf(draft: Draft, me: ReadonlySet<string>): Line[] {
  return draft.all("ATTENDEE").filter((line) => !me.has(addressOf(line)));
}

/** Adds attendees. Those who are on the list already keep their lines, and so their answers. */
export function addAttendees(draft: Draft, attendees: readonly Invitee[], { me, notifies }: Sender): void {
  const wanted = new Map(attendees.map((attendee) => [attendee.email.toLowerCase(), attendee]));
  const added = new Map(wanted);
  draft.replaceEach("ATTENDEE", (line) => {
    added.delete(addressOf(line));
    return [withParameters(line, wanted.get(addressOf(line))?.parameters ?? {})];
  });
  const [myAddress] = me;
  if (added.size > 0 && myAddress && !draft.first("ORGANIZER")) {
    draft.add(newLine("ORGANIZER", {}, `mailto:${myAddress}`));
    // Without an organizer no server has invited anybody, and with one it would invite them all.
    if (!notifies) keepFromInviting(draft);
  }
  const organizer = draft.first("ORGANIZER");
  const host = organizer && addressOf(organizer);
  for (const [address, { email, name, parameters: given }] of added) {
    const parameters: Record<string, string> = name ? { CN: name } : {};
    parameters.PARTSTAT = given?.PARTSTAT ?? (me.has(address) || address === host ? "ACCEPTED" : "NEEDS-ACTION");
    if (parameters.PARTSTAT === "NEEDS-ACTION") parameters.RSVP = "TRUE";
    if (!notifies) parameters[AGENT] = "CLIENT";
    draft.add(newLine("ATTENDEE", Object.assign(parameters, given), `mailto:${email}`));
  }
}

export function removeAttendees(draft: Draft, isRemoved: (address: string) => boolean): void {
  draft.replaceEach("ATTENDEE", (line) => (isRemoved(addressOf(line)) ? [] : [line]));
}

/**
 * Keeps a server from inviting the attendees of an event that is new to it. One that it knows must not be treated so:
 * taking an attendee out of a server's hands makes it send them a cancellation (RFC 6638 3.2.1.2).
 */
export function keepFromInviting(draft: Draft): void {
  draft.replaceEach("ATTENDEE", (line) => [isUnscheduled(line) ? line : withParameters(line, { [AGENT]: "CLIENT" })]);
}

/** Sets or removes the mark that keeps a server from telling the organizer what I do with their meeting. */
export function keepFromReplying(draft: Draft, isQuiet: boolean): void {
  draft.replaceEach("ORGANIZER", (line) => [withParameters(line, { [AGENT]: isQuiet ? "CLIENT" : undefined })]);
}

/** Lets mail go to the guests of my own meeting, or to the organizer of somebody else's. */
export function allowMail(draft: Draft, { me }: Sender): void {
  draft.replaceEach(isOthers(draft, me) ? "ORGANIZER" : "ATTENDEE", (line) => [
    keywordOf(line.parameters.get(AGENT)) === "CLIENT" ? withParameters(line, { [AGENT]: undefined }) : line,
  ]);
}

/** Asks the guests of my own meeting to answer again, since they have agreed to another time. */
export function askAgain(draft: Draft, me: ReadonlySet<string>): void {
  if (me.size === 0 || isOthers(draft, me)) return;
  const isAnswered = (line: Line): boolean =>
    !me.has(addressOf(line)) && !/^(?:NEEDS-ACTION|)$/.test(keywordOf(line.parameters.get("PARTSTAT")));
  draft.replaceEach("ATTENDEE", (line) => [
    isAnswered(line) ? withParameters(line, { PARTSTAT: "NEEDS-ACTION", RSVP: "TRUE" }) : line,
  ]);
}

/** Names the guests whom a new list leaves out. Whoever wrote that list may have seen only some of them. */
export function droppedWarning(draft: Draft, wanted: ReadonlySet<string>): string | undefined {
  const dropped = draft
    .all("ATTENDEE")
    .map(addressOf)
    .filter((address) => !wanted.has(address));
  if (dropped.length === 0) return undefined;
  return `The new list of attendees removes ${listSome(dropped.map(quote), MOST_NAMED)}. To keep the others, add attendees instead.`;
}

/** The warning for guests who would get an event that has no organizer. */
export function organizerWarning(draft: Draft, { me }: Sender): string | undefined {
  if (me.size > 0 || draft.first("ORGANIZER")) return undefined;
  return "The event has no organizer, so its attendees cannot be invited, and cannot answer. Set `me` to your address.";
}

/** Warnings for an edit of a meeting that may be somebody else's. */
export function meetingWarnings(draft: Draft, { me }: Sender): string[] {
  const organizer = draft.first("ORGANIZER");
  if (!organizer || me.has(addressOf(organizer))) return [];
  const name = quote(addressOf(organizer));
  if (me.size > 0)
    return [`This meeting is organized by ${name}. Only your copy changes, and their next update may undo that.`];
  return draft.first("ATTENDEE") ? [`Unless you are the organizer, ${name}, only your copy changes.`] : [];
}
