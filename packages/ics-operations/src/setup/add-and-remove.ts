import { stat } from "node:fs/promises";
import { dirname, relative, sep } from "node:path";
import { IcsError } from "ics-core";
import { icsError, invalidArgument, namedZone } from "ics-core/internal";
import { withLock, writeFileAtomic } from "ics-sources/internal";
import { type Config, ID_PATTERN, ID_RULE, sourceIdOf } from "../configuration/config.js";
import { parseLocation, resolveConfig, systemZone, zoneOfEnvironment } from "../configuration/load-config.js";
import { type ConfigPlace, type DiscoveryOptions, discoverConfig, userConfigPath } from "../configuration/places.js";
import {
  type ChosenCalendar,
  failureOf,
  isEmptySource,
  statusOf,
  unknownCalendar,
} from "../workspace/choose-calendars.js";
import { createWorkspace, type WorkspaceOptions } from "../workspace/workspace.js";
import { type CheckResult, describeCheck } from "./check-calendars.js";
import type { EntryValues } from "./config-edits.js";

export interface AddCalendarOptions extends DiscoveryOptions, Pick<WorkspaceOptions, "onFetch" | "diskCache"> {
  id: string;
  /** A link or a path. `${NAME}` is stored as it is, and read from the environment on every use. */
  location: string;
  description?: string | undefined;
  /** The owner's addresses in this calendar. */
  me?: readonly string[] | undefined;
  /** Gives an existing id the new location. Its other keys stay. */
  replace?: boolean | undefined;
  /** The zone of a new configuration. Defaults to `ICS_TZ`, else the system's. */
  tz?: string | undefined;
  nowMs: number;
}

/** The result of adding an entry. Its `calendars` are those that were found when the entry was tried. */
export interface AddCalendarResult extends CheckResult {
  id: string;
  config_file: string;
  /** Whether the file is new. */
  created: boolean;
  replaced: boolean;
}

interface Edit {
  text: string;
  config: Config;
  created: boolean;
  replaced: boolean;
  lostHeaders: boolean;
}

/** Tries a calendar, and only then writes it to the configuration, which is made if there is none. */
export async function addCalendar(options: AddCalendarOptions): Promise<AddCalendarResult> {
  const { id, env } = options;
  if (!ID_PATTERN.test(id)) throw invalidArgument(`The id comes first, and ${ID_RULE} For example: ics add work LINK`);
  if (options.me?.some((address) => !/\S@\S/.test(address))) throw invalidArgument("--me takes an email address.");
  const place = discoverConfig(options) ?? { path: userConfigPath(env), isFound: false };
  const values = entryValues(options, place);

  const workspace = await createWorkspace((await edit(values, place, options)).config, options);
  const calendars = await workspace.read([id], { fresh: true, holding: "any" });
  if (!calendars.some(isUsable)) {
    const { code, class: errorClass, message } = failureOf(calendars);
    throw new IcsError(code, `Nothing was added. ${message}`, { class: errorClass, calendarId: id });
  }
  const isEmpty = calendars.every(isEmptySource);
  const tried = describeCheck(workspace, isEmpty ? [] : calendars, options);
  if (isEmpty) tried.warnings = [`${id} holds no calendars yet.`];

  // The file is read again, since trying may have taken long.
  const { created, replaced, warnings } = await withLock(place.path, async () => {
    const change = await edit(values, place, options);
    const warnings = await writeFileAtomic(place.path, change.text, change.created ? { mode: 0o600 } : {});
    if (change.lostHeaders) warnings.push(`The headers of ${id} were for its old server, and are removed.`);
    return { ...change, warnings };
  });
  if (values.url && !values.url.includes("${") && (await isReadableByOthers(place.path))) {
    warnings.push(`Other users can read ${place.path}, and so this link. Restrict it with chmod 600.`);
  }
  if (warnings.length > 0) tried.warnings = [...(tried.warnings ?? []), ...warnings];
  return { ...tried, id, config_file: place.path, created, replaced };
}

/** Whether the calendar can be added. An empty folder can, because calendars can be made in it later. */
function isUsable(chosen: ChosenCalendar): boolean {
  return statusOf(chosen) === "ok" || isEmptySource(chosen);
}

function entryValues(options: AddCalendarOptions, place: ConfigPlace): EntryValues {
  const { id, cwd, env } = options;
  const variable = /^\$\{(\w+)\}/.exec(options.location)?.[1];
  if (variable && !env[variable]) throw invalidArgument(`${variable} is not set in the environment.`);
  const location = parseLocation((variable && env[variable]) || options.location, cwd, env);
  const description = options.description && literal(options.description);
  const me = options.me?.length ? options.me.map(literal) : undefined;
  if (location.kind === "feed") return { id, description, url: variable ? options.location : location.url, me };
  if (location.kind !== "path") throw invalidArgument("Standard input cannot be added. Give a link or a path.");
  // A path inside the configuration's folder is stored as a relative one, so that the folder can be moved.
  const route = relative(dirname(place.path), location.path) || ".";
  const path = /^(?:\.\.|~)/.test(route) ? location.path : route.split(sep).join("/");
  return { id, description, path: variable ? options.location : literal(path), me };
}

function literal(text: string): string {
  return text.replaceAll("${", () => "$${");
}

async function edit(values: EntryValues, place: ConfigPlace, options: AddCalendarOptions): Promise<Edit> {
  const { readYamlFile, YamlFile, parseConfigFile, calendarIdsIn, withCalendar, losesHeaders } = await loadEditor();
  const { env } = options;
  const existing = await readYamlFile(place.path);
  const file = existing ?? new YamlFile(place.path, newConfigText(options));
  const replaced = calendarIdsIn(file).includes(values.id);
  if (replaced && !options.replace) {
    throw invalidArgument(`${place.path} already has "${values.id}". Choose another id, or pass --replace.`);
  }
  // An invalid file is not written to. Replacing an entry is the exception, because that may be what corrects the file.
  if (!replaced) parseConfigFile(file, place, env);
  const text = withCalendar(file, values);
  const config = resolveConfig(parseConfigFile(new YamlFile(place.path, text), place, env), env);
  return { text, config, created: !existing, replaced, lostHeaders: losesHeaders(file, values) };
}

function newConfigText({ tz, env }: AddCalendarOptions): string {
  const zone = tz ? namedZone(tz).id : (zoneOfEnvironment(env) ?? systemZone());
  return `# A feed link is a secret: whoever has it can read the calendar.\n\ntimezone: ${zone}\n`;
}

async function isReadableByOthers(path: string): Promise<boolean> {
  return process.platform !== "win32" && ((await stat(path)).mode & 0o044) !== 0;
}

export interface RemoveCalendarOptions extends DiscoveryOptions {
  id: string;
}

export interface RemoveCalendarResult {
  id: string;
  config_file: string;
  warnings?: string[];
}

/** Takes an entry out of the configuration, even out of an invalid one. The calendar itself is not touched. */
export async function removeCalendar(options: RemoveCalendarOptions): Promise<RemoveCalendarResult> {
  const { id } = options;
  const { readYamlFile, referencesIn, calendarIdsIn, withoutCalendar } = await loadEditor();
  const path = discoverConfig(options)?.path;
  const missing = icsError("no_calendars", "There is no configuration file, so there is nothing to remove.");
  if (!path || !(await readYamlFile(path))) throw missing;
  const warnings = await withLock(path, async () => {
    const file = await readYamlFile(path);
    if (!file) throw missing;
    const ids = calendarIdsIn(file);
    if (!ids.includes(id)) throw unknownCalendar(id, ids);
    // The mention is not removed with the entry, because a person or a published feed would then look free.
    const mention = referencesIn(file.toValue()).find(({ calendarId }) => sourceIdOf(calendarId) === id);
    if (mention) throw file.error(mention.path, `still names "${id}". Change that first; nothing was removed.`);
    return writeFileAtomic(path, withoutCalendar(file, ids.indexOf(id)));
  });
  return { id, config_file: path, ...(warnings.length > 0 && { warnings }) };
}

/** Loads the YAML parser and what builds on it, which most commands never need. */
async function loadEditor() {
  return {
    ...(await import("../configuration/yaml-file.js")),
    ...(await import("../configuration/config-file.js")),
    ...(await import("./config-edits.js")),
  };
}
