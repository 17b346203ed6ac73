import { homedir } from "node:os";
import { IcsError } from "ics-core";
import { openWorkspace, type Workspace } from "ics-operations";
import type { Values } from "../frame/command.js";
import { workspaceOptions } from "../frame/context.js";
import type { Candidate } from "./command.js";

async function workspaceOf(values: Values): Promise<Workspace | undefined> {
  const options = workspaceOptions(values);
  // The shell has not expanded the line yet.
  const expand = (path: string): string => path.replace(/^~(?=\/|$)/, () => homedir());
  try {
    return await openWorkspace({
      ...options,
      config: options.config && expand(options.config),
      dir: options.dir && expand(options.dir),
      sources: options.sources?.map(expand),
    });
  } catch (error) {
    // A broken configuration is for the command to report, once it runs.
    if (error instanceof IcsError) return undefined;
    throw error;
  }
}

/** The ids in the configuration, and those inside its folders. Nothing is fetched. */
export async function calendarCandidates(values: Values): Promise<Candidate[]> {
  const sources = (await workspaceOf(values))?.sources ?? [];
  const lists = sources.map(async (source): Promise<Candidate[]> => {
    const stores = source.disk ? await source.stores().catch(() => []) : [];
    const inside = stores.filter(({ id }) => id !== source.id).map(({ id }): Candidate => [id]);
    return [[source.id, source.config.description], ...inside];
  });
  return (await Promise.all(lists)).flat();
}

export async function peopleCandidates(values: Values): Promise<Candidate[]> {
  return (await workspaceOf(values))?.config.people.map(({ name, timezone }) => [name, timezone]) ?? [];
}
