import { propertyOf, readComponent } from "../syntax/component.js";
import { type Calendar, fileOf, optionsOf, parseCalendar } from "./calendar.js";
import { uidsOf } from "./item.js";
import { partsOf } from "./part.js";

/** The METHOD that makes a calendar a message about its events, such as `REQUEST`. */
export function methodOf(calendar: Calendar): string | undefined {
  return fileOf(calendar).outline.sections.find(({ method }) => method !== undefined)?.method;
}

/** The calendar with a METHOD line in each VCALENDAR that has none. A `method` that is not one word is ignored. */
export function withMethod(calendar: Calendar, method: string): Calendar {
  const { bytes, outline } = fileOf(calendar);
  const ends = outline.sections.flatMap((section) => (section.method === undefined && section.closingLine) || []);
  if (ends.length === 0 || !/^[a-z-]+$/i.test(method)) return calendar;
  // The line goes last, so that problems keep their line numbers.
  const line = new TextEncoder().encode(`METHOD:${method.toUpperCase()}\r\n`);
  const result = new Uint8Array(bytes.length + ends.length * line.length);
  for (const [index, start] of [0, ...ends].entries()) {
    const at = start + index * line.length;
    if (index > 0) result.set(line, at - line.length);
    result.set(bytes.subarray(start, ends[index]), at);
  }
  return parseCalendar(result, optionsOf(calendar));
}

/** A text that two calendars share when they are about the same versions of the same items and occurrences. */
export function topicOf(calendar: Calendar): string {
  const file = fileOf(calendar);
  const versions = uidsOf(calendar).flatMap((uid) =>
    partsOf(file, uid).map((part) => {
      const component = readComponent(file.bytes, part);
      const [occurrence, sequence] = ["RECURRENCE-ID", "SEQUENCE"].map((name) => propertyOf(component, name)?.value);
      return JSON.stringify([uid, occurrence?.trim(), Number(sequence) || 0]);
    }),
  );
  return versions.sort().join();
}
