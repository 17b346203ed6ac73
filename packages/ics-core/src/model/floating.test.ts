import { expect, test } from "vitest";
import { parseCalendar } from "../index.js";
import { event, spans, wrap } from "../testing/calendars.js";

const MASTER = "UID:a|DTSTART;TZID=America/New_York:20270308T090000|DURATION:PT1H|RRULE:FREQ=DAILY;COUNT=3";

test.each(["", "X-WR-TIMEZONE:UTC\r\n", "X-WR-TIMEZONE:Asia/Tokyo\r\n"])(
  "exceptions without a zone follow DTSTART, given %j",
  (header) => {
    const calendar = parseCalendar(
      wrap(
        header,
        event(`${MASTER}|EXDATE:20270309T090000|RDATE:20270311T090000,20270312T090000/20270312T093000`),
        event("UID:a|RECURRENCE-ID:20270310T090000|DTSTART:20270310T200000Z|DURATION:PT1H"),
      ),
    );
    expect(spans(calendar)).toEqual([
      "2027-03-08T14:00Z/2027-03-08T15:00Z",
      "2027-03-10T20:00Z/2027-03-10T21:00Z",
      "2027-03-11T14:00Z/2027-03-11T15:00Z",
      "2027-03-12T14:00Z/2027-03-12T14:30Z",
    ]);
  },
);
