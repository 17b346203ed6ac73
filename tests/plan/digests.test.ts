import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { AGENT } from "../../packages/ics-operations/src/testing/calls.js";
import { session } from "../mcp/testing/servers.js";
import { isWrite } from "../testing/google-fake.js";
import { openGoogle } from "./testing/backends.js";
import { appliedProject, type Project, project, RETRO, TRIP } from "./testing/project.js";

const STALE = { code: "stale_plan", class: "conflict" };

async function previewed() {
  const it = await appliedProject([RETRO]);
  it.declare([RETRO, TRIP]);
  const { plan_digest } = await it.call("plan_preview");
  return { it, apply: (more = {}) => it.call("plan_apply", { plan_digest, confirm: true, ...more }) };
}

test.each<[string, (it: Project) => unknown]>([
  ["the YAML", (it) => it.declare([RETRO, { ...TRIP, title: "Other" }])],
  ["a live event", async (it) => it.call("update_event", { uid: await it.uidOf("retro"), title: "Theirs" })],
  ["the state", (it) => it.remove(".ics")],
])("a plan is refused once %s has changed", async (_, change) => {
  const { it, apply } = await previewed();
  await change(it);
  await expect(apply()).rejects.toMatchObject(STALE);
  expect(await it.agenda()).toHaveLength(1);
});

test("a digest outlives other people's events, needs confirm, and is good once", async () => {
  const { it, apply } = await previewed();
  await it.call("create_event", { title: "Dentist", start: "2027-05-03T10:00" });
  await expect(apply({ confirm: false })).rejects.toMatchObject({ code: "confirmation_required" });
  await apply();
  await it.call("delete_event", { uid: await it.uidOf("trip") });
  await it.call("state_refresh");
  await expect(apply()).rejects.toMatchObject(STALE);
});

test("the stdio server takes only a digest that it issued, and only once", async () => {
  const { it } = await previewed();
  const { call } = await session(it.box, "ics mcp");
  const input = { plan_digest: (await it.call("plan_preview")).plan_digest, confirm: true };
  const unknown = { error: { code: "unknown_digest", class: "conflict" } };
  expect((await call("plan_apply", input)).json).toMatchObject(unknown);
  await call("plan_preview");
  expect((await call("plan_apply", input)).json).toMatchObject({ applied: true });
  expect((await call("plan_apply", input)).json).toMatchObject(unknown);
});

test("an apply that finds the lock taken gets a conflict, and an event changed meanwhile is kept", async () => {
  const it = await appliedProject([RETRO], openGoogle);
  const { google } = it.backend;
  const { id } = google.primary.find(await it.uidOf("retro"));
  it.declare([TRIP, { ...RETRO, title: "Ours" }]);
  let second: unknown;
  google.before(isWrite, async () => {
    second = await it.apply().catch((error) => error);
    google.primary.patch(id, { summary: "Theirs" });
  });
  await expect(it.apply()).rejects.toMatchObject({ class: "conflict", message: expect.stringContaining("meanwhile") });
  expect(second).toMatchObject({ code: "locked", class: "conflict" });
  expect(google.primary.get(id).summary).toBe("Theirs");
});

test("a preview and drift write nothing, and neither does an empty apply", async () => {
  const it = await project();
  it.declare([RETRO]);
  await Promise.all([it.plan(), it.call("state_drift")]);
  expect(existsSync(it.box.path(".ics"))).toBe(false);
  await it.apply();
  const files = () => [it.box.read(".ics/declared.json"), it.box.read("../live/cal.ics")];
  const before = files();
  await it.apply();
  expect(files()).toEqual(before);
});

test("corrupt state stops an apply and is left in place", async () => {
  const { it, apply } = await previewed();
  it.box.write(".ics/declared.json", "{");
  await expect(apply()).rejects.toMatchObject({ code: "state_corrupt" });
  expect(it.box.read(".ics/declared.json")).toBe("{");
});

test("an agent gets a long plan in pages, and applies all of it", async () => {
  const it = await project();
  const agent = AGENT;
  it.declare(Array.from({ length: 120 }, (_, n) => ({ ...RETRO, id: `e${n}`, description: "x".repeat(5000) })));
  const first = await it.call("plan_preview", {}, agent);
  const second = await it.call("plan_preview", { cursor: first.next_cursor }, agent);
  expect(second).toMatchObject({ plan_digest: first.plan_digest, total: 120 });
  const applied = await it.call("plan_apply", { plan_digest: first.plan_digest, confirm: true }, agent);
  expect(applied.summary.create).toBe(120);
  for (const result of [first, applied]) expect(JSON.stringify(result).length).toBeLessThan(40_000);
});

test("attendees are mailed only when that is asked for", async () => {
  const invitation = { ...RETRO, attendees: ["ana@example.com"] };
  const it = await appliedProject([invitation], openGoogle);
  it.declare([{ ...invitation, title: "Review" }]);
  await it.ics("apply --yes --notify");
  expect(it.backend.google.writes.map(({ query }) => query.sendUpdates)).toEqual(["none", "all"]);
});
