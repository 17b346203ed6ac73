import { findInvitations, hasEvent, icsError, mayHideInvitations, optionsOf } from "ics-core/internal";
import * as z from "zod";
import { readArguments, windowArguments } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { resultSchema, slotSchema, windowSchema } from "../results/envelope.js";
import { eventSchema, listedEvent } from "../results/event.js";
import { hasCalendars } from "../workspace/workspace.js";

const DEFAULT_DAYS = 365;
const ADD_ME = "Add your address to ics.yaml, as me: [you@example.com].";

/** Lists the invitations that the user has not answered. It is for the shell, and not in the catalogue. */
export const listInvitationsOperation = defineOperation({
  name: "list_invitations",
  title: "List invitations",
  description: "Unanswered invitations in a window (default: a year from now).",
  writes: "never",
  supported: hasCalendars,
  input: () => z.strictObject({ ...windowArguments(), ...readArguments() }),
  output: () =>
    resultSchema({
      window: windowSchema(),
      invitations: z.array(
        z.object({
          event: eventSchema().describe("The first unanswered occurrence"),
          count: z.number().describe("Unanswered occurrences in the window"),
          answer_with: z
            .object({ uid: z.string(), occurrence: z.string().optional(), calendar_id: z.string().optional() })
            .describe("What names it to respond_to_event"),
          conflicts: z.array(slotSchema().extend({ events: z.array(eventSchema()) })),
        }),
      ),
    }),
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const window = answer.window({ ...input, start: input.start || "now" }, { defaultDays: DEFAULT_DAYS });
    const calendars = await answer.read(input.calendar_ids, window);
    const query = answer.within(window);
    if (answer.errors.length === 0 && !calendars.some((calendar) => optionsOf(calendar).me?.length)) {
      throw icsError(
        "invalid_config",
        `ics does not know which guest is you, so it cannot find your invitations. ${ADD_ME}`,
      );
    }
    for (const calendar of answer.work(() => calendars.filter((one) => mayHideInvitations(one, query)))) {
      answer.warn(`${calendar.id} has meetings, but ics does not know which guest is you there. ${ADD_ME}`);
    }
    const found = answer.work(() => findInvitations(calendars, query));
    answer.allowToList(calendars, window);
    const invitations = found.map(({ occurrences, isSeries, conflicts }) =>
      answer.written(() => {
        const event = listedEvent(occurrences[0], context);
        const isElsewhereToo = calendars.filter((calendar) => hasEvent(calendar, event.uid)).length > 1;
        return {
          event: isSeries ? { ...event, rrule: occurrences[0].rrule } : event,
          count: occurrences.length,
          answer_with: {
            uid: event.ref ?? event.uid,
            occurrence: isSeries ? undefined : event.occurrence,
            calendar_id: isElsewhereToo ? event.calendar_id : undefined,
          },
          conflicts: conflicts.map((conflict) => ({
            ...conflict.toJSON(),
            events: conflict.events.map((one) => listedEvent(one, context)),
          })),
        };
      }),
    );
    return answer.finish({ window: answer.bounds(window), invitations });
  },
});
