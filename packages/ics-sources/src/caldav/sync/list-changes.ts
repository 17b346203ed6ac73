import { type Dav, propfind } from "../webdav/client.js";
import { refusal } from "../webdav/errors.js";
import { nameOf } from "../webdav/hrefs.js";
import { isGone, type Resource, readMultistatus, requireListing, textOf } from "../webdav/multistatus.js";
import { contains, propElement, textElement, xmlDocument } from "../webdav/xml.js";

/** How servers turn down a sync token or the report itself. Radicale and sabre/dav say 403, Xandikos 500. */
const TURNED_DOWN = new Set([400, 403, 404, 405, 409, 410, 412, 415, 422, 500, 501, 507]);

export interface ListedObject {
  url: URL;
  etag: string | undefined;
}

export interface ChangeList {
  /** By name. An object that is gone is undefined. */
  objects: Map<string, ListedObject | undefined>;
  /** Whether every object is named, and not only those that changed. */
  isWhole: boolean;
  syncToken: string | undefined;
}

/** What changed since `syncToken`, or else everything: by a report where the server can, else by listing ETags. */
export async function listChanges(
  dav: Dav,
  url: URL,
  { syncToken, hasSyncTokens }: { syncToken: string | undefined; hasSyncTokens: boolean },
): Promise<ChangeList> {
  let changes = syncToken ? await reportChanges(dav, url, syncToken) : undefined;
  if (hasSyncTokens) changes ??= await reportChanges(dav, url, undefined);
  if (changes) return changes;
  const { members } = requireListing(await propfind(dav, url, "1", ["d:getetag", "d:resourcetype"]));
  return { objects: new Map(entriesOf(members)), isWhole: true, syncToken: undefined };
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
    const answer = readMultistatus(await dav({ method: "REPORT", url, headers: { depth: "0" }, body }));
    const hasMore = answer.self?.status === 507;
    if (answer.status !== 207 && !hasMore) {
      if (TURNED_DOWN.has(answer.status)) return undefined;
      throw refusal(answer.status);
    }
    token = answer.syncToken;
    if (token === undefined || (hasMore && tokensUsed.has(token))) return undefined;
    for (const [name, object] of entriesOf(answer.members)) objects.set(name, object);
    if (!hasMore) return { objects, isWhole: since === undefined, syncToken: token };
  }
}

/** A member that failed has no ETag, so it is downloaded, and its failure is met there. */
function entriesOf(members: readonly Resource[]): [string, ListedObject | undefined][] {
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
