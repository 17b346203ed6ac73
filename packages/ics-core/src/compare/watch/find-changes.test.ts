import { describe, expect, test } from "vitest";
import { parseCalendar } from "../../model/calendar.js";
import { event, wrap } from "../../testing/calendars.js";
import { findChanges } from "./find-changes.js";

/** A watch that has taken its baseline on Monday 8 March 2027. `run` gives a line for each change. */
function watching(events: string[], first = {}) {
  let query = { now: "2027-03-08T08:00Z", days: 7, timeZone: "UTC", ...first };
  const watch = {
    memory: undefined,
    skipped: [] as string[],
    run(now: string[], change = {}) {
      query = { ...query, ...change };
      const calendar = parseCalendar(wrap(...now.map(event)), { ignore: ["ignored"] });
      const found = findChanges(calendar, watch.memory, { ...query, nowMs: Date.parse(query.now) });
      watch.memory = JSON.parse(JSON.stringify(found.memory));
      watch.skipped = [...found.skipped].map(([uid, { code }]) => `${uid} ${code}`);
      return found.changes
        .toSorted((a, b) => a.atMs - b.atMs)
        .map(({ change: { kind, uid, old_start, start } }) =>
          [kind, uid, ...(kind === "moved" ? [old_start, start] : [start]).map((time) => time.slice(5, 16))].join(" "),
        );
    },
  };
  expect(watch.run(events)).toEqual([]);
  return watch;
}

/** `start` is like `0309T1000`, in UTC. */
const at = (uid: string, start: string, more = "") =>
  `UID:${uid}|SUMMARY:${uid}|DTSTART:2027${start}00Z|DURATION:PT1H${more && `|${more}`}`;
const override = (uid: string, original: string, start: string, more = "") =>
  `${at(uid, start, more)}|RECURRENCE-ID:2027${original}00Z`;
const DAILY = "RRULE:FREQ=DAILY";
const WEEKLY = "RRULE:FREQ=WEEKLY";

describe("single events", () => {
  test("one is new once, when it first shows up in the window", () => {
    const watch = watching([at("far", "0316T1000")]);
    const events = [at("far", "0316T1000"), at("a", "0309T1000"), at("over", "0308T0600")];
    expect(watch.run(events)).toEqual(["new a 03-09T10:00"]);
    expect(watch.run(events)).toEqual([]);
    expect(watch.run(events, { now: "2027-03-10T08:00Z" })).toEqual(["new far 03-16T10:00"]);
  });

  test("one that passes is not cancelled, even when the feed drops it", () => {
    expect(watching([at("a", "0309T1000")]).run([], { now: "2027-03-09T11:00Z" })).toEqual([]);
  });

  test.each([[[]], [[at("a", "0309T1000", "STATUS:CANCELLED")]]])("one is cancelled once: %j", (events) => {
    const watch = watching([at("a", "0309T1000")]);
    expect(watch.run(events)).toEqual(["cancelled a 03-09T10:00"]);
    expect(watch.run(events)).toEqual([]);
    expect(watch.run([at("a", "0311T1000")])).toEqual(["moved a 03-09T10:00 03-11T10:00"]);
  });

  test("one that leaves the window is moved, and is followed out there", () => {
    const watch = watching([at("a", "0309T1000"), at("b", "0309T1200")]);
    const events = [at("a", "1201T1000"), at("b", "0301T1200")];
    expect(watch.run(events)).toEqual(["moved b 03-09T12:00 03-01T12:00", "moved a 03-09T10:00 12-01T10:00"]);
    expect(watch.run(events)).toEqual([]);
    expect(watch.run([])).toEqual(["cancelled a 12-01T10:00"]);
  });

  test("one that is put off after its time is moved", () => {
    const watch = watching([at("a", "0308T1000"), at("b", "0308T1200")]);
    const later = at("b", "0601T1200");
    expect(watch.run([at("a", "0308T1000"), later], { now: "2027-03-09T08:00Z" })).toEqual([
      "moved b 03-08T12:00 06-01T12:00",
    ]);
    expect(watch.run([at("a", "0308T1000"), later], { now: "2027-03-20T08:00Z" })).toEqual([]);
    expect(watch.run([at("a", "0322T1000"), later])).toEqual(["moved a 03-08T10:00 03-22T10:00"]);
  });

  test("another length is a move; another title or the same instant in another zone is none", () => {
    const watch = watching([at("a", "0309T1000")]);
    const renamed = "UID:a|SUMMARY:Other|DTSTART;TZID=Europe/Berlin:20270309T110000|DURATION:PT1H";
    expect(watch.run([renamed])).toEqual([]);
    expect(watch.run([renamed.replace("PT1H", "PT2H")])).toEqual(["moved a 03-09T10:00 03-09T10:00"]);
    expect(watch.run(["UID:a|DTSTART;VALUE=DATE:20270309"])).toEqual(["moved a 03-09T10:00 03-09"]);
  });

  test("events that share a uid are told apart", () => {
    const watch = watching([at("a", "0309T1000"), at("a", "0310T1000"), at("a", "0501T1000")]);
    expect(watch.run([at("a", "0309T1000"), at("a", "0311T1000"), at("a", "0501T1000")])).toEqual([
      "moved a 03-10T10:00 03-11T10:00",
    ]);
    expect(watch.run([at("a", "0309T1000")])).toEqual(["cancelled a 03-11T10:00"]);
  });
});

describe("series", () => {
  test("one is new once, however long it runs", () => {
    const watch = watching([]);
    const events = [at("s", "0309T1000", DAILY)];
    expect(watch.run(events)).toEqual(["new s 03-09T10:00"]);
    for (const day of ["03-09", "03-10", "03-28", "09-01"])
      expect(watch.run(events, { now: `2027-${day}T12:00Z` })).toEqual([]);
  });

  test.each([
    [`${DAILY}|EXDATE:20270311T100000Z`, []],
    [DAILY, [override("s", "0311T1000", "0311T1000", "STATUS:CANCELLED")]],
    ["RRULE:FREQ=WEEKLY;BYDAY=MO,TU,WE,FR,SA,SU", []],
  ])("a dropped instance is not taken for the one that comes into view: %s", (rule, overrides) => {
    const watch = watching([at("s", "0301T1000", DAILY)]);
    expect(watch.run([at("s", "0301T1000", rule), ...overrides], { now: "2027-03-10T08:00Z" })).toEqual([
      "cancelled s 03-11T10:00",
    ]);
  });

  test("instances move within, out of and into the window", () => {
    const series = at("s", "0302T1000", "RRULE:FREQ=WEEKLY;BYDAY=TU,TH");
    const events = [
      series,
      override("s", "0309T1000", "0309T1400"),
      override("s", "0311T1000", "0901T1000"),
      override("s", "0316T1000", "0312T1000"),
      override("s", "0318T1000", "0319T1000"),
    ];
    const watch = watching([series]);
    expect(watch.run(events)).toEqual([
      "moved s 03-09T10:00 03-09T14:00",
      "moved s 03-11T10:00 09-01T10:00",
      "moved s 03-16T10:00 03-12T10:00",
    ]);
    expect(watch.run(events, { now: "2027-03-15T08:00Z" })).toEqual([]);
  });

  test.each([
    ["0301T1000", DAILY, "0301T2300", DAILY, ["08T10:00 03-08T23:00", "09T10:00 03-09T23:00"]],
    ["0301T1000", DAILY, "0301T0500", DAILY, ["08T10:00 03-08T05:00", "09T10:00 03-09T05:00"]],
    ["0302T1000", WEEKLY, "0305T1000", WEEKLY, ["09T10:00 03-12T10:00"]],
    ["0301T1000", `${WEEKLY};BYDAY=MO`, "0301T1000", `${WEEKLY};BYDAY=TU`, ["08T10:00 03-09T10:00"]],
    ["0309T1000", "RRULE:FREQ=MONTHLY", "0320T1000", "RRULE:FREQ=MONTHLY", ["09T10:00 03-20T10:00"]],
    ["0309T1000", "", "0309T1000", WEEKLY, []],
    ["0301T1000", DAILY, "0305T1000", DAILY, []],
  ])("from %s %s to %s %s", (start, rule, newStart, newRule, moves) => {
    const watch = watching([at("s", start, rule)], { days: 2 });
    expect(watch.run([at("s", newStart, newRule)])).toEqual(moves.map((move) => `moved s 03-${move}`));
    expect(watch.run([at("s", newStart, newRule)], { now: "2027-03-09T08:00Z" })).toEqual([]);
  });

  test("one that runs twice a day is paired with the right half of today", () => {
    const twice = (minute: string) => [at("s", `0301T06${minute}`, `${DAILY};BYHOUR=6,17`)];
    expect(watching(twice("00"), { days: 1 }).run(twice("30"))).toEqual(["moved s 03-08T17:00 03-08T17:30"]);
  });

  test("one that ends early or loses its first instance has cancellations", () => {
    const watch = watching([at("s", "0308T1000", DAILY)], { days: 4 });
    expect(watch.run([at("s", "0309T1000", DAILY)])).toEqual(["cancelled s 03-08T10:00"]);
    expect(watch.run([at("s", "0309T1000", `${DAILY};COUNT=2`)])).toEqual(["cancelled s 03-11T10:00"]);
  });

  test("one that floods is skipped and kept, while the others go on", () => {
    const watch = watching([at("s", "0309T1000", WEEKLY)]);
    expect(watch.run([at("s", "0309T1000", "RRULE:FREQ=SECONDLY"), at("a", "0310T1000")])).toEqual([
      "new a 03-10T10:00",
    ]);
    expect(watch.skipped).toEqual(["s too_many_instances"]);
    expect(watch.run([at("s", "0309T1000", WEEKLY), at("a", "0310T1000")])).toEqual([]);
  });
});

describe("another view moves and cancels nothing", () => {
  const events = [
    ...["07", "08", "09", "14", "15", "16"].flatMap((day) => [
      `UID:date${day}|DTSTART;VALUE=DATE:202703${day}`,
      `UID:floating${day}|DTSTART:202703${day}T220000|DURATION:PT1H`,
      at(`timed${day}`, `03${day}T0300`),
    ]),
    `UID:dates|DTSTART;VALUE=DATE:20270301|${DAILY}`,
    `UID:floats|DTSTART:20270301T090000|DURATION:PT1H|${DAILY}`,
    at("s", "0301T1000", DAILY),
    override("s", "0320T1000", "0320T1200"),
  ];
  const views = [2, 7, 30].flatMap((days) =>
    ["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "America/New_York"].map((timeZone) => ({ days, timeZone })),
  );

  test.each(views)("after %j", (first) => {
    for (const second of views) {
      const watch = watching(events, first);
      const others = watch.run(events, second).filter((line) => !line.startsWith("new "));
      expect([others, watch.run(events, first)], JSON.stringify(second)).toEqual([[], []]);
    }
  });

  test("and what more days bring into view is new, or it would never be told", () => {
    const watch = watching([]);
    expect(watch.run([at("a", "0320T1000")], { days: 30 })).toEqual(["new a 03-20T10:00"]);
  });
});

describe("an event that became unreadable", () => {
  const good = at("s", "0302T1000", WEEKLY);

  test.each([
    good.replace("20270302T100000Z", "soon"),
    good.replace(/DTSTART:\w+\|/, ""),
    good.replace("WEEKLY", "FORTNIGHTLY"),
    good.replace("PT1H", "long"),
    good.replace("WEEKLY", "WEEKLY;RSCALE=MARTIAN"),
    good.replace("RRULE:", "RRULE "),
    good.replace(/DTSTART:(\w+)Z/, "DTSTART;TZID=Nowhere:20270302T110000"),
    good.replace("UID:s|", "").replace("20270302T100000Z", "soon"),
  ])("is neither cancelled nor moved: %s", (broken) => {
    const watch = watching([good]);
    for (const now of ["2027-03-08T08:00Z", "2027-03-09T08:00Z"]) {
      expect([watch.run([broken], { now }), watch.skipped]).toEqual([[], ["s unreadable_event"]]);
    }
    expect([watch.run([good]), watch.skipped]).toEqual([[], []]);
  });

  test.each([good.replace("20270302T100000Z", "soon"), good.replace("WEEKLY", "FORTNIGHTLY")])(
    "is still named when its remembered occurrences are over, and is not new afterwards: %s",
    (broken) => {
      const watch = watching([good]);
      for (const now of ["2027-03-10T08:00Z", "2027-03-20T08:00Z", "2027-03-30T08:00Z"]) {
        expect([watch.run([broken], { now }), watch.skipped]).toEqual([[], ["s unreadable_event"]]);
      }
      expect([watch.run([good]), watch.skipped]).toEqual([[], []]);
    },
  );

  test("is not moved by a part of its rule that is no longer understood", () => {
    const series = at("s", "0302T1000", `${WEEKLY};BYDAY=TU,TH`);
    const watch = watching([series]);
    expect([watch.run([series.replace("BYDAY", "BYDAX")]), watch.skipped]).toEqual([[], ["s unreadable_event"]]);
  });

  test("is not cancelled when another event of its series had the same flaw before", () => {
    const others = [override("s", "0316T1000", "0316T1200"), override("s", "0323T1000", "soon")];
    const watch = watching([good, ...others]);
    const broken = good.replace("20270302T100000Z", "soon");
    expect([watch.run([broken, ...others]), watch.skipped]).toEqual([[], ["s unreadable_event"]]);
  });

  test("is no fault when the calendar ignores it, and no news either", () => {
    const watch = watching([at("ignored", "0309T1000")]);
    for (const start of ["soon", "0309T1000"])
      expect([watch.run([at("ignored", start)]), watch.skipped]).toEqual([[], []]);
  });

  test("differs from one that arrives unreadable, which is named and later new", () => {
    const watch = watching([at("old", "never")]);
    expect([watch.run([at("old", "never"), at("a", "soon")]), watch.skipped]).toEqual([[], ["a unreadable_event"]]);
    expect([watch.run([at("old", "never"), at("a", "0309T1000")]), watch.skipped]).toEqual([["new a 03-09T10:00"], []]);
  });

  test("differs from one that always had its flaw", () => {
    const flawed = "UID:a|DTSTART;TZID=Nowhere:20270309T110000";
    const watch = watching([flawed, "DTSTART:never"]);
    expect(watch.run([flawed.replace("0309", "0310"), "DTSTART:never"])).toEqual(["moved a 03-09T11:00 03-10T11:00"]);
    expect(watch.run(["DTSTART:never"])).toEqual(["cancelled a 03-10T11:00"]);
  });
});

test("the memory keeps the latest 5,000 uids, and all that are in the window", () => {
  const many = (prefix: string, count: number, start: string) =>
    Array.from({ length: count }, (_, index) => at(`${prefix}${index}`, start));
  const watch = watching(many("old", 5100, "0309T1000"));
  expect(watch.run(many("old", 5100, "0309T1000"))).toEqual([]);
  watch.run(many("young", 10, "0320T1000"), { now: "2027-03-19T08:00Z" });
  watch.run(many("last", 10, "0420T1000"), { now: "2027-04-19T08:00Z" });
  expect(watch.memory.events).toHaveLength(5000);
  expect(watch.run([...many("last", 10, "0420T1000"), at("old0", "0421T1000"), at("young0", "0422T1000")])).toEqual([
    "moved young0 03-20T10:00 04-22T10:00",
    "new old0 04-21T10:00",
  ]);
});
