import { describe, expect, test } from "vitest";
import { setUp } from "../../packages/ics-operations/src/testing/calls.js";
import { object, startRelay, vcalendar } from "../caldav/relay.js";
import { hasCaldavServer, useCaldavServer } from "../testing/caldav-servers.js";
import { googleFake, isWrite, OWNER } from "../testing/google-fake.js";

const REVIEW = { uid: "review", title: "Review", start: "2027-03-09T14:00" };

async function remote() {
  const google = await googleFake();
  const files = { "ics.yaml": "calendars: [{ id: goog, google: { calendar: primary } }]" };
  const { call } = await setUp(files, { env: google.env });
  return { google, call };
}

test("a provider that goes down just after a save does not make the write look failed", async () => {
  const { google, call } = await remote();
  google.fail({ when: (request) => !isWrite(request) && google.writes.length > 0 });
  const result = await call("create_event", REVIEW);
  google.recover();
  expect(result).toMatchObject({ applied: true, complete: true, event: { title: "Review" } });
  expect(result.event.version).toBe((await call("read_event", { uid: "review" })).event.version);
});

describe.skipIf(!hasCaldavServer("xandikos"))("just after a save on CalDAV", () => {
  const server = useCaldavServer("xandikos");
  async function create(atReadBack) {
    const calendar = await server.createCalendar();
    const relay = await startRelay(server, ({ method }) => (method === "GET" ? atReadBack(calendar) : undefined));
    const { call } = await setUp({
      "ics.yaml": `calendars: [{ id: dav, caldav: { url: "${relay.to(calendar.url)}" } }]`,
    });
    return { result: await call("create_event", REVIEW), call };
  }

  test("an outage does not make the write look failed", async () => {
    const { result, call } = await create(() => ({ status: 503 }));
    expect(result).toMatchObject({ applied: true, complete: false, event: { title: "Review" } });
    expect(result.event.version).toBeUndefined();
    expect(result.warnings).toContain("The change was saved, but its version could not be read back.");
    expect((await call("undo_change")).applied).toBe(true);
  });

  test.for([{ attendees: ["ana@example.com"] }, { reminder_minutes: 5 }, "mark_done"])(
    "an unconfirmed write is not undone over %j",
    async (later) => {
      let isDown = true;
      const { result, call } = await create(() => (isDown ? { status: 503 } : undefined));
      isDown = false;
      await (later === "mark_done"
        ? call(later, { uid: "review" })
        : call("update_event", { uid: "review", ...later }));
      await expect(call("undo_change", { change_id: result.change_id })).rejects.toMatchObject({ class: "conflict" });
    },
  );

  test("somebody's change neither passes for the writer's own version nor is undone", async () => {
    const { result, call } = await create((calendar) =>
      calendar.put("review.ics", object("review", "Theirs")).then(() => {}),
    );
    expect([result.applied, result.event.title, result.event.version]).toEqual([true, "Review", undefined]);
    expect(result.warnings).toEqual([expect.stringContaining("Read the event again")]);
    await expect(call("undo_change")).rejects.toMatchObject({ class: "conflict" });
  });
});

describe.skipIf(!hasCaldavServer("radicale"))("a deleted CalDAV calendar", () => {
  const server = useCaldavServer("radicale");

  test("comes back with its tasks, names an object that is refused, and can be finished later", async () => {
    const calendar = await server.createCalendar("trips", { displayName: "Trips" });
    for (const uid of "abc") await calendar.put(`${uid}.ics`, object(uid));
    await calendar.put("task.ics", vcalendar("BEGIN:VTODO\r\nUID:task\r\nDTSTAMP:20270101T000000Z\r\nEND:VTODO\r\n"));
    const before = await calendar.objects();
    const relay = await startRelay(server);
    const calendars = [{ id: "dav", caldav: { ...calendar.location, url: relay.to(calendar.url) } }];
    const { call } = await setUp({ "ics.yaml": JSON.stringify({ calendars }) });
    await call("delete_calendar", { calendar_id: "dav", confirm: true });
    relay.rule = ({ method, path }) => (method === "PUT" && path.endsWith("b.ics") ? { status: 400 } : undefined);
    await expect(call("undo_change")).rejects.toThrow(/"b.ics".*Part of the change was saved/);
    expect(Object.keys(await calendar.objects()).sort()).toEqual(["a.ics", "c.ics", "task.ics"]);
    relay.rule = undefined;
    await calendar.put("new.ics", object("new"));
    await call("undo_change");
    expect(await calendar.objects()).toEqual({ ...before, "new.ics": expect.any(String) });
  });
});

describe.skipIf(!hasCaldavServer("xandikos"))("a task on CalDAV", () => {
  const server = useCaldavServer("xandikos");

  test("keeps its uid from a new event", async () => {
    const calendar = await server.createCalendar();
    await calendar.put(
      "chore.ics",
      vcalendar("BEGIN:VTODO\r\nUID:review\r\nDTSTAMP:20270101T000000Z\r\nEND:VTODO\r\n"),
    );
    const before = await calendar.objects();
    const { call } = await setUp({
      "ics.yaml": JSON.stringify({ calendars: [{ id: "dav", caldav: calendar.location }] }),
    });
    await expect(call("create_event", REVIEW)).rejects.toThrow("A task or a journal entry already has the uid");
    expect(await calendar.objects()).toEqual(before);
  });
});

test("on Google, an event gets its colour back, and is not deleted with what somebody has added", async () => {
  const { google, call } = await remote();
  const created = await call("create_event", REVIEW);
  google.primary.patch(google.primary.find("review").id, { colorId: "5" });
  await call("delete_event", { uid: "review" });
  await call("undo_change");
  expect(google.primary.find("review").colorId).toBe("5");
  await expect(call("undo_change", { change_id: created.change_id })).rejects.toMatchObject({ class: "conflict" });
});

test("guests are mailed only with notify_attendees", async () => {
  const { google, call } = await remote();
  await call("create_event", { ...REVIEW, attendees: ["ana@example.com"] });
  expect(google.api.mails).toEqual([]);
  await call("move_occurrence", { uid: "review", new_start: "friday", notify_attendees: true });
  expect(google.api.mails).toEqual(["ana@example.com"]);
});

test("the account's own address counts as mine, as it does in a read", async () => {
  const { google, call } = await remote();
  google.primary.insert({
    iCalUID: "party",
    start: { dateTime: "2027-03-09T18:00:00Z" },
    end: { dateTime: "2027-03-09T19:00:00Z" },
    attendees: [{ email: OWNER, responseStatus: "declined" }],
  });
  const { event } = await call("update_event", { uid: "party", title: "Party", dry_run: true });
  expect(event).toMatchObject({ response: "declined", busy: false });
});

test("output_file is refused, rather than the calendar changed in its place", async () => {
  const { google, call } = await remote();
  await expect(call("create_event", { ...REVIEW, output_file: "copy.ics" })).rejects.toThrow("dry_run");
  expect(google.writes).toEqual([]);
});
