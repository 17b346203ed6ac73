import { describe, expect, test } from "vitest";
import { getEvent, getOccurrences, parseCalendar } from "../index.js";
import { calendarOf, event, spans, wrap, YEAR_2027 } from "../testing/calendars.js";
import { namedZone } from "../time/named-zones.js";
import { parseDuration } from "../time/values.js";

// More files of the kinds in reports/.

const codes = (calendar) => calendar.problems.map(({ code }) => code);
const starts = (calendar) => spans(calendar).map((span) => span.split("/")[0]);
const definition = (tzid, winter, summer, [spring, autumn] = ["BYDAY=-1SU;BYMONTH=3", "BYDAY=-1SU;BYMONTH=10"]) =>
  [
    `BEGIN:VTIMEZONE|TZID:${tzid}`,
    `BEGIN:STANDARD|DTSTART:16010101T020000|TZOFFSETFROM:${summer}|TZOFFSETTO:${winter}|RRULE:FREQ=YEARLY;${autumn}|END:STANDARD`,
    `BEGIN:DAYLIGHT|DTSTART:16010101T010000|TZOFFSETFROM:${winter}|TZOFFSETTO:${summer}|RRULE:FREQ=YEARLY;${spring}|END:DAYLIGHT`,
    "END:VTIMEZONE|",
  ]
    .join("|")
    .replaceAll("|", "\r\n");

describe("a TZID", () => {
  const inJuly = (tzid) => event(`UID:a|DTSTART;TZID="${tzid}":20270705T100000`);

  test.each([
    ["GMT", "+0000", "+0100", "09:00"],
    ["MST", "-0700", "-0600", "16:00"],
    ["CET", "+0100", "+0100", "09:00"],
    ["EST", "-0500", "-0500", "15:00"],
    ["Japan", "+0000", "+0000", "01:00"],
    ["Europe/Berlin", "+0100", "+0100", "08:00"],
  ])("%s, defined as %s and %s, is the file's own only if it is an abbreviation", (tzid, winter, summer, utc) => {
    const calendar = parseCalendar(wrap(definition(tzid, winter, summer), inJuly(tzid)));
    expect([starts(calendar), codes(calendar)]).toEqual([[`2027-07-05T${utc}Z`], []]);
  });

  test.each([
    ["17:00", ["PST", "pdt", "PT", "PST/PDT", "Pacific", "Pacific Time", "US-Pacific", "Pacific Time (US & Canada)"]],
    ["16:00", ["MST", "MDT", "Mountain Time"]],
    ["15:00", ["CST", "CDT", "Central", "Central Standard Time 2"]],
    ["14:00", ["EST", "EDT", "ET", "Eastern", "Eastern Standard Time1", "America/New York", "America/NewYork"]],
    ["13:00", ["AST", "Atlantic Time"]],
    ["18:00", ["AKDT", "Alaska"]],
    ["09:00", ["GMT Standard Time (1)", "Dublin, Edinburgh, Lisbon, London"]],
    ["08:00", ["Europe/Berlin (CEST)", "TZID=Europe/Berlin", "Europe-Berlin", "Europe/Berlin_1", "Europe/Berln"]],
    ["08:00", ["GMT+01:00 Amsterdam, Berlin", "Brussels / Copenhagen / Madrid", "'Europe/Paris'", "Europe/Rome/"]],
    ["04:30", ["Asia/Kolkata;VALUE=DATE-TIME", "India Standard Time;VALUE=DATE-TIME", "IndiaStandardTime"]],
    ["15:00", ["Etc/GMT+5;VALUE=DATE-TIME"]],
    ["14:00", ["New York", "New_York", "Eastern Time - New York"]],
    ["17:00", ["Mountain Time - Arizona", "Los Angeles"]],
    ["08:00", ["Amsterdam Berlin Bern Rome", "Sarajevo/Warsaw/Zagreb", "W._Europe_Standard_Time_1"]],
  ])("without a definition puts 10:00 at %s UTC, and is a problem: %s", (utc, tzids) => {
    for (const tzid of tzids) {
      const calendar = parseCalendar(wrap(inJuly(tzid)));
      expect([tzid, starts(calendar), codes(calendar)]).toEqual([tzid, [`2027-07-05T${utc}Z`], ["unknown_zone"]]);
    }
  });

  test.each(["BST", "IST", "Office time", "Pacific/Nowhere", "Central European", "Europe/Atlantis", "London/Tokyo"])(
    "%s names no one place, so it floats",
    (tzid) => expect(starts(parseCalendar(wrap(inJuly(tzid))))).toEqual(["2027-07-05T10:00Z"]),
  );

  test.each([
    "DTSTART:20270705T100000|DTEND;TZID=Europe/Berlin:20270705T110000",
    "DTSTART:20270705T080000Z|DTEND:20270705T090000",
    "DTSTART:20270705T080000|DTEND:20270705T090000Z",
  ])("on one of %s holds for both, whatever the file's zone", (times) => {
    const calendar = parseCalendar(wrap("X-WR-TIMEZONE:Asia/Tokyo\r\n", event(`UID:a|${times}`)));
    expect(spans(calendar)).toEqual(["2027-07-05T08:00Z/2027-07-05T09:00Z"]);
  });
});

test.each([
  ["DTSTART;VALUE=DATE:20270308T000000Z", "2027-03-08/2027-03-08"],
  ["DTSTART;TZID=Asia/Tokyo;VALUE=DATE:20270308T000000|DURATION:P2D", "2027-03-08/2027-03-09"],
  ["DTSTART;VALUE=DATE:20270308T000000|DTEND;VALUE=DATE:20270310", "2027-03-08/2027-03-09"],
  ["DTSTART:20270308T|DTEND:2027-03-09T::Z", "2027-03-08/2027-03-08"],
  ["DTSTART;VALUE=DATE:20270308T000000|DTEND;VALUE=DATE:20270308T120000", "2027-03-08T00:00Z/2027-03-08T12:00Z"],
  ["DTSTART:20270308T000000|DTEND:20270309T000000", "2027-03-08T00:00Z/2027-03-09T00:00Z"],
])("%s is %s", (times, span) => expect(spans(calendarOf(`UID:a|${times}`))).toEqual([span]));

describe("a local midnight in UTC", () => {
  const midnight = (zone, day, shiftMs = 0) =>
    new Date(namedZone(zone).toInstant(Date.UTC(2027, 2, day)) + shiftMs).toISOString().replace(/[-:]|\.000/g, "");
  const series = (frequency, rest) => `UID:a|DTSTART;VALUE=DATE:20270308|RRULE:FREQ=${frequency};${rest}`;
  const days = (head, ...events) => starts(parseCalendar(wrap(head, ...events.map(event)))).map((day) => +day.slice(8));
  const moved = (id) => `UID:a|RECURRENCE-ID:${id}|DTSTART;VALUE=DATE:20270330`;
  const DATE_LINE = ["Pacific/Kiritimati", "Pacific/Pago_Pago"];
  const ZONES = ["UTC", "Europe/Berlin", "Asia/Kathmandu", "Pacific/Auckland", "Pacific/Chatham", "America/St_Johns"];

  test.each([...ZONES, "Pacific/Honolulu", ...DATE_LINE])("names its day in a weekly series from %s", (zone) => {
    expect(days("", series("WEEKLY", `UNTIL=${midnight(zone, 15)}`))).toEqual([8, 15]);
    expect(days("", series("WEEKLY", `COUNT=3|EXDATE:${midnight(zone, 15)}`))).toEqual([8, 22]);
    expect(days("", series("WEEKLY", "COUNT=3"), moved(midnight(zone, 15)))).toEqual([8, 22, 30]);
  });

  test.each([
    ...[...ZONES, "Pacific/Honolulu"].map((zone) => [zone, ""]),
    ...DATE_LINE.map((zone) => [zone, `X-WR-TIMEZONE:${zone}\r\n`]),
  ])("names its day in a daily series from %s", (zone, head) => {
    expect(days(head, series("DAILY", `UNTIL=${midnight(zone, 10)}`))).toEqual([8, 9, 10]);
    expect(days(head, series("DAILY", `UNTIL=${midnight(zone, 10, -1000)}`))).toEqual([8, 9]);
    expect(days(head, series("DAILY", `COUNT=3|EXDATE:${midnight(zone, 9)}`))).toEqual([8, 10]);
    expect(days(head, series("DAILY", "COUNT=3"), moved(midnight(zone, 9)))).toEqual([8, 10, 30]);
  });

  test.each(DATE_LINE)("names its day in a daily series that starts at midnight in %s", (zone) => {
    const start = `DTSTART;TZID=${zone}:20270308T000000|X-MICROSOFT-CDO-ALLDAYEVENT:TRUE`;
    const rule = `RRULE:FREQ=DAILY;UNTIL=${midnight(zone, 11)}|EXDATE:${midnight(zone, 9)}`;
    expect(days("", `UID:a|${start}|${rule}`)).toEqual([8, 10, 11]);
  });
});

describe("an override", () => {
  const MASTER = "UID:a|DTSTART;TZID=America/New_York:20270308T200000|RRULE:FREQ=DAILY;COUNT=3";
  const moved = (rest) => `UID:a|DTSTART:20270401T120000Z|${rest}`;

  test.each([":20270309T000000Z", ":20270309T000000", ":20270309T050000Z", ";TZID=Asia/Tokyo:20270309T000000"])(
    "at the midnight %s replaces that day's instance",
    (id) => {
      const calendar = calendarOf(MASTER, moved(`RECURRENCE-ID${id}`));
      expect(starts(calendar)).toEqual(["2027-03-09T01:00Z", "2027-03-11T01:00Z", "2027-04-01T12:00Z"]);
    },
  );

  test("at a midnight that is an instance replaces that one", () => {
    const master = MASTER.replace("T200000", "T190000");
    expect(starts(calendarOf(master, moved("RECURRENCE-ID:20270310T000000Z")))).not.toContain("2027-03-10T00:00Z");
  });

  test.each([
    [2, ["changed"]],
    [1, ["excluded"]],
  ])("of an excluded instance with SEQUENCE %i against 1 is %s", (sequence, kinds) => {
    const calendar = calendarOf(
      `${MASTER}|SEQUENCE:1|EXDATE:20270310T010000Z`,
      moved(`RECURRENCE-ID:20270310T010000Z|SEQUENCE:${sequence}`),
    );
    expect(getEvent([calendar], { uid: "a" }).exceptions.map(({ kind }) => kind)).toEqual(kinds);
  });
});

test.each([
  ["BYMONTHDAY=8", 1],
  ["BYMONTHDAY=9", 11],
  ["BYMONTHDAY=8,9", 20],
  ["BYMONTHDAY=8;BYHOUR=9", 10],
])("a yearly rule from 8 March with %s fires %i times in its first year", (parts, count) => {
  expect(spans(calendarOf(`UID:a|DTSTART:20270308T090000Z|RRULE:FREQ=YEARLY;${parts}`))).toHaveLength(count);
});

test.each([
  [90, ["PT1H30M", "P1H30M", "pt90m", "PT1.5H", "PT1,5H", "P0Y0M0DT1H30M0S", "1H30M", "PT1H 30M", "01:30", "1:30:00"]],
  [90, ["90 minutes", "1 hour 30 min", "1.5 hrs", "P0D90M", "+PT5400S"]],
  [90, ["PT1H30", "1h30", "PT 1 H 30 M", "1 hour and 30 minutes", "1hr30min", '"PT90M"', "PT90M;"]],
  [1440, ["PT1D", "P1DT", "1 day", "P0W1D", "PT1D0H0M"]],
  [720, ["P0.5D"]],
  [-15, ["-PT15M", "PT-15M"]],
  [undefined, ["P1M", "P1Y", "PT30", "3600", "PT1H3", "P", "PT", "soon", "PT1H-30M", "1 month", "P1Y2M3D"]],
  [undefined, ["P 1 M", "PT1 5M", "PT0", "PT2H3M0", "P1D12"]],
])("these durations are %s minutes: %s", (minutes, texts) => {
  for (const text of texts) {
    const duration = parseDuration(text);
    expect([text, duration && duration.days * 1440 + duration.ms / 60_000]).toEqual([text, minutes]);
  }
});

test.each([
  [";ENCODING=QUOTED-PRINTABLE:Gr=C3=BC=|=C3=9Fe aus=| K=C3=B6ln=0D=0AEnde", "Grüße aus Köln\nEnde"],
  [";CHARSET=ISO-8859-1;ENCODING=quoted-printable:Caf=E9 f=FCr 5 =80", "Café für 5 €"],
  [";CHARSET=windows-1251;QUOTED-PRINTABLE:=CC=E8=F0", "Мир"],
  [";ENCODING=QUOTED-PRINTABLE;CHARSET=none:M=C3=| BCll=|Note: bring bags", "MüllNote: bring bags"],
  [";ENCODING=QUOTED-PRINTABLE:A stray =", "A stray "],
  [":a=C3=BC=", "a=C3=BC="],
])("SUMMARY%s is %j", (rest, title) => {
  const calendar = calendarOf(`UID:a|SUMMARY${rest}|DTSTART:20270308T090000Z`);
  expect([getOccurrences([calendar], YEAR_2027)[0].title, codes(calendar)]).toEqual([title, []]);
});

test("only a VCALENDAR whose one METHOD is CANCEL cancels its events", () => {
  const part = (uid, ...methods) =>
    wrap(...methods.map((method) => `METHOD:${method}\r\n`), event(`UID:${uid}|DTSTART:20270308T090000Z`));
  const calendar = parseCalendar(part("a", "cancel") + part("b", "PUBLISH", "CANCEL") + part("c", "REQUEST"));
  const all = getOccurrences([calendar], { ...YEAR_2027, includeCancelled: true });
  expect(all.map(({ status }) => status)).toEqual(["cancelled", undefined, undefined]);
});

test("input that stops in the first line of a second VCALENDAR is cut off", () => {
  for (let length = 1; length <= "BEGIN:VCALENDAR\r\n".length; length++)
    expect(() => parseCalendar(wrap() + wrap().slice(0, length))).toThrow(/cut off/);
  expect(parseCalendar(`${wrap()}Bye`).problems).toEqual([]);
});
