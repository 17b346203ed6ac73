import { createHash } from "node:crypto";
import { commonEnds } from "ics-core/internal";

/** The way from one version of a file to another. It holds only the components that differ. */
export interface Delta {
  /** Of the version that it starts from. */
  digest: string;
  /** In order: a number of bytes to keep, a negative number of bytes to drop, or bytes to insert. */
  steps: (number | Uint8Array)[];
}

/** A comparison takes the square of its edits. Past this many, the delta holds all that lies between the first and the last. */
const MAX_EDITS = 1000;
/** Where a component begins, in any encoding. */
const COMPONENT = /(?=B\0?E\0?G\0?I\0?N\0?:)/i;

export function digestOf(...parts: readonly Uint8Array[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

export async function deltaBetween(from: Uint8Array, to: Uint8Array): Promise<Delta> {
  const { head, tail } = commonEnds(from, to);
  const [old, fresh] = [from.subarray(head, from.length - tail), to.subarray(head, to.length - tail)];
  const cut = (bytes: Uint8Array): string[] => Buffer.from(bytes).toString("latin1").split(COMPONENT);
  const isPlain = old.length === 0 || fresh.length === 0;
  const runs = isPlain
    ? undefined
    : (await import("diff")).diffArrays(cut(old), cut(fresh), { maxEditLength: MAX_EDITS });
  const steps = runs?.map(({ value, added, removed }) => {
    if (added) return Buffer.from(value.join(""), "latin1");
    return value.reduce((bytes, part) => bytes + part.length, 0) * (removed ? -1 : 1);
  });
  return {
    digest: digestOf(from),
    steps: [head, ...(steps ?? [-old.length, fresh]), tail],
  };
}

/** Undefined when `from` is not the version that the delta starts from. */
export function applyDelta(from: Uint8Array, { digest, steps }: Delta): Uint8Array | undefined {
  if (digestOf(from) !== digest) return undefined;
  let at = 0;
  const parts = steps.flatMap((step) => {
    if (typeof step !== "number") return [step];
    at += Math.abs(step);
    return step > 0 ? [from.subarray(at - step, at)] : [];
  });
  return Buffer.concat(parts);
}
