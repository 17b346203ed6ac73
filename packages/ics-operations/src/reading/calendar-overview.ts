import { namedZone, summarizeCalendar } from "ics-core/internal";
import * as z from "zod";
import { pagingArguments, readArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema } from "../results/envelope.js";
import { fitting } from "../results/paging.js";
import { hasCalendars } from "../workspace/workspace.js";

/** What is in each calendar, and what had to be skipped or guessed. */
export const calendarOverviewOperation = defineOperation({
  name: "calendar_overview",
  title: "Calendar overview",
  description: "Per calendar: counts, date span, zones, and problems (what was skipped or guessed).",
  writes: "never",
  supported: hasCalendars,
  input: () => z.strictObject({ ...readArguments(), ...pagingArguments() }),
  output: () =>
    resultSchema({
      calendars: z.array(
        z.object({
          id: z.string(),
          name: z.string().optional(),
          events: z.number(),
          series: z.number(),
          first: z.string().optional(),
          last: z.string().optional(),
          endless: z.boolean(),
          zones: z.array(z.string()),
          problems: z.array(
            z.object({ line: z.number(), uid: z.string().optional(), code: z.string(), reason: z.string() }),
          ),
          problems_total: z.number(),
        }),
      ),
      ...pageFields(),
    }),
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const zone = namedZone(answer.query.timeZone);
    const { items, ...paging } = answer.page(await answer.read(input.calendar_ids), input, (calendar) => {
      const problems = [...calendar.problems];
      return {
        id: calendar.id,
        name: calendar.name,
        ...summarizeCalendar(calendar, zone),
        problems: fitting(problems, answer.limits.problemsBytes),
        problems_total: problems.length,
      };
    });
    return answer.finish({ calendars: items, ...paging });
  },
});
