import { IcsError } from "ics-core";
import { type ItemContent, icsError, quote } from "ics-core/internal";
import type { EventCalls } from "./event-calls.js";
import { googleInsertBody, googleNamedBody, withoutOtherGuests } from "./mapping/bodies.js";
import { conferenceWarnings } from "./mapping/conference.js";
import { type GoogleBody, type GoogleCalendar, type GoogleEvent, isLive } from "./mapping/event.js";
import { checkGoogleOverrides, type InstancePatch, planInstancePatches, planMasterPatch } from "./mapping/patches.js";
import { type GoogleSeries, googleExceptionsOf } from "./mapping/series.js";
import { conflict } from "./replies.js";

/** How many names to try for a uid that deleted events still hold. */
const MOST_GENERATIONS = 20;
const GUESTS_LEFT_OUT = "This part of somebody else's meeting is now an event of your own, without the other guests.";
const PRIVATE = { visibility: "private" };

type Exceptions = GoogleSeries["exceptions"];

/** Makes the bodies that a write would send, which finds what Google cannot store. */
export function checkSeries(
  want: ItemContent,
  calendar: GoogleCalendar,
  stored: GoogleSeries | undefined,
  origin: GoogleEvent | undefined,
): void {
  checkGoogleOverrides(want, stored);
  if (!stored) return void googleInsertBody(want, calendar, origin);
  const { master, exceptions } = stored;
  const change = planMasterPatch(stored, want, calendar);
  const patches = planInstancePatches({ master, exceptions, earlier: exceptions, change }, want, calendar);
  for (const { exception, patchFor } of patches) {
    // An instance that is no exception yet is like its series in all that can be refused.
    const instance = exception && isLive(exception) ? exception : master;
    if (instance) patchFor?.(instance);
  }
}

/** Makes Google hold one series as it is wanted, in two steps: first its own event, and then its instances. */
export class SeriesWriter {
  readonly warnings: string[] = [];

  constructor(
    private readonly calls: EventCalls,
    private readonly calendar: GoogleCalendar,
    private readonly want: ItemContent,
    /** Set to make the series private. Otherwise it stays as visible as it is. */
    private readonly hides = false,
  ) {}

  /** `origin` is the event that this one continues or restores. It supplies what iCalendar does not show. */
  async create(origin: GoogleEvent | undefined): Promise<void> {
    const { calls, calendar } = this;
    checkGoogleOverrides(this.want);
    const alone = origin && withoutOtherGuests(this.want, origin);
    for (let generation = 0; generation < MOST_GENERATIONS; generation++) {
      const bodyFor = (want: ItemContent): GoogleBody | undefined =>
        googleNamedBody(
          { ...googleInsertBody(want, calendar, origin), ...(this.hides && PRIVATE) },
          want.uid,
          generation,
        );
      const body = bodyFor(alone ?? this.want);
      if (!body) break;
      const inserted = await calls.insert(body);
      const holder = inserted ? undefined : await this.#deletedHolder(body);
      // The deleted event itself keeps its organizer, so it can have all of its guests again.
      const want = holder && holder.id === origin?.id ? this.want : (alone ?? this.want);
      const { id: _id, iCalUID: _uid, ...nameless } = bodyFor(want) ?? {};
      const master = inserted ?? (holder && (await calls.revive(holder, nameless)));
      if (!master) continue;
      if (want === alone) this.warnings.push(GUESTS_LEFT_OUT);
      this.warnings.push(...conferenceWarnings(want.uid, origin));
      // An event that was revived may have exceptions from its earlier life.
      const exceptions: Exceptions = inserted ? new Map() : await this.#exceptionsNow(master);
      const changes = planInstancePatches({ master, exceptions, earlier: exceptions }, want, calendar);
      for (const change of changes) await this.#changeInstance(master, change);
      return;
    }
    const message = `Google keeps the uid ${quote(this.want.uid)} for a deleted event. Choose another.`;
    throw icsError("uid_reserved", message);
  }

  async update(stored: GoogleSeries): Promise<void> {
    const { calls, calendar, want } = this;
    checkGoogleOverrides(want, stored);
    const change = { ...planMasterPatch(stored, want, calendar) };
    if (this.hides && stored.master?.visibility !== PRIVATE.visibility) change.patch = { ...change.patch, ...PRIVATE };
    const master = stored.master && change.patch ? await calls.patch(stored.master, change.patch) : stored.master;
    const earlier = stored.exceptions;
    // Google passes some changes on to the exceptions and cancels others, by rules that it does not document.
    const exceptions = master && change.patch && earlier.size > 0 ? await this.#exceptionsNow(master) : earlier;
    let lostRace: IcsError | undefined;
    for (const instancePatch of planInstancePatches({ master, exceptions, earlier, change }, want, calendar)) {
      if (lostRace && !instancePatch.patchFor) break;
      try {
        await this.#changeInstance(master, instancePatch);
      } catch (error) {
        // Losing the race for one instance must not cost the others the overrides that Google has just dropped.
        if (!change.reschedules || !(error instanceof IcsError) || error.class !== "conflict") throw error;
        lostRace = error;
      }
    }
    if (lostRace) throw lostRace;
  }

  /** The deleted event that holds the name which `body` asks for, unless Google has purged it. */
  async #deletedHolder({ id }: GoogleBody): Promise<GoogleEvent | undefined> {
    const { calls, want } = this;
    const listed = typeof id === "string" ? [] : await calls.eventsOf(want.uid);
    const masters = listed.filter((event) => event.recurringEventId === undefined);
    const holderId = typeof id === "string" ? id : (masters.find(isLive) ?? masters[0])?.id;
    const holder = holderId === undefined ? undefined : await calls.get(holderId);
    if (!holder || !isLive(holder)) return holder;
    const message = `The Google calendar already has an event with the uid ${quote(want.uid)}. Read it, or choose another uid.`;
    throw icsError("uid_exists", message);
  }

  async #exceptionsNow({ id, iCalUID = this.want.uid }: GoogleEvent): Promise<Exceptions> {
    return googleExceptionsOf(await this.calls.eventsOf(iCalUID), id);
  }

  async #changeInstance(master: GoogleEvent | undefined, change: InstancePatch): Promise<void> {
    const { start, exception, isContested, patchFor } = change;
    const instance = exception
      ? await this.#inFull(exception)
      : master && (await this.#untouchedInstance(master, start));
    if (!instance || isContested) throw conflict();
    if (!patchFor) return this.calls.delete(instance);
    const patch = patchFor(instance);
    // Even an override that says nothing new has to become an exception.
    await this.calls.patch(instance, Object.keys(patch).length > 0 ? patch : { status: instance.status });
  }

  /** A listing gives little more than the id of a cancelled exception. */
  async #inFull(exception: GoogleEvent): Promise<GoogleEvent | undefined> {
    if (isLive(exception)) return exception;
    const found = await this.calls.get(exception.id);
    return found && !isLive(found) ? found : undefined;
  }

  /** The instance's ETag is only fetched now, so it would not show a change that somebody made since the sync. */
  async #untouchedInstance(master: GoogleEvent, start: string): Promise<GoogleEvent | undefined> {
    const instance = await this.calls.instance(master.id, start);
    if (!instance || instance.etag === master.etag) return instance;
    const exceptions = await this.#exceptionsNow(master);
    const current = this.calls.learned.get(master.id);
    if (!current || !isLive(current) || exceptions.has(start)) return undefined;
    const { patch } = planMasterPatch({ uid: this.want.uid, master: current, exceptions }, this.want, this.calendar);
    return current.etag === master.etag || !patch ? instance : undefined;
  }
}
