import { getOccurrences } from "ics-core";
import * as z from "zod";
import { pagingArguments, readArguments, windowArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { readView, viewArgument } from "../declared/declared-reads.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema, windowSchema } from "../results/envelope.js";
import { eventListSchema, listArguments, presenterFor, warnOfUnknownAnswers } from "../results/event.js";
import { hasCalendars } from "../workspace/workspace.js";

/** Lists the occurrences in a window. */
export const getEventsOperation = defineOperation({
  name: "get_events",
  title: "Get events",
  description: "Events in a window (default: 7 days from today), sorted, series expanded. All-day end = last day.",
  writes: "never",
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      ...windowArguments(),
      ...listArguments(),
      ...readArguments(),
      ...viewArgument(),
      ...pagingArguments(),
    }),
  output: () => resultSchema({ window: windowSchema(), events: eventListSchema(), ...pageFields() }),
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const window = answer.window(input);
    const calendars = await readView(input, answer, context, window);
    const occurrences = answer.work(() =>
      getOccurrences(calendars, { ...answer.within(window), response: input.response }),
    );
    if (input.response) warnOfUnknownAnswers(calendars, answer);
    const { items, ...paging } = answer.page(occurrences, input, presenterFor(input, context));
    return answer.finish({ window: answer.bounds(window), events: items, ...paging });
  },
});

/** Gives what `get_events` does, for a host that draws it. */
export const showCalendarOperation = defineOperation({
  name: "show_calendar",
  title: "Show the calendar",
  description: "Draw a window for the user as a calendar they can edit.",
  writes: "never",
  isDrawn: true,
  supported: hasCalendars,
  input: () => z.strictObject({ ...windowArguments(), ...readArguments(), ...pagingArguments() }),
  output: () => getEventsOperation.output,
  handler: getEventsOperation.handler,
});
