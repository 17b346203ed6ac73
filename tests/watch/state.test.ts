import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { checkChangesOperation, deliveringChanges, openWorkspace, runOperation } from "ics-operations";
import { describeTool } from "ics-operations/mcp";
import { expect, test } from "vitest";
import { AGENT, NOW_MS, SHELL } from "../../packages/ics-operations/src/testing/calls.js";
import { at, calendarText, configure, watchIn } from "./testing/watch.js";

const STATE = ".ics/watch/default";

/** The file `work` and the folder `shelf`, each with an event, after their baseline. */
async function started() {
  const watch = watchIn();
  const fill = (path: string, ...uids: string[]) =>
    watch.box.write(`${path}.ics`, calendarText(...uids.map((uid) => at(`${uid}@x`, "12T10"))));
  configure(watch.box, [
    { id: "work", path: "work.ics" },
    { id: "shelf", path: "shelf" },
  ]);
  fill("work", "w");
  fill("shelf/a", "a");
  fill("shelf/b", "b");
  expect(await watch.run()).toMatchObject({ notify: false, baselines: ["work", "shelf/a", "shelf/b"] });
  /** The beginning of each line of the message. */
  const heads = async (input = {}) => (await watch.message(input)).match(/^[^:]+/gm) ?? [];
  return { ...watch, fill, heads };
}

test("a look records nothing, and says that it has nothing to compare with", async () => {
  const { box, run } = watchIn();
  configure(box, [{ id: "work", path: box.write("work.ics", calendarText(at("a", "09T10"))) }]);
  expect(await run({ record: undefined })).toMatchObject({ notify: false, warnings: [expect.any(String)] });
  expect(existsSync(box.path(".ics"))).toBe(false);
});

test("only new is told by default, and each name and calendar has its own memory", async () => {
  const { fill, heads } = await started();
  await heads({ name: "other" });
  fill("work", "w2");
  fill("shelf/a", "a", "a2");
  expect(await heads({ kinds: undefined, calendar_ids: ["work"] })).toEqual(["New in work"]);
  expect(await heads({ calendar_ids: ["shelf/b"] })).toEqual([]);
  expect(await heads()).toEqual(["New in shelf/a"]);
  expect(await heads({ name: "other" })).toEqual(["Cancelled in work", "New in work", "New in shelf/a"]);
});

test("a member that appears is a baseline, and one that fails holds up no other", async () => {
  const { box, fill, heads } = await started();
  fill("shelf/c", "c");
  box.write("shelf/a.ics", "<html>");
  fill("shelf/b", "b", "b2");
  expect(await heads()).toEqual(["Problem in shelf/a", "New in shelf/b"]);
  fill("shelf/a", "a");
  fill("shelf/c", "c", "c2");
  expect(await heads()).toEqual(["Recovered in shelf/a", "New in shelf/c"]);
});

test.each([[undefined], [["shelf/a", "work"]]])("a member that vanishes is a fault: %j", async (calendar_ids) => {
  const { box, fill, heads } = await started();
  rmSync(box.path("shelf/a.ics"));
  expect(await heads({ calendar_ids })).toEqual(["Problem in shelf/a"]);
  expect(await heads({ calendar_ids })).toEqual([]);
  fill("shelf/a", "a", "a2");
  expect(await heads({ calendar_ids })).toEqual(["Recovered in shelf/a", "New in shelf/a"]);
  await expect(heads({ calendar_ids: ["shelf/typo"] })).rejects.toMatchObject({ code: "unknown_calendar" });
});

test("a member that stays away is forgotten when its days are over", async () => {
  const { box, run, wait, heads, state } = await started();
  rmSync(box.path("shelf/a.ics"));
  wait(8 * 24);
  expect(await heads()).toEqual(["Problem in shelf/a"]);
  expect(await run()).toMatchObject({ notify: false, complete: true });
  expect(JSON.stringify(state())).not.toContain("shelf/a");
});

test("a folder that vanishes is one fault", async () => {
  const { box, fill, heads } = await started();
  rmSync(box.path("shelf"), { recursive: true });
  expect(await heads()).toEqual(["Problem in shelf"]);
  fill("shelf/a", "a");
  fill("shelf/b");
  expect(await heads()).toEqual(["Recovered in shelf", "Cancelled in shelf/b"]);
});

test.each([
  ["unreadable_event", at("w@x", "12T10").replace("20270312T100000", "friday")],
  ["too_many_instances", at("w@x", "12T10", "RRULE:FREQ=SECONDLY")],
])("%s is a fault of that event alone", async (code, event) => {
  const { box, run, fill, heads } = await started();
  box.write("work.ics", calendarText(event, at("w2@x", "12T10")));
  expect(await run()).toMatchObject({
    errors: [{ calendar_id: "work", code }],
    changes: [{ kind: "new", uid: "w2@x" }],
  });
  expect(await heads()).toEqual([]);
  fill("work", "w", "w2");
  expect(await heads()).toEqual(["Recovered in work"]);
});

test.each([
  ["state_corrupt", "{"],
  ["state_corrupt", '{"format":1,"address":"x","calendars":[{"id":"work","memory":{}}]}'],
  ["state_too_new", '{"format":2}'],
])("a memory that is %s is told once and left until a reset", async (code, text) => {
  const { box, run, fill, heads, state } = await started();
  box.write(`${STATE}/calendar-work.json`, text);
  fill("shelf/a", "a", "a2");
  expect(await run()).toMatchObject({ errors: [{ calendar_id: "work", code }], changes: [{ uid: "a2@x" }] });
  expect(await heads()).toEqual([]);
  expect(state()["calendar-work.json"]).toBe(text);
  fill("shelf/a", "a", "a2", "a3");
  expect(await run({ reset: true, calendar_ids: ["work"] })).toMatchObject({ notify: false, baselines: ["work"] });
  expect(await heads()).toEqual(["New in shelf/a"]);
});

test("a corrupt list of faults is told every time, and news goes on", async () => {
  const { box, fill, heads, state } = await started();
  box.write(`${STATE}/faults.json`, "");
  fill("work", "w", "w2");
  expect(await heads()).toEqual(["Problem", "New in work"]);
  expect(await heads()).toEqual(["Problem"]);
  expect(state()["faults.json"]).toBe("");
  expect([await heads({ reset: true }), await heads()]).toEqual([[], []]);
});

test("a calendar with another address is not compared", async () => {
  const { box, run, fill, heads, state } = await started();
  const memory = state()["calendar-work.json"];
  configure(box, [{ id: "work", path: fill("other", "x") }]);
  const message = expect.stringContaining("--reset");
  expect(await run()).toMatchObject({ message, changes: [], errors: [{ code: "address_changed" }] });
  expect(await heads()).toEqual([]);
  expect(state()["calendar-work.json"]).toBe(memory);
  expect(await run({ reset: true })).toMatchObject({ notify: false, complete: true });
  fill("other", "x", "y");
  expect(await heads()).toEqual(["New in work"]);
});

test("a project that is moved keeps its memories, unless its state stays behind", async () => {
  const { box, fill } = await started();
  fill("work", "w", "w2");
  const watch = async (cwd: string) => (await box.ics(["watch", "--now", "2027-03-08T08:00"], { cwd })).stdout;
  renameSync(box.cwd, box.path("../moved"));
  expect(await watch("../moved")).toMatch(/^New in work: [^\n]+\n$/);

  for (const folder of ["one", "two"]) {
    box.write(`../${folder}/ics.yaml`, "{ state_dir: ../state, calendars: [{ id: work, path: work.ics }] }");
    fill(`../${folder}/work`, folder);
  }
  expect([await watch("../one"), await watch("../two")]).toEqual(["", expect.stringContaining("address has changed")]);
});

test("a try with the samples leaves one's own watch alone", async () => {
  const { box } = watchIn();
  box.write("work.ics", calendarText());
  await box.ics(["watch", "--demo"]);
  expect(await box.ics(["watch", "--source", "work.ics"])).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("state that cannot be written is told on every run", async () => {
  const { box, run } = await started();
  configure(box, [{ id: "work", path: "work.ics" }], { state_dir: "work.ics/state" });
  for (const result of [await run(), await run()]) {
    expect(result).toMatchObject({ notify: true, errors: [{ code: "state_unwritable" }] });
  }
});

test("a save that fails after delivery is delivered too", async () => {
  const { box, fill } = await started();
  fill("work", "w", "w2");
  const delivered: string[] = [];
  const operation = deliveringChanges(async ({ message }) => {
    if (delivered.push(message) > 1) return;
    rmSync(box.path(`${STATE}/calendar-work.json`));
    mkdirSync(box.path(`${STATE}/calendar-work.json/in-the-way`), { recursive: true });
  });
  const workspace = await openWorkspace({ cwd: box.cwd, env: box.env });
  const result = await runOperation(operation, { record: true }, { workspace, nowMs: NOW_MS, ...SHELL });
  expect(result).toMatchObject({ complete: false, changes: [{ uid: "w2@x" }], errors: [{ code: "state_unwritable" }] });
  expect(delivered).toEqual([expect.stringMatching(/^New[^\n]+$/), expect.stringMatching(/^Problem: [^\n]+$/)]);
});

test.each(["../up", "/tmp/watch", "a/b", "a\\b", ".", "", "Team", "x".repeat(65)])("%j is no name", async (name) => {
  const { box, run } = await started();
  await expect(run({ name })).rejects.toMatchObject({ code: "invalid_argument" });
  expect(readdirSync(box.path(".ics/watch"))).toEqual(["default"]);
});

test("a read-only server looks, but hides and refuses recording", async () => {
  const { run } = await started();
  const { properties } = describeTool(checkChangesOperation, { readOnly: true }).inputSchema;
  expect(Object.keys(properties)).toEqual(["name", "days", "kinds", "calendar_ids", "tz"]);
  await expect(run({}, { readOnly: true })).rejects.toMatchObject({ code: "read_only" });
  await expect(run({ record: false, reset: true })).rejects.toMatchObject({ code: "invalid_argument" });
  expect(await run({ record: false }, { readOnly: true })).toMatchObject({ complete: true });
});

test("a mass of news gives a short message, and an agent a bounded list", async () => {
  const { run, fill } = await started();
  fill("work", "w", ...Array.from({ length: 300 }, (_, index) => `${index}`.padEnd(500, "x")));
  const result = await run({ record: false }, AGENT);
  expect(result).toMatchObject({ total: 300, message: expect.stringMatching(/^(New.+\n){20}More changes: 280$/) });
  expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(40_000);
  expect((await run()).changes).toHaveLength(300);
});
