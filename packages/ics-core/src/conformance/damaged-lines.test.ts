import fc from "fast-check";
import { expect, test } from "vitest";
import { sized } from "../../../../tests/testing/sizes.js";
import { findFreeTime, parseCalendar } from "../index.js";
import { event, wrap } from "../testing/calendars.js";

const SEED = Number(process.env.ICS_FIRST_SEED ?? 11);
const BERLIN = "TZID=Europe/Berlin";
const ALARM = "BEGIN:VALARM|ACTION:DISPLAY|TRIGGER:-PT10M|END:VALARM";

/** Each of these takes time in the week of 8 March 2027. */
const BUSY = [
  `UID:a|SUMMARY:Zoned|DTSTART;${BERLIN}:20270309T100000|DTEND;${BERLIN}:20270309T113000`,
  "UID:a|SUMMARY:UTC|DTSTART:20270309T100000Z|DURATION:PT2H30M|STATUS:CONFIRMED",
  `UID:a|SUMMARY:Long|DTSTART;${BERLIN}:20270301T090000|DURATION:P10DT12H`,
  "UID:a|SUMMARY:Trip|DTSTART:20261228T090000Z|DTEND:20270310T170000Z",
  "UID:a|SUMMARY:Away|DTSTART;VALUE=DATE:20270305|DTEND;VALUE=DATE:20270311|TRANSP:OPAQUE",
  `UID:a|${ALARM}|DTSTART:20270104T090000Z|DTEND:20270104T100000Z|RRULE:FREQ=WEEKLY;COUNT=25;BYDAY=MO,WE`,
  `UID:a|DTSTART;${BERLIN}:20250110T090000|DURATION:PT45M|RRULE:FREQ=MONTHLY;BYMONTHDAY=10,12;UNTIL=20270401T000000Z`,
  "UID:a|DTSTART:20260104T090000Z|DTEND:20260104T100000Z|RDATE:20260504T090000Z,20270309T090000Z",
]
  .map((lines) => event(lines))
  .concat(
    event("UID:a|SEQUENCE:1|DTSTART:20270201T090000Z|DURATION:PT1H|RRULE:FREQ=WEEKLY") +
      event("UID:a|SEQUENCE:2|RECURRENCE-ID:20270315T090000Z|DTSTART:20270311T140000Z|DTEND:20270311T150000Z"),
    "BEGIN:VFREEBUSY\r\nFREEBUSY;FBTYPE=BUSY:20270309T090000Z/PT1H,20270310T090000Z/20270310T120000Z\r\nEND:VFREEBUSY\r\n",
  );

// What RFC 5545 allows, written without the product's own readers.
const DATE = String.raw`\d{4}(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])`;
const TIME = String.raw`${DATE}T(?:[01]\d|2[0-4])[0-5]\d[0-6]\dZ?`;
const LENGTH = String.raw`P(?:\d+W|\d+D|(?:\d+D)?T(?=\d)(?:\d+H)?(?:\d+M)?(?:\d+S)?)`;
const DAY = String.raw`[+-]?\d*(?:MO|TU|WE|TH|FR|SA|SU)`;
const PART = String.raw`FREQ=[A-Z]+LY|COUNT=\d+|UNTIL=(?:${TIME}|${DATE})|BYDAY=${DAY}(?:,${DAY})*|BYMONTHDAY=-?\d+(?:,-?\d+)*`;
const PERIOD = `${TIME}/(?:${TIME}|${LENGTH})`;
const PARAMETERS = '(?:;[A-Z0-9-]+=[^";:]*)*';
const VALID = new RegExp(
  `^(?:${[
    `(?:DTSTART|DTEND|RECURRENCE-ID)(?:${PARAMETERS}:${TIME}|;VALUE=DATE:${DATE})`,
    `RDATE:(?:${PERIOD}|${TIME}|${DATE})(?:,(?:${TIME}|${DATE}))*`,
    `DURATION:[+-]?${LENGTH}`,
    `RRULE:(?:${PART})(?:;(?:${PART}))*`,
    `FREEBUSY${PARAMETERS}:${PERIOD}(?:,${PERIOD})*`,
    "(?:UID|SEQUENCE|X-[A-Z-]*):.*",
    // An indented line continues the one before it.
    "[ \t].*",
  ].join("|")})$`,
  "i",
);
/** Lines that RFC 5545 forbids, and that we read on purpose because producers write them. See docs/semantics.md. */
const READ_ON_PURPOSE = new RegExp(
  `^(?:${[
    `(?:RRULE|RDATE|RECURRENCE-ID|TRANSP|FREEBUSY)${PARAMETERS}:`,
    `RDATE:${DATE}T`,
    "DATE:.*",
    `RRULE:(?:${PART})(?:;(?:${PART}))*(?:;|;COUNT=)?`,
    String.raw`DURATION:P?T?-?T?(?:\d+(?:[.,]\d+)?[WDHMS]T?)+(?:(?<=H)\d\d)?[";]?`,
    String.raw`(?:DTSTART|DTEND|RDATE)${PARAMETERS}:(?:${TIME},)?${DATE}T\d{4}(?:\d\d)?(?:[+-]\d\d(?:\d\d)?)?Z?`,
    `RDATE:${TIME},`,
    `FREEBUSY${PARAMETERS}:${PERIOD},`,
  ].join("|")})$`,
  "i",
);

const DAMAGE = {
  delete: (line, at) => line.slice(0, at) + line.slice(at + 1),
  replace: (line, at, char) => line.slice(0, at) + char + line.slice(at + 1),
  insert: (line, at, char) => line.slice(0, at) + char + line.slice(at),
  swap: (line, at) => line.slice(0, at) + line.charAt(at + 1) + line.charAt(at) + line.slice(at + 2),
  cut: (line, at) => line.slice(0, Math.max(1, at)),
};

function freeMinutes(text, onError) {
  const query = { start: "2027-03-08", days: 7, timeZone: "America/New_York", durationMinutes: 1, onError };
  const slots = findFreeTime([parseCalendar(text, { onError })], { ...query, workingHours: "all 00:00-24:00" });
  return slots.map(({ startMs, endMs }) => [startMs, endMs]);
}

test("a damaged line never frees an event's time while the answer is complete", { timeout: 300_000 }, () => {
  const draws = fc.record({
    lines: fc.constantFrom(...BUSY.map((text) => text.trim().split("\r\n"))),
    row: fc.nat(1000),
    at: fc.nat(1000),
    kind: fc.constantFrom(...Object.keys(DAMAGE)),
    char: fc.constantFrom(...'0179xTZ:;=,-/ "\u00e9\u0000'),
  });
  const silent = new Set();
  let reported = 0;
  const numRuns = sized({ quick: 2000, full: 60_000 });
  for (const { lines, row, at, kind, char } of fc.sample(draws, { seed: SEED, numRuns, unbiased: true })) {
    const index = row % lines.length;
    const line = DAMAGE[kind](lines[index], at % lines[index].length, char);
    const textOf = (all) => wrap(`${all.join("\r\n")}\r\n`, event("UID:z|DTSTART:20200101T090000Z"));
    const before = freeMinutes(textOf(lines), () => expect.unreachable());
    const errors = [];
    const after = freeMinutes(textOf(lines.with(index, line)), (error) => errors.push(error));
    const gains = after.some(([start, end]) => !before.some(([from, to]) => from <= start && end <= to));
    if (!gains) continue;
    if (errors.length > 0) reported++;
    else if (!VALID.test(line) && !READ_ON_PURPOSE.test(line.replace(" ", ""))) silent.add(line);
  }
  expect([...silent]).toEqual([]);
  expect(reported).toBeGreaterThan(numRuns / 10);
});
