import { IcsError } from "ics-core";
import { quote } from "ics-core/internal";
import { conflict } from "./errors.js";
import type { EventCalls } from "./event-calls.js";
import {
  type GoogleBody,
  type GoogleCalendar,
  type GoogleEvent,
  type GoogleSeries,
  googleExceptionsOf,
  googleInstanceChanges,
  googleMasterChange,
  googleNamedBody,
  type InstanceChange,
  isLive,
  type MasterChange,
  type SeriesDraft,
} from "./mapping/index.js";
import type { Snapshot } from "./snapshot.js";

/** How many names to try for a uid that deleted events still hold. */
const MOST_GENERATIONS = 20;

type Exceptions = GoogleSeries["exceptions"];

/** A series whose own event was just stored. `isReused` when it may have exceptions from an earlier life. */
export interface Created {
  master: GoogleEvent;
  isReused: boolean;
}

export function uidExists(uid: string): IcsError {
  const message = `The Google calendar already has an event with the uid ${quote(uid)}. Read it, or choose another uid.`;
  return new IcsError("uid_exists", message, { class: "conflict" });
}

/** Writes one series in two steps: its own event, and then its instances. */
export class SeriesWriter {
  /** The overrides that `updateInstances` has not yet found, or made, as wanted. */
  readonly unwritten: SeriesDraft["overrides"];

  constructor(
    private readonly calls: EventCalls,
    private readonly sync: () => Promise<Snapshot>,
    private readonly calendar: GoogleCalendar,
    private readonly want: SeriesDraft,
  ) {
    this.unwritten = new Map(want.overrides);
  }

  /** Whether this event is the wanted series, leaving its instances aside. */
  readonly isWanted = (master: GoogleEvent, exceptions: Exceptions = new Map()): boolean =>
    isLive(master) && !googleMasterChange({ uid: this.want.uid, master, exceptions }, this.want, this.calendar).patch;

  async create(body: GoogleBody): Promise<Created> {
    const { calls, want } = this;
    for (let generation = 0; generation < MOST_GENERATIONS; generation++) {
      const named = googleNamedBody(body, want.uid, generation);
      if (!named) break;
      const { event, mayBeOurs } = await calls.insert(named);
      if (event) return { master: event, isReused: false };
      const { id, iCalUID: _, ...nameless } = named;
      const holder = await (typeof id === "string" ? calls.get(id) : calls.holderOf(want.uid));
      if (holder && isLive(holder)) {
        if (!mayBeOurs || !this.isWanted(holder)) throw uidExists(want.uid);
        calls.changes++;
        return { master: holder, isReused: true };
      }
      const revived = holder && (await calls.revive(holder, nameless, this.isWanted));
      if (revived) return { master: revived, isReused: true };
    }
    throw new IcsError("uid_reserved", `Google keeps the uid ${quote(want.uid)} for a deleted event. Choose another.`);
  }

  async fillInstances({ master, isReused }: Created): Promise<void> {
    const exceptions: Exceptions = isReused ? await this.#exceptionsNow(master) : new Map();
    const changes = googleInstanceChanges({ master, exceptions, earlier: exceptions }, this.want, this.calendar);
    for (const change of changes) await this.#changeInstance(master, change);
  }

  async patchMaster({ master, exceptions }: GoogleSeries, { patch }: MasterChange): Promise<GoogleEvent | undefined> {
    return master && patch ? this.calls.patch(master, patch, (event) => this.isWanted(event, exceptions)) : master;
  }

  /** `master` is what `patchMaster` gave. */
  async updateInstances(stored: GoogleSeries, master: GoogleEvent | undefined, change: MasterChange): Promise<void> {
    const earlier = stored.exceptions;
    // Google passes some changes on to the exceptions and cancels others, by rules that it does not document.
    const exceptions = master && change.patch && earlier.size > 0 ? await this.#exceptionsNow(master) : earlier;
    const changes = googleInstanceChanges({ master, exceptions, earlier, change }, this.want, this.calendar);
    const due = new Set(changes.map(({ start }) => start));
    for (const start of this.unwritten.keys()) if (!due.has(start)) this.unwritten.delete(start);
    let lostRace: IcsError | undefined;
    for (const instanceChange of changes) {
      if (lostRace && !instanceChange.patchFor) break;
      try {
        await this.#changeInstance(master, instanceChange);
        this.unwritten.delete(instanceChange.start);
      } catch (error) {
        // Losing the race for one instance must not cost the others the overrides that Google has just dropped.
        if (!change.reschedules || !(error instanceof IcsError) || error.class !== "conflict") throw error;
        lostRace = error;
      }
    }
    if (lostRace) throw lostRace;
  }

  async #exceptionsNow(master: GoogleEvent): Promise<Exceptions> {
    return googleExceptionsOf((await this.sync()).events, master.id);
  }

  async #changeInstance(master: GoogleEvent | undefined, change: InstanceChange): Promise<void> {
    const { start, exception, isContested, patchFor } = change;
    const instance = exception
      ? await this.#inFull(exception)
      : master && (await this.#untouchedInstance(master, start));
    if (!instance || isContested) throw conflict();
    if (!patchFor) return this.calls.delete(instance);
    const isDone = (event: GoogleEvent): boolean => Object.keys(patchFor(event)).length === 0;
    // Even an override that says nothing new has to become an exception.
    await this.calls.patch(instance, isDone(instance) ? { status: instance.status } : patchFor(instance), isDone);
  }

  /** A listing gives little more than the id of a cancelled exception. */
  async #inFull(exception: GoogleEvent): Promise<GoogleEvent | undefined> {
    if (isLive(exception)) return exception;
    const found = await this.calls.get(exception.id);
    return found && !isLive(found) ? found : undefined;
  }

  /** Its version tag is only fetched now, so it would not show a change that somebody made since the document was read. */
  async #untouchedInstance(master: GoogleEvent, start: string): Promise<GoogleEvent | undefined> {
    const instance = await this.calls.instance(master.id, start);
    if (!instance || instance.etag === master.etag) return instance;
    const { events } = await this.sync();
    const exceptions = googleExceptionsOf(events, master.id);
    const current = events.find(({ id }) => id === master.id);
    return current && !exceptions.has(start) && this.isWanted(current, exceptions) ? instance : undefined;
  }
}
