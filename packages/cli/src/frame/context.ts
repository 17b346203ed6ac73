import { invalidArgument, resolveInstant } from "ics-core/internal";
import { type CallContext, NO_LIMITS, openWorkspace, type WorkspaceOptions } from "ics-operations";
import { progress } from "../terminal/progress.js";
import type { Values } from "./command.js";

/** What the global flags say about the workspace. */
export function workspaceOptions(values: Values): WorkspaceOptions {
  return {
    config: values.text("config"),
    dir: values.text("dir"),
    sources: values.has("source") ? values.list("source") : undefined,
    demo: values.has("demo"),
    refresh: values.has("refresh"),
    env: process.env,
    cwd: process.cwd(),
    diskCache: true,
    onFetch: (event) => progress.fetching(event),
    onCommand: (isRunning) => progress.yieldToCommand(isRunning),
  };
}

/** The options for a command that changes the configuration. Flags that bypass the configuration are refused. */
export function configurationOptions(values: Values): WorkspaceOptions {
  const refused = ["source", "dir", "demo"].find((name) => values.has(name));
  if (refused) throw invalidArgument(`This command changes the configuration, so it does not take --${refused}.`);
  return workspaceOptions(values);
}

/** Refuses the flags that choose calendars, for a command that would otherwise change more than the user meant. */
export function refuseChoiceOfCalendars(values: Values, because: string): void {
  const refused = ["calendar", "source", "dir", "demo"].find((name) => values.has(name));
  if (refused) throw invalidArgument(`This command ${because}, so it does not take --${refused}.`);
}

/** The context of a call from the command line. */
export interface CommandContext extends CallContext {
  /** How the command read words that its operation never sees. They are added to the result's `assumed`. */
  assumed: string[];
}

/** Opens the workspace, which reads no calendar yet, and fixes the time of the call. */
export async function openContext(values: Values): Promise<CommandContext> {
  const workspace = await openWorkspace(workspaceOptions(values));
  const nowMs = nowMsOf(values, () => workspace.timezone);
  return {
    workspace,
    nowMs,
    assumed: [],
    limits: NO_LIMITS,
    outputFiles: "anywhere",
    explainsCopies: !values.has("json"),
    onProgress: (step) => progress.writing(step),
  };
}

/** The time of `--now`, else the clock's. `defaultZone` is a function because finding the system's zone is slow. */
export function nowMsOf(values: Values, defaultZone: () => string): number {
  const now = values.text("now");
  if (now === undefined) return Date.now();
  return resolveInstant(now, { timeZone: values.text("tz") || defaultZone(), now: new Date() });
}

/** The ids after `--calendar`. */
export function chosenCalendars(values: Values): string[] | undefined {
  return values.has("calendar") ? values.list("calendar") : undefined;
}

export const HOW_TO_ADD = [
  "No calendars yet. Add one:",
  "",
  "  ics add work                  asks for a feed link, and keeps it secret",
  "  ics add dav me@example.com    signs in to a CalDAV account",
  "  ics add home home.ics         takes a file, a folder or a zip",
  "",
  "Or look around first:",
  "",
  "  ics week --demo",
  "  ics free --days 3 --demo",
  "  ics --help",
];
