import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, test } from "vitest";
import { hasCaldavServer } from "../testing/caldav-servers.js";
import { ICS_BIN } from "../testing/cli.js";
import { caldavBackend, googleBackend } from "./testing/backends.js";
import { behindGateway } from "./testing/gateway.js";
import { startOn, WEEKLY } from "./testing/start.js";

const { uid } = WEEKLY;
const WRITES = [
  ["a split", { uid, occurrence: "2027-03-24", scope: "following", start: "2027-03-24T15:00" }],
  ["a retiming", { uid, scope: "all", start: "2027-03-10T11:00" }],
];

function killContract(makeBackend) {
  test.for(WRITES)("%s that is killed after its first write can be undone", async ([, input]) => {
    const { box, backend, call, agenda } = await startOn(behindGateway(makeBackend), WEEKLY);
    await call("update_event", { uid, occurrence: "2027-03-31", title: "Odd" });
    const before = await agenda();
    const args = ["call", "update_event", JSON.stringify(input), "--now", "2027-03-08T08:00", "--tz", "Europe/Berlin"];
    const child = spawn(process.execPath, [ICS_BIN, ...args], { cwd: box.cwd, env: { ...box.env, ...backend.env } });
    const { gateway } = backend;
    gateway.rule = async (index, forward) => {
      const reply = await forward();
      // The first POST of a process that talks to Google is its sign-in.
      if (/PUT|PATCH|POST/.test(gateway.requests[index]) && !reply.url.endsWith("/token")) child.kill("SIGKILL");
      return reply;
    };
    expect(await once(child, "exit")).toEqual([null, "SIGKILL"]);
    gateway.rule = undefined;
    expect(await agenda()).not.toEqual(before);
    expect((await call("list_history")).history[0]).toMatchObject({ operation: "update_event", unfinished: true });
    await call("undo_change");
    expect(await agenda()).toEqual(before);
  });
}

describe("on the Google fake", () => killContract(googleBackend));
describe.skipIf(!hasCaldavServer("radicale"))("on Radicale", () => killContract(caldavBackend("radicale")));
