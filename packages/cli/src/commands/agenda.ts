import { getEventsOperation, openWorkspace } from "ics-operations";
import type { ExitCode, Values } from "../frame/command.js";
import { workspaceOptions } from "../frame/context.js";
import { operationCommand } from "../frame/operation-command.js";
import { VIEW_FLAG, WHEN, WINDOW_FLAGS, withWhen } from "../frame/shared-flags.js";
import { printLines } from "../terminal/output.js";
import { HOW_TO_ADD } from "../text/how-to-add.js";

export const command = operationCommand({
  operation: getEventsOperation,
  details: "The default is 7 days from today. ↻ marks a series.",
  positionals: [WHEN],
  flags: [...WINDOW_FLAGS, { name: "uids", help: "Show each event's uid, which other commands take" }, VIEW_FLAG],
  examples: [
    "ics agenda tomorrow",
    "ics agenda --from monday --days 14 --calendar work",
    "ics agenda --from 2027-03-08 --to 2027-03-14 --tz America/New_York --json",
  ],
  prepare: withWhen,
  text: () => import("../text/agenda.js"),
});

/** `ics` without a command shows the agenda, or tells a newcomer how to add a calendar. */
export async function welcome(values: Values): Promise<ExitCode> {
  const { sources } = await openWorkspace(workspaceOptions(values));
  if (sources.length > 0 || values.has("json")) return command.run(values);
  printLines(HOW_TO_ADD);
  return 0;
}
