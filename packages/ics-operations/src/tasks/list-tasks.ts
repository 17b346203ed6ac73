import { getTasks, type Task } from "ics-core";
import { cut, findTasks, listSome, quote } from "ics-core/internal";
import * as z from "zod";
import { pagingArguments, readArguments } from "../catalogue/arguments.js";
import { type CallContext, defineOperation } from "../catalogue/operation.js";
import { Answer } from "../results/answer.js";
import { pageFields, resultSchema } from "../results/envelope.js";
import { cutCategories } from "../results/event.js";
import { calendarsRead } from "../workspace/choose-calendars.js";
import { hasCalendars } from "../workspace/workspace.js";

export type ListedTask = z.infer<ReturnType<typeof taskSchema>>;

export function taskSchema() {
  const text = z.string().optional();
  const flag = z.literal(true).optional();
  return z.object({
    calendar_id: z.string(),
    uid: z.string(),
    title: z.string(),
    done: z.boolean(),
    due: text,
    start: text,
    overdue: flag,
    priority: z.number().optional().describe("1 is the highest"),
    description: text,
    description_truncated: flag,
    categories: z.array(z.string()).optional(),
    rrule: text,
    parent_uid: text,
    completed: text,
    cancelled: flag,
    problem: text.describe("What could not be read"),
    version: text.describe("For if_version"),
  });
}

/** The task with its texts cut to the limits. */
export function listedTask(task: Task, { workspace, limits }: CallContext): ListedTask {
  const { title, description = "", categories } = task;
  const { maxDescriptionChars } = workspace.config;
  return {
    ...task,
    title: cut(title, limits.textChars),
    ...(categories && { categories: cutCategories(categories, limits) }),
    ...(description.length > maxDescriptionChars && {
      description: cut(description, maxDescriptionChars),
      description_truncated: true,
    }),
  };
}

const MOST_NAMED = 3;

/** Lists to-dos. */
export const listTasksOperation = defineOperation({
  name: "list_tasks",
  title: "List tasks",
  description: "To-dos, by due time and priority. A repeating one shows once. They are not in get_events.",
  writes: "never",
  supported: hasCalendars,
  input: () =>
    z.strictObject({
      status: z.enum(["open", "done", "all"]).optional().describe("Default: open"),
      due_before: z.string().optional().describe("A date is included"),
      query: z.string().optional(),
      ...readArguments(),
      ...pagingArguments(),
    }),
  output: () => resultSchema({ tasks: z.array(taskSchema()), ...pageFields() }),
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const query = {
      status: input.status,
      dueBefore: input.due_before || undefined,
      query: input.query,
      ...answer.query,
    };
    // A bad argument fails before any download.
    getTasks([], query);
    const calendars = await answer.read(input.calendar_ids, undefined, "tasks");
    const { tasks, withProblem: unread } = answer.work(() => findTasks(calendars, query));
    for (const { calendar_id, title, problem } of unread.slice(0, MOST_NAMED))
      answer.warn(`${calendar_id}, task ${quote(title)}: ${problem}`);
    if (unread.length > MOST_NAMED) answer.warn(`${unread.length - MOST_NAMED} more tasks have a problem.`);
    const { items, ...paging } = answer.page(tasks, input, (task) => listedTask(task, context), { isPaidFor: true });
    return answer.finish({ tasks: items, ...paging });
  },
});

/** For a search that has found no event: names the open tasks that have its words. */
export async function warnOfMatchingTasks(
  query: string,
  calendarIds: readonly string[] | undefined,
  answer: Answer,
  { workspace, nowMs }: CallContext,
): Promise<void> {
  const calendars = calendarsRead(await workspace.read(calendarIds, { holding: "tasks", nowMs, call: answer }));
  const titles = getTasks(calendars, { ...answer.query, query, onError: () => {} }).map(({ title }) => quote(title));
  if (titles.length > 0)
    answer.warn(`No event matches, but these tasks do: ${listSome(titles, MOST_NAMED)}. See list_tasks ("ics tasks").`);
}
