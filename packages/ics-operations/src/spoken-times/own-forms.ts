import { IcsError } from "ics-core";
import { type Moment, readMoment, type TimeContext } from "ics-core/internal";

/** What a spoken time is read against. */
export interface SpokenContext extends TimeContext {
  nowMs: number;
  /** Set when a date without a year is never in the past, as for something that is being planned. */
  looksAhead?: boolean | undefined;
  /** For a start: the wall time of its end. A date without a year is then the last one up to it. */
  endsAt?: number | undefined;
}

/** The time, when it is in one of the forms that ics-core reads. */
export function readOwnForm(text: string, context: TimeContext): Moment | undefined {
  try {
    return readMoment(text, context);
  } catch (error) {
    if (error instanceof IcsError && error.code === "invalid_argument") return undefined;
    throw error;
  }
}
