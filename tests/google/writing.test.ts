import {
  createEvent,
  deleteEvent,
  excludeOccurrence,
  getOccurrences,
  markDone,
  moveOccurrence,
  parseCalendar,
  updateEvent,
} from "ics-core";
import { describe, expect, test } from "vitest";
import { openItem, saveItem } from "../testing/commits.js";
import { OWNER } from "../testing/google-fake.js";
import { berlin, EDIT, failure, setUp, single, weekly } from "./testing/source.js";

const NEW = { uid: "new", title: "Lunch", start: "2027-03-08T12:00" };
const calls = (google) => google.writes.map(({ call }) => call);
const textOf = ({ bytes }) => Buffer.from(bytes).toString().replaceAll("\r\n ", "");

describe("single events", () => {
  test("creating is one insert, and a retry with the same uid none", async () => {
    const { google, edit, event } = await setUp();
    const fields = { ...NEW, description: "a\nb", attendees: ["Ana <ana@example.com>"], reminderMinutes: 5 };
    expect(await edit(createEvent, fields)).toMatchObject({ applied: true, writtenTo: "goog" });
    await edit(createEvent, fields);
    expect(calls(google)).toEqual(["insert"]);
    expect(google.writes[0].body).toMatchObject({ iCalUID: "new", start: berlin("2027-03-08T12:00") });
    expect(await event("new")).toMatchObject({ title: "Lunch", description: "a\nb", alarms: [{ minutes_before: 5 }] });
  });

  test("an update sends only what changed, and keeps what ics does not model", async () => {
    const { google, primary, edit } = await setUp();
    const ana = { email: "ana@example.com", comment: "Late", additionalGuests: 2, responseStatus: "accepted" };
    const kept = { colorId: "5", description: "bell\u0007\r\nline", extendedProperties: { private: { crm: "1" } } };
    primary.insert(single({ ...kept, location: "Here", attendees: [ana] }));
    await edit(updateEvent, { uid: "one", title: "New", location: "" });
    expect(google.writes.map(({ body }) => body)).toEqual([{ summary: "New", location: "" }]);
    await edit(updateEvent, { uid: "one", attendees: ["ana@example.com", "bo@example.com"] });
    await edit(markDone, { uid: "one" });
    expect(primary.find("one")).toMatchObject({
      ...kept,
      reminders: { useDefault: true },
      attendees: [ana, { email: "bo@example.com" }],
    });
  });

  test("new reminders replace the popups and keep a mail", async () => {
    const { primary, edit } = await setUp();
    const mail = { method: "email", minutes: 60 };
    primary.insert(single({ reminders: { useDefault: false, overrides: [mail, { method: "popup", minutes: 5 }] } }));
    await edit(updateEvent, { uid: "one", reminderMinutes: 10 });
    expect(primary.find("one").reminders.overrides).toEqual([{ method: "popup", minutes: 10 }, mail]);
  });

  test("an event turns all-day and back, and gains and loses a rule", async () => {
    const { primary, edit, agenda } = await setUp();
    primary.insert(single({ start: { dateTime: "2027-03-08T08:00:00Z" }, end: { dateTime: "2027-03-08T09:00:00Z" } }));
    await edit(updateEvent, { uid: "one", rrule: "FREQ=DAILY;COUNT=2" });
    expect(await agenda()).toHaveLength(2);
    await edit(updateEvent, { uid: "one", rrule: "", scope: "all" });
    await edit(updateEvent, { uid: "one", start: "2027-03-09" });
    expect(await agenda()).toEqual(["03-09 Review"]);
    await edit(updateEvent, { uid: "one", start: "2027-03-10T10:00", durationMinutes: 30 });
    expect(await agenda()).toEqual(["03-10T10:00 Review"]);
  });

  test.each(["is in the trash", "is purged", "cannot be restored"])(
    "a uid can be used again while its event %s",
    async (state) => {
      const { google, primary, edit, agenda, event } = await setUp();
      for (const round of [1, 2, 3]) {
        await edit(createEvent, { ...NEW, rrule: "FREQ=DAILY;COUNT=3", location: round === 1 ? "Old" : undefined });
        expect(await agenda()).toHaveLength(3);
        expect((await event("new")).exceptions).toBeUndefined();
        expect((await event("new")).location).toBe(round === 1 ? "Old" : undefined);
        await edit(moveOccurrence, { uid: "new", occurrence: "2027-03-09", newStart: "2027-03-09T15:00" });
        await edit(deleteEvent, { uid: "new", scope: "all" });
        expect(primary.events()).toEqual([]);
        if (state === "is purged") primary.emptyTrash();
        if (state === "cannot be restored")
          google.fail({ when: ({ call }) => call === "update", status: 403, reason: "forbidden" });
      }
    },
  );

  test("an edit does not warn of mail that Google lets ics turn off", async () => {
    const { primary, store } = await setUp();
    primary.insert(single({ attendees: [{ email: "ana@example.com" }] }));
    const calendar = parseCalendar((await openItem(store, "one")).bytes, { me: [OWNER] });
    expect(updateEvent(calendar, { ...EDIT, uid: "one", title: "New" }).warnings).toEqual([]);
  });

  test("guests get mail only on request", async () => {
    const { google, edit } = await setUp();
    await edit(createEvent, { ...NEW, attendees: ["ana@example.com"] });
    expect(google.api.mails).toEqual([]);
    await edit(deleteEvent, { uid: "new" }, { notifyAttendees: true });
    expect(google.api.mails).toEqual(["ana@example.com"]);
  });
});

describe("series", () => {
  test("one instance is patched or cancelled, and the series left alone", async () => {
    const { google, primary, edit, agenda } = await setUp();
    const { id, etag } = primary.insert(weekly());
    await edit(moveOccurrence, { uid: "weekly", occurrence: "2027-03-29", newStart: "2027-03-30T10:00" });
    await edit(moveOccurrence, { uid: "weekly", occurrence: "2027-03-29", newStart: "2027-03-30T11:00" });
    await edit(excludeOccurrence, { uid: "weekly", occurrence: "2027-03-15" });
    expect(google.writes.map(({ call, eventId }) => call + eventId.slice(id.length))).toEqual([
      "patch_20270329T070000Z",
      "patch_20270329T070000Z",
      "delete_20270315T080000Z",
    ]);
    expect(primary.get(id).etag).toBe(etag);
    expect((await agenda()).map((line) => line.slice(0, 11))).toEqual([
      "03-08T09:00",
      "03-22T09:00",
      "03-30T11:00",
      "04-05T09:00",
    ]);
  });

  test("a split writes the new series first, which takes over what ics does not model", async () => {
    const { google, primary, edit, agenda } = await setUp();
    const kept = {
      colorId: "5",
      conferenceData: { conferenceId: "abc" },
      reminders: { useDefault: true },
      eventType: "focusTime",
    };
    primary.insert(weekly(kept));
    const { uid } = await edit(updateEvent, {
      uid: "weekly",
      occurrence: "2027-03-22",
      scope: "following",
      title: "Later",
    });
    expect(calls(google)).toEqual(["insert", "patch"]);
    expect(primary.find(uid)).toMatchObject(kept);
    expect((await agenda()).map((line) => line.slice(12))).toEqual(["Review", "Review", "Later", "Later", "Later"]);
  });

  test("splitting somebody else's meeting invites nobody in my name", async () => {
    const { primary, edit } = await setUp();
    primary.insert(
      weekly({ organizer: { email: "ana@example.com" }, attendees: [{ email: "ana@example.com" }, { email: OWNER }] }),
    );
    const { uid, warnings } = await edit(updateEvent, {
      uid: "weekly",
      occurrence: "2027-03-22",
      scope: "following",
      title: "Mine",
    });
    expect(primary.find(uid).attendees.map(({ email }) => email)).toEqual([OWNER]);
    expect(warnings[0]).toMatch(/without the other guests/);
  });

  test("saving an earlier document takes overrides and exclusions back", async () => {
    const { primary, store, edit } = await setUp();
    primary.insert(weekly());
    const earlier = await openItem(store, "weekly");
    await edit(updateEvent, { uid: "weekly", occurrence: "2027-03-15", title: "Odd" });
    await edit(excludeOccurrence, { uid: "weekly", occurrence: "2027-03-22" });
    await saveItem(store, "weekly", earlier.bytes);
    expect(textOf(await openItem(store, "weekly"))).toBe(textOf(earlier));
  });

  test("an invitation to one instance can be changed and deleted", async () => {
    const { primary, edit, agenda } = await setUp();
    primary.plant({ id: "b_1", ...single(), recurringEventId: "b", originalStartTime: single().start });
    await edit(updateEvent, { uid: "one", occurrence: "2027-03-08", title: "Mine" });
    expect(await agenda()).toEqual(["03-08T09:00 Mine"]);
    await edit(deleteEvent, { uid: "one", scope: "all" });
    expect(await agenda()).toEqual([]);
  });
});

describe("X-ICS- properties", () => {
  const marked = (name, value) => (calendar, options) => ({
    bytes: Buffer.from(textOf(createEvent(calendar, options)).replace("END:VEVENT", `${name}:${value}\r\n$&`)),
  });

  test("survive whatever their length, and leave no piece behind", async () => {
    const { primary, store, edit } = await setUp();
    const [name, value] = [`X-ICS-${"N".repeat(60)}`, "é😀 x".repeat(500)];
    await edit(marked(name, value), NEW);
    const document = await openItem(store, "new");
    expect(textOf(document)).toContain(`${name}:${value}\r\n`);
    await document.save(Buffer.from(textOf(document).replace(/X-ICS-N.*\r\n/, "")));
    expect(primary.find("new").extendedProperties).toBeUndefined();
  });

  test("mark one instance as done", async () => {
    const { primary, edit, calendar } = await setUp();
    primary.insert(weekly());
    await edit(markDone, { uid: "weekly", occurrence: "2027-03-15" });
    const done = getOccurrences([await calendar()], { start: "2027-03-08", days: 15, timeZone: "UTC" }).map(
      (it) => it.toJSON().done,
    );
    expect(done).toEqual([undefined, true, undefined]);
  });

  test("are refused when Google has no room for them", async () => {
    const { google, edit } = await setUp();
    expect((await failure(edit(marked("X-ICS-BIG", "x".repeat(33_000)), NEW))).code).toBe("too_large");
    expect(google.writes).toEqual([]);
  });
});

describe("refusals", () => {
  test.each([[[1, 2, 3, 4, 5, 6]], [40_321]])("reminders of %j minutes", async (reminderMinutes) => {
    const { google, edit } = await setUp();
    expect((await failure(edit(createEvent, { ...NEW, reminderMinutes }))).code).toBe("unsupported_by_provider");
    expect(google.writes).toEqual([]);
  });

  test.each([
    ["cut off", (text) => text.slice(0, text.indexOf("SUMMARY"))],
    ["without a start", (text) => text.replace(/DTSTART;TZID.*\r\n/, "")],
    ["cancelled", (text) => text.replace("SUMMARY", "STATUS:CANCELLED\r\nSUMMARY")],
  ])("a document whose event is %s deletes nothing", async (_, spoil) => {
    const { google, primary, store } = await setUp();
    primary.insert(single());
    const document = await openItem(store, "one");
    expect(parseCalendar(document.bytes).problems).toEqual([]);
    await failure(document.save(spoil(textOf(document))));
    expect(google.writes).toEqual([]);
  });

  test.each(["reader", "freeBusyReader"])("a %s cannot write", async (accessRole) => {
    const { primary, store } = await setUp();
    primary.accessRole = accessRole;
    expect((await failure(openItem(store, "one"))).code).toBe("read_only");
    expect(store.open).toBeUndefined();
  });
});
