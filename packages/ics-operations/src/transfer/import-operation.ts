import type { Calendar } from "ics-core";
import * as z from "zod";
import { defineOperation } from "../catalogue/operation.js";
import { hasWritableCalendars } from "../commit/writable-calendar.js";
import { resultSchema } from "../results/envelope.js";
import type { Workspace } from "../workspace/workspace.js";
import { writeArguments } from "../writing/arguments.js";
import { changeIdField, conflictFields } from "../writing/write-result.js";

export type ImportArguments = z.output<ReturnType<typeof inputSchema>>;
export type ImportResult = z.input<ReturnType<typeof outputSchema>>;

function inputSchema() {
  const { calendar_id, dry_run, in_place, output_file, tz } = writeArguments();
  const replace = z.boolean().optional().describe("Replace newer versions too");
  return z.strictObject({ text: z.string().min(1), replace, calendar_id, dry_run, in_place, output_file, tz });
}

function outputSchema() {
  const [text, count] = [z.string().optional(), z.number()];
  return resultSchema({
    applied: z.boolean().describe("Whether the calendar itself changed"),
    dry_run: z.literal(true).optional(),
    change_id: changeIdField(),
    calendar_id: z.string(),
    written_to: text,
    created: count,
    updated: count,
    cancelled: count,
    unchanged: count,
    changes: z
      .array(z.object({ action: z.enum(["created", "updated", "cancelled"]), uid: z.string(), title: z.string() }))
      .describe("The first ones"),
    skipped: z.array(z.object({ uid: text, title: text, reason: z.string() })),
    skipped_total: count.optional(),
    assumed: z.array(z.string()),
    ...conflictFields(),
  });
}

function importing(read: (text: string, workspace: Workspace) => Promise<Calendar[]>) {
  return defineOperation({
    name: "import_events",
    title: "Import events",
    description:
      "Put iCalendar text or a saved mail into a calendar. By uid: a newer version replaces; a cancellation or reply is applied. Mails nobody.",
    writes: "changes",
    idempotent: true,
    supported: hasWritableCalendars,
    input: inputSchema,
    output: outputSchema,
    async handler(input, context) {
      const { importEvents } = await import("./import-events.js");
      return importEvents(() => read(input.text, context.workspace), input, context);
    },
  });
}

/** Puts the events and tasks of a text into a calendar. */
export const importEventsOperation = importing(async (text) => (await import("./import-sources.js")).readText(text));

/** The same for a shell, where `text` names a file, zip, folder or link, or is `-`. No server may offer it. */
export const importLocationOperation = importing(async (location, workspace) =>
  (await import("./import-sources.js")).readLocation(location, workspace),
);
