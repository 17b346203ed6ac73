import type { EventFields } from "ics-core";
import * as z from "zod";
import { type ArgumentsOf, wholeNumber, zoneArgument } from "../catalogue/arguments.js";

/** What every write to an event takes. */
export type WriteArguments = ArgumentsOf<typeof writeArguments>;

export function writeArguments() {
  return {
    calendar_id: z.string().optional(),
    dry_run: z.boolean().optional(),
    if_version: z.string().optional().describe("From read_event; conflict if changed"),
    notify_attendees: z.boolean().optional().describe("Invite or tell them"),
    in_place: z.boolean().optional().describe("Else a file's result goes to FILE.new"),
    output_file: z.string().optional(),
    ...zoneArgument(),
  };
}

/** `uid` and `occurrence`. */
export function eventArguments() {
  return {
    uid: z.string().min(1).describe("Or a ref"),
    occurrence: z.string().optional().describe("Of a series: original start or date"),
  };
}

export function scopeArgument() {
  return { scope: z.enum(["this", "following", "all"]).optional().describe("Default: this, with an occurrence") };
}

/** Accepts the other forms that callers send: a single number, numbers as text, and `""` to clear the list. */
function asMinutesList(value: unknown): unknown {
  if (typeof value === "number") return [value];
  if (typeof value !== "string" || !/^[\d\s,[\]]*$/.test(value)) return value;
  return (value.match(/\d+/g) ?? []).map(Number);
}

/** The arguments that set an event's fields. */
export function fieldArguments() {
  return {
    title: z.string().optional(),
    start: z.string().optional().describe("A date is all-day"),
    end: z.string().optional().describe("All-day: last day"),
    duration_minutes: wholeNumber(0).optional(),
    description: z.string().optional(),
    location: z.string().optional(),
    attendees: z.array(z.string()).optional().describe("Emails; replaces the whole list"),
    categories: z.array(z.string()).optional().describe("Replaces all"),
    url: z.string().optional(),
    rrule: z.string().optional().describe("FREQ=WEEKLY;BYDAY=MO"),
    busy: z.boolean().optional(),
    reminder_minutes: z
      .preprocess(asMinutesList, z.array(wholeNumber(0)))
      .optional()
      .describe("Replaces all"),
  };
}

export function fieldsOf(input: ArgumentsOf<typeof fieldArguments>): EventFields {
  const { title, description, location, attendees, categories, url, rrule, busy } = input;
  return {
    ...{ title, description, location, attendees, categories, url, rrule, busy },
    start: input.start || undefined,
    end: input.end || undefined,
    durationMinutes: input.duration_minutes,
    reminderMinutes: input.reminder_minutes,
  };
}
