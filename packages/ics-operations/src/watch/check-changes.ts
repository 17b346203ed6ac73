import { CHANGE_KINDS, invalidArgument } from "ics-core/internal";
import * as z from "zod";
import { readArguments, wholeNumber } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { ID_PATTERN, ID_RULE } from "../configuration/config.js";
import { resultSchema, windowSchema } from "../results/envelope.js";
import { hasCalendars } from "../workspace/workspace.js";
import type { Deliver } from "./run-watch.js";

function changeSchema() {
  const text = z.string().optional();
  return z.object({
    kind: z.enum(CHANGE_KINDS),
    calendar_id: z.string(),
    uid: z.string(),
    title: z.string(),
    weekday: z.string(),
    start: z.string(),
    end: z.string().describe("All-day: the last day"),
    all_day: z.boolean(),
    old_start: text,
    old_end: text,
    occurrence: text,
    location: text,
    rrule: text,
  });
}

/**
 * Defines `check_changes` for a caller that passes the news on. When `deliver` rejects, the call rejects too and
 * records nothing.
 */
export function deliveringChanges(deliver?: Deliver) {
  return defineOperation({
    name: "check_changes",
    title: "Check for changes",
    description:
      "What changed in the next days since this watch's last recorded run; the first is a silent baseline. " +
      "If notify is true, pass on message.",
    input: () =>
      z.strictObject({
        name: z.string().default("default").describe("Each watch has its own memory"),
        days: wholeNumber(1).default(7),
        kinds: z.array(z.enum(CHANGE_KINDS)).optional().describe("Default: new"),
        record: z.boolean().optional().describe("Remember this run, so news comes once"),
        reset: z.boolean().optional().describe("With record: start afresh"),
        ...readArguments(),
      }),
    output: () =>
      resultSchema({
        name: z.string(),
        window: windowSchema(),
        notify: z.boolean(),
        message: z.string(),
        changes: z.array(changeSchema()),
        total: z.number(),
        baselines: z.array(z.string()).describe("Calendars without an earlier run"),
      }),
    writes: "optional",
    writingArguments: ["record", "reset"],
    supported: hasCalendars,
    async handler({ name, days, kinds, record = false, reset = false, calendar_ids: calendarIds, tz }, context) {
      // The name is used as the name of a folder.
      if (!ID_PATTERN.test(name))
        throw invalidArgument((nameOf) => `${nameOf("name")} ${ID_RULE} It may have up to 64 of them.`);
      if (reset && !record) throw invalidArgument("reset changes what is recorded, so it needs record: true.");
      const { WatchRun } = await import("./run-watch.js");
      const request = { name, days, kinds: kinds?.length ? kinds : (["new"] as const), record, reset, calendarIds, tz };
      return new WatchRun(request, context).run(deliver);
    },
  });
}

export const checkChangesOperation = deliveringChanges();
