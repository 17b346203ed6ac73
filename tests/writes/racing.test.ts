import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { setUp } from "../../packages/ics-operations/src/testing/calls.js";
import { CALDAV_SERVERS, hasCaldavServer } from "../testing/caldav-servers.js";
import { sandbox } from "../testing/cli.js";
import { type BackendFactory, caldavBackend, fileBackend } from "./testing/backends.js";

const DAYS = Array.from({ length: 20 }, (_, index) => `2027-04-${String(index + 1).padStart(2, "0")}`);
const DAILY = { uid: "daily", title: "Daily", start: "2027-04-01T09:00", rrule: "FREQ=DAILY;COUNT=20" };

/** Each writer changes its own day of one series, so an update that was lost or half made shows in the agenda. */
async function race(makeBackend: BackendFactory, writers: "processes" | "workspaces") {
  const box = sandbox();
  const { entry } = await makeBackend(box);
  const config = box.write("ics.yaml", JSON.stringify({ calendars: [{ id: "cal", ...entry }] }));
  const { call } = await setUp({}, { config });
  await call("create_event", DAILY);
  const write = async (day: string) => {
    const input = { uid: "daily", occurrence: day, title: day, location: day };
    if (writers === "processes") return (await box.ics(["call", "update_event", JSON.stringify(input)])).json;
    return (await setUp({}, { config })).call("update_event", input).catch((error) => ({ error }));
  };
  const results = await Promise.all(DAYS.map(write));

  const outcomes = results.map(({ applied, error }) => (applied ? "landed" : error?.class));
  expect(outcomes.filter((outcome) => outcome !== "landed" && outcome !== "conflict")).toEqual([]);
  const { events } = await call("get_events", { start: DAYS[0], days: 20 });
  expect(events.map(({ title, location }) => [title, location])).toEqual(
    DAYS.map((day, index) => (outcomes[index] === "landed" ? [day, day] : ["Daily", undefined])),
  );
  expect(outcomes).toContain("landed");
  return { box, outcomes };
}

test("of 20 processes that write to one file, each lands whole or gets a conflict", { timeout: 120_000 }, async () => {
  const { box } = await race(fileBackend, "processes");
  expect(readdirSync(box.cwd).sort()).toEqual([".ics", "cal.ics", "folder", "ics.yaml"]);
});

test("of 20 writers that read one file at the same moment, some get a conflict", async () => {
  expect((await race(fileBackend, "workspaces")).outcomes).toContain("conflict");
});

for (const name of CALDAV_SERVERS) {
  describe.skipIf(!hasCaldavServer(name))(`on ${name}`, () => {
    const backend = caldavBackend(name);
    test("of 20 writers to one object, each lands whole or gets a conflict", async () => {
      expect((await race(backend, "workspaces")).outcomes).toContain("conflict");
    });
  });
}
