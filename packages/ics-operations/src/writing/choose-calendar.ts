import { type Calendar, IcsError } from "ics-core";
import {
  checkPlaced,
  countTasks,
  type ErrorMessage,
  eventUidsOf,
  findEvent,
  hasEvent,
  hasTask,
  icsError,
  isTaskList,
  quote,
} from "ics-core/internal";
import {
  isWritable,
  mayBeWritable,
  readOnlyError,
  refuseReadOnlySource,
  requireWritable,
  type WritableCalendar,
} from "../commit/writable-calendar.js";
import { quoteId } from "../configuration/config.js";
import {
  type ChooseOptions,
  type ChosenCalendar,
  calendarsRead,
  failureOf,
  isEmptySource,
  listIds,
  otherKindError,
} from "../workspace/choose-calendars.js";
import type { Workspace, WorkspaceReadOptions } from "../workspace/workspace.js";

/** The calendar that a write goes to, and what the result should say about that choice. */
export interface Destination {
  calendar: WritableCalendar;
  /** Why this calendar was chosen, when the caller did not name it. */
  assumed?: string | undefined;
  warning?: string | undefined;
}

/**
 * The calendar for a new item: the named one, else `default_calendar`, else the only one of mine that is writable. A task
 * goes to my only task list before that.
 */
export async function chooseDestination(
  workspace: Workspace,
  calendarId: string | undefined,
  options: ChooseOptions,
): Promise<Destination> {
  const { defaultCalendar } = workspace.config;
  const isTask = options.holding === "tasks";
  const named = calendarId ?? (isTask ? undefined : defaultCalendar);
  if (named !== undefined) refuseReadOnlySource(workspace, named);
  const calendars = await workspace.choose(named === undefined ? undefined : [named], options);
  const all = calendars.filter(isWritable);
  const unlisted = calendars.filter((chosen) => !chosen.store && mayBeWritable(chosen.source));
  // An account that is down must not make another calendar the only writable one.
  if (unlisted.some((chosen) => !all[0] || !isEmptySource(chosen))) throw unlistedError(unlisted, all[0]);
  if (!all[0]) throw await nothingWritable(calendars, workspace, options);
  const taskLists = all.length > 1 ? await taskListsAmong(all, options) : [];
  const fitting = isTask
    ? taskLists
    : all.filter((chosen) => !taskLists.includes(chosen) || chosen.id === defaultCalendar);
  const writable = fitting.length > 0 ? fitting : all;
  const chosen = writable.length === 1 ? writable[0] : all.find(({ id }) => id === defaultCalendar);
  if (!chosen) {
    throw icsError(
      "ambiguous_calendar",
      (nameOf) =>
        `Several calendars can take the ${isTask ? "task" : "event"}: ${listIds(writable)}. Name one with ${nameOf("calendar_id")}, or set default_calendar in the configuration.`,
    );
  }
  const isDefault = writable.length > 1 || (calendarId === undefined && named !== undefined);
  const isAmongOthers = isTask || all.length > 1;
  const only = `the only ${isTask && taskLists.length > 0 ? "task list" : isAmongOthers ? "one that can take it" : "one that is writable"}`;
  const within = calendarId === undefined ? "" : ` in ${quoteId(calendarId)}`;
  const assumed = `the calendar is ${quoteId(chosen.id)}, ${isDefault ? "the default one" : only + within}`;
  return { calendar: requireWritable(chosen), assumed: chosen.id === calendarId ? undefined : assumed };
}

/** A server says which of its calendars are task lists. A file is one when it was made so, or holds only tasks. */
async function taskListsAmong(calendars: readonly ChosenCalendar[], options: ChooseOptions): Promise<ChosenCalendar[]> {
  const answers = calendars.map(async ({ source, store }) => {
    if (source.isRemote) return store?.only === "tasks";
    const reading = await store?.read(options).catch(() => undefined);
    return (
      reading !== undefined && !reading.error && (isTaskList(reading.calendar) || holdsOnlyTasks(reading.calendar))
    );
  });
  const areLists = await Promise.all(answers);
  return calendars.filter((_, index) => areLists[index]);
}

export function holdsOnlyTasks(calendar: Calendar): boolean {
  return countTasks(calendar) > 0 && eventUidsOf(calendar).length === 0;
}

function unlistedError(unlisted: readonly ChosenCalendar[], other: ChosenCalendar | undefined): IcsError {
  const failure = failureOf(unlisted);
  const advice: ErrorMessage = (nameOf) =>
    other
      ? ` To use another calendar, such as ${quoteId(other.id)}, name it with ${nameOf("calendar_id")}.`
      : unlisted.every(isEmptySource)
        ? ' Or make a calendar with create_calendar ("ics calendars create NAME").'
        : "";
  return new IcsError(failure.code, (nameOf) => failure.message + advice(nameOf), failure);
}

async function nothingWritable(
  [first]: readonly ChosenCalendar[],
  workspace: Workspace,
  options: ChooseOptions,
): Promise<IcsError> {
  const { sources } = workspace;
  // For a task, the reason that helps is why the calendar that takes events does not take it.
  const forEvents = options.holding === "tasks" ? await workspace.choose(undefined, { call: options.call }) : [];
  const { store } = forEvents.find(isWritable) ?? {};
  if (store?.only) return otherKindError(store.id, "tasks", store.otherKindNote);
  const theirs = sources.some((source) => mayBeWritable(source) && source.owners.size > 0);
  const reason = first ? readOnlyError(first).message : "No calendar is yours.";
  return icsError("read_only", (nameOf) =>
    theirs ? `${reason} Other people's calendars are changed only when ${nameOf("calendar_id")} names them.` : reason,
  );
}

/**
 * The calendar that holds an event or a task, among the named ones or else mine, with the uid that it is stored
 * under, and the uid or long ref that names it.
 */
export async function chooseHolder(
  workspace: Workspace,
  { calendarId, uid, ...options }: { calendarId: string | undefined; uid: string } & WorkspaceReadOptions,
): Promise<Destination & { storedUid: string; uid: string }> {
  if (calendarId !== undefined) refuseReadOnlySource(workspace, calendarId);
  const searched = await workspace.read(calendarId === undefined ? undefined : [calendarId], options);
  const isTask = options.holding === "tasks";
  const noun = isTask ? "task" : "event";
  const holders = searched.flatMap((chosen) =>
    chosen.reading && (isTask ? hasTask : hasEvent)(chosen.reading.calendar, uid)
      ? [{ ...chosen, reading: chosen.reading }]
      : [],
  );
  const [holder] = holders;
  if (!holder) {
    for (const { reading } of searched) if (reading && !isTask) checkPlaced(reading.calendar, uid);
    throw missingError(searched, uid, noun, calendarId === undefined && workspace.config.people.length > 0);
  }
  const unread = searched.filter((chosen) => chosen.error && !holders.some(({ id }) => id === chosen.id));
  const writable = holders.filter(isWritable);
  const { defaultCalendar } = workspace.config;
  const chosen = writable.length > 1 ? writable.find(({ id }) => id === defaultCalendar) : (writable[0] ?? holder);
  if (!chosen) {
    const message: ErrorMessage = (nameOf) =>
      `The uid ${quote(uid)} is in ${listIds(writable)}. Name the one to change with ${nameOf("calendar_id")}.`;
    throw icsError("ambiguous_calendar", message);
  }
  const calendar = requireWritable(chosen);
  const copies = holders.filter(({ id }) => id !== chosen.id);
  const rivals = unread.filter((chosen) => mayBeWritable(chosen.source) && !isEmptySource(chosen));
  const warnings = [
    copies.length > 0 && `The ${noun} is also in ${listIds(copies)}, where it is left as it is.`,
    rivals.length > 0 && `The ${noun} may also be in ${listIds(rivals)}, which could not be read.`,
  ];
  const main = isTask ? undefined : findEvent([chosen.reading.calendar], { uid }).main;
  return {
    calendar,
    storedUid: main?.uid ?? uid,
    uid: main?.ref ?? main?.uid ?? uid,
    assumed: writable.length > 1 ? `the calendar is ${quoteId(chosen.id)}, the default one` : undefined,
    warning: warnings.filter(Boolean).join(" ") || undefined,
  };
}

/**
 * The error for a uid that was not found. Its code is `not_found` only when every calendar was read whole and up to
 * date, because a caller takes that code to mean that the event is gone.
 */
function missingError(
  searched: readonly ChosenCalendar[],
  uid: string,
  noun: "event" | "task",
  hasPeople: boolean,
): IcsError {
  const unread = searched.filter((chosen) => chosen.error && !isEmptySource(chosen));
  if (unread.length > 0) {
    return failureOf(
      unread,
      `Nothing was changed: the uid ${quote(uid)} may be in a calendar that could not be read. `,
    );
  }
  const where = searched.length > 0 ? ` in ${listIds(searched)}` : "";
  const isTask = noun === "event" && calendarsRead(searched).some((calendar) => hasTask(calendar, uid));
  const advice = isTask
    ? 'It is a task: use update_task or delete_task ("ics tasks").'
    : `A uid must match exactly; search for the ${noun} to get it.`;
  const reason = `No ${noun}${where} has the uid ${quote(uid)}. ${advice}`;
  return icsError("not_found", (nameOf) =>
    hasPeople
      ? `${reason} Other people's calendars are searched only when ${nameOf("calendar_id")} names them.`
      : reason,
  );
}
