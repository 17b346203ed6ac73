import { invalidArgument } from "ics-core/internal";
import {
  createEventOperation,
  deleteEventOperation,
  excludeOccurrenceOperation,
  markDoneOperation,
  moveOccurrenceOperation,
  respondToEventOperation,
  updateEventOperation,
} from "ics-operations";
import type { Command } from "../../frame/command.js";
import { UID } from "../../frame/shared-flags.js";
import type { Verb } from "./text.js";
import {
  EVENT_FLAGS,
  OCCURRENCE_FLAG,
  OCCURRENCE_WORDS,
  SCOPE_FLAG,
  withEventFields,
  writeCommand,
} from "./write-command.js";

export const createCommand = writeCommand({
  operation: createEventOperation,
  verb: ["create", "Created"],
  details: "It lasts an hour, or a day from a date, and goes to default_calendar or your only writable calendar.",
  positionals: [
    { name: "title", input: "title", optional: true, help: "In quotes if it has spaces" },
    { name: "start", input: "start", optional: true, rest: "text", complete: "times", help: "Such as friday 12:00" },
  ],
  flags: [...EVENT_FLAGS, { name: "uid", value: "UID", input: "uid", help: "Your own uid, so a retry is harmless" }],
  examples: [
    'ics create "Lunch with Ana" friday 12:00 --duration 45m --in-place',
    "ics create Holiday 2027-08-02 --end 2027-08-13 --busy --calendar home",
    'ics create Gym monday 18:00-19:30 --repeat "every mon and thu" --until june --dry-run',
  ],
  prepare(input, values, context) {
    if (input.title && input.start) return withEventFields(input, values, context);
    throw invalidArgument('`ics create` needs a title and a start. For example: ics create "Lunch" friday 12:00');
  },
});

export const updateCommand = writeCommand({
  operation: updateEventOperation,
  verb: ["update", "Updated"],
  details:
    'What you leave out stays, and "" clears a field. --attendee replaces all guests, and --reminder all plain reminders. ' +
    "Retiming a whole series needs --scope all.",
  positionals: [UID, OCCURRENCE_WORDS],
  flags: [
    ...EVENT_FLAGS,
    {
      name: "add-attendee",
      value: "EMAIL",
      input: "add_attendees",
      repeatable: true,
      help: "One more guest (repeatable)",
    },
    {
      name: "remove-attendee",
      value: "EMAIL",
      input: "remove_attendees",
      repeatable: true,
      help: "A guest to take off the list (repeatable)",
    },
    OCCURRENCE_FLAG,
    SCOPE_FLAG,
  ],
  examples: [
    'ics update review@example.com --location "Room 4" --in-place',
    'ics update standup@example.com friday --title "Standup and demo"',
    'ics update standup@example.com 2027-04-05 --scope following --start "2027-04-05 10:00"',
  ],
  prepare: withEventFields,
});

const START = {
  name: "start",
  input: "new_start",
  complete: "times",
  help: "The new start; a date alone keeps the time of day, and a time alone the day",
} as const;

export const moveCommand = writeCommand({
  operation: moveOccurrenceOperation,
  verb: ["move", "Moved"],
  details: "The event keeps its length and its own zone. To move a whole series, use `ics update --scope all`.",
  positionals: [UID, { ...START, optional: true, rest: "text" }],
  flags: [
    OCCURRENCE_FLAG,
    { ...START, value: "TIME" },
    { name: "end", value: "TIME", input: "new_end", complete: "times", help: "The new end" },
  ],
  examples: [
    "ics move review@example.com friday 15:00 --in-place",
    "ics move standup@example.com tomorrow 11:00 --occurrence tomorrow",
  ],
});

export const excludeCommand = writeCommand({
  operation: excludeOccurrenceOperation,
  verb: (values) => (values.has("restore") ? ["restore", "Restored"] : ["skip", "Skipped"]),
  positionals: [UID, OCCURRENCE_WORDS],
  flags: [OCCURRENCE_FLAG, { name: "restore", input: "restore", help: "Bring a skipped occurrence back" }],
  examples: ["ics exclude standup@example.com friday --in-place", "ics exclude standup@example.com friday --restore"],
});

export const doneCommand = writeCommand({
  operation: markDoneOperation,
  verb: ["tick off", "Ticked off"],
  details: "The event stays in the calendar, and is shown as done.",
  positionals: [UID, OCCURRENCE_WORDS],
  flags: [OCCURRENCE_FLAG],
  examples: ["ics done review@example.com --in-place", "ics done standup@example.com today"],
});

export const deleteCommand = writeCommand({
  operation: deleteEventOperation,
  verb: ["delete", "Deleted"],
  details: "Deleting a whole series needs --scope all.",
  positionals: [UID, OCCURRENCE_WORDS],
  flags: [OCCURRENCE_FLAG, SCOPE_FLAG],
  examples: [
    "ics delete review@example.com --in-place",
    "ics delete standup@example.com 2027-06-07 --scope following",
    "ics delete standup@example.com --scope all --dry-run",
  ],
});

function answerCommand(name: string, response: string, verb: Verb): Command {
  return writeCommand({
    operation: respondToEventOperation,
    verb,
    details:
      "The organizer is told. Without an occurrence, the answer is for the whole series. `ics invitations` lists the open ones.",
    positionals: [UID, OCCURRENCE_WORDS],
    flags: [
      OCCURRENCE_FLAG,
      { name: "comment", value: "TEXT", input: "comment", help: "A note for the organizer" },
      { name: "no-notify", input: "notify_organizer", read: () => false, help: "Do not tell the organizer" },
    ],
    examples: [`ics ${name} offsite@example.com`, `ics ${name} standup@example.com friday --comment "I am travelling"`],
    prepare: (input) => ({ ...input, response }),
  });
}

export const acceptCommand = answerCommand("accept", "accepted", ["accept", "Accepted"]);
export const declineCommand = answerCommand("decline", "declined", ["decline", "Declined"]);
export const maybeCommand = answerCommand("maybe", "tentative", ["tentatively accept", "Tentatively accepted"]);
