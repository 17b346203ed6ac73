import { IcsError } from "ics-core";
import { type Change, decodeText, type Item, readInput } from "ics-core/internal";
import { isSuccess } from "../../http/request.js";
import type { DavClient } from "../webdav/client.js";
import { SERVER } from "../webdav/errors.js";

export function schedulingHeaders(notifyAttendees: boolean): Record<string, string> {
  return notifyAttendees ? {} : { "schedule-reply": "F" };
}

/** Whether the server sends invitations. Undefined when it does not say. */
export function schedules(client: DavClient, collection: URL): Promise<boolean | undefined> {
  return client
    .run(async (dav) => {
      const { status, headers } = await dav({ method: "OPTIONS", url: collection });
      return isSuccess(status) ? /calendar-auto-schedule(?![\w-])/i.test(headers.get("dav") ?? "") : undefined;
    })
    .catch((error: unknown) => {
      if (!(error instanceof IcsError)) throw error;
      return undefined;
    });
}

/** An attendee whom the server has invited gets a cancellation even when the event is taken out of its hands (RFC 6638). */
export function isInServersHands(item: Item | undefined): boolean {
  return attendeeLines(item).some((line) => !/;SCHEDULE-AGENT="?(?:CLIENT|NONE)/i.test(line));
}

/** What the user should know about mail to the attendees of changed items. */
export async function schedulingWarnings(
  askServer: () => Promise<boolean | undefined>,
  changes: readonly Change[],
  notifyAttendees: boolean,
): Promise<string[]> {
  const items = changes.flatMap(({ before, after }) => [before, after]);
  if (!items.some((item) => (notifyAttendees ? attendeeLines(item).length > 0 : isInServersHands(item)))) return [];
  const sends = await askServer();
  if (notifyAttendees) return sends === false ? [`${SERVER} sends no invitations. Tell the attendees yourself.`] : [];
  if (sends === false) return [];
  return [`${SERVER} may mail the attendees of a meeting that you organize. That cannot be suppressed for this event.`];
}

function attendeeLines(item: Item | undefined): string[] {
  if (!item) return [];
  const unfolded = decodeText(readInput(item.bytes).bytes).replace(/\r?\n[ \t]/g, "");
  // The attendee of an alarm is the address that a reminder goes to.
  return unfolded.replace(/^BEGIN:VALARM.*?^END:VALARM/gims, "").match(/^ATTENDEE[;:].*/gim) ?? [];
}
