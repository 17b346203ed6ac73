import { readFileSync } from "node:fs";
import { getOccurrences, parseCalendar } from "../../index.js";
import { event, wrap } from "../../testing/calendars.js";

export const AT = { now: "2027-01-01T12:00:00Z", timeZone: "Europe/Berlin" };

export const textOf = ({ bytes }): string => new TextDecoder().decode(bytes);

/** The unfolded lines of the VEVENTs that match. */
export const linesOf = (result, pattern: RegExp): string[] =>
  textOf(result)
    .replace(/BEGIN:VTIMEZONE.*?END:VTIMEZONE\r\n/gs, "")
    .replaceAll("\r\n ", "")
    .split("\r\n")
    .filter((line) => pattern.test(line));

/** `03-08 09:00-10:00 Title` for each occurrence in 2027. */
export const agenda = ({ calendar }, timeZone = AT.timeZone): string[] =>
  getOccurrences([calendar], { start: "2027-01-01", end: "2027-12-31", timeZone }).map((found) => {
    const { start, end, title } = found.toJSON();
    const until = found.allDay
      ? end === start
        ? ""
        : `..${end.slice(5)}`
      : ` ${start.slice(11, 16)}-${end.slice(11, 16)}`;
    return `${start.slice(5, 10)}${until} ${title}`.trim();
  });

export const BERLIN = ";TZID=Europe/Berlin:";

/** Mondays at nine from 15 March, across the clock change of 28 March. Other events follow the master's own lines. */
export const mondays = (lines: string, ...others: string[]) =>
  parseCalendar(
    wrap(
      ...[`UID:s|SUMMARY:S|DTSTART${BERLIN}20270315T090000|DTEND${BERLIN}20270315T100000|${lines}`, ...others].map(
        event,
      ),
    ),
  );

/** An override of `mondays` that lasts an hour. */
export const override = (day: string, start: string, title = "S", range = ""): string =>
  `UID:s|RECURRENCE-ID${range}${BERLIN}2027${day}T090000|DTSTART${BERLIN}2027${start}00|DURATION:PT1H|SUMMARY:${title}`;

/** A file of `conformance/reports`, by its name without the extension. */
export const report = (name: string) =>
  parseCalendar(readFileSync(new URL(`../../conformance/reports/${name}.ics`, import.meta.url)));
