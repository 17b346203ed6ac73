import { IcsError } from "ics-core";
import { checkPlaced, type ErrorMessage, findEvent, hasEvent, icsError, quote } from "ics-core/internal";
import {
  isWritable,
  mayBeWritable,
  readOnlyError,
  refuseReadOnlySource,
  requireWritable,
  type WritableCalendar,
} from "../commit/writable-calendar.js";
import { quoteId } from "../configuration/config.js";
import { type ChosenCalendar, failureOf, isEmptySource, listIds } from "../workspace/choose-calendars.js";
import type { Workspace, WorkspaceReadOptions } from "../workspace/workspace.js";

/** The calendar that a write goes to, and what the result should say about that choice. */
export interface Destination {
  calendar: WritableCalendar;
  /** Why this calendar was chosen, when the caller did not name it. */
  assumed?: string | undefined;
  warning?: string | undefined;
}

/** The calendar for new events: the named one, else `default_calendar`, else the only one of mine that is writable. */
export async function chooseDestination(
  workspace: Workspace,
  calendarId: string | undefined,
  call: object,
): Promise<Destination> {
  const { defaultCalendar } = workspace.config;
  const named = calendarId ?? defaultCalendar;
  if (named !== undefined) refuseReadOnlySource(workspace, named);
  const calendars = await workspace.choose(named === undefined ? undefined : [named], { call });
  const writable = calendars.filter(isWritable);
  const unlisted = calendars.filter((chosen) => !chosen.store && mayBeWritable(chosen.source));
  const [only] = writable;
  // An account that is down must not make another calendar the only writable one.
  if (unlisted.some((chosen) => !only || !isEmptySource(chosen))) throw unlistedError(unlisted, only);
  if (!only) throw nothingWritable(calendars, workspace);
  const chosen = writable.length === 1 ? only : writable.find(({ id }) => id === defaultCalendar);
  if (!chosen) {
    throw icsError(
      "ambiguous_calendar",
      (nameOf) =>
        `Several calendars can take the event: ${listIds(writable)}. Name one with ${nameOf("calendar_id")}, or set default_calendar in the configuration.`,
    );
  }
  const isDefault = defaultCalendar !== undefined && (calendarId === undefined || writable.length > 1);
  const reason = isDefault ? "the default one" : "the only one that is writable";
  const assumed = chosen.id === calendarId ? undefined : `the calendar is ${quoteId(chosen.id)}, ${reason}`;
  return { calendar: requireWritable(chosen), assumed };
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

function nothingWritable([first]: readonly ChosenCalendar[], { sources }: Workspace): IcsError {
  const theirs = sources.some((source) => mayBeWritable(source) && source.owners.size > 0);
  const reason = first ? readOnlyError(first).message : "No calendar is yours.";
  return icsError("read_only", (nameOf) =>
    theirs ? `${reason} Other people's calendars are changed only when ${nameOf("calendar_id")} names them.` : reason,
  );
}

/** The calendar that holds an event, among the named ones or else mine, and the uid that a `ref` is stored under. */
export async function chooseHolder(
  workspace: Workspace,
  { calendarId, uid, ...options }: { calendarId: string | undefined; uid: string } & WorkspaceReadOptions,
): Promise<Destination & { storedUid: string }> {
  if (calendarId !== undefined) refuseReadOnlySource(workspace, calendarId);
  const searched = await workspace.read(calendarId === undefined ? undefined : [calendarId], options);
  const holders = searched.flatMap((chosen) =>
    chosen.reading && hasEvent(chosen.reading.calendar, uid) ? [{ ...chosen, reading: chosen.reading }] : [],
  );
  const [holder] = holders;
  if (!holder) {
    for (const { reading } of searched) if (reading) checkPlaced(reading.calendar, uid);
    throw missingError(searched, uid, calendarId === undefined && workspace.config.people.length > 0);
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
    copies.length > 0 && `The event is also in ${listIds(copies)}, where it is left as it is.`,
    rivals.length > 0 && `The event may also be in ${listIds(rivals)}, which could not be read.`,
  ];
  return {
    calendar,
    storedUid: findEvent([chosen.reading.calendar], { uid }).main.uid,
    assumed: writable.length > 1 ? `the calendar is ${quoteId(chosen.id)}, the default one` : undefined,
    warning: warnings.filter(Boolean).join(" ") || undefined,
  };
}

/**
 * The error for a uid that was not found. Its code is `not_found` only when every calendar was read whole and up to
 * date, because a caller takes that code to mean that the event is gone.
 */
function missingError(searched: readonly ChosenCalendar[], uid: string, hasPeople: boolean): IcsError {
  const unread = searched.filter((chosen) => chosen.error && !isEmptySource(chosen));
  if (unread.length > 0) {
    return failureOf(
      unread,
      `Nothing was changed: the uid ${quote(uid)} may be in a calendar that could not be read. `,
    );
  }
  const where = searched.length > 0 ? ` in ${listIds(searched)}` : "";
  const reason = `No event${where} has the uid ${quote(uid)}. A uid must match exactly; search for the event to get it.`;
  return icsError("not_found", (nameOf) =>
    hasPeople
      ? `${reason} Other people's calendars are searched only when ${nameOf("calendar_id")} names them.`
      : reason,
  );
}
