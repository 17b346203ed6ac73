import { expect, test } from "vitest";
import { onEveryBackend } from "../plan/testing/backends.js";
import { at, calendarText, INTO_LIVE, mirrored } from "./testing/pair.js";

const SETTLED = { created: 0, updated: 0, deleted: 0, applied: false, complete: true };
const DETAILS = [
  "SUMMARY:Secret\\, with; signs \\\\ é",
  "LOCATION:Secret room",
  "DESCRIPTION:Secret\\nsecond line",
  "ORGANIZER:mailto:boss@example.com",
  "ATTENDEE;PARTSTAT=ACCEPTED:mailto:me@example.com",
  "BEGIN:VALARM\r\nACTION:DISPLAY\r\nTRIGGER:-PT5M\r\nEND:VALARM",
];
const TRIP = "BEGIN:VEVENT\r\nUID:trip\r\nSUMMARY:Trip\r\nDTSTART;VALUE=DATE:20270327\r\nDTEND;VALUE=DATE:20270330";
const trip = (transparency: string) => `${TRIP}\r\nTRANSP:${transparency}\r\nEND:VEVENT`;

onEveryBackend(["radicale"], (open, name) => {
  test("blocks hold only times and the title, and follow moves and cancellations", async () => {
    const it = await mirrored([{ ...INTO_LIVE, title: "Away" }], open);
    const series = (...lines: string[]) => at("secret-series", "02T10", "RRULE:FREQ=DAILY;COUNT=3", ...lines);
    it.setWork(calendarText(at("secret-uid", "08T10", ...DETAILS), series(), trip("OPAQUE")));
    await it.call("create_event", { calendar_id: "live", uid: "own", title: "Own", start: "2027-03-09T18:00" });
    expect(await it.sync()).toMatchObject({ created: 5, applied: true, complete: true });
    const copies = (await it.events()).filter(({ uid }) => uid !== "own");
    for (const { uid } of copies) {
      const text = await it.textOf(uid);
      expect(text).toContain("X-ICS-MIRROR:");
      expect(text).not.toMatch(/secret|trip|mailto|VALARM|RRULE/i);
    }
    expect(copies.at(-1)).toMatchObject({ start: "2027-03-27", end: "2027-03-29", all_day: true, busy: true });
    expect(await it.sync()).toMatchObject(SETTLED);

    const moved = at("secret-series", "03T15", "RECURRENCE-ID;TZID=Europe/Berlin:20270303T100000");
    it.setWork(calendarText(at("secret-uid", "10T11"), series("EXDATE:20270304T090000Z"), moved, trip("TRANSPARENT")));
    const { change_id, ...result } = await it.sync();
    expect(result).toMatchObject({ created: 0, updated: 2, deleted: 2 });
    expect(await it.agenda()).toEqual(["03-02T10:00 Away", "03-03T15:00 Away", "03-09T18:00 Own", "03-10T11:00 Away"]);
    expect(await it.sync()).toMatchObject(SETTLED);
    await it.call("undo_change", { change_id });
    expect((await it.events()).filter(({ uid }) => uid !== "own")).toEqual(copies);
  });

  test("full copies keep the texts, but no guests or alarms, and lose them again under busy_only", async () => {
    const it = await mirrored([{ ...INTO_LIVE, busy_only: false }], open);
    const instant = "BEGIN:VEVENT\r\nUID:instant\r\nDTSTART:20270309T100000Z\r\nEND:VEVENT";
    it.setWork(calendarText(at("a", "08T10", ...DETAILS), instant, trip("TRANSPARENT")));
    await it.sync();
    const events = await it.events();
    expect(events).toMatchObject([
      { title: "Secret, with; signs \\ é", location: "Secret room", description: "Secret\nsecond line", busy: true },
      { title: "", start: "2027-03-09T11:00:00+01:00", end: "2027-03-09T11:00:00+01:00" },
      { title: "Trip", all_day: true, busy: false },
    ]);
    expect(await it.textOf(events[0].uid)).not.toMatch(/ATTENDEE|ORGANIZER|VALARM/);
    expect(await it.sync()).toMatchObject(SETTLED);
    await it.setMirrors([INTO_LIVE]);
    expect(await it.sync()).toMatchObject({ updated: 1, deleted: 2 });
    expect(await it.textOf(events[0].uid)).not.toMatch(/secret/i);
  });

  test("edited and deleted copies are put right, also without their mark, and a duplicate is left alone", async () => {
    const it = await mirrored([INTO_LIVE], open);
    it.setWork(calendarText(at("a", "08T10"), at("b", "09T10"), at("c", "10T10")));
    await it.sync();
    const [a, b, c] = (await it.events()).map(({ uid }) => uid);
    const changed = { title: "Mine", start: "2028-01-01T10:00", rrule: "FREQ=DAILY", attendees: ["x@example.com"] };
    await it.call("update_event", { calendar_id: "live", uid: a, ...changed });
    await it.call("delete_event", { calendar_id: "live", uid: b });
    const text = await it.textOf(c);
    await it.store(text.replace(`UID:${c}`, "UID:duplicate").replace("SUMMARY:Busy", "SUMMARY:Duplicate"));
    await it.store(text.replace(/X-ICS-MIRROR.*\r?\n/, ""));
    expect(await it.sync()).toMatchObject({ created: 1, updated: 1, deleted: 0 });
    expect(await it.textOf(a)).not.toMatch(/Mine|RRULE|ATTENDEE/);
    expect(await it.sync()).toMatchObject(SETTLED);
    await it.setMirrors([{ ...INTO_LIVE, from: [] }]);
    expect(await it.sync()).toMatchObject({ deleted: 3, complete: true });
    expect(await it.agenda()).toEqual(["03-10T10:00 Duplicate"]);
  });

  test("a source that is down removes nothing, and a target that is down stops only its own mirror", async () => {
    const it = await mirrored([INTO_LIVE, { id: "back", from: ["live"], to: "work" }], open);
    await it.call("create_event", { calendar_id: "live", title: "Own", start: "2027-03-09T18:00" });
    await it.sync();
    it.backend.goDown();
    const result = await it.sync();
    expect(result).toMatchObject({ ...SETTLED, complete: false, mirrors: [{ complete: false }, { complete: false }] });
    expect(result.errors.map(({ calendar_id }) => calendar_id)).toEqual(["live", "live"]);
    expect(await it.agenda("work")).toEqual(["03-09T18:00 Busy"]);

    it.backend.recover();
    await it.call("create_event", { calendar_id: "live", title: "Own", start: "2027-03-10T18:00" });
    for (const start of ["2027-03-11T10:00", "2027-03-12T10:00"])
      await it.call("create_event", { calendar_id: "work", title: "Work", start });
    const written = name === "file" ? 0 : 1;
    it.backend.fail({ skip: written, applied: false });
    expect(await it.sync()).toMatchObject({
      complete: false,
      errors: [{ calendar_id: "live", message: expect.stringContaining('The mirror "block" stopped.') }],
      mirrors: [
        { created: written, complete: false },
        { created: 1, complete: true },
      ],
    });
    it.backend.recover();
    expect(await it.sync()).toMatchObject({ created: 2 - written, complete: true });
  });
});
