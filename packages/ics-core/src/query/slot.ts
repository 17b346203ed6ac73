import type { Temporal } from "@js-temporal/polyfill";
import type { SlotJson } from "../model/json.js";
import { MINUTE } from "../time/civil.js";
import { formatInstant, formatWeekday } from "../time/format.js";
import { toZonedDateTime } from "../time/temporal.js";
import type { Zone } from "../time/zone.js";

/** A stretch of time, in the query's zone. */
export interface Slot {
  readonly start: Temporal.ZonedDateTime;
  readonly end: Temporal.ZonedDateTime;
  readonly startMs: number;
  /** Exclusive. */
  readonly endMs: number;
  /** Whole elapsed minutes. */
  readonly minutes: number;
  toJSON(): SlotJson;
}

export class ZonedSlot implements Slot {
  readonly #zone: Zone;

  constructor(
    readonly startMs: number,
    readonly endMs: number,
    zone: Zone,
  ) {
    this.#zone = zone;
  }

  get start(): Temporal.ZonedDateTime {
    return toZonedDateTime(this.startMs, this.#zone);
  }

  get end(): Temporal.ZonedDateTime {
    return toZonedDateTime(this.endMs, this.#zone);
  }

  get minutes(): number {
    return Math.floor((this.endMs - this.startMs) / MINUTE);
  }

  toJSON(): SlotJson {
    const zone = this.#zone;
    const [start, end] = [formatInstant(this.startMs, zone), formatInstant(this.endMs, zone)];
    return { start, end, weekday: formatWeekday(zone.toWall(this.startMs)), minutes: this.minutes };
  }

  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return this.toJSON();
  }
}
