import { quote } from "../base/text.js";
import { type Attendee, emailOf } from "../model/attendee.js";
import { keywordOf } from "../syntax/property.js";
import { amendLine, type Draft, type Line, newLine } from "./draft.js";

const AGENT = "SCHEDULE-AGENT";

/** Who edits, and whether a server may send mail in their name. */
export interface Sender {
  me: ReadonlySet<string>;
  notifies: boolean;
}

export function addressOf(line: Line): string {
  return emailOf(line).toLowerCase();
}

const isMailedByServer = (line: Line): boolean => !/^(?:CLIENT|NONE)$/.test(keywordOf(line.parameters.get(AGENT)));

function setAgent(draft: Draft, line: Line, agent: "CLIENT" | undefined): void {
  const parameter = agent ? `;${AGENT}=${agent}` : "";
  const change = (text: string): string =>
    text.replace(/;SCHEDULE-AGENT=[^;:]*/i, "").replace(/^[\w-]+/, (name) => name + parameter);
  draft.replace(line, amendLine(line, change));
}

/** Sets the list of attendees. Those who stay on it keep their lines, and so their answers. */
export function writeAttendees(draft: Draft, attendees: readonly Attendee[], { me, notifies }: Sender): void {
  const wanted = new Map(attendees.map((attendee) => [attendee.email.toLowerCase(), attendee]));
  const present = new Set(draft.all("ATTENDEE").map(addressOf));
  const added = [...wanted].filter(([address]) => !present.has(address));
  const [myAddress] = me;
  if (added.length > 0 && myAddress && !draft.first("ORGANIZER")) {
    draft.add(newLine("ORGANIZER", {}, `mailto:${myAddress}`));
    // Without an organizer no server has invited anybody, and with one it would invite them all.
    if (!notifies) keepFromInviting(draft);
  }
  for (const [address, { email, name }] of added) {
    const answer = me.has(address) ? { PARTSTAT: "ACCEPTED" } : { PARTSTAT: "NEEDS-ACTION", RSVP: "TRUE" };
    const parameters = { ...(name && { CN: name }), ...answer, ...(!notifies && { [AGENT]: "CLIENT" }) };
    draft.add(newLine("ATTENDEE", parameters as Record<string, string>, `mailto:${email}`));
  }
  for (const line of draft.all("ATTENDEE")) if (!wanted.has(addressOf(line))) draft.replace(line);
}

/** The organizer's address, unless it is one of mine. */
function otherOrganizer(draft: Draft, { me }: Sender): string | undefined {
  const organizer = draft.first("ORGANIZER");
  return organizer && !me.has(addressOf(organizer)) ? addressOf(organizer) : undefined;
}

/**
 * Keeps a server from inviting the attendees of an event that is new to it. One that it knows must not be treated so:
 * taking an attendee out of a server's hands makes it send them a cancellation (RFC 6638 3.2.1.2).
 */
export function keepFromInviting(draft: Draft): void {
  for (const line of draft.all("ATTENDEE").filter(isMailedByServer)) setAgent(draft, line, "CLIENT");
}

/** Keeps a server from telling the organizer of somebody else's meeting that I decline a part of it. */
export function keepFromReplying(draft: Draft, sender: Sender): void {
  const organizer = draft.first("ORGANIZER");
  const amInvited = draft.all("ATTENDEE").some((line) => sender.me.has(addressOf(line)));
  if (organizer && amInvited && otherOrganizer(draft, sender) && isMailedByServer(organizer))
    setAgent(draft, organizer, "CLIENT");
}

/** Lets the server mail the attendees of my own meeting, by removing SCHEDULE-AGENT=CLIENT. */
export function allowMail(draft: Draft, sender: Sender): void {
  if (sender.me.size > 0 && otherOrganizer(draft, sender)) return;
  for (const line of draft.all("ATTENDEE")) {
    if (keywordOf(line.parameters.get(AGENT)) === "CLIENT") setAgent(draft, line, undefined);
  }
}

/** Warnings about the organizer and about mail, for an edit of an existing meeting. */
export function meetingWarnings(draft: Draft, sender: Sender): string[] {
  const organizer = otherOrganizer(draft, sender);
  const guests = draft.all("ATTENDEE").filter((line) => !sender.me.has(addressOf(line)));
  if (organizer && sender.me.size > 0)
    return [
      `This meeting is organized by ${quote(organizer)}. Only your copy changes, and their next update may undo that.`,
    ];
  const warnings =
    organizer && guests.length > 0
      ? [`Unless you are the organizer, ${quote(organizer)}, only your copy changes.`]
      : [];
  if (!sender.notifies && draft.first("ORGANIZER") && guests.some(isMailedByServer))
    warnings.push(
      "If a server invited this meeting's attendees, it may mail them about the change. That cannot be suppressed.",
    );
  return warnings;
}
