import { namedZone, ruleAndEndInWords } from "ics-core/internal";

/** How an item repeats, in a form that `--repeat` takes. `start` tells whether the item has a time of day. */
export function ruleText(rrule: string, start: string | undefined, timezone: string): string {
  return ruleAndEndInWords(rrule, start?.includes("T") ? namedZone(timezone) : undefined);
}
