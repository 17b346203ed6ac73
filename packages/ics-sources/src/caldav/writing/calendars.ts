import { IcsError } from "ics-core";
import { icsError, listSome, quote } from "ics-core/internal";
import { placeTaken } from "../../calendar-name.js";
import { isGone, isSuccess } from "../../http/request.js";
import { asIcsError } from "../../reading.js";
import type { Backup } from "../../store.js";
import { type Collection, unreadableObjects } from "../sync/collection.js";
import { isNotFound } from "../sync/download.js";
import type { Objects } from "../sync/synchronize.js";
import { type Dav, propfind } from "../webdav/client.js";
import { SERVER } from "../webdav/errors.js";
import { nameOf } from "../webdav/hrefs.js";
import { readOutcome, requireListing, textOf } from "../webdav/multistatus.js";
import { childrenOf, contains, textElement, xmlDocument } from "../webdav/xml.js";
import { writeObject, writeRefusal } from "./objects.js";

export const COMPONENTS = "c:supported-calendar-component-set";
/** What a calendar says about itself in text, and gets back when it is restored. */
const TEXT_PROPERTIES = [
  "d:displayname",
  "c:calendar-description",
  "c:calendar-timezone",
  "a:calendar-color",
  "a:calendar-order",
];

export function calendarExists(name: string): IcsError {
  return icsError(
    "calendar_exists",
    `${SERVER} already has a calendar or task list like ${quote(name)}, perhaps in its trash. Use that one, or choose another name.`,
  );
}

export async function makeCalendar(dav: Dav, url: URL, properties: Backup["properties"]): Promise<void> {
  const texts = TEXT_PROPERTIES.map((name) => (properties[name] ? textElement(name, properties[name]) : ""));
  const components = properties[COMPONENTS]?.match(/\w+/g)?.map((name) => `<c:comp name="${name}"/>`);
  const set = texts.join("") + (components ? `<${COMPONENTS}>${components.join("")}</${COMPONENTS}>` : "");
  const body = xmlDocument("c:mkcalendar", `<d:set><d:prop>${set}</d:prop></d:set>`);
  const outcome = readOutcome(await dav({ method: "MKCALENDAR", url, body }));
  if (isSuccess(outcome.status)) return;
  // 405 means both "it is there already" and "this server makes no calendars".
  const isTaken =
    contains(outcome.explanation, "d:resource-must-be-null") ||
    (outcome.status === 405 && (await dav({ method: "PROPFIND", url, headers: { depth: "0" } })).status === 207);
  throw isTaken ? calendarExists(properties["d:displayname"] ?? nameOf(url)) : writeRefusal(outcome);
}

export async function removeCalendar({ client, url, replica }: Collection): Promise<void> {
  const request = { method: "DELETE", url, headers: { "schedule-reply": "F" } };
  const outcome = readOutcome(await replica.whileWriting(() => client.run((dav) => dav(request))));
  if (!isSuccess(outcome.status) && !isGone(outcome.status)) throw writeRefusal(outcome);
  await replica.keepUnconfirmed(new Map());
}

export async function backUp({ client, url, id }: Collection, objects: Objects): Promise<Backup> {
  const present = [...objects];
  const failed = present.filter(([, { fault }]) => fault);
  if (failed.length > 0) throw unreadableObjects(failed, id);
  const answer = await client.run((dav) => propfind(dav, url, "0", [...TEXT_PROPERTIES, COMPONENTS]));
  const { self } = requireListing(answer);
  const properties = Object.fromEntries(TEXT_PROPERTIES.map((name) => [name, textOf(self, name) ?? ""]));
  const components = childrenOf(self?.properties.get(COMPONENTS), "c:comp").map(({ label }) => label);
  return {
    place: nameOf(url),
    properties: { ...properties, [COMPONENTS]: components.join() },
    contents: present.map(([name, { bytes }]) => ({ name, bytes })),
  };
}

/** Stores the objects of a backup that the calendar lacks. Resolves to the failure that has left some of them out. */
export async function refill(
  { client, url, replica }: Collection,
  { place, contents }: Backup,
  resumes: boolean,
): Promise<IcsError | undefined> {
  const present = async (): Promise<Set<string>> =>
    new Set([...(await replica.sync()).value].flatMap(([name, object]) => (isNotFound(object) ? [] : name)));
  const held = await present().catch(asIcsError);
  if (held instanceof IcsError) return held;
  const wanted = new Set(contents.map(({ name }) => name));
  if (!resumes && [...held].some((name) => !wanted.has(name))) throw placeTaken(place);
  const rejected: string[] = [];
  let failure: IcsError | undefined;
  for (const { name, bytes } of contents.filter(({ name }) => !held.has(name))) {
    const write = { url: new URL(encodeURIComponent(name), url), etag: undefined, bytes };
    const answer = await client.run((dav) => writeObject(dav, write)).catch(asIcsError);
    if (!(answer instanceof IcsError) || (await present().catch(() => held)).has(name)) continue;
    // One object that the server rejects must not keep the others away.
    if (answer.code !== "write_rejected") return answer;
    failure = answer;
    rejected.push(quote(name));
  }
  const named = listSome(rejected, 5);
  return (
    failure &&
    new IcsError(failure.code, `${SERVER} does not accept ${named} any more. The rest of the calendar is back.`)
  );
}
