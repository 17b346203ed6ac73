import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { appliedProject, RETRO, STANDUP, TRIP } from "./testing/project.js";

async function damaged(event: object, from: RegExp, to: string) {
  const it = await appliedProject([event]);
  const { path } = it.workspace.sources[0].disk;
  const whole = readFileSync(path, "utf8");
  const start = whole.indexOf("BEGIN:VEVENT");
  const events = whole.slice(start).replace(from, to);
  expect(events).not.toBe(whole.slice(start));
  writeFileSync(path, whole.slice(0, start) + events);
  return { it, path, whole };
}

const NAMED = { complete: false, errors: [{ calendar_id: "live", code: "unreadable_event" }] };

test.each([
  ["start", RETRO, /DTSTART.*/, "DTSTART:soon"],
  ["missing start", RETRO, /DTSTART.*\r\n/, ""],
  ["end", RETRO, /(DTEND|DURATION).*/, "DTEND:later"],
  ["first line", RETRO, /BEGIN:VEVENT/, "BEGIN VEVENT"],
  ["rule", STANDUP, /FREQ=WEEKLY/, "FREQ=OFTEN"],
  ["series' start", STANDUP, /DTSTART.*/, "DTSTART:soon"],
  ["override", STANDUP, /DTSTART.*T110000/, "DTSTART:soon"],
])("an event with an unreadable %s is named, and neither drift nor planned", async (_, event, from, to) => {
  const { it, path, whole } = await damaged(event, from, to);
  expect(await it.call("state_drift")).toMatchObject({ ...NAMED, drift: [] });
  expect(await it.call("plan_preview")).toMatchObject({ ...NAMED, actions: [] });
  expect(await it.call("state_refresh")).toMatchObject({ ...NAMED, changed: false });
  writeFileSync(path, whole);
  expect(await it.call("state_drift")).toMatchObject({ complete: true, drift: [] });
});

test("an apply does the rest, and leaves the event alone with or without a record or a declaration", async () => {
  const { it, path } = await damaged(RETRO, /DTSTART.*/, "DTSTART:soon");
  it.declare([{ ...RETRO, title: "Other" }, TRIP]);
  expect(await it.apply()).toMatchObject({ ...NAMED, actions: [{ action: "create", id: "trip" }] });
  it.remove(".ics");
  expect(await it.apply()).toMatchObject({ ...NAMED, actions: [] });
  it.declare([TRIP]);
  expect(await it.apply()).toMatchObject({ ...NAMED, actions: [] });
  expect(readFileSync(path, "utf8").match(/UID:retro|DTSTART:soon/g)).toHaveLength(2);
});

test("one that the calendar ignores is still left alone, with a warning", async () => {
  const { it, whole } = await damaged(RETRO, /DTSTART.*/, "DTSTART:soon");
  await it.configure({}, [{ id: "live", ...it.backend.entry, ignore: [/UID:(.*)/.exec(whole)[1]] }]);
  const warnings = [expect.stringContaining('"team/retro" cannot be read')];
  expect(await it.call("plan_preview")).toMatchObject({ complete: true, actions: [], warnings });
});

test("a target that is a link to something missing is not taken for an empty calendar", async () => {
  const it = await appliedProject([RETRO]);
  const { path } = it.workspace.sources[0].disk;
  rmSync(path);
  symlinkSync(it.box.path("unmounted/live.ics"), path);
  await expect(it.plan()).rejects.toMatchObject({ code: "file_not_found" });
});
