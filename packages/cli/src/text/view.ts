import { type ErrorCode, oneLine } from "ics-core/internal";
import type { Envelope } from "ics-operations";
import type { Values } from "../frame/command.js";
import type { Render } from "../frame/operation-command.js";
import { type Colors, colorsFor } from "../terminal/colors.js";
import { printDocument, printLines, printNotes, terminalColumns } from "../terminal/output.js";
import { type Clock, moment } from "./wall-time.js";

/** How a result is to be shown. */
export interface View {
  colors: Colors;
  clock: Clock;
  /** The width of the terminal, or 80. */
  columns: number;
  /** Where to cut a line of a list. A pipe gets whole lines, however long. */
  maxLineWidth: number;
  values: Values;
  /** Every calendar, whether or not it has events in this answer. Its place here gives each its colour. */
  calendarIds?: readonly string[];
}

function viewOf(values: Values): View {
  const columns = terminalColumns();
  return {
    colors: colorsFor(process.stdout),
    clock: values.text("clock") === "12" ? "12" : "24",
    columns,
    maxLineWidth: process.stdout.isTTY ? columns : Number.POSITIVE_INFINITY,
    values,
  };
}

/** Prints the text on standard output, and the errors and warnings on standard error. */
export async function printText<Result extends Envelope>(
  result: Result,
  values: Values,
  render: Render<Result>,
): Promise<void> {
  const view = viewOf(values);
  const text = await render(result, view);
  if (Array.isArray(text)) printLines(text);
  else printDocument(text.document);
  printNotes(noticesOf(result, { ...view, colors: colorsFor(process.stderr) }));
}

const PARTIAL_STATES: Partial<Record<ErrorCode, string>> = {
  truncated: "is missing in part",
  too_many_instances: "is missing in part",
  too_much_work: "is missing in part",
  unreadable_event: "has an unreadable event",
};
const MAX_NAMED_CALENDARS = 3;

/** The result's errors and warnings, and what a read assumed, as lines for standard error. */
function noticesOf(result: Envelope, { colors, clock }: View): string[] {
  const { errors, warnings = [], assumed = [] } = result;
  const isInText = "applied" in result || "resolved" in result;
  return [
    ...(isInText ? [] : assumed).map((assumption) => colors.dim(`assumed: ${oneLine(assumption)}`)),
    ...errors.map(({ calendar_id, message, stale_since }) => {
      const copy = stale_since ? ` The copy from ${moment(stale_since, clock)} answers instead.` : "";
      return `${colors.red("error:")} ${oneLine(`${calendar_id && `${calendar_id}: `}${message}${copy}`)}`;
    }),
    ...warnings.map((warning) => `${colors.yellow("warning:")} ${oneLine(warning)}`),
  ];
}

/** Says which calendars are missing or out of date. It is empty when the answer is complete. */
export function unreadCalendarsText({ errors }: Envelope): string {
  const gaps = errors.map(({ calendar_id, code, stale_since }) => {
    const state = stale_since ? "is out of date" : (PARTIAL_STATES[code as ErrorCode] ?? "is missing");
    return `calendar "${oneLine(calendar_id)}" ${state}`;
  });
  const all = [...new Set(gaps)];
  const more = all.length - MAX_NAMED_CALENDARS;
  return more > 1 ? `${all.slice(0, MAX_NAMED_CALENDARS).join(", ")}, and ${more} more have faults` : all.join(", ");
}

/** The warning above an incomplete answer. It goes to standard output, so that it stays with a piped answer. */
export function incompleteLines(result: Envelope, consequence: string, { colors }: View): string[] {
  if (result.complete) return [];
  return [colors.bold(colors.yellow(`Incomplete: ${unreadCalendarsText(result)}, so ${consequence}.`))];
}

/** A backslash goes outside the quotes too, because fish reads it inside them. */
function shellWord(text: string): string {
  return /^[\w@%+:,./-][\w@%+=:,./-]*$/.test(text) ? text : `'${text.replace(/['\\]/g, "'\\$&'")}'`;
}

/**
 * A command to paste into a shell, whatever its argument holds. It repeats the flags that chose the calendars, but never
 * a link.
 */
export function commandLine(
  command: string,
  argument: string,
  flags: Record<string, string | undefined>,
  { values }: View,
): string {
  const given = Object.entries(flags).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, value]));
  const repeated = ["config", "dir", "source"].flatMap((name) =>
    values
      .list(name)
      .filter((value) => value !== "-" && !/^\s*(?:https?|webcals?):/i.test(value))
      .flatMap((value) => [`--${name}`, value]),
  );
  const words = argument.startsWith("-") ? [...given, ...repeated, "--", argument] : [argument, ...given, ...repeated];
  return oneLine(`ics ${command} ${words.map(shellWord).join(" ")}`);
}

/** A line with the command that undoes a change. */
export function undoHint(purpose: string, changeId: string | undefined, view: View): string[] {
  return changeId === undefined ? [] : [view.colors.dim(`${purpose}: ${commandLine("undo", changeId, {}, view)}`)];
}
