import { didYouMean } from "ics-core/internal";
import type * as z from "zod";

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "keys with values",
  record: "keys with values",
};

/** Writes a path of keys as `calendars[2].caldav.url`. */
export function keyPath(path: readonly PropertyKey[]): string {
  return path.map((key, at) => (typeof key === "number" ? `[${key}]` : `${at ? "." : ""}${String(key)}`)).join("");
}

/**
 * The rest of a sentence that begins with the key: `must be at least 1.` It never repeats the value, which may be a
 * secret. The issue must come from a parse with `reportInput`.
 */
export function describeIssue(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? "is required." : `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}.`;
    case "invalid_value": {
      const values = issue.values.map(String);
      return `must be one of ${values.join(", ")}.${didYouMean(String(issue.input ?? ""), values)}`;
    }
    case "too_small":
      if (issue.origin === "number" || issue.origin === "int") return `must be at least ${issue.minimum}.`;
      return issue.minimum === 1
        ? "must not be empty."
        : `must have at least ${issue.minimum} ${unitOf(issue.origin)}.`;
    case "too_big":
      if (issue.origin === "number" || issue.origin === "int") return `must be at most ${issue.maximum}.`;
      return `must have at most ${issue.maximum} ${unitOf(issue.origin)}.`;
    case "invalid_key":
      return issue.issues.map(describeIssue).join(" ");
    default:
      return issue.message;
  }
}

function unitOf(origin: string): string {
  return origin === "string" ? "characters" : "items";
}
