import { isUtf8 } from "node:buffer";
import { IcsError, parseCalendar } from "ics-core";
import { uidsOf } from "ics-core/internal";
import { isGone, isSuccess } from "../../http/request.js";
import type { Dav } from "../webdav/client.js";
import { refusal } from "../webdav/errors.js";
import { nameOf, onceDecoded } from "../webdav/hrefs.js";
import { type Resource, readMultistatus, textOf } from "../webdav/multistatus.js";
import { propElement, textElement, xmlDocument } from "../webdav/xml.js";
import type { ListedObject } from "./synchronize.js";

const BATCH_OBJECTS = 200;
const PARALLEL_GETS = 4;
/** These statuses mean that the server has no multiget, or that one object makes it fail. */
const ASK_ONE_BY_ONE = new Set([405, 500, 501, 507]);
/** These statuses concern the whole server, and not the object that was asked for. */
const SERVER_WIDE = new Set([401, 408, 429, 502, 503, 504]);
/** Characters that XML cannot hold, but that some servers copy into it from an event. */
const NOT_IN_XML =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
  /[\0-\x08\v\f\x0e-\x1f]|\xef\xbf[\xbe\xbf]|&#(?:x0*(?:[0-8bcef]|1[\da-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));/i;

/** One object of a collection. */
export interface CalendarObject {
  path: string;
  /** As the server's XML gives it. */
  etag: string | undefined;
  /** Empty when the object has a `fault`. */
  bytes: Buffer;
  /** The uids in the object. When it has a `fault`, these are the uids that it had when it was last read. */
  uids: string[];
  /**
   * Why the object is left out of the calendar: `unreadable` when it is not a whole calendar, or the HTTP status with
   * which the server withheld it. Every sync asks for such an object again, since the fault may have been the
   * download's.
   */
  fault?: "unreadable" | number | undefined;
}

export function isNotFound({ fault }: CalendarObject): boolean {
  return typeof fault === "number" && isGone(fault);
}

/** Downloads objects in batches. An object that cannot be downloaded has a `fault`, and does not affect the others. */
export async function* download(
  dav: Dav,
  collection: URL,
  wanted: readonly ListedObject[],
): AsyncGenerator<[ListedObject, CalendarObject]> {
  for (let start = 0; start < wanted.length; start += BATCH_OBJECTS) {
    const batch = wanted.slice(start, start + BATCH_OBJECTS);
    const answers = await multiget(dav, collection, batch);
    const left: ListedObject[] = [];
    for (const listed of batch) {
      const object = fromMultiget(listed, answers.get(nameOf(listed.url)));
      if (object) yield [listed, object];
      else left.push(listed);
    }
    while (left.length > 0) {
      const gets = left.splice(0, PARALLEL_GETS).map(async (listed) => [listed, await getObject(dav, listed)]);
      yield* (await Promise.all(gets)) as [ListedObject, CalendarObject][];
    }
  }
}

async function multiget(dav: Dav, url: URL, batch: readonly ListedObject[]): Promise<Map<string, Resource>> {
  const hrefs = batch.map((listed) => textElement("d:href", listed.url.pathname));
  const body = xmlDocument("c:calendar-multiget", propElement(["d:getetag", "c:calendar-data"]), ...hrefs);
  const response = await dav({ method: "REPORT", url, headers: { depth: "1" }, body });
  const { bytes } = response;
  if (response.status === 207 && (!isUtf8(bytes) || NOT_IN_XML.test(bytes.toString("latin1")))) return new Map();
  const { status, members } = readMultistatus(response);
  if (status !== 207 && !ASK_ONE_BY_ONE.has(status)) throw refusal(status);
  return new Map(members.map((member) => [nameOf(member.url), member]));
}

/** Undefined when the answer lacks the object, which is then asked for by itself. */
function fromMultiget({ url, etag }: ListedObject, answer: Resource | undefined): CalendarObject | undefined {
  if (!answer || (isGone(answer.status) && onceDecoded(url))) return undefined;
  if (!isSuccess(answer.status)) return withheld(url, answer.status);
  const text = answer.properties.get("c:calendar-data")?.text.trim();
  if (!text) return answer.refusedWith ? withheld(url, answer.refusedWith) : undefined;
  // XML turns every line break into a line feed.
  return objectOf(url, textOf(answer, "d:getetag") ?? etag, Buffer.from(`${text}\n`.replace(/\r?\n/g, "\r\n")));
}

export async function getObject(dav: Dav, listed: ListedObject): Promise<CalendarObject> {
  const { url, status, headers, bytes } = await dav({ method: "GET", url: listed.url });
  if (SERVER_WIDE.has(status)) throw refusal(status, headers);
  if (status !== 200) return withheld(listed.url, status);
  // The ETag from the listing is preferred, because a proxy may weaken the one in the header. If it is outdated, a
  // write is refused and the next sync corrects it.
  const etag = listed.etag ?? headers.get("etag") ?? undefined;
  const object = objectOf(url.href === onceDecoded(listed.url)?.href ? url : listed.url, etag, bytes);
  // An HTML page, such as a sign-in form, does not show that the object is broken, so the object is asked for again
  // later.
  return object.fault && /html/i.test(headers.get("content-type") ?? "") ? withheld(listed.url, status) : object;
}

function withheld({ pathname }: URL, status: number): CalendarObject {
  return { path: pathname, etag: undefined, bytes: Buffer.alloc(0), uids: [], fault: status };
}

export function objectOf({ pathname }: URL, etag: string | undefined, bytes: Buffer): CalendarObject {
  try {
    return { path: pathname, etag, bytes, uids: uidsOf(parseCalendar(bytes)) };
  } catch (error) {
    if (!(error instanceof IcsError)) throw error;
    return { path: pathname, etag, bytes: Buffer.alloc(0), uids: [], fault: "unreadable" };
  }
}
