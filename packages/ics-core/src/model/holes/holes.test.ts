import { describe, expect, test } from "vitest";
import {
  exportAgenda,
  findConflicts,
  findFreeTime,
  findMeetingTime,
  getOccurrences,
  parseCalendar,
} from "../../index.js";
import { event, wrap } from "../../testing/calendars.js";
import { resolveWindow } from "../../time/window.js";
import { problemsTouching } from "./warnings.js";

const DAY = { start: "2027-03-08", days: 1, timeZone: "Europe/Berlin" };
const TRIP = "UID:trip|DTSTART:20270301T090000Z|DTEND:2027039T170000Z";

function errorsOf(ask, query = DAY) {
  const errors = [];
  ask({ ...query, onError: (error) => errors.push(error) });
  return errors;
}

const holesIn = (text, options = {}, query = DAY) =>
  errorsOf((full) => findFreeTime([parseCalendar(text, options)], full), query).map(({ message }) => message);
const isHole = (lines, options) => holesIn(wrap(event(`UID:a|${lines}`)), options).length > 0;

const withRange = (times, day = "0208") =>
  event("UID:a|DTSTART:20270201T100000Z|DURATION:PT1H|RRULE:FREQ=WEEKLY") +
  event(`UID:a|RECURRENCE-ID;RANGE=THISANDFUTURE:2027${day}T100000Z|${times}`);

describe("on 8 March 2027", () => {
  test.each([
    "DTSTART:20270301T090000Z|DTEND:2027039T170000Z",
    "DTSTART:20200301T090000Z|DTEND:soon",
    "DTSTART:20200301T090000Z|DTEND:",
    "DTSTART:20201231T090000Z|DTEND:2020109T170000Z",
    "DTSTART:20270301T090000Z|DURATION:P1M",
    "DTSTART:20270308T9:00|DURATION:PT1H",
    "DTSTART:20270301T090000Z|DURATION:PT1H|RRULE:FREQ=MONTHLY;BYMONTHDAY=1,;COUNT=5",
    "DTSTART:20270307T200000Z|DTEND:20270307T263000Z",
    "DTSTART;VALUE=DATE:20270308T10h00|DTEND:20270308T110000Z",
    "DTSTART:20270308T10h00|DTEND:20270309",
    "DTSTART:8 March 2027|DURATION:PT1H",
    "DTSTART:TZID=Europe/Berlin:20270308T090000",
    "DTEND:20270601T100000Z",
    "SUMMARY:No time at all",
    "DTSTART:20270308|DTEND:20270308T100000Z",
    "DTSTART:20270301T090000Z|DTEMD:20270309T100000Z",
    "DTSTART:20270308T090000Z|@@@",
    "DTSTART:20270301T090000Z|DURATION:PT1H|RRULE:FREQ=WEEKLY;BYDAY=MON",
    "DTSTART:20270301T090000Z|DURATION:PT1H|RRULE:FREQ=WEEKLY;BYDAY=MON;COUNT=2",
    "DTSTART:20270302T090000Z|DURATION:PT1H|RRULE:FREQ=WEEKLY;BYDY=MO",
    "DTSTART:20200302T090000Z|DTEND:20200302T1000Z00|RRULE:FREQ=WEEKLY",
    "DTSTART:20200302T090000Z|DURATION:PT1H|RDATE:20270308T9",
    "DTSTART:20200302T090000Z|BEGIN:VALARM|TRIGGER:-PT5M|RRULE:FREQ=DAILY",
    "DTSTART;VALUE=DATE:20270301|DTEND;VALUE=DATE:2027|TRANSP:OPAQUE",
  ])("%s is a hole", (lines) => expect(isHole(lines)).toBe(true));

  test.each([
    "DTSTART:20270309T090000Z|DTEND:soon",
    "DTSTART:20260301T090000Z|DTEND:2026039T170000Z",
    "DTSTART:20270301T090000Z|DTEND:20270305T25:00",
    "DTSTART:20270201T090000Z|DURATION:PT30",
    "DTSTART:20270301T090000Z|DTEND:soon|DURATION:PT1H",
    "DTSTART:20260230T090000Z|DURATION:PT1H",
    "DTSTART:20270310T9:00Z|DURATION:PT1H",
    "DTSTART:soon|DTEND:20270301T100000Z",
    "DTSTART:20270308T090000Z|DTEND:20270308T100000Z|Duration of the tour: 2 hours",
    "DTSTART:20270101T090000Z|DURATION:PT1H|RRULE:FREQ=WHAT;UNTIL=20270301T000000Z",
    "DTSTART:20270101T090000Z|DURATION:PT1H|RRULE:FREQ=WEEKLY;BYDAY=MON;COUNT=5",
    "DTSTART:20270101T090000Z|DTEND:20270101T1000Z00|RRULE:FREQ=MONTHLY;BYMONTHDAY=1;COUNT=2",
    "DTSTART:20270101T090000Z|DURATION:PT1H|RRULE:FREQ=DAILY;COUNT=0|EXDATE:soon|EXRULE:never",
    "DTSTART:20200302T090000Z|DURATION:PT1H|RRULE:FREQ=DAILY|RDATE:20200230T090000Z",
    "DTSTART:20270308|DTEND:20270308T235959",
    "DTSTART;VALUE=DATE:20270301|RRULE:FREQ=LUNAR_YEARLY",
    "DTSTART;VALUE=DATE:2027",
    "DTSTART:soon|TRANSP:TRANSPARENT",
    "DTSTART:soon|STATUS:CANCELLED",
    "DTSTART;TZID=Moon:20270308T090000|DURATION:PT1H",
  ])("%s is none", (lines) => expect(isHole(lines)).toBe(false));

  test("the calendar's settings decide whether it would be busy", () => {
    expect(isHole("DTSTART:soon", { busy: "never" })).toBe(false);
    expect(isHole("DTSTART:soon|ATTENDEE;PARTSTAT=DECLINED:mailto:me@x.org", { me: ["me@x.org"] })).toBe(false);
    expect(isHole("DTSTART;VALUE=DATE:2027", { allDay: "busy" })).toBe(true);
  });

  test.each([
    ["a lost BEGIN", event("UID:a|DTSTART:20270308T090000Z|DURATION:PT1H").replace("BEGIN:VEVENT\r\n", ""), 1],
    ["a lost BEGIN last year", event("UID:a|DTSTART:20260308T090000Z|DURATION:PT1H").replace("BEGIN:V", "BEGN:V"), 0],
    ["a doubled END", `${event("UID:a|DTSTART:20270308T090000Z")}END:VEVENT\r\n`, 0],
    ["a broken period", "BEGIN:VFREEBUSY\r\nFREEBUSY:20270308T090000Z/PT\r\nEND:VFREEBUSY\r\n", 1],
    ["a negative period", "BEGIN:VFREEBUSY\r\nFREEBUSY:20270308T090000Z/-PT1H\r\nEND:VFREEBUSY\r\n", 1],
    ["an outdated broken event", event("UID:a|DTSTART:soon") + event("UID:a|SEQUENCE:1|DTSTART:20270101T090000Z"), 0],
    ["a newer broken event", event("UID:a|SEQUENCE:1|DTSTART:soon") + event("UID:a|DTSTART:20270101T090000Z"), 1],
    ["a broken end of all later instances", withRange("DTSTART:20270208T120000Z|DTEND:20270208T13h"), 1],
    ["a broken start of all later instances", withRange("DTSTART:20270208T12h|DURATION:PT1H"), 1],
    ["a broken end of instances from April", withRange("DTSTART:20270405T120000Z|DTEND:soon", "0405"), 0],
    ["a broken id of all later instances", withRange("DTSTART:20270208T120000Z|DURATION:PT1H", "208"), 1],
    ["25 broken events", event("DTSTART:soon").repeat(25), 11],
  ])("%s gives its number of errors", (_, text, count) => expect(holesIn(wrap(text))).toHaveLength(count));
});

test("the message says how to accept the hole, and doing so ends the errors and the warnings", () => {
  expect(holesIn(wrap(event(TRIP)))).toEqual([
    'The event "trip" may take time in this window, and cannot be placed. Line 6: DTEND "2027039T170000Z" cannot be ' +
      'read. It is ignored. Mend the event, or accept the gap with ignore: ["trip"] on its calendar.',
  ]);
  for (const text of [wrap(event(TRIP)), wrap(event("DTSTART:soon")), wrap(event(`UID:${"0".repeat(150)}`))]) {
    const ignore = JSON.parse(/ignore: (\[.*\])/.exec(holesIn(text)[0])[1]);
    expect(holesIn(text, { ignore })).toEqual([]);
    expect(problemsTouching(parseCalendar(text), resolveWindow(DAY))).toHaveLength(1);
    expect(problemsTouching(parseCalendar(text, { ignore }), resolveWindow(DAY))).toEqual([]);
  }
});

test("queries about busy time tell onError, and no query throws", () => {
  const calendars = [parseCalendar(wrap(event(TRIP)), { id: "work" })];
  const asks = {
    free: (query) => findFreeTime(calendars, query),
    meeting: (query) => findMeetingTime([{ name: "me", calendars }], query),
    conflicts: (query) => findConflicts(calendars, query),
    busy: (query) => exportAgenda(calendars, { ...query, format: "ics", busyOnly: true }),
    freebusy: (query) => exportAgenda(calendars, { ...query, format: "freebusy" }),
  };
  for (const ask of Object.values(asks)) {
    expect(errorsOf(ask)).toMatchObject([{ code: "unreadable_event", calendarId: "work" }]);
    expect(() => ask(DAY)).not.toThrow();
  }
  expect(errorsOf((query) => getOccurrences(calendars, query))).toEqual([]);
});

describe("an event that a higher SEQUENCE hides", () => {
  const version = (sequence, start, rest = "") =>
    event(`UID:a|SEQUENCE:${sequence}|DTSTART:${start}|DURATION:PT1H${rest}`);
  const ID = "|RECURRENCE-ID:20270301T090000Z";

  test.each([
    ["at another time", version(0, "20270308T090000Z") + version(1, "20270601T090000Z"), 1],
    ["as an override", version(0, "20270308T090000Z", ID) + version(1, "20270601T090000Z", ID), 1],
    ["as a series", version(0, "20270301T090000Z", "|RRULE:FREQ=WEEKLY") + version(1, "20270301T090000Z"), 1],
    ["at the same time", version(0, "20270308T090000Z") + version(1, "20270308T090000Z", "|SUMMARY:New"), 0],
    ["by its cancellation", version(0, "20270308T090000Z") + version(1, "20270308T090000Z", "|STATUS:CANCELLED"), 0],
    ["the day after", version(0, "20270309T090000Z") + version(1, "20270308T090000Z"), 0],
  ])("%s draws its number of warnings", (_, text, count) => {
    expect(problemsTouching(parseCalendar(wrap(text)), resolveWindow(DAY))).toHaveLength(count);
  });
});
