import { dirname } from "node:path";
import { type Calendar, type EditOptions, type EditResult, type EditScope, getEvent, IcsError } from "ics-core";
import { changesBetween, invalidArgument, quote, resolveDateTime } from "ics-core/internal";
import type { CopyPlace } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import { commit } from "../commit/commit.js";
import { inTurn, type WritableCalendar } from "../commit/writable-calendar.js";
import { quoteId } from "../configuration/config.js";
import { resolvePath } from "../configuration/places.js";
import type { Answer } from "../results/answer.js";
import type { ChosenCalendar } from "../workspace/choose-calendars.js";
import { confinedPath } from "../workspace/output-file.js";
import type { WriteArguments } from "./arguments.js";
import type { Destination } from "./choose-calendar.js";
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
    const part = { calendar, writer, changes, file: edit };
    const summary = summaryOf(write, before.calendar, edit, answer);
    const committed = await commit(
      { operation, summary, items: [part], allOrNothing: true, dryRun, notifyAttendees, copy },
      context,
    );
    return { before, edit, committed, others, writer: part.writer };
  });
  return describeWrite({ ...write, ...finished, copy, dryRun: dryRun === true }, answer, context);
}

/**
 * Reads the calendar that will be written, and starts to read the user's other calendars, which go on during the write.
 */
async function beginReading(
  { id }: WritableCalendar,
  call: object,
  { workspace, nowMs }: CallContext,
): Promise<() => Promise<ChosenCalendar[]>> {
  const mine = workspace.read(undefined, { nowMs, call }).catch(toIcsError);
  const own = await workspace.read([id], { nowMs, call }).catch(() => []);
  return async () => {
    const all = await mine;
    if (all instanceof IcsError) throw all;
    return all.some((chosen) => chosen.id === id) ? all : [...all, ...own];
  };
}

function summaryOf({ verb, target }: EventWrite, before: Calendar, edit: EditResult, { query }: Answer): string {
  const { title } = edit.event ?? getEvent([before], { uid: target?.uid ?? edit.uid, ...query });
  if (!target?.occurrence || target.scope === "all") return `${verb} ${quote(title)}`;
  const day = resolveDateTime(target.occurrence, query).resolved.slice(0, 10);
  return `${verb} ${quote(title)} ${target.scope === "following" ? "from" : "on"} ${day}`;
}

/** Where the result goes when the calendar itself is to stay as it is. It checks the arguments against the calendar. */
async function copyPlaceOf(
  { id, source: { disk, config } }: Pick<WritableCalendar, "id" | "source">,
  { in_place: inPlace, output_file: outputFile }: Pick<WriteArguments, "in_place" | "output_file">,
  { outputFiles, workspace }: CallContext,
): Promise<CopyPlace | undefined> {
  if (!outputFile) return !disk || (inPlace ?? config.write === "in_place") ? undefined : {};
  if (!disk) {
    throw invalidArgument(
      (nameOf) =>
        `${nameOf("output_file")} is for files, and ${quoteId(id)} is on a server. Preview with ${nameOf("dry_run")} instead.`,
    );
  }
  if (inPlace) throw invalidArgument((nameOf) => `Give ${nameOf("in_place")} or ${nameOf("output_file")}, not both.`);
  if (!/^[^\0]+\.ics$/i.test(outputFile)) {
    throw invalidArgument(
      (nameOf) => `${nameOf("output_file")} must end in .ics, and ${quote(outputFile)} does not. Give another name.`,
    );
  }
  if (outputFiles === "anywhere") return { outputFile, typedPath: resolvePath(workspace.cwd, outputFile, {}) };
  await confinedPath(disk.isFolder ? disk.path : dirname(disk.path), outputFile, workspace);
  return { outputFile };
}
