import { createEvent, deleteEvent, excludeOccurrence, markDone, moveOccurrence, updateEvent } from "ics-core";
import * as z from "zod";
import { defineOperation } from "../catalogue/operation.js";
import { hasWritableCalendars } from "../commit/writable-calendar.js";
import { Answer } from "../results/answer.js";
import { eventArguments, fieldArguments, fieldsOf, scopeArgument, writeArguments } from "./arguments.js";
import { chooseDestination } from "./choose-calendar.js";
import { changeEvent, writeEvent } from "./write-event.js";
import { writeResultSchema } from "./write-result.js";

/** A new event or series. */
export const createEventOperation = defineOperation({
  name: "create_event",
  title: "Create an event",
  description: "Add an event or series (default: 60 minutes). Tell the user of conflicts, and when applied is false.",
  writes: "adds",
  supported: hasWritableCalendars,
  input: () =>
    z.strictObject({
      ...fieldArguments(),
      title: z.string().min(1),
      start: z.string().min(1).describe("2027-03-08T14:00, friday 14:00; a date is all-day"),
      uid: z.string().optional().describe("Makes a retry harmless"),
      ...writeArguments(),
    }),
  output: writeResultSchema,
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const destination = await chooseDestination(context.workspace, input.calendar_id || undefined, answer);
    // A server's document holds one event, so a uid derived from it could be another event's.
    const uid = input.uid || crypto.randomUUID();
    const fields = { ...fieldsOf(input), title: input.title, start: input.start, uid };
    return writeEvent(
      {
        ...destination,
        storedUid: uid,
        operation: "create_event",
        verb: "Created",
        checksConflicts: true,
        edit: (calendar, options) => createEvent(calendar, { ...options, ...fields }),
      },
      input,
      answer,
      context,
    );
  },
});

/** Changes an event, one occurrence, the following ones or a whole series. */
export const updateEventOperation = defineOperation({
  name: "update_event",
  title: "Update an event",
  description: 'Change the given fields; "" or [] clears one. Retiming a whole series needs scope all.',
  writes: "changes",
  supported: hasWritableCalendars,
  input: () => z.strictObject({ ...eventArguments(), ...scopeArgument(), ...fieldArguments(), ...writeArguments() }),
  output: writeResultSchema,
  handler: (input, context) =>
    changeEvent(
      input,
      context,
      (calendar, options) => updateEvent(calendar, { ...options, ...fieldsOf(input), scope: input.scope }),
      { operation: "update_event", verb: "Updated", checksConflicts: true },
    ),
});

/** Deletes an event, one occurrence, the following ones or a whole series. */
export const deleteEventOperation = defineOperation({
  name: "delete_event",
  title: "Delete an event",
  description: "Delete an event or occurrences. A whole series needs scope all.",
  writes: "changes",
  idempotent: true,
  supported: hasWritableCalendars,
  input: () => z.strictObject({ ...eventArguments(), ...scopeArgument(), ...writeArguments() }),
  output: writeResultSchema,
  handler: (input, context) =>
    changeEvent(input, context, (calendar, options) => deleteEvent(calendar, { ...options, scope: input.scope }), {
      operation: "delete_event",
      verb: "Deleted",
      checksConflicts: false,
    }),
});

/** Gives a single event or one occurrence another time. */
export const moveOccurrenceOperation = defineOperation({
  name: "move_occurrence",
  title: "Move an event",
  description: "Reschedule a single event or one occurrence, keeping its length.",
  writes: "changes",
  idempotent: true,
  supported: hasWritableCalendars,
  input: () =>
    z.strictObject({
      ...eventArguments(),
      new_start: z.string().min(1),
      new_end: z.string().optional(),
      ...writeArguments(),
    }),
  output: writeResultSchema,
  handler: (input, context) =>
    changeEvent(
      input,
      context,
      (calendar, options) =>
        moveOccurrence(calendar, { ...options, newStart: input.new_start, newEnd: input.new_end || undefined }),
      { operation: "move_occurrence", verb: "Moved", checksConflicts: true },
    ),
});

/** Takes one occurrence out of a series. */
export const excludeOccurrenceOperation = defineOperation({
  name: "exclude_occurrence",
  title: "Skip an occurrence",
  description: "Skip one occurrence of a series, or with restore bring it back.",
  writes: "changes",
  idempotent: true,
  supported: hasWritableCalendars,
  input: () =>
    z.strictObject({
      ...eventArguments(),
      occurrence: z.string().min(1).describe("Original start or date"),
      restore: z.boolean().optional(),
      ...writeArguments(),
    }),
  output: writeResultSchema,
  handler: (input, context) =>
    changeEvent(
      input,
      context,
      (calendar, options) =>
        excludeOccurrence(calendar, { ...options, occurrence: input.occurrence, restore: input.restore }),
      {
        operation: "exclude_occurrence",
        verb: input.restore ? "Restored" : "Skipped",
        checksConflicts: input.restore === true,
      },
    ),
});

/** Records that an event or one occurrence is done. */
export const markDoneOperation = defineOperation({
  name: "mark_done",
  title: "Mark as done",
  description: "Mark an event or one occurrence done.",
  writes: "changes",
  idempotent: true,
  supported: hasWritableCalendars,
  input: () => z.strictObject({ ...eventArguments(), ...writeArguments() }),
  output: writeResultSchema,
  handler: (input, context) =>
    changeEvent(input, context, markDone, { operation: "mark_done", verb: "Marked as done", checksConflicts: false }),
});
