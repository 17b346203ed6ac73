import { type Calendar, type Conflict, IcsError } from "ics-core";
import {
  type Change,
  cut,
  type ErrorCode,
  findImportConflicts,
  type ImportAction,
  icsError,
  listSome,
  lossesOf,
  methodOf,
  planImport,
  quote,
  type Skipped,
} from "ics-core/internal";
import type { Writer } from "ics-sources/internal";
import { toIcsError } from "../catalogue/failure.js";
import type { CallContext } from "../catalogue/operation.js";
import { CommitError, commit } from "../commit/commit.js";
import { tellingOf } from "../commit/telling.js";
import { inTurn } from "../commit/writable-calendar.js";
import { Answer } from "../results/answer.js";
import { fitting } from "../results/paging.js";
import { chooseDestination, holdsOnlyTasks } from "../writing/choose-calendar.js";
import { beginReading, listConflicts } from "../writing/conflicts.js";
import { copyPlaceOf, copyWarnings } from "../writing/copy-place.js";
import { optionalPart } from "../writing/write-result.js";
import type { ImportArguments, ImportResult } from "./import-operation.js";

const MOST_LISTED_CHANGES = 100;
const MOST_NAMED_ITEMS = 3;
const MOST_NAMED_LOSSES = 10;

/** These failures are about one item. */
const SKIPS: readonly ErrorCode[] = ["unsupported_by_provider", "would_invite", "too_large"];

/** Rejects when the provider cannot take the change, or not without telling somebody. */
async function prepareOne(change: Change, writer: Writer): Promise<{ change: Change; losses: string[] }> {
  // Only a server that ignores the marks on the guests reaches them with a new meeting.
  const mayReach = writer.scheduling && (change.before || (await writer.scheduling())?.heedsMarks === false);
  const telling = mayReach ? await tellingOf(change, writer, { notifies: false, nowMs: 0 }) : undefined;
  if (telling?.told.length) {
    const people = listSome(telling.told.map(quote), MOST_NAMED_ITEMS);
    throw icsError("would_invite", `The server would tell ${people} if this meeting were replaced. Update it instead.`);
  }
  return (await writer.intake?.prepare(change)) ?? { change, losses: [] };
}

/** What becomes of an import's actions at the provider: which it takes, and what it drops from them. */
class Outcome {
  /** The actions that stand, by uid. */
  readonly actions: Map<string, ImportAction>;
  readonly #losers = new Map<string, Set<ImportAction>>();

  constructor(
    actions: readonly ImportAction[],
    readonly skipped: Skipped[],
  ) {
    this.actions = new Map(actions.map((action) => [action.uid, action]));
  }

  /** The changes that the provider is not known to refuse. */
  async prepare(writer: Writer): Promise<Change[]> {
    const changes: Change[] = [];
    for (const action of this.actions.values()) {
      const { uid, before, after } = action;
      const prepared = await prepareOne({ uid, before, after }, writer).catch(toIcsError);
      if (prepared instanceof IcsError && !SKIPS.includes(prepared.code)) throw prepared;
      if (prepared instanceof IcsError) this.skip(uid, prepared);
      else {
        changes.push(prepared.change);
        this.#noteLosses(action, prepared.losses);
      }
    }
    return changes;
  }

  skip(uid: string, { message }: IcsError): void {
    this.skipped.push({ uid, title: this.actions.get(uid)?.title, reason: message });
    this.actions.delete(uid);
  }

  /** Compares what a server now holds with what it was sent. */
  readBack(writer: Writer): void {
    const known = new Set([...this.#losers.values()].flatMap((actions) => [...actions]));
    for (const action of this.actions.values()) {
      const stored = known.has(action) ? undefined : writer.get(action.uid);
      if (stored) this.#noteLosses(action, lossesOf(action.after, stored));
    }
  }

  count(kind: ImportAction["kind"]): number {
    return [...this.actions.values()].filter((action) => action.kind === kind).length;
  }

  get warnings(): string[] {
    const lines = [...this.#losers].flatMap(([loss, actions]) => {
      const titles = [...actions]
        .filter(({ uid }) => this.actions.has(uid))
        .map(({ title, uid }) => quote(title || uid));
      return titles.length === 0 ? [] : { loss: cut(loss, 80), titles: listSome(titles, MOST_NAMED_ITEMS) };
    });
    const named = lines
      .slice(0, MOST_NAMED_LOSSES)
      .map(({ loss, titles }) => `The provider drops or changes ${loss} of ${titles}.`);
    const others = lines.slice(MOST_NAMED_LOSSES).map(({ loss }) => loss);
    return others.length === 0 ? named : [...named, `It also drops or changes ${listSome(others, 50)}.`];
  }

  #noteLosses(action: ImportAction, losses: readonly string[]): void {
    for (const loss of losses) this.#losers.set(loss, (this.#losers.get(loss) ?? new Set<ImportAction>()).add(action));
  }
}

function summaryOf(actions: readonly ImportAction[]): string {
  const [first] = actions;
  return first && actions.length === 1 ? `Imported ${quote(first.title)}` : `Imported ${actions.length} items`;
}

function stopped(error: unknown, total: number): unknown {
  if (!(error instanceof CommitError)) return error;
  const advice = `${error.done.length} of ${total} items were imported. Repeat the import for the rest, which makes no duplicates.`;
  return new IcsError(error.code, (nameOf) => `${error.messageWith(nameOf)} ${advice}`, error);
}

export async function importEvents(
  readSources: () => Promise<Calendar[]>,
  input: ImportArguments,
  context: CallContext,
): Promise<ImportResult> {
  const answer = new Answer(context, input.tz);
  const calendarId = input.calendar_id || undefined;
  const named = calendarId && (await context.workspace.choose([calendarId], { call: answer, holding: "any" }));
  const sources = await readSources();
  // A calendar that is named takes what it can hold, and the rest is listed as skipped.
  const holding = named?.length === 1 ? "any" : sources.every(holdsOnlyTasks) ? "tasks" : "events";
  const { calendar, assumed } = await chooseDestination(context.workspace, calendarId, { call: answer, holding });
  const copy = await copyPlaceOf(calendar, input, context);
  const { plan, outcome, committed, others } = await inTurn([calendar.source], async () => {
    const writer = await calendar.open({ call: answer });
    const target = {
      textFor: (uid: string): Calendar => writer.textFor(uid).calendar,
      isServer: !writer.file,
      restamps: writer.intake?.restamps === true,
    };
    const plan = answer.work(() => planImport(sources, target, input.replace));
    const outcome = new Outcome(plan.actions, plan.skipped);
    const part = { calendar, writer, changes: await outcome.prepare(writer) };
    const others = part.changes.length > 0 ? await beginReading(calendar, answer, context) : undefined;
    const onRefused = ({ uid }: Change, error: IcsError): void => {
      outcome.skip(uid, error);
      // Another try may store this one, so the result must not pass for the last word.
      if (error.class !== "fatal") answer.report(calendar.id, error);
    };
    const summary = (uids: string[]): string => summaryOf(uids.flatMap((uid) => outcome.actions.get(uid) ?? []));
    const proposal = { operation: "import_events", summary, items: [part], isBulk: true, onRefused };
    const committed = await commit({ ...proposal, dryRun: input.dry_run, copy }, context).catch((error: unknown) => {
      throw stopped(error, part.changes.length);
    });
    if (committed.applied && !writer.file) outcome.readBack(part.writer);
    return { plan, outcome, committed, others };
  });

  const { limits } = context;
  const actions = [...outcome.actions.values()];
  answer.warn(...copyWarnings(committed, copy, context), ...plan.warnings, ...outcome.warnings, ...committed.warnings);
  // An answer or a cancellation needs no times of its own, so nothing is wrong when it lacks them.
  const described = sources.filter((source) => !["REPLY", "CANCEL"].includes(methodOf(source) ?? ""));
  if (actions.length > 0) answer.warnOfAllProblems(described);
  const find = (calendars: Calendar[]): Conflict[] => findImportConflicts(actions, calendars, answer.query);
  const checked =
    others &&
    (await optionalPart(
      "conflicts could not be checked",
      () => listConflicts({ others, find, committed }, answer, context),
      { calendar, committed },
      answer,
    ));
  for (const { events } of checked?.conflicts ?? []) Object.assign(events[0] ?? {}, { calendar_id: calendar.id });
  const shown = (text: string): string => cut(text, limits.textChars);
  const changes = actions
    .slice(0, MOST_LISTED_CHANGES)
    .map(({ kind, uid, title }) => ({ action: kind, uid, title: shown(title) }));
  const skipped = fitting(
    outcome.skipped.map((it) => ({ ...it, title: it.title && shown(it.title) })),
    limits.patchBytes,
  );
  return answer.finish({
    applied: committed.applied,
    ...(input.dry_run && { dry_run: true as const }),
    change_id: committed.changeId,
    calendar_id: calendar.id,
    written_to: committed.writtenTo,
    created: outcome.count("created"),
    updated: outcome.count("updated"),
    cancelled: outcome.count("cancelled"),
    unchanged: plan.unchanged,
    changes: fitting(changes, limits.patchBytes),
    skipped,
    skipped_total: skipped.length < outcome.skipped.length ? outcome.skipped.length : undefined,
    assumed: assumed ? [assumed] : [],
    conflicts: [],
    ...checked,
  });
}
