import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import ICAL from "ical.js";
import { expect, test } from "vitest";
import { hasPythonModule, PYTHON } from "../../../../tests/testing/requirements.js";
import { sized } from "../../../../tests/testing/sizes.js";
import { getOccurrences, getTasks, parseCalendar, Temporal, writeCalendar } from "../index.js";

const READER = fileURLToPath(new URL("testing/read-written.py", import.meta.url));
const ZONES = ["UTC", "Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "Asia/Kolkata", "America/Santiago"];

const textOf = (...units) =>
  fc.string({ unit: fc.constantFrom(...units), maxLength: 90, size: "max" }).map((text) => `a${text}z`);
// Python's icalendar 4 misreads an escaped backslash, and the escapes of a parameter. Other tests cover those.
const text = textOf(...'an \n;,:"é😀', "END:VEVENT", "\nATTENDEE:mailto:x@example.com");
const name = textOf(..."an;,:=é😀", "ROLE=CHAIR");
const some = (value, maxLength) => fc.array(value, { maxLength });

const plan = fc.record({
  zone: fc.constantFrom(...ZONES),
  day: fc.integer({ min: 0, max: 364 }),
  // ical.js misplaces the times of a night in which the clocks change.
  minute: fc.option(fc.integer({ min: 6 * 60, max: 17 * 60 }), { freq: 4 }),
  length: fc.integer({ min: 1, max: 180 }),
  stepDays: fc.constantFrom(1, 7, 14),
  fates: fc.array(fc.constantFrom("plain", "plain", "skipped", "moved"), { minLength: 1, maxLength: 12 }),
  title: text,
  otherTitle: text,
  description: text,
  note: textOf(..."an :é😀"),
  people: some(fc.tuple(name, fc.boolean()), 4),
  alarms: fc.uniqueArray(fc.integer({ min: -60, max: 3000 }), { maxLength: 2 }),
});

/** An event for `writeCalendar`, and the rows that a reader must find, worked out with Temporal alone. */
function eventOf({ zone, day, minute, length, stepDays, fates, title, otherTitle, people, alarms, ...rest }, index) {
  const first = Temporal.PlainDate.from("2027-01-01").add({ days: day });
  const startOf = (step, later = 0) => {
    const date = first.add({ days: step * stepDays });
    return minute === null ? date : date.toPlainDateTime().add({ minutes: minute + later });
  };
  const stepsWith = (fate) => fates.flatMap((one, step) => (one === fate && fates.length > 1 ? [step] : []));
  const guests = people.map(([name, optional], at) => ({
    email: `p${at}@example.com`,
    name,
    optional: at > 0 && optional,
  }));
  const event = {
    uid: `e${index}`,
    timeZone: zone,
    title,
    description: rest.description,
    start: startOf(0),
    durationMinutes: minute === null ? undefined : length,
    rrule: fates.length > 1 ? `FREQ=DAILY;INTERVAL=${stepDays};COUNT=${fates.length}` : undefined,
    exceptions: stepsWith("skipped").map((step) => startOf(step)),
    overrides: stepsWith("moved").map((step) => ({
      occurrence: startOf(step),
      start: startOf(step, 30),
      title: otherTitle,
    })),
    organizer: guests[0],
    attendees: guests.slice(1),
    alarms: alarms.map((minutesBefore) => ({ minutesBefore })),
    properties: { "X-NOTE": rest.note },
  };
  const rows = fates.flatMap((_, step) => {
    if (stepsWith("skipped").includes(step)) return [];
    const isMoved = stepsWith("moved").includes(step);
    const start = startOf(step, isMoved ? 30 : 0);
    const ms = minute === null ? 0 : start.toZonedDateTime(zone).epochMilliseconds;
    const times = minute === null ? [`${start}`, `${start.add({ days: 1 })}`] : [ms, ms + length * 60_000];
    const texts = [event.uid, isMoved ? otherTitle : title, rest.description, rest.note];
    return [[...times, ...texts, guests.map(Object.values), alarms]];
  });
  const due = minute === null ? `${first}` : startOf(0).toZonedDateTime(zone).epochMilliseconds;
  const task = { uid: `t${index}`, timeZone: zone, title, due: startOf(0) };
  return { event, task, rows: [...rows, [due, task.uid, title]] };
}

const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();

const calendars = fc.sample(some(plan, 6), { seed: 17, numRuns: sized({ quick: 25, full: 400 }) }).map((plans) => {
  const made = plans.map(eventOf);
  const [events, tasks] = [made.map(({ event }) => event), made.map(({ task }) => task)];
  return {
    text: writeCalendar({ events, tasks }, { now: "2027-01-01" }),
    rows: sorted(made.flatMap(({ rows }) => rows)),
  };
});

const alarmsOf = (component) =>
  component.getAllSubcomponents("valarm").map((alarm) => -alarm.getFirstPropertyValue("trigger").toSeconds() / 60);

test("random calendars read back as they were meant", () => {
  for (const { text, rows } of calendars) {
    const calendar = parseCalendar(text);
    const events = getOccurrences([calendar], { start: "2026-12-01", end: "2028-12-31" }).map((one) => [
      ...(one.allDay ? [`${one.start}`, `${one.end.add({ days: 1 })}`] : [one.startMs, one.endMs]),
      ...[one.uid, one.title, one.description, one.component().getFirstPropertyValue("x-note")],
      [one.organizer ?? [], one.attendees].flat().map(({ email, name, optional }) => [email, name, optional === true]),
      alarmsOf(one.component()),
    ]);
    const tasks = getTasks([calendar]).map(({ due, uid, title }) => [
      due.includes("T") ? Date.parse(due) : due,
      uid,
      title,
    ]);
    expect(calendar.problems).toEqual([]);
    expect(sorted([...events, ...tasks])).toEqual(rows);
  }
});

test("ical.js reads the same, with the embedded zones alone", () => {
  const time = (value) => (value.isDate ? value.toString() : value.toUnixTime() * 1000);
  const values = (component, ...names) => names.map((name) => component.getFirstPropertyValue(name));
  const personOf = (line) => [
    line.getFirstValue().slice("mailto:".length),
    line.getParameter("cn"),
    line.getParameter("role") === "OPT-PARTICIPANT",
  ];
  for (const { text, rows } of calendars) {
    const root = new ICAL.Component(ICAL.parse(text));
    const all = root.getAllSubcomponents("vevent").map((component) => new ICAL.Event(component, { exceptions: [] }));
    const found = root
      .getAllSubcomponents("vtodo")
      .map((task) => [time(task.getFirstPropertyValue("due")), ...values(task, "uid", "summary")]);
    for (const master of all.filter((one) => !one.isRecurrenceException())) {
      for (const one of all) if (one !== master && one.uid === master.uid) master.relateException(one);
      const starts = master.iterator();
      for (let start = starts.next(); start; start = starts.next()) {
        const { startDate, endDate, item } = master.getOccurrenceDetails(start);
        const { component } = item;
        const people = ["organizer", "attendee"].flatMap((name) => component.getAllProperties(name)).map(personOf);
        const texts = values(component, "uid", "summary", "description", "x-note");
        found.push([time(startDate), time(endDate), ...texts, people, alarmsOf(component)]);
      }
    }
    expect(sorted(found)).toEqual(rows);
  }
});

test.skipIf(!hasPythonModule("recurring_ical_events"))("Python's icalendar reads the same", () => {
  const input = JSON.stringify(calendars.map(({ text }) => text));
  const read = JSON.parse(execFileSync(PYTHON, [READER], { input, encoding: "utf8", maxBuffer: 2 ** 28 }));
  for (const [index, { rows }] of calendars.entries()) expect(sorted(read[index])).toEqual(rows);
});
