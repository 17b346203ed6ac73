import { icsError, invalidArgument } from "ics-core/internal";
import {
  type CallContext,
  planApplyOperation,
  planPreviewOperation,
  runOperation,
  stateDriftOperation,
  stateRefreshOperation,
} from "ics-operations";
import type { Command, Values } from "../../frame/command.js";
import { openContext, refuseChoiceOfCalendars } from "../../frame/context.js";
import {
  type Input,
  operationCommand,
  present,
  type Result,
  runSavingMessages,
} from "../../frame/operation-command.js";
import { askToConfirm, canPrompt } from "../../terminal/input.js";
import { WRITE_FLAGS } from "../edit/write-command.js";
import { applyText, driftText, planText, refreshText } from "./text.js";

export const planCommand = operationCommand({
  operation: planPreviewOperation,
  details: "It compares calendars/*.yaml, beside ics.yaml, with their targets, and changes nothing.",
  examples: ["ics plan", "ics plan --json"],
  prepare: refuseCalendarFlags,
  text: planText,
});

/** Shows the plan and asks the user to agree to it, unless `--yes` is given. */
async function agreedPlan(
  values: Values,
  context: CallContext,
): Promise<{ digest: string; unshownWarnings: string[] }> {
  const plan = await runOperation(planPreviewOperation, { tz: values.text("tz") }, context);
  const isJson = values.has("json");
  if (!isJson) await present(plan, values, planText);
  if (plan.total > 0 && !values.has("yes")) {
    // A plan that went into a pipe was not seen, so nobody can agree to it.
    if (isJson || !canPrompt() || !process.stdout.isTTY)
      throw invalidArgument("Nothing was applied. To apply without being asked, add --yes.");
    if (!(await askToConfirm("Apply this plan?"))) throw icsError("cancelled", "Cancelled. Nothing was changed.");
  }
  return { digest: plan.plan_digest, unshownWarnings: isJson ? (plan.warnings ?? []) : [] };
}

export const applyCommand: Command = {
  details: "It shows the plan and asks. A calendar file is changed in place.",
  flags: [
    { name: "yes", short: "y", help: "Do not ask" },
    { name: "digest", value: "DIGEST", help: "Apply the plan with this plan_digest, or fail if it is out of date" },
    ...WRITE_FLAGS.filter(({ name }) => name === "notify" || name === "save-message"),
  ],
  examples: ["ics apply", "ics apply --yes"],
  async run(values) {
    const input = refuseCalendarFlags(
      { tz: values.text("tz"), confirm: true, notify_attendees: values.has("notify") },
      values,
    );
    const context = await openContext(values);
    const given = values.text("digest");
    const { digest, unshownWarnings } =
      given === undefined ? await agreedPlan(values, context) : { digest: given, unshownWarnings: [] };
    const result = (await runSavingMessages(
      planApplyOperation,
      { ...input, plan_digest: digest },
      context,
      values,
    )) as Result<typeof planApplyOperation>;
    if (unshownWarnings.length > 0) result.warnings = [...unshownWarnings, ...(result.warnings ?? [])];
    return present(result, values, applyText);
  },
};

export const stateDriftCommand = operationCommand({
  operation: stateDriftOperation,
  details: "It compares the live events with what was last applied or refreshed, and changes nothing.",
  examples: ["ics state drift"],
  prepare: refuseCalendarFlags,
  text: driftText,
});

export const stateRefreshCommand = operationCommand({
  operation: stateRefreshOperation,
  details: "It changes no calendar and no YAML, so the next plan still leads back to what is declared.",
  examples: ["ics state refresh"],
  prepare: refuseCalendarFlags,
  text: refreshText,
});

function refuseCalendarFlags(input: Input, values: Values): Input {
  refuseChoiceOfCalendars(values, "covers every declared calendar");
  return input;
}
