import { expect, test } from "vitest";
import { createEvent, deleteEvent, moveOccurrence, parseCalendar, updateEvent } from "../index.js";
import { codeOf, event, wrap } from "../testing/calendars.js";
import { AT, agenda, BERLIN, textOf } from "./testing/edits.js";

const SERIES = event(`UID:s|SUMMARY:Café|DTSTART${BERLIN}20270315T090000|RRULE:FREQ=WEEKLY;COUNT=2`);
const NEW = { ...AT, uid: "new", title: "Crème brûlée ".repeat(9), start: "2027-03-08T14:00" };
const SAVED = {
  LF: (text) => Buffer.from(text.replaceAll("\r\n", "\n")),
  CR: (text) => Buffer.from(text.replaceAll("\r\n", "\r")),
  "no final newline": (text) => Buffer.from(text.trimEnd()),
  "a byte order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE without a mark": (text) => Buffer.from(text, "utf16le").swap16(),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
  "another calendar before it": (text) => Buffer.from(wrap(event("UID:o|DTSTART:20270101")) + text),
  "text around it": (text) => Buffer.from(`Hello\r\n${text}Bye`),
};

test.each(Object.entries(SAVED))("a file with %s is edited in its own way", (_, save) => {
  const edit = (bytes) => {
    const moved = moveOccurrence(parseCalendar(bytes), {
      ...AT,
      uid: "s",
      occurrence: "2027-03-22",
      newStart: "2027-03-23",
    });
    return createEvent(moved.calendar, NEW);
  };
  expect(Buffer.from(edit(save(wrap(SERIES))).bytes)).toEqual(save(textOf(edit(wrap(SERIES)))));
  const { calendar } = createEvent(parseCalendar(save(wrap(SERIES))), NEW);
  expect(Buffer.from(deleteEvent(calendar, { ...AT, uid: "new" }).bytes)).toEqual(save(wrap(SERIES)));
});

test("Windows-1252 takes a euro sign, and refuses what it lacks or would misread", () => {
  const calendar = parseCalendar(Buffer.from(wrap(SERIES), "latin1"));
  expect(createEvent(calendar, { ...NEW, title: "5 €" }).bytes).toContain(0x80);
  expect(() => createEvent(calendar, { ...NEW, title: "東京" })).toThrow(/cannot hold "東".*iconv/);
  expect(codeOf(() => createEvent(calendar, { ...NEW, title: "Ã©" }))).toBe("unencodable_text");
});

test("UTF-8 that is folded within a character is not taken for Windows-1252", () => {
  const bytes = Buffer.from(wrap(SERIES.replace("é", "\xc3\r\n \xa9")), "latin1");
  expect(createEvent(parseCalendar(bytes), { ...NEW, title: "東京" }).event.title).toBe("東京");
});

test("what cannot be edited safely is refused", () => {
  const cut = parseCalendar(wrap(SERIES).slice(0, -15), { onError: () => {} });
  expect(codeOf(() => createEvent(cut, NEW))).toBe("truncated");
  expect(codeOf(() => createEvent(parseCalendar(SERIES), NEW))).toBe("not_editable");
  const damaged = Buffer.from(wrap(SERIES.replace("é", "\ud800")), "utf16le");
  expect(codeOf(() => createEvent(parseCalendar(damaged), NEW))).toBe("not_editable");
  const open = parseCalendar(wrap(SERIES.replace("END:VEVENT\r\n", "")));
  expect(() => updateEvent(open, { ...AT, uid: "s", title: "T" })).toThrow("line 3");
  expect(agenda(createEvent(open, NEW))).toHaveLength(3);
});
