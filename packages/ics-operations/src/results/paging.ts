import { icsError, invalidArgument } from "ics-core/internal";
import type { ArgumentsOf, pagingArguments } from "../catalogue/arguments.js";

export type PageRequest = ArgumentsOf<typeof pagingArguments>;

export interface Page<Item> {
  items: Item[];
  total: number;
  next_cursor?: string;
}

/** How much a page may hold. */
export interface PageBounds {
  /** Applies when the request has no `limit`. */
  items: number;
  bytes: number;
}

/** The requested page of `all`. `present` runs only on that page, because decoding events is costly. */
export function pageOf<Value, Item>(
  all: readonly Value[],
  request: PageRequest,
  present: (value: Value) => Item,
  bounds: PageBounds,
): Page<Item> {
  const total = all.length;
  const offset = request.cursor ? offsetOf(request.cursor, total) : 0;
  const asked = all.slice(offset, offset + (request.limit ?? bounds.items));
  const items = fitting(presented(asked, present), bounds.bytes);
  const next = offset + items.length;
  return next < total ? { items, total, next_cursor: `${next}-of-${total}` } : { items, total };
}

function* presented<Value, Item>(values: readonly Value[], present: (value: Value) => Item): Iterable<Item> {
  for (const value of values) yield present(value);
}

/** The leading items whose JSON fits. The first is always kept, so that every page makes progress. */
export function fitting<Item>(items: Iterable<Item>, maxBytes: number): Item[] {
  if (maxBytes === Infinity) return [...items];
  const kept: Item[] = [];
  let bytes = 1;
  for (const item of items) {
    bytes += jsonBytes(item) + 1;
    if (bytes > maxBytes && kept.length > 0) break;
    kept.push(item);
  }
  return kept;
}

/** Characters that JSON spells with six, or that a terminal must be kept from obeying. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
const ESCAPED = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]/;

/** What it costs, in steps of the budget, to write a value out as JSON or as text. */
export function stepsToWrite(value: unknown): number {
  if (typeof value === "string") return 5 + value.length * (ESCAPED.test(value) ? 3 : 0.5);
  if (typeof value !== "object" || value === null) return 5;
  let steps = 5;
  for (const part of Object.values(value)) steps += stepsToWrite(part);
  return steps;
}

export function jsonBytes(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

/** Reads a cursor. It holds the list's length, so that even another server notices when the list has changed. */
function offsetOf(cursor: string, total: number): number {
  const match = /^(\d{1,9})-of-(\d{1,9})$/.exec(cursor);
  if (!match || Number(match[1]) >= Number(match[2])) {
    throw invalidArgument("cursor must be the next_cursor of an earlier result. Leave it out for the first page.");
  }
  if (Number(match[2]) !== total) {
    const message = "The list or the arguments have changed since that page. Start again without a cursor.";
    throw icsError("stale_cursor", message);
  }
  return Number(match[1]);
}
