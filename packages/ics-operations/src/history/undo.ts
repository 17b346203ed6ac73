import { type IcsError, parseCalendar } from "ics-core";
import {
  applyChanges,
  type Change,
  earlierVersion,
  groupBy,
  type Item,
  icsError,
  isSameItem,
  isUntouchedSince,
  meaningOfItem,
  optionsOf,
  progressOf,
  quote,
  shortHash,
} from "ics-core/internal";
import type { Backup, Writer } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import { type Committed, commit, type Proposal } from "../commit/commit.js";
import { applyDelta } from "../commit/delta.js";
import type { RecordedChange, RecordedPart } from "../commit/journal.js";
import { deletingCalendar, digestOfCalendar, type ItemChanges, makingCalendar, type Step } from "../commit/steps.js";
import { mayBeWritable, readOnlyError, requireWritable } from "../commit/writable-calendar.js";
import { quoteId } from "../configuration/config.js";
import { reverseOf, withRecordChange } from "../declared/record.js";
import { calendarsIn, isEmptySource } from "../workspace/choose-calendars.js";
import { unifiedDiff } from "../writing/patch.js";
import type { History, PastCommit } from "./history.js";

/** An undo that is decided, and the diff of what it will do. */
interface Reversal {
  items: ItemChanges[];
  calendars: Step[];
  patch: string;
}

/** The commit with this id, or else the newest that is neither undone nor an undo. */
export function chooseCommit(
  history: History,
  changeId: string | undefined,
  calendarId: string | undefined,
): PastCommit {
  const commits = history.to(calendarId ? [calendarId] : []);
  if (changeId === undefined) {
    const newest = commits.find(({ isUndone, undoes }) => !isUndone && undoes === undefined);
    // Going on to an older commit would undo something other than the last change.
    const unreadable = newest ? newest.hiddenBy : history.unreadable[0];
    if (newest && !unreadable) return newest;
    throw (
      unreadable ??
      icsError(
        "not_found",
        "There is no change left to undo. The history keeps those that ics made to these calendars in the last 30 days.",
      )
    );
  }
  const named = commits.find(({ id }) => id === changeId);
  if (!named) {
    throw icsError(
      "not_found",
      `These calendars have no change ${quote(changeId)} in the last 30 days. Look up its id in the history.`,
    );
  }
  if (!named.isUndone) return named;
  const undo = history.commits.find(
    ({ undoes, isUndone, isFinished }) => undoes === changeId && isFinished && !isUndone,
  );
  const advice = undo ? ` To make it again, undo the change ${undo.id}.` : "";
  throw icsError("conflict", `The change ${changeId} is undone already.${advice}`);
}

/** Takes a commit back with a new one. It decides everything first, so a conflict anywhere leaves all as it is. */
export async function undo(
  past: PastCommit,
  history: History,
  options: Pick<Proposal, "dryRun" | "notifyAttendees" | "copy">,
  context: CallContext,
): Promise<Committed & { patch: string; changed: boolean }> {
  const { parts, record } = past.body();
  const reversal: Reversal = { items: [], calendars: [], patch: "" };
  for (const group of groupBy(parts, ({ place }) => place.id).values()) {
    const part = { ...(group[0] as RecordedPart), changes: group.flatMap(({ changes }) => changes) };
    await reversePart(part, past, history, reversal, context);
  }
  const { patch, ...steps } = reversal;
  const changed = steps.items.length + steps.calendars.length > 0;
  const proposal = {
    operation: "undo_change",
    summary: `Undid: ${past.summary}`,
    undoes: past.id,
    // The two halves of a split are not many, and whoever undoes one event should not be kept waiting.
    isBulk: parts.length > 2,
    ...steps,
    ...options,
  };
  if (!record || options.dryRun || options.copy) return { ...(await commit(proposal, context)), patch, changed };
  const back = reverseOf(record);
  return {
    ...(await withRecordChange(context.workspace, back, () => commit({ ...proposal, record: back }, context))),
    patch,
    changed,
  };
}

async function reversePart(
  { place, placeHash, changes, fileDelta, deleted, toldOfRestoring: told = [], made }: RecordedPart,
  past: PastCommit,
  history: History,
  reversal: Reversal,
  { workspace: { config }, nowMs }: CallContext,
): Promise<void> {
  const { id, source } = history.locate(place);
  if (!mayBeWritable(source)) throw readOnlyError({ id, source });
  if (deleted) {
    const { calendars } = source;
    if (!calendars) throw changedSince(`${quoteId(source.id)} is no longer a folder`, past);
    const step = makingCalendar(id, source, config, async () => ({
      id,
      ...(await calendars.restore(deleted, past.isPartlyUndone)),
    }));
    reversal.calendars.push(told.length > 0 ? { ...step, telling: { told, messages: [], warnings: [] } } : step);
    return;
  }
  const all = await calendarsIn(source, { call: reversal });
  const chosen = all.find((it) => it.id === id) ?? all.find((it) => !it.store && !isEmptySource(it));
  if (!chosen && made !== undefined && (!past.isFinished || past.isPartlyUndone)) return;
  const gone = changedSince(`The calendar ${quoteId(id)} has been deleted or renamed`, past);
  if (!chosen) throw gone;
  const calendar = requireWritable(chosen);
  const writer = await calendar.open({ call: reversal }).catch((error: unknown) => {
    throw toIcsError(error).code === "file_not_found" ? gone : error;
  });
  if (placeHash !== undefined && placeHash !== shortHash(writer.place)) throw gone;
  if (made !== undefined) {
    const step = await deletingCalendar(calendar, writer, config);
    const now = step.record.deleted as Backup;
    if (now.contents.length > 0 && digestOfCalendar(now) !== made)
      throw changedSince(`The calendar ${quoteId(id)} has been changed`, past);
    reversal.calendars.push(step);
    return;
  }

  const bytes = writer.file && fileDelta && applyDelta(writer.file.bytes, fileDelta);
  const reversed: Change[] = [];
  const raised: Change[] = [];
  for (const change of changes) {
    const { uid, before: earlier } = change;
    // A file that is just as the commit left it holds each item as it was written.
    const now = bytes ? change.after : writer.get(uid);
    if (!needsUndoing(change, now, writer, past)) continue;
    const after = earlier && earlierVersion(earlier, writer.textFor(uid).calendar, nowMs);
    if (after !== earlier) raised.push({ uid, after });
    reversed.push({ uid, before: now, after });
  }
  if (reversed.length === 0) return;
  if (!writer.file) {
    reversal.items.push({ calendar, writer, changes: reversed });
    const bytesOf = (item: Item | undefined): Uint8Array => item?.bytes ?? new Uint8Array();
    for (const { before, after } of reversed) reversal.patch += await unifiedDiff(id, bytesOf(before), bytesOf(after));
    return;
  }
  const restored = bytes && { bytes, calendar: parseCalendar(bytes, optionsOf(writer.file.calendar)) };
  const file =
    restored && raised.length === 0
      ? restored
      : applyChanges((restored ?? writer.file).calendar, restored ? raised : reversed);
  reversal.items.push({ calendar, writer, changes: reversed, file });
  reversal.patch += await unifiedDiff(id, writer.file.bytes, file.bytes);
}

/** False when the change never landed, or is taken back already. Throws when somebody has changed the item since. */
function needsUndoing(change: RecordedChange, now: Item | undefined, writer: Writer, past: PastCommit): boolean {
  const { uid, before, after, isConfirmed } = change;
  // Deleting an item would also take what its provider keeps beside the text, which an update leaves alone.
  const losesExtras = !before && isConfirmed && now?.extras !== after?.extras;
  if (isSameItem(now, after) && !losesExtras) return true;
  const inParts = writer.writesInParts === true;
  if (!isConfirmed || past.isPartlyUndone) {
    const progress = progressOf(change, now, inParts);
    if (progress === "none") return false;
    if (progress === "part" || (!isConfirmed && isUntouchedSince(change, now))) return true;
  }
  if (past.isPartlyUndone && progressOf({ uid, before: after, after: before }, now, inParts) === "part") return true;
  const title = meaningOfItem(now ?? after ?? before)?.title || uid;
  throw changedSince(`${quote(title)} has been ${!now ? "deleted" : after ? "changed" : "created again"}`, past);
}

function changedSince(what: string, { id }: PastCommit): IcsError {
  const message = `${what} since the change ${id}, so nothing was undone. Undo the later change first if the history has it. An older change can be undone by its id.`;
  return icsError("conflict", message);
}
