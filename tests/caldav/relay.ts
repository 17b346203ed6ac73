import { buffer } from "node:stream/consumers";
import { getOccurrences } from "ics-core";
import { openCaldav } from "ics-sources/internal";
import { settings } from "../../packages/ics-sources/src/testing/calendars.js";
import { startFeedServer } from "../../packages/ics-sources/src/testing/feed-server.js";
import type { CaldavServer } from "../testing/caldav-servers.js";

export interface Reply {
  status: number;
  headers?: Record<string, string | string[]>;
  body?: string | Uint8Array;
}

export interface Seen {
  method: string;
  /** The method, or for a REPORT `sync` or `multiget`. */
  kind: string;
  path: string;
  headers: Record<string, string>;
  body: string;
}

type Forward = (changes?: Partial<Seen>) => Promise<Reply & { body: string }>;
/** Answers in the server's place, or with nothing lets the request pass. "hang up" breaks the connection. */
type Rule = (seen: Seen, forward: Forward) => Reply | "hang up" | undefined | Promise<Reply | "hang up" | undefined>;

const CALDAV_PREFIX = 'xmlns:c="urn:ietf:params:xml:ns:caldav"';
const PASSED = ["authorization", "content-type", "depth", "if-match", "if-none-match"];
const RETURNED = ["content-type", "etag", "location", "dav", "www-authenticate"];

/** A proxy on loopback in front of a real server, which records requests and misbehaves by its `rule`. */
export async function startRelay(server: CaldavServer, rule?: Rule) {
  const { origin, close } = await startFeedServer(async (request, response) => {
    const { method = "", url: path = "" } = request;
    const body = (await buffer(request)).toString();
    const kind = method === "REPORT" ? (body.includes("sync-collection") ? "sync" : "multiget") : method;
    const seen = { method, kind, path, body, headers: request.headers as Record<string, string> };
    relay.seen.push(seen);
    const forward: Forward = (changes) => pass(server, { ...seen, ...changes });
    const reply = (await relay.rule?.(seen, forward)) ?? (await forward());
    if (reply === "hang up") request.socket.destroy();
    else response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  const relay = {
    origin,
    close,
    rule,
    seen: [] as Seen[],
    /** The same address, by way of the relay. */
    to: (url: string) => origin + new URL(url).pathname,
    /** The kinds of request since the last call. */
    take: () => relay.seen.splice(0).map(({ kind }) => kind),
    open: (url: string, overrides = {}) => open(server, relay.to(url), overrides),
  };
  return relay;
}

async function pass(server: CaldavServer, { method, path, headers, body }: Seen) {
  const response = await fetch(new URL(path, server.url), {
    method,
    body: body || undefined,
    redirect: "manual",
    // SOGo closes connections without notice, so none is used twice.
    headers: [["connection", "close"], ...PASSED.flatMap((name) => (headers[name] ? [[name, headers[name]]] : []))],
  });
  const returned = [...response.headers].filter(([name]) => RETURNED.includes(name));
  return { status: response.status, headers: Object.fromEntries(returned), body: await response.text() };
}

export const open = ({ username, password }: CaldavServer, url: string, overrides = {}) =>
  openCaldav({ url, username, password }, settings({ id: "dav", ...overrides }));

export const only = async (source) => (await source.stores())[0];
export const idsOf = async (source) => (await source.stores()).map(({ id }) => id);

export const vevent = (uid: string, title = uid, more = "DTSTART:20270308T090000Z") =>
  `BEGIN:VEVENT\r\nUID:${uid}\r\nDTSTAMP:20270101T000000Z\r\n${more}\r\nDURATION:PT1H\r\nSUMMARY:${title}\r\nEND:VEVENT\r\n`;
export const vcalendar = (...events: string[]) =>
  `BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//ics//tests//EN\r\n${events.join("")}END:VCALENDAR\r\n`;
export const object = (uid: string, title = uid) => vcalendar(vevent(uid, title));

/** The titles in the week of 8 March 2027, sorted. */
export const titles = ({ calendar }) =>
  getOccurrences([calendar], { start: "2027-03-08", timeZone: "UTC" })
    .map(({ title }) => title)
    .sort();

/** A new calendar with one event for each uid, stored as `UID.ics`. */
export async function calendarOf(server: CaldavServer, ...uids: string[]) {
  const calendar = await server.createCalendar();
  for (const uid of uids) await calendar.put(`${uid}.ics`, object(uid));
  return calendar;
}

export const multistatus = (...content: string[]): Reply => ({
  status: 207,
  body: `<multistatus xmlns="DAV:" ${CALDAV_PREFIX}>${content.join("")}</multistatus>`,
});
export const found = (href: string, properties: string) =>
  `<response><href>${href}</href><propstat><prop>${properties}</prop><status>HTTP/1.1 200 OK</status></propstat></response>`;
export const failed = (href: string, status: number) =>
  `<response><href>${href}</href><status>HTTP/1.1 ${status} No</status></response>`;

/** A reply with its text changed, and without the prefix that Xandikos gives to WebDAV's elements. */
export const edited = (reply: Reply & { body: string }, edit: (body: string) => string): Reply => ({
  ...reply,
  body: edit(reply.body.replace("xmlns:ns0", `${CALDAV_PREFIX} xmlns`).replaceAll("ns0:", "")),
});

/** Puts `replacement` in place of what a multistatus says about one object. */
export const withResponse = (name: string, replacement: (href: string) => string) => (body: string) =>
  body.replace(new RegExp(`<response><href>([^<]*/${name})</href>.*?</response>`, "s"), (_, href) => replacement(href));
