import { DAY, FIRST_WALL, LAST_WALL } from "../time/civil.js";

const FINEST_BUCKET_MS = 6 * DAY;
const GROWTH = 8;

/**
 * Finds the rows that overlap a stretch of time, and is built without sorting. A row is filed by its start, on the
 * finest level whose buckets are as long as it is, so it reaches no further than the next bucket.
 */
export class IntervalIndex {
  private readonly levels: Map<number, number[]>[] = [];

  /** `bounds` holds the start and the end of each row. */
  constructor(
    rows: readonly number[],
    private readonly bounds: Float64Array,
  ) {
    for (let i = 0; i < rows.length; i++) this.add(rows[i] as number);
  }

  private add(row: number): void {
    const start = Math.max(this.bounds[row * 2] as number, FIRST_WALL);
    const lengthMs = Math.min(this.bounds[row * 2 + 1] as number, LAST_WALL) - start;
    let level = 0;
    let bucketMs = FINEST_BUCKET_MS;
    for (; bucketMs < lengthMs; bucketMs *= GROWTH) level++;
    while (this.levels.length <= level) this.levels.push(new Map());
    const buckets = this.levels[level] as Map<number, number[]>;
    const key = Math.floor(start / bucketMs) | 0;
    const bucket = buckets.get(key);
    if (bucket) bucket.push(row);
    else buckets.set(key, [row]);
  }

  overlapping(startMs: number, endMs: number): number[] {
    const { bounds } = this;
    const rows: number[] = [];
    let bucketMs = FINEST_BUCKET_MS;
    for (const buckets of this.levels) {
      const last = Math.floor(endMs / bucketMs) | 0;
      for (let key = (Math.floor(startMs / bucketMs) | 0) - 1; key <= last; key++) {
        const bucket = buckets.get(key);
        for (let i = 0; bucket && i < bucket.length; i++) {
          const row = bucket[i] as number;
          if ((bounds[row * 2] as number) < endMs && (bounds[row * 2 + 1] as number) > startMs) rows.push(row);
        }
      }
      bucketMs *= GROWTH;
    }
    return rows;
  }
}
