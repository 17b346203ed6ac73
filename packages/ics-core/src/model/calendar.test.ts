import { describe, expect, test } from "vitest";
import { getEvent, getOccurrences, IcsError, parseCalendar } from "../index.js";
import { calendarOf, codeOf, event, spans, wrap, YEAR_2027 } from "../testing/calendars.js";
import { resolveWindow } from "../time/window.js";
import { problemsTouching } from "./holes/warnings.js";

const A = event(
  "UID:a|SUMMARY:Café €|DTSTART;TZID=Europe/Berlin:20270308T100000|DTEND;TZID=Europe/Berlin:20270308T110000",
);
const B = event("UID:b|SUMMARY:Second|DTSTART:20270309T090000Z|DURATION:PT1H");
const CLEAN = wrap(A, B);
const read = (input, options?) => JSON.stringify(getOccurrences([parseCalendar(input, options)], YEAR_2027));
const codes = (calendar) => calendar.problems.map(({ code }) => code);

describe("a file as people save it gives the same result as a clean one", () => {
  test.each(
    Object.entries({
      "LF, and no final newline": CLEAN.replaceAll("\r", "").trim(),
      CR: CLEAN.replaceAll("\n", ""),
      "CR CR LF around a fold": CLEAN.replace("Café", "Ca\r\n fé").replaceAll("\r", "\r\r"),
      "folded after every character": CLEAN.replace(/[^\r\n](?=[^\r\n])/g, "$&\r\n\t"),
      "lower-case names": CLEAN.replace(/^(?:BEGIN|END):.*|^[A-Z]+/gm, (name) => name.toLowerCase()),
      "trailing spaces": CLEAN.replace(/^(?!SUMMARY).+/gm, "$& "),
      "text around it": `Here is my calendar:\n\n${CLEAN}\n  Best wishes\n`,
      "leading blanks": `\ufeff\n  ${CLEAN}`,
      "two files joined": `${wrap(A)}\ufeff${wrap(B)}`,
      "two files joined without a newline": wrap(A).trim() + wrap(B),
      "a misspelt END": CLEAN.replace("END:VEVENT", "END:VEVNT"),
      "a missing END": CLEAN.replace("END:VEVENT\r\n", ""),
      "a doubled END": CLEAN.replace("END:VEVENT", "END:VEVENT\r\nEND:VEVENT"),
      "an alarm without an END": CLEAN.replace("END:VEVENT", "BEGIN:VALARM\r\nDURATION:PT5M\r\nEND:VEVENT"),
      "prose that looks like a boundary": CLEAN.replace("UID:a", "UID:a\r\nBegin: 10am\r\nEnd: Noon"),
      "UTF-16LE without a mark": Buffer.from(CLEAN, "utf16le"),
      "UTF-16BE with a mark": Buffer.from(`\ufeff${CLEAN}`, "utf16le").swap16(),
      "Windows-1252": Buffer.from(CLEAN.replace("€", "\x80"), "latin1"),
      "an ArrayBuffer": new TextEncoder().encode(CLEAN).buffer,
    }),
  )("%s", (_, input) => expect(read(input)).toBe(read(CLEAN)));
});

describe("input that cannot be trusted", () => {
  test.each([
    ["", /empty/],
    ["<!doctype html><title>Sign in</title>", /web page/],
    ['{"error":"denied"}', /no BEGIN:VCALENDAR/],
    ["BEGIN:VCARD\nFN:A\nEND:VCARD\n", /no BEGIN:VCALENDAR/],
  ])("%j is not a calendar, even with onError", (input, message) => {
    const parse = () => parseCalendar(input, { onError: () => {} });
    expect(codeOf(parse)).toBe("not_a_calendar");
    expect(parse).toThrow(message);
  });

  test("a calendar with no events is valid", () => expect(read(wrap())).toBe("[]"));

  test("a cut at any byte is reported, and keeps the whole events", () => {
    for (let length = "BEGIN:VCALENDAR".length; length < CLEAN.trim().length; length++) {
      const text = CLEAN.slice(0, length);
      const errors = [];
      const events = JSON.parse(read(text, { id: "x", onError: (error) => errors.push(error) }));
      expect(errors, text).toMatchObject([{ code: "truncated", class: "transient", calendarId: "x" }]);
      expect(events, text).toHaveLength(text.split("END:VEVENT").length - 1);
    }
    expect(() => parseCalendar(CLEAN.slice(0, -20))).toThrow(IcsError);
  });

  test.each(["X-BOX", "VEVENT", "VCALENDAR", "VALARM"])("%s nested over 100 deep is refused", (name) => {
    expect(codeOf(() => parseCalendar(wrap(`BEGIN:${name}\n`.repeat(100_000))))).toBe("nesting_too_deep");
  });

  test("100 levels are allowed", () => {
    expect(read(wrap("BEGIN:X-BOX\n".repeat(99), "END:X-BOX\n".repeat(99), A, B))).toBe(read(CLEAN));
  });
});

describe("problems", () => {
  const calendar = calendarOf(
    "UID:lost|DTSTART:20270230T090000Z",
    "UID:guessed|DTSTART;TZID=Moon:20270601T090000|DTEND;TZID=Moon:20270601T100000",
    "UID:rule|DTSTART:20270901T090000Z|RRULE:FREQ=FORTNIGHTLY|loose text|DURATION:PT1H",
  );

  test("have a line, a uid and a reason", () => {
    expect(calendar.problems).toEqual([
      {
        line: 5,
        uid: "lost",
        code: "unreadable_start",
        reason: 'DTSTART "20270230T090000Z" cannot be read. The event is skipped.',
      },
      {
        line: 9,
        uid: "guessed",
        code: "unknown_zone",
        reason: 'The zone "Moon" is unknown, so its times are read as floating.',
      },
      { line: 15, uid: "rule", code: "unreadable_rule", reason: expect.stringContaining("FORTNIGHTLY") },
      { line: 16, uid: "rule", code: "unreadable_line", reason: expect.any(String) },
    ]);
  });

  test.each([
    ["2027-01-01", ["lost"]],
    ["2027-06-01", ["lost", "guessed"]],
    ["2030-01-01", ["rule"]],
  ])("touch the week of %s", (start, uids) => {
    expect(problemsTouching(calendar, resolveWindow({ start })).map(({ uid }) => uid)).toEqual(uids);
  });
});

describe("identity", () => {
  test("the highest SEQUENCE wins wherever it stands", () => {
    const calendar = calendarOf("UID:a|SEQUENCE:10|DTSTART:20270302", "UID:a|SEQUENCE:9|DTSTART:20270301");
    expect(spans(calendar)).toEqual(["2027-03-02/2027-03-02"]);
    expect(codes(calendar)).toEqual(["superseded"]);
  });

  test("events that share a uid are named by refs that survive reordering", () => {
    const events = ["UID:a|SUMMARY:One|DTSTART:20270301", "UID:a|SUMMARY:Two|DTSTART:20270302"];
    const [one, two] = getOccurrences([calendarOf(...events)], YEAR_2027);
    const reordered = [calendarOf(...events.toReversed())];
    expect(getEvent(reordered, { uid: two.ref }).title).toBe("Two");
    expect(() => getEvent(reordered, { uid: "a" })).toThrow(one.ref);
  });

  test("events without a uid stay apart, under uids that a new DTSTAMP does not change", () => {
    const uids = (stamp) =>
      getOccurrences([calendarOf(`DTSTART:20270301|DTSTAMP:${stamp}`, "DTSTART:20270301")], YEAR_2027).map(
        ({ uid }) => uid,
      );
    expect(new Set(uids("20260101T000000Z")).size).toBe(2);
    expect(uids("20260101T000000Z")).toEqual(uids("20270101T000000Z"));
  });

  test("a uid is found however it is folded, escaped or encoded", () => {
    const calendar = calendarOf("UID:a| b|DTSTART:20270301", "UID;X=y:ü\\,1 |DTSTART:20270302");
    expect(["ab", "ü,1"].map((uid) => getEvent([calendar], { uid }).start)).toEqual(["2027-03-01", "2027-03-02"]);
    expect(codeOf(() => getEvent([calendar], { uid: "AB" }))).toBe("not_found");
  });
});
