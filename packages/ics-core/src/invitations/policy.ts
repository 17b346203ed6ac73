import { icsError } from "../base/ics-error.js";
import { cut, listSome, oneLine, quote } from "../base/text.js";
import type { Change, Item } from "../model/item.js";
import {
  withOneTransparency,
  withoutCancelledOverrides,
  withoutOldAnswers,
  withoutStaleOverrides,
  withQuietOrganizer,
} from "./for-scheduler.js";
import { Meeting } from "./meeting.js";
import type { Method } from "./messages.js";
import { type Notice, noticesToGuests, noticesToOrganizer, type Sides } from "./notices.js";

// The one place that decides who hears of a change. Nobody is newly invited unless that is asked for, and whoever is
// invited already is either told or named in a warning.

/** How a provider passes changes on to other people. */
export interface Scheduling {
  /** The addresses in whose name it sends. Undefined when it does not say, and so for all of mine. */
  addresses: readonly string[] | undefined;
  /** `always`: guests whom it has invited hear of every change, as RFC 6638 has it. `when asked`: each write says so. */
  tells: "always" | "when asked";
  /** False when it ignores SCHEDULE-AGENT. */
  heedsMarks: boolean;
  /** Whether deleting a whole calendar cancels its meetings for their guests. */
  cancelsWithCalendar?: boolean;
}

/** An iTIP message. */
export interface Message {
  method: Method;
  from: string;
  to: string[];
  subject: string;
  text: string;
}

/** Who hears of a change. */
export interface Telling {
  /** Those whom the provider tells. */
  told: string[];
  /** What has to be sent, since the provider does not. */
  messages: Message[];
  warnings: string[];
}

export interface TellingOptions {
  /** In lower case. */
  me: ReadonlySet<string>;
  /** Whether the user has asked for the others to be told. */
  notifies: boolean;
  /** Tell them how things stand, although nothing has changed. */
  restates?: boolean | undefined;
  nowMs: number;
}

const MOST_NAMED = 10;
const LONGEST_SUBJECT = 200;
const MAY_MAIL =
  "Google was told not to mail the guests, but it may still send some mail, and their Google calendars change.";

const named = (addresses: readonly string[]): string => listSome([...new Set(addresses)].map(quote), MOST_NAMED);
const recipientsOf = (notices: readonly Notice[]): string[] => [...new Set(notices.flatMap(({ to }) => to))];

/** A change to an event that has an organizer or guests. */
export class MeetingChange {
  readonly #organizer: string | undefined;
  readonly #title: string;

  private constructor(
    private readonly change: Change,
    private readonly sides: Sides,
    private readonly options: TellingOptions,
  ) {
    const meeting = (sides.after ?? sides.before) as Meeting;
    this.#organizer = meeting.organizer ?? sides.before?.organizer;
    this.#title = meeting.main.title;
  }

  /** Undefined when the change concerns nobody else. */
  static of(change: Change, options: TellingOptions): MeetingChange | undefined {
    const sides = { before: Meeting.of(change.before), after: Meeting.of(change.after) };
    return sides.before || sides.after ? new MeetingChange(change, sides, options) : undefined;
  }

  /**
   * What to send to a server that tells always. With `isMarked`, the organizer carries a mark that hides the write from
   * them, and a second write has to take it off. `first` has to be written before `after`.
   */
  forScheduler({ heedsMarks }: Scheduling): { first?: Item | undefined; after: Item | undefined; isMarked: boolean } {
    const { me, notifies } = this.options;
    const { before, after } = this.change;
    if (!after || !this.#organizer) return { after, isMarked: false };
    if (!this.#isOthers) {
      const whole = before ? withoutStaleOverrides(before, after) : after;
      return { after: withoutOldAnswers(before, whole, me), isMarked: false };
    }
    const whole = withOneTransparency(after.isImported && heedsMarks ? withoutCancelledOverrides(after) : after);
    const amGuest = [...(this.sides.after?.partsByAttendee(true).keys() ?? [])].some((address) => me.has(address));
    // Cyrus answers for every new override, even one that is only marked as done.
    const hasAnswer = notifies && this.#notices(undefined).some(({ isSignificant }) => isSignificant);
    // An undo may bring back an old mark, which would silence the answer.
    if (hasAnswer) return { after: withQuietOrganizer(whole, false), isMarked: false };
    const marked = amGuest && heedsMarks ? withQuietOrganizer(whole, true) : whole;
    // Cyrus declines a meeting that is called off, unless the version that it holds has the mark already.
    const isCalledOff = this.sides.after?.main.cancelled && this.sides.before?.main.cancelled === false;
    const first = before && isCalledOff && marked !== whole ? withQuietOrganizer(before, true) : undefined;
    return { first, after: marked, isMarked: marked !== whole };
  }

  /** Whether I am a guest, and remove the meeting without telling the organizer. */
  get isQuietDeletion(): boolean {
    return this.#isOthers && !this.sides.after && !this.options.notifies;
  }

  get #isOthers(): boolean {
    const { me } = this.options;
    return this.#organizer !== undefined && me.size > 0 && !me.has(this.#organizer);
  }

  /** @throws {@link IcsError} `would_invite` when the provider would invite somebody although that was not asked for. */
  telling(provider: Scheduling | undefined): Telling {
    const { me, notifies } = this.options;
    const telling: Telling = { told: [], messages: [], warnings: [] };
    // A provider that is asked each time is the organizer of whatever has none.
    const isPlain = provider?.tells === "when asked" || (me.size > 0 && this.#organizer !== undefined);
    if (!isPlain) return { ...telling, warnings: this.#doubts(provider) };
    const sender = this.#isOthers ? this.#notices(undefined)[0]?.from : this.#organizer;
    const scheduling = provider?.addresses && !provider.addresses.includes(sender ?? "") ? undefined : provider;
    const notices = this.#notices(scheduling);
    const significant = notices.filter(({ isSignificant }) => isSignificant);
    if (!scheduling && notifies) telling.messages = notices.map((notice) => this.#message(notice));
    else if (scheduling && notifies) telling.told = recipientsOf(significant);
    else if (scheduling?.tells === "always") return this.#unasked(significant, scheduling);
    else if (significant.length > 0)
      telling.warnings.push(scheduling && !this.#isOthers ? MAY_MAIL : this.#untold(significant));
    if (scheduling && notifies && this.options.restates)
      telling.warnings.push("Nothing has changed, so the server tells nobody again.");
    return telling;
  }

  #notices(scheduling: Scheduling | undefined): Notice[] {
    const { sides } = this;
    const { me, restates = false } = this.options;
    const people = { organizer: this.#organizer ?? "", me };
    // A server sends nothing for a write that changes nothing.
    if (restates && scheduling) return [];
    if (this.#isOthers) return noticesToOrganizer(sides, people, restates);
    const hasNoMarks = scheduling?.tells === "when asked";
    const ignoresMarks = scheduling?.heedsMarks === false && this.#isNewVersion();
    const counts = { before: hasNoMarks || (ignoresMarks && !sides.after), after: hasNoMarks || ignoresMarks };
    return noticesToGuests(restates ? { ...sides, before: undefined } : sides, people, counts);
  }

  #isNewVersion(): boolean {
    const people = { organizer: this.#organizer ?? "", me: this.options.me };
    return noticesToGuests(this.sides, people, { before: true, after: true }).length > 0;
  }

  /** What a server that tells always does when it was not asked to. */
  #unasked(notices: readonly Notice[], { heedsMarks }: Scheduling): Telling {
    const told = recipientsOf(notices);
    if (told.length === 0) return { told, messages: [], warnings: [] };
    if (this.#isOthers) {
      if (heedsMarks) return { told: [], messages: [], warnings: [this.#untold(notices)] };
      return {
        told,
        messages: [],
        warnings: [`The server tells the organizer, ${named(told)}. That cannot be suppressed.`],
      };
    }
    const invited = this.sides.after?.partsByAttendee(false);
    const strangers = recipientsOf(notices.filter(({ method }) => method === "REQUEST")).filter(
      (it) => !invited?.has(it),
    );
    if (strangers.length > 0) {
      const cause = `This server invites every guest of a meeting that it saves, and nobody has invited ${named(strangers)} yet.`;
      throw icsError(
        "would_invite",
        (nameOf) => `${cause} Nothing was written. Pass ${nameOf("notify_attendees")}, or remove them.`,
      );
    }
    const warning = `The server keeps invited attendees in step, and may mail them: ${named(told)}. That cannot be suppressed.`;
    return { told, messages: [], warnings: [warning] };
  }

  #untold(notices: readonly Notice[]): string {
    const people = named(recipientsOf(notices));
    return this.#isOthers
      ? `The organizer, ${people}, is not told. To tell them, answer the invitation.`
      : `These attendees are not told, and still have the meeting as it was: ${people}. To mail them, notify the attendees.`;
  }

  /** Without my address or an organizer, we cannot tell whose meeting it is, and send nothing. */
  #doubts(provider: Scheduling | undefined): string[] {
    const { me, notifies } = this.options;
    if (this.#organizer === undefined) return notifies ? ["Nobody is told, because the event has no organizer."] : [];
    const hasInvited = [this.sides.before, this.sides.after].some((meeting) => meeting?.partsByAttendee(false).size);
    if (me.size === 0 && (notifies || hasInvited)) {
      const effect = provider ? "The server may mail the attendees" : "No attendee is mailed";
      return [`${effect}. To know who is told, set \`me\` to your address.`];
    }
    return [];
  }

  #message({ method, from, to, kind, text }: Notice): Message {
    return {
      method,
      from,
      to,
      subject: cut(oneLine(`${kind}: ${this.#title}`), LONGEST_SUBJECT),
      text: text(this.options.nowMs),
    };
  }
}

/** Who hears when a whole calendar is deleted with these items, and whom the provider tells when it is restored. */
export function tellingOfCalendar(
  items: readonly Item[],
  me: ReadonlySet<string>,
  provider: Scheduling | undefined,
): { telling: Telling; toldOfRestoring: string[] } {
  const options = { me, notifies: true, nowMs: 0 };
  const [told, untold, toldOfRestoring] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const item of items) {
    const { uid } = item;
    const meeting = Meeting.of(item);
    if (!meeting?.organizer) continue;
    if (!me.has(meeting.organizer)) {
      // Cyrus sends my answer again for a copy that is stored anew, unless its organizer is marked.
      const isAnswered = [...meeting.records.values()].some(({ details }) =>
        details.attendees.some(
          ({ email, response = "needs-action" }) => me.has(email.toLowerCase()) && response !== "needs-action",
        ),
      );
      if (isAnswered && provider?.heedsMarks && withQuietOrganizer(item, true) !== item)
        toldOfRestoring.add(meeting.organizer);
      continue;
    }
    const deletion = MeetingChange.of({ uid, before: item }, options)?.telling(provider);
    for (const guest of deletion?.told ?? []) (provider?.cancelsWithCalendar ? told : untold).add(guest);
    for (const guest of deletion?.messages.flatMap(({ to }) => to) ?? []) untold.add(guest);
    const restoring = provider && MeetingChange.of({ uid, after: item }, options)?.telling(provider);
    for (const guest of restoring?.told ?? []) toldOfRestoring.add(guest);
  }
  const warnings: string[] = [];
  if (told.size > 0) {
    warnings.push(
      `The server cancels the calendar's meetings for their attendees: ${named([...told])}. That cannot be suppressed.`,
    );
  }
  if (untold.size > 0) {
    warnings.push(
      `These attendees are not told, and keep the calendar's meetings: ${named([...untold])}. To tell them, delete each meeting before the calendar, and notify the attendees.`,
    );
  }
  return { telling: { told: [...told], messages: [], warnings }, toldOfRestoring: [...toldOfRestoring] };
}
