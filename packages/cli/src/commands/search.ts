import { groupBy, invalidArgument } from "ics-core/internal";
import { type ListedEvent, searchEventsOperation } from "ics-operations";
import { operationCommand, type Result } from "../frame/operation-command.js";
import { WINDOW_FLAGS } from "../frame/shared-flags.js";
import { eventCells, nameToType, refOrUid, windowName } from "../text/events.js";
import { ruleText } from "../text/rule.js";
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
    { name: "all", help: "On a terminal too, list every occurrence of a series" },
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

/** The next occurrence of each series, else its last, with how many it has. */
function oneOfEachSeries(events: readonly ListedEvent[], now: string): { event: ListedEvent; count: number }[] {
  const groups = [...groupBy(events, (event) => `${event.calendar_id} ${refOrUid(event)}`).values()];
  const counts = new Map(
    groups.map((all) => [all.find(({ end }) => dayOf(end) >= dayOf(now)) ?? all.at(-1), all.length]),
  );
  return events.filter((event) => counts.has(event)).map((event) => ({ event, count: counts.get(event) ?? 1 }));
}

function searchText(result: Result<typeof searchEventsOperation>, view: View): string[] {
  const { events, window, timezone } = result;
  const cellsOf = eventCells(events, view);
  const isFolded = view.maxLineWidth !== Number.POSITIVE_INFINITY && !view.values.has("all");
  const shown = isFolded ? oneOfEachSeries(events, result.now) : events.map((event) => ({ event, count: 1 }));
  const rows = shown.map(({ event, count }): Cell[] => [
    dayName(dayOf(event.start)),
    timeOfDay(event, view.clock),
    ...cellsOf(event).slice(0, -1),
    event.rrule ? ruleText(event.rrule, event.start, timezone) : count > 1 ? counted(count, "time") : "",
    [nameToType(event, view), view.colors.dim],
  ]);
  const found = events.length === 0 ? "No match" : counted(events.length, "match", "matches");
  return [
    ...incompleteLines(result, "there may be more", view),
    `${found}, ${window ? windowName(window, timezone) : `over all time (${timezone})`}`,
    ...(events.length > 0 ? ["", ...indented(table(rows))] : []),
    ...(shown.length < events.length ? ["", view.colors.dim("A series is one row. --all lists each occurrence.")] : []),
    ...(events.length === 0 && window ? ["With --series and no window, all time is searched."] : []),
  ];
}
