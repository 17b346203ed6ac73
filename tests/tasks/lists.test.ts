import { describe, expect, test } from "vitest";
import { setUp } from "../../packages/ics-operations/src/testing/calls.js";
import { startRelay } from "../caldav/relay.js";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { sandbox } from "../testing/cli.js";
import { runDocExamples } from "../testing/doc-examples.js";
import { googleFake } from "../testing/google-fake.js";
import { runLibraryExamples } from "../testing/library-examples.js";
import { sized } from "../testing/sizes.js";
import { EMPTY_CALENDAR } from "../writes/testing/backends.js";

const EVENT = { title: "Review", start: "2027-03-09T14:00" };
const withEntries = (...calendars: object[]) =>
  setUp({ "ics.yaml": JSON.stringify({ calendars }), "all/home.ics": EMPTY_CALENDAR });

async function keepsKindsApart({ call }, home: string) {
  await call("check_changes");
  const { calendar_id: list } = await call("create_calendar", { name: "Chores", tasks: true });
  expect(await call("create_task", { title: "Sweep", uid: "sweep" })).toMatchObject({
    calendar_id: list,
    applied: true,
  });
  expect(await call("check_changes")).toMatchObject({ changes: [], complete: true });
  expect(await call("create_event", EVENT)).toMatchObject({ calendar_id: home });
  await expect(call("create_event", { ...EVENT, calendar_id: list })).rejects.toThrow("is a task list");
  expect((await call("search_events", { query: "sweep" })).warnings.join()).toContain('these tasks do: "Sweep"');
  await call("delete_calendar", { calendar_id: list, confirm: true });
  expect((await call("calendar_overview")).calendars.map(({ id }) => id)).toEqual([home]);
  await call("undo_change");
  expect((await call("list_tasks")).tasks).toMatchObject([{ calendar_id: list, title: "Sweep" }]);
  expect(await call("create_event", { ...EVENT, dry_run: true })).toMatchObject({ calendar_id: home });
  return list;
}

test("a task list in a folder takes the tasks and no events", async () => {
  await keepsKindsApart(await withEntries({ id: "all", path: "all", write: "in_place" }), "all/home");
});

describe.for(sized({ quick: ["radicale"], full: ["radicale", "cyrus"] }))("on %s", (name) => {
  describe.skipIf(!hasCaldavServer(name))("a task list", () => {
    const server = useCaldavServer(name);

    test("takes the tasks and no events, and is listed apart", async () => {
      const home =
        name === "cyrus"
          ? server.user("me").defaultCalendar
          : await server.createCalendar("home", { component: "VEVENT" });
      const it = await withEntries({ id: "dav", caldav: { ...home.location, url: server.accountUrl } });
      const { calendars } = await it.call("list_calendars");
      const list = await keepsKindsApart(it, calendars[0].id);
      const listed = await it.call("list_calendars");
      expect([listed.calendars.length, listed.task_lists]).toEqual([
        1,
        [{ id: list, name: "Chores", writable: true, owner: "me" }],
      ]);
    });

    test("that is a source by itself leaves free time complete when its server is gone", async () => {
      const list = await server.createCalendar(undefined, { component: "VTODO" });
      const front = await startRelay(server);
      const { call } = await withEntries(
        { id: "home", path: "all/home.ics" },
        { id: "todo", caldav: { ...list.location, url: front.to(list.location.url) } },
      );
      expect(await call("create_task", { title: "Sweep", calendar_id: "todo" })).toMatchObject({ applied: true });
      await front.close();
      expect(await call("find_free_time")).toMatchObject({ complete: true });
      expect(await call("list_tasks")).toMatchObject({ complete: false, errors: [{ calendar_id: "todo" }] });
    });
  });
});

test("Google refuses a task, and says where it keeps them", async () => {
  const { env } = await googleFake();
  const calendars = [{ id: "g", google: { calendar: "primary" } }];
  const { call } = await setUp({ "ics.yaml": JSON.stringify({ calendars }) }, { env });
  const refusal = { code: "unsupported_by_provider", message: expect.stringContaining("Google Tasks") };
  await expect(call("create_task", { title: "T" })).rejects.toMatchObject(refusal);
  await expect(call("create_task", { title: "T", calendar_id: "g" })).rejects.toMatchObject(refusal);
  await expect(call("list_tasks")).rejects.toMatchObject(refusal);
});

test("the agenda has the tasks that are due, and today the overdue ones, only when asked", async () => {
  const box = sandbox(["--demo", "--now", "2027-03-08T08:00Z"]);
  const tasksIn = async (...words) =>
    (await box.ics(["agenda", ...words])).stdout
      .match(/^ +\S+ +\[ \] \w+/gm)
      ?.map((it) => it.trim().replace(/ +/g, " "));
  expect(await tasksIn("--days", "2", "--tasks")).toEqual(["overdue [ ] File", "due [ ] Water"]);
  expect(await tasksIn("tomorrow", "--tasks")).toEqual(["due [ ] Water"]);
  expect(await tasksIn()).toBeUndefined();
});

test("the examples in the manual run", async () => {
  await runDocExamples("docs/tasks.md", sandbox(["--now", "2027-03-08T08:00"]));
  await runLibraryExamples("docs/tasks.md");
});
