import { type IcsError, icsError } from "../base/ics-error.js";
import { groupBy } from "../base/lists.js";
import { oneLine } from "../base/text.js";
import type { CalendarFile } from "../model/calendar-file.js";
import { type Problem, problemsOf } from "../model/problems.js";
import { ALL_TIME } from "../time/civil.js";

/** Whether a line that places the event is missing or cannot be read. */
export function isUnreadable({ code }: Problem): boolean {
  return code.startsWith("unreadable_") || code === "missing_start";
}

/** Whether the damage may have swallowed another event than the one in which it shows. */
function mayHideAnother({ code }: Problem): boolean {
  return code === "unmatched_end" || code === "second_start" || code === "indented_event";
}

function isGuess({ code }: Problem): boolean {
  return code === "unknown_zone" || code === "ignored_rule_part";
}

/** A calendar's problems, as far as they can make an event look moved or deleted in a comparison. */
export class Flaws {
  readonly #byUid: Map<string | undefined, Problem[]>;

  constructor(
    private readonly file: CalendarFile,
    window = ALL_TIME,
  ) {
    const flaws = problemsOf(file, window).filter((it) => isUnreadable(it) || mayHideAnother(it) || isGuess(it));
    this.#byUid = groupBy(flaws, (problem) => (mayHideAnother(problem) ? undefined : problem.uid));
    // These are remembered with every event, so one of each kind has to do.
    this.#byUid.set(undefined, [...new Map(this.of().map((problem) => [problem.code, problem])).values()]);
  }

  get uids(): string[] {
    return [...this.#byUid.keys()].flatMap((uid) => uid ?? []);
  }

  /** The flaws of one uid. Without a uid, those that may belong to any event. */
  of(uid?: string): readonly Problem[] {
    return this.#byUid.get(uid) ?? [];
  }

  /** Whether the calendar's `ignore` accepts that this event cannot be read. */
  isAccepted(uid: string): boolean {
    return this.file.options.ignore?.includes(uid) ?? false;
  }

  /** The error for an event that is left out of a comparison. `sentence` says which, and what follows from that. */
  errorFor({ line, reason }: Problem, sentence: string): IcsError {
    const message = `${sentence} Line ${line}: ${oneLine(reason)} Repair it in the calendar.`;
    return icsError("unreadable_event", message, { calendarId: this.file.id });
  }
}
