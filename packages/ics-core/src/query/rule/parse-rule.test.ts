import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CORPUS, hasCorpus } from "../../../../../tests/testing/requirements.js";
import { sized } from "../../../../../tests/testing/sizes.js";
import { stepsSpent } from "../../base/budget.js";
import { getOccurrences, parseCalendar, parseRule, Temporal } from "../../index.js";
import { codeOf, event, wrap } from "../../testing/calendars.js";
import { basic, ruleParts, ruleText } from "../../testing/random-rules.js";

const BERLIN = { start: "2027-03-08T18:00", timeZone: "Europe/Berlin" };
const starts = (instances) => [...instances].map(({ start }) => start);
const days = (instances) => starts(instances).map((start) => start.slice(5, 10));
const inCalendar = (lines, window) =>
  getOccurrences([parseCalendar(wrap(event(`UID:a|${lines.replaceAll("\n", "|")}`)))], window).map((found) => ({
    start: found.toJSON().start,
    startMs: found.startMs,
  }));

describe("a weekly rule", () => {
  const rule = parseRule("FREQ=WEEKLY;BYDAY=MO,TH", BERLIN);

  test("keeps its time when the clocks change", () => {
    expect(rule.between("2027-03-25", "2027-03-29")).toEqual([
      { start: "2027-03-25T18:00:00+01:00", startMs: Date.UTC(2027, 2, 25, 17) },
      { start: "2027-03-29T18:00:00+02:00", startMs: Date.UTC(2027, 2, 29, 16) },
    ]);
  });

  test("has the bounds of a window, of any length", () => {
    expect(days(rule.between("2027-03-08T18:00", "2027-03-11T18:00"))).toEqual(["03-08"]);
    expect(days(rule.between("2027-03-08T18:00", "2027-03-11T18:00", true))).toEqual(["03-08", "03-11"]);
    expect(rule.between("2000-01-01", "2127-03-07")).toHaveLength(10_436);
  });

  test.each([
    ["after", "2027-03-09", false, "03-11"],
    ["after", "2027-03-11", false, "03-15"],
    ["after", "2027-03-11", true, "03-11"],
    ["after", "2027-03-11T18:00", false, "03-15"],
    ["after", "2027-03-11T18:00", true, "03-11"],
    ["after", "1900-01-01", false, "03-08"],
    ["after", "9999-12-31", false, undefined],
    ["before", "2027-03-11", false, "03-08"],
    ["before", "2027-03-11", true, "03-11"],
    ["before", "2027-03-11T18:00", false, "03-08"],
    ["before", "2027-03-11T18:00", true, "03-11"],
    ["before", "2027-03-08T18:00", false, undefined],
  ])("%s(%s, %s) is %s", (method, time, inclusive, day) => {
    expect(rule[method](time, inclusive)?.start.slice(5, 10)).toBe(day);
  });

  test("is iterated lazily, and has no list of all its instances", () => {
    const [first, second] = rule;
    const [later] = rule.from("3000-01-01");
    expect(starts([first, second, later]).map((start) => start.slice(0, 10))).toEqual([
      "2027-03-08",
      "2027-03-11",
      "3000-01-02",
    ]);
    expect(stepsSpent()).toBeLessThan(2000);
    expect([rule.all(0), rule.all(2)]).toEqual([[], [first, second]]);
    expect(() => rule.all()).toThrow("has no end");
  });
});

test.each([
  ["DTSTART;TZID=America/New_York:20270308T090000\nRRULE:FREQ=WEEKLY;COUNT=2"],
  ["\n    DTSTART;TZID=America/New_York:20270308T090000\r\n    RRULE:FREQ=WEEKLY;COUNT=2\n  "],
  ["dtstart;tzid=America/New_York:20270308T090000 rrule:freq=weekly;count=2"],
  ['DTSTART;TZID="Eastern Standard Time":20270308T090000\r\nRRULE:FREQ=WEEKLY;\r\n COUNT=2'],
  ["FREQ=WEEKLY;DTSTART=20270308T090000;TZID=America/New_York;COUNT=2"],
  ["RDATE;TZID=America/New_York:20270315T090000,20270308T090000"],
  [
    ["COUNT=1", "COUNT=2"]
      .map((end) => `DTSTART;TZID=America/New_York:20270308T090000\nRRULE:FREQ=WEEKLY;${end}`)
      .join("\n"),
  ],
  ["every week for 2 times", { start: "2027-03-08T09:00-05:00", timeZone: "America/New_York" }],
  ["every week, 2 times", { start: "2027-03-08T09:00", timeZone: "America/New_York" }],
  ["RRULE:FREQ=WEEKLY;COUNT=2", { start: Temporal.ZonedDateTime.from("2027-03-08T09:00[America/New_York]") }],
  ["FREQ=WEEKLY;COUNT=2", { start: new Date("2027-03-08T14:00:00.250Z"), timeZone: "America/New_York" }],
])("%j is read", (text, options = undefined) => {
  expect(starts(parseRule(text, options))).toEqual(["2027-03-08T09:00:00-05:00", "2027-03-15T09:00:00-04:00"]);
});

test("a start with only an offset keeps it, and so keeps its days", () => {
  const rule = parseRule("FREQ=MONTHLY;COUNT=2", { start: "2027-03-01T00:30:00+01:00" });
  expect(starts(rule)).toEqual(["2027-03-01T00:30:00+01:00", "2027-04-01T00:30:00+01:00"]);
  expect(parseRule(rule.toString()).all()).toEqual(rule.all());
});

test("a start that the rule does not generate is an instance only as a DTSTART, unless includeStart says otherwise", () => {
  const [text, line] = ["RRULE:FREQ=WEEKLY;BYDAY=TU;COUNT=2", "DTSTART:20270308T180000Z\n"];
  expect(days(parseRule(text, BERLIN))).toEqual(["03-09", "03-16"]);
  expect(days(parseRule(text, { ...BERLIN, includeStart: true }))).toEqual(["03-08", "03-09"]);
  expect(days(parseRule(line + text))).toEqual(["03-08", "03-09"]);
  expect(days(parseRule(line + text, { includeStart: false }))).toEqual(["03-09", "03-16"]);
  expect(days(parseRule(`${text}\nRDATE:20270308`, BERLIN))).toEqual(["03-08", "03-09", "03-16"]);
  expect(days(parseRule(parseRule(text, BERLIN).toString()))).toEqual(["03-09", "03-16"]);
});

test.each([
  ["FREQ=WEEKLY;BYDAY=MO,TH", "every week on Mon, Thu"],
  ["FREQ=DAILY;UNTIL=20270331T215959Z", "every day, until 2027-03-31"],
  ["FREQ=DAILY;UNTIL=20270331T100000Z", "every day, until 2027-03-31 12:00"],
  ["FREQ=HOURLY;INTERVAL=3;COUNT=4", "every 3 hours, 4 in all"],
  ["FREQ=YEARLY;BYMONTH=11;BYDAY=4TH", "every year in Nov on the fourth Thu"],
  ["FREQ=MONTHLY;BYMONTHDAY=13;BYDAY=FR", "every month on the 13th day if it is Fri"],
  ["FREQ=MONTHLY;BYMONTHDAY=1,22,-2", "every month on the first, 22nd, second to last day"],
  ["FREQ=MONTHLY;BYDAY=SA,SU;BYSETPOS=-1", "every month on Sat, Sun, only the last of each month"],
  ["FREQ=DAILY;BYHOUR=9,17;BYMINUTE=30", "every day at 09:30, 17:30"],
  ["RSCALE=HEBREW;FREQ=YEARLY;BYMONTH=5L", "every year in month 5L in the Hebrew calendar"],
  ["FREQ=DAILY\nRDATE:20270101\nEXDATE:20270309,20270310", "every day, and on 1 more date, except on 2 dates"],
])("%j is described as %j", (text, words) => {
  expect(parseRule(text, BERLIN).describe()).toBe(words);
});

test.each([
  ["FREQ=FORTNIGHTLY", BERLIN, /"FREQ=FORTNIGHTLY" is not understood/],
  ["FREQ=YEARLY;BYEASTER=0", BERLIN, /"BYEASTER=0" is not understood/],
  ["FREQ=DAILY\nEXDATE:soon", BERLIN, /"soon" in EXDATE/],
  ["FREQ=DAILY", {}, /has no start/],
  ["DTSTART:20270308\nRRULE:FREQ=DAILY", BERLIN, /two starts/],
  ["DTSTART;TZID=Mars/Base:20270308T090000\nRRULE:FREQ=DAILY", {}, /Unknown time zone/],
  ["BEGIN:VCALENDAR", BERLIN, /parseCalendar/],
  [{ freq: 2 }, BERLIN, /takes text/],
  ["FREQ=DAILY", { dtstart: new Date(0) }, /called start/],
  ["FREQ=DAILY", { start: "2027-03-08", tzid: "Asia/Tokyo" }, /called timeZone/],
  ["FREQ=DAILY", { ...BERLIN, count: 3 }, /COUNT=10/],
  ["FREQ=WEEKLY", { ...BERLIN, byweekday: 0 }, /BYDAY=FR/],
  ["FREQ=WEEKLY", { ...BERLIN, allDay: true }, /as a date/],
])("%j with %j is refused", (text, options, message) => {
  expect(() => parseRule(text, options)).toThrow(message);
});

test("work is bounded, however dense or empty the rule is", () => {
  const dense = parseRule("FREQ=SECONDLY;BYMONTH=12", BERLIN);
  expect(dense.after("2027-04-01").start).toBe("2027-12-01T00:00:00+01:00");
  expect(dense.before("2030-06-01").start).toBe("2029-12-31T23:59:59+01:00");
  expect(codeOf(() => dense.between("2027-01-01", "2027-12-31"))).toBe("too_many_instances");
  expect(parseRule("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", BERLIN).after("2027-01-01")).toBeUndefined();
  expect(parseRule("FREQ=DAILY;COUNT=3", BERLIN).before("9000-01-01").start).toBe("2027-03-10T18:00:00+01:00");
  const emptied = parseRule("RRULE:FREQ=MINUTELY\nEXRULE:FREQ=MINUTELY", BERLIN);
  expect(codeOf(() => emptied.after("2027-01-01"))).toBe("too_much_work");
});

test("random blocks give what a calendar with the same lines gives, however they are asked", () => {
  const wall = fc.integer({ min: 0, max: 40 * 48 }).map((halves) => Date.UTC(2027, 2, 1) + halves * 1_800_000);
  const form = fc.constantFrom(
    (ms) => `;VALUE=DATE:${basic(ms).slice(0, 8)}`,
    (ms) => `:${basic(ms)}`,
    (ms) => `:${basic(ms)}Z`,
    (ms) => `;TZID=Europe/Berlin:${basic(ms)}`,
    (ms) => `;TZID=America/New_York:${basic(ms)}`,
  );
  const time = fc.tuple(form, wall).map(([write, ms]) => write(ms));
  const end = fc.constantFrom({}, { COUNT: 7 }, { UNTIL: "20270401T230000Z" }, { UNTIL: "20270420" });
  const rule = fc
    .tuple(ruleParts("MONTHLY", "WEEKLY", "DAILY", "DAILY", "HOURLY"), end)
    .map(([parts, ending]) => `:${ruleText({ ...parts, ...ending })}`);
  const some = (name, value, minLength, maxLength) =>
    fc.array(value, { minLength, maxLength }).map((values) => values.map((text) => name + text));
  const block = fc
    .tuple(
      some("DTSTART", time, 1, 1),
      some("RRULE", rule, 1, 2),
      some("EXRULE", rule, 0, 1),
      some("RDATE", time, 0, 2),
      some("EXDATE", time, 0, 3),
    )
    .map((lines) => lines.flat().join("\n"));
  const property = fc.property(block, fc.constantFrom("UTC", "Europe/Berlin", "Pacific/Auckland"), (text, timeZone) => {
    const window = { start: "2027-02-01", end: "2027-05-31", timeZone };
    const expected = inCalendar(text, window);
    const parsed = parseRule(text, { timeZone });
    expect(parsed.between(window.start, window.end)).toEqual(expected);
    expect(parsed.all(expected.length)).toEqual(expected);
    expect(inCalendar(parsed.toString(), window)).toEqual(expected);
    const middle = expected.length >> 1;
    if (middle === 0) return;
    expect(parsed.after(expected[middle - 1].start)).toEqual(expected[middle]);
    expect(parsed.before(expected[middle].start)).toEqual(expected[middle - 1]);
  });
  fc.assert(property, { seed: 17, numRuns: sized({ quick: 200, full: 3000 }) });
});

test.skipIf(!hasCorpus())("every rule vector of the corpus passes", () => {
  const vectors = readFileSync(`${CORPUS}/rrules.jsonl`, "utf8").trim().split("\n");
  for (const { id, dtstart, tzid, rrule, exdate = [], instances, complete } of vectors.map((it) => JSON.parse(it))) {
    const timeZone = tzid ?? "UTC";
    const text = [rrule, ...exdate.map((time) => `EXDATE:${time}`)].join("\n");
    const rule = parseRule(text, { start: dtstart, timeZone });
    const written = (one) =>
      starts(one.all(instances.length + (complete ? 1 : 0))).map((start) => start.slice(0, 19).replace(/[-:]/g, ""));
    const expected = instances.map((time) => time.replace("Z", ""));
    expect(written(rule), id).toEqual(expected);
    expect(written(parseRule(rule.toString())), id).toEqual(expected);
    expect(rule.describe(), id).toMatch(/^every [^=]*$/);
  }
});
