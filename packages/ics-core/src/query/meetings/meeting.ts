import type { Calendar } from "../../model/calendar.js";
import type { SlotJson } from "../../model/json.js";
import type { WindowQuery } from "../../time/window.js";
import type { Slot } from "../slot.js";

/** Somebody who is to meet. */
export interface Participant {
  name: string;
  /** Without any, only their working hours count. */
  calendars?: readonly Calendar[] | undefined;
  /** The zone of their hours, and of their all-day and floating events. Defaults to the query's. */
  timeZone?: string | undefined;
  /** As for `findFreeTime`. Defaults to `09:00-17:00`. */
  workingHours?: string | undefined;
  /** Defaults to `mon-fri`. */
  workingDays?: string | undefined;
  /** The meeting can do without them. */
  optional?: boolean | undefined;
}

/** The arguments of `findMeetingTime`. A window that holds `now` starts there. */
export interface MeetingQuery extends WindowQuery {
  /** Defaults to 30. */
  durationMinutes?: number | undefined;
  /** Kept clear before and after everything busy, travel included. */
  bufferMinutes?: number | undefined;
  /** Kept clear after `now`. */
  minNoticeMinutes?: number | undefined;
  /** Slots start on a multiple of this, counted from midnight in the query's zone. Defaults to 15. */
  stepMinutes?: number | undefined;
  /** Gives only the best so many slots. Defaults to all. */
  limit?: number | undefined;
}

/** Why somebody cannot come. `busy` covers travel and buffers, and is named when both hold. */
export type Obstacle = "busy" | "outside_hours";

/** A slot on one participant's clock. */
export interface LocalTime {
  name: string;
  timezone: string;
  /** `2027-03-08T09:00:00-05:00` */
  start: string;
  end: string;
  /** Of the start: `Mon` to `Sun`. */
  weekday: string;
  optional?: true;
  /** Present when they cannot come. */
  unavailable?: Obstacle;
}

/** A required participant who cannot come. */
export interface Blocker {
  name: string;
  reason: Obstacle;
}

/** A time for a meeting, as `JSON.stringify`, the CLI and the servers give it. */
export interface MeetingSlotJson extends SlotJson {
  local: LocalTime[];
}

/** A time for a meeting. */
export interface MeetingSlot extends Slot {
  /** One for each participant, in their order. */
  readonly local: LocalTime[];
  toJSON(): MeetingSlotJson;
}

/** A time at which some required participant cannot come. */
export interface NearMiss extends MeetingSlot {
  readonly blockedBy: Blocker[];
  toJSON(): MeetingSlotJson & { blocked_by: Blocker[] };
}

/** The answer of `findMeetingTime`. */
export interface MeetingTimes {
  /** The times that suit every required participant, best first. */
  slots: MeetingSlot[];
  /** When there is no slot, up to three times that come closest. */
  nearMisses: NearMiss[];
  /** When there is no slot, why, as a sentence. */
  reason?: string;
}
