import { icsError } from "ics-core/internal";
import { tooLarge } from "../reading.js";
import type { EventsApi } from "./api.js";
import { badResponse } from "./errors.js";
import { textOf } from "./json.js";
import type { GoogleCalendar, GoogleEvent } from "./mapping/event.js";
import type { Exchange } from "./retry.js";

/** The same in every request, as a sync token demands. Series come unexpanded, for the engine to expand. */
const CONSTANT_QUERY = { maxResults: "2500", showDeleted: "true" };

export interface Listing {
  events: GoogleEvent[];
  calendar: GoogleCalendar;
  syncToken: string | undefined;
}

/** Every page of one `events.list`. Undefined when Google has forgotten the sync token in `query`. */
export async function listEvents(
  api: EventsApi,
  exchange: Exchange,
  query: Record<string, string>,
  maxBytes: number,
): Promise<Listing | undefined> {
  const events: GoogleEvent[] = [];
  const pageTokens = new Set<string>();
  let sizeBytes = 0;
  for (let page = {}; ; ) {
    const reply = await api.call(exchange, { query: { ...CONSTANT_QUERY, ...query, ...page } });
    if (reply.status === 410 && query.syncToken !== undefined) return undefined;
    events.push(...api.itemsOf(reply));
    sizeBytes += reply.sizeBytes;
    if (sizeBytes > maxBytes) throw tooLarge("The Google calendar", maxBytes);
    const { nextPageToken, nextSyncToken, summary, timeZone, accessRole, defaultReminders } = reply.json ?? {};
    if (accessRole === "none") {
      throw icsError("forbidden", "This Google calendar is not shared with you. Ask its owner.");
    }
    const pageToken = textOf(nextPageToken);
    if (pageToken === undefined) {
      const calendar = { summary, timeZone, accessRole, defaultReminders } as GoogleCalendar;
      return { events, calendar, syncToken: textOf(nextSyncToken) };
    }
    if (pageTokens.has(pageToken)) throw badResponse();
    pageTokens.add(pageToken);
    page = { pageToken };
  }
}
