import { namedZone, resolveInstant } from "ics-core/internal";
import type { CallContext } from "../catalogue/operation.js";
import { openWorkspace, type WorkspaceOptions } from "../workspace/workspace.js";

/** What both servers are started with. */
export interface ServerOptions extends WorkspaceOptions {
  /** `--read-only` */
  readOnly?: boolean | undefined;
  /** `--tz`: the zone of a call that names none. */
  tz?: string | undefined;
  /** `--now`: answers every call as if it were this time. */
  now?: string | undefined;
}

/** What all of a server's calls share. */
export interface ServerContext extends Pick<CallContext, "workspace" | "readOnly" | "issuedDigests"> {
  /** Defaults to `confined`. */
  outputFiles?: "confined" | "none" | undefined;
  /** Absent when calls go by the clock. */
  fixedNowMs?: number | undefined;
}

/** Opens the workspace, which reads no calendar yet. Rejects with an `IcsError`. */
export async function openServerContext(options: ServerOptions): Promise<ServerContext> {
  const { readOnly, tz, now } = options;
  const opened = await openWorkspace(options);
  const workspace = tz ? { ...opened, timezone: namedZone(tz).id } : opened;
  const fixedNowMs =
    now === undefined ? undefined : resolveInstant(now, { timeZone: workspace.timezone, now: new Date() });
  return { workspace, readOnly, fixedNowMs };
}
