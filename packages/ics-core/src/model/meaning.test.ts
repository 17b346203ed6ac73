import { expect, test } from "vitest";
import { differencesOf } from "../compare/plan/differences.js";
import { parseCalendar } from "./calendar.js";
import { meaningOf } from "./meaning.js";

const TIMES = "DTSTART;TZID=Europe/Berlin:20270308T093000\nDTEND;TZID=Europe/Berlin:20270308T103000";
const RULE = "RRULE:FREQ=WEEKLY;BYDAY=MO,WE";
const SERIES = `${TIMES}\n${RULE}`;
const EXCLUDED = `${SERIES}\nEXDATE;TZID=Europe/Berlin:20270310T093000`;
const OVERRIDE = "RECURRENCE-ID:20270310T083000Z\nDTSTART:20270310T083000Z\nDURATION:PT1H";
const alarm = (...lines: string[]) => `${TIMES}\nBEGIN:VALARM\n${lines.join("\n")}\nEND:VALARM`;

function fieldsThatDiffer(...sides: string[][]) {
  const [before, after] = sides.map((events) => {
    const text = events.map((lines) => `BEGIN:VEVENT\nUID:a\nSUMMARY:A\n${lines}\nEND:VEVENT\n`).join("");
    return meaningOf(parseCalendar(`BEGIN:VCALENDAR\n${text}END:VCALENDAR\n`), "a");
  });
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
])("%s is no difference", (_, before, after) => {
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
