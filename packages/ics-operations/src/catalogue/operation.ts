import type * as z from "zod";
import type { Workspace } from "../workspace/workspace.js";
import type { Limits } from "./limits.js";

/** What a transport passes to a call. */
export interface CallContext {
  /** The configuration and its opened sources. A server keeps one for its whole life. */
  workspace: Workspace;
  /** The time of the call, in epoch milliseconds. */
  nowMs: number;
  /** How much a result may hold. */
  limits: Limits;
  /** Where an `output_file` may go: to any path, only inside a configured calendar folder, or nowhere. */
  outputFiles: "anywhere" | "confined" | "none";
  /** Set by a transport that explains in its own words when a write went to a copy. No warning then says so. */
  explainsCopies?: boolean | undefined;
  /** Set by a transport that saves the messages which nobody sends. A write that changes nothing then gives them again. */
  savesMessages?: boolean | undefined;
  /** Set by a transport that will not show the `patch` of a write, which is then left empty. */
  hidesPatch?: boolean | undefined;
  /** Refuses every write, whatever the arguments. */
  readOnly?: boolean | undefined;
  /** Told how far a commit of many steps has got. */
  onProgress?: ((progress: CommitProgress) => void) | undefined;
  /** When given, `plan_preview` records its digests here and `plan_apply` accepts no others. */
  issuedDigests?: Set<string> | undefined;
}

export interface CommitProgress {
  done: number;
  total: number;
  /** Set while the commit waits this long, because a server has asked it to. */
  waitMs?: number;
}

/** One thing that ics can do. Every transport gets its name, schemas and behaviour from here. */
export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  /**
   * The description that an agent reads. Keep it short: all names, descriptions and input schemas must fit in 24 KB.
   */
  description: string;
  /** A strict object without nested objects, which every MCP client can handle. */
  input: Input;
  /** The whole result, `now`, `timezone`, `complete` and `errors` included. */
  output: Output;
  /** An `optional` operation only reads, unless an argument (`output_file`, `record`) asks for a write. */
  writes: "never" | "optional" | "adds" | "changes";
  /** For `writes: "optional"`: the arguments that ask for the write, which a read-only server hides and refuses. */
  writingArguments?: readonly string[];
  /** Whether repeating a write leaves the same state. */
  idempotent?: boolean;
  /** Whether an MCP host that runs apps shows the result in the calendar view. */
  isDrawn?: boolean;
  /** Whether the configuration has anything for it to work on. Defaults to true. Does no network I/O. */
  supported?(workspace: Workspace): boolean;
  /** Rejects with an `IcsError`. */
  handler(input: z.output<Input>, context: CallContext): Promise<z.input<Output>>;
}

/** Whether every call of the operation is a write, whatever its arguments. */
export function isWrite({ writes }: Pick<Operation, "writes">): boolean {
  return writes === "adds" || writes === "changes";
}

type Definition<Input extends z.ZodObject, Output extends z.ZodObject> = Omit<
  Operation<Input, Output>,
  "input" | "output"
> & { input: Input | (() => Input); output: Output | (() => Output) };

/** Defines an operation. A schema given as a function is built on first use, which keeps start-up quick. */
export function defineOperation<Input extends z.ZodObject, Output extends z.ZodObject>(
  definition: Definition<Input, Output>,
): Operation<Input, Output> {
  let { input, output } = definition;
  return {
    ...definition,
    get input(): Input {
      if (typeof input === "function") input = input();
      return input;
    },
    get output(): Output {
      if (typeof output === "function") output = output();
      return output;
    },
  };
}
