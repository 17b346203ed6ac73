import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY } from "../civil.js";
import { Recurrence } from "./recurrence.js";
import { type Rule, readRule, WEEKDAY_CODES } from "./rule.js";
import { ruleEndingAt, ruleFromWords, ruleInWords } from "./words.js";

test.each([
  ["FREQ=DAILY;COUNT=3", "every day, 3 in all"],
  ["FREQ=WEEKLY;INTERVAL=2;WKST=SU;BYDAY=MO,TH", "every 2 weeks on Mon, Thu"],
  ["FREQ=WEEKLY;INTERVAL=2;WKST=SU;BYDAY=SU,TH", "every 2 weeks on Sun, Thu, weeks begin on Sun"],
  ["FREQ=MONTHLY;BYDAY=-1FR", "every month on the last Fri"],
  ["FREQ=MONTHLY;BYMONTHDAY=15", "every month on day 15"],
  ["RSCALE=CHINESE;FREQ=YEARLY", "every year in the Chinese calendar"],
  ["RSCALE=GREGORIAN;FREQ=MONTHLY;SKIP=BACKWARD", "every month, earlier when that date does not exist"],
])("%s is %s", (rule, words) => {
  expect(ruleInWords(rule)).toBe(words);
});

test.each([
  "FREQ=HOURLY",
  "FREQ=MONTHLY;SKIP=FORWARD",
  "RSCALE=HEBREW;FREQ=YEARLY;BYMONTH=5L",
  "FREQ=MONTHLY;BYDAY=MO;BYSETPOS=2",
  "FREQ=YEARLY;BYDAY=1MO",
  "FREQ=DAILY;UNTIL=20270308T230000Z",
])("%s stays as written, since words would lose a part of it", (rule) => {
  expect(ruleInWords(rule)).toBe(rule);
});

test.each([
  ["weekly", "FREQ=WEEKLY"],
  ["Daily, 5 times", "FREQ=DAILY;COUNT=5"],
  ["annually", "FREQ=YEARLY"],
  ["every weekday", "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"],
  ["weekends", "FREQ=WEEKLY;BYDAY=SA,SU"],
  ["every monday and thursday", "FREQ=WEEKLY;BYDAY=MO,TH"],
  ["weekly on Tuesdays", "FREQ=WEEKLY;BYDAY=TU"],
  ["every other friday", "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"],
  ["every other month", "FREQ=MONTHLY;INTERVAL=2"],
  ["monthly on the 15th", "FREQ=MONTHLY;BYMONTHDAY=15"],
  ["monthly on the last day", "FREQ=MONTHLY;BYMONTHDAY=-1"],
  ["every first monday of the month", "FREQ=MONTHLY;BYDAY=1MO"],
])("the words %s are the rule %s", (words, rule) => {
  expect(ruleFromWords(words)).toBe(rule);
});

test.each([
  "biweekly",
  "every 0 days",
  "weekly at noon",
  "every year on Mon",
  "every month on Mon",
  "every mon or tue",
])("the words %s are refused", (words) => {
  expect(() => ruleFromWords(words)).toThrow(/not a way to repeat/);
});

test("a new end replaces the old one", () => {
  expect(ruleEndingAt("FREQ=DAILY;COUNT=3", { until: "2027-03-31" })).toBe("FREQ=DAILY;UNTIL=20270331");
  expect(ruleEndingAt("FREQ=DAILY;", { until: "2027-03-31T12:00:00+02:00" })).toBe("FREQ=DAILY;UNTIL=20270331T100000Z");
  expect(ruleEndingAt("FREQ=DAILY;UNTIL=20270331", { count: 4 })).toBe("FREQ=DAILY;COUNT=4");
});

test("whatever is printed for a rule reads back as the same rule", () => {
  const maybe = (name: string, value: fc.Arbitrary<string | number>) =>
    fc.oneof(
      fc.constant(""),
      value.map((it) => `${name}=${it}`),
    );
  const weekday = fc.constantFrom(...WEEKDAY_CODES);
  const numbered = fc.tuple(fc.constantFrom(1, 2, 3, 4, 5, -1), weekday).map((pair) => pair.join(""));
  const listOf = (day: fc.Arbitrary<string>) => fc.uniqueArray(day, { minLength: 1, maxLength: 4 }).map(String);
  const rules = fc.tuple(
    fc.constantFrom("", "", "", "RSCALE=GREGORIAN;SKIP=FORWARD", "RSCALE=HEBREW;SKIP=BACKWARD", "RSCALE=ISLAMIC-CIVIL"),
    fc.oneof(
      maybe("BYDAY", listOf(weekday)).map((days) => `FREQ=WEEKLY;${days}`),
      maybe("BYDAY", listOf(numbered)).map((days) => `FREQ=MONTHLY;${days}`),
      fc.constantFrom(1, 15, 31, -1).map((day) => `FREQ=MONTHLY;BYMONTHDAY=${day}`),
      fc.constantFrom("FREQ=DAILY", "FREQ=YEARLY", "FREQ=YEARLY;BYMONTH=3", "FREQ=DAILY;BYDAY=MO"),
    ),
    maybe("INTERVAL", fc.integer({ min: 1, max: 12 })),
    maybe("WKST", weekday),
    fc.oneof(maybe("COUNT", fc.integer({ min: 1, max: 99 })), maybe("UNTIL", fc.constant("20280101"))),
  );
  // The words leave out a week start that changes nothing, so it is compared by the dates that it gives.
  const meaningOf = (text: string) => {
    const rule = readRule(text) as Rule;
    const walls: number[] = [];
    const wall = Date.UTC(2027, 2, 8) + (rule.byDay?.[0]?.weekday ?? 0) * DAY;
    const recurrence = new Recurrence(rule, { wall, zone: undefined, isDate: true }, true);
    recurrence.forEach(wall, wall + 200 * DAY, (found) => walls.push(found) > 0);
    return { ...rule, weekStart: undefined, walls };
  };
  const property = fc.property(rules, (parts) => {
    const text = parts
      .join(";")
      .replace(/^;+|;+$/g, "")
      .replace(/;+/g, ";");
    expect(meaningOf(ruleFromWords(ruleInWords(text)))).toEqual(meaningOf(text));
  });
  fc.assert(property, { seed: 15, numRuns: 1000 });
});
