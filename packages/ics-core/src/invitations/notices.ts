import { groupBy } from "../base/lists.js";
import type { Attendee } from "../model/attendee.js";
import type { EventRecord } from "../model/event-record.js";
import { differingKeys, sharedMeaningOf } from "../model/meaning.js";
import type { Meeting, PartKey } from "./meeting.js";
import { cancelText, type Method, replyText, requestText } from "./messages.js";

/** Something that other people have to hear, for their calendars to stay in step with a change. */
export interface Notice {
  method: Method;
  from: string;
  to: string[];
  /** The first word of its subject. */
  kind: "Invitation" | "Updated" | "Cancelled" | "Accepted" | "Declined" | "Tentative" | "Unanswered";
  /** False when it brings no more than a new SEQUENCE, guest list or comment. Servers pass those over. */
  isSignificant: boolean;
  text(nowMs: number): string;
}

/** A meeting before and after a change. At least one side is there. */
export interface Sides {
  before: Meeting | undefined;
  after: Meeting | undefined;
}

/** Guests who were and are invited to the same parts, and so get the same notices. */
interface Audience {
  from: string;
  to: string[];
  had: PartKey[];
  has: PartKey[];
}

function noticesFor({ before, after }: Sides, { from, to, had, has }: Audience): Notice[] {
  const request = (kind: Notice["kind"], isSignificant = true): Notice => ({
    ...{ method: "REQUEST", from, to, kind, isSignificant },
    text: (nowMs) => requestText((after as Meeting).view(has), nowMs),
  });
  if (!before || had.length === 0) return after?.main.cancelled ? [] : [request("Invitation")];
  const cancel = (keys: readonly PartKey[], isCalledOff: boolean): Notice => ({
    ...{ method: "CANCEL", from, to, kind: "Cancelled", isSignificant: true },
    text(nowMs) {
      const sequence = Math.max(before.sequence + 1, after?.sequence ?? 0);
      const parts = (keys.includes("master") ? (["master"] as const) : keys).map((key) => before.part(key));
      return cancelText(parts, { to, sequence, isCalledOff }, nowMs);
    },
  });
  const isOff = (meeting: Meeting): boolean => meeting.records.get("master")?.cancelled === true;
  if (!after || has.length === 0 || isOff(after)) return isOff(before) ? [] : [cancel(had, !after || isOff(after))];
  if (!has.includes("master")) {
    const lost = had.filter((key) => !has.includes(key));
    if (lost.length > 0) return [cancel(lost, false), ...(had.includes("master") ? [request("Updated")] : [])];
  }

  const [was = {}, is = {}] = [before.itemOf(before.view(had)), after.itemOf(after.view(has))].map(sharedMeaningOf);
  const differing = differingKeys(was, is);
  if (differing.length === 0) return after.sequence > before.sequence ? [request("Updated", false)] : [];
  const skipped = differing
    .filter((key) => key.startsWith("except@") && key in is)
    .map((key) => key.slice("except@".length));
  const onlySkips = differing.every((key) => skipped.includes(key.split("@")[1] ?? ""));
  const keys = skipped.map(Date.parse);
  return onlySkips
    ? [
        cancel(
          keys,
          keys.every((key) => after.skipped.includes(key)),
        ),
      ]
    : [request("Updated")];
}

/**
 * What the guests of my own meeting have to hear. `counts` says for each side whether a guest who is marked as not
 * invited has the meeting all the same.
 */
export function noticesToGuests(
  sides: Sides,
  { organizer, me }: { organizer: string; me: ReadonlySet<string> },
  counts: { before: boolean; after: boolean },
): Notice[] {
  const [had, has] = [sides.before?.partsByAttendee(counts.before), sides.after?.partsByAttendee(counts.after)];
  const guests = [...new Set([...(had?.keys() ?? []), ...(has?.keys() ?? [])])].filter((address) => !me.has(address));
  const audiences = groupBy(guests, (address) => `${had?.get(address)} ${has?.get(address)}`);
  return [...audiences.values()].flatMap((to) => {
    const [first = ""] = to;
    return noticesFor(sides, { from: organizer, to, had: had?.get(first) ?? [], has: has?.get(first) ?? [] });
  });
}

const KINDS: Record<string, Notice["kind"]> = { accepted: "Accepted", declined: "Declined", tentative: "Tentative" };

/** What the organizer of somebody else's meeting has to hear: my answers that have changed. To take a part out declines it. */
export function noticesToOrganizer(
  { before, after }: Sides,
  { organizer, me }: { organizer: string; me: ReadonlySet<string> },
  restates: boolean,
): Notice[] {
  const mineIn = (record: EventRecord | undefined): Attendee | undefined =>
    record?.details.attendees.find(({ email }) => me.has(email.toLowerCase()));
  const from = [...(before?.records.values() ?? [])].map(mineIn).find(Boolean)?.email.toLowerCase();
  if (!before || !from || before.records.get("master")?.cancelled) return [];
  const [wasSkipped, isSkipped] = [new Set<PartKey>(before.skipped), new Set<PartKey>(after?.skipped)];
  const answerAt = (meeting: Meeting | undefined, skipped: Set<PartKey>, key: PartKey): Omit<Attendee, "email"> => {
    const mine = skipped.has(key) ? undefined : mineIn(meeting?.recordAt(key));
    return {
      response: mine ? (mine.response ?? "needs-action") : "declined",
      ...(mine?.comment && { comment: mine.comment }),
    };
  };
  const keys = after
    ? [...after.records.keys(), ...before.records.keys(), ...isSkipped, ...wasSkipped]
    : [...before.records.keys()];
  const answers = [...new Set(keys)].flatMap((key) => {
    const [was, is] = [answerAt(before, wasSkipped, key), answerAt(after, isSkipped, key)];
    const isSignificant = was.response !== is.response;
    const isNews = restates ? !isSkipped.has(key) : isSignificant || was.comment !== is.comment;
    return isNews ? { key, response: is.response as string, isSignificant } : [];
  });
  const [first] = answers;
  if (!first) return [];
  const text = (nowMs: number): string => {
    const parts = answers.map(({ key }) => (after?.recordAt(key) ? after : before).part(key));
    return replyText(
      parts,
      from,
      answers.map(({ response }) => response.toUpperCase()),
      nowMs,
    );
  };
  const isSignificant = answers.some((answer) => answer.isSignificant);
  return [{ method: "REPLY", from, to: [organizer], kind: KINDS[first.response] ?? "Unanswered", isSignificant, text }];
}
