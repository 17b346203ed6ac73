import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AGENT, calendarText, eventText, setUp } from "../testing/calls.js";

const FILES = {
  "ics.yaml": `
calendars:
  - { id: work, path: work.ics }
  - { id: shelf, path: shelf }
  - { id: locked, path: shelf/locked, write: none }
  - { id: gone, path: shelf/gone.ics, write: none }
  - { id: ana, path: shelf/ana }
people:
  ana: { calendars: [ana] }`,
  "work.ics": calendarText(eventText("a", "20270308T100000")),
  "shelf/locked/x.ics": calendarText(),
  "shelf/ana/x.ics": calendarText(),
};

test.each([
  ["locked/new.ics", "read_only"],
  ["gone.ics", "read_only"],
  ["ana/new.ics", "read_only"],
  [".git/new.ics", "invalid_argument"],
])("an agent cannot make %s, by an export or by an edit", async (name, code) => {
  const { call, cwd } = await setUp(FILES);
  const path = join(cwd, "shelf", name);
  const edit = { uid: "a", calendar_id: "work", title: "New", output_file: path };
  await expect(call("update_event", edit, AGENT)).rejects.toMatchObject({ code });
  await expect(call("export_agenda", { format: "ics", output_file: name }, AGENT)).rejects.toMatchObject({
    code,
  });
  expect(existsSync(path)).toBe(false);
  await call("update_event", edit);
  expect(existsSync(path)).toBe(true);
});
