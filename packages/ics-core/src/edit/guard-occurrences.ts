import { shortHash } from "../base/text.js";
import type { EventRecord } from "../model/event-record.js";
import { instancesOf } from "../model/occurrences/collect.js";
import { Instance, oncePerEvent } from "../model/occurrences/instance.js";
import type { Series } from "../model/series.js";
import { sortedLines } from "../model/spelling.js";
import { DAY, type Interval } from "../time/civil.js";
import { formatInstant } from "../time/format.js";
import { keyOfTime } from "../time/values.js";
import type { Zone } from "../time/zone.js";
import { editFailed } from "./file-edit.js";
import type { Asked, Subject } from "./guard.js";
import { otherLinesOf } from "./guard-events.js";
import { ALL_KEYS, isEditable } from "./target.js";

/** About this many instances are compared after a series' start, and on each side of the occurrence that was named. */
const SAMPLE = 200;
const LONGEST_REACH_MS = 30 * 366 * DAY;

/** The time that a series takes for its first instances. */
function reachOf({ series }: EventRecord, viewer: Zone): number {
  if (!series) return LONGEST_REACH_MS;
  const { wall } = series.master.timing;
  let [count, reachMs] = [0, 0];
  const hasFewer = series.startsFrom(viewer).forEach(wall, wall + LONGEST_REACH_MS, (other) => {
    reachMs = Math.max(reachMs, other - wall);
    return ++count < SAMPLE;
  });
  return hasFewer ? LONGEST_REACH_MS : reachMs;
}

/** How many of a series' instances are not excluded. Undefined for a long series. */
function countOf(series: Series, viewer: Zone): number | undefined {
  const { wall } = series.master.timing;
  const starts = series.startsFrom(viewer);
  let [all, count] = [0, 0];
  const isShort = starts.forEach(wall - LONGEST_REACH_MS, wall + LONGEST_REACH_MS, (other, key) => {
    if (!starts.isExcluded(other, key)) count++;
    return ++all < 5 * SAMPLE && other < wall + LONGEST_REACH_MS / 2;
  });
  return isShort ? count : undefined;
}

/** A series that moves as a whole keeps its number of occurrences. */
function checkCount(old: Series | undefined, edited: Series | undefined, viewer: Zone): void {
  // Two occurrences on one day become one when they become all-day.
  if (!old || !edited || old.master.timing.isDate !== edited.master.timing.isDate) return;
  const [was, is] = [countOf(old, viewer), countOf(edited, viewer)];
  if (was !== undefined && is !== undefined && was !== is)
    throw editFailed(`the series would have ${is} occurrences in place of ${was}`);
}

/** What must stay of the occurrences in a window, sorted. Undefined when there are too many to list. */
function sample(
  records: readonly EventRecord[],
  window: Interval & { zone: Zone },
  { keys, effect, lines = [] }: Asked,
): { startMs: number; text: string }[] | undefined {
  let isWhole = true;
  const onError = (): void => {
    isWhole = false;
  };
  const textOf = (ignored: readonly string[]) =>
    oncePerEvent((record) => shortHash(sortedLines(Object.values(otherLinesOf(record, ignored)))));
  const [whole, unasked] = [textOf([]), textOf(lines)];
  const rows = instancesOf(records, window, { accepts: isEditable, onError }).flatMap((instance) => {
    const { startMs, endMs, allDay } = instance;
    const key = Instance.keyOf(instance) ?? keyOfTime(Instance.recordOf(instance).timing, window.zone);
    const isMeant = key >= keys[0] && key <= keys[1];
    if (!isMeant || effect === "keep")
      return { startMs, text: `${startMs} ${endMs} ${allDay} ${(isMeant ? unasked : whole)(instance)}` };
    // A new length decides whether an occurrence that starts before the window reaches into it.
    return effect === "resize" && startMs >= window.startMs ? { startMs, text: `${startMs}` } : [];
  });
  return isWhole ? rows.sort((a, b) => a.startMs - b.startMs || (a.text < b.text ? -1 : 1)) : undefined;
}

/** Compares the occurrences around the series' start, and around the one that was named, with the `edited` ones. */
export function checkOccurrences({ records, viewer }: Subject, edited: readonly EventRecord[], asked: Asked): void {
  const { keys, effect } = asked;
  const [main] = records;
  if (!main) return;
  if (keys === ALL_KEYS && effect === "retime") checkCount(main.series, edited[0]?.series, viewer);
  if (keys === ALL_KEYS && effect !== "keep" && effect !== "resize") return;
  // An occurrence that was to be removed stays in the list afterwards, where it has no match.
  const askedAfter: Asked = effect === "remove" ? { ...asked, effect: "keep" } : asked;
  const firstMs = (main.series?.master ?? main).timing.intervalFrom(viewer).startMs;
  const reachMs = reachOf(main, viewer);
  for (const middleMs of new Set([firstMs, ...keys.filter(Number.isFinite)])) {
    const window = { startMs: middleMs - reachMs, endMs: middleMs + reachMs, zone: viewer };
    const [was, is] = [sample(records, window, asked), sample(edited, window, askedAfter)];
    if (!was || !is) continue;
    const index = (was.length > is.length ? was : is).findIndex((_, at) => was[at]?.text !== is[at]?.text);
    if (index === -1) continue;
    const startMs = Math.min(was[index]?.startMs ?? Infinity, is[index]?.startMs ?? Infinity);
    throw editFailed(`it would also change what the event has at ${formatInstant(startMs, viewer)}`);
  }
}
