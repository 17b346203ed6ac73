import { type Calendar, createTask, deleteTask, type TaskEditResult, type TaskFields, updateTask } from "ics-core";
import { checkParent, countSubtasks, getTask, hasTask, icsError, namedZone, quote } from "ics-core/internal";
import * as z from "zod";
import { type ArgumentsOf, wholeNumber } from "../catalogue/arguments.js";
import { type CallContext, defineOperation } from "../catalogue/operation.js";
import { hasWritableCalendars } from "../commit/writable-calendar.js";
import { quoteId } from "../configuration/config.js";
import { Answer } from "../results/answer.js";
import { resultSchema } from "../results/envelope.js";
import { fieldArguments, type WriteArguments, writeArguments } from "../writing/arguments.js";
import { chooseDestination, chooseHolder, type Destination } from "../writing/choose-calendar.js";
import { describeItemWrite, type ItemWrite, writeItem } from "../writing/write-item.js";
import { itemWriteFields, optionalPart } from "../writing/write-result.js";
import { type ListedTask, listedTask, taskSchema } from "./list-tasks.js";

/** What every write to a task gives. */
export type TaskWriteResult = z.input<ReturnType<typeof taskWriteSchema>>;

function taskWriteSchema() {
  return resultSchema({
    ...itemWriteFields(),
    task: taskSchema().optional(),
    deleted: z.object({ uid: z.string(), title: z.string() }).optional(),
  });
}

function taskArguments() {
  const { title, description, categories, rrule, reminder_minutes } = fieldArguments();
  return {
    title,
    due: z.string().optional().describe("A date or a time"),
    start: z.string().optional(),
    priority: wholeNumber(0).max(9).optional().describe("1 is highest; 0 none"),
    ...{ description, categories, rrule },
    parent_uid: z.string().optional(),
    reminder_minutes,
  };
}

function taskWriteArguments() {
  const { notify_attendees: _notify, ...write } = writeArguments();
  return { ...write, if_version: z.string().optional() };
}

function fieldsOf(input: ArgumentsOf<typeof taskArguments>): TaskFields {
  const { title, due, start, priority, description, categories, rrule } = input;
  const fields = { title, due, start, priority, description, categories, rrule };
  return { ...fields, parentUid: input.parent_uid, reminderMinutes: input.reminder_minutes };
}

/** The whole calendar. On a server, an edit sees only the one task. */
async function wholeOf({ calendar }: Destination, call: Answer): Promise<Calendar> {
  return (await calendar.store.read({ call })).calendar;
}

async function requireParent(destination: Destination, uid: string, parentUid: string, call: Answer): Promise<void> {
  const whole = await wholeOf(destination, call);
  checkParent(whole, uid, parentUid);
  if (hasTask(whole, parentUid)) return;
  const message = `No task in ${quoteId(whole.id)} has the uid ${quote(parentUid)}. A subtask must be in its parent's calendar.`;
  throw icsError("not_found", message);
}

async function writeTask(
  write: Omit<ItemWrite<TaskEditResult>, "summary"> & { verb: string },
  input: WriteArguments,
  answer: Answer,
  context: CallContext,
): Promise<TaskWriteResult> {
  const uid = write.storedUid;
  const view = { zone: namedZone(answer.query.timeZone), nowMs: context.nowMs };
  const summary = (before: Calendar, { task }: TaskEditResult): string =>
    `${write.verb} the task ${quote((task ?? getTask(before, uid, view)).title)}`;
  const finished = await writeItem({ ...write, summary }, input, answer, context);
  const { edit, before, committed, writer } = finished;
  const fields = await describeItemWrite(finished, answer, context);
  if (!edit.task) {
    const { title } = listedTask(getTask(before.calendar, uid, view), context);
    return answer.finish({ ...fields, deleted: { uid, title } });
  }
  // The version is that of what the calendar holds now, which a preview or a copy has left as it was.
  const versionPart = (): Pick<ListedTask, "version"> => {
    if (committed.unreadBecause) throw committed.unreadBecause;
    const { calendar } = committed.applied ? writer.textFor(uid) : before;
    return hasTask(calendar, uid) ? { version: getTask(calendar, uid, view).version } : {};
  };
  const { version } = await optionalPart("its version could not be read back", versionPart, finished, answer);
  return answer.finish({ ...fields, task: { ...listedTask(edit.task, context), version } });
}

function holderOf(
  { calendar_id, uid }: { calendar_id?: string | undefined; uid: string },
  call: Answer,
  { workspace, nowMs }: CallContext,
): ReturnType<typeof chooseHolder> {
  return chooseHolder(workspace, { calendarId: calendar_id || undefined, uid, holding: "tasks", nowMs, call });
}

/** A new task. */
export const createTaskOperation = defineOperation({
  name: "create_task",
  title: "Create a task",
  description: "Add a to-do. It blocks no time.",
  writes: "adds",
  supported: hasWritableCalendars,
  input: () =>
    z.strictObject({
      ...taskArguments(),
      title: z.string().min(1),
      uid: z.string().optional(),
      ...taskWriteArguments(),
    }),
  output: taskWriteSchema,
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const { title, parent_uid: parentUid } = input;
    const uid = input.uid || crypto.randomUUID();
    const destination = parentUid
      ? await holderOf({ ...input, uid: parentUid }, answer, context)
      : await chooseDestination(context.workspace, input.calendar_id || undefined, { call: answer, holding: "tasks" });
    if (parentUid) await requireParent(destination, uid, parentUid, answer);
    return writeTask(
      {
        ...destination,
        storedUid: uid,
        operation: "create_task",
        verb: "Created",
        edit: (calendar, options) => createTask(calendar, { ...options, ...fieldsOf(input), title, uid }),
      },
      input,
      answer,
      context,
    );
  },
});

/** Changes, completes or reopens a task. */
export const updateTaskOperation = defineOperation({
  name: "update_task",
  title: "Update a task",
  description: 'Change the given fields; "" or [] clears one. done completes or reopens it; a repeating task moves on.',
  writes: "changes",
  supported: hasWritableCalendars,
  input: () =>
    z.strictObject({
      uid: z.string().min(1),
      done: z.boolean().optional(),
      ...taskArguments(),
      ...taskWriteArguments(),
    }),
  output: taskWriteSchema,
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const { uid, done } = input;
    const destination = await holderOf(input, answer, context);
    if (input.parent_uid) await requireParent(destination, uid, input.parent_uid, answer);
    return writeTask(
      {
        ...destination,
        operation: "update_task",
        verb: done === undefined ? "Updated" : done ? "Completed" : "Reopened",
        edit: (calendar, options) => updateTask(calendar, { ...options, ...fieldsOf(input), uid, done }),
      },
      input,
      answer,
      context,
    );
  },
});

/** Deletes a task. */
export const deleteTaskOperation = defineOperation({
  name: "delete_task",
  title: "Delete a task",
  description: "Delete a to-do. Its subtasks stay.",
  writes: "changes",
  idempotent: true,
  supported: hasWritableCalendars,
  input: () => z.strictObject({ uid: z.string().min(1), ...taskWriteArguments() }),
  output: taskWriteSchema,
  async handler(input, context) {
    const answer = new Answer(context, input.tz);
    const { uid } = input;
    const destination = await holderOf(input, answer, context);
    const count = countSubtasks(await wholeOf(destination, answer), uid);
    if (count > 0) answer.warn(count === 1 ? "Its subtask stays." : `Its ${count} subtasks stay.`);
    return writeTask(
      {
        ...destination,
        operation: "delete_task",
        verb: "Deleted",
        edit: (calendar, options) => deleteTask(calendar, { ...options, uid }),
      },
      input,
      answer,
      context,
    );
  },
});
