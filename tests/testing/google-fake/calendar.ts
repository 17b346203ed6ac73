import { isDeepStrictEqual } from "node:util";
import type { calendar_v3 } from "@googleapis/calendar";
import { accepted, merged } from "./event-rules.js";
import { demand, Refusal } from "./refusal.js";
import { hasInstance, instanceId, inZone, msOf, startInId, startsOf, timeAt } from "./times.js";

type Event = calendar_v3.Schema$Event;

const IDENTITY = [
  "kind",
  "id",
  "iCalUID",
  "created",
  "organizer",
  "eventType",
  "recurringEventId",
  "originalStartTime",
];
const FOLLOWS_SERIES = ["summary", "description", "location", "attendees", "transparency", "reminders"];
const DEFAULTS = { status: "confirmed", reminders: { useDefault: true } };

const pick = (event, keys: string[]) =>
  Object.fromEntries(keys.flatMap((key) => (event[key] ? [[key, event[key]]] : [])));

/** One calendar. Its methods are what the API calls, and what a test calls to act as somebody else. */
export class FakeCalendar {
  /** Unlike the zones that tests use, so that mistaking it for an event's own shows. */
  timeZone = "America/Los_Angeles";
  accessRole = "owner";
  defaultReminders = [{ method: "popup", minutes: 10 }];
  /** Whether an exception outlives a change that takes its instance away. Google documents neither way. */
  keepsStrayExceptions = false;
  /** Counts changes. A sync token names one of its values. */
  revision = 0;
  /** Older sync tokens get 410. */
  oldestRevision = 0;
  readonly #events = new Map<string, { event: Event; revision: number }>();
  readonly #purged = new Set<string>();

  constructor(readonly id: string) {}

  /** Everything stored that changed after a revision: events, series, exceptions and what was cancelled. */
  all(after = 0): Event[] {
    return [...this.#events.values()]
      .filter(({ revision }) => revision > after)
      .map(({ event }) => structuredClone(event));
  }

  /** The single events, series and exceptions that are not cancelled. */
  events(): Event[] {
    return this.all().filter(({ status }) => status !== "cancelled");
  }

  /** The live single event or series with this uid. */
  find(uid: string): Event | undefined {
    return this.events().find((event) => event.iCalUID === uid && !event.recurringEventId);
  }

  /** The id, for `patch` or `remove`, of the instance that first started on a date or at a time with an offset. */
  instanceId(seriesId: string, start: string): string {
    return instanceId(seriesId, start.includes("T") ? { dateTime: start } : { date: start });
  }

  /** What Google would show from one date or time to another, in order. */
  occurrences(from: string, to: string): Event[] {
    const [fromMs, toMs] = [Date.parse(from), Date.parse(to)];
    const expand = (event) =>
      startsOf(event, fromMs, toMs)
        .map((ms) => instanceId(event.id, timeAt(ms, event.start)))
        .flatMap((id) => (this.#events.has(id) ? [] : [this.get(id)]));
    return this.events()
      .flatMap((event) => (event.recurrence ? expand(event) : [event]))
      .filter(({ start }) => msOf(start) >= fromMs && msOf(start) < toMs)
      .sort((a, b) => msOf(a.start) - msOf(b.start));
  }

  get(id: string): Event {
    const event = this.#events.get(id)?.event ?? this.#instance(id);
    if (!event) throw new Refusal(404, "notFound", "Not Found");
    return structuredClone(event);
  }

  /** A test may also give what the API would not take, such as `organizer`. */
  insert(body: Event): Event {
    demand(!(body.id && body.iCalUID), "Only one of id and iCalUID may be supplied.");
    demand(!body.id || /^[a-v0-9]{5,1024}$/.test(body.id), "Invalid resource id value.");
    const id = body.id ?? (body.iCalUID ? `_${Buffer.from(body.iCalUID).toString("hex")}` : `event${this.revision}`);
    const iCalUID = body.iCalUID ?? `${id}@google.com`;
    const isTaken = this.#events.has(id) || this.#purged.has(id) || this.find(iCalUID);
    if (isTaken) throw new Refusal(409, "duplicate", "The requested identifier already exists.");
    const fresh = { kind: "calendar#event", id, iCalUID, eventType: "default", sequence: 0, created: this.#now() };
    const event = { ...DEFAULTS, organizer: { email: this.id }, ...fresh, ...merged({}, body) };
    return this.#store(accepted(this.#withConference(event)));
  }

  /** Stores an event unchecked, for what only Google itself can make, such as an invitation to one instance. */
  plant(event: Event): Event {
    return this.#store({ kind: "calendar#event", status: "confirmed", ...event });
  }

  /** Goes on from where another fake was, given its `all()` and its `revision`, so that its sync tokens hold here. */
  resume({ events, revision }: { events: Event[]; revision: number }): void {
    for (const event of events) this.#events.set(event.id, { event, revision: Number(JSON.parse(event.etag)) });
    this.revision = revision;
  }

  patch(id: string, body: Event): Event {
    return this.#replace(this.get(id), merged(this.get(id), body));
  }

  update(id: string, body: Event): Event {
    return this.#replace(this.get(id), { ...DEFAULTS, sequence: 0, ...merged({}, body) });
  }

  remove(id: string): void {
    if (this.get(id).status === "cancelled") throw new Refusal(410, "deleted", "Resource has been deleted");
    this.#store({ ...this.get(id), status: "cancelled" });
    for (const exception of this.#exceptionsOf(id)) this.#store({ ...exception, status: "cancelled" });
  }

  expireSyncTokens(): void {
    this.oldestRevision = ++this.revision;
  }

  /** Forgets deleted events as Google does in time. Their ids stay taken. */
  emptyTrash(): void {
    for (const { id, recurringEventId } of this.all()) {
      if (this.#events.get(recurringEventId ?? id)?.event.status === "cancelled") this.#purged.add(id);
    }
    for (const id of this.#purged) this.#events.delete(id);
    this.expireSyncTokens();
  }

  #replace(old: Event, given: Event): Event {
    demand((given.sequence ?? 0) >= (old.sequence ?? 0), "Invalid sequence value.");
    const event = accepted(this.#withConference({ ...DEFAULTS, ...given, ...pick(old, IDENTITY) }));
    const scheduleOf = ({ start, end, recurrence }) => [start && msOf(start), end && msOf(end), recurrence];
    if (!isDeepStrictEqual(scheduleOf(old), scheduleOf(event))) event.sequence = (old.sequence ?? 0) + 1;
    const stored = this.#store(event);
    for (const exception of this.#exceptionsOf(old.id)) {
      const changed = { ...exception };
      for (const key of FOLLOWS_SERIES) if (isDeepStrictEqual(exception[key], old[key])) changed[key] = stored[key];
      if (!this.keepsStrayExceptions && !hasInstance(stored, exception.originalStartTime)) changed.status = "cancelled";
      if (!isDeepStrictEqual(merged({}, changed), merged({}, exception))) this.#store(merged({}, changed));
    }
    return stored;
  }

  /** Makes a Meet call on request. Google only warns against one call for two events, and the fake refuses it. */
  #withConference(event: Event): Event {
    const { createRequest, conferenceId, conferenceSolution } = event.conferenceData ?? {};
    if (createRequest && !conferenceId) {
      const key = createRequest.conferenceSolutionKey;
      demand(createRequest.requestId && key?.type === "hangoutsMeet", "Invalid conference type value.");
      const code = `call-${this.revision}`;
      const entryPoints = [{ entryPointType: "video", uri: `https://meet.google.com/${code}` }];
      const done = { ...createRequest, status: { statusCode: "success" } };
      return {
        ...event,
        conferenceData: { createRequest: done, conferenceId: code, conferenceSolution: { key }, entryPoints },
      };
    }
    const sharesCall = (other: Event) =>
      other.conferenceData?.conferenceId === conferenceId && other.iCalUID !== event.iCalUID;
    demand(
      conferenceSolution?.key?.type !== "hangoutsMeet" || !this.events().some(sharesCall),
      "A Meet call is reused.",
    );
    return event;
  }

  #exceptionsOf(id: string): Event[] {
    const all = [...this.#events.values()].map(({ event }) => event);
    return all.filter((event) => event.recurringEventId === id && event.status !== "cancelled");
  }

  #instance(id: string): Event | undefined {
    const series = this.#events.get(id.slice(0, id.lastIndexOf("_")))?.event;
    const named = startInId(id);
    if (!series || !named || series.status === "cancelled" || !hasInstance(series, named)) return undefined;
    const { recurrence: _, ...shared } = series;
    const start = inZone(timeAt(msOf(named), series.start), this.timeZone);
    const end = inZone(timeAt(msOf(named) + msOf(series.end) - msOf(series.start), series.end), this.timeZone);
    return { ...shared, id, recurringEventId: series.id, originalStartTime: start, start, end };
  }

  #now(): string {
    return new Date(Date.UTC(2027, 0, 1) + this.revision * 1000).toISOString();
  }

  #store(given: Event): Event {
    const person = ({ self: _, ...rest }) => (rest.email === this.id ? { ...rest, self: true } : rest);
    const event = { ...given, etag: `"${++this.revision}"`, updated: this.#now() };
    if (event.organizer) event.organizer = person(event.organizer);
    if (event.attendees)
      event.attendees = event.attendees.map((it) => person({ responseStatus: "needsAction", ...it }));
    for (const key of ["start", "end", "originalStartTime"])
      if (event[key]) event[key] = inZone(event[key], this.timeZone);
    this.#events.set(event.id, { event, revision: this.revision });
    return structuredClone(event);
  }
}
