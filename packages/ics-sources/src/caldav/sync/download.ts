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
/** The server has no multiget, or one object makes it fail. */
const ASK_ONE_BY_ONE = new Set([405, 500, 501, 507]);
/** These say nothing about the one object that was asked for. */
const SERVER_WIDE = new Set([401, 408, 429, 502, 503, 504]);
/** What some servers copy from an event into XML, which cannot hold it. */
const NOT_IN_XML =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
  /[\0-\x08\v\f\x0e-\x1f]|\xef\xbf[\xbe\xbf]|&#(?:x0*(?:[0-8bcef]|1[\da-f])|0*(?:[0-8]|1[124-9]|2\d|3[01]));/i;

/** One object of a collection. */
export interface CalendarObject {
  path: string;
  /** As the server's XML gives it. */
  etag: string | undefined;
  /** Empty with a `fault`. */
  bytes: Buffer;
  /** With a `fault`, those that it had when it was last read. */
  uids: string[];
  /**
   * Why it has no part in the calendar: it is no whole calendar, or the status with which the server withheld it. One
   * that was withheld is asked for again by every sync.
   */
  fault?: "unreadable" | number | undefined;
}

/** Downloads objects in batches. One that cannot be had comes with a `fault`, and costs the others nothing. */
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
  if (SERVER_WIDE.has(status)) throw refusal(status);
  if (status !== 200) return withheld(listed.url, status);
  // The listed ETag has passed no proxy that weakens it. If it is outdated, a write is refused and the next sync mends it.
  const etag = listed.etag ?? headers.get("etag") ?? undefined;
  const object = objectOf(url.href === onceDecoded(listed.url)?.href ? url : listed.url, etag, bytes);
  // A page that asks to sign in says nothing about this version of the object.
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
