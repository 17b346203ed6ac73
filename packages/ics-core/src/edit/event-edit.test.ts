import { describe, expect, test } from "vitest";
import {
  createEvent,
  deleteEvent,
  excludeOccurrence,
  getOccurrences,
  markDone,
  moveOccurrence,
  parseCalendar,
  updateEvent,
} from "../index.js";
import { calendarOf, event, wrap, YEAR_2027 } from "../testing/calendars.js";
import { AT, agenda, linesOf, textOf } from "./testing/edits.js";

const U = { ...AT, uid: "u" };
const DAY = "DTSTART;VALUE=DATE:20270308";

test("an update touches only its own lines, and the stamps", () => {
  const lines = (title, stamp, tail) =>
    `UID:u|dtstart:20270308T0900| 00Z||no colon|${title}|DTSTAMP:${stamp}|${tail}BEGIN:VALARM|SUMMARY:Ring|END:VALARM`;
  const result = updateEvent(calendarOf(lines("SUMMARY;LANGUAGE=de:Alt", "20200101T000000Z", "")), {
    ...U,
    title: "Neu",
  });
  expect(textOf(result)).toBe(wrap(event(lines("SUMMARY;LANGUAGE=de:Neu", "20270101T120000Z", "SEQUENCE:1|"))));
});

test("empty values clear fields, with the copies that apps would prefer", () => {
  const calendar = calendarOf(
    `UID:u|${DAY}|DESCRIPTION:a|X-ALT-DESC:<p>a|LOCATION:b|ATTENDEE:mailto:a@example.com|BEGIN:VALARM|TRIGGER:-PT5M|END:VALARM`,
  );
  const result = updateEvent(calendar, { ...U, description: "", location: "", attendees: [], reminderMinutes: [] });
  expect(linesOf(result, /DESC|LOCATION|ATTENDEE|VALARM/)).toEqual([]);
});

test("Outlook's own marks follow a change of kind or of busy state", () => {
  const calendar = calendarOf(
    "UID:u|DTSTART;TZID=Tokyo Standard Time:20270308T000000|DTEND;TZID=Tokyo Standard Time:20270309T000000|X-MICROSOFT-CDO-ALLDAYEVENT:TRUE|X-MICROSOFT-CDO-BUSYSTATUS:FREE",
  );
  expect(agenda(moveOccurrence(calendar, { ...U, newStart: "2027-03-10" }))).toEqual(["03-10"]);
  const timed = updateEvent(calendar, { ...U, start: "2027-03-10T00:00", end: "2027-03-11T00:00" });
  expect([timed.event.allDay, timed.event.busy]).toEqual([false, true]);
});

test("a moved flight keeps both of its zones and its length", () => {
  const calendar = calendarOf(
    "UID:u|DTSTART;TZID=Europe/Berlin:20270308T100000|DTEND;TZID=America/New_York:20270308T130000",
  );
  expect(linesOf(moveOccurrence(calendar, { ...U, newStart: "2027-03-20" }), /TZID/)).toEqual([
    "DTSTART;TZID=Europe/Berlin:20270320T100000",
    "DTEND;TZID=America/New_York:20270320T140000",
  ]);
});

test("a reminder that stays behind is reported", () => {
  const calendar = calendarOf(`UID:u|${DAY}|BEGIN:VALARM|TRIGGER;VALUE=DATE-TIME:20270307T090000Z|END:VALARM`);
  expect(moveOccurrence(calendar, { ...U, newStart: "2027-03-20" }).warnings[0]).toContain("fixed time");
});

test("done records the time", () => {
  const result = markDone(calendarOf(`UID:u|${DAY}`), U);
  expect([result.event.done, linesOf(result, /DONE/)]).toEqual([true, ["X-ICS-DONE:20270101T120000Z"]]);
});

describe("identity", () => {
  const names = (calendar) => getOccurrences([calendar], YEAR_2027).map(({ ref, uid }) => ref ?? uid);

  test("a delete takes outdated and unreadable copies along", () => {
    const calendar = calendarOf(`UID:u|${DAY}`, `UID:u|${DAY}|SEQUENCE:2`, "UID:u|DTSTART:soon");
    expect(textOf(deleteEvent(calendar, U))).toBe(wrap());
  });

  test("editing one of the events that share a uid keeps the others in view", () => {
    const calendar = calendarOf(`UID:u|${DAY}|SUMMARY:A`, `UID:u|${DAY}|SUMMARY:A`, `UID:u|${DAY}|SUMMARY:B`);
    const [uid] = names(calendar);
    const result = updateEvent(calendar, { ...AT, uid, title: "C" });
    expect([agenda(result), result.uid, result.event.uid]).toEqual([["03-08 C", "03-08 B"], uid, uid]);
    expect(agenda(deleteEvent(calendar, { ...AT, uid }))).toEqual(["03-08 B"]);
  });

  test("a derived uid outlasts a change of title, also beside a lookalike", () => {
    const calendar = calendarOf(`${DAY}|SUMMARY:A`, `${DAY}|SUMMARY:A`);
    const result = updateEvent(calendar, { ...AT, uid: names(calendar)[0], title: "B" });
    expect([names(result.calendar), agenda(result)]).toEqual([names(calendar), ["03-08 B", "03-08 A"]]);
  });
});

describe("attendees", () => {
  const mine = (...events) => parseCalendar(wrap(...events.map(event)), { me: ["me@example.com"] });
  const meeting = (organizer) =>
    mine(
      `UID:u|${DAY}|RRULE:FREQ=DAILY|ORGANIZER:mailto:${organizer}@example.com|ATTENDEE:mailto:me@example.com|ATTENDEE;PARTSTAT=ACCEPTED:mailto:ana@example.com`,
    );

  test("new ones are kept from a server's mail until that is asked for", () => {
    const quiet = createEvent(mine(), {
      ...U,
      title: "T",
      start: "2027-03-08",
      attendees: ["Li, Bo <bo@example.com>"],
    });
    expect(linesOf(quiet, /mailto/)).toEqual([
      "ORGANIZER:mailto:me@example.com",
      'ATTENDEE;CN="Li, Bo";PARTSTAT=NEEDS-ACTION;RSVP=TRUE;SCHEDULE-AGENT=CLIENT:mailto:bo@example.com',
    ]);
    expect(linesOf(updateEvent(quiet.calendar, { ...U, title: "U", notifyAttendees: true }), /AGENT/)).toEqual([]);
  });

  test("those whom a server invited keep their lines, since it would send them a cancellation", () => {
    const result = updateEvent(meeting("me"), { ...U, attendees: ["ANA@example.com"] });
    expect(linesOf(result, /^ATTENDEE/)).toEqual(["ATTENDEE;PARTSTAT=ACCEPTED:mailto:ana@example.com"]);
    expect(result.warnings[0]).toContain('removes "me@example.com"');
  });

  test("an event that gains an organizer has none of its attendees invited", () => {
    const listed = mine(`UID:u|${DAY}|ATTENDEE:mailto:ana@example.com`);
    const result = updateEvent(listed, { ...U, attendees: ["ana@example.com", "bo@example.com"] });
    expect(linesOf(result, /^ATTENDEE.*SCHEDULE-AGENT=CLIENT/)).toHaveLength(2);
  });

  test("the later half of a split stays with the guests that a server has invited", () => {
    const result = updateEvent(meeting("me"), { ...U, occurrence: "2027-03-10", scope: "following", title: "T" });
    expect([linesOf(result, /ana@/).length, linesOf(result, /AGENT/)]).toEqual([2, []]);
  });

  test("some can be added and removed, in every occurrence, and the others keep their answers", () => {
    const moved = updateEvent(meeting("me"), { ...U, occurrence: "2027-03-10", addAttendees: ["cy@example.com"] });
    const result = updateEvent(moved.calendar, {
      ...U,
      addAttendees: ["bo@example.com"],
      removeAttendees: ["ME@example.com", "x@example.com"],
    });
    expect(linesOf(result, /^ATTENDEE/).map((line) => line.replace(/.*?(ACCEPTED)?:mailto:(\w+)@.*/, "$2$1"))).toEqual([
      "anaACCEPTED",
      "bo",
      "anaACCEPTED",
      "cy",
      "bo",
    ]);
    expect(result.warnings).toEqual(['"x@example.com" was not among the attendees.']);
  });

  test("they are asked again when they are told of another time", () => {
    const change = (fields) =>
      linesOf(updateEvent(meeting("me"), { ...U, scope: "all", notifyAttendees: true, ...fields }), /ana@/)[0];
    expect([change({ title: "T" }), change({ start: "2027-03-09" })]).toEqual([
      expect.stringContaining("ACCEPTED"),
      expect.stringContaining("NEEDS-ACTION"),
    ]);
  });

  test("without my address they have no organizer, which draws a warning", () => {
    const { warnings } = createEvent(parseCalendar(wrap()), {
      ...U,
      title: "T",
      start: "2027-03-08",
      attendees: ["bo@example.com"],
    });
    expect(warnings).toEqual([expect.stringContaining("no organizer")]);
  });

  test.each([
    ["ana", { title: "T" }, []],
    ["ana", { reminderMinutes: 5 }, []],
    ["me", { reminderMinutes: 5, busy: false, categories: ["A"] }, []],
    ["me", { title: "T" }, ["SEQUENCE:1"]],
  ])("in a meeting of %s, %j writes %j", (organizer, fields, lines) => {
    expect(linesOf(updateEvent(meeting(organizer), { ...U, ...fields }), /^SEQUENCE/)).toEqual(lines);
  });

  test("somebody else's meeting changes only for me, and gets no mark", () => {
    const result = excludeOccurrence(meeting("ana"), { ...U, occurrence: "2027-03-09" });
    expect(result.warnings[0]).toContain("Only your copy changes");
    expect(linesOf(result, /AGENT/)).toEqual([]);
  });
});
