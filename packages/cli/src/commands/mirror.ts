import { invalidArgument, oneLine } from "ics-core/internal";
import { runOperation, syncMirrorsOperation } from "ics-operations";
import type { Command } from "../frame/command.js";
import { openContext, refuseChoiceOfCalendars } from "../frame/context.js";
import { inputFrom, present, type Result } from "../frame/operation-command.js";
import { pauseOf, repeatUntilStopped } from "../frame/repeat.js";
import { jsonLine, printLines } from "../terminal/output.js";
import { titleOf } from "../text/events.js";
import { type Cell, indented, table } from "../text/table.js";
import type { View } from "../text/view.js";
import { dateAndTime, moment } from "../text/wall-time.js";

type Synced = Result<typeof syncMirrorsOperation>;

export const mirrorCommand: Command = {
  details:
    "It runs the mirrors in ics.yaml, such as `mirrors: [{ id: block-home, from: [work], to: home }]`. " +
    "It touches only their own copies, and mails nobody. A calendar file is changed in place.",
  positionals: [{ name: "id", input: "ids", optional: true, rest: "list", help: "Which mirrors (default: all)" }],
  flags: [
    { name: "dry-run", input: "dry_run", help: "List what would change, and change nothing" },
    { name: "every", value: "LENGTH", help: "Keep running, and sync again after this long, such as 10m" },
  ],
  examples: ["ics mirror --dry-run", "ics mirror block-home", "ics mirror --every 10m"],
  async run(values) {
    refuseChoiceOfCalendars(values, "takes its calendars from the mirrors in the configuration");
    const input = inputFrom(syncMirrorsOperation, mirrorCommand, values);
    const pauseMs = pauseOf(values);
    if (pauseMs !== undefined && values.has("dry-run"))
      throw invalidArgument("--every needs runs that write. Leave out --dry-run or --every.");
    const context = await openContext(values);
    if (pauseMs === undefined)
      return present(await runOperation(syncMirrorsOperation, input, context), values, mirrorText);
    return repeatUntilStopped(pauseMs, values, context, async (current) => {
      const result = await runOperation(syncMirrorsOperation, input, current);
      if (!result.applied && result.complete) return;
      if (values.has("json")) printLines([jsonLine(result)]);
      else await present(result, values, logText);
    });
  },
};

type Mirror = Synced["mirrors"][number];

const hasChanges = ({ created, updated, deleted }: Mirror): boolean => created + updated + deleted > 0;

function summaryLine(mirror: Mirror, isDryRun: boolean, { colors }: View): string {
  const { id, calendar_id, created, updated, deleted, complete } = mirror;
  const counts = isDryRun
    ? `${created} to create, ${updated} to update, ${deleted} to delete`
    : `${created} created, ${updated} updated, ${deleted} deleted`;
  const outcome = hasChanges(mirror) ? counts : complete ? "up to date" : "nothing changed";
  return `${colors.bold(`${id} → ${oneLine(calendar_id)}:`)} ${outcome}${complete ? "" : colors.yellow(" (incomplete)")}`;
}

function mirrorText({ mirrors, changes, dry_run }: Synced, view: View): string[] {
  const isDryRun = dry_run === true;
  const { green, yellow, red } = view.colors;
  const signs: Record<string, Cell> = { create: ["+", green], update: ["~", yellow], delete: ["-", red] };
  return mirrors.flatMap((mirror) => {
    const rows = (isDryRun ? changes : [])
      .filter(({ mirror_id }) => mirror_id === mirror.id)
      .map((change) => [signs[change.action] ?? "", dateAndTime(change, view.clock), titleOf(change)]);
    return [summaryLine(mirror, isDryRun, view), ...indented(table(rows, view.maxLineWidth - 2))];
  });
}

/** For a command that keeps running: a dated line for each mirror that has changed something, or failed. */
function logText({ mirrors, now }: Synced, view: View): string[] {
  return mirrors
    .filter((mirror) => hasChanges(mirror) || !mirror.complete)
    .map((mirror) => `${moment(now, view.clock)}  ${summaryLine(mirror, false, view)}`);
}
