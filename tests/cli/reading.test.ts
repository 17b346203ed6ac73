import { describe, expect, test } from "vitest";
import { sandbox } from "../testing/cli.js";
import { at, calendar, configured, HOME } from "./testing/calendars.js";

async function text(line: string, box = configured()): Promise<string> {
  const { code, stdout, stderr } = await box.ics(line.split(" "));
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return `\n${stdout}`;
}

describe("agenda", () => {
  test("groups by day, marks series, and lists a long event on each of its days", async () => {
    expect(await text("agenda --days 3")).toMatchInlineSnapshot(`
      "
      Mon 8 Mar – Wed 10 Mar 2027 (Europe/Berlin)

      Mon 8 Mar (today)
        09:30–09:45  Standup ↻      work
        14:00–15:00  Design review  work  Room 4
        14:30–15:30  Dentist        home

      Tue 9 Mar (tomorrow)
        day 1 of 2   Visit          home
        from 22:00   Release        work

      Wed 10 Mar
        day 2 of 2   Visit          home
        until 02:00  Release        work
        09:30–09:45  Standup ↻      work
      "
    `);
  });

  test("takes one day as a word, and shows it in another zone and clock", async () => {
    expect(await text("agenda wednesday --calendar work --tz Asia/Tokyo --clock 12 --uids")).toMatchInlineSnapshot(`
      "
      Wed 10 Mar 2027 (Asia/Tokyo)

      Wed 10 Mar
        6:00am–10:00am  Release    release
        5:30pm–5:45pm   Standup ↻  standup
      "
    `);
  });

  test("takes a week as words", async () => {
    expect(await text("agenda next week")).toMatch(/^\nMon 15 Mar – Sun 21 Mar 2027.*\n\nWed 17 Mar\n.*Standup ↻\n$/);
  });

  test("is what ics prints without a command", async () => {
    expect(await text("--calendar home")).toBe(await text("agenda --calendar home"));
  });

  test("reads standard input and a folder", async () => {
    const box = sandbox(["--now", "2027-03-08"]);
    box.write("all/home.ics", HOME);
    expect((await box.ics(["agenda", "--source", "-", "--json"], { input: HOME })).json.events[0].calendar_id).toBe(
      "stdin",
    );
    expect(await text("agenda --dir all", box)).toContain("13:30–14:30  Dentist");
  });
});

describe("free", () => {
  test("lists slots, with another zone's times", async () => {
    expect(await text("free --days 2 --duration 1h --buffer 15m --show-tz Asia/Tokyo")).toMatchInlineSnapshot(`
      "
      Free for 1h or more, Mon 8 Mar – Tue 9 Mar 2027 (Europe/Berlin)

      Mon 8 Mar (today)
        10:00–13:45  3h 45m  18:00–21:45 Asia/Tokyo
        15:45–17:00  1h 15m  23:45–Tue 9 Mar 01:00 Asia/Tokyo

      Tue 9 Mar (tomorrow)
        09:00–17:00  8h      17:00–Wed 10 Mar 01:00 Asia/Tokyo
      "
    `);
  });

  test("writes lines for an email, each zone on its own days", async () => {
    expect(
      await text("free today --hours 10:00-17:00 --format text --show-tz Pacific/Auckland"),
    ).toMatchInlineSnapshot(`
      "
      I am free at these times (Europe/Berlin):
      - Mon 8 Mar: 10:00–14:00, 15:30–17:00

      The same times in Pacific/Auckland:
      - Mon 8 Mar: 22:00–Tue 9 Mar 02:00
      - Tue 9 Mar: 03:30–05:00
      "
    `);
  });

  test("takes working days and notice", async () => {
    expect(await text("free --weekdays mon,sat --notice 8h")).toMatch(
      /Mon 8 Mar.*\n {2}16:00–17:00.*\n\nSat 13 Mar\n {2}09:00–17:00 {2}8h\n$/,
    );
  });
});

describe("now", () => {
  test.each([
    ["2027-03-08T08:00", "Next: Standup, 09:30 (in 1h 30m)"],
    ["2027-03-08T14:10", "Now: Design review, until 15:00 (50m left) https://meet.google.com/abc-defg-hij"],
    ["2027-03-08T15:30", "Next: Release, tomorrow 22:00"],
    ["2027-03-10T01:00", "Now: Release, until 02:00 (1h left)"],
    ["2027-03-11T12:00", "Next: Standup, Wed 17 Mar 09:30"],
    ["2027-03-11T12:00 --days 1", "Nothing more today"],
  ])("at %s prints %s", async (now, line) => {
    expect(await text(`now --now ${now}`)).toBe(`\n${line}\n`);
  });

  test("is not hidden by an event that lasts for days", async () => {
    const box = configured("{ id: duty, path: duty.ics }");
    box.write("duty.ics", calendar(`UID:duty|SUMMARY:On call|${at("0307T0900", "0312T0900")}`));
    expect(await text("now", box)).toContain("Next: Standup");
  });
});

test.each([
  ["week --now 2027-03-14T12:00", "Mon 8 Mar – Sun 14 Mar 2027"],
  ["week next", "Mon 15 Mar – Sun 21 Mar 2027"],
  ["week 2027-04-01", "Mon 29 Mar – Sun 4 Apr 2027"],
  ["week --from tomorrow --days 2", "Tue 9 Mar – Wed 10 Mar 2027"],
])("%s draws %s", async (line, days) => {
  expect(await text(line)).toContain(`\n${days} (Europe/Berlin)\n`);
});

test("conflicts", async () => {
  expect(await text("conflicts")).toMatchInlineSnapshot(`
    "
    1 conflict, Mon 8 Mar – Sun 14 Mar 2027 (Europe/Berlin)

    Mon 8 Mar (today)
      14:30–15:00  30m of overlap
        14:00–15:00  Design review  work  Room 4
        14:30–15:30  Dentist        home
    "
  `);
});

test("search", async () => {
  expect(await text("search DESIGN sketches --attendee ben")).toMatchInlineSnapshot(`
    "
    1 match, Sat 6 Feb 2027 – Wed 8 Mar 2028 (Europe/Berlin)

      Mon 8 Mar 2027  14:00–15:00  Design review  review
    "
  `);
  expect(await text("search --regex ^Stand --series")).toMatchInlineSnapshot(`
    "
    1 match, over all time (Europe/Berlin)

      Mon 8 Mar 2027  09:30–09:45  Standup ↻  every week on Mon, Wed  standup
    "
  `);
});

test("show", async () => {
  const withoutVersion = (shown) => shown.replace(/ +Version .*\n/, "");
  expect(withoutVersion(await text("show review"))).toMatchInlineSnapshot(`
    "
    Design review

      When       Mon 8 Mar 2027 14:00–15:00 (Europe/Berlin)
      Where      Room 4
      Join       https://meet.google.com/abc-defg-hij
      Status     busy
      Organizer  Ana <ana@example.com>
      Guests     ben@example.com (accepted, optional)
      Reminders  10m before (display)
      Calendar   work
      Uid        review
      Written    20270308T140000 to 20270308T150000 in Europe/Berlin

      │ Bring the sketches.
      │ https://meet.google.com/abc-defg-hij
    "
  `);
  expect(withoutVersion(await text("show standup"))).toMatchInlineSnapshot(`
    "
    Standup

      First     Mon 8 Mar 2027 09:30–09:45 (Europe/Berlin)
      Repeats   every week on Mon, Wed
                FREQ=WEEKLY;BYDAY=MO,WE
      Except    Mon 15 Mar 2027 09:30: excluded
      Status    busy
      Calendar  work
      Uid       standup
      Written   20270308T093000 to 20270308T094500 in Europe/Berlin
    "
  `);
});

test("next", async () => {
  expect(await text("next standup --count 3")).toMatchInlineSnapshot(`
    "
    3 occurrences (Europe/Berlin)

      Mon 8 Mar 2027   09:30–09:45  Standup ↻
      Wed 10 Mar 2027  09:30–09:45  Standup ↻
      Wed 17 Mar 2027  09:30–09:45  Standup ↻
    "
  `);
});

test("calendars and overview", async () => {
  expect(await text("calendars")).toMatchInlineSnapshot(`
    "
    work  file  writes a copy  ok  Meetings
    home  file  writes a copy  ok

    "writes a copy": a change goes to FILE.new, and the calendar stays as it is.
    To change the file itself, set "write: in_place" on the calendar in ics.yaml.

    Working hours: mon-fri 09:00-17:00 (Europe/Berlin)
    "
  `);
  expect(await text("overview")).toMatchInlineSnapshot(`
    "
    work
      3 events, 1 series
      From Mon 8 Mar 2027, with no end
      Zones: Europe/Berlin
      No problems

    home
      2 events, 0 series
      From Mon 8 Mar 2027 to Wed 10 Mar 2027
      Zones: Europe/Berlin
      No problems
    "
  `);
});

test("resolve takes a time that looks like a flag", async () => {
  expect(await text("resolve -2w")).toMatch(/^\n2027-02-22.*\nMon 22 Feb 2027/);
});

describe("export", () => {
  test("keeps the line ends of an .ics document, and gives nothing away with --busy-only", async () => {
    const busy = await text("export --format ics --busy-only --days 1");
    expect(busy).toMatch(/^\nBEGIN:VCALENDAR\r\n[\s\S]*END:VCALENDAR\r\n$/);
    expect(busy.match(/BEGIN:VEVENT/g)).toHaveLength(2);
    expect(busy).not.toMatch(/standup|review|dentist|Room|example\.com/i);
  });

  test("writes a new file and never replaces one", async () => {
    const box = configured();
    expect(await text("export --output week.csv", box)).toBe(`\nWrote ${box.path("week.csv")}\n`);
    expect((await box.ics(["export", "--output", "week.csv", "--calendar", "home"])).code).not.toBe(0);
    expect(box.read("week.csv")).toContain("Design review");
  });
});

test.each([
  ["calendars", "list_calendars", {}],
  ["overview", "calendar_overview", {}],
  ["agenda --from tomorrow --to friday", "get_events", { start: "tomorrow", end: "friday" }],
  ["search --location room --include-cancelled", "search_events", { location: "room", include_cancelled: true }],
  ["show review", "read_event", { uid: "review" }],
  ["next standup -n 2 --from +1w", "next_occurrences", { uid: "standup", count: 2, start: "+1w" }],
  ["free --duration 1h30m -c work", "find_free_time", { duration_minutes: 90, calendar_ids: ["work"] }],
  ["conflicts --include-all-day --include-free", "find_conflicts", { include_all_day: true, include_free: true }],
  ["export --format csv", "export_agenda", { format: "csv" }],
  ["resolve friday 14:00 --tz UTC", "resolve_datetime", { value: "friday 14:00", tz: "UTC" }],
])("ics %s --json equals ics call %s", async (line, name, input) => {
  const box = configured();
  const now = ["--now", "2027-03-08T07:00Z"];
  const [command, call] = await Promise.all([
    box.ics([...line.split(" "), "--json", ...now]),
    box.ics(["call", name, "-", ...now], { input: JSON.stringify(input) }),
  ]);
  expect(command.json.complete).toBe(true);
  expect(command).toEqual(call);
});
