import { expect, test } from "vitest";
import { calendarText, setUp } from "../testing/calls.js";

const task = (uid: string, ...lines: string[]): string =>
  ["BEGIN:VTODO", `UID:${uid}`, `SUMMARY:${uid}`, ...lines, "END:VTODO"].join("\r\n");

const FILES = {
  "ics.yaml": "calendars:\n  - { id: home, path: home.ics, write: in_place }\n",
  "home.ics": calendarText(
    task("taxes", "DUE;VALUE=DATE:20270310", "RELATED-TO:taxes"),
    task("receipts", "DUE:soon", "RELATED-TO:taxes"),
    task("forms", "STATUS:COMPLETED", "RELATED-TO:taxes"),
    task("garden", "DUE;VALUE=DATE:20270510"),
  ),
};

test("a list of what is due warns of a task whose due time cannot be read", async () => {
  const { call } = await setUp(FILES);
  expect(await call("list_tasks", { due_before: "friday" })).toMatchObject({
    tasks: [{ uid: "taxes" }],
    warnings: ['home, task "receipts": DUE "soon" cannot be read.'],
  });
});

test("deleting a task counts its subtasks, open or done, but not itself", async () => {
  const { call } = await setUp(FILES);
  expect((await call("delete_task", { uid: "taxes" })).warnings).toEqual(["Its 2 subtasks stay."]);
});
