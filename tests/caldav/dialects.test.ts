import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { failure, outcomes } from "../../packages/ics-sources/src/testing/calendars.js";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { openItem, saveItem } from "../testing/commits.js";
import {
  calendarOf,
  edited,
  failed,
  found,
  idsOf,
  multistatus,
  object,
  only,
  startRelay,
  titles,
  vcalendar,
  vevent,
  withResponse,
} from "./relay.js";

const CALENDAR = "<resourcetype><collection/><c:calendar/></resourcetype>";

describe.skipIf(!hasCaldavServer("xandikos"))("the ways in which servers differ", () => {
  const server = useCaldavServer("xandikos");

  async function setUp(rule?) {
    const calendar = await calendarOf(server, "a", "b");
    const relay = await startRelay(server, rule);
    const store = await only(relay.open(calendar.url));
    const retitle = async (uid, title) => saveItem(store, uid, Buffer.from(object(uid, title)));
    return { calendar, relay, store, retitle };
  }

  test.each([
    ["says that it has none", ["PROPFIND", "multiget"], (body) => body.replace("<sync-collection />", "")],
    ["turns the report down", ["sync", "PROPFIND", "multiget"], (body) => body],
  ])("ETags stand in for sync tokens when the server %s", async (_, requests, edit) => {
    const { calendar, relay, store } = await setUp(async ({ kind }, forward) =>
      kind === "sync" ? { status: 403 } : edited(await forward(), edit),
    );
    const first = await store.read();
    expect((await store.read()).calendar).toBe(first.calendar);
    await calendar.remove("a.ics");
    await calendar.put("c.ics", object("c"));
    relay.take();
    expect(titles(await store.read())).toEqual(["b", "c"]);
    expect(relay.seen.at(-1).body.match(/<d:href>/g)).toHaveLength(1);
    expect(relay.take()).toEqual(requests);
  });

  test.each([
    ["goes on with each token", ["1", "2"], ["sync", "sync", "multiget"]],
    ["falls back on ETags when the token stands still", ["1", "1"], ["sync", "sync", "PROPFIND", "multiget"]],
  ])("a sync cut short by 507 %s", async (_, [first, second], requests) => {
    const { relay, store } = await setUp(({ kind, path, body }) => {
      if (kind !== "sync") return undefined;
      const [name, token] = body.includes(`<d:sync-token>${first}<`) ? ["b", second] : ["a", first];
      const more = token === first ? failed(path, 507) : "";
      return multistatus(
        found(`${path}${name}.ics`, '<getetag>"x"</getetag>'),
        more,
        `<sync-token>${token}</sync-token>`,
      );
    });
    relay.take();
    expect(titles(await store.read())).toEqual(["a", "b"]);
    expect(relay.take()).toEqual(requests);
  });

  test.each([
    ["whole addresses on a wrong host", (body) => body.replaceAll("<href>/", "<href>https://backend.invalid/")],
    ["encoded twice", (body) => body.replaceAll("%40", "%2540")],
    ["not encoded", (body) => body.replaceAll("%40", "@")],
    [
      "the collection among its stores",
      (body) => body.replace(/<response><href>([^<]*)\/a\.ics/, `${found("$1", '<getetag>"1"</getetag>')}$&`),
    ],
  ])("hrefs may be %s", async (_, edit) => {
    const { calendar, store, retitle } = await setUp(async (_, forward) => edited(await forward(), edit));
    await calendar.put("c@x.ics", object("c"));
    await retitle("c", "c2");
    const reading = await store.read();
    expect([titles(reading), reading.error]).toEqual([["a", "b", "c2"], undefined]);
    await calendar.remove("c@x.ics");
    expect(titles(await store.read())).toEqual(["a", "b"]);
  });

  describe("weak ETags", () => {
    const weaken = (body) => body.replaceAll("<getetag>", "<getetag>W/");

    test("from a compressing proxy do no harm", async () => {
      const { store, retitle } = await setUp(async ({ kind }, forward) => {
        if (kind === "multiget") return { status: 501 };
        const { status, headers, body } = await forward();
        return { status, headers: { etag: `W/${headers.etag}`, "content-encoding": "gzip" }, body: gzipSync(body) };
      });
      await retitle("a", "a2");
      expect(titles(await store.read())).toEqual(["a2", "b"]);
    });

    test.each([
      ["as they are", (etag) => (etag.startsWith("W/") ? etag.slice(2) : '"no"')],
      ["without W/", (etag) => etag],
    ])("work where the server compares them %s, and still catch a race", async (_, compared) => {
      const { calendar, store, retitle } = await setUp(async ({ headers }, forward) => {
        const etag = headers["if-match"];
        return edited(await forward({ headers: { ...headers, "if-match": etag && compared(etag) } }), weaken);
      });
      await retitle("a", "a2");
      const document = await openItem(store, "a");
      await calendar.put("a.ics", object("a", "theirs"));
      expect((await failure(document.save(Buffer.from(object("a"))))).class).toBe("conflict");
      expect(titles(await store.read())).toEqual(["b", "theirs"]);
    });

    test.each([
      ["that never match", weaken],
      ["that are missing", (body) => body.replace(/<getetag>.*?<\/getetag>/g, "")],
    ])("%s refuse the write, which is never made without a condition", async (_, edit) => {
      const { relay, retitle } = await setUp(async ({ method }, forward) =>
        method === "PUT" ? { status: 412 } : edited(await forward(), edit),
      );
      expect((await failure(retitle("a", "a2"))).code).toBe("unusable_etag");
      expect(relay.seen.filter(({ method, headers }) => method === "PUT" && !headers["if-match"])).toEqual([]);
    });
  });

  test("each object keeps its own definition of a zone", async () => {
    const { calendar, store } = await setUp();
    for (const [uid, offset] of Object.entries({ a: "+0100", b: "+2300" })) {
      const zone = `BEGIN:VTIMEZONE\r\nTZID:Custom\r\nBEGIN:STANDARD\r\nDTSTART:19700101T000000\r\nTZOFFSETFROM:${offset}\r\nTZOFFSETTO:${offset}\r\nEND:STANDARD\r\nEND:VTIMEZONE\r\n`;
      await calendar.put(`${uid}.ics`, vcalendar(zone, vevent(uid, uid, "DTSTART;TZID=Custom:20270308T090000")));
    }
    expect(titles(await store.read())).toEqual(["a"]);
  });

  test("a uid in two objects is not written by guess", async () => {
    const twin = (href) =>
      found(href, `<getetag>"1"</getetag><c:calendar-data>${object("a", "twin")}</c:calendar-data>`);
    const { store } = await setUp(async (_, forward) => edited(await forward(), withResponse("b.ics", twin)));
    expect((await failure(openItem(store, "a"))).code).toBe("ambiguous_uid");
  });

  test("simultaneous reads share a sync, but a read that starts after a write sees it", async () => {
    const { calendar, relay, store } = await setUp();
    relay.take();
    await Promise.all(Array.from({ length: 20 }, () => store.read()));
    expect(relay.take()).toEqual(["sync", "multiget"]);

    let late = Promise.resolve([]);
    relay.rule = async (_, forward) => {
      relay.rule = undefined;
      const before = await forward();
      await calendar.put("c.ics", object("c"));
      late = Promise.all([store.read(), store.read()]);
      return before;
    };
    expect(titles(await store.read())).toEqual(["a", "b"]);
    expect((await late).map((reading) => titles(reading).join())).toEqual(["a,b,c", "a,b,c"]);
    expect(relay.take()).toEqual(["sync", "sync", "multiget"]);
  });

  test("a home's read-only shares are marked, and what it withholds is listed as unreadable", async () => {
    const privileges = (name) =>
      `<current-user-privilege-set><privilege><${name}/></privilege></current-user-privilege-set>`;
    const relay = await startRelay(server, ({ path, headers, kind }) => {
      if (kind === "sync") return multistatus("<sync-token>1</sync-token>");
      if (path !== "/me/calendars/" || headers.depth !== "1") return undefined;
      return multistatus(
        found(`${path}mine/`, CALENDAR + privileges("write")),
        found(`${path}shared/`, CALENDAR + privileges("read")),
        found(`${path}inbox/`, "<resourcetype><collection/><c:schedule-inbox/></resourcetype>"),
        failed(`${path}gone/`, 404),
        failed(`${path}withheld/`, 403),
      );
    });
    const writable = async (source) => (await source.stores()).filter(({ open }) => open).map(({ id }) => id);
    const source = relay.open(server.accountUrl);
    expect(await outcomes(source)).toEqual({ "dav/mine": [], "dav/shared": [], "dav/withheld": "forbidden" });
    expect(await writable(source)).toEqual(["dav/mine"]);
  });

  test.each([
    ["has no well-known address", ({ path }) => (path.includes("well-known") ? { status: 404 } : undefined)],
    [
      "redirects only a GET from it, and has a web page at its root",
      ({ path, method }) => {
        if (method === "GET" && path.includes("well-known")) return { status: 301, headers: { location: "/me/" } };
        return path.startsWith("/me/") ? undefined : { status: 405 };
      },
    ],
  ])("a server is found that %s, and only once", async (_, rule) => {
    const { calendar, relay } = await setUp(rule);
    const source = relay.open(server.url);
    expect(await idsOf(source)).toContain(`dav/${calendar.url.split("/").at(-2)}`);
    relay.take();
    await source.stores();
    expect(relay.take()).toEqual(["PROPFIND"]);
  });

  test.each([
    ["1, calendar-auto-schedule", "always"],
    ["1, calendar-auto-scheduling", undefined],
  ])("a server with DAV: %s tells guests %s", async (dav, tells) => {
    const { store } = await setUp(({ method }) =>
      method === "OPTIONS" ? { status: 200, headers: { dav } } : undefined,
    );
    expect((await (await store.open()).scheduling())?.tells).toBe(tells);
  });
});
