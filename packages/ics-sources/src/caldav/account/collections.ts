import { oneLine } from "ics-core/internal";
import { calendarSlug } from "../../calendar-name.js";
import { digest } from "../../digest.js";
import type { Dav } from "../webdav/client.js";
import { propfind } from "../webdav/client.js";
import { asCollection, nameOf } from "../webdav/hrefs.js";
import type { Resource } from "../webdav/multistatus.js";
import { isGone, isSuccess, requireListing, textOf } from "../webdav/multistatus.js";
import { childrenOf, contains } from "../webdav/xml.js";

// No sync token or ctag: to compute one, Radicale reads every object, and one that is broken would fail the whole list.
export const COLLECTION_PROPERTIES = [
  "d:resourcetype",
  "d:displayname",
  "d:current-user-privilege-set",
  "d:supported-report-set",
  "c:supported-calendar-component-set",
];
const WRITE_PRIVILEGES = ["d:all", "d:write", "d:write-content", "d:bind"];

/** A calendar as its server describes it. Where the server is silent, the best is assumed and the server may refuse. */
export interface CollectionFacts {
  url: string;
  name: string | undefined;
  writable: boolean;
  hasSyncTokens: boolean;
  /** The status with which the server declined to say what this is. */
  failedWith?: number | undefined;
}

export function isCalendar({ properties }: Resource): boolean {
  const type = properties.get("d:resourcetype");
  return contains(type, "c:calendar") && !contains(type, "c:schedule-inbox") && !contains(type, "c:schedule-outbox");
}

export function holdsEvents({ properties }: Resource): boolean {
  const components = childrenOf(properties.get("c:supported-calendar-component-set"), "c:comp");
  return components.length === 0 || components.some(({ label }) => label?.toUpperCase() === "VEVENT");
}

export function factsOf(resource: Resource): CollectionFacts {
  const privileges = resource.properties.get("d:current-user-privilege-set");
  const reports = resource.properties.get("d:supported-report-set");
  return {
    url: asCollection(resource.url).href,
    name: textOf(resource, "d:displayname"),
    writable: !privileges?.children.length || WRITE_PRIVILEGES.some((name) => contains(privileges, name)),
    hasSyncTokens: !reports?.children.length || contains(reports, "d:sync-collection"),
  };
}

/** The calendars of events in a home, and whatever in it may be one but cannot be read. */
export async function listHome(dav: Dav, home: URL): Promise<CollectionFacts[]> {
  const { self, members } = requireListing(await propfind(dav, home, "1", COLLECTION_PROPERTIES));
  // A few servers give the user's only calendar as the home. Its members are then objects.
  const candidates = self && isCalendar(self) ? [self, ...members.filter(isCalendar)] : members;
  return candidates.flatMap((resource) => {
    if (isGone(resource.status)) return [];
    if (!isSuccess(resource.status)) return { ...factsOf(resource), failedWith: resource.status };
    if (!resource.properties.has("d:resourcetype") && resource.refusedWith) {
      return { ...factsOf(resource), failedWith: resource.refusedWith };
    }
    return isCalendar(resource) && holdsEvents(resource) ? factsOf(resource) : [];
  });
}

/** A number, a UUID or a hash, as many clients name the calendars that they make. */
const GENERATED = /^\d+$|^[\da-f-]{16,}$|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

/**
 * The NAME in `ID/NAME` of each calendar: the last part of its address, which outlasts renaming, or where that means
 * nothing to a person, its display name. A name is never handed from one calendar to another by their order.
 */
export function calendarNames(collections: readonly CollectionFacts[]): string[] {
  const wishes = collections.map(({ url, name }) => {
    const own = oneLine(nameOf(new URL(url))).normalize("NFC");
    const borrowed = GENERATED.test(own) ? calendarSlug(name ?? "") : undefined;
    return { url, name: borrowed ?? own, isOwn: borrowed === undefined };
  });
  return wishes.map((wish) => {
    const isContested = wishes.some(
      (other) => other !== wish && other.name === wish.name && (other.isOwn || !wish.isOwn),
    );
    return isContested ? `${wish.name}-${digest("member", new URL(wish.url).pathname).slice(0, 6)}` : wish.name;
  });
}
