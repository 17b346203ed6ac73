import { parseCalendar } from "ics-core";
import {
  addressesOf,
  type Change,
  itemOf,
  listSome,
  MeetingChange,
  type Message,
  quote,
  type Telling,
  tellingOfCalendar,
  uidsOf,
} from "ics-core/internal";
import type { Backup, Writer } from "ics-sources/internal";
import type { CallContext } from "../catalogue/operation.js";
import type { ItemChanges } from "./steps.js";

/** Who has heard of a commit. In a dry run, who would. */
export interface Told {
  notified: string[];
  /** What nobody has sent. */
  messages: Message[];
}

const MOST_NAMED = 10;
/** Most items have no people, and are not parsed to find that out. */
const PEOPLE = /^(?:ORGANIZER|ATTENDEE)/im;

const namesPeople = (bytes: Uint8Array): boolean => PEOPLE.test(Buffer.from(bytes).toString("latin1"));

function hasPeople({ before, after }: Change): boolean {
  return [before, after].some((item) => item && namesPeople(item.bytes));
}

/** Who hears of one change at this provider. Undefined when it concerns nobody else. */
export async function tellingOf(
  change: Change,
  writer: Writer,
  options: { notifies: boolean; restates?: boolean; nowMs: number },
): Promise<Telling | undefined> {
  if (!hasPeople(change)) return undefined;
  const meeting = MeetingChange.of(change, { ...options, me: addressesOf(writer.textFor(change.uid).calendar) });
  return meeting?.telling(await writer.scheduling?.());
}

/** Who hears when this calendar is deleted, and when it is restored. */
export async function tellingOfDeleting(
  { contents }: Backup,
  writer: Writer,
): Promise<ReturnType<typeof tellingOfCalendar> | undefined> {
  const items = contents
    .filter(({ bytes }) => namesPeople(bytes))
    .flatMap(({ bytes }) => {
      const calendar = writer.file?.calendar ?? parseCalendar(bytes);
      return uidsOf(calendar).flatMap((uid) => itemOf(calendar, uid) ?? []);
    })
    .filter(({ bytes }) => namesPeople(bytes));
  if (items.length === 0) return undefined;
  return tellingOfCalendar(items, addressesOf(writer.textFor("").calendar), await writer.scheduling?.());
}

/** What each change of a commit means to other people. It is decided before anything is written, and may refuse. */
export async function tellingsOf(parts: readonly ItemChanges[], notifies: boolean, nowMs: number): Promise<Telling[]> {
  const tellings: Telling[] = [];
  for (const { writer, changes, restated } of parts) {
    // An import has made sure that it reaches nobody, and so neither does taking it back.
    const own = changes.filter(({ before, after }) => !(after ?? before)?.isImported);
    const all = [...own, ...(restated ? [{ uid: restated.uid, before: restated, after: restated }] : [])];
    for (const change of all) {
      const telling = await tellingOf(change, writer, { notifies, restates: !own.includes(change), nowMs });
      if (telling) tellings.push(telling);
    }
  }
  return tellings;
}

/** Mails the messages that no provider sends. One that fails takes nothing back, and stays among the messages. */
export async function tell(
  tellings: readonly Telling[],
  outcome: "written" | "dry run" | "copy",
  { workspace: { config }, savesMessages }: CallContext,
): Promise<{ told: Told | undefined; warnings: string[] }> {
  if (tellings.length === 0) return { told: undefined, warnings: [] };
  const warnings = new Set(outcome === "copy" ? [] : tellings.flatMap((telling) => telling.warnings));
  const notified = tellings.flatMap(({ told }) => told);
  const messages: Message[] = [];
  for (const message of tellings.flatMap((telling) => telling.messages)) {
    let accepted: readonly string[] = [];
    if (config.smtp && outcome === "dry run") accepted = message.to;
    else if (config.smtp && outcome === "written") {
      const [{ sendMail }, { mailOf }] = await Promise.all([import("ics-sources/internal"), import("./mail.js")]);
      const sent = await sendMail(mailOf(message), config.smtp, config.fetchTimeoutSeconds * 1000);
      accepted = sent.accepted;
      if (sent.error) warnings.add(`The change is saved, but its mail did not reach everybody. ${sent.error.message}`);
    }
    const to = message.to.filter((address) => !accepted.includes(address));
    notified.push(...message.to.filter((address) => accepted.includes(address)));
    if (to.length > 0) messages.push({ ...message, to });
  }
  if (messages.length > 0 && !savesMessages && (!config.smtp || outcome === "copy")) {
    const people = listSome([...new Set(messages.flatMap(({ to }) => to))].map(quote), MOST_NAMED);
    const cause =
      outcome === "copy" ? "the change went to a copy" : "this calendar sends no mail, and no smtp is configured";
    warnings.add(`Nobody was notified: ${cause}. The message to ${people} is yours to send.`);
  }
  return { told: { notified: [...new Set(notified)], messages }, warnings: [...warnings] };
}
