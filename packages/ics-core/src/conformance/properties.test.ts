import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sized } from "../../../../tests/testing/sizes.js";
import { findConflicts, findFreeTime, getEvent, getOccurrences, IcsError, parseCalendar, Temporal } from "../index.js";
import { summarizeCalendar } from "../query/summary.js";
import { event, wrap } from "../testing/calendars.js";
import { basic, ruleParts, ruleText } from "../testing/random-rules.js";
import { DAY, HOUR, MINUTE } from "../time/civil.js";
import { UTC } from "../time/zone.js";

const ZONES = [
  "Europe/Berlin",
  "America/New_York",
  "Australia/Lord_Howe",
  "America/Santiago",
  "Pacific/Kiritimati",
  "UTC",
];
const MARCH = Date.UTC(2027, 2, 1);
const QUARTER = 15 * MINUTE;
const zone = fc.constantFrom(...ZONES);
const quarters = (fromDays, toDays) =>
  fc.integer({ min: fromDays * 96, max: toDays * 96 }).map((count) => count * QUARTER);
const form = fc.oneof(zone, fc.constantFrom("floating", "date"));

function time(name, wall, kind) {
  if (kind === "date") return `${name};VALUE=DATE:${basic(wall).slice(0, 8)}`;
  return kind === "floating" ? `${name}:${basic(wall)}` : `${name};TZID=${kind}:${basic(wall)}`;
}

const randomEvent = fc
  .record({
    uid: fc.uuid(),
    start: quarters(-60, 45).map((ms) => MARCH + ms),
    kind: form,
    endKind: fc.option(form, { freq: 2 }),
    length: fc.oneof(quarters(0, 0.25), quarters(-1, 4)),
    duration: fc.constantFrom(undefined, undefined, "P1DT2H", "PT45M"),
    rule: fc.option(ruleParts("MONTHLY", "WEEKLY", "DAILY", "HOURLY"), { freq: 3 }),
    count: fc.option(fc.integer({ min: 1, max: 60 }), { freq: 2, nil: undefined }),
    exception: fc.constantFrom("none", "EXDATE", "RDATE", "RECURRENCE-ID", "RECURRENCE-ID;RANGE=THISANDFUTURE"),
    days: fc.nat(28),
    shift: quarters(-9, 9),
    free: fc.boolean(),
  })
  .map(({ uid, start, kind, endKind, length, duration, rule, count, exception, days, shift, free }) => {
    const end = duration ? `DURATION:${duration}` : time("DTEND", start + length, endKind ?? kind);
    const lines = [`UID:${uid}`, time("DTSTART", start, kind), end, `TRANSP:${free ? "TRANSPARENT" : "OPAQUE"}`];
    if (rule) lines.push(`RRULE:${ruleText({ ...rule, BYSECOND: undefined, COUNT: count })}`);
    const later = start + days * DAY;
    if (exception.endsWith("DATE")) lines.push(time(exception, later, kind));
    const override = `UID:${uid}|${time(exception, later, kind)}|${time("DTSTART", later + shift, endKind ?? kind)}|DURATION:PT5H`;
    return event(lines.join("|")) + (exception.startsWith("RECURRENCE") ? event(override) : "");
  });
const randomCalendar = fc.array(randomEvent, { maxLength: 6 }).map((events) => wrap(...events));

test("any window equals that slice of a larger one", () => {
  const property = fc.property(
    randomCalendar,
    zone,
    quarters(0, 40),
    quarters(1 / 96, 9),
    (text, timeZone, offset, length) => {
      const rows = (from, to) =>
        getOccurrences([parseCalendar(text)], { start: new Date(from), end: new Date(to), timeZone }).map(
          ({ id, startMs, endMs }) => ({ id, startMs, endMs }),
        );
      const [from, to] = [MARCH + offset, MARCH + offset + length];
      const slice = rows(MARCH - 90 * DAY, MARCH + 90 * DAY).filter(
        ({ startMs, endMs }) => startMs < to && (endMs > from || startMs >= from),
      );
      expect(rows(from, to)).toEqual(slice);
    },
  );
  fc.assert(property, { seed: 1, numRuns: sized({ quick: 100, full: 400 }) });
});

test("free slots and busy time tile the working hours", () => {
  const hours = fc.constantFrom([9, 17], [0, 24], [1, 4], [22, 6]);
  // Each window holds a clock change of one of the zones.
  const start = fc.constantFrom("2027-03-13", "2027-03-27", "2027-04-03");
  const property = fc.property(
    randomCalendar,
    zone,
    hours,
    start,
    fc.nat(2),
    (text, timeZone, [from, to], start, buffer) => {
      const calendars = [parseCalendar(text)];
      const workingHours = [from, to].map((hour) => `${String(hour).padStart(2, "0")}:00`).join("-");
      const query = { start, days: 3, timeZone, workingHours, workingDays: "mon-sun" };
      const slots = findFreeTime(calendars, { ...query, durationMinutes: 1, bufferMinutes: buffer * 15 });
      const busy = getOccurrences(calendars, { start: "2027-03-10", end: "2027-04-10", timeZone }).filter(
        (found) => found.busy && found.endMs > found.startMs,
      );
      const clock = new Intl.DateTimeFormat("en", { timeZone, hour: "numeric", hourCycle: "h23" });
      const first = Temporal.PlainDate.from(start).toZonedDateTime(timeZone);
      const [startMs, endMs] = [first.epochMilliseconds, first.add({ days: 3 }).startOfDay().epochMilliseconds];
      for (let at = startMs - HOUR; at < endMs + HOUR; at += QUARTER) {
        const hour = Number(clock.format(at));
        const working =
          at >= startMs && at < endMs && (from < to ? hour >= from && hour < to : hour >= from || hour < to);
        const taken = busy.some(
          (found) => at >= found.startMs - buffer * QUARTER && at < found.endMs + buffer * QUARTER,
        );
        const free = slots.filter((slot) => at >= slot.startMs && at < slot.endMs).length;
        if (free !== Number(working && !taken)) expect.fail(`${new Date(at).toISOString()} is in ${free} slots`);
      }
      expect(slots.filter((slot, index) => slot.startMs <= slots[index - 1]?.endMs)).toEqual([]);
    },
  );
  fc.assert(property, { seed: 2, numRuns: sized({ quick: 50, full: 200 }) });
});

test("mutated bytes give a calendar or a typed error", () => {
  const folder = new URL("quirks/", import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ics"));
  const samples = files.map((name) => readFileSync(new URL(name, folder), "latin1"));
  const piece = fc.oneof(
    fc.nat(255).map((code) => String.fromCharCode(code)),
    fc.constantFrom("", "\r\n", "\r\n ", ";", ":", '"', "9999", "0000", "-", "\r\nBEGIN:VEVENT\r\n", "\r\nEND:X\r\n"),
    fc
      .constantFrom(
        "RRULE:FREQ=SECONDLY;INTERVAL=9999",
        "EXRULE:FREQ=DAILY;INTERVAL=2",
        "DURATION:-P999999D",
        "RECURRENCE-ID:99991231",
      )
      .map((line) => `\r\n${line}\r\n`),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), piece), { minLength: 1, maxLength: 4 });
  let answered = 0;
  const property = fc.property(fc.oneof(fc.constantFrom(...samples), randomCalendar), edits, (sample, changes) => {
    const text = changes.reduce(
      (all, [at, cut, insert]) => all.slice(0, at % all.length) + insert + all.slice((at % all.length) + cut),
      sample,
    );
    try {
      const calendar = parseCalendar(Buffer.from(text, "latin1"), { onError: () => {} });
      const query = { start: "2027-03-01", days: 30, timeZone: "Europe/Berlin", onError: () => {} };
      const found = getOccurrences([calendar], query).slice(0, 3);
      const everything = [
        found,
        calendar.problems,
        findFreeTime([calendar], query),
        findConflicts([calendar], query).length,
      ];
      const details = found.map((one) => [
        `${one.start}`,
        one.component().toJSON(),
        getEvent([calendar], { uid: one.ref ?? one.uid }),
      ]);
      expect(JSON.stringify([everything, details, summarizeCalendar(calendar, UTC)])).not.toMatch(/NaN|undefined/);
      answered++;
    } catch (error) {
      if (!(error instanceof IcsError)) throw error;
    }
  });
  const numRuns = sized({ quick: 300, full: 1500 });
  fc.assert(property, { seed: 3, numRuns });
  expect(answered).toBeGreaterThan((numRuns * 2) / 3);
});
