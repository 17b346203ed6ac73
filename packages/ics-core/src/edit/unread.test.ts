import { describe, expect, test } from "vitest";
import { deleteEvent, excludeOccurrence, markDone, moveOccurrence, parseCalendar, updateEvent } from "../index.js";
import { calendarOf, codeOf, event, wrap } from "../testing/calendars.js";
import { AT, agenda, BERLIN, linesOf, mondays, override, report, textOf } from "./testing/edits.js";

const S = { ...AT, uid: "s" };
const ALL = { ...S, scope: "all" as const };
const FIRST = { ...S, occurrence: "2027-03-15" };
const WEEKLY = "RRULE:FREQ=WEEKLY;COUNT=3";

/** The edits that need to know which instances a series has. */
const SCHEDULE_EDITS = {
  exclude: (calendar) => excludeOccurrence(calendar, FIRST),
  "exclude a later one": (calendar) => excludeOccurrence(calendar, { ...S, occurrence: "2027-03-22" }),
  restore: (calendar) => excludeOccurrence(calendar, { ...FIRST, restore: true }),
  "delete one": (calendar) => deleteEvent(calendar, FIRST),
  "delete following": (calendar) => deleteEvent(calendar, { ...FIRST, scope: "following" }),
  "rename one": (calendar) => updateEvent(calendar, { ...FIRST, title: "T" }),
  split: (calendar) => updateEvent(calendar, { ...FIRST, scope: "following", title: "T" }),
  move: (calendar) => moveOccurrence(calendar, { ...FIRST, newStart: "2027-03-16T09:00" }),
  done: (calendar) => markDone(calendar, FIRST),
  retime: (calendar) => updateEvent(calendar, { ...ALL, start: "2027-03-16T09:00" }),
};

test.each([
  ["faults/vcalendar-weekly", "a@example.com", "2027-03-08", 10],
  ["faults/unreadable-rule", "b", "2027-03-01", 9],
])("an exclusion in %s is refused, with the line", (name, uid, occurrence, line) => {
  expect(() => excludeOccurrence(report(name), { ...AT, uid, occurrence })).toThrow(`depends on line ${line},`);
});

describe.each([
  "RRULE:W1 MO #3",
  "RRULE:FREQ=WEEKLY;BYDAY=MON",
  "RRULE:FREQ=WEEKLY;BYEASTER=1",
  "RRULE:RSCALE=MARTIAN;FREQ=YEARLY",
  "RRULE FREQ=WEEKLY",
  "RRUL:FREQ=WEEKLY",
  "RDATE:next monday",
  `${WEEKLY}|EXDATE:2027-13-45`,
  `${WEEKLY}|EXRULE:often`,
])("a series with %s", (lines) => {
  test("refuses every edit that builds on its instances", () => {
    for (const [name, edit] of Object.entries(SCHEDULE_EDITS))
      expect(
        codeOf(() => edit(mondays(lines))),
        name,
      ).toBe("not_editable");
  });

  test("keeps that line when it is renamed or given a length, and is deleted only as a whole", () => {
    const edited = updateEvent(mondays(lines), { ...ALL, title: "T", durationMinutes: 30 });
    expect(agenda(edited)[0]).toBe("03-15 09:00-09:30 T");
    expect(textOf(edited)).toContain(lines.replace("|", "\r\n"));
    expect(codeOf(() => deleteEvent(mondays(lines), S))).toBe("scope_required");
    expect(textOf(deleteEvent(mondays(lines), ALL))).toBe(wrap());
  });
});

test("an event in a vCalendar file is not moved while the file's zone is unread", () => {
  const calendar = report("faults/vcalendar-transp-and-tz");
  const target = { ...AT, uid: "a@example.com" };
  const move = { ...target, newStart: "2027-03-09T14:00" };
  expect(() => moveOccurrence(calendar, move)).toThrow("vCalendar 1.0");
  const renamed = updateEvent(calendar, { ...target, title: "T" });
  const withoutZone = parseCalendar(textOf(renamed).replace(/^TZ:.*\s+/m, ""));
  expect(agenda(moveOccurrence(withoutZone, move))).toEqual(["03-09 14:00-15:00 T"]);
});

test("a new rule replaces an unread one, and keeps the exceptions", () => {
  const calendar = mondays(`RRULE:W1 MO #4|EXDATE${BERLIN}20270322T090000`, override("0329", "0329T1400"));
  const edited = updateEvent(calendar, { ...ALL, rrule: "FREQ=WEEKLY;COUNT=4" });
  expect(agenda(edited)).toEqual(["03-15 09:00-10:00 S", "03-29 14:00-15:00 S", "04-05 09:00-10:00 S"]);
  expect(edited.warnings).toEqual(["What could not be read is replaced: line 8."]);
});

test.each(["DTEND:soon", "DURATION:a while", "DTEMD:20270315T100000Z"])("%s is replaced only by a new end", (line) => {
  const calendar = calendarOf(`UID:s|SUMMARY:S|DTSTART:20270315T080000Z|${line}`);
  expect(codeOf(() => moveOccurrence(calendar, { ...S, newStart: "2027-03-16T09:00" }))).toBe("not_editable");
  expect(textOf(updateEvent(calendar, { ...S, title: "T" }))).toContain(line);
  const mended = updateEvent(calendar, { ...S, end: "2027-03-15T11:00" });
  expect([agenda(mended), mended.calendar.problems]).toEqual([["03-15 09:00-11:00 S"], []]);
});

test("an event without a readable start is not called missing", () => {
  expect(() => deleteEvent(calendarOf("UID:s|DTSTART:soon"), S)).toThrow("depends on line 5,");
});

test("an override without a readable start blocks its own occurrence and a retiming, and no other", () => {
  const calendar = mondays(WEEKLY, `UID:s|RECURRENCE-ID${BERLIN}20270315T090000|DTSTART:soon|SUMMARY:Lost`);
  for (const name of ["exclude", "move", "retime", "split"])
    expect(
      codeOf(() => SCHEDULE_EDITS[name](calendar)),
      name,
    ).toBe("not_editable");
  expect(textOf(SCHEDULE_EDITS["exclude a later one"](calendar))).toContain("SUMMARY:Lost");
  expect(deleteEvent(calendar, ALL).warnings).toEqual([expect.stringContaining('"Lost" (no readable start, line 10)')]);
});

test("an override that has lost its BEGIN line blocks the edits of its series' times", () => {
  const series = event(`UID:s|DTSTART${BERLIN}20270315T090000|${WEEKLY}`);
  const lost = event(override("0322", "0322T1400")).replace("BEGIN", "BEGN");
  const calendar = parseCalendar(wrap(series, lost, event("UID:other|DTSTART:20270315T090000Z")));
  expect(codeOf(() => SCHEDULE_EDITS.retime(calendar))).toBe("not_editable");
  expect(textOf(deleteEvent(calendar, { ...AT, uid: "other" }))).toBe(wrap(series, lost));
});

test.each(["UID:next|DTSTART:20270316T090000Z", "SUMMARY:Next|DTSTART:20270316T090000Z"])(
  "an event is not deleted with another that has run into it: %s",
  (lines) => {
    const calendar = calendarOf(`UID:s|SUMMARY:S|DTSTART:20270315T090000Z|LOCATION:Here|${lines}`);
    expect(codeOf(() => deleteEvent(calendar, S))).toBe("not_editable");
    expect(codeOf(() => updateEvent(calendar, { ...S, location: "" }))).toBe("not_editable");
    expect(linesOf(updateEvent(calendar, { ...S, description: "D" }), /20270316/)).toHaveLength(1);
  },
);

test("an event is not deleted with an indented one that continues its END line", () => {
  const indented = event("UID:next|DTSTART:20270316T090000Z").replace(/^(?=.)/gm, " ");
  const calendar = parseCalendar(wrap(event("UID:s|DTSTART:20270315T090000Z"), indented));
  expect(codeOf(() => deleteEvent(calendar, S))).toBe("not_editable");
  expect(textOf(updateEvent(calendar, { ...S, title: "T" }))).toContain(indented);
});

test("an unread rule counts even when the file has too many problems to list it", () => {
  const series = (uid: string) => event(`UID:${uid}|DTSTART${BERLIN}20270315T090000|RRULE:W1 MO #3`);
  const others = Array.from({ length: 10_001 }, (_, index) => series(`${index}`));
  expect(codeOf(() => deleteEvent(parseCalendar(wrap(others.join(""), series("s"))), FIRST))).toBe("not_editable");
});
