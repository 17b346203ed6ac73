import { type Calendar, IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import type { Reading, Store } from "ics-sources/internal";
import type { PersonConfig } from "../configuration/config.js";
import type { ConfiguredSource } from "./source.js";

/** A calendar that a call is about, or a source whose calendars could not be listed. */
export interface ChosenCalendar {
  id: string;
  kind: string;
  source: ConfiguredSource;
  /** Absent when it is mine. */
  owner: PersonConfig | undefined;
  /** Absent exactly when listing failed. */
  store?: Store | undefined;
  /** Present once it has been read. With `error` too, the calendar is cut off or an older copy. */
  reading?: Reading | undefined;
  error?: IcsError | undefined;
}

export const STATUSES = ["ok", "stale", "partial", "error"] as const;
export type Status = (typeof STATUSES)[number];

const MAX_NAMED_FAILURES = 5;

export function statusOf({ reading, error }: ChosenCalendar): Status {
  if (!reading) return "error";
  if (!error) return "ok";
  return reading.staleSince === undefined ? "partial" : "stale";
}

/** Whether events may be missing from it. An older copy is whole. */
export function hasHoles(chosen: ChosenCalendar): boolean {
  return ["error", "partial"].includes(statusOf(chosen));
}

/** Whether it is a folder or account without calendars. Reads count that as an error, lest it look like a free week. */
export function isEmptySource({ error }: ChosenCalendar): boolean {
  return error?.code === "empty_folder" || error?.code === "empty_source";
}

/** The calendars that were read. Throws when there is none, so that unreadable never looks empty or free. */
export function requireReadable(allChosen: readonly ChosenCalendar[]): Calendar[] {
  const calendars: Calendar[] = [];
  for (const { reading } of allChosen) if (reading) calendars.push(reading.calendar);
  if (calendars.length > 0) return calendars;
  throw failureOf(allChosen);
}

/** One error for the calendars that failed. It keeps their code and class when they agree. */
export function failureOf(allChosen: readonly ChosenCalendar[], opening?: string): IcsError {
  const failures = allChosen.flatMap(({ id, error }) => (error ? [{ id, error }] : []));
  const [first] = failures;
  if (!first) return icsError("no_calendars", "Every calendar belongs to somebody under people. Name one to read it.");
  const reasons = failures.slice(0, MAX_NAMED_FAILURES).map(({ id, error }) => `${id}: ${error.message}`);
  if (failures.length > MAX_NAMED_FAILURES) reasons.push(`${failures.length - MAX_NAMED_FAILURES} more failed.`);
  const { code, class: errorClass } = first.error;
  return new IcsError(
    failures.every(({ error }) => error.code === code) ? code : "calendars_unreadable",
    (opening ?? (failures.length === 1 ? "" : "No calendar could be read. ")) + reasons.join(" "),
    {
      class: failures.some(({ error }) => error.class === "transient") ? "transient" : errorClass,
      calendarId: failures.length === 1 ? first.id : undefined,
    },
  );
}
