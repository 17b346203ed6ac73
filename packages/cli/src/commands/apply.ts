import { IcsError } from "ics-core";
import { invalidArgument } from "ics-core/internal";
import { type CallContext, planApplyOperation, planPreviewOperation, runOperation } from "ics-operations";
import type { Command, Values } from "../frame/command.js";
import { openContext } from "../frame/context.js";
import { present } from "../frame/present.js";
import { wholeProject } from "../frame/whole-project.js";
import { askToConfirm, canPrompt } from "../terminal/prompt.js";

/** Shows the plan and has it agreed to. */
async function agreedPlan(values: Values, context: CallContext): Promise<{ digest: string; unshown: string[] }> {
  const plan = await runOperation(planPreviewOperation, { tz: values.text("tz") }, context);
  const isJson = values.has("json");
  if (!isJson) await present(plan, values, () => import("../text/plan.js"));
  if (plan.total > 0 && !values.has("yes")) {
    // A plan that went into a pipe was not seen, so nobody can agree to it.
    if (isJson || !canPrompt() || !process.stdout.isTTY)
      throw invalidArgument("Nothing was applied. To apply without being asked, add --yes.");
    if (!(await askToConfirm("Apply this plan?"))) throw new IcsError("cancelled", "Cancelled. Nothing was changed.");
  }
  return { digest: plan.plan_digest, unshown: isJson ? (plan.warnings ?? []) : [] };
}

export const command: Command = {
  details: "It shows the plan and asks. A calendar file is changed in place.",
  flags: [
    { name: "yes", short: "y", help: "Do not ask" },
    { name: "digest", value: "DIGEST", help: "Apply the plan with this plan_digest, or fail if it is out of date" },
    { name: "notify", help: "Let the server mail the attendees" },
  ],
  examples: ["ics apply", "ics apply --yes"],
  async run(values) {
    const input = wholeProject(
      { tz: values.text("tz"), confirm: true, notify_attendees: values.has("notify") },
      values,
    );
    const context = await openContext(values);
    const given = values.text("digest");
    const { digest, unshown } =
      given === undefined ? await agreedPlan(values, context) : { digest: given, unshown: [] };
    const result = await runOperation(planApplyOperation, { ...input, plan_digest: digest }, context);
    if (unshown.length > 0) result.warnings = [...unshown, ...(result.warnings ?? [])];
    return present(result, values, () => import("../text/apply.js"));
  },
};
