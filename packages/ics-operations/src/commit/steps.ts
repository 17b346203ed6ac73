import { IcsError } from "ics-core";
import {
  type CalendarText,
  type Change,
  type ErrorCode,
  type Item,
  icsError,
  isSameItem,
  isStoredAsSent,
  type Progress,
  progressOf,
  shortHash,
  type Telling,
  unwrittenOccurrences,
} from "ics-core/internal";
import type { Applied, ApplyOptions, Backup, Writer } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import { type Config, quoteId } from "../configuration/config.js";
import { addressOf, type ConfiguredSource } from "../workspace/source.js";
import { digestOf } from "./delta.js";
import type { Place, RecordedChange, RecordedPart } from "./journal.js";
import { tellingOfDeleting } from "./telling.js";
import type { WritableCalendar } from "./writable-calendar.js";

/** The changes to the items of one calendar. */
export interface ItemChanges {
  calendar: WritableCalendar;
  /** The writer from which the changes were decided. A commit that has to look at the calendar again replaces it. */
  writer: Writer;
  changes: Change[];
  /** Where the calendar is a file: all of it with the changes made, if that is known. */
  file?: CalendarText | undefined;
  /** A meeting that does not change, and whose people are to be told how it stands. */
  restated?: Item | undefined;
}

/**
 * What is known of a step, beside how far it has got. It is `late` when the provider does not hold it but never
 * answered, so that it may still arrive, and `unknown` when the provider could not be asked.
 */
export type StepState = Progress | "late" | "unknown";

/** One thing that a commit does, and that is written or not by itself. */
export interface Step {
  /** What the journal says of it. Running the step brings that up to date. */
  readonly record: RecordedPart;
  /** Who hears of a step that makes or deletes a whole calendar. */
  readonly telling?: Telling | undefined;
  /** Never rejects with an `IcsError`. `mustFinish` says that stopping here would leave a commit half done. */
  run(options: StepOptions, mustFinish: boolean): Promise<StepResult>;
}

export interface StepOptions extends ApplyOptions {
  /** Present in a bulk commit. It waits if the error asks for that, and resolves to whether it did. */
  wait?: ((error: IcsError) => Promise<boolean>) | undefined;
}

export interface StepResult extends Partial<Applied> {
  state: StepState;
  /** Present unless the state is `all`. */
  error?: IcsError;
  /** Whether some request may have been carried out although its answer did not say so. */
  wasUnclear?: boolean;
  /** The occurrences whose exceptions may not be as they should be, where a change is written in parts. */
  unwritten?: string[];
}

/** A change that keeps getting further is tried this often, and once more for each of its exceptions. */
const MOST_ATTEMPTS = 3;
/** After these, the request is known not to have been carried out. */
const TURNED_AWAY: readonly ErrorCode[] = [
  "connection_refused",
  "host_not_found",
  "rate_limited",
  "quota_exceeded",
  "locked",
];

/** These are about the one item, and say that nothing of it was stored. */
const REFUSALS: readonly ErrorCode[] = ["write_rejected", "bad_request", "unsupported_by_provider", "uid_reserved"];

export const isRefusal = ({ code }: IcsError): boolean => REFUSALS.includes(code);

function isUnclear({ code, class: errorClass }: IcsError): boolean {
  return errorClass === "transient" && !TURNED_AWAY.includes(code);
}

/** What to assume of a failed request when the provider cannot be asked. A conflict may be with a repeat of itself. */
function stateUnseen(error: IcsError): StepState {
  return isUnclear(error) || error.class === "conflict" ? "unknown" : "none";
}

function overtaken(): IcsError {
  return icsError("conflict", "Somebody else changed the event meanwhile. Read it again and repeat the change.");
}

export function placeOf(id: string, source: ConfiguredSource, config: Config): Place {
  return { id, address: addressOf(source, config), path: config.file === undefined ? source.disk?.path : undefined };
}

/** Writes items: all the changes to a file, or one change on a server. */
export class ItemStep implements Step {
  readonly record: RecordedPart;

  constructor(
    readonly part: ItemChanges,
    readonly changes: readonly Change[],
    private readonly config: Config,
  ) {
    this.record = {
      place: placeOf(part.calendar.id, part.calendar.source, config),
      placeHash: shortHash(part.writer.place),
      changes: [...changes],
    };
  }

  /** Additions come first and deletions last, so that a failure halfway leaves too much rather than too little. */
  get rank(): number {
    return this.changes.some(({ before }) => !before) ? 0 : this.changes.some(({ after }) => after) ? 1 : 2;
  }

  async run({ wait, ...options }: StepOptions, mustFinish: boolean): Promise<StepResult> {
    const { part } = this;
    const [change] = this.changes as [Change];
    const inParts = part.writer.writesInParts === true;
    const unwrittenIn = (item: Item | undefined): string[] => (inParts ? unwrittenOccurrences(change, item) : []);
    let [wasUnclear, hasBegun, lastSeen] = [false, false, change.before];
    for (let attempt = 1; ; attempt++) {
      const applied = await part.writer.apply(this.changes, { ...options, file: part.file }).catch(toIcsError);
      const error = applied instanceof IcsError ? applied : applied.stoppedBy;
      if (!error) return this.#landed(applied as Applied);
      // A file is replaced in one step, and the system says truly whether that happened.
      if (part.writer.file) return { state: "none", error };
      hasBegun ||= error !== applied;
      const hasWaited = await wait?.(error);
      if (hasWaited) attempt--;
      if (hasWaited && !hasBegun) continue;
      wasUnclear ||= isUnclear(error);
      // Looking at the calendar again would cost a sync for each of many refused items.
      if (wait && isRefusal(error) && !hasBegun && !wasUnclear) return { state: "none", error };

      let now: Item | undefined;
      try {
        part.writer = await part.calendar.open();
        now = part.writer.get(change.uid);
      } catch {
        const state = hasBegun ? "part" : wasUnclear ? "unknown" : stateUnseen(error);
        return { state, error, unwritten: unwrittenIn(lastSeen) };
      }
      const progress = progressOf(change, now, inParts);
      if (progress === "all" && (!hasBegun || isStoredAsSent(change.after, now))) {
        return this.#landed({ writtenTo: part.calendar.id, warnings: [] });
      }
      if (progress === "none") {
        // The write is conditional, so sending it again does no harm even if the first is still on its way.
        if (attempt === 1 && (mustFinish ? wasUnclear : error.code === "connection_lost")) continue;
        return { state: error.code === "timeout" ? "late" : "none", error, wasUnclear };
      }
      if (progress === "other" && !hasBegun)
        return { state: "other", error: wasUnclear ? overtaken() : error, wasUnclear };
      const isGettingFurther = progress === "part" && (hasWaited || !isSameItem(now, lastSeen));
      if (!isGettingFurther || attempt >= MOST_ATTEMPTS + unwrittenIn(change.before).length) {
        return { state: "part", error, unwritten: unwrittenIn(now) };
      }
      [hasBegun, lastSeen] = [true, now];
    }
  }

  /** Deletes the item that this step has added, unless somebody has changed it since. Resolves to whether it is gone. */
  async takeBack(options: ApplyOptions): Promise<boolean> {
    const [change] = this.changes as [Change];
    if (change.before) return false;
    const { writer } = this.part;
    const now = writer.get(change.uid);
    const isOurs =
      isStoredAsSent(change.after, now) || progressOf(change, now, writer.writesInParts === true) === "part";
    if (!isOurs) return false;
    const removal = new ItemStep(this.part, [{ uid: change.uid, before: now }], this.config);
    return (await removal.run(options, true)).state === "all";
  }

  /**
   * Records each item as the provider has stored it, so that an undo can tell whether it has changed since. One that differs
   * from what was sent is taken for somebody else's later version, unless it is imported: servers reword those.
   */
  #landed(applied: Applied): StepResult {
    const { writer } = this.part;
    this.record.changes = this.changes.map((change): RecordedChange => {
      if (writer.file) return { ...change, isConfirmed: true };
      const stored = writer.get(change.uid);
      return applied.unreadBecause || !(change.after?.isImported || isStoredAsSent(change.after, stored))
        ? change
        : { ...change, after: stored, isConfirmed: true };
    });
    return { ...applied, state: "all" };
  }
}

/** The same for two backups of a calendar that holds the same bytes. */
export function digestOfCalendar({ contents }: Backup): string {
  return digestOf(...contents.map(({ bytes }) => bytes).sort(Buffer.compare));
}

/** Deletes a whole calendar. Its writer must have a `deletion`. */
export async function deletingCalendar(calendar: WritableCalendar, writer: Writer, config: Config): Promise<Step> {
  const { deletion } = writer;
  const { id, source } = calendar;
  if (!deletion) {
    const where = source.isRemote ? "in its provider's own app" : "as you would any file";
    const message = `${quoteId(id)} cannot be deleted from here. Delete it ${where}, or stop reading it with "ics remove ID".`;
    throw icsError("not_deletable", message);
  }
  const deleted = await deletion.backUp();
  const { telling, toldOfRestoring } = (await tellingOfDeleting(deleted, writer)) ?? {};
  return {
    record: { place: placeOf(id, source, config), changes: [], deleted, toldOfRestoring },
    telling,
    async run() {
      const error = await deletion.run().catch(toIcsError);
      if (!error) return { state: "all" };
      if (!source.isRemote) return { state: "none", error };
      const look = await calendar.open().catch(toIcsError);
      if (!(look instanceof IcsError)) return { state: error.code === "timeout" ? "late" : "none", error };
      return look.code === "calendar_not_found" || look.code === "calendar_gone"
        ? { state: "all" }
        : { state: stateUnseen(error), error };
    },
  };
}

/** Makes a calendar, a new one or a deleted one again. `make` resolves to the id that it really got, and to warnings. */
export function makingCalendar(
  expectedId: string,
  source: ConfiguredSource,
  config: Config,
  make: () => Promise<{ id: string } & Partial<Applied>>,
): Step {
  const record: RecordedPart = { place: placeOf(expectedId, source, config), changes: [], made: "" };
  return {
    record,
    async run() {
      const made = await make().catch(toIcsError);
      if (made instanceof IcsError)
        return { state: source.isRemote && isUnclear(made) ? "unknown" : "none", error: made };
      record.place.id = made.id;
      try {
        const writer = await (await source.stores()).find(({ id }) => id === made.id)?.open?.();
        if (writer?.deletion) record.made = digestOfCalendar(await writer.deletion.backUp());
      } catch {
        // The calendar is there all the same. Without its digest, an undo deletes it only while it is empty.
      }
      return { state: made.stoppedBy ? "part" : "all", error: made.stoppedBy, warnings: made.warnings };
    },
  };
}
