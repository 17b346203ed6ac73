import { cut, type PlannedAction } from "ics-core/internal";
import * as z from "zod";
import { Answer } from "../results/answer.js";
import type { PlannedTarget, ProjectPlan } from "./project-plan.js";

export type ListedAction = z.infer<ReturnType<typeof actionSchema>>;
export type ListedDrift = z.infer<ReturnType<typeof driftSchema>>;

const TIME_FIELDS = ["start", "end", "except"];

function eventFields() {
  const text = z.string().optional();
  return {
    calendar: z.string().describe("The file's name"),
    id: z.string(),
    target: z.string(),
    uid: z.string(),
    title: z.string(),
    changes: z.array(
      z.object({
        field: z.string(),
        occurrence: text,
        before: text,
        after: text,
        drifted: z.literal(true).optional().describe("Undoes a live change"),
      }),
    ),
  };
}

export function actionSchema() {
  return z.object({
    action: z.enum(["create", "update", "delete"]),
    ...eventFields(),
    reason: z.string().optional(),
  });
}

export function driftSchema() {
  return z.object({ kind: z.enum(["changed", "deleted"]), ...eventFields() });
}

export function summarySchema() {
  return z.object({ create: z.number(), update: z.number(), delete: z.number() });
}

/** An `Answer` that also turns a plan's actions and drift into result fields. */
export class PlanAnswer extends Answer {
  actionsOf(plan: ProjectPlan): ListedAction[] {
    return plan.targets.flatMap((target) =>
      target.actions.map((action) => ({
        action: action.kind,
        ...this.#listed(target, action),
        reason: reasonFor(action, target, plan),
      })),
    );
  }

  driftOf({ targets }: ProjectPlan): ListedDrift[] {
    return targets.flatMap((target) => target.drift.map((it) => ({ kind: it.kind, ...this.#listed(target, it) })));
  }

  /** Makes the answer incomplete when the plan had to leave events out. */
  reportUnreadable({ targets }: ProjectPlan): void {
    for (const { calendar, errors } of targets) for (const error of errors) this.report(calendar.id, error);
  }

  warnAll(warnings: readonly string[]): void {
    for (const warning of this.bounded([...warnings])) this.warn(warning);
  }

  #listed(
    target: PlannedTarget,
    { origin, uid, title, differences }: Pick<PlannedAction, "origin" | "uid" | "title" | "differences">,
  ): Omit<ListedDrift, "kind"> {
    const changes = differences.map(({ field, occurrence, before, after, drifted }) => {
      const shown = (text?: string): string | undefined =>
        text && this.#cut(TIME_FIELDS.includes(field) ? this.local(text) : text);
      return {
        field,
        occurrence: occurrence && this.local(occurrence),
        before: shown(before),
        after: shown(after),
        drifted,
      };
    });
    const { calendar, id } = origin;
    return { calendar, id, target: target.calendar.id, uid, title: this.#cut(title), changes };
  }

  #cut(text: string): string {
    return cut(text, this.limits.textChars);
  }
}

function reasonFor({ kind, uid, origin }: PlannedAction, target: PlannedTarget, plan: ProjectPlan): string | undefined {
  if (kind === "update") return undefined;
  if (kind === "create") return target.drift.some((it) => it.uid === uid) ? "it was deleted outside ics" : undefined;
  const home = plan.targets.find(({ files }) => files.some(({ name }) => name === origin.calendar));
  if (!home) return "its file is gone";
  return home === target ? "it is no longer declared" : `its file's target is now ${home.calendar.id}`;
}

export function summaryOf(actions: readonly ListedAction[]): z.infer<ReturnType<typeof summarySchema>> {
  const count = (kind: ListedAction["action"]): number => actions.filter(({ action }) => action === kind).length;
  return { create: count("create"), update: count("update"), delete: count("delete") };
}
