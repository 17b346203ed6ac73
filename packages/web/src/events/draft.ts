import { ruleEndingAt, ruleFromWords } from "ics-core/internal";
import { addDays, addMinutes, dayOf, isDay, minutesBetween, type Span, wallOf } from "../data/times.js";
import type { Fields, FullEvent } from "../writes/event-writes.js";

/** What the event form holds, as it was typed. */
export interface Draft {
  title: string;
  isAllDay: boolean;
  /** Wall times. An all-day event keeps hours too, for when it is given a time again. */
  start: string;
  end: string;
  /** A rule, or words for one. Empty for a single event. */
  repeat: string;
  /** The last day of a new rule, or empty. */
  until: string;
  location: string;
  guests: string;
  description: string;
  busy: boolean;
}

export function newDraft({ start, end }: Span): Draft {
  const isAllDay = isDay(start);
  const times = isAllDay
    ? { start: `${start}T09:00`, end: `${end}T10:00` }
    : { start: wallOf(start), end: wallOf(end) };
  const texts = { title: "", repeat: "", until: "", location: "", guests: "", description: "" };
  return { ...texts, ...times, isAllDay, busy: !isAllDay };
}

export function draftOf(event: FullEvent): Draft {
  const { title, busy, location = "", description = "", rrule = "", attendees = [] } = event;
  // A room or a guest without a mail address can be neither added nor removed, and so is left out.
  const guests = attendees.flatMap(({ email }) => (email.includes("@") ? email : [])).join(", ");
  return { ...newDraft(event), title, busy, location, description, guests, repeat: rrule };
}

/** The draft with another start, and as long as it was. */
export function startingAt(draft: Draft, start: string): Draft {
  return { ...draft, start, end: addMinutes(start, minutesBetween(draft.start, draft.end)) };
}

/** The same for a span that a grid gives, where an all-day one ends on the day after its last. */
export function spanOfGrid(start: string, end: string, isAllDay: boolean): Span {
  return isAllDay ? { start: dayOf(start), end: addDays(dayOf(end), -1) } : { start, end };
}

function spanOf({ start, end, isAllDay }: Draft): Span {
  return isAllDay ? { start: dayOf(start), end: dayOf(end) } : { start, end };
}

function ruleOf({ repeat, until }: Draft): string {
  if (repeat.trim() === "") return "";
  return until ? ruleEndingAt(ruleFromWords(repeat), { until }) : ruleFromWords(repeat);
}

/** A mail program copies a guest as `"Alves, Ana" <ana@example.com>`, so a comma between quotes parts nothing. */
function guestsOf({ guests }: Draft): string[] {
  return (guests.match(/(?:"[^"]*"|[^,;\n])+/g) ?? []).flatMap((guest) => guest.trim() || []);
}

const addressOf = (guest: string): string => (/<([^<>]*)>$/.exec(guest)?.[1] ?? guest).toLowerCase();

/** The guests of one draft whose addresses the other lacks. */
function guestsOnlyIn(draft: Draft, other: Draft): string[] {
  const addresses = guestsOf(other).map(addressOf);
  return guestsOf(draft).filter((guest) => !addresses.includes(addressOf(guest)));
}

/** The arguments that create the draft. Throws when its repeat is not understood. */
export function fieldsOf(draft: Draft): Fields & Span & { title: string } {
  const attendees = guestsOf(draft);
  return {
    title: draft.title.trim(),
    ...spanOf(draft),
    rrule: ruleOf(draft) || undefined,
    location: draft.location || undefined,
    description: draft.description || undefined,
    attendees: attendees.length > 0 ? attendees : undefined,
    busy: draft.busy,
  };
}

/**
 * The arguments that give an event another span. A move sends only its start, so that the event keeps its length when
 * it is moved across a clock change.
 */
export function retiming(from: Span, to: Span): Partial<Span> {
  const [start, end] = [wallOf(from.start), wallOf(from.end)];
  if (start === to.start) return end === to.end ? {} : { end: to.end };
  const keepsLength =
    isDay(start) === isDay(to.start) && minutesBetween(start, end) === minutesBetween(to.start, to.end);
  return keepsLength ? { start: to.start } : to;
}

/** The arguments for only what the user has changed, so that the rest stays as it is, whoever else has changed it. */
export function changesOf(before: Draft, after: Draft): Fields {
  const fields: Fields = retiming(spanOf(before), spanOf(after));
  for (const key of ["title", "location", "description"] as const)
    if (after[key] !== before[key]) fields[key] = after[key];
  if (after.busy !== before.busy) fields.busy = after.busy;
  if (after.repeat !== before.repeat || after.until !== before.until) fields.rrule = ruleOf(after);
  const [added, removed] = [guestsOnlyIn(after, before), guestsOnlyIn(before, after)];
  if (added.length > 0) fields.add_attendees = added;
  if (removed.length > 0) fields.remove_attendees = removed;
  return fields;
}
