import { once } from "node:events";
import { connect as openSocket } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Sandbox, sandbox } from "../testing/cli.js";
import { sized } from "../testing/sizes.js";
import { heldFeed, loopback } from "./testing/feed-server.js";
import { BINS, type Bin, connectHttp, NOW, rpc, send, startHttp, TOKEN } from "./testing/servers.js";

const SETTINGS = "allowed_hosts: [cal.example]\nallowed_origins: ['https://app.example']\ntrust_proxy: 1";
const PATIENTLY = { timeout: 20_000 };

describe("a running server", () => {
  const box = new Sandbox();
  let server: Awaited<ReturnType<typeof startHttp>>;
  beforeAll(async () => {
    let stop = async () => {};
    server = await startHttp(box, ["--demo", "--config", box.write("ics.yaml", SETTINGS)], "ics serve", (cleanUp) => {
      stop = cleanUp;
    });
    return stop;
  });
  afterAll(() => box.remove());
  const statusOf = async (sending) => (await send(server.url, sending)).status;

  test("/health is open under any name", async () => {
    const headers = { authorization: undefined, host: "balancer.example" };
    expect(await send(server.url, { method: "GET", path: "/health", headers })).toMatchObject({
      status: 200,
      text: '{"status":"ok"}',
    });
  });

  test.each([
    "POST /mcp",
    "GET /mcp",
    "HEAD /mcp",
    "DELETE /mcp",
    "OPTIONS /mcp",
    "POST /health",
    "GET /health/",
    "GET /other",
    "GET /api/get_events",
    "POST /api/create_event",
    "GET /api/nothing",
    "GET /%zz",
    `POST /mcp?token=${TOKEN}`,
  ])("%s gets 401 with a missing or wrong token", async (line) => {
    const [method, path] = line.split(" ");
    for (const authorization of [undefined, "Bearer", `Bearer ${TOKEN}x`, `Basic ${TOKEN}`]) {
      expect(await send(server.url, { method, path, headers: { authorization } })).toMatchObject({
        status: 401,
        headers: { "www-authenticate": 'Bearer realm="ics"' },
      });
    }
  });

  test.each(["/mcp", "/other"])("%s refuses a stranger without waiting for the body", async (path) => {
    expect(await statusOf({ path, headers: { authorization: undefined, "content-length": "50" }, body: null })).toBe(
      401,
    );
  });

  test.each([
    [{ origin: "https://other.example" }, 403],
    [{ origin: "null" }, 403],
    [{ host: "other.example" }, 403],
    [{ host: "other.example", "x-forwarded-host": "localhost" }, 403],
    [{ host: "cal.example", origin: "https://app.example" }, 200],
    [{ origin: "http://localhost:6274" }, 200],
    [{ authorization: `bearer ${TOKEN}`, accept: "application/json" }, 200],
    [{ accept: "text/html" }, 406],
    [{ "mcp-protocol-version": "1999-01-01" }, 400],
    [{ "content-type": "text/plain" }, 415],
    [{ "content-type": undefined }, 415],
  ])("the headers %j get %i", async (headers, status) => {
    expect(await statusOf({ headers })).toBe(status);
  });

  test("only a listed origin gets an answer to its preflight", async () => {
    const ask = (origin: string) =>
      send(server.url, {
        method: "OPTIONS",
        headers: { origin, authorization: undefined, "access-control-request-method": "POST" },
      });
    expect(await ask("https://app.example")).toMatchObject({
      status: 204,
      headers: { "access-control-allow-origin": "https://app.example" },
    });
    expect([(await ask("https://other.example")).status, (await ask("http://localhost")).status]).toEqual([403, 401]);
  });

  test.each([
    ["cut off", { body: '{"jsonrpc":' }, 400],
    ["empty", { body: "" }, 400],
    ["null", { body: "null" }, 400],
    ["an empty batch", { body: "[]" }, 400],
    ["no JSON-RPC", { body: '{"a":1}' }, 400],
    ["no text", { body: Buffer.from([0xff, 0xfe, 0]) }, 400],
    ["deeply nested", { body: "[".repeat(100_000) + "]".repeat(100_000) }, 400],
    ["announced as huge", { headers: { "content-length": "50000000" }, body: null }, 413],
    ["huge", { headers: { "transfer-encoding": "chunked" }, body: " ".repeat(1_048_577) }, 413],
  ])("a body that is %s gets a JSON-RPC error, and the server goes on", async (_, sending, status) => {
    const answer = await send(server.url, sending);
    expect([answer.status, JSON.parse(answer.text).error.code]).toEqual([status, expect.any(Number)]);
    expect(await statusOf({})).toBe(200);
  });

  test.each([
    ["its length", "content-length: 20000000\r\n\r\n"],
    ["chunks", `transfer-encoding: chunked\r\n\r\n${(20_000_000).toString(16)}\r\n`],
  ])("a client that sends all of a huge body with %s before it reads still gets the 413", async (_, framing) => {
    const socket = openSocket(Number(new URL(server.url).port), "127.0.0.1");
    onTestFinished(() => void socket.destroy());
    const headers = `host: localhost\r\nauthorization: Bearer ${TOKEN}\r\ncontent-type: application/json\r\nconnection: close`;
    socket.write(`POST /mcp HTTP/1.1\r\n${headers}\r\n${framing}${" ".repeat(20_000_000)}`);
    await once(socket, "drain");
    expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 413/);
  });

  test("a call needs no session and makes none", async () => {
    const { text, headers } = await send(server.url, { body: rpc("tools/call", { name: "get_events" }) });
    expect(JSON.parse(text).result.structuredContent.complete).toBe(true);
    expect(headers).not.toHaveProperty("mcp-session-id");
    expect([await statusOf({ method: "GET" }), await statusOf({ method: "DELETE" })]).toEqual([405, 405]);
  });

  test("a batch that cancels its own call is still answered", async () => {
    const cancel = JSON.stringify({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } });
    expect(await statusOf({ body: `[${rpc("tools/call", { name: "get_events" })},${cancel}]` })).toBe(200);
  });

  test("wrong tokens are limited by the address that the proxy saw, and the right one never is", async () => {
    const from = (addresses: string, token = "wrong") => ({
      headers: { "x-forwarded-for": addresses, authorization: `Bearer ${token}` },
    });
    let count = 0;
    while (count < 50 && (await statusOf(from(`192.0.2.${count}, 198.51.100.1`))) === 401) count++;
    expect(count).toBeGreaterThanOrEqual(20);
    expect(await send(server.url, from("198.51.100.1"))).toMatchObject({
      status: 429,
      headers: { "retry-after": expect.stringMatching(/^\d+$/) },
    });
    expect([await statusOf(from("198.51.100.1", TOKEN)), await statusOf(from("198.51.100.2"))]).toEqual([200, 401]);
  });

  test("the log is JSON lines without a URL, a token or an argument", async () => {
    for (const path of ["/feeds/a/hush.ics", "/mcp?key=hush", "/hush%zz"]) {
      expect((await send(server.url, { path, body: "hush" })).text).not.toContain("hush");
    }
    await send(server.url, { body: rpc("tools/call", { name: "read_event", arguments: { uid: "hush" } }) });
    await expect.poll(server.log, PATIENTLY).toContain("read_event");
    const lines = server.log().trim().split("\n");
    expect(JSON.parse(lines.at(-1))).toMatchObject({
      route: "/mcp",
      status: 200,
      tool: "read_event",
      error: "not_found",
    });
    for (const line of lines) expect(JSON.parse(line)).toHaveProperty("level");
    expect(server.log()).not.toMatch(new RegExp(`hush|${TOKEN}`));
  });
});

describe.each(sized<Bin[]>({ quick: ["ics serve"], full: ["ics serve", "ics-mcp-http"] }))("%s", (bin) => {
  test.each([
    ["", [], 2, "needs a token"],
    ["too-short", [], 2, "16 characters"],
    [TOKEN, ["--port", "http"], 2, "--port must be"],
    [TOKEN, ["--host", ""], 2, "must be an address"],
    [TOKEN, ["--port", "TAKEN"], 1, "Another program listens there"],
  ])("does not start with the token %j and %j", async (token, flags, exitCode, advice) => {
    const taken = String(await loopback(() => {}));
    const args = [...BINS[bin], "--demo", "--port", "0", ...flags.map((flag) => flag.replace("TAKEN", taken))];
    const { code, stderr } = await sandbox().run(process.execPath, args, { env: { ICS_AUTH_TOKEN: token } });
    expect([code, stderr]).toEqual([exitCode, expect.stringContaining(advice)]);
  });

  test("on SIGTERM it answers the running call, and exits though connections stay open", async () => {
    const { feed, release } = await heldFeed();
    const box = sandbox();
    box.write("ics.yaml", `fetch_timeout_seconds: 600\ncalendars: [{ id: work, url: "${feed.link}" }]`);
    const { url, child, exited, log } = await startHttp(box, NOW, bin);
    const { call } = await connectHttp(url);
    const idle = openSocket(Number(new URL(url).port), "127.0.0.1").on("error", () => {});
    onTestFinished(() => void idle.destroy());
    await once(idle, "connect");
    const running = call("get_events");
    for (let count = 0; count < 3; count++) await send(url);
    child.kill("SIGTERM");
    await expect.poll(log, PATIENTLY).toContain("Stopping");
    release();
    expect((await running).json.events).toMatchObject([{ title: "Review" }]);
    expect(await exited).toEqual([0, null]);
  });
});
