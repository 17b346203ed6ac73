import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";
import { hasProgram } from "./requirements.js";
import { sized } from "./sizes.js";

/*
 * Real CalDAV servers on loopback:
 *
 *   describe.for(CALDAV_SERVERS)("on %s", (name) => {
 *     describe.skipIf(!hasCaldavServer(name))("reading", () => {
 *       const server = useCaldavServer(name);
 *       test("...", async () => {
 *         const calendar = await server.createCalendar();
 *         await calendar.put("a.ics", text);
 *         // calendar.location is what goes under `caldav:` in ics.yaml
 *       });
 *     });
 *   });
 *
 * A start takes about a second, so share a server and give each test a calendar of its own. Both servers reorder the
 * lines that they store, and take one uid an object.
 */

export type CaldavServerName = "radicale" | "xandikos";
/** The servers of the suites that run on each. In the quick run, Xandikos has only the tests that name it. */
export const CALDAV_SERVERS = sized<CaldavServerName[]>({ quick: ["radicale"], full: ["radicale", "xandikos"] });

export const hasCaldavServer = (name: CaldavServerName): boolean => hasProgram(name);

const USERNAME = "me";
const PASSWORD = "dav-s3cret";
const AUTHORIZATION = `Basic ${Buffer.from(`${USERNAME}:${PASSWORD}`).toString("base64")}`;
const START_ATTEMPTS = 3;

/** One collection, as another client of the server sees it. */
export interface TestCalendar {
  url: string;
  /** The value of `caldav:` in a configuration. */
  location: { url: string; username: string; password: string };
  /** Stores an object, such as `a.ics`, whatever was there. */
  put(name: string, text: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** The stored text of every object, by its name. */
  objects(): Promise<Record<string, string>>;
}

/** Its addresses are known once `start` has resolved. Radicale checks the password; Xandikos has no sign-in. */
export class CaldavServer {
  readonly username = USERNAME;
  readonly password = PASSWORD;
  /** The server's root, ending in a slash like the other addresses. */
  url = "";
  /** The user's principal. */
  accountUrl = "";
  /** The collection that holds the calendars. It starts without any. */
  homeUrl = "";
  /** Where the server keeps its data, in `data/`. */
  folder = "";
  #process: ChildProcess | undefined;
  #calendars = 0;

  constructor(readonly name: CaldavServerName) {}

  async start(): Promise<this> {
    this.folder = mkdtempSync(join(tmpdir(), `ics-${this.name}-`));
    writeFileSync(join(this.folder, "users"), `${USERNAME}:${PASSWORD}\n`);
    // Another test may take the port before the server does.
    for (let attempt = 1; !this.url; attempt++) {
      await this.#listen(await freePort()).catch((error) => {
        if (attempt === START_ATTEMPTS) throw error;
      });
    }
    this.accountUrl = `${this.url}${USERNAME}/`;
    this.homeUrl = this.name === "radicale" ? this.accountUrl : `${this.accountUrl}calendars/`;
    return this;
  }

  async stop(): Promise<void> {
    const child = this.#process;
    if (child && child.exitCode === null && child.kill("SIGKILL")) await once(child, "close");
    this.#process = undefined;
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }

  /** Makes a collection. `path` is the last part of its address; `component: "VTODO"` makes a task list. */
  async createCalendar(
    path = `calendar-${++this.#calendars}`,
    { displayName = path, component = "VEVENT" } = {},
  ): Promise<TestCalendar> {
    const calendar = this.calendar(path);
    const body = `<c:mkcalendar xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav"><set><prop>
      <displayname>${displayName.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</displayname>
      <c:supported-calendar-component-set><c:comp name="${component}"/></c:supported-calendar-component-set>
    </prop></set></c:mkcalendar>`;
    await request("MKCALENDAR", calendar.url, body);
    return calendar;
  }

  /** A collection that is there already. */
  calendar(path: string): TestCalendar {
    const url = `${this.homeUrl}${encodeURIComponent(path)}/`;
    return {
      url,
      location: { url, username: USERNAME, password: PASSWORD },
      async put(name, text) {
        await request("PUT", url + encodeURIComponent(name), text, { "content-type": "text/calendar" });
      },
      async remove(name) {
        await request("DELETE", url + encodeURIComponent(name));
      },
      async objects() {
        const body = '<propfind xmlns="DAV:"><prop><getetag/></prop></propfind>';
        const listing = await request("PROPFIND", url, body, { depth: "1" });
        const objects: Record<string, string> = {};
        for (const [, name] of listing.matchAll(/\/([^/<]+)<\/(?:\w+:)?href>/g)) {
          objects[decodeURIComponent(name)] = await request("GET", url + name);
        }
        return objects;
      },
    };
  }

  #listen(port: number): Promise<void> {
    const data = join(this.folder, "data");
    const flags =
      this.name === "radicale"
        ? [
            ...["--config", "", "--server-hosts", `127.0.0.1:${port}`, "--storage-filesystem-folder", data],
            ...["--auth-type", "htpasswd", "--auth-htpasswd-filename", join(this.folder, "users")],
            ...["--auth-htpasswd-encryption", "plain", "--auth-delay", "0", "--logging-level", "info"],
          ]
        : ["-d", data, "--autocreate", "--current-user-principal", `/${USERNAME}/`, "-l", "127.0.0.1", "-p", `${port}`];
    const env = { PATH: process.env.PATH, HOME: this.folder, LANG: "C.UTF-8", PYTHONUNBUFFERED: "1" };
    const child = spawn(this.name, flags, { env, stdio: ["ignore", "pipe", "pipe"] });
    this.#process = child;
    return new Promise((resolve, reject) => {
      let log = "";
      const watch = (chunk: Buffer): void => {
        if (this.url) return;
        log += chunk;
        if (!/Radicale server ready|Running on http/.test(log)) return;
        this.url = `http://127.0.0.1:${port}/`;
        resolve();
      };
      child.stdout.on("data", watch);
      child.stderr.on("data", watch);
      child.on("error", reject).on("close", () => reject(new Error(`${this.name} did not start:\n${log}`)));
    });
  }
}

/** A server that runs from before the first test of the enclosing `describe` until after its last. */
export function useCaldavServer(name: CaldavServerName): CaldavServer {
  const server = new CaldavServer(name);
  beforeAll(async () => void (await server.start()));
  afterAll(() => server.stop());
  return server;
}

async function request(method: string, url: string, body?: string, headers = {}): Promise<string> {
  const response = await fetch(url, {
    method,
    body,
    headers: { authorization: AUTHORIZATION, "content-type": "application/xml", ...headers },
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${method} ${url} gave ${response.status}: ${text}`);
  return text;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await new Promise((resolve) => probe.close(resolve));
  return port;
}
