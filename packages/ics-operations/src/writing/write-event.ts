import { type Calendar, type Conflict, type EditResult, type EditScope, getEvent } from "ics-core";
import {
  findEvent,
  findEventConflicts,
  hasEvent,
  isStoredAsSent,
  itemOf,
  quote,
  resolveDateTime,
  versionOf,
} from "ics-core/internal";
import type { CallContext } from "../catalogue/operation.js";
import type { Answer } from "../results/answer.js";
import { listedEvent, withTextCut } from "../results/event.js";
import type { WriteArguments } from "./arguments.js";
import { listConflicts } from "./conflicts.js";
import { describeItemWrite, type FinishedWrite, type ItemWrite, writeItem } from "./write-item.js";
import { boundedTold, optionalPart, type WriteResult } from "./write-result.js";

/** One edit of an event, and where it goes. */
export interface EventWrite extends Omit<ItemWrite<EditResult>, "summary"> {
  /** Begins the summary in the history: "Moved". */
  verb: string;
  /** What the caller named, unless the event is new. */
  target?: { uid: string; occurrence: string | undefined; scope: EditScope | undefined } | undefined;
}

type Finished = FinishedWrite<EditResult> & Pick<EventWrite, "target">;
type Part = Partial<WriteResult>;

/**
 * Writes an event and describes the result. Once the change is saved it never rejects, because a caller would repeat a
 * write that seemed to fail.
 */
export async function writeEvent(
  request: EventWrite,
  input: WriteArguments,
  answer: Answer,
  context: CallContext,
): Promise<WriteResult> {
  const summary = (before: Calendar, edit: EditResult): string => summaryOf(request, before, edit, answer);
  const write = { ...(await writeItem({ ...request, summary }, input, answer, context)), target: request.target };
  const optional = (what: string, part: () => Promise<Part> | Part): Promise<Part> =>
    optionalPart(what, part, write, answer);
  const { assumed, patch, ...head } = await describeItemWrite(write, answer, context);
  const parts = await Promise.all([
    optional("the event could not be shown", () => eventPart(write, context)),
    optional("what was deleted could not be shown", () => deletedPart(write, answer, context)),
    optional("conflicts could not be checked", () => conflictsPart(write, answer, context)),
    optional("its version could not be read back", () => versionPart(write, answer, context)),
  ]);
  const result: Omit<WriteResult, "now" | "timezone" | "complete" | "errors"> = {
    ...head,
    event: undefined,
    deleted: undefined,
    assumed,
    ...boundedTold(write.committed, answer),
    conflicts: [],
    conflicts_total: undefined,
    patch,
  };
  return answer.finish(Object.assign(result, ...parts) as typeof result);
}

function summaryOf({ verb, target }: EventWrite, before: Calendar, edit: EditResult, { query }: Answer): string {
  const { title } = edit.event ?? getEvent([before], { uid: target?.uid ?? edit.uid, ...query });
  if (!target?.occurrence || target.scope === "all") return `${verb} ${quote(title)}`;
  const day = resolveDateTime(target.occurrence, query).resolved.slice(0, 10);
  return `${verb} ${quote(title)} ${target.scope === "following" ? "from" : "on"} ${day}`;
}

/** Whether the write was to a whole series, or to the one that a split made. */
function isOfSeries({ edit, target }: Finished): boolean {
  return edit.event?.occurrence !== undefined && (!target?.occurrence || (target.scope ?? "this") !== "this");
}

function eventPart(write: Finished, context: CallContext, version?: string): Part {
  const { event } = write.edit;
  if (!event) return {};
  return { event: { ...listedEvent(event, context), rrule: isOfSeries(write) ? event.rrule : undefined, version } };
}

function deletedPart({ edit, before, target }: Finished, { query }: Answer, context: CallContext): Part {
  if (edit.event || !target) return {};
  const event = getEvent([before.calendar], { uid: target.uid, ...query });
  const { uid, title, start, end, rrule } = withTextCut(event, 0, context);
  const named = { uid, title };
  if (!target.occurrence || target.scope === "all") return { deleted: { ...named, scope: "all", start, end, rrule } };
  const occurrence = resolveDateTime(target.occurrence, query).resolved;
  return { deleted: { ...named, scope: target.scope ?? "this", occurrence } };
}

async function conflictsPart(write: Finished, answer: Answer, context: CallContext): Promise<Part> {
  const { edit, target, others, committed } = write;
  if (!others || !edit.event) return {};
  const only = isOfSeries(write) ? undefined : edit.event;
  const edited = { calendar: edit.calendar, uid: edit.uid, formerUid: target?.uid, only };
  const find = (calendars: Calendar[]): Conflict[] => findEventConflicts(edited, calendars, answer.query);
  return listConflicts({ others, find, committed }, answer, context);
}

/** The event with the version that the calendar holds now, which a preview or a copy has left as it was. */
function versionPart(write: Finished, answer: Answer, context: CallContext): Part {
  const { before, edit, committed, writer, target } = write;
  if (!edit.event) return {};
  if (committed.unreadBecause) throw committed.unreadBecause;
  const uid = committed.applied ? edit.uid : (target?.uid ?? edit.uid);
  const { calendar } = committed.applied ? writer.textFor(uid) : before;
  // When the server holds something other than what was sent, no version is given. With it, the caller could overwrite
  // somebody else's change unseen.
  if (committed.applied && !writer.file && !isStoredAsSent(itemOf(edit.calendar, uid), writer.get(uid))) {
    answer.warn("The change was saved, but the server now holds something else. Read the event again.");
    return {};
  }
  const part = eventPart(
    write,
    context,
    hasEvent(calendar, uid) ? versionOf(findEvent([calendar], { uid })) : undefined,
  );
  // A provider may give the later part of a split series a call link of its own.
  if (part.event?.meeting_url && target && uid !== target.uid && isOfSeries(write) && hasEvent(calendar, uid))
    part.event.meeting_url = withTextCut(getEvent([calendar], { uid, ...answer.query }), 0, context).meeting_url;
  return part;
}
