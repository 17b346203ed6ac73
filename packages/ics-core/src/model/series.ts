import { DAY, type Interval } from "../time/civil.js";
import { formatDateOrInstant } from "../time/format.js";
import type { Recurrence } from "../time/rules/recurrence.js";
import { keyOfTime } from "../time/values.js";
import { UTC, type Zone } from "../time/zone.js";
import type { EventRecord, RecurrenceId } from "./event-record.js";
import type { Schedule } from "./schedule.js";
import { Starts } from "./starts.js";
import { Timing } from "./timing.js";

/** A master with its schedule and its overrides. */
export class Series {
  readonly overrides: EventRecord[] = [];
  /** No RDATE period is longer. */
  readonly longestPeriodMs: number = 0;
  /** Its rule, when that is plain and nothing else adds starts or moves a range of them. */
  plainRule: Recurrence | undefined = undefined;
  private starts: Starts | undefined = undefined;
  private matched: Overrides | undefined = undefined;

  constructor(
    readonly master: EventRecord,
    readonly schedule: Schedule,
  ) {
    const { rules, exclusionRules, extraDates, rulesIn } = schedule;
    if (rules.length === 1 && exclusionRules.length + extraDates.length === 0 && !rulesIn && rules[0]?.isPlain)
      this.plainRule = rules[0];
    if (extraDates.length === 0) return;
    for (const { start, end, duration } of extraDates) {
      if (end || duration)
        this.longestPeriodMs = Math.max(this.longestPeriodMs, new Timing(start, end, duration).longestMs);
    }
  }

  addOverride(override: EventRecord): void {
    this.overrides.push(override);
    if (override.recurrenceId?.following) this.plainRule = undefined;
  }

  /** False for a single event that merely has an EXDATE or an override. */
  get repeats(): boolean {
    return this.schedule.rules.length > 0 || this.schedule.extraDates.length > 0;
  }

  /** The starts as a viewer sees them. This needs the zone's offsets, so it waits until a query comes near. */
  startsFrom(viewer: Zone): Starts {
    const { timing } = this.master;
    const zone = timing.isDate ? UTC : (timing.zone ?? viewer);
    if (this.starts?.zone !== zone) {
      this.starts = new Starts(timing, this.schedule, zone);
      this.matched = undefined;
    }
    return this.starts;
  }

  overridesFrom(viewer: Zone): Overrides {
    const starts = this.startsFrom(viewer);
    this.matched ??= new Overrides(this.master, this.overrides, starts);
    return this.matched;
  }

  /** Whether the instance with this original start is excluded, or replaced by an override. */
  lacks(wall: number, key: number, viewer: Zone): boolean {
    const { byKey } = this.overridesFrom(viewer);
    return (byKey.size > 0 && byKey.has(key)) || this.startsFrom(viewer).isExcluded(wall, key);
  }

  /** Wall times between which every instance starts and ends, but for those that an override replaces. */
  wallBounds(): Interval {
    const { timing } = this.master;
    let first = timing.wall;
    let last = first;
    if (this.plainRule) {
      const endMs = Math.max(last, this.plainRule.lastWall) + timing.longestMs;
      return { startMs: first - timing.longestReversalMs, endMs };
    }
    for (const rule of this.schedule.rules) last = Math.max(last, rule.lastWall);
    for (const { start } of this.schedule.extraDates) {
      [first, last] = [Math.min(first, start.wall - DAY), Math.max(last, start.wall + DAY)];
    }
    let startMs = first - Math.max(timing.longestReversalMs, this.longestPeriodMs);
    let endMs = last + Math.max(timing.longestMs, this.longestPeriodMs);
    for (const override of this.overrides) {
      const { following, wall } = override.recurrenceId as RecurrenceId;
      if (!following) continue;
      startMs = Math.min(startMs, override.timing.wall - override.timing.longestReversalMs - 2 * DAY);
      endMs = Math.max(endMs, last + override.timing.wall - wall + override.timing.longestMs + 2 * DAY);
    }
    return { startMs, endMs };
  }
}

/**
 * The instances of a series that take their length and text from one event: the master, or a THISANDFUTURE override.
 */
export interface Segment {
  record: EventRecord;
  /** It holds the keys between these two, both left out. */
  afterKey: number;
  beforeKey: number;
  /** How far its instances are moved, on the wall clock. */
  shiftMs: number;
  /** The zone of the moved wall times; without one, the viewer's. */
  zone: Zone | undefined;
}

function segmentOf(record: EventRecord, key: number, master: EventRecord, starts: Starts): Segment {
  const { timing } = record;
  const staysTimed = !timing.isDate && !master.timing.isDate;
  const wall = staysTimed ? starts.wallOf(starts.keyOf(timing)) : timing.wall;
  const zone = staysTimed ? starts.zone : timing.zone;
  return { record, afterKey: key, beforeKey: Number.POSITIVE_INFINITY, shiftMs: wall - starts.wallOf(key), zone };
}

/** The current overrides of a series, matched to its instances. */
export class Overrides {
  readonly byKey = new Map<number, EventRecord>();
  readonly keys = new Map<EventRecord, number>();
  readonly segments: Segment[];

  constructor(master: EventRecord, overrides: readonly EventRecord[], starts: Starts) {
    const { byKey } = this;
    for (const record of overrides) {
      const key = starts.keyOfId(record.recurrenceId as RecurrenceId);
      const rival = byKey.get(key);
      if (!rival || rival.sequence <= record.sequence) byKey.set(key, record);
    }

    const [afterKey, beforeKey] = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY];
    this.segments = [{ record: master, afterKey, beforeKey, shiftMs: 0, zone: master.timing.zone }];
    const masterSequence = byKey.size > 0 ? master.sequence : 0;
    for (const [key, record] of byKey) {
      // An older override that matches no instance is left over from before the series was changed.
      if (masterSequence > 0 && record.sequence < masterSequence && !starts.has(key)) continue;
      if (record.recurrenceId?.following) this.segments.push(segmentOf(record, key, master, starts));
      // Some apps write an edit as an EXDATE and a newer override. An older override belongs to a deleted instance.
      if (!starts.isExcluded(starts.wallOf(key), key) || record.sequence > masterSequence) this.keys.set(record, key);
    }
    this.segments.sort((a, b) => a.afterKey - b.afterKey);
    this.segments.forEach((segment, index, all) => {
      segment.beforeKey = all[index + 1]?.afterKey ?? beforeKey;
    });
  }
}

/** Formats the key of an instance of the record's series. */
export function formatKey(record: EventRecord, key: number, zone: Zone): string {
  const isDate = (record.series?.master.timing ?? record.recurrenceId)?.isDate;
  return formatDateOrInstant(key, isDate === true, zone);
}

/**
 * The overrides that are shown, each with the key of its instance. Without a master, all of `records` are overrides.
 */
export function overridesInView(
  master: EventRecord | undefined,
  records: readonly EventRecord[],
  viewer: Zone,
): ReadonlyMap<EventRecord, number> {
  if (master) return master.series?.overridesFrom(viewer).keys ?? new Map();
  return new Map(records.map((record) => [record, keyOfTime(record.recurrenceId as RecurrenceId, viewer)]));
}
