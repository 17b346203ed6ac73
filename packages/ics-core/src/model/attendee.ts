import { invalidArgument } from "../base/ics-error.js";
import { quote } from "../base/text.js";
import { keywordOf, type Property, unescapeText } from "../syntax/property.js";

/** An answer to an invitation. */
export type AttendeeResponse = "accepted" | "declined" | "tentative" | "delegated" | "needs-action";

/** An organizer or a guest. */
export interface Attendee {
  /** The address without `mailto:`. */
  email: string;
  name?: string;
  response?: AttendeeResponse;
  /** Present when their attendance is optional. */
  optional?: true;
  /** What they wrote with their answer. */
  comment?: string;
}

/** The parameter in which Google and Nextcloud keep the comment of an answer. */
export const COMMENT_PARAMETER = "X-RESPONSE-COMMENT";

/** When the owner is invited under two addresses, the answer that comes first in this list counts. */
export const RESPONSES: readonly AttendeeResponse[] = [
  "accepted",
  "tentative",
  "declined",
  "delegated",
  "needs-action",
];

/** An address without `mailto:`, and without the rest of an unquoted name that held a colon. */
export function bareAddress(value: string): string {
  return value.replace(/^.*mailto:/is, "").trim();
}

/** iCloud names people by an opaque path, with the address as a parameter. */
export function emailOf({ value, parameters }: Pick<Property, "value" | "parameters">): string {
  return bareAddress(/mailto:/i.test(value) ? value : (parameters.get("EMAIL") ?? value));
}

export function readAttendee({ value, parameters }: Property): Attendee {
  const attendee: Attendee = { email: emailOf({ value, parameters }) };
  const name = unescapeText(parameters.get("CN") ?? "").trim();
  const partstat = parameters.get("PARTSTAT")?.trim().toLowerCase();
  const response = RESPONSES.find((known) => known === partstat);
  if (name && name !== attendee.email) attendee.name = name;
  if (response) attendee.response = response;
  if (keywordOf(parameters.get("ROLE")) === "OPT-PARTICIPANT") attendee.optional = true;
  const comment = parameters.get(COMMENT_PARAMETER)?.trim();
  if (comment) attendee.comment = comment;
  return Object.freeze(attendee);
}

/** The answer of the calendar's owner, whose addresses `me` holds in lower case. */
export function ownResponse(attendees: readonly Attendee[], me: ReadonlySet<string>): AttendeeResponse | undefined {
  const mine = attendees.filter(({ email }) => me.has(email.toLowerCase())).map(({ response }) => response);
  return RESPONSES.find((response) => mine.includes(response));
}

export function isNoAnswer(response: AttendeeResponse | undefined): boolean {
  return response === undefined || response === "needs-action";
}

/** Whether somebody else has invited the calendar's owner, who has not answered. */
export function isUnanswered(
  organizer: Attendee | undefined,
  attendees: readonly Attendee[],
  me: ReadonlySet<string>,
): boolean {
  const isMe = ({ email }: Attendee): boolean => me.has(email.toLowerCase());
  return organizer !== undefined && !isMe(organizer) && attendees.some(isMe) && isNoAnswer(ownResponse(attendees, me));
}

const ADDRESS = /^[^\s@<>,;:"\\]+@[^\s@<>,;:"\\]+$/;

/** Reads an argument such as `ana@example.com` or `Ana <ana@example.com>`. */
export function parseAttendee(text: string): Attendee {
  const [, written = "", address = text] = /^([^<]*)<([^>]*)>$/.exec(text.trim()) ?? [];
  const email = address.trim().replace(/^mailto:/i, "");
  const name = written.trim().replace(/^"(.*)"$/, "$1");
  if (ADDRESS.test(email)) return name ? { email, name } : { email };
  throw invalidArgument(`${quote(text)} is no email address. Use ana@example.com or Ana <ana@example.com>.`);
}
