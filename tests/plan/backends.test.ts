import { expect, test } from "vitest";
import { finished } from "../testing/cli.js";
import { sized } from "../testing/sizes.js";
import { onEveryBackend } from "./testing/backends.js";
import { appliedProject, project, RETRO, STANDUP, TRIP } from "./testing/project.js";

const AGENDA = ["03-08T09:30 Standup", "03-12T11:00 Standup", "03-15T09:30 Standup", "03-26T15:00 Retro", "04-14 Trip"];

/** Everything that a server may spell in its own way. */
const AWKWARD = [
  {
    ...RETRO,
    title: ' Café; "ü", a\\b: 🎉 ',
    description: `One, two;\n\n  three ${"long 長い ".repeat(40)}\n`,
    attendees: ["Zoe <Zoe@Example.com>", "ana@example.com", "me@example.com"],
    reminders: ["1d", "90m", "0m"],
    busy: false,
  },
  {
    id: "utc",
    title: "UTC",
    start: "2027-03-09T08:00",
    timezone: "UTC",
    rrule: "freq=daily;interval=1;until=20270312",
  },
  {
    id: "new-york",
    title: "Across both clock changes",
    start: "2027-03-07T02:30",
    timezone: "America/New_York",
    rrule: "FREQ=WEEKLY;WKST=MO;BYDAY=TU,SU",
    except: ["2027-03-28", "2027-04-06T02:30"],
    location: "Here",
    overrides: [
      { occurrence: "2027-03-07", title: "First", location: "", duration: "2h" },
      { occurrence: "2027-03-14", title: "In the gap" },
      { occurrence: "2027-03-21", start: "2027-03-22", reminders: ["5m"], busy: false },
      { occurrence: "2027-03-23" },
    ],
  },
  {
    ...TRIP,
    busy: true,
    rrule: "FREQ=MONTHLY;UNTIL=20270901",
    except: ["2027-04-14"],
    overrides: [{ occurrence: "2027-05-14", start: "2027-05-17", end: "2027-05-17" }],
  },
];

onEveryBackend(sized({ quick: [], full: ["radicale", "xandikos"] }), (open, name) => {
  test("creates, updates and deletes, field by field, and leaves other events alone", async () => {
    const it = await project(open);
    await it.call("create_event", { uid: "dentist", title: "Dentist", start: "2027-05-03T10:00" });
    const foreign = await it.textOf("dentist");
    it.declare([STANDUP, RETRO, TRIP]);
    expect(await it.plan()).toEqual(["create team/standup", "create team/retro", "create team/trip"]);
    expect(await it.apply()).toMatchObject({ applied: true, summary: { create: 3, update: 0, delete: 0 } });
    expect(await it.agenda()).toEqual([...AGENDA, "05-03T10:00 Dentist"]);
    expect(await it.apply()).toMatchObject({ applied: false, actions: [] });

    it.declare([
      { ...STANDUP, title: "Daily", except: ["2027-03-15"], overrides: [] },
      { ...RETRO, location: undefined },
    ]);
    expect((await it.apply()).actions.map(({ action, changes }) => (action === "update" ? changes : action))).toEqual([
      [
        { field: "title", before: "Standup", after: "Daily" },
        { field: "except", before: "2027-03-10T09:30:00+01:00" },
        { field: "except", after: "2027-03-15T09:30:00+01:00" },
        { field: "start", occurrence: "2027-03-12T09:30:00+01:00", before: "2027-03-12T11:00:00+01:00" },
      ],
      [{ field: "location", before: "Room 4" }],
      "delete",
    ]);
    const daily = ["03-08", "03-10", "03-12"].map((day) => `${day}T09:30 Daily`);
    expect(await it.agenda()).toEqual([...daily, "03-26T15:00 Retro", "05-03T10:00 Dentist"]);
    expect(await it.plan()).toEqual([]);
    expect(await it.textOf("dentist")).toBe(foreign);
  });

  test("a plan after an apply is empty, however the provider spells things", async () => {
    const it = await project(open);
    await it.configure({ me: ["me@example.com"] });
    it.declare(AWKWARD);
    await it.apply();
    expect((await it.call("plan_preview")).actions).toEqual([]);
    expect((await it.call("state_drift")).drift).toEqual([]);
    // Each becomes another kind: single and series, timed and all-day.
    it.declare(AWKWARD.map((event, index) => ({ ...event, id: AWKWARD.at(index - 1).id })));
    expect((await it.apply()).summary).toEqual({ create: 0, update: 4, delete: 0 });
    expect((await it.call("plan_preview")).actions).toEqual([]);
  });

  test("drift tells live changes, a refresh records them, and an apply undoes them", async () => {
    const it = await appliedProject([STANDUP, RETRO, TRIP], open);
    await it.call("exclude_occurrence", { uid: await it.uidOf("standup"), occurrence: "2027-03-15" });
    await it.call("update_event", { uid: await it.uidOf("retro"), location: "Roof" });
    await it.call("delete_event", { uid: await it.uidOf("trip") });
    const { drift } = await it.call("state_drift");
    expect(drift).toMatchObject([
      { kind: "changed", id: "standup", changes: [{ field: "except", after: "2027-03-15T09:30:00+01:00" }] },
      { kind: "changed", id: "retro", changes: [{ field: "location", before: "Room 4", after: "Roof" }] },
      { kind: "deleted", id: "trip" },
    ]);
    expect((await it.call("plan_preview")).actions.slice(1)).toMatchObject([
      { changes: [{ field: "location", before: "Roof", after: "Room 4", drifted: true }] },
      { action: "create", reason: "it was deleted outside ics" },
    ]);
    expect(await it.call("state_refresh")).toMatchObject({ changed: true, recorded: 2, drift });
    expect(await it.call("state_refresh")).toMatchObject({ changed: false, drift: [] });
    expect((await it.apply()).summary).toEqual({ create: 1, update: 2, delete: 0 });
    expect(await it.agenda()).toEqual(AGENDA);
    expect((await it.call("state_drift")).drift).toEqual([]);
  });

  test("lost state is rebuilt from marks, and a copy with those marks is not ours", async () => {
    const it = await appliedProject([STANDUP, RETRO, TRIP], open);
    const uid = await it.uidOf("retro");
    await it.store((await it.textOf(uid)).replace(uid, `copy-${uid}`));
    const copy = await it.textOf(`copy-${uid}`);
    expect(copy).toContain("X-ICS-DECLARED");
    it.remove(".ics");
    expect(await it.plan()).toEqual([]);
    expect((await it.call("state_drift")).warnings.join()).toContain("The record lacks 3 of the declared events");
    expect(await it.call("state_refresh")).toMatchObject({ recorded: 3 });
    it.remove(".ics");
    it.declare([]);
    expect((await it.apply()).summary).toEqual({ create: 0, update: 0, delete: 3 });
    expect(await it.agenda()).toEqual(["03-26T15:00 Retro"]);
    expect(await it.textOf(`copy-${uid}`)).toBe(copy);
  });

  test("an update keeps guests' answers and done marks", async () => {
    const event = { ...STANDUP, attendees: ["ana@example.com"] };
    const it = await appliedProject([event], open);
    const uid = await it.uidOf("standup");
    await it.store((await it.textOf(uid)).replaceAll("NEEDS-ACTION", "ACCEPTED"));
    await it.call("mark_done", { uid, occurrence: "2027-03-08" });
    expect(await it.plan()).toEqual([]);
    it.declare([{ ...event, title: "Daily" }]);
    await it.apply();
    const expected = { title: "Daily", attendees: [{ response: "accepted" }] };
    expect(await it.events()).toMatchObject([{ ...expected, done: true }, expected, expected]);
    expect(await it.plan()).toEqual([]);
  });

  test("of two applies at once, one runs and the other gets a conflict", async () => {
    const it = await project(open);
    it.declare([STANDUP, RETRO, TRIP]);
    const { plan_digest } = await it.call("plan_preview");
    const runs = await Promise.all([1, 2].map(() => it.ics(`apply --json --digest ${plan_digest}`)));
    expect(runs.map(({ json }) => json.error?.class ?? json.summary.create).sort()).toEqual([3, "conflict"]);
    expect(await it.agenda()).toEqual(AGENDA);
  });

  test("plan, drift and apply fail rather than use an older copy", async () => {
    const it = await appliedProject([RETRO], open);
    const { plan_digest } = await it.call("plan_preview");
    it.backend.goDown();
    for (const call of ["plan_preview", "state_drift", "state_refresh", "plan_apply"]) {
      const input = call === "plan_apply" ? { plan_digest, confirm: true } : {};
      await expect(it.call(call, input)).rejects.toMatchObject(
        name === "file" ? { code: "truncated" } : { class: "transient" },
      );
    }
  });

  if (name === "file") return;

  test("an apply that fails halfway says how far it got, and the next does the rest", async () => {
    const it = await project(open);
    it.declare([RETRO, TRIP, STANDUP]);
    it.backend.fail({ skip: 1, applied: false });
    await expect(it.apply()).rejects.toMatchObject({
      class: "transient",
      message: expect.stringMatching(/Could not create "team\/trip" in "live".*before that: 1 of 3/),
    });
    it.backend.recover();
    expect((await it.call("state_drift")).drift).toEqual([]);
    expect((await it.apply()).summary.create).toBe(2);
    expect(await it.agenda()).toEqual(AGENDA);
  });

  test("a killed apply resumes with no duplicate, and loses track of nothing", async () => {
    const it = await project(open);
    it.declare([RETRO, STANDUP, TRIP], { file: "first-name" });
    const apply = it.box.start(["apply", "--yes"], { env: it.backend.env });
    it.backend.fail({ skip: 1, applied: true, hang: () => apply.kill("SIGKILL") });
    expect((await finished(apply)).code).toBeNull();
    it.backend.recover();
    expect((await it.call("state_drift")).drift).toEqual([]);
    it.remove("calendars/first-name.yaml");
    it.declare([STANDUP, RETRO, TRIP]);
    expect((await it.ics("apply --yes --json")).json.summary).toEqual({ create: 1, update: 2, delete: 0 });
    expect(await it.agenda()).toEqual(AGENDA);
    expect(await it.plan()).toEqual([]);
  });
});
