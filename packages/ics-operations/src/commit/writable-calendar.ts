import type { IcsError } from "ics-core";
import { icsError } from "ics-core/internal";
import type { Store } from "ics-sources/internal";
import { quoteId, sourceIdOf } from "../configuration/config.js";
import { type ChosenCalendar, failureOf } from "../workspace/choose-calendars.js";
import type { ConfiguredSource } from "../workspace/source.js";
import type { Workspace } from "../workspace/workspace.js";

/** A calendar that has passed the read-only check, which is the only way to a writer. */
export interface WritableCalendar {
  id: string;
  source: ConfiguredSource;
  store: Store;
  open: NonNullable<Store["open"]>;
}

/** Why nothing in the source can be changed, and where it can be instead. */
function whyReadOnly({ config, whyReadOnly }: ConfiguredSource): string | undefined {
  if (whyReadOnly || config.write !== "none") return whyReadOnly;
  return 'has "write: none" in the configuration. Make the change in your calendar app, or take that setting out';
}

/** Whether the source may hold a calendar that can be changed. It does no network I/O. */
export function mayBeWritable(source: ConfiguredSource): boolean {
  return whyReadOnly(source) === undefined;
}

/** The `supported` of every operation that changes events. */
export function hasWritableCalendars({ sources }: Workspace): boolean {
  return sources.some(mayBeWritable);
}

export function isWritable({ source, store }: ChosenCalendar): boolean {
  return store?.open !== undefined && mayBeWritable(source);
}

/** Whether a change goes to `FILE.new` unless the caller asks for the file itself. */
export function writesCopy(source: ConfiguredSource): boolean {
  return source.disk !== undefined && mayBeWritable(source) && source.config.write !== "in_place";
}

export function readOnlyError({ id, source }: Pick<ChosenCalendar, "id" | "source">): IcsError {
  const reason =
    whyReadOnly(source) ??
    (source.isRemote
      ? "is shared with you for reading only. Ask its owner to make the change, or for the right to write"
      : "is not an ordinary file, so it cannot be changed. Save it as a file and change that");
  return icsError("read_only", `The calendar ${quoteId(id)} ${reason}.`, { calendarId: id });
}

/** Refuses what the configuration alone shows to be read-only, before anything is fetched. */
export function refuseReadOnlySource({ sources }: Workspace, id: string): void {
  const source = sources.find((candidate) => candidate.id === sourceIdOf(id));
  if (source && !mayBeWritable(source)) throw readOnlyError({ id, source });
}

/** Throws `read_only`, or the reason why the calendar could not be listed. */
export function requireWritable(chosen: ChosenCalendar): WritableCalendar {
  const { id, source, store } = chosen;
  if (!mayBeWritable(source)) throw readOnlyError(chosen);
  if (!store) throw failureOf([chosen]);
  if (!store.open) throw readOnlyError(chosen);
  return { id, source, store, open: store.open };
}

const lastTurns = new WeakMap<ConfiguredSource, Promise<unknown>>();

/** Runs this process's writes to each source one after another, so that an agent's parallel calls do not race. */
export function inTurn<Value>(sources: readonly ConfiguredSource[], work: () => Promise<Value>): Promise<Value> {
  const turn = Promise.allSettled(sources.map((source) => lastTurns.get(source))).then(work);
  // The turn's result is not kept, since it may hold a whole calendar.
  const ended = Promise.allSettled([turn]).then(() => {});
  for (const source of sources) lastTurns.set(source, ended);
  return turn;
}
