import { DAY, HOUR, MINUTE, SECOND } from "./civil.js";

/** Converts between instants and the wall times of one place. */
export abstract class Zone {
  constructor(readonly id: string) {}

  abstract offsetMsAt(epochMs: number): number;

  toWall(epochMs: number): number {
    return epochMs + this.offsetMsAt(epochMs);
  }

  /** A skipped time takes the offset before the gap, and a repeated one is the first (RFC 5545 3.3.5). */
  toInstant(wall: number): number {
    const before = this.offsetMsAt(wall - DAY);
    const after = this.offsetMsAt(wall + DAY);
    if (before === after || this.offsetMsAt(wall - before) === before) return wall - before;
    return this.offsetMsAt(wall - after) === after ? wall - after : wall - before;
  }

  /** When the clock first shows this time or a later one. For a skipped time, that is the moment of the change. */
  firstInstantFrom(wall: number): number {
    let instant = this.toInstant(wall);
    while (this.toWall(instant - MINUTE) >= wall) instant -= MINUTE;
    return instant;
  }

  /** Whether a clock change skips or repeats this wall time. */
  ambiguityOf(wall: number): "skipped" | "repeated" | undefined {
    const instant = this.toInstant(wall);
    if (this.toWall(instant) !== wall) return "skipped";
    const later = wall - this.offsetMsAt(wall + DAY);
    return later !== instant && this.toWall(later) === wall ? "repeated" : undefined;
  }

  /** A wall time such that no earlier one falls at or after the instant. */
  earliestWall(epochMs: number): number {
    return epochMs + Math.min(this.offsetMsAt(epochMs - DAY), this.offsetMsAt(epochMs + DAY));
  }

  /** A wall time such that no later one falls at or before the instant. */
  latestWall(epochMs: number): number {
    return epochMs + Math.max(this.offsetMsAt(epochMs - DAY), this.offsetMsAt(epochMs + DAY));
  }
}

export class FixedZone extends Zone {
  constructor(
    id: string,
    private readonly offsetMs: number,
  ) {
    super(id);
  }

  offsetMsAt(): number {
    return this.offsetMs;
  }

  override toInstant(wall: number): number {
    return wall - this.offsetMs;
  }
}

export const UTC: Zone = new FixedZone("UTC", 0);

/** Reads `+01`, `-0330`, `+5:30` or `+00:53:28` as milliseconds; NaN when it is no offset. */
export function parseOffset(text: string): number {
  const match = /^([+\-\u2212]?)(\d\d?)(?:[:.]?(\d\d))?(?::?(\d\d))?$/.exec(text.trim());
  if (!match) return Number.NaN;
  const [hours, minutes, seconds] = [Number(match[2]), Number(match[3] ?? 0), Number(match[4] ?? 0)];
  if (hours > 23 || minutes > 59) return Number.NaN;
  const size = hours * HOUR + minutes * MINUTE + seconds * SECOND;
  return match[1] === "+" || match[1] === "" ? size : 0 - size;
}
