import { expect, test } from "vitest";
import { searchEvents } from "../index.js";
import { calendarOf } from "../testing/calendars.js";

const calendar = calendarOf(
  "UID:cafe|SUMMARY:Café Übergabe|DESCRIPTION:Straße\\, budget|LOCATION:Room 4|DTSTART:20270310T090000Z|ATTENDEE;CN=Zoë:mailto:z@example.com",
  "UID:weekly|SUMMARY:Budget review|DTSTART:20270301T090000Z|RRULE:FREQ=WEEKLY;COUNT=3",
  "UID:old|SUMMARY:Budget kickoff|DTSTART:20010301T090000Z|RRULE:FREQ=YEARLY;COUNT=3",
  "UID:off|SUMMARY:Budget party|DTSTART:20270311T090000Z|STATUS:CANCELLED",
  `UID:long|SUMMARY:${"a".repeat(5000)}!|DTSTART:20270312T090000Z`,
  "UID:flood|SUMMARY:Tick|DTSTART:20270101T000000Z|RRULE:FREQ=SECONDLY",
);
const search = (query) =>
  searchEvents([calendar], { now: "2027-03-05", ...query }).map(
    (found) => `${found.uid} ${found.toJSON().start.slice(0, 10)}`,
  );

test.each([
  [{ query: "STRASSE cafe room" }, ["cafe 2027-03-10"]],
  [{ query: "cafe review" }, []],
  [{ attendee: "zoe", location: "room" }, ["cafe 2027-03-10"]],
  [{ regex: "^budget p", includeCancelled: true }, ["off 2027-03-11"]],
  [{ regex: "^budget p" }, []],
  [{ regex: "^(a+)+$" }, []],
  [{ query: "review" }, ["weekly 2027-03-01", "weekly 2027-03-08", "weekly 2027-03-15"]],
  [{ query: "kickoff", end: "2002-06-01" }, ["old 2002-03-01"]],
  [{ query: "budget", series: true }, ["old 2003-03-01", "weekly 2027-03-08", "cafe 2027-03-10"]],
  [{ query: "budget", series: true, start: "2027-03-01", days: 2 }, ["weekly 2027-03-01"]],
  [{ query: "tick", series: true }, ["flood 2027-03-05"]],
])("%j", (query, expected) => expect(search(query)).toEqual(expected));

test.each([
  [{ query: " " }, /nothing to search for/],
  [{ regex: "(?=a)" }, /RE2 syntax/],
  [{ regex: "a{1000}".repeat(9) }, /too large/],
])("%j is refused", (query, message) => expect(() => search(query)).toThrow(message));
