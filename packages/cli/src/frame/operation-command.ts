import type { Envelope } from "ics-operations";
import { type CallContext, type Operation, type ResultOf, runOperation } from "ics-operations";
import type { Command, Values } from "./command.js";
import { openContext } from "./context.js";
import { type Input, inFlagTerms, inputFrom } from "./input.js";
import { type LoadText, present } from "./present.js";

/** The result of an operation, as its text gets it. */
export type Result<Of extends Operation> = ResultOf<Of> & Envelope;

export interface OperationCommand<Of extends Operation> extends Omit<Command, "run"> {
  operation: Of;
  /** For what a parameter's `input` cannot say. It runs before any calendar is read. */
  prepare?(input: Input, values: Values, context: CallContext): Input | Promise<Input>;
  /** Narrows the result, for `--json` too. */
  refine?(result: Result<Of>): Result<Of>;
  text: LoadText<Result<Of>>;
}

/** A command that runs one operation: flags become its input, and its result becomes text or JSON. */
export function operationCommand<Of extends Operation>(definition: OperationCommand<Of>): Command {
  const { operation, prepare, refine, text, ...command } = definition;
  return {
    ...command,
    async run(values) {
      const given = inputFrom(operation, command, values);
      const context = await openContext(values);
      try {
        const input = (await prepare?.(given, values, context)) ?? given;
        const result = (await runOperation(operation, input, context)) as Result<Of>;
        return await present(refine?.(result) ?? result, values, text);
      } catch (error) {
        throw values.has("json") ? error : inFlagTerms(error, command);
      }
    },
  };
}
