import { expect, test } from "vitest";
import { readDeclaration } from "../compare/plan/declaration.js";
import { declaredView, writeDeclared } from "../compare/plan/write-declared.js";
import { getEvent, updateEvent } from "../index.js";
import { essentialsOf, meaningOf } from "../model/meaning.js";
import { calendarOf } from "../testing/calendars.js";
import { AT } from "./testing/edits.js";

const withAlarms = (...alarms: string[]) =>
  calendarOf(
    `UID:u|SUMMARY:U|DTSTART:20270308T090000Z|DURATION:PT1H|${alarms.map((lines) => `BEGIN:VALARM|${lines}|END:VALARM`).join("|")}`,
  );
const alarmsOf = ({ calendar }) =>
  getEvent([calendar], { uid: "u" }).alarms?.map(({ action, trigger }) => `${action} ${trigger}`);
const remind = (calendar, reminderMinutes) => updateEvent(calendar, { ...AT, uid: "u", reminderMinutes });

const OTHERS = [
  ["ACTION:EMAIL|TRIGGER;RELATED=END:-PT15M", "email -PT15M", "a mail 15 minutes before the end"],
  ["ACTION:EMAIL|TRIGGER:-PT1H", "email -PT1H", "a mail 60 minutes before the start"],
  ["ACTION:DISPLAY|TRIGGER:PT1M", "display PT1M", "an alarm 1 minute after the start"],
  ["ACTION:AUDIO|TRIGGER;RELATED=END:PT0S", "audio PT0S", "an alarm at the end"],
  ["TRIGGER:-PT9M|REPEAT:2|DURATION:PT3M", "display -PT9M", "a repeating alarm 9 minutes before the start"],
  ["TRIGGER;VALUE=DATE-TIME:20270307T090000Z", "display 20270307T090000Z", 'an alarm at "20270307T090000Z"'],
];

test.each(OTHERS)("setting reminders keeps %s, and says so", (lines, kept, named) => {
  const result = remind(withAlarms("ACTION:DISPLAY|TRIGGER:-PT5M", lines, "ACTION:AUDIO|TRIGGER:-P1D"), 15);
  expect(alarmsOf(result)).toEqual([kept, "display -PT15M"]);
  expect(result.warnings).toEqual([
    `The event keeps ${named}, which a number of minutes cannot express. To remove every alarm, clear the reminders.`,
  ]);
  expect(remind(result.calendar, 15)).toMatchObject({ changed: false, warnings: result.warnings });
});

test("a mail at a time that is asked for is that reminder", () => {
  expect(remind(withAlarms("ACTION:EMAIL|TRIGGER:-PT1H"), 60)).toMatchObject({ changed: false, warnings: [] });
});

test("clearing the reminders removes every alarm", () => {
  const result = remind(withAlarms(...OTHERS.map(([lines]) => lines)), []);
  expect([alarmsOf(result), result.warnings]).toEqual([undefined, []]);
});

test("a declaration replaces every alarm, so that the next plan is empty", () => {
  const live = withAlarms(...OTHERS.map(([lines]) => lines), "TRIGGER:-PT10M|X-APPLE-DEFAULT-ALARM:TRUE");
  const event = readDeclaration(
    { id: "u", title: "U", start: "2027-03-08T09:00", reminders: ["10m"] },
    "UTC",
    undefined,
  );
  const { calendar } = writeDeclared(live, [{ uid: "u", event }], { nowMs: 0 });
  expect(alarmsOf({ calendar })).toEqual(["display -PT10M"]);
  expect(essentialsOf(meaningOf(calendar, "u"))).toEqual(essentialsOf(meaningOf(declaredView([event], {}), "u")));
});
