import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { AGENT, calendarText, eventText, setUp } from "../testing/calls.js";
import { serve } from "../testing/scratch.js";

const RENAME = { uid: "review", title: "Renamed" };
const REVIEW = calendarText(eventText("review", "20270309T140000"));

async function folder(text = REVIEW, write?: string, ...others: object[]) {
  const calendars = [{ id: "f", path: "f", write }, ...others];
  const { cwd, ...rest } = await setUp({ "ics.yaml": JSON.stringify({ calendars }), "f/home.ics": text });
  const read = (name: string) => readFileSync(join(cwd, name), "utf8");
  return { ...rest, cwd, read, names: () => readdirSync(join(cwd, "f")).sort() };
}

describe("a file", () => {
  test("is left alone by default: the result goes to FILE.new, once", async () => {
    const { call, cwd, read } = await folder();
    const { version } = (await call("read_event", { uid: "review" })).event;
    expect(await call("update_event", RENAME)).toMatchObject({
      applied: false,
      changed: true,
      written_to: join(cwd, "f/home.ics.new"),
      warnings: [expect.stringMatching(/^The calendar did not change.*in_place/)],
      event: { title: "Renamed", version },
    });
    await expect(call("update_event", { ...RENAME, title: "Again" })).rejects.toThrow("in_place");
    expect(read("f/home.ics")).toBe(REVIEW);
    expect(read("f/home.ics.new")).toContain("SUMMARY:Renamed");
  });

  test("with write: in_place is still copied for output_file or in_place false", async () => {
    const { call, read, names } = await folder(REVIEW, "in_place");
    await call("update_event", { ...RENAME, in_place: false });
    await call("update_event", { ...RENAME, output_file: "copy.ics" }, AGENT);
    expect([read("f/home.ics"), names()]).toEqual([REVIEW, ["copy.ics", "home.ics", "home.ics.new"]]);
  });

  test("is the same again after a create and a delete", async () => {
    const { call, read } = await folder(REVIEW, "in_place");
    const { event } = await call("create_event", { title: "A", start: "friday 9:00" });
    await call("delete_event", { uid: event.uid });
    expect(read("f/home.ics")).toBe(REVIEW);
  });
});

describe("output_file", () => {
  test.for([
    [{ output_file: "../out.ics" }, "outside_folder"],
    [{ output_file: "home.ics" }, "file_exists"],
    [{ output_file: "notes.txt", dry_run: true }, "invalid_argument"],
    [{ output_file: "out.ics", in_place: true }, "invalid_argument"],
  ] as const)("%j is refused as %s", async ([input, code]) => {
    const { call, cwd, read, names } = await folder();
    await expect(call("update_event", { ...RENAME, ...input }, AGENT)).rejects.toMatchObject({ code });
    expect([read("f/home.ics"), names(), readdirSync(cwd).sort()]).toEqual([REVIEW, ["home.ics"], ["f", "ics.yaml"]]);
  });

  test("from a shell stays in a configured folder too, and starts from it unless it leads there", async () => {
    const { call, cwd, names } = await folder();
    for (const output_file of ["../out.ics", join(cwd, "out.ics")])
      await expect(call("update_event", { ...RENAME, output_file })).rejects.toMatchObject({ code: "outside_folder" });
    for (const output_file of ["a.ics", "f/b.ics"])
      await call("update_event", { ...RENAME, calendar_id: "f/home", output_file });
    expect([names(), readdirSync(cwd).sort()]).toEqual([
      ["a.ics", "b.ics", "home.ics"],
      ["f", "ics.yaml"],
    ]);
  });

  test("for a single file is any path from a shell, and beside the file for an agent", async () => {
    const { call, cwd } = await setUp({
      "ics.yaml": "calendars: [{ id: home, path: f/home.ics }]",
      "f/home.ics": REVIEW,
    });
    expect((await call("update_event", { ...RENAME, output_file: "out.ics" })).written_to).toBe(join(cwd, "out.ics"));
    await expect(call("update_event", { ...RENAME, output_file: "../b.ics" }, AGENT)).rejects.toMatchObject({
      code: "outside_folder",
    });
  });
});

describe("a write that has landed", () => {
  test("says so, and that its conflicts are not whole, when another calendar is down", async () => {
    const url = await serve((_, response) => response.writeHead(404).end());
    const { call } = await folder(REVIEW, "in_place", { id: "work", url });
    expect(await call("create_event", { title: "A", start: "friday 9:00" })).toMatchObject({
      applied: true,
      complete: false,
      errors: [{ calendar_id: "work" }],
      warnings: [expect.stringContaining("The change was saved.")],
    });
  });

  test("does not fail when the check for conflicts does", async () => {
    const { call, workspace, read } = await folder(REVIEW, "in_place");
    vi.spyOn(workspace, "read").mockRejectedValue(new Error("out of luck"));
    expect(await call("create_event", { title: "Kept", start: "friday 9:00" })).toMatchObject({
      applied: true,
      complete: false,
      event: { title: "Kept", version: expect.any(String) },
      warnings: [expect.stringMatching(/^The change was saved, but conflicts could not be checked/)],
    });
    expect(read("f/home.ics")).toContain("SUMMARY:Kept");
  });
});

test("an agent's result is bounded, and a shell's is whole", async () => {
  const notes = `DESCRIPTION:${"x".repeat(100_000)}`;
  const { call } = await folder(calendarText(eventText("daily", "20270309T090000", "RRULE:FREQ=DAILY", notes)));
  const input = { title: "A", start: "2027-03-09T09:00", rrule: "FREQ=DAILY", description: "y".repeat(100_000) };
  const brief = await call("create_event", { ...input, dry_run: true }, AGENT);
  expect(brief).toMatchObject({ patch_truncated: true, conflicts_total: 366, event: { description_truncated: true } });
  expect(JSON.stringify(brief).length).toBeLessThan(20_000);
  const whole = await call("create_event", { ...input, dry_run: true });
  expect([whole.conflicts.length, whole.patch.length > 100_000]).toEqual([366, true]);
});

test.for([15, "15", [15], "[15]"])("reminder_minutes may be %j", async (reminder_minutes) => {
  const { call } = await folder();
  const { patch } = await call("update_event", { uid: "review", reminder_minutes, dry_run: true });
  expect(patch).toContain("+TRIGGER:-PT15M");
});

test("deleting a calendar tells of the tasks that go with it", async () => {
  const { call } = await folder(
    calendarText(eventText("review", "20270309T140000"), "BEGIN:VTODO\r\nUID:t\r\nEND:VTODO"),
  );
  await expect(call("delete_calendar", { calendar_id: "f/home" })).rejects.toThrow("its 1 event, with 1 task or note.");
  expect(await call("delete_calendar", { calendar_id: "f/home", confirm: true })).toMatchObject({
    events_deleted: 1,
    warnings: [expect.stringContaining("1 task or note")],
  });
});
