import type { Temporal } from "@js-temporal/polyfill";
import type { Attendee, AttendeeResponse } from "../attendee.js";
import type { EventJson } from "../json.js";

/**
 * The reading side of ical.js's `Component`, with names in lower case. It is spelt out because the declarations that
 * ical.js ships do not compile without `skipLibCheck`.
 */
export interface EventComponent {
  readonly name: string;
  hasProperty(name: string): boolean;
  getFirstPropertyValue(name?: string): unknown;
  getFirstProperty(name?: string): EventProperty | null;
  getAllProperties(name?: string): EventProperty[];
  getFirstSubcomponent(name?: string): EventComponent | null;
  getAllSubcomponents(name?: string): EventComponent[];
  /** As jCal. */
  toJSON(): unknown;
  /** As iCalendar. */
  toString(): string;
}

/** The reading side of ical.js's `Property`. */
export interface EventProperty {
  readonly name: string;
  getFirstValue(): unknown;
  getValues(): unknown[];
  getParameter(name: string): string | string[] | undefined;
  toICALString(): string;
}

/** What timed and all-day occurrences have in common. Fields are decoded when first read. */
export interface OccurrenceBase {
  /** The same in every query and zone, also when the instance is moved. */
  readonly id: string;
  readonly calendarId: string;
  readonly uid: string;
  /** Set when several events share the uid; accepted wherever a uid is. */
  readonly ref: string | undefined;
  /** Empty when the event has none. */
  readonly title: string;
  /** Epoch milliseconds. An all-day event begins at midnight in the query's zone. */
  readonly startMs: number;
  /** Epoch milliseconds, always exclusive. */
  readonly endMs: number;
  /** Whether it blocks time. */
  readonly busy: boolean;
  readonly description: string | undefined;
  readonly location: string | undefined;
  readonly organizer: Attendee | undefined;
  readonly attendees: readonly Attendee[];
  readonly categories: readonly string[];
  readonly url: string | undefined;
  /** The link that joins its call. */
  readonly meetingUrl: string | undefined;
  /** The STATUS in lower case. */
  readonly status: string | undefined;
  /** The answer of the calendar's owner. */
  readonly response: AttendeeResponse | undefined;
  readonly done: boolean;
  /** On an instance of a series, its original start: a date, or a time with its offset. */
  readonly occurrence: string | undefined;
  /** The RRULE of its series, as written. */
  readonly rrule: string | undefined;
  /**
   * A fresh ical.js `Component` of the VEVENT behind it: the override if there is one, else the master. For ical.js's
   * full type, write `component<ICAL.Component>()`.
   */
  component<Component extends EventComponent = EventComponent>(): Component;
  toJSON(): EventJson;
}

/** An occurrence with times, in the query's zone. */
export interface TimedOccurrence extends OccurrenceBase {
  readonly allDay: false;
  readonly start: Temporal.ZonedDateTime;
  readonly end: Temporal.ZonedDateTime;
}

/** An occurrence with dates. */
export interface AllDayOccurrence extends OccurrenceBase {
  readonly allDay: true;
  readonly start: Temporal.PlainDate;
  /** The last day. */
  readonly end: Temporal.PlainDate;
}

/** A single event, or one instance of a series. `allDay` tells the two kinds apart. */
export type Occurrence = TimedOccurrence | AllDayOccurrence;
