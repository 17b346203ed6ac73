import { oneLine } from "ics-core/internal";
import { removeCalendar } from "ics-operations";
import type { Command } from "../frame/command.js";
import { configurationOptions } from "../frame/context.js";
import { colorsFor } from "../terminal/colors.js";
import { printJson, printLines, printNotes } from "../terminal/output.js";

export const command: Command = {
  details: "It undoes `ics add`. The calendar itself is not touched.",
  positionals: [{ name: "id", complete: "calendars", help: "As `ics calendars` shows it" }],
  examples: ["ics remove work"],
  async run(values) {
    const result = await removeCalendar({ ...configurationOptions(values), id: values.required("id") });
    if (values.has("json")) {
      printJson(result);
    } else {
      printLines([oneLine(`Removed ${result.id} from ${result.config_file}`)]);
      const label = colorsFor(process.stderr).yellow("warning:");
      printNotes((result.warnings ?? []).map((warning) => `${label} ${oneLine(warning)}`));
    }
    return 0;
  },
};
