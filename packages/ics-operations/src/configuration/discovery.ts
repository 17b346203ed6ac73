import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { icsError } from "ics-core/internal";
import type { Environment } from "./config.js";
import { looksLikeLink } from "./names.js";
import { resolvePath, userFolder } from "./user-folders.js";

const FILE_NAME = "ics.yaml";

export interface DiscoveryOptions {
  /** `--config` */
  config?: string | undefined;
  env: Environment;
  cwd: string;
}

export interface ConfigPlace {
  path: string;
  /** Met in the working folder or above it, so it may be a stranger's. */
  isFound: boolean;
}

/** The file that `--config` or `ICS_CONFIG` names. It may not exist. */
export function namedConfig({ config, env, cwd }: DiscoveryOptions): ConfigPlace | undefined {
  const named = config || env.ICS_CONFIG;
  if (named && looksLikeLink(named)) {
    throw icsError("invalid_config", "--config and ICS_CONFIG take a YAML file. For a feed's link, use --source.");
  }
  return named ? { path: resolvePath(cwd, named, env), isFound: false } : undefined;
}

/** The named file, else the nearest `ics.yaml` here or above, else the user's own if it exists. */
export function discoverConfig(options: DiscoveryOptions): ConfigPlace | undefined {
  const named = namedConfig(options);
  if (named) return named;
  const own = userConfigPath(options.env);
  for (let folder = resolve(options.cwd); ; folder = dirname(folder)) {
    const path = join(folder, FILE_NAME);
    if (isFile(path)) return { path, isFound: path !== own };
    if (dirname(folder) === folder) return isFile(own) ? { path: own, isFound: false } : undefined;
  }
}

export function userConfigPath(env: Environment): string {
  return join(userFolder("config", env), "ics", FILE_NAME);
}

function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
  } catch {
    return false;
  }
}
