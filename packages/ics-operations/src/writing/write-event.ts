import { type Calendar, type EditOptions, type EditResult, type EditScope, getEvent } from "ics-core";
import { changesBetween, quote, resolveDateTime } from "ics-core/internal";
import type { CallContext } from "../catalogue/operation.js";
import { commit } from "../commit/commit.js";
import { inTurn } from "../commit/writable-calendar.js";
import type { Answer } from "../results/answer.js";
import type { WriteArguments } from "./arguments.js";
import type { Destination } from "./choose-calendar.js";
import { beginReading } from "./conflicts.js";
import { copyPlaceOf } from "./copy-place.js";
import { describeWrite } from "./describe-write.js";
import type { WriteResult } from "./write-result.js";

/** One edit, and where it goes. */
export interface EventWrite extends Destination {
  operation: string;
  /** Begins the summary in the history: "Moved". */
  verb: string;
  storedUid: string;
  /** What the caller named, unless the event is new. */
  target?: { uid: string; occurrence: string | undefined; scope: EditScope | undefined } | undefined;
  /** False for an edit that cannot cause a conflict, so that no other calendar has to be read. */
  checksConflicts: boolean;
  /** Set when the point of the write is to tell people, also if it changes nothing. */
  restates?: boolean | undefined;
  edit(calendar: Calendar, options: EditOptions): EditResult;
}

/**
 * Edits the event as its provider has it, commits the changes and describes the result. `answer` also identifies the
 * call, so that finding the event, editing it and looking for conflicts share one sync.
 */
export async function writeEvent(
  write: EventWrite,
  input: WriteArguments,
  answer: Answer,
  context: CallContext,
): Promise<WriteResult> {
  const { calendar, operation, storedUid } = write;
  const copy = await copyPlaceOf(calendar, input, context);
  const { timeZone, now } = answer.query;
  const { notify_attendees: notifyAttendees, dry_run: dryRun } = input;
  const finished = await inTurn([calendar.source], async () => {
    const writer = await calendar.open({ call: answer });
    const before = writer.textFor(storedUid);
    const edit = write.edit(before.calendar, {
      timeZone,
      now,
      ifVersion: input.if_version || undefined,
      notifyAttendees,
    });
    // The new half of a split takes over what the provider keeps beside the text of the old one.
    const { native } = writer.get(storedUid) ?? {};
    const changes = (edit.changed ? changesBetween(before.calendar, edit.calendar) : []).map((change) => ({
      ...change,
      after: change.after && { ...change.after, native },
    }));
    // These reads begin before the write, because a read after it would have to sync again.
    const others = write.checksConflicts ? await beginReading(calendar, answer, context) : undefined;
    const restates = !edit.changed && notifyAttendees && (write.restates || context.savesMessages);
    const part = { calendar, writer, changes, file: edit, restated: restates ? writer.get(storedUid) : undefined };
    const summary = summaryOf(write, before.calendar, edit, answer);
    const committed = await commit(
      { operation, summary, items: [part], allOrNothing: true, dryRun, notifyAttendees, copy },
      context,
    );
    return { before, edit, committed, others, writer: part.writer };
  });
  return describeWrite({ ...write, ...finished, copy, dryRun: dryRun === true }, answer, context);
}

function summaryOf({ verb, target }: EventWrite, before: Calendar, edit: EditResult, { query }: Answer): string {
  const { title } = edit.event ?? getEvent([before], { uid: target?.uid ?? edit.uid, ...query });
  if (!target?.occurrence || target.scope === "all") return `${verb} ${quote(title)}`;
  const day = resolveDateTime(target.occurrence, query).resolved.slice(0, 10);
  return `${verb} ${quote(title)} ${target.scope === "following" ? "from" : "on"} ${day}`;
}
