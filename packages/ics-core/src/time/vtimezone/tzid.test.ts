import fc from "fast-check";
import { expect, test } from "vitest";
import { parseCalendar, Temporal } from "../../index.js";
import { calendarOf, event, spans, wrap } from "../../testing/calendars.js";
import { DAY, MINUTE } from "../civil.js";
import { ianaZone, namedZone } from "../named-zones.js";
import { WINDOWS_ZONES } from "../windows-table.js";

test("conversions around clock changes agree with Temporal", () => {
  const zones = fc.constantFrom(
    "Europe/Dublin",
    "Australia/Lord_Howe",
    "Pacific/Apia",
    "Africa/Casablanca",
    "America/Sao_Paulo",
  );
  const property = fc.property(zones, fc.nat(16_000), fc.integer({ min: -8, max: 8 }), (name, day, quarters) => {
    const change = Temporal.Instant.fromEpochMilliseconds(day * DAY)
      .toZonedDateTimeISO(name)
      .getTimeZoneTransition("next");
    const plain = change.toPlainDateTime().add({ minutes: 15 * quarters });
    const zone = ianaZone(name);
    expect(zone.toInstant(Date.parse(`${plain}Z`))).toBe(plain.toZonedDateTime(name).epochMilliseconds);
    expect(zone.offsetMsAt(change.epochMilliseconds)).toBe(change.offsetNanoseconds / 1e6);
    expect(zone.offsetMsAt(change.epochMilliseconds - MINUTE)).toBe(
      change.subtract({ minutes: 1 }).offsetNanoseconds / 1e6,
    );
  });
  fc.assert(property, { seed: 4, numRuns: 150 });
});

test("the runtime knows the zone of every Windows name", () => {
  expect(Object.values(WINDOWS_ZONES).filter((name) => !ianaZone(name))).toEqual([]);
});

test.each([
  ["(UTC+01:00) Amsterdam, Berlin, Bern, Rom, Stockholm, Wien", "10:00", []],
  ["(GMT-05:00) Eastern Time (US & Canada)", "16:00", []],
  ["(UTC) Dublin, Edinburgh, Lisbon, London", "11:00", []],
  ["(GMT) Greenwich Mean Time : Dublin, Edinburgh", "11:00", []],
  ["(UTC) Coordinated Universal Time", "12:00", []],
  ["(UTC-07:00) Chihuahua, La Paz, Mazatlan", "19:00", []],
  ["(UTC+05:45) Somewhere new", "06:15", ["unknown_zone"]],
  ["GMT+02:00", "10:00", ["unknown_zone"]],
  ["tzone://Microsoft/Utc", "12:00", []],
  ["europe/berlin", "10:00", []],
  ["Pacific Daylight Time", "19:00", []],
  ["BST", "12:00", ["unknown_zone"]],
  ["constructor", "12:00", ["unknown_zone"]],
])("noon in July in the unquoted zone %s is %s UTC", (tzid, time, problems) => {
  const calendar = calendarOf(`UID:a|DTSTART;TZID=${tzid};VALUE=DATE-TIME:20270701T120000`);
  expect(spans(calendar)[0]).toContain(`T${time}Z/`);
  expect(calendar.problems.map(({ code }) => code)).toEqual(problems);
});

test("a TZID on a rule does not swallow the rule", () => {
  expect(spans(calendarOf("UID:a|DTSTART:20270701|RRULE;TZID=Eastern:FREQ=DAILY;COUNT=5"))).toHaveLength(5);
});

test("each VCALENDAR of a file has its own definition of a name", () => {
  const part = (uid, offset) =>
    wrap(
      event(`UID:${uid}|DTSTART;TZID=Office:20270701T120000`),
      `BEGIN:VTIMEZONE\nTZID:Office\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETTO:${offset}\nEND:STANDARD\nEND:VTIMEZONE\n`,
    );
  expect(spans(parseCalendar(part("a", "+0300") + part("b", "-0130"))).map((span) => span.slice(11, 16))).toEqual([
    "09:00",
    "13:30",
  ]);
});

test.each([
  ["Europe/Berln", "Europe/Berlin"],
  ["new york", "America/New_York"],
  ["PST", "America/Los_Angeles"],
  ["Mumbai", "Asia/Kolkata"],
])("the mistyped zone %s gets a suggestion", (typed, meant) => {
  expect(() => namedZone(typed)).toThrow(`Unknown time zone "${typed}". Did you mean "${meant}"?`);
});
