import { invalidArgument } from "ics-core/internal";
import { searchEventsOperation } from "ics-operations";
import { operationCommand, type Result } from "../frame/operation-command.js";
import { WINDOW_FLAGS } from "../frame/shared-flags.js";
import { eventCells, refOrUid, windowName } from "../text/events.js";
import { ruleInWords } from "../text/rule.js";
import { type Cell, counted, indented, table } from "../text/table.js";
import { incompleteLines, type View } from "../text/view.js";
import { dayName, dayOf, timeOfDay } from "../text/wall-time.js";

export const searchCommand = operationCommand({
  operation: searchEventsOperation,
  details:
    "All that you give must match; case and accents are ignored. The default is from 30 days ago to a year ahead.",
  positionals: [
    { name: "words", optional: true, rest: "text", input: "query", help: "In the title, description or location" },
  ],
  flags: [
    { name: "regex", value: "PATTERN", input: "regex", help: "A pattern over the same fields" },
    { name: "attendee", value: "TEXT", input: "attendee", help: "In a guest's name or address" },
    { name: "location", value: "TEXT", input: "location", help: "In the location" },
    { name: "series", input: "series", help: "One row for each series, over all time" },
    { name: "include-cancelled", input: "include_cancelled", help: "List cancelled events too" },
    ...WINDOW_FLAGS,
  ],
  examples: ["ics search design review", "ics search --attendee ana --days 14", "ics search --regex '^stand' --series"],
  prepare(input, values) {
    if (["words", "regex", "attendee", "location"].some((name) => values.text(name)?.trim())) return input;
    throw invalidArgument("Say what to search for: some words, --regex, --attendee or --location.");
  },
  text: searchText,
});

function searchText(result: Result<typeof searchEventsOperation>, view: View): string[] {
  const { events, window, timezone } = result;
  const cellsOf = eventCells(events, view);
  const rows = events.map((event): Cell[] => [
    dayName(dayOf(event.start)),
    timeOfDay(event, view.clock),
    ...cellsOf(event).slice(0, -1),
    event.rrule ? ruleInWords(event.rrule) : "",
    [refOrUid(event), view.colors.dim],
  ]);
  const found = events.length === 0 ? "No match" : counted(events.length, "match", "matches");
  return [
    ...incompleteLines(result, "there may be more", view),
    `${found}, ${window ? windowName(window, timezone) : `over all time (${timezone})`}`,
    ...(events.length > 0 ? ["", ...indented(table(rows))] : []),
    ...(events.length === 0 && window ? ["With --series and no window, all time is searched."] : []),
  ];
}
