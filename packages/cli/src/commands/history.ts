import { oneLine } from "ics-core/internal";
import { listHistoryOperation, undoChangeOperation } from "ics-operations";
import { operationCommand } from "../frame/operation-command.js";
import { wholeNumber } from "../frame/shared-flags.js";
import type { Cell } from "../text/table.js";
import { fieldLines, table } from "../text/table.js";
import { undoHint } from "../text/view.js";
import { moment } from "../text/wall-time.js";
import { patchLines, toldFields } from "./edit/text.js";
import { WRITE_FLAGS } from "./edit/write-command.js";

const LISTED_BY_DEFAULT = 20;

export const historyCommand = operationCommand({
  operation: listHistoryOperation,
  details: "It has what ics changed in the last 30 days. For changes by other people and apps, see `ics watch`.",
  flags: [
    {
      name: "limit",
      short: "n",
      value: "N",
      input: "limit",
      read: wholeNumber,
      help: `How many changes (default: ${LISTED_BY_DEFAULT})`,
    },
  ],
  examples: ["ics history", "ics history --calendar work --limit 5"],
  prepare: (input, values) => (values.has("json") ? input : { limit: LISTED_BY_DEFAULT, ...input }),
  text({ history, total }, { colors, clock, maxLineWidth }) {
    if (total === 0) return ["No changes in the last 30 days."];
    const rows = history.map(({ change_id, time, calendar_id, calendar_ids, summary, undone, unfinished }): Cell[] => [
      [change_id, colors.cyan],
      moment(time, clock),
      [calendar_ids?.join(", ") ?? calendar_id, colors.dim],
      undone ? [`(undone) ${summary}`, colors.dim] : unfinished ? [`(unfinished) ${summary}`, colors.yellow] : summary,
    ]);
    const more = total - history.length;
    return [...table(rows, maxLineWidth), ...(more > 0 ? [`and ${more} more, which --limit ${total} lists`] : [])];
  },
});

export const undoCommand = operationCommand({
  operation: undoChangeOperation,
  details:
    "Repeat it to walk back. It refuses when the event has changed since. To make a change again, undo its undo.",
  positionals: [
    { name: "id", input: "change_id", optional: true, help: "As `ics history` shows it (default: the last change)" },
  ],
  flags: WRITE_FLAGS.filter(({ name }) =>
    ["calendar", "dry-run", "in-place", "notify", "save-message", "patch"].includes(name),
  ).map((flag) =>
    flag.name === "in-place" ? { ...flag, help: "Change a file itself, which an undo does anyway" } : flag,
  ),
  examples: ["ics undo", "ics undo --dry-run", "ics undo 3f9a1c20"],
  text(result, view) {
    const { changed, dry_run, change_id, undid, patch } = result;
    const what = oneLine(
      `${undid.summary} (${undid.calendar_ids?.join(", ") ?? undid.calendar_id}, ${moment(undid.time, view.clock)})`,
    );
    const diff = dry_run || view.values.has("patch") ? patchLines(patch, view) : [];
    if (!changed) return [`Nothing to undo: ${what}`];
    const headline = dry_run ? [`Would undo: ${what}`, "Nothing was written."] : [view.colors.bold(`Undone: ${what}`)];
    return [
      ...headline,
      ...fieldLines(toldFields(result), view),
      ...(diff.length > 0 ? ["", ...diff] : []),
      ...undoHint("To make that change again", change_id, view),
    ];
  },
});
