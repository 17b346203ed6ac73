import { dirname } from "node:path";
import { didYouMean } from "ics-core/internal";
import {
  type CalendarConfig,
  type CalendarLocation,
  type Environment,
  type Obstacle,
  quoteId,
  sourceIdOf,
} from "./config.js";
import { type CalendarValues, type FileValues, fileSchema } from "./file-schema.js";
import { type ConfigPlace, resolvePath } from "./places.js";
import { PROVIDER_NAMES, providerOf } from "./providers.js";
import { parseYamlValue, type YamlFile } from "./yaml-file.js";

/** A valid ics.yaml. */
export interface ConfigFile {
  path: string;
  values: FileValues;
  calendars: CalendarConfig[];
}

/** A key whose value is a calendar's id. */
export interface Reference {
  path: PropertyKey[];
  calendarId: string;
}

const CALENDAR_KEYS = ["calendars", "people", "feeds", "mirrors", "default_calendar"];

/**
 * Validates the file. With `settingsOnly`, its calendars are ignored because flags replace them, so the variables that
 * they use need not be set.
 */
export function parseConfigFile(
  file: YamlFile,
  place: ConfigPlace,
  env: Environment,
  settingsOnly = false,
): ConfigFile {
  let written = file.toValue() ?? {};
  if (typeof written === "string" && /^BEGIN:VCALENDAR/i.test(written)) {
    throw file.error([], "is a calendar, not a configuration. Pass it with --source.");
  }
  if (settingsOnly && typeof written === "object" && !Array.isArray(written)) {
    written = Object.fromEntries(Object.entries(written).filter(([key]) => !CALENDAR_KEYS.includes(key)));
  }
  const { value, obstacles } = interpolate(file, written, env, place.isFound);
  const values = parseYamlValue(file, fileSchema(), value);
  const calendars = (values.calendars ?? []).map((entry, index): CalendarConfig => {
    const { id, description, me, busy, all_day: allDay, ignore, write } = entry;
    const location = locationOf(entry, file, ["calendars", index], env);
    const obstacle = (place.isFound ? refusedCommand(entry, file, index) : undefined) ?? obstacles.get(index);
    return { id, description, location, me, busy, allDay, ignore, write, ...(obstacle && { obstacle }) };
  });
  requireUnique(file, "calendars", "id", values.calendars);
  requireUnique(file, "feeds", "id", values.feeds);
  requireUnique(file, "feeds", "token", values.feeds);
  requireUnique(file, "mirrors", "id", values.mirrors);
  checkReferences(file, values);
  checkMirrors(file, values);
  if (values.smtp && !values.smtp.username !== !values.smtp.password) {
    throw file.error(["smtp", values.smtp.username ? "password" : "username"], "is required.");
  }
  if (values.people && "me" in values.people) {
    // The calendars of a person called "me" would be listed as the user's own, but left out of the user's free time.
    throw file.error(["people", "me"], "cannot be: people are the others. Your zone and hours go at the top level.");
  }
  for (const [index, feed] of (values.feeds ?? []).entries()) {
    if (feed.token === (env.ICS_AUTH_TOKEN || values.auth_token)) {
      throw file.error(["feeds", index, "token"], "is the server's token, which opens everything. Use another.");
    }
    if (feed.calendars?.length === 0) throw file.error(["feeds", index, "calendars"], "must not be empty.");
  }
  return { path: file.path, values, calendars };
}

/** Finds every key outside `calendars` that names a calendar. `value` need not be a valid configuration. */
export function referencesIn(value: unknown): Reference[] {
  const idsAt = (ids: unknown, path: PropertyKey[]): Reference[] => {
    if (typeof ids === "string") return [{ path, calendarId: ids }];
    return Array.isArray(ids) ? ids.flatMap((id, index) => idsAt(id, [...path, index])) : [];
  };
  const root = Object(value);
  const within = (section: "people" | "feeds" | "mirrors", field: string): Reference[] =>
    Object.entries(Object(root[section])).flatMap(([key, item]) =>
      idsAt(Object(item)[field], [section, section === "people" ? key : Number(key), field]),
    );
  return [
    ...idsAt(root.default_calendar, ["default_calendar"]),
    ...within("people", "calendars"),
    ...within("feeds", "calendars"),
    ...within("mirrors", "from"),
    ...within("mirrors", "to"),
  ];
}

function locationOf(entry: CalendarValues, file: YamlFile, at: PropertyKey[], env: Environment): CalendarLocation {
  const { url, path, headers } = entry;
  const keys = ["url", "path", ...PROVIDER_NAMES] as const;
  const listed = `${keys.slice(0, -1).join(", ")} and ${keys.at(-1)}`;
  if (keys.filter((key) => entry[key]).length > 1) {
    throw file.error(at, `must have only one of ${listed}. Give each its own entry.`);
  }
  if (headers && !url) throw file.error([...at, "headers"], "are only for a feed, which has a url. Remove them.");
  if (path) return { kind: "path", path: resolvePath(dirname(file.path), path, env) };
  if (url) {
    if (entry.write && entry.write !== "none") {
      throw file.error([...at, "write"], "cannot apply: a feed is read-only. Remove it.");
    }
    return { kind: "feed", url, headers };
  }
  const kind = PROVIDER_NAMES.find((name) => entry[name]);
  if (!kind) throw file.error(at, `needs one of ${listed}.`);
  const location = { kind, ...entry[kind] };
  const mistake = providerOf(location).mistakeIn?.(location);
  if (mistake) throw file.error([...at, kind, ...mistake[0]], mistake[1]);
  return location;
}

/** A stranger may have written a file that was merely found, so it runs no command. */
function refusedCommand(entry: CalendarValues, file: YamlFile, index: number): Obstacle | undefined {
  for (const kind of PROVIDER_NAMES) {
    const { commandKey } = providerOf({ kind });
    if (!commandKey || !entry[kind]?.[commandKey]) continue;
    const error = file.error(
      ["calendars", index, kind, commandKey],
      "is not run, because a file that is found in the working folder or above runs no command. " +
        "Name the file with --config or ICS_CONFIG if you trust it.",
    );
    return { error, unsetVariables: [] };
  }
  return undefined;
}

function requireUnique<Item>(file: YamlFile, section: string, key: keyof Item & string, items: Item[] = []): void {
  for (const [index, item] of items.entries()) {
    const first = items.findIndex((other) => other[key] === item[key]);
    if (first === index) continue;
    throw file.error(
      [section, index, key],
      `is already used on line ${file.lineOf([section, first, key])}. Change one.`,
    );
  }
}

function checkReferences(file: YamlFile, values: FileValues): void {
  const ids = (values.calendars ?? []).map(({ id }) => id);
  const owned: Reference[] = [];
  for (const reference of referencesIn(values)) {
    const { path, calendarId } = reference;
    // When the file lists no calendars, `default_calendar` refers to one that the environment names.
    if (ids.length === 0 && path[0] === "default_calendar") continue;
    if (!ids.includes(sourceIdOf(calendarId))) {
      const suggestion = didYouMean(sourceIdOf(calendarId), ids) || " Add it there.";
      throw file.error(path, `names ${quoteId(calendarId)}, which is not under calendars.${suggestion}`);
    }
    if (path[0] !== "people") continue;
    const taken = owned.find((other) => other.calendarId === calendarId && other.path[1] !== path[1]);
    if (taken) throw file.error(path, `is already the calendar of ${String(taken.path[1])}. A calendar has one owner.`);
    owned.push(reference);
  }
}

/** Checks what the file alone tells. Whether `to` is one calendar that can be written shows only when it is opened. */
function checkMirrors(file: YamlFile, { mirrors = [], calendars = [] }: FileValues): void {
  for (const [index, { from, to }] of mirrors.entries()) {
    const refuse = (reason: string): Error => file.error(["mirrors", index, "to"], `names ${quoteId(to)}, ${reason}`);
    const target = calendars.find(({ id }) => id === sourceIdOf(to));
    if (target?.url) throw refuse("which is a feed, and so is read-only. Name a calendar that can be changed.");
    if (target?.write === "none") throw refuse('which has "write: none". Name another, or take that setting out.');
    if (from.includes(to)) throw refuse("which is also under from. A calendar cannot be copied into itself.");
  }
}

const OWN_PREFIX = "ICS_";

/** A valid value for a key of a calendar whose variable is unset, so that the rest of the entry is still checked. */
function standInFor(path: PropertyKey[]): string | undefined {
  if (["busy", "all_day", "write"].includes(String(path[2]))) return undefined;
  if (path[2] === "me") return "unset@unset.invalid";
  return path.at(-1) === "url" ? "https://unset.invalid/" : "unset";
}

/**
 * Replaces `${NAME}` in every text of a file's value, and `null` with `undefined`. `$${` is a literal `${`.
 * With `ownNamesOnly`, a name that does not begin with `ICS_` is refused. A variable that is unset in an entry of
 * `calendars` becomes an obstacle under that entry's index. Anywhere else it is an error.
 */
function interpolate(
  file: YamlFile,
  root: unknown,
  env: Environment,
  ownNamesOnly: boolean,
): { value: unknown; obstacles: Map<number, Obstacle> } {
  const obstacles = new Map<number, Obstacle>();

  function lookUp(name: string | undefined, path: PropertyKey[]): string | undefined {
    if (name === undefined) {
      throw file.error(path, "has a ${ without a variable's name and closing brace. Write $${ for a literal one.");
    }
    if (ownNamesOnly && !name.startsWith(OWN_PREFIX)) {
      throw file.error(
        path,
        `reads ${name}, but a file that is found in the working folder or above may read only names that begin ` +
          `${OWN_PREFIX}. Rename the variable, or name the file with --config if you trust it.`,
      );
    }
    const value = Object.hasOwn(env, name) ? env[name] : undefined;
    if (value !== undefined) return value;
    const ownNames = Object.keys(env).filter((known) => known.startsWith(OWN_PREFIX));
    const error = file.error(path, `reads ${name}, which is not set in the environment.${didYouMean(name, ownNames)}`);
    const [section, index, key = "id"] = path;
    if (section !== "calendars" || typeof index !== "number" || key === "id") throw error;
    const obstacle = obstacles.get(index) ?? { error, unsetVariables: [] };
    obstacle.unsetVariables.push(name);
    obstacles.set(index, obstacle);
    return undefined;
  }

  function walk(value: unknown, path: PropertyKey[]): unknown {
    if (path.length > 20) throw file.error(path.slice(0, 1), "is nested too deeply, or contains itself.");
    if (typeof value === "string") {
      let isWhole = true;
      const text = value.replace(/\$\$\{|\$\{(?:([A-Za-z_]\w*)\})?/g, (match, name?: string) => {
        const filling = match.startsWith("$$") ? "${" : lookUp(name, path);
        isWhole &&= filling !== undefined;
        return filling ?? "";
      });
      return isWhole ? text : standInFor(path);
    }
    if (Array.isArray(value)) return value.map((item, index) => walk(item, [...path, index]));
    if (typeof value !== "object" || value === null) return value ?? undefined;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, walk(item, [...path, key])]));
  }

  return { value: walk(root, []), obstacles };
}
