import { extname } from "node:path";
import { exportAgenda, IcsError } from "ics-core";
import { invalidArgument } from "ics-core/internal";
import { createNewFile } from "ics-sources/internal";
import * as z from "zod";
import { readArguments, windowArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { resultSchema, windowSchema } from "../results/envelope.js";
import { resolveOutputFile } from "../workspace/output-file.js";
import { hasCalendars } from "../workspace/workspace.js";

const FORMATS = ["markdown", "ics", "csv", "freebusy"] as const;
type Format = (typeof FORMATS)[number];

const EXTENSIONS: Record<Format, string[]> = {
  markdown: [".md", ".markdown"],
  ics: [".ics"],
  csv: [".csv"],
  freebusy: [".ifb", ".vfb", ".ics"],
};

/** The note names no calendar, since the document may be sent to other people. */
const INCOMPLETE_NOTE =
  "> Incomplete: a calendar is out of date or cannot be read in full, so there may be more than this.";

/** Exports the events of a window as a document. */
export const exportAgendaOperation = defineOperation({
  name: "export_agenda",
  title: "Export the agenda",
  description: "A window (default: 7 days) as text.",
  writes: "optional",
  writingArguments: ["output_file"],
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      ...windowArguments(),
      format: z.enum(FORMATS).optional(),
      busy_only: z.boolean().optional().describe("Times without details"),
      output_file: z.string().min(1).optional().describe("New, in a calendar folder"),
      ...readArguments(),
      cursor: z.string().optional(),
    }),
  output: () =>
    resultSchema({
      window: windowSchema(),
      format: z.enum(FORMATS),
      text: z.string().describe("Empty when written to a file"),
      next_cursor: z.string().optional(),
      written_to: z.string().optional(),
    }),
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const window = answer.window(input);
    const format = input.output_file ? formatOfFile(input.output_file, input.format) : (input.format ?? "markdown");
    const path = input.output_file ? await resolveOutputFile(input.output_file, context) : undefined;
    const calendars = await answer.read(input.calendar_ids, window);
    let text = answer.work(() =>
      exportAgenda(calendars, { ...answer.within(window), format, busyOnly: input.busy_only }),
    );
    if (format === "markdown" && answer.errors.length > 0) text = text.replace("\n", `\n\n${INCOMPLETE_NOTE}\n`);
    const fields = { window: answer.bounds(window), format };
    if (path === undefined) {
      const lines = text.split(/(?<=\n)/);
      const page = answer.page(lines, input, (line) => line, {
        noun: "lines",
        maxItems: lines.length,
        isPaidFor: true,
      });
      return answer.finish({ ...fields, text: page.items.join(""), next_cursor: page.next_cursor });
    }
    if (input.busy_only || format === "freebusy") refuseIncomplete(answer);
    await createNewFile(path, text);
    if (context.outputFiles === "confined" && extname(path).toLowerCase() === ".ics") {
      answer.warn("The file is in a calendar folder, so it counts as a calendar until it is moved.");
    }
    return answer.finish({ ...fields, text: "", written_to: path });
  },
});

/** Refuses to write busy times when a calendar is missing: the file has no `errors`, so that time would look free. */
function refuseIncomplete({ errors }: Answer): void {
  const missing = errors.find(({ stale_since }) => stale_since === undefined);
  if (!missing) return;
  const message = `Nothing was written, since busy time would look free. ${missing.calendar_id}: ${missing.message}`;
  throw new IcsError(missing.code, message, { class: missing.class, calendarId: missing.calendar_id });
}

function formatOfFile(path: string, asked: Format | undefined): Format {
  const candidates = asked ? [asked] : FORMATS;
  const format = candidates.find((candidate) => EXTENSIONS[candidate].includes(extname(path).toLowerCase()));
  if (format) return format;
  const endings = candidates.map((candidate) => `${EXTENSIONS[candidate][0]} for ${candidate}`);
  throw invalidArgument(`The output file's name must end in ${endings.join(", ")}.`);
}
