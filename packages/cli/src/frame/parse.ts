import { Command as Parser } from "commander";
import { didYouMean, invalidArgument, nearest, quote } from "ics-core/internal";
import { type Command, type Flag, flagsOf, GLOBAL_FLAGS, type Parameter, Values } from "./command.js";

/** A command line as commander splits it, before anything is checked. */
export interface SplitArguments {
  /** The known flags. */
  values: Values;
  /** Everything that is neither a flag nor a flag's value, beginning with the command's name. */
  words: string[];
  /** The first unknown flag, as it was typed, and whether a word came before it. */
  unknown: { typed: string; followsWord: boolean } | undefined;
  /** The flag that ends the line without the value that it needs. */
  awaitingValue: Flag | undefined;
}

/** No real argument can hold a NUL. With this at the end of the line, commander never runs out of values. */
const END_OF_LINE = "\0";
/** A dash and a digit begin a time, such as `-2w`, and not a flag. */
const FLAG_LIKE = /^-\D/;

/** Splits a command line and refuses nothing, since completion reads half-typed lines too. */
export function splitArguments(args: readonly string[], flags: readonly Flag[] = GLOBAL_FLAGS): SplitArguments {
  const parser = new Parser();
  const values = new Values();
  let awaitingValue: Flag | undefined;
  for (const flag of flags) {
    parser.option(`${flag.short ? `-${flag.short}, ` : ""}--${flag.name}${flag.value ? " <value>" : ""}`);
    parser.on(`option:${flag.name}`, (text = "") => {
      if (text === END_OF_LINE) awaitingValue = flag;
      else values.add(flag.name, text);
    });
  }
  // From the first flag that it does not know, commander puts the words too among the unknown.
  const { operands, unknown: rest } = parser.parseOptions([...args, END_OF_LINE]);
  const flagsEnd = rest.includes("--") ? rest.indexOf("--") : rest.length;
  const isWord = (arg: string, at: number): boolean => at > flagsEnd || !FLAG_LIKE.test(arg);
  const words = [...operands, ...rest.filter(isWord)].filter((word) => word !== END_OF_LINE);
  const typed = rest.slice(0, flagsEnd).find((arg) => FLAG_LIKE.test(arg));
  const unknown = typed ? { typed, followsWord: operands.length > 0 || typed !== rest[0] } : undefined;
  return { values, words, unknown, awaitingValue };
}

/** Reads the whole command line of the command `name`, or throws `invalid_argument`. */
export function parseArguments(name: string, command: Command, args: readonly string[]): Values {
  const flags = flagsOf(command);
  const { values, words, unknown, awaitingValue } = splitArguments(args, flags);
  if (unknown) throw invalidArgument(unknownFlag(`ics ${name}`, unknown.typed, flags, `See \`ics ${name} --help\`.`));
  // In `--from --json` the value was forgotten. In `--title=--json` it is meant.
  const isNextFlag = (text: string): boolean =>
    flags.some((flag) => text === `--${flag.name}`) && !args.some((arg) => arg !== text && arg.endsWith(text));
  for (const flag of flags) {
    const label = `--${flag.name}`;
    if (flag === awaitingValue || values.list(flag.name).some(isNextFlag)) {
      throw invalidArgument(`${label} needs a value: ${label} ${flag.value}.`);
    }
    for (const text of values.list(flag.name)) checkChoice(label, flag, text);
  }
  words.splice(0, name.split(" ").length);
  for (const positional of command.positionals ?? []) {
    const label = positional.name.toUpperCase();
    const taken = words.splice(0, positional.rest ? words.length : 1);
    if (taken.length === 0 && !positional.optional) {
      throw invalidArgument(`\`ics ${name}\` needs ${label}. For example: ${command.examples[0]}`);
    }
    const texts = positional.rest === "text" && taken.length > 0 ? [taken.join(" ")] : taken;
    for (const text of texts) values.add(positional.name, checkChoice(label, positional, text));
  }
  if (words[0] !== undefined) {
    const advice = command.positionals?.at(-1)?.names
      ? "Put a title of several words in quotes."
      : `See \`ics ${name} --help\`.`;
    throw invalidArgument(`\`ics ${name}\` has no use for ${quote(words[0])}. ${advice}`);
  }
  return values;
}

/** The message for a flag that commander did not know. `otherwise` is the advice when no flag is close to it. */
export function unknownFlag(program: string, arg: string, flags: readonly Flag[], otherwise: string): string {
  const typed = arg.startsWith("--") ? arg.replace(/(?<=...)=.*/s, "") : arg.slice(0, 2);
  const names = flags.map(({ name }) => name);
  if (names.includes(typed.slice(2))) return `${typed} takes no value.`;
  const word = typed.replace(/^-+/, "");
  // Somebody who knows the operation may type its argument: --start for --from.
  const meant = flags.find(({ input }) => input === word.replaceAll("-", "_"))?.name ?? nearest(word, names);
  const advice = meant && word.length > 1 ? `Did you mean --${meant}?` : otherwise;
  return `\`${program}\` has no flag ${quote(typed)}. ${advice}`;
}

function checkChoice(label: string, { choices }: Parameter, text: string): string {
  if (!choices || choices.includes(text)) return text;
  throw invalidArgument(
    `${label} cannot be ${quote(text)}.${didYouMean(text, choices)} It takes ${choices.join(", ")}.`,
  );
}
