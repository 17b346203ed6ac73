import fc from "fast-check";
import { expect, test } from "vitest";
import { findMeetingTime } from "../../index.js";
import { calendarOf } from "../../testing/calendars.js";

// The oracle counts in minutes since 1970, and knows zones only through Intl.
const ZONES = [
  "UTC",
  "Europe/Berlin",
  "Europe/London",
  "America/New_York",
  "America/St_Johns",
  "Asia/Kolkata",
  "Asia/Kathmandu",
  "Australia/Lord_Howe",
];
/** A plain week, and the days around the clock changes of America, Europe and Lord Howe. */
const FIRST_DAYS = ["2027-01-11", "2027-03-13", "2027-03-27", "2027-04-02", "2027-10-30", "2027-11-06"];
const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const SPAN = 3 * 1440;

const clocks = new Map(
  ZONES.map((timeZone) => [
    timeZone,
    { format: new Intl.DateTimeFormat("sv", { timeZone, dateStyle: "short", timeStyle: "short" }), offsets: new Map() },
  ]),
);

function wallAt(zone, minute) {
  const { format, offsets } = clocks.get(zone);
  const half = minute - (minute % 30);
  if (!offsets.has(half))
    offsets.set(half, Date.parse(`${format.format(half * 60_000).replace(" ", "T")}Z`) / 60_000 - half);
  return minute + offsets.get(half);
}

const iso = (minute) => new Date(minute * 60_000).toISOString();
const basic = (minute) => iso(minute).replace(/[-:]|\.000/g, "");
const weekdayAt = (wall) => WEEKDAYS[(Math.floor(wall / 1440) + 3) % 7];
const whole = (min, max) => fc.integer({ min, max });

const person = fc.record({
  zone: fc.constantFrom(...ZONES),
  optional: fc.boolean(),
  // No clock change falls on these bounds, where a repeated time would have two meanings.
  from: fc.oneof(fc.constant(0), whole(4 * 60, 11 * 60)),
  to: fc.oneof(fc.constant(1440), whole(13 * 60, 23 * 60)),
  days: fc.subarray(WEEKDAYS, { minLength: 4 }),
  events: fc.array(
    fc.record({
      offset: whole(-600, SPAN + 600),
      length: whole(1, 400),
      travel: fc.constantFrom(0, 0, 25, 200),
      free: fc.constantFrom(false, false, true),
    }),
    { maxLength: 10 },
  ),
});

const scenario = fc.record({
  first: fc.constantFrom(...FIRST_DAYS).map((date) => Date.parse(date) / 60_000),
  zone: fc.constantFrom(...ZONES),
  people: fc
    .array(person, { minLength: 1, maxLength: 5 })
    .map(([host, ...rest]) => [{ ...host, optional: false }, ...rest]),
  duration: whole(5, 300),
  buffer: fc.constantFrom(0, 10, 45),
  step: fc.constantFrom(5, 15, 25, 30, 60),
  elapsed: whole(-100, 1000),
  notice: fc.constantFrom(0, 90),
});

function participantOf({ zone, optional, from, to, days, events }, index, first) {
  const clock = (minute) => (minute === 1440 ? "24:00" : iso(minute).slice(11, 16));
  const written = events.map(
    ({ offset, length, travel, free }, uid) =>
      `UID:${uid}|DTSTART:${basic(first + offset)}|DURATION:PT${length}M|X-APPLE-TRAVEL-DURATION:PT${travel}M` +
      `|TRANSP:${free ? "TRANSPARENT" : "OPAQUE"}`,
  );
  const hours = { workingHours: `${clock(from)}-${clock(to)}`, workingDays: days.join() };
  return { name: `p${index}`, timeZone: zone, optional, ...hours, calendars: [calendarOf(...written)] };
}

/** Whether the person is free and at work, for each minute of the window. */
function freeMinutes({ zone, from, to, days, events }, { first, buffer }) {
  return Array.from({ length: SPAN }, (_, minute) => {
    const wall = wallAt(zone, first + minute);
    const works = days.includes(weekdayAt(wall)) && wall % 1440 >= from && wall % 1440 < to;
    const blocks = ({ offset, length, travel, free }) =>
      !free && minute >= offset - travel - buffer && minute < offset + length + buffer;
    return works && !events.some(blocks);
  });
}

function bruteForce(example) {
  const { first, zone, people, duration, step, elapsed, notice } = example;
  const free = people.map((one) => freeMinutes(one, example));
  const all = [];
  for (let minute = Math.max(0, elapsed + notice); minute + duration <= SPAN; minute++) {
    if ((wallAt(zone, first + minute) % 1440) % step !== 0) continue;
    const comes = free.map((minutes) => minutes.slice(minute, minute + duration).every(Boolean));
    const walls = people.map((one) => wallAt(one.zone, first + minute));
    const hoursOut = (wall) => Math.ceil(Math.max(0, 600 - (wall % 1440), (wall % 1440) + duration - 960) / 60);
    all.push({
      start: first + minute,
      comes,
      walls,
      blockers: people.flatMap(({ optional }, index) => (optional || comes[index] ? [] : `p${index}`)),
      absent: comes.filter((does) => !does).length,
      awkward: Math.max(...walls.filter((_, index) => comes[index]).map(hoursOut)),
    });
  }
  return all;
}

test("slots, their best and the near misses agree with a minute-by-minute search", { timeout: 120_000 }, () => {
  const seen = { slots: 0, nearMisses: 0 };
  const agrees = (example) => {
    const { first, zone, people, duration, buffer, step, elapsed, notice } = example;
    const { slots, nearMisses } = findMeetingTime(
      people.map((one, index) => participantOf(one, index, first)),
      {
        start: iso(first),
        end: iso(first + SPAN),
        now: iso(first + elapsed),
        timeZone: zone,
        durationMinutes: duration,
        bufferMinutes: buffer,
        stepMinutes: step,
        minNoticeMinutes: notice,
      },
    );
    const all = bruteForce(example);
    const fitting = all.filter(({ blockers }) => blockers.length === 0);
    const startOf = ({ startMs }) => startMs / 60_000;
    const expectedFor = (slot) => all.find(({ start }) => start === startOf(slot));
    expect(slots.map(startOf).sort()).toEqual(fitting.map(({ start }) => start));

    const [best] = fitting.toSorted((a, b) => a.absent - b.absent || a.awkward - b.awkward || a.start - b.start);
    expect(slots.slice(0, 1).map(startOf)).toEqual(best ? [best.start] : []);
    for (const slot of [...slots.slice(0, 5), ...nearMisses]) {
      const { walls, comes } = expectedFor(slot);
      expect(
        slot.local.map(({ start, weekday, unavailable }) => [start.slice(0, 16), weekday.toLowerCase(), !unavailable]),
      ).toEqual(walls.map((wall, index) => [iso(wall).slice(0, 16), weekdayAt(wall), comes[index]]));
    }

    expect(nearMisses.length > 0).toBe(!best);
    for (const miss of nearMisses) expect(miss.blockedBy.map(({ name }) => name)).toEqual(expectedFor(miss).blockers);
    if (!best) expect(nearMisses[0].blockedBy).toHaveLength(Math.min(...all.map(({ blockers }) => blockers.length)));
    seen[best ? "slots" : "nearMisses"]++;
  };
  fc.assert(fc.property(scenario, agrees), { seed: 7, numRuns: 250 });
  expect(Math.min(seen.slots, seen.nearMisses)).toBeGreaterThan(10);
});
