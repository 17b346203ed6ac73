import { describe, expect, test } from "vitest";
import { sized } from "../../../../../tests/testing/sizes.js";
import { BASE_STEPS, withinBudget } from "../../base/budget.js";
import { calendarOf, codeOf } from "../../testing/calendars.js";
import { DAY, dayOfDate, HOUR, LAST_WALL } from "../civil.js";
import { formatBasic } from "../format.js";
import { parseTimeText } from "../values.js";
import { Recurrence } from "./recurrence.js";
import { readRule } from "./rule.js";
import { scaleNamed } from "./scale.js";

const recurrenceOf = (start: string, rule: string) =>
  new Recurrence(readRule(rule), { wall: parseTimeText(start).wall, zone: undefined, isDate: start.length === 8 });

function wallsOf(recurrence: Recurrence, most: number, fromWall = Number.MIN_SAFE_INTEGER, toWall = LAST_WALL) {
  const walls: number[] = [];
  recurrence.forEach(fromWall, toWall, (wall) => walls.push(wall) < most);
  return walls;
}

/** `days` lists the first instances, beginning with the start. Each is also asked for by itself. */
function expectDays(rule: string, days: string) {
  const expected = days.split(" ");
  const most = expected.length + Number(/COUNT|UNTIL/.test(rule));
  const walls = wallsOf(recurrenceOf(expected[0], rule), most);
  expect(walls.map((wall) => formatBasic(wall, "date"))).toEqual(expected);
  for (const wall of walls) expect(wallsOf(recurrenceOf(expected[0], rule), 9, wall, wall)).toEqual([wall]);
}

test.each([
  ["RSCALE=CHINESE;FREQ=YEARLY", "20130210 20140131 20150219 20160208 20170128"],
  ["RSCALE=ETHIOPIC;FREQ=MONTHLY;BYMONTH=13", "20130906 20140906 20150906 20160906 20170906"],
  ["RSCALE=HEBREW;FREQ=YEARLY;BYMONTH=5L;BYMONTHDAY=8;SKIP=FORWARD", "20140208 20150227 20160217 20170306 20180223"],
  ["RSCALE=GREGORIAN;FREQ=YEARLY;SKIP=FORWARD", "20120229 20130301 20140301 20150301 20160229 20170301"],
])("RFC 7529's example %s", expectDays);

test.each([
  ["Mid-Autumn", "rscale=chinese;freq=yearly", "20230929 20240917 20251006 20260925"],
  ["Seollal", "RSCALE=DANGI;FREQ=YEARLY", "20260217 20270207 20280127"],
  ["Rosh Hashanah", "FREQ=YEARLY;BYYEARDAY=1;RSCALE=HEBREW", "20230916 20241003 20250923 20260912"],
  ["Purim, in the last Adar", "RSCALE=HEBREW;FREQ=YEARLY", "20230307 20240324 20250314 20260303 20270323"],
  ["Eid al-Fitr", "RSCALE=ISLAMIC-UMALQURA;FREQ=YEARLY;BYMONTH=10;BYMONTHDAY=1", "20230421 20240410 20250330 20260320"],
  ["tabular Ramadan", "RSCALE=ISLAMICC;FREQ=YEARLY;COUNT=3", "20130709 20140629 20150618"],
  ["Nowruz", "RSCALE=PERSIAN;FREQ=YEARLY;UNTIL=20260321", "20230321 20240320 20250321 20260321"],
  ["the Coptic new year", "RSCALE=COPTIC;FREQ=YEARLY", "20220911 20230912 20240911"],
  ["the Saka new year", "RSCALE=INDIAN;FREQ=YEARLY", "20230322 20240321 20250322"],
  ["a day by another era", "RSCALE=JAPANESE;FREQ=YEARLY", "20180501 20190501 20200501"],
])("%s", (_, rule, days) => expectDays(rule, days));

test("Lunar New Year is as published, but for two years in which ICU may be a day off", () => {
  const published =
    "20200125 20210212 20220201 20230122 20240210 20250129 20260217 20270206 " +
    "20280126 20290213 20300203 20310123 20320211 20330131 20340219 20350208";
  // Those new moons fall within minutes of midnight in China.
  const byIcu = { 20270207: "20270206", 20300202: "20300203" };
  const days = wallsOf(recurrenceOf("20200125", "RSCALE=CHINESE;FREQ=YEARLY"), 16).map((it) => formatBasic(it, "date"));
  expect(days.map((day) => byIcu[day] ?? day).join(" ")).toBe(published);
});

describe("a date that does not exist", () => {
  test.each([
    ["GREGORIAN;FREQ=MONTHLY;SKIP=OMIT", "20270131 20270331 20270531"],
    ["GREGORIAN;FREQ=MONTHLY;SKIP=BACKWARD;COUNT=4", "20270131 20270228 20270331 20270430"],
    ["GREGORIAN;FREQ=MONTHLY;SKIP=FORWARD;UNTIL=20270430", "20270131 20270301 20270331"],
    ["GREGORIAN;FREQ=MONTHLY;SKIP=FORWARD;INTERVAL=3", "20270131 20270501 20270731"],
    ["GREGORIAN;FREQ=MONTHLY;SKIP=FORWARD;BYMONTHDAY=1,30,31;COUNT=5", "20270131 20270201 20270301 20270330 20270331"],
    ["GREGORIAN;FREQ=MONTHLY;SKIP=BACKWARD;BYMONTHDAY=-31", "20270101 20270131 20270301 20270331"],
    ["GREGORIAN;FREQ=MONTHLY;SKIP=FORWARD;BYMONTHDAY=-31", "20270101 20270201 20270301"],
    ["GREGORIAN;FREQ=MONTHLY;SKIP=BACKWARD;BYMONTHDAY=31;BYDAY=SU", "20270131 20270228 20271031"],
    ["GREGORIAN;FREQ=MONTHLY;SKIP=BACKWARD;BYMONTHDAY=27,30,31;BYSETPOS=-2", "20270130 20270227 20270330 20270427"],
    ["GREGORIAN;FREQ=YEARLY;SKIP=BACKWARD;BYMONTHDAY=29", "20240229 20250228 20260228"],
    ["GREGORIAN;FREQ=YEARLY;SKIP=FORWARD;BYYEARDAY=366", "20241231 20260101 20270101 20280101 20281231"],
    ["GREGORIAN;FREQ=YEARLY;SKIP=BACKWARD;BYYEARDAY=-366", "20240101 20241231 20251231 20261231 20280101"],
    ["GREGORIAN;FREQ=DAILY;SKIP=FORWARD;BYMONTHDAY=31", "20270131 20270331"],
    ["HEBREW;FREQ=YEARLY", "20140208 20160217 20190213 20220209 20240217 20270215"],
    ["HEBREW;FREQ=YEARLY;SKIP=BACKWARD", "20140208 20150128 20160217"],
    ["HEBREW;FREQ=YEARLY;SKIP=FORWARD", "20140302 20150321 20160310"],
    ["HEBREW;FREQ=YEARLY;SKIP=FORWARD;BYMONTH=5L,6", "20140208 20140310 20150227 20160217"],
    ["HEBREW;FREQ=MONTHLY;SKIP=FORWARD;BYMONTH=5L", "20140208 20160217"],
    ["CHINESE;FREQ=YEARLY", "20230322 20420322"],
    ["CHINESE;FREQ=YEARLY;SKIP=BACKWARD", "20230322 20240310 20250228"],
    ["CHINESE;FREQ=YEARLY;SKIP=FORWARD;BYMONTH=1,12L;BYMONTHDAY=1;INTERVAL=2", "20230122 20240210 20250129 20260217"],
    ["ETHIOPIC-AMETE-ALEM;FREQ=YEARLY;SKIP=BACKWARD", "20230911 20240910 20250910"],
  ])("RSCALE=%s", (rule, days) => expectDays(`RSCALE=${rule}`, days));

  test("joins its times with those of the day that it lands on", () => {
    const rule = "RSCALE=GREGORIAN;FREQ=MONTHLY;SKIP=FORWARD;BYMONTHDAY=1,31;BYHOUR=9,15;BYSETPOS=1,-1";
    const march = dayOfDate(2027, 3, 1) * DAY;
    const walls = wallsOf(recurrenceOf("20270101T090000", rule), 9, march, march + DAY);
    expect(walls).toEqual([march + 9 * HOUR, march + 15 * HOUR]);
  });
});

test.each([
  ["CHINESE;FREQ=MONTHLY", "20230220 20230322 20230420"],
  ["CHINESE;FREQ=MONTHLY;INTERVAL=13", "20230122 20240210 20250228"],
  ["CHINESE;FREQ=YEARLY;BYYEARDAY=-1", "20240209 20250128 20260216"],
  ["CHINESE;FREQ=DAILY;BYMONTHDAY=1,15", "20240210 20240224 20240310"],
  ["HEBREW;FREQ=YEARLY;BYYEARDAY=383", "20241002 20270929"],
  ["HEBREW;FREQ=YEARLY;BYMONTH=1;BYDAY=1SA", "20230916 20241005 20250927"],
  ["HEBREW;FREQ=MONTHLY;BYDAY=SA;BYSETPOS=-1", "20241026 20241130 20241228"],
  ["HEBREW;FREQ=YEARLY;BYWEEKNO=1", "20241003 20250925"],
  ["HEBREW;FREQ=YEARLY;INTERVAL=999999999;COUNT=2", "20241003"],
  ["HEBREW;FREQ=MONTHLY;INTERVAL=999999999;SKIP=FORWARD;COUNT=2", "20241003"],
])("the parts of RSCALE=%s go by its months and years", (rule, days) => expectDays(`RSCALE=${rule}`, days));

test.each([
  ["RSCALE=MARTIAN;FREQ=YEARLY", "unreadable_rule"],
  ["RSCALE=HEBREW;RSCALE=CHINESE;FREQ=YEARLY", "unreadable_rule"],
  ["RSCALE=HEBREW;FREQ=YEARLY;BYMONTH=13", "unreadable_rule"],
  ["RSCALE=HEBREW;FREQ=YEARLY;BYMONTH=4L", "unreadable_rule"],
  ["FREQ=YEARLY;BYMONTH=5L", "unreadable_rule"],
  ["FREQ=YEARLY;BYYEARDAY=383", "unreadable_rule"],
  ["FREQ=MONTHLY;SKIP=FORWARD", "ignored_rule_part"],
])("%s is a problem", (rule, code) => {
  expect(calendarOf(`UID:a|DTSTART:20270131|RRULE:${rule}`).problems).toMatchObject([{ code }]);
});

test.each(["CHINESE", "DANGI", "HEBREW", "COPTIC", "ISLAMIC", "ISLAMIC-UMALQURA", "INDIAN", "PERSIAN"])(
  "%s counts its months without a gap, from the first year to the last",
  (name) => {
    const scale = scaleNamed(name);
    const format = new Intl.DateTimeFormat("en", { calendar: name, timeZone: "UTC", day: "numeric" });
    for (let year = 1; year <= 9999; year += sized({ quick: 4999, full: 98 })) {
      const { year: own } = scale.dateOfDay(dayOfDate(year, 1, 1));
      const newYear = scale.firstDayOfYear(own + 1);
      expect(scale.dateOfDay(newYear)).toEqual({ year: own + 1, month: 1, day: 1 });
      expect(format.formatToParts(newYear * DAY).find(({ type }) => type === "day").value).toBe("1");
      expect(scale.monthCountOf(newYear) - scale.monthCountOf(newYear - 1)).toBe(1);
      expect(scale.firstDayOfMonth(scale.monthCountOf(newYear))).toBe(newYear);
    }
  },
);

test("counting out a rule that never fires is charged to the budget", () => {
  const never = recurrenceOf("00010101", "RSCALE=CHINESE;FREQ=YEARLY;BYMONTHDAY=31;COUNT=2");
  expect(codeOf(() => withinBudget(BASE_STEPS / 100, () => never.finalWall()))).toBe("too_much_work");
});
