/** Where shell completion finds the values of a flag or an argument. */
export type Completion = "calendars" | "people" | "zones" | "operations" | "times" | "files" | "folders";

/** What flags and positional arguments have in common. */
export interface Parameter {
  /** For a flag, this is its name without the dashes. */
  name: string;
  help: string;
  /** The argument of the operation that it fills. A switch fills it with `true`. */
  input?: string;
  /** Turns the typed text into that argument's value, or throws `invalid_argument`. */
  read?: (text: string) => unknown;
  /** The only values that it takes. */
  choices?: readonly string[];
  complete?: Completion;
  /** Set when it takes the uid of one of these, and so also words of a title. */
  names?: "events" | "tasks";
}

export interface Flag extends Parameter {
  /** The placeholder in help, such as `TIME`. A flag without one is a switch. */
  value?: string;
  short?: string;
  /** Whether all its values are passed on as a list. Otherwise only the last one is. */
  repeatable?: boolean;
}

export interface Positional extends Parameter {
  optional?: boolean;
  /** Takes all remaining words: as a list, or joined into one text so that they need no quotes. */
  rest?: "list" | "text";
}

/** 0: complete. 1: a calendar or the operation failed, or the answer is stale. 2: bad usage or configuration. */
export type ExitCode = 0 | 1 | 2;

/** One command of `ics`. Parsing, help and completion all come from it. */
export interface Command {
  /** Follows the summary in the command's help. */
  details?: string;
  positionals?: readonly Positional[];
  /** A flag here replaces the global flag of the same name. */
  flags?: readonly Flag[];
  /** Whole command lines. */
  examples: readonly string[];
  /** Rejects with an `IcsError`, which `main` prints. */
  run(values: Values): Promise<ExitCode>;
}

/** A line in the list of commands: all that is known of a command before it is loaded. */
export interface CommandEntry {
  /** One word, or two for a subcommand: `calendars create`. */
  name: string;
  summary: string;
  /** Words that people try when they mean this command. They get a suggestion. */
  guesses?: readonly string[];
  load(): Promise<Command>;
}

/** What was typed for each flag and positional argument, by name. */
export class Values {
  readonly #typed = new Map<string, string[]>();

  add(name: string, text: string): void {
    this.#typed.set(name, [...this.list(name), text]);
  }

  has(name: string): boolean {
    return this.#typed.has(name);
  }

  /** The last value given. */
  text(name: string): string | undefined {
    return this.list(name).at(-1);
  }

  /** The value of a positional argument that is not optional. */
  required(name: string): string {
    const text = this.text(name);
    if (text === undefined) throw new TypeError(`The argument ${name} is not declared as required.`);
    return text;
  }

  list(name: string): string[] {
    return this.#typed.get(name) ?? [];
  }
}

/** Every command takes these, before or after its name. */
// biome-ignore format: a line for each flag
export const GLOBAL_FLAGS: readonly Flag[] = [
  { name: "calendar", short: "c", value: "ID", repeatable: true, complete: "calendars", help: "Only this calendar (repeatable)" },
  { name: "source", short: "s", value: "PATH|URL|-", repeatable: true, complete: "files", help: "Read this instead of your calendars (repeatable)" },
  { name: "config", value: "FILE", complete: "files", help: "The configuration file" },
  { name: "dir", value: "FOLDER", complete: "folders", help: "Read a folder of .ics files" },
  { name: "demo", help: "Use the bundled sample calendars" },
  { name: "tz", value: "ZONE", complete: "zones", help: "Read and show times in this zone" },
  { name: "now", value: "TIME", complete: "times", help: "Answer as if it were this time" },
  { name: "clock", value: "12|24", choices: ["12", "24"], help: "Show 12-hour or 24-hour times (default: 24)" },
  { name: "refresh", help: "Fetch remote calendars again, without saved copies" },
  { name: "json", help: "Print the result or the failure as JSON" },
  { name: "help", short: "h", help: "Show help" },
];

/** The flags of `ics` itself, when no command is named. */
export const PROGRAM_FLAGS: readonly Flag[] = [
  ...GLOBAL_FLAGS,
  { name: "version", short: "V", help: "Show the version" },
];

/** The global flags that the command does not define in its own way. */
export function inheritedFlags(command: Command): Flag[] {
  return GLOBAL_FLAGS.filter((flag) => !command.flags?.some((own) => own.name === flag.name));
}

export function flagsOf(command: Command): Flag[] {
  return [...(command.flags ?? []), ...inheritedFlags(command)];
}
