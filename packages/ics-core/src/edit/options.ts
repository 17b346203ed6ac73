import type { AttendeeResponse } from "../model/attendee.js";
import type { Calendar } from "../model/calendar.js";
import type { AlarmJson, ExceptionJson } from "../model/json.js";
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

/** Somebody with an address. A name from a form is safer here than inside `Name <address>`. */
export interface Person {
  email: string;
  name?: string | undefined;
}

/** An attendee to write. One that was read from an event will do. */
export interface Guest extends Person {
  /** Defaults to `required`. Somebody who is `informed` gets the event, and is not expected to come. */
  role?: "required" | "optional" | "informed" | "chair" | undefined;
  /** Short for the role `optional`. */
  optional?: boolean | undefined;
  /** Defaults to `needs-action`, and for the organizer to `accepted`. */
  response?: AttendeeResponse | undefined;
  /** Whether an answer is asked for. By default it is, until there is one. */
  rsvp?: boolean | undefined;
  type?: "individual" | "group" | "resource" | "room" | "unknown" | undefined;
  /** What they wrote with their answer. */
  comment?: string | undefined;
}

/** An alarm to write. It needs `minutesBefore` or `at`. */
export interface AlarmFields {
  /** A negative number is after. */
  minutesBefore?: number | undefined;
  /** What the minutes count from. Defaults to the start, and for a task that is due to `end`, its due time. */
  from?: "start" | "end" | undefined;
  /** A fixed time, as a `Date` or as text with an offset. */
  at?: TimeInput | undefined;
  /** Defaults to `display`. */
  action?: "display" | "audio" | "email" | undefined;
  /** The text of the notice or the mail. */
  description?: string | undefined;
  /** The subject of the mail. */
  title?: string | undefined;
  /** Who gets the mail. Defaults to the calendar's owner, else to the organizer. */
  attendees?: readonly (string | Person)[] | undefined;
}

/** The value of a property, with its parameters if it has any. */
export type PropertyValue = string | number | { value: string; parameters?: Readonly<Record<string, string>> };

/**
 * Properties that have no field, by name: `{ "X-ROOM": "4", CLASS: "PRIVATE" }`. A list writes several lines. Text is
 * escaped for you.
 */
export type Properties = Readonly<Record<string, PropertyValue | readonly PropertyValue[] | undefined>>;

/** What can be said about an event. In an update, a field that is left out stays, and `""` or `[]` clears one. */
export interface EventFields {
  title?: string | undefined;
  /** A date makes an all-day event. */
  start?: TimeInput | undefined;
  /** Of an all-day event, its last day. */
  end?: TimeInput | undefined;
  /** Instead of `end`. */
  durationMinutes?: number | undefined;
  /** True makes an all-day event of the days that `start` and `end` touch in the zone. */
  allDay?: boolean | undefined;
  description?: string | undefined;
  location?: string | undefined;
  /** `shop@example.com`, `Shop <shop@example.com>` or an object. With attendees, it defaults to the calendar's `me`. */
  organizer?: string | Person | undefined;
  /** Each is `ana@example.com`, `Ana <ana@example.com>` or an object. Those who are invited already keep their answers. */
  attendees?: readonly (string | Guest)[] | undefined;
  /** Such as `FREQ=WEEKLY;BYDAY=MO,WE;COUNT=10`. */
  rrule?: string | undefined;
  busy?: boolean | undefined;
  status?: "confirmed" | "tentative" | "cancelled" | "" | (string & {}) | undefined;
  /** From 1, the highest, to 9. */
  priority?: number | undefined;
  categories?: readonly string[] | undefined;
  /** A link to more about the event. */
  url?: string | undefined;
  /**
   * Minutes before the start: one reminder or several. They replace the event's plain reminders. Any other alarm, such
   * as a mail or one after the start, stays and is named in a warning. `""` or `[]` removes every alarm.
   */
  reminderMinutes?: number | readonly number[] | "" | undefined;
  /** Every alarm, in place of `reminderMinutes`. Those that `getEvent` gave will do. */
  alarms?: readonly (AlarmFields | AlarmJson)[] | undefined;
  /** In an update, those that are not named stay. */
  properties?: Properties | undefined;
}

/** One occurrence that differs from its series. A field that is left out is the series'. */
export type Override<Fields> = Omit<Fields, "rrule"> & {
  /** Its original start. A date names that day's. */
  occurrence: TimeInput;
  sequence?: number | undefined;
};

/** What can be said about an event or a task as a whole. */
export interface ItemFields<Fields> {
  /** The occurrences that the rule skips. A date skips all of that day. Those that `getEvent` gave will do. */
  exceptions?: readonly (TimeInput | ExceptionJson)[] | undefined;
  /** In an update, occurrences that are not named stay as they are. */
  overrides?: readonly Override<Fields>[] | undefined;
  /** The version. Guests' apps take an update or a cancellation only with a higher one. In an update, the least. */
  sequence?: number | undefined;
}

/** A whole event. Without an end, it lasts 60 minutes, or one day from a date. */
export interface NewEvent extends EventFields, ItemFields<EventFields> {
  title: string;
  start: TimeInput;
  /** Without it, a uid is derived from all that the event says. */
  uid?: string | undefined;
}

/** The arguments of `createEvent`. A `uid` makes a retry harmless. */
export interface CreateEventOptions extends EditOptions, NewEvent {}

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
export interface UpdateEventOptions extends DeleteEventOptions, EventFields, ItemFields<EventFields> {
  /** Instead of `attendees`, which replaces the whole list. */
  addAttendees?: readonly (string | Guest)[] | undefined;
  removeAttendees?: readonly (string | Person)[] | undefined;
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
export interface TaskFields extends Omit<EventFields, "end" | "durationMinutes" | "allDay" | "busy" | "status"> {
  /** A date or a time. A week or a month stands for its last day. */
  due?: TimeInput | undefined;
  start?: TimeInput | undefined;
  /** True completes it, and false reopens it. */
  done?: boolean | undefined;
  /** Instead of `done`. */
  status?: "needs-action" | "in-process" | "completed" | "cancelled" | "open" | "done" | "all" | undefined;
  /** Makes it a subtask. */
  parentUid?: string | undefined;
  /** Minutes before it is due, or without a due time before it starts. */
  reminderMinutes?: EventFields["reminderMinutes"];
  alarms?: readonly AlarmFields[] | undefined;
}

/** A whole task. */
export interface NewTask extends TaskFields, ItemFields<TaskFields> {
  title: string;
  /** Without it, a uid is derived from all that the task says. */
  uid?: string | undefined;
}

/** The arguments of `createTask`. A `uid` makes a retry harmless. */
export interface CreateTaskOptions extends EditOptions, NewTask {}

/** The arguments of `deleteTask`. */
export interface DeleteTaskOptions extends Omit<EditOptions, "notifyAttendees"> {
  uid: string;
}

/** The arguments of `updateTask`. */
export interface UpdateTaskOptions extends DeleteTaskOptions, EditOptions, TaskFields {
  /** The instances that the rule skips. A date skips all of that day. */
  exceptions?: readonly TimeInput[] | undefined;
  /** The least version that it is to have. */
  sequence?: number | undefined;
}

/** What an edit of a task gives. */
export interface TaskEditResult extends Omit<EditResult, "event"> {
  /** The task as it is now. Absent after a delete. */
  task?: Task;
}
