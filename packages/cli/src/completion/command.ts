import { oneLine } from "ics-core/internal";
import { COMMANDS, findCommand, subcommandsOf } from "../commands/list.js";
import {
  type Command,
  type CommandEntry,
  type Flag,
  flagsOf,
  type Parameter,
  PROGRAM_FLAGS,
  type Values,
} from "../frame/command.js";
import { splitArguments } from "../frame/parse.js";
import { printDocument } from "../terminal/output.js";
import bash from "./ics.bash";
import fish from "./ics.fish";
import zsh from "./ics.zsh";

const SCRIPTS: Readonly<Record<string, string>> = { bash, zsh, fish };

export const completionCommand: Command = {
  details:
    "Put one of the examples in your shell's start-up file. It completes commands, flags, zones and calendar ids.",
  positionals: [{ name: "shell", choices: Object.keys(SCRIPTS), help: "bash, zsh or fish" }],
  examples: ['eval "$(ics completion bash)"', 'eval "$(ics completion zsh)"', "ics completion fish | source"],
  async run(values) {
    printDocument(SCRIPTS[values.required("shell")] ?? "");
    return 0;
  },
};

export type Candidate = readonly [value: string, description?: string | undefined];

/** What can come next. Files and folders are left to the shell, which knows how to quote and continue them. */
type Offer = readonly Candidate[] | "files" | "folders";

const TIMES = "now today tomorrow yesterday monday tuesday wednesday thursday friday saturday sunday".split(" ");

/**
 * Answers the shells' scripts: a line of `VALUE<tab>DESCRIPTION` for each way to finish the last word, or else
 * `:files` or `:folders`. The scripts know no command, so they never go stale.
 */
export async function completionLines(args: readonly string[]): Promise<string[]> {
  const current = args.at(-1) ?? "";
  const attachedFlag = /^(--[\w-]+)=/.exec(current);
  const before = [...args.slice(0, -1), ...(attachedFlag?.slice(1) ?? [])];
  const prefix = attachedFlag?.[0] ?? "";
  const offer = await offerAfter(before, current.slice(prefix.length));
  if (typeof offer === "string") return [`:${offer}`];
  return offer
    .filter(([value]) => (prefix + value).toLowerCase().startsWith(current.toLowerCase()))
    .map(([value, description]) => prefix + oneLine(value) + (description ? `\t${oneLine(description)}` : ""));
}

async function offerAfter(before: readonly string[], current: string): Promise<Offer> {
  const args = before[0] === "help" ? before.slice(1) : before;
  const entry = findCommand(splitArguments(args).words);
  const command = await entry?.load();
  const flags = command ? flagsOf(command) : PROGRAM_FLAGS;
  const { values, words, awaitingValue } = splitArguments(args, flags);
  if (awaitingValue) return valuesOf(awaitingValue, values);
  if (current.startsWith("-")) return flags.map(flagCandidate);
  if (entry && command) return argumentsOf(entry, command, words.length - entry.name.split(" ").length, values);
  return words[0] === undefined ? firstWords() : words.length === 1 ? secondWords(words[0]) : [];
}

async function argumentsOf(entry: CommandEntry, command: Command, count: number, values: Values): Promise<Offer> {
  const positionals = command.positionals ?? [];
  const positional = positionals[count] ?? positionals.find(({ rest }) => rest === "list");
  if (positional) return valuesOf(positional, values);
  return count === 0 ? secondWords(entry.name) : [];
}

function flagCandidate({ name, help }: Flag): Candidate {
  return [`--${name}`, help];
}

function firstWords(): Candidate[] {
  const summaries = new Map<string, string>();
  for (const { name, summary } of COMMANDS) {
    const [word = name] = name.split(" ");
    if (word === name || !summaries.has(word)) summaries.set(word, summary);
  }
  return [...summaries];
}

function secondWords(first: string): Candidate[] {
  return subcommandsOf(first).map(({ name, summary }) => [name.slice(first.length + 1), summary]);
}

async function valuesOf({ choices, complete }: Parameter, values: Values): Promise<Offer> {
  const plain = (names: readonly string[]): Candidate[] => names.map((name) => [name]);
  switch (complete) {
    case "files":
    case "folders":
      return complete;
    case "zones":
      return plain(["UTC", ...Intl.supportedValuesOf("timeZone")]);
    case "times":
      return plain([...TIMES, "this week", "next week"]);
    case "calendars":
      return (await import("./configured.js")).calendarCandidates(values);
    case "people":
      return (await import("./configured.js")).peopleCandidates(values);
    case "operations":
      return (await import("../commands/call.js")).operationCandidates();
    default:
      return plain(choices ?? []);
  }
}
