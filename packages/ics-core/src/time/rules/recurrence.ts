import { spend } from "../../base/budget.js";
import { lowerBound } from "../../base/lists.js";
import { DAY, dayOfWall, LAST_WALL, midnightOf, SECOND } from "../civil.js";
import { lastDayUntil } from "../local-midnight.js";
import type { TimeValue } from "../values.js";
import type { Zone } from "../zone.js";
import { isSubDaily, mostPerDay, Pattern } from "./pattern.js";
import type { Rule } from "./rule.js";

/** Takes one wall time, and returns whether to go on. */
type WallVisitor = (wall: number) => boolean;

/** The last wall time that UNTIL allows when it is compared on the wall clock. */
function untilWall({ until }: Rule, start: TimeValue): number {
  if (!until) return LAST_WALL;
  const midnight = midnightOf(until.wall);
  const written = until.wall + (until.offsetMs ?? 0);
  if (!start.isDate) return until.form === "date" ? midnight + DAY - 1 : start.zone ? until.wall : written;
  if (until.offsetMs !== undefined) return midnightOf(written);
  return until.form === "utc" ? lastDayUntil(until.wall) : midnight;
}

/** The wall times that one rule generates from one start. */
export class Recurrence {
  /** No instance is later than this wall time. With COUNT, it becomes exact once the instances have been counted. */
  lastWall: number;
  /** Whether it only picks days, on which it fires at the start's time of day. Nearly all real rules do. */
  readonly isPlain: boolean;
  private readonly startWall: number;
  /** A UTC UNTIL on a zoned series is an instant, which only this zone can compare. */
  private readonly untilZone: Zone | undefined;
  private readonly until: number;
  private knownPattern: Pattern | undefined = undefined;
  /** How much of COUNT is left after the wall times up to `countedTo`. */
  private remaining: number;
  private countedTo: number;

  /** With `startCounts`, the start uses up one of COUNT whether or not the rule generates it, as in an event. */
  constructor(
    private readonly rule: Rule,
    private readonly start: TimeValue,
    startCounts = false,
  ) {
    this.startWall = start.wall;
    this.untilZone = rule.until?.form === "utc" && !start.isDate ? start.zone : undefined;
    this.until = untilWall(rule, start);
    this.isPlain =
      !isSubDaily(rule.frequency) && !(rule.byHour ?? rule.byMinute ?? rule.bySecond ?? rule.bySetPos ?? rule.skip);
    this.remaining = rule.count === undefined ? Number.POSITIVE_INFINITY : rule.count - Number(startCounts);
    this.countedTo = startCounts ? start.wall : start.wall - 1;
    this.lastWall = this.remaining === 0 ? start.wall : Math.min(LAST_WALL, this.until + (this.untilZone ? DAY : 0));
  }

  /** Whether UNTIL lies before the start. */
  get endsBeforeStart(): boolean {
    return this.isPastUntil(this.startWall);
  }

  /**
   * Counts the instances if the rule has a COUNT, and returns `lastWall`. It is `LAST_WALL` for a rule without an end.
   */
  finalWall(): number {
    this.countTo(this.lastWall);
    return this.lastWall;
  }

  /** Visits the instances from `fromWall` to `toWall`, both included, in order. False when the visitor stopped it. */
  forEach(fromWall: number, toWall: number, visit: WallVisitor): boolean {
    spend(1);
    const from = Math.max(fromWall, this.startWall);
    if (from > Math.min(toWall, this.lastWall)) return true;
    this.countTo(Math.min(toWall, this.lastWall));
    const to = Math.min(toWall, this.lastWall);
    return this.pattern.forEachDay(dayOfWall(from), dayOfWall(to), (day, seconds) => {
      const midnight = day * DAY;
      for (let i = from > midnight ? lowerBound(seconds, (from - midnight) / SECOND) : 0; i < seconds.length; i++) {
        const wall = midnight + (seconds[i] as number) * SECOND;
        if (wall > to) break;
        spend(1);
        if (!this.isPastUntil(wall) && !visit(wall)) return false;
      }
      return true;
    });
  }

  /**
   * For a plain rule, writes the start and the later instances from `fromWall` to `toWall` into `walls`, and returns
   * how many there are. It is quicker than `forEach`, above all before the runtime has optimized either.
   */
  listInto(walls: number[], fromWall: number, toWall: number): number {
    const { startWall } = this;
    if (toWall < startWall || fromWall > this.lastWall) return 0;
    if (this.rule.count !== undefined) this.countTo(Math.min(toWall, this.lastWall));
    const startDay = dayOfWall(startWall);
    const timeMs = startWall - startDay * DAY;
    const toDay = dayOfWall(Math.min(toWall, this.lastWall) - timeMs);
    const fromDay = Math.max(startDay, dayOfWall(fromWall - timeMs - 1) + 1);
    const { pattern } = this;
    const mayEnd = toWall > this.until - DAY;
    let count = 0;
    for (let day = fromDay; day <= toDay; day++) {
      if (day !== startDay) day = pattern.nextDay(day, toDay);
      if (day > toDay) break;
      const wall = day * DAY + timeMs;
      if (!mayEnd || !this.isPastUntil(wall)) walls[count++] = wall;
    }
    spend(1 + count + (Math.max(0, toDay - fromDay) >> 3));
    return count;
  }

  includes(wall: number): boolean {
    return !this.forEach(wall, wall, () => false);
  }

  /** The pattern is built on first use, because most series of an old calendar are over and never need one. */
  private get pattern(): Pattern {
    this.knownPattern ??= new Pattern(this.rule, this.start);
    return this.knownPattern;
  }

  private isPastUntil(wall: number): boolean {
    if (!this.untilZone) return wall > this.until;
    return wall > this.until - DAY && this.untilZone.toInstant(wall) > this.until;
  }

  /**
   * COUNT is counted once, and only as far as a query asks and only if it could run out by then. When the pattern
   * repeats, one cycle is counted and then multiplied.
   */
  private countTo(wall: number): void {
    if (!Number.isFinite(this.remaining) || wall <= this.countedTo) return;
    if (this.remaining > (dayOfWall(wall) - dayOfWall(this.countedTo) + 1) * mostPerDay(this.rule)) return;
    const cycleMs = this.pattern.cycleDays * DAY;
    if (wall - this.countedTo > 3 * cycleMs) {
      // The first day is counted apart, because it may begin in the middle.
      this.countDaysTo(this.countedTo + 1);
      const before = this.remaining;
      this.countDaysTo(this.countedTo + cycleMs);
      if (this.remaining === 0) return;
      const perCycle = before - this.remaining;
      const affordable = perCycle === 0 ? Number.POSITIVE_INFINITY : Math.ceil(this.remaining / perCycle) - 1;
      const cycles = Math.min(affordable, Math.floor((wall - this.countedTo) / cycleMs));
      this.remaining -= cycles * perCycle;
      this.countedTo += cycles * cycleMs;
    }
    this.countDaysTo(wall);
  }

  private countDaysTo(wall: number): void {
    if (this.remaining === 0 || wall <= this.countedTo) return;
    const from = this.countedTo + 1;
    this.pattern.forEachDay(dayOfWall(from), dayOfWall(wall), (day, seconds) => {
      const first = from > day * DAY ? lowerBound(seconds, (from - day * DAY) / SECOND) : 0;
      const last = seconds[first + this.remaining - 1];
      if (last !== undefined) this.lastWall = Math.min(this.lastWall, day * DAY + last * SECOND);
      this.remaining = Math.max(0, this.remaining - (seconds.length - first));
      // The budget may stop the walk after any day, and the next query goes on from there.
      this.countedTo = (day + 1) * DAY - 1;
      return this.remaining > 0;
    });
    this.countedTo = midnightOf(wall) + DAY - 1;
  }
}
