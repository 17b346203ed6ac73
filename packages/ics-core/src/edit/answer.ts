import { icsError, invalidArgument } from "../base/ics-error.js";
import { checkNames } from "../base/misnomers.js";
import { ANSWER_NAMES, EDIT_NAMES, OCCURRENCE_NAMES, VIEW_NAMES } from "../base/option-names.js";
import { oneLine, quote } from "../base/text.js";
import { COMMENT_PARAMETER } from "../model/attendee.js";
import type { Calendar } from "../model/calendar.js";
import { addressOf, allowMail } from "./attendees.js";
import { checkedText } from "./checks.js";
import { type Draft, withParameters } from "./draft.js";
import { budgeted, EventEdit } from "./event-edit.js";
import type { FieldUpdate } from "./fields.js";
import type { EditResult, RespondOptions, TargetOptions } from "./options.js";
import { findTarget } from "./target.js";
import { applyRevision } from "./update-event.js";

const RESPONSES: readonly string[] = ["accepted", "declined", "tentative"];

/** Sets parameters on the lines of some attendees. */
export function answerUpdate(
  addresses: ReadonlySet<string>,
  parameters: Record<string, string | undefined>,
): FieldUpdate {
  const isTheirs = (line: Parameters<typeof addressOf>[0]): boolean => addresses.has(addressOf(line));
  return {
    name: "answer",
    lines: ["ATTENDEE", "ORGANIZER"],
    keepsSequence: true,
    read: (draft) => draft.all("ATTENDEE").find(isTheirs)?.parameters.get("PARTSTAT") ?? "",
    write: (draft) =>
      draft.replaceEach("ATTENDEE", (line) => [isTheirs(line) ? withParameters(line, parameters) : line]),
  };
}

/** Writes an answer to one occurrence, or to the event and the occurrences that follow it. */
export function writeAnswer(edit: EventEdit, options: TargetOptions, update: FieldUpdate): EditResult {
  return applyRevision(edit, { ...options, scope: undefined }, { rrule: undefined, fields: [update], isAnswer: true });
}

function checkInvited(edit: EventEdit, { occurrence }: TargetOptions): void {
  const { me } = edit.sender;
  const { main, records } = edit.found;
  const named = occurrence === undefined ? records : [findTarget(edit, occurrence).override ?? main];
  const title = quote(main.title);
  const refuse = (message: string): never => {
    throw icsError("not_invited", message, { calendarId: edit.calendar.id });
  };
  if (me.size === 0)
    refuse("An answer needs your address. Set `me` in the configuration, or in the calendar's options.");
  if (me.has(main.details.organizer?.email.toLowerCase() ?? ""))
    refuse(`You are the organizer of ${title}, so there is nobody to answer. To call it off, delete it.`);
  if (!named.some(({ details }) => details.attendees.some(({ email }) => me.has(email.toLowerCase()))))
    refuse(
      `None of your addresses is among the attendees of ${title}. If you were invited under another, add it to \`me\`.`,
    );
  if (named.every(({ cancelled }) => cancelled)) refuse(`${title} is cancelled, so there is nothing to answer.`);
}

/**
 * Answers an invitation, for a whole series or one occurrence. An answer for the series replaces those for its
 * occurrences. With `notifyAttendees`, it also removes a mark that would keep a server from sending the answer.
 *
 * @throws {@link IcsError} `not_invited` when no address in the calendar's `me` is a guest, and as {@link updateEvent} does.
 * @example
 * const { bytes } = respondToEvent(work, { uid: "offsite@example.com", response: "declined", now: new Date() });
 */
export function respondToEvent(calendar: Calendar, options: RespondOptions): EditResult {
  checkNames(options, VIEW_NAMES, EDIT_NAMES, OCCURRENCE_NAMES, ANSWER_NAMES);
  return budgeted(calendar, () => {
    const edit = new EventEdit(calendar, options);
    if (!RESPONSES.includes(options.response))
      throw invalidArgument('response must be "accepted", "declined" or "tentative".');
    checkInvited(edit, options);
    const comment = oneLine(checkedText("comment", options.comment ?? "")) || undefined;
    const parameters = { PARTSTAT: options.response.toUpperCase(), RSVP: undefined, [COMMENT_PARAMETER]: comment };
    const answer = answerUpdate(edit.sender.me, parameters);
    const write = (draft: Draft): void => {
      answer.write(draft);
      if (edit.sender.notifies) allowMail(draft, edit.sender);
    };
    return writeAnswer(edit, options, { ...answer, read: () => "", write });
  });
}
