import { Temporal } from "@js-temporal/polyfill";
import { dateOfDay, dayOfWall } from "./civil.js";
import type { Zone } from "./zone.js";

export function toZonedDateTime(epochMs: number, zone: Zone): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(epochMs).toZonedDateTimeISO(zone.id);
}

export function toPlainDate(wall: number): Temporal.PlainDate {
  const { year, month, day } = dateOfDay(dayOfWall(wall));
  return new Temporal.PlainDate(year, month, day);
}
