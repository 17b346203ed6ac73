import { invalidArgument, oneLine } from "ics-core/internal";
import {
  authorizeGoogle,
  type CheckedCalendar,
  type CheckResult,
  checkCalendars,
  removeCalendar,
  sourceIdOf,
} from "ics-operations";
import type { Command } from "../frame/command.js";
import { chosenCalendars, configurationOptions, openContext } from "../frame/context.js";
import { present } from "../frame/operation-command.js";
import { colorsFor } from "../terminal/colors.js";
import { openInBrowser } from "../terminal/input.js";
import { printJson, printLines, printNotes } from "../terminal/output.js";
import { type Cell, counted, table } from "../text/table.js";
import type { View } from "../text/view.js";

export const removeCommand: Command = {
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

export const checkCommand: Command = {
  details: "It exits with 0 when all is well, 1 when a calendar fails, and 2 when the configuration is wrong.",
  examples: ["ics check", "ics check --calendar work --json"],
  async run(values) {
    const { workspace, nowMs } = await openContext(values);
    const result = await checkCalendars(workspace, {
      nowMs,
      tz: values.text("tz"),
      calendarIds: chosenCalendars(values),
    });
    const exitCode = await present(result, values, checkText);
    // An entry that cannot be used, as with an unset variable, is a fault of the configuration.
    const unusable = workspace.config.calendars.filter(({ obstacle }) => obstacle).map(({ id }) => id);
    return result.calendars.some(({ id }) => unusable.includes(sourceIdOf(id))) ? 2 : exitCode;
  },
};

function checkText(result: CheckResult, view: View): string[] {
  return [
    ...(result.config_file ? [`Configuration: ${oneLine(result.config_file)}`] : []),
    ...checkLines(result, view),
  ];
}

/** A line for each calendar that was tried. */
export function checkLines(
  { calendars, errors }: Pick<CheckResult, "calendars" | "errors">,
  { colors }: View,
): string[] {
  return table(
    calendars.map((calendar): Cell[] => [
      calendar.status === "ok" ? ["✓", colors.green] : ["✗", colors.red],
      [calendar.id, colors.bold],
      calendar.kind,
      [errors.find(({ calendar_id }) => calendar_id === calendar.id)?.code, ...findingsOf(calendar)]
        .filter(Boolean)
        .join(", "),
    ]),
  );
}

function findingsOf({ events, problems }: CheckedCalendar): string[] {
  return [
    events === undefined ? "" : `${counted(events, "event")} in the next 30 days`,
    problems ? `${counted(problems, "problem")} (see \`ics overview\`)` : "",
  ];
}

function portOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw invalidArgument("--port takes a number up to 65535.");
}

export const authGoogleCommand: Command = {
  details:
    "It opens Google's consent page and stores the refresh token where only you can read it. " +
    'The first time, it needs an OAuth client of the type "Desktop app" from the Google Cloud console.',
  flags: [
    { name: "client-file", value: "FILE", complete: "files", help: "The client's JSON, as Google offers it" },
    { name: "account", value: "NAME", help: "Keep this sign-in under a name, beside your others" },
    { name: "read-only", help: "Ask only for the right to read events" },
    { name: "no-browser", help: "Only print the link" },
    { name: "port", value: "PORT", help: "Wait for Google's answer on this port (default: any)" },
  ],
  examples: [
    "ics auth google --client-file ~/Downloads/client_secret.json",
    "ics auth google",
    "ics auth google --account work --client-file client_secret.json",
  ],
  async run(values) {
    const result = await authorizeGoogle({
      env: process.env,
      cwd: process.cwd(),
      clientFile: values.text("client-file"),
      account: values.text("account"),
      readOnly: values.has("read-only"),
      port: portOf(values.text("port")),
      showLink(link) {
        printNotes(["Sign in to Google at this link, in a browser on this machine:", "", link, ""]);
        if (!values.has("no-browser")) openInBrowser(link);
      },
    });
    const { account, credentials_file: file } = result;
    const entry = `{ id: ${account ?? "google"}, google: { calendar: primary${account ? `, account: ${account}` : ""} } }`;
    if (values.has("json")) printJson(result);
    else
      printLines([
        oneLine(`Signed in. The token is in ${file}`),
        "List each calendar under `calendars:` in ics.yaml:",
        `  - ${entry}`,
      ]);
    return 0;
  },
};
