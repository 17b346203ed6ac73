import type { FakeRequest } from "../google-fake.js";
import type { FakeCalendar } from "./calendar.js";
import { demand, Refusal } from "./refusal.js";

const NOT_WITH_SYNC_TOKEN = /^(timeMin|timeMax|updatedMin|q|orderBy|iCalUID|(private|shared)ExtendedProperty)$/;
const READ_ONLY = ["organizer", "creator", "etag", "hangoutLink", "htmlLink", "created", "updated", "locked"];

/** Of what was cancelled, a listing holds no more than Google guarantees. */
function listed(event) {
  const { id, status, recurringEventId, originalStartTime } = event;
  return status === "cancelled" ? { id, status, recurringEventId, originalStartTime } : event;
}

/** A guest may change their own answer, and nobody else's. A list that is shown in part must be sent as such. */
function checkAnswer(old, { attendees, attendeesOmitted }) {
  if (!attendees) return;
  demand(!old.attendeesOmitted || attendeesOmitted, "A partial list of attendees would replace the whole.");
  const isChanged = ({ email, responseStatus }) =>
    attendees.find((it) => it.email === email)?.responseStatus !== responseStatus;
  if (!attendeesOmitted && old.attendees?.some((it) => !it.self && isChanged(it)))
    throw new Refusal(403, "forbiddenForNonOrganizer");
}

/** The `events` methods of the Calendar API. */
export class EventsApi {
  /** The most events on a page, whatever was asked for. */
  pageSize = 2500;
  /** Whether an empty page comes first. */
  startsWithEmptyPage = false;
  /** The addresses that Google would have mailed, once for each mail. */
  readonly mails: string[] = [];
  readonly #pages: { items: object[]; query: string; nextSyncToken: string }[] = [];

  answer(calendar: FakeCalendar, request: FakeRequest) {
    const { call, eventId, query } = request;
    if (call === "list") return this.#list(calendar, query);
    if (call === "get") return calendar.get(eventId);
    if (call === "instances") return this.#instances(calendar, request);
    if (!/^(owner|writer)/.test(calendar.accessRole)) throw new Refusal(403, "requiredAccessLevel");
    demand(
      ["all", "externalOnly", "none"].includes(query.sendUpdates),
      "sendUpdates is missing, and its default unsure.",
    );
    const old = eventId === undefined ? undefined : calendar.get(eventId);
    if (call === "delete" && old.status === "cancelled") throw new Refusal(410, "deleted");
    if (old && request.ifMatch !== undefined && request.ifMatch !== old.etag) throw new Refusal(412, "conditionNotMet");
    if (call === "update" && old.status !== "cancelled" && !old.organizer?.self) {
      throw new Refusal(403, "forbiddenForNonOrganizer");
    }
    if (call === "patch" && !old.organizer?.self) checkAnswer(old, request.body);
    const body = { ...request.body };
    for (const key of READ_ONLY) delete body[key];
    if (query.conferenceDataVersion !== "1") delete body.conferenceData;
    if (query.supportsAttachments !== "true") delete body.attachments;
    demand(call !== "insert" || body.eventType !== "fromGmail", "This type of event cannot be created.");
    const event =
      call === "insert" ? calendar.insert(body) : calendar[call === "delete" ? "remove" : call](eventId, body);
    const guests = [old, event].flatMap((it) => it?.attendees ?? []).filter(({ self }) => !self);
    // What a guest does reaches only the organizer.
    const told = !old || old.organizer?.self ? guests : [old.organizer];
    if (query.sendUpdates !== "none") this.mails.push(...new Set<string>(told.map(({ email }) => email)));
    return event;
  }

  #list(calendar: FakeCalendar, { pageToken, ...query }: Record<string, string>) {
    const { syncToken, ...constant } = query;
    const parameters = JSON.stringify(Object.entries(constant).sort());
    const size = Number(query.maxResults ?? 250);
    demand(size >= 1 && size <= 2500, "Invalid maxResults.");
    const unknown = Object.keys(constant).find((name) => !/^(maxResults|showDeleted|iCalUID)$/.test(name));
    let after = 0;
    if (syncToken !== undefined) {
      const isExcluded = Object.keys(query).some((name) => NOT_WITH_SYNC_TOKEN.test(name));
      demand(!isExcluded && query.showDeleted !== "false", "These parameters cannot go with a sync token.");
      const [revision, calendarId, firstParameters] = Buffer.from(syncToken, "base64").toString().split("\n");
      after = Number(revision);
      if (calendarId !== calendar.id || after < calendar.oldestRevision) throw new Refusal(410, "fullSyncRequired");
      demand(parameters === firstParameters, "The parameters differ from those of the first sync.");
    }
    demand(!unknown, `The fake does not know ${unknown}.`);
    const showsDeleted = syncToken !== undefined || query.showDeleted === "true";
    const firstPage = () => ({
      items: calendar
        .all(after)
        .filter((event) => showsDeleted || event.status !== "cancelled" || event.recurringEventId)
        .filter((event) => query.iCalUID === undefined || event.iCalUID === query.iCalUID)
        .map(listed)
        // The order is unspecified, so exceptions may come before their series.
        .reverse(),
      query: parameters + syncToken,
      nextSyncToken: Buffer.from(`${calendar.revision}\n${calendar.id}\n${parameters}`).toString("base64"),
    });
    const page = pageToken === undefined ? firstPage() : this.#pages[Number(pageToken.slice(1))];
    demand(page?.query === parameters + syncToken, "Invalid page token.");
    const count = pageToken === undefined && this.startsWithEmptyPage ? 0 : Math.min(size, this.pageSize);
    const next =
      count === 0 || page.items.length > count
        ? { nextPageToken: `p${this.#pages.push({ ...page, items: page.items.slice(count) }) - 1}` }
        : { nextSyncToken: page.nextSyncToken };
    return { ...this.#collection(calendar, page.items.slice(0, count)), ...next };
  }

  #instances(calendar: FakeCalendar, { eventId, query }: FakeRequest) {
    demand(query.originalStart, "The fake lists instances only by originalStart.");
    calendar.get(eventId);
    try {
      const instance = calendar.get(calendar.instanceId(eventId, query.originalStart));
      const isShown = instance.status !== "cancelled" || query.showDeleted === "true";
      return this.#collection(calendar, isShown ? [listed(instance)] : []);
    } catch (error) {
      if (error instanceof Refusal) return this.#collection(calendar, []);
      throw error;
    }
  }

  #collection({ id, timeZone, accessRole, defaultReminders }: FakeCalendar, items: object[]) {
    return { kind: "calendar#events", summary: id, timeZone, accessRole, defaultReminders, items };
  }
}
