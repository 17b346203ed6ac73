import { IcsError } from "ics-core";
import { type EventChange, icsError, oneLine, resolveWindow, type Window } from "ics-core/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import { sourceIdOf } from "../configuration/config.js";
import { Answer } from "../results/answer.js";
import type { Envelope } from "../results/envelope.js";
import { fitting } from "../results/paging.js";
import type { SaveState } from "../state/state-file.js";
import { calendarsRead } from "../workspace/choose-calendars.js";
import { checkSource, type SourceCheck } from "./check-source.js";
import { type FaultNews, faultOf, reviewFaults, type ToldFault } from "./faults.js";
import { messageOf } from "./message.js";
import { readWatched } from "./read-watched.js";
import { type WatchFiles, watchFiles } from "./watch-state.js";

export interface WatchRequest {
  name: string;
  days: number;
  kinds: readonly EventChange["kind"][];
  record: boolean;
  reset: boolean;
  calendarIds: readonly string[] | undefined;
  tz: string | undefined;
}

export interface WatchResult extends Envelope {
  name: string;
  window: { start: string; end: string };
  notify: boolean;
  message: string;
  changes: EventChange[];
  total: number;
  baselines: string[];
}

/** Passes the news on. The run is recorded only after this has resolved. */
export type Deliver = (news: WatchResult) => Promise<void>;

/** All that a run found, before any of it is recorded. */
interface Look {
  answer: Answer;
  checks: SourceCheck[];
  changes: EventChange[];
  news: FaultNews[];
  /** Absent when the file of told faults must stay as it is. */
  told: ToldFault[] | undefined;
}

/**
 * Adds a fault of the watch's own state. It is reported on every run, because there is nowhere to record that it was
 * reported.
 */
function withFault(look: Look, error: IcsError): Look {
  look.answer.report(undefined, error);
  return { ...look, news: [{ kind: "fault", fault: faultOf({ calendarId: "", area: "state" }, error) }, ...look.news] };
}

function stillRunning(name: string): IcsError {
  const message = `Another run of the watch "${name}" is still at work. If this lasts, see whether its command hangs.`;
  return icsError("locked", message);
}

/** One run of one watch. */
export class WatchRun {
  readonly #request: WatchRequest;
  readonly #context: CallContext;
  readonly #files: WatchFiles;
  readonly #window: Window;

  constructor(request: WatchRequest, context: CallContext) {
    this.#request = request;
    this.#context = context;
    this.#files = watchFiles(context.workspace.config, request.name);
    const timeZone = request.tz || context.workspace.timezone;
    this.#window = resolveWindow({ start: new Date(context.nowMs), days: request.days, timeZone });
  }

  async run(deliver?: Deliver): Promise<WatchResult> {
    const tell = async (look: Look): Promise<WatchResult> => {
      const result = this.#resultOf(look);
      if (result.notify) await deliver?.(result);
      return result;
    };
    if (!this.#request.record) return tell(await this.#look());

    let isLocked = false;
    try {
      // Reading is under the lock too, or a slow run could record an older calendar over a newer one.
      return await this.#files.faults.locked(async (saveFaults) => {
        isLocked = true;
        const look = await this.#look();
        const result = await tell(look);
        const failure = await this.#record(look, saveFaults);
        if (!failure) return result;
        await tell(withFault({ ...look, changes: [], news: [] }, failure));
        return this.#resultOf(withFault(look, failure));
      });
    } catch (error) {
      if (isLocked) throw error;
      if (toIcsError(error).code === "locked") throw stillRunning(this.#request.name);
      return tell(withFault(await this.#look({ isUnwritable: true }), this.#unwritable(error)));
    }
  }

  async #look({ isUnwritable = false } = {}): Promise<Look> {
    const { days, kinds, reset, calendarIds, tz } = this.#request;
    const { nowMs } = this.#context;
    const answer = new Answer(this.#context, tz);
    const watched = await readWatched(this.#context, calendarIds);
    const stored = await this.#files.faults.read().then((state) => state?.faults ?? [], toIcsError);
    const isReset = ({ calendarId }: ToldFault): boolean =>
      reset && watched.some(({ source, covers }) => source.id === sourceIdOf(calendarId) && covers(calendarId));
    const told = stored instanceof IcsError ? [] : stored.filter((fault) => !isReset(fault));

    const calendars = watched.flatMap((one) => one.calendars);
    answer.allowFor(calendarsRead(calendars), this.#window);
    const mirrorIds = this.#context.workspace.config.mirrors.map(({ id }) => id);
    const query = { nowMs, days, timeZone: this.#window.zone.id, mirrorIds, reset, told, answer };
    const checks = await Promise.all(watched.map((one) => checkSource(one, this.#files.source(one.source.id), query)));
    // When the state folder cannot be written, a failure to read it is the same fault, and is not reported again.
    const isOwnFault = ({ code }: IcsError): boolean => !isUnwritable || code !== "state_unreadable";
    const faults = checks.flatMap((check) => check.faults).filter(({ error }) => isOwnFault(error));
    const sound = checks.flatMap((check) => check.sound);
    const dropped = checks.flatMap((check) => check.dropped);
    const changes = checks
      .flatMap((check) => check.changes)
      .filter(({ change }) => kinds.includes(change.kind))
      .sort((a, b) => a.atMs - b.atMs)
      .map(({ change }) => change);

    answer.record(calendars);
    answer.warnOfProblems(calendarsRead(calendars), this.#window);
    for (const { calendarId, error } of faults) answer.report(calendarId, error);
    const look: Look = { answer, checks, changes, ...reviewFaults(told, { faults, sound, dropped }, nowMs) };
    if (!(stored instanceof IcsError) || reset || !isOwnFault(stored)) return look;
    return withFault({ ...look, told: undefined }, stored);
  }

  /** Saves all that it can, and resolves to the first failure. */
  async #record({ checks, told }: Look, saveFaults: SaveState<{ faults: ToldFault[] }>): Promise<IcsError | undefined> {
    const saves = checks.map(({ next }) => next?.file.locked((save) => save(next.state)));
    const settled = await Promise.allSettled([...saves, told && saveFaults({ faults: told })]);
    const failure = settled.find((one) => one.status === "rejected");
    return failure && this.#unwritable(failure.reason);
  }

  #unwritable(error: unknown): IcsError {
    const folder = oneLine(this.#context.workspace.config.stateDir);
    const message = `The watch cannot keep its state in ${folder} (state_dir), so news is repeated or missed. ${toIcsError(error).message}`;
    return icsError("state_unwritable", message);
  }

  #resultOf({ answer, checks, changes, news }: Look): WatchResult {
    const { name, record } = this.#request;
    const baselines = checks.flatMap((check) => [...check.baselines]);
    const listed = fitting(changes.slice(0, answer.limits.pageItems), answer.limits.changesBytes);
    if (listed.length < changes.length)
      answer.warn(`These are the first ${listed.length} of ${changes.length} changes.`);
    if (!record && baselines.length > 0) {
      answer.warn("The calendars in baselines have no recorded run to be compared with, so they show no changes.");
    }
    const message = messageOf(changes, news, (epochMs) => answer.time(epochMs));
    const window = answer.bounds(this.#window);
    return answer.finish({
      name,
      window,
      notify: message !== "",
      message,
      changes: listed,
      total: changes.length,
      baselines,
    });
  }
}
