import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { describe, onTestFinished } from "vitest";
import {
  type CaldavServer,
  type CaldavServerName,
  hasCaldavServer,
  useCaldavServer,
} from "../../testing/caldav-servers.js";
import type { Sandbox } from "../../testing/cli.js";
import { type GoogleFake, googleFake, isWrite } from "../../testing/google-fake.js";

/** How a provider goes wrong, from the write after the first `skip` until it recovers. */
export interface Fault {
  skip: number;
  /** The write is stored, and only its reply is lost. */
  applied: boolean;
  /** Runs at that write, which then never gets a reply. */
  hang?: () => void;
}

/** One empty calendar at a provider. */
export interface Backend {
  /** Its entry in ics.yaml, less the id. */
  entry: object;
  env: Record<string, string>;
  google?: GoogleFake;
  fail(fault: Fault): void;
  recover(): void;
  /** Makes reading fail too, until it recovers. */
  goDown(): void;
}

export type OpenBackend = (box: Sandbox) => Promise<Backend>;

export const EMPTY = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:test\r\nEND:VCALENDAR\r\n";

export async function openFile(box: Sandbox, name = "cal"): Promise<Backend> {
  const path = box.write(`../live/${name}.ics`, EMPTY);
  const lock = box.path(`../live/.${name}.ics.lock`);
  return {
    entry: { path, write: "in_place" },
    env: {},
    // A file is written once, and not at all while something else has its lock's name.
    fail: ({ skip }) => skip === 0 && box.write(lock, ""),
    recover() {
      rmSync(lock, { force: true });
      if (!box.read(path).includes("END:VCALENDAR"))
        box.write(path, `${box.read(path).trimEnd()}\r\nEND:VCALENDAR\r\n`);
    },
    goDown: () => box.write(path, box.read(path).replace("END:VCALENDAR", "")),
  };
}

export const openGoogle: OpenBackend = async () => {
  const google = await googleFake();
  return {
    entry: { google: { calendar: "primary" } },
    env: google.env,
    google,
    fail({ skip, applied, hang }) {
      google.fail({ when: isWrite, skip, applied, status: hang ? "hang" : 503 });
      let seen = 0;
      if (hang) google.before((call) => isWrite(call) && seen++ === skip, hang);
    },
    recover: () => google.recover(),
    goDown: () => google.fail(),
  };
};

/** A real server behind a relay that can fail in its place. */
async function openCaldav(server: CaldavServer): Promise<Backend> {
  const { location } = await server.createCalendar();
  let fault: Fault | undefined;
  let isDown = false;
  const relay = createServer((incoming, response) => {
    const failing = /PUT|DELETE/.test(incoming.method) && fault && fault.skip-- <= 0 ? fault : undefined;
    const refuse = () => (failing?.hang ? failing.hang() : response.writeHead(503, { "retry-after": "0" }).end());
    if (isDown || (failing && !failing.applied)) return void incoming.resume().on("end", refuse);
    const { method, headers } = incoming;
    const onward = request(new URL(incoming.url, server.url), { method, headers }, (reply) => {
      if (failing) reply.resume().on("end", refuse);
      else reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    incoming.pipe(onward.on("error", () => response.destroy()));
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close().closeAllConnections());
  const url = Object.assign(new URL(location.url), { port: (relay.address() as AddressInfo).port }).href;
  return {
    entry: { caldav: { ...location, url } },
    env: {},
    fail(next) {
      fault = { ...next };
    },
    recover() {
      [fault, isDown] = [undefined, false];
    },
    goDown() {
      isDown = true;
    },
  };
}

/** Defines the same tests for a file, the Google fake and the named CalDAV servers. */
export function onEveryBackend(servers: CaldavServerName[], define: (open: OpenBackend, name: string) => void) {
  describe("on a file", () => define(openFile, "file"));
  describe("on the Google fake", () => define(openGoogle, "google"));
  for (const name of servers) {
    describe.skipIf(!hasCaldavServer(name))(`on ${name}`, () => {
      const server = useCaldavServer(name);
      define(() => openCaldav(server), name);
    });
  }
}
