import { type Calendar, type EditResult, type EventDetailsJson, getEvent } from "ics-core";
import { cut, findEventConflicts, hasEvent, oneLine, resolveDateTime } from "ics-core/internal";
import type { SaveOptions, SaveResult } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import type { Answer } from "../results/answer.js";
import { listedEvent, withTextCut } from "../results/event.js";
import { fitting } from "../results/paging.js";
import { isEmptySource } from "../workspace/outcomes.js";
import { type OpenedDocument, openDocument } from "./document.js";
import { unifiedDiff } from "./patch.js";
import type { EventWrite } from "./write-event.js";
import type { WriteResult } from "./write-result.js";

/** A write whose saving, if it has any, is over. */
interface FinishedWrite extends Omit<EventWrite, "edit"> {
  opened: OpenedDocument;
  edit: EditResult;
  saveOptions: SaveOptions;
  saved: SaveResult | undefined;
  dryRun: boolean;
}

type Part = Partial<WriteResult>;

/** The result of a write. It never rejects: the change may have landed, and a caller would repeat one that looked failed. */
export async function describeWrite(write: FinishedWrite, answer: Answer, context: CallContext): Promise<WriteResult> {
  const { calendar, edit, saved } = write;
  for (const warning of warningsOf(write, context)) answer.warn(warning);
  const optional = async (what: string, part: () => Promise<Part> | Part): Promise<Part> => {
    try {
      return await part();
    } catch (thrown) {
      const error = toIcsError(thrown);
      answer.report(calendar.id, error);
      answer.warn(`${saved ? "The change was saved, but" : "This result is not whole:"} ${what}.`);
      return {};
    }
  };
  const parts = await Promise.all([
    optional("the event could not be shown", () => eventPart(write, context)),
    optional("what was deleted could not be shown", () => deletedPart(write, answer, context)),
    optional("conflicts could not be checked", () => conflictsPart(write, answer, context)),
    optional("the patch could not be made", () => patchPart(write, context)),
    optional("its version could not be read back", () => versionPart(write, answer, context)),
  ]);
  const result: Omit<WriteResult, "now" | "timezone" | "complete" | "errors"> = {
    applied: saved?.applied ?? false,
    changed: edit.changed,
    ...(write.dryRun && { dry_run: true }),
    calendar_id: calendar.id,
    written_to: saved?.writtenTo,
    event: undefined,
    deleted: undefined,
    assumed: write.assumed ? [write.assumed, ...edit.assumed] : edit.assumed,
    conflicts: [],
    conflicts_total: undefined,
    patch: "",
  };
  return answer.finish(Object.assign(result, ...parts) as typeof result);
}

function warningsOf({ calendar, edit, saved, saveOptions, warning }: FinishedWrite, context: CallContext): string[] {
  const warnings = [...(warning ? [warning] : []), ...edit.warnings, ...(saved?.warnings ?? [])];
  if (saved && !saved.applied && saveOptions.outputFile === undefined && !context.explainsCopies) {
    warnings.unshift(
      `The calendar did not change: the result is in ${oneLine(saved.writtenTo)}. To change the calendar itself, repeat with in_place.`,
    );
  }
  if (saved && saveOptions.notifyAttendees && !calendar.entry.isRemote) {
    warnings.push("Nobody was notified: a file sends no mail.");
  }
  return warnings;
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

function deletedPart({ edit, opened, target }: FinishedWrite, { query }: Answer, context: CallContext): Part {
  if (edit.event || !target) return {};
  const event = getEvent([opened.calendar], { uid: target.uid, ...query });
  const { uid, title, start, end, rrule } = withTextCut(event, 0, context);
  const named = { uid, title };
  if (!target.occurrence || target.scope === "all") return { deleted: { ...named, scope: "all", start, end, rrule } };
  const occurrence = resolveDateTime(target.occurrence, query).resolved;
  return { deleted: { ...named, scope: target.scope ?? "this", occurrence } };
}

async function conflictsPart(write: FinishedWrite, answer: Answer, context: CallContext): Promise<Part> {
  const { calendar, edit, target } = write;
  const { workspace, nowMs } = context;
  if (!write.checksConflicts || !edit.event) return {};
  const mine = write.mine ?? (await workspace.read(undefined, { nowMs }));
  const theirs = mine.some(({ id }) => id === calendar.id) ? [] : await workspace.read([calendar.id], { nowMs });
  const outcomes = [...mine, ...theirs].filter((outcome) => !isEmptySource(outcome));
  answer.record(outcomes);
  const only = isOfSeries(write) ? undefined : edit.event;
  const all = findEventConflicts(
    { calendar: edit.calendar, uid: edit.uid, formerUid: target?.uid, only },
    outcomes.flatMap(({ reading }) => (reading ? [reading.calendar] : [])),
    answer.query,
  );
  if (write.saved && outcomes.some(({ error }) => error)) {
    answer.warn("The change was saved. Conflicts may be missing, since not every calendar could be read.");
  }
  const listed = all.slice(0, context.limits.conflicts).map((conflict) => {
    const { events, ...slot } = conflict.toJSON();
    const brief = events.map(({ description: _, attendees: _all, attendees_total: _total, ...event }) => event);
    return { ...slot, events: brief.map((event) => withTextCut(event, 0, context)) };
  });
  const conflicts = fitting(listed, context.limits.conflictsBytes);
  return { conflicts, conflicts_total: conflicts.length < all.length ? all.length : undefined };
}

async function patchPart({ calendar, opened, edit }: FinishedWrite, { limits }: CallContext): Promise<Part> {
  if (!edit.changed) return {};
  const patch = await unifiedDiff(calendar.id, opened.stored.bytes, edit.bytes);
  const lines = patch
    .split(/(?<=\n)/)
    .map((line) => (line.length > limits.patchLineChars ? `${cut(line, limits.patchLineChars)}\n` : line));
  const shown = fitting(lines, limits.patchBytes).join("");
  return shown === patch ? { patch } : { patch: shown, patch_truncated: true };
}

/** The event with the version that the calendar holds now, which a preview or a copy has left as it was. */
async function versionPart(write: FinishedWrite, answer: Answer, context: CallContext): Promise<Part> {
  const { calendar, opened, edit, saved, target } = write;
  if (!edit.event) return {};
  const detailsIn = (holder: Calendar, uid: string): EventDetailsJson | undefined =>
    hasEvent(holder, uid) ? getEvent([holder], { uid, ...answer.query }) : undefined;
  let held = saved?.applied ? detailsIn(edit.calendar, edit.uid) : detailsIn(opened.calendar, target?.uid ?? edit.uid);
  if (held && saved?.applied && calendar.entry.isRemote) {
    // A server rewrites what it stores, and with it the version.
    const stored = detailsIn((await openDocument(calendar, held.uid)).calendar, edit.uid);
    // Somebody else's change must not hide behind a version that the caller takes for its own.
    if (!stored || gistOf(stored) !== gistOf(held)) {
      answer.warn("The change was saved, but the server now holds something else. Read the event again.");
      return {};
    }
    held = stored;
  }
  return eventPart(write, context, held?.version);
}

function gistOf({ title, start, end, location, description, exceptions = [] }: EventDetailsJson): string {
  const changed = exceptions.filter(({ kind }) => kind === "changed");
  return JSON.stringify([title, start, end, location, description, changed]);
}
