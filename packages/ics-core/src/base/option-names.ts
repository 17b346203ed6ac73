// The one table of the names that people give options by mistake, in a part for each kind of call. A name that is a real
// option of another function is not listed as a mistake, since programs share one object between calls.

import type { Misnomer, Misnomers } from "./misnomers.js";

type Test = NonNullable<Misnomer["matters"]>;

const always: Test = () => true;

/** Tells a time from the address or the place that `from` and `to` may also be. */
const isTime: Test = (value) =>
  typeof value === "string"
    ? /^\s*(?:[+-]?\d|(?:now|today|tomorrow|yesterday|next|this|last|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b)[^@]*$/i.test(
        value,
      )
    : typeof value === "number" || /Date|Temporal/.test(Object.prototype.toString.call(value));

const isTimedAllDay: Test = (value, { start }) =>
  value === true && start !== undefined && !/^\d{4}-\d\d-\d\d$/.test(String(start));

const hasEndlessRule: Test = (_, { rrule }) => Boolean(rrule) && !/\b(?:COUNT|UNTIL)=/i.test(String(rrule));

export const VIEW_NAMES: Misnomers = {
  timeZone: "tz tzid",
  now: "",
};

export const READ_NAMES: Misnomers = {
  id: "",
  me: "myEmail myEmails",
  allDay: "",
  ignore: "ignoreUids",
  onError: "",
};

/** For the functions of ics-sources. */
export const FETCH_NAMES: Misnomers = {
  timeoutMs: { names: "timeout", advice: "Give it in milliseconds." },
  maxBytes: "maxSize",
  headers: "",
  signal: "abortSignal",
};

export const CACHE_NAMES: Misnomers = {
  ttlMs: { names: "ttl maxAge", matters: always, advice: "Give it in milliseconds." },
  maxStaleMs: { names: "maxStale", matters: always, advice: "Give it in milliseconds." },
  cacheDir: "cacheDirectory cacheFolder",
};

const hasNoEnd: Test = (_, { end, days }) => end === undefined && days === undefined;

export const WINDOW_NAMES: Misnomers = {
  start: { names: "from after since startDate startTime timeMin", matters: isTime },
  end: {
    names: "to before until endDate endTime timeMax",
    matters: (value, options) => isTime(value, options) && hasNoEnd(value, options),
  },
  days: { matters: hasNoEnd },
  onError: "",
};

export const AGENDA_NAMES: Misnomers = {
  includeCancelled: "includeCanceled showCancelled",
};

export const SEARCH_NAMES: Misnomers = {
  query: { names: "q text search keyword keywords term", matters: (value, { regex }) => Boolean(value) && !regex },
  regex: "regexp pattern",
  attendee: "",
  location: "",
};

export const LOOKUP_NAMES: Misnomers = {
  uid: "",
  // An event as JSON has `calendar_id` beside its `uid`, and is a good query.
  calendarId: { matters: (_, { title }) => title === undefined },
};

export const NEXT_NAMES: Misnomers = {
  start: { names: "from after since", matters: isTime },
  count: "max maxResults",
};

const IN_MINUTES = "Give it as a number of minutes.";

export const SLOT_NAMES: Misnomers = {
  durationMinutes: { names: "duration slotMinutes slotDuration", advice: IN_MINUTES },
  bufferMinutes: { names: "buffer", advice: IN_MINUTES },
  minNoticeMinutes: { names: "minNotice noticeMinutes", advice: IN_MINUTES },
  stepMinutes: { names: "step slotInterval", advice: IN_MINUTES },
};

export const HOURS_NAMES: Misnomers = {
  workingHours: { names: "hours workHours businessHours", advice: "Write them as 09:00-17:00." },
  workingDays: { names: "workDays weekdays businessDays", advice: "Write them as mon-fri." },
};

export const FREE_TIME_NAMES: Misnomers = {
  workingHoursZone: "workingHoursTimeZone workingHoursTz",
  extraBusy: "busyTimes",
  includeTravel: { matters: always },
};

export const MEETING_NAMES: Misnomers = {
  limit: "max maxResults",
};

export const PARTICIPANT_NAMES: Misnomers = {
  calendars: { names: "calendar", advice: "It is a list." },
  optional: "isOptional",
};

export const CONFLICT_NAMES: Misnomers = {
  includeAllDay: "",
  includeFree: "",
};

export const EXPORT_NAMES: Misnomers = {
  busyOnly: "onlyBusy",
};

export const TASK_QUERY_NAMES: Misnomers = {
  dueBefore: { names: "dueBy before", matters: isTime },
  query: "q search",
  status: { names: "includeDone includeCompleted", advice: 'It is "open", "done" or "all".' },
};

const NOTIFY = "notify sendUpdates sendNotifications";

export const EDIT_NAMES: Misnomers = {
  uid: "",
  ifVersion: "ifMatch expectedVersion",
  notifyAttendees: NOTIFY,
};

export const UPDATE_NAMES: Misnomers = {
  scope: "",
  addAttendees: "addGuests",
  removeAttendees: "removeGuests",
};

export const MOVE_NAMES: Misnomers = {
  newStart: { names: "start to", matters: isTime },
  // With a `start`, an `end` is that of a window or of the event as it was read.
  newEnd: { names: "end", matters: (_, { start }) => start === undefined },
};

export const ANSWER_NAMES: Misnomers = {
  response: "status partstat answer",
  comment: "note",
};

export const RULE_NAMES: Misnomers = {
  start: "dtstart startDate",
  timeZone: "zone",
  includeStart: { names: "includeDtstart compatible", matters: always },
  COUNT: { instead: "Write it in the rule's text, as in FREQ=DAILY;COUNT=10." },
  UNTIL: { names: "endDate", instead: "Write it in the rule's text, as in FREQ=DAILY;UNTIL=20271231." },
  FREQ: {
    names: "byweekday byday bymonth bymonthday byyearday byweekno bysetpos byhour byminute bysecond wkst",
    matters: (value) => !Array.isArray(value) || value.length > 0,
    instead: "Write it in the rule's text, as in FREQ=WEEKLY;BYDAY=FR.",
  },
  allDay: { matters: isTimedAllDay, instead: "Give the start as a date, such as 2027-03-08." },
  INTERVAL: { instead: "Write it in the rule's text, as in FREQ=DAILY;INTERVAL=2." },
  EXDATE: { names: "exdates exceptions exclude", instead: "Add a line such as EXDATE:20270315 to the rule's text." },
  RDATE: { names: "rdates", instead: "Add a line such as RDATE:20270316 to the rule's text." },
};

export const OCCURRENCE_NAMES: Misnomers = {
  occurrence: "recurrenceId originalStart",
};

/** The fields that events and tasks share. */
export const FIELD_NAMES: Misnomers = {
  uid: "",
  title: "summary",
  start: { names: "dtstart startDate startTime startsAt", matters: isTime },
  description: "",
  location: "",
  organizer: "organiser",
  attendees: {
    names: "attendee guests invitees",
    // The `attendee` of a search is text, and `guests` may be their number.
    matters: (value) => Array.isArray(value) && value.length > 0,
  },
  categories: "category",
  url: "",
  status: "",
  priority: "",
  sequence: "",
  rrule: { names: "repeating recurrence recurrenceRule", advice: "It is text, such as FREQ=WEEKLY;COUNT=10." },
  UNTIL: { matters: hasEndlessRule, instead: "Write it in the rrule, as in FREQ=DAILY;UNTIL=20271231." },
  RDATE: { names: "rdates", instead: "Extra dates are not written. Make an event for each." },
  exceptions: "exdate exdates exclude except",
  overrides: "recurrences",
  reminderMinutes: { names: "reminder reminders alarm", advice: "Give minutes before the start, or use alarms." },
  alarms: "",
  properties: { names: "x", matters: (value) => typeof value === "object", advice: 'Write { "X-ROOM": "4" }.' },
  CLASS: {
    names: "classification visibility",
    matters: (value) => /^(?:private|confidential)$/i.test(String(value)),
    instead: 'Use properties: { CLASS: "PRIVATE" }.',
  },
  ATTACH: { names: "attachments", instead: 'Use properties: { ATTACH: ["https://example.com/a.pdf"] }.' },
  GEO: { instead: 'Use properties: { GEO: "52.52;13.405" }.' },
  floating: { instead: "Times are written with their zone. Give a timeZone." },
};

const hasNoLength: Test = (_, { end, durationMinutes }) => end === undefined && durationMinutes === undefined;

export const EVENT_NAMES: Misnomers = {
  end: {
    names: "dtend endDate endTime endsAt",
    matters: (value, options) => isTime(value, options) && hasNoLength(value, options),
  },
  durationMinutes: { names: "duration", matters: hasNoLength, advice: IN_MINUTES },
  allDay: { names: "isAllDay fullDay isFullDay", matters: isTimedAllDay },
  busy: { names: "transparency transp busystatus", advice: "It is true or false." },
};

export const TASK_NAMES: Misnomers = {
  due: "dueDate dueAt deadline",
  done: {
    names: "isDone completed",
    matters: (value) => typeof value === "boolean" || value instanceof Date,
    advice: "It is true or false.",
  },
  // A task as JSON has `parent_uid` and a `version`, and may be handed back with a change.
  parentUid: { names: "parent", matters: (_, { version }) => version === undefined },
};

/** For the items of `writeCalendar`. In an edit, `id`, `count` and `attendee` may be meant for another call. */
export const LISTED_NAMES: Misnomers = {
  attendees: { names: "attendee", advice: "It is a list." },
  COUNT: { matters: hasEndlessRule, instead: "Write it in the rrule, as in FREQ=DAILY;COUNT=10." },
  uid: { names: "id", advice: "It is text, and should be unique in the world, such as 42@example.com." },
  stamp: { names: "dtstamp timestamp", matters: (value) => value instanceof Date, instead: "Pass now in the options." },
  CREATED: {
    names: "lastModified",
    matters: (value) => value instanceof Date,
    instead: 'Use properties: { CREATED: "20270308T140000Z" }, or "LAST-MODIFIED".',
  },
};

export const LISTED_EVENT_NAMES: Misnomers = {
  due: { instead: "An event has a start. Put a task in the list tasks." },
};

export const LISTED_TASK_NAMES: Misnomers = {
  due: "end",
  durationMinutes: { names: "duration", instead: "A task has no length. Give a start and a due time." },
  allDay: { matters: (value, { due }) => value === true && due instanceof Date, instead: "Give due as 2027-03-08." },
  occurrence: { instead: "Give the whole task, with overrides." },
};

/** `writeCalendar` lets a server mail guests by default, so here a `false` is what matters. */
export const WRITE_NAMES: Misnomers = {
  notifyAttendees: { names: NOTIFY, matters: always },
};

export const PERSON_NAMES: Misnomers = {
  email: "address mailto mail",
  name: "cn displayName",
};

export const GUEST_NAMES: Misnomers = {
  response: "status partstat responseStatus",
  type: "cutype",
  scheduleAgent: { instead: "Pass notifyAttendees in the options." },
  x: { instead: "A guest takes no parameters of your own. Put them in the event's properties." },
  sentBy: {
    names: "delegatedTo delegatedFrom delegatesTo delegatesFrom",
    instead: "Delegation is not written. List the delegate as a guest.",
  },
};

export const ALARM_NAMES: Misnomers = {
  minutesBefore: {
    names: "trigger triggerBefore triggerAfter minutes before",
    matters: (_, { at }) => at === undefined,
    advice: "Give minutes, not seconds, or a fixed time as at.",
  },
  action: "type",
  from: "relatesTo related",
  title: "summary",
  repeat: { instead: "List an alarm for each time." },
};

export const CALENDAR_FIELD_NAMES: Misnomers = {
  name: "title calName",
  events: "event items",
  tasks: "todos",
  prodId: "productId",
  refreshMinutes: { names: "ttl refreshInterval", advice: "Give minutes, not seconds." },
  properties: { names: "x", advice: 'Write { "X-ROOM": "4" }.' },
  COLOR: { instead: 'Use properties: { COLOR: "teal" }.' },
  SOURCE: { instead: 'Use properties: { SOURCE: "https://example.com/a.ics" }.' },
  start: { instead: "An event goes in the list events." },
};
