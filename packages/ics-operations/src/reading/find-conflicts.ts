import { findConflicts } from "ics-core";
import * as z from "zod";
import { pagingArguments, readArguments, windowArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema, slotSchema, windowSchema } from "../results/envelope.js";
import { eventSchema, withTextCut } from "../results/event.js";
import { fitting } from "../results/paging.js";
import { hasCalendars } from "../workspace/workspace.js";

/** Finds the times at which the user is double-booked. */
export const findConflictsOperation = defineOperation({
  name: "find_conflicts",
  title: "Find conflicts",
  description: "Overlapping busy events in a window (default: 7 days).",
  writes: "never",
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      ...windowArguments(),
      include_all_day: z.boolean().optional(),
      include_free: z.boolean().optional(),
      ...readArguments(),
      ...pagingArguments(),
    }),
  output: () =>
    resultSchema({
      window: windowSchema(),
      conflicts: z.array(slotSchema().extend({ events: z.array(eventSchema()), events_total: z.number().optional() })),
      ...pageFields(),
    }),
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const window = answer.window(input);
    const calendars = await answer.read(input.calendar_ids, window);
    const query = {
      ...answer.within(window),
      includeAllDay: input.include_all_day,
      includeFree: input.include_free,
    };
    const conflicts = answer.work(() => findConflicts(calendars, query));
    const { maxDescriptionChars } = context.workspace.config;
    const { items, ...paging } = answer.page(conflicts, input, (conflict) => {
      const json = conflict.toJSON();
      const all = json.events.map((event) => withTextCut(event, maxDescriptionChars, context));
      const events = fitting(all, answer.limits.listBytes);
      return events.length < all.length ? { ...json, events, events_total: all.length } : { ...json, events };
    });
    return answer.finish({ window: answer.bounds(window), conflicts: items, ...paging });
  },
});
