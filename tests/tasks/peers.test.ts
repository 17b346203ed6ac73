import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { getTasks, parseCalendar } from "ics-core";
import { expect, test } from "vitest";
import { sandbox } from "../testing/cli.js";
import { CORPUS, hasCorpus, hasProgram, hasPythonModule, PYTHON } from "../testing/requirements.js";
import { EMPTY_CALENDAR } from "../writes/testing/backends.js";

const TODOMAN =
  'path = "~/lists/*"\ndate_format = "%Y-%m-%d"\ntime_format = "%H:%M"\ndefault_list = "todo"\ndefault_due = 0\n';

test.skipIf(!hasProgram("todoman"))(
  "todoman reads the tasks that we create and complete, and we read its own",
  async () => {
    const box = sandbox(["--now", "2027-03-08T08:00Z", "--tz", "Europe/Berlin"]);
    const config = box.write("todoman.py", TODOMAN);
    const folder = `${box.home}/lists/todo`;
    box.write("ics.yaml", JSON.stringify({ calendars: [{ id: "t", path: folder, write: "in_place" }] }));
    const ics = async (...words) => JSON.parse((await box.ics(["tasks", ...words, "--json"])).stdout);
    const todoman = async (...words) => {
      const { code, stdout, stderr } = await box.shell(`TZ=UTC todoman --config ${config} ${words.join(" ")}`);
      expect([code, stderr]).toEqual([0, ""]);
      return stdout;
    };
    const theirs = async () =>
      JSON.parse(await todoman("--porcelain list --status ANY")).toSorted((a, b) => a.due - b.due);
    // todoman keeps each task in a file of its own.
    for (const [uid, ...flags] of [
      ["once", "-p", "1", "--due", "2027-03-10T09:00"],
      ["weekly", "--due", "2027-03-22T09:00", "--rrule", "FREQ=WEEKLY;COUNT=3"],
    ]) {
      box.write(`${folder}/${uid}.ics`, EMPTY_CALENDAR);
      await ics("add", `Büro, ${uid}`, "--uid", uid, "--calendar", `t/${uid}`, ...flags);
    }
    const seconds = (time) => Date.parse(time) / 1000;
    expect(await theirs()).toMatchObject([
      { summary: "Büro, once", completed: false, priority: 1, due: seconds("2027-03-10T08:00Z") },
      { summary: "Büro, weekly", completed: false, due: seconds("2027-03-22T08:00Z") },
    ]);
    for (const uid of ["once", "weekly"]) await ics("done", uid);
    const [once, weekly] = await theirs();
    expect([once, weekly]).toMatchObject([
      { completed: true, percent: 100 },
      { completed: false, due: seconds("2027-03-29T07:00Z") },
    ]);

    await todoman("done", weekly.id);
    await todoman("new --priority low --due '2027-05-01 12:00' Their own");
    const { tasks } = await ics("--status", "all");
    expect(tasks.map(({ title, due, done, priority }) => [title, due, done, priority])).toEqual([
      ["Büro, once", "2027-03-10T09:00:00+01:00", true, 1],
      ["Büro, weekly", "2027-03-29T09:00:00+02:00", true, undefined],
      ["Büro, weekly", "2027-04-05T09:00:00+02:00", false, undefined],
      ["Their own", "2027-05-01T14:00:00+02:00", false, 9],
    ]);
  },
);

const READ_TASKS = `
import datetime, icalendar, json, sys
def written(time):
    if not isinstance(time, datetime.datetime): return time.isoformat()
    return (time.astimezone(datetime.timezone.utc) if time.tzinfo else time).strftime("%Y-%m-%dT%H:%M:%SZ")
def task(todo):
    due = todo["DUE"].dt if "DUE" in todo else "DURATION" in todo and "DTSTART" in todo and todo["DTSTART"].dt + todo["DURATION"].dt
    done = str(todo.get("STATUS", "")).upper() in ("COMPLETED", "CANCELLED") or "COMPLETED" in todo
    return json.dumps([str(todo.get("SUMMARY", "")).strip(), written(due) if due else None, done], separators=(",", ":"), ensure_ascii=False)
files = {}
for path in sys.argv[1:]:
    try: files[path] = sorted({task(todo) for it in icalendar.Calendar.from_ical(open(path, "rb").read(), multiple=True) for todo in it.walk("VTODO") if "RECURRENCE-ID" not in todo})
    except Exception: pass
print(json.dumps(files))
`;

test.skipIf(!hasCorpus() || !hasPythonModule("icalendar"))(
  "the corpus's tasks agree with Python's icalendar on title, due time and state",
  () => {
    const paths = readdirSync(CORPUS, { recursive: true })
      .filter((name) => name.endsWith(".ics"))
      .map((name) => `${CORPUS}/${name}`)
      .filter((path) => /^BEGIN:VTODO/im.test(readFileSync(path, "latin1")));
    const theirs = JSON.parse(spawnSync(PYTHON, ["-c", READ_TASKS, ...paths], { encoding: "utf8" }).stdout);
    const ours = Object.keys(theirs).map((path) => {
      const tasks = getTasks([parseCalendar(readFileSync(path), { onError() {} })], { status: "all" });
      return [
        path,
        [...new Set(tasks.map(({ title, due, done }) => JSON.stringify([title, due ?? null, done])))].sort(),
      ];
    });
    expect(Object.fromEntries(ours)).toEqual(theirs);
    expect([Object.keys(theirs), paths.length > 0]).toEqual([paths, true]);
  },
);
