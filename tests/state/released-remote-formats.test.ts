import { cpSync, readFileSync, rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { forward, type Request, remoteWorld } from "./testing/remote-world.js";

// `user/` is what the first release left on disk, and `servers/` is what Radicale and the Google fake held then. Never
// write them anew: users have such files. At 08:00 it signed in, added two feeds, applied the declared files, began a
// watch and read every calendar. At 09:00 it read them again. That brought new sync tokens and no news, which are kept
// in small files of their own, and the feed `club` asked to be left alone for an hour.

const FIXTURE = new URL("testing/format-1-remote/", import.meta.url);
const readJson = (name: string) => JSON.parse(readFileSync(new URL(name, FIXTURE), "utf8"));
const CALDAV = readJson("servers/caldav.json");
const GOOGLE = readJson("servers/google.json");

const AGENDA = "agenda --tz UTC -c dav -c solo -c goog -c shared -c work -c club";
const HOME = ["11T08:00 Zahnärztin", "11T18:00 Swim", "13T19:00 Late swim"];
const EVENTS = {
  "dav/home": HOME,
  "dav/team": ["11T08:30 Standup", "13T10:00 Late standup", "14 Standup day", "14T14:00 Retro"],
  solo: HOME,
  goog: [
    "11T06:00 Yoga",
    "11T08:30 Focus",
    "12T13:00 Pitch",
    "13T07:00 Late yoga",
    "13T10:00 Late focus",
    "14 Focus day",
  ],
  shared: ["14T10:00 Launch"],
  work: ["11T10:00 Review"],
  club: ["15T14:00 Match"],
};

function eventsOf({ events }) {
  const found = {};
  for (const { calendar_id: id, start, title } of events) {
    found[id] = [...(found[id] ?? []), `${start.slice(8, 16)} ${title}`];
  }
  return found;
}

/** The user's files, with Google as it was. The feeds and CalDAV are down. */
async function released() {
  const world = await remoteWorld();
  cpSync(new URL("user", FIXTURE), world.box.cwd, { recursive: true });
  for (const id of Object.keys(GOOGLE)) world.google.calendar(id).resume(GOOGLE[id]);
  for (const name of ["google", "google-work"]) {
    world.google.oauth.accept(readJson(`user/config/ics/${name}.json`).refresh_token);
  }
  return world;
}

const isFeed = ({ path }: Request) => path.startsWith("/feeds/");

test("every saved copy answers during an outage, and says when it was last confirmed", async () => {
  const { at, site, google } = await released();
  google.fail();
  const agenda = await at("09:30", AGENDA);
  expect(eventsOf(agenda)).toEqual(EVENTS);
  expect(agenda.events.find(({ title }) => title === "Pitch").response).toBe("tentative");
  expect(agenda.complete).toBe(false);
  expect(Object.fromEntries(agenda.errors.map((error) => [error.calendar_id, error.stale_since]))).toEqual({
    ...Object.fromEntries(Object.keys(EVENTS).map((id) => [id, "2025-03-10T09:00:00Z"])),
    club: "2025-03-10T08:00:00Z",
  });
  expect(agenda.errors.find(({ calendar_id }) => calendar_id === "club")).toMatchObject({
    code: "rate_limited",
    message: expect.stringContaining("1800 s"),
  });
  expect(site.requests.filter(({ path }) => path.includes("club"))).toEqual([]);
});

test("a feed's copy is fresh for its time, and then its validators spare the download", async () => {
  const { at, site } = await released();
  site.answer = () => ({ status: 304 });
  expect(eventsOf(await at("09:04", "agenda --tz UTC -c work"))).toEqual({ work: EVENTS.work });
  expect(site.requests).toEqual([]);

  const agenda = await at("10:01", "agenda --tz UTC -c work -c club");
  expect([agenda.errors, eventsOf(agenda)]).toEqual([[], { work: EVENTS.work, club: EVENTS.club }]);
  expect(Object.fromEntries(site.requests.map(({ path, headers }) => [path, headers]))).toMatchObject({
    "/feeds/work.ics?key=secret": { "if-none-match": '"v1"' },
    "/feeds/club.ics": { "if-modified-since": "Sat, 01 Mar 2025 12:00:00 GMT" },
  });
});

test("both stored sign-ins work, and Google is asked only for what changed since the copies", async () => {
  const { at, google } = await released();
  google.primary.patch(google.primary.find("event0@google.com").id, { summary: "Pilates" });
  const agenda = await at("10:01", "agenda --tz UTC -c goog -c shared");
  expect([agenda.errors, eventsOf(agenda)]).toEqual([
    [],
    { goog: EVENTS.goog.with(0, "11T06:00 Pilates"), shared: EVENTS.shared },
  ]);
  const listings = google.requests.filter(({ call }) => call === "list");
  expect(listings.map(({ calendarId, query }) => [calendarId, query.syncToken]).sort()).toEqual(
    Object.keys(GOOGLE).map((id) => [id, GOOGLE[id].syncToken]),
  );
  expect(new Set(google.requests.flatMap(({ body }) => body?.refresh_token ?? [])).size).toBe(2);
});

describe.skipIf(!hasCaldavServer("radicale"))("with Radicale back", () => {
  const server = useCaldavServer("radicale");
  const made = new Set<string>();

  /** Gives Radicale its objects again. It cannot know the old sync tokens, so each is swapped for its present one. */
  async function allBack() {
    const world = await released();
    const presentTokens = new Map<string, string>();
    for (const [name, { syncToken, objects }] of Object.entries<typeof CALDAV>(CALDAV)) {
      const calendar = made.has(name) ? server.calendar(name) : await server.createCalendar(name);
      made.add(name);
      for (const [file, text] of Object.entries<string>(objects)) await calendar.put(file, text);
      const { body } = await forward(server.url, {
        method: "PROPFIND",
        path: calendar.url,
        headers: { authorization: `Basic ${btoa(`${server.username}:${server.password}`)}`, depth: "0" },
        body: '<propfind xmlns="DAV:"><prop><sync-token/></prop></propfind>',
      });
      presentTokens.set(syncToken, tokenIn(body));
    }
    world.site.answer = (request) => {
      if (isFeed(request)) return { status: 304 };
      const token = tokenIn(request.body);
      const body = presentTokens.has(token) ? request.body.replace(token, presentTokens.get(token)) : request.body;
      return forward(server.url, { ...request, body });
    };
    return world;
  }

  const tokenIn = (xml: string) => /sync-token>([^<]+)</.exec(xml)?.[1];

  test("CalDAV is asked only for what changed since the copies", async () => {
    const { at, site } = await allBack();
    await server.calendar("team").remove("retro.ics");
    const agenda = await at("10:01", AGENDA);
    expect([agenda.errors, eventsOf(agenda)]).toEqual([[], { ...EVENTS, "dav/team": EVENTS["dav/team"].slice(0, -1) }]);
    for (const name of ["home", "team"]) {
      const sync = site.requests.find(({ path, body }) => path === `/me/${name}/` && body.includes("sync-collection"));
      expect(tokenIn(sync.body)).toBe(CALDAV[name].syncToken);
    }
    const isDownload = ({ method, body }: Request) => method === "GET" || body.includes("calendar-multiget");
    expect(site.requests.filter((request) => !isFeed(request) && isDownload(request))).toEqual([]);
  });

  test("the watch goes on with the real news only", async () => {
    const { at, google } = await allBack();
    await server.calendar("team").remove("retro.ics");
    const start = { dateTime: "2025-03-12T15:00:00Z" };
    const pitch = google.primary.events().find(({ summary }) => summary === "Pitch");
    google.primary.patch(pitch.id, { start, end: { dateTime: "2025-03-12T15:30:00Z" } });
    const { errors, baselines, changes } = await at("10:01", "watch --kinds new,moved,cancelled");
    expect([errors, baselines]).toEqual([[], []]);
    expect(changes.map(({ calendar_id, kind, title }) => `${calendar_id} ${kind} ${title}`).sort()).toEqual([
      "dav/team cancelled Retro",
      "goog moved Pitch",
    ]);
  });

  test("the plan's record shows no drift, and the marks on the servers alone rebuild it", async () => {
    const { at, box } = await allBack();
    expect(await at("10:01", "state refresh")).toMatchObject({ errors: [], changed: false, recorded: 4, drift: [] });
    for (const name of ["state", "cache"]) rmSync(box.path(name), { recursive: true });
    expect(await at("10:01", "state refresh")).toMatchObject({ errors: [], changed: true, recorded: 4 });
    expect((await at("10:01", "plan")).actions).toEqual([]);
  });
});
