import { expect, test } from "vitest";
import { parseCalendar } from "../../index.js";
import { event, spans, wrap } from "../../testing/calendars.js";

function noonInJuly(tzid, rule) {
  const zone =
    `BEGIN:VTIMEZONE|TZID:${tzid}|BEGIN:STANDARD|DTSTART:19701025T030000|TZOFFSETFROM:+0200|TZOFFSETTO:+0100|` +
    "RRULE:FREQ=YEARLY;BYMONTH=10;BYDAY=-1SU|END:STANDARD|BEGIN:DAYLIGHT|DTSTART:19700329T020000|" +
    `TZOFFSETFROM:+0100|TZOFFSETTO:+0200|RRULE:${rule}|END:DAYLIGHT|END:VTIMEZONE|`;
  const calendar = parseCalendar(
    wrap(zone.replaceAll("|", "\r\n"), event(`UID:a|DTSTART;TZID=${tzid}:20270701T120000`)),
  );
  return [spans(calendar)[0]?.slice(11, 17), ...calendar.problems.map(({ code }) => code)];
}

test("a zone's yearly change may be written as a monthly rule", () => {
  expect(noonInJuly("Ours", "FREQ=MONTHLY;INTERVAL=12;BYDAY=-1SU")).toEqual(["10:00Z"]);
});

test("a damaged definition yields to a known name, and is otherwise a problem", () => {
  expect(noonInJuly("W. Europe Standard Time", "FREQ=YEARLY;BYDAY=LAST")).toEqual(["10:00Z"]);
  expect(noonInJuly("Ours", "FREQ=YEARLY;BYDAY=LAST")).toEqual(["11:00Z", "unknown_zone"]);
});

test("a definition with over 500 rules is not followed", () => {
  const rules = Array(500).fill("FREQ=YEARLY;BYMONTH=3;BYDAY=-1SU").join("|RRULE:");
  expect(noonInJuly("Ours", rules)).toEqual(["12:00Z", "unknown_zone"]);
});
