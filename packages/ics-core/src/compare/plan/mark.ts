import { digest } from "../../base/text.js";
import type { EventRecord } from "../../model/event-record.js";
import { propertyOf } from "../../syntax/component.js";

/** Its value is `FORMAT/PROJECT/CALENDAR/ID/SEAL`, in characters that no server has a reason to escape. */
export const MARK = "X-ICS-DECLARED";
const FORMAT = "1";
const UID_ENDING = "@declared.ics";

/** Who declared an event. */
export interface Origin {
  project: string;
  calendar: string;
  id: string;
}

const partsOf = ({ project, calendar, id }: Origin): string =>
  [project, calendar, id].map(encodeURIComponent).join("/");

/** The same on every machine and every try, so that a repeated create makes no second event. */
export function uidFor(origin: Origin, generation = 0): string {
  return `${origin.id}-${digest(`${partsOf(origin)}/${generation}`)}${UID_ENDING}`;
}

export const isDeclaredUid = (uid: string): boolean => uid.endsWith(UID_ENDING);

/** The seal ties the mark to one uid. A copy of the event takes the mark along, but gets another uid. */
export function markFor(origin: Origin, uid: string): string {
  return `${FORMAT}/${partsOf(origin)}/${digest(uid)}`;
}

/** The mark on an event, whether or not it was made for that event. */
export function readMark(record: EventRecord): { origin: Origin; seal: string } | undefined {
  const [format, ...parts] = (propertyOf(record.decode(), MARK)?.value ?? "").trim().split("/");
  if (format !== FORMAT || parts.length !== 4) return undefined;
  try {
    const [project = "", calendar = "", id = "", seal = ""] = parts.map(decodeURIComponent);
    return { origin: { project, calendar, id }, seal };
  } catch {
    return undefined;
  }
}

/** Who declared the event with these records, if one of them has a mark that was made for it. */
export function originOf(records: readonly EventRecord[]): Origin | undefined {
  const mastersFirst = records.toSorted((a, b) => Number(Boolean(a.recurrenceId)) - Number(Boolean(b.recurrenceId)));
  return mastersFirst.map(readMark).find((mark) => mark?.seal === digest(records[0]?.uid ?? ""))?.origin;
}
