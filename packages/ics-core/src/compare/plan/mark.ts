import { fingerprint } from "../../base/text.js";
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

/**
 * The uid of a declared event. It is the same on every machine and in every attempt, so that a repeated create makes no
 * second event.
 */
export function uidFor(origin: Origin, generation = 0): string {
  return `${origin.id}-${fingerprint(`${partsOf(origin)}/${generation}`)}${UID_ENDING}`;
}

export const isDeclaredUid = (uid: string): boolean => uid.endsWith(UID_ENDING);

/**
 * The value of the mark. Its last part, the seal, is a hash of the uid, so that a copy of the event with another uid is
 * not taken for it.
 */
export function markFor(origin: Origin, uid: string): string {
  return `${FORMAT}/${partsOf(origin)}/${fingerprint(uid)}`;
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
  return mastersFirst.map(readMark).find((mark) => mark?.seal === fingerprint(records[0]?.uid ?? ""))?.origin;
}
