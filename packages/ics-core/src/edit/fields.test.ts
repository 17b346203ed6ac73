import { expect, test } from "vitest";
import { createEvent, createTask, getEvent, updateEvent, updateTask } from "../index.js";
import { calendarOf } from "../testing/calendars.js";
import { AT, agenda, linesOf, mondays, override, textOf } from "./testing/edits.js";

const series = (lines = "") => mondays(`RRULE:FREQ=WEEKLY;COUNT=3${lines}`, override("0322", "0322T1100"));
const update = (calendar, fields) => updateEvent(calendar, { ...AT, uid: "s", ...fields });
const days = (result) => agenda(result).map((line) => line.slice(0, 5));

test("a new series has its exceptions and overrides, and a retry is harmless", () => {
  const lists = { exceptions: ["2027-03-08"], overrides: [{ occurrence: "2027-03-15", start: "2027-03-16" }] };
  const fields = { ...AT, ...lists, uid: "u", title: "T", start: "2027-03-08T14:00", rrule: "FREQ=WEEKLY;COUNT=3" };
  const result = createEvent(calendarOf(), fields);
  expect([days(result), result.event.toJSON().start]).toEqual([["03-16", "03-22"], "2027-03-16T14:00:00+01:00"]);
  expect(createEvent(result.calendar, fields).changed).toBe(false);
});

test("an update sets the exceptions, and adds overrides", () => {
  const result = update(series("|EXDATE;TZID=Europe/Berlin:20270329T090000"), {
    exceptions: ["2027-03-15", "2027-03-16"],
    overrides: [{ occurrence: "2027-03-29", title: "Last" }],
  });
  expect(agenda(result)).toEqual(["03-22 11:00-12:00 S", "03-29 09:00-10:00 Last"]);
  expect(days(update(result.calendar, { exceptions: [] }))).toEqual(["03-15", "03-22", "03-29"]);
  expect(update(result.calendar, { exceptions: ["2027-03-15"] }).changed).toBe(false);
});

test.each([
  [{}, []],
  [{ occurrence: "2027-03-15" }, ["03-22", "03-29"]],
  [{ occurrence: "2027-03-22" }, ["03-15", "03-29"]],
  [{ occurrence: "2027-03-22", scope: "following" }, ["03-15"]],
])("a status cancels %j", (target, left) => {
  expect(days(update(series(), { ...target, status: "cancelled" }))).toEqual(left);
});

test("another status brings a cancelled event or series back", () => {
  for (const calendar of [series(), mondays("LOCATION:Here")]) {
    const cancelled = update(calendar, { status: "cancelled", sequence: 7 });
    expect([agenda(cancelled), linesOf(cancelled, /^SEQUENCE/)[0]]).toEqual([[], "SEQUENCE:7"]);
    expect(agenda(update(cancelled.calendar, { status: "confirmed" }))).toEqual(agenda({ calendar }));
  }
});

test("a guest who is listed gets the new role and keeps the answer, and a first organizer invites nobody", () => {
  const calendar = mondays("ATTENDEE;PARTSTAT=ACCEPTED:mailto:a@example.com");
  const result = update(calendar, {
    organizer: "Me <me@example.com>",
    attendees: [{ email: "A@example.com", role: "chair" }],
  });
  expect(linesOf(result, /mailto/)).toEqual([
    "ATTENDEE;ROLE=CHAIR;SCHEDULE-AGENT=CLIENT;PARTSTAT=ACCEPTED:mailto:a@example.com",
    "ORGANIZER;CN=Me:mailto:me@example.com",
  ]);
  expect(result.warnings).toEqual([]);
});

test("properties and alarms are set, stay as they are when set again, and are cleared", () => {
  const fields = { properties: { "X-A": "new", "X-B": "" }, alarms: [{ minutesBefore: 5, description: "Go" }] };
  const result = update(mondays("X-A:old|X-B:old|X-C:old"), fields);
  expect(linesOf(result, /^(?:X-|TRIGGER)/)).toEqual(["X-C:old", "X-A:new", "TRIGGER:-PT5M"]);
  expect(update(result.calendar, fields).changed).toBe(false);
  expect(linesOf(update(result.calendar, { alarms: [] }), /VALARM/)).toEqual([]);
});

test("what getEvent gives can be handed back with one change", () => {
  const alarm = "BEGIN:VALARM|ACTION:EMAIL|TRIGGER;RELATED=END:-PT1H|ATTENDEE:mailto:a@example.com|END:VALARM";
  const lines = `|STATUS:TENTATIVE|ORGANIZER;CN="Me":MAILTO:me@example.com|EXDATE;TZID=Europe/Berlin:20270329T090000|${alarm}`;
  const { rrule: _, ...details } = getEvent([series(lines)], { ...AT, uid: "s" });
  const [whole, alone] = [details, {}].map((rest) =>
    update(series(lines), { ...rest, busy: undefined, location: "B", scope: "all" }),
  );
  expect(textOf(whole)).toBe(textOf(alone));
});

test("allDay needs a start when it changes the event", () => {
  const calendar = mondays("LOCATION:Here");
  expect(agenda(update(calendar, { allDay: true, start: "2027-03-16T09:00" }))).toEqual(["03-16 S"]);
  expect(update(calendar, { allDay: false }).changed).toBe(false);
  expect(() => update(calendar, { allDay: true })).toThrow("give the start too");
});

test("a task is updated with the same fields", () => {
  const { calendar } = createTask(calendarOf(), {
    ...AT,
    uid: "t",
    title: "T",
    due: "2027-03-01T09:00",
    rrule: "FREQ=MONTHLY",
  });
  const change = (fields) => updateTask(calendar, { ...AT, uid: "t", ...fields });
  expect(change({ exceptions: ["2027-03-01"] }).task.due).toBe("2027-04-01T09:00:00+02:00");
  expect(change({ status: "completed" }).task.due).toBe("2027-04-01T09:00:00+02:00");
  expect(change({ status: "cancelled" }).task).toMatchObject({ done: true, cancelled: true });
  expect(
    linesOf(change({ organizer: "me@example.com", url: "https://example.com/", sequence: 5 }), /^(?:ORG|URL|SEQ)/),
  ).toHaveLength(3);
  expect(() => change({ overrides: [{ occurrence: "2027-04-01" }] })).toThrow("only when creating");
});

test("a copy of what getEvent gives leaves out what cannot be written, and says so", () => {
  const details = getEvent([series("|ORGANIZER:nobody|URL:/a b|STATUS:TENTATIVE")], { ...AT, uid: "s" });
  const copy = createEvent(calendarOf(), { ...AT, ...details });
  expect(agenda(copy)).toEqual(agenda({ calendar: series() }));
  expect(copy.event.status).toBe("tentative");
  expect(copy.warnings.map((text) => text.split(".")[0])).toEqual(["The copy has no organizer", "The copy has no url"]);
  expect(update(series("|ORGANIZER:nobody|URL:/a b"), { ...details, title: "U", scope: "all" }).changed).toBe(true);
});
