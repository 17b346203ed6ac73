import { IcsError } from "ics-core";
import {
  BLANK_CALENDAR,
  type DeclaredWriteOptions,
  essentialsOf,
  isSameMeaning,
  meaningOf,
  type PlannedAction,
  quote,
  type Recorded,
  writeDeclared,
} from "ics-core/internal";
import { createNewFile } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import { inTurn, openDocument, saveDocument } from "../writing/document.js";
import type { SaveRecord } from "./change-record.js";
import { type PlannedTarget, type ProjectPlan, recordsOf } from "./project-plan.js";

/** Actions that one write carries out. */
interface Step {
  target: PlannedTarget;
  actions: [PlannedAction, ...PlannedAction[]];
}

/** A file takes all of its actions at once. Targets that only lose events come last, after their events' new home. */
function stepsOf({ targets }: ProjectPlan): Step[] {
  const steps = targets.flatMap((target): Step[] => {
    const [first, ...others] = target.actions;
    if (!first) return [];
    if (!target.calendar.entry.isRemote) return [{ target, actions: [first, ...others] }];
    return target.actions.map((action) => ({ target, actions: [action] }));
  });
  const onlyDeletes = ({ actions }: Step): number => Number(actions.every(({ kind }) => kind === "delete"));
  return steps.sort((a, b) => onlyDeletes(a) - onlyDeletes(b));
}

async function carryOut({ target, actions }: Step, options: DeclaredWriteOptions): Promise<string[]> {
  const { calendar, missingPath } = target;
  if (missingPath) await createNewFile(missingPath, BLANK_CALENDAR);
  return inTurn(calendar, async () => {
    const opened = await openDocument(calendar, actions[0].uid);
    const raced = actions.find(({ uid, live }) => !isSameMeaning(essentialsOf(meaningOf(opened.calendar, uid)), live));
    if (raced) {
      throw new IcsError("conflict", `Somebody changed ${quote(raced.origin.id)} meanwhile.`, { class: "conflict" });
    }
    const edit = writeDeclared(opened.calendar, actions, options);
    const { notifyAttendees } = options;
    const saved = await saveDocument(calendar, opened, edit.bytes, { inPlace: true, notifyAttendees });
    return [...edit.warnings, ...(saved.warnings ?? [])].map((warning) => `${calendar.id}: ${warning}`);
  });
}

/** The record while some steps are `waiting`, and the outcome of those that are `unsure` is not known. */
function eventsDuring(target: PlannedTarget, unsure: readonly Step[], waiting: readonly Step[]): Recorded {
  const actionsIn = (steps: readonly Step[]): PlannedAction[] =>
    steps.flatMap((step) => (step.target === target ? step.actions : []));
  const events = { ...target.settled };
  for (const { uid, origin } of actionsIn(unsure)) {
    // The mark may still be the old one, and the event is ours only as long as the two agree on the project.
    events[uid] = { ...origin, project: target.observed[uid]?.project ?? origin.project };
  }
  for (const { uid } of actionsIn(waiting)) {
    const before = target.recorded[uid] ?? target.observed[uid];
    if (before) events[uid] = before;
    else delete events[uid];
  }
  return events;
}

function stoppedAt(step: Step, done: readonly Step[], total: number, cause: IcsError): IcsError {
  const { target, actions } = step;
  const [{ kind, origin }] = actions;
  const what = actions.length > 1 ? "write" : `${kind} ${quote(`${origin.calendar}/${origin.id}`)} in`;
  const count = done.flatMap((it) => it.actions).length;
  const message =
    `Could not ${what} ${quote(target.calendar.id)}. ${cause.message} ` +
    `Changes made before that: ${count} of ${total}. Plan and apply again to make the rest.`;
  return new IcsError(cause.code, message, { class: cause.class, calendarId: target.calendar.id });
}

/**
 * Carries out a plan, and resolves to its warnings. The record learns of every write beforehand, so after a kill the
 * next plan knows where to look, and takes nothing of ours for drift.
 */
export async function applyPlan(plan: ProjectPlan, save: SaveRecord, options: DeclaredWriteOptions): Promise<string[]> {
  const steps = stepsOf(plan);
  const saveWith = (unsure: readonly Step[], waiting: readonly Step[]): Promise<boolean> =>
    save(recordsOf(plan, (target) => eventsDuring(target, unsure, waiting)));
  const warnings: string[] = [];
  await saveWith(steps, []);
  for (const [index, step] of steps.entries()) {
    try {
      warnings.push(...(await carryOut(step, options)));
    } catch (error) {
      // What was saved beforehand is true as well, and the first failure is the one to tell.
      await saveWith([step], steps.slice(index + 1)).catch(() => {});
      throw stoppedAt(step, steps.slice(0, index), steps.flatMap((it) => it.actions).length, toIcsError(error));
    }
  }
  await saveWith([], []);
  return warnings;
}
