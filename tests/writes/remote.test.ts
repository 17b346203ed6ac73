import { describe, expect, test } from "vitest";
import { setUp } from "../../packages/ics-operations/src/testing/calls.js";
import { object, startRelay } from "../caldav/relay.js";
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

  test("somebody's change neither passes for the writer's own version nor is undone", async () => {
    const { result, call } = await create((calendar) =>
      calendar.put("review.ics", object("review", "Theirs")).then(() => {}),
    );
    expect([result.applied, result.event.title, result.event.version]).toEqual([true, "Review", undefined]);
    expect(result.warnings).toEqual([expect.stringContaining("Read the event again")]);
    await expect(call("undo_change")).rejects.toMatchObject({ class: "conflict" });
  });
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
