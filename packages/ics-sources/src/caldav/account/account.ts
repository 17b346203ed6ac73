import { isDeepStrictEqual } from "node:util";
import { IcsError } from "ics-core";
import { icsError, oneLine } from "ics-core/internal";
import { checkCalendarName } from "../../calendar-name.js";
import { digest } from "../../digest.js";
import { asIcsError, forCalendar, unreadableStore } from "../../reading.js";
import { Replica } from "../../replica/replica.js";
import type { Backup, CalendarMaker, CallOptions, ItemKind, SourceSettings, Store } from "../../store.js";
import type { CaldavLocation } from "../open-caldav.js";
import { Collection } from "../sync/collection.js";
import { type Dav, DavClient } from "../webdav/client.js";
import { invalidResponse, refusal } from "../webdav/errors.js";
import { nameOf } from "../webdav/hrefs.js";
import { COMPONENTS, calendarExists, makeCalendar, refill } from "../writing/calendars.js";
import { CollectionWriter } from "../writing/writer.js";
import { type CollectionFacts, calendarNames, type Directory, discover, listHomes } from "./discovery.js";

/** Homes and addresses rarely change, and finding them takes several requests. Calendars are listed on every call. */
const REDISCOVER_AFTER_MS = 3_600_000;

/** Cyrus takes only ASCII in an address, and SOGo keeps `inbox` for scheduling. */
const SAFE_PLACE = /^(?!inbox$)[\w-]+$/;

interface Listing extends Directory {
  discoveredAt: number;
}

/** The calendars behind one configured address. */
export class Account {
  readonly #client: DavClient;
  readonly #settings: SourceSettings;
  readonly #replica: Replica<Listing, Listing>;
  /** The collections by address. Each holds its replica, so it is kept for as long as the server lists it. */
  #collections = new Map<string, Collection>();

  constructor(location: CaldavLocation, settings: SourceSettings) {
    this.#client = new DavClient(location, settings);
    this.#settings = settings;
    this.#replica = new Replica<Listing, Listing>(
      {
        secret: this.#client.cacheSecret(this.#client.url),
        extensions: ["caldav-account", "caldav-account-progress"],
        encode: (facts) => ({ facts }),
        decode: ({ homes, collections, addresses, discoveredAt }) => ({ homes, collections, addresses, discoveredAt }),
        changesSince: async (old) => {
          const value = await this.#client.run((dav) => this.#list(dav, old?.value));
          value.collections.sort((a, b) => (a.url < b.url ? -1 : 1));
          return { value, syncToken: undefined };
        },
      },
      settings,
    );
  }

  async stores({ call }: CallOptions = {}): Promise<Store[]> {
    const { value, outage } = await this.#replica.read({ call });
    if (outage && value.collections.length === 0) throw outage;
    return this.#storesOf(value, outage);
  }

  async createCalendar(givenName: string, holding: ItemKind): Promise<Store> {
    const { name, slug } = checkCalendarName(givenName);
    const { value: listing } = await this.#replica.sync();
    const taken = [...calendarNames(listing.collections), ...listing.collections.map((facts) => facts.name ?? "")];
    if (taken.some((other) => [slug, name.toLowerCase()].includes(other.toLowerCase()))) throw calendarExists(name);
    const properties = { "d:displayname": name, [COMPONENTS]: holding === "tasks" ? "VTODO" : "VEVENT" };
    // A calendar whose address ends in a hash gets its id from the display name.
    const place = SAFE_PLACE.test(slug) ? slug : digest("calendar", slug).slice(0, 32);
    return (await this.#make(listing, place, properties)).store;
  }

  async restoreCalendar(backup: Backup, resumes: boolean): ReturnType<CalendarMaker["restore"]> {
    const listing = await this.#replica.sync().then(
      ({ value }): Directory => value,
      (error: unknown): Directory => {
        // When the configured address is that of the deleted calendar, it leads nowhere now.
        const { url } = this.#client;
        if (asIcsError(error).code !== "calendar_not_found" || nameOf(url) !== backup.place) throw error;
        return { homes: [new URL("..", url).href], collections: [] };
      },
    );
    const facts =
      listing.collections.find(({ url }) => nameOf(new URL(url)) === backup.place) ??
      (await this.#make(listing, backup.place, backup.properties)).facts;
    return {
      warnings: [],
      stoppedBy: await refill(
        new Collection(this.#client, facts, listing.addresses ?? [], this.#settings),
        backup,
        resumes,
      ),
    };
  }

  /**
   * Makes a calendar, and then lists the account to see whether that worked. The server's answer may be lost, or may be
   * its answer to a repeated request.
   */
  async #make(
    old: Directory,
    place: string,
    properties: Backup["properties"],
  ): Promise<{ facts: CollectionFacts; store: Store }> {
    const [home] = old.homes;
    if (!home) {
      const message = "The CalDAV address is that of one calendar. To make another, configure the account's address.";
      throw icsError("not_an_account", message);
    }
    const url = new URL(`${encodeURIComponent(place)}/`, home);
    const failure = await this.#replica
      .whileWriting(() => this.#client.run((dav) => makeCalendar(dav, url, properties)))
      .catch((error: unknown) => error);
    const { value: listing } = await this.#replica.sync();
    const isNew = (facts: CollectionFacts): boolean => !old.collections.some((other) => other.url === facts.url);
    const index = listing.collections.findIndex(
      (facts) => isNew(facts) && (nameOf(new URL(facts.url)) === place || facts.name === properties["d:displayname"]),
    );
    const [facts, store] = [listing.collections[index], this.#storesOf(listing)[index]];
    if (facts && store) return { facts, store };
    throw failure ?? invalidResponse("a list without the calendar that it has just made");
  }

  async #list(dav: Dav, old: Listing | undefined): Promise<Listing> {
    const nowMs = this.#settings.clock();
    const recent = old?.addresses && Math.abs(nowMs - old.discoveredAt) < REDISCOVER_AFTER_MS ? old : undefined;
    if (recent?.homes.length === 0) return { ...recent, ...(await discover(dav, this.#client.url, recent.addresses)) };
    if (recent) {
      try {
        return { ...recent, ...(await listHomes(dav, recent.homes)) };
      } catch (error) {
        const mayHaveMoved = error instanceof IcsError && error.class !== "transient" && error.code !== "unauthorized";
        if (!mayHaveMoved) throw error;
      }
    }
    const directory = await discover(dav, this.#client.url);
    return { ...directory, addresses: directory.addresses ?? old?.addresses, discoveredAt: nowMs };
  }

  #storesOf({ homes, collections, addresses = [] }: Directory, outage?: IcsError): Store[] {
    const known = this.#collections;
    this.#collections = new Map();
    const names = calendarNames(collections);
    return collections.map((facts, index) => {
      const id = homes.length === 0 ? this.#settings.id : `${this.#settings.id}/${names[index]}`;
      if (facts.failedWith) return unreadableStore(id, "caldav", refusal(facts.failedWith));
      const old = known.get(facts.url);
      const isSame =
        old?.id === id &&
        old.isTransparent === Boolean(facts.isTransparent) &&
        isDeepStrictEqual(old.addresses, addresses);
      const collection = isSame ? old : new Collection(this.#client, facts, addresses, { ...this.#settings, id });
      this.#collections.set(facts.url, collection);
      const open: Store["open"] = (options) =>
        forCalendar(id, async () => {
          if (outage) throw outage;
          return new CollectionWriter(collection, (await collection.replica.sync(options)).value);
        });
      return {
        id,
        kind: "caldav",
        name: facts.name && oneLine(facts.name),
        only: facts.only,
        // When the listing failed, a calendar may be missing from it. Each read reports that outage, without waiting
        // for the server again.
        read: (options = {}) => forCalendar(id, () => collection.read(options, outage)),
        open: facts.writable ? open : undefined,
      };
    });
  }
}
