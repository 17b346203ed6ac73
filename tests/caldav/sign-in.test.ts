import { createHash } from "node:crypto";
import http from "node:http";
import { inspect } from "node:util";
import { openCaldav } from "ics-sources/internal";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { failure, settings } from "../../packages/ics-sources/src/testing/calendars.js";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { openItem, saveItem } from "../testing/commits.js";
import { calendarOf, edited, idsOf, object, only, open, startRelay, titles } from "./relay.js";

/** A gate that checks Digest answers, and lets each nonce be used three times. */
function digestGate(algorithm, username, password) {
  const hash = (...parts) => createHash(algorithm.replace("-", "")).update(parts.join(":")).digest("hex");
  let nonce = 1;
  return ({ method, path, headers }) => {
    const header = Buffer.from(headers.authorization ?? "", "latin1").toString();
    const got = Object.fromEntries([...header.matchAll(/(\w+)="?([^",]*)/g)].map(([, name, value]) => [name, value]));
    const secret = hash(username, "a, b", password);
    const expected = hash(secret, got.nonce, got.nc, got.cnonce, "auth", hash(method, path));
    const isRight = got.username === username && got.response === expected && got.opaque === "o";
    if (isRight && got.nonce === `n${nonce}`) {
      if (Number.parseInt(got.nc, 16) <= 3) return undefined;
      nonce++;
    }
    const digest = `Digest realm="a, b", qop="auth", nonce="n${nonce}", opaque="o", algorithm=${algorithm}, stale=${isRight}`;
    return { status: 401, headers: { "www-authenticate": ["Negotiate", digest] } };
  };
}

describe.skipIf(!hasCaldavServer("xandikos"))("signing in", () => {
  const server = useCaldavServer("xandikos");

  test.each(["MD5", "SHA-256"])("reads and writes with Digest %s as nonces expire", async (algorithm) => {
    const calendar = await calendarOf(server, "a");
    const relay = await startRelay(server, digestGate(algorithm, "jörg", "pä:ss€"));
    const as = (password) => open({ username: "jörg", password }, relay.to(calendar.url));
    const store = await only(as("pä:ss€"));
    await saveItem(store, "b", Buffer.from(object("b")));
    expect(titles(await store.read())).toEqual(["a", "b"]);
    relay.take();
    expect((await failure(as("wrong").stores())).code).toBe("unauthorized");
    expect(relay.take()).toHaveLength(2);
  });

  test("sends a bearer token, and a refused one only once", async () => {
    const calendar = await calendarOf(server, "a");
    const relay = await startRelay(server, ({ headers: { authorization } }) =>
      authorization === "Bearer good" ? undefined : { status: 401, body: `Refused ${authorization}` },
    );
    const as = (token, url) => openCaldav({ url: relay.to(url), token }, settings());
    expect(titles(await (await only(as("good", calendar.url))).read())).toEqual(["a"]);
    relay.take();
    const error = await failure(as("s3cret", server.url).stores());
    expect([error.code, relay.take().length]).toEqual(["unauthorized", 1]);
    expect(inspect(error, { depth: 5 })).not.toMatch(/s3cret|127\.0/);
  });

  test("warns of plain http beyond loopback, and there volunteers no password to a Digest server", async () => {
    const calendar = await calendarOf(server, "a");
    const relay = await startRelay(server, digestGate("MD5", server.username, server.password));
    // The name is never looked up: every request is handed to the relay.
    const toRelay = (url, init) => fetch(relay.to(url), init);
    const source = open(server, `http://dav.invalid${new URL(calendar.url).pathname}`, { fetch: toRelay });
    expect((await (await only(source)).read()).warnings).toEqual([expect.stringContaining("plain http")]);
    expect(relay.seen.filter(({ headers }) => headers.authorization?.startsWith("Basic"))).toEqual([]);
    expect((await (await only(open(server, calendar.url))).read()).warnings).toBeUndefined();
  });

  test.each([
    ["a password in the address", (url) => ({ url: url.replace("//", "//me:s3cret@") })],
    ["a query", (url) => ({ url: `${url}?s3cret` })],
    ["an empty fragment", (url) => ({ url: `${url}#` })],
    ["a line break in the address", (url) => ({ url: `${url}a\ns3cret` })],
    ["a line break in the password", (url) => ({ url, username: "me", password: "s3cret\n" })],
    ["a line break in the user name", (url) => ({ url, username: "m\re", password: "s3cret" })],
    ["a line break in the token", (url) => ({ url, token: "s3cret\r\nX: y" })],
  ])("refuses %s before any request", async (_, location) => {
    const relay = await startRelay(server);
    const error = await failure(openCaldav(location(`${relay.origin}/`), settings()).stores());
    expect([error.code, relay.seen]).toEqual(["invalid_config", []]);
    expect(inspect(error, { depth: 5 })).not.toContain("s3cret");
  });

  test.each(["redirect", "principal", "home"])("gives no credentials to an origin named by a %s", async (way) => {
    await calendarOf(server);
    const other = await startRelay(server);
    const href = { principal: "/me/", home: "/me/calendars/" }[way];
    const relay = await startRelay(server, async ({ path }, forward) => {
      if (way === "redirect") return { status: 301, headers: { location: other.origin + path } };
      return edited(await forward(), (body) => body.replaceAll(`>${href}<`, `>${other.origin}${href}<`));
    });
    const store = await only(relay.open(server.url));
    const document = await openItem(store, "a");
    expect((await failure(document.save(Buffer.from(object("a"))))).code).toBe("other_origin");
    other.rule = () => ({ status: 401, headers: { "www-authenticate": 'Digest realm="r", nonce="n"' } });
    const error = await failure(relay.open(server.url).stores());
    expect([error.code, error.class]).toEqual(["other_origin", "auth"]);
    expect(other.seen.length).toBeGreaterThan(2);
    expect(other.seen.filter(({ method, headers }) => headers.authorization || method === "PUT")).toEqual([]);
  });

  test("keeps the method, body and credentials over a redirect on the same origin", async () => {
    const calendar = await calendarOf(server, "a");
    const relay = await startRelay(server, ({ path, headers }) => {
      if (!headers.authorization) return { status: 401 };
      return path === "/old/" ? { status: 302, headers: { location: new URL(calendar.url).pathname } } : undefined;
    });
    expect(titles(await (await only(relay.open(`${server.url}old/`))).read())).toEqual(["a"]);
    expect(relay.seen[1]).toMatchObject({ method: "PROPFIND", body: relay.seen[0].body });
  });

  test("uses neither the global fetch nor the global agent, which may lead through a proxy", async () => {
    const calendar = await calendarOf(server);
    const spies = [vi.spyOn(globalThis, "fetch"), vi.spyOn(http.globalAgent, "addRequest")];
    onTestFinished(() => void vi.restoreAllMocks());
    expect(await idsOf(open(server, calendar.url))).toEqual(["dav"]);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });
});
