import { computed, useSignal } from "@preact/signals";
import type { ListedTask } from "ics-operations";
import type { JSX } from "preact";
import { destinations, hueOf, isMine, listing, now, titleOf } from "../data/calendars.js";
import { call } from "../data/host.js";
import { chosenZone } from "../data/place.js";
import { query } from "../data/query.js";
import { spanText } from "../data/times.js";
import { Check, Choice, Problem, Submit, TextField, useAction } from "../parts/form.js";
import { newUid } from "../writes/new-uid.js";
import { write } from "../writes/write.js";
import { Panel } from "./panel.js";

const MOST_SHOWN = 200;

const open = query(
  () => listing.value.data && { limit: MOST_SHOWN, tz: chosenZone.value },
  (input) => call("list_tasks", input),
);

/** The calendars that take tasks. Those that hold nothing else come first. */
const taskLists = computed(() => [
  ...(listing.value.data?.task_lists?.filter((list) => list.writable && isMine(list)) ?? []),
  ...destinations.value.filter((calendar) => !calendar.events_only),
]);

export function TasksPanel(): JSX.Element | null {
  const { data, error } = open.value;
  if (!data?.total && taskLists.value.length === 0) return null;
  return (
    <Panel title="Tasks" count={data?.total}>
      <Problem text={error?.message ?? (data?.complete === false ? "Some tasks may be missing." : undefined)} />
      {data?.total === 0 && data.complete && <p class="note">Nothing to do.</p>}
      <ul>
        {data?.tasks.map((task) => (
          <TaskRow key={`${task.calendar_id} ${task.uid}`} task={task} />
        ))}
      </ul>
      {data && data.total > data.tasks.length && <p class="note">And {data.total - data.tasks.length} more.</p>}
      {taskLists.value.length > 0 && <NewTask />}
    </Panel>
  );
}

function TaskRow({ task }: { task: ListedTask }): JSX.Element {
  const { uid, due, title, calendar_id: calendarId } = task;
  const { run, isBusy, problem } = useAction();
  const input = { uid, done: true, if_version: task.version };
  const complete = (): Promise<boolean> =>
    write({ operation: "update_task", input: () => input, calendarId, verb: "Complete", done: "Completed", title });
  const isWritable = taskLists.value.some(({ id }) => id === calendarId);
  return (
    <li>
      <Check
        class={`task ${hueOf(calendarId)}`}
        checked={isBusy.value}
        disabled={!isWritable}
        onChange={() => run(complete)}
      >
        <span>
          <bdi>{titleOf(task)}</bdi>
          {due && (
            <span class={task.overdue ? "note overdue" : "note"}>
              {task.overdue ? "Was due " : "Due "}
              {spanText({ start: due, end: due }, { withYear: due.slice(0, 4) !== now.value?.slice(0, 4) })}
            </span>
          )}
        </span>
      </Check>
      <Problem text={problem.value} />
    </li>
  );
}

function NewTask(): JSX.Element {
  const blank = (): { title: string; due: string; uid: string } => ({ title: "", due: "", uid: newUid() });
  const draft = useSignal({ ...blank(), list: "" });
  const { run, isBusy, problem } = useAction();
  const { title, due, uid } = draft.value;
  const calendarId = draft.value.list || (taskLists.value[0]?.id ?? "");
  const set = (change: Partial<typeof draft.value>): void => {
    draft.value = { ...draft.value, ...change };
  };
  async function add(): Promise<void> {
    const input = { title: title.trim(), due: due || undefined, uid };
    if (await write({ operation: "create_task", input: () => input, calendarId, verb: "Add", done: "Added", title }))
      set(blank());
  }
  return (
    <form class="stack tight">
      <TextField
        label="New task"
        isBare
        placeholder="Add a task"
        required
        value={title}
        onChange={(title) => set({ title })}
      />
      {title !== "" && (
        <>
          <TextField label="Due (optional)" type="date" max="9999-12-31" value={due} onChange={(due) => set({ due })} />
          {taskLists.value.length > 1 && (
            <Choice
              label="List"
              value={calendarId}
              options={taskLists.value.map(({ id, name }) => [id, name ?? id])}
              onChange={(list) => set({ list })}
            />
          )}
          <Submit isBusy={isBusy.value} onSubmit={() => run(add)}>
            Add task
          </Submit>
        </>
      )}
      <Problem text={problem.value} />
    </form>
  );
}
