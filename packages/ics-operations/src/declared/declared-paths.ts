import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { icsError } from "ics-core/internal";
import type { Config } from "../configuration/config.js";
import type { Workspace } from "../workspace/workspace.js";
import { recordPath } from "./record.js";

export const DECLARED_FOLDER = "calendars";
/** Hidden files are an editor's or the system's. */
const DECLARED_FILE = /^[^.].*\.ya?ml$/i;

/** The files `calendars/*.yaml` beside ics.yaml. A folder that cannot be listed is an error, lest it look emptied. */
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

/** True too when the folder cannot be listed, so that whoever goes on finds out why. */
export function mayHaveDeclaredFiles(config: Config): boolean {
  try {
    return declaredPaths(config).length > 0;
  } catch {
    return true;
  }
}

/** The `supported` of plans. The record counts too: the last file's events are deleted after the file is. */
export function hasDeclaredCalendars({ config }: Workspace): boolean {
  return config.file !== undefined && (mayHaveDeclaredFiles(config) || existsSync(recordPath(config)));
}
