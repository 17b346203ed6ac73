import * as z from "zod";
import { pagingArguments, zoneArgument } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { isWritable } from "../commit/writable-calendar.js";
import { DEFAULT_WORKING_DAYS, DEFAULT_WORKING_HOURS, namesDays } from "../configuration/config.js";
import { listDeclared, listedDeclaredSchema } from "../declared/declared-list.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema } from "../results/envelope.js";
import type { ChosenCalendar } from "../workspace/chosen-calendar.js";
import { isEmptySource, STATUSES, statusOf } from "../workspace/chosen-calendar.js";

type ListedCalendar = z.infer<ReturnType<typeof calendarSchema>>;

function calendarSchema() {
  return z.object({
    id: z.string(),
    name: z.string().optional(),
    description: z.string().optional(),
    kind: z.string(),
    writable: z.boolean(),
    owner: z.string().describe('"me", or a name in people'),
    status: z.enum(STATUSES),
    fetched_at: z.string().optional(),
  });
}

function personSchema() {
  return z.object({
    name: z.string(),
    calendars: z.array(z.string()),
    emails: z.array(z.string()),
    timezone: z.string().optional(),
    working_hours: z.string(),
    working_days: z.string().optional(),
  });
}

/** The calendars, other people's included. It answers even when none can be read, since it tells why. */
export const listCalendarsOperation = defineOperation({
  name: "list_calendars",
  title: "List calendars",
  description: "Start here: calendar ids and status, people, my working hours.",
  writes: "never",
  input: () =>
    z.strictObject({ calendar_ids: z.array(z.string()).optional(), ...zoneArgument(), ...pagingArguments() }),
  output: () =>
    resultSchema({
      calendars: z.array(calendarSchema()),
      ...pageFields(),
      declared: z.array(listedDeclaredSchema()).optional(),
      people: z.array(personSchema()),
      default_calendar: z.string().optional(),
      working_hours: z.string(),
      working_days: z.string().optional(),
      working_hours_timezone: z.string(),
    }),
  async handler(input, context) {
    const { workspace, nowMs } = context;
    const { config } = workspace;
    const answer = new Answer(context, input.tz);
    const allChosen: ChosenCalendar[] = [];
    for (const chosen of await workspace.read(input.calendar_ids, { everyone: true, nowMs })) {
      if (isEmptySource(chosen)) answer.warn(`${chosen.id} holds no calendars.`);
      else allChosen.push(chosen);
    }
    answer.record(allChosen);
    const declared = await listDeclared(workspace, input.calendar_ids, answer);
    const { items, ...paging } = answer.page(allChosen, input, (chosen) => listed(chosen, answer, context.readOnly));
    return answer.finish({
      calendars: items,
      ...paging,
      declared,
      people: config.people.map((person) => ({
        name: person.name,
        calendars: person.calendars,
        emails: person.emails,
        timezone: person.timezone,
        ...workingTime(person),
      })),
      default_calendar: config.defaultCalendar,
      ...workingTime(config),
      working_hours_timezone: config.timezone ?? answer.query.timeZone,
    });
  },
});

function listed(chosen: ChosenCalendar, answer: Answer, readOnly: boolean | undefined): ListedCalendar {
  const { id, source, store, reading, owner } = chosen;
  return {
    id,
    name: store?.name ?? reading?.calendar.name,
    description: source.config.description,
    kind: chosen.kind,
    writable: !readOnly && isWritable(chosen),
    owner: owner?.name ?? "me",
    status: statusOf(chosen),
    fetched_at: reading?.fetchedAt === undefined ? undefined : answer.time(reading.fetchedAt),
  };
}

function workingTime(of: { workingHours?: string | undefined; workingDays?: string | undefined }): {
  working_hours: string;
  working_days: string | undefined;
} {
  const hours = of.workingHours ?? DEFAULT_WORKING_HOURS;
  return {
    working_hours: hours,
    working_days: of.workingDays ?? (namesDays(hours) ? undefined : DEFAULT_WORKING_DAYS),
  };
}
