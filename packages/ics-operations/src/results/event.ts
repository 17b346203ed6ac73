import type { Calendar, EventJson, Occurrence } from "ics-core";
import { addressesOf, cut, shortRef } from "ics-core/internal";
import * as z from "zod";
import type { ArgumentsOf } from "../catalogue/arguments.js";
import type { CallContext } from "../catalogue/operation.js";
import type { Answer } from "./answer.js";
import { fitting } from "./paging.js";

/** An event as lists give it. */
export type ListedEvent = z.infer<ReturnType<typeof eventSchema>>;

export function eventSchema() {
  const text = z.string().optional();
  const response = z.enum(["accepted", "declined", "tentative", "delegated", "needs-action"]).optional();
  const attendee = z.object({
    email: z.string(),
    name: text,
    response,
    optional: z.literal(true).optional(),
    comment: text,
  });
  return z.object({
    calendar_id: z.string(),
    uid: z.string(),
    ref: text,
    title: z.string(),
    weekday: z.string(),
    start: z.string(),
    end: z.string().describe("All-day: the last day"),
    all_day: z.boolean(),
    busy: z.boolean(),
    location: text,
    description: text,
    description_truncated: z.literal(true).optional(),
    organizer: attendee.optional(),
    attendees: z.array(attendee).optional(),
    attendees_total: z.number().optional(),
    categories: z.array(z.string()).optional(),
    meeting_url: text,
    status: text,
    response,
    unanswered: z.literal(true).optional(),
    done: z.literal(true).optional(),
    occurrence: text,
    rrule: text,
  });
}

/** `detail` and `response`, which lists of events take. */
export function listArguments() {
  return {
    detail: z.enum(["brief", "full"]).optional().describe("Prefer brief: ref (use as uid), title, times"),
    response: z.enum(["accepted", "declined", "tentative", "needs-action"]).optional().describe("My answer"),
  };
}

/**
 * The events of a list, whole or brief. Its type is that of whole ones, because the programs that use the type never ask
 * for brief ones.
 */
export function eventListSchema(): z.ZodArray<ReturnType<typeof eventSchema>> {
  const whole = eventSchema();
  return z.array(whole.partial({ calendar_id: true, uid: true }) as unknown as typeof whole);
}

/** How a list gives each occurrence. */
export function presenterFor(
  { detail }: ArgumentsOf<typeof listArguments>,
  context: CallContext,
): (occurrence: Occurrence) => ListedEvent {
  if (detail !== "brief") return (occurrence) => listedEvent(occurrence, context);
  return (one) => {
    const { title, weekday, start, end, all_day, occurrence, busy, response } = listedEvent(one, context);
    return { ref: shortRef(one), title, weekday, start, end, all_day, occurrence, busy, response } as ListedEvent;
  };
}

/** Without my address no event has an answer, and an empty list would pass for "nothing to answer". */
export function warnOfUnknownAnswers(calendars: readonly Calendar[], answer: Answer): void {
  if (calendars.every((calendar) => addressesOf(calendar).size === 0))
    answer.warn("Your answers are not known. Set `me` to your address in the configuration.");
}

/** An occurrence for a list, its description cut to `max_description_chars`. */
export function listedEvent(occurrence: Occurrence, context: CallContext): ListedEvent {
  return withTextCut(occurrence.toJSON(), context.workspace.config.maxDescriptionChars, context);
}

/** The event with its texts cut to the limits. A text that was cut ends in an ellipsis. */
export function withTextCut<Event extends EventJson & { url?: string | undefined }>(
  event: Event,
  maxDescriptionChars: number,
  { limits }: CallContext,
): Event & { description_truncated?: true } {
  let result: Event & { description_truncated?: true } = event;
  if (event.description && event.description.length > maxDescriptionChars) {
    result = { ...result, description: cut(event.description, maxDescriptionChars), description_truncated: true };
  }
  for (const key of ["title", "location", "meeting_url", "url"] as const) {
    const text = event[key];
    const maxChars = key === "title" || key === "location" ? limits.textChars : limits.linkChars;
    if (text && text.length > maxChars) result = { ...result, [key]: cut(text, maxChars) };
  }
  if (event.categories) result = { ...result, categories: cutCategories(event.categories, limits) };
  if (event.organizer) result = { ...result, organizer: withNamesCut(event.organizer, limits.nameChars) };
  if (event.attendees)
    result = { ...result, attendees: event.attendees.map((one) => withNamesCut(one, limits.nameChars)) };
  return result;
}

function withNamesCut<Person extends { email: string; name?: string | undefined; comment?: string | undefined }>(
  person: Person,
  maxChars: number,
): Person {
  return {
    ...person,
    email: cut(person.email, maxChars),
    ...(person.name && { name: cut(person.name, maxChars) }),
    ...(person.comment && { comment: cut(person.comment, maxChars) }),
  };
}

/** As many categories as the limits allow, each cut to the length of a name. */
export function cutCategories(categories: readonly string[], limits: CallContext["limits"]): string[] {
  const names = categories.map((name) => cut(name, limits.nameChars));
  return fitting(names, limits.textChars);
}
