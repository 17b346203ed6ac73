import { findMeetingTime } from "ics-core";
import * as z from "zod";
import { pagingArguments, readArguments, wholeNumber, windowArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema, slotSchema, windowSchema } from "../results/envelope.js";
import { fitting } from "../results/paging.js";
import { hasCalendars } from "../workspace/workspace.js";
import { inviteesOf, readParticipants, searchAmong } from "./participants.js";

const DEFAULT_SLOTS = 5;

const obstacleSchema = () => z.enum(["busy", "outside_hours"]);

function meetingSlotSchema() {
  const local = z.object({
    name: z.string(),
    timezone: z.string(),
    start: z.string(),
    end: z.string(),
    weekday: z.string(),
    optional: z.literal(true).optional(),
    unavailable: obstacleSchema().optional(),
  });
  return slotSchema().extend({ local: z.array(local) });
}

/** Finds the times at which several people can meet. */
export const findMeetingTimeOperation = defineOperation({
  name: "find_meeting_time",
  title: "Find a meeting time",
  description: "Best times for me and people from list_calendars, each in their own zone and hours (default: 7 days).",
  writes: "never",
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      people: z.array(z.string()).optional(),
      optional_people: z.array(z.string()).optional(),
      zones: z.array(z.string()).optional().describe("Guests known only by zone"),
      guest_hours: z.string().optional().describe("Theirs; default 09:00-17:00"),
      include_me: z.boolean().default(true),
      ...windowArguments(),
      duration_minutes: wholeNumber(1).default(30),
      buffer_minutes: wholeNumber(0).optional(),
      min_notice_minutes: wholeNumber(0).optional(),
      step_minutes: wholeNumber(1).default(15),
      ...readArguments(),
      ...pagingArguments(),
    }),
  output: () =>
    resultSchema({
      window: windowSchema(),
      duration_minutes: z.number(),
      slots: z.array(meetingSlotSchema()).describe("Best first"),
      ...pageFields(),
      reason: z.string().optional(),
      near_misses: z
        .array(
          meetingSlotSchema().extend({ blocked_by: z.array(z.object({ name: z.string(), reason: obstacleSchema() })) }),
        )
        .optional(),
    }),
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const window = answer.window(input, { maxYears: 1 });
    const participants = await readParticipants(inviteesOf(input, context.workspace.config), window, answer, context);
    const query = {
      ...answer.within(window),
      durationMinutes: input.duration_minutes,
      bufferMinutes: input.buffer_minutes,
      minNoticeMinutes: input.min_notice_minutes,
      stepMinutes: input.step_minutes,
    };
    const { slots, nearMisses, reason } = searchAmong(participants, () =>
      answer.work(() => findMeetingTime(participants, query)),
    );
    const bounded = <Item>(items: Item[]): Item[] => fitting(items, answer.limits.meetingSlotsBytes);
    // A slot grows with the number of people, so fewer than the default may fit in a result.
    const limit = input.limit ?? bounded(slots.slice(0, DEFAULT_SLOTS)).length;
    const { items, ...paging } = answer.page(slots, { limit, cursor: input.cursor }, (slot) => slot.toJSON());
    return answer.finish({
      window: answer.bounds(window),
      duration_minutes: input.duration_minutes,
      slots: items,
      ...paging,
      reason,
      near_misses: slots.length === 0 ? bounded(nearMisses).map((miss) => miss.toJSON()) : undefined,
    });
  },
});
