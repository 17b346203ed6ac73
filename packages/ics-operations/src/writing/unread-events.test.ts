import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { calendarText, setUp } from "../testing/calls.js";

const fault = (name: string) =>
  readFileSync(new URL(`../../../ics-core/src/conformance/reports/faults/${name}.ics`, import.meta.url), "utf8");

async function file(text: string) {
  const calendars = [{ id: "home", path: "home.ics", write: "in_place" }];
  const { call, cwd } = await setUp({ "ics.yaml": JSON.stringify({ calendars }), "home.ics": text });
  return { call, read: () => readFileSync(join(cwd, "home.ics"), "utf8") };
}

test.each([
  ["vcalendar-weekly", "a@example.com", "2027-03-08"],
  ["unreadable-rule", "b", "2027-03-01"],
])("an exclusion in %s is refused, and the series stays", async (name, uid, occurrence) => {
  const { call, read } = await file(fault(name));
  await expect(call("exclude_occurrence", { uid, occurrence })).rejects.toMatchObject({ code: "not_editable" });
  expect(read()).toBe(fault(name));
});

test("a deletion names the hidden events that go with it, and an undo brings them back", async () => {
  const { call, read } = await file(fault("one-uid-counting-sequence"));
  for (const dry_run of [true, false]) {
    const { warnings } = await call("delete_event", { uid: "a@example.com", dry_run });
    expect(warnings).toContainEqual(expect.stringMatching(/removed too: "Paper".*"Glass"/));
  }
  await call("undo_change");
  expect(read()).toBe(fault("one-uid-counting-sequence"));
});

test("an occurrence whose end is written before its start keeps its times when its place changes", async () => {
  const { call } = await file(fault("swapped-ends"));
  const times = async () => (await call("get_events")).events.map(({ start, end }) => [start, end]);
  const before = await times();
  const { event } = await call("update_event", { uid: "a", occurrence: "2027-03-10", location: "There" });
  expect([event.location, before.length, await times()]).toEqual(["There", 3, before]);
});

test("an event without a readable start is refused, and not called missing", async () => {
  const { call } = await file(calendarText("BEGIN:VEVENT", "UID:a", "DTSTART:soon", "END:VEVENT"));
  await expect(call("delete_event", { uid: "a" })).rejects.toMatchObject({ code: "not_editable" });
});

test("a new event cannot have the uid of a task", async () => {
  const { call } = await file(calendarText("BEGIN:VTODO", "UID:task", "END:VTODO"));
  const create = call("create_event", { uid: "task", title: "T", start: "2027-03-09T12:00" });
  await expect(create).rejects.toMatchObject({ code: "uid_exists" });
});
