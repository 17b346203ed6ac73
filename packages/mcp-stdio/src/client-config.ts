import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { didYouMean, invalidArgument } from "ics-core/internal";
import type { Config, Environment } from "ics-operations";
import type { ServerOptions } from "ics-operations/mcp";
import { openStdioContext } from "./serve-stdio.js";

/** The clients whose format is known. */
export const CLIENTS: readonly string[] = ["claude-code", "claude-desktop", "cursor", "vscode"];

export interface ClientConfigOptions extends ServerOptions {
  /** One of {@link CLIENTS}. */
  client?: string | undefined;
  /** The word after the program that starts the server: `mcp`. */
  subcommand?: string | undefined;
}

const PLACEHOLDER = "FILL IN";
/** These are not printed: every client passes the folders on, and `--config` replaces ICS_CONFIG. */
const VARIABLES_NOT_NEEDED = /^(?:HOME|APPDATA|LOCALAPPDATA|ICS_CONFIG)$/;
const VARIABLES_NOT_SECRET = /^(?:TZ|ICS_TZ|CAL_DEFAULT_TZ|ICS_DIR|XDG_\w+_HOME|NODE_EXTRA_CA_CERTS)$/;
/** These are read only once a calendar is, so loading the configuration does not show that they are needed. */
const VARIABLES_READ_LATER = /^(?:TZ|XDG_(?:CONFIG|CACHE|STATE)_HOME|NODE_EXTRA_CA_CERTS|ICS_GOOGLE_\w+)$/;

/**
 * Prints the JSON that makes a client start this server as it is configured now. Clients start it in any folder and
 * with next to no environment, so paths are absolute and the variables that it reads are listed, secrets left blank.
 */
export async function printClientConfig(options: ClientConfigOptions): Promise<void> {
  const { client, subcommand, env, cwd } = options;
  if (client !== undefined && !CLIENTS.includes(client)) {
    throw invalidArgument(`--client takes ${CLIENTS.join(", ")}.${didYouMean(client, CLIENTS)}`);
  }
  // Loading always reads the HTTP token, so try without it first. Only a file that names it needs it.
  const withoutToken = { ...env, ICS_AUTH_TOKEN: undefined };
  const { config, names } = await traceLoading(options, withoutToken).catch(() => traceLoading(options, env));
  const secrets = names.filter((name) => !VARIABLES_NOT_SECRET.test(name));
  const shown = (name: string): string | undefined =>
    name === "ICS_DIR" && !env.ICS_DIR?.startsWith("~") ? resolve(cwd, env.ICS_DIR ?? "") : env[name];
  const variables = names.map((name) => [name, secrets.includes(name) ? PLACEHOLDER : (shown(name) ?? PLACEHOLDER)]);
  const server = {
    command: process.execPath,
    args: [realpathSync(process.argv[1] ?? ""), ...(subcommand ? [subcommand] : []), ...flagsFor(options, config)],
    ...(names.length > 0 && { env: Object.fromEntries(variables) }),
  };
  const block =
    client === "vscode" ? { servers: { ics: { type: "stdio", ...server } } } : { mcpServers: { ics: server } };
  process.stdout.write(`${JSON.stringify(block, null, 2)}\n`);
  if (secrets.length > 0) {
    process.stderr.write(`Replace "${PLACEHOLDER}" for ${secrets.join(", ")}. The values may be secret.\n`);
  }
  if (config.calendars.some(({ obstacle }) => obstacle?.unsetVariables.length === 0)) {
    process.stderr.write("The block names the configuration, so the server will run its commands. Read them first.\n");
  }
  if (config.calendars.length === 0) {
    process.stderr.write('No calendars are configured. Run "ics add ID URL-OR-PATH" first, or add --demo.\n');
  }
}

/** The configuration, and the variables that it depends on. */
async function traceLoading(options: ServerOptions, given: Environment): Promise<{ config: Config; names: string[] }> {
  const read = new Set(Object.keys(given).filter((name) => VARIABLES_READ_LATER.test(name) && given[name]));
  const env = new Proxy(given, {
    get(target, name: string): string | undefined {
      if (typeof target[name] === "string" && !VARIABLES_NOT_NEEDED.test(name)) read.add(name);
      return target[name];
    },
  });
  const { workspace } = await openStdioContext({ ...options, env });
  const unset = workspace.config.calendars.flatMap(({ obstacle }) => obstacle?.unsetVariables ?? []);
  return { config: workspace.config, names: [...new Set([...read, ...unset])].sort() };
}

function flagsFor({ dir, sources = [], demo, readOnly, refresh, tz, now }: ServerOptions, config: Config): string[] {
  const places = dir === undefined && sources.length === 0 ? [] : config.calendars;
  return [
    ...(config.file ? ["--config", config.file] : []),
    ...places.flatMap(({ location }, index) => {
      if (location.kind === "path") return [dir !== undefined && index === 0 ? "--dir" : "--source", location.path];
      throw invalidArgument(
        'A link is a secret, so it is not printed. Keep it with "ics add ID", then leave out --source.',
      );
    }),
    ...(demo ? ["--demo"] : []),
    ...(readOnly ? ["--read-only"] : []),
    ...(refresh ? ["--refresh"] : []),
    ...(tz ? ["--tz", tz] : []),
    ...(now ? ["--now", now] : []),
  ];
}
