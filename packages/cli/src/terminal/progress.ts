import { oneLine } from "ics-core/internal";
import type { CommitProgress, FetchEvent } from "ics-operations";

const QUIET_MS = 400;
const FRAME_MS = 100;
const FRAMES = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏";
const CLEAR_LINE = "\r\u001b[2K";

/** Says what is slow, in one line of standard error that is wiped afterwards. */
class Progress {
  readonly #pending = new Set<string>();
  #activity = "";
  #timer: NodeJS.Timeout | undefined;
  #startMs = 0;
  #drawn = false;
  #runningCommands = 0;

  fetching({ calendarId, state }: FetchEvent): void {
    if (state === "started") this.#pending.add(calendarId);
    else this.#pending.delete(calendarId);
    this.#update();
  }

  writing({ done, total, waitMs }: CommitProgress): void {
    const pause = waitMs === undefined ? "" : `, waiting ${Math.ceil(waitMs / 1000)} s as the server asks`;
    this.#activity = done === total ? "" : `Written ${done} of ${total}${pause}`;
    this.#update();
  }

  /** Leaves the terminal to a password manager while it runs, because it may show a prompt there. */
  yieldToCommand(isRunning: boolean): void {
    this.#runningCommands += isRunning ? 1 : -1;
    this.#update();
  }

  /** Wipes the line, so that an error does not follow it. */
  stop(): void {
    this.#activity = "";
    clearInterval(this.#timer);
    this.#timer = undefined;
    if (this.#drawn) process.stderr.write(CLEAR_LINE);
    this.#drawn = false;
  }

  #update(): void {
    if (this.#runningCommands > 0 || (this.#pending.size === 0 && !this.#activity)) this.stop();
    else if (!this.#timer) {
      this.#startMs = Date.now();
      this.#timer = setInterval(() => this.#draw(), FRAME_MS).unref();
    }
  }

  #draw(): void {
    const elapsedMs = Date.now() - this.#startMs;
    // Cron mails whatever a job prints, so only a terminal gets progress.
    if (elapsedMs < QUIET_MS || !process.stderr.isTTY || process.env.TERM === "dumb") return;
    const frame = FRAMES[Math.floor(elapsedMs / FRAME_MS) % FRAMES.length];
    const seconds = elapsedMs >= 2000 ? ` ${Math.floor(elapsedMs / 1000)} s` : "";
    const line = `${frame} ${this.#activity || `Fetching ${oneLine([...this.#pending].join(", "))}`}…${seconds}`;
    process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
    this.#drawn = true;
  }
}

/** A process has one standard error, and so one line of progress. */
export const progress = new Progress();
