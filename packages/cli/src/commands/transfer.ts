import { oneLine } from "ics-core/internal";
import { backUpCalendars, type ImportResult, importLocationOperation } from "ics-operations";
import type { Command } from "../frame/command.js";
import { chosenCalendars, openContext } from "../frame/context.js";
import { operationCommand, present } from "../frame/operation-command.js";
import { titleOf } from "../text/events.js";
import { type Cell, counted, indented, table } from "../text/table.js";
import { undoHint, type View } from "../text/view.js";
import { conflictLines, copyLines, paragraphs } from "./edit/text.js";
import { WRITE_FLAGS } from "./edit/write-command.js";

const MOST_ROWS = 10;

function headline(result: ImportResult, { colors }: View): string {
  const { created, updated, cancelled, unchanged, skipped, calendar_id: id } = result;
  const all = Object.entries({ created, updated, cancelled, unchanged, skipped: skipped.length });
  const counts = all.flatMap(([what, count]) => (count > 0 ? `${count} ${what}` : [])).join(", ");
  const calendar = oneLine(id);
  if (created + updated + cancelled === 0)
    return `Nothing to import into ${calendar}: ${counts || "it holds no events or tasks"}.`;
  if (result.dry_run) return `Would import into ${calendar}: ${counts}. Nothing was written.`;
  if (result.applied) return colors.bold(`Imported into ${calendar}: ${counts}`);
  return `${colors.bold(colors.yellow(`Not applied: ${calendar} did not change.`))} In a copy only: ${counts}.`;
}

function someRows(rows: readonly Cell[][], total: number, hint: string, { maxLineWidth }: View): string[] {
  const more = total - Math.min(rows.length, MOST_ROWS);
  return indented([
    ...table(rows.slice(0, MOST_ROWS), maxLineWidth - 2),
    ...(more > 0 ? [`and ${more} more${hint}`] : []),
  ]);
}

function importText(result: ImportResult, view: View): string[] {
  const { created, updated, cancelled, changes, skipped } = result;
  const { colors } = view;
  const changed = changes.map((change): Cell[] => [[change.action, colors.dim], titleOf(change)]);
  const left = skipped.map(({ uid, title, reason }): Cell[] => [title || uid || "", reason]);
  // A reason is of no use when it is cut off, so these rows may wrap.
  const wide = { ...view, maxLineWidth: Number.POSITIVE_INFINITY };
  return paragraphs([
    [headline(result, view), ...someRows(changed, created + updated + cancelled, "", view)],
    left.length > 0 ? [colors.yellow("Skipped:"), ...someRows(left, left.length, ", which --json lists", wide)] : [],
    conflictLines(result, view, true),
    copyLines(result, view),
    undoHint("To take it back", result.change_id, view),
  ]);
}

export const importCommand = operationCommand({
  operation: importLocationOperation,
  details:
    "Series, reminders, attachments and tasks arrive whole. It goes by uid, so a newer version replaces the one in the " +
    "calendar and a second import changes nothing. It mails nobody. To keep reading a link instead, use `ics add`.",
  positionals: [
    {
      name: "file",
      input: "text",
      complete: "files",
      help: "An .ics file, a saved mail, a zip, a folder, a link, or - for standard input",
    },
  ],
  flags: [
    ...WRITE_FLAGS.filter(({ name }) => ["calendar", "dry-run", "in-place", "output"].includes(name)),
    { name: "replace", input: "replace", help: "Replace newer versions too, as when restoring a backup" },
  ],
  examples: [
    "ics import conference.ics --calendar dav/home --dry-run",
    "ics import backups/dav.home.ics --calendar dav/home --replace",
  ],
  text: importText,
});

export const backupCommand: Command = {
  details:
    "Each calendar is fetched from its provider and written for you alone. One that cannot be read keeps its previous " +
    "backup, and the exit code is 1. `ics import` restores a backup.",
  positionals: [{ name: "folder", complete: "folders", help: "Where the files go; it is made if need be" }],
  examples: ["ics backup ~/calendar-backups", "ics backup backups --calendar dav"],
  async run(values) {
    const options = { folder: values.required("folder"), calendarIds: chosenCalendars(values), tz: values.text("tz") };
    const result = await backUpCalendars(options, await openContext(values));
    return present(result, values, ({ backups, errors }, { colors, maxLineWidth }) => {
      const rows = backups.map(({ calendar_id, path, items, changed }): Cell[] => [
        calendar_id,
        counted(items, "item"),
        changed ? "written" : ["unchanged", colors.dim],
        [path, colors.dim],
      ]);
      const failed = errors.map(({ calendar_id }): Cell[] => [calendar_id, "", ["not backed up", colors.red]]);
      return table([...rows, ...failed], maxLineWidth);
    });
  },
};
