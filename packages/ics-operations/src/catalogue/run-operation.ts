import { IcsError } from "ics-core";
import { invalidArgument } from "ics-core/internal";
import type * as z from "zod";
import { toIcsError } from "./failure.js";
import type { CallContext, Operation } from "./operation.js";
import { parseArguments } from "./parse-arguments.js";

/** What an operation resolves to: `ResultOf<typeof getEventsOperation>`. */
export type ResultOf<Of extends Operation> = z.input<Of["output"]>;

/** Runs an operation on arguments as a caller sent them. Rejects only with an `IcsError`. */
export async function runOperation<Input extends z.ZodObject, Output extends z.ZodObject>(
  operation: Operation<Input, Output>,
  rawInput: unknown,
  context: CallContext,
): Promise<z.input<Output>> {
  try {
    if (context.readOnly && (operation.writes === "adds" || operation.writes === "changes")) {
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
    return await operation.handler(input, context);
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
  return new IcsError("read_only", `This server is read-only, so ${consequence}`);
}
