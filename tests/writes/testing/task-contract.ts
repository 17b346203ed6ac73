import { describe, expect, test } from "vitest";
import type { BackendFactory } from "./backends.js";
import { REVIEW, startOn } from "./start.js";

const RENT = { uid: "rent", title: "Rent", due: "2027-03-22T09:00", rrule: "FREQ=WEEKLY;COUNT=3" };
const FOREIGN = [
  ...[
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//tests//EN",
    "BEGIN:VTODO",
    "UID:foreign",
    "DTSTAMP:20270101T000000Z",
  ],
  ...["SUMMARY:Theirs", "X-APPLE-SORT-ORDER:42", "X-PINNED:true", "END:VTODO", "END:VCALENDAR", ""],
].join("\r\n");

/** What every provider that holds tasks must do for them. */
export function taskContract(makeBackend: BackendFactory): void {
  async function start(...tasks: object[]) {
    const it = await startOn(makeBackend, REVIEW);
    for (const task of tasks) await it.call("create_task", { calendar_id: "cal", ...task });
    const list = async (input = {}) =>
      (await it.call("list_tasks", { calendar_ids: ["cal"], status: "all", ...input })).tasks;
    return { ...it, list };
  }

  describe("a task", () => {
    test("keeps every field, has the version that a list gives, and is harmless to create again", async () => {
      const { call, list, refuses } = await start({ uid: "parent", title: "Parent" });
      const fields = {
        title: "Café; plan, \\ 🗓",
        description: "One\nEND:VTODO",
        priority: 2,
        categories: ["Home"],
        parent_uid: "parent",
      };
      const input = { ...fields, uid: "t", start: "2027-03-09T08:00", due: "2027-03-30T17:00", reminder_minutes: 30 };
      const { task, applied, patch } = await call("create_task", input);
      expect(task).toMatchObject({
        ...fields,
        done: false,
        due: "2027-03-30T17:00:00+02:00",
        start: "2027-03-09T08:00:00+01:00",
      });
      expect([applied, (await list())[0]]).toEqual([true, task]);
      expect(patch).toContain("+TRIGGER;RELATED=END:-PT30M");
      expect(await call("create_task", input)).toMatchObject({ changed: false });
      await refuses("create_task", { ...input, title: "Another" }, { code: "uid_exists" });
      await refuses("create_task", { uid: REVIEW.uid, title: "T" }, { code: "uid_exists" });
      await refuses("update_task", { uid: "parent", parent_uid: "t" }, { code: "invalid_argument" });
      await refuses("update_task", { uid: "t", parent_uid: "nobody" }, { code: "not_found" });
      await refuses("update_task", { uid: "t", title: "X", if_version: "old" }, { class: "conflict" });
      const cleared = {
        description: "",
        priority: 0,
        categories: [],
        parent_uid: "",
        start: "",
        due: "",
        reminder_minutes: [],
      };
      await call("update_task", { uid: "t", ...cleared, if_version: task.version });
      expect(await list({ query: "cafe" })).toEqual([
        { calendar_id: "cal", uid: "t", title: fields.title, done: false, version: expect.any(String) },
      ]);
    });

    test("that repeats moves on until its last instance, and can be reopened", async () => {
      const { call, list } = await start(RENT);
      const states = [];
      for (const done of [true, true, true, false]) {
        await call("update_task", { uid: "rent", done });
        states.push(...(await list()).map(({ due, rrule, done }) => `${due} ${/COUNT=\d/.exec(rrule)} ${done}`));
      }
      expect(states).toEqual([
        "2027-03-29T09:00:00+02:00 COUNT=2 false",
        "2027-04-05T09:00:00+02:00 COUNT=1 false",
        "2027-04-05T09:00:00+02:00 COUNT=1 true",
        "2027-04-05T09:00:00+02:00 COUNT=1 false",
      ]);
    });

    test("is no event, and blocks no time", async () => {
      const { call, agenda } = await start();
      const free = async () => (await call("find_free_time", { start: "2027-03-22", days: 1 })).slots;
      const before = [await agenda(), await free()];
      await call("create_task", { ...RENT, start: "2027-03-22T09:00", due: "2027-03-22T15:00" });
      expect([await agenda(), await free()]).toEqual(before);
      expect((await call("calendar_overview", { calendar_ids: ["cal"] })).calendars).toMatchObject([
        { events: 1, tasks: 1 },
      ]);
    });

    test("keeps the lines of other apps", async () => {
      const { call, backend } = await start();
      await call("import_events", { text: FOREIGN, calendar_id: "cal" });
      await call("update_task", { uid: "foreign", title: "Mine", due: "friday", done: true });
      expect(JSON.stringify(await backend.stored())).toMatch(/X-APPLE-SORT-ORDER:42.*X-PINNED:true/);
    });

    test("is left alone by a dry run, and each change can be undone", async () => {
      const { call, list } = await start();
      const writes = [
        ["create_task", RENT],
        ["update_task", { uid: "rent", done: true }],
        ["delete_task", { uid: "rent" }],
      ];
      const shown = async () => (await list()).map(({ version: _version, ...task }) => task);
      const states = [];
      for (const [name, input] of writes) {
        states.push(await shown());
        expect(await call(name, { ...input, dry_run: true })).toMatchObject({ applied: false, changed: true });
        expect(await shown()).toEqual(states.at(-1));
        await call(name, input);
        expect(await shown()).not.toEqual(states.at(-1));
      }
      for (const state of states.reverse()) {
        await call("undo_change");
        expect(await shown()).toEqual(state);
      }
    });
  });
}
