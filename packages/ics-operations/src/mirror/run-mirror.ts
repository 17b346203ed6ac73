import type { Calendar, IcsError } from "ics-core";
import { type Action, type Change, icsError, type MirrorAction, planMirror, quote } from "ics-core/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import { CommitError, commit } from "../commit/commit.js";
import { inTurn } from "../commit/writable-calendar.js";
import type { MirrorConfig } from "../configuration/config.js";
import { changesOf } from "../declared/action-changes.js";
import { openTarget, readLiveSide, type Target } from "../declared/targets.js";
import type { Answer } from "../results/answer.js";
import { calendarsRead } from "../workspace/choose-calendars.js";

/** What became of one mirror. */
export interface MirrorRun {
  mirror: MirrorConfig;
  /** The actions that were carried out, or in a dry run would be. */
  done: MirrorAction[];
  isComplete: boolean;
  changeId?: string | undefined;
}

/** What the mirrors of one call share. */
export interface MirrorCall extends CallContext {
  answer: Answer;
  /** Lets them share the sync of a calendar until it is written to. */
  call: object;
  dryRun: boolean;
}

export function countsOf(actions: readonly Action[]): { created: number; updated: number; deleted: number } {
  const count = (kind: Action["kind"]): number => actions.filter((action) => action.kind === kind).length;
  return { created: count("create"), updated: count("update"), deleted: count("delete") };
}

/** Reads the sources from their providers. One that fails is reported, and the others are still read. */
async function readSources(
  { from, to }: MirrorConfig,
  { workspace, nowMs, call, answer }: MirrorCall,
): Promise<{ sources: Calendar[]; isPartial: boolean }> {
  let isPartial = false;
  const reads = from.map((id) =>
    workspace.read([id], { fresh: true, call, nowMs }).catch((error: unknown) => {
      answer.report(id, toIcsError(error));
      isPartial = true;
      return [];
    }),
  );
  const byId = new Map((await Promise.all(reads)).flat().map((chosen) => [chosen.id, chosen]));
  // The target is among them when `from` names its folder or account.
  byId.delete(to);
  const chosen = [...byId.values()];
  answer.record(chosen);
  return { sources: calendarsRead(chosen), isPartial: isPartial || chosen.some(({ error }) => error) };
}

const racedMessage = (): string => "Somebody changed one of its copies meanwhile. Nothing was written.";

/** Decides the actions of a mirror and commits them. It notes in `run` how far it has got. */
async function syncInto(target: Target, run: MirrorRun, context: MirrorCall): Promise<void> {
  const { workspace, nowMs, answer, call, dryRun } = context;
  const { mirror } = run;
  const { calendar } = target;
  const { live, missingPath, warnings } = await readLiveSide(target, call);
  const sides = { ...(await readSources(mirror, context)), target: live };
  // The zone of a call only says how to show times. It must not move the copies of floating events.
  const { actions, errors, spared } = planMirror(mirror, sides, { nowMs, timeZone: workspace.timezone });
  answer.warn(...warnings);
  for (const error of errors) answer.report(error.calendarId, error);
  if (spared > 0) {
    const copies = spared === 1 ? "1 copy" : `${spared} copies`;
    answer.warn(
      `The mirror ${quote(mirror.id)} keeps ${copies} that may be out of date, until its calendars can be read in full.`,
    );
  }

  const refused = new Set<string>();
  const onRefused = ({ uid }: Change, error: IcsError): void => {
    refused.add(uid);
    answer.report(
      mirror.to,
      icsError(error.code, `A copy of the mirror ${quote(mirror.id)} was not written. ${error.message}`, error),
    );
  };
  if (actions.length > 0 && !(dryRun && missingPath)) {
    const item = await changesOf({ calendar, missingPath, actions }, { call, nowMs, racedMessage });
    const { created, updated, deleted } = countsOf(actions);
    const summary = `Mirrored ${quote(mirror.id)}: ${created} created, ${updated} updated, ${deleted} deleted`;
    try {
      const committed = await commit(
        { operation: "sync_mirrors", summary, items: [item], isBulk: true, onRefused, dryRun },
        context,
      );
      answer.warn(...item.warnings, ...committed.warnings);
      run.changeId = committed.changeId;
    } catch (error) {
      const steps = error instanceof CommitError ? error.done : [];
      const written = new Set(steps.flatMap(({ record }) => record.changes.map(({ uid }) => uid)));
      run.done = actions.filter(({ uid }) => written.has(uid));
      throw error;
    }
  }
  run.done = actions.filter(({ uid }) => !refused.has(uid));
  run.isComplete = !sides.isPartial && errors.length + refused.size === 0;
}

function stopped({ id, to }: MirrorConfig, error: IcsError): IcsError {
  // The error is listed under the target's id, so its message need not begin with that id too.
  const reason = error.message.startsWith(`${to}: `) ? error.message.slice(to.length + 2) : error.message;
  return icsError(error.code, `The mirror ${quote(id)} stopped. ${reason}`, { class: error.class });
}

/** Brings one mirror up to date, as a commit of its own. It never rejects: what goes wrong is in the answer's errors. */
export async function runMirror(mirror: MirrorConfig, context: MirrorCall): Promise<MirrorRun> {
  const run: MirrorRun = { mirror, done: [], isComplete: false };
  try {
    const target = await openTarget(context.workspace, mirror.to, context.call);
    await inTurn([target.calendar.source], () => syncInto(target, run, context));
  } catch (error) {
    context.answer.report(mirror.to, stopped(mirror, toIcsError(error)));
  }
  return run;
}
