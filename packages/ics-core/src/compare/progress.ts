import type { Change, Item } from "../model/item.js";
import { differingKeys, essentialsOf, isSameMeaning, type Meaning, meaningOfItem } from "../model/meaning.js";

/** How far a change has got: not at all, in part or wholly. With `other`, somebody else has changed the item. */
export type Progress = "none" | "part" | "all" | "other";

/** Whether a provider holds what it was sent. It may add details, the organizer as a guest, and its default reminders. */
export function isStoredAsSent(sent: Item | undefined, stored: Item | undefined): boolean {
  const [a, b] = [sent, stored].map(meaningOfItem);
  if (!a || !b) return a === b;
  return differingKeys(essentialsOf(a) ?? a, essentialsOf(b) ?? b).every((key) =>
    /^(?:attendees|reminders)\b/.test(key),
  );
}

/**
 * Whether an item is as a change has sent it, and nobody has touched it since. Its provider may have reworded the
 * details that the change wrote, and named an organizer.
 */
export function isUntouchedSince(change: Change, now: Item | undefined): boolean {
  const [before = {}, after, held] = [change.before, change.after, now].map(meaningOfItem);
  if (!after || !held || !isSameMeaning(essentialsOf(after), essentialsOf(held))) return after === held;
  return differingKeys(after, held).every((key) => before[key] !== after[key] || key.startsWith("ORGANIZER"));
}

/**
 * Whether all that an item says comes from one side of a change or the other. A provider that writes the series first
 * may drop or cancel its overrides, or leave them with the series' old values, until they are written too.
 */
function isBetween(before: Meaning, after: Meaning, now: Meaning): boolean {
  const overridden = new Set(Object.keys({ ...before, ...after }).map((key) => key.split("@")[1]));
  return Object.keys({ ...before, ...after, ...now }).every((key) => {
    const [field = "", occurrence] = key.split("@");
    if (now[key] === before[key] || now[key] === after[key]) return true;
    if (occurrence === undefined) return false;
    if (now[key] === undefined) return true;
    const hasOldValue = now[key] === (before[field] ?? "") || field === "end";
    return overridden.has(occurrence) && (field === "except" || hasOldValue);
  });
}

/**
 * Tells from the item as it is `now` what became of a change whose outcome is unknown. `mayBePartial` says whether its
 * provider writes an item in several steps.
 */
export function progressOf(change: Change, now: Item | undefined, mayBePartial: boolean): Progress {
  const whole = [change.before, change.after, now].map(meaningOfItem);
  if (isSameMeaning(whole[2], whole[0])) return "none";
  if (!whole[1] || !whole[2]) return whole[1] === whole[2] ? "all" : "other";
  // Providers add and rewrite details, so those count only for a change that is about nothing else.
  const essentials = whole.map((meaning) => essentialsOf(meaning));
  const isEssential = !isSameMeaning(essentials[0], essentials[1]);
  const [before = {}, after = {}, held = {}] = isEssential ? essentials : whole;
  const changed = differingKeys(before, after);
  const hasLanded = changed.length > 0 && changed.every((key) => held[key] === after[key]);
  const hasBegun = changed.some((key) => held[key] === after[key]);
  if (mayBePartial && hasBegun && !isSameMeaning(held, after) && isBetween(before, after, held)) return "part";
  return hasLanded ? "all" : "other";
}

/** The original starts of the occurrences whose exceptions are not as a change would have them. */
export function unwrittenOccurrences({ after }: Change, now: Item | undefined): string[] {
  const [wanted = {}, held = {}] = [after, now].map((item) => essentialsOf(meaningOfItem(item)));
  return [...new Set(differingKeys(wanted, held).flatMap((key) => key.split("@")[1] ?? []))].sort();
}

/** The fields and lines that a provider has dropped from an item, or has stored with another meaning. */
export function lossesOf(sent: Item | undefined, stored: Item | undefined): string[] {
  const [a = {}, b = {}] = [sent, stored].map(meaningOfItem);
  const isLoss = (key: string): boolean => key in a || (/^[a-z]/.test(key) && !/^(?:attendees|reminders)\b/.test(key));
  return [
    ...new Set(
      differingKeys(a, b)
        .filter(isLoss)
        .map((key) => key.split("@")[0] as string),
    ),
  ];
}
