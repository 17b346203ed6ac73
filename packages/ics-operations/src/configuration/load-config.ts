import { dirname, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { IcsError } from "ics-core";
import { icsError, invalidArgument, namedZone } from "ics-core/internal";
import { hideLinks, isFeedLink } from "ics-sources/internal";
import {
  type CalendarConfig,
  type CalendarLocation,
  type Config,
  DEFAULT_MIRROR_TITLE,
  DEFAULTS,
  type Environment,
  MIN_TOKEN_CHARS,
} from "./config.js";
import type { ConfigFile } from "./config-file.js";
import {
  type ConfigPlace,
  type DiscoveryOptions,
  discoverConfig,
  isMeantAsLink,
  namedConfig,
  resolvePath,
  userFolder,
} from "./places.js";

export interface ConfigOptions extends DiscoveryOptions {
  /** `--dir`: a folder of calendars, in place of the configured ones. */
  dir?: string | undefined;
  /** `--source`: paths, links or `-`, in place of the configured calendars. */
  sources?: readonly string[] | undefined;
  /** `--demo`: the bundled calendars. Only a file that is named is read, for its settings. */
  demo?: boolean | undefined;
}

/** Rejects with `invalid_config` or `invalid_argument`. */
export async function loadConfig(options: ConfigOptions): Promise<Config> {
  const { env, cwd, dir, demo } = options;
  const sources = [...(dir === undefined ? [] : [dir]), ...(options.sources ?? [])];
  if (demo && sources.length > 0)
    throw invalidArgument("--demo brings its own calendars. Leave out --source and --dir.");
  const place = demo ? namedConfig(options) : discoverConfig(options);
  const file = place && (await readConfigFile(place, env, Boolean(demo) || sources.length > 0));
  const config = resolveConfig(file, env);
  if (demo) return { ...config, ...(await import("../demo/demo-source.js")).demoConfig() };
  if (sources.length > 0) return { ...config, calendars: calendarsOfSources(sources, cwd, env) };
  return config.calendars.length > 0 ? config : { ...config, calendars: calendarsOfEnvironment(cwd, env) };
}

async function readConfigFile(place: ConfigPlace, env: Environment, settingsOnly: boolean): Promise<ConfigFile> {
  const [{ readYamlFile }, { parseConfigFile }] = await Promise.all([
    import("./yaml-file.js"),
    import("./config-file.js"),
  ]);
  const file = await readYamlFile(place.path);
  if (file) return parseConfigFile(file, place, env, settingsOnly);
  throw icsError("invalid_config", `${place.path} does not exist. Correct --config or ICS_CONFIG.`);
}

/** Combines the settings. The environment overrides the file, and the file overrides the defaults. */
export function resolveConfig(file: ConfigFile | undefined, env: Environment): Config {
  const values = file?.values ?? {};
  return {
    file: file?.path,
    timezone: zoneOfEnvironment(env) ?? values.timezone,
    me: values.me ?? [],
    workingHours: values.working_hours,
    workingDays: values.working_days,
    defaultCalendar: values.default_calendar,
    cacheTtlSeconds: values.cache_ttl_seconds ?? DEFAULTS.cache_ttl_seconds,
    maxStaleSeconds: values.max_stale_seconds ?? DEFAULTS.max_stale_seconds,
    fetchTimeoutSeconds: values.fetch_timeout_seconds ?? DEFAULTS.fetch_timeout_seconds,
    maxFeedBytes: values.max_feed_bytes ?? DEFAULTS.max_feed_bytes,
    maxDescriptionChars: values.max_description_chars ?? DEFAULTS.max_description_chars,
    stateDir: file
      ? resolvePath(dirname(file.path), values.state_dir ?? DEFAULTS.state_dir, env)
      : join(userFolder("state", env), "ics"),
    authToken: tokenOfEnvironment(env) ?? values.auth_token,
    host: values.host ?? DEFAULTS.host,
    port: values.port ?? DEFAULTS.port,
    path: values.path ?? DEFAULTS.path,
    allowWrites: values.allow_writes ?? DEFAULTS.allow_writes,
    allowedHosts: values.allowed_hosts ?? [],
    allowedOrigins: values.allowed_origins ?? [],
    trustProxy: values.trust_proxy ?? false,
    calendars: file?.calendars ?? [],
    people: Object.entries(values.people ?? {}).map(([name, person]) => ({
      name,
      calendars: person.calendars ?? [],
      emails: person.emails ?? [],
      timezone: person.timezone,
      workingHours: person.working_hours,
      workingDays: person.working_days,
    })),
    feeds: (values.feeds ?? []).map(({ busy_only: busyOnly, ...feed }) => ({ ...feed, busyOnly })),
    mirrors: (values.mirrors ?? []).map(({ busy_only: busyOnly, title, ...mirror }) => ({
      ...mirror,
      busyOnly: busyOnly ?? title !== undefined,
      title: title ?? DEFAULT_MIRROR_TITLE,
    })),
    smtp: values.smtp,
  };
}

export function zoneOfEnvironment(env: Environment): string | undefined {
  const name = env.ICS_TZ ? "ICS_TZ" : "CAL_DEFAULT_TZ";
  const zone = env[name];
  try {
    return zone ? namedZone(zone).id : undefined;
  } catch (error) {
    if (!(error instanceof IcsError)) throw error;
    throw icsError("invalid_config", `${name} is not valid. ${hideLinks(error.message, [zone ?? ""])}`);
  }
}

function tokenOfEnvironment(env: Environment): string | undefined {
  const token = env.ICS_AUTH_TOKEN || undefined;
  if (token === undefined || token.length >= MIN_TOKEN_CHARS) return token;
  throw icsError("invalid_config", `ICS_AUTH_TOKEN must have at least ${MIN_TOKEN_CHARS} characters.`);
}

/** The system's zone, or UTC when the runtime cannot name it. */
export function systemZone(): string {
  try {
    return namedZone(new Intl.DateTimeFormat().resolvedOptions().timeZone).id;
  } catch {
    return "UTC";
  }
}

/** What `--source` or `ics add` was given: a link, a path, or `-`. */
export function parseLocation(text: string, cwd: string, env: Environment): CalendarLocation {
  const trimmed = text.trim();
  if (trimmed === "") throw invalidArgument("A calendar's path or link is empty. Is a variable unset?");
  if (text === "-") return { kind: "stdin" };
  if (isFeedLink(trimmed)) return { kind: "feed", url: trimmed };
  if (trimmed.startsWith("file:///")) return { kind: "path", path: pathOfFileUrl(trimmed) };
  if (isMeantAsLink(text, cwd)) {
    throw invalidArgument("A calendar's link must begin https://, http:// or webcal://.");
  }
  return { kind: "path", path: resolvePath(cwd, text, env) };
}

function pathOfFileUrl(url: string): string {
  try {
    return fileURLToPath(url);
  } catch {
    throw invalidArgument("That file:// address names no file. Give the file's path instead.");
  }
}

/** Calendars named after their files, `stdin` or `feed`. A name that is taken gets `-2`, `-3` and so on. */
export function calendarsOfSources(sources: readonly string[], cwd: string, env: Environment): CalendarConfig[] {
  if (sources.filter((source) => source === "-").length > 1) {
    throw invalidArgument("Standard input can be read only once. Give - as one source.");
  }
  const calendars: CalendarConfig[] = [];
  for (const source of sources) {
    const location = parseLocation(source, cwd, env);
    const name = location.kind === "path" ? parse(location.path).name || "calendar" : location.kind;
    let id = name;
    for (let count = 2; calendars.some((other) => other.id === id); count++) id = `${name}-${count}`;
    calendars.push({ id, location });
  }
  return calendars;
}

/** The folder in `ICS_DIR`, the feed in `ICS_FEED_URL` and the account in `CALDAV_URL`. */
function calendarsOfEnvironment(cwd: string, env: Environment): CalendarConfig[] {
  const places = [env.ICS_DIR, env.ICS_FEED_URL].flatMap((place) => place || []);
  const calendars = calendarsOfSources(places, cwd, env);
  const url = env.CALDAV_URL || env.CALDAV_BASE_URL;
  if (!url) return calendars;
  const username = env.CALDAV_USERNAME || env.CALDAV_USER || undefined;
  const password = env.CALDAV_PASSWORD || undefined;
  if (!/^https?:\/\//i.test(url)) throw icsError("invalid_config", "CALDAV_URL must begin https:// or http://.");
  if (!username !== !password) {
    const missing = username ? "CALDAV_PASSWORD" : "CALDAV_USERNAME";
    throw icsError("invalid_config", `${missing} is not set. Set both the user name and the password, or neither.`);
  }
  const id = calendars[0]?.id === "caldav" ? "caldav-2" : "caldav";
  return [...calendars, { id, location: { kind: "caldav", url, username, password } }];
}
