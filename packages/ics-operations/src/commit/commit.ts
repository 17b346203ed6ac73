import { randomBytes } from "node:crypto";
import { IcsError } from "ics-core";
import {
  applyChanges,
  type Change,
  icsError,
  invalidArgument,
  isStoredAsSent,
  listSome,
  quote,
} from "ics-core/internal";
import type { Applied, ApplyOptions, Writer } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import type { Config } from "../configuration/config.js";
import { Bulk } from "./bulk.js";
import { deltaBetween } from "./delta.js";
import { Journal, type RecordChange } from "./journal.js";
import { type ItemChanges, ItemStep, type Step, type StepResult } from "./steps.js";
import { type Told, tell, tellingsOf } from "./telling.js";

/** The changes of one operation, decided and not yet carried out. */
export interface Proposal extends Pick<ApplyOptions, "notifyAttendees" | "copy"> {
  operation: string;
  /** One line for the history. A commit that may be written in part makes it from the uids that are. */
  summary: string | ((uids: string[]) => string);
  items?: ItemChanges[];
  /** Steps that make or delete whole calendars. */
  calendars?: Step[];
  /** Set when the changes make sense only together, like the two halves of a split. */
  allOrNothing?: boolean;
  /** Set for many changes that do not depend on each other. The commit then waits when a server asks it to. */
  isBulk?: boolean;
  /** In a bulk commit: told of each change that a server refuses, which then does not stop the others. */
  onRefused?: (change: Change, error: IcsError) => void;
  dryRun?: boolean | undefined;
  /** The id of the commit that this one takes back. */
  undoes?: string;
  record?: RecordChange | undefined;
}

export interface Committed extends Pick<Applied, "warnings" | "unreadBecause"> {
  /** Whether a calendar itself changed. A dry run and a copy change none. */
  applied: boolean;
  /** Absent when there is nothing to undo, or when the journal could not be written. */
  changeId?: string | undefined;
  writtenTo?: string | undefined;
  /** Present when a change concerns other people. */
  told?: Told | undefined;
}

/** A commit that stopped. Its message says what was written. */
export class CommitError extends IcsError {
  constructor(
    cause: IcsError,
    outcome: string,
    /** The steps that were written, and the one that failed. */
    readonly done: readonly Step[],
    readonly failed: Step,
  ) {
    super(cause.code, (nameOf) => `${cause.messageWith(nameOf)} ${outcome}`.trim(), {
      class: cause.class,
      calendarId: failed.record.place.id,
    });
  }
}

const MOST_LISTED = 20;

/**
 * Carries out a proposal, and is the only way to change a calendar. The journal learns of it first, so that it can be
 * undone however far it gets, and other people only once it is written. Rejects with a `CommitError`.
 */
export async function commit(proposal: Proposal, context: CallContext): Promise<Committed> {
  if (context.readOnly)
    throw icsError("read_only", "This server is read-only. Use one that allows writes, or the ics command.");
  const { items = [], notifyAttendees = false, dryRun, copy } = proposal;
  const tellings = await tellingsOf(items, notifyAttendees, context.nowMs);
  tellings.push(...(proposal.calendars ?? []).flatMap(({ telling }) => telling ?? []));
  const committed = await write(proposal, context);
  const { told, warnings } = await tell(tellings, dryRun ? "dry run" : copy ? "copy" : "written", context);
  return { ...committed, told, warnings: [...committed.warnings, ...warnings] };
}

async function write(proposal: Proposal, context: CallContext): Promise<Committed> {
  const { workspace, nowMs } = context;
  const { notifyAttendees, copy, record } = proposal;
  if (copy && (proposal.calendars?.length || proposal.items?.some(({ writer }) => !writer.file))) {
    throw invalidArgument(
      (nameOf) =>
        `Only changes to the events in files can go to a copy. Leave out ${nameOf("in_place")}, or preview with ${nameOf("dry_run")}.`,
    );
  }
  const steps = [...itemSteps(proposal, workspace.config), ...(proposal.calendars ?? [])];
  const committed: Committed = { applied: steps.length > 0 && !copy && !proposal.dryRun, warnings: [] };
  if (proposal.dryRun && !proposal.onRefused) {
    for (const step of steps)
      if (step instanceof ItemStep) for (const change of step.changes) step.part.writer.check?.(change);
  }
  if (proposal.dryRun || (steps.length === 0 && proposal.undoes === undefined)) return committed;

  const journal = copy ? undefined : new Journal(workspace.config);
  const { operation, summary, undoes } = proposal;
  const head = {
    id: randomBytes(4).toString("hex"),
    timeMs: nowMs,
    operation,
    undoes,
    notified: notifyAttendees,
  };
  let journalFailure: IcsError | undefined;
  async function note(written: readonly Step[], isFinished: boolean): Promise<void> {
    const parts = written.map((step) => step.record);
    const places = [...new Map(parts.map(({ place }) => [place.id, place])).values()];
    try {
      const uids = parts.flatMap(({ changes }) => changes.map(({ uid }) => uid));
      const line = typeof summary === "string" ? summary : summary(uids);
      await journal?.write({ ...head, summary: line, places, isFinished }, { parts, record });
      committed.changeId = journal && head.id;
    } catch (error) {
      journalFailure = toIcsError(error);
    }
  }

  if (journal) for (const step of steps) await prepareUndo(step);
  await note(steps, false);
  const bulk = proposal.isBulk ? new Bulk(steps.length, context.onProgress) : undefined;
  const done: Step[] = [];
  for (const step of steps) {
    const result = await step.run({ notifyAttendees, copy, wait: bulk?.wait }, done.length > 0);
    const goesOn = await bulk?.goesOn(result);
    if (result.error && goesOn && proposal.onRefused && step instanceof ItemStep && !step.part.writer.file) {
      proposal.onRefused(step.changes[0] as Change, result.error);
      continue;
    }
    if (result.error) {
      const isUntouched = result.state === "none" || result.state === "other";
      const begun = isUntouched ? done : [...done, step];
      // While a request may still arrive, what was added may be all that holds the later occurrences.
      const isSettled = isUntouched
        ? !result.wasUnclear
        : step instanceof ItemStep && step.rank === 0 && steps.length > 1;
      const left = proposal.allOrNothing && isSettled ? await takeBack(begun, { notifyAttendees }) : begun;
      await (left.length > 0 ? note(left, false) : journal?.remove(head.id));
      throw failureOfCommit(proposal, { ...result, error: result.error }, step, left, committed.changeId);
    }
    done.push(step);
    // A plan goes to several calendars, so each warning names its own.
    const prefix = record ? `${step.record.place.id}: ` : "";
    committed.warnings.push(...(result.warnings ?? []).map((warning) => prefix + warning));
    committed.writtenTo = result.writtenTo;
    committed.unreadBecause ??= result.unreadBecause;
  }
  if (done.length === 0 && steps.length > 0) {
    await journal?.remove(head.id);
    return { applied: false, warnings: [] };
  }
  await note(done, true);
  await journal?.prune();
  if (journalFailure && !committed.changeId) {
    committed.warnings.push(
      `This change cannot be undone, because the history could not be written. ${journalFailure.message}`,
    );
  }
  return committed;
}

function itemSteps({ items = [] }: Proposal, config: Config): ItemStep[] {
  const steps = items.flatMap((part) => {
    if (part.changes.length === 0) return [];
    if (part.writer.file) return new ItemStep(part, part.changes, config);
    return part.changes.map((change) => new ItemStep(part, [withWhatIsStored(change, part.writer)], config));
  });
  return steps.sort((a, b) => a.rank - b.rank);
}

/** Adds what the provider keeps beside the text, and refuses to add an item over another one. */
function withWhatIsStored(change: Change, writer: Writer): Change {
  const stored = writer.get(change.uid);
  if (change.before) return { ...change, before: stored };
  // An earlier try at the same split may have left the same new series behind, which is then taken over.
  if (!stored || isStoredAsSent(change.after, stored)) return change;
  const message =
    `Another try at splitting the series there has stored the later part as ${quote(change.uid)}, so nothing was written. ` +
    "Read the calendar again. If occurrences are there twice, delete that series and repeat the change.";
  throw icsError("uid_exists", message);
}

/** Settles the bytes that a file will have, so that the journal can hold the way back from them. */
async function prepareUndo(step: Step): Promise<void> {
  if (!(step instanceof ItemStep) || !step.part.writer.file) return;
  const { bytes, calendar } = step.part.writer.file;
  step.part.file ??= applyChanges(calendar, step.changes);
  step.record.fileDelta = await deltaBetween(step.part.file.bytes, bytes);
}

/** Deletes again what a commit has added, unless somebody has changed it. Resolves to the steps that still stand. */
async function takeBack(steps: readonly Step[], options: ApplyOptions): Promise<Step[]> {
  const left: Step[] = [];
  for (const step of steps) if (!(step instanceof ItemStep && (await step.takeBack(options)))) left.push(step);
  return left;
}

function failureOfCommit(
  { allOrNothing, undoes }: Proposal,
  { state, error, unwritten = [] }: StepResult & { error: IcsError },
  failed: Step,
  left: readonly Step[],
  changeId: string | undefined,
): CommitError {
  const done = left.filter((step) => step !== failed);
  // A server's error leaves open what became of the items, while the errors of files and calendars say so themselves.
  const isOnServer = failed instanceof ItemStep && !failed.part.writer.file;
  if (left.length === 0) return new CommitError(error, isOnServer ? "Nothing was written." : "", done, failed);
  const sentences: string[] = [];
  const added =
    allOrNothing &&
    left.find(
      (step) => step instanceof ItemStep && step.rank === 0 && (step !== failed || step.part.changes.length > 1),
    );
  if (added) {
    const verb = added === failed && state !== "part" ? "may have been saved" : "was saved";
    sentences.push(
      `The new series ${quote(added.record.changes[0]?.uid ?? "")} ${verb}. No occurrence is lost, but some may be there twice.`,
    );
  } else if (state === "unknown")
    sentences.push("The change may have been stored all the same, so read the calendar first.");
  else if (state === "late")
    sentences.push("The change is not stored, but it may still arrive, so read the calendar first.");
  else sentences.push("Part of the change was saved.");
  if (unwritten.length > 0 && !added) {
    sentences.push(
      `These occurrences may be missing, or lack what was changed for them alone: ${listSome(unwritten, MOST_LISTED)}.`,
    );
  }
  if (undoes) sentences.push("Repeat the undo to finish it.");
  if (changeId) sentences.push(`To go back to how it was, undo the change ${changeId}.`);
  const cause = added ? icsError("split_incomplete", error.message, error) : error;
  return new CommitError(cause, sentences.join(" "), done, failed);
}
