import { IcsError } from "ics-core";
import { type ApiRequest, type EventsApi, isSuccess } from "./api.js";
import { conflict } from "./errors.js";
import { listEvents } from "./listing.js";
import { type GoogleBody, type GoogleEvent, isLive, originalStartOf } from "./mapping/index.js";
import type { Exchange, Reply } from "./retry.js";

/** Without these, Google drops the call link and the attachments that a split series takes over. */
const WHOLE_EVENT = { conferenceDataVersion: "1", supportsAttachments: "true" };
const LOST_RACE = [404, 410, 412];

function unsure(): IcsError {
  return new IcsError(
    "outcome_unknown",
    "Google's answer was lost and the event has changed since, so the change may or may not be saved. Read the event again.",
    { class: "transient" },
  );
}

/** The calls of one save. Each change is conditional on the event as it was last seen. */
export class EventCalls {
  /** How many changes Google has confirmed and that still stand. */
  changes = 0;

  constructor(
    private readonly api: EventsApi,
    private readonly exchange: Exchange,
    private readonly options: { notifyAttendees: boolean; maxBytes: number },
  ) {}

  async get(id: string): Promise<GoogleEvent | undefined> {
    const reply = await this.api.call(this.exchange, { path: [id] });
    return LOST_RACE.includes(reply.status) ? undefined : this.api.eventOf(reply);
  }

  /** The live instance of a series that first started then. */
  async instance(seriesId: string, originalStart: string): Promise<GoogleEvent | undefined> {
    const reply = await this.api.call(this.exchange, { path: [seriesId, "instances"], query: { originalStart } });
    const items = LOST_RACE.includes(reply.status) ? [] : this.api.itemsOf(reply);
    return items.find((item) => isLive(item) && originalStartOf(item.originalStartTime) === originalStart);
  }

  /** The event or series that holds a uid, though it may be deleted. */
  async holderOf(iCalUID: string): Promise<GoogleEvent | undefined> {
    const listing = await listEvents(this.api, this.exchange, { iCalUID }, this.options.maxBytes);
    const holders = listing?.events.filter((event) => event.recurringEventId === undefined) ?? [];
    const holder = holders.find(isLive) ?? holders[0];
    return holder && this.get(holder.id);
  }

  /** Without an `event` when its name is taken: with `mayBeOurs`, perhaps by an earlier try of this very call. */
  async insert(body: GoogleBody): Promise<{ event?: GoogleEvent; mayBeOurs?: boolean }> {
    const reply = await this.#write({ method: "POST", query: WHOLE_EVENT, body });
    return reply.status === 409 ? { mayBeOurs: reply.mayBeRepeat } : { event: this.api.eventOf(reply) };
  }

  /** Makes a deleted event this one. Undefined when Google no longer lets it come back. */
  async revive(
    deleted: GoogleEvent,
    body: GoogleBody,
    isDone: (event: GoogleEvent) => boolean,
  ): Promise<GoogleEvent | undefined> {
    const { id, etag, sequence } = deleted;
    const reply = await this.#write({
      method: "PUT",
      path: [id],
      query: WHOLE_EVENT,
      body: { ...body, sequence },
      ifMatch: etag,
    });
    const isRefused =
      [400, 404, 410].includes(reply.status) || (reply.status === 403 && this.api.errorOf(reply).class !== "transient");
    return isRefused ? undefined : this.#outcome(id, reply, isDone);
  }

  /** `isDone` recognizes the result, for when the answer to an earlier try was lost. */
  async patch(
    { id, etag }: GoogleEvent,
    body: GoogleBody,
    isDone: (event: GoogleEvent) => boolean,
  ): Promise<GoogleEvent> {
    return this.#outcome(id, await this.#write({ method: "PATCH", path: [id], body, ifMatch: etag }), isDone);
  }

  /** Deletes an event or a series, or cancels an instance. That it is gone already is no failure. */
  async delete({ id, etag }: GoogleEvent): Promise<void> {
    const reply = await this.#write({ method: "DELETE", path: [id], ifMatch: etag });
    if (isSuccess(reply) || reply.status === 410) return;
    await this.#outcome(id, reply, (event) => !isLive(event));
  }

  async #outcome(id: string, reply: Reply, isDone: (event: GoogleEvent) => boolean): Promise<GoogleEvent> {
    if (!LOST_RACE.includes(reply.status)) return this.api.eventOf(reply);
    if (!reply.mayBeRepeat) throw conflict();
    const event = await this.get(id).catch(() => undefined);
    if (!event || !isDone(event)) throw unsure();
    this.changes++;
    return event;
  }

  async #write(request: ApiRequest): Promise<Reply> {
    const sendUpdates = this.options.notifyAttendees ? "all" : "none";
    const reply = await this.api.call(this.exchange, { ...request, query: { ...request.query, sendUpdates } });
    if (isSuccess(reply)) this.changes++;
    else if (reply.mayBeRepeat && reply.status < 500 && ![409, ...LOST_RACE].includes(reply.status)) throw unsure();
    return reply;
  }
}
