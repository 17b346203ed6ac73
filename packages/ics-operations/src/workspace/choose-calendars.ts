import { type Calendar, IcsError } from "ics-core";
import { didYouMean, icsError, listSome, oneLine } from "ics-core/internal";
import type { CallOptions, ItemKind, Reading, Store } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import { type Config, type PersonConfig, quoteId, sourceIdOf } from "../configuration/config.js";
import type { ConfiguredSource } from "./source.js";

/** A calendar that a call is about, or a source whose calendars could not be listed. */
export interface ChosenCalendar {
  id: string;
  kind: string;
  source: ConfiguredSource;
  /** Undefined when the calendar is the user's own. */
  owner: PersonConfig | undefined;
  /** Absent exactly when listing failed. */
  store?: Store | undefined;
  /**
   * Present once the calendar has been read. When `error` is set too, the reading is cut off or comes from a stale
   * replica.
   */
  reading?: Reading | undefined;
  error?: IcsError | undefined;
  /** Set when its `error` says no more than that it holds another kind of item. */
  isOfOtherKind?: boolean | undefined;
}

export const STATUSES = ["ok", "stale", "partial", "error"] as const;
export type Status = (typeof STATUSES)[number];

const MAX_NAMED_FAILURES = 5;

export function statusOf({ reading, error }: ChosenCalendar): Status {
  if (!reading) return "error";
  if (!error) return "ok";
  return reading.staleSince === undefined ? "partial" : "stale";
}

/** Whether events may be missing from the calendar. A stale replica counts as whole. */
export function lacksEvents(chosen: ChosenCalendar): boolean {
  return ["error", "partial"].includes(statusOf(chosen));
}

/**
 * Whether it is a folder or account without calendars. Reads count that as an error, because it would otherwise look
 * like a free week.
 */
export function isEmptySource({ error }: ChosenCalendar): boolean {
  return error?.code === "empty_folder" || error?.code === "empty_source";
}

/** The contents of the calendars that could be read, in whole or in part. */
export function calendarsRead(chosen: readonly ChosenCalendar[]): Calendar[] {
  return chosen.flatMap(({ reading }) => reading?.calendar ?? []);
}

/** Like `calendarsRead`, but throws when there is none, so that unreadable calendars never look empty or free. */
export function requireReadable(chosen: readonly ChosenCalendar[]): Calendar[] {
  const calendars = calendarsRead(chosen);
  if (calendars.length > 0) return calendars;
  throw failureOf(chosen);
}

/** One error for the calendars that failed. It keeps their code and class when they agree. */
export function failureOf(calendars: readonly ChosenCalendar[], opening?: string): IcsError {
  const failures = calendars.flatMap(({ id, error }) => (error ? [{ id, error }] : []));
  const [first] = failures;
  if (!first) return icsError("no_calendars", "Every calendar belongs to somebody under people. Name one to read it.");
  const reasons = failures.slice(0, MAX_NAMED_FAILURES).map(({ id, error }) => `${id}: ${error.message}`);
  if (failures.length > MAX_NAMED_FAILURES) reasons.push(`${failures.length - MAX_NAMED_FAILURES} more failed.`);
  const { code, class: errorClass } = first.error;
  return new IcsError(
    failures.every(({ error }) => error.code === code) ? code : "calendars_unreadable",
    (opening ?? (failures.length === 1 ? "" : "No calendar could be read. ")) + reasons.join(" "),
    {
      class: failures.some(({ error }) => error.class === "transient") ? "transient" : errorClass,
      calendarId: failures.length === 1 ? first.id : undefined,
    },
  );
}

/** A source, and a function that lists the chosen calendars in it. Listing them may take a request. */
export interface Selection {
  source: ConfiguredSource;
  choose(): Promise<ChosenCalendar[]>;
}

export interface ChooseOptions extends CallOptions {
  /** Without ids, take other people's calendars too. */
  everyone?: boolean | undefined;
  /** Take only those that can hold this. Defaults to `events`. */
  holding?: ItemKind | "any" | undefined;
}

const MAX_LISTED_IDS = 20;

/**
 * Selects the sources that hold these ids, in the order of the configuration. Without ids, it selects the user's own
 * calendars, or everyone's.
 */
export async function chooseCalendars(
  config: Config,
  sources: readonly ConfiguredSource[],
  calendarIds: readonly string[] | undefined,
  options: ChooseOptions,
): Promise<Selection[]> {
  if (sources.length === 0) throw noCalendars(config);
  const select = (source: ConfiguredSource, pick: (all: ChosenCalendar[]) => ChosenCalendar[]): Selection => ({
    source,
    choose: async () => ofKind(pick(await calendarsIn(source, options)), options.holding ?? "events", calendarIds),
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

/** The error for a calendar that is asked for a kind of item which it cannot hold. */
export function otherKindError(id: string, wanted: ItemKind, note?: string): IcsError {
  if (wanted === "events")
    return icsError("not_a_calendar", `${quoteId(id)} is a task list, which holds no events. Name a calendar.`);
  const advice = 'Use a task list, or make one with "ics calendars create NAME --tasks".';
  return icsError("unsupported_by_provider", `${note ?? `${quoteId(id)} holds no tasks.`} ${advice}`);
}

/**
 * Leaves out the calendars of one source that cannot hold this kind. One that was named becomes a failure, and so does a
 * source that has no other.
 */
function ofKind(
  all: ChosenCalendar[],
  wanted: ItemKind | "any",
  calendarIds: readonly string[] = [],
): ChosenCalendar[] {
  const [first] = all;
  if (wanted === "any" || !first) return all;
  const kept = all.flatMap((chosen) => {
    const { id, source, store } = chosen;
    if ((store?.only ?? wanted) === wanted) return chosen;
    const isNamed = calendarIds.includes(id) && id !== source.id;
    return isNamed ? failed(source, id, otherKindError(id, wanted, store?.otherKindNote)) : [];
  });
  if (kept.length > 0) return kept;
  const { source, store } = first;
  const isAccount = wanted === "events" && first.id !== source.id;
  const error = isAccount ? emptySource() : otherKindError(source.id, wanted, store?.otherKindNote);
  return [{ ...failed(source, source.id, error), isOfOtherKind: true }];
}

/** A source of another kind is no failure beside one of the right kind. */
export function withoutOtherKinds(chosen: ChosenCalendar[]): ChosenCalendar[] {
  const kept = chosen.filter(({ isOfOtherKind }) => !isOfOtherKind);
  return kept.length > 0 ? kept : chosen;
}

function emptySource(): IcsError {
  return icsError("empty_source", "It holds no calendars. Check that it is the right place, or put a calendar in it.");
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
  source.listedIds = stores.flatMap((store) => (store.only === "tasks" ? [] : store.id));
  if (stores.length === 0) return [failed(source, id, emptySource())];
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
  return oneLine(
    listSome(
      calendars.map(({ id }) => id),
      MAX_LISTED_IDS,
    ),
  );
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
