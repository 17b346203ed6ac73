import * as z from "zod";
import { zoneArgument } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { resultSchema } from "../results/envelope.js";
import { resolveTime } from "../spoken-times/time-arguments.js";

/** Resolves a time argument to an exact time. It needs no calendar. */
export const resolveDatetimeOperation = defineOperation({
  name: "resolve_datetime",
  title: "Resolve a date or time",
  description:
    "The exact time and weekday of a value such as 'next monday', 'friday 14:00' or '+90m'. Never guess them.",
  writes: "never",
  input: () => z.strictObject({ value: z.string().min(1), ...zoneArgument() }),
  output: () =>
    resultSchema({
      resolved: z.string(),
      weekday: z.string(),
      end: z.string().optional(),
      assumed: z.array(z.string()),
    }),
  async handler({ value, tz }, context) {
    const answer = new Answer(context, tz);
    return answer.finish(await resolveTime(value, tz, context));
  },
});
