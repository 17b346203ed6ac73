import { IcsError } from "ics-core";
import { type Change, decodeText, readInput } from "ics-core/internal";
import { isSuccess } from "../../http/request.js";
import type { DavClient } from "../webdav/client.js";
import { SERVER } from "../webdav/errors.js";

export function schedulingHeaders(notifyAttendees: boolean): Record<string, string> {
  return notifyAttendees ? {} : { "schedule-reply": "F" };
}

/** What the user should know about mail to the attendees of changed items. */
export async function schedulingWarnings(
  client: DavClient,
  collection: URL,
  changes: readonly Change[],
  notifyAttendees: boolean,
): Promise<string[]> {
  // An attendee whom the server has invited gets a cancellation even when the event is taken out of its hands (RFC 6638).
  const attendees = changes
    .flatMap(({ before, after }) => [before, after])
    .flatMap((item) => (item ? attendeeLines(item.bytes) : []));
  const inServersHands = attendees.some((line) => !/;SCHEDULE-AGENT="?(?:CLIENT|NONE)/i.test(line));
  if (notifyAttendees ? attendees.length === 0 : !inServersHands) return [];
  const schedules = await client
    .run(async (dav) => {
      const { status, headers } = await dav({ method: "OPTIONS", url: collection });
      return isSuccess(status) ? /calendar-auto-schedule/i.test(headers.get("dav") ?? "") : undefined;
    })
    .catch((error: unknown) => {
      if (!(error instanceof IcsError)) throw error;
      return undefined;
    });
  if (notifyAttendees)
    return schedules === false ? [`${SERVER} sends no invitations. Tell the attendees yourself.`] : [];
  if (schedules === false) return [];
  return [`${SERVER} may mail the attendees of a meeting that you organize. That cannot be suppressed for this event.`];
}

function attendeeLines(bytes: Uint8Array): string[] {
  const unfolded = decodeText(readInput(bytes).bytes).replace(/\r?\n[ \t]/g, "");
  // The attendee of an alarm is the address that a reminder goes to.
  return unfolded.replace(/^BEGIN:VALARM.*?^END:VALARM/gims, "").match(/^ATTENDEE[;:].*/gim) ?? [];
}
