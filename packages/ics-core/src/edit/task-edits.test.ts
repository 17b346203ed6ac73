import { expect, test } from "vitest";
import { bytesOf, parseCalendar } from "../model/calendar.js";
import { getOccurrences } from "../query/occurrences.js";
import { getTasks } from "../query/tasks.js";
import { berlin, tasksOf, VIEW } from "../testing/tasks.js";
import { createTask, deleteTask, updateTask } from "./task-edits.js";

const T = { ...VIEW, uid: "t" };
const textOf = (calendar) => new TextDecoder().decode(bytesOf(calendar));
const update = (calendar, fields) => updateTask(calendar, { ...T, ...fields });

/** The due times that completing a task again and again goes through. */
function duesOf(start) {
  const dues = [];
  for (
    let { calendar, task } = update(start, {});
    !task.done && dues.length < 12;
    { calendar, task } = update(calendar, { done: true })
  )
    dues.push(task.due);
  return dues;
}

test.each([
  ["RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,SU;COUNT=7"],
  ["RRULE:FREQ=MONTHLY;COUNT=5"],
  ["RRULE:FREQ=MONTHLY;BYDAY=MO,TU;BYSETPOS=-1;COUNT=4"],
  ["RRULE:FREQ=MONTHLY;RSCALE=GREGORIAN;SKIP=BACKWARD;COUNT=5"],
  ["RRULE:FREQ=DAILY;INTERVAL=20;UNTIL=20270601T000000Z"],
  ["RRULE:FREQ=WEEKLY;COUNT=5", berlin("EXDATE", "0207"), berlin("EXDATE", "0228")],
  ["RRULE:FREQ=WEEKLY;COUNT=3", berlin("RDATE", "0203")],
  ["RRULE:FREQ=WEEKLY;COUNT=2", "RRULE:FREQ=MONTHLY;COUNT=3"],
])("completing goes through the instances that an event has with %s", (...lines) => {
  const calendar = tasksOf([berlin("DUE", "0131"), ...lines]);
  const event = parseCalendar(textOf(calendar).replaceAll("VTODO", "VEVENT").replace("DUE", "DTSTART"));
  const starts = getOccurrences([event], { ...VIEW, start: "2027-01-01", days: 700 }).map((it) => it.toJSON().start);
  expect([duesOf(calendar), starts.length > 2]).toEqual([starts, true]);
});

test("completing moves both dates, lowers COUNT, and keeps every other line", () => {
  const kept = ["X-APPLE-SORT-ORDER:7", "RELATED-TO;RELTYPE=SIBLING:s"];
  const before = tasksOf([
    berlin("DTSTART", "0322"),
    berlin("DUE", "0323"),
    "RRULE:FREQ=WEEKLY;COUNT=3",
    "PERCENT-COMPLETE:50",
    ...kept,
  ]);
  const stamp = ["SEQUENCE:1", "DTSTAMP:20270310T110000Z"];
  const after = tasksOf([
    berlin("DTSTART", "0329"),
    berlin("DUE", "0330"),
    "RRULE:FREQ=WEEKLY;COUNT=2",
    ...kept,
    ...stamp,
  ]);
  expect(textOf(update(before, { done: true }).calendar)).toBe(textOf(after));
});

const WEEKLY = [berlin("DUE", "0301"), "RRULE:FREQ=WEEKLY;COUNT=4"];
const doneOn = (day) => [berlin("RECURRENCE-ID", day), "STATUS:COMPLETED"];
const days = (calendar) => duesOf(calendar).map((due) => due.slice(5, 10));

test("a task with Thunderbird's overrides is completed, put off and reopened at its open instance", () => {
  const calendar = tasksOf(WEEKLY, doneOn("0301"), [berlin("RECURRENCE-ID", "0315"), berlin("DUE", "0317")]);
  expect(days(calendar)).toEqual(["03-08", "03-17", "03-22"]);
  expect(days(update(tasksOf(WEEKLY, doneOn("0301")), { due: "2027-03-09T09:00" }).calendar)).toEqual([
    "03-09",
    "03-16",
    "03-23",
  ]);
  const finished = tasksOf(WEEKLY, ...["0301", "0308", "0315", "0322"].map(doneOn));
  expect(days(update(finished, { done: false }).calendar)).toEqual(["03-22"]);
});

test("new times apply before a completion in the same edit", () => {
  expect(update(tasksOf(WEEKLY), { due: "2027-03-03", done: true }).task).toMatchObject({
    due: "2027-03-10",
    done: false,
  });
});

test("a change to what already is so changes nothing", () => {
  const calendar = tasksOf([...WEEKLY, "SUMMARY:A", "PRIORITY:3"]);
  expect(
    update(calendar, { title: "A", priority: 3, due: "2027-03-01T09:00", done: false, parentUid: "" }).changed,
  ).toBe(false);
  expect(update(tasksOf(["STATUS:COMPLETED"]), { done: true }).changed).toBe(false);
});

test("a new start leaves the due time that a duration gave", () => {
  const { task } = update(tasksOf([berlin("DTSTART", "0301"), "DURATION:P2D"]), { start: "2027-03-02T09:00" });
  expect(task.due).toBe("2027-03-03T09:00:00+01:00");
});

test("creating and deleting a task gives the old bytes back, its zone gone too", () => {
  const before = tasksOf(["UID:other"]);
  const { calendar, uid } = createTask(before, { ...VIEW, title: "T", due: "friday 17:00" });
  expect(textOf(calendar)).toContain("BEGIN:VTIMEZONE");
  expect(textOf(deleteTask(calendar, { ...VIEW, uid }).calendar)).toBe(textOf(before));
});

test("a task without a uid keeps its derived one when its title changes", () => {
  const calendar = tasksOf(["UID:", "SUMMARY:A"]);
  const uid = /derived-\w+/.exec(JSON.stringify(getTasks([calendar])))[0];
  expect(update(calendar, { uid, title: "B" }).task).toMatchObject({ uid, title: "B" });
});

test.each([
  [[berlin("DTSTART", "0305")], { due: "2027-03-01" }, "due before it starts"],
  [[], { rrule: "FREQ=DAILY" }, "needs a due time"],
  [WEEKLY, { due: "" }, "needs a due time"],
  [[], { reminderMinutes: 5 }, "needs a time to count from"],
  [[], { title: " " }, "needs a title"],
  [[], { priority: 10 }, "from 1, the highest, to 9"],
  [[], { parentUid: "t" }, "subtask of itself"],
  [[berlin("DUE", "0301"), "RRULE:FREQ=SOMETIMES"], { done: true }, "SOMETIMES"],
  [["DUE:soon", berlin("DTSTART", "0301")], { start: "today" }, "DUE cannot be read"],
  [[...WEEKLY, berlin("EXDATE", "0303")], { due: "2027-03-03T09:00" }, "would not have the times"],
])("%j refuses %j", (lines, fields, message) => {
  expect(() => update(tasksOf(lines), fields)).toThrow(message);
});

test("a line that cannot be read survives other edits, and can be replaced", () => {
  const calendar = tasksOf(["DUE:soon"]);
  expect(textOf(update(calendar, { title: "A", done: true }).calendar)).toContain("DUE:soon");
  expect(textOf(update(calendar, { due: "" }).calendar)).not.toContain("DUE");
  expect(update(calendar, { due: "friday" }).task.due).toBe("2027-03-12");
});
