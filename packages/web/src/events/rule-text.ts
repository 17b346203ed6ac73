import { parseRule } from "ics-core";
import type { FullEvent } from "../writes/event-writes.js";

/** The zone that an event is written in, unless it is the one on show. The days of its rule are that zone's. */
export function otherZoneOf({ as_written }: Partial<FullEvent>, shown: string | undefined): string | undefined {
  const own = as_written?.start.endsWith("Z") ? "UTC" : as_written?.timezone;
  return own === shown ? undefined : own;
}

/** A rule in words, such as `Every week on Mon, until 2027-06-01`. One that cannot be read stays as it is written. */
export function ruleText(rrule: string, start: string, timeZone: string | undefined): string {
  try {
    const rules = rrule.split("\n").map((rule) => parseRule(rule, { start, timeZone: timeZone ?? "UTC" }).describe());
    return rules.join(" and ").replace(/^e/, "E");
  } catch {
    return rrule;
  }
}
