import type { Tool } from "@modelcontextprotocol/sdk/types.js";
import { operations } from "../catalogue/catalogue.js";
import type { Operation } from "../catalogue/operation.js";
import { resultSchema } from "../results/envelope.js";
import { describeTool } from "./tool.js";

interface Field {
  type?: string;
  description?: string;
  enum?: unknown[];
  default?: unknown;
  items?: Field;
  properties?: Record<string, Field>;
}

const PREFACE = `# Tools

<!-- Generated from the catalogue by \`npm run docs:tools\`. -->

Each tool is also \`ics call NAME 'JSON'\`. A server lists only those that its calendars support.

- **Arguments.** \`null\` counts as left out, and a list may come as a JSON string. An unknown argument is an error that
  names the nearest known one. \`calendar_ids\` defaults to all calendars but other people's, and \`tz\` to the configured zone.
- **Results** all carry \`now\`, \`timezone\`, \`complete\` and \`errors\`, and \`warnings\` when there are any. When \`complete\` is
  false, \`errors\` names each calendar that is missing, with \`stale_since\` where an older copy answers.
- **Times** may be [typed as people do](cli.md#times-and-windows). \`assumed\` says how they were read, and what a write filled in.
- **Pages.** Without \`limit\`, a page stays within 40 KB. Pass \`next_cursor\` as \`cursor\` for the next one.
- **Failures** have \`isError\` set and the text \`{ "error": { "code", "class", "message" } }\`. \`class\` tells what helps:
  trying later (\`transient\`), reading again (\`conflict\`), signing in (\`auth\`) or other input (\`fatal\`).`;

const code = (text: unknown): string => `\`${text}\``;

/** The text of docs/tools.md. */
export function toolReference(): string {
  const rows = operations.map((each) => [`[${code(each.name)}](#${each.name})`, each.title, effectOf(each)]);
  const sections = operations.map((operation) => sectionOf(describeTool(operation, {})));
  return `${[PREFACE, table(["Tool", "Title", "Effect"], rows), ...sections].join("\n\n")}\n`;
}

function effectOf({ writes, writingArguments = [] }: Operation): string {
  if (writes === "optional") return `Reads; writes with ${writingArguments.map(code).join(" or ")}`;
  return { never: "Reads", adds: "Adds", changes: "Changes or deletes" }[writes];
}

function sectionOf({ name, description, inputSchema, outputSchema }: Tool): string {
  const rows = fieldsOf(inputSchema).map(([argument, field]) => [
    code(argument) + (inputSchema.required?.includes(argument) ? " (required)" : ""),
    typeOf(field),
    [field.description, field.default !== undefined && `Default: ${code(field.default)}`].filter(Boolean).join(". "),
  ]);
  const envelope = resultSchema({}).shape;
  const results = fieldsOf(outputSchema)
    .filter(([key]) => !(key in envelope))
    .map(([key, field]) => {
      const inner = fieldsOf(field.items ?? field).map(([innerKey]) => code(innerKey));
      const notes = field.description ? ` (${field.description})` : "";
      return `- ${code(key)}, ${typeOf(field)}${notes}${inner.length > 0 ? `: ${inner.join(", ")}` : ""}`;
    });
  const parts = [`## ${name}`, description, table(["Argument", "Type", "Notes"], rows), "Result:", results.join("\n")];
  return parts.join("\n\n");
}

function fieldsOf(schema: { properties?: object | undefined } | undefined): [string, Field][] {
  return Object.entries(schema?.properties ?? {});
}

function typeOf(field: Field): string {
  if (field.enum) return field.enum.map(code).join(" or ");
  if (!field.items) return field.type ?? "any";
  return `list of ${typeOf(field.items)}${field.items.enum ? "" : "s"}`;
}

function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [header, header.map(() => "---"), ...rows].map(line).join("\n");
}
