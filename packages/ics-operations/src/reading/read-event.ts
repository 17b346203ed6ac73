import { type Calendar, type EventDetailsJson, getEvent, getNextOccurrences, IcsError } from "ics-core";
import { cut, findEvent, hasEvent, icsError } from "ics-core/internal";
import * as z from "zod";
import { pagingArguments, readArguments, wholeNumber } from "../catalogue/arguments.js";
import { type CallContext, defineOperation } from "../catalogue/operation.js";
import { readView, viewArgument } from "../declared/declared-reads.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema } from "../results/envelope.js";
import { eventSchema, listedEvent, withTextCut } from "../results/event.js";
import { fitting, jsonBytes } from "../results/paging.js";
import { hasCalendars } from "../workspace/workspace.js";

function detailsSchema() {
  const text = z.string().optional();
  return eventSchema().extend({
    url: text,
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

/** Reads one event or series in full. */
export const readEventOperation = defineOperation({
  name: "read_event",
  title: "Read an event",
  description: "One event or series in full: description, attendees, alarms, rule, exceptions, version.",
  writes: "never",
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      uid: z.string().min(1),
      occurrence: z.string().optional(),
      ...readArguments(),
      ...viewArgument(),
    }),
  output: () => resultSchema({ event: detailsSchema() }),
  async handler({ uid, occurrence, tz, ...which }, context) {
    const answer = new Answer(context, tz);
    const calendars = await readView(which, answer, context);
    const event = lookUpEvent(answer, calendars, uid, () =>
      getEvent(calendars, { uid, occurrence: occurrence || undefined, ...answer.query }),
    );
    const others = calendars.filter((calendar) => calendar.id !== event.calendar_id && hasEvent(calendar, uid));
    if (others.length > 0) {
      answer.warn(`This uid is also in ${others.map(({ id }) => id).join(", ")}. Name a calendar to read its copy.`);
    }
    return answer.finish({ event: answer.written(() => withinLimits(event, answer, context)) });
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

/** Lists the next occurrences of one event. */
export const nextOccurrencesOperation = defineOperation({
  name: "next_occurrences",
  title: "Next occurrences",
  description: "The next instances of an event or series from start (default: now).",
  writes: "never",
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      uid: z.string().min(1),
      count: wholeNumber(1).default(5),
      start: z.string().optional(),
      ...readArguments(),
      ...pagingArguments(),
    }),
  output: () => resultSchema({ events: z.array(eventSchema()), ...pageFields() }),
  async handler(input, context) {
    const { uid, count } = input;
    const start = input.start || undefined;
    const answer = new Answer(context, input.tz);
    const calendars = await answer.read(input.calendar_ids);
    const next = lookUpEvent(answer, calendars, uid, () =>
      getNextOccurrences(calendars, { uid, count, start, ...answer.query }),
    );
    const { items, ...paging } = answer.page(next, input, (occurrence) => listedEvent(occurrence, context));
    return answer.finish({ events: items, ...paging });
  },
});

/**
 * Runs a lookup by uid, and warns of what was skipped or guessed in that event. When it finds nothing, the error says
 * if the event is there but broken, or may be in a calendar that was unreadable.
 */
function lookUpEvent<Found>(answer: Answer, calendars: readonly Calendar[], uid: string, lookUp: () => Found): Found {
  const holder = calendars.find((calendar) => hasEvent(calendar, uid));
  const [problem] = answer.warnOfEvent(calendars, holder ? findEvent([holder], { uid }).main.uid : uid);
  try {
    return answer.work(lookUp);
  } catch (error) {
    if (!(error instanceof IcsError) || error.code !== "not_found") throw error;
    const [unread] = answer.errors;
    if (unread) {
      const message = `${error.message} It may be in "${unread.calendar_id}", which was not read in full: ${unread.message}`;
      throw icsError("not_found", message, { class: unread.class });
    }
    throw problem ? icsError("not_found", `That event is broken. Mend it in its calendar. ${problem}`) : error;
  }
}
