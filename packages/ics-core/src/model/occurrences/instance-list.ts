import { SECOND } from "../../time/civil.js";
import type { Window } from "../../time/window.js";
import type { EventRecord } from "../event-record.js";
import { Instance } from "./instance.js";

const [START, END, KEY, RECORD, WIDTH] = [0, 1, 2, 3, 4];
/** Shorter runs are sorted by insertion, which allocates nothing. */
const LONG_RUN = 16;
/**
 * A long answer is built in pieces of about this length, and joined last. The runtime would soon take one long array
 * for old, and then copy all its instances twice, even after the caller has dropped them.
 */
const PIECE = 4096;

/** Sorts the indexes of numbers that are at most their count. `ends` has where those of each number end in `order`. */
function countingSort(numbers: Int32Array): { order: Int32Array; ends: Int32Array } {
  const count = numbers.length;
  const sorted = { order: new Int32Array(count), ends: new Int32Array(count + 2) };
  const { order, ends } = sorted;
  for (let i = 0; i < count; i++) (ends[(numbers[i] as number) + 1] as number)++;
  for (let i = 1; i <= count; i++) (ends[i] as number) += ends[i - 1] as number;
  // Each entry of `ends` now holds where its number starts, and moves to its end as the indexes are placed.
  for (let i = 0; i < count; i++) order[(ends[numbers[i] as number] as number)++] = i;
  return sorted;
}

function sortRun(instances: Instance[], start: number, end: number): void {
  if (end - start > LONG_RUN) {
    const run = instances.slice(start, end).sort(Instance.compare);
    for (let i = start; i < end; i++) instances[i] = run[i - start] as Instance;
    return;
  }
  for (let i = start + 1; i < end; i++) {
    const instance = instances[i] as Instance;
    let at = i;
    for (; at > start && Instance.compare(instances[at - 1] as Instance, instance) > 0; at--) {
      instances[at] = instances[at - 1] as Instance;
    }
    instances[at] = instance;
  }
}

/**
 * The instances that a query has found, as rows of numbers. They become objects only in their final order, so that a
 * large answer is sorted and read through neighbouring memory.
 */
export class InstanceList {
  /** The number of instances. Lowering it removes the last ones. */
  length = 0;
  private rows = new Float64Array(WIDTH * 2);
  /** An empty array would be one for integers, and changing its kind makes the runtime discard optimized code. */
  private readonly records: (EventRecord | undefined)[] = [undefined];

  constructor(private readonly window: Window) {}

  push(record: EventRecord, startMs: number, endMs: number, key: number | undefined): void {
    const { records } = this;
    const at = this.length++ * WIDTH;
    if (at === this.rows.length) {
      const grown = new Float64Array(at * 4);
      grown.set(this.rows);
      this.rows = grown;
    }
    if (records[records.length - 1] !== record) records.push(record);
    const { rows } = this;
    rows[at + START] = startMs;
    rows[at + END] = endMs;
    rows[at + KEY] = key ?? Number.NaN;
    rows[at + RECORD] = records.length - 1;
  }

  /** In the order of `Instance.compare`. */
  sorted(): Instance[] {
    const stretches = this.stretches();
    const { order, ends } = countingSort(stretches);
    const pieces: Instance[][] = [];
    for (let start = 0, end = 0; start < order.length; start = end) {
      // A piece ends where a stretch does.
      end = ends[stretches[order[Math.min(start + PIECE, order.length) - 1] as number] as number] as number;
      pieces.push(this.pieceOf(order.subarray(start, end), stretches));
    }
    return pieces.length === 1 ? (pieces[0] as Instance[]) : ([] as Instance[]).concat(...pieces);
  }

  /** Each row's stretch of the window. There are as many as rows, so that few rows share one and need comparing. */
  private stretches(): Int32Array {
    const { length: count, rows, window } = this;
    const stretchMs = Math.max(SECOND, (window.endMs - window.startMs) / count);
    const stretches = new Int32Array(count);
    for (let i = 0; i < count; i++)
      stretches[i] = Math.max(0, Math.floor(((rows[i * WIDTH + START] as number) - window.startMs) / stretchMs));
    return stretches;
  }

  /** The sorted instances of these rows, which are in the order of their stretches. */
  private pieceOf(order: Int32Array, stretches: Int32Array): Instance[] {
    const instances = new Array<Instance>(order.length);
    for (let i = 0; i < order.length; ) {
      const start = i;
      const stretch = stretches[order[i] as number];
      let isInOrder = true;
      for (; i < order.length && stretches[order[i] as number] === stretch; i++) {
        const instance = this.instanceAt((order[i] as number) * WIDTH);
        if (isInOrder && i > start) isInOrder = Instance.compare(instances[i - 1] as Instance, instance) <= 0;
        instances[i] = instance;
      }
      if (!isInOrder) sortRun(instances, start, i);
    }
    return instances;
  }

  private instanceAt(at: number): Instance {
    const { rows } = this;
    const record = this.records[rows[at + RECORD] as number] as EventRecord;
    const key = rows[at + KEY] as number;
    const startMs = rows[at + START] as number;
    const endMs = rows[at + END] as number;
    return new Instance(record, startMs, endMs, this.window.zone, Number.isNaN(key) ? undefined : key);
  }
}
