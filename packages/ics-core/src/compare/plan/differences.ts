import { differingKeys, type Meaning } from "../../model/meaning.js";

/** One field that differs. A side that lacks the field is left out. */
export interface Difference {
  field: string;
  /** The original start of the occurrence that it is about. */
  occurrence?: string | undefined;
  before?: string | undefined;
  after?: string | undefined;
  /** Somebody changed this field on the live side since it was recorded. */
  drifted?: true | undefined;
}

const ORDER = ["file", "project", "title", "start", "end", "timezone", "rrule", "location", "description"];

function compareKeys(a: string, b: string): number {
  const sortable = (key: string): string => {
    const [field = "", at = ""] = key.split("@");
    const group = at === "" ? 0 : field === "except" ? 1 : 2;
    return `${group} ${at} ${ORDER.includes(field) ? ORDER.indexOf(field) : field}`;
  };
  return sortable(a) < sortable(b) ? -1 : 1;
}

/** The series' own fields first, then its exceptions by date. With `recorded`, `before` is the live side. */
export function differencesOf(before: Meaning = {}, after: Meaning = {}, recorded?: Meaning): Difference[] {
  const keys = differingKeys(before, after);
  return keys.sort(compareKeys).map((key) => {
    const [field = "", at] = key.split("@");
    const drifted = recorded && recorded[key] !== before[key] ? true : undefined;
    return { field, occurrence: field === "except" ? undefined : at, before: before[key], after: after[key], drifted };
  });
}
