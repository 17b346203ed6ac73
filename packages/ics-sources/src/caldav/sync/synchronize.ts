import { isGone } from "../../http/request.js";
import { sameBytes, tooLarge } from "../../reading.js";
import type { Copy } from "../../replica/saved-copy.js";
import { type Dav, propfind } from "../webdav/client.js";
import { refusal } from "../webdav/errors.js";
import { atPath, nameOf } from "../webdav/hrefs.js";
import { type Resource, readMultistatus, requireListing, textOf } from "../webdav/multistatus.js";
import { encodeSyncHref, isSogo } from "../webdav/sogo.js";
import { contains, propElement, textElement, xmlDocument } from "../webdav/xml.js";
import { type CalendarObject, download, isNotFound } from "./download.js";

/** The objects of a collection by name. A sync that finds no change passes on the same map. */
export type Objects = ReadonlyMap<string, CalendarObject>;
export type Synced = Omit<Copy<Objects>, "confirmedAt">;

export interface SyncOptions {
  hasSyncTokens: boolean;
  maxBytes: number;
  /** Is filled as objects arrive, so the caller has them even when the sync fails. */
  objects: Map<string, CalendarObject>;
}

/** Brings a copy up to date, downloading only what changed. `old` is left as it is, whatever happens. */
export async function synchronize(
  dav: Dav,
  url: URL,
  old: Synced | undefined,
  { hasSyncTokens, maxBytes, objects }: SyncOptions,
): Promise<Synced> {
  const known: Objects = old?.value ?? new Map();
  const changes = await listChanges(dav, url, { syncToken: old?.syncToken, hasSyncTokens });
  const wanted = new Map<ListedObject, string>();

  for (const [name, object] of changes.isWhole ? [] : known) {
    if (changes.objects.has(name)) continue;
    if (object.fault) wanted.set({ url: atPath(url, object.path), etag: undefined }, name);
    else objects.set(name, object);
  }
  for (const [name, listed] of changes.objects) {
    const object = known.get(name);
    const isCurrent = object && !object.fault && listed?.etag !== undefined && listed.etag === object.etag;
    // SOGo's ETags count an object's changes, and begin again when it is deleted and made anew.
    if (isCurrent && !isSogo(url)) objects.set(name, object);
    else if (listed) wanted.set(listed, name);
  }

  let size = [...objects.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
  for await (const [listed, object] of download(dav, url, [...wanted.keys()])) {
    size += object.bytes.length;
    if (size > maxBytes) break;
    const name = wanted.get(listed) as string;
    objects.set(name, newerOf(known.get(name), object));
  }
  if (size > maxBytes) throw tooLarge("The calendar", maxBytes);

  // An object that was listed and then not found counts as deleted only when a new listing lacks it.
  const notFound = [...objects].filter(([, object]) => isNotFound(object));
  if (notFound.length > 0) {
    const listing = await listChanges(dav, url, { syncToken: undefined, hasSyncTokens });
    for (const [name] of notFound) if (!listing.objects.get(name)) objects.delete(name);
  }

  const isUnchanged = objects.size === known.size && [...objects].every(([name, object]) => known.get(name) === object);
  return { syncToken: changes.syncToken, value: isUnchanged ? known : objects };
}

/** The object to keep. It is `old` itself when the download brought nothing new. */
function newerOf(old: CalendarObject | undefined, next: CalendarObject): CalendarObject {
  if (!old) return next;
  if (old.etag === next.etag && old.fault === next.fault && sameBytes(old.bytes, next.bytes)) return old;
  return next.fault ? { ...next, uids: old.uids } : next;
}

/** How servers turn down a sync token or the report itself. Radicale and sabre/dav say 403, Xandikos 500. */
const TURNED_DOWN = new Set([400, 403, 404, 405, 409, 410, 412, 415, 422, 500, 501, 507]);

export interface ListedObject {
  url: URL;
  etag: string | undefined;
}

export interface ChangeList {
  /** The objects by name. The value is undefined for an object that was deleted. */
  objects: Map<string, ListedObject | undefined>;
  /** Whether every object is named, and not only those that changed. */
  isWhole: boolean;
  syncToken: string | undefined;
}

/** What changed since `syncToken`, or else everything: by a report where the server can, else by listing ETags. */
async function listChanges(
  dav: Dav,
  url: URL,
  { syncToken, hasSyncTokens }: { syncToken: string | undefined; hasSyncTokens: boolean },
): Promise<ChangeList> {
  let changes = syncToken ? await reportChanges(dav, url, syncToken) : undefined;
  if (hasSyncTokens) changes ??= await reportChanges(dav, url, undefined);
  if (changes) return changes;
  const { members } = requireListing(await propfind(dav, url, "1", ["d:getetag", "d:resourcetype"]));
  return { objects: new Map(objectsAmong(members)), isWhole: true, syncToken: undefined };
}

async function reportChanges(dav: Dav, url: URL, since: string | undefined): Promise<ChangeList | undefined> {
  const objects: ChangeList["objects"] = new Map();
  const tokensUsed = new Set([since]);
  for (let token = since; ; tokensUsed.add(token)) {
    const body = xmlDocument(
      "d:sync-collection",
      textElement("d:sync-token", token ?? ""),
      textElement("d:sync-level", "1"),
      propElement(["d:getetag"]),
    );
    const response = await dav({ method: "REPORT", url, headers: { depth: "0" }, body });
    const answer = readMultistatus(response, isSogo(url) ? encodeSyncHref : undefined);
    const hasMore = answer.self?.status === 507;
    if (answer.status !== 207 && !hasMore) {
      if (TURNED_DOWN.has(answer.status)) return undefined;
      throw refusal(answer.status);
    }
    token = answer.syncToken;
    if (token === undefined || (hasMore && tokensUsed.has(token))) return undefined;
    for (const [name, object] of objectsAmong(answer.members)) objects.set(name, object);
    if (!hasMore) return { objects, isWhole: since === undefined, syncToken: token };
  }
}

/**
 * The objects in a listing, by name. One that the server failed to describe has no ETag, so it is downloaded, and the
 * download reports the failure.
 */
function objectsAmong(members: readonly Resource[]): [string, ListedObject | undefined][] {
  return members
    .filter(
      ({ url, properties }) =>
        !url.pathname.endsWith("/") && !contains(properties.get("d:resourcetype"), "d:collection"),
    )
    .map((member) => [
      nameOf(member.url),
      isGone(member.status) ? undefined : { url: member.url, etag: textOf(member, "d:getetag") },
    ]);
}
