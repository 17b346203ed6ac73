import { IcsError } from "ics-core";
import { invalidArgument } from "ics-core/internal";
import {
  type CallContext,
  type Envelope,
  knownCalendarIds,
  type Operation,
  type ResultOf,
  runOperation,
} from "ics-operations";
import { printJson } from "../terminal/output.js";
import type { View } from "../text/view.js";
import type { Command, ExitCode, Flag, Parameter, Values } from "./command.js";
import { type CommandContext, chosenCalendars, openContext } from "./context.js";

/** The whole result of an operation. */
export type Result<Of extends Operation> = ResultOf<Of> & Envelope;

export interface OperationCommand<Of extends Operation> extends Omit<Command, "run"> {
  operation: Of;
  /** Adjusts or checks the input where a parameter's `input` is not enough. It runs before any calendar is read. */
  prepare?(input: Input, values: Values, context: CommandContext): Input | Promise<Input>;
  /** Changes the result before it is printed, as text or as JSON. */
  refine?(result: Result<Of>, values: Values, input: Input, context: CallContext): Result<Of> | Promise<Result<Of>>;
  text: Render<Result<Of>>;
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
        const run = (each: Input): Promise<object> => runSavingMessages(operation, each, context, values);
        // An exact uid wins, so words of a title are tried only when nothing has that uid.
        const result = (await run(input).catch(async (notFound: unknown) => {
          const parameters = [...(command.positionals ?? []), ...(command.flags ?? [])].filter(({ names }) => names);
          if (!(notFound instanceof IcsError) || notFound.code !== "not_found" || parameters.length === 0)
            throw notFound;
          return run(
            await (await import("./title-words.js")).withUids(input, { parameters, values, notFound }, context),
          );
        })) as Result<Of>;
        if (context.assumed.length > 0) result.assumed = [...context.assumed, ...(result.assumed ?? [])];
        const refined = (await refine?.(result, values, input, context)) ?? result;
        return await present(refined, values, (shown, view) =>
          text(shown, { ...view, calendarIds: knownCalendarIds(context.workspace) }),
        );
      } catch (error) {
        if (values.has("json")) throw error;
        throw await (await import("./advice.js")).withAdvice(inFlagTerms(error, command), command, values, context);
      }
    },
  };
}

/** Runs an operation. With `--save-message`, the messages that nobody has sent go to files, which `saved_messages` names. */
export async function runSavingMessages(
  operation: Operation,
  input: Input,
  context: CallContext,
  values: Values,
): Promise<object> {
  const file = values.text("save-message");
  if (file === undefined) return runOperation(operation, input, context);
  const { saveMessagesOf } = await import("./save-messages.js");
  return saveMessagesOf(() => runOperation(operation, input, { ...context, savesMessages: true }), file, context);
}

export type Input = Record<string, unknown>;

type Parameters = Pick<Command, "flags" | "positionals">;

/** An operation's arguments, from `--tz`, `--calendar` and every parameter that names its `input`. */
export function inputFrom(operation: Operation, { flags = [], positionals = [] }: Parameters, values: Values): Input {
  const input: Input = { tz: values.text("tz"), ...calendarInput(operation, values) };
  const fill = (parameter: Parameter, label: string, isList: boolean): void => {
    if (!parameter.input || !values.has(parameter.name)) return;
    const all = values.list(parameter.name).map((text) => readValue(parameter, label, text));
    input[parameter.input] = isList ? all : all.at(-1);
  };
  for (const positional of positionals) fill(positional, positional.name.toUpperCase(), positional.rest === "list");
  for (const flag of flags) fill(flag.value ? flag : asSwitch(flag), `--${flag.name}`, flag.repeatable === true);
  return input;
}

function asSwitch(flag: Flag): Flag {
  return { read: () => true, ...flag };
}

function readValue({ read }: Parameter, label: string, text: string): unknown {
  try {
    return read ? read(text) : text;
  } catch (error) {
    throw error instanceof IcsError ? new IcsError(error.code, `${label}: ${error.message}`) : error;
  }
}

function calendarInput(operation: Operation, values: Values): Input {
  const ids = chosenCalendars(values);
  if (!ids) return {};
  if ("calendar_ids" in operation.input.shape) return { calendar_ids: ids };
  if (!("calendar_id" in operation.input.shape)) return {};
  if (ids.length > 1) throw invalidArgument("This command works on one calendar. Give --calendar once.");
  return { calendar_id: ids[0] };
}

/** The same error with flags for its arguments: `--duration` where the operation says `duration_minutes`. */
export function inFlagTerms(error: unknown, { flags = [] }: Parameters): unknown {
  if (!(error instanceof IcsError)) return error;
  const names = new Map([
    ["calendar_id", "calendar"],
    ["calendar_ids", "calendar"],
  ]);
  for (const { input, name } of flags) if (input) names.set(input, name);
  const message = error.messageWith((argument) => (names.has(argument) ? `--${names.get(argument)}` : argument));
  return new IcsError(error.code, message, { class: error.class, calendarId: error.calendarId });
}

/** Lines to print as they are (see `printLines`), or a plain document. */
type Text = string[] | { document: string };

/** Turns a result into text for people. */
export type Render<Result> = (result: Result, view: View) => Text | Promise<Text>;

/** Prints a result as JSON, or as text with its errors and warnings on standard error. */
export async function present<Result extends Envelope>(
  result: Result,
  values: Values,
  render: Render<Result>,
): Promise<ExitCode> {
  if (values.has("json")) printJson(result);
  else await (await import("../text/view.js")).printText(result, values, render);
  return exitCodeOf(result);
}

/**
 * Whether a write was carried out. It then exits with 0 even when some calendar could not be checked for conflicts,
 * because a script would repeat a write that seemed to fail.
 */
export function isFinishedWrite(result: object): boolean {
  return "applied" in result && "patch" in result && !("dry_run" in result && result.dry_run);
}

export function exitCodeOf(result: { complete?: unknown }): ExitCode {
  return result.complete === false && !isFinishedWrite(result) ? 1 : 0;
}
