import { expect, test } from "vitest";
import { event, importedLines } from "../testing/imports.js";

const BERLIN = "DTSTART;TZID=Europe/Berlin:20270308T090000";
const DAY = "DTSTART;VALUE=DATE:20270308";
const DAILY = "RRULE:FREQ=DAILY";
const TOKYO_FILE = "X-WR-TIMEZONE:Asia/Tokyo";

/** The lines of the item's last event, after its uid. */
function lastEvent(...parts: string[]): string {
  const [lines = []] = importedLines(parts);
  return lines.slice(lines.lastIndexOf("UID:a") + 1, lines.lastIndexOf("END:VEVENT")).join("|");
}

test.for([
  ["a date without VALUE", "DTSTART:20270308", DAY],
  ["an ISO time", "DTSTART:2027-03-08T09:00Z", "DTSTART:20270308T090000Z"],
  ["an offset", "DTSTART:20270308T090000+0530", "DTSTART;TZID=UTC+0530:20270308T090000"],
  ["UTC as a TZID", "DTSTART;TZID=UTC:20270308T090000", "DTSTART:20270308T090000Z"],
  ["a Windows zone", "DTSTART;TZID=W. Europe Standard Time:20270308T090000", BERLIN],
  ["a floating end", `${BERLIN}|DTEND:20270308T100000`, `${BERLIN}|DTEND;TZID=Europe/Berlin:20270308T100000`],
  ["a duration in words", `${BERLIN}|DURATION:1 day 90 min`, `${BERLIN}|DURATION:P1DT1H30M`],
  ["a loose rule", `${BERLIN}|RRULE:freq=daily;`, `${BERLIN}|${DAILY}`],
  ["empty lines", `${BERLIN}|RRULE:|EXDATE:`, BERLIN],
  [
    "a date that excludes a time",
    `${BERLIN}|${DAILY}|EXDATE;VALUE=DATE:20270309`,
    `${BERLIN}|${DAILY}|EXDATE;TZID=Europe/Berlin:20270309T090000`,
  ],
  [
    "a time that excludes a date",
    `${DAY}|${DAILY}|EXDATE:20270309T000000`,
    `${DAY}|${DAILY}|EXDATE;VALUE=DATE:20270309`,
  ],
  ["a time that ends a series of dates", `${DAY}|${DAILY};UNTIL=20270310T000000Z`, `${DAY}|${DAILY};UNTIL=20270310`],
  [
    "a list of several forms",
    `${BERLIN}|RDATE:20270309T090000,20270310T080000Z/PT2H`,
    `${BERLIN}|RDATE;TZID=Europe/Berlin:20270309T090000|RDATE;VALUE=PERIOD:20270310T080000Z/PT2H`,
  ],
  [
    "Outlook's all-day flag",
    "DTSTART:20270308T000000|DTEND:20270309T000000|X-MICROSOFT-CDO-ALLDAYEVENT:TRUE",
    `${DAY}|DTEND;VALUE=DATE:20270309|X-MICROSOFT-CDO-ALLDAYEVENT:TRUE`,
  ],
] as const)("%s is respelt", ([, written, standard]) => {
  expect(lastEvent(event(written))).toBe(standard);
});

test.for([
  "DTSTART:20270308T090000|DTEND:20270308T100000",
  "DTSTART;TZID=Nowhere:20270308T090000",
  `${BERLIN}|DTEND:soon|DURATION:long|RRULE:often`,
  `${BERLIN}|RDATE:20270309T090000,later`,
])("%s stays as it is", (written) => {
  expect(lastEvent(event(written))).toBe(written);
});

test("floating times take the zone of their file", () => {
  expect(lastEvent(TOKYO_FILE, event("DTSTART:20270308T090000"))).toBe("DTSTART;TZID=Asia/Tokyo:20270308T090000");
});

test.for(["RECURRENCE-ID:20270309T090000", "RECURRENCE-ID;VALUE=DATE:20270309"])(
  "%s takes the zone of its series, and not that of its file",
  (id) => {
    const moved = "DTSTART:20270309T120000Z";
    expect(lastEvent(TOKYO_FILE, event(`${BERLIN}|${DAILY}`), event(`${id}|${moved}`))).toBe(
      `RECURRENCE-ID;TZID=Europe/Berlin:20270309T090000|${moved}`,
    );
  },
);
