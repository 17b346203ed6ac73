import { IcsError } from "ics-core";
import { quote } from "ics-core/internal";
import type { SaveOptions, SaveResult, SourceSettings, StoredDocument } from "../contract.js";
import { digest } from "../digest.js";
import { unfinishedSplit } from "../unfinished-split.js";
import { conflict, readOnly } from "./errors.js";
import { EventCalls } from "./event-calls.js";
import {
  checkGoogleOverrides,
  type GoogleBody,
  type GoogleEvent,
  type GoogleSeries,
  googleDocumentText,
  googleInsertBody,
  googleMasterChange,
  isLive,
  type MasterChange,
  readGoogleDocument,
  type SeriesDraft,
  withoutOtherGuests,
} from "./mapping/index.js";
import { overridesAtRisk } from "./overrides-at-risk.js";
import { type Exchange, withRetries } from "./retry.js";
import { type Created, SeriesWriter, uidExists } from "./series-writer.js";
import type { Snapshot } from "./snapshot.js";
import type { SyncedCalendar } from "./synced-calendar.js";

const MAY_MAIL =
  "Google was told not to mail the guests, but it may still send some mail, and their Google calendars change.";
const GUESTS_LEFT_OUT =
  "The later part of somebody else's meeting is now an event of your own, without the other guests.";

function eventsOf({ master, exceptions }: GoogleSeries): GoogleEvent[] {
  return [...(master ? [master] : []), ...exceptions.values()];
}

function versionOf(series: GoogleSeries | undefined): string | undefined {
  return series && digest("google", JSON.stringify(eventsOf(series).map(({ id, etag }) => [id, etag]))).slice(0, 32);
}

async function writable(calendar: SyncedCalendar): Promise<Snapshot> {
  const snapshot = await calendar.sync();
  if (!snapshot.isWritable) throw readOnly();
  return snapshot;
}

export async function openDocument(calendar: SyncedCalendar, uid: string): Promise<StoredDocument> {
  const snapshot = await writable(calendar);
  const series = snapshot.series.get(uid);
  return {
    bytes: Buffer.from(googleDocumentText(series, snapshot.calendar)),
    version: versionOf(series),
    location: uid,
  };
}

/** One save. Whatever can be refused is refused by the constructor, before the first call. */
class Save {
  readonly warnings: string[] = [];
  readonly #additions: { want: SeriesDraft; body: GoogleBody }[] = [];
  readonly #update: { want: SeriesDraft; change: MasterChange } | undefined;
  readonly #created: GoogleEvent[] = [];
  /** The writer of the stored series, from the moment when Google may have dropped its exceptions. */
  #rescheduler: SeriesWriter | undefined;

  constructor(
    private readonly calls: EventCalls,
    private readonly synced: SyncedCalendar,
    private readonly snapshot: Snapshot,
    private readonly stored: GoogleSeries | undefined,
    drafts: Iterable<SeriesDraft>,
  ) {
    const origin = stored?.master;
    for (const draft of drafts) {
      const isStored = draft.uid === stored?.uid;
      checkGoogleOverrides(draft, isStored ? stored : undefined);
      if (isStored) {
        this.#update = { want: draft, change: googleMasterChange(stored, draft, snapshot.calendar) };
        continue;
      }
      const alone = origin && withoutOtherGuests(draft, origin);
      if (alone) this.warnings.push(GUESTS_LEFT_OUT);
      const want = alone ?? draft;
      this.#additions.push({ want, body: googleInsertBody(want, snapshot.calendar, origin) });
    }
  }

  /** New series come first, so that a split that fails halfway shows occurrences twice rather than not at all. */
  async run(): Promise<void> {
    const { stored, calls } = this;
    const update = this.#update;
    const writerOf = (want: SeriesDraft): SeriesWriter =>
      new SeriesWriter(calls, () => this.synced.sync(), this.snapshot.calendar, want);
    const updater = update && writerOf(update.want);
    let master: GoogleEvent | undefined;
    let hasReachedStored = false;
    try {
      for (const { want, body } of this.#additions) {
        const writer = writerOf(want);
        await writer.fillInstances((await this.#takeOver(want.uid, writer)) ?? (await this.#create(writer, body)));
      }
      if (!stored) return;
      hasReachedStored = true;
      if (update?.change.reschedules) this.#rescheduler = updater;
      if (update) master = await updater?.patchMaster(stored, update.change);
      else
        for (const event of stored.master ? [stored.master] : eventsOf(stored).filter(isLive))
          await calls.delete(event);
    } catch (error) {
      // After a transient failure the old series may have been cut short after all, and then the new one must stay.
      if (!hasReachedStored || (error instanceof IcsError && error.class !== "transient")) {
        this.#rescheduler = undefined;
        await this.#undo();
      }
      throw error;
    }
    if (update) await updater?.updateInstances(stored, master, update.change);
  }

  /** What a failure has left behind, in sentences. */
  get remains(): string {
    return this.#savedPart + (this.#rescheduler ? overridesAtRisk(this.#rescheduler.unwritten) : "");
  }

  get #savedPart(): string {
    if (!this.calls.changes) return "";
    const [created] = this.#created;
    return created && this.stored
      ? ` The new series ${quote(created.iCalUID ?? created.id)} was saved, so some occurrences may show twice.`
      : " Part of the change was saved, so check the event and its exceptions.";
  }

  async #create(writer: SeriesWriter, body: GoogleBody): Promise<Created> {
    const created = await writer.create(body);
    this.#created.push(created.master);
    return created;
  }

  /** The new series that an earlier try of this split left behind. */
  async #takeOver(uid: string, writer: SeriesWriter): Promise<Created | undefined> {
    const left = this.snapshot.series.get(uid);
    if (!left) return undefined;
    if (!this.stored) throw uidExists(uid);
    if (!left.master || !writer.isWanted(left.master, left.exceptions)) throw unfinishedSplit(uid);
    // A new version tag keeps that try, should it still be running, from undoing what this one now builds on.
    return {
      master: await this.calls.patch(left.master, { status: left.master.status }, writer.isWanted),
      isReused: true,
    };
  }

  async #undo(): Promise<void> {
    const { calls } = this;
    const count = this.#created.length;
    try {
      for (; this.#created.length > 0; this.#created.pop()) await calls.delete(this.#created.at(-1) as GoogleEvent);
      if (count > 0 && count === this.#additions.length) calls.changes = 0;
    } catch {
      // The first failure is the one to report, and `remains` tells of the series that is left.
    }
  }
}

export async function saveDocument(
  synced: SyncedCalendar,
  settings: SourceSettings,
  document: StoredDocument,
  bytes: Uint8Array,
  { notifyAttendees = false }: SaveOptions = {},
): Promise<SaveResult> {
  // If-Match guards one event, while the document is a series with all its exceptions.
  const snapshot = await writable(synced);
  const stored = document.location === undefined ? undefined : snapshot.series.get(document.location);
  if (versionOf(stored) !== document.version) throw conflict();
  const drafts = [...readGoogleDocument(bytes, snapshot.calendar).values()];
  // One deadline for all calls would stop a series with many exceptions halfway, so each call has its own.
  const exchange: Exchange = (request) => withRetries(settings, (send) => send(request));
  const calls = new EventCalls(synced.api, exchange, { notifyAttendees, maxBytes: settings.maxBytes });
  const save = new Save(calls, synced, snapshot, stored, drafts);
  try {
    await save.run();
  } catch (error) {
    throw error instanceof IcsError
      ? new IcsError(error.code, error.message + save.remains, { class: error.class })
      : error;
  }
  const hadGuests = stored && eventsOf(stored).some(({ attendees }) => attendees?.some(({ self }) => !self));
  const hasGuests = hadGuests || drafts.some(({ master }) => master?.attendees.length);
  const warnings = hasGuests && !notifyAttendees && calls.changes ? [...save.warnings, MAY_MAIL] : save.warnings;
  return { applied: true, writtenTo: settings.id, ...(warnings.length > 0 ? { warnings } : {}) };
}
