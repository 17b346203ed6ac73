import type { IcsError } from "ics-core";
import { didYouMean, icsError, invalidArgument, quote } from "ics-core/internal";
import * as z from "zod";
import { runWithSpokenTimes } from "../spoken-times/time-arguments.js";
import { toIcsError } from "./failure.js";
import { type CallContext, isWrite, type Operation } from "./operation.js";
import { describeIssue, keyPath } from "./schema-issues.js";

/** What an operation resolves to: `ResultOf<typeof getEventsOperation>`. */
export type ResultOf<Of extends Operation> = z.input<Of["output"]>;

/** Runs an operation on arguments as a caller sent them. Rejects only with an `IcsError`. */
export async function runOperation<Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
  rawInput: unknown,
  context: CallContext,
): Promise<z.input<Output>> {
  try {
    if (context.readOnly && isWrite(operation)) {
      throw readOnly(`${operation.name} is refused. Use a server that allows writes, or the ics command.`);
    }
    const input = parseArguments(operation.name, operation.input, rawInput, withheldArguments(operation, context));
    if (context.outputFiles === "none" && input.output_file !== undefined) {
      throw invalidArgument("This server writes no output files. Call again without output_file.");
    }
    if (context.readOnly) {
      const asked = operation.writingArguments?.find((name) => input[name] !== undefined && input[name] !== false);
      if (asked) throw readOnly(`${asked} is refused. Call again without it.`);
    }
    return await runWithSpokenTimes(operation, input, context);
  } catch (error) {
    throw toIcsError(error);
  }
}

/** The arguments that a server refuses, and so never lists or suggests. */
export function withheldArguments(
  { writingArguments = [] }: Pick<Operation, "writingArguments">,
  { readOnly, outputFiles }: Partial<Pick<CallContext, "readOnly" | "outputFiles">>,
): string[] {
  return [...(readOnly ? writingArguments : []), ...(outputFiles === "none" ? ["output_file"] : [])];
}

function readOnly(consequence: string): IcsError {
  return icsError("read_only", `This server is read-only, so ${consequence}`);
}

/** Argument names that callers often try, and that are spelt too differently from ours to be suggested. */
const SYNONYMS: Record<string, string> = {
  from: "start",
  time_min: "start",
  to: "end",
  until: "end",
  time_max: "end",
  timezone: "tz",
  time_zone: "tz",
  zone: "tz",
  id: "uid",
  event_id: "uid",
  summary: "title",
  q: "query",
  max_results: "limit",
  offset: "cursor",
};

/**
 * Validates arguments. As language models often do, a caller may send `null` for a missing one, and any value as a JSON
 * string.
 */
function parseArguments<Input extends z.ZodObject>(
  name: string,
  schema: Input,
  raw: unknown,
  withheld: readonly string[],
): z.output<Input> {
  const given = raw ?? {};
  if (typeof given !== "object" || Array.isArray(given)) {
    throw invalidArgument(`The arguments of ${name} must be a JSON object, such as {"tz": "Europe/Berlin"}.`);
  }
  const shape: Record<string, z.core.$ZodType> = schema.shape;
  const values: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    const field = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (!field) {
      const known = Object.keys(shape).filter((each) => !withheld.includes(each));
      throw invalidArgument(unknownArgumentMessage(name, key, known));
    }
    if (value !== null && value !== undefined) values[key] = coerce(value, field);
  }
  const parsed = schema.safeParse(values);
  if (parsed.success) return parsed.data;
  const issues = schema.safeParse(values, { reportInput: true }).error?.issues ?? [];
  throw invalidArgument((nameOf) => {
    const sentences = issues.slice(0, 3).map((issue) => {
      const path = issue.path.map((key, depth) => (depth === 0 ? nameOf(String(key)) : key));
      return `${keyPath(path)} ${describeIssue(issue)}`.trim();
    });
    return sentences.join(" ");
  });
}

function unknownArgumentMessage(name: string, key: string, known: string[]): string {
  const snakeCase = key.replace(/(?<=[a-z])[A-Z]/g, "_$&").toLowerCase();
  const meant = known.find((candidate) => candidate === SYNONYMS[snakeCase]) ?? snakeCase;
  return `${name} has no argument ${quote(key)}.${didYouMean(meant, known)} It takes ${known.join(", ")}.`;
}

function coerce(value: unknown, field: z.core.$ZodType): unknown {
  if (field instanceof z.ZodOptional || field instanceof z.ZodDefault) return coerce(value, field.unwrap());
  const { type } = field._zod.def;
  if (type === "string") return typeof value === "number" ? String(value) : value;
  if (typeof value !== "string") return value;
  if (type === "number" || type === "boolean" || type === "object") return fromJson(value);
  if (type !== "array") return value;
  if (value.trim() === "") return [];
  return value.trimStart().startsWith("[") ? fromJson(value) : [value];
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
