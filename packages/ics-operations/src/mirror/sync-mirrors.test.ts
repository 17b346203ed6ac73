import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findOperation, removeCalendar } from "../index.js";
import { calendarText, eventText, NOW_MS, setUp } from "../testing/calls.js";

const DAY_MS = 86_400_000;
const CALENDARS = `me: me@example.com
calendars:
  - { id: work, path: work.ics, write: in_place }
  - { id: club, path: club.ics }
  - { id: home, path: home.ics }
  - { id: shelf, path: shelf }
  - { id: games, path: games.ics, busy: never }
`;

/** An hour-long event in March 2027, from Berlin's `DDTHH`. */
const at = (uid: string, start: string, ...lines: string[]) => eventText(uid, `202703${start}0000`, ...lines);
const busyPeriods = (periods: string) => `BEGIN:VFREEBUSY\r\nUID:fb\r\nFREEBUSY:${periods}\r\nEND:VFREEBUSY`;

/** The mirror `m` from `work` to `home`, with these keys besides. */
async function mirror(keys: object, events: Record<string, string[]>) {
  const all = { work: [], club: [], home: [], "shelf/one": [], ...events };
  const files = Object.entries(all).map(([id, list]) => [`${id}.ics`, calendarText(...list)]);
  const mirrors = JSON.stringify([{ id: "m", from: ["work"], to: "home", busy_only: true, ...keys }]);
  const it = await setUp({ "ics.yaml": `${CALENDARS}mirrors: ${mirrors}`, ...Object.fromEntries(files) });
  const path = (id: string) => join(it.cwd, `${id}.ics`);
  const listed = async (id = "home") =>
    (await it.call("get_events", { calendar_ids: [id], start: "2027-03-01", days: 400 })).events;
  return {
    ...it,
    path,
    listed,
    sync: (input = {}, context = {}) => it.call("sync_mirrors", input, context),
    set: (id: string, ...list: string[]) => writeFileSync(path(id), calendarText(...list)),
    agenda: async (id?: string) => (await listed(id)).map(({ start, title }) => `${start.slice(8, 13)} ${title}`),
  };
}

describe("what is copied", () => {
  const MIXED = [
    at("busy", "09T10"),
    at("free", "09T11", "TRANSP:TRANSPARENT"),
    at("declined", "09T12", "ATTENDEE;PARTSTAT=DECLINED:mailto:me@example.com"),
    at("cancelled", "09T13", "STATUS:CANCELLED"),
    at("private", "09T14", "CLASS:PRIVATE", "RRULE:FREQ=DAILY;COUNT=2"),
    at("private", "09T15", "RECURRENCE-ID;TZID=Europe/Berlin:20270310T140000"),
    at("private and free", "09T16", "CLASS:CONFIDENTIAL", "TRANSP:TRANSPARENT"),
    busyPeriods("20270309T160000Z/PT1H"),
    at("past", "07T10"),
    at("too late", "18T10"),
  ];

  test("by default, blocks for what takes time", async () => {
    const it = await mirror({ days: 10 }, { work: MIXED });
    await it.sync();
    expect(await it.agenda()).toEqual(["09T10 Busy", "09T14 Busy", "09T15 Busy", "09T17 Busy"]);
  });

  test("without busy_only, free events too, while private ones stay blocks", async () => {
    const it = await mirror({ days: 10, busy_only: undefined }, { work: MIXED });
    await it.sync();
    expect(await it.agenda()).toEqual(["09T10 busy", "09T11 free", "09T14 Busy", "09T15 Busy", "09T17 Busy"]);
    expect((await it.listed())[1].busy).toBe(false);
  });

  test("a stranger's text is made fit to store, and the copy then stays as it is", async () => {
    const texts = [`SUMMARY: a\x1b[2J\u202e${"b".repeat(2000)}`, "DESCRIPTION:x\\nEND:VEVENT\\nBEGIN:VEVENT"];
    const it = await mirror({ busy_only: false }, { work: [at("a", "09T10", ...texts)] });
    await it.sync();
    expect(await it.listed()).toMatchObject([
      { title: `a[2J${"b".repeat(995)}…`, description: "x\nEND:VEVENT\nBEGIN:VEVENT" },
    ]);
    expect((await it.sync()).applied).toBe(false);
  });

  test("a meeting that two sources hold, or the target itself, is not doubled", async () => {
    const free = "TRANSP:TRANSPARENT";
    const it = await mirror(
      { from: ["work", "club"], busy_only: false },
      {
        work: [at("both", "09T10"), at("held", "10T10"), at("held as free", "11T10"), at("disputed", "12T10")],
        club: [at("both", "09T10", "CLASS:PRIVATE"), at("disputed", "12T14")],
        home: [at("held", "10T10"), at("held as free", "11T10", free)],
      },
    );
    expect((await it.sync()).changes.map(({ start, title }) => `${start.slice(8, 13)} ${title}`)).toEqual([
      "09T10 Busy",
      "11T10 held as free",
      "12T10 disputed",
      "12T14 disputed",
    ]);
    expect((await it.sync()).applied).toBe(false);
  });

  test("the uid and the mark of a copy never change, since calendars hold them", async () => {
    const it = await mirror({}, { work: [at("a", "09T10", "RRULE:FREQ=DAILY;COUNT=1")] });
    await it.sync();
    expect(readFileSync(it.path("home"), "utf8").match(/^(?:UID|X-ICS).*/gm)).toMatchInlineSnapshot(`
      [
        "UID:78806cee-e44e7bb62caf527d-78e3cf9bc332a411@mirror.ics",
        "X-ICS-MIRROR:1/78806cee/97896f43bbe50eae",
      ]
    `);
  });

  test("the zone of a call does not move the copy of a floating event", async () => {
    const it = await mirror({}, { work: [at("a", "09T10").replace(";TZID=Europe/Berlin", "")] });
    expect((await it.sync({ tz: "Asia/Tokyo" })).changes).toMatchObject([{ start: "2027-03-09T18:00:00+09:00" }]);
    expect((await it.sync()).applied).toBe(false);
  });

  test("a folder as a source leaves out the target in it", async () => {
    const inFolder = { "shelf/one": [at("a", "09T10")], "shelf/two": [busyPeriods("20270310T090000Z/PT1H")] };
    const it = await mirror({ from: ["shelf"], to: "shelf/two" }, inFolder);
    await it.sync();
    expect(await it.agenda("shelf/two")).toEqual(["09T10 Busy"]);
  });

  test("a series that repeats by the minute is refused", async () => {
    const it = await mirror({}, { work: [at("a", "09T10", "RRULE:FREQ=MINUTELY;COUNT=10001")] });
    expect(await it.sync()).toMatchObject({ applied: false, errors: [{ code: "too_many_occurrences" }] });
  });
});

test("a copy that has ended stays, and its original gets a new one when it is put off", async () => {
  const it = await mirror({}, { work: [at("a", "09T10"), at("b", "09T12")] });
  await it.sync();
  it.set("work", at("a", "15T10"));
  const later = { nowMs: NOW_MS + 2 * DAY_MS };
  expect(await it.sync({}, later)).toMatchObject({ created: 1, updated: 0, deleted: 0 });
  it.set("work", at("a", "16T10"));
  expect(await it.sync({}, later)).toMatchObject({ created: 0, updated: 1, deleted: 0 });
  expect(await it.agenda()).toEqual(["09T10 Busy", "09T12 Busy", "16T10 Busy"]);
});

test("a dry run lists the changes and makes nothing, not even a missing file", async () => {
  const it = await mirror({}, { work: [at("a", "09T10")] });
  rmSync(it.path("home"));
  const changes = [{ mirror_id: "m", action: "create", title: "Busy", start: "2027-03-09T10:00:00+01:00" }];
  expect(await it.sync({ dry_run: true })).toMatchObject({ dry_run: true, applied: false, created: 1, changes });
  expect(existsSync(it.path("home"))).toBe(false);
  expect(await it.sync()).toMatchObject({ applied: true, change_id: expect.any(String), changes });
  expect(await it.agenda()).toEqual(["09T10 Busy"]);
});

describe("a source that is not whole", () => {
  const long = (event: string) => event.replace("PT1H", "PT2H");
  const BEFORE = [at("gone", "09T10"), at("moved", "10T10"), long(at("shrunk", "11T10")), at("grown", "12T10")];
  const AFTER = [at("moved", "10T14"), at("shrunk", "11T10"), long(at("grown", "12T10")), at("new", "13T10")];

  test.each([
    ["file_not_found", undefined],
    ["truncated", calendarText().replace("END:VCALENDAR", "")],
    ["unreadable_event", calendarText(at("hole", "01T10", "RRULE:FREQ=SOMETIMES"))],
    ["too_many_instances", calendarText(at("dense", "09T10", "RRULE:FREQ=SECONDLY"))],
  ])("with %s adds time and frees none, until it is whole again", async (code, club) => {
    const it = await mirror({ from: ["work", "club"] }, { work: BEFORE });
    await it.sync();
    it.set("work", ...AFTER);
    if (club) writeFileSync(it.path("club"), club);
    else rmSync(it.path("club"));
    expect(await it.sync()).toMatchObject({
      ...{ complete: false, created: 2, updated: 1, deleted: 0 },
      errors: [{ calendar_id: "club", code }],
      warnings: [expect.stringContaining("keeps 3 copies")],
    });
    expect((await it.sync()).applied).toBe(false);
    it.set("club");
    expect(await it.sync()).toMatchObject({ complete: true, created: 0, updated: 1, deleted: 2 });
    expect(await it.agenda()).toEqual(["10T14 Busy", "11T10 Busy", "12T10 Busy", "13T10 Busy"]);
  });

  test("shows no text of an event that is cut off before its class", async () => {
    const it = await mirror({ busy_only: false }, {});
    writeFileSync(it.path("work"), calendarText(at("secret", "09T10", "CLASS:PRIVATE")).split("CLASS")[0]);
    expect((await it.sync()).complete).toBe(false);
    expect(readFileSync(it.path("home"), "utf8")).not.toContain("secret");
  });

  test("keeps the copy of a damaged event that is never busy", async () => {
    const it = await mirror({ from: ["games"], busy_only: false }, { games: [at("a", "09T10")] });
    await it.sync();
    it.set("games", at("a", "09T10").replace("BEGIN:VEVENT\r\n", ""));
    expect(await it.sync()).toMatchObject({ deleted: 0, errors: [{ code: "unreadable_event" }] });
  });

  test("may be a name that its folder lacks", async () => {
    const it = await mirror({ from: ["work", "shelf/none"] }, { work: [at("a", "09T10")] });
    expect(await it.sync()).toMatchObject({ created: 1, errors: [{ code: "unknown_calendar" }] });
  });
});

test("a copy that cannot be read is reported and left alone, and its time is blocked anew", async () => {
  const it = await mirror({}, { work: [at("a", "09T10")] });
  await it.sync();
  writeFileSync(it.path("home"), readFileSync(it.path("home"), "utf8").replace(/DT(START|END):.*/g, "DT$1:soon"));
  expect(await it.sync()).toMatchObject({ created: 1, errors: [{ calendar_id: "home", code: "unreadable_event" }] });
  expect(readFileSync(it.path("home"), "utf8")).toContain("DTSTART:soon");
});

describe("a copy and its original are one meeting", () => {
  const calendar_ids = ["work", "home"];
  const titlesOf = ({ conflicts }) => conflicts.map(({ events }) => events.map(({ title }) => title).sort());
  async function synced() {
    const work = [
      at("a", "09T10"),
      at("series", "10T10", "RRULE:FREQ=DAILY;COUNT=2"),
      busyPeriods("20270312T090000Z/PT1H"),
    ];
    const it = await mirror({}, { work, home: [at("own", "09T10")] });
    await it.sync();
    return it;
  }

  test("to conflicts and exports, while the copy alone still counts", async () => {
    const { call } = await synced();
    expect(titlesOf(await call("find_conflicts", { calendar_ids }))).toEqual([["a", "own"]]);
    expect(titlesOf(await call("find_conflicts", { calendar_ids: ["home"] }))).toEqual([["Busy", "own"]]);
    const { text } = await call("export_agenda", { calendar_ids, format: "csv", end: "2027-03-11" });
    expect(text).toContain("series");
    expect(text).not.toMatch(/,"?Busy"?,/);
  });

  test("to a write, and before the copy has followed a move", async () => {
    const { call, listed } = await synced();
    const update = (input: object) => call("update_event", { calendar_id: "work", ...input });
    expect(titlesOf(await update({ uid: "a", start: "2027-03-09T10:30" }))).toEqual([["a", "own"]]);
    expect(titlesOf(await update({ uid: "series", scope: "all", start: "2027-03-10T10:30" }))).toEqual([]);
    expect(titlesOf(await call("find_conflicts", { calendar_ids }))).toEqual([["a", "own"]]);
    const create = (start: string) => call("create_event", { calendar_id: "work", title: "x", start, dry_run: true });
    expect(titlesOf(await create("2027-03-11T10:30"))).toEqual([["series", "x"]]);
    expect(titlesOf(await create("2027-03-12T10:30"))).toEqual([["x"]]);
    const { uid } = (await listed()).find(({ start }) => start.startsWith("2027-03-10"));
    expect(titlesOf(await update({ calendar_id: "home", uid, start: "2027-03-10T10:15", dry_run: true }))).toEqual([]);
  });

  test("to a watch, which tells only of the original", async () => {
    const it = await synced();
    const check = () => it.call("check_changes", { calendar_ids, record: true, kinds: ["new", "moved", "cancelled"] });
    await check();
    it.set("work", at("a", "09T11"), at("b", "13T11"));
    await it.sync();
    const { changes } = await check();
    expect(changes.map(({ kind, uid }) => `${kind} ${uid}`).sort()).toEqual([
      "cancelled series",
      "cancelled series",
      "moved a",
      "new b",
    ]);
  });
});

describe("the configuration", () => {
  test.each([
    [
      "{ id: m, from: [wrok], to: home }",
      'mirrors[0].from[0] names "wrok", which is not under calendars. Did you mean',
    ],
    ["{ id: m, from: [work], to: hom }", 'mirrors[0].to names "hom"'],
    ["{ id: m, to: home }", "from"],
    ["{ id: m, from: [work, home], to: home }", "cannot be copied into itself"],
    ["{ id: m, from: work, to: feed }", "is a feed"],
    ["{ id: m, from: work, to: locked }", "write: none"],
    ['{ id: m, from: work, to: home, title: "a\\eb" }', "one line of plain text"],
    ["{ id: m, from: work, to: home }, { id: m, from: home, to: work }", "mirrors[1].id is already used"],
  ])("refuses %s", async (mirrors, message) => {
    const more = '  - { id: feed, url: "https://example.com/a.ics" }\n  - { id: locked, path: a.ics, write: none }\n';
    await expect(setUp({ "ics.yaml": `${CALENDARS}${more}mirrors: [${mirrors}]` })).rejects.toMatchObject({
      code: "invalid_config",
      message: expect.stringContaining(message),
    });
  });

  test("a folder is no target", async () => {
    const { errors } = await (await mirror({ to: "shelf" }, {})).sync();
    expect(errors).toMatchObject([{ code: "not_one_calendar", message: expect.stringContaining("shelf/one") }]);
  });

  test("a calendar that a mirror names cannot be removed, and a mistyped mirror gets advice", async () => {
    const it = await mirror({ id: "block" }, {});
    for (const id of ["work", "home"])
      await expect(removeCalendar({ id, cwd: it.cwd, env: {} })).rejects.toThrow(`still names "${id}"`);
    await expect(it.sync({ ids: ["blok"] })).rejects.toThrow('Did you mean "block"?');
  });

  test("without mirrors the tool is not listed, and says how to add one", async () => {
    const { workspace, call } = await setUp({ "ics.yaml": CALENDARS });
    expect(findOperation("sync_mirrors").supported(workspace)).toBe(false);
    await expect(call("sync_mirrors")).rejects.toThrow("mirrors: [{");
  });
});
