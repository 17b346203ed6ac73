import { withinBudget } from "../base/budget.js";
import { listSome, quote } from "../base/text.js";
import { isStoredAsSent } from "../compare/progress.js";
import { notEditable } from "../edit/file-format.js";
import { setUid } from "../edit/uid.js";
import { allowanceOf } from "../model/allowance.js";
import { type Calendar, fileOf, parseCalendar } from "../model/calendar.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { stableNames } from "../model/identity.js";
import { type Change, type Item, itemOf } from "../model/item.js";
import { isSameItem } from "../model/meaning.js";
import { type Part, partsOf } from "../model/part.js";
import { type Carried, Carrier, recordOf, revised, withoutStamps } from "./carrier.js";
import { forServer } from "./for-server.js";
import { type Incoming, incomingWith, readIncoming, type Skipped, titleOf } from "./incoming.js";
import { cancellation, hasSameOrganizer, organizerOf, reply, withMyOwn } from "./messages.js";
import {
  carriedOf,
  compareVersions,
  type Decision,
  isCancelled,
  merged,
  type Outcome,
  overwritten,
  type Version,
  versionsOf,
  withVersionMark,
} from "./versions.js";

/** The calendar that an import goes to. */
export interface ImportTarget {
  /** The text that holds this uid: the whole file, one object of a server, or a blank calendar. */
  textFor(uid: string): Calendar;
  /** A server may reword what it is sent, and may mail people. */
  isServer: boolean;
  /** Whether it replaces SEQUENCE and DTSTAMP with its own. */
  restamps: boolean;
}

/** What an import does to one uid. */
export interface ImportAction extends Change {
  kind: Outcome;
  after: Item;
  title: string;
  /** The rows of its events, in the calendar that they come from. */
  origin: { calendar: Calendar; rows: number[] };
}

export interface ImportPlan {
  actions: ImportAction[];
  unchanged: number;
  skipped: Skipped[];
  warnings: string[];
}

const MESSAGES = new Set(["REQUEST", "CANCEL", "REPLY"]);
/** These messages are about an event, and do not describe it. */
const NO_EVENTS = new Set(["COUNTER", "DECLINECOUNTER", "REFRESH"]);

const textsOf = (parts: readonly Carried[]): string => parts.map(({ text }) => text).join("");
function whyNotNewer(incoming: readonly Version[], held: readonly Version[]): string {
  const isOlder = incoming.some((version) => {
    const rival = held.find(({ key }) => key === version.key) ?? held.find(({ key }) => key === undefined);
    return rival && compareVersions(version, rival) < 0;
  });
  return isOlder
    ? "The calendar has a newer version."
    : "The calendar has another version, and this one has no higher SEQUENCE or later DTSTAMP.";
}

class Importer {
  readonly plan: ImportPlan = { actions: [], unchanged: 0, skipped: [], warnings: [] };
  readonly carrier: Carrier;
  /** The uids that have lost lines which no server takes. */
  readonly damaged = new Set<string>();
  /** The action of each uid so far, since a later text may have the same uid. */
  readonly #actions = new Map<string, ImportAction>();
  readonly #me: ReadonlySet<string>;

  constructor(
    private readonly target: ImportTarget,
    private readonly replaces: boolean,
  ) {
    const home = target.textFor("");
    // A provider that keeps no SEQUENCE or DTSTAMP keeps no VTIMEZONE either.
    this.carrier = new Carrier(home, { prefersIanaZones: target.restamps });
    this.#me = fileOf(home).me;
    if (this.carrier.cancelsAll)
      throw notEditable("The calendar has METHOD:CANCEL, so whatever is in it is cancelled. Remove that line first.");
  }

  add(calendar: Calendar): void {
    const { groups, skipped } = readIncoming(calendar);
    this.plan.skipped = this.plan.skipped.concat(skipped);
    for (const group of groups) {
      for (const [uid, incoming] of this.#withUids(group)) this.#addItem(calendar, uid, incoming);
    }
  }

  /** Gives each of the things that share a uid one of its own. Those that the calendar holds under it keep it. */
  #withUids(group: readonly Incoming[]): [string, Incoming][] {
    const [first] = group;
    if (!first?.name) return first ? [[first.uid, first]] : [];
    const file = this.#heldFile(first.uid);
    const heldNames = incomingWith(file, first.uid).map(({ name, parts: [part] }) => {
      const record = part && recordOf(file, part);
      return name ?? (record && stableNames([record])[0]);
    });
    const kept = group.filter(({ name }) => heldNames.includes(name));
    const renamed = group
      .filter((it) => !kept.includes(it))
      .map((it): [string, Incoming] => [`${it.uid}-${it.name}`, it]);
    if (renamed.length > 0)
      this.plan.warnings.push(`Different things share the uid ${quote(first.uid)}, so each has one of its own here.`);
    return kept[0] ? [[first.uid, { ...kept[0], parts: kept.flatMap(({ parts }) => parts) }], ...renamed] : renamed;
  }

  #heldFile(uid: string): CalendarFile {
    const earlier = this.#actions.get(uid);
    return fileOf(earlier ? parseCalendar(earlier.after.bytes) : this.target.textFor(uid));
  }

  #addItem(calendar: Calendar, uid: string, incoming: Incoming): void {
    const { plan, target } = this;
    const decision = this.#decide(uid, incoming);
    if (decision === undefined) return void plan.unchanged++;
    const title = titleOf(incoming.file, incoming.parts[0] as Part);
    if (typeof decision === "string") return void plan.skipped.push({ uid, title, reason: decision });
    const after = this.carrier.itemOf(uid, decision.parts);
    const origin = { calendar, rows: incoming.parts.flatMap(({ row }) => row ?? []) };
    const earlier = this.#actions.get(uid);
    if (earlier) return void Object.assign(earlier, { after, title, origin });
    const before = decision.kind === "created" ? undefined : itemOf(target.textFor(uid), uid);
    const action = { uid, kind: decision.kind, before, after, title, origin };
    this.#actions.set(uid, action);
    plan.actions.push(action);
  }

  #carry(uid: string, { file, parts }: Incoming): Carried[] {
    return parts.map((part) => {
      let carried = this.carrier.carry(file, part);
      const hasUid = part.row !== undefined && file.writtenUid(part.row) === uid;
      if (!hasUid) carried = revised(carried, (draft) => draft.text("UID").trim() === uid || setUid(draft, uid));
      if (this.target.restamps) carried = withVersionMark(carried);
      return this.target.isServer ? forServer(carried, this.#me, () => this.damaged.add(uid)) : carried;
    });
  }

  #decide(uid: string, incoming: Incoming): Decision {
    const { carrier, target } = this;
    const method = incoming.parts[0]?.section.method ?? "";
    if (NO_EVENTS.has(method)) return `It is a message with METHOD:${method}, and not an event.`;
    const file = this.#heldFile(uid);
    const parts = partsOf(file, uid);
    const carried = this.#carry(uid, incoming);
    if (parts.length === 0) {
      if (method !== "CANCEL" && method !== "REPLY") return { kind: "created", parts: carried };
      return `It ${method === "CANCEL" ? "cancels" : "answers"} an event that is not in the calendar.`;
    }

    const heldCarried = parts.map((part) => carrier.carry(file, part));
    const [text, heldText] = [textsOf(carried), textsOf(heldCarried)];
    if (text === heldText || withoutStamps(text) === withoutStamps(heldText)) return undefined;
    const [sent, held] = versionsOf({ ...incoming, carried }, { file, parts, carried: heldCarried }, target.restamps);
    const isSame = (versions: readonly Carried[], test = isSameItem): boolean =>
      test(carrier.itemOf(uid, versions), carrier.itemOf(uid, heldCarried));
    const news = method === "REQUEST" ? withMyOwn(sent, held, this.#me) : sent;
    if (MESSAGES.has(method) && !hasSameOrganizer(news, held) && !isSame(carried))
      return `Its organizer is not the one of the event in the calendar, ${quote(organizerOf(held) ?? "nobody")}.`;
    if (parts[0]?.name !== incoming.parts[0]?.name) return "The calendar has something of another kind with this uid.";
    if (method === "CANCEL") return cancellation(news, held, this.#me);
    if (method === "ADD") return "It adds occurrences with METHOD:ADD. Ask the organizer for the whole invitation.";
    if (method === "REPLY") return reply(news, held, carrier, uid);

    const isShared = [news, held].some((versions) => versions.filter(({ key }) => key === undefined).length > 1);
    const wanted = this.replaces ? overwritten(news, held) : isShared ? held : merged(news, held);
    if (wanted.some((version) => news.includes(version))) {
      const hasRisen = Math.max(...wanted.map((it) => it.sequence)) > Math.max(...held.map((it) => it.sequence));
      if (!hasRisen && isSame(carriedOf(wanted), target.restamps ? isStoredAsSent : isSameItem)) return undefined;
      const cancels = wanted.some((version) => version.key === undefined && isCancelled(version));
      return { kind: cancels && !held.every(isCancelled) ? "cancelled" : "updated", parts: carriedOf(wanted) };
    }
    if (isSame(carriedOf(overwritten(news, held)), target.isServer ? isStoredAsSent : isSameItem)) return undefined;
    return isShared ? "Several events have this uid, and they cannot be matched with these." : whyNotNewer(news, held);
  }
}

/**
 * Decides what importing these calendars does to a target, and changes nothing. With `replaces`, what comes in takes
 * the place of what is there even when it is older.
 */
export function planImport(sources: readonly Calendar[], target: ImportTarget, replaces = false): ImportPlan {
  const importer = new Importer(target, replaces);
  withinBudget(allowanceOf([...sources, target.textFor("")]), () => {
    for (const calendar of sources) importer.add(calendar);
  });
  if (importer.carrier.hasFixedFloatingTimes)
    importer.plan.warnings.push("Some times have no zone. They are now read in the zone of the calendar.");
  const damaged = importer.plan.actions.flatMap(({ uid, title }) => (importer.damaged.has(uid) ? quote(title) : []));
  if (damaged.length > 0)
    importer.plan.warnings.push(`Lines that are not of the form NAME:value are left out of ${listSome(damaged, 3)}.`);
  return importer.plan;
}
