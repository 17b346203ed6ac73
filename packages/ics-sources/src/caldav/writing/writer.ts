import { IcsError } from "ics-core";
import {
  addressesOf,
  applyChanges,
  BLANK_CALENDAR,
  type CalendarText,
  type Change,
  type Item,
  icsError,
  itemOf,
  MeetingChange,
  quote,
  type Scheduling,
  uidsOf,
  withQuietOrganizer,
} from "ics-core/internal";
import { digest } from "../../digest.js";
import { asIcsError, parseText } from "../../reading.js";
import type { Applied, ApplyOptions, Writer } from "../../store.js";
import { type Collection, type NamedObject, unreadableObjects } from "../sync/collection.js";
import { type CalendarObject, getObject, isNotFound, objectOf } from "../sync/download.js";
import type { Objects } from "../sync/synchronize.js";
import { invalidResponse, SERVER } from "../webdav/errors.js";
import { atPath, nameOf } from "../webdav/hrefs.js";
import { backUp, removeCalendar } from "./calendars.js";
import { unusableEtag, writeObject } from "./objects.js";
import { schedulingOf } from "./scheduling.js";

/** A uid that every server takes as the name of a file. */
const PLAIN_UID = /^[a-z\d][\w.@-]{0,150}$/i;

const MARK_LEFT =
  "The organizer may still be marked SCHEDULE-AGENT=CLIENT, which keeps other apps from sending your answers until you answer from here.";

/** Writes the items of one collection, each of which is an object with an ETag. */
export class CollectionWriter implements Writer {
  readonly deletion: NonNullable<Writer["deletion"]>;
  readonly place: string;
  readonly #collection: Collection;
  /** The objects that hold each uid. */
  readonly #holders = new Map<string, NamedObject[]>();
  /** In lower case, since a server's disk may not tell `A.ics` from `a.ics`. */
  readonly #names: Set<string>;
  readonly #texts = new WeakMap<CalendarObject, CalendarText>();
  #scheduling: Promise<Scheduling | undefined> | undefined;

  constructor(collection: Collection, objects: Objects) {
    this.place = nameOf(collection.url);
    this.#collection = collection;
    this.#names = new Set([...objects.keys()].map((name) => name.toLowerCase()));
    for (const named of objects) {
      const [, object] = named;
      // A saved copy of format 1 lists only the uids of events.
      const uids = object.uids.length > 0 || object.fault ? object.uids : uidsOf(this.#textOf(object).calendar);
      for (const uid of uids) this.#holders.set(uid, [...(this.#holders.get(uid) ?? []), named]);
    }
    this.deletion = { backUp: () => backUp(collection, objects), run: () => removeCalendar(collection) };
  }

  textFor(uid: string): CalendarText {
    const { id, settings } = this.#collection;
    const object = this.#holderOf(uid);
    return object ? this.#textOf(object) : parseText(Buffer.from(BLANK_CALENDAR), id, settings);
  }

  #textOf(object: CalendarObject): CalendarText {
    const { id, settings } = this.#collection;
    const text = this.#texts.get(object) ?? parseText(object.bytes, id, settings);
    this.#texts.set(object, text);
    return text;
  }

  get(uid: string): Item | undefined {
    return itemOf(this.textFor(uid).calendar, uid);
  }

  scheduling(): Promise<Scheduling | undefined> {
    this.#scheduling ??= schedulingOf(this.#collection);
    return this.#scheduling;
  }

  async apply(changes: readonly Change[], { notifyAttendees = false }: ApplyOptions = {}): Promise<Applied> {
    const { id, url, client, replica } = this.#collection;
    const applied: Applied = { writtenTo: id, warnings: client.warningsFor(url) };
    for (const change of changes) await replica.whileWriting(() => this.#apply(change, notifyAttendees, applied));
    return applied;
  }

  async #apply(change: Change, notifies: boolean, applied: Applied): Promise<void> {
    const { uid } = change;
    const meeting = MeetingChange.of(change, { me: addressesOf(this.textFor(uid).calendar), notifies, nowMs: 0 });
    const scheduling = meeting && (await this.scheduling());
    const writes = scheduling && meeting.forScheduler(scheduling);
    if (writes?.first) await this.#write({ uid, after: writes.first });
    const { after, isMarked } = writes ?? { ...change, isMarked: false };
    applied.unreadBecause = await this.#write({ uid, after }, meeting?.isQuietDeletion);
    if (!isMarked) return;
    // The mark would silence all later answers, from other apps too. Taking it off is no news to the organizer.
    const stored = this.get(uid);
    const failure = stored && (await this.#write({ uid, after: withQuietOrganizer(stored, false) }).catch(asIcsError));
    if (failure) applied.warnings.push(`${MARK_LEFT} ${failure.message}`);
  }

  /** Resolves to the reason why the stored object could not be read back, if there is one. */
  async #write(change: Change, isQuietDeletion?: boolean): Promise<IcsError | undefined> {
    const { client } = this.#collection;
    const old = this.#holderOf(change.uid);
    if (old && old.etag === undefined) throw unusableEtag();
    const url = old ? atPath(this.#collection.url, old.path) : this.#placeFor(change.uid);
    // Some servers keep several uids in one object, and the others must stay in it.
    const { calendar } = this.textFor(change.uid);
    const isShared = old && uidsOf(calendar).length > 1;
    const bytes = isShared ? applyChanges(calendar, [change]).bytes : change.after?.bytes;
    const etag = await client.run((dav) => writeObject(dav, { url, etag: old?.etag, bytes, isQuietDeletion }));
    this.#holders.delete(change.uid);
    if (!bytes) return void this.#names.delete(nameOf(url).toLowerCase());

    // Servers rewrite what they store, so only a download tells the version that the next read will see.
    const stored = await client.run((dav) => getObject(dav, { url, etag })).catch(asIcsError);
    const isRead = !(stored instanceof IcsError) && !stored.fault;
    const isMissing = !(stored instanceof IcsError) && isNotFound(stored);
    const isAsBefore = isRead && old && !etag && stored.etag === old.etag;
    if (isMissing || isAsBefore) throw invalidResponse("a confirmation of a write that it does not hold");
    const object = isRead ? stored : objectOf(url, etag, Buffer.from(bytes));
    this.#names.add(nameOf(url).toLowerCase());
    for (const uid of object.uids) this.#holders.set(uid, [[nameOf(url), object]]);
    if (isRead) return undefined;
    return stored instanceof IcsError ? stored : invalidResponse("no event where it had just stored one");
  }

  #holderOf(uid: string): CalendarObject | undefined {
    const holders = this.#holders.get(uid) ?? [];
    const failed = holders.filter(([, { fault }]) => fault);
    if (failed.length > 0) throw unreadableObjects(failed, this.#collection.id);
    if (holders.length <= 1) return holders[0]?.[1];
    const message = `${SERVER} has ${holders.length} objects with the uid ${quote(uid)}. Change them in the provider's own app.`;
    throw icsError("ambiguous_uid", message, { calendarId: this.#collection.id });
  }

  /** The name follows from the uid, so that of two writers who add the same event, one is refused. */
  #placeFor(uid: string): URL {
    const isPlain = PLAIN_UID.test(uid) && !this.#names.has(`${uid}.ics`.toLowerCase());
    return new URL(`${isPlain ? uid : digest("object", uid).slice(0, 32)}.ics`, this.#collection.url);
  }
}
