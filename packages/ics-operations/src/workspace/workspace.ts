import { join } from "node:path";
import type { ReadOptions } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { CalendarConfig, Config } from "../configuration/config.js";
import { type ConfigOptions, calendarsOfSources, loadConfig, systemZone } from "../configuration/load-config.js";
import { userFolder } from "../configuration/places.js";
import {
  type ChooseOptions,
  type ChosenCalendar,
  chooseCalendars,
  type Selection,
  withoutOtherKinds,
} from "./choose-calendars.js";
import { type ConfiguredSource, openSource } from "./source.js";

/** Tells that the read of a remote source has started or finished. A read from a fresh replica finishes at once. */
export interface FetchEvent {
  calendarId: string;
  state: "started" | "finished";
}

export interface WorkspaceOptions extends ConfigOptions {
  /** Keeps copies of remote calendars in the user's cache folder. */
  diskCache?: boolean | undefined;
  /** Asks the providers whatever the age of those copies. */
  refresh?: boolean | undefined;
  onFetch?: ((event: FetchEvent) => void) | undefined;
  /** Told when a `password_command` starts and ends, since it may ask something on the terminal. */
  onCommand?: ((isRunning: boolean) => void) | undefined;
  /** Epoch milliseconds, for the age of copies. Defaults to the system's clock. */
  clock?: (() => number) | undefined;
}

export interface WorkspaceReadOptions extends ChooseOptions, ReadOptions {
  /** The time of the call, around which the demo calendars place their events. */
  nowMs?: number | undefined;
}

/** The configuration and its opened sources. */
export interface Workspace {
  readonly config: Config;
  /** What a shell's relative paths start from. */
  readonly cwd: string;
  /** The zone of a call without `tz`: the configured one, else the system's. */
  readonly timezone: string;
  /** One for each of `config.calendars`. */
  readonly sources: readonly ConfiguredSource[];
  /** The calendars with these ids, or else all of mine. Rejects only with `no_calendars` or `unknown_calendar`. */
  choose(calendarIds?: readonly string[], options?: ChooseOptions): Promise<ChosenCalendar[]>;
  /** Chooses calendars and reads them in parallel. A calendar that fails has an `error`. */
  read(calendarIds?: readonly string[], options?: WorkspaceReadOptions): Promise<ChosenCalendar[]>;
  /** Opens a file or folder that is not among the sources, as `--source` would. */
  openPath(id: string, path: string): Promise<ConfiguredSource>;
  /** Opens a path, a link or `-` as somebody typed it, for one use. No copy of it is saved. */
  openTyped(text: string): Promise<ConfiguredSource>;
  /** Fetches remote calendars now and before their copies expire, until the returned function is called. */
  keepFresh(): () => void;
}

/** Loads the configuration and opens its sources, reading none of them. Rejects with an `IcsError`. */
export async function openWorkspace(options: WorkspaceOptions): Promise<Workspace> {
  return createWorkspace(await loadConfig(options), options);
}

export async function createWorkspace(config: Config, options: WorkspaceOptions): Promise<Workspace> {
  const { env, cwd, refresh, onFetch, onCommand, clock = Date.now } = options;
  const cacheDir = options.diskCache ? join(userFolder("cache", env), "ics") : undefined;
  const context = { config, env, cacheDir, refresh, clock, onCommand };
  const sources = await Promise.all(config.calendars.map((calendar) => openSource(calendar, context)));

  async function readSource({ source, choose }: Selection, how: ReadOptions): Promise<ChosenCalendar[]> {
    const notify = source.isRemote ? onFetch : undefined;
    notify?.({ calendarId: source.id, state: "started" });
    try {
      return await Promise.all((await choose()).map((chosen) => readCalendar(chosen, how)));
    } finally {
      notify?.({ calendarId: source.id, state: "finished" });
    }
  }

  let timezone = config.timezone;
  return {
    config,
    cwd,
    sources,
    get timezone(): string {
      timezone ??= systemZone();
      return timezone;
    },
    async choose(calendarIds, how = {}) {
      const picks = await chooseCalendars(config, sources, calendarIds, how);
      return withoutOtherKinds((await Promise.all(picks.map(({ choose }) => choose()))).flat());
    },
    async read(calendarIds, how = {}) {
      const picks = await chooseCalendars(config, sources, calendarIds, how);
      return withoutOtherKinds((await Promise.all(picks.map((pick) => readSource(pick, how)))).flat());
    },
    openPath: (id, path) => openSource({ id, location: { kind: "path", path } }, context),
    openTyped: (text) =>
      openSource(calendarsOfSources([text], cwd, env)[0] as CalendarConfig, { ...context, cacheDir: undefined }),
    keepFresh() {
      const stops = sources.map((source) => source.keepFresh?.());
      return () => {
        for (const stop of stops) stop?.();
      };
    },
  };
}

/** The ids of the calendars, as far as they are known without a request. Mine come first. */
export function knownCalendarIds({ sources }: Workspace): string[] {
  const idsOf = (isMine: boolean): string[] =>
    sources
      .filter(({ id, owners }) => owners.has(id) !== isMine)
      .flatMap(({ id, listedIds }) => listedIds ?? id)
      .sort();
  return [...idsOf(true), ...idsOf(false)];
}

/** Whether any source is configured, which every operation that reads calendars needs. */
export function hasCalendars(workspace: Workspace): boolean {
  return workspace.sources.length > 0;
}

async function readCalendar(chosen: ChosenCalendar, options: ReadOptions): Promise<ChosenCalendar> {
  if (!chosen.store) return chosen;
  try {
    const reading = await chosen.store.read(options);
    return { ...chosen, reading, error: reading.error };
  } catch (error) {
    return { ...chosen, error: toIcsError(error) };
  }
}
