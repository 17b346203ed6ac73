import { expect, test } from "vitest";
import { parseCalendar } from "../../index.js";
import { problemsTouching } from "../../model/holes/warnings.js";
import { event, spans, wrap } from "../../testing/calendars.js";
import { resolveWindow } from "../../time/window.js";

const FIRST = "UID:a|DTSTART:20270308T090000Z|DTEND:20270308T100000Z";
const [A, B] = [event(FIRST), event("UID:b|DTSTART:20270608T090000Z")];
const JUNE = resolveWindow({ start: "2027-06-08" });
const indent = (text, by) => text.replace(/^(?=.)/gm, by);
const warnings = (text) => problemsTouching(parseCalendar(text), JUNE).map(({ code, line }) => `${code} ${line}`);

test.each([
  ["an event indented by spaces", wrap(A, indent(B, "  ")), "indented_event 8"],
  ["an event indented by a tab", wrap(A, indent(B, "\t")), "indented_event 8"],
  ["an indented first event", wrap(indent(B, "  "), A), "indented_event 3"],
  ["no line break between two events", wrap(A.trim(), B), "second_start 9"],
  ["a semicolon after RRULE", wrap(event(`${FIRST}|RRULE;FREQ=DAILY`)), "unreadable_rule 7"],
  ["a space after RRULE", wrap(event(`${FIRST}|RRULE :FREQ=DAILY`)), "unreadable_line 7"],
  ["an RDATE without a colon", wrap(event(`${FIRST}|RDATE;VALUE=DATE;20270608`)), "unreadable_date 7"],
])("%s is a warning for the time that it hides", (_, text, warning) => {
  expect(spans(parseCalendar(text))).toEqual(["2027-03-08T09:00Z/2027-03-08T10:00Z"]);
  expect(warnings(text)).toEqual([warning]);
});

test("junk does not crowd out a warning", () => {
  expect(warnings(wrap("junk\r\n".repeat(10_005), event(`${FIRST}|RRULE :FREQ=DAILY`)))).toEqual([
    "unreadable_line 10012",
  ]);
});

test.each([wrap(indent(A, "  ")), indent(wrap(A), "    ")])("indentation never gives an empty calendar", (text) => {
  expect(() => parseCalendar(text)).toThrow(/indented/);
});

test("a repeated DTSTART, an empty RRULE and a folded description are no damage", () => {
  const text = wrap(event(`${FIRST}|DTSTART:20270308T090000Z|RRULE:|DESCRIPTION:Write| BEGIN:VEVENT| first`));
  expect(parseCalendar(text).problems).toEqual([]);
});
