import { IcsError } from "ics-core";
import { type HttpResponse, isSuccess } from "../../http/request.js";
import { invalidResponse, refusal } from "./errors.js";
import { atPath, isSamePath, resolveHref } from "./hrefs.js";
import { childOf, childrenOf, parseXml, type XmlElement } from "./xml.js";

/** What a multistatus says about one resource. */
export interface Resource {
  /** The resource's address. It is on the server that answered, whatever host the href names. */
  url: URL;
  /** The status of the resource as a whole, so 404 means that it is gone. */
  status: number;
  /** The properties that the resource has. A missing property is not a failure. */
  properties: Map<string, XmlElement>;
  /** The status with which the server refused to give some of the resource's properties. */
  refusedWith: number | undefined;
}

export interface Multistatus {
  /** The address that answered, after any redirect. */
  url: URL;
  /** The HTTP status, or within a 207 the failure of the asked resource itself. Only with 207 is the rest filled in. */
  status: number;
  self: Resource | undefined;
  members: Resource[];
  syncToken: string | undefined;
}

export function textOf(resource: Resource | undefined, property: string): string | undefined {
  return resource?.properties.get(property)?.text.trim() || undefined;
}

function statusIn(element: XmlElement): number | undefined {
  const line = childOf(element, "d:status")?.text;
  if (line === undefined) return undefined;
  const code = /\b[1-5]\d\d\b/.exec(line);
  if (!code) throw invalidResponse("a status that is not valid");
  return Number(code[0]);
}

function resourcesIn(response: XmlElement, base: URL, repair: (href: string) => string): Resource[] {
  const hrefs = childrenOf(response, "d:href");
  if (hrefs.length === 0) throw invalidResponse("a list with an entry that has no address");
  const properties = new Map<string, XmlElement>();
  let refusedWith: number | undefined;
  for (const propstat of childrenOf(response, "d:propstat")) {
    const status = statusIn(propstat) ?? 200;
    if (isSuccess(status)) {
      for (const property of childOf(propstat, "d:prop")?.children ?? []) properties.set(property.name, property);
    } else if (status !== 404) refusedWith = status;
  }
  const status = statusIn(response) ?? 200;
  return hrefs.map(({ text }) => {
    const url = atPath(base, resolveHref(repair(text.trim()), base).pathname);
    return { url, status, properties, refusedWith };
  });
}

/** Throws when a 207 is no well-formed multistatus. `repair` is applied to each href. */
export function readMultistatus({ url, status, bytes }: HttpResponse, repair = (href: string) => href): Multistatus {
  const answer: Multistatus = { url, status, self: undefined, members: [], syncToken: undefined };
  if (status !== 207) return answer;
  const root = parseXml(bytes);
  if (root.name !== "d:multistatus") throw invalidResponse("XML that is no WebDAV multistatus");
  for (const resource of childrenOf(root, "d:response").flatMap((response) => resourcesIn(response, url, repair))) {
    if (!isSamePath(resource.url, url)) answer.members.push(resource);
    else if (!answer.self || isSuccess(answer.self.status)) answer.self = resource;
  }
  if (answer.self && !isSuccess(answer.self.status)) answer.status = answer.self.status;
  answer.syncToken = childOf(root, "d:sync-token")?.text.trim() || undefined;
  return answer;
}

/** Checks the answer to a PROPFIND, which must be a 207 with at least one resource. */
export function requireListing(answer: Multistatus): Multistatus {
  if (answer.status !== 207) throw refusal(answer.status);
  if (!answer.self && answer.members.length === 0) throw invalidResponse("a list with nothing in it, not even itself");
  return answer;
}

/** How a write went. */
export interface WriteOutcome {
  url: URL;
  status: number;
  etag: string | undefined;
  /** The XML that explains a failure. */
  explanation: XmlElement | undefined;
}

/** Xandikos answers a refused write with 207, and puts the real status inside. */
export function readOutcome({ url, status, headers, bytes }: HttpResponse): WriteOutcome {
  const etag = headers.get("etag") ?? undefined;
  if (status === 207) {
    const root = parseXml(bytes);
    const parts = childrenOf(root, "d:response").flatMap((response) => [response, ...response.children]);
    const statuses = parts.flatMap((part) => statusIn(part) ?? []);
    if (statuses.length === 0) throw invalidResponse("a multistatus without a status");
    return { url, status: statuses.find((inner) => !isSuccess(inner)) ?? 204, etag, explanation: root };
  }
  // A gateway's page, even an empty one, has the status 200 too. A server that means it sends an ETag or a multistatus.
  const isPage = (bytes.length > 0 || !etag) && !/<(?:\w+:)?multistatus\b/.test(bytes.toString("latin1", 0, 200));
  if (isPage && isSuccess(status) && status !== 201 && status !== 204) throw refusal(status);
  try {
    return { url, status, etag, explanation: isSuccess(status) ? undefined : parseXml(bytes) };
  } catch (error) {
    if (!(error instanceof IcsError)) throw error;
    return { url, status, etag, explanation: undefined };
  }
}
