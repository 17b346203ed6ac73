import {
  type Calendar,
  createEvent,
  deleteEvent,
  type EditResult,
  excludeOccurrence,
  markDone,
  moveOccurrence,
  respondToEvent,
  type TargetOptions,
  type UpdateEventOptions,
  updateEvent,
} from "ics-core";
import { isTaskList } from "ics-core/internal";
import * as z from "zod";
import type { ArgumentsOf } from "../catalogue/arguments.js";
import { defineOperation, type Operation } from "../catalogue/operation.js";
import { hasWritableCalendars } from "../commit/writable-calendar.js";
import { Answer } from "../results/answer.js";
import { otherKindError } from "../workspace/choose-calendars.js";
import {
  eventArguments,
  fieldArguments,
  fieldsOf,
  scopeArgument,
  type WriteArguments,
  writeArguments,
} from "./arguments.js";
import { chooseDestination, chooseHolder } from "./choose-calendar.js";
import { type EventWrite, writeEvent } from "./write-event.js";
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
    const destination = await chooseDestination(context.workspace, input.calendar_id || undefined, { call: answer });
    // The uid is random. On a server the edit starts from a blank calendar, so a uid derived from that text could be
    // another event's.
    const uid = input.uid || crypto.randomUUID();
    const fields = { ...fieldsOf(input), title: input.title, start: input.start, uid };
    const write: EventWrite = {
      ...destination,
      storedUid: uid,
      operation: "create_event",
      verb: "Created",
      checksConflicts: true,
      edit(calendar, options) {
        if (isTaskList(calendar)) throw otherKindError(destination.calendar.id, "events");
        return createEvent(calendar, { ...options, ...fields });
      },
    };
    return writeEvent(write, input, answer, context);
  },
});

type ChangeArguments = WriteArguments & ArgumentsOf<typeof eventArguments> & ArgumentsOf<typeof scopeArgument>;

interface ChangeDefinition<Input extends z.ZodObject>
  extends Pick<Operation, "name" | "title" | "description" | "idempotent"> {
  input(): Input;
  /** The first word of the summary in the history. */
  verb(input: z.output<Input>): string;
  /** Whether the event may take new time, and so may conflict with others. Defaults to false. */
  checksConflicts?(input: z.output<Input>): boolean;
  /** Whether the other people are told. Defaults to `notify_attendees`. */
  notifies?(input: z.output<Input>): boolean;
  /** Whether they are told although nothing changes. Defaults to false. */
  restates?(input: z.output<Input>): boolean;
  edit(calendar: Calendar, options: TargetOptions, input: z.output<Input>): EditResult;
}

/** Defines an operation that finds an existing event by its uid, edits it and commits the changes. */
function defineEventChange<Input extends z.ZodObject & z.ZodType<ChangeArguments>>(change: ChangeDefinition<Input>) {
  const { verb, checksConflicts, notifies, restates, edit, ...definition } = change;
  return defineOperation({
    ...definition,
    writes: "changes",
    supported: hasWritableCalendars,
    output: writeResultSchema,
    async handler(input: z.output<Input>, context) {
      const answer = new Answer(context, input.tz);
      const { scope } = input;
      const [calendarId, occurrence] = [input.calendar_id || undefined, input.occurrence || undefined];
      const { uid, ...destination } = await chooseHolder(context.workspace, {
        calendarId,
        uid: input.uid,
        nowMs: context.nowMs,
        call: answer,
      });
      const write: EventWrite = {
        ...destination,
        operation: change.name,
        verb: verb(input),
        checksConflicts: checksConflicts?.(input) ?? false,
        restates: restates?.(input),
        target: { uid, occurrence, scope },
        edit: (calendar, options) => edit(calendar, { ...options, uid, occurrence }, input),
      };
      return writeEvent(
        write,
        { ...input, notify_attendees: notifies?.(input) ?? input.notify_attendees },
        answer,
        context,
      );
    },
  });
}

/** Changes an event, one occurrence, the following ones or a whole series. */
export const updateEventOperation = defineEventChange({
  name: "update_event",
  title: "Update an event",
  description: 'A given field is replaced, "" or [] clears it, the rest stay. Retiming a whole series needs scope all.',
  input: () =>
    z.strictObject({
      ...eventArguments(),
      ...scopeArgument(),
      ...fieldArguments(),
      add_attendees: z.array(z.string()).optional().describe("Keeps the others"),
      remove_attendees: z.array(z.string()).optional(),
      ...writeArguments(),
    }),
  verb: () => "Updated",
  checksConflicts: () => true,
  restates: (input) => Object.values(updatesOf(input)).every((value) => value === undefined),
  edit: (calendar, options, input) => updateEvent(calendar, { ...options, ...updatesOf(input), scope: input.scope }),
});

function updatesOf(
  input: ArgumentsOf<typeof fieldArguments> &
    Partial<Record<"add_attendees" | "remove_attendees", string[] | undefined>>,
): Omit<UpdateEventOptions, keyof TargetOptions> {
  // Models send an empty list for an argument that they do not need.
  const given = (list: string[] | undefined): string[] | undefined => (list?.length ? list : undefined);
  return {
    ...fieldsOf(input),
    addAttendees: given(input.add_attendees),
    removeAttendees: given(input.remove_attendees),
  };
}

const ANSWERS = { accepted: "Accepted", declined: "Declined", tentative: "Tentatively accepted" } as const;

/** Answers an invitation. */
export const respondToEventOperation = defineEventChange({
  name: "respond_to_event",
  title: "Answer an invitation",
  description: "Accept or decline an invitation, and tell its organizer. Without an occurrence: the whole series.",
  idempotent: true,
  input() {
    const { notify_attendees: _notify, ...write } = writeArguments();
    return z.strictObject({
      ...eventArguments(),
      response: z.enum(["accepted", "declined", "tentative"]),
      comment: z.string().optional(),
      notify_organizer: z.boolean().optional().describe("Default: true"),
      ...write,
    });
  },
  verb: ({ response }) => ANSWERS[response],
  checksConflicts: ({ response }) => response !== "declined",
  notifies: (input) => input.notify_organizer !== false,
  edit: (calendar, options, { response, comment }) => respondToEvent(calendar, { ...options, response, comment }),
});

/** Deletes an event, one occurrence, the following ones or a whole series. */
export const deleteEventOperation = defineEventChange({
  name: "delete_event",
  title: "Delete an event",
  description: "Delete an event or occurrences. A whole series needs scope all.",
  idempotent: true,
  input: () => z.strictObject({ ...eventArguments(), ...scopeArgument(), ...writeArguments() }),
  verb: () => "Deleted",
  edit: (calendar, options, { scope }) => deleteEvent(calendar, { ...options, scope }),
});

/** Gives a single event or one occurrence another time. */
export const moveOccurrenceOperation = defineEventChange({
  name: "move_occurrence",
  title: "Move an event",
  description: "Reschedule a single event or one occurrence, keeping its length.",
  idempotent: true,
  input: () =>
    z.strictObject({
      ...eventArguments(),
      new_start: z.string().min(1),
      new_end: z.string().optional(),
      ...writeArguments(),
    }),
  verb: () => "Moved",
  checksConflicts: () => true,
  edit: (calendar, options, input) =>
    moveOccurrence(calendar, { ...options, newStart: input.new_start, newEnd: input.new_end || undefined }),
});

/** Takes one occurrence out of a series. */
export const excludeOccurrenceOperation = defineEventChange({
  name: "exclude_occurrence",
  title: "Skip an occurrence",
  description: "Skip one occurrence of a series, or with restore bring it back.",
  idempotent: true,
  input: () =>
    z.strictObject({
      ...eventArguments(),
      occurrence: z.string().min(1).describe("Original start or date"),
      restore: z.boolean().optional(),
      ...writeArguments(),
    }),
  verb: ({ restore }) => (restore ? "Restored" : "Skipped"),
  checksConflicts: ({ restore }) => restore === true,
  edit: (calendar, options, { occurrence, restore }) =>
    excludeOccurrence(calendar, { ...options, occurrence, restore }),
});

/** Records that an event or one occurrence is done. */
export const markDoneOperation = defineEventChange({
  name: "mark_done",
  title: "Mark as done",
  description: "Mark an event or one occurrence done.",
  idempotent: true,
  input: () => z.strictObject({ ...eventArguments(), ...writeArguments() }),
  verb: () => "Marked as done",
  edit: markDone,
});
