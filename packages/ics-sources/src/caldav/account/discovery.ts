import { IcsError } from "ics-core";
import { icsError, oneLine } from "ics-core/internal";
import { calendarSlug } from "../../calendar-name.js";
import { digest } from "../../digest.js";
import { decodeUrlPart, isGone, isSuccess } from "../../http/request.js";
import { asIcsError } from "../../reading.js";
import type { ItemKind } from "../../store.js";
import { type Dav, propfind } from "../webdav/client.js";
import { notCaldav, refusal } from "../webdav/errors.js";
import { asCollection, isSamePath, nameOf, resolveHref } from "../webdav/hrefs.js";
import { type Multistatus, type Resource, requireListing, textOf } from "../webdav/multistatus.js";
import { childrenOf, contains } from "../webdav/xml.js";

// The sync token and ctag are not asked for. To compute them Radicale reads every object, and one broken object would
// fail the whole list.
const COLLECTION_PROPERTIES = [
  "d:resourcetype",
  "d:displayname",
  "d:current-user-privilege-set",
  "d:supported-report-set",
  "c:supported-calendar-component-set",
  "c:schedule-calendar-transp",
];
const WRITE_PRIVILEGES = ["d:all", "d:write", "d:write-content", "d:bind"];

/**
 * A calendar as its server describes it. A capability that the server does not mention is assumed, so a request may
 * still be refused.
 */
export interface CollectionFacts {
  url: string;
  name: string | undefined;
  writable: boolean;
  hasSyncTokens: boolean;
  /** Set when the calendar is marked as one that does not block the user's time. */
  isTransparent?: boolean | undefined;
  only?: ItemKind | undefined;
  /** The status with which the server declined to say what this is. */
  failedWith?: number | undefined;
}

function isCalendar({ properties }: Resource): boolean {
  const type = properties.get("d:resourcetype");
  // An outbox is not ruled out, because SOGo marks the main calendar as the outbox too.
  return contains(type, "c:calendar") && !contains(type, "c:schedule-inbox");
}

function kindsIn({ properties }: Resource): ItemKind[] {
  const components = childrenOf(properties.get("c:supported-calendar-component-set"), "c:comp");
  const holds = (name: string): boolean =>
    components.length === 0 || components.some(({ label }) => label?.toUpperCase() === name);
  return (["events", "tasks"] as const).filter((kind) => holds(kind === "events" ? "VEVENT" : "VTODO"));
}

export function factsOf(resource: Resource): CollectionFacts {
  const privileges = resource.properties.get("d:current-user-privilege-set");
  const reports = resource.properties.get("d:supported-report-set");
  const kinds = kindsIn(resource);
  return {
    ...(kinds.length === 1 && { only: kinds[0] }),
    url: asCollection(resource.url).href,
    name: textOf(resource, "d:displayname"),
    writable: !privileges?.children.length || WRITE_PRIVILEGES.some((name) => contains(privileges, name)),
    hasSyncTokens: !reports?.children.length || contains(reports, "d:sync-collection"),
    isTransparent: contains(resource.properties.get("c:schedule-calendar-transp"), "c:transparent"),
  };
}

/** The calendars and task lists in a home, and whatever in it may be one but cannot be read. */
async function listHome(dav: Dav, home: URL): Promise<CollectionFacts[]> {
  const { self, members } = requireListing(await propfind(dav, home, "1", COLLECTION_PROPERTIES));
  // A few servers give the user's only calendar as the home. Its members are then objects.
  const candidates = self && isCalendar(self) ? [self, ...members.filter(isCalendar)] : members;
  return candidates.flatMap((resource) => {
    if (isGone(resource.status)) return [];
    if (!isSuccess(resource.status)) return { ...factsOf(resource), failedWith: resource.status };
    if (!resource.properties.has("d:resourcetype") && resource.refusedWith) {
      return { ...factsOf(resource), failedWith: resource.refusedWith };
    }
    return isCalendar(resource) && kindsIn(resource).length > 0 ? factsOf(resource) : [];
  });
}

/** A number, a UUID or a hash, as many clients name the calendars that they make. */
const GENERATED = /^\d+$|^[\da-f-]{16,}$|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

/**
 * The NAME in `ID/NAME` of each calendar. It is the last part of the address, which survives a renaming, or the display
 * name when that part is generated. Calendars that want the same name get a suffix from their address, so names do not
 * depend on their order. A task list never takes a name from a calendar of events.
 */
export function calendarNames(collections: readonly CollectionFacts[]): string[] {
  const wishes = collections.map(({ url, name, only }) => {
    const own = oneLine(nameOf(new URL(url))).normalize("NFC");
    const borrowed = GENERATED.test(own) ? calendarSlug(name ?? "") : undefined;
    return { url, name: borrowed ?? own, rank: (only === "tasks" ? 0 : 2) + (borrowed === undefined ? 1 : 0) };
  });
  return wishes.map((wish) => {
    const isContested = wishes.some((other) => other !== wish && other.name === wish.name && other.rank >= wish.rank);
    return isContested ? `${wish.name}-${digest("member", new URL(wish.url).pathname).slice(0, 6)}` : wish.name;
  });
}

const PRINCIPAL = "d:current-user-principal";
const HOME_SET = "c:calendar-home-set";
const ADDRESS_SET = "c:calendar-user-address-set";
const PROPERTIES = [...COLLECTION_PROPERTIES, PRINCIPAL, HOME_SET, ADDRESS_SET];

/** What the configured address leads to. */
export interface Directory {
  /** The collections that hold the calendars. None when the address is that of one calendar. */
  homes: string[];
  collections: CollectionFacts[];
  /** The signed-in user's addresses, in lower case. Undefined when the server has yet to be asked for them. */
  addresses?: string[] | undefined;
}

/**
 * Finds the calendars from the address of a server, a principal, a home or one calendar. The user's addresses may take
 * one more request, which is spared when they are `known`.
 */
export async function discover(dav: Dav, url: URL, known?: string[]): Promise<Directory> {
  const { homes, collections, seen } = await find(dav, url);
  return { homes, collections, addresses: known ?? (await addressesOfUser(dav, seen)) };
}

interface Found extends Directory {
  /** The resource at which the search ended. It is the user's principal, or may name it. */
  seen: Resource;
}

async function find(dav: Dav, url: URL): Promise<Found> {
  // Discovery from an address with a path never falls back on the server's root, because a mistyped calendar must not
  // become the whole account.
  if (url.pathname !== "/") return explore(dav, await propfind(dav, url, "0", PROPERTIES), { mayBeHome: true });
  try {
    return await explore(dav, await askWellKnown(dav, url), { mayBeHome: false });
  } catch (first) {
    if (!(first instanceof IcsError) || first.code === "unauthorized") throw first;
    try {
      return await explore(dav, await propfind(dav, url, "0", PROPERTIES), { mayBeHome: false });
    } catch (second) {
      const rootIsNoClue =
        second instanceof IcsError && (second.class === "fatal" || second.code === "invalid_response");
      throw rootIsNoClue && first.class !== "fatal" ? first : second;
    }
  }
}

export async function listHomes(dav: Dav, homes: string[]): Promise<Directory> {
  const listed = await Promise.all(homes.map((home) => listHome(dav, new URL(home))));
  return { homes, collections: [...new Map(listed.flat().map((facts) => [facts.url, facts])).values()] };
}

async function askWellKnown(dav: Dav, server: URL): Promise<Multistatus> {
  const url = new URL("/.well-known/caldav", server);
  const answer = await propfind(dav, url, "0", PROPERTIES);
  if (answer.status === 207 || answer.status === 401 || answer.url.href !== url.href) return answer;
  // Some servers redirect only a GET.
  const { url: target } = await dav({ method: "GET", url });
  return target.href === url.href ? answer : propfind(dav, target, "0", PROPERTIES);
}

async function explore(dav: Dav, answer: Multistatus, { mayBeHome }: { mayBeHome: boolean }): Promise<Found> {
  const self = subjectOf(answer);
  if (isCalendar(self)) {
    if (kindsIn(self).length > 0)
      return { homes: [], collections: [factsOf({ ...self, url: answer.url })], seen: self };
    const message =
      "The CalDAV address is that of a list which holds neither events nor tasks. Give a calendar or the account.";
    throw icsError("not_a_calendar", message);
  }
  const ownHomes = linksIn(self, HOME_SET);
  if (ownHomes.length > 0) return { ...(await listHomes(dav, ownHomes)), seen: self };

  const [principal] = linksIn(self, PRINCIPAL);
  // Another user's home gives the signed-in user as the principal. The address is tried as a home first, so that the
  // calendars that were asked for are found.
  const here = mayBeHome || !principal ? await asHome(dav, answer.url) : undefined;
  if (here) return { ...here, seen: self };
  if (!principal) throw contains(self.properties.get(PRINCIPAL), "d:unauthenticated") ? refusal(401) : notCaldav();
  const seen = await askPrincipal(dav, principal);
  const homes = linksIn(seen, HOME_SET);
  if (homes.length === 0) throw notCaldav();
  return { ...(await listHomes(dav, homes)), seen };
}

async function askPrincipal(dav: Dav, principal: string): Promise<Resource> {
  return subjectOf(await propfind(dav, new URL(principal), "0", [HOME_SET, ADDRESS_SET]));
}

const MAIL_ADDRESS = /^mailto:([^\s\p{C}@<>",;]+@[^\s\p{C}@<>",;]+)$/u;

/** The calendars can be used without the addresses, so a server that withholds them causes no error. */
async function addressesOfUser(dav: Dav, seen: Resource): Promise<string[] | undefined> {
  try {
    // The configured address may be that of a colleague's principal, whose addresses are not the user's.
    const [link] = linksIn(seen, PRINCIPAL);
    const principal = link && !isSamePath(new URL(link), seen.url) ? await askPrincipal(dav, link) : seen;
    const hrefs = childrenOf(principal.properties.get(ADDRESS_SET), "d:href");
    return hrefs.flatMap(({ text }) => MAIL_ADDRESS.exec(decodeUrlPart(text.trim()).toLowerCase())?.[1] ?? []);
  } catch (error) {
    return asIcsError(error).class === "transient" ? undefined : [];
  }
}

async function asHome(dav: Dav, url: URL): Promise<Directory | undefined> {
  try {
    const directory = await listHomes(dav, [asCollection(url).href]);
    return directory.collections.some(({ failedWith }) => !failedWith) ? directory : undefined;
  } catch (error) {
    // The upper levels of a server often may not be listed.
    if (error instanceof IcsError && (error.code === "forbidden" || error.code === "not_caldav")) return undefined;
    throw error;
  }
}

/** The resource that a PROPFIND of depth 0 is about, under whichever address the server knows it. */
function subjectOf(answer: Multistatus): Resource {
  const { self, members } = requireListing(answer);
  const subject = self ?? (members[0] as Resource);
  if (subject.status >= 300) throw refusal(subject.status);
  return subject;
}

function linksIn({ url, properties }: Resource, property: string): string[] {
  const hrefs = childrenOf(properties.get(property), "d:href").map(({ text }) => text.trim());
  return hrefs.filter(Boolean).map((href) => asCollection(resolveHref(href, url)).href);
}
