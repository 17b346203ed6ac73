import { oneLine } from "ics-core/internal";
import { resolveDatetimeOperation } from "ics-operations";
import { operationCommand } from "../frame/operation-command.js";
import { dateAndTime } from "../text/wall-time.js";

export const resolveCommand = operationCommand({
  operation: resolveDatetimeOperation,
  positionals: [
    { name: "time", rest: "text", input: "value", complete: "times", help: "As any other command takes it" },
  ],
  examples: ["ics resolve next monday", "ics resolve friday 14:00 --tz America/New_York"],
  text: ({ resolved, end, timezone, assumed }, { colors, clock }) => [
    end ? `${resolved} to ${end}` : resolved,
    `${dateAndTime({ start: resolved, end: end ?? resolved }, clock)} (${timezone})`,
    ...assumed.map((assumption) => colors.dim(`Assumed: ${oneLine(assumption)}`)),
  ],
});
