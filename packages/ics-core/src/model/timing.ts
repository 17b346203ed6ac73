import { DAY, type Interval, midnightOf } from "../time/civil.js";
import { type Duration, instantOf, type TimeValue } from "../time/values.js";
import { UTC, type Zone } from "../time/zone.js";

const hasOwnZone = ({ zone, floats }: TimeValue): boolean => zone !== undefined && !floats;

/** When only one of an event's start and end has a zone, both have it. */
function withZoneOf(other: TimeValue | undefined, time: TimeValue): TimeValue {
  if (time.isDate || hasOwnZone(time) || !other || !hasOwnZone(other)) return time;
  return { wall: time.wall, zone: other.zone, isDate: false, floats: false };
}

/** When an event starts and how long it lasts. */
export class Timing implements TimeValue {
  wall: number;
  readonly zone: Zone | undefined;
  readonly isDate: boolean;
  /** The length is these wall-clock days, and then `ms` of elapsed time. */
  private days = 0;
  private ms = 0;
  /**
   * Set while the length depends on a zone's offsets. Until those are looked up, `ms` is the difference on the clock.
   */
  private end: TimeValue | undefined = undefined;

  /** An `end` wins over a `duration`. An end before the start is swapped with it. */
  constructor(writtenStart: TimeValue, writtenEnd: TimeValue | undefined, duration: Duration | undefined) {
    const start = withZoneOf(writtenEnd, writtenStart);
    const end = writtenEnd && withZoneOf(writtenStart, writtenEnd);
    this.wall = start.wall;
    this.zone = start.zone;
    this.isDate = start.isDate;
    const lengthMs = end ? end.wall - start.wall : duration ? duration.days * DAY + duration.ms : 0;
    const endZone = end && !end.isDate ? end.zone : start.zone;
    if (start.isDate) {
      if (lengthMs < 0) this.wall = midnightOf(start.wall + lengthMs);
      this.days = Math.max(1, Math.ceil(Math.abs(lengthMs) / DAY));
    } else if (end && endZone !== start.zone) {
      this.ms = Math.abs(lengthMs);
      this.end = end;
    } else {
      if (lengthMs < 0) this.wall += lengthMs;
      this.days = Math.abs(end || !duration ? 0 : duration.days);
      this.ms = Math.abs(lengthMs) - this.days * DAY;
      if (end && endZone !== UTC) this.end = { wall: this.wall + this.ms, zone: endZone, isDate: false };
    }
  }

  /** No instance lasts longer, whatever the zones. */
  get longestMs(): number {
    return this.days * DAY + this.ms + (this.days > 0 || this.end ? 2 * DAY : 0);
  }

  /** No instance begins earlier than its start by more than this: an end in another zone may turn out to come first. */
  get longestReversalMs(): number {
    return this.end ? (this.end.zone === this.zone ? DAY : this.longestMs) : 0;
  }

  /** The end of the instance that starts at `wall` in `zone`, which is the instant `startMs`. It may be before that. */
  endOf(wall: number, startMs: number, zone: Zone, viewer: Zone): number {
    if (this.days > 0) return zone.toInstant(wall + this.days * DAY) + this.ms;
    return startMs + this.lengthFrom(viewer);
  }

  /** The length of an instance, negative when its end comes first. Wall-clock days count a day extra, to be safe. */
  lengthFrom(viewer: Zone): number {
    if (this.days > 0) return (this.days + 1) * DAY + this.ms;
    return this.end ? this.elapsedMs(this.end, viewer) : this.ms;
  }

  /** The instants of the event's own start and end. For a series, those of its first instance. */
  intervalFrom(viewer: Zone): Interval {
    const zone = this.zone ?? viewer;
    const startMs = zone.toInstant(this.wall);
    const endMs = this.endOf(this.wall, startMs, zone, viewer);
    return { startMs: Math.min(startMs, endMs), endMs: Math.max(startMs, endMs) };
  }

  private elapsedMs(end: TimeValue, viewer: Zone): number {
    const ms = instantOf(end, viewer) - instantOf(this, viewer);
    if (this.zone && end.zone && ms >= 0) {
      this.ms = ms;
      this.end = undefined;
    }
    return ms;
  }
}
