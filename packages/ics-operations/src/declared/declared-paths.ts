import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { icsError } from "ics-core/internal";
import type { Config } from "../configuration/config.js";
import type { Workspace } from "../workspace/workspace.js";
import { recordPath } from "./record.js";

export const DECLARED_FOLDER = "calendars";
/** Matches YAML files, except hidden ones, which belong to an editor or the system. */
const DECLARED_FILE = /^[^.].*\.ya?ml$/i;

/**
 * The files `calendars/*.yaml` beside ics.yaml. A folder that cannot be listed is an error, because it would otherwise
 * look empty.
 */
export function declaredPaths({ file }: Config): string[] {
  if (file === undefined) return [];
  const folder = join(dirname(file), DECLARED_FOLDER);
  try {
    const paths = readdirSync(folder).flatMap((name) => (DECLARED_FILE.test(name) ? join(folder, name) : []));
    return paths.sort();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return [];
    throw icsError("invalid_config", `${folder} cannot be listed (${code}). Check its permissions.`);
  }
}

/** Also true when the folder cannot be listed, so that the caller goes on to read it and reports the error. */
export function mayHaveDeclaredFiles(config: Config): boolean {
  try {
    return declaredPaths(config).length > 0;
  } catch {
    return true;
  }
}

/**
 * Whether the plan operations can be used. A record alone is enough, because a deleted file's events still have to be
 * deleted.
 */
export function hasDeclaredCalendars({ config }: Workspace): boolean {
  return config.file !== undefined && (mayHaveDeclaredFiles(config) || existsSync(recordPath(config)));
}
