import { type Component, propertyOf } from "../syntax/component.js";
import { keywordOf } from "../syntax/property.js";
import { DAY } from "../time/civil.js";
import { parseDuration } from "../time/values.js";

/** How long before the start an alarm goes off; NaN when it is not set in that way. */
export function leadMsOf(alarm: Component | undefined): number {
  const trigger = alarm && propertyOf(alarm, "TRIGGER");
  if (keywordOf(trigger?.parameters.get("RELATED")) === "END") return Number.NaN;
  const offset = parseDuration(trigger?.value ?? "");
  return offset ? 0 - (offset.days * DAY + offset.ms) : Number.NaN;
}
