import fc from "fast-check";
import ICAL from "ical.js";
import { describe, expect, test } from "vitest";
import { parseCalendar } from "../../model/calendar.js";
import { itemOf, uidsOf } from "../../model/item.js";
import { readComponent } from "../../syntax/component.js";
import { contentLine, escapeText } from "../../syntax/content-line.js";
import { readProperty, unescapeText } from "../../syntax/property.js";
import { event, wrap } from "../../testing/calendars.js";
import { DAY, HOUR } from "../civil.js";
import { formatBasic } from "../format.js";
import { ianaZone } from "../named-zones.js";
import { definedZone } from "./defined-zone.js";
import { clockChanges, writeTimeZone } from "./write-zone.js";

const encode = (text) => new TextEncoder().encode(text);
const year = (number) => Date.UTC(number, 0, 1);

test("any text and parameter read back from one line of short folds", () => {
  const text = fc.string({ unit: fc.constantFrom(..."an \t\n\\;,:\"^'é€😀"), maxLength: 200, size: "max" });
  const property = fc.property(text, text, (name, value) => {
    const line = contentLine("SUMMARY", { CN: name }, escapeText(value));
    const read = readProperty(encode(line), 0);
    expect([read.parameters.get("CN"), unescapeText(read.value)]).toEqual([name, value]);
    expect(read.end).toBe(encode(line).length - 2);
    for (const fold of line.split("\r\n")) expect(encode(fold).length).toBeLessThanOrEqual(75);
  });
  fc.assert(property, { seed: 1 });
});

test("neither a name, a parameter nor a raw value can start a line", () => {
  expect(contentLine("URL", { A: "x\rB:\0" }, "a\r\nEND:VEVENT\v")).toBe('URL;A="x^nB:":a\\nEND:VEVENT\r\n');
  expect(() => contentLine("A\nB", {}, "")).toThrow("no iCalendar name");
});

test("formatBasic writes the three forms", () => {
  const wall = Date.UTC(2027, 2, 8, 14);
  expect(["date", "local", "utc"].map((form) => formatBasic(wall, form))).toEqual([
    "20270308",
    "20270308T140000",
    "20270308T140000Z",
  ]);
});

describe("writeTimeZone", () => {
  const ZONES =
    `Europe/Berlin Europe/Dublin Europe/Moscow America/New_York America/Sao_Paulo America/Santiago America/Nuuk
    America/Havana Africa/Cairo Africa/Casablanca Asia/Gaza Asia/Jerusalem Asia/Tehran Asia/Kolkata Australia/Lord_Howe
    Pacific/Apia Pacific/Chatham Antarctica/Troll`.split(/\s+/);

  test.each(process.env.ICS_ALL_ZONES ? Intl.supportedValuesOf("timeZone") : ZONES)("%s is right for ever", (name) => {
    const text = writeTimeZone(name, year(2005));
    const runtime = ianaZone(name);
    const ours = definedZone(name, readComponent(encode(text), { start: 0, end: text.length }));
    const theirs = new ICAL.Timezone(new ICAL.Component(ICAL.parse(text)));
    const changes = [
      ...clockChanges(runtime, year(2005), year(2110)),
      ...clockChanges(runtime, year(2400), year(2412)),
    ];
    const instants = [year(2005), year(2500), ...changes.map(({ wall, fromMs }) => wall - fromMs)];
    const around = instants.flatMap((ms, index) => (index === 0 ? [ms] : [ms - 1000, ms, ms + 20 * DAY]));
    expect(around.map((ms) => ours.offsetMsAt(ms))).toEqual(around.map((ms) => runtime.offsetMsAt(ms)));

    // ical.js is an hour off within a change, and expands the rules anew for each later year that it is asked about.
    const near = instants.filter((ms) => ms < year(2110)).flatMap((ms) => [ms + 4 * HOUR, ms - 4 * HOUR]);
    for (const ms of near.sort((a, b) => b - a)) {
      const time = ICAL.Time.fromDateTimeString(new Date(runtime.toWall(ms)).toISOString().slice(0, 19));
      expect(theirs.utcOffset(time) * 1000, `${time}`).toBe(runtime.offsetMsAt(ms));
    }
  });

  test("a steady zone is two yearly rules, with or without an end", () => {
    const text = writeTimeZone("Europe/Berlin", year(2027));
    expect(text.match(/^(?:RRULE|RDATE|DTSTART).*/gm)).toEqual([
      "DTSTART:20261025T030000",
      "RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU",
      "DTSTART:20270328T020000",
      "RRULE:FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU",
    ]);
    expect(writeTimeZone("Europe/Berlin", year(2027), year(2028))).toBe(text);
  });
});

test("an item has its events and their zones, and no METHOD", () => {
  const zone = writeTimeZone("Europe/Berlin", year(2027));
  const master = event("UID:a|DTSTART;TZID=Europe/Berlin:20270308T090000|RRULE:FREQ=DAILY|SUMMARY:fol| ded");
  const override = event("UID:a|RECURRENCE-ID:20270309T080000Z|DTSTART:20270309T100000Z");
  const other = event("UID:b|DTSTART:20270308");
  const calendar = parseCalendar(encode(wrap("METHOD:PUBLISH\r\n", zone, master, other, override)));
  expect(uidsOf(calendar).map((uid) => [uid, new TextDecoder().decode(itemOf(calendar, uid).bytes)])).toEqual([
    ["a", wrap(zone, master, override)],
    ["b", wrap(other)],
  ]);
});
