import type { IcsError } from "ics-core";
import { didYouMean, icsError, oneLine } from "ics-core/internal";
import type { CallOptions, Store } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import { type Config, sourceIdOf } from "../configuration/config.js";
import { quoteId } from "../configuration/names.js";
import type { ChosenCalendar } from "./chosen-calendar.js";
import type { ConfiguredSource } from "./source.js";

/** A source, and the way to the chosen calendars in it, which may take a request. */
export interface Selection {
  source: ConfiguredSource;
  choose(): Promise<ChosenCalendar[]>;
}

export interface ChooseOptions extends CallOptions {
  /** Without ids, take other people's calendars too. */
  everyone?: boolean | undefined;
}

const MAX_LISTED_IDS = 20;

/** The sources that hold these ids, in the order of the configuration. Without ids, mine or everyone's. */
export async function chooseCalendars(
  config: Config,
  sources: readonly ConfiguredSource[],
  calendarIds: readonly string[] | undefined,
  options: ChooseOptions,
): Promise<Selection[]> {
  if (sources.length === 0) throw noCalendars(config);
  const select = (source: ConfiguredSource, pick: (all: ChosenCalendar[]) => ChosenCalendar[]): Selection => ({
    source,
    choose: async () => pick(await calendarsIn(source, options)),
  });
  if (!calendarIds?.length) {
    if (options.everyone) return sources.map((source) => select(source, (all) => withMissing(source, all)));
    const mine = sources.filter((source) => !source.owners.has(source.id));
    return mine.map((source) => select(source, (all) => all.filter(({ owner }) => !owner)));
  }
  const unknown = calendarIds.find((id) => !sources.some((source) => source.id === sourceIdOf(id)));
  if (unknown !== undefined) throw await unknownSource(unknown, config, sources);
  return sources.flatMap((source) => {
    const ids = calendarIds.filter((id) => sourceIdOf(id) === source.id);
    return ids.length === 0 ? [] : select(source, (all) => named(source, all, ids));
  });
}

/** Every calendar in a source. When they cannot be listed, the result is the source itself with the error. */
export async function calendarsIn(source: ConfiguredSource, options?: CallOptions): Promise<ChosenCalendar[]> {
  const { id, owners } = source;
  let stores: Store[];
  try {
    stores = await source.stores(options);
  } catch (error) {
    return [failed(source, id, toIcsError(error))];
  }
  if (stores.length === 0) {
    const message = "It holds no calendars. Check that it is the right place, or put a calendar in it.";
    return [failed(source, id, icsError("empty_source", message))];
  }
  return stores.map((store) => ({
    id: store.id,
    kind: store.kind,
    source,
    owner: owners.get(store.id) ?? owners.get(id),
    store,
  }));
}

/** Adds, as failures, the calendars that `people` names and that are not there. */
function withMissing(source: ConfiguredSource, all: ChosenCalendar[]): ChosenCalendar[] {
  if (!all[0]?.store) return all;
  const known = all.map(({ id }) => id);
  const missing = [...source.owners.keys()].filter((id) => id !== source.id && !known.includes(id));
  return [...all, ...missing.map((id) => failed(source, id, unknownCalendar(id, known)))];
}

function named(source: ConfiguredSource, all: ChosenCalendar[], ids: string[]): ChosenCalendar[] {
  const isWhole = ids.includes(source.id);
  const error = all[0]?.error;
  if (error) return isWhole ? all : [...new Set(ids)].map((id) => failed(source, id, error));
  const known = all.map(({ id }) => id);
  const unknown = ids.find((id) => id !== source.id && !known.includes(id));
  if (unknown !== undefined) throw unknownCalendar(unknown, known);
  return isWhole ? all : all.filter(({ id }) => ids.includes(id));
}

function failed(source: ConfiguredSource, id: string, error: IcsError): ChosenCalendar {
  return { id, kind: source.kind, source, owner: source.owners.get(id), error };
}

async function unknownSource(id: string, config: Config, sources: readonly ConfiguredSource[]): Promise<IcsError> {
  const person = config.people.find(({ name, calendars }) => name === id && calendars.length > 0);
  if (person) {
    return icsError("unknown_calendar", `${quoteId(id)} is a person. Use ${person.calendars.join(", ")}.`);
  }
  const local = await Promise.all(sources.filter(({ isRemote }) => !isRemote).map((source) => calendarsIn(source)));
  return unknownCalendar(id, [...new Set([...sources, ...local.flat()].map((known) => known.id))]);
}

export function listIds(calendars: readonly { id: string }[]): string {
  const more = calendars.length > MAX_LISTED_IDS ? ` and ${calendars.length - MAX_LISTED_IDS} more` : "";
  const ids = calendars.slice(0, MAX_LISTED_IDS).map(({ id }) => id);
  return oneLine(ids.join(", ") + more);
}

export function unknownCalendar(id: string, known: string[]): IcsError {
  const listed = known.length > 0 ? ` The ids are ${listIds(known.map((id) => ({ id })))}.` : "";
  return icsError("unknown_calendar", oneLine(`There is no calendar ${quoteId(id)}.${didYouMean(id, known)}${listed}`));
}

function noCalendars({ file }: Config): IcsError {
  return icsError(
    "no_calendars",
    `${file ? `${file} lists no calendars` : "No calendars are configured"}. Add one with "ics add ID URL-OR-PATH", ` +
      "read one with --source, or look around with --demo.",
  );
}
