import fc from "fast-check";
import { expect, test } from "vitest";
import { sized } from "../../testing/sizes.js";
import type { BackendFactory } from "./backends.js";
import { REVIEW, startOn, WEEKLY, WEEKS, weekly } from "./start.js";

const SPLIT = { uid: WEEKLY.uid, occurrence: "2027-03-24", scope: "following", start: "2027-03-24T15:00" };
const TEAM = `target: cal
timezone: Europe/Berlin
events:
  - { id: standup, title: Standup, start: "2027-03-15T09:30", rrule: "FREQ=DAILY;COUNT=3" }
  - { id: retro, title: Retro, start: "2027-03-19T15:00" }
`;

const EDITS = {
  create: (_, n) => [
    "create_event",
    {
      title: `New ${n}`,
      start: `2027-04-1${n}T10:00`,
      rrule: n % 2 ? "FREQ=DAILY;COUNT=3" : "",
      tz: n > 5 ? "Asia/Tokyo" : undefined,
    },
  ],
  rename: (at, n, scope) => ["update_event", { ...at, scope, title: `Title ${n}`, location: n % 2 ? `Room ${n}` : "" }],
  retime: (at, n, scope) => ["update_event", { ...at, scope, start: `1${n}:30`, duration_minutes: 15 * (n + 1) }],
  remind: (at, n, scope) => ["update_event", { ...at, scope, reminder_minutes: n % 3 ? [n] : [], busy: n % 2 === 0 }],
  move: (at, n) => ["move_occurrence", { ...at, new_start: `2027-05-0${n + 1}T08:00` }],
  exclude: (at) => ["exclude_occurrence", at],
  done: (at) => ["mark_done", at],
  remove: (at, _, scope) => ["delete_event", { ...at, scope }],
};
const STEP = fc.tuple(
  fc.constantFrom(...Object.keys(EDITS)),
  fc.nat(20),
  fc.nat(8),
  fc.constantFrom("this", "following", "all"),
);

/** The reason for each part of the contract that a provider leaves out. */
export interface Skips {
  calendars?: string;
  mostRandomCases?: string;
  quietGuests?: string;
}

/** What undo must do at every provider. */
export function undoContract(makeBackend: BackendFactory, skips: Skips): void {
  const start = (...events: object[]) => startOn(makeBackend, ...events);

  test("walks back through the history, and stops at its beginning", async () => {
    const { call, agenda, refuses } = await start(WEEKLY);
    const moved = await call("move_occurrence", { uid: WEEKLY.uid, occurrence: "2027-03-17", new_start: "16:00" });
    const afterMove = await agenda();
    const deleted = await call("delete_event", { uid: WEEKLY.uid, scope: "all" });
    expect((await call("list_history")).history.slice(0, 2)).toEqual(
      [
        { change_id: deleted.change_id, operation: "delete_event", summary: 'Deleted "Weekly"' },
        { change_id: moved.change_id, operation: "move_occurrence", summary: 'Moved "Weekly" on 2027-03-17' },
      ].map((it) => ({ ...it, time: "2027-03-08T08:00:00+01:00", calendar_id: "cal", undone: false })),
    );
    for (const expected of [afterMove, weekly(WEEKS), []]) {
      expect(await call("undo_change")).toMatchObject({ applied: true, patch: expect.stringContaining("@@") });
      expect(await agenda()).toEqual(expected);
    }
    await refuses("undo_change", {}, { code: "not_found" });
    expect((await call("list_history")).history.map(({ undone }) => undone)).toEqual([
      false,
      false,
      false,
      true,
      true,
      true,
    ]);
  });

  test("of an older change leaves later ones alone, and can itself be undone", async () => {
    const { call, agenda, refuses } = await start(REVIEW, WEEKLY);
    const { change_id } = await call("delete_event", { uid: REVIEW.uid });
    await call("exclude_occurrence", { uid: WEEKLY.uid, occurrence: "2027-03-10" });
    const undone = await call("undo_change", { change_id });
    expect(await agenda()).toEqual(["03-09 14:00-15:00 Review", ...weekly(WEEKS.slice(1))]);
    await refuses(
      "undo_change",
      { change_id },
      { class: "conflict", message: expect.stringContaining(undone.change_id) },
    );
    await call("undo_change", { change_id: undone.change_id });
    expect(await agenda()).toEqual(weekly(WEEKS.slice(1)));
    expect((await call("undo_change", { change_id })).applied).toBe(true);
  });

  test("overwrites nothing that has changed since, in any half of a split", async () => {
    const { call, refuses } = await start(REVIEW, WEEKLY);
    const renamed = await call("update_event", { uid: REVIEW.uid, title: "Mine" });
    await call("mark_done", { uid: REVIEW.uid });
    await refuses("undo_change", { change_id: renamed.change_id }, { class: "conflict" });
    const split = await call("update_event", SPLIT);
    await call("update_event", { uid: split.event.uid, location: "Roof" });
    await refuses("undo_change", { change_id: split.change_id }, { class: "conflict" });
  });

  test("joins a split again, and a dry run only shows that", async () => {
    const { call, agenda, backend, read } = await start(WEEKLY);
    await call("update_event", { uid: WEEKLY.uid, occurrence: "2027-03-31", title: "Odd" });
    const before = await agenda();
    const { event } = await call("update_event", SPLIT);
    const stored = await backend.stored();
    const preview = await call("undo_change", { dry_run: true });
    expect([preview.applied, preview.change_id, await backend.stored()]).toEqual([false, undefined, stored]);
    expect((await call("undo_change")).patch).toBe(preview.patch);
    expect(await agenda()).toEqual(before);
    await expect(read(event.uid)).rejects.toMatchObject({ code: "not_found" });
  });

  test("a write that changes nothing is not recorded", async () => {
    const { call } = await start(REVIEW);
    for (const input of [{ title: REVIEW.title }, { title: "Other", dry_run: true }]) {
      expect((await call("update_event", { uid: REVIEW.uid, ...input })).change_id).toBeUndefined();
    }
    expect((await call("list_history")).total).toBe(1);
  });

  test("restore brings a skipped occurrence back", async () => {
    const { call, agenda } = await start(WEEKLY);
    const occurrence = { uid: WEEKLY.uid, occurrence: "2027-03-24" };
    await call("exclude_occurrence", occurrence);
    const result = await call("exclude_occurrence", { ...occurrence, restore: true });
    expect(result).toMatchObject({ applied: true, event: { start: "2027-03-24T09:00:00+01:00" } });
    expect([result.conflicts.length, await agenda()]).toEqual([1, weekly(WEEKS)]);
    expect((await call("exclude_occurrence", { ...occurrence, restore: true })).changed).toBe(false);
    await call("undo_change");
    expect(await agenda()).toHaveLength(4);
  });

  test("of a plan's apply takes the plan's record along", async () => {
    const { call, agenda, box } = await start();
    const plan = () => call("plan_preview");
    const apply = async () => call("plan_apply", { plan_digest: (await plan()).plan_digest, confirm: true });
    box.write("calendars/team.yaml", TEAM);
    await apply();
    const first = await agenda();
    box.write("calendars/team.yaml", TEAM.replace("Standup", "Daily").replace("id: retro", "id: demo"));
    const { change_id, actions } = await apply();
    const undone = await call("undo_change", { change_id });
    expect([await agenda(), (await call("state_drift")).drift, (await plan()).actions]).toEqual([first, [], actions]);
    await call("undo_change", { change_id: undone.change_id });
    expect([(await call("state_drift")).drift, (await plan()).actions]).toEqual([[], []]);
  });

  test("brings a deleted calendar back, and takes a new one away only while it is empty", async ({ skip }) => {
    if (skips.calendars) skip(skips.calendars);
    const { backend, connect } = await start();
    const { call } = await connect({ id: "account", ...backend.account });
    const find = async () => (await call("list_calendars")).calendars.find(({ id }) => id === "account/büro-trips");
    const { calendar_id, change_id } = await call("create_calendar", { name: "Büro trips" });
    for (const event of [REVIEW, WEEKLY]) await call("create_event", { ...event, calendar_id });
    const events = async () => (await call("get_events", { calendar_ids: [calendar_id], days: 60 })).events;
    const before = await events();
    await expect(call("undo_change", { change_id })).rejects.toMatchObject({ class: "conflict" });

    await call("delete_calendar", { calendar_id, confirm: true });
    const restored = await call("undo_change");
    expect([(await find()).name, await events()]).toEqual(["Büro trips", before]);
    await call("undo_change", { change_id: restored.change_id });
    expect(await find()).toBeUndefined();
    for (let i = 0; i < 3; i++) await call("undo_change");
    expect(await events()).toEqual([]);
    await call("undo_change");
    expect(await find()).toBeUndefined();
  });

  test("after random edits, as many undos give back each earlier calendar", { timeout: 600_000 }, async () => {
    let undos = 0;
    const property = fc.asyncProperty(fc.array(STEP, { minLength: 3, maxLength: 8 }), async (steps) => {
      const { call, list, backend } = await start(REVIEW, WEEKLY);
      // A file must get its very bytes back. A server rewrites them, so there it is all that a reader can see.
      async function state() {
        const events = await list();
        const uids = [...new Set(events.map(({ uid }) => uid))];
        const details = await Promise.all(uids.map((uid) => call("read_event", { uid })));
        const stored = await backend.stored();
        return [events, details.map(({ event }) => event.alarms), typeof stored === "string" && stored];
      }
      const states = [];
      for (const [kind, pick, n, scope] of steps) {
        const before = await state();
        const { uid, occurrence } = before[0][pick % before[0].length] ?? {};
        const result = await call(...EDITS[uid ? kind : "create"]({ uid, occurrence }, n, scope)).catch((error) => {
          expect(["invalid_argument", "invalid_rule"], error.message).toContain(error.code);
        });
        if (result?.applied) states.push(before);
      }
      for (const before of states.reverse()) {
        await call("undo_change");
        undos++;
        expect(await state()).toEqual(before);
      }
    });
    await fc.assert(property, {
      seed: Number(process.env.ICS_SEED ?? 10),
      numRuns: sized({ quick: 2, full: skips.mostRandomCases ? 4 : 25 }),
      endOnFailure: true,
    });
    expect(undos).toBeGreaterThan(4);
  });
}
