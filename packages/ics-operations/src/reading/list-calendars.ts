import { addressesOf, countTasks, namedZone, optionsOf, summarizeCalendar } from "ics-core/internal";
import * as z from "zod";
import { pagingArguments, readArguments, zoneArgument } from "../catalogue/arguments.js";
import { defineOperation } from "../catalogue/operation.js";
import { isWritable, writesCopy } from "../commit/writable-calendar.js";
import { DEFAULT_WORKING_DAYS, DEFAULT_WORKING_HOURS, namesDays } from "../configuration/config.js";
import { listDeclared, listedDeclaredSchema } from "../declared/declared-reads.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema } from "../results/envelope.js";
import { fitting } from "../results/paging.js";
import {
  type ChosenCalendar,
  calendarsRead,
  isEmptySource,
  STATUSES,
  statusOf,
} from "../workspace/choose-calendars.js";
import { hasCalendars } from "../workspace/workspace.js";

type ListedCalendar = z.infer<ReturnType<typeof calendarSchema>>;

function calendarSchema() {
  return z.object({
    id: z.string(),
    name: z.string().optional(),
    description: z.string().optional(),
    kind: z.string(),
    writable: z.boolean(),
    writes_copy: z.literal(true).optional().describe("Without in_place, a change goes to FILE.new"),
    events_only: z.literal(true).optional().describe("It cannot hold tasks"),
    owner: z.string().describe('"me", or a name in people'),
    busy: z.enum(["always", "never"]).optional(),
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

/** Lists the calendars, other people's included. It succeeds even when none can be read, to show each one's status. */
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
      task_lists: z.array(calendarSchema().pick({ id: true, name: true, writable: true, owner: true })).optional(),
      declared: z.array(listedDeclaredSchema()).optional(),
      me: z.array(z.string()).optional().describe("My addresses"),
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
    const calendars: ChosenCalendar[] = [];
    const how = { everyone: true, nowMs, call: answer };
    const all = await workspace.choose(input.calendar_ids, { ...how, holding: "any" });
    // Task lists are not read, so that a failing one does not make the answer incomplete.
    const taskLists = all.filter(({ store }) => store?.only === "tasks");
    for (const chosen of await workspace.read(input.calendar_ids, how)) {
      if (chosen.isOfOtherKind || taskLists.some(({ id }) => id === chosen.id)) continue;
      if (isEmptySource(chosen)) answer.warn(`${chosen.id} holds no calendars.`);
      else calendars.push(chosen);
    }
    const listedTaskLists = taskLists.map((chosen) => {
      const { id, name, writable, owner } = listed(chosen, answer, context.readOnly);
      return { id, name, writable, owner };
    });
    answer.record(calendars);
    const declared = await listDeclared(workspace, input.calendar_ids, answer);
    const { items, ...paging } = answer.page(calendars, input, (chosen) => listed(chosen, answer, context.readOnly));
    const me = new Set(calendarsRead(calendars.filter(({ owner }) => !owner)).flatMap((it) => [...addressesOf(it)]));
    return answer.finish({
      calendars: items,
      ...paging,
      task_lists: taskLists.length > 0 ? answer.bounded(listedTaskLists) : undefined,
      declared,
      me: me.size > 0 ? [...me] : undefined,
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
  const writable = !readOnly && isWritable(chosen);
  return {
    id,
    name: store?.name ?? reading?.calendar.name,
    description: source.config.description,
    kind: chosen.kind,
    writable,
    ...(writable && writesCopy(source) && { writes_copy: true }),
    ...(store?.only === "events" && { events_only: true }),
    owner: owner?.name ?? "me",
    busy: reading ? optionsOf(reading.calendar).busy : source.config.busy,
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

/** Summarizes what is in each calendar, and what had to be skipped or guessed. */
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
          tasks: z.number().optional(),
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
    const { items, ...paging } = answer.page(
      await answer.read(input.calendar_ids, undefined, "any"),
      input,
      (calendar) => {
        const problems = [...calendar.problems];
        return {
          id: calendar.id,
          name: calendar.name,
          ...summarizeCalendar(calendar, zone, answer.query.onError),
          tasks: countTasks(calendar) || undefined,
          problems: fitting(problems, answer.limits.problemsBytes),
          problems_total: problems.length,
        };
      },
    );
    return answer.finish({ calendars: items, ...paging });
  },
});
