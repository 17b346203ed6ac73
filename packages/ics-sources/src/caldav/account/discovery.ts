import { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import { type Dav, propfind } from "../webdav/client.js";
import { notCaldav, refusal } from "../webdav/errors.js";
import { asCollection, resolveHref } from "../webdav/hrefs.js";
import { type Multistatus, type Resource, requireListing } from "../webdav/multistatus.js";
import { childrenOf, contains } from "../webdav/xml.js";
import {
  COLLECTION_PROPERTIES,
  type CollectionFacts,
  factsOf,
  holdsEvents,
  isCalendar,
  listHome,
} from "./collections.js";

const PRINCIPAL = "d:current-user-principal";
const HOME_SET = "c:calendar-home-set";
const PROPERTIES = [...COLLECTION_PROPERTIES, PRINCIPAL, HOME_SET];

/** What the configured address leads to. */
export interface Directory {
  /** The collections that hold the calendars. None when the address is that of one calendar. */
  homes: string[];
  collections: CollectionFacts[];
}

/** Finds the calendars from the address of a server, a principal, a home or one calendar. */
export async function discover(dav: Dav, url: URL): Promise<Directory> {
  // An address with a path never falls back on the server's: a mistyped calendar must not become the whole account.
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

async function explore(dav: Dav, answer: Multistatus, { mayBeHome }: { mayBeHome: boolean }): Promise<Directory> {
  const self = subjectOf(answer);
  if (isCalendar(self)) {
    if (holdsEvents(self)) return { homes: [], collections: [factsOf({ ...self, url: answer.url })] };
    const message = "The CalDAV address is that of a task list, which holds no events. Give a calendar or the account.";
    throw icsError("not_a_calendar", message);
  }
  const ownHomes = linksIn(self, HOME_SET);
  if (ownHomes.length > 0) return listHomes(dav, ownHomes);

  const [principal] = linksIn(self, PRINCIPAL);
  // The home of somebody else names me as the user, but it is their calendars that were asked for.
  const here = mayBeHome || !principal ? await asHome(dav, answer.url) : undefined;
  if (here) return here;
  if (!principal) throw contains(self.properties.get(PRINCIPAL), "d:unauthenticated") ? refusal(401) : notCaldav();
  const homes = linksIn(subjectOf(await propfind(dav, new URL(principal), "0", [HOME_SET])), HOME_SET);
  if (homes.length === 0) throw notCaldav();
  return listHomes(dav, homes);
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
