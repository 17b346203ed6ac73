import { invalidArgument, nearest, quote } from "ics-core/internal";
import { version } from "../../package.json";
import { COMMANDS, findCommand, subcommandsOf } from "../commands/list.js";
import { printLines } from "../terminal/output.js";
import { type ExitCode, flagsOf, PROGRAM_FLAGS } from "./command.js";
import { parseArguments, splitArguments, unknownFlag } from "./parse.js";

/** Runs one command line. It never rejects: a failure is printed and becomes the exit code. */
export async function main(args: readonly string[]): Promise<ExitCode> {
  try {
    return await dispatch(args);
  } catch (error) {
    const { reportFailure } = await import("./failure.js");
    return reportFailure(error, args);
  }
}

/** The line is split twice: with the global flags to find the command, and then with that command's own flags. */
async function dispatch(args: readonly string[]): Promise<ExitCode> {
  const { words } = splitArguments(args);
  if (words[0] === "__complete") {
    const { completionLines } = await import("../completion/command.js");
    // An alias may have put flags before the word.
    return printed(await completionLines(args.toSpliced(args.indexOf("__complete"), 1)));
  }
  if (words[0] === "help") return dispatch(["--help", ...words.slice(1)]);
  const entry = findCommand(words);
  if (!entry) return withoutCommand(args);
  const command = await entry.load();
  if (splitArguments(args, flagsOf(command)).values.has("help")) {
    return printed((await import("./help.js")).commandHelp(entry, command));
  }
  return command.run(parseArguments(entry.name, command, args));
}

async function withoutCommand(args: readonly string[]): Promise<ExitCode> {
  const { values, words, unknown } = splitArguments(args, PROGRAM_FLAGS);
  const [word] = words;
  if (values.has("version") || word === "version") return printed([version]);
  if (values.has("help") && (word === undefined || subcommandsOf(word).length > 0)) {
    return printed((await import("./help.js")).programHelp());
  }
  if (unknown && !unknown.followsWord) {
    const otherwise = "A command's own flags go after the command. `ics --help` lists the commands.";
    throw invalidArgument(unknownFlag("ics", unknown.typed, PROGRAM_FLAGS, otherwise));
  }
  if (word !== undefined) throw invalidArgument(unknownCommand(word));
  const { agendaCommand, welcome } = await import("../commands/agenda/commands.js");
  return welcome(parseArguments("agenda", agendaCommand, ["agenda", ...args]));
}

/** The message for a word that names no command, with the likeliest one. */
function unknownCommand(word: string): string {
  const subcommands = subcommandsOf(word).map(({ name }) => `\`ics ${name}\``);
  if (subcommands.length > 0) return `Choose one of ${subcommands.join(", ")}.`;
  const names = COMMANDS.map(({ name }) => name);
  const meant = /\.(ics|zip)$/i.test(word)
    ? "agenda --source FILE"
    : (COMMANDS.find(({ guesses }) => guesses?.includes(word))?.name ?? nearest(word, names));
  const advice = meant ? `Did you mean \`ics ${meant}\`?` : "`ics --help` lists the commands.";
  return `There is no command ${quote(word)}. ${advice}`;
}

function printed(lines: readonly string[]): ExitCode {
  printLines(lines);
  return 0;
}
