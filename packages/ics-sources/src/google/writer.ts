import {
  type CalendarText,
  type Change,
  type Item,
  type ItemContent,
  icsError,
  itemOf,
  meaningOfItem,
  type Scheduling,
} from "ics-core/internal";
import { asIcsError, parseText } from "../reading.js";
import type { Applied, ApplyOptions, CallOptions, Intake, Writer } from "../store.js";
import { EventCalls } from "./event-calls.js";
import { googleInsertBody } from "./mapping/bodies.js";
import { type GoogleEvent, isLive } from "./mapping/event.js";
import { cannotStore, readItemsForGoogle } from "./mapping/from-icalendar.js";
import { isPrivate, readImported } from "./mapping/imported.js";
import type { GoogleSeries } from "./mapping/series.js";
import { googleItemText } from "./mapping/to-icalendar.js";
import { readOnly } from "./replies.js";
import { checkSeries, SeriesWriter } from "./series-writer.js";
import { Snapshot, type SyncedCalendar, withChanges } from "./synced-calendar.js";

function eventsOf(series: GoogleSeries | undefined): GoogleEvent[] {
  return [...(series?.master ? [series.master] : []), ...(series?.exceptions.values() ?? [])];
}

const hasGuests = (events: readonly GoogleEvent[]): boolean =>
  events.some(({ attendees }) => attendees?.some(({ self }) => !self));

/** Google has no field for these, and an edit that sets them must not seem to work. */
function refuseUnstored(before: Item | undefined, after: Item): void {
  const [was = {}, is = {}] = [before, after].map(meaningOfItem);
  const own = Object.keys(is).find((key) => /^(?:CATEGORIES|URL)\b/.test(key) && is[key] !== was[key]);
  if (own) throw cannotStore(own.startsWith("URL") ? "a url" : "categories", "Put it in the description instead.");
}

export async function openWriter(calendar: SyncedCalendar, options: CallOptions | undefined): Promise<Writer> {
  const { value: snapshot } = await calendar.replica.sync(options);
  if (!snapshot.isWritable) throw readOnly();
  return new CalendarWriter(calendar, snapshot);
}

/** Writes the items of one Google calendar. An item is a series there, and an event for each of its exceptions. */
class CalendarWriter implements Writer {
  readonly place = "";
  readonly writesInParts = true;
  readonly intake: Intake = { restamps: true, prepare: async (change) => this.#prepare(change) };
  readonly #series: Map<string, GoogleSeries | undefined>;

  constructor(
    private readonly synced: SyncedCalendar,
    private readonly snapshot: Snapshot,
  ) {
    this.#series = new Map(snapshot.series);
  }

  textFor(uid: string): CalendarText {
    const bytes = Buffer.from(googleItemText(this.#series.get(uid), this.snapshot.calendar));
    return parseText(bytes, this.synced.settings.id, this.synced.settingsFor(this.snapshot));
  }

  get(uid: string): Item | undefined {
    const item = itemOf(this.textFor(uid).calendar, uid);
    const series = this.#series.get(uid);
    const added = eventsOf(series)
      .filter(isLive)
      .flatMap(({ colorId, attachments }) => [colorId ?? [], attachments ?? []].flat());
    const extras = [...new Set(added.map((it) => JSON.stringify(it)))].sort().join() || undefined;
    return item && { ...item, native: series?.master && { ...series.master, htmlLink: undefined }, extras };
  }

  async scheduling(): Promise<Scheduling> {
    return { addresses: undefined, tells: "when asked", heedsMarks: false };
  }

  check({ uid, before, after }: Change): void {
    if (!after) return;
    const want = this.#wanted(uid, before, after);
    checkSeries(want, this.snapshot.calendar, this.#series.get(uid), after.native as GoogleEvent | undefined);
  }

  async apply(changes: readonly Change[], { notifyAttendees = false }: ApplyOptions = {}): Promise<Applied> {
    const { api, settings, replica } = this.synced;
    const applied: Applied = { writtenTo: settings.id, warnings: [] };
    for (const change of changes) {
      const calls = new EventCalls(api, settings, notifyAttendees);
      const before = eventsOf(this.#series.get(change.uid));
      try {
        applied.warnings.push(...(await replica.whileWriting(() => this.#write(change, calls))));
      } catch (error) {
        if (!calls.hasWritten) throw error;
        return { ...applied, stoppedBy: asIcsError(error) };
      }
      const { calendar } = this.snapshot;
      const after = withChanges(new Snapshot(calendar, before), { calendar, events: [...calls.learned.values()] });
      // Events that share a uid are known by their ids, and only the whole calendar tells which has which.
      const isOwn = (series: GoogleSeries): boolean => eventsOf(series).some(({ id }) => id === before[0]?.id);
      const series = [...after.series.values()].find(isOwn) ?? after.series.get(change.uid);
      this.#series.set(change.uid, change.after && series && { ...series, uid: change.uid });
    }
    return applied;
  }

  #prepare(change: Change): Awaited<ReturnType<Intake["prepare"]>> {
    const { uid, before, after } = change;
    if (before && hasGuests(eventsOf(this.#series.get(uid)))) {
      const message =
        "Google shares this meeting with its guests, so replacing it would reach them. Update it instead.";
      throw icsError("unsupported_by_provider", message);
    }
    if (!after || (before && meaningOfItem(after)?.status === "cancelled"))
      return { change: { uid, before }, losses: [] };
    const { content, losses } = this.#readImported(after);
    // Making the body finds what Google would refuse, before anything is written.
    if (!before) googleInsertBody(content, this.snapshot.calendar);
    return { change, losses };
  }

  #readImported(item: Item): ReturnType<typeof readImported> {
    const { synced, snapshot } = this;
    return readImported(item, snapshot.calendar, synced.settingsFor(snapshot).optionsFor(synced.settings.id).me ?? []);
  }

  #wanted(uid: string, before: Item | undefined, after: Item): ItemContent {
    if (after.isImported) return this.#readImported(after).content;
    const want = readItemsForGoogle(after.bytes, this.snapshot.calendar).get(uid);
    if (before || !after.native) refuseUnstored(before, after);
    return want as ItemContent;
  }

  /** Resolves to its warnings. */
  async #write({ uid, before, after }: Change, calls: EventCalls): Promise<string[]> {
    const { calendar } = this.snapshot;
    const stored = this.#series.get(uid);
    if (!after) {
      for (const event of stored?.master ? [stored.master] : eventsOf(stored).filter(isLive)) await calls.delete(event);
      return [];
    }
    const hides = after.isImported === true && isPrivate(after);
    const writer = new SeriesWriter(calls, calendar, this.#wanted(uid, before, after), hides);
    await (stored ? writer.update(stored) : writer.create(after.native as GoogleEvent | undefined));
    return writer.warnings;
  }
}
