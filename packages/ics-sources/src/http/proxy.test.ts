import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Duplex } from "node:stream";
import { inspect } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { openFeed } from "../feed/open-feed.js";
import { withRetries } from "../google/retry.js";
import { calendarText, failure, readFirst, settings, titlesOf } from "../testing/calendars.js";
import { answers, SECRET, startFeedServer } from "../testing/feed-server.js";
import { proxyFor } from "./proxy.js";

/** A proxy on loopback that passes nothing on. It answers plain requests itself, and tunnels as `onTunnel` says. */
async function startProxy(onTunnel: (socket: Duplex) => void = (socket) => socket.end("HTTP/1.1 407 No\r\n\r\n")) {
  const seen: string[] = [];
  const sockets: Duplex[] = [];
  const server = createServer((request, response) => {
    seen.push(`GET ${request.url} ${request.headers["proxy-authorization"]}`);
    response.end(calendarText("Proxied"));
  });
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  server.on("connect", (request, socket) => {
    seen.push(`CONNECT ${request.url} ${JSON.stringify(request.headers)}`);
    onTunnel(socket);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = async () => {
    for (const socket of sockets) socket.destroy();
    await new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(close);
  return { address: `http://me:hunter2@127.0.0.1:${(server.address() as AddressInfo).port}`, seen, close };
}

/** 0.0.0.0 reaches the test's own server too, and does not count as loopback. */
async function startFeed() {
  const { url } = await startFeedServer(answers.calendar(calendarText("Direct")));
  const remote = url.replace("127.0.0.1", "0.0.0.0");
  return { local: url, remote, secure: remote.replace("http", "https") };
}

const read = (url: string, env: object, more = {}) => readFirst(openFeed(url, settings({ env, ...more })));

test("a feed goes through HTTP_PROXY, unless it is on this machine or in NO_PROXY", async () => {
  const [proxy, feed] = [await startProxy(), await startFeed()];
  const env = { HTTP_PROXY: proxy.address };
  expect(titlesOf(await read(feed.remote, env))).toEqual(["Proxied"]);
  expect(titlesOf(await read(feed.remote, { ...env, NO_PROXY: "0.0.0.0" }))).toEqual(["Direct"]);
  expect(titlesOf(await read(feed.local, env))).toEqual(["Direct"]);
  expect(proxy.seen).toEqual([`GET ${feed.remote} Basic ${btoa("me:hunter2")}`]);
});

test("https is tunnelled, so the proxy sees neither the link nor the headers", async () => {
  const [proxy, feed] = [await startProxy(), await startFeed()];
  const error = await failure(read(feed.secure, { HTTPS_PROXY: proxy.address }, { headers: { "X-Key": SECRET } }));
  expect(error).toMatchObject({
    class: "transient",
    message: expect.stringContaining("HTTPS_PROXY refused (HTTP 407)"),
  });
  expect(proxy.seen).toEqual([expect.stringMatching(/^CONNECT 0\.0\.0\.0:\d+ /)]);
  expect(inspect([error, proxy.seen])).not.toMatch(new RegExp(`${SECRET}|hunter2`));
});

test("Google's requests go through the proxy", async () => {
  const [proxy, feed] = [await startProxy(), await startFeed()];
  const limits = settings({ env: { https_proxy: proxy.address } });
  const error = await failure(withRetries(limits, (exchange) => exchange({ url: new URL(feed.secure) })));
  expect(error.message).toMatch(/^Google.*https_proxy refused/);
});

test("a proxy that hangs up, is silent, is down or is no http proxy is named, without its address", async () => {
  const { secure } = await startFeed();
  const [rude, silent] = [await startProxy((socket) => socket.destroy()), await startProxy(() => {})];
  const through = (HTTPS_PROXY: string, more = {}) => failure(read(secure, { HTTPS_PROXY }, more));
  expect((await through(silent.address, { timeoutMs: 200 })).code).toBe("timeout");
  await silent.close();
  const errors = [await through(rude.address), await through(silent.address), await through("socks5://me:hunter2@0")];
  expect(errors.map(({ code }) => code)).toEqual(["connection_lost", "connection_refused", "invalid_config"]);
  for (const error of errors) expect(inspect(error)).toMatch(/^(?!.*hunter2).*HTTPS_PROXY/s);
  expect(rude.seen).toHaveLength(1);
});

test.each([
  ["", "https://example.com", true],
  ["*", "https://example.com", false],
  ["a.test, Example.com", "https://cal.example.com", false],
  [".example.com", "https://example.com", false],
  ["*.example.com", "https://cal.example.com", false],
  ["example.com", "https://notexample.com", true],
  ["example.com:443", "https://example.com", false],
  ["example.com:8443", "https://example.com", true],
  ["10.0.0.0/8", "https://10.1.2.3", false],
  ["10.0.0.0/8", "https://11.1.2.3", true],
  ["10.0.0.0/8", "https://example.com", true],
  ["fd00::1", "https://[fd00::1]", false],
])("with NO_PROXY=%s, %s is proxied: %s", (NO_PROXY, url, isProxied) => {
  const proxy = proxyFor(new URL(url), { HTTPS_PROXY: "proxy.test:3128", NO_PROXY });
  expect(proxy?.address).toBe(isProxied ? "http://proxy.test:3128" : undefined);
});
