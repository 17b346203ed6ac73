import type { Calendar } from "../model/calendar.js";
import type { Occurrence } from "../model/occurrences/occurrence.js";
import type { Task } from "../query/tasks.js";
import type { TimeInput } from "../time/arguments.js";

/** Which part of a series an edit is for: one occurrence, that one and the later ones, or every one. */
export type EditScope = "this" | "following" | "all";

/** What every edit takes. */
export interface EditOptions {
  /** The current time, for DTSTAMP and for relative times. The library has no clock. */
  now: TimeInput;
  /** The IANA zone of times without an offset, of new timed events and of the result. Defaults to UTC. */
  timeZone?: string | undefined;
  /** The `version` that `getEvent` gave. If the event has changed since, the edit fails with class `conflict`. */
  ifVersion?: string | undefined;
  /**
   * Lets a server mail the attendees, who are asked to answer again when the time changes. Otherwise new ones are
   * marked `SCHEDULE-AGENT=CLIENT`.
   */
  notifyAttendees?: boolean | undefined;
}

/** What can be said about an event. In an update, a field that is left out stays, and `""` or `[]` clears one. */
export interface EventFields {
  title?: string | undefined;
  /** A date makes an all-day event. */
  start?: TimeInput | undefined;
  /** Of an all-day event, its last day. */
  end?: TimeInput | undefined;
  /** Instead of `end`. */
  durationMinutes?: number | undefined;
  description?: string | undefined;
  location?: string | undefined;
  /** Each is `ana@example.com` or `Ana <ana@example.com>`. Those who are invited already keep their answers. */
  attendees?: readonly string[] | undefined;
  /** Such as `FREQ=WEEKLY;BYDAY=MO,WE;COUNT=10`. */
  rrule?: string | undefined;
  busy?: boolean | undefined;
  categories?: readonly string[] | undefined;
  /** A link to more about the event. */
  url?: string | undefined;
  /**
   * Minutes before the start: one reminder or several. They replace the event's plain reminders. Any other alarm, such
   * as a mail or one after the start, stays and is named in a warning. `""` or `[]` removes every alarm.
   */
  reminderMinutes?: number | readonly number[] | "" | undefined;
}

/** The arguments of `createEvent`. Without an end, an event lasts 60 minutes, or one day from a date. */
export interface CreateEventOptions extends EditOptions, EventFields {
  title: string;
  start: TimeInput;
  /** Makes a retry harmless. Without it, a uid is derived that the calendar does not have yet. */
  uid?: string | undefined;
}

/** The arguments of `markDone`, and what names an event or one occurrence in the other edits. */
export interface TargetOptions extends EditOptions {
  /** An exact uid, or a `ref`. */
  uid: string;
  /** The original start of one occurrence of a series. A date names that day's. */
  occurrence?: TimeInput | undefined;
}

/** The arguments of `deleteEvent`. */
export interface DeleteEventOptions extends TargetOptions {
  /** Defaults to `this` with an `occurrence`. Retiming or deleting a whole series needs `all`. */
  scope?: EditScope | undefined;
}

/** The arguments of `updateEvent`. With an `occurrence`, `start` and `end` are that occurrence's new times. */
export interface UpdateEventOptions extends DeleteEventOptions, EventFields {
  /** Instead of `attendees`, which replaces the whole list. */
  addAttendees?: readonly string[] | undefined;
  removeAttendees?: readonly string[] | undefined;
}

/** The arguments of `respondToEvent`. Without an `occurrence`, the answer is for the whole series. */
export interface RespondOptions extends TargetOptions {
  response: "accepted" | "declined" | "tentative";
  /** A note for the organizer. */
  comment?: string | undefined;
}

/** The arguments of `moveOccurrence`. */
export interface MoveOccurrenceOptions extends TargetOptions {
  /** A date alone keeps the time of day, and a time alone keeps the day. */
  newStart: TimeInput;
  /** Without it, the event keeps its length. */
  newEnd?: TimeInput | undefined;
}

/** The arguments of `excludeOccurrence`. */
export interface ExcludeOccurrenceOptions extends TargetOptions {
  occurrence: TimeInput;
  /** Brings a skipped occurrence back, instead of skipping it. */
  restore?: boolean | undefined;
}

/** What an edit gives. The calendar that was passed in is as it was. */
export interface EditResult {
  /** The whole new file, in the encoding of the old one. */
  bytes: Uint8Array;
  /** `bytes`, parsed with the options of the old calendar. */
  calendar: Calendar;
  /** The event's uid or ref from now on. After a split, that of the new series. */
  uid: string;
  /** False when the calendar already was as asked. */
  changed: boolean;
  /** Every default that was filled in. */
  assumed: string[];
  warnings: string[];
  /** The occurrence that was edited, else the event's first. Absent after a delete or an exclusion. */
  event?: Occurrence;
}

/** What can be said about a task. In an update, a field that is left out stays, and `""`, `[]` or `0` clears one. */
export interface TaskFields extends Pick<EventFields, "title" | "description" | "categories" | "rrule"> {
  /** A date or a time. A week or a month stands for its last day. */
  due?: TimeInput | undefined;
  start?: TimeInput | undefined;
  /** From 1, the highest, to 9. */
  priority?: number | undefined;
  /** Makes it a subtask. */
  parentUid?: string | undefined;
  /** Minutes before it is due, or without a due time before it starts. */
  reminderMinutes?: EventFields["reminderMinutes"];
}

/** The arguments of `createTask`. */
export interface CreateTaskOptions extends Omit<EditOptions, "notifyAttendees">, TaskFields {
  title: string;
  /** Makes a retry harmless. Without it, a uid is derived that the calendar does not have yet. */
  uid?: string | undefined;
}

/** The arguments of `deleteTask`. */
export interface DeleteTaskOptions extends Omit<EditOptions, "notifyAttendees"> {
  uid: string;
}

/** The arguments of `updateTask`. */
export interface UpdateTaskOptions extends DeleteTaskOptions, TaskFields {
  /** True completes it, and false reopens it. */
  done?: boolean | undefined;
}

/** What an edit of a task gives. */
export interface TaskEditResult extends Omit<EditResult, "event"> {
  /** The task as it is now. Absent after a delete. */
  task?: Task;
}
