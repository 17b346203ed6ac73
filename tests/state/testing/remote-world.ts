import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { sandbox } from "../../testing/cli.js";
import { googleFake } from "../../testing/google-fake.js";

/** The ports in the fixtures' addresses. Nothing listens on them or connects to them; see stage.cjs. */
export const PORTS = { site: 41001, google: 41002 };

export interface Request {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface Reply {
  status: number;
  headers?: Record<string, string>;
  body?: string;
}

/** Passes a request on to a real server. */
export async function forward(origin: string, { method, path, headers, body }: Request): Promise<Reply> {
  const passed = ["authorization", "content-type", "depth", "if-match", "if-none-match"];
  const response = await fetch(new URL(path, origin), {
    method,
    body: body || undefined,
    redirect: "manual",
    headers: passed.flatMap((name) => (headers[name] ? [[name, headers[name]]] : [])),
  });
  const returned = [...response.headers].filter(([name]) => /^(content-type|etag|location|dav|www-auth)/.test(name));
  return { status: response.status, headers: Object.fromEntries(returned), body: await response.text() };
}

/** One server for the feeds and for CalDAV. It is down until it is given an `answer`. */
async function startSite() {
  const site = {
    port: 0,
    requests: [] as Request[],
    answer: (_: Request): Reply | Promise<Reply> => ({ status: 503 }),
  };
  const server = createServer(async (incoming, response) => {
    const { method, url: path, headers } = incoming;
    const request = { method, path, headers, body: await text(incoming) };
    site.requests.push(request);
    const reply = await site.answer(request);
    response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  site.port = (server.address() as AddressInfo).port;
  return site;
}

/** A sandbox whose `ics` finds this test's servers at the fixtures' addresses. */
export async function remoteWorld() {
  const [box, site, google] = [sandbox(), await startSite(), await googleFake()];
  const ports = { [PORTS.site]: site.port, [PORTS.google]: Number(new URL(google.origin).port) };
  Object.assign(box.env, {
    NODE_OPTIONS: `${box.env.NODE_OPTIONS ?? ""} --require ${JSON.stringify(fileURLToPath(new URL("stage.cjs", import.meta.url)))}`,
    ICS_GOOGLE_ENDPOINT: `http://127.0.0.1:${PORTS.google}`,
    ICS_DAV_PASSWORD: "dav-s3cret",
    XDG_CONFIG_HOME: box.path("config"),
    XDG_CACHE_HOME: box.path("cache"),
  });
  /** Runs `ics` at a time of Monday 10 March 2025, in UTC, and gives its result. */
  async function at(time: string, line: string) {
    const now = `2025-03-10T${time}:00Z`;
    const env = { STAGE: JSON.stringify({ nowMs: Date.parse(now), ports }) };
    const { stdout, stderr } = await box.ics([...line.split(" "), "--now", now, "--json"], { env });
    if (stdout === "") throw new Error(`ics ${line} printed no result:\n${stderr}`);
    return JSON.parse(stdout);
  }
  return { box, site, google, at };
}
