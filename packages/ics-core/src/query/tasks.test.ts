import { expect, test } from "vitest";
import { berlin, tasksOf, VIEW } from "../testing/tasks.js";
import { getTasks, nestTasks } from "./tasks.js";

const list = (calendar, query = {}) => getTasks([calendar], { ...VIEW, status: "all", ...query });
const WEEKLY = [berlin("DTSTART", "0301"), berlin("DUE", "0302"), "RRULE:FREQ=WEEKLY;COUNT=3"];
const doneOn = (day) => [berlin("RECURRENCE-ID", day), "STATUS:COMPLETED"];

test.each([
  ["Tasks.org's rule on DUE alone", [[berlin("DUE", "0309"), "RRULE:FREQ=WEEKLY"]], "03-09T09", false],
  ["Thunderbird's completed overrides", [WEEKLY, doneOn("0301"), doneOn("0308")], "03-16T09", false],
  ["an instance that was completed out of turn", [WEEKLY, doneOn("0308")], "03-02T09", false],
  ["every instance completed", [WEEKLY, ...["0301", "0308", "0315"].map(doneOn)], "03-16T09", true],
  ["Nextcloud's floating override", [WEEKLY, ["RECURRENCE-ID:20270301T090000", "STATUS:COMPLETED"]], "03-09T09", false],
  ["Nextcloud's moved master", [["RECURRENCE-ID:20270222T090000", "STATUS:COMPLETED"], WEEKLY], "03-02T09", false],
  ["a moved instance", [WEEKLY, [berlin("RECURRENCE-ID", "0301"), berlin("DUE", "0305")]], "03-05T09", false],
  ["an excluded instance", [[...WEEKLY, berlin("EXDATE", "0301")]], "03-09T09", false],
  ["a rule that has ended", [[berlin("DUE", "0309"), "RRULE:FREQ=DAILY;UNTIL=20270101T000000Z"]], "03-09T09", false],
  ["a duration", [[berlin("DTSTART", "0327"), "DURATION:P1DT1H"]], "03-28T10", false],
  ["a COMPLETED time alone", [["COMPLETED:20270301T000000Z"]], undefined, true],
  ["a cancelled task", [["STATUS:CANCELLED"]], undefined, true],
  ["an outdated copy", [["SEQUENCE:2", berlin("DUE", "0309")], ["STATUS:COMPLETED"]], "03-09T09", false],
  [
    "overrides without a master",
    [doneOn("0301"), [berlin("RECURRENCE-ID", "0308"), berlin("DUE", "0309")]],
    "03-09T09",
    false,
  ],
])("shows once: %s", (_, components, due, done) => {
  expect(list(tasksOf(...components)).map((task) => [task.due?.slice(5, 13), task.done])).toEqual([[due, done]]);
});

const MIXED = tasksOf(
  ["UID:none", "PRIORITY:1", "CATEGORIES:Büro"],
  ["UID:today", "DUE;VALUE=DATE:20270310", "PRIORITY:0"],
  ["UID:today-high", "DUE;VALUE=DATE:20270310", "PRIORITY:2"],
  ["UID:morning", berlin("DUE", "0310")],
  ["UID:later", berlin("DUE", "0311")],
  ["UID:done", berlin("DUE", "0301"), "STATUS:COMPLETED"],
);
const uids = (query) => list(MIXED, query).map(({ uid, overdue }) => uid + (overdue ? "!" : ""));

test("tasks come by due time and then priority, and a date is due until its day is over", () => {
  expect(uids({ status: undefined })).toEqual(["morning!", "today-high", "today", "later", "none"]);
});

test("status, dueBefore and query choose among them", () => {
  expect(uids({ status: "done" })).toEqual(["done"]);
  expect(uids({ dueBefore: "today" })).toEqual(["done", "morning!", "today-high", "today"]);
  expect(uids({ dueBefore: "2027-03-10T00:00" })).toEqual(["done"]);
  expect(uids({ query: "BURO" })).toEqual(["none"]);
  expect(() => uids({ status: "closed" })).toThrow('status must be "open"');
});

test("what cannot be read is named in the task, and is no problem of the calendar's events", () => {
  const calendar = tasksOf(["UID:a", "DUE:soon"], ["UID:b", berlin("DUE", "0301"), "RRULE:FREQ=SOMETIMES"]);
  expect(list(calendar).map(({ problem }) => problem)).toEqual([
    expect.stringContaining("SOMETIMES"),
    'DUE "soon" cannot be read.',
  ]);
  expect(calendar.problems).toEqual([]);
});

test("different tasks with one uid, or with none, are all listed", () => {
  const calendar = tasksOf(["SUMMARY:A"], ["SUMMARY:B"], ["SUMMARY:B"], ["UID:", "SUMMARY:C"], ["UID:", "SUMMARY:D"]);
  expect(list(calendar).map(({ title }) => title)).toEqual(["A", "B", "C", "D"]);
});

test("subtasks follow their parents, an urgent one leads its family, and a circle loses nobody", () => {
  const family = ["urgent<child", "alone<gone", "parent", "child<parent", "a<b", "b<a", "self<self"].map((text) => {
    const [uid, parent_uid] = text.split("<");
    return { calendar_id: "c", uid, parent_uid };
  });
  expect(nestTasks(family).map(({ task, depth, lead }) => `${depth} ${task.uid} ${lead.uid}`)).toEqual([
    ...["0 parent urgent", "1 child urgent", "2 urgent urgent", "0 alone alone", "0 b a", "1 a a", "0 self self"],
  ]);
});

test("a task that is never due costs only its own calendar's later tasks", () => {
  const costly = tasksOf([berlin("DUE", "0301"), "RRULE:FREQ=MINUTELY", "EXRULE:FREQ=MINUTELY"]);
  const errors = [];
  const tasks = getTasks([costly, MIXED], { ...VIEW, onError: ({ code }) => errors.push(code) });
  expect([tasks.length, errors]).toEqual([5, ["too_much_work"]]);
});
