import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { AGENT, calendarText, eventText, setUp } from "../testing/calls.js";

const FILES = { "cals/a.ics": calendarText(eventText("a", "20270308T100000", "SUMMARY:Dentist")) };

test("busy_only keeps the times and drops the reasons", async () => {
  const { call } = await setUp(FILES, { dir: "cals" });
  expect(await call("export_agenda")).toMatchObject({ format: "markdown", text: expect.stringContaining("Dentist") });
  const { text } = await call("export_agenda", { format: "ics", busy_only: true });
  expect(text).toContain("BEGIN:VEVENT");
  expect(text).not.toContain("Dentist");
});

test("the output file is new, and its extension is the format's", async () => {
  const { cwd, call } = await setUp(FILES, { dir: "cals" });
  const path = join(cwd, "week.csv");
  expect(await call("export_agenda", { output_file: "week.csv" })).toMatchObject({ format: "csv", written_to: path });
  await expect(call("export_agenda", { output_file: "week.csv", days: 1, start: "+1d" })).rejects.toMatchObject({
    code: "file_exists",
  });
  expect(readFileSync(path, "utf8")).toBe((await call("export_agenda", { format: "csv" })).text);
  await expect(call("export_agenda", { output_file: "b.md", format: "csv" })).rejects.toThrow("must end in .csv");
  await expect(call("export_agenda", { output_file: ".profile" })).rejects.toThrow("must end in .md");
});

test("an agent's file stays inside a configured folder", async () => {
  const { cwd, call } = await setUp(FILES, { dir: "cals" });
  symlinkSync(cwd, join(cwd, "cals/up"));
  for (const path of ["../a.md", "up/a.md", join(cwd, "a.md")]) {
    await expect(call("export_agenda", { output_file: path }, AGENT)).rejects.toMatchObject({ code: "outside_folder" });
  }
  expect(readdirSync(cwd)).toEqual(["cals"]);
  expect((await call("export_agenda", { output_file: "a.md" }, AGENT)).written_to).toBe(join(cwd, "cals/a.md"));
});

test.each(["{ id: a, path: cals/a.ics }", "{ id: a, path: cals, write: none }"])(
  "%s gives an agent no place to write",
  async (entry) => {
    const { call } = await setUp({ ...FILES, "ics.yaml": `calendars: [${entry}]` });
    await expect(call("export_agenda", { output_file: "a.md" }, AGENT)).rejects.toThrow("none is configured");
  },
);

test("with a calendar missing, Markdown says so, and no file of busy times is written", async () => {
  const { cwd, call } = await setUp({ ...FILES, "cals/secret-club.ics": "<html>" }, { dir: "cals" });
  const { text } = await call("export_agenda");
  expect(text).toMatch(/^# Agenda.*\n\n> Incomplete: .*\n\n## Mon[\s\S]*Dentist/);
  expect(text).not.toContain("secret-club");
  for (const input of [{ output_file: "busy.ics", busy_only: true }, { output_file: "busy.ifb" }]) {
    await expect(call("export_agenda", input)).rejects.toMatchObject({ code: "not_a_calendar" });
  }
  expect(readdirSync(cwd)).toEqual(["cals"]);
  expect(await call("export_agenda", { output_file: "week.csv" })).toMatchObject({ complete: false });
});
