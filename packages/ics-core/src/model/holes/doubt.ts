import { spend } from "../../base/budget.js";
import type { Section } from "../../syntax/indexing/outline.js";
import { ALL_TIME, DAY, type Interval } from "../../time/civil.js";
import { parseDuration, parseTimeText } from "../../time/values.js";
import { UTC, type Zone } from "../../time/zone.js";
import type { CalendarFile } from "../calendar-file.js";
import { legibleLastStart, legibleLengthMs, legibleTime } from "./legible.js";
import type { LooseLine } from "./loose-lines.js";

const STEPS_PER_TIME = 30;
const CUT_SHORT = /^(?:\d{1,7}|\d{8}T\d{1,5})$/;

/** Works out the stretch of time that a damaged event may take, from whatever is legible in its lines. */
export class Doubt {
  /** The zone of the times that name none. Undefined when others do, since these may then have lost theirs. */
  private readonly floatingZone: Zone | undefined;
  private readonly starts: Interval;

  constructor(
    private readonly file: CalendarFile,
    private readonly section: Section,
    private readonly lines: readonly LooseLine[],
    viewer: Zone,
  ) {
    const isAnyZoned = this.named("DTSTART", "DTEND", "FREEBUSY").some(hasZone);
    this.floatingZone = isAnyZoned ? undefined : (file.zones.floatingZone(section) ?? viewer);
    const starts = this.named("DTSTART").map((line) => this.instantsOf(line.value, line));
    this.starts = starts.length > 0 ? spanning(starts) : ALL_TIME;
  }

  /** From its earliest possible start to the latest possible end of its last instance. */
  get whole(): Interval {
    const first = this.first();
    const lengthMs = first.endMs - first.startMs;
    const lastStarts = this.named("RRULE")
      .filter(({ value }) => value.trim() !== "")
      .map(({ value }) => legibleLastStart(value, this.starts.endMs) + lengthMs);
    // A THISANDFUTURE override gives its time and its length to all later instances.
    if (this.named("RECURRENCE-ID").some(({ isRange }) => isRange)) lastStarts.push(Number.POSITIVE_INFINITY);
    const instances = [first, ...lastStarts.map((endMs) => ({ startMs: first.startMs, endMs }))];
    return spanning([...instances, ...this.listed(lengthMs, () => true)]);
  }

  /** The stretches of those RDATEs and FREEBUSY periods that cannot be read. All of them, if their line cannot. */
  unreadDates(lineIsDamaged: boolean): Interval[] {
    const { startMs, endMs } = this.first();
    const isUnread = (item: string): boolean => {
      const [start = "", end] = item.split("/");
      return !parseTimeText(start) || (end !== undefined && !parseTimeText(end) && !parseDuration(end));
    };
    const unread = this.listed(endMs - startMs, (item) => lineIsDamaged || isUnread(item));
    return unread.length > 0 ? unread : this.listed(endMs - startMs, () => true);
  }

  private named(...names: string[]): LooseLine[] {
    return this.lines.filter(({ name }) => names.includes(name));
  }

  private first(): Interval {
    const { starts } = this;
    const ends = this.named("DTEND")
      .map((line) => this.instantsOf(line.value, line).endMs)
      // An end that lies before the start is not the one that was meant.
      .map((endMs) => (endMs < starts.startMs ? Number.POSITIVE_INFINITY : endMs));
    if (ends.length < Math.max(1, this.named("DTSTART").length)) {
      const lengths = this.named("DURATION").map(({ value }) => legibleLengthMs(value));
      for (const lengthMs of lengths.length > 0 ? lengths : [DAY]) ends.push(starts.endMs + lengthMs);
    }
    return { startMs: starts.startMs, endMs: ends.reduce((a, b) => Math.max(a, b)) };
  }

  private listed(lengthMs: number, wanted: (item: string) => boolean): Interval[] {
    return this.named("RDATE", "FREEBUSY").flatMap((line) =>
      (line.value.match(/[^\\,]+/g) ?? []).filter(wanted).map((item) => {
        const [first = "", second] = item.split(/\/(.*)/s);
        const { startMs, endMs } = this.instantsOf(first, line);
        // A list that stops in the middle of a time may have had more.
        if (line.value.endsWith(item) && CUT_SHORT.test(item)) return { startMs, endMs: Number.POSITIVE_INFINITY };
        if (second === undefined) return { startMs, endMs: endMs + lengthMs };
        const end = /^P/i.test(second) ? endMs + legibleLengthMs(second) : this.instantsOf(second, line).endMs;
        return { startMs, endMs: end < startMs ? Number.POSITIVE_INFINITY : end };
      }),
    );
  }

  /** A time whose zone is in doubt too is given a day more on each side. */
  private instantsOf(value: string, { tzid }: LooseLine): Interval {
    spend(STEPS_PER_TIME);
    const walls = legibleTime(value);
    if (walls === ALL_TIME) return walls;
    const isUtc = /Z$/i.test(value.trim()) || parseTimeText(value)?.form === "utc";
    const zone = isUtc ? UTC : tzid ? this.file.zones.resolve(tzid, this.section).zone : this.floatingZone;
    if (!zone) return { startMs: walls.startMs - DAY, endMs: walls.endMs + DAY };
    return { startMs: zone.toInstant(walls.startMs), endMs: zone.toInstant(walls.endMs) };
  }
}

const hasZone = ({ tzid, value }: LooseLine): boolean => tzid !== undefined || /Z|[=/]/i.test(value);

function spanning(intervals: readonly Interval[]): Interval {
  return intervals.reduce((a, b) => ({ startMs: Math.min(a.startMs, b.startMs), endMs: Math.max(a.endMs, b.endMs) }));
}
