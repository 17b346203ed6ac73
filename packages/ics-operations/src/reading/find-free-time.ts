import { findFreeTime } from "ics-core";
import { explainNoFreeTime, parseWorkingTime } from "ics-core/internal";
import * as z from "zod";
import { pagingArguments, readArguments, wholeNumber, windowArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { namesDays } from "../configuration/config.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema, slotSchema, windowSchema } from "../results/envelope.js";
import { hasCalendars } from "../workspace/workspace.js";

/** Finds the user's free time. */
export const findFreeTimeOperation = defineOperation({
  name: "find_free_time",
  title: "Find free time",
  description: "Maximal free blocks in my working hours (default: 7 days). Unreliable unless complete is true.",
  writes: "never",
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      ...windowArguments(),
      duration_minutes: wholeNumber(1).default(30),
      working_hours: z.string().optional().describe("09:00-12:00,13:00-17:00"),
      working_days: z.string().optional().describe("mon-fri"),
      buffer_minutes: wholeNumber(0).optional(),
      min_notice_minutes: wholeNumber(0).optional(),
      step_minutes: wholeNumber(1).optional().describe("Give each start on this grid"),
      include_travel: z.boolean().optional(),
      ...readArguments(),
      ...pagingArguments(),
    }),
  output: () =>
    resultSchema({
      window: windowSchema(),
      duration_minutes: z.number(),
      slots: z.array(slotSchema()),
      ...pageFields(),
      reason: z.string().optional(),
      next_slot: slotSchema().optional(),
    }),
  async handler(input, context) {
    const { config } = context.workspace;
    const answer = new Answer(context, input.tz);
    const window = answer.window(input, { maxYears: 1 });
    const askedHours = input.working_hours || undefined;
    const query = {
      ...answer.within(window),
      durationMinutes: input.duration_minutes,
      bufferMinutes: input.buffer_minutes,
      minNoticeMinutes: input.min_notice_minutes,
      stepMinutes: input.step_minutes,
      includeTravel: input.include_travel,
      workingHours: askedHours ?? config.workingHours,
      // Asking for "sat 10:00-12:00" overrules the configured days.
      workingDays: input.working_days || (askedHours && namesDays(askedHours) ? undefined : config.workingDays),
      workingHoursZone: askedHours ? undefined : config.timezone,
    };
    parseWorkingTime(query.workingHours, query.workingDays);
    const calendars = await answer.read(input.calendar_ids, window);
    const slots = answer.work(() => findFreeTime(calendars, query));
    const why = slots.length === 0 ? answer.work(() => explainNoFreeTime(calendars, query)) : undefined;
    if (why?.nextSlot) answer.warnOfProblems(calendars, why.nextSlot);
    const { items, ...paging } = answer.page(slots, input, (slot) => slot.toJSON());
    return answer.finish({
      window: answer.bounds(window),
      duration_minutes: input.duration_minutes,
      slots: items,
      ...paging,
      reason: why?.reason,
      next_slot: why?.nextSlot?.toJSON(),
    });
  },
});
