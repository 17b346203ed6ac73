import { calendarText } from "../../../packages/ics-operations/src/testing/calls.js";

/** A component from lines that are separated by `|`. */
export const block = (name: string, lines: string) => `BEGIN:${name}|${lines}|END:${name}`.replaceAll("|", "\r\n");

/** An hour on a day of March 2027, in UTC. */
export const talk = (uid: string, day: string, lines = "DTSTAMP:20270101T000000Z") =>
  block(
    "VEVENT",
    `UID:${uid}|${/SUMMARY/.test(lines) ? "" : `SUMMARY:${uid}|`}DTSTART:202703${day}0000Z|DURATION:PT1H|${lines}`,
  );

/** A zone that no database knows. */
export const fixedZone = (tzid: string, offset: string) =>
  block(
    "VTIMEZONE",
    `TZID:${tzid}|${block("STANDARD", `DTSTART:19700101T000000|TZOFFSETFROM:${offset}|TZOFFSETTO:${offset}`)}`,
  );

export const SERIES = block(
  "VEVENT",
  [
    "UID:yoga|DTSTAMP:20270101T000000Z|SUMMARY:Yoga|DTSTART;TZID=Europe/Berlin:20270310T090000|DURATION:PT1H",
    "RRULE:FREQ=WEEKLY;COUNT=4|EXDATE;TZID=Europe/Berlin:20270317T090000",
    block("VALARM", "ACTION:DISPLAY|DESCRIPTION:Mat|TRIGGER:-PT15M"),
  ].join("|"),
);

/** The occurrence of that day of March, moved to another hour. */
export const override = (day: string, hour: string, lines = "DTSTAMP:20270101T000000Z") =>
  block(
    "VEVENT",
    `UID:yoga|SUMMARY:Yoga|RECURRENCE-ID;TZID=Europe/Berlin:202703${day}T090000|DTSTART;TZID=Europe/Berlin:202703${day}T${hour}0000|DURATION:PT1H|${lines}`,
  );

export const KEYNOTE_LINES = ["ATTACH:https://example.com/slides.pdf", "CATEGORIES:Science", "X-ROOM-SEATS:300"];
export const TASK = block(
  "VTODO",
  "UID:badge|DTSTAMP:20270101T000000Z|SUMMARY:Print the badge|DUE;VALUE=DATE:20270309",
);

export const CONFERENCE = calendarText(
  fixedZone("Venue", "+0300"),
  block(
    "VEVENT",
    `UID:keynote|DTSTAMP:20270101T000000Z|SUMMARY:Keynote, live|DTSTART;TZID=Venue:20270324T110000|DURATION:PT1H|${KEYNOTE_LINES.join("|")}`,
  ),
  SERIES,
  override("31", "11"),
);

export const CONFERENCE_AGENDA = [
  "03-10 09:00-10:00 Yoga",
  "03-24 09:00-10:00 Keynote, live",
  "03-24 09:00-10:00 Yoga",
  "03-31 11:00-12:00 Yoga",
];
