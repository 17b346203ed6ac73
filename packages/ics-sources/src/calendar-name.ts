import type { IcsError } from "ics-core";
import { icsError, invalidArgument, oneLine, quote } from "ics-core/internal";

const MAX_NAME_CHARS = 60;

/** Gives `team-offsite` for "Team offsite", and undefined for a name without a letter or digit. */
export function calendarSlug(name: string): string | undefined {
  return name
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}_]+/gu)
    ?.join("-")
    .normalize("NFC");
}

/** The display name of a new calendar, and the name of its file or the last part of its address. */
export function checkCalendarName(given: string): { name: string; slug: string } {
  const name = given.trim();
  const slug = calendarSlug(name);
  if (slug && oneLine(name) === name && name.length <= MAX_NAME_CHARS) return { name, slug };
  throw invalidArgument(
    `${quote(given)} cannot name a calendar. Use up to ${MAX_NAME_CHARS} characters on one line, with a letter or digit.`,
  );
}

/** The error of a restore that finds another calendar where the deleted one was. */
export function placeTaken(place: string): IcsError {
  const message = `Another calendar is at ${quote(place)} now, and was left as it is. Move or delete it first.`;
  return icsError("conflict", message);
}

const EXTENSION = /\.(?:ics|ical|icalendar|ifb)$/i;

/** Hidden files and what tools leave behind, such as the `._work.ics` that macOS puts beside `work.ics`. */
export function isClutter(name: string): boolean {
  return (name.startsWith(".") && name !== "." && name !== "..") || name === "__MACOSX" || name === "node_modules";
}

export function isCalendarName(name: string): boolean {
  return EXTENSION.test(name);
}

/** Gives each path, written with `/`, the id `ID/NAME`. A second file of one name keeps its extension. */
export function calendarIds(sourceId: string): (path: string) => string {
  const taken = new Set<string>();
  return (path) => {
    const full = `${sourceId}/${oneLine(path).normalize("NFC")}`;
    let id = full.replace(EXTENSION, "");
    for (let attempt = 1; taken.has(id); attempt++) id = attempt === 1 ? full : `${full}-${attempt}`;
    taken.add(id);
    return id;
  };
}
