import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { calendarText, eventText, NOW_MS, setUp, titlesOf } from "../testing/calls.js";
import { serve } from "../testing/scratch.js";

const declinedBy = (email) => `ATTENDEE;PARTSTAT=DECLINED:mailto:${email}`;
const TEAM = {
  "ics.yaml": `me: me@example.com
calendars:
  - { id: work, path: work.ics, description: Meetings, write: none }
  - { id: team, path: team }
  - { id: ben, path: ben.ics }
people:
  ana: { calendars: [team/ana], emails: [ana@example.com] }
  ben: { calendars: [ben], timezone: Europe/London }`,
  "work.ics": calendarText(eventText("mine", "20270308T100000", declinedBy("me@example.com"))),
  "team/room.ics": calendarText(eventText("room", "20270308T110000")),
  "team/ana.ics": calendarText(
    eventText("she declined", "20270308T120000", declinedBy("ana@example.com")),
    eventText("I declined", "20270308T130000", declinedBy("me@example.com")),
  ),
  "ben.ics": calendarText(eventText("ben", "20270308T140000")),
};

test("other people's calendars stay out unless named, and an id picks all its stores once", async () => {
  const { call } = await setUp(TEAM);
  expect(titlesOf(await call("get_events"))).toEqual(["mine", "room"]);
  expect(titlesOf(await call("get_events", { calendar_ids: [] }))).toEqual(["mine", "room"]);
  expect(titlesOf(await call("get_events", { calendar_ids: ["ben", "team/room"] }))).toEqual(["room", "ben"]);
  expect((await call("get_events", { calendar_ids: ["team", "team/room", "team"] })).total).toBe(3);
});

test("declines go by each calendar's owner", async () => {
  const { call } = await setUp(TEAM);
  const { events } = await call("get_events", { calendar_ids: ["work", "team/ana"] });
  expect(events.map(({ title, busy }) => [title, busy])).toEqual([
    ["mine", false],
    ["she declined", false],
    ["I declined", true],
  ]);
});

test("list_calendars has everyone's, with owners and hours", async () => {
  const { call } = await setUp(TEAM);
  expect(await call("list_calendars")).toMatchObject({
    calendars: [
      { id: "work", description: "Meetings", kind: "file", writable: false, owner: "me", status: "ok" },
      { id: "team/ana", owner: "ana" },
      { id: "team/room", owner: "me", writable: true },
      { id: "ben", owner: "ben" },
    ],
    people: [{ name: "ana" }, { name: "ben", timezone: "Europe/London", working_hours: "09:00-17:00" }],
    working_hours: "09:00-17:00",
    working_days: "mon-fri",
  });
  const { calendars } = await call("list_calendars", {}, { readOnly: true });
  expect(calendars.some(({ writable }) => writable)).toBe(false);
});

test.each([
  ["wrok", 'There is no calendar "wrok". Did you mean "work"?'],
  ["team/rom", 'Did you mean "team/room"?'],
  ["room", 'Did you mean "team/room"?'],
  ["ana", '"ana" is a person. Use team/ana.'],
  ["https://example.com/s3cret", "There is no calendar (a link, where an id belongs)."],
])("the id %s is refused", async (id, message) => {
  const { call } = await setUp(TEAM);
  await expect(call("get_events", { calendar_ids: [id] })).rejects.toMatchObject({
    code: "unknown_calendar",
    message: expect.stringContaining(message),
  });
});

test("an unreadable calendar is an error beside the rest, and alone a failure", async () => {
  const files = { "a.ics": calendarText(eventText("a", "20270308T100000")), "login.ics": "<html>Sign in</html>" };
  const { cwd, call } = await setUp(files, { sources: ["a.ics", "login.ics", "empty"] });
  mkdirSync(join(cwd, "empty"));
  expect(await call("find_free_time")).toMatchObject({
    complete: false,
    errors: [
      { calendar_id: "login", code: "not_a_calendar" },
      { calendar_id: "empty", code: "empty_folder" },
    ],
  });
  await expect(call("find_free_time", { calendar_ids: "login" })).rejects.toMatchObject({ code: "not_a_calendar" });
  await expect(call("find_free_time", { calendar_ids: ["login", "empty"] })).rejects.toThrow(
    /^No calendar could be read\. login: .* empty: /,
  );
  await expect(call("read_event", { uid: "b" })).rejects.toThrow('It may be in "login"');
  expect((await call("list_calendars", { calendar_ids: "login" })).calendars[0].status).toBe("error");
});

test("a cut-off file answers, but not as complete", async () => {
  const whole = calendarText(eventText("a", "20270308T100000"), eventText("b", "20270309T100000"));
  const { call } = await setUp({ "a.ics": whole.slice(0, -40) }, { sources: ["a.ics"] });
  const result = await call("get_events");
  expect(result).toMatchObject({ complete: false, errors: [{ code: "truncated" }], events: [{ title: "a" }] });
});

test("feeds load side by side, and an older copy bridges an outage", async () => {
  let isDown = false;
  const waiting = [];
  const origin = await serve((request, response) => {
    if (isDown) return void response.writeHead(500).end();
    // Neither is answered until both have been asked for.
    waiting.push(() => response.end(calendarText(eventText(request.url.at(-1), "20270308T100000"))));
    if (waiting.length === 2) for (const answer of waiting) answer();
  });
  let clockMs = NOW_MS;
  const fetches = [];
  const sources = [`${origin}/s3cret-a`, `${origin}/s3cret-b`];
  const { call } = await setUp({}, { sources, clock: () => clockMs, onFetch: (event) => fetches.push(event.state) });
  expect(titlesOf(await call("get_events"))).toEqual(["a", "b"]);
  expect(fetches).toEqual(["started", "started", "finished", "finished"]);

  isDown = true;
  clockMs += 3_600_000;
  const bridged = await call("get_events");
  expect(bridged).toMatchObject({ complete: false, total: 2 });
  expect(bridged.errors[0]).toMatchObject({ class: "transient", stale_since: "2027-03-08T08:00:00+01:00" });
  const listed = await call("list_calendars");
  expect(listed.calendars[0]).toMatchObject({ id: "feed", kind: "feed", status: "stale", writable: false });
  expect(JSON.stringify([bridged, listed])).not.toContain("s3cret");
});

test("busy and all_day reach the calendar", async () => {
  const day = "BEGIN:VEVENT\r\nUID:d\r\nDTSTART;VALUE=DATE:20270309\r\nEND:VEVENT";
  const { call } = await setUp({
    "ics.yaml": "calendars: [{ id: a, path: a.ics, busy: never }, { id: b, path: b.ics, all_day: busy }]",
    "a.ics": calendarText(eventText("a", "20270308T100000")),
    "b.ics": calendarText(day),
  });
  expect((await call("get_events")).events.map(({ busy }) => busy)).toEqual([false, true]);
});
