import { namedZone, resolveInstant, withoutControls } from "ics-core/internal";
import { hideLinks } from "ics-sources/internal";
import { version } from "../../package.json";
import { isUsageError, toFailure } from "../catalogue/failure.js";
import { AGENT_LIMITS } from "../catalogue/limits.js";
import type { CallContext } from "../catalogue/operation.js";
import { createWorkspace, openWorkspace, type WorkspaceOptions } from "../workspace/workspace.js";

/** What both servers are started with. */
export interface ServerOptions extends WorkspaceOptions {
  /** `--read-only` */
  readOnly?: boolean | undefined;
  /** `--tz`: the zone of a call that names none. */
  tz?: string | undefined;
  /** `--now`: answers every call as if it were this time. */
  now?: string | undefined;
  /** With `demo`: an empty folder to put the samples in, so that they can be changed. */
  demoFolder?: string | undefined;
}

/** What all of a server's calls share. */
export interface ServerContext extends Pick<CallContext, "workspace" | "readOnly" | "issuedDigests"> {
  /** Defaults to `confined`. */
  outputFiles?: "confined" | "none" | undefined;
  /** Absent when calls go by the clock. */
  fixedNowMs?: number | undefined;
  /** Gives the HTML of the MCP App. The transports bring it, since they carry the built view. */
  loadApp?: (() => Promise<string>) | undefined;
}

/** The context of a call that arrives now. */
export function callContextOf(server: ServerContext): CallContext {
  const { workspace, readOnly, issuedDigests, outputFiles = "confined", fixedNowMs = Date.now() } = server;
  return { workspace, readOnly, issuedDigests, outputFiles, nowMs: fixedNowMs, limits: AGENT_LIMITS };
}

/** Opens the workspace, which reads no calendar yet. Rejects with an `IcsError`. */
export async function openServerContext(options: ServerOptions): Promise<ServerContext> {
  const { readOnly, tz, now, demo, demoFolder } = options;
  let opened = await openWorkspace(options);
  const timeZone = tz ? namedZone(tz).id : undefined;
  const fixedNowMs =
    now === undefined ? undefined : resolveInstant(now, { timeZone: timeZone ?? opened.timezone, now: new Date() });
  if (demo && demoFolder !== undefined) {
    const saved = await (await import("../demo/demo-source.js")).saveDemo(demoFolder, fixedNowMs ?? Date.now());
    // The samples' guests are made up, so no configured mail server may write to them.
    opened = await createWorkspace({ ...opened.config, ...saved, smtp: undefined, mirrors: [], feeds: [] }, options);
  }
  return { workspace: timeZone ? { ...opened, timezone: timeZone } : opened, readOnly, fixedNowMs };
}

/** A server as a program of its own. `Own` holds the values of its `flags`, by their camelCase names. */
export interface ServerProgram<Own> {
  name: string;
  description: string;
  /** Each flag's help text, keyed by its usage, such as `--port <number>`. */
  flags: Readonly<Record<string, string>>;
  run(options: ServerOptions & Own): Promise<unknown>;
}

const SHARED_FLAGS = {
  "--config <file>": "the configuration file",
  "--dir <folder>": "serve a folder of .ics files",
  "--demo": "serve the bundled sample calendars",
  "--read-only": "hide and refuse every write",
  "--tz <zone>": "the zone of calls that name none",
  "--now <time>": "answer as if it were this time",
};

/** Reads the command line and runs the server. A failure goes to standard error and sets the exit code. */
export async function runServerProgram<Own>({ name, description, flags, run }: ServerProgram<Own>): Promise<void> {
  const { Command, CommanderError } = await import("commander");
  const command = new Command(name)
    .description(description)
    .option("--source <path|url>", "serve this instead of your calendars (repeatable)", collect)
    .configureOutput({ outputError: printError })
    .exitOverride();
  for (const [usage, help] of Object.entries({ ...SHARED_FLAGS, ...flags })) command.option(usage, help);
  try {
    const { source, ...values } = command.version(version).parse().opts<{ source?: string[] }>();
    await run({ ...(values as Own), sources: source, env: process.env, cwd: process.cwd() });
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : 2;
    } else {
      printError(`error: ${toFailure(error).error.message}\n`);
      process.exitCode = isUsageError(error) ? 2 : 1;
    }
  }
}

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** Prints to standard error without links, since a link that was typed in the wrong place is still a secret. */
function printError(text: string): void {
  const hidden = hideLinks(withoutControls(text), process.argv);
  process.stderr.write(hidden.replace(/[a-z]+:\/\/[^\s"',.][^\s"']+/gi, "[link]"));
}
