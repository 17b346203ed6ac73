import type { Attendee, AttendeeResponse } from "./attendee.js";

/** An occurrence as `JSON.stringify`, the CLI and the servers give it. */
export interface EventJson {
  calendar_id: string;
  uid: string;
  /** Present when several events share the uid; accepted wherever a uid is. */
  ref?: string;
  title: string;
  /** Of the start: `Mon` to `Sun`. */
  weekday: string;
  /** `2027-03-08T14:00:00+01:00`, or `2027-03-08` when all-day. */
  start: string;
  /** Like `start`. When all-day, the last day. */
  end: string;
  all_day: boolean;
  busy: boolean;
  location?: string;
  description?: string;
  organizer?: Attendee;
  /** The first few. */
  attendees?: Attendee[];
  /** How many attendees there are, when `attendees` is cut. */
  attendees_total?: number;
  categories?: string[];
  meeting_url?: string;
  /** The STATUS in lower case. */
  status?: string;
  /** The answer of the calendar's owner. */
  response?: AttendeeResponse;
  /** Somebody else has invited the owner, who has not answered. */
  unanswered?: true;
  done?: true;
  /** On an instance of a series, its original start. */
  occurrence?: string;
}

/** A free stretch of time. */
export interface SlotJson {
  start: string;
  end: string;
  weekday: string;
  minutes: number;
}

/** Events that overlap, and the stretch in which at least two of them run. */
export interface ConflictJson extends SlotJson {
  events: EventJson[];
}

/** A reminder. */
export interface AlarmJson {
  /** `display`, `audio` or `email`. */
  action: string;
  /** The TRIGGER as written. */
  trigger: string;
  /** Present when the trigger is relative to the start. */
  minutes_before?: number;
}

/** An instance that differs from its series. */
export interface ExceptionJson {
  /** The original start. */
  occurrence: string;
  kind: "excluded" | "cancelled" | "changed";
  /** Present when the change also holds for every later instance. */
  following?: true;
  title?: string;
  start?: string;
  end?: string;
}

/** Everything about one event or series. `start` and `end` are those of its first instance; no list is cut. */
export interface EventDetailsJson extends EventJson {
  url?: string;
  alarms?: AlarmJson[];
  /** The RRULE as written; several are joined by line feeds. */
  rrule?: string;
  /** Starts added by RDATE. */
  extra_dates?: string[];
  exceptions?: ExceptionJson[];
  /** The times in the file's own words. */
  as_written: { start: string; end?: string; duration?: string; timezone?: string };
  sequence: number;
  /** Changes whenever the event or one of its exceptions does. */
  version: string;
}
