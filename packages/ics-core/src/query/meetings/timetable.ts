import { spend } from "../../base/budget.js";
import { lowerBound } from "../../base/lists.js";
import { filesOf } from "../../model/calendar.js";
import type { CalendarFile } from "../../model/calendar-file.js";
import type { Interval } from "../../time/civil.js";
import { mergeIntervals, subtractIntervals } from "../../time/intervals.js";
import { namedZone } from "../../time/named-zones.js";
import type { Window } from "../../time/window.js";
import type { Zone } from "../../time/zone.js";
import { busyPeriodsIn, busyWithTravel } from "../free-time.js";
import { ZonedSlot } from "../slot.js";
import { parseWorkingTime, workingIntervals } from "../working-time.js";
import type { Blocker, LocalTime, MeetingSlot, MeetingSlotJson, NearMiss, Obstacle, Participant } from "./meeting.js";

/** Merged intervals that can be asked about any stretch of time. */
class IntervalSet {
  readonly #ends: number[];

  constructor(readonly intervals: readonly Interval[]) {
    this.#ends = intervals.map(({ endMs }) => endMs);
  }

  /** How much of the stretch they cover. */
  msWithin({ startMs, endMs }: Interval): number {
    let coveredMs = 0;
    for (let i = lowerBound(this.#ends, startMs); i < this.intervals.length; i++) {
      const interval = this.intervals[i] as Interval;
      if (interval.startMs >= endMs) break;
      spend(0.2);
      coveredMs += Math.min(endMs, interval.endMs) - Math.max(startMs, interval.startMs);
    }
    return coveredMs;
  }
}

/** Busy events with their travel, and VFREEBUSY periods, all with the buffer around them. */
function takenTime(files: readonly CalendarFile[], window: Window, bufferMs: number): Interval[] {
  const wide = { ...window, startMs: window.startMs - bufferMs, endMs: window.endMs + bufferMs };
  const events = busyWithTravel(files, wide);
  const taken = mergeIntervals(events.concat(...files.map((file) => busyPeriodsIn(file, wide))));
  return mergeIntervals(taken.map(({ startMs, endMs }) => ({ startMs: startMs - bufferMs, endMs: endMs + bufferMs })));
}

/** One participant's time within a window. */
export class Timetable {
  readonly name: string;
  readonly optional: boolean;
  readonly zone: Zone;
  readonly hours: readonly Interval[];
  readonly #taken: IntervalSet;
  readonly #free: IntervalSet;

  constructor(participant: Participant, window: Window, bufferMs: number) {
    const { name, calendars = [], timeZone, workingHours, workingDays, optional } = participant;
    this.name = name;
    this.optional = Boolean(optional);
    this.zone = timeZone === undefined ? window.zone : namedZone(timeZone);
    this.hours = workingIntervals(parseWorkingTime(workingHours, workingDays), this.zone, window);
    this.#taken = new IntervalSet(takenTime(filesOf(calendars), { ...window, zone: this.zone }, bufferMs));
    this.#free = new IntervalSet(subtractIntervals(this.hours, this.#taken.intervals));
  }

  /** How much of the slot is taken or outside their hours. They can come when this is 0. */
  shortfallMs(slot: Interval): number {
    return slot.endMs - slot.startMs - this.#free.msWithin(slot);
  }

  obstacleTo(slot: Interval): Obstacle | undefined {
    if (this.shortfallMs(slot) === 0) return undefined;
    return this.#taken.msWithin(slot) > 0 ? "busy" : "outside_hours";
  }
}

/** Works out everybody's local time when it is read, since most slots never are. */
export class SharedSlot extends ZonedSlot implements MeetingSlot {
  readonly #timetables: readonly Timetable[];

  constructor({ startMs, endMs }: Interval, zone: Zone, timetables: readonly Timetable[]) {
    super(startMs, endMs, zone);
    this.#timetables = timetables;
  }

  get local(): LocalTime[] {
    return this.#timetables.map((timetable) => {
      const { name, zone, optional } = timetable;
      const { start, end, weekday } = new ZonedSlot(this.startMs, this.endMs, zone).toJSON();
      const local: LocalTime = { name, timezone: zone.id, start, end, weekday };
      const obstacle = timetable.obstacleTo(this);
      if (optional) local.optional = true;
      if (obstacle) local.unavailable = obstacle;
      return local;
    });
  }

  override toJSON(): MeetingSlotJson {
    return { ...super.toJSON(), local: this.local };
  }
}

export class BlockedSlot extends SharedSlot implements NearMiss {
  get blockedBy(): Blocker[] {
    return this.local.flatMap(({ name, optional, unavailable: reason }) =>
      reason && !optional ? { name, reason } : [],
    );
  }

  override toJSON(): ReturnType<NearMiss["toJSON"]> {
    return { ...super.toJSON(), blocked_by: this.blockedBy };
  }
}
