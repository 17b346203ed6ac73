import { getOccurrences } from "ics-core";
import { NO_LIMITS } from "../catalogue/limits.js";
import { Answer } from "../results/answer.js";
import type { Envelope } from "../results/envelope.js";
import { type ChosenCalendar, type Status, statusOf } from "../workspace/choose-calendars.js";
import type { Workspace } from "../workspace/workspace.js";

const DAYS_AHEAD = 30;

/** The result of checking one calendar. The reason for a failure is in the result's `errors`. */
export interface CheckedCalendar {
  id: string;
  kind: string;
  status: Status;
  /** In the next 30 days. Absent when the calendar cannot be read. */
  events?: number;
  /** How many things in it were skipped or guessed. */
  problems?: number;
}

export interface CheckResult extends Envelope {
  config_file?: string | undefined;
  calendars: CheckedCalendar[];
}

export interface CheckOptions {
  nowMs: number;
  tz?: string | undefined;
  /** Defaults to all, other people's included. */
  calendarIds?: readonly string[] | undefined;
}

/** Reads every calendar from its provider, whatever is cached. `complete` says whether all of them could be read. */
export async function checkCalendars(workspace: Workspace, options: CheckOptions): Promise<CheckResult> {
  const { nowMs, calendarIds } = options;
  const tried = await workspace.read(calendarIds, { everyone: true, holding: "any", fresh: true, nowMs });
  return describeCheck(workspace, tried, options);
}

export function describeCheck(workspace: Workspace, tried: ChosenCalendar[], { nowMs, tz }: CheckOptions): CheckResult {
  const answer = new Answer({ workspace, nowMs, limits: NO_LIMITS }, tz);
  answer.record(tried);
  const calendars = tried.map((chosen): CheckedCalendar => {
    const { id, kind, reading } = chosen;
    if (!reading) return { id, kind, status: "error" };
    const errorsBefore = answer.errors.length;
    const events = getOccurrences([reading.calendar], { days: DAYS_AHEAD, ...answer.query }).length;
    const status = answer.errors.length > errorsBefore ? "partial" : statusOf(chosen);
    return { id, kind, status, events, problems: reading.calendar.problems.length };
  });
  return answer.finish({ config_file: workspace.config.file, calendars });
}
