import { renameSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { finished, sandbox } from "../testing/cli.js";
import { runDocExamples } from "../testing/doc-examples.js";
import { at, calendarText, INTO_LIVE, mirrored } from "./testing/pair.js";

test(
  "the page's examples run",
  () => runDocExamples("docs/copying.md", sandbox(["--now", "2027-03-08T08:00"])),
  120_000,
);

test("--every prints a line for each run that changes something, and stops on a signal", async () => {
  const { box, setWork } = await mirrored([INTO_LIVE]);
  const copies = () => box.read("../live/cal.ics").match(/BEGIN:VEVENT/g) ?? [];
  setWork(calendarText(at("a", "09T10")));
  const child = box.start(["mirror", "--every", "1s"]);
  const ended = finished(child);
  await vi.waitFor(() => expect(copies()).toHaveLength(1), 20_000);
  renameSync(box.write("next.ics", calendarText()), box.path("../live/work.ics"));
  await vi.waitFor(() => expect(copies()).toHaveLength(0), 20_000);
  child.kill("SIGTERM");
  const { stdout, ...rest } = await ended;
  expect(rest).toEqual({ code: 0, stderr: "" });
  expect(stdout.replace(/^Mon 1 Mar 2027 09:\d\d +/gm, "").split("\n")).toEqual([
    "block → live: 1 created, 0 updated, 0 deleted",
    "block → live: 0 created, 0 updated, 1 deleted",
    "",
  ]);
});

test.each([
  ["--every 1s --dry-run", "Leave out"],
  ["--every 1s blok", 'Did you mean "block"?'],
  ["--calendar work", "does not take --calendar"],
])("ics mirror %s is bad usage", async (flags, advice) => {
  const it = await mirrored([INTO_LIVE]);
  expect(await it.ics(`mirror ${flags}`)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(advice) });
});
