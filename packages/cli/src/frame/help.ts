import { COMMAND_GROUPS, subcommandsOf } from "../commands/list.js";
import { type Colors, colorsFor } from "../terminal/colors.js";
import { terminalColumns } from "../terminal/output.js";
import { wrap } from "../terminal/width.js";
import type { Command, CommandEntry, Flag, Positional } from "./command.js";
import { inheritedFlags, PROGRAM_FLAGS } from "./command.js";

type Row = readonly [term: string, text: string];
type Section = readonly [title: string, rows: readonly Row[]];

const EXAMPLES = [
  "ics week --demo",
  "ics add work ~/Downloads/work.ics",
  "ics agenda tomorrow",
  "ics free --days 3 --duration 45m",
];

export function programHelp(): string[] {
  const colors = colorsFor(process.stdout);
  return [
    "Your agenda and your free time, in the shell.",
    "",
    `${colors.bold("Usage:")} ics COMMAND [FLAGS]`,
    ...sections(
      Object.entries(COMMAND_GROUPS).map(([title, entries]) => [title, entries.map(commandRow)]),
      colors,
    ),
    ...sections([["Flags for every command", PROGRAM_FLAGS.map(flagRow)]], colors),
    ...examples(EXAMPLES, colors),
    "",
    "`ics COMMAND --help` has the flags and examples of each command.",
  ];
}

export function commandHelp(entry: CommandEntry, command: Command): string[] {
  const colors = colorsFor(process.stdout);
  const positionals = command.positionals ?? [];
  const takesTimes = [...positionals, ...(command.flags ?? [])].some(({ complete }) => complete === "times");
  return [
    ...wrap(`${entry.summary}. ${command.details ?? ""}`, lineWidth()),
    "",
    `${colors.bold("Usage:")} ${["ics", entry.name, ...positionals.map(placeholder), "[FLAGS]"].join(" ")}`,
    ...examples(command.examples, colors),
    ...sections(
      [
        ["Arguments", positionals.map(({ name, help }) => [name.toUpperCase(), help])],
        ["Subcommands", subcommandsOf(entry.name).map(commandRow)],
        ["Flags", (command.flags ?? []).map(flagRow)],
        ["Flags for every command", inheritedFlags(command).map(flagRow)],
      ],
      colors,
    ),
    ...(takesTimes ? ["", ...wrap(TIME_FORMS, lineWidth())] : []),
  ];
}

const TIME_FORMS =
  "A time is 2027-03-08, 2027-03-08T14:00, now, today, tomorrow, friday, 'friday 14:00', 'next monday', " +
  "'next week', +3d, +90m, 'Mon 15 Mar 15:00', 'in 2 hours', february, 'thursday afternoon' or 'tue 14:00-15:00'.";

function lineWidth(): number {
  return Math.max(60, Math.min(100, terminalColumns()));
}

function placeholder({ name, optional, rest }: Positional): string {
  const text = name.toUpperCase() + (rest === "list" ? "..." : "");
  return optional ? `[${text}]` : text;
}

function commandRow({ name, summary }: CommandEntry): Row {
  return [name, summary];
}

function flagRow({ name, short, value, help }: Flag): Row {
  return [`${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`, help];
}

function examples(lines: readonly string[], colors: Colors): string[] {
  return ["", colors.bold("Examples:"), ...lines.map((line) => `  ${line}`)];
}

function sections(all: readonly Section[], colors: Colors): string[] {
  const termWidth = Math.max(...all.flatMap(([, rows]) => rows.map(([term]) => term.length))) + 2;
  const rowLines = ([term, text]: Row): string[] =>
    wrap(text, lineWidth() - termWidth - 2).map(
      (line, index) => `  ${colors.cyan((index === 0 ? term : "").padEnd(termWidth))}${line}`,
    );
  return all
    .filter(([, rows]) => rows.length > 0)
    .flatMap(([title, rows]) => ["", colors.bold(`${title}:`), ...rows.flatMap(rowLines)]);
}
