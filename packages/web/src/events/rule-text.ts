import { parseRule } from "ics-core";

/** A rule in words, such as `Every week on Mon, until 2027-06-01`. One that cannot be read stays as it is written. */
export function ruleText(rrule: string, start: string, timeZone: string | undefined): string {
  try {
    const rules = rrule.split("\n").map((rule) => parseRule(rule, { start, timeZone: timeZone ?? "UTC" }).describe());
    return rules.join(" and ").replace(/^e/, "E");
  } catch {
    return rrule;
  }
}
