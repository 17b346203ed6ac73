import { type CallContext, listTasksOperation, runOperation } from "ics-operations";
import type { Input, Result } from "../../frame/operation-command.js";
import { dayOf, lastDayOf } from "../../text/wall-time.js";
import type { Agenda } from "./text.js";

/** Adds the open tasks that are due in the window, and when that holds today, the overdue ones. */
export async function withDueTasks(agenda: Agenda, { calendar_ids, tz }: Input, context: CallContext): Promise<Agenda> {
  const { window, now } = agenda;
  const query = { calendar_ids, tz, due_before: window.end };
  const listed = (await runOperation(listTasksOperation, query, context)) as Result<typeof listTasksOperation>;
  const showsToday = dayOf(window.start) <= dayOf(now) && dayOf(now) <= lastDayOf(window);
  const tasks = listed.tasks.filter(({ due = "" }) => showsToday || dayOf(due) >= dayOf(window.start));
  const errors = [...new Map([...agenda.errors, ...listed.errors].map((it) => [JSON.stringify(it), it])).values()];
  const warnings = [...new Set([...(agenda.warnings ?? []), ...(listed.warnings ?? [])])];
  return { ...agenda, complete: errors.length === 0, errors, ...(warnings.length > 0 && { warnings }), tasks };
}
