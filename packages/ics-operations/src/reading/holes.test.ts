import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { calendarText, eventText, fault, setUp } from "../testing/calls.js";

const withTeam = (text, settings = "") =>
  setUp({
    "team.ics": text,
    "mine.ics": calendarText(eventText("lunch", "20270308T120000")),
    "ics.yaml": `calendars: [{ id: team, path: team.ics, ${settings} }, { id: mine, path: mine.ics }]
people: { Ana: { timezone: Europe/Berlin } }`,
  });

const BUSY_READS = [
  ["find_free_time", {}],
  ["find_meeting_time", { people: ["Ana"] }],
  ["find_conflicts", {}],
  ["export_agenda", { busy_only: true }],
  ["export_agenda", { format: "freebusy" }],
  ["create_event", { title: "Talk", start: "2027-03-08T14:00", calendar_id: "mine", dry_run: true }],
];

describe.each(["unreadable-end-before-window", "unreadable-rule"])("%s", (name) => {
  test.each(BUSY_READS)("makes %s %j incomplete, until it is ignored", async (operation, input) => {
    const result = await (await withTeam(fault(name))).call(operation, input);
    expect(result).toMatchObject({ complete: false, errors: [{ calendar_id: "team", code: "unreadable_event" }] });

    const [ignore] = /ignore: \[.*\]/.exec(result.errors[0].message);
    const accepted = await (await withTeam(fault(name), ignore)).call(operation, input);
    expect(accepted).toMatchObject({ complete: true, errors: [] });
  });

  test.each([
    ["get_events", {}],
    ["search_events", { query: "trip" }],
    ["export_agenda", {}],
  ])("draws a warning from %s", async (operation, input) => {
    const { call } = await withTeam(fault(name));
    const warnings = [expect.stringMatching(/^team, line \d+/)];
    expect(await call(operation, input)).toMatchObject({ complete: true, warnings });
  });

  test("leaves the time before it complete", async () => {
    const { call } = await withTeam(fault(name));
    expect((await call("find_free_time", { start: "2027-02-22", end: "2027-02-28" })).complete).toBe(true);
  });

  test("stops a file of busy times", async () => {
    const { call, cwd } = await withTeam(fault(name));
    const exported = call("export_agenda", { busy_only: true, output_file: "busy.ics" });
    await expect(exported).rejects.toMatchObject({ code: "unreadable_event" });
    expect(existsSync(join(cwd, "busy.ics"))).toBe(false);
  });
});

describe.each(["vcalendar-weekly", "vcalendar-transp-and-tz"])("%s", (name) => {
  test.each([
    ["get_events", {}],
    ["find_free_time", {}],
    ["find_conflicts", {}],
    ["search_events", { query: "x" }],
    ["search_events", { query: "x", series: true }],
    ["read_event", { uid: "a@example.com" }],
    ["export_agenda", {}],
  ])("is called vCalendar by %s", async (operation, input) => {
    const { call } = await withTeam(fault(name));
    expect((await call(operation, input)).warnings).toContainEqual(expect.stringContaining("vCalendar 1.0"));
  });
});

test("events that a higher SEQUENCE hides draw a warning each, in their own window", async () => {
  const { call } = await withTeam(fault("one-uid-counting-sequence"));
  const hidden = async (window) => (await call("get_events", window)).warnings?.map((it) => /"(\w+)"/.exec(it)[1]);
  expect(await hidden({ days: 30 })).toEqual(["Paper", "Glass"]);
  expect(await hidden({ days: 7 })).toEqual(["Paper"]);
  expect(await hidden({ start: "2027-03-20" })).toBeUndefined();
});
