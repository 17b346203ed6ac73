import { parseReading } from "../reading.js";
import { datedReading, Replica } from "../replica/replica.js";
import type { Copy } from "../replica/saved-copy.js";
import type { Reading, ReadOptions, SourceSettings } from "../store.js";
import { EventsApi, type Listing, listEvents } from "./api.js";
import { findCredentials } from "./credentials.js";
import { type GoogleCalendar, type GoogleEvent, isLive } from "./mapping/event.js";
import { type GoogleSeries, googleOwnAddresses, groupGoogleEvents } from "./mapping/series.js";
import { googleCalendarText } from "./mapping/to-icalendar.js";
import { endpointsOf } from "./oauth.js";
import type { GoogleLocation, GoogleSettings } from "./open-google.js";
import { badResponse } from "./replies.js";
import { withRetries } from "./retry.js";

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

/** A snapshot on disk. The body is `textBytes` of iCalendar, and then the events as JSON. */
interface SavedSnapshot {
  calendar: GoogleCalendar;
  ownAddresses: string[];
  textBytes: number;
}

/** One calendar of one account, and its replica. */
export class SyncedCalendar {
  readonly replica: Replica<Snapshot, SavedSnapshot>;
  readonly #parsed = new WeakMap<Snapshot, Reading>();

  /** `secret` names this calendar's cache files, and encrypts them. */
  constructor(
    readonly api: EventsApi,
    readonly secret: string,
    readonly settings: SourceSettings,
  ) {
    this.replica = new Replica<Snapshot, SavedSnapshot>(
      {
        secret,
        // The files hold the result of the mapping to iCalendar, so a change to the mapping needs other extensions.
        extensions: ["google", "google-sync"],
        encode: ({ calendar, events, rendering: { bytes, ownAddresses } }) => ({
          facts: { calendar, ownAddresses, textBytes: bytes.length },
          body: Buffer.concat([bytes, Buffer.from(JSON.stringify(events))]),
        }),
        decode({ calendar, ownAddresses, textBytes }, body) {
          if (textBytes > settings.maxBytes) return undefined;
          const rendering = { bytes: body.subarray(0, textBytes), ownAddresses };
          return new Snapshot(calendar, () => JSON.parse(body.toString("utf8", textBytes)), rendering);
        },
        changesSince: (old) => this.#changesSince(old),
      },
      settings,
    );
  }

  async read(options: ReadOptions | undefined): Promise<Reading> {
    const answer = await this.replica.read(options);
    const snapshot = answer.value;
    const reading =
      this.#parsed.get(snapshot) ??
      parseReading(snapshot.rendering.bytes, this.settings.id, this.settingsFor(snapshot));
    this.#parsed.set(snapshot, reading);
    return datedReading(reading, answer);
  }

  /** The settings, with the addresses under which the calendar is invited among the owner's. */
  settingsFor({ rendering, calendar }: Snapshot): SourceSettings {
    const options = this.settings.optionsFor(this.settings.id);
    const me = [...(options.me ?? []), ...rendering.ownAddresses];
    // A calendar without events tells its address only by its name, which is that of the account until it is renamed.
    if (me.length === 0 && /^\S+@\S+$/.test(calendar.summary ?? "")) me.push(calendar.summary as string);
    return { ...this.settings, optionsFor: () => ({ ...options, me }) };
  }

  /** The old copy stays until a new one is whole, even after Google has forgotten its token. */
  #changesSince(old: Copy<Snapshot> | undefined): Promise<Omit<Copy<Snapshot>, "confirmedAt">> {
    const { maxBytes } = this.settings;
    return withRetries(this.settings, async (exchange) => {
      const syncToken = old?.syncToken;
      const changes =
        syncToken === undefined ? undefined : await listEvents(this.api, exchange, { syncToken }, maxBytes);
      const listing = changes ?? (await listEvents(this.api, exchange, {}, maxBytes));
      if (!listing) throw badResponse();
      return { value: withChanges(changes && old?.value, listing), syncToken: listing.syncToken };
    });
  }
}

/** The calendar under whichever sign-in is current, so that a running server notices a new one. */
export async function connect(
  location: GoogleLocation,
  settings: GoogleSettings,
  connection: { current?: SyncedCalendar },
): Promise<SyncedCalendar> {
  const endpoints = endpointsOf(settings.env);
  const credentials = await findCredentials(location, { ...settings, account: location.account });
  // The secret includes the token, because `primary` is a different calendar for each account.
  const secret = JSON.stringify([endpoints.api, location.calendar, credentials.clientId, credentials.refreshToken]);
  if (connection.current?.secret !== secret) {
    connection.current = new SyncedCalendar(new EventsApi(endpoints, credentials, location.calendar), secret, settings);
  }
  return connection.current;
}
