import { TASK_LIST_MARK } from "../model/task.js";
import { CALENDAR_HEAD, textLine } from "../syntax/content-line.js";
import { ianaZone } from "../time/named-zones.js";
import { writeTimeZone } from "../time/vtimezone/write-zone.js";
import { UTC } from "../time/zone.js";

/** What a VCALENDAR says about itself. */
interface CalendarHead {
  name?: string | undefined;
  isTaskList?: boolean | undefined;
  /** The zone of its floating times. */
  timeZone?: string | undefined;
  /** The zones to write a VTIMEZONE for, and the instant from which they must be right. Only IANA zones get one. */
  zones?: { names: Iterable<string>; fromMs: number };
}

/** A whole VCALENDAR around `components`, which are lines that end in CRLF. */
export function writeCalendarText({ name, isTaskList, timeZone, zones }: CalendarHead, components = ""): string {
  const definitions = [...(zones?.names ?? [])]
    .filter((zone) => (ianaZone(zone) ?? UTC) !== UTC)
    .map((zone) => writeTimeZone(zone, zones?.fromMs ?? 0));
  const head = CALENDAR_HEAD + textLine("X-WR-CALNAME", name) + textLine("X-WR-TIMEZONE", timeZone);
  return `${head}${isTaskList ? `${TASK_LIST_MARK}\r\n` : ""}${definitions.join("")}${components}END:VCALENDAR\r\n`;
}
