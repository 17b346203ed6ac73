import { icsError } from "ics-core/internal";
import type { SourceSettings } from "../store.js";
import { type ApiRequest, type EventsApi, isSuccess, listEvents } from "./api.js";
import { type GoogleBody, type GoogleEvent, isLive, originalStartOf } from "./mapping/event.js";
import { badResponse, conflict } from "./replies.js";
import { type Reply, withRetries } from "./retry.js";

/** Without these, Google drops the call link and the attachments that a new event takes over. */
const WHOLE_EVENT = { conferenceDataVersion: "1", supportsAttachments: "true" };
const LOST_RACE = [404, 410, 412];

/** The calls of one change. Each write is conditional on the event as it was last seen. */
export class EventCalls {
  /** Whether Google has confirmed a write. */
  hasWritten = false;
  /** Every event as these calls have left or last found it, by id. */
  readonly learned = new Map<string, GoogleEvent>();

  constructor(
    private readonly api: EventsApi,
    private readonly settings: SourceSettings,
    private readonly notifyAttendees: boolean,
  ) {}

  async get(id: string): Promise<GoogleEvent | undefined> {
    const reply = await this.#call({ path: [id] });
    return LOST_RACE.includes(reply.status) ? undefined : this.api.eventOf(reply);
  }

  /** The live instance of a series that first started then. */
  async instance(seriesId: string, originalStart: string): Promise<GoogleEvent | undefined> {
    const reply = await this.#call({ path: [seriesId, "instances"], query: { originalStart } });
    const items = LOST_RACE.includes(reply.status) ? [] : this.api.itemsOf(reply);
    return items.find((item) => isLive(item) && originalStartOf(item.originalStartTime) === originalStart);
  }

  /** The events with one uid: a series and its exceptions, deleted ones too. */
  async eventsOf(iCalUID: string): Promise<GoogleEvent[]> {
    const { api, settings } = this;
    const listing = await withRetries(settings, (exchange) =>
      listEvents(api, exchange, { iCalUID }, settings.maxBytes),
    );
    for (const event of listing?.events ?? []) this.learned.set(event.id, event);
    return listing?.events ?? [];
  }

  /** Undefined when the event's id or uid is taken. */
  async insert(body: GoogleBody): Promise<GoogleEvent | undefined> {
    const reply = await this.#write({ method: "POST", query: WHOLE_EVENT, body });
    return reply.status === 409 ? undefined : this.#written(reply);
  }

  /** Makes a deleted event this one. Undefined when Google no longer lets it come back. */
  async revive({ id, etag, sequence }: GoogleEvent, body: GoogleBody): Promise<GoogleEvent | undefined> {
    const request = { path: [id], query: WHOLE_EVENT, body: { ...body, sequence }, ifMatch: etag };
    const reply = await this.#write({ method: "PUT", ...request });
    const isRefused =
      [400, 404, 410].includes(reply.status) || (reply.status === 403 && this.api.errorOf(reply).class !== "transient");
    return isRefused ? undefined : this.#written(reply);
  }

  async patch({ id, etag }: GoogleEvent, body: GoogleBody): Promise<GoogleEvent> {
    return this.#written(await this.#write({ method: "PATCH", path: [id], body, ifMatch: etag }));
  }

  /** Deletes an event or a series, or cancels an instance. That it is gone already is no failure. */
  async delete(event: GoogleEvent): Promise<void> {
    const reply = await this.#write({ method: "DELETE", path: [event.id], ifMatch: event.etag });
    // A page that asks to sign in has the status 200 too, while Google's own answer is a 204.
    if (reply.status === 200) throw badResponse();
    if (LOST_RACE.includes(reply.status) && reply.status !== 410) throw conflict();
    if (!isSuccess(reply) && reply.status !== 410) throw this.api.errorOf(reply);
    this.#learn({ ...event, status: "cancelled" });
  }

  #written(reply: Reply): GoogleEvent {
    if (LOST_RACE.includes(reply.status)) throw conflict();
    return this.#learn(this.api.eventOf(reply));
  }

  #learn(event: GoogleEvent): GoogleEvent {
    this.hasWritten = true;
    this.learned.set(event.id, event);
    return event;
  }

  async #write(request: ApiRequest): Promise<Reply> {
    const sendUpdates = this.notifyAttendees ? "all" : "none";
    const reply = await this.#call({ ...request, query: { ...request.query, sendUpdates } });
    // A refusal of the second try says nothing about the first, whose answer was lost.
    if (reply.mayBeRepeat && !isSuccess(reply) && reply.status < 500 && ![409, 410].includes(reply.status)) {
      throw icsError("outcome_unknown", "Google's answer was lost. Read the event again.");
    }
    return reply;
  }

  /** One deadline for all calls would stop a series with many exceptions halfway, so each call has its own. */
  #call(request: ApiRequest): Promise<Reply> {
    return withRetries(this.settings, (exchange) => this.api.call(exchange, request));
  }
}
