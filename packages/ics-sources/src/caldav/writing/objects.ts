import type { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import { isGone, isSuccess } from "../../http/request.js";
import { type Dav, propfind } from "../webdav/client.js";
import { refusal, SERVER } from "../webdav/errors.js";
import { readOutcome, textOf, type WriteOutcome } from "../webdav/multistatus.js";
import { contains } from "../webdav/xml.js";
import { knownRefusal } from "./known-refusals.js";

/** A write to one object. */
export interface ObjectWrite {
  url: URL;
  /** The version that it replaces. A new object has none. */
  etag: string | undefined;
  /** When `bytes` is undefined, the object is deleted. */
  bytes: Uint8Array | undefined;
  /**
   * For a guest's deletion that the organizer is not to hear of. No other write may say so, because sabre/dav would
   * then keep an organizer's change from the guests.
   */
  isQuietDeletion?: boolean | undefined;
}

/**
 * Writes on condition that the object is still as it was read, or for a new one, that there is none. Resolves to the new
 * ETag, if the server gives one.
 */
export async function writeObject(dav: Dav, write: ObjectWrite): Promise<string | undefined> {
  const { url, etag, bytes } = write;
  const send = async (condition: Record<string, string>): Promise<WriteOutcome> => {
    const type = bytes && { "content-type": "text/calendar; charset=utf-8" };
    const headers = { ...type, ...(write.isQuietDeletion && { "schedule-reply": "F" }), ...condition };
    const response = await dav({ method: bytes ? "PUT" : "DELETE", url, headers, body: bytes });
    if (response.status === 429 || response.status === 503) throw refusal(response.status, response.headers);
    return readOutcome(response);
  };
  let outcome = await send(etag === undefined ? { "if-none-match": "*" } : { "if-match": etag });
  if (etag !== undefined && etag !== asStrong(etag) && isMismatch(outcome)) {
    // Either spelling may be the one that the server compares, and both name the version that was read.
    outcome = await send({ "if-match": asStrong(etag) });
    if (isMismatch(outcome) && textOf((await propfind(dav, url, "0", ["d:getetag"])).self, "d:getetag") === etag) {
      throw unusableEtag();
    }
  }
  if (isSuccess(outcome.status)) return outcome.etag;
  throw etag !== undefined && isGone(outcome.status) ? lostRace() : writeRefusal(outcome);
}

export function unusableEtag(): IcsError {
  return icsError(
    "unusable_etag",
    `${SERVER} gives this event no ETag that a safe write can rest on. Change it in the provider's own app.`,
  );
}

function isMismatch(outcome: WriteOutcome): boolean {
  return outcome.status === 412 && !objectionIn(outcome);
}

function asStrong(etag: string): string {
  const bare = etag.replace(/^W\//, "");
  return bare.startsWith('"') ? bare : `"${bare}"`;
}

/** The preconditions of RFC 4791 and RFC 6638 that no second attempt will meet. */
const OBJECTIONS = [
  "valid-calendar-data",
  "valid-calendar-object-resource",
  "supported-calendar-data",
  "supported-calendar-component",
  "max-resource-size",
  "min-date-time",
  "max-date-time",
  "max-instances",
  "max-attendees-per-instance",
  "unique-scheduling-object-resource",
  "same-organizer-in-all-components",
  "allowed-organizer-scheduling-object-change",
  "allowed-attendee-scheduling-object-change",
];

function objectionIn({ explanation }: WriteOutcome): string | undefined {
  return OBJECTIONS.find((name) => contains(explanation, `c:${name}`));
}

function lostRace(): IcsError {
  const message = `${SERVER} has a newer version (HTTP 412). Read it again and repeat the change.`;
  return icsError("conflict", message);
}

/** Names the failure of a write. */
export function writeRefusal(outcome: WriteOutcome): IcsError {
  const { status, explanation } = outcome;
  const known = knownRefusal(outcome);
  if (known) return known;
  const objection = objectionIn(outcome);
  if (contains(explanation, "c:no-uid-conflict")) {
    const message = `${SERVER} already has an event with this uid, perhaps in its trash. Read the calendar again, or use another uid.`;
    return icsError("conflict", message);
  }
  if (objection || [400, 413, 415, 422].includes(status)) {
    const message = `${SERVER} does not accept the change (${objection ?? `HTTP ${status}`}). Try other values, or make it in the provider's own app.`;
    return icsError("write_rejected", message);
  }
  if (status === 403 || status === 405) {
    const message = `${SERVER} does not allow the change (HTTP ${status}). Check that the calendar, and your password or token, permit writing.`;
    return icsError("forbidden", message);
  }
  if (status === 423) {
    const message = `${SERVER} has it locked for somebody else (HTTP 423). Try again later.`;
    return icsError("locked", message, { class: "transient" });
  }
  if (status === 507) {
    return icsError("storage_full", `${SERVER} has no room left (HTTP 507). Free some space in the account.`);
  }
  return status === 409 || status === 412 ? lostRace() : refusal(status);
}
