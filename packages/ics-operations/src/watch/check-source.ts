import { type Calendar, parseCalendar } from "ics-core";
import { BLANK_CALENDAR, type ErrorCode, type EventChange, findChanges, icsError } from "ics-core/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { Answer } from "../results/answer.js";
import type { StateFile } from "../state/state-file.js";
import { type ChosenCalendar, statusOf } from "../workspace/choose-calendars.js";
import { type FaultPlace, type Findings, faultOf, isAt, type ToldFault } from "./faults.js";
import { folderOf, isEventFile, type Watched } from "./read-watched.js";
import { type CalendarState, RESET_ADVICE, type SourceState } from "./watch-state.js";

export interface SourceQuery {
  nowMs: number;
  days: number;
  timeZone: string;
  mirrorIds: readonly string[];
  reset: boolean;
  told: readonly ToldFault[];
  /** Holds the budget of the whole run. */
  answer: Pick<Answer, "work">;
}

/** What became of one source's calendars since the last recorded run. */
export interface SourceCheck extends Findings {
  changes: { atMs: number; change: EventChange }[];
  /** The calendars that no earlier run has recorded. A folder of event files is listed once, by the folder's id. */
  baselines: Set<string>;
  /** The state to save. It is absent when the file must stay as it is. */
  next?: { file: StateFile<SourceState>; state: SourceState };
}

export async function checkSource(
  watched: Watched,
  file: StateFile<SourceState>,
  query: SourceQuery,
): Promise<SourceCheck> {
  const { source, address, calendars } = watched;
  const check: SourceCheck = { changes: [], baselines: new Set(), faults: [], sound: [], dropped: [] };
  const known = await recall(watched, file, query, check);
  for (const [id, error] of watched.unknown) {
    const isKnown = !known || known.some((it) => it.id === id) || query.told.some((it) => it.calendarId === id);
    if (!isKnown) throw error;
  }
  for (const { id, error } of calendars) {
    if (error) check.faults.push(faultOf({ calendarId: id, area: "read" }, error));
    else check.sound.push({ calendarId: id, area: "read" });
  }
  if (!known) return check;

  const memories = new Memories(known, query, check);
  for (const chosen of calendars) memories.review(chosen);
  // When a whole source cannot be listed, that does not show that any calendar in it is missing.
  const isListed = calendars.every(({ id, store, error }) => store && !(error && id === source.id));
  if (isListed) memories.reviewMissing(watched);
  if (!memories.isChanged && !query.reset) return check;
  return { ...check, next: { file, state: { address, calendars: [...memories.byId.values()] } } };
}

/**
 * Reads what the watch remembers of a source. When that state cannot be used, it notes a fault and resolves to
 * undefined.
 */
async function recall(
  { source, address, covers }: Watched,
  file: StateFile<SourceState>,
  { reset }: SourceQuery,
  check: SourceCheck,
): Promise<CalendarState[] | undefined> {
  // The address of such a source is not known, so it must not be taken for a new one.
  if (source.config.obstacle) return undefined;
  const place: FaultPlace = { calendarId: source.id, area: "state" };
  try {
    const state = await file.read();
    if (state && state.address !== address) {
      const message =
        "Its address has changed, so what the watch remembers may be of another calendar. " +
        `${RESET_ADVICE} To watch both, give each its own --name.`;
      throw icsError("address_changed", message);
    }
    check.sound.push(place);
    return state?.calendars.filter(({ id }) => !(reset && covers(id))) ?? [];
  } catch (error) {
    if (reset) {
      check.dropped.push(place);
      return [];
    }
    check.faults.push(faultOf(place, toIcsError(error)));
    return undefined;
  }
}

/** Updates what the watch remembers of one source's calendars, and notes changes and faults in `check`. */
class Memories {
  readonly byId: Map<string, CalendarState>;
  isChanged = false;
  /** One remembered calendar for each folder, which shows that the folder was watched before. */
  readonly #byFolder: Map<string, CalendarState>;

  constructor(
    known: readonly CalendarState[],
    private readonly query: SourceQuery,
    private readonly check: SourceCheck,
  ) {
    this.byId = new Map(known.map((state) => [state.id, state]));
    this.#byFolder = new Map(known.map((state) => [folderOf(state.id), state]));
  }

  review(chosen: ChosenCalendar): void {
    const { id, source, reading, error } = chosen;
    if (!reading) return;
    // A cut-off file is not compared, because an event in it may lack its exceptions. A calendar with unreadable
    // objects is compared, because each object is whole or absent. Its first run waits while the failure may pass,
    // because events that the baseline lacks would later be reported as new.
    const lacksEvents = error?.code === "unreadable_object" && statusOf(chosen) === "partial";
    if (error && !(lacksEvents && (this.byId.has(id) || error.class !== "transient"))) return;
    this.#compare(reading.calendar, isEventFile(source, reading.calendar), lacksEvents);
  }

  /** Looks for the calendars that a folder, zip or account no longer has. */
  reviewMissing({ source, calendars, unknown, covers }: Watched): void {
    const present = new Set(calendars.map(({ id }) => id));
    const folders = new Set([...present].map(folderOf));
    const whole = source.id;
    if (!present.has(whole) && !this.byId.has(whole)) this.check.sound.push({ calendarId: whole, area: "read" });
    for (const id of new Set([...this.byId.keys(), ...unknown.keys()])) {
      if (present.has(id) || !covers(id)) continue;
      // A missing event file is a cancellation only if its folder still has other files. Otherwise the folder itself
      // may be gone or unreadable.
      if (this.byId.get(id)?.isEventFile && folders.has(folderOf(id)) && !unknown.has(id)) this.#missEvent(id);
      else this.#missCalendar(id, unknown.has(id));
    }
  }

  #compare(calendar: Calendar, isEvent: boolean, isPartial = false): void {
    const { id } = calendar;
    const place: FaultPlace = { calendarId: id, area: "events" };
    const sibling = isEvent ? this.#byFolder.get(folderOf(id)) : undefined;
    const before = this.byId.get(id)?.memory ?? (sibling && { ...sibling.memory, events: [] });
    try {
      const { changes, memory, skipped } = this.query.answer.work(() =>
        findChanges(calendar, before, { ...this.query, isPartial }),
      );
      if (!before) this.check.baselines.add(isEvent ? folderOf(id) : id);
      this.byId.set(id, { id, isEventFile: isEvent || undefined, memory });
      this.isChanged = true;
      for (const change of changes) this.check.changes.push(change);
      for (const [uid, error] of skipped) this.check.faults.push(faultOf(place, error, uid));
      if (skipped.size === 0) this.check.sound.push(place);
    } catch (error) {
      this.check.faults.push(faultOf(place, toIcsError(error)));
    }
  }

  /** Treats a missing event file as a cancelled event, and remembers the event until it would have ended. */
  #missEvent(id: string): void {
    this.#compare(parseCalendar(BLANK_CALENDAR, { id }), true);
    this.check.dropped.push({ calendarId: id, area: "read" });
    const occurrences = this.byId.get(id)?.memory.events.flatMap((event) => event.occurrences) ?? [];
    if (occurrences.every(({ end }) => end <= this.query.nowMs)) this.#forget(id);
  }

  /**
   * Reports a missing calendar as a fault. The calendar is forgotten once the fault has been reported and its last
   * window has passed, unless the caller named it.
   */
  #missCalendar(id: string, isNamed: boolean): void {
    const { nowMs, told } = this.query;
    const place: FaultPlace = { calendarId: id, area: "read" };
    const isTold = told.some((old) => isAt(place)(old) && old.cause === ("calendar_missing" satisfies ErrorCode));
    if (isTold && !isNamed && (this.byId.get(id)?.memory.window.endMs ?? nowMs) <= nowMs) {
      this.#forget(id);
    } else {
      const otherwise = isNamed ? "stop naming it" : "wait: it is forgotten when its watched days are over";
      const error = icsError("calendar_missing", `The calendar is no longer there. Put it back, or ${otherwise}.`);
      this.check.faults.push(faultOf(place, error));
    }
  }

  #forget(id: string): void {
    this.byId.delete(id);
    this.isChanged = true;
    this.check.dropped.push({ calendarId: id, area: "read" }, { calendarId: id, area: "events" });
  }
}
