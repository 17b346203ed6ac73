import { IcsError } from "ics-core";
import type { CallContext } from "../catalogue/operation.js";
import type { JournalEntry, Place } from "../commit/journal.js";
import { Journal } from "../commit/journal.js";
import { sourceIdOf } from "../configuration/config.js";
import { unknownCalendar } from "../workspace/choose-calendars.js";
import type { ConfiguredSource } from "../workspace/source.js";
import { sourceAt } from "../workspace/source.js";

/** A commit as this workspace sees it. */
export interface PastCommit extends JournalEntry {
  /** The ids that its calendars have now. */
  calendarIds: string[];
  isUndone: boolean;
  /** Whether an undo of it has begun and stopped. */
  isPartlyUndone: boolean;
  /** The error of a newer commit that cannot be read. */
  hiddenBy: IcsError | undefined;
}

/** The commits to the calendars of one workspace. The journal may hold those of other workspaces too. */
export class History {
  /** The newest first. */
  readonly commits: PastCommit[] = [];
  readonly unreadable: IcsError[] = [];
  readonly #sources = new Map<string, ConfiguredSource | undefined>();

  private constructor(private readonly context: CallContext) {}

  static async read(context: CallContext): Promise<History> {
    const history = new History(context);
    const undone = new Set<string | undefined>();
    const partlyUndone = new Set<string | undefined>();
    for (const entry of await new Journal(context.workspace.config).read(context.nowMs)) {
      if (entry instanceof IcsError) {
        history.unreadable.push(entry);
        continue;
      }
      // An undo is newer than what it takes back, so it has been seen by then. One that is undone itself does not count.
      const isUndone = undone.has(entry.id);
      if (!isUndone) (entry.isFinished ? undone : partlyUndone).add(entry.undoes);
      for (const place of entry.places) await history.#find(place);
      if (entry.places.length === 0 || !entry.places.every((place) => history.#sources.get(keyOf(place)))) continue;
      const calendarIds = entry.places.map((place) => history.locate(place).id);
      const isPartlyUndone = partlyUndone.has(entry.id);
      history.commits.push({ ...entry, calendarIds, isUndone, isPartlyUndone, hiddenBy: history.unreadable[0] });
    }
    return history;
  }

  /** The source of a listed commit's calendar, and the id that the calendar has now. */
  locate(place: Place): { id: string; source: ConfiguredSource } {
    const source = this.#sources.get(keyOf(place)) as ConfiguredSource;
    return { id: source.id + place.id.slice(sourceIdOf(place.id).length), source };
  }

  /** The commits to these calendars, or to any. */
  to(calendarIds: readonly string[] = []): PastCommit[] {
    if (calendarIds.length === 0) return this.commits;
    const known = [...this.context.workspace.sources, ...this.#sources.values()].flatMap((source) => source?.id ?? []);
    const unknown = calendarIds.find((id) => !known.includes(sourceIdOf(id)));
    if (unknown !== undefined) throw unknownCalendar(unknown, [...new Set(known)]);
    const isChosen = (id: string): boolean => calendarIds.includes(id) || calendarIds.includes(sourceIdOf(id));
    return this.commits.filter((commit) => commit.calendarIds.some(isChosen));
  }

  async #find(place: Place): Promise<void> {
    if (this.#sources.has(keyOf(place))) return;
    const { workspace, outputFiles } = this.context;
    // A caller who may name any path need not name it again, as long as the journal is the user's own.
    const mayOpen = workspace.sources.length === 0 && workspace.config.file === undefined && outputFiles === "anywhere";
    const id = sourceIdOf(place.id);
    const source =
      mayOpen && place.path ? await workspace.openPath(id, place.path) : sourceAt(workspace, place.address, id);
    this.#sources.set(keyOf(place), source);
  }
}

function keyOf({ id, address }: Place): string {
  return `${address} ${sourceIdOf(id)}`;
}
