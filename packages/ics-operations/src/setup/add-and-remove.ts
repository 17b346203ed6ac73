import { mkdir, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { IcsError } from "ics-core";
import { type ErrorCode, icsError, invalidArgument, namedZone, optionsOf } from "ics-core/internal";
import { onDisk, withLock, writeFileAtomic } from "ics-sources/internal";
import { writesCopy } from "../commit/writable-calendar.js";
import { type Config, ID_PATTERN, ID_RULE, sourceIdOf } from "../configuration/config.js";
import { resolveConfig, systemZone, zoneOfEnvironment } from "../configuration/load-config.js";
import { type ConfigPlace, type DiscoveryOptions, discoverConfig, userConfigPath } from "../configuration/places.js";
import type { YamlFile } from "../configuration/yaml-file.js";
import {
  type ChosenCalendar,
  failureOf,
  isEmptySource,
  statusOf,
  unknownCalendar,
} from "../workspace/choose-calendars.js";
import { createWorkspace, type Workspace, type WorkspaceOptions } from "../workspace/workspace.js";
import { hasCode, meansCaldav, type SignInOptions, signInAt, signInByMail } from "./caldav-sign-in.js";
import { type CheckResult, describeCheck } from "./check-calendars.js";
import type { CaldavValues, EntryValues } from "./config-edits.js";
import { type EntryOptions, entryValues, literal, mailAddressIn, writtenSecretOf } from "./entry-values.js";
import type { Questions } from "./questions.js";

export interface AddCalendarOptions
  extends EntryOptions,
    SignInOptions,
    Pick<WorkspaceOptions, "onFetch" | "onCommand" | "diskCache"> {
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
  /** Set when a change goes to `FILE.new`, unless the caller asks for the file itself. */
  writes_copy?: true;
}

interface Edit {
  text: string;
  config: Config;
  created: boolean;
  replaced: boolean;
  lostHeaders: boolean;
}

/** An entry that works, and what was found in it. */
interface Trial {
  values: EntryValues;
  workspace: Workspace;
  calendars: ChosenCalendar[];
}

/** How a feed fails when its link may be a CalDAV address. */
const NOT_A_FEED: ErrorCode[] = [
  "not_a_calendar",
  "unauthorized",
  "forbidden",
  "calendar_not_found",
  "bad_request",
  "unexpected_status",
];

/** Tries a calendar, and only then writes it to the configuration, which is made if there is none. */
export async function addCalendar(options: AddCalendarOptions): Promise<AddCalendarResult> {
  const { id, env, ask } = options;
  if (!ID_PATTERN.test(id)) throw invalidArgument(`The id comes first, and ${ID_RULE} For example: ics add work LINK`);
  const place = discoverConfig(options) ?? { path: userConfigPath(env), isFound: false };
  const given = entryValues(options, place);
  // An id that is taken is refused before any question is asked.
  await fileToEdit(place, options);
  // A command runs in the configuration's folder, which the first entry does not have yet.
  const folder = dirname(place.path);
  if (options.passwordCommand) await onDisk(folder, "write", () => mkdir(folder, { recursive: true, mode: 0o700 }));

  const { values, workspace, calendars } = await findEntry(given, place, options);
  const isEmpty = calendars.every(isEmptySource);
  const tried = describeCheck(workspace, isEmpty ? [] : calendars, options);
  if (isEmpty) tried.warnings = [`${id} holds no calendars yet.`];

  const myAddress = ask && !options.replace && lacksMyAddress(workspace, calendars) ? await askMyAddress(ask) : "";
  const copying = calendars.find(({ source }) => writesCopy(source))?.source;
  if (ask && copying && !copying.config.write) {
    const question = `Change ${copying.disk?.isFolder ? "its files" : "the file"} in place? If not, a change goes to FILE.new.`;
    values.write = (await ask.confirm(question, true)) ? "in_place" : "copy";
  }

  // The file is read again, since trying may have taken long.
  const { created, replaced, warnings } = await withLock(place.path, async () => {
    const change = await edit(values, place, options, literal(myAddress));
    const warnings = await writeFileAtomic(place.path, change.text, change.created ? { mode: 0o600 } : {});
    if (change.lostHeaders) warnings.push(`The headers of ${id} were for its old server, and are removed.`);
    return { ...change, warnings };
  });
  const secret = writtenSecretOf(values);
  if (secret && (await isReadableByOthers(place.path))) {
    warnings.push(`Other users can read ${place.path}, and so this ${secret}. Restrict it with chmod 600.`);
  }
  if (warnings.length > 0) tried.warnings = [...(tried.warnings ?? []), ...warnings];
  const copies = copying && values.write !== "in_place";
  return { ...tried, id, config_file: place.path, created, replaced, ...(copies && { writes_copy: true }) };
}

/** Finds out what the location is, by trying it. A link is a feed's if it can be, and else may be a CalDAV address. */
async function findEntry(given: EntryValues, place: ConfigPlace, options: AddCalendarOptions): Promise<Trial> {
  const { id, description, url, ...others } = given;
  const asCaldav = (caldav: CaldavValues): Promise<Trial> =>
    tryEntry({ id, description, caldav, ...others }, place, options);
  const address = mailAddressIn(options);
  if (address) return signInByMail(address, options, asCaldav);
  if (meansCaldav(options)) {
    if (url && !given.headers && !/^webcal/i.test(url)) return signInAt(url, options, asCaldav);
    throw invalidArgument("A CalDAV account takes a mail address or an https:// address, and no --header.");
  }
  try {
    return await tryEntry(given, place, options);
  } catch (feedError) {
    const isPlainlyFeed = given.headers || /^webcal|^\w+:\/\/[^/]*@|[?#]|\.ics$/i.test(url ?? "");
    if (!url || isPlainlyFeed || !hasCode(feedError, ...NOT_A_FEED)) throw feedError;
    return signInAt(url, options, (caldav) =>
      asCaldav(caldav).catch((error: unknown) => {
        // Until the server asks for a sign-in, nothing shows that the link was meant as CalDAV.
        throw caldav.username || hasCode(error, "unauthorized") ? error : feedError;
      }),
    );
  }
}

async function tryEntry(values: EntryValues, place: ConfigPlace, options: AddCalendarOptions): Promise<Trial> {
  const workspace = await createWorkspace((await edit(values, place, options)).config, options);
  const calendars = await workspace.read([values.id], { fresh: true, holding: "any" });
  if (calendars.some(isUsable)) return { values, workspace, calendars };
  const { code, class: errorClass, message } = failureOf(calendars);
  throw new IcsError(code, `Nothing was added. ${message}`, { class: errorClass, calendarId: values.id });
}

/** Whether the calendar can be added. An empty folder can, because calendars can be made in it later. */
function isUsable(chosen: ChosenCalendar): boolean {
  return statusOf(chosen) === "ok" || isEmptySource(chosen);
}

/** Whether neither the configuration nor the provider says which guest the user is. */
function lacksMyAddress({ config }: Workspace, calendars: readonly ChosenCalendar[]): boolean {
  const knowsMe = ({ source, reading }: ChosenCalendar): boolean =>
    Boolean(source.config.me?.length || (reading && optionsOf(reading.calendar).me?.length));
  return config.me.length === 0 && !calendars.some(knowsMe);
}

function askMyAddress(ask: Questions): Promise<string> {
  return ask.text("Your own mail address, to find your invitations (Enter skips):", (answer) =>
    /^$|^[^\s@]+@[^\s@]+$/.test(answer) ? undefined : "Give one address, such as me@example.com.",
  );
}

async function fileToEdit(
  place: ConfigPlace,
  options: AddCalendarOptions,
): Promise<{ file: YamlFile; created: boolean; replaced: boolean }> {
  const { readYamlFile, YamlFile, parseConfigFile, calendarIdsIn } = await loadEditor();
  const existing = await readYamlFile(place.path);
  const file = existing ?? new YamlFile(place.path, newConfigText(options));
  const replaced = calendarIdsIn(file).includes(options.id);
  if (replaced && !options.replace) {
    throw invalidArgument(`${place.path} already has "${options.id}". Choose another id, or pass --replace.`);
  }
  // An invalid file is not written to. Replacing an entry is the exception, because that may be what corrects the file.
  if (!replaced) parseConfigFile(file, place, options.env);
  return { file, created: !existing, replaced };
}

async function edit(
  values: EntryValues,
  place: ConfigPlace,
  options: AddCalendarOptions,
  myAddress?: string,
): Promise<Edit> {
  const { YamlFile, parseConfigFile, withCalendar, losesHeaders } = await loadEditor();
  const { env } = options;
  const { file, created, replaced } = await fileToEdit(place, options);
  const text = withCalendar(file, values, myAddress);
  const config = resolveConfig(parseConfigFile(new YamlFile(place.path, text), place, env), env);
  return { text, config, created, replaced, lostHeaders: !values.headers && losesHeaders(file, values) };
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
