import { invalidArgument } from "ics-core/internal";
import { CLIENTS, printClientConfig, serveStdio } from "ics-mcp-stdio";
import type { ServerOptions } from "ics-operations/mcp";
import type { Command, Flag, Values } from "../frame/command.js";
import { workspaceOptions } from "../frame/context.js";
import { openInBrowser } from "../terminal/input.js";
import { printLines } from "../terminal/output.js";

const READ_ONLY_FLAG: Flag = { name: "read-only", help: "Hide and refuse every write" };

/** What the flags say about either server. */
function serverOptions(values: Values): ServerOptions {
  if (values.has("calendar")) {
    // Ignoring --calendar would show an agent the calendars that the user meant to keep back.
    throw invalidArgument("A server offers every configured calendar. To offer fewer, use --config or --source.");
  }
  return {
    ...workspaceOptions(values),
    readOnly: values.has("read-only"),
    tz: values.text("tz"),
    now: values.text("now"),
  };
}

export const mcpCommand: Command = {
  details: "An MCP client starts this command and talks to it on standard input and output.",
  flags: [
    READ_ONLY_FLAG,
    { name: "print-config", help: "Print a block for a client's configuration, and exit" },
    { name: "client", value: "NAME", choices: CLIENTS, help: `Print it for ${CLIENTS.join(", ")}` },
  ],
  examples: ["ics mcp --print-config", "ics mcp --print-config --client vscode --read-only"],
  async run(values) {
    const options = serverOptions(values);
    const client = values.text("client");
    if (values.has("print-config") || client) await printClientConfig({ ...options, client, subcommand: "mcp" });
    else await serveStdio(options);
    return 0;
  },
};

export const serveCommand: Command = {
  details: "It needs a bearer token of 16 characters or more, in ICS_AUTH_TOKEN or as auth_token in the configuration.",
  flags: [
    { name: "host", value: "ADDRESS", help: "The address to listen on (default: 127.0.0.1)" },
    { name: "port", value: "NUMBER", help: "The port, or 0 for any free one (default: 8000)" },
    READ_ONLY_FLAG,
  ],
  examples: ["ics serve", "ics serve --host 0.0.0.0 --port 8080"],
  async run(values) {
    const { serveHttp } = await import("ics-mcp-http/internal");
    await serveHttp({ ...serverOptions(values), host: values.text("host"), port: values.text("port") });
    return 0;
  },
};

export const webCommand: Command = {
  details:
    "The page is served on this machine only, until you press Ctrl-C. With --demo, changes go to a copy of the samples.",
  flags: [
    { name: "port", value: "NUMBER", help: "The port (default: any free one)" },
    { name: "no-browser", help: "Only print the link" },
    READ_ONLY_FLAG,
  ],
  examples: ["ics web", "ics web --demo", "ics web --read-only --port 8001 --no-browser"],
  async run(values) {
    const { serveLocalPage } = await import("ics-mcp-http/internal");
    await serveLocalPage({
      ...serverOptions(values),
      port: values.text("port"),
      onListening({ lasting, once }) {
        printLines(["Your calendar is at this link, which signs you in until you press Ctrl-C:", "", `  ${lasting}`]);
        if (!values.has("no-browser")) openInBrowser(once);
      },
    });
    return 0;
  },
};
