import { expect, test } from "vitest";
import { parseCalendar } from "../index.js";
import { findInvitations, mayHideInvitations } from "./invitations.js";

const QUERY = { start: "2027-03-08", days: 21, timeZone: "UTC" };
const at = (uid: string, start: string, ...lines: string[]) =>
  ["BEGIN:VEVENT", `UID:${uid}`, `DTSTART:202703${start}00Z`, "DURATION:PT1H", ...lines, "END:VEVENT"].join("\n");
const invited = (answer = "NEEDS-ACTION", organizer = "ana") =>
  `ORGANIZER:mailto:${organizer}@example.com\nATTENDEE${answer && `;PARTSTAT=${answer}`}:mailto:Me@example.com`;
const calendarOf = (events: string[], id = "work", me = ["me@example.com", "alias@example.com"]) =>
  parseCalendar(["BEGIN:VCALENDAR", ...events, "END:VCALENDAR"].join("\n"), { id, me });
const found = (...calendars) =>
  findInvitations(calendars, QUERY).map(({ occurrences, isSeries, conflicts }) =>
    [
      occurrences[0].uid + (isSeries ? `×${occurrences.length}` : ""),
      ...conflicts.map(({ events }) => events[1]?.uid),
    ].join(" "),
  );

test("only somebody else's coming invitation without my answer is listed", () => {
  const work = calendarOf([
    at("open", "08T0900", invited()),
    at("no-partstat", "09T0900", invited("")),
    at("unknown-partstat", "10T0900", invited("X-THINKING")),
    ...["ACCEPTED", "DECLINED", "TENTATIVE", "DELEGATED"].map((answer) => at(answer, "11T0900", invited(answer))),
    at("mine", "12T0900", invited("NEEDS-ACTION", "ALIAS")),
    at("answered-as-alias", "12T0900", invited(), "ATTENDEE;PARTSTAT=ACCEPTED:mailto:alias@example.com"),
    at("no-organizer", "12T0900", "ATTENDEE:mailto:me@example.com"),
    at("not-invited", "12T0900", "ORGANIZER:mailto:ana@example.com", "ATTENDEE:mailto:ben@example.com"),
    at("cancelled", "12T0900", invited(), "STATUS:CANCELLED"),
    at("past", "01T0900", invited()),
  ]);
  expect(found(work)).toEqual(["open", "no-partstat", "unknown-partstat"]);
});

test("a series is one invitation, unless only some occurrences lack an answer", () => {
  const series = (uid: string, hour: string, answer: string, overrideAnswer: string) => [
    at(uid, `01T${hour}00`, invited(answer), "RRULE:FREQ=WEEKLY"),
    at(uid, `16T${hour}00`, invited(overrideAnswer), `RECURRENCE-ID:20270315T${hour}0000Z`),
  ];
  const work = calendarOf([...series("open", "09", "", "DECLINED"), ...series("moved", "12", "ACCEPTED", "")]);
  expect(found(work)).toEqual(["open×2", "moved"]);
});

test("invitations conflict with each other and with busy time, and not with themselves in another calendar", () => {
  const both = at("a", "08T0900", invited(), "RRULE:FREQ=WEEKLY");
  const work = calendarOf([both, at("b", "08T0930", invited()), at("declined", "08T0900", invited("DECLINED"))]);
  const home = calendarOf([both, at("dentist", "22T0930"), at("free", "15T0900", "TRANSP:TRANSPARENT")], "home");
  expect(found(work, home)).toEqual(["a×3 b dentist", "b a"]);
});

test("an invitation that cannot be placed is reported", () => {
  const codes: string[] = [];
  const broken = calendarOf([at("a", "08T0900", invited(), "RRULE:FREQ=SOMETIMES")]);
  findInvitations([broken], { ...QUERY, onError: ({ code }) => codes.push(code) });
  expect(codes).toContain("unreadable_event");
});

test("a calendar without my address may hide invitations only when it has meetings", () => {
  const meeting = [at("a", "08T0900", invited())];
  const calendars = [calendarOf(meeting, "a", []), calendarOf([at("b", "08T0900")], "b", []), calendarOf(meeting)];
  expect(calendars.map((calendar) => mayHideInvitations(calendar, QUERY))).toEqual([true, false, false]);
});
