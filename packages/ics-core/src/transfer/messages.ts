import { IcsError } from "../base/ics-error.js";
import { oneLine, quote } from "../base/text.js";
import { answerUpdate, writeAnswer } from "../edit/answer.js";
import { addressOf } from "../edit/attendees.js";
import { Draft, newLine } from "../edit/draft.js";
import { EventEdit } from "../edit/event-edit.js";
import { COMMENT_PARAMETER } from "../model/attendee.js";
import { fileOf, parseCalendar } from "../model/calendar.js";
import { partsOf } from "../model/part.js";
import { plainLines } from "../model/spelling.js";
import { propertiesOf, propertyOf } from "../syntax/component.js";
import { keywordOf, type Property, unescapeText } from "../syntax/property.js";
import { formatBasic, formatDateOrInstant } from "../time/format.js";
import { parseTimeText } from "../time/values.js";
import { type Carrier, revised, writeCancelled } from "./carrier.js";
import { carriedOf, compareVersions, type Decision, isCancelled, type Version } from "./versions.js";

// What an iTIP message (RFC 5546) does to the event that it is about.

export function organizerOf(versions: readonly Version[]): string | undefined {
  const [line] = versions.flatMap(({ component }) => propertyOf(component, "ORGANIZER") ?? []);
  return line && addressOf(line);
}

/** Whether each component of a message names the organizer of the held event, or leaves that to another. */
export function hasSameOrganizer(message: readonly Version[], held: readonly Version[]): boolean {
  const named = message.flatMap((version) => organizerOf([version]) ?? []);
  const organizer = organizerOf(held);
  return named.length === 0 ? organizer === undefined : named.every((address) => address === organizer);
}

/** The held version of an instance, which is the master unless it has an override. */
function heldFor({ key }: Version, held: readonly Version[]): Version | undefined {
  return held.find((it) => it.key === key) ?? held.find((it) => it.key === undefined);
}

function lineOf({ component }: Version, isMeant: (address: string) => boolean): Property | undefined {
  return propertiesOf(component, "ATTENDEE").find((line) => isMeant(addressOf(line)));
}

const isUnanswered = (line: Property | undefined): boolean =>
  /^(?:NEEDS-ACTION|)$/.test(keywordOf(line?.parameters.get("PARTSTAT")));

function timesOf({ component }: Version): string {
  const { DTSTART, DTEND, DURATION } = plainLines(component);
  return `${DTSTART} ${DTEND} ${DURATION}`;
}

/** A request with what is mine in the held event: my reminders, and my answer unless the time has changed. */
export function withMyOwn(request: readonly Version[], held: readonly Version[], me: ReadonlySet<string>): Version[] {
  return request.map((version) => {
    const old = heldFor(version, held);
    if (!old) return version;
    const [asked, given] = [version, old].map((it) => lineOf(it, (address) => me.has(address)));
    const keepsAnswer =
      old.key === version.key && timesOf(old) === timesOf(version) && isUnanswered(asked) && !isUnanswered(given);
    const alarms = Draft.ofText(old.carried.text).all("VALARM");
    const carried = revised(version.carried, (draft) => {
      if (keepsAnswer) answerUpdate(me, { PARTSTAT: given?.parameters.get("PARTSTAT"), RSVP: undefined }).write(draft);
      if (alarms.length > 0) draft.remove("VALARM");
      for (const alarm of alarms) draft.add(alarm);
    });
    return { ...version, carried };
  });
}

/** Without a STATUS, a cancellation only uninvites the guests whom it names (RFC 5546 3.2.5). */
function uninvitesOthers(notice: Version, held: readonly Version[], me: ReadonlySet<string>): boolean {
  const isMe = (address: string): boolean => me.has(address);
  if (isCancelled(notice) || !lineOf(notice, () => true) || lineOf(notice, isMe)) return false;
  // Whoever is invited through a mailing list is not named in the event either.
  return isMe(organizerOf(held) ?? "") || held.some((version) => lineOf(version, isMe));
}

function isOutdated(notice: Version, target: Version): boolean {
  // The stamp of a series says nothing about one of its occurrences.
  const hasRivalStamp = notice.key === target.key && notice.stampMs > 0;
  return hasRivalStamp ? compareVersions(notice, target) < 0 : notice.sequence < target.sequence;
}

/** Marks the event or some of its instances as cancelled. It stays, so that an older invitation cannot bring it back. */
export function cancellation(message: readonly Version[], held: readonly Version[], me: ReadonlySet<string>): Decision {
  const notices = message.filter((notice) => !uninvitesOthers(notice, held, me));
  if (notices.length === 0) return "It uninvites somebody else.";
  const whole = notices.find(({ key }) => key === undefined);
  const targetOf = ({ key }: Version): Version | undefined =>
    held.find((it) => it.key === key) ??
    held.find((it) => it.key === undefined) ??
    (key === undefined ? held[0] : undefined);
  const current = (whole ? [whole] : notices).filter((notice) => {
    const target = targetOf(notice);
    return target && (isCancelled(target) ? notice.sequence >= target.sequence : !isOutdated(notice, target));
  });
  if (current.length === 0) return "The calendar has a newer version, or not that occurrence.";
  if (whole ? held.every(isCancelled) : current.every((notice) => isCancelled(targetOf(notice) as Version)))
    return undefined;
  const parts = held.map((version) => {
    const notice = whole ?? current.find(({ key }) => key === version.key);
    if (!notice) return version.carried;
    return revised(version.carried, (draft) => {
      writeCancelled(draft);
      draft.set(newLine("SEQUENCE", {}, `${Math.max(notice.sequence, version.sequence)}`));
      draft.set(newLine("DTSTAMP", {}, formatBasic(Math.max(notice.stampMs, version.stampMs), "utc")));
    });
  });
  const added = whole ? [] : current.filter(({ key }) => !held.some((it) => it.key === key));
  return { kind: "cancelled", parts: [...parts, ...carriedOf(added)] };
}

/** The parameters that an answer gives its guest's line, or the reason to leave that line alone. */
function answerIn(
  answer: Version,
  held: readonly Version[],
): { address: string; parameters: Record<string, string | undefined> } | string {
  const [line, second] = propertiesOf(answer.component, "ATTENDEE");
  if (!line || second) return "An answer must have exactly one attendee.";
  const address = addressOf(line);
  const target = heldFor(answer, held);
  const known = target && lineOf(target, (it) => it === address);
  if (!target || !known) return `${quote(address)} is not among the attendees.`;
  if (answer.sequence < target.sequence) return "It answers an earlier version of the event.";
  const lastSequence = Number(known.parameters.get("RECEIVED-SEQUENCE") ?? -1);
  const lastMs = parseTimeText(known.parameters.get("RECEIVED-DTSTAMP") ?? "")?.wall ?? 0;
  if ((answer.sequence - lastSequence || answer.stampMs - lastMs) < 0)
    return `${quote(address)} has answered again since.`;
  const partstat = keywordOf(line.parameters.get("PARTSTAT"));
  if (!/^(?:ACCEPTED|DECLINED|TENTATIVE|DELEGATED|NEEDS-ACTION)$/.test(partstat)) return "It holds no answer.";
  const comment =
    unescapeText(propertyOf(answer.component, "COMMENT")?.value ?? "") || line.parameters.get(COMMENT_PARAMETER);
  const parameters = {
    PARTSTAT: partstat,
    RSVP: undefined,
    [COMMENT_PARAMETER]: oneLine(comment ?? "") || undefined,
    // These tell a later answer from an earlier one that arrives late.
    "RECEIVED-SEQUENCE": `${answer.sequence}`,
    "RECEIVED-DTSTAMP": formatBasic(answer.stampMs, "utc"),
  };
  return { address, parameters };
}

/** Sets one guest's answer, and takes nothing else from their message. */
export function reply(answers: readonly Version[], held: readonly Version[], carrier: Carrier, uid: string): Decision {
  const before = parseCalendar(carrier.itemOf(uid, carriedOf(held)).bytes);
  const isDate = fileOf(before).byUid.find(uid)[0]?.timing.isDate === true;
  let calendar = before;
  let reason: string | undefined;
  // The answer for a series comes first, so that those for its occurrences can differ from it.
  for (const answer of answers.toSorted((a, b) => Number(a.key !== undefined) - Number(b.key !== undefined))) {
    const given = answerIn(answer, held);
    try {
      if (typeof given === "string") reason = given;
      else {
        const occurrence = answer.key === undefined ? undefined : formatDateOrInstant(answer.key, isDate);
        // The event keeps its stamp, since an answer is no new version of it.
        const options = { uid, occurrence, now: new Date(heldFor(answer, held)?.stampMs ?? 0) };
        const update = answerUpdate(new Set([given.address]), given.parameters);
        calendar = writeAnswer(new EventEdit(calendar, options), options, update).calendar;
      }
    } catch (error) {
      if (!(error instanceof IcsError)) throw error;
      reason = error.message;
    }
  }
  if (calendar === before) return reason;
  const file = fileOf(calendar);
  return { kind: "updated", parts: partsOf(file, uid).map((part) => carrier.carry(file, part)) };
}
