import { shortHash } from "../base/text.js";
import { type Line, newLine } from "../edit/draft.js";
import { type Component, propertyOf } from "../syntax/component.js";

// A mark is a line that says who made an event. Its value is `FORMAT/PART/…/SEAL`, in characters that no server has a
// reason to escape. The seal is a hash of the uid, so that a duplicate with another uid is not taken for the event.

const FORMAT = "1";

export const sealOf = (uid: string): string => shortHash(uid);

export function markLine(name: string, parts: readonly string[], uid: string): Line {
  return newLine(name, {}, [FORMAT, ...parts.map(encodeURIComponent), sealOf(uid)].join("/"));
}

/** The parts of an event's mark, whether or not it was made for that event. The last is the seal. */
export function markParts(event: Component, name: string): string[] {
  const [format, ...parts] = (propertyOf(event, name)?.value ?? "").trim().split("/");
  try {
    return format === FORMAT ? parts.map(decodeURIComponent) : [];
  } catch {
    return [];
  }
}
