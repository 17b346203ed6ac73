import { type Calendar, type Conflict, type EditResult, getEvent } from "ics-core";
import {
  type CalendarText,
  findEvent,
  findEventConflicts,
  hasEvent,
  isStoredAsSent,
  itemOf,
  resolveDateTime,
  versionOf,
} from "ics-core/internal";
import type { CopyPlace, Writer } from "ics-sources/internal";
import type { CallContext } from "../catalogue/operation.js";
import type { Committed } from "../commit/commit.js";
import type { Answer } from "../results/answer.js";
import { listedEvent, withTextCut } from "../results/event.js";
import { listConflicts, type Others } from "./conflicts.js";
import { copyWarnings } from "./copy-place.js";
import { unifiedDiff } from "./patch.js";
import type { EventWrite } from "./write-event.js";
import { boundedPatch, boundedTold, optionalPart, type WriteResult } from "./write-result.js";

/** A write whose commit is over. */
interface FinishedWrite extends Omit<EventWrite, "edit"> {
  before: CalendarText;
  edit: EditResult;
  committed: Committed;
  /** Holds what the provider has now. */
  writer: Writer;
  /** The calendars in which to look for conflicts. */
  others: Others | undefined;
  copy: CopyPlace | undefined;
  dryRun: boolean;
}

type Part = Partial<WriteResult>;

/**
 * Builds the result of a write. It never rejects, because the change may have been saved, and a caller would repeat a
 * write that seemed to fail.
 */
export async function describeWrite(write: FinishedWrite, answer: Answer, context: CallContext): Promise<WriteResult> {
  const { calendar, before, edit, committed } = write;
  answer.warn(...warningsOf(write, context));
  const optional = (what: string, part: () => Promise<Part> | Part): Promise<Part> =>
    optionalPart(what, part, { calendar, committed }, answer);
  const parts = await Promise.all([
    optional("the event could not be shown", () => eventPart(write, context)),
    optional("what was deleted could not be shown", () => deletedPart(write, answer, context)),
    optional("conflicts could not be checked", () => conflictsPart(write, answer, context)),
    optional("the patch could not be made", async () =>
      boundedPatch(edit.changed ? await unifiedDiff(calendar.id, before.bytes, edit.bytes) : "", context),
    ),
    optional("its version could not be read back", () => versionPart(write, answer, context)),
  ]);
  const result: Omit<WriteResult, "now" | "timezone" | "complete" | "errors"> = {
    applied: committed.applied,
    changed: edit.changed,
    ...(write.dryRun && { dry_run: true }),
    calendar_id: calendar.id,
    change_id: committed.changeId,
    written_to: committed.writtenTo,
    event: undefined,
    deleted: undefined,
    assumed: write.assumed ? [write.assumed, ...edit.assumed] : edit.assumed,
    ...boundedTold(committed, answer),
    conflicts: [],
    conflicts_total: undefined,
    patch: "",
  };
  return answer.finish(Object.assign(result, ...parts) as typeof result);
}

function warningsOf({ edit, committed, copy, warning }: FinishedWrite, context: CallContext): string[] {
  return [
    ...copyWarnings(committed, copy, context),
    ...(warning ? [warning] : []),
    ...edit.warnings,
    ...committed.warnings,
  ];
}

/** Whether the write was to a whole series, or to the one that a split made. */
function isOfSeries({ edit, target }: FinishedWrite): boolean {
  return edit.event?.occurrence !== undefined && (!target?.occurrence || (target.scope ?? "this") !== "this");
}

function eventPart(write: FinishedWrite, context: CallContext, version?: string): Part {
  const { event } = write.edit;
  if (!event) return {};
  return { event: { ...listedEvent(event, context), rrule: isOfSeries(write) ? event.rrule : undefined, version } };
}

function deletedPart({ edit, before, target }: FinishedWrite, { query }: Answer, context: CallContext): Part {
  if (edit.event || !target) return {};
  const event = getEvent([before.calendar], { uid: target.uid, ...query });
  const { uid, title, start, end, rrule } = withTextCut(event, 0, context);
  const named = { uid, title };
  if (!target.occurrence || target.scope === "all") return { deleted: { ...named, scope: "all", start, end, rrule } };
  const occurrence = resolveDateTime(target.occurrence, query).resolved;
  return { deleted: { ...named, scope: target.scope ?? "this", occurrence } };
}

async function conflictsPart(write: FinishedWrite, answer: Answer, context: CallContext): Promise<Part> {
  const { edit, target, others, committed } = write;
  if (!others || !edit.event) return {};
  const only = isOfSeries(write) ? undefined : edit.event;
  const edited = { calendar: edit.calendar, uid: edit.uid, formerUid: target?.uid, only };
  const find = (calendars: Calendar[]): Conflict[] => findEventConflicts(edited, calendars, answer.query);
  return listConflicts({ others, find, committed }, answer, context);
}

/** The event with the version that the calendar holds now, which a preview or a copy has left as it was. */
function versionPart(write: FinishedWrite, answer: Answer, context: CallContext): Part {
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
