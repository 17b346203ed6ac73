import { type Calendar, type Conflict, IcsError } from "ics-core";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import type { Committed } from "../commit/commit.js";
import type { WritableCalendar } from "../commit/writable-calendar.js";
import type { Answer } from "../results/answer.js";
import { withTextCut } from "../results/event.js";
import { fitting } from "../results/paging.js";
import { type ChosenCalendar, calendarsRead, isEmptySource } from "../workspace/choose-calendars.js";
import type { WriteResult } from "./write-result.js";

/** Resolves to the calendars in which a write looks for conflicts. */
export type Others = () => Promise<ChosenCalendar[]>;

/**
 * Reads the calendar that will be written, and starts to read the user's other calendars, which go on during the write.
 */
export async function beginReading(
  { id }: WritableCalendar,
  call: object,
  { workspace, nowMs }: CallContext,
): Promise<Others> {
  const mine = workspace.read(undefined, { nowMs, call }).catch(toIcsError);
  const own = await workspace.read([id], { nowMs, call }).catch(() => []);
  return async () => {
    const all = await mine;
    if (all instanceof IcsError) throw all;
    return all.some((chosen) => chosen.id === id) ? all : [...all, ...own];
  };
}

/** The conflicts of a write, as many as its result may hold. */
export async function listConflicts(
  { others, find, committed }: { others: Others; find(calendars: Calendar[]): Conflict[]; committed: Committed },
  answer: Answer,
  context: CallContext,
): Promise<Pick<WriteResult, "conflicts" | "conflicts_total">> {
  const calendars = (await others()).filter((chosen) => !isEmptySource(chosen));
  answer.record(calendars);
  const all = answer.work(() => find(calendarsRead(calendars)));
  if (committed.writtenTo && answer.errors.length > 0) {
    answer.warn("The change was saved. Conflicts may be missing, since not every calendar could be read in full.");
  }
  const listed = all.slice(0, context.limits.conflicts).map((conflict) =>
    answer.written(() => {
      const { events, ...slot } = conflict.toJSON();
      const brief = events.map(({ description: _, attendees: _all, attendees_total: _total, ...event }) => event);
      return { ...slot, events: brief.map((event) => withTextCut(event, 0, context)) };
    }),
  );
  const conflicts = fitting(listed, context.limits.conflictsBytes);
  return { conflicts, conflicts_total: conflicts.length < all.length ? all.length : undefined };
}
