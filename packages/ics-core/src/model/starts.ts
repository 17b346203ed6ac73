import { spend } from "../base/budget.js";
import { lowerBound } from "../base/lists.js";
import { DAY, dayOfWall, midnightOf, SECOND } from "../time/civil.js";
import { dayBegunAt } from "../time/local-midnight.js";
import type { Recurrence } from "../time/rules/recurrence.js";
import type { TimeValue } from "../time/values.js";
import { UTC, type Zone } from "../time/zone.js";
import type { Schedule } from "./schedule.js";
import type { ListedTime } from "./time-reader.js";
import { Timing } from "./timing.js";

/** An RDATE in the terms of its series. */
interface ExtraStart {
  wall: number;
  key: number;
  period: Timing | undefined;
}

/** A time without a zone of its own follows DTSTART, whatever X-WR-TIMEZONE says. */
function withoutFileZone(time: TimeValue): TimeValue {
  return time.floats ? { wall: time.wall, zone: undefined, isDate: time.isDate } : time;
}

/** Takes one start, with its length when it is a period, and returns whether to go on. */
export type StartVisitor = (wall: number, key: number, period: Timing | undefined) => boolean;

/**
 * The original starts of a series whose wall times are in one zone. A *key* names an instance: the instant of its
 * start, or in an all-day series the wall time of its midnight.
 */
export class Starts {
  readonly rules: readonly Recurrence[];
  private readonly extras: readonly ExtraStart[];
  private readonly extraWalls: readonly number[];
  private readonly excludedKeys = new Set<number>();
  private readonly excludedDays = new Set<number>();
  /** DTSTART is an instance unless every rule ends before it. */
  private readonly hasFirst: boolean;

  constructor(
    private readonly first: Timing,
    private readonly schedule: Schedule,
    readonly zone: Zone,
  ) {
    this.rules = schedule.rulesIn?.(zone) ?? schedule.rules;
    spend(5 + 5 * (schedule.extraDates.length + schedule.excludedDates.length));
    this.hasFirst = this.rules.length === 0 || this.rules.some((rule) => !rule.endsBeforeStart);
    this.extras = schedule.extraDates.map((time) => this.extraStart(time)).sort((a, b) => a.wall - b.wall);
    this.extraWalls = this.extras.map(({ wall }) => wall);
    for (const time of schedule.excludedDates) {
      if (time.isDate) this.excludedDays.add(dayOfWall(time.wall));
      else this.excludedKeys.add(this.keyOf(time));
    }
  }

  get extraKeys(): number[] {
    return this.extras.map(({ key }) => key);
  }

  /**
   * The keys that the EXDATEs name. A date on a timed series names that day's instances, up to `mostPerDay` of them.
   */
  keysOfExdates(mostPerDay = Number.POSITIVE_INFINITY): number[] {
    const keys = [...this.excludedKeys];
    for (const day of this.excludedDays) {
      const limit = keys.length + mostPerDay;
      if (this.first.isDate) keys.push(day * DAY);
      else this.forEach(day * DAY, (day + 1) * DAY - 1, (_, key) => keys.push(key) < limit);
    }
    return keys;
  }

  /** The key that an EXDATE or RECURRENCE-ID names. On a timed series, a date names that day's first instance. */
  keyOf(time: TimeValue): number {
    if (this.first.isDate) {
      if (time.zone !== UTC || time.floats) return midnightOf(time.wall);
      return dayBegunAt(time.wall, { producer: this.schedule.producer, isInstance: (day) => this.has(day) });
    }
    if (!time.isDate) return (withoutFileZone(time).zone ?? this.zone).toInstant(time.wall);
    return this.firstKeyOn(time.wall) ?? this.keyAt(this.atUsualTime(time.wall));
  }

  /** The key that a RECURRENCE-ID names. A midnight that is no instance stands for its date, as Outlook writes it. */
  keyOfId(time: TimeValue): number {
    const key = this.keyOf(time);
    if (this.first.isDate || time.isDate) return key;
    const midnight = [time.wall, this.wallOf(key)].find((wall) => wall === midnightOf(wall));
    return midnight === undefined || this.has(key) ? key : (this.firstKeyOn(midnight) ?? key);
  }

  wallOf(key: number): number {
    return this.first.isDate ? key : this.zone.toWall(key);
  }

  /**
   * Visits each start from `fromWall` to `toWall` once, excluded ones too, in no set order; and RDATEs up to
   * `periodReachMs` beyond, since a period has a length of its own. False when the visitor stopped it.
   */
  forEach(fromWall: number, toWall: number, visitor: StartVisitor, periodReachMs = 0): boolean {
    const { first, extras, schedule } = this;
    spend(2);
    const seen = schedule.mayRepeat ? new Set<number>() : undefined;
    let firstKey: number | undefined;
    const visit: StartVisitor = seen
      ? (wall, key, period) => {
          spend(2);
          // A set is much quicker with small integers, which seconds from the first start are.
          firstKey ??= key;
          return seen.size === seen.add((key - firstKey) / SECOND).size || visitor(wall, key, period);
        }
      : visitor;
    for (let i = lowerBound(this.extraWalls, fromWall - periodReachMs); i < extras.length; i++) {
      const { wall, key, period } = extras[i] as ExtraStart;
      if (wall > toWall + periodReachMs) break;
      spend(2);
      if (!visit(wall, key, period)) return false;
    }
    const visitWall = (wall: number): boolean => visit(wall, this.keyAt(wall), undefined);
    if (this.hasFirst && first.wall >= fromWall && first.wall <= toWall && !visitWall(first.wall)) return false;
    for (const rule of this.rules) {
      if (!rule.forEach(Math.max(fromWall, first.wall + 1), toWall, visitWall)) return false;
    }
    return true;
  }

  has(key: number): boolean {
    const { first, zone } = this;
    const [fromWall, toWall] = first.isDate ? [key, key] : [zone.earliestWall(key), zone.latestWall(key)];
    return !this.forEach(fromWall, toWall, (_, found) => found !== key);
  }

  isExcluded(wall: number, key: number): boolean {
    const { excludedKeys, excludedDays, schedule } = this;
    if (excludedKeys.size > 0 && excludedKeys.has(key)) return true;
    if (excludedDays.size > 0 && excludedDays.has(dayOfWall(wall))) return true;
    for (const rule of schedule.exclusionRules) if (rule.includes(wall)) return true;
    return false;
  }

  private firstKeyOn(midnight: number): number | undefined {
    let found: number | undefined;
    this.forEach(midnight, midnight + DAY - 1, (_, key) => {
      found = key;
      return false;
    });
    return found;
  }

  private keyAt(wall: number): number {
    return this.first.isDate ? wall : this.zone.toInstant(wall);
  }

  private atUsualTime(midnight: number): number {
    return midnight + this.first.wall - midnightOf(this.first.wall);
  }

  private extraStart({ start, end, duration }: ListedTime): ExtraStart {
    const isPeriod = Boolean(end ?? duration) && start.isDate === this.first.isDate;
    const period = isPeriod ? new Timing(withoutFileZone(start), end && withoutFileZone(end), duration) : undefined;
    const time = period ?? start;
    const isDay = time.isDate || this.first.isDate;
    const key = isDay ? this.keyAt(this.atUsualTime(midnightOf(time.wall))) : this.keyOf(time);
    return { wall: this.wallOf(key), key, period };
  }
}
