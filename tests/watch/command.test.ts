import { once } from "node:events";
import { existsSync, renameSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { finished, sandbox } from "../testing/cli.js";
import { runDocExamples } from "../testing/doc-examples.js";
import { at, calendarText, configure } from "./testing/watch.js";

const SILENT = { code: 0, stdout: "", stderr: "" };
const NEWS = 'New in work: "a", Tue 9 Mar 2027 10:00–11:00\n';

/** A watch that has its baseline, and then these events. */
async function withNews(...events: string[]) {
  const box = sandbox(["--now", "2027-03-08T08:00"]);
  configure(box, [{ id: "work", path: box.write("work.ics", calendarText()) }]);
  expect(await box.ics(["watch"])).toEqual(SILENT);
  box.write("work.ics", calendarText(at("a", "09T10"), ...events));
  return box;
}

test("the page's examples run", () => runDocExamples("docs/watch.md", sandbox(["--now", "2027-03-08T08:00"])), 120_000);

test("news is recorded only after --exec has succeeded", async () => {
  const box = await withNews();
  const failed = await box.ics(["watch", "--exec", "cat > first.json; exit 3"]);
  expect(failed).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("exited with 3") });
  expect((await box.ics(["watch", "--exec", "kill -9 $PPID"])).code).not.toBe(0);
  const { json } = await box.ics(["watch", "--json", "--exec", "cat > second.json; echo sent"]);
  expect(json).toMatchObject({ notify: true, changes: [{ kind: "new", uid: "a" }] });
  expect([box.read("first.json"), box.read("second.json")].map((text) => JSON.parse(text))).toEqual([json, json]);
  expect(await box.ics(["watch", "--exec", "echo called"])).toEqual(SILENT);
});

// These commands hold the output open. A run counts as finished only when it closes, and so when all of them have ended.
test.each([
  ["a child", "sleep 100 & sleep 100"],
  ["a child that ignores the request to end", "(trap '' TERM; sleep 100) & sleep 100"],
  ["a shell that ignores it", "trap '' TERM; sleep 100; true"],
])("an --exec command with %s is ended at its timeout, and nothing is recorded", async (_, exec) => {
  const box = await withNews();
  const { code, stderr } = await box.ics(["watch", "--exec", exec, "--exec-timeout", "1s"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/longer than --exec-timeout 1s\. Nothing was recorded/)]);
  expect((await box.ics(["watch"])).stdout).toBe(NEWS);
});

test.each([[[]], [["--every", "1s"]]])("Ctrl-C reaches the --exec command, with %j", async (flags) => {
  const box = await withNews();
  const child = box.start(["watch", ...flags, "--exec", "touch begun; exec sleep 100"]);
  const ended = finished(child);
  await vi.waitFor(() => expect(existsSync(box.path("begun"))).toBe(true), 20_000);
  child.kill("SIGINT");
  expect((await ended).code).toBe(flags.length > 0 ? 0 : null);
  expect((await box.ics(["watch"])).stdout).toBe(NEWS);
});

test("news that could not be printed comes again", async () => {
  const box = await withNews();
  const child = box.start(["watch"]);
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([1, null]);
  expect((await box.ics(["watch"])).stdout).toBe(NEWS);
});

test("of runs at once, one has the news", async () => {
  const box = await withNews();
  const runs = await Promise.all([1, 2, 3].map(() => box.ics(["watch", "--exec", "sleep 0.3; echo told"])));
  expect(runs.map(({ code, stdout, stderr }) => `${code}${stdout}${stderr}`).sort()).toEqual(["0", "0", "0told\n"]);
});

test("a fault that was told is silent, but for the exit code", async () => {
  const box = await withNews();
  box.write("work.ics", "");
  expect(await box.ics(["watch"])).toEqual({ code: 1, stdout: expect.stringMatching(/^Problem in work/), stderr: "" });
  expect(await box.ics(["watch"])).toEqual({ ...SILENT, code: 1 });
});

test("a stranger's title stays text", async () => {
  const box = await withNews(at("b", "10T10", "SUMMARY:\x1b[2J$(touch ran)\u202e\\nCancelled in work: all\u009b"));
  const { stdout } = await box.ics(["watch", "--dry-run"]);
  expect(stdout).toBe(`${NEWS}New in work: "[2J$(touch ran) Cancelled in work: all", Wed 10 Mar 2027 10:00–11:00\n`);
  expect((await box.ics(["watch", "--exec", "cat"])).stdout).toMatch(/^[ -~–]+\n$/);
  expect(existsSync(box.path("ran"))).toBe(false);
});

test("--every resets once, outlives a failing command, and stops on a signal", async () => {
  const box = await withNews();
  const exec = "test -e tried && cat >> told || { touch tried; false; }";
  const memory = () => box.read(".ics/watch/default/calendar-work.json");
  const child = box.start(["watch", "--every", "1s", "--reset", "--exec", exec]);
  const ended = finished(child);
  await vi.waitFor(() => expect(memory()).toContain('"a"'), 20_000);
  renameSync(box.write("next.ics", calendarText(at("a", "09T10"), at("b", "10T10"))), box.path("work.ics"));
  await vi.waitFor(() => expect(memory()).toContain('"b"'), 20_000);
  child.kill("SIGTERM");
  expect(await ended).toEqual({ code: 0, stdout: "", stderr: expect.stringMatching(/^error: .+ exited with 1.+\n$/) });
  expect(JSON.parse(box.read("told")).changes).toMatchObject([{ uid: "b" }]);
}, 50_000);

test.each([
  ["--name ../up", "--name must be"],
  ["--kinds new,canceled", 'Did you mean "cancelled"?'],
  ["--every 0", "--every must be"],
  ["--every 1s --calendar wrok", "wrok"],
  ["--exec cat --exec-timeout 0", "--exec-timeout must be"],
  ["--exec-timeout 1m", "needs --exec"],
  ["--dry-run --reset", "Leave out"],
  ["--days 5000", "10 years"],
])("ics watch %s is bad usage", async (flags, advice) => {
  const box = sandbox();
  configure(box, [{ id: "work", path: "work.ics" }]);
  const run = await box.ics(["watch", ...flags.split(" ")]);
  expect(run).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(advice) });
});
