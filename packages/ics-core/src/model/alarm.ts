import { type Component, propertyOf } from "../syntax/component.js";
import { keywordOf } from "../syntax/property.js";
import { DAY, MINUTE } from "../time/civil.js";
import { parseDuration } from "../time/values.js";
import type { AlarmJson } from "./json.js";

/** A VALARM. */
export interface Alarm {
  /** The ACTION in lower case, such as `display`, `audio` or `email`. */
  action: string;
  /** The TRIGGER as written. */
  trigger: string;
  /** What the trigger counts from. Undefined when it is a fixed time, or cannot be read. */
  anchor: "start" | "end" | undefined;
  /** Negative when the alarm comes after its anchor, and NaN when it has no anchor. */
  minutesBefore: number;
  /** Whether it has a REPEAT, and so goes off several times. */
  repeats: boolean;
  /** Apple's apps add an alarm of their own to each event that they open. It is not the user's choice. */
  isAppDefault: boolean;
}

export function readAlarm(alarm: Component): Alarm {
  const trigger = propertyOf(alarm, "TRIGGER");
  const action = keywordOf(propertyOf(alarm, "ACTION")?.value ?? "DISPLAY").toLowerCase();
  const offset = parseDuration(trigger?.value ?? "");
  return {
    action,
    trigger: trigger?.value ?? "",
    anchor: offset && (keywordOf(trigger?.parameters.get("RELATED")) === "END" ? "end" : "start"),
    minutesBefore: offset ? (0 - (offset.days * DAY + offset.ms)) / MINUTE : Number.NaN,
    repeats: Number(propertyOf(alarm, "REPEAT")?.value) > 0,
    isAppDefault: action === "none" || propertyOf(alarm, "X-APPLE-DEFAULT-ALARM") !== undefined,
  };
}

export function alarmsOf(event: Component): Alarm[] {
  return event.children.filter(({ name }) => name === "VALARM").map(readAlarm);
}

/** When an alarm goes off, such as `1d` or `15m before the end`. Plan state stores this text, so it must not change. */
export function triggerText({ trigger, anchor, minutesBefore: minutes }: Alarm): string {
  if (!anchor) return trigger;
  const isWhole = (unit: number): boolean => minutes !== 0 && minutes % unit === 0;
  const length = isWhole(1440) ? `${minutes / 1440}d` : isWhole(60) ? `${minutes / 60}h` : `${minutes}m`;
  return anchor === "end" ? `${length} before the end` : length;
}

export function alarmJson({ action, trigger, anchor, minutesBefore }: Alarm): AlarmJson {
  return { action, trigger: trigger.trim(), ...(anchor === "start" && { minutes_before: minutesBefore }) };
}
