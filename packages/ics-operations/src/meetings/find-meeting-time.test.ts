import { expect, test } from "vitest";
import { AGENT, calendarText, eventText, NOW_MS, setUp } from "../testing/calls.js";
import { serve } from "../testing/scratch.js";

const CONFIG = `
me: [me@example.com]
working_hours: 09:00-17:00
calendars:
  - { id: work, path: work.ics }
  - { id: home, path: home.ics }
  - { id: team, path: team }
people:
  ana: { calendars: [team/ana], emails: [ana@example.com], timezone: America/New_York, working_hours: 08:00-16:00 }
  ben: { calendars: [team/ben] }
  cy: { timezone: Asia/Kolkata }
`;
const FILES = {
  "ics.yaml": CONFIG,
  "work.ics": calendarText(eventText("mine", "20270308T140000")),
  "home.ics": calendarText(),
  "team/ana.ics": calendarText(
    eventText("hers", "20270308T150000"),
    eventText("declined", "20270308T160000", "ATTENDEE;PARTSTAT=DECLINED:mailto:ana@example.com"),
  ),
  "team/ben.ics": calendarText(eventText("his", "20270308T160000")),
};
const HOURS = { days: 1, duration_minutes: 60, step_minutes: 60, limit: 24 };
const hoursOf = ({ slots }) => slots.map(({ start }) => Number(start.slice(11, 13))).sort((a, b) => a - b);
const namesOf = ({ slots }) => slots[0].local.map(({ name }) => name);

async function meeting(files = {}) {
  const { call } = await setUp({ ...FILES, ...files });
  return (input, context?) => call("find_meeting_time", { ...HOURS, ...input }, context);
}

test("everybody counts with their own calendars, zone and hours, whatever tz shows", async () => {
  const meet = await meeting();
  expect(hoursOf(await meet({ people: ["ana"] }))).toEqual([16]);
  expect(hoursOf(await meet({ people: ["ana"], tz: "Europe/London" }))).toEqual([15]);
  expect(hoursOf(await meet({ people: ["ana"], calendar_ids: ["home"] }))).toEqual([14, 16]);
  expect(hoursOf(await meet({ people: ["ana"], include_me: false }))).toEqual([14, 16, 17, 18, 19, 20, 21]);
  expect(hoursOf(await meet({ zones: ["America/New_York"] }))).toEqual([15, 16]);
});

test("a person is named in any case or by address, and counts once", async () => {
  const meet = await meeting();
  const result = await meet({ people: ["Ana", "ana@example.com", "me"], optional_people: ["ben", "ana"] });
  expect(result.slots[0].local).toMatchObject([
    { name: "me" },
    { name: "ana", start: "2027-03-08T10:00:00-05:00", weekday: "Mon" },
    { name: "ben", optional: true, unavailable: "busy" },
  ]);
});

test("an unknown name lists the known ones", async () => {
  const meet = await meeting();
  await expect(meet({ people: ["anna"] })).rejects.toThrow(
    'There is no person "anna". Did you mean "ana"? The people are ana, ben, cy.',
  );
  await expect(meet({})).rejects.toThrow("Say whom to meet");
});

test("when nothing fits, near_misses says who blocks the closest", async () => {
  const result = await (await meeting())({ people: ["ana", "ben"] });
  expect(result).toMatchObject({ slots: [], total: 0, reason: expect.stringContaining("busy") });
  expect(result.near_misses[0].blocked_by).toEqual([{ name: "ana", reason: "busy" }]);
});

test("a person without calendars is a warning, and never gets mine", async () => {
  const result = await (await meeting())({ people: ["cy"], include_me: false });
  expect(result.warnings).toEqual(["cy's calendars are not configured, so only working hours count."]);
});

test.each([
  ["a login page", { "team/ana.ics": "<html>" }, "not_a_calendar"],
  ["cut off", { "team/ana.ics": FILES["team/ana.ics"].slice(0, 90) }, "truncated"],
  ["gone", { "ics.yaml": CONFIG.replace("team/ana]", "team/ana, team/old]") }, "unknown_calendar"],
  [
    "flooding",
    { "team/ana.ics": calendarText(eventText("x", "20270301T000000", "RRULE:FREQ=SECONDLY")) },
    "too_many_instances",
  ],
])("a calendar that is %s fails a required person, and leaves an optional one out", async (_, files, code) => {
  const meet = await meeting(files);
  await expect(meet({ people: ["ana"] })).rejects.toMatchObject({ code });
  const result = await meet({ people: ["ben"], optional_people: ["ana"] });
  expect(result).toMatchObject({ complete: false, errors: [{ code }] });
  expect(namesOf(result)).toEqual(["me", "ben"]);
});

test("one unreadable calendar of mine fails the search", async () => {
  const meet = await meeting({ "home.ics": "" });
  await expect(meet({ people: ["ana"] })).rejects.toThrow("Your time is not known, so no slot is safe. home:");
});

test("an older copy answers, and says so", async () => {
  let isDown = false;
  const origin = await serve((_, response) => response.writeHead(isDown ? 500 : 200).end(FILES["team/ana.ics"]));
  const config = `cache_ttl_seconds: 0\ncalendars: [{ id: a, url: "${origin}" }]\npeople: { ana: { calendars: [a] } }`;
  const meet = await meeting({ "ics.yaml": config });
  const before = await meet({ people: ["ana"] });
  isDown = true;
  const stale = { calendar_id: "a", stale_since: expect.any(String) };
  expect(await meet({ people: ["ana"] })).toMatchObject({ complete: false, errors: [stale], slots: before.slots });
});

test("five slots are the default, and a cursor goes on from there", async () => {
  const meet = await meeting();
  const ask = { people: ["ben"], days: 5, limit: undefined };
  const first = await meet(ask, { ...AGENT, nowMs: NOW_MS });
  const second = await meet({ ...ask, cursor: first.next_cursor });
  expect([...first.slots, ...second.slots]).toEqual((await meet({ ...ask, limit: 10 })).slots);
});

test("a series over the limit fails the search in its owner's name", async () => {
  const flood = calendarText(eventText("flood", "20270308T000000", "RRULE:FREQ=SECONDLY"));
  const { call } = await setUp({ ...FILES, "team/ben.ics": flood });
  await expect(call("find_meeting_time", { people: ["ben"] })).rejects.toMatchObject({
    code: "too_many_instances",
    message: expect.stringMatching(/^ben's time is not known/),
  });
});
