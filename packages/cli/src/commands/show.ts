import type { AlarmJson, Attendee, ExceptionJson } from "ics-core";
import { oneLine, withoutControls } from "ics-core/internal";
import { nextOccurrencesOperation, readEventOperation } from "ics-operations";
import { operationCommand, type Result } from "../frame/operation-command.js";
import { UID, VIEW_FLAG, wholeNumber } from "../frame/shared-flags.js";
import { eventCells, personName, statesOf, titleOf } from "../text/events.js";
import { ruleText } from "../text/rule.js";
import { counted, type Field, fieldLines, indented, table } from "../text/table.js";
import type { View } from "../text/view.js";
import { type Clock, dateAndTime, dayName, dayOf, duration, moment, timeOfDay } from "../text/wall-time.js";

export const showCommand = operationCommand({
  operation: readEventOperation,
  positionals: [UID],
  flags: [VIEW_FLAG],
  examples: ["ics show standup@example.com"],
  text: showText,
});

const MAX_DATES = 8;

type Details = Result<typeof readEventOperation>;

function showText(result: Details, view: View): string[] {
  const { colors, clock } = view;
  const { event } = result;
  const description = withoutControls(event.description ?? "").trim();
  return [
    colors.bold(titleOf(event)),
    "",
    ...fieldLines(fieldsOf(result, clock), view),
    // The bar at the start of each line keeps a description from imitating the fields above it.
    ...(description
      ? ["", ...description.split("\n").map((line) => `  ${colors.dim("│")} ${oneLine(line)}`.trimEnd())]
      : []),
  ];
}

function fieldsOf({ event, timezone, now }: Details, clock: Clock): Field[] {
  const { as_written: written, rrule, alarms = [], attendees = [], exceptions = [], extra_dates = [] } = event;
  const writtenEnd = written.end ? ` to ${written.end}` : written.duration ? ` for ${written.duration}` : "";
  return [
    [
      rrule || extra_dates.length > 0 ? "First" : "When",
      [dateAndTime(event, clock) + (event.all_day ? ", all day" : ` (${timezone})`)],
    ],
    ["Repeats", rrule ? [...new Set([ruleText(rrule, event.start, timezone), rrule.replaceAll("\n", " and ")])] : []],
    [
      "Also on",
      aroundNow(
        extra_dates.map((start) => [start, moment(start, clock)]),
        now,
      ),
    ],
    [
      "Except",
      aroundNow(
        exceptions.map((exception) => [exception.occurrence, exceptionText(exception, event.title, clock)]),
        now,
      ),
    ],
    ["Where", [event.location]],
    ["Join", [event.meeting_url]],
    ["Link", [event.url === event.meeting_url ? undefined : event.url]],
    ["Status", [[...new Set([event.busy ? "busy" : "free", ...statesOf(event)])].join(", ")]],
    ["Organizer", [event.organizer && personText(event.organizer)]],
    ["Guests", attendees.map(personText)],
    ["Reminders", alarms.map(alarmText)],
    ["Categories", [event.categories?.join(", ")]],
    ["Calendar", [event.calendar_id]],
    ["Uid", [event.uid]],
    ["Ref", [event.ref]],
    ["Written", [`${written.start}${writtenEnd}${written.timezone ? ` in ${written.timezone}` : ""}`]],
    ["Version", [event.version]],
  ];
}

/** Keeps a few of a series' dates, preferring those from today on, since an old series has hundreds. */
function aroundNow(lines: readonly (readonly [time: string, text: string])[], now: string): string[] {
  const past = lines.filter(([time]) => dayOf(time) < dayOf(now)).length;
  const first = Math.max(0, Math.min(past, lines.length - MAX_DATES));
  const shown = lines.slice(first, first + MAX_DATES).map(([, text]) => text);
  return shown.length === lines.length
    ? shown
    : [...shown, `and ${lines.length - shown.length} more, which --json lists`];
}

function personText(person: Attendee): string {
  const { response, optional, comment } = person;
  const answer = response === "needs-action" ? "no answer" : response;
  const notes = [answer, optional && "optional", comment && `"${comment}"`].filter(Boolean);
  return personName(person) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
}

function alarmText({ action, trigger, minutes_before: minutes }: AlarmJson): string {
  if (minutes === undefined) return `${trigger} (${action})`;
  const when =
    minutes === 0 ? "at the start" : `${duration(Math.abs(minutes))} ${minutes > 0 ? "before" : "after the start"}`;
  return `${when} (${action})`;
}

function exceptionText(exception: ExceptionJson, seriesTitle: string, clock: Clock): string {
  const { occurrence, kind, following, title, start, end } = exception;
  const change = kind === "changed" && start ? `now ${dateAndTime({ start, end: end ?? start }, clock)}` : kind;
  return `${moment(occurrence, clock)}${following ? " and later" : ""}: ${change}${title && title !== seriesTitle ? `, ${title}` : ""}`;
}

export const nextCommand = operationCommand({
  operation: nextOccurrencesOperation,
  details: "For whatever is next on your calendars, use `ics now`.",
  positionals: [UID],
  flags: [
    { name: "count", short: "n", value: "N", input: "count", read: wholeNumber, help: "How many (default: 5)" },
    { name: "from", value: "TIME", input: "start", complete: "times", help: "When to start (default: now)" },
  ],
  examples: ["ics next standup@example.com", "ics next standup@example.com --count 10 --from 'next week'"],
  text: nextText,
});

function nextText({ events, timezone }: Result<typeof nextOccurrencesOperation>, view: View): string[] {
  if (events.length === 0) return ["It does not happen again."];
  const cellsOf = eventCells(events, view);
  const rows = events.map((event) => [dayName(dayOf(event.start)), timeOfDay(event, view.clock), ...cellsOf(event)]);
  return [`${counted(events.length, "occurrence")} (${timezone})`, "", ...indented(table(rows, view.maxLineWidth - 2))];
}
