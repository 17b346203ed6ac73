import { setTimeout as sleep } from "node:timers/promises";
import type { IcsError } from "ics-core";
import { StatusError } from "ics-sources/internal";
import type { CommitProgress } from "../catalogue/operation.js";
import { isRefusal, type StepResult } from "./steps.js";

/** A server that asks for a longer wait, or for this many in a row, ends the commit. */
const LONGEST_WAIT_MS = 600_000;
const MOST_WAITS = 8;
/** The wait after a rate limit that names none. It doubles each time. */
const FIRST_WAIT_MS = 500;
/** A server that fails on this many items in a row is taken to be down. */
const MOST_SERVER_ERRORS = 3;

/** Paces a commit of many independent changes, and decides which failures it can go on after. */
export class Bulk {
  #done = 0;
  #waits = 0;
  #serverErrors = 0;

  constructor(
    private readonly total: number,
    private readonly onProgress: ((progress: CommitProgress) => void) | undefined,
  ) {}

  readonly wait = async (error: IcsError): Promise<boolean> => {
    if (!(error instanceof StatusError) || !(error.status === 429 || (error.status === 503 && error.waitMs)))
      return false;
    const waitMs = error.waitMs ?? FIRST_WAIT_MS * 2 ** this.#waits;
    if (++this.#waits > MOST_WAITS || waitMs > LONGEST_WAIT_MS) return false;
    this.onProgress?.({ done: this.#done, total: this.total, waitMs });
    await sleep(waitMs);
    return true;
  };

  /** Notes the end of a step. Resolves to whether the commit goes on, which it does past an item that is refused. */
  async goesOn({ state, error, unreadBecause }: StepResult): Promise<boolean> {
    // Some servers answer an item that they cannot digest with HTTP 500.
    const isServerError = error instanceof StatusError && error.status === 500;
    this.#serverErrors = isServerError ? this.#serverErrors + 1 : 0;
    this.#waits = 0;
    if (error) {
      const isAboutItem = isRefusal(error) || error.class === "conflict" || isServerError;
      if (!isAboutItem || (state !== "none" && state !== "other") || this.#serverErrors >= MOST_SERVER_ERRORS)
        return false;
    }
    this.onProgress?.({ done: ++this.#done, total: this.total });
    if (unreadBecause && this.#done < this.total) await this.wait(unreadBecause);
    return true;
  }
}
