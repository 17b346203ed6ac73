import { dirname, isAbsolute, relative } from "node:path";
import type { IcsError } from "ics-core";
import { bareAddress, shortHash } from "ics-core/internal";
import { openFeed, openPath, openStdin, type Source, type SourceSettings } from "ics-sources/internal";
import {
  type CalendarConfig,
  type CalendarLocation,
  type Config,
  type PersonConfig,
  sourceIdOf,
} from "../configuration/config.js";
import { credentialsFolder } from "../configuration/places.js";
import { type ProviderSettings, providerOf } from "../configuration/providers.js";
import type { Workspace } from "./workspace.js";

/** One entry of `calendars`, opened. */
export interface ConfiguredSource extends Source {
  readonly config: CalendarConfig;
  /**
   * The owner of the source (`ID`) or of single calendars in it (`ID/NAME`). Anything that is not listed is the user's
   * own.
   */
  readonly owners: ReadonlyMap<string, PersonConfig>;
  /** The ids of its calendars of events, when they were last listed. */
  listedIds?: readonly string[];
}

/** What all of a workspace's sources are opened with. */
export interface SourceContext extends Pick<ProviderSettings, "env" | "cacheDir" | "refresh" | "clock" | "onCommand"> {
  config: Config;
}

export async function openSource(
  calendar: CalendarConfig,
  { config, ...context }: SourceContext,
): Promise<ConfiguredSource> {
  const { id, location, me = [], busy, allDay, ignore, obstacle } = calendar;
  const owners = new Map<string, PersonConfig>();
  for (const person of config.people) {
    for (const owned of person.calendars) if (sourceIdOf(owned) === id) owners.set(owned, person);
  }
  const optionsFor: SourceSettings["optionsFor"] = (calendarId, told) => {
    const owner = owners.get(calendarId) ?? owners.get(id);
    // What a provider tells is about the signed-in user. A colleague's share still blocks the colleague's time.
    if (owner) return { me: [...owner.emails, ...me], busy, allDay, ignore };
    const addresses = organizerFirst([...config.me, ...me], told?.addresses ?? []);
    return { me: addresses, busy: busy ?? (told?.isTransparent ? "never" : undefined), allDay, ignore };
  };
  const source = await openLocation(location, {
    ...context,
    id,
    optionsFor,
    maxBytes: config.maxFeedBytes,
    timeoutMs: Math.round(config.fetchTimeoutSeconds * 1000),
    maxStaleMs: config.maxStaleSeconds * 1000,
    ttlMs: config.cacheTtlSeconds * 1000,
    credentialsDir: credentialsFolder(context.env),
    configDir: dirname(config.file ?? "."),
  });
  return Object.assign(obstacle ? failing(source, obstacle.error) : source, { config: calendar, owners });
}

/** A source of the same kind, every use of which fails. It reaches neither the disk nor the network. */
function failing({ id, kind, fingerprint, isRemote, whyReadOnly, calendars }: Source, error: IcsError): Source {
  const fail = (): Promise<never> => Promise.reject(error);
  const maker = calendars && { create: fail, restore: fail };
  return { id, kind, fingerprint, isRemote, whyReadOnly, stores: fail, calendars: maker };
}

/**
 * All of the user's addresses. The first becomes the organizer of a new meeting, and a server sends invitations only for
 * an organizer whom it knows.
 */
function organizerFirst(configured: readonly string[], known: readonly string[]): string[] {
  const mine = configured.map((address) => bareAddress(address).toLowerCase());
  return [...new Set([...mine.filter((address) => known.includes(address)), ...known, ...mine])];
}

async function openLocation(
  location: CalendarLocation,
  settings: ProviderSettings & { ttlMs: number },
): Promise<Source> {
  switch (location.kind) {
    case "path":
      return openPath(location.path, settings);
    case "stdin":
      return openStdin(settings);
    case "feed":
      return openFeed(location.url, { ...settings, headers: location.headers });
    case "demo":
      return (await import("../demo/demo-source.js")).openDemo(location.name, settings);
    default:
      return providerOf(location).open(location, settings);
  }
}

/** The path from `folder` to a path in it, spelt the same on every system. */
function pathIn(folder: string, path: string): string | undefined {
  const way = relative(folder, path).replaceAll("\\", "/");
  return isAbsolute(way) || way.split("/")[0] === ".." ? undefined : way;
}

/**
 * The address by which state files identify a source. It reveals no link. When the calendar and the state are both in
 * the folder of ics.yaml, the address stays the same after that folder is renamed, copied or mounted elsewhere.
 */
export function addressOf({ disk, fingerprint }: Source, { file, stateDir }: Config): string {
  if (file === undefined || !disk) return fingerprint;
  const [calendarPath, statePath] = [disk.path, stateDir].map((path) => pathIn(dirname(file), path));
  if (calendarPath === undefined || statePath === undefined) return fingerprint;
  return shortHash(JSON.stringify([calendarPath.normalize("NFC"), statePath.normalize("NFC")]));
}

/** Finds the source with this address. When two have it, the one that still has the recorded id is preferred. */
export function sourceAt({ sources, config }: Workspace, address: string, id: string): ConfiguredSource | undefined {
  const holders = sources.filter((source) => addressOf(source, config) === address);
  return holders.find((source) => source.id === id) ?? holders[0];
}
