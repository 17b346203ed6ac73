import { IcsError } from "ics-core";
import type { CallContext } from "../catalogue/operation.js";
import { sourceIdOf } from "../configuration/config.js";
import type { ChosenCalendar } from "../workspace/chosen-calendar.js";
import type { ConfiguredSource } from "../workspace/source.js";
import { addressOf } from "../workspace/source.js";

/** One source of the configuration, as far as this run watches it. */
export interface Watched {
  source: ConfiguredSource;
  address: string;
  allChosen: ChosenCalendar[];
  /** Whether a calendar of this source is among the chosen ones, be it there or not. */
  covers(calendarId: string): boolean;
  /** Named calendars that are not there: mistyped, unless the watch remembers them. */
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
  const allChosen = [...new Map(all.map((chosen) => [chosen.id, chosen])).values()];

  return workspace.sources.flatMap((source) => {
    const { id: sourceId } = source.config;
    const watched: Watched = {
      source,
      address: addressOf(source, workspace.config),
      allChosen: allChosen.filter((chosen) => chosen.source === source),
      covers: (id) =>
        calendarIds.length > 0 ? [id, sourceId].some((one) => calendarIds.includes(one)) : !source.owners.has(id),
      unknown: new Map([...unknown].filter(([id]) => sourceIdOf(id) === sourceId)),
    };
    return watched.allChosen.length + watched.unknown.size > 0 ? [watched] : [];
  });
}
