import type { Listing } from "./listing.js";
import { type GoogleCalendar, type GoogleEvent, isLive } from "./mapping/event.js";
import { type GoogleSeries, googleOwnAddresses, groupGoogleEvents } from "./mapping/series.js";
import { googleCalendarText } from "./mapping/to-icalendar.js";

/** A calendar as iCalendar, with the addresses under which it is invited. */
export interface Rendering {
  bytes: Uint8Array;
  ownAddresses: string[];
}

/** A Google calendar at one moment. It never changes, and works out each view of itself on first use. */
export class Snapshot {
  #events: GoogleEvent[] | (() => GoogleEvent[]);
  #series: Map<string, GoogleSeries> | undefined;
  #rendering: Rendering | undefined;

  constructor(
    readonly calendar: GoogleCalendar,
    events: GoogleEvent[] | (() => GoogleEvent[]),
    rendering?: Rendering,
  ) {
    this.#events = events;
    this.#rendering = rendering;
  }

  get events(): GoogleEvent[] {
    if (typeof this.#events === "function") this.#events = this.#events();
    return this.#events;
  }

  get series(): Map<string, GoogleSeries> {
    this.#series ??= groupGoogleEvents(this.events);
    return this.#series;
  }

  get rendering(): Rendering {
    this.#rendering ??= {
      bytes: Buffer.from(googleCalendarText(this.series.values(), this.calendar)),
      ownAddresses: googleOwnAddresses(this.events),
    };
    return this.#rendering;
  }

  get isWritable(): boolean {
    return !/reader$/i.test(this.calendar.accessRole ?? "");
  }
}

/** `old` with a listing's changes, or `old` itself when there are none. */
export function withChanges(old: Snapshot | undefined, { events, calendar }: Omit<Listing, "syncToken">): Snapshot {
  if (old && events.length === 0 && JSON.stringify(calendar) === JSON.stringify(old.calendar)) return old;
  const byId = new Map(old?.events.map((event) => [event.id, event]));
  for (const event of events) {
    // A cancelled exception is kept, since it is what takes its instance out of the series.
    const { id, status, recurringEventId, originalStartTime } = { ...byId.get(event.id), ...event };
    if (isLive(event)) byId.set(id, event);
    else if (recurringEventId === undefined) byId.delete(id);
    else byId.set(id, { id, status, recurringEventId, originalStartTime });
  }
  return new Snapshot(calendar, [...byId.values()]);
}
