import type { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import { SERVER } from "../webdav/errors.js";
import { isSamePath, resolveHref } from "../webdav/hrefs.js";
import type { WriteOutcome } from "../webdav/multistatus.js";
import { childOf, contains } from "../webdav/xml.js";

const SABRE_EXCEPTION = "{http://sabredav.org/ns}:exception";

/** The error for a write that a server turns down because of a limit of its own, which the status does not reveal. */
export function knownRefusal({ url, explanation }: WriteOutcome): IcsError | undefined {
  // sabre/dav answers with a 500, which would pass for an outage.
  if (childOf(explanation, SABRE_EXCEPTION)?.text.includes("MaxInstancesExceeded")) {
    const message = `${SERVER} takes no series that ends after more than 3,500 occurrences. End it sooner, or give it no end.`;
    return icsError("write_rejected", message);
  }
  if (contains(explanation, "c:supported-calendar-component")) {
    const message = `${SERVER} keeps no items of this kind in this calendar. Put events in a calendar, and tasks in a task list.`;
    return icsError("write_rejected", message);
  }
  // Cyrus says this of any event, with guests or without, and names the object that has the uid.
  const duplicate = childOf(explanation, "c:unique-scheduling-object-resource");
  if (duplicate) {
    const holder = childOf(duplicate, "d:href")?.text.trim();
    if (holder && isSamePath(new URL(".", resolveHref(holder, url)), new URL(".", url))) {
      return icsError("conflict", `${SERVER} has got an event with this uid meanwhile. Read the calendar again.`);
    }
    const message = `${SERVER} allows a uid only once in an account, and another calendar has this one. Change or delete the event there, or use another uid.`;
    return icsError("write_rejected", message);
  }
  return undefined;
}
