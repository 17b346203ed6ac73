import { describe, expect, test } from "vitest";
import { calendarText } from "../../packages/ics-operations/src/testing/calls.js";
import { hasCaldavServer } from "../testing/caldav-servers.js";
import { caldavBackend, googleBackend } from "../writes/testing/backends.js";
import { behindGateway } from "../writes/testing/gateway.js";
import { talk } from "./testing/conference.js";
import { startTransfers } from "./testing/transfers.js";

const TALKS = ["a", "b", "c", "d", "e", "f"].map((uid, index) => talk(uid, `1${index}T09`));
const SIX = calendarText(...TALKS);

function longImports(makeBackend, method: string) {
  /** `fault` gets the number of each write, and may answer in the server's place. */
  async function start(fault = (_write: number): Response | undefined => undefined) {
    const started = await startTransfers(behindGateway(makeBackend));
    await started.agenda();
    const { gateway } = started.backend;
    const writes = () => gateway.requests.filter((it) => it === method).length;
    gateway.requests.length = 0;
    gateway.rule = (index, forward) => (gateway.requests[index] === method && fault(writes())) || forward();
    return { ...started, gateway, writes };
  }

  test("takes one sync, and tells of its progress", async () => {
    const { call, gateway } = await start();
    const seen = [];
    await call("import_events", { text: SIX, calendar_id: "cal" }, { onProgress: (it) => seen.push(it) });
    expect(gateway.requests.filter((it) => it === "sync")).toHaveLength(1);
    expect(seen).toEqual([1, 2, 3, 4, 5, 6].map((done) => ({ done, total: 6 })));
  });

  test.each([429, 503])("sends nothing until the Retry-After of a %i has passed", async (status) => {
    const times = [];
    const { importText, agenda, gateway } = await start((write) => {
      times.push(performance.now());
      return write === 3 ? new Response("{}", { status, headers: { "retry-after": "1" } }) : undefined;
    });
    expect(await importText(SIX)).toMatchObject({ created: 6, complete: true });
    expect(times[3] - times[2]).toBeGreaterThan(990);
    expect([gateway.requests.filter((it) => it === "sync").length, (await agenda()).length]).toEqual([1, 6]);
  });

  test("that fails says how far it got, and is finished by running it again", async () => {
    let isDown = true;
    const down = () => new Response("{}", { status: 429, headers: { "retry-after": "86400" } });
    const { importText, agenda, call } = await start((write) => (isDown && write > 2 ? down() : undefined));
    await expect(importText(SIX)).rejects.toMatchObject({
      code: "rate_limited",
      message: expect.stringContaining("2 of 6"),
    });
    isDown = false;
    expect(await importText(SIX)).toMatchObject({ created: 4, unchanged: 2 });
    expect(await agenda()).toHaveLength(6);
    for (const left of [2, 0]) {
      await call("undo_change");
      expect(await agenda()).toHaveLength(left);
    }
  });

  test("goes on past an item that the server refuses", async () => {
    const { importText, agenda, call } = await start((write) =>
      write === 2 ? new Response("{}", { status: 400 }) : undefined,
    );
    expect(await importText(SIX)).toMatchObject({
      created: 5,
      complete: true,
      skipped: [{ uid: "b", reason: expect.stringContaining("400") }],
    });
    expect(JSON.stringify(await call("list_history"))).toContain("Imported 5 items");
    await call("undo_change");
    expect(await agenda()).toEqual([]);
  });

  return start;
}

describe.skipIf(!hasCaldavServer("radicale"))("an import into Radicale", () => {
  const start = longImports(caldavBackend("radicale"), "PUT");
  const broken = () => new Response("", { status: 500 });

  test("is incomplete when the server breaks on one item, and stops when it breaks on all", async () => {
    const one = await start((write) => (write === 1 ? broken() : undefined));
    expect(await one.importText(SIX)).toMatchObject({ created: 5, complete: false, skipped: [{ uid: "a" }] });
    const all = await start(broken);
    await expect(all.importText(SIX)).rejects.toMatchObject({ code: "server_error" });
    expect([all.writes(), (await all.call("list_history")).history]).toEqual([3, []]);
  });

  test("warns of what the server changed, and can still be undone", async () => {
    const { importText, call, agenda } = await start();
    const { warnings } = await importText(calendarText(talk("a", "09T09", "X-SPEAKERS:Ana, Ben")));
    expect(warnings).toEqual(['The provider drops or changes X-SPEAKERS of "a".']);
    await call("undo_change");
    expect(await agenda()).toEqual([]);
  });
});

describe("an import into Google", () => void longImports(googleBackend, "POST"));
