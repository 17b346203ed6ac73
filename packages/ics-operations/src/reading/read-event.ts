import { type EventDetailsJson, getEvent } from "ics-core";
import { cut, hasEvent } from "ics-core/internal";
import * as z from "zod";
import { readArguments } from "../catalogue/arguments.js";
import { type CallContext, defineOperation } from "../catalogue/operation.js";
import { readView, viewArgument } from "../declared/view.js";
import { Answer } from "../results/answer.js";
import { resultSchema } from "../results/envelope.js";
import { eventSchema, withTextCut } from "../results/event.js";
import { fitting, jsonBytes } from "../results/paging.js";
import { hasCalendars } from "../workspace/workspace.js";
import { lookUpEvent } from "./event-lookup.js";

function detailsSchema() {
  const text = z.string().optional();
  return eventSchema().extend({
    url: text,
    categories: z.array(z.string()).optional(),
    alarms: z
      .array(z.object({ action: z.string(), trigger: z.string(), minutes_before: z.number().optional() }))
      .optional(),
    extra_dates: z.array(z.string()).optional(),
    exceptions: z
      .array(
        z.object({
          occurrence: z.string(),
          kind: z.enum(["excluded", "cancelled", "changed"]),
          following: z.literal(true).optional(),
          title: text,
          start: text,
          end: text,
        }),
      )
      .optional(),
    as_written: z.object({ start: z.string(), end: text, duration: text, timezone: text }),
    sequence: z.number(),
    version: z.string(),
  });
}

/** Everything about one event or series. */
export const readEventOperation = defineOperation({
  name: "read_event",
  title: "Read an event",
  description: "One event or series in full: description, attendees, alarms, rule, exceptions, version.",
  writes: "never",
  supported: hasCalendars,
  input: () => z.strictObject({ uid: z.string().min(1), ...readArguments(), ...viewArgument() }),
  output: () => resultSchema({ event: detailsSchema() }),
  async handler({ uid, tz, ...which }, context) {
    const answer = new Answer(context, tz);
    const calendars = await readView(which, answer, context);
    const event = lookUpEvent(answer, calendars, uid, () =>
      getEvent(calendars, { uid, timeZone: answer.query.timeZone }),
    );
    const others = calendars.filter((calendar) => calendar.id !== event.calendar_id && hasEvent(calendar, uid));
    if (others.length > 0) {
      answer.warn(`This uid is also in ${others.map(({ id }) => id).join(", ")}. Name a calendar to read its copy.`);
    }
    return answer.finish({ event: withinLimits(event, answer, context) });
  },
});

function withinLimits(whole: EventDetailsJson, answer: Answer, context: CallContext): EventDetailsJson {
  const { descriptionBytes, detailListBytes, nameChars } = context.limits;
  const description = whole.description ?? "";
  let fittingChars = descriptionBytes;
  while (jsonBytes(description.slice(0, fittingChars)) > descriptionBytes) fittingChars -= 500;
  let event = withTextCut(whole, Math.max(fittingChars, context.workspace.config.maxDescriptionChars), context);
  if (whole.categories) event = { ...event, categories: whole.categories.map((name) => cut(name, nameChars)) };
  for (const key of ["attendees", "categories", "exceptions", "extra_dates"] as const) {
    const all: unknown[] = event[key] ?? [];
    const count = fitting(all, detailListBytes).length;
    if (count === all.length) continue;
    // A long series' latest exceptions are the ones that still matter.
    const isFirst = key === "attendees" || key === "categories";
    event = { ...event, [key]: isFirst ? all.slice(0, count) : all.slice(-count) };
    answer.warn(`${key} is cut to the ${isFirst ? "first" : "last"} ${count} of ${all.length}.`);
  }
  return event;
}
