import { contentLine, type EventContent, icsError, shortHash } from "ics-core/internal";
import type { GoogleEvent } from "./event.js";

/** The prefix of our private properties. Its number is the version of their format. */
const OURS = "ics1.";
const MARKS = `${OURS}marks.`;
/**
 * Marks an exception that was set back to what its series says, because Google has no call that removes an exception.
 */
export const PLAIN_KEY = `${OURS}plain`;
const UID_KEY = `${OURS}uid`;

/** Google silently truncates a longer value. */
const MOST_VALUE_CHARS = 1024;
const MOST_PROPERTIES = 300;
const MOST_BYTES = 32_000;
const MARK_NAME = /^X-ICS-[A-Z\d-]+$/;

type Properties = Record<string, string>;

/** The private properties that hold an event's X-ICS- properties: one ASCII text, cut into numbered pieces. */
export function markProperties(marks: EventContent["marks"]): Properties {
  if (marks.length === 0) return {};
  // Spaces are escaped too, since one at the edge of a piece might be trimmed.
  const text = JSON.stringify(marks).replace(
    /[^!-~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const pieces = text.match(new RegExp(`.{1,${MOST_VALUE_CHARS}}`, "g")) ?? [];
  return Object.fromEntries(pieces.map((piece, index) => [MARKS + index, piece]));
}

export function markKeysOf(event: GoogleEvent): string[] {
  return Object.keys(event.extendedProperties?.private ?? {}).filter((key) => key.startsWith(MARKS));
}

/** The event's X-ICS- lines. If another program has damaged the stored text, there are none. */
export function markLines(event: GoogleEvent): string {
  const stored = event.extendedProperties?.private;
  let text = "";
  for (let index = 0; stored?.[MARKS + index] !== undefined; index++) text += stored[MARKS + index];
  if (text === "") return "";
  try {
    const marks: EventContent["marks"] = JSON.parse(text);
    return marks.map((mark) => (MARK_NAME.test(mark[0]) ? contentLine(...mark) : "")).join("");
  } catch {
    return "";
  }
}

/** The private properties that other programs have set. */
export function foreignProperties(event: GoogleEvent | undefined): Properties {
  const entries = Object.entries(event?.extendedProperties?.private ?? {});
  return Object.fromEntries(entries.filter(([key]) => !key.startsWith(OURS)));
}

/** Refuses marks that would not fit beside what other programs keep on the event. */
export function checkRoom(marks: EventContent["marks"], event?: GoogleEvent): void {
  const sets = [markProperties(marks), foreignProperties(event), event?.extendedProperties?.shared ?? {}];
  const entries = sets.flatMap((set) => Object.entries(set));
  const bytes = new TextEncoder().encode(entries.flat().join("")).length;
  if (marks.length === 0 || (entries.length < MOST_PROPERTIES && bytes <= MOST_BYTES)) return;
  throw icsError(
    "too_large",
    `Google keeps at most ${MOST_PROPERTIES} extra properties and 32 kB of them for an event, and the X-ICS- properties do not fit. Shorten them.`,
  );
}

const aliasPrefix = (uid: string): string => `ics${shortHash(uid)}`;

/**
 * Google keeps the uid of a deleted event taken, even after the event can no longer be restored. The uid then lives on
 * in a private property, of an event whose id is derived from it. Each `generation` is another id.
 */
export function aliasOf(uid: string, generation: number): { id: string; properties: Properties } | undefined {
  if (uid.length > MOST_VALUE_CHARS) return undefined;
  return { id: aliasPrefix(uid) + generation, properties: { [UID_KEY]: uid } };
}

/** The uid that an alias stands for. A copy of the event has another id, and so does not claim it. */
export function aliasedUid({ id, extendedProperties }: GoogleEvent): string | undefined {
  const uid = extendedProperties?.private?.[UID_KEY];
  return uid !== undefined && id.startsWith(aliasPrefix(uid)) && !id.includes("_") ? uid : undefined;
}
