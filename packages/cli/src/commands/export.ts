import { oneLine } from "ics-core/internal";
import { exportAgendaOperation } from "ics-operations";
import { operationCommand } from "../frame/operation-command.js";
import { WHEN, WINDOW_FLAGS, withWhen } from "../frame/shared-flags.js";

export const exportCommand = operationCommand({
  operation: exportAgendaOperation,
  details: "The default is 7 days from today. The calendars are merged into one document.",
  positionals: [WHEN],
  flags: [
    ...WINDOW_FLAGS,
    {
      name: "format",
      value: "FORMAT",
      input: "format",
      choices: ["markdown", "ics", "csv", "freebusy"],
      help: "markdown (the default), ics, csv or freebusy",
    },
    { name: "busy-only", input: "busy_only", help: "Only when you are busy: no title, place or person" },
    {
      name: "output",
      short: "o",
      value: "FILE",
      input: "output_file",
      complete: "files",
      help: "Write a new file, in the format of its extension",
    },
  ],
  examples: [
    "ics export next week",
    "ics export --days 30 --output month.csv",
    "ics export --format ics --busy-only --days 60",
  ],
  prepare: withWhen,
  text: ({ text, written_to }) => (written_to ? [`Wrote ${oneLine(written_to)}`] : { document: text }),
});
