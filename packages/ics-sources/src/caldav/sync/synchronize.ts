import { sameBytes, tooLarge } from "../../reading.js";
import type { Copy } from "../../replica/saved-copy.js";
import type { Dav } from "../webdav/client.js";
import { atPath } from "../webdav/hrefs.js";
import type { CalendarObject } from "./download.js";
import { download } from "./download.js";
import { type ListedObject, listChanges } from "./list-changes.js";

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
    if (typeof object.fault === "number") wanted.set({ url: atPath(url, object.path), etag: undefined }, name);
    else objects.set(name, object);
  }
  for (const [name, listed] of changes.objects) {
    const object = known.get(name);
    if (object && listed?.etag !== undefined && listed.etag === object.etag) objects.set(name, object);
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

  const isUnchanged = objects.size === known.size && [...objects].every(([name, object]) => known.get(name) === object);
  return { syncToken: changes.syncToken, value: isUnchanged ? known : objects };
}

/** The object to keep. It is `old` itself when the download brought nothing new. */
function newerOf(old: CalendarObject | undefined, next: CalendarObject): CalendarObject {
  if (!old) return next;
  if (old.etag === next.etag && old.fault === next.fault && sameBytes(old.bytes, next.bytes)) return old;
  return next.fault ? { ...next, uids: old.uids } : next;
}
