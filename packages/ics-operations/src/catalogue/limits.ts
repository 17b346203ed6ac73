/**
 * How much a result may hold. The transport chooses the numbers, and handlers apply them. A size in bytes is that of the
 * JSON, and `Infinity` means no limit.
 */
export interface Limits {
  /** The items on a page when the call gives no `limit`. */
  pageItems: number;
  /** A page's items, errors and warnings together, when the call gives no `limit`. */
  pageBytes: number;
  /** The size of a page when the call gives a `limit`. */
  maxPageBytes: number;
  /** The list of `errors`. A folder may hold thousands of broken files. */
  errorsBytes: number;
  /** An event's title or location, and a value in a plan. */
  textChars: number;
  /** An event's link. */
  linkChars: number;
  /** A person's name or address, and a category. */
  nameChars: number;
  /** The description in `read_event`. */
  descriptionBytes: number;
  /** Each list in `read_event`, such as the attendees. */
  detailListBytes: number;
  /** One calendar's problems in `calendar_overview`. */
  problemsBytes: number;
  /** The events of one conflict, and the actions or warnings of a plan. */
  listBytes: number;
  /** The slots or near misses of `find_meeting_time`. */
  meetingSlotsBytes: number;
  /** The changes of `check_changes`, which must leave room for its message. */
  changesBytes: number;
  /** How many conflicts a write lists. */
  conflicts: number;
  /** The size of all conflicts that a write lists. */
  conflictsBytes: number;
  /** A write's patch. */
  patchBytes: number;
  /** One line of that patch. */
  patchLineChars: number;
}

/** Keeps a result within 40 KB, which suits a model's context, unless the call asks for a longer page. */
export const AGENT_LIMITS: Limits = {
  pageItems: 100,
  pageBytes: 38_000,
  maxPageBytes: 1_000_000,
  errorsBytes: 10_000,
  textChars: 1000,
  linkChars: 4000,
  nameChars: 254,
  descriptionBytes: 14_000,
  detailListBytes: 6000,
  problemsBytes: 8000,
  listBytes: 30_000,
  meetingSlotsBytes: 34_000,
  changesBytes: 28_000,
  conflicts: 10,
  conflictsBytes: 16_000,
  patchBytes: 8000,
  patchLineChars: 500,
};

/** Gives whole lists and whole texts. */
export const NO_LIMITS: Limits = unlimited(AGENT_LIMITS);

function unlimited(limits: Limits): Limits {
  const result = { ...limits };
  for (const key of Object.keys(result) as (keyof Limits)[]) result[key] = Infinity;
  return result;
}
