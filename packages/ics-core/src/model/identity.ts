import type { ProblemCode } from "../base/codes.js";
import { groupBy } from "../base/lists.js";
import { quote, shortHash } from "../base/text.js";
import type { Component } from "../syntax/component.js";
import { formatDate } from "../time/format.js";
import { instantOf } from "../time/values.js";
import { UTC } from "../time/zone.js";
import type { EventRecord, RecurrenceId } from "./event-record.js";
import { emptySchedule } from "./schedule.js";
import { Series } from "./series.js";

function describe({ name, properties, children }: Component): unknown {
  const lines = properties.filter((line) => line.name !== "DTSTAMP");
  return [name, lines.map((line) => [line.name, [...line.parameters], line.value]), children.map(describe)];
}

/** What an event says, however it is folded or encoded, and without the DTSTAMP that feeds renew on every download. */
export function contentOf(record: EventRecord): string {
  return contentOfComponent(record.decode());
}

export function contentOfComponent(component: Component): string {
  return JSON.stringify(describe(component));
}

/** A short name for each event, made from its start and title, so that it stays the same in a new download. */
export function stableNames(records: readonly EventRecord[]): string[] {
  const counts = new Map<string, number>();
  return records.map(({ timing, title }) => {
    const name = shortHash(`${timing.wall}\n${title}`).slice(0, 12);
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name}-${count}`;
  });
}

export function noteHarmless(record: EventRecord, code: ProblemCode, reason: string): void {
  record.file.outline.findings.add(record.span.start, code, "nothing", reason);
}

function noteHidden(record: EventRecord): void {
  const event = `The event ${quote(record.title)} of ${formatDate(record.timing.wall)}`;
  const reason = `${event} is hidden, because another with its UID has a higher SEQUENCE.`;
  record.file.outline.findings.add(record.span.start, "superseded", "event", reason);
}

/** Reports the overrides that a newer one for the same instance hides. */
function noteHiddenOverrides(overrides: readonly EventRecord[]): void {
  if (overrides.length < 2) return;
  for (const rivals of groupBy(overrides, ({ recurrenceId }) => recurrenceId?.wall).values()) {
    if (rivals.length < 2) continue;
    const highest = highestSequence(rivals);
    for (const rival of rivals) if (rival.sequence < highest) noteHidden(rival);
  }
}

function highestSequence(records: readonly EventRecord[]): number {
  return records.reduce((most, { sequence }) => Math.max(most, sequence), Number.NEGATIVE_INFINITY);
}

/** The current masters, which are those with the highest SEQUENCE. Of exact copies, one is kept. */
function currentMasters(masters: readonly EventRecord[]): readonly EventRecord[] {
  if (masters.length < 2) return masters;
  const highest = highestSequence(masters);
  const distinct = new Map<string, EventRecord>();
  for (const master of masters) {
    const content = master.sequence === highest ? contentOf(master) : undefined;
    if (content === undefined) noteHidden(master);
    else if (distinct.has(content)) noteHarmless(master, "duplicate", "The event repeats an earlier one exactly.");
    else distinct.set(content, master);
  }
  const current = [...distinct.values()];
  if (current.length === 1) return current;
  stableNames(current).forEach((name, index) => {
    const master = current[index] as EventRecord;
    master.ref = `${master.uid}#${name}`;
    noteHarmless(master, "shared_uid", "Different events share this UID. All are kept, and each has a ref.");
  });
  return current;
}

/** Of overrides without a master, the latest for each RECURRENCE-ID. */
function currentOrphans(overrides: readonly EventRecord[]): EventRecord[] {
  const latest = new Map<number, EventRecord>();
  for (const override of overrides) {
    const key = instantOf(override.recurrenceId as RecurrenceId, UTC);
    const rival = latest.get(key);
    if (!rival || rival.sequence <= override.sequence) latest.set(key, override);
  }
  return [...latest.values()];
}

/** Where a few series share a uid, an override belongs to the one that has its instance. */
function masterOf(override: EventRecord, candidates: readonly EventRecord[]): EventRecord {
  const hasInstance = ({ series }: EventRecord): boolean => {
    const starts = series?.startsFrom(UTC);
    return starts?.has(starts.keyOfId(override.recurrenceId as RecurrenceId)) ?? false;
  };
  return (candidates.length > 1 ? candidates.find(hasInstance) : undefined) ?? (candidates[0] as EventRecord);
}

/**
 * Settles events that share one uid: drops the outdated, and joins overrides to their master. Returns the current ones.
 */
export function reconcile(records: readonly EventRecord[]): EventRecord[] {
  const masters = currentMasters(records.filter((record) => !record.recurrenceId));
  const overrides = records.filter((record) => record.recurrenceId);
  noteHiddenOverrides(overrides);
  if (masters.length === 0) return currentOrphans(overrides);
  const repeating = masters.filter(({ series }) => series?.repeats).slice(0, 100);
  for (const override of overrides) {
    // It has joined already if the budget stopped an earlier attempt.
    if (override.series) continue;
    const master = masterOf(override, repeating.length > 0 ? repeating : masters.slice(0, 1));
    master.series ??= new Series(master, emptySchedule());
    master.series.addOverride(override);
    override.series = master.series;
    override.ref = master.ref;
  }
  return [...masters, ...overrides];
}

/** One list of records for each event or series. */
export function groupEvents(records: readonly EventRecord[]): EventRecord[][] {
  return [...groupBy(records, (record) => record.series ?? (record.recurrenceId ? record.uid : record)).values()];
}
