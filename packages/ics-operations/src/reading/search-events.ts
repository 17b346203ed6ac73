import { searchEvents } from "ics-core";
import { invalidArgument, searchWindow } from "ics-core/internal";
import * as z from "zod";
import { pagingArguments, readArguments, windowArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema, windowSchema } from "../results/envelope.js";
import { eventSchema, listedEvent } from "../results/event.js";
import { warnOfMatchingTasks } from "../tasks/list-tasks.js";
import { hasCalendars } from "../workspace/workspace.js";

/** Searches events by their words, people or place. */
export const searchEventsOperation = defineOperation({
  name: "search_events",
  title: "Search events",
  description: "Events matching all given of query, regex, attendee, location. Default window: -30 days to +1 year.",
  writes: "never",
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      query: z.string().optional().describe("Words in title, description or location"),
      regex: z.string().optional().describe("RE2, ignoring case"),
      attendee: z.string().optional(),
      location: z.string().optional(),
      include_cancelled: z.boolean().optional(),
      series: z.boolean().optional().describe("One row a series, over all time"),
      ...windowArguments(),
      ...readArguments(),
      ...pagingArguments(),
    }),
  output: () => resultSchema({ window: windowSchema().optional(), events: z.array(eventSchema()), ...pageFields() }),
  async handler(input, context) {
    const { query, regex, attendee, location, series, days } = input;
    const [start, end] = [input.start || undefined, input.end || undefined];
    if (![query, regex, attendee, location].some((term) => term?.trim())) {
      throw invalidArgument("Say what to search for: one or more of query, regex, attendee and location.");
    }
    const answer = new Answer(context, input.tz);
    const includeCancelled = input.include_cancelled;
    const search = { query, regex, attendee, location, series, includeCancelled, start, end, days, ...answer.query };
    const window = searchWindow(search);
    const calendars = await answer.read(input.calendar_ids, window);
    const found = answer.work(() => searchEvents(calendars, search));
    if (found.length === 0 && query?.trim() && !regex && !attendee && !location)
      await warnOfMatchingTasks(query, input.calendar_ids, answer, context);
    answer.allowToList(calendars, window);
    const { items, ...paging } = answer.page(found, input, (occurrence) => {
      const event = listedEvent(occurrence, context);
      return series && occurrence.rrule ? { ...event, rrule: occurrence.rrule } : event;
    });
    const isAllTime = series && (start ?? end ?? days) === undefined;
    return answer.finish({ window: isAllTime ? undefined : answer.bounds(window), events: items, ...paging });
  },
});
