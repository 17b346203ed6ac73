import { expect, test } from "vitest";
import { getOccurrences, parseCalendar, respondToEvent } from "../index.js";
import { codeOf, event, wrap, YEAR_2027 } from "../testing/calendars.js";

const SERIES = "UID:u|SEQUENCE:3|DTSTART:20270308T090000Z|DURATION:PT1H|RRULE:FREQ=DAILY;COUNT=3";
const PEOPLE =
  'ORGANIZER:mailto:ana@example.com|ATTENDEE;CN="Me; too";RSVP=TRUE:mailto:ME@example.com|ATTENDEE:mailto:bo@example.com';
const calendarOf = (lines, me = ["me@example.com"]) => parseCalendar(wrap(event(`${SERIES}|${lines}`)), { me });
const answer = (calendar, response, more = {}) =>
  respondToEvent(calendar, { uid: "u", now: new Date(0), response, ...more });
const states = ({ calendar }) =>
  getOccurrences([calendar], YEAR_2027).map(({ response, busy }) => `${response} ${busy}`);

test("an answer changes my own line and nothing else", () => {
  const { bytes } = answer(calendarOf(PEOPLE), "accepted", { comment: 'Yes: "gladly"\nX:1' });
  const mine = `ATTENDEE;PARTSTAT=ACCEPTED;X-RESPONSE-COMMENT="Yes: ^'gladly^' X:1";CN="Me; too":mailto`;
  expect(new TextDecoder().decode(bytes).replaceAll("\r\n ", "")).toBe(
    wrap(event(`${SERIES}|${PEOPLE.replace(/ATTENDEE.*?:mailto/, mine)}`)),
  );
});

test("an answer for one occurrence stands until the whole series is answered", () => {
  const one = answer(answer(calendarOf(PEOPLE), "accepted").calendar, "declined", { occurrence: "2027-03-09" });
  expect(states(one)).toEqual(["accepted true", "declined false", "accepted true"]);
  expect(answer(one.calendar, "declined", { occurrence: "2027-03-09" }).changed).toBe(false);
  expect(states(answer(one.calendar, "tentative"))).toEqual(Array(3).fill("tentative true"));
});

test.each([
  ["I have no address", PEOPLE, []],
  ["I am not on the list", PEOPLE, ["cy@example.com"]],
  ["I am the organizer", PEOPLE, ["ana@example.com", "me@example.com"]],
  ["it is cancelled", `${PEOPLE}|STATUS:CANCELLED`, undefined],
])("there is no answer when %s", (_, lines, me) => {
  expect(codeOf(() => answer(calendarOf(lines, me), "accepted"))).toBe("not_invited");
});
