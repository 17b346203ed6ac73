import { describeRule } from "../../time/rules/describe.js";
import { readRule, rulePartsOf, textOfParts } from "../../time/rules/rule.js";
import { ruleInWords } from "../../time/rules/words.js";
import type { Zone } from "../../time/zone.js";

/**
 * An everyday rule in words with its last day, such as `every week, until 2027-06-30`. Any other rule stays as it is
 * written. `zone` is the reader's, and an all-day series has none.
 */
export function ruleAndEndInWords(rrule: string, zone: Zone | undefined): string {
  const parts = rulePartsOf(rrule);
  const endless = textOfParts(new Map([...parts].filter(([name]) => name !== "UNTIL")));
  const isEveryday = !rrule.includes("\n") && ruleInWords(endless) !== endless && typeof readRule(rrule) !== "string";
  return isEveryday && parts.has("UNTIL") && !parts.has("COUNT") ? describeRule(parts, zone) : ruleInWords(rrule);
}
