import { oneLine } from "ics-core/internal";
import {
  calendarOverviewOperation,
  createCalendarOperation,
  deleteCalendarOperation,
  listCalendarsOperation,
} from "ics-operations";
import { HOW_TO_ADD } from "../frame/context.js";
import { operationCommand, type Result } from "../frame/operation-command.js";
import { type Cell, counted, indented, table } from "../text/table.js";
import type { View } from "../text/view.js";
import { undoHint } from "../text/view.js";
import { dayName, dayOf, duration } from "../text/wall-time.js";

export const calendarsCommand = operationCommand({
  operation: listCalendarsOperation,
  examples: ["ics calendars", "ics calendars --json"],
  text: calendarsText,
});

const COPY_NOTE = [
  "",
  '"writes a copy": a change goes to FILE.new, and the calendar stays as it is.',
  'To change the file itself, set "write: in_place" on the calendar in ics.yaml.',
];

function calendarsText(result: Result<typeof listCalendarsOperation>, { colors, maxLineWidth }: View): string[] {
  if (result.calendars.length === 0 && !result.task_lists) return HOW_TO_ADD;
  const calendars = result.calendars.map((calendar): Cell[] => {
    const { id, kind, writable, owner, busy, status, fetched_at: fetchedAt } = calendar;
    // The age of a replica goes by the real clock, whatever --now says.
    const ageMinutes = fetchedAt && Math.floor((Date.now() - Date.parse(fetchedAt)) / 60_000);
    const age = ageMinutes && ageMinutes > 0 ? `, ${duration(ageMinutes)} old` : "";
    const access = calendar.writes_copy ? "writes a copy" : writable ? "writable" : "read-only";
    return [
      [id, colors.bold],
      kind,
      id === result.default_calendar ? (calendar.writes_copy ? `default, ${access}` : "default") : access,
      [status + age, status === "ok" ? colors.green : colors.red],
      [owner !== "me" && `${owner}'s`, busy && `${busy} busy`].filter(Boolean).join(", "),
      [calendar.description ?? calendar.name ?? "", colors.dim],
    ];
  });
  const people = result.people.map((person): Cell[] => [
    [person.name, colors.bold],
    hoursOf(person),
    person.timezone ?? "",
  ]);
  const declared = (result.declared ?? []).map(({ id, target, events, series, recorded }): Cell[] => [
    [id, colors.bold],
    `→ ${target}`,
    `${counted(events, "event")} (${series} repeating)${recorded === undefined ? "" : `, ${recorded} applied`}`,
  ]);
  const taskLists = (result.task_lists ?? []).map(({ id, name = "", writable }): Cell[] => [
    [id, colors.bold],
    writable ? "writable" : "read-only",
    [name, colors.dim],
  ]);
  return [
    ...table(calendars, maxLineWidth),
    ...(result.calendars.some(({ writes_copy }) => writes_copy) ? COPY_NOTE : []),
    ...(taskLists.length > 0 ? ["", "Task lists:", ...indented(table(taskLists))] : []),
    ...(declared.length > 0 ? ["", "Declared:", ...indented(table(declared))] : []),
    "",
    oneLine(`Working hours: ${hoursOf(result)} (${result.working_hours_timezone})`),
    ...(people.length > 0 ? ["", "People:", ...indented(table(people))] : []),
  ];
}

function hoursOf(of: { working_hours: string; working_days?: string | undefined }): string {
  return `${of.working_days ?? ""} ${of.working_hours}`.trim();
}

export const calendarsCreateCommand = operationCommand({
  operation: createCalendarOperation,
  details: "In a folder it is a new .ics file, and in a CalDAV account a new collection.",
  positionals: [{ name: "name", input: "name", rest: "text", help: "What it is called" }],
  flags: [
    {
      name: "account",
      value: "ID",
      input: "account",
      complete: "calendars",
      help: "The folder or account, when you have several",
    },
    { name: "tasks", input: "tasks", help: "Make a task list, which takes no events" },
  ],
  examples: ["ics calendars create Team offsite", "ics calendars create Trips --account dav"],
  prepare: (input, values) => ({ account: values.text("calendar"), ...input }),
  text: ({ name, calendar_id }, { values }) => [
    oneLine(`Created the ${values.has("tasks") ? "task list" : "calendar"} "${name}". Its id is ${calendar_id}`),
  ],
});

export const calendarsDeleteCommand = operationCommand({
  operation: deleteCalendarOperation,
  details:
    "Without --confirm it says how many events would go. `ics undo` brings it back for 30 days. " +
    "To stop reading a calendar and leave it as it is, use `ics remove`.",
  positionals: [
    { name: "id", input: "calendar_id", optional: true, complete: "calendars", help: "As `ics calendars` shows it" },
  ],
  flags: [{ name: "confirm", input: "confirm", help: "Delete it, with all its events" }],
  examples: ["ics calendars delete dav/trips --confirm"],
  text: ({ calendar_id, events_deleted, change_id }, view) => [
    oneLine(`Deleted the calendar ${calendar_id} and its ${counted(events_deleted, "event")}`),
    ...undoHint("To get it back", change_id, view),
  ],
});

export const overviewCommand = operationCommand({
  operation: calendarOverviewOperation,
  details: "A problem is something in a file that had to be skipped or guessed.",
  examples: ["ics overview", "ics overview --calendar work"],
  text: overviewText,
});

function overviewText({ calendars }: Result<typeof calendarOverviewOperation>, { colors }: View): string[] {
  return calendars.flatMap(({ id, name, events, series, tasks, first, last, endless, zones, problems }, index) => {
    const until = endless ? ", with no end" : last ? ` to ${dayName(dayOf(last))}` : "";
    const problemRows = problems.map(({ line, reason, uid }): Cell[] => [
      `line ${line}`,
      reason,
      [uid ?? "", colors.dim],
    ]);
    const facts = [
      `${counted(events, "event")}, ${counted(series, "series", "series")}${tasks ? `, ${counted(tasks, "task")}` : ""}`,
      first ? `From ${dayName(dayOf(first))}${until}` : "",
      zones.length > 0 ? oneLine(`Zones: ${zones.join(", ")}`) : "",
      problems.length > 0 ? colors.yellow(`${counted(problems.length, "problem")}:`) : "No problems",
    ];
    return [
      ...(index > 0 ? [""] : []),
      colors.bold(oneLine(id)) + (name && name !== id ? `  ${oneLine(name)}` : ""),
      ...indented([...facts.filter(Boolean), ...indented(table(problemRows))]),
    ];
  });
}
