import { SECOND } from "../../time/civil.js";
import type { Window } from "../../time/window.js";
import type { EventRecord } from "../event-record.js";
import { Instance } from "./instance.js";

const [START, END, KEY, RECORD, WIDTH] = [0, 1, 2, 3, 4];
/** Shorter runs are sorted by insertion, which allocates nothing. */
const LONG_RUN = 16;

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
  private readonly records: EventRecord[] = [];

  constructor(private readonly window: Window) {}

  push(record: EventRecord, startMs: number, endMs: number, key: number | undefined): void {
    const { records } = this;
    const at = this.length++ * WIDTH;
    if (at === this.rows.length) {
      const grown = new Float64Array(at * 4);
      grown.set(this.rows);
      this.rows = grown;
    }
    if (records.length === 0 || records[records.length - 1] !== record) records.push(record);
    const { rows } = this;
    rows[at + START] = startMs;
    rows[at + END] = endMs;
    rows[at + KEY] = key ?? Number.NaN;
    rows[at + RECORD] = records.length - 1;
  }

  /** In the order of `Instance.compare`. */
  sorted(): Instance[] {
    const { order, ends } = this.bucketed();
    const instances = new Array<Instance>(this.length);
    for (let stretch = 0, start = 0; start < this.length; stretch++) {
      const end = ends[stretch] as number;
      for (let i = start; i < end; i++) instances[i] = this.instanceAt((order[i] as number) * WIDTH);
      sortRun(instances, start, end);
      start = end;
    }
    return instances;
  }

  /** A counting sort into as many stretches of time as there are rows, after which only neighbours need comparing. */
  private bucketed(): { order: Int32Array; ends: Int32Array } {
    const { length: count, rows, window } = this;
    const stretchMs = Math.max(SECOND, (window.endMs - window.startMs) / count);
    const stretches = new Int32Array(count);
    const ends = new Int32Array(count + 2);
    for (let i = 0; i < count; i++) {
      const stretch = Math.max(0, Math.floor(((rows[i * WIDTH + START] as number) - window.startMs) / stretchMs));
      stretches[i] = stretch;
      (ends[stretch + 1] as number)++;
    }
    for (let i = 1; i <= count; i++) (ends[i] as number) += ends[i - 1] as number;
    // Each entry of `ends` now holds where its stretch starts, and moves to its end as the stretch fills.
    const order = new Int32Array(count);
    for (let i = 0; i < count; i++) order[(ends[stretches[i] as number] as number)++] = i;
    return { order, ends };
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
