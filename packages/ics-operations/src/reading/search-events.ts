import { type Calendar, type SearchQuery, searchEvents } from "ics-core";
import { invalidArgument, isOverBudget, quote, searchWindow } from "ics-core/internal";
import * as z from "zod";
import { pagingArguments, readArguments, windowArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema, windowSchema } from "../results/envelope.js";
import { eventListSchema, listArguments, presenterFor, warnOfUnknownAnswers } from "../results/event.js";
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
      query: z.string().optional().describe("Words in title, description or location, not guests"),
      regex: z.string().optional().describe("RE2, ignoring case"),
      attendee: z.string().optional().describe("Part of a name or address"),
      location: z.string().optional(),
      include_cancelled: z.boolean().optional(),
      series: z.boolean().optional().describe("One row a series, over all time"),
      ...listArguments(),
      ...windowArguments(),
      ...readArguments(),
      ...pagingArguments(),
    }),
  output: () => resultSchema({ window: windowSchema().optional(), events: eventListSchema(), ...pageFields() }),
  async handler(input, context) {
    const { query, regex, attendee, location, response, series, days } = input;
    const [start, end] = [input.start || undefined, input.end || undefined];
    if (![query, regex, attendee, location, response].some((term) => term?.trim())) {
      throw invalidArgument("Say what to search for: one or more of query, regex, attendee, location and response.");
    }
    const answer = new Answer(context, input.tz);
    const includeCancelled = input.include_cancelled;
    const search = {
      query,
      regex,
      attendee,
      location,
      response,
      series,
      includeCancelled,
      start,
      end,
      days,
      ...answer.query,
    };
    const window = searchWindow(search);
    const calendars = await answer.read(input.calendar_ids, window);
    const found = answer.work(() => searchEvents(calendars, search));
    if (found.length === 0 && query?.trim() && !attendee) warnOfMatchingGuests(calendars, search, answer);
    if (found.length === 0 && query?.trim() && !regex && !attendee && !location && !response)
      await warnOfMatchingTasks(query, input.calendar_ids, answer, context);
    answer.allowToList(calendars, window);
    if (response) warnOfUnknownAnswers(calendars, answer);
    const present = presenterFor(input, context);
    const { items, ...paging } = answer.page(found, input, (occurrence) => {
      const event = present(occurrence);
      return series && occurrence.rrule ? { ...event, rrule: occurrence.rrule } : event;
    });
    const isAllTime = series && (start ?? end ?? days) === undefined;
    return answer.finish({ window: isAllTime ? undefined : answer.bounds(window), events: items, ...paging });
  },
});

const MOST_TRIED_WORDS = 5;

/** For a search that has found nothing: says so when the query, or a word of it, is the name of a guest. */
function warnOfMatchingGuests(calendars: readonly Calendar[], search: SearchQuery, answer: Answer): void {
  const words = (search.query ?? "").trim().split(/\s+/);
  const tries = [words.join(" "), ...words.slice(0, MOST_TRIED_WORDS).filter((word) => word.length > 2)];
  for (const attendee of new Set(tries)) {
    const query = words.filter((word) => !attendee.split(" ").includes(word)).join(" ");
    let count: number;
    try {
      count = answer.work(() => searchEvents(calendars, { ...search, query, attendee, onError: () => {} })).length;
    } catch (error) {
      // The hint is not worth the failure of a search that has been answered.
      if (isOverBudget(error)) return;
      throw error;
    }
    if (count === 0) continue;
    const rest = query === "" ? "" : ` and query ${quote(query)}`;
    answer.warn(`The query does not search guests. With attendee ${quote(attendee)}${rest}, ${count} would match.`);
    return;
  }
}
