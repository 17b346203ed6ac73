import type { IcsError } from "ics-core";
import { BLANK_CALENDAR, icsError, quote, readInput } from "ics-core/internal";
import { parseReading } from "../../reading.js";
import { datedReading, isOutage, NEVER_CONFIRMED, Replica } from "../../replica/replica.js";
import type { Copy } from "../../replica/saved-copy.js";
import type { ProviderFacts, Reading, ReadOptions, SourceSettings } from "../../store.js";
import type { CollectionFacts } from "../account/discovery.js";
import type { DavClient } from "../webdav/client.js";
import { invalidResponse, SERVER } from "../webdav/errors.js";
import { type CalendarObject, isNotFound } from "./download.js";
import { type Objects, type Synced, synchronize } from "./synchronize.js";

const LINE_BREAK = Buffer.from("\r\n");
const MAX_NAMED_OBJECTS = 3;

export type NamedObject = readonly [name: string, object: CalendarObject];

/** The objects on disk. Their bytes follow each other in the body. */
interface SavedObjects {
  objects: (Omit<CalendarObject, "bytes"> & { name: string; size: number })[];
}

/** One calendar on the server, and its replica. */
export class Collection implements ProviderFacts {
  readonly id: string;
  readonly url: URL;
  readonly isTransparent: boolean;
  /** The source's settings, which here take into account what the server says about the calendar. */
  readonly settings: SourceSettings;
  readonly replica: Replica<Objects, SavedObjects>;
  readonly #parsed = new WeakMap<Objects, Reading>();

  constructor(
    readonly client: DavClient,
    { url, hasSyncTokens, isTransparent = false }: CollectionFacts,
    readonly addresses: readonly string[],
    settings: SourceSettings,
  ) {
    this.id = settings.id;
    this.url = new URL(url);
    this.isTransparent = isTransparent;
    this.settings = { ...settings, optionsFor: (id) => settings.optionsFor(id, { addresses, isTransparent }) };
    this.replica = new Replica<Objects, SavedObjects>(
      {
        secret: client.cacheSecret(this.url),
        extensions: ["caldav", "caldav-progress"],
        encode: encodeObjects,
        decode: (facts, body) => (body.length <= settings.maxBytes ? decodeObjects(facts, body) : undefined),
        changesSince: (old) => this.#changesSince(old, hasSyncTokens),
      },
      settings,
    );
  }

  /** Reads the calendar. When `outage` is given, the replica answers and the server is not asked. */
  async read(options: ReadOptions, outage: IcsError | undefined): Promise<Reading> {
    const answer = await (outage ? this.replica.answerDespite(outage, options) : this.replica.read(options));
    const reading = this.#parsed.get(answer.value) ?? assemble(answer.value, this.settings);
    this.#parsed.set(answer.value, reading);
    const warnings = this.client.warningsFor(this.url);
    return datedReading(warnings.length > 0 ? { ...reading, warnings } : reading, answer);
  }

  async #changesSince(old: Copy<Objects> | undefined, hasSyncTokens: boolean): Promise<Synced> {
    const how = { hasSyncTokens, maxBytes: this.settings.maxBytes, objects: new Map<string, CalendarObject>() };
    try {
      return await this.client.run((dav) => synchronize(dav, this.url, old, how));
    } catch (error) {
      // A first sync that is too long for one deadline goes on where it stopped.
      const isFirst = !old || old.confirmedAt === NEVER_CONFIRMED;
      if (isOutage(error) && isFirst && how.objects.size > 0) await this.replica.keepUnconfirmed(new Map(how.objects));
      throw error;
    }
  }
}

function encodeObjects(objects: Objects): { facts: SavedObjects; body: Buffer } {
  const listed = [...objects].map(([name, { bytes, ...object }]) => ({ name, size: bytes.length, ...object }));
  return { facts: { objects: listed }, body: Buffer.concat([...objects.values()].map(({ bytes }) => bytes)) };
}

function decodeObjects({ objects }: SavedObjects, body: Buffer): Objects {
  let end = 0;
  return new Map(
    objects.map(({ name, size, ...object }) => {
      end += size;
      return [name, { ...object, bytes: body.subarray(end - size, end) }];
    }),
  );
}

/** One calendar of all objects. Each stays a VCALENDAR of its own, and so keeps its own time zones. */
function assemble(objects: Objects, settings: SourceSettings): Reading {
  const listed = [...objects].sort(([a], [b]) => (a < b ? -1 : 1));
  if (objects.size > 1 && [...objects.values()].every(isNotFound))
    throw invalidResponse("a list of objects, none of which it has");
  const failed = listed.filter(([, { fault }]) => fault);
  const error = failed.length > 0 ? unreadableObjects(failed, settings.id) : undefined;
  if (error && failed.length === listed.length) throw error;
  const parts = listed.flatMap(([, { bytes, fault }]) => (fault ? [] : [readInput(bytes).bytes, LINE_BREAK]));
  const bytes = parts.length > 0 ? Buffer.concat(parts) : Buffer.from(BLANK_CALENDAR);
  return { ...parseReading(bytes, settings.id, settings), ...(error && { error }) };
}

export function unreadableObjects(failed: readonly NamedObject[], calendarId: string): IcsError {
  const named = failed.slice(0, MAX_NAMED_OBJECTS).map(([name, { fault }]) => {
    return `${quote(name)} (${typeof fault === "number" && fault >= 300 ? `HTTP ${fault}` : "not a whole calendar"})`;
  });
  if (failed.length > named.length) named.push(`and ${failed.length - named.length} more`);
  const mayPass = failed.some(([, { fault }]) => typeof fault === "number" && (fault >= 500 || fault < 300));
  const count = failed.length === 1 ? "an object" : `${failed.length} objects`;
  const advice = `${mayPass ? "Try again; if it lasts, repair" : "Repair"} or delete ${failed.length === 1 ? "it" : "them"} on the server.`;
  return icsError(
    "unreadable_object",
    `${SERVER} has ${count} that cannot be read, so events may be missing: ${named.join(", ")}. ${advice}`,
    { class: mayPass ? "transient" : "fatal", calendarId },
  );
}
