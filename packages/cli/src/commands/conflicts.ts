import { findConflictsOperation } from "ics-operations";
import { operationCommand, type Result } from "../frame/operation-command.js";
import { WHEN, WINDOW_FLAGS, withWhen } from "../frame/shared-flags.js";
import { eventCells, underDays, windowName } from "../text/events.js";
import { counted, indented, table } from "../text/table.js";
import { incompleteLines, type View } from "../text/view.js";
import { dateAndTime, dayOf, duration, timeRange } from "../text/wall-time.js";

export const conflictsCommand = operationCommand({
  operation: findConflictsOperation,
  details: "The default is 7 days from today. One meeting seen in two calendars is no conflict.",
  positionals: [WHEN],
  flags: [
    ...WINDOW_FLAGS,
    { name: "include-all-day", input: "include_all_day", help: "Count all-day events too" },
    { name: "include-free", input: "include_free", help: "Count events that leave you free too" },
  ],
  examples: ["ics conflicts", "ics conflicts --days 30 --include-all-day"],
  prepare: withWhen,
  text: conflictsText,
});

function conflictsText(result: Result<typeof findConflictsOperation>, view: View): string[] {
  const { conflicts, window, timezone } = result;
  const { colors, clock } = view;
  const cellsOf = eventCells(
    conflicts.flatMap(({ events }) => events),
    view,
  );
  const entries = conflicts.flatMap((conflict) => {
    const day = dayOf(conflict.start);
    const rows = conflict.events.map((event) => {
      const time = event.all_day ? "all day" : (dayOf(event.start) === day ? timeRange : dateAndTime)(event, clock);
      return [time, ...cellsOf(event)];
    });
    const heading = `${colors.red(timeRange(conflict, clock))}  ${duration(conflict.minutes)} of overlap`;
    return [heading, ...indented(table(rows, view.maxLineWidth - 4))].map((line) => ({ day, line }));
  });
  return [
    ...incompleteLines(result, "there may be other conflicts", view),
    `${conflicts.length === 0 ? "No conflicts" : counted(conflicts.length, "conflict")}, ${windowName(window, timezone)}`,
    ...underDays(
      entries.map(({ day }) => day),
      entries.map(({ line }) => line),
      result,
      view,
    ),
  ];
}
