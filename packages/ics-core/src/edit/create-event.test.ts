import fc from "fast-check";
import ICAL from "ical.js";
import { expect, test } from "vitest";
import { createEvent, deleteEvent, getEvent, parseCalendar, updateEvent } from "../index.js";
import { calendarOf, codeOf, wrap } from "../testing/calendars.js";
import { AT, agenda, linesOf, textOf } from "./testing/edits.js";

const create = (fields, calendar = calendarOf()) =>
  createEvent(calendar, { ...AT, title: "T", start: "2027-03-08T14:00", ...fields });

test("a timed event is written in the zone whatever its offset, and says what was assumed", () => {
  const result = create({ start: "2027-03-08T08:00-05:00" });
  expect(linesOf(result, /^DT/)).toEqual([
    "DTSTAMP:20270101T120000Z",
    "DTSTART;TZID=Europe/Berlin:20270308T140000",
    "DTEND;TZID=Europe/Berlin:20270308T150000",
  ]);
  expect(result.assumed).toEqual(["the zone is Europe/Berlin", "it lasts 60 minutes", "it is busy"]);
});

test.each(["Europe/Berlin", "UTC", "+05:30"])(
  "ical.js finds the right instant from the file alone, in %s",
  (timeZone) => {
    const file = new ICAL.Component(ICAL.parse(textOf(create({ start: "2027-07-08T12:00Z", timeZone }))));
    const start = file.getFirstSubcomponent("vevent").getFirstPropertyValue("dtstart");
    expect(start.toJSDate().toISOString()).toBe("2027-07-08T12:00:00.000Z");
  },
);

test("the end of an all-day event is its last day", () => {
  const result = create({ start: "2027-03-27", end: "2027-03-29" });
  expect(linesOf(result, /^DTEND/)).toEqual(["DTEND;VALUE=DATE:20270330"]);
  expect(result.event.toJSON()).toMatchObject({ start: "2027-03-27", end: "2027-03-29", busy: false });
});

test("a skipped time is refused, and a repeated one is reported or kept to its pass", () => {
  expect(() => create({ start: "2027-03-28T02:30" })).toThrow("such as 2027-03-28T03:30:00+02:00");
  const first = create({ start: "2027-10-31T02:30", durationMinutes: 45 });
  expect(first.warnings[0]).toContain("The first is taken");
  expect(first.event.toJSON()).toMatchObject({ start: "2027-10-31T02:30:00+02:00", end: "2027-10-31T02:15:00+01:00" });
  expect(create({ start: "2027-10-31T02:30+01:00" }).event.toJSON().start).toBe("2027-10-31T02:30:00+01:00");
});

test.each([
  ["2027-03-08T14:00", "freq=weekly;until=20270405", "FREQ=WEEKLY;UNTIL=20270405T215959Z"],
  ["2027-03-08T14:00", "RRULE:UNTIL=20270405T140000;FREQ=WEEKLY", "FREQ=WEEKLY;UNTIL=20270405T120000Z"],
  ["2027-03-08", "FREQ=WEEKLY;UNTIL=20270405T235959Z", "FREQ=WEEKLY;UNTIL=20270405"],
])("from %s, %s is written %s", (start, rrule, written) => {
  expect(linesOf(create({ start, rrule }), /^RRULE/)).toEqual([`RRULE:${written}`]);
});

test.each([
  [{ rrule: "FREQ=WEEKLY;INTERVAL=2;BYDAY=TU" }, "The first date that fits is Tue 2027-03-09T14:00"],
  [{ rrule: "FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30" }, "has no dates at all"],
  [{ rrule: "FREQ=DAILY;UNTIL=20270301" }, "ends before its start"],
  [{ rrule: "FREQ=DAILY;COUNT=2;UNTIL=20280301" }, "both COUNT and UNTIL"],
  [{ rrule: "FREQ=DAILY;COUNT=0" }, "is not understood"],
  [{ rrule: "FREQ=DAILY\nSUMMARY:x" }, "cannot be read"],
  [{ start: "2027-03-08", rrule: "FREQ=HOURLY" }, "no times of day"],
  [{ end: "2027-03-08T13:00" }, "Give a later end"],
  [{ end: "2027-03-09" }, "Give two times, or two dates"],
  [{ end: "2027-03-08T15:00", durationMinutes: 5 }, "not both"],
  [{ title: "a\u001b[2J" }, "U+001B"],
  [{ title: " " }, "needs a title"],
  [{ attendees: ["ana"] }, "no email address"],
  [{ uid: "a\nb" }, "one line"],
  [{ now: undefined }, "Pass now"],
])("%j is refused", (fields, message) => {
  expect(() => create(fields)).toThrow(message);
});

test("any text reads back as the same value, in both parsers", () => {
  const texts = fc.string({
    unit: fc.constantFrom(...'an \t\n\\;,:"é😀\u2028', "END:VEVENT"),
    maxLength: 120,
    size: "max",
  });
  const property = fc.property(texts, (text) => {
    const result = create({ start: "2027-03-08", title: `x${text}`, description: `${text}x` });
    expect([result.event.title, result.event.description]).toEqual([`x${text}`, `${text}x`]);
    const read = new ICAL.Component(ICAL.parse(textOf(result))).getFirstSubcomponent("vevent");
    expect(read.getFirstPropertyValue("description")).toBe(`${text}x`);
  });
  fc.assert(property, { seed: 2 });
});

test("a retry with the same uid is harmless, and other content is a conflict", () => {
  const fields = { uid: "u", rrule: "FREQ=DAILY;COUNT=2", attendees: ["Ana <ana@example.com>"], reminderMinutes: 10 };
  const first = create(fields);
  const again = create({ ...fields, now: "2027-01-02" }, first.calendar);
  expect([again.changed, textOf(again), again.event.uid]).toEqual([false, textOf(first), "u"]);
  expect(() => create({ ...fields, location: "Here" }, first.calendar)).toThrow(
    expect.objectContaining({ code: "uid_exists", class: "conflict" }),
  );
});

test("without a uid, the same event twice is two events", () => {
  expect(agenda(create({}, create({}).calendar))).toHaveLength(2);
});

test("an added zone widens for an earlier event, narrows again, and goes with its last event", () => {
  const first = create({ uid: "a" });
  const second = create({ uid: "b", start: "1990-09-30T14:00" }, first.calendar);
  expect(textOf(second)).toContain("RDATE:19900930T030000");
  const back = deleteEvent(second.calendar, { ...AT, uid: "b" });
  expect(textOf(back)).toBe(textOf(first));
  expect(textOf(deleteEvent(back.calendar, { ...AT, uid: "a" }))).toBe(wrap());
});

test("a definition of the file's own that is wrong for the series draws a warning", () => {
  const zone =
    "BEGIN:VTIMEZONE|TZID:Europe/Berlin|BEGIN:STANDARD|DTSTART:19700101T000000|TZOFFSETFROM:+0100|TZOFFSETTO:+0100|END:STANDARD|END:VTIMEZONE|";
  const calendar = parseCalendar(wrap(zone.replaceAll("|", "\r\n")));
  expect(create({}, calendar).warnings).toEqual([]);
  expect(create({ rrule: "FREQ=WEEKLY" }, calendar).warnings[0]).toContain("own VTIMEZONE");
});

test("a version guards against a change in between", () => {
  const { calendar } = create({ uid: "u" });
  const { version: ifVersion } = getEvent([calendar], { uid: "u" });
  const renamed = updateEvent(calendar, { ...AT, uid: "u", title: "U", ifVersion });
  expect(codeOf(() => deleteEvent(renamed.calendar, { ...AT, uid: "u", ifVersion }))).toBe("version_mismatch");
});
