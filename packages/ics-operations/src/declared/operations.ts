import type { IcsError } from "ics-core";
import { type ErrorCode, icsError } from "ics-core/internal";
import * as z from "zod";
import { pagingArguments, zoneArgument } from "../catalogue/arguments.js";
import { type CallContext, defineOperation } from "../catalogue/operation.js";
import { pageFields, resultSchema } from "../results/envelope.js";
import { boundedTold, changeIdField, toldFields } from "../writing/write-result.js";
import { hasDeclaredCalendars } from "./declared-paths.js";
import { actionSchema, driftSchema, PlanAnswer, summaryOf, summarySchema } from "./plan-results.js";
import type { ProjectPlan } from "./project-plan.js";

async function currentPlan({ workspace }: CallContext, answer: PlanAnswer): Promise<ProjectPlan> {
  const plan = await (await import("./project-plan.js")).planProject(workspace);
  answer.warnAll(plan.warnings);
  answer.reportUnreadable(plan);
  return plan;
}

/** Shows what an apply would do. It writes nothing, not even state. */
export const planPreviewOperation = defineOperation({
  name: "plan_preview",
  title: "Preview the plan",
  description: "Creates, updates and deletes that would make calendars match the declared ones (calendars/*.yaml).",
  writes: "never",
  supported: hasDeclaredCalendars,
  input: () => z.strictObject({ ...zoneArgument(), ...pagingArguments() }),
  output: () =>
    resultSchema({
      plan_digest: z.string(),
      summary: summarySchema(),
      actions: z.array(actionSchema()),
      ...pageFields(),
    }),
  async handler(input, context) {
    const answer = new PlanAnswer(context, input.tz);
    const plan = await currentPlan(context, answer);
    const actions = answer.actionsOf(plan);
    const { items, ...paging } = answer.page(actions, input, (action) => action, { noun: "actions" });
    context.issuedDigests?.add(plan.digest);
    return answer.finish({ plan_digest: plan.digest, summary: summaryOf(actions), actions: items, ...paging });
  },
});

function refusal(code: ErrorCode, reason: string): IcsError {
  return icsError(code, `${reason} Nothing was applied. Look at a new plan, and apply that.`);
}

/** Carries out the plan that was previewed, and no other. */
export const planApplyOperation = defineOperation({
  name: "plan_apply",
  title: "Apply the plan",
  description: "Carry out a plan_preview that the user agreed to. A digest is good once, while nothing changes.",
  writes: "changes",
  supported: hasDeclaredCalendars,
  input: () =>
    z.strictObject({
      plan_digest: z.string().min(1),
      confirm: z.boolean(),
      notify_attendees: z.boolean().optional(),
      ...zoneArgument(),
    }),
  output: () =>
    resultSchema({
      applied: z.boolean().describe("Whether any calendar changed"),
      change_id: changeIdField(),
      ...toldFields(),
      summary: summarySchema(),
      actions: z.array(actionSchema()),
    }),
  async handler({ plan_digest: digest, confirm, notify_attendees: notifyAttendees, tz }, context) {
    const { workspace, issuedDigests } = context;
    const answer = new PlanAnswer(context, tz);
    if (!confirm)
      throw icsError(
        "confirmation_required",
        (nameOf) => `${nameOf("confirm")} must be true to apply. Nothing was applied.`,
      );
    if (issuedDigests && !issuedDigests.has(digest)) {
      throw refusal("unknown_digest", "This server did not issue that digest, or it was used already.");
    }
    const [{ changeRecord }, { applyPlan }] = await Promise.all([
      import("./project-plan.js"),
      import("./apply-plan.js"),
    ]);
    return changeRecord(workspace, async (plan, save) => {
      issuedDigests?.delete(digest);
      if (plan.digest !== digest) {
        const reason = "The declared files, the live events or the state have changed since that plan was made.";
        throw refusal("stale_plan", reason);
      }
      const committed = await applyPlan(plan, save, notifyAttendees, context);
      const { changeId, warnings } = committed;
      answer.warnAll(warnings);
      answer.reportUnreadable(plan);
      const actions = answer.actionsOf(plan);
      const listed = { summary: summaryOf(actions), actions: answer.bounded(actions) };
      return answer.finish({
        applied: actions.length > 0,
        change_id: changeId,
        ...listed,
        ...boundedTold(committed, answer),
      });
    });
  },
});

/** Lists the declared events that differ between the live calendars and the record. */
export const stateDriftOperation = defineOperation({
  name: "state_drift",
  title: "Show drift",
  description: "Declared events that somebody changed or deleted in the live calendar since the last apply.",
  writes: "never",
  supported: hasDeclaredCalendars,
  input: () => z.strictObject({ ...zoneArgument(), ...pagingArguments() }),
  output: () => resultSchema({ drift: z.array(driftSchema()), ...pageFields() }),
  async handler(input, context) {
    const answer = new PlanAnswer(context, input.tz);
    const plan = await currentPlan(context, answer);
    for (const { calendar, observed, recorded } of plan.targets) {
      const unknown = Object.keys(observed).filter((uid) => !recorded[uid]?.meaning).length;
      if (unknown === 0) continue;
      answer.warn(
        `The record lacks ${unknown} of the declared events in ${calendar.id}, so their drift cannot be told. ` +
          "A plan compares them with the files, and an apply or a refresh records them.",
      );
    }
    const { items, ...paging } = answer.page(answer.driftOf(plan), input, (drift) => drift, { noun: "events" });
    return answer.finish({ drift: items, ...paging });
  },
});

/** Updates the record to match the live calendars. */
export const stateRefreshOperation = defineOperation({
  name: "state_refresh",
  title: "Refresh the state",
  description: "Record the live side of declared events, clearing drift or rebuilding lost state. Changes no calendar.",
  writes: "changes",
  idempotent: true,
  supported: hasDeclaredCalendars,
  input: () => z.strictObject(zoneArgument()),
  output: () =>
    resultSchema({
      changed: z.boolean().describe("Whether the record changed"),
      recorded: z.number().describe("Events in the record"),
      drift: z.array(driftSchema()),
    }),
  async handler({ tz }, context) {
    const answer = new PlanAnswer(context, tz);
    const { changeRecord, recordsOf } = await import("./project-plan.js");
    return changeRecord(context.workspace, async (plan, save) => {
      const records = recordsOf(plan, ({ observed }) => observed);
      const changed = await save(records);
      answer.warnAll(plan.warnings);
      answer.reportUnreadable(plan);
      const recorded = records.flatMap(({ events }) => Object.keys(events)).length;
      return answer.finish({ changed, recorded, drift: answer.bounded(answer.driftOf(plan)) });
    });
  },
});
