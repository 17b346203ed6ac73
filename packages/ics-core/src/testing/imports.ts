import { parseCalendar } from "../model/calendar.js";
import { unfoldText } from "../syntax/lines.js";
import { type ImportTarget, planImport } from "../transfer/import.js";

/** A component from lines that are separated by `|`. */
export const block = (name: string, ...lines: string[]): string => [`BEGIN:${name}`, ...lines, `END:${name}`].join("|");

export const event = (lines: string, uid = "a"): string => block("VEVENT", `UID:${uid}`, lines);

export const fixedZone = (tzid: string, offset: string): string =>
  block(
    "VTIMEZONE",
    `TZID:${tzid}`,
    block("STANDARD", `DTSTART:19700101T000000|TZOFFSETFROM:${offset}|TZOFFSETTO:${offset}`),
  );

/** The lines of each item that an import of `incoming` writes to a calendar that holds `held`. */
export function importedLines(incoming: string[], held: string[] = [], more: Partial<ImportTarget> = {}): string[][] {
  const calendarOf = (parts: string[]) => parseCalendar(`${block("VCALENDAR", ...parts)}|`.replaceAll("|", "\r\n"));
  const target = calendarOf(held);
  const plan = planImport([calendarOf(incoming)], { textFor: () => target, isServer: false, restamps: false, ...more });
  return plan.actions.map(({ after }) => unfoldText(new TextDecoder().decode(after.bytes)).split("\r\n"));
}
