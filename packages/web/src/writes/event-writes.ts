import type { ListedEvent } from "ics-operations";
import { isInvitation, isMe } from "../data/calendars.js";
import { CallError, call, type Input, type Result } from "../data/host.js";
import { chosenZone } from "../data/place.js";
import { refresh } from "../data/query.js";
import { wallOf } from "../data/times.js";
import type { Scope } from "./question.js";
import { type Write, write } from "./write.js";

/** One occurrence in full, with the version of its item. */
export type FullEvent = Result<"read_event">["event"];
export type Fields = Omit<Input<"update_event">, "uid">;

export const ANSWERS = {
  accepted: { verb: "Accept", done: "Accepted" },
  tentative: { verb: "Maybe", done: "Said maybe to" },
  declined: { verb: "Decline", done: "Declined" },
};
export type Answer = keyof typeof ANSWERS;

export function readInput(event: ListedEvent): Input<"read_event"> {
  const { calendar_id, occurrence } = event;
  return { uid: event.ref ?? event.uid, occurrence, calendar_ids: [calendar_id], tz: chosenZone.value };
}

export async function readEvent(event: ListedEvent): Promise<FullEvent> {
  return (await call("read_event", readInput(event))).event;
}

/** The event in full. It rejects when the event is no longer what the list showed, since the user decided by that. */
export async function readAsListed(listed: ListedEvent): Promise<FullEvent> {
  const event = await readEvent(listed);
  const isInPlace = wallOf(event.start) === wallOf(listed.start) && wallOf(event.end) === wallOf(listed.end);
  if (isInPlace && event.title === listed.title) return event;
  await refresh();
  throw new CallError({ code: "conflict", message: "It has just been changed elsewhere. Look at it, and try again." });
}

function targetOf(event: FullEvent): Pick<Input<"update_event">, "uid" | "occurrence" | "if_version"> {
  return { uid: event.ref ?? event.uid, occurrence: event.occurrence, if_version: event.version };
}

function about(event: FullEvent, scopes: readonly Scope[]): Pick<Write<never>, "calendarId" | "title" | "scopes"> {
  // An override whose series is in somebody else's calendar has no other events to choose from.
  const isOfSeries = event.occurrence !== undefined && (event.rrule ?? event.extra_dates) !== undefined;
  return { calendarId: event.calendar_id, title: event.title, scopes: isOfSeries ? scopes : undefined };
}

function audienceOf(event: FullEvent, added: readonly string[] = []): Write<never>["audience"] {
  if (isInvitation(event)) return "the organizer";
  return added.length > 0 || event.attendees?.some(({ email }) => !isMe(email)) ? "the guests" : undefined;
}

export function createEvent(calendarId: string, input: Input<"create_event">): Promise<boolean> {
  return write({
    operation: "create_event",
    input: ({ notifies }) => ({ ...input, notify_attendees: notifies }),
    calendarId,
    verb: "Create",
    done: "Created",
    title: input.title,
    audience: input.attendees?.length ? "the guests" : undefined,
  });
}

const MOVED_BEFORE =
  "This event was moved away from its series before. The others will follow it to its new day and time.";

export function updateEvent(event: FullEvent, fields: Fields, words: { verb: string; done: string }): Promise<boolean> {
  return write({
    operation: "update_event",
    input: ({ scope, notifies }) => ({ ...targetOf(event), ...fields, scope, notify_attendees: notifies }),
    ...about(event, fields.rrule === undefined ? ["this", "following", "all"] : ["following", "all"]),
    ...words,
    caution: fields.start && event.occurrence && event.occurrence !== event.start ? MOVED_BEFORE : undefined,
    title: fields.title ?? event.title,
    audience: audienceOf(event, fields.add_attendees),
  });
}

export function deleteEvent(event: FullEvent): Promise<boolean> {
  return write({
    operation: "delete_event",
    input: ({ scope, notifies }) => ({ ...targetOf(event), scope, notify_attendees: notifies }),
    ...about(event, ["this", "following", "all"]),
    verb: "Delete",
    done: "Deleted",
    audience: audienceOf(event),
  });
}

/** Answers an invitation. The organizer is told, as the buttons say. */
export function answerEvent(event: FullEvent, response: Answer): Promise<boolean> {
  const { occurrence, ...target } = targetOf(event);
  return write({
    operation: "respond_to_event",
    input: ({ scope }) => ({ ...target, occurrence: scope === "all" ? undefined : occurrence, response }),
    ...about(event, ["this", "all"]),
    ...ANSWERS[response],
    ...(response === "tentative" && { verb: "Say maybe to" }),
  });
}
