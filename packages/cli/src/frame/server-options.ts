import { invalidArgument } from "ics-core/internal";
import type { ServerOptions } from "ics-operations/mcp";
import type { Flag, Values } from "./command.js";
import { workspaceOptions } from "./context.js";

export const READ_ONLY_FLAG: Flag = { name: "read-only", help: "Hide and refuse every write" };

/** What the flags say about either server. */
export function serverOptions(values: Values): ServerOptions {
  if (values.has("calendar")) {
    // Ignoring it would show an agent the calendars that the user meant to keep back.
    throw invalidArgument("A server offers every configured calendar. To offer fewer, use --config or --source.");
  }
  return {
    ...workspaceOptions(values),
    readOnly: values.has("read-only"),
    tz: values.text("tz"),
    now: values.text("now"),
  };
}
