import { describe, expect, test } from "vitest";
import { failure, tempFolder } from "../../packages/ics-sources/src/testing/calendars.js";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { openItem } from "../testing/commits.js";
import {
  calendarOf,
  edited,
  failed,
  found,
  multistatus,
  object,
  only,
  startRelay,
  titles,
  withResponse,
} from "./relay.js";

const PAGE = "<!DOCTYPE html><html><body>Sign in</body></html>";
const status = (code) => () => ({ status: code, body: PAGE });
const xml = (body) => () => ({ status: 207, body });
const never = () => new Promise(() => {});

describe.skipIf(!hasCaldavServer("xandikos"))("a server that fails", () => {
  const server = useCaldavServer("xandikos");

  async function setUp(overrides = {}) {
    const calendar = await calendarOf(server, "a", "b");
    const relay = await startRelay(server);
    const source = relay.open(calendar.url, overrides);
    return { calendar, relay, source, store: await only(source) };
  }

  test.each([
    ["400", "bad_request", status(400)],
    ["401", "unauthorized", status(401)],
    ["403", "forbidden", status(403)],
    ["404", "calendar_not_found", status(404)],
    ["429", "rate_limited", status(429)],
    ["503", "server_error", status(503)],
    ["a page", "invalid_response", status(200)],
    ["a multistatus with 200", "invalid_response", () => ({ ...multistatus(), status: 200 })],
    ["a page with 207", "invalid_response", xml(PAGE)],
    ["an empty 207", "invalid_response", xml("")],
    ["other XML", "invalid_response", xml("<multistatus/>")],
    ["an entity", "invalid_response", xml('<!DOCTYPE m [<!ENTITY a "b">]><multistatus xmlns="DAV:">&a;</multistatus>')],
    ["deep XML", "nesting_too_deep", () => multistatus("<a>".repeat(100), "</a>".repeat(100))],
    ["cut-off XML", "invalid_response", async (_, forward) => edited(await forward(), (body) => body.slice(0, -14))],
    ["403 inside a 207", "forbidden", ({ path }) => multistatus(failed(path, 403))],
    ["a broken connection", "connection_lost", () => "hang up"],
    ["a redirect loop", "too_many_redirects", ({ path }) => ({ status: 307, headers: { location: path } })],
  ])("%s is %s, when listing, syncing and downloading", async (_, code, rule) => {
    const { relay, store, calendar } = await setUp();
    relay.rule = rule;
    for (const url of [server.url, calendar.url]) expect((await failure(relay.open(url).stores())).code).toBe(code);
    expect(await failure(store.read())).toMatchObject({ code, calendarId: "dav" });
    relay.rule = (seen, forward) => (seen.kind === "multiget" ? rule(seen, forward) : undefined);
    expect((await failure(store.read())).code).toBe(code);
    relay.rule = undefined;
    expect(titles(await store.read())).toEqual(["a", "b"]);
  });

  test("a multistatus that tells of nothing is no empty calendar", async () => {
    const { relay, store } = await setUp();
    relay.rule = () => multistatus();
    expect((await failure(store.read())).code).toBe("invalid_response");
  });

  test("the deadline and the size cap apply", async () => {
    const { calendar, relay } = await setUp();
    for (const uid of "cdefgh") await calendar.put(`${uid}.ics`, object(uid, "x".repeat(1000)));
    const small = await only(relay.open(calendar.url, { maxBytes: 5000 }));
    expect((await failure(small.read())).code).toBe("too_large");
    relay.rule = ({ kind }) => (kind === "multiget" ? { status: 501 } : undefined);
    expect((await failure(small.read())).message).toMatch(/^The calendar holds more than/);
    relay.rule = never;
    expect((await failure(relay.open(calendar.url, { timeoutMs: 50 }).stores())).code).toBe("timeout");
  });

  test("a first sync that fails goes on where it stopped, and its part never answers", async () => {
    const cacheDir = tempFolder();
    const { calendar, relay } = await setUp();
    const read = async () => (await only(relay.open(calendar.url, { cacheDir }))).read();
    relay.rule = async ({ kind }, forward) =>
      kind === "GET"
        ? { status: 503 }
        : edited(await forward(), kind === "multiget" ? withResponse("b.ics", () => "") : String);
    expect((await failure(read())).code).toBe("server_error");
    relay.rule = status(503);
    expect((await failure(read())).code).toBe("server_error");
    relay.rule = undefined;
    expect(titles(await read())).toEqual(["a", "b"]);
    expect(relay.seen.at(-1).body.match(/\w\.ics/g)).toEqual(["b.ics"]);
  });

  describe("one object", () => {
    const data = (text) => (href) => found(href, `<getetag>"1"</getetag><c:calendar-data>${text}</c:calendar-data>`);
    const spoil = (replacement) => async (seen, forward) =>
      seen.kind === "multiget" ? edited(await forward(), withResponse("a.ics", replacement)) : undefined;

    test.each([
      ["HTTP 500", (href) => failed(href, 500)],
      ["HTTP 403", (href) => found(href, "<c:calendar-data/>").replace("200 OK", "403 Forbidden")],
      ["not a whole calendar", data("hello")],
      ["not a whole calendar", data(object("a").slice(0, 90))],
    ])("that fails (%s) is named on every read, and the others answer", async (reason, replacement) => {
      const { relay, store } = await setUp();
      relay.rule = spoil(replacement);
      for (const _ of [1, 2]) {
        const reading = await store.read();
        expect([titles(reading), reading.error.code, reading.staleSince]).toEqual([
          ["b"],
          "unreadable_object",
          undefined,
        ]);
        expect(reading.error.message).toContain(`"a.ics" (${reason})`);
      }
      expect((await store.open()).get("b")).toBeDefined();
    });

    test("that was withheld is asked for again, and meanwhile cannot be written", async () => {
      const { calendar, relay, store } = await setUp();
      await store.read();
      await calendar.put("a.ics", object("a", "a2"));
      relay.rule = spoil((href) => failed(href, 500));
      expect((await failure(openItem(store, "a"))).code).toBe("unreadable_object");
      relay.rule = undefined;
      const reading = await store.read();
      expect([titles(reading), reading.error]).toEqual([["a2", "b"], undefined]);
    });

    test("that is deleted between listing and download is no failure", async () => {
      const { calendar, relay, store } = await setUp();
      relay.rule = ({ kind }) => (kind === "multiget" ? calendar.remove("a.ics") : undefined);
      const reading = await store.read();
      expect([titles(reading), reading.error]).toEqual([["b"], undefined]);
      expect((await store.read()).error).toBeUndefined();
    });

    test.each([404, 410])("that gives %i and is still listed is missing, until it is delivered", async (code) => {
      const { relay, store } = await setUp();
      relay.rule = spoil((href) => failed(href, code));
      for (const _ of [1, 2]) {
        const reading = await store.read();
        expect([titles(reading), reading.error.code]).toEqual([["b"], "unreadable_object"]);
      }
      relay.rule = undefined;
      const reading = await store.read();
      expect([titles(reading), reading.error]).toEqual([["a", "b"], undefined]);
    });

    test.each([
      ["sync tokens", () => undefined],
      ["ETags", ({ kind }) => (kind === "sync" ? { status: 501 } : undefined)],
    ])("that was cut off is fetched again, by this process and the next, with %s", async (_, listing) => {
      const cacheDir = tempFolder();
      const { calendar, relay, store } = await setUp({ cacheDir });
      const cut = (body) => body.replace(/SUMMARY:a.*?END:VCALENDAR/s, "SUMM");
      relay.rule = async (seen, forward) => (seen.kind === "multiget" ? edited(await forward(), cut) : listing(seen));
      expect((await store.read()).error.code).toBe("unreadable_object");
      relay.rule = listing;
      for (const one of [await only(relay.open(calendar.url, { cacheDir })), store]) {
        const reading = await one.read();
        expect([titles(reading), reading.error]).toEqual([["a", "b"], undefined]);
      }
    });

    test("that makes the whole batch fail costs the others nothing", async () => {
      const { relay, store } = await setUp();
      relay.rule = ({ kind, path }) => (kind === "multiget" || path.endsWith("a.ics") ? { status: 500 } : undefined);
      const reading = await store.read();
      expect([titles(reading), reading.error.code]).toEqual([["b"], "unreadable_object"]);
    });

    test.each([
      ["with a character that XML cannot hold", data(object("a", "a\v"))],
      ["that the batch leaves out", () => ""],
    ])("%s is fetched by itself", async (_, replacement) => {
      const { relay, store } = await setUp();
      relay.rule = spoil(replacement);
      const reading = await store.read();
      expect([titles(reading), reading.error]).toEqual([["a", "b"], undefined]);
    });
  });

  test.each([
    [500, "unreadable_object"],
    [404, "invalid_response"],
  ])("when every object gives %i, the calendar is not empty but %s", async (code, expected) => {
    const { relay, store } = await setUp();
    relay.rule = ({ kind, path }) =>
      kind === "multiget" ? multistatus(failed(`${path}a.ics`, code), failed(`${path}b.ics`, code)) : undefined;
    expect((await failure(store.read())).code).toBe(expected);
  });

  test("an outage is bridged for a while, but never for a fresh read, a write or a refused sign-in", async () => {
    let now = 1000;
    const { relay, source, store } = await setUp({ clock: () => now, maxStaleMs: 500 });
    await store.read();
    now = 1400;
    relay.rule = status(503);
    for (const reading of [await store.read(), await (await only(source)).read()]) {
      expect(titles(reading)).toEqual(["a", "b"]);
      expect(reading).toMatchObject({ staleSince: 1000, fetchedAt: 1000, error: { code: "server_error" } });
    }
    for (const work of [(m) => m.read({ fresh: true }), (m) => openItem(m, "a")]) {
      for (const one of [store, await only(source)]) expect((await failure(work(one))).code).toBe("server_error");
    }
    relay.rule = status(401);
    expect((await failure(store.read())).code).toBe("unauthorized");
    relay.rule = status(503);
    now = 1500;
    expect((await failure(store.read())).code).toBe("server_error");
    expect((await failure(source.stores())).code).toBe("server_error");
  });

  test("a write whose answer is lost says that it may have landed, and a page is no success", async () => {
    const { relay, store } = await setUp();
    const [first, second] = [await openItem(store, "c"), await openItem(store, "c")];
    relay.take();
    relay.rule = () => "hang up";
    expect((await failure(first.save(object("c")))).message).toContain("may have been stored");
    expect(relay.take().filter((kind) => kind !== "sync")).toEqual(["PUT"]);
    relay.rule = status(200);
    expect((await failure(second.save(object("c")))).code).toBe("invalid_response");
  });
});
