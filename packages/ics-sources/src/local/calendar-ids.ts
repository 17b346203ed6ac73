import { oneLine } from "ics-core/internal";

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
