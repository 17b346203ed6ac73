import { IcsError } from "ics-core";
import { type PlannedAction, quote, type Recorded } from "ics-core/internal";
import type { CallContext } from "../catalogue/operation.js";
import { CommitError, type Committed, commit } from "../commit/commit.js";
import type { RecordChange } from "../commit/journal.js";
import type { Step } from "../commit/steps.js";
import { inTurn } from "../commit/writable-calendar.js";
import { changesOf } from "./action-changes.js";
import { type PlannedTarget, type ProjectPlan, recordsOf, type SaveRecord } from "./project-plan.js";
import { recordName } from "./record.js";

function racedMessage({ origin }: PlannedAction): string {
  return `Somebody changed ${quote(origin.id)} meanwhile. Nothing was written. Plan and apply again.`;
}

/**
 * The record of a target while an apply is unfinished. An action is `done`, still `waiting`, or `unsure` when it may or
 * may not have been written.
 */
function eventsDuring(target: PlannedTarget, stateOf: (uid: string) => "done" | "unsure" | "waiting"): Recorded {
  const events = { ...target.settled };
  for (const { uid, origin } of target.actions) {
    const [state, before] = [stateOf(uid), target.recorded[uid] ?? target.observed[uid]];
    // The live event may still carry its old mark. It counts as ours only if the record names the same project as that
    // mark.
    if (state === "unsure") events[uid] = { ...origin, project: target.observed[uid]?.project ?? origin.project };
    else if (state === "waiting" && before) events[uid] = before;
    else if (state === "waiting") delete events[uid];
  }
  return events;
}

function actionsIn(steps: readonly Step[], { calendar, actions }: PlannedTarget): PlannedAction[] {
  const parts = steps.map(({ record }) => record).filter(({ place }) => place.id === calendar.id);
  const uids = new Set(parts.flatMap(({ changes }) => changes.map(({ uid }) => uid)));
  return actions.filter(({ uid }) => uids.has(uid));
}

function stoppedAt(
  { code, class: errorClass, message, calendarId = "", done, failed }: CommitError,
  targets: readonly PlannedTarget[],
): IcsError {
  const [first, ...others] = targets.flatMap((target) => actionsIn([failed], target));
  const what =
    first && others.length === 0 ? `${first.kind} ${quote(`${first.origin.calendar}/${first.origin.id}`)} in` : "write";
  const [count, total] = [
    targets.flatMap((target) => actionsIn(done, target)),
    targets.flatMap(({ actions }) => actions),
  ];
  const progress = `Changes made before that: ${count.length} of ${total.length}. Plan and apply again to make the rest.`;
  return new IcsError(code, `Could not ${what} ${quote(calendarId)}. ${message} ${progress}`, {
    class: errorClass,
    calendarId,
  });
}

/**
 * Carries out a plan as one commit. Every write is noted in the record first, so that after a killed run the next plan
 * finds our events and does not report them as drift.
 */
export function applyPlan(
  plan: ProjectPlan,
  save: SaveRecord,
  notifyAttendees: boolean | undefined,
  context: CallContext,
): Promise<Committed> {
  const targets = plan.targets.filter(({ actions }) => actions.length > 0);
  return inTurn(
    targets.map(({ calendar }) => calendar.source),
    async () => {
      const items: Awaited<ReturnType<typeof changesOf>>[] = [];
      const options = { call: plan.call, nowMs: context.nowMs, notifyAttendees, racedMessage };
      for (const target of targets) items.push(await changesOf(target, options));
      const actions = targets.flatMap((target) => target.actions);
      const count = (kind: PlannedAction["kind"]): number => actions.filter((action) => action.kind === kind).length;
      const summary = `Applied a plan: ${count("create")} created, ${count("update")} updated, ${count("delete")} deleted`;
      const record: RecordChange = {
        name: recordName(context.workspace.config),
        events: targets.flatMap(({ calendar: { id }, address, actions, recorded, settled }) =>
          actions.map(({ uid }) => ({ id, address, uid, before: recorded[uid], after: settled[uid] })),
        ),
      };

      await save(recordsOf(plan, (target) => eventsDuring(target, () => "unsure")));
      try {
        const committed = await commit({ operation: "plan_apply", summary, items, record, notifyAttendees }, context);
        await save(recordsOf(plan, ({ settled }) => settled));
        return { ...committed, warnings: [...items.flatMap(({ warnings }) => warnings), ...committed.warnings] };
      } catch (error) {
        if (!(error instanceof CommitError)) throw error;
        const recordOf = (target: PlannedTarget): Recorded => {
          const [done, unsure] = [error.done, [error.failed]].map(
            (steps) => new Set(actionsIn(steps, target).map(({ uid }) => uid)),
          );
          return eventsDuring(target, (uid) => (done?.has(uid) ? "done" : unsure?.has(uid) ? "unsure" : "waiting"));
        };
        // If this save fails, the record that was saved before the commit is still true, and the commit's error matters
        // more.
        await save(recordsOf(plan, recordOf)).catch(() => {});
        throw stoppedAt(error, targets);
      }
    },
  );
}
