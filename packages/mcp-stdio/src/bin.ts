#!/usr/bin/env node
import { runServerProgram } from "ics-operations/mcp";
import { CLIENTS, printClientConfig } from "./client-config.js";
import { serveStdio } from "./serve-stdio.js";

await runServerProgram<{ printConfig?: boolean; client?: string }>({
  name: "ics-mcp-stdio",
  description: "Serve your calendars to an MCP client on standard input and output.",
  flags: {
    "--refresh": "ignore the saved copies of remote calendars",
    "--print-config": "print a block for a client's configuration, and exit",
    "--client <name>": `print it for one of ${CLIENTS.join(", ")}`,
  },
  run: (options) => (options.printConfig || options.client ? printClientConfig(options) : serveStdio(options)),
});
