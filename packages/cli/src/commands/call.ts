import { invalidArgument } from "ics-core/internal";
import { findOperation, operations, runOperation } from "ics-operations";
import type { Candidate } from "../completion/command.js";
import type { Command } from "../frame/command.js";
import { openContext } from "../frame/context.js";
import { exitCodeOf, type Input, inputFrom } from "../frame/operation-command.js";
import { readStandardInput } from "../terminal/input.js";
import { printJson } from "../terminal/output.js";

function parseJson(text: string): Input {
  try {
    const value: unknown = JSON.parse(text.trim());
    if (typeof value === "object" && value !== null && !Array.isArray(value)) return value as Input;
  } catch {
    // The parser's message quotes the text, which may hold a secret.
  }
  throw invalidArgument(`The arguments must be one JSON object, in single quotes in a shell: '{"days": 3}'.`);
}

export const callCommand: Command = {
  details: "The names, arguments and results are those of the MCP tools.",
  positionals: [
    { name: "operation", complete: "operations", help: "Such as get_events or find_free_time" },
    { name: "arguments", optional: true, help: "A JSON object, or - to read it from standard input" },
  ],
  examples: [`ics call find_free_time '{"days": 3, "duration_minutes": 45}'`, "ics call list_calendars"],
  async run(values) {
    const operation = findOperation(values.required("operation"));
    const typed = values.text("arguments") ?? "{}";
    if (typed === "-" && values.list("source").includes("-")) {
      throw invalidArgument("Standard input can hold the arguments or a calendar, not both.");
    }
    const given = parseJson(typed === "-" ? await readStandardInput() : typed);
    const fromFlags = Object.entries(inputFrom(operation, {}, values)).filter(([key]) => (given[key] ?? null) === null);
    const input = { ...given, ...Object.fromEntries(fromFlags) };
    const result = await runOperation(operation, input, { ...(await openContext(values)), explainsCopies: false });
    printJson(result);
    return exitCodeOf(result);
  },
};

export function operationCandidates(): Candidate[] {
  return operations.map(({ name, title }) => [name, title]);
}
