import { type Calendar, IcsError } from "ics-core";
import { eventUidsOf } from "ics-core/internal";
import type { CallContext } from "../catalogue/operation.js";
import { sourceIdOf } from "../configuration/config.js";
import type { ChosenCalendar } from "../workspace/choose-calendars.js";
import { addressOf, type ConfiguredSource } from "../workspace/source.js";

/** One source of the configuration, as far as this run watches it. */
export interface Watched {
  source: ConfiguredSource;
  address: string;
  calendars: ChosenCalendar[];
  /** Whether this run watches the calendar with this id, whether or not it still exists. */
  covers(calendarId: string): boolean;
  /**
   * Calendars that the caller named and that do not exist. Each is taken for a typing mistake, unless the watch
   * remembers it.
   */
  unknown: Map<string, IcsError>;
}

/** Reads from the providers themselves, since a cached copy would hide news. */
export async function readWatched(
  { workspace, nowMs }: CallContext,
  calendarIds: readonly string[] = [],
): Promise<Watched[]> {
  const unknown = new Map<string, IcsError>();
  const read = (id?: string): Promise<ChosenCalendar[]> =>
    workspace.read(id === undefined ? undefined : [id], { fresh: true, nowMs }).catch((error: unknown) => {
      const isInSource = workspace.sources.some((source) => id?.startsWith(`${source.id}/`));
      if (!id || !isInSource || !(error instanceof IcsError)) throw error;
      unknown.set(id, error);
      return [];
    });
  const all = calendarIds.length > 0 ? (await Promise.all(calendarIds.map(read))).flat() : await read();
  const calendars = [...new Map(all.map((chosen) => [chosen.id, chosen])).values()];

  return workspace.sources.flatMap((source) => {
    const { id: sourceId } = source.config;
    const watched: Watched = {
      source,
      address: addressOf(source, workspace.config),
      calendars: calendars.filter((chosen) => chosen.source === source),
      covers: (id) =>
        calendarIds.length > 0 ? [id, sourceId].some((one) => calendarIds.includes(one)) : !source.owners.has(id),
      unknown: new Map([...unknown].filter(([id]) => sourceIdOf(id) === sourceId)),
    };
    return watched.calendars.length + watched.unknown.size > 0 ? [watched] : [];
  });
}

// vdirsyncer, khal and others keep a calendar as a folder with a file for each event. The rest of ics takes each file
// for a calendar, but a watch reports a file that appears or disappears as a new or cancelled event.

const RANDOM_NAME = /[\da-f]{8}(?:-?[\da-f]{4}){3}-?[\da-f]{12}/i;

/** The id of the folder that a calendar is in. */
export function folderOf(id: string): string {
  return id.slice(0, id.lastIndexOf("/"));
}

/** Whether the calendar is a file in a folder, holds one event, and is named after that event's uid or by a UUID. */
export function isEventFile({ disk }: ConfiguredSource, calendar: Calendar): boolean {
  const uids = eventUidsOf(calendar);
  const uid = uids.length === 1 ? uids[0] : undefined;
  const name = calendar.id.slice(calendar.id.lastIndexOf("/") + 1);
  return (name === uid || (uid !== undefined && RANDOM_NAME.test(name))) && disk?.isFolder === true;
}
