import { addressesOf, cut, REPORT_GROUPS, reportTime } from "ics-core/internal";
import * as z from "zod";
import { pagingArguments, readArguments, windowArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema, windowSchema } from "../results/envelope.js";
import { hasCalendars } from "../workspace/workspace.js";

/** Rows come largest first, so a model seldom needs more than these. */
const AGENT_ROWS = 25;

/** Adds up where the busy time of a window goes. */
export const timeReportOperation = defineOperation({
  name: "time_report",
  title: "Time report",
  description: "Where my busy time goes, largest first: use it for 'how much' and 'whom most', not get_events.",
  writes: "never",
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      ...windowArguments(),
      group_by: z.enum(REPORT_GROUPS).default("calendar"),
      query: z.string().optional(),
      ...readArguments(),
      ...pagingArguments(),
    }),
  output: () =>
    resultSchema({
      window: windowSchema(),
      group_by: z.enum(REPORT_GROUPS),
      rows: z.array(z.object({ key: z.string(), name: z.string().optional(), minutes: z.number(), count: z.number() })),
      total_minutes: z.number().describe("Overlapping time counts once"),
      ...pageFields(),
    }),
  async handler(input, context) {
    const { group_by: groupBy, query } = input;
    const answer = new Answer(context, input.tz);
    const window = answer.window(input);
    const calendars = await answer.read(input.calendar_ids, window);
    const { rows, totalMinutes } = answer.work(() =>
      reportTime(calendars, { ...answer.within(window), groupBy, query }),
    );
    if (["attendee", "domain"].includes(groupBy) && calendars.every((calendar) => addressesOf(calendar).size === 0))
      answer.warn("Your own address is among the rows. To leave it out, set `me` in the configuration.");
    const { textChars, nameChars, pageItems } = answer.limits;
    const { items, ...paging } = answer.page(
      rows,
      input,
      (row) => ({ ...row, key: cut(row.key, textChars), name: row.name && cut(row.name, nameChars) }),
      { noun: "rows", maxItems: pageItems === Infinity || groupBy === "week" ? pageItems : AGENT_ROWS },
    );
    return answer.finish({
      window: answer.bounds(window),
      group_by: groupBy,
      rows: items,
      total_minutes: totalMinutes,
      ...paging,
    });
  },
});
