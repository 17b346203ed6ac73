// Nothing imports this file, so it is in no build. It only takes part in this repository's type check.

import { IcsError, icsError } from "../base/ics-error.js";
import type { Problem } from "../model/problems.js";

declare module "../base/codes.js" {
  interface CodeTypes {
    error: KnownErrorCode;
    problem: KnownProblemCode;
  }
}

/** Each line must fail to compile. If the narrowing above stops working, `tsc` reports the unused directives. */
export function misspeltCodes(error: IcsError, problem: Problem): unknown[] {
  return [
    // @ts-expect-error
    icsError("not_fuond", ""),
    // @ts-expect-error
    new IcsError("not_fuond", ""),
    // @ts-expect-error
    error.code === "not_fuond",
    // @ts-expect-error
    problem.code === "mising_start",
  ];
}
