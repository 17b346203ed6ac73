import { describe, expect, test } from "vitest";
import { setUp } from "../../packages/ics-operations/src/testing/calls.js";
import { googleFake, OWNER } from "../testing/google-fake.js";

const [ANA, BEN] = ["ana@example.com", "ben@example.com"];
const at = (time) => ({ dateTime: `2027-03-10T${time}:00+01:00`, timeZone: "Europe/Berlin" });
const MEETING = {
  iCalUID: "sync",
  summary: "Sync",
  start: at("09:00"),
  end: at("10:00"),
  recurrence: ["RRULE:FREQ=WEEKLY;COUNT=3"],
};

async function start(event: object, calendar = "primary") {
  const google = await googleFake();
  const held = calendar === "primary" ? google.primary : google.calendar(calendar);
  held.insert({ ...MEETING, ...event });
  const config = { me: [OWNER], calendars: [{ id: "cal", google: { calendar } }] };
  const { call } = await setUp({ "ics.yaml": JSON.stringify(config) }, { env: google.env });
  const answers = () =>
    held
      .occurrences("2027-03-01", "2027-04-01")
      .map(({ attendees }) => attendees.map((it) => it.responseStatus).join());
  return { google, held, call, answers };
}

describe("somebody else's meeting", () => {
  const INVITATION = {
    organizer: { email: ANA },
    attendees: [{ email: OWNER }, { email: BEN, responseStatus: "accepted" }],
  };

  test("is answered for the series and for one occurrence, and only its organizer is mailed", async () => {
    const { google, held, call, answers } = await start(INVITATION);
    expect(await call("respond_to_event", { uid: "sync", response: "accepted", comment: "Gladly" })).toMatchObject({
      notified: [ANA],
      messages: [],
      event: { response: "accepted" },
    });
    await call("respond_to_event", { uid: "sync", occurrence: "2027-03-17", response: "declined" });
    expect(answers()).toEqual(["accepted,accepted", "declined,accepted", "accepted,accepted"]);
    expect([google.api.mails, held.find("sync").attendees[0].comment]).toEqual([[ANA, ANA], "Gladly"]);
    expect(google.writes.map(({ query }) => query.sendUpdates)).toEqual(["all", "all"]);
  });

  test("is answered without mail on request", async () => {
    const { google, call, answers } = await start(INVITATION);
    expect(
      await call("respond_to_event", { uid: "sync", response: "tentative", notify_organizer: false }),
    ).toMatchObject({ notified: [] });
    expect([answers()[0], google.api.mails, google.writes[0].query.sendUpdates]).toEqual([
      "tentative,accepted",
      [],
      "none",
    ]);
  });

  test("is answered when Google hides the other guests", async () => {
    const { google, call } = await start({ ...INVITATION, attendees: [{ email: OWNER }], attendeesOmitted: true });
    await call("respond_to_event", { uid: "sync", response: "declined" });
    expect(google.writes[0].body).toMatchObject({
      attendeesOmitted: true,
      attendees: [{ email: OWNER, responseStatus: "declined" }],
    });
  });
});

describe("my own meeting", () => {
  test("on a secondary calendar is mine", async () => {
    const { google, call } = await start({ attendees: [{ email: ANA }] }, "team@group.calendar.google.com");
    const result = await call("update_event", { uid: "sync", title: "Sync 2", notify_attendees: true });
    expect([result.notified, result.warnings, google.api.mails]).toEqual([[ANA], undefined, [ANA]]);
  });

  test("mails nobody unasked, and says what Google does all the same, in a dry run too", async () => {
    const { google, call } = await start({ attendees: [{ email: ANA }] });
    for (const dry_run of [true, false]) {
      expect(await call("update_event", { uid: "sync", title: "Sync 2", dry_run })).toMatchObject({
        notified: [],
        warnings: [expect.stringContaining("Google calendars change")],
      });
    }
    expect(google.api.mails).toEqual([]);
  });
});

test.each([
  ["categories", {}, "update_event", { categories: ["A"] }],
  ["a url", {}, "update_event", { url: "https://example.com/" }],
  ["by the hour", {}, "update_event", { scope: "all", rrule: "FREQ=HOURLY;COUNT=3" }],
  ["by the hour", {}, "create_event", { uid: "new", title: "A", start: "2027-03-10T09:00", rrule: "FREQ=HOURLY" }],
  ["birthday", { eventType: "birthday" }, "mark_done", { occurrence: "2027-03-17" }],
])("a write and its dry run are both refused for what Google cannot store: %s", async (what, event, name, input) => {
  const { google, call } = await start(event);
  for (const dry_run of [true, false]) {
    await expect(call(name, { uid: "sync", ...input, dry_run })).rejects.toMatchObject({
      code: "unsupported_by_provider",
      message: expect.stringContaining(what),
    });
  }
  expect(google.writes).toEqual([]);
});
