import { csvCell, oneLine, REPORT_GROUPS } from "ics-core/internal";
import { timeReportOperation } from "ics-operations";
import { operationCommand, type Result } from "../frame/operation-command.js";
import { WHEN, WINDOW_FLAGS, wholeNumber, withWhen } from "../frame/shared-flags.js";
import { padEnd, truncate, widthOf } from "../terminal/width.js";
import { windowName } from "../text/events.js";
import { type Cell, counted, indented, table } from "../text/table.js";
import { incompleteLines, type View } from "../text/view.js";
import { dayName, dayOf } from "../text/wall-time.js";

export const reportCommand = operationCommand({
  operation: timeReportOperation,
  details:
    "The default is 7 days from today. Overlapping time counts once, and declined, free and all-day events not at all.",
  positionals: [WHEN],
  // biome-ignore format: a line for each flag
  flags: [
    { name: "by", value: "GROUP", input: "group_by", choices: REPORT_GROUPS, help: `${REPORT_GROUPS.join(", ")} (default: calendar)` },
    { name: "query", value: "WORDS", input: "query", help: "Only events with these words" },
    ...WINDOW_FLAGS,
    { name: "limit", short: "n", value: "N", input: "limit", read: wholeNumber, help: "Only the first so many rows" },
    { name: "format", value: "list|csv", choices: ["list", "csv"], help: "csv is for a spreadsheet" },
  ],
  examples: [
    "ics report last month --by title",
    "ics report --from -9w --to now --by attendee --limit 10",
    "ics report --by week --days 90 --format csv",
  ],
  prepare: withWhen,
  text: (result, view) =>
    view.values.text("format") === "csv" ? { document: reportCsv(result) } : reportText(result, view),
});

type Report = Result<typeof timeReportOperation>;

const KEY_WIDTH = 36;
/** What a row needs beside its bar. */
const ROW_WIDTH = 62;

function reportCsv({ rows, group_by: group }: Report): string {
  const hasNames = group === "attendee";
  const lines = rows.map(({ key, name, minutes, count }) => [
    csvCell(key),
    ...(hasNames ? [csvCell(name)] : []),
    minutes,
    count,
  ]);
  return [["key", ...(hasNames ? ["name"] : []), "minutes", "count"], ...lines]
    .map((cells) => `${cells.join()}\r\n`)
    .join("");
}

/** Hours do not become days, which would be taken for working days. */
function hours(minutes: number): string {
  return `${Math.floor(minutes / 60)}h ${String(minutes % 60).padStart(2, "0")}m`;
}

function reportText(result: Report, view: View): string[] {
  const { rows, group_by: group, total_minutes: total } = result;
  const isTerminal = view.maxLineWidth !== Number.POSITIVE_INFINITY;
  const most = rows.reduce((largest, { minutes }) => Math.max(largest, minutes), 1);
  const barWidth = Math.min(40, Math.max(8, view.columns - ROW_WIDTH));
  const labels = rows.map(({ key, name }) => {
    const label = oneLine(group === "week" ? dayName(dayOf(key)) : name ? `${name} <${key}>` : key);
    return isTerminal ? truncate(label, KEY_WIDTH) : label;
  });
  const labelWidth = Math.min(
    KEY_WIDTH,
    labels.reduce((widest, label) => Math.max(widest, widthOf(label)), 0),
  );
  const cells = rows.map(({ minutes, count }, index): Cell[] => {
    return [
      `${padEnd(labels[index] ?? "", labelWidth)}  ${hours(minutes).padStart(hours(most).length)}`,
      [counted(count, "event"), view.colors.dim],
      [isTerminal ? "█".repeat(Math.ceil((barWidth * minutes) / most)) : "", view.colors.cyan],
    ];
  });
  return [
    ...incompleteLines(result, "time may be missing", view),
    `${hours(total)} busy, by ${group}, ${windowName(result.window, result.timezone)}`,
    ...(rows.length > 0 ? ["", ...indented(table(cells))] : []),
  ];
}
