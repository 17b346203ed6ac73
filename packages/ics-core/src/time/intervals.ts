import { spend } from "../base/budget.js";
import type { Interval } from "./civil.js";

/** The same time as sorted intervals that neither overlap nor touch. Empty ones are dropped. */
export function mergeIntervals(intervals: readonly Interval[]): Interval[] {
  spend(3 * intervals.length);
  const merged: Interval[] = [];
  for (const { startMs, endMs } of intervals.toSorted((a, b) => a.startMs - b.startMs)) {
    if (endMs <= startMs) continue;
    const last = merged.at(-1);
    if (last && startMs <= last.endMs) last.endMs = Math.max(last.endMs, endMs);
    else merged.push({ startMs, endMs });
  }
  return merged;
}

/** What is left of `kept` without `removed`. Both are merged, and so is the result. */
export function subtractIntervals(kept: readonly Interval[], removed: readonly Interval[]): Interval[] {
  const left: Interval[] = [];
  let next = 0;
  for (const interval of kept) {
    let { startMs } = interval;
    for (; next < removed.length; next++) {
      const cut = removed[next] as Interval;
      if (cut.startMs >= interval.endMs) break;
      if (cut.startMs > startMs) left.push({ startMs, endMs: cut.startMs });
      startMs = Math.max(startMs, cut.endMs);
      if (cut.endMs > interval.endMs) break;
    }
    if (startMs < interval.endMs) left.push({ startMs, endMs: interval.endMs });
  }
  return left;
}

/** The parts of the intervals that lie within `bounds`. */
export function clipIntervals(intervals: readonly Interval[], bounds: Interval): Interval[] {
  return intervals
    .map(({ startMs, endMs }) => ({ startMs: Math.max(startMs, bounds.startMs), endMs: Math.min(endMs, bounds.endMs) }))
    .filter(({ startMs, endMs }) => startMs < endMs);
}
