import { spend } from "../../base/budget.js";
import type { Span } from "../../syntax/component.js";
import { meantProperty } from "../../syntax/indexing/damage.js";
import { isBreak, isFoldMark, lineEnd, nextBreak, skipBreaks, unfold } from "../../syntax/lines.js";
import { readProperty } from "../../syntax/property.js";

const STEPS_PER_LINE = 30;

/** A line of a damaged event, under the name that it was meant to have. */
export interface LooseLine {
  name: string;
  value: string;
  tzid: string | undefined;
  /** Whether it has a RANGE parameter. */
  isRange: boolean;
}

/** Reads the lines of a span without regard to components. With `indented`, every line stands by itself. */
export function looseLines(bytes: Uint8Array, span: Span, indented = false): LooseLine[] {
  const lines: LooseLine[] = [];
  for (let start = span.start, end = start; start < span.end; start = skipBreaks(bytes, end)) {
    while (isBreak(bytes[start]) || isFoldMark(bytes[start])) start++;
    end = indented ? nextBreak(bytes, start) : lineEnd(bytes, start);
    spend(STEPS_PER_LINE + (end - start) / 10);
    const property = readProperty(bytes, start, end);
    const text = unfold(bytes, start, end).slice(0, 1000);
    const name = meantProperty(text.slice(0, 160))?.name ?? property?.name ?? /^[A-Z-]*/.exec(text)?.[0] ?? "";
    // Without a colon, a value begins at its first digit, or at the first part of a rule.
    const value = property?.value ?? /(?:\d{4}|FREQ=|PT?\d).*/.exec(text)?.[0] ?? "?";
    const parameters = property?.parameters;
    lines.push({ name, value, tzid: parameters?.get("TZID"), isRange: parameters?.has("RANGE") === true });
  }
  return lines;
}
