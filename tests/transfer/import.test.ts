import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { calendarText } from "../../packages/ics-operations/src/testing/calls.js";
import { CONTRACT_SERVERS, hasCaldavServer } from "../testing/caldav-servers.js";
import { caldavBackend, fileBackend, googleBackend } from "../writes/testing/backends.js";
import {
  block,
  CONFERENCE,
  CONFERENCE_AGENDA,
  fixedZone,
  KEYNOTE_LINES,
  override,
  SERIES,
  TASK,
  talk,
} from "./testing/conference.js";
import { startTransfers } from "./testing/transfers.js";

const NOTHING = { created: 0, updated: 0, cancelled: 0, applied: false };
const LATER = "DTSTAMP:20270201T000000Z";
const GUESTS = "ORGANIZER:mailto:me@example.com|ATTENDEE;CN=Ana:mailto:ana@example.com";

/** What holds for every provider. */
function importContract(makeBackend) {
  const start = (...events) => startTransfers(makeBackend, ...events);

  test("a conference arrives, a second import changes nothing, and one undo takes it back", async () => {
    const { importText, agenda, backend, call, read } = await start();
    expect(await importText(CONFERENCE)).toMatchObject({ created: 2, applied: true, skipped: [], complete: true });
    expect((await agenda()).sort()).toEqual(CONFERENCE_AGENDA);
    expect((await read("yoga")).alarms).toMatchObject([{ minutes_before: 15 }]);

    const stored = await backend.stored();
    expect(await importText(CONFERENCE)).toMatchObject({ ...NOTHING, unchanged: 2, skipped: [] });
    expect(await importText(CONFERENCE.replaceAll("20270101T", "20270301T"))).toMatchObject({
      ...NOTHING,
      unchanged: 2,
    });
    expect(await backend.stored()).toEqual(stored);

    await call("undo_change");
    expect(await agenda()).toEqual([]);
  });

  test("a dry run tells what would happen and what it collides with, and writes nothing", async () => {
    const { importText, backend, call } = await start();
    const stored = await backend.stored();
    const result = await importText(CONFERENCE, { dry_run: true });
    expect(result).toMatchObject({
      created: 2,
      applied: false,
      dry_run: true,
      changes: [{ uid: "keynote" }, { uid: "yoga" }],
    });
    const pairs = result.conflicts.map(({ events }) => events.map((it) => `${it.calendar_id} ${it.title}`).join(", "));
    expect(pairs.sort()).toEqual(["cal Keynote, live, other Dentist", "cal Yoga, other Dentist"]);
    expect([await backend.stored(), (await call("list_history")).history]).toEqual([stored, []]);
  });

  test("a higher SEQUENCE or a later DTSTAMP replaces, and anything else is skipped", async () => {
    const { importText, agenda, call } = await start();
    const version = (day, lines, input?) => importText(calendarText(talk("a", day, lines)), input);
    await version("09T09", `SEQUENCE:1|${LATER}`);
    expect(await version("10T09", "SEQUENCE:2|DTSTAMP:20270101T000000Z")).toMatchObject({ updated: 1, conflicts: [] });
    expect(await version("11T09", `SEQUENCE:2|${LATER}`)).toMatchObject({ updated: 1 });
    for (const [lines, reason] of [
      ["SEQUENCE:1|DTSTAMP:20270301T000000Z", /newer version/],
      ["SEQUENCE:2|DTSTAMP:20270101T000000Z", /newer version/],
      [`SEQUENCE:2|${LATER}`, /no higher SEQUENCE/],
    ])
      expect(await version("12T09", lines)).toMatchObject({
        ...NOTHING,
        skipped: [{ uid: "a", reason: expect.stringMatching(reason) }],
      });
    expect(await agenda()).toEqual(["03-11 10:00-11:00 a"]);

    expect(await version("12T09", "DTSTAMP:20260101T000000Z", { replace: true })).toMatchObject({ updated: 1 });
    await call("undo_change");
    expect(await agenda()).toEqual(["03-11 10:00-11:00 a"]);
  });

  test("a lone override joins its series, and outlives an import of the older whole", async () => {
    const { importText, agenda } = await start();
    await importText(calendarText(SERIES, override("31", "11")));
    expect(await importText(calendarText(override("24", "15", LATER)))).toMatchObject({ updated: 1, created: 0 });
    const expected = ["03-10 09:00-10:00 Yoga", "03-24 15:00-16:00 Yoga", "03-31 11:00-12:00 Yoga"];
    expect(await agenda()).toEqual(expected);
    expect(await importText(calendarText(override("24", "15", LATER)))).toMatchObject({ ...NOTHING, unchanged: 1 });
    expect(await importText(calendarText(SERIES, override("31", "11")))).toMatchObject(NOTHING);
    expect(await agenda()).toEqual(expected);
  });

  test("a newer series takes away the overrides that it no longer has", async () => {
    const { importText, agenda } = await start();
    await importText(calendarText(SERIES, override("31", "11")));
    await importText(calendarText(SERIES.replace("DTSTAMP:20270101T000000Z", LATER)));
    expect((await agenda()).at(-1)).toBe("03-31 09:00-10:00 Yoga");
  });

  test("events without a uid, and different ones with the same, all arrive and only once", async () => {
    const { importText, agenda } = await start();
    const nameless = ["09T09", "10T09"].map((day) => talk("x", day).replace("UID:x\r\n", ""));
    const events = [...nameless, talk("same", "11T09"), talk("same", "12T09")];
    expect(await importText(calendarText(...events))).toMatchObject({ created: 4 });
    expect(await importText(calendarText(...events.toReversed()))).toMatchObject({ ...NOTHING, unchanged: 4 });
    expect(await agenda()).toHaveLength(4);
  });

  test("a cancelled version cancels", async () => {
    const { importText, agenda } = await start();
    await importText(calendarText(talk("a", "09T09")));
    expect(await importText(calendarText(talk("a", "09T09", `${LATER}|STATUS:CANCELLED`)))).toMatchObject({
      cancelled: 1,
    });
    expect(await agenda()).toEqual([]);
  });

  test("a cut-off text is refused whole", async () => {
    const { refuses } = await start();
    await refuses("import_events", { text: CONFERENCE.slice(0, -40), calendar_id: "cal" }, { code: "truncated" });
  });

  test("the calendar's own zone of the same name stays apart, and floating times keep their file's zone", async () => {
    const { importText, agenda } = await start();
    const at = (uid, tzid) => block("VEVENT", `UID:${uid}|SUMMARY:${uid}|DTSTART${tzid}:20270309T120000|DURATION:PT1H`);
    await importText(calendarText(fixedZone("Local", "+0300"), at("east", ";TZID=Local")));
    await importText(calendarText("X-WR-TIMEZONE:America/New_York", at("floating", "")));
    const west = calendarText(fixedZone("Local west", "-0100"), at("west", ";TZID=Local west"));
    // Radicale has one table of zones for all objects, so on a server the names have to differ.
    await importText(makeBackend === fileBackend ? west.replaceAll("Local west", "Local") : west);
    expect(await agenda()).toEqual(["03-09 10:00-11:00 east", "03-09 14:00-15:00 west", "03-09 18:00-19:00 floating"]);
  });

  test("a backup restores it to a file, and an unchanged calendar gives the same bytes", async () => {
    const { importText, backUp, backupPath, importPath, agenda, call } = await start();
    await importText(CONFERENCE);
    const path = await backupPath();
    const bytes = readFileSync(path);
    expect((await backUp()).backups).toEqual([{ calendar_id: "cal", path, items: 2, changed: false }]);
    expect([readFileSync(path), String(bytes).match(/BEGIN:VCALENDAR/g).length]).toEqual([bytes, 1]);

    const other = await startTransfers(fileBackend);
    await other.importPath(path);
    expect((await other.agenda()).sort()).toEqual(CONFERENCE_AGENDA);
    expect((await other.read("yoga")).alarms).toMatchObject([{ minutes_before: 15 }]);

    await call("delete_event", { uid: "yoga", scope: "all" });
    expect(await importPath(path)).toMatchObject({ created: 1, unchanged: 1 });
    expect((await agenda()).sort()).toEqual(CONFERENCE_AGENDA);
  });
}

/** What holds where the provider keeps iCalendar. */
function wholeContract(makeBackend, heedsMarks = true) {
  const storedText = async ({ stored }) =>
    Object.values({ ...[await stored()].flatMap((it) => (typeof it === "string" ? it : Object.values(it))) }).join("");

  test("attachments, unknown lines and tasks arrive whole, and an undo takes a task back too", async () => {
    const { importText, backend, call } = await startTransfers(makeBackend);
    const text = CONFERENCE.replace("END:VCALENDAR", `${TASK}\r\nEND:VCALENDAR`);
    expect(await importText(text)).toMatchObject({ created: 3, skipped: [] });
    for (const line of [...KEYNOTE_LINES, "SUMMARY:Print the badge", "TZID:Venue"])
      expect(await storedText(backend)).toContain(line);
    expect(await importText(text)).toMatchObject({ unchanged: 3 });

    const done = TASK.replace("DTSTAMP:20270101T000000Z", `${LATER}\r\nSTATUS:COMPLETED`);
    expect(await importText(calendarText(done))).toMatchObject({ updated: 1 });
    expect(await storedText(backend)).toContain("STATUS:COMPLETED");
    await call("undo_change");
    expect(await storedText(backend)).toMatch(/^(?!.*COMPLETED).*Print the badge/s);
    await call("undo_change");
    expect(await storedText(backend)).not.toMatch(/BEGIN:V(?:EVENT|TODO)/);
  });

  // A server that would invite them anyway does not get the meeting, as the tests of invitations show.
  test.runIf(heedsMarks)("guests arrive, and a server is told not to invite them", async () => {
    const { importText, backend, read } = await startTransfers(makeBackend);
    await importText(calendarText(talk("a", "09T09", `${LATER}|${GUESTS}`)));
    expect((await read("a")).attendees).toMatchObject([{ email: "ana@example.com", name: "Ana" }]);
    expect((await storedText(backend)).includes("SCHEDULE-AGENT=CLIENT")).toBe(makeBackend !== fileBackend);
  });
}

describe("a file", () => {
  test("costly series arrive, and the search for their conflicts stops at the budget", async () => {
    const { importText } = await startTransfers(fileBackend);
    const slow = "DTSTART:00010101T090000Z|DURATION:PT1H|RRULE:FREQ=MONTHLY;BYDAY=MO,TU;COUNT=600000";
    const events = Array.from({ length: 200 }, (_, uid) => block("VEVENT", `UID:${uid}|${slow}`));
    const result = await importText(calendarText(...events));
    expect(result).toMatchObject({ created: 200, applied: true, errors: [{ code: "too_much_work" }] });
  });

  importContract(fileBackend);
  wholeContract(fileBackend);
});

describe.for(CONTRACT_SERVERS)("%s", (name) => {
  describe.skipIf(!hasCaldavServer(name))("import", () => {
    const backend = caldavBackend(name);
    importContract(backend);
    wholeContract(backend, name !== "sogo");
  });
});

describe("Google", () => {
  importContract(googleBackend);

  test("names what it cannot hold, in a dry run too, and gets no guests", async () => {
    const { importText, backend } = await startTransfers(googleBackend);
    const alarm = block("VALARM", "ACTION:DISPLAY|TRIGGER;VALUE=DATE-TIME:20270301T000000Z");
    const text = calendarText(TASK, talk("a", "09T09", `${GUESTS}|${KEYNOTE_LINES.join("|")}|${alarm}`));
    for (const dry_run of [true, false]) {
      const { created, skipped, warnings } = await importText(text, { dry_run });
      expect([created, skipped]).toEqual([
        1,
        [{ uid: "badge", title: "Print the badge", reason: expect.stringContaining("tasks") }],
      ]);
      expect(warnings.map((it) => /changes (.*) of "a"/.exec(it)?.[1]).sort()).toEqual([
        "ATTACH",
        "CATEGORIES",
        "X-ROOM-SEATS",
        "some reminders",
        "the guests",
      ]);
    }
    expect(JSON.stringify(await backend.stored())).not.toContain("ana@example.com");
  });

  test("keeps an event private, when it is new and when it replaces a public one", async () => {
    const { importText, backupPath } = await startTransfers(googleBackend);
    const privateOnes = async () => readFileSync(await backupPath(), "utf8").match(/^CLASS:PRIVATE/gm)?.length;
    const secret = talk("a", "09T09", "CLASS:PRIVATE");
    const first = await importText(calendarText(secret, talk("b", "09T11", "CLASS:PUBLIC")));
    expect([first.warnings, await privateOnes()]).toEqual([undefined, 1]);
    const later = calendarText(secret, talk("b", "09T11", "SEQUENCE:1|CLASS:CONFIDENTIAL"));
    expect(await importText(later)).toMatchObject({ updated: 1, unchanged: 1 });
    expect(await privateOnes()).toBe(2);
    expect(await importText(later)).toMatchObject({ ...NOTHING, unchanged: 2 });
  });

  test("takes a series in Outlook's zone, or in a fixed one, under an IANA name", async () => {
    const { importText, agenda } = await startTransfers(googleBackend);
    const weekly = (uid, tzid) =>
      block(
        "VEVENT",
        `UID:${uid}|SUMMARY:${uid}|DTSTART;TZID=${tzid}:20270322T090000|DURATION:PT1H|RRULE:FREQ=WEEKLY;COUNT=2`,
      );
    const change = (name, from, to, month) =>
      block(
        name,
        `DTSTART:16010101T0${Number(from[2]) + 1}0000|TZOFFSETFROM:${from}|TZOFFSETTO:${to}|RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=${month}`,
      );
    const changes = [change("STANDARD", "+0200", "+0100", 10), change("DAYLIGHT", "+0100", "+0200", 3)];
    const outlook = block("VTIMEZONE", `TZID:W. Europe Standard Time|${changes.join("|")}`);
    const text = calendarText(
      outlook,
      fixedZone("Venue", "+0300"),
      weekly("a", "W. Europe Standard Time"),
      weekly("b", "Venue"),
    );
    expect(await importText(text)).toMatchObject({ created: 2, skipped: [] });
    expect(await agenda()).toEqual([
      "03-22 07:00-08:00 b",
      "03-22 09:00-10:00 a",
      "03-29 08:00-09:00 b",
      "03-29 09:00-10:00 a",
    ]);
    expect(await importText(text)).toMatchObject({ unchanged: 2 });
  });

  test("its own backup changes nothing, and takes back a later edit only with replace", async () => {
    const { importText, importPath, backupPath, call, read } = await startTransfers(googleBackend);
    await importText(CONFERENCE);
    const path = await backupPath();
    expect(await importPath(path)).toMatchObject({ ...NOTHING, unchanged: 2 });
    await call("update_event", { uid: "keynote", title: "Renamed" });
    expect(await importPath(path)).toMatchObject({ ...NOTHING, skipped: [{ uid: "keynote" }] });
    expect(await importPath(path, { replace: true })).toMatchObject({ updated: 1, unchanged: 1 });
    expect((await read("keynote")).title).toBe("Keynote, live");
  });

  test("does not replace a meeting that its guests share", async () => {
    const meeting = { uid: "a", title: "a", start: "2027-03-09T10:00", attendees: ["ana@example.com"] };
    const { importText, agenda } = await startTransfers(googleBackend, meeting);
    const { skipped } = await importText(calendarText(talk("a", "10T09", "SEQUENCE:5")));
    expect([skipped[0].reason, await agenda()]).toEqual([
      expect.stringContaining("would reach them"),
      ["03-09 10:00-11:00 a"],
    ]);
  });
});
