import { expect, test } from "vitest";
import { differencesOf } from "../compare/plan/plan-target.js";
import { parseCalendar } from "./calendar.js";
import { essentialsOf, isSameMeaning, meaningOf } from "./meaning.js";

const TIMES = "DTSTART;TZID=Europe/Berlin:20270308T093000\nDTEND;TZID=Europe/Berlin:20270308T103000";
const RULE = "RRULE:FREQ=WEEKLY;BYDAY=MO,WE";
const SERIES = `${TIMES}\n${RULE}`;
const EXCLUDED = `${SERIES}\nEXDATE;TZID=Europe/Berlin:20270310T093000`;
const OVERRIDE = "RECURRENCE-ID:20270310T083000Z\nDTSTART:20270310T083000Z\nDURATION:PT1H";
const alarm = (...lines: string[]) => `${TIMES}\nBEGIN:VALARM\n${lines.join("\n")}\nEND:VALARM`;

function meaningOfEvents(events: string[]) {
  const text = events.map((lines) => `BEGIN:VEVENT\nUID:a\nSUMMARY:A\n${lines}\nEND:VEVENT\n`).join("");
  return meaningOf(parseCalendar(`BEGIN:VCALENDAR\n${text}END:VCALENDAR\n`), "a");
}

function fieldsThatDiffer(...sides: string[][]) {
  const [before, after] = sides.map(meaningOfEvents).map(essentialsOf);
  return differencesOf(before, after).map(({ field }) => field);
}

test.each([
  ["a single event in UTC", [TIMES], ["DTSTART:20270308T083000Z\nDURATION:PT60M\nTRANSP:OPAQUE\nSTATUS:CONFIRMED"]],
  ["a respelt rule", [SERIES], [`${TIMES}\nRRULE:WKST=MO;BYDAY=WE,MO;INTERVAL=1;FREQ=WEEKLY`]],
  ["an EXDATE as a date", [EXCLUDED], [`${SERIES}\nEXDATE;VALUE=DATE:20270310`]],
  ["an EXDATE as a cancelled override", [EXCLUDED], [SERIES, `${OVERRIDE}\nSTATUS:CANCELLED`]],
  ["an EXDATE of no occurrence", [SERIES], [`${SERIES}\nEXDATE:20270309T083000Z`]],
  ["an override that changes nothing", [SERIES], [SERIES, OVERRIDE]],
  ["an answer", [`${TIMES}\nATTENDEE:mailto:a@b.c`], [`${TIMES}\nATTENDEE;PARTSTAT=DECLINED;CN=A:MAILTO:A@b.c`]],
  ["a day in minutes", [alarm("TRIGGER:-P1D")], [alarm("TRIGGER:-PT1440M")]],
  ["an app's own alarm", [TIMES], [alarm("ACTION:NONE", "TRIGGER;VALUE=DATE-TIME:19760401T005545Z")]],
])("%s is no difference in the essentials", (_, before, after) => {
  expect(fieldsThatDiffer(before, after)).toEqual([]);
});

test.each([
  ["timezone", [`DTSTART:20270308T083000Z\nDURATION:PT1H\n${RULE}`]],
  ["status", [`${SERIES}\nSTATUS:CANCELLED`]],
  ["extra_dates", [`${SERIES}\nRDATE:20270313T083000Z`]],
  ["exrule", [`${SERIES}\nEXRULE:FREQ=MONTHLY`]],
  ["busy", [`${SERIES}\nX-MICROSOFT-CDO-BUSYSTATUS:FREE`]],
  ["end", [SERIES, OVERRIDE.replace("PT1H", "PT2H")]],
  ["start", [SERIES, OVERRIDE.replaceAll("0310", "0311")]],
  ["range", [SERIES, OVERRIDE.replace("ID:", "ID;RANGE=THISANDFUTURE:")]],
  ["copies", [SERIES, `${SERIES}\nCLASS:PUBLIC`]],
])("a change of %s is seen", (field, after) => {
  expect(fieldsThatDiffer([SERIES], after)).toEqual([field]);
});

const GUEST = "ATTENDEE:mailto:a@b.c";
const ORPHAN = OVERRIDE.replaceAll("0310", "0317");

test.each([
  [
    "bookkeeping",
    [TIMES],
    [`DTSTAMP:20270101T000000Z\nSEQUENCE:4\nX-MOZ-GENERATION:2\nCREATED:20270101T000000Z\n${TIMES}`],
  ],
  ["a default", [TIMES], [`${TIMES}\nSTATUS:confirmed\nCLASS:PUBLIC\nPRIORITY:0\nTRANSP:OPAQUE\nLOCATION:\nURL:`]],
  [
    "a delivery note",
    [`${TIMES}\n${GUEST}`],
    [`${TIMES}\nATTENDEE;SCHEDULE-STATUS=1.2;PARTSTAT=needs-action;CN=a@b.c:MAILTO:A@b.c`],
  ],
  ["order and folding", [`${TIMES}\nX-A;P=1;Q=2:a,b\nX-A:c`], [`X-A:c\nX-A;Q="2";P=1:a\n \\,b\n${TIMES}`]],
  ["a list of categories", [`${TIMES}\nCATEGORIES:a,b`], [`${TIMES}\nCATEGORIES:b\nCATEGORIES:a`]],
  [
    "a dismissed alarm",
    [alarm("TRIGGER:-PT1H")],
    [alarm("ACTION:DISPLAY", "TRIGGER;RELATED=START:-PT60M", "ACKNOWLEDGED:20270308T073000Z")],
  ],
  ["a cancelled override", [EXCLUDED], [SERIES, `${OVERRIDE}\nSTATUS:CANCELLED`]],
  ["an override that repeats its series", [`${SERIES}\n${GUEST}`], [`${SERIES}\n${GUEST}`, `${OVERRIDE}\n${GUEST}`]],
])("%s leaves the whole meaning the same", (_, before, after) => {
  expect(meaningOfEvents(after)).toEqual(meaningOfEvents(before));
});

test.each([
  ["an answer", [`${TIMES}\n${GUEST}`], [`${TIMES}\nATTENDEE;PARTSTAT=DECLINED:mailto:a@b.c`]],
  ["a role", [`${TIMES}\n${GUEST}`], [`${TIMES}\nATTENDEE;ROLE=CHAIR:mailto:a@b.c`]],
  ["an organizer", [TIMES], [`${TIMES}\nORGANIZER:mailto:a@b.c`]],
  ["a tentative status", [TIMES], [`${TIMES}\nSTATUS:TENTATIVE`]],
  ["a category", [`${TIMES}\nCATEGORIES:a,b`], [`${TIMES}\nCATEGORIES:a\\,b`]],
  ["an alarm's action", [alarm("TRIGGER:-PT5M")], [alarm("ACTION:EMAIL", "TRIGGER:-PT5M")]],
  ["a second description", [`${TIMES}\nDESCRIPTION:a`], [`${TIMES}\nDESCRIPTION:a\nDESCRIPTION:b`]],
  ["a mark on an override", [SERIES], [SERIES, `${OVERRIDE}\nX-ICS-DONE:20270310T100000Z`]],
  ["a line that an override lacks", [`${SERIES}\nX-A:1`], [`${SERIES}\nX-A:1`, OVERRIDE]],
  ["a period's length", [`${TIMES}\nRDATE:20270313T083000Z/PT1H`], [`${TIMES}\nRDATE:20270313T083000Z/PT2H`]],
  ["a rule that cannot be read", [TIMES], [`${TIMES}\nRRULE:FREQ=SOMETIMES`]],
  ["the second override without a master", [OVERRIDE, ORPHAN], [OVERRIDE, `${ORPHAN}\nLOCATION:B`]],
  ["the second event with the uid", [TIMES, `${TIMES}\nX-A:1`], [TIMES, `${TIMES}\nX-A:2`]],
  ["an event without a readable start", ["DTSTART:soon"], ["DTSTART:later"]],
])("%s changes the meaning, but not its essentials", (_, before, after) => {
  const [a, b] = [before, after].map(meaningOfEvents);
  expect(isSameMeaning(a, b)).toBe(false);
  expect(essentialsOf(b)).toEqual(essentialsOf(a));
});

test("only a uid that no event has is without a meaning", () => {
  expect(meaningOfEvents([])).toBeUndefined();
  expect(meaningOfEvents(["X-A:1"])).toEqual({ VEVENT: "BEGIN:VEVENT\nSUMMARY:A\nX-A:1\nEND:VEVENT" });
  expect(essentialsOf(meaningOfEvents(["X-A:1"]))).toBeUndefined();
});

test("a master with many lines and many overrides has a meaning of their sum, not their product", () => {
  const days = Array.from({ length: 2000 }, (_, i) => new Date(Date.UTC(2027, 0, 1 + i)).toISOString().slice(0, 10));
  const master = `DTSTART:20270101\nRRULE:FREQ=DAILY\n${days.map((day) => `X-${day}:1`).join("\n")}`;
  const meaning = meaningOfEvents([master, ...days.map((day) => `RECURRENCE-ID:${day}\nDTSTART:${day}`)]);
  expect(Object.keys(meaning)).toHaveLength(4005);
});
