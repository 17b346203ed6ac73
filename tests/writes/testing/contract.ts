import { describe, expect, test } from "vitest";
import { AGENT, NOW_MS } from "../../../packages/ics-operations/src/testing/calls.js";
import { openItem } from "../../testing/commits.js";
import type { BackendFactory } from "./backends.js";
import { REVIEW, startOn, WEEKLY, WEEKS, weekly } from "./start.js";
import { type Skips, undoContract } from "./undo-contract.js";

/** What every provider must do for the write operations. */
export function writeContract(makeBackend: BackendFactory, skips: Skips = {}): void {
  const start = (...events: object[]) => startOn(makeBackend, ...events);
  const guests = { attendees: ["ana@example.com"], notify_attendees: skips.quietGuests !== undefined };

  describe("create_event", () => {
    test("stores every field, and answers with the version that a read gives", async () => {
      const { call, read } = await start();
      const fields = {
        title: "Café; plan, \\ review 🗓",
        description: `One\nEND:VEVENT\n${"é".repeat(200)}`,
        location: "Room 4, west",
        busy: false,
      };
      const more = { duration_minutes: 45, ...guests, reminder_minutes: 10 };
      const result = await call("create_event", { ...fields, ...more, start: "2027-03-09T13:00Z" });
      const expected = { ...fields, start: "2027-03-09T14:00:00+01:00", end: "2027-03-09T14:45:00+01:00" };
      expect(result).toMatchObject({ applied: true, changed: true, calendar_id: "cal", event: expected });
      expect(result.patch).toContain("\n+DTSTART;TZID=Europe/Berlin:20270309T140000");
      expect(result.written_to).toMatch(/^cal$|cal\.ics$/);
      expect(await read(result.event.uid)).toMatchObject({
        ...expected,
        attendees: [{ email: "ana@example.com" }],
        alarms: [{ minutes_before: 10 }],
        version: result.event.version,
      });
    });

    test("makes an all-day event of a date, and keeps a series' hour across a clock change", async () => {
      const { agenda } = await start(WEEKLY, { title: "Trip", start: "2027-05-03", end: "2027-05-05" });
      expect(await agenda()).toEqual([...weekly(WEEKS), "05-03 05-05 Trip"]);
    });

    test("is harmless to repeat with a uid, and never takes another event's place", async () => {
      const { call, agenda, refuses } = await start(REVIEW, WEEKLY);
      for (const event of [REVIEW, WEEKLY]) {
        expect(await call("create_event", event)).toMatchObject({ applied: false, changed: false, patch: "" });
      }
      await refuses("create_event", { ...REVIEW, title: "Another" }, { code: "uid_exists", class: "conflict" });
      expect(await agenda()).toHaveLength(6);
    });

    test("lands each of an agent's parallel calls", async () => {
      const { call, agenda } = await start();
      const same = { title: "Twin", start: "2027-03-09T14:00" };
      await Promise.all([1, 2, 3].map(() => call("create_event", same, AGENT)));
      expect(await agenda()).toEqual(Array(3).fill("03-09 14:00-15:00 Twin"));
    });

    test("reports conflicts with all my calendars, over a series' coming occurrences", async () => {
      const { call } = await start({ title: "Lab", start: "2027-04-07T08:30" });
      const { conflicts } = await call("create_event", WEEKLY);
      expect(conflicts.map(({ start, minutes, events }) => [start, minutes, events[1].title])).toEqual([
        ["2027-03-24T09:30:00+01:00", 30, "Dentist"],
        ["2027-04-07T09:00:00+02:00", 30, "Lab"],
      ]);
    });

    test("refuses a time that the clocks skip", async () => {
      const { refuses } = await start();
      await refuses("create_event", { title: "Never", start: "2027-03-28T02:30" }, { code: "skipped_time" });
    });
  });

  describe("update_event", () => {
    test("changes what is given, clears what is empty and keeps the rest", async () => {
      const extras = { location: "Room 4", description: "Notes", ...guests, reminder_minutes: 5 };
      const { call, read } = await start({ ...REVIEW, ...extras });
      const cleared = { location: "", attendees: [], reminder_minutes: "" };
      const result = await call("update_event", { uid: REVIEW.uid, title: "Retro", ...cleared });
      const event = await read(REVIEW.uid);
      expect(event).toMatchObject({ title: "Retro", description: "Notes", start: "2027-03-09T14:00:00+01:00" });
      expect([event.location, event.attendees, event.alarms]).toEqual([undefined, undefined, undefined]);
      expect(result).toMatchObject({ applied: true, conflicts: [], event: { version: event.version } });
    });

    test("takes each result's version as the next if_version, and refuses an older one", async () => {
      const { call, read, refuses } = await start(WEEKLY);
      const { uid } = WEEKLY;
      const first = (await read(uid)).version;
      const preview = await call("update_event", { uid, title: "A", if_version: first, dry_run: true });
      const second = await call("update_event", { uid, title: "A", if_version: preview.event.version });
      const move = { uid, occurrence: "2027-03-17", new_start: "2027-03-18T11:00" };
      const third = await call("move_occurrence", { ...move, if_version: second.event.version });
      await refuses("delete_event", { uid, scope: "all", if_version: first }, { class: "conflict" });
      expect((await call("delete_event", { uid, scope: "all", if_version: third.event.version })).applied).toBe(true);
    });

    test("changes one occurrence", async () => {
      const { call, agenda } = await start(WEEKLY);
      await call("update_event", { uid: WEEKLY.uid, occurrence: "2027-03-31", title: "Demo" });
      expect(await agenda()).toEqual(weekly(WEEKS).with(3, "03-31 09:00-10:00 Demo"));
    });

    test("splits a series, and each part is then changed by itself", async () => {
      const { call, agenda, read } = await start(WEEKLY);
      const change = { occurrence: "2027-03-24", scope: "following", start: "2027-03-24T08:30" };
      const { event, conflicts } = await call("update_event", { uid: WEEKLY.uid, ...change });
      expect(conflicts).toEqual([]);
      expect(await agenda()).toEqual([...weekly(WEEKS.slice(0, 2)), ...weekly(WEEKS.slice(2), "08:30-09:30")]);
      expect(event.version).toBe((await read(event.uid)).version);
      await call("delete_event", { uid: WEEKLY.uid, scope: "all" });
      expect(await agenda()).toEqual(weekly(WEEKS.slice(2), "08:30-09:30"));
    });

    test("splits a series at the same place twice without losing the first new part", async () => {
      const { call, agenda } = await start(WEEKLY);
      const split = { uid: WEEKLY.uid, occurrence: "2027-04-07", scope: "following" };
      await call("update_event", { ...split, start: "2027-04-07T12:00" });
      await call("update_event", { uid: WEEKLY.uid, scope: "all", rrule: WEEKLY.rrule });
      await call("update_event", { ...split, start: "2027-04-07T15:00" }, { nowMs: NOW_MS + 60_000 });
      expect((await agenda()).slice(4)).toEqual(["04-07 12:00-13:00 Weekly", "04-07 15:00-16:00 Weekly"]);
    });

    test("retimes a whole series only with scope all, and its exceptions stay attached", async () => {
      const { call, agenda, refuses } = await start(WEEKLY);
      const { uid } = WEEKLY;
      await call("exclude_occurrence", { uid, occurrence: "2027-03-17" });
      await call("move_occurrence", { uid, occurrence: "2027-03-31", new_start: "2027-04-01T16:00" });
      await refuses("update_event", { uid, start: "2027-03-10T11:00" }, { code: "scope_required" });
      await call("update_event", { uid, start: "2027-03-10T11:00", scope: "all" });
      expect(await agenda()).toEqual([
        ...weekly(["03-10", "03-24"], "11:00-12:00"),
        "04-01 16:00-17:00 Weekly",
        "04-07 11:00-12:00 Weekly",
      ]);
    });
  });

  describe("move_occurrence", () => {
    test("keeps a single event's length and its own zone", async () => {
      const { call, read } = await start({ ...REVIEW, duration_minutes: 25, tz: "America/New_York" });
      const { conflicts } = await call("move_occurrence", { uid: REVIEW.uid, new_start: "2027-03-24T10:00" });
      expect(conflicts).toMatchObject([{ minutes: 25, events: [{ title: "Review" }, { calendar_id: "other" }] }]);
      expect(await read(REVIEW.uid)).toMatchObject({
        start: "2027-03-24T10:00:00+01:00",
        end: "2027-03-24T10:25:00+01:00",
        as_written: { timezone: "America/New_York" },
      });
    });

    test("leaves one override after two moves, named as a list gives it", async () => {
      const { call, agenda, list, read } = await start(WEEKLY);
      for (const new_start of ["2027-04-01T12:00", "2027-04-02T13:00"]) {
        const { uid, occurrence } = (await list({ tz: "Asia/Tokyo" }))[3];
        expect((await call("move_occurrence", { uid, occurrence, new_start })).conflicts).toEqual([]);
      }
      expect(await agenda()).toEqual(weekly(WEEKS).with(3, "04-02 13:00-14:00 Weekly"));
      expect((await read(WEEKLY.uid)).exceptions).toHaveLength(1);
    });
  });

  describe("deleting", () => {
    test("an event leaves the others, and a second try finds nothing", async () => {
      const { call, agenda, refuses } = await start(REVIEW, WEEKLY);
      const result = await call("delete_event", { uid: REVIEW.uid });
      expect(result).toMatchObject({ applied: true, deleted: { uid: REVIEW.uid, title: "Review" } });
      expect(await agenda()).toEqual(weekly(WEEKS));
      await refuses("delete_event", { uid: REVIEW.uid }, { code: "not_found" });
      await refuses("delete_event", { uid: "weekly" }, { code: "not_found" });
      await call("create_event", REVIEW);
      expect(await agenda()).toHaveLength(6);
    });

    test("goes by occurrence and scope", async () => {
      const { call, agenda, refuses } = await start(WEEKLY);
      const { uid } = WEEKLY;
      await refuses("delete_event", { uid }, { code: "scope_required" });
      await refuses("exclude_occurrence", { uid, occurrence: "2027-03-11" }, { code: "occurrence_not_found" });
      await call("move_occurrence", { uid, occurrence: "2027-03-17", new_start: "2027-03-18T09:00" });
      await call("exclude_occurrence", { uid, occurrence: "2027-03-17" });
      await call("move_occurrence", { uid, occurrence: "2027-04-07", new_start: "2027-04-08T09:00" });
      await call("delete_event", { uid, occurrence: "2027-03-31", scope: "following" });
      expect(await agenda()).toEqual(weekly(["03-10", "03-24"]));
      await call("delete_event", { uid, occurrence: "2027-03-10" });
      expect(await agenda()).toEqual(weekly(["03-24"]));
      await call("delete_event", { uid, scope: "all" });
      expect(await agenda()).toEqual([]);
    });
  });

  test("mark_done shows on the event or the one occurrence", async () => {
    const { call, list } = await start(REVIEW, WEEKLY);
    await call("mark_done", { uid: REVIEW.uid });
    expect((await call("mark_done", { uid: WEEKLY.uid, occurrence: "2027-03-17" })).event.done).toBe(true);
    expect((await list()).map(({ done }) => done === true)).toEqual([true, false, true, false, false, false]);
    expect((await call("mark_done", { uid: REVIEW.uid })).changed).toBe(false);
  });

  const WRITES = [
    ["create_event", { title: "New", start: "2027-03-12T10:00" }],
    ["update_event", { uid: WEEKLY.uid, title: "Renamed" }],
    ["delete_event", { uid: WEEKLY.uid, scope: "all" }],
    ["move_occurrence", { uid: WEEKLY.uid, occurrence: "2027-03-17", new_start: "2027-03-18T09:00" }],
    ["exclude_occurrence", { uid: WEEKLY.uid, occurrence: "2027-03-17" }],
    ["mark_done", { uid: WEEKLY.uid, occurrence: "2027-03-17" }],
  ] as const;

  test("dry_run shows each write and stores nothing", async () => {
    const { backend, call } = await start(WEEKLY);
    const before = await backend.stored();
    for (const [name, input] of WRITES) {
      const result = await call(name, { ...input, dry_run: true, in_place: true });
      expect(result, name).toMatchObject({ applied: false, dry_run: true, patch: expect.stringMatching(/^[-+]\w/m) });
      expect(result.written_to).toBeUndefined();
    }
    expect(await backend.stored()).toEqual(before);
  });

  test("write: none refuses each write, whatever the arguments", async () => {
    const { backend, connect } = await start(WEEKLY);
    const { call } = await connect({ id: "cal", ...backend.entry, write: "none" });
    const before = await backend.stored();
    for (const [name, input] of WRITES) {
      for (const more of [{}, { calendar_id: "cal", in_place: true }, { dry_run: true }]) {
        await expect(call(name, { ...input, ...more }), name).rejects.toMatchObject({ code: "read_only" });
      }
    }
    expect(await backend.stored()).toEqual(before);
  });

  test("a write starts from what another client left, and one that is overtaken overwrites nothing", async () => {
    const { call, connect, entries, read, workspace } = await start(REVIEW);
    const theirs = await connect(...entries);
    await theirs.call("update_event", { uid: REVIEW.uid, location: "Room 9" });
    await call("update_event", { uid: REVIEW.uid, title: "Mine" });

    const opened = await openItem((await workspace.choose(["cal"]))[0].store, REVIEW.uid);
    await theirs.call("update_event", { uid: REVIEW.uid, description: "Theirs" });
    const late = Buffer.from(opened.bytes).toString().replace("Mine", "Late");
    await expect(opened.save(late)).rejects.toMatchObject({ class: "conflict" });
    expect(await read(REVIEW.uid)).toMatchObject({ title: "Mine", location: "Room 9", description: "Theirs" });
  });

  test("a series that was extended again can be split at the same occurrence a second time", async () => {
    const { call, agenda } = await start(WEEKLY);
    const split = { uid: WEEKLY.uid, occurrence: "2027-03-31", scope: "following", title: "Later" };
    const first = await call("update_event", split);
    await call("update_event", { uid: WEEKLY.uid, scope: "all", rrule: WEEKLY.rrule });
    expect((await call("update_event", split)).event.uid).not.toBe(first.event.uid);
    expect(await agenda()).toHaveLength(7);
  });

  test("a calendar is made, filled, and deleted only with confirm", async ({ skip }) => {
    if (skips.calendars) skip(skips.calendars);
    const { backend, connect } = await start();
    const { call } = await connect({ id: "account", ...backend.account });
    const ids = async () => (await call("list_calendars")).calendars.map(({ id }) => id);
    const { calendar_id } = await call("create_calendar", { name: "Team offsite" });
    expect(calendar_id).toBe("account/team-offsite");
    await expect(call("create_calendar", { name: "Team offsite" })).rejects.toMatchObject({ code: "calendar_exists" });
    for (const event of [REVIEW, WEEKLY]) await call("create_event", { ...event, calendar_id });

    await expect(call("delete_calendar", { calendar_id })).rejects.toMatchObject({
      code: "confirmation_required",
      message: expect.stringContaining("its 2 events"),
    });
    await expect(call("delete_calendar", { calendar_id: "account", confirm: true })).rejects.toThrow("Name one");
    const before = await ids();
    expect(before).toContain(calendar_id);
    expect(await call("delete_calendar", { calendar_id, confirm: true })).toMatchObject({ events_deleted: 2 });
    expect(await ids()).toEqual(before.filter((id) => id !== calendar_id));
  });

  describe("undo", () => undoContract(makeBackend, skips));
}
