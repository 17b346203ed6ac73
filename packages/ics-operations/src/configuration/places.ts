import { statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { icsError } from "ics-core/internal";
import { hasScheme, isLinkAsPath, mayBeLink } from "ics-sources/internal";
import type { Environment } from "./config.js";

const FOLDERS = {
  config: { xdg: "XDG_CONFIG_HOME", windows: "APPDATA", inHome: ".config" },
  cache: { xdg: "XDG_CACHE_HOME", windows: "LOCALAPPDATA", inHome: ".cache" },
  state: { xdg: "XDG_STATE_HOME", windows: "LOCALAPPDATA", inHome: ".local/state" },
};

/** The user's folder for all programs' files of this kind. */
export function userFolder(kind: keyof typeof FOLDERS, env: Environment): string {
  const { xdg, windows, inHome } = FOLDERS[kind];
  const named = env[xdg] || (process.platform === "win32" ? env[windows] : undefined);
  return named && isAbsolute(named) ? named : join(homeFolder(env), inHome);
}

/** Where sign-ins are stored: with the user, never beside a configuration that may be under version control. */
export function credentialsFolder(env: Environment): string {
  return join(userFolder("config", env), "ics");
}

/** An absolute path. `~` is the home folder, since no shell has expanded a path from a file or an MCP client. */
export function resolvePath(base: string, path: string, env: Environment): string {
  return /^~(?:$|[\\/])/.test(path) ? join(homeFolder(env), path.slice(1)) : resolve(base, path);
}

/** Whether what was typed as a path is a link. A folder that is there may be named like a host. */
export function isMeantAsLink(text: string, cwd: string): boolean {
  return hasScheme(text) || (mayBeLink(text) && isLinkAsPath(resolve(cwd, text)));
}

function homeFolder(env: Environment): string {
  try {
    return env.HOME || homedir();
  } catch {
    // A container's user may have no entry in the password file.
    return resolve("/");
  }
}

const FILE_NAME = "ics.yaml";

export interface DiscoveryOptions {
  /** `--config` */
  config?: string | undefined;
  env: Environment;
  cwd: string;
}

export interface ConfigPlace {
  path: string;
  /** Whether the file was found in the working folder or above it, in which case a stranger may have written it. */
  isFound: boolean;
}

/** The file that `--config` or `ICS_CONFIG` names. It may not exist. */
export function namedConfig({ config, env, cwd }: DiscoveryOptions): ConfigPlace | undefined {
  const named = config || env.ICS_CONFIG;
  if (named && isMeantAsLink(named, cwd)) {
    throw icsError(
      "invalid_config",
      "--config and ICS_CONFIG take a YAML file. For a feed's link, use --source, and begin it with https://.",
    );
  }
  return named ? { path: resolvePath(cwd, named, env), isFound: false } : undefined;
}

/**
 * Finds the configuration: the named file, else the nearest `ics.yaml` in or above the working folder, else the user's
 * own.
 */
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
