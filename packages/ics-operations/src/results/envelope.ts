import type { ErrorCode } from "ics-core/internal";
import * as z from "zod";

/** A calendar that is missing from an answer, in whole or in part, or whose replica is out of date. */
export type CalendarError = z.infer<ReturnType<typeof calendarErrorSchema>>;

/** What every result carries. */
export interface Envelope {
  now: string;
  timezone: string;
  complete: boolean;
  errors: CalendarError[];
  warnings?: string[] | undefined;
  /** A read has it only when it says how a spoken time was read. */
  assumed?: string[] | undefined;
}

function calendarErrorSchema() {
  return z.object({
    calendar_id: z.string(),
    code: z.string() as z.ZodType<ErrorCode, ErrorCode>,
    class: z.enum(["transient", "conflict", "auth", "fatal"]),
    message: z.string(),
    stale_since: z.string().optional(),
  });
}

/** The output schema of an operation whose own fields are `shape`. */
export function resultSchema<Shape extends z.ZodRawShape>(shape: Shape) {
  // A result that always has `assumed` declares it itself.
  const optional = { assumed: z.array(z.string()).optional() };
  return z.object({
    now: z.string(),
    timezone: z.string(),
    complete: z.boolean(),
    errors: z.array(calendarErrorSchema()),
    warnings: z.array(z.string()).optional(),
    ...(optional as Omit<typeof optional, keyof Shape>),
    ...shape,
  });
}

export function windowSchema() {
  return z.object({ start: z.string(), end: z.string().describe("Exclusive") });
}

export function slotSchema() {
  return z.object({ start: z.string(), end: z.string(), weekday: z.string(), minutes: z.number() });
}

/** The fields beside a list that takes `limit` and `cursor`. */
export function pageFields() {
  return { total: z.number(), next_cursor: z.string().optional() };
}
