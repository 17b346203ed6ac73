import type { Calendar, EditOptions, EditResult } from "ics-core";
import { type CalendarText, changesBetween } from "ics-core/internal";
import type { CopyPlace, Writer } from "ics-sources/internal";
import type { CallContext } from "../catalogue/operation.js";
import { type Committed, commit } from "../commit/commit.js";
import { inTurn } from "../commit/writable-calendar.js";
import type { Answer } from "../results/answer.js";
import type { WriteArguments } from "./arguments.js";
import type { Destination } from "./choose-calendar.js";
import { beginReading, type Others } from "./conflicts.js";
import { copyPlaceOf, copyWarnings } from "./copy-place.js";
import { unifiedDiff } from "./patch.js";
import { boundedPatch, type ItemWriteFields, optionalPart } from "./write-result.js";

/** One edit of an event or a task, and where it goes. */
export interface ItemWrite<Edit extends EditResult> extends Destination {
  operation: string;
  storedUid: string;
  /** Set for an edit that can cause a conflict. Otherwise no other calendar has to be read. */
  checksConflicts?: boolean | undefined;
  /** Set when the point of the write is to tell people, also if it changes nothing. */
  restates?: boolean | undefined;
  edit(calendar: Calendar, options: EditOptions): Edit;
  /** Its line in the history. */
  summary(before: Calendar, edit: Edit): string;
}

/** A write whose commit is over. */
export interface FinishedWrite<Edit extends EditResult> extends Destination {
  before: CalendarText;
  edit: Edit;
  committed: Committed;
  /** Holds what the provider has now. */
  writer: Writer;
  /** The calendars in which to look for conflicts. */
  others: Others | undefined;
  copy: CopyPlace | undefined;
  dryRun: boolean;
}

/**
 * Edits the item as its provider has it, and commits the changes. `answer` also identifies the call, so that finding the
 * item, editing it and looking for conflicts share one sync.
 */
export async function writeItem<Edit extends EditResult>(
  write: ItemWrite<Edit>,
  input: WriteArguments,
  answer: Answer,
  context: CallContext,
): Promise<FinishedWrite<Edit>> {
  const { calendar, operation, storedUid, assumed, warning } = write;
  const copy = await copyPlaceOf(calendar, input, context);
  const { timeZone, now } = answer.query;
  const { notify_attendees: notifyAttendees, dry_run: dryRun = false } = input;
  return inTurn([calendar.source], async () => {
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
    const summary = write.summary(before.calendar, edit);
    const committed = await commit(
      { operation, summary, items: [part], allOrNothing: true, dryRun, notifyAttendees, copy },
      context,
    );
    return { calendar, assumed, warning, before, edit, committed, others, writer: part.writer, copy, dryRun };
  });
}

/** The fields that the result of every write has. It also adds the write's warnings to the answer. */
export async function describeItemWrite(
  write: FinishedWrite<EditResult>,
  answer: Answer,
  context: CallContext,
): Promise<ItemWriteFields> {
  const { calendar, before, edit, committed, copy, warning, assumed } = write;
  const own = warning ? [warning] : [];
  answer.warn(...copyWarnings(committed, copy, context), ...own, ...edit.warnings, ...committed.warnings);
  const patch = async (): Promise<Pick<ItemWriteFields, "patch">> =>
    boundedPatch(
      edit.changed && !context.hidesPatch ? await unifiedDiff(calendar.id, before.bytes, edit.bytes) : "",
      context,
    );
  return {
    applied: committed.applied,
    changed: edit.changed,
    ...(write.dryRun && { dry_run: true }),
    calendar_id: calendar.id,
    change_id: committed.changeId,
    written_to: committed.writtenTo,
    assumed: assumed ? [assumed, ...edit.assumed] : edit.assumed,
    patch: "",
    ...(await optionalPart("the patch could not be made", patch, write, answer)),
  };
}
